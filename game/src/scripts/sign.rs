//! Words that stand in the world.

use fyrox::{
    core::{
        reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    script::ScriptTrait,
};
use overburden_rules::scene::{Role, SignFields};

/// A sign. Its text shows while the player stands beside it.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "b7a1c2d4-0007-4e8a-9c61-3d2f5a6b7c80")]
#[visit(optional)]
pub struct Sign {
    /// What it says. To have it translated, give the key of a message in text/ that starts with "sign-".
    pub text: InheritableVariable<String>,
    /// How near the player must stand to read it, in cells.
    #[reflect(min_value = 1.0, max_value = 1000.0, step = 1.0)]
    pub range: InheritableVariable<f32>,
}

impl Default for Sign {
    fn default() -> Self {
        Self {
            text: Default::default(),
            range: SignFields::DEFAULT_RANGE.into(),
        }
    }
}

impl Sign {
    /// Whether a sign's text is the key of a Fluent message, and not the words themselves.
    pub(crate) fn is_message(text: &str) -> bool {
        text.starts_with("sign-") && !text.contains(char::is_whitespace)
    }

    pub(super) fn role(&self) -> Role {
        Role::Sign(SignFields {
            text: self.text.trim().to_owned(),
            range: *self.range,
        })
    }
}

impl ScriptTrait for Sign {}
