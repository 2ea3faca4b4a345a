//! Teaches the Inspector the ids and sheets that the game's scripts have as fields.

use std::{any::TypeId, fmt::Debug};

use fyrox::{
    core::reflect::{FieldValue, Reflect},
    gui::{
        button::{ButtonContent, ButtonMessage},
        inspector::{
            FieldAction, InspectorError, PropertyChanged,
            editors::{
                PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorInstance,
                PropertyEditorMessageContext, PropertyEditorTranslationContext,
                inherit::InheritablePropertyEditorDefinition,
            },
        },
        message::UiMessage,
    },
};
use fyroxed_base::Editor;
use overburden_game::scripts::{
    ChestName, CreatureName, ItemName, LevelNumber, Loot, LootPoolName, PersonName, PoolName,
    QualityName, RecipeName, Sheet, SiftedName, StructureName,
};

use super::{Choices, Offer, Picked, face, picker};

pub fn register(editor: &Editor, choices: &Choices) {
    let editors = &editor.property_editors;
    editors.register_inheritable_inspectable::<Sheet>();
    editors.register_inheritable_inspectable::<Loot>();
    editors.register_inheritable_vec_collection::<Loot>();

    let add = |kind| Adding {
        editor,
        kind,
        choices,
    };
    add("item").field(|name: &ItemName| name.0.clone(), ItemName);
    add("quality").field(|name: &QualityName| name.0.clone(), QualityName);
    add("pool").field(|name: &PoolName| name.0.clone(), PoolName);
    add("creature").field(|name: &CreatureName| name.0.clone(), CreatureName);
    add("person").field(|name: &PersonName| name.0.clone(), PersonName);
    add("structure").field(|name: &StructureName| name.0.clone(), StructureName);
    add("sifted").field(|name: &SiftedName| name.0.clone(), SiftedName);
    add("recipe").field(|name: &RecipeName| name.0.clone(), RecipeName);
    add("chest").field(|name: &ChestName| name.0.clone(), ChestName);
    add("loot pool").field(|name: &LootPoolName| name.0.clone(), LootPoolName);
    add("level").field(
        |level: &LevelNumber| level.0.to_string(),
        |number| LevelNumber(number.parse().unwrap_or(1)),
    );
}

struct Adding<'a> {
    editor: &'a Editor,
    kind: &'static str,
    choices: &'a Choices,
}

impl Adding<'_> {
    fn field<T: Reflect + FieldValue + Clone + PartialEq + Send + Sync>(
        self,
        read: fn(&T) -> String,
        make: fn(String) -> T,
    ) {
        let (kind, choices) = (self.kind, self.choices.clone());
        let editors = &self.editor.property_editors;
        editors.insert(PickedField {
            kind,
            choices,
            read,
            make,
        });
        editors.insert(InheritablePropertyEditorDefinition::<T>::new());
    }
}

/// Shows a field of type `T` as a picker.
#[derive(Debug)]
struct PickedField<T> {
    kind: &'static str,
    choices: Choices,
    read: fn(&T) -> String,
    make: fn(String) -> T,
}

impl<T: Reflect + Debug + Clone + Send> PropertyEditorDefinition for PickedField<T> {
    fn value_type_id(&self) -> TypeId {
        TypeId::of::<T>()
    }

    fn create_instance(
        &self,
        context: PropertyEditorBuildContext,
    ) -> Result<PropertyEditorInstance, InspectorError> {
        let value = (self.read)(context.property_info.cast_value()?);
        let editor = picker(
            context.build_context,
            Offer::Kind(self.kind),
            &value,
            &self.choices,
        );
        Ok(PropertyEditorInstance::Simple { editor })
    }

    fn create_message(
        &self,
        context: PropertyEditorMessageContext,
    ) -> Result<Option<UiMessage>, InspectorError> {
        let value = (self.read)(context.property_info.cast_value()?);
        let choices = self.choices.of(&Offer::Kind(self.kind));
        let face = ButtonContent::Node(face(&mut context.ui.build_ctx(), &choices, &value));
        Ok(Some(UiMessage::for_widget(
            context.instance,
            ButtonMessage::Content(face),
        )))
    }

    fn translate_message(
        &self,
        context: PropertyEditorTranslationContext,
    ) -> Option<PropertyChanged> {
        let Picked(value) = context.message.data()?;
        Some(PropertyChanged {
            name: context.name.to_owned(),
            action: FieldAction::object((self.make)(value.clone())),
        })
    }
}
