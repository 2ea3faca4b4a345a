//! The Rust types that a field can have.

use super::{Bounds, Content, Shape, Value};
use crate::{Between, Colour, Picture, limits};

/// A type that can stand in a file.
pub(crate) trait Shaped {
    fn shape() -> Shape;

    /// A broken value gives a placeholder, so that the rest can still be checked. Data with a
    /// placeholder in it never leaves the checker.
    fn from_value(value: &Value) -> Self;
}

const BILLION: f64 = 1e9;

macro_rules! numbers {
    ($($type:ty: $shape:ident $min:expr, $max:expr;)*) => {$(
        impl Shaped for $type {
            fn shape() -> Shape {
                Shape::$shape(Bounds { min: $min, max: $max })
            }

            fn from_value(value: &Value) -> Self {
                value.number() as Self
            }
        }
    )*};
}

numbers! {
    u8: Whole 0.0, 255.0;
    u32: Whole 0.0, BILLION;
    i32: Whole -BILLION, BILLION;
    f32: Number 0.0, BILLION;
}

impl Shaped for bool {
    fn shape() -> Shape {
        Shape::Flag
    }

    fn from_value(value: &Value) -> Self {
        matches!(value.content, Content::Flag(true))
    }
}

impl Shaped for String {
    fn shape() -> Shape {
        Shape::Text(Bounds {
            min: 0.0,
            max: limits::TEXT_LENGTH as f64,
        })
    }

    fn from_value(value: &Value) -> Self {
        value.text().to_owned()
    }
}

impl Shaped for Between {
    fn shape() -> Shape {
        Shape::Between(Bounds {
            min: 0.0,
            max: BILLION,
        })
    }

    fn from_value(value: &Value) -> Self {
        if let Content::Between(between) = value.content {
            between
        } else {
            Self::default()
        }
    }
}

impl Shaped for Colour {
    fn shape() -> Shape {
        Shape::Colour
    }

    fn from_value(value: &Value) -> Self {
        Self::parse(value.text()).unwrap_or_default()
    }
}

impl Shaped for Picture {
    fn shape() -> Shape {
        Shape::Picture
    }

    fn from_value(value: &Value) -> Self {
        if let Content::Picture(_, picture) = &value.content {
            picture.clone()
        } else {
            Self::default()
        }
    }
}

impl<T: Shaped> Shaped for Option<T> {
    fn shape() -> Shape {
        Shape::Optional(Box::new(T::shape()))
    }

    fn from_value(value: &Value) -> Self {
        (!matches!(value.content, Content::None | Content::Broken)).then(|| T::from_value(value))
    }
}

impl<T: Shaped> Shaped for Vec<T> {
    fn shape() -> Shape {
        Shape::List(
            Box::new(T::shape()),
            Bounds {
                min: 0.0,
                max: limits::ENTRIES as f64,
            },
        )
    }

    fn from_value(value: &Value) -> Self {
        value.rows().iter().map(T::from_value).collect()
    }
}
