//! The arithmetic that a column of numbers takes: `+5`, `-5`, `*1.2` or `/2`.

use crate::{shorten, workbench::EditError};

#[derive(Clone, Copy, Debug)]
pub(super) enum Formula {
    Add(f64),
    Multiply(f64),
}

impl Formula {
    /// `None` if the text does not start with an operator.
    pub fn parse(text: &str) -> Result<Option<Self>, EditError> {
        let mut letters = text.trim().chars();
        let make: fn(f64) -> Self = match letters.next() {
            Some('+') => Self::Add,
            Some('-') => |amount| Self::Add(-amount),
            Some('*') => Self::Multiply,
            Some('/') => |divisor| Self::Multiply(1.0 / divisor),
            _ => return Ok(None),
        };
        match letters.as_str().trim().parse().map(make) {
            Ok(formula) if formula.apply(1.0).is_finite() => Ok(Some(formula)),
            _ => Err(EditError::Invalid(format!(
                "`{}` will not do: write it as `=40`, `+5`, `-5`, `*1.2` or `/2`",
                shorten(text.trim())
            ))),
        }
    }

    pub fn apply(self, number: f64) -> f64 {
        match self {
            Self::Add(amount) => number + amount,
            Self::Multiply(factor) => number * factor,
        }
    }
}
