//! File > Export Project.
//!
//! This takes the place of the engine's window. That one copies only a program named `executor`,
//! erases the folder first, and offers targets that this game cannot run on.

mod build;

use build::{Build, Progress, Target};
use fyrox::{
    core::{color::Color, log::Log, pool::Handle},
    gui::{
        HorizontalAlignment, UiNode, UserInterface,
        brush::Brush,
        menu::{MenuItem, MenuItemMessage},
        message::UiMessage,
        widget::WidgetMessage,
        window::{Window, WindowAlignment},
    },
};
use fyroxed_base::Editor;
use overburden_loader::Location;
use overburden_rules::install::Package;

use crate::{
    controls::{self, ERROR, FAINT},
    project::{DATA, Project},
};

const FIRST_FOLDER: &str = "dist/overburden";

pub struct Export {
    menu_item: Handle<MenuItem>,
    window: Handle<Window>,
    folder: Handle<UiNode>,
    exports: [(Handle<UiNode>, Target); 2],
    stop: Handle<UiNode>,
    status: Handle<UiNode>,
    running: Option<Running>,
}

struct Running {
    build: Build,
    program: Location,
    first_error: Option<String>,
}

impl Export {
    pub fn build(editor: &mut Editor) -> Self {
        let context = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let about = format!(
            "Makes a folder that plays on {} ({}): the program, {DATA}/ with its mods, the manual and the licences. \
             Nothing else in the folder is touched. The first export builds the engine, which takes minutes.",
            std::env::consts::OS,
            std::env::consts::ARCH
        );
        let about = controls::prose(context, controls::cell(), &about);
        let others = controls::prose(
            context,
            controls::tinted(controls::cell(), Some(FAINT)),
            "For another desktop system, export on that system. Export for the Web makes a page that \
             plays from any host, in a browser. Android cannot work.",
        );
        let folder = controls::text_box(context, controls::cell(), FIRST_FOLDER);
        let field = controls::labelled(context, "Folder", folder);
        let web = controls::button(context, controls::cell(), "Export for the Web");
        let export = controls::button(context, controls::cell(), "Export");
        let stop = controls::button(context, controls::cell().with_enabled(false), "Stop");
        let right = controls::cell().with_horizontal_alignment(HorizontalAlignment::Right);
        let buttons = controls::row(context, right, [web, export, stop]);
        let status = controls::prose(context, controls::cell(), "");
        let content = controls::column(context, [about, others, field, buttons, status]);
        Self {
            window: controls::window(editor, "Export Project", [480.0, 280.0], content),
            // With no handle, the engine's menu does not know the item as its own any more.
            menu_item: std::mem::take(&mut editor.menu.file_menu.export_project),
            folder,
            exports: [(export, Target::Desktop), (web, Target::Browser)],
            stop,
            status,
            running: None,
        }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn on_ui_message(&mut self, message: &UiMessage, editor: &Editor, project: &Project) {
        let ui = editor.engine.user_interfaces.first();
        if let Some(MenuItemMessage::Click) = message.data_from(self.menu_item) {
            controls::open(ui, self.window, WindowAlignment::Center);
        } else if controls::is_click(message) && message.destination() == self.stop {
            self.running = None;
            self.show(ui, "Stopped.", Color::WHITE);
        } else if controls::is_click(message)
            && let Some(&(_, target)) = self.exports.iter().find(|it| it.0 == message.destination())
        {
            match start(target, &controls::typed(ui, self.folder), editor, project) {
                Ok(running) => {
                    self.running = Some(running);
                    self.show(ui, "Building...", FAINT);
                }
                Err(why) => self.show(ui, &why, ERROR),
            }
        }
    }

    pub fn update(&mut self, ui: &UserInterface) {
        while let Some(running) = &mut self.running
            && let Some(progress) = running.build.poll()
        {
            let (status, colour) = match &progress {
                Progress::Said(line) => {
                    Log::info(line);
                    if line.starts_with("error") {
                        running.first_error.get_or_insert_with(|| line.clone());
                    }
                    (line.trim().to_owned(), FAINT)
                }
                Progress::Succeeded => (
                    format!("Exported. The game is {}", running.program.display()),
                    Color::WHITE,
                ),
                Progress::Failed => {
                    let cause = running.first_error.as_deref().unwrap_or_default();
                    (
                        format!("The export failed. The Message Log has the details.\n{cause}"),
                        ERROR,
                    )
                }
            };
            self.running
                .take_if(|_| !matches!(progress, Progress::Said(_)));
            self.show(ui, &status, colour);
        }
    }

    fn show(&self, ui: &UserInterface, status: &str, colour: Color) {
        controls::set_text(ui, self.status, status);
        ui.send(
            self.status,
            WidgetMessage::Foreground(Brush::Solid(colour).into()),
        );
        for (button, _) in self.exports {
            ui.send(button, WidgetMessage::Enabled(!self.is_running()));
        }
        ui.send(self.stop, WidgetMessage::Enabled(self.is_running()));
    }
}

/// Refuses at once what would otherwise fail only after the long build.
fn start(
    target: Target,
    folder: &str,
    editor: &Editor,
    project: &Project,
) -> Result<Running, String> {
    if folder.is_empty() {
        return Err("Name a folder.".into());
    }
    if editor.scenes.unsaved_scene_count() > 0 {
        return Err("Save your scenes first: the export takes what is on the disk.".into());
    }
    if project.workbench.problems().has_errors() {
        return Err("The data has errors. Overburden > Game Data lists them.".into());
    }
    if !Location::on_disk("Cargo.toml").exists() {
        return Err(format!(
            "The game's source is not here to build. Run `overburden package {folder}` instead."
        ));
    }
    let folder = Location::on_disk(folder);
    let package =
        Package::new(project.folder().location(), &folder).map_err(|why| why.to_string())?;
    let build = Build::start(target, &folder)
        .map_err(|cause| format!("the build cannot be started: {cause}"))?;
    Ok(Running {
        build,
        program: match target {
            Target::Desktop => package.program(),
            Target::Browser => package.page(),
        },
        first_error: None,
    })
}
