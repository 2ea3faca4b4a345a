//! The brush's panel, open for as long as the brush is the view's mode.

use std::{cell::RefCell, rc::Rc};

use fyrox::{
    core::{TypeUuidProvider, pool::Handle},
    gui::{
        HorizontalAlignment, Thickness, UiNode, VerticalAlignment,
        button::{ButtonContent, ButtonMessage},
        check_box::{CheckBoxBuilder, CheckBoxMessage},
        message::UiMessage,
        numeric::{NumericUpDownBuilder, NumericUpDownMessage},
        window::{Window, WindowAlignment, WindowMessage},
    },
};
use fyroxed_base::{Editor, Message, interaction::move_mode::MoveInteractionMode};
use overburden_data::MaterialId;
use overburden_rules::scene::Ink;

use super::{Brush, MODE};
use crate::{
    controls,
    pickers::{self, Offer, Picked},
    project::Project,
};

const FIRST_RADIUS: u32 = 8;

pub struct BrushPanel {
    brush: Rc<RefCell<Brush>>,
    window: Handle<Window>,
    picker: Handle<UiNode>,
    radius: Handle<UiNode>,
    erase: Handle<UiNode>,
    fill: Handle<UiNode>,
    material: MaterialId,
    erasing: bool,
    open: bool,
}

impl BrushPanel {
    pub fn build(editor: &mut Editor, project: &Project) -> Self {
        let diggable = project
            .data
            .materials
            .iter()
            .find(|material| material.dug_into.is_some());
        let material = diggable
            .map(|material| material.id.clone())
            .unwrap_or_default();
        let context = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let picker = pickers::picker(
            context,
            Offer::Kind("material"),
            material.as_str(),
            &project.choices,
        );
        let radius = NumericUpDownBuilder::new(controls::cell()).with_value(FIRST_RADIUS);
        let radius = radius
            .with_min_value(0)
            .with_max_value(128)
            .with_step(1)
            .build(context)
            .to_base();
        let [erase, fill] = [(); 2].map(|()| {
            let place = controls::cell().with_vertical_alignment(VerticalAlignment::Center);
            CheckBoxBuilder::new(place)
                .checked(Some(false))
                .build(context)
                .to_base()
        });
        let rows = [
            ("Material", picker),
            ("Radius", radius),
            ("Erase", erase),
            ("Rectangle", fill),
        ]
        .map(|(name, field)| controls::labelled(context, name, field));
        let content = controls::column(context, rows);
        let window = controls::window(editor, "Terrain Brush", [250.0, 136.0], content);
        let brush = Rc::new(RefCell::new(Brush {
            ink: Ink::Air,
            radius: FIRST_RADIUS,
            fills: false,
        }));
        Self {
            brush,
            window,
            picker,
            radius,
            erase,
            fill,
            material,
            erasing: false,
            open: false,
        }
    }

    pub fn brush(&self) -> Rc<RefCell<Brush>> {
        self.brush.clone()
    }

    pub fn update(&mut self, editor: &Editor, project: &Project) {
        let material = project
            .data
            .material(&self.material)
            .filter(|_| !self.erasing);
        self.brush.borrow_mut().ink =
            material.map_or(Ink::Air, |material| Ink::Material(material.terrain_key()));

        let ui = editor.engine.user_interfaces.first();
        let wanted = editor
            .scenes
            .current_scene_entry_ref()
            .current_interaction_mode
            == Some(MODE);
        match (std::mem::replace(&mut self.open, wanted), wanted) {
            (false, true) => controls::open(
                ui,
                self.window,
                WindowAlignment::Relative {
                    relative_to: editor.scene_viewer.frame().to_base(),
                    horizontal_alignment: HorizontalAlignment::Left,
                    vertical_alignment: VerticalAlignment::Bottom,
                    margin: Thickness::uniform(6.0),
                },
            ),
            (true, false) => ui.send(self.window, WindowMessage::Close),
            _ => {}
        }
    }

    pub fn on_ui_message(&mut self, message: &UiMessage, editor: &mut Editor, project: &Project) {
        let ui = editor.engine.user_interfaces.first_mut();
        if let Some(Picked(material)) = message.data_from(self.picker) {
            self.material = material.as_str().into();
            let face = pickers::face(
                &mut ui.build_ctx(),
                &project.choices.of(&Offer::Kind("material")),
                material,
            );
            ui.send(
                self.picker,
                ButtonMessage::Content(ButtonContent::Node(face)),
            );
            ui.send(self.erase, CheckBoxMessage::Check(Some(false)));
        } else if let Some(&NumericUpDownMessage::Value(radius)) = message.data_from(self.radius) {
            self.brush.borrow_mut().radius = radius;
        } else if let Some(&CheckBoxMessage::Check(Some(erasing))) = message.data_from(self.erase) {
            self.erasing = erasing;
        } else if let Some(&CheckBoxMessage::Check(Some(fills))) = message.data_from(self.fill) {
            self.brush.borrow_mut().fills = fills;
        } else if let (Some(WindowMessage::Close), true) =
            (message.data_for(self.window), self.open)
        {
            editor
                .message_sender
                .send(Message::SetInteractionMode(MoveInteractionMode::type_uuid()));
        }
    }
}
