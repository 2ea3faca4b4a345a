//! The brush's panel, open for as long as the brush is the view's mode.

use std::{
    cell::RefCell,
    hash::{BuildHasher, RandomState},
    rc::Rc,
};

use fyrox::{
    core::{TypeUuidProvider, pool::Handle},
    gui::{
        HorizontalAlignment, Thickness, UiNode, UserInterface, VerticalAlignment,
        button::{ButtonContent, ButtonMessage},
        check_box::{CheckBox, CheckBoxBuilder, CheckBoxMessage},
        message::UiMessage,
        numeric::{NumericUpDown, NumericUpDownBuilder},
        window::{Window, WindowAlignment, WindowMessage},
    },
};
use fyroxed_base::{Editor, Message, interaction::move_mode::MoveInteractionMode};
use overburden_data::MaterialId;
use overburden_rules::scene::{Mark, Pigment};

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
    radius: Handle<NumericUpDown<u32>>,
    erase: Handle<CheckBox>,
    fill: Handle<CheckBox>,
    snap: Handle<CheckBox>,
    veins: Handle<CheckBox>,
    replace: Handle<CheckBox>,
    replaced_picker: Handle<UiNode>,
    material: MaterialId,
    /// The one material that it changes while Replace is ticked.
    replaced: MaterialId,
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
        let [picker, replaced_picker] = [(); 2].map(|()| {
            let offer = Offer::Kind("material");
            pickers::picker(context, offer, material.as_str(), &project.choices)
        });
        let radius = NumericUpDownBuilder::new(controls::cell()).with_value(FIRST_RADIUS);
        let radius = radius
            .with_min_value(0)
            .with_max_value(128)
            .with_step(1)
            .build(context);
        let [erase, fill, snap, veins, replace] = [(); 5].map(|()| {
            let place = controls::cell().with_vertical_alignment(VerticalAlignment::Center);
            CheckBoxBuilder::new(place).build(context)
        });
        let rows = [
            ("Material", picker),
            ("Radius", radius.to_base()),
            ("Erase", erase.to_base()),
            ("Rectangle", fill.to_base()),
            ("Snap", snap.to_base()),
            ("Veins", veins.to_base()),
            ("Replace", replace.to_base()),
            ("Replaced", replaced_picker),
        ]
        .map(|(name, field)| controls::labelled(context, name, field));
        let content = controls::column(context, rows);
        let window = controls::window(editor, "Terrain Brush", [250.0, 242.0], content);
        let brush = Rc::new(RefCell::new(Brush {
            mark: Pigment::Air.into(),
            seed: RandomState::new().hash_one(()),
            radius: FIRST_RADIUS,
            fills: false,
            snaps: false,
        }));
        Self {
            brush,
            window,
            picker,
            radius,
            erase,
            fill,
            snap,
            veins,
            replace,
            replaced_picker,
            replaced: material.clone(),
            material,
            open: false,
        }
    }

    pub fn brush(&self) -> Rc<RefCell<Brush>> {
        self.brush.clone()
    }

    fn mark(&self, ui: &UserInterface, project: &Project) -> Mark {
        let ink_of = |id| project.data.material(id).map(Pigment::of);
        let pigment = ink_of(&self.material).filter(|_| !is_ticked(ui, self.erase));
        let (pigment, seed) = (pigment.unwrap_or(Pigment::Air), self.brush.borrow().seed);
        // Replacing a material that has left the data changes nothing.
        let old = ink_of(&self.replaced).unwrap_or(pigment);
        match (is_ticked(ui, self.veins), is_ticked(ui, self.replace)) {
            (false, false) => Mark::Paint(pigment),
            (false, true) => Mark::Replace { old, new: pigment },
            (true, false) => Mark::veins(pigment, &project.data, seed),
            (true, true) => Mark::Veins {
                pigment,
                hosts: vec![old],
                seed,
            },
        }
    }

    pub fn update(&mut self, editor: &Editor, project: &Project) {
        let ui = editor.engine.user_interfaces.first();
        let (mark, mut brush) = (self.mark(ui, project), self.brush.borrow_mut());
        (brush.mark, brush.radius) = (mark, *ui[self.radius].value);
        (brush.fills, brush.snaps) = (is_ticked(ui, self.fill), is_ticked(ui, self.snap));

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
            show_picked(ui, self.picker, material, project);
            ui.send(self.erase, CheckBoxMessage::Check(Some(false)));
        } else if let Some(Picked(material)) = message.data_from(self.replaced_picker) {
            self.replaced = material.as_str().into();
            show_picked(ui, self.replaced_picker, material, project);
            ui.send(self.replace, CheckBoxMessage::Check(Some(true)));
        } else if let (Some(WindowMessage::Close), true) =
            (message.data_for(self.window), self.open)
        {
            editor
                .message_sender
                .send(Message::SetInteractionMode(MoveInteractionMode::type_uuid()));
        }
    }
}

fn is_ticked(ui: &UserInterface, check_box: Handle<CheckBox>) -> bool {
    *ui[check_box].checked == Some(true)
}

fn show_picked(ui: &mut UserInterface, picker: Handle<UiNode>, material: &str, project: &Project) {
    let choices = project.choices.of(&Offer::Kind("material"));
    let face = pickers::face(&mut ui.build_ctx(), &choices, material);
    ui.send(picker, ButtonMessage::Content(ButtonContent::Node(face)));
}
