//! Declares a Rust type and its shape in one go.
//!
//! A field is a doc comment and `name: Type [range] = default,` where the range and the default
//! may be left out. The default is RON. `=> fallback` in its place gives any other
//! [`Fallback`](super::Fallback). The doc comment is what the designer reads, in the manual and
//! in the editor.

/// One line of a doc comment, or nothing for any other attribute.
macro_rules! doc_line {
    (doc = $line:literal) => {
        $line
    };
    ($($other:tt)*) => {
        ""
    };
}

macro_rules! field {
    (@fallback) => { $crate::schema::Fallback::Required };
    (@fallback = $default:expr) => { $crate::schema::Fallback::fixed(stringify!($default)) };
    (@fallback => $fallback:expr) => { $fallback };
    (@read $value:ident, $name:ident) => {
        $crate::schema::Shaped::from_value($value.field(stringify!($name).trim_start_matches("r#")))
    };
    ($(#[$($attribute:tt)*])* $name:ident: $type:ty $([$range:expr])? $(= $default:expr)? $(=> $fallback:expr)?) => {
        $crate::schema::Field {
            name: stringify!($name).trim_start_matches("r#"),
            doc: concat!($($crate::schema::doc_line!($($attribute)*)),*).trim(),
            shape: <$type as $crate::schema::Shaped>::shape()$(.within($range))?,
            fallback: $crate::schema::field!(@fallback $(= $default)? $(=> $fallback)?),
        }
    };
}

/// A struct whose fields are all public, written `(field: value, ...)`.
macro_rules! record {
    (
        $(#[$($about:tt)*])*
        pub struct $name:ident {
            $($(#[$($attribute:tt)*])* $field:ident: $type:ty $([$range:expr])? $(= $default:expr)? $(=> $fallback:expr)?,)*
        }
    ) => {
        $(#[$($about)*])*
        pub struct $name {
            $($(#[$($attribute)*])* pub $field: $type,)*
        }

        impl $crate::schema::Shaped for $name {
            fn shape() -> $crate::schema::Shape {
                $crate::schema::Shape::Record($crate::schema::Record {
                    name: stringify!($name),
                    doc: concat!($($crate::schema::doc_line!($($about)*)),*).trim(),
                    fields: vec![$($crate::schema::field!(
                        $(#[$($attribute)*])* $field: $type $([$range])? $(= $default)? $(=> $fallback)?
                    )),*],
                })
            }

            fn from_value(value: &$crate::schema::Value) -> Self {
                Self { $($field: $crate::schema::field!(@read value, $field),)* }
            }
        }
    };
}

/// A [`record!`] that has an id of the given type, can be renamed, and can extend another.
macro_rules! entry {
    ($(#[$($about:tt)*])* pub struct $name:ident($id:ty) { $($fields:tt)* }) => {
        $crate::schema::record! {
            $(#[$($about)*])*
            pub struct $name {
                /// The name by which other files, scenes and saves refer to it.
                id: $id,
                /// Ids that it had before. Whatever still uses one finds this entry.
                was: Vec<$id> = [],
                $($fields)*
            }
        }

        impl $crate::Entry for $name {
            type Id = $id;

            fn id(&self) -> &$id {
                &self.id
            }

            fn was(&self) -> &[$id] {
                &self.was
            }
        }
    };
}

/// An enum, written `Option` or `Option(field: value, ...)`.
macro_rules! choice {
    (
        $(#[$about:meta])*
        pub enum $name:ident {
            $($(#[$($note:tt)*])* $option:ident $({
                $($(#[$($attribute:tt)*])* $field:ident: $type:ty $([$range:expr])? $(= $default:expr)? $(=> $fallback:expr)?,)*
            })?,)*
        }
    ) => {
        $(#[$about])*
        pub enum $name {
            $($(#[$($note)*])* $option $({ $($(#[$($attribute)*])* $field: $type,)* })?,)*
        }

        impl $crate::schema::Shaped for $name {
            fn shape() -> $crate::schema::Shape {
                let options = vec![$($crate::schema::Record {
                    name: stringify!($option),
                    doc: concat!($($crate::schema::doc_line!($($note)*)),*).trim(),
                    fields: vec![$($($crate::schema::field!(
                        $(#[$($attribute)*])* $field: $type $([$range])? $(= $default)? $(=> $fallback)?
                    )),*)?],
                }),*];
                $crate::schema::Shape::Choice(stringify!($name), options)
            }

            fn from_value(value: &$crate::schema::Value) -> Self {
                let options: &[(&str, fn(&$crate::schema::Value) -> Self)] = &[$((
                    stringify!($option),
                    |_value| Self::$option $({ $($field: $crate::schema::field!(@read _value, $field),)* })?,
                )),*];
                let chosen = options.iter().find(|(name, _)| Some(*name) == value.option());
                chosen.unwrap_or(&options[0]).1(value)
            }
        }
    };
}

pub(crate) use {choice, doc_line, entry, field, record};
