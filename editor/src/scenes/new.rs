//! The "Generate Scene" window.

use fyrox::{
    core::pool::Handle,
    gui::{
        HorizontalAlignment, UiNode, UserInterface, VerticalAlignment,
        check_box::{CheckBox, CheckBoxBuilder},
        message::UiMessage,
        window::{Window, WindowAlignment, WindowMessage},
    },
};
use fyroxed_base::{Editor, Message};
use overburden_loader::Mod;

use super::create::{Order, create, files_of, list_on_title};
use crate::{
    controls::{self, ERROR, FAINT},
    game_data::{Rows, targets},
    pickers::{Offer, Picked, picker},
    project::{DATA, Project},
};

pub struct GenerateScene {
    window: Handle<Window>,
    /// Name, seed, width and height.
    fields: [Handle<UiNode>; 4],
    /// The picker of the mod, for these mods and with this one chosen.
    target: Rows<(Vec<Mod>, String)>,
    /// The id of the recipe, and its picker.
    world: (String, Rows<String>),
    is_listed: Handle<CheckBox>,
    /// Says which files will be written.
    plan: Rows<String>,
    create: Handle<UiNode>,
    complaint: Handle<UiNode>,
}

impl GenerateScene {
    pub fn build(editor: &mut Editor) -> Self {
        let context = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let mut rows = Vec::new();
        let fields = [
            ("Name", "my_scene"),
            ("Seed", "1"),
            ("Width", "1024"),
            ("Height", "512"),
        ]
        .map(|(name, value)| {
            let field = controls::text_box(context, controls::cell(), value);
            rows.push(controls::labelled(context, name, field));
            field
        });
        let [world, target, plan] = [(); 3].map(|()| controls::column(context, []));
        let place = controls::cell().with_vertical_alignment(VerticalAlignment::Center);
        let is_listed = CheckBoxBuilder::new(place)
            .checked(Some(true))
            .with_content(controls::text(
                context,
                controls::cell(),
                "List it on the title screen",
            ))
            .build(context);
        rows.push(controls::labelled(context, "World", world));
        rows.push(controls::labelled(context, "Write into", target));
        rows.push(controls::labelled(context, "Title", is_listed.to_base()));
        let right = controls::cell().with_horizontal_alignment(HorizontalAlignment::Right);
        let create = controls::button(context, right, "Create");
        let complaint =
            controls::prose(context, controls::tinted(controls::cell(), Some(ERROR)), "");
        let content = controls::column(context, rows.into_iter().chain([plan, create, complaint]));
        let window = controls::window(editor, "Generate Scene", [400.0, 346.0], content);
        Self {
            window,
            fields,
            target: Rows::new(target),
            world: (String::new(), Rows::new(world)),
            is_listed,
            plan: Rows::new(plan),
            create,
            complaint,
        }
    }

    pub fn open(&self, editor: &Editor) {
        controls::open(
            editor.engine.user_interfaces.first(),
            self.window,
            WindowAlignment::Center,
        );
    }

    pub fn update(&mut self, ui: &mut UserInterface, project: &Project) {
        if !ui[self.window].visibility() {
            return;
        }
        let chosen = project
            .workbench
            .target_mod()
            .unwrap_or_default()
            .to_owned();
        let shown = vec![(project.folder().mods().to_vec(), chosen)];
        self.target.show(ui, shown, |context, (mods, chosen)| {
            picker(
                context,
                targets(mods, "The game's own data"),
                chosen,
                &project.choices,
            )
        });
        self.world
            .1
            .show(ui, vec![self.world.0.clone()], |context, id| {
                picker(context, Offer::Kind("world"), id, &project.choices)
            });
        let [picture, scene, list] = files_of(&controls::typed(ui, self.fields[0]), project);
        let mut plan = format!("It writes\n  {DATA}/{scene}\n  {DATA}/{picture}");
        if self.is_listed(ui) {
            plan += &format!("\n  and an entry in {DATA}/{list}");
        }
        self.plan.show(ui, vec![plan], |context, plan| {
            controls::prose(
                context,
                controls::tinted(controls::cell(), Some(FAINT)),
                plan,
            )
        });
    }

    fn is_listed(&self, ui: &UserInterface) -> bool {
        *ui[self.is_listed].checked == Some(true)
    }

    pub fn on_ui_message(&mut self, message: &UiMessage, editor: &Editor, project: &mut Project) {
        let ui = editor.engine.user_interfaces.first();
        let from_picker = |&(_, picker): &(_, Handle<UiNode>)| message.data_from(picker);
        let outcome = if let Some(Picked(id)) = self.target.shown().first().and_then(from_picker) {
            let chosen = project
                .workbench
                .write_into(Some(&**id).filter(|id| !id.is_empty()));
            chosen.map_err(|why| why.to_string())
        } else if let Some(Picked(id)) = self
            .world
            .1
            .shown()
            .first()
            .and_then(|it| message.data_from(it.1))
        {
            self.world.0 = id.clone();
            Ok(())
        } else if controls::is_click(message) && message.destination() == self.create {
            self.carry_out(editor, project)
        } else {
            return;
        };
        controls::set_text(ui, self.complaint, &outcome.err().unwrap_or_default());
    }

    fn carry_out(&self, editor: &Editor, project: &mut Project) -> Result<(), String> {
        let ui = editor.engine.user_interfaces.first();
        let mut order = Order::read(self.fields.map(|field| controls::typed(ui, field)))?;
        order.world = Some(self.world.0.as_str())
            .filter(|id| !id.is_empty())
            .map(Into::into);
        let scene = create(&order, project, &editor.engine.resource_manager)?;
        editor.message_sender.send(Message::LoadScene(scene));
        if self.is_listed(ui) {
            list_on_title(&order.name, &mut project.workbench).map_err(|why| {
                format!("The scene is made, but not listed: {why}. Add it under Campaigns, in Game Data.")
            })?;
        }
        ui.send(self.window, WindowMessage::Close);
        Ok(())
    }
}
