//! The fields that a game adds to a kind which a library has declared.

use std::{any::Any, fmt::Debug, sync::Arc};

/// A value of the type that was given to [`Kind::with_fields`](super::Kind::with_fields), if any was.
#[derive(Clone, Debug, Default)]
pub struct OwnFields(Option<Arc<dyn Fields>>);

trait Fields: Any + Debug + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + Debug + PartialEq + Send + Sync> Fields for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl OwnFields {
    pub fn new(fields: impl Any + Debug + PartialEq + Send + Sync) -> Self {
        Self(Some(Arc::new(fields)))
    }

    /// `None` unless they are of this type.
    pub fn get<T: Any>(&self) -> Option<&T> {
        (self.0.as_deref()? as &dyn Any).downcast_ref()
    }
}

impl PartialEq for OwnFields {
    fn eq(&self, other: &Self) -> bool {
        match (self.0.as_deref(), other.0.as_deref()) {
            (Some(own), Some(other)) => own.equals(other),
            (own, other) => own.is_none() && other.is_none(),
        }
    }
}
