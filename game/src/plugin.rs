//! The Fyrox plugin. It registers the game's types, and hands the engine's calls to a driver.

use std::{fmt, sync::Arc, time::Duration};

use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    engine::{ApplicationLoopController, GraphicsContext},
    event::Event,
    event_loop::ControlFlow,
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
};
use fyrox_ui::{
    UserInterface, draw::DrawingContext, inspector::editors::PropertyEditorDefinitionContainer,
};
use overburden_inventory_fyrox::{resources::DataResources, theme, widgets::DESIGN_SIZE};

use crate::{
    Failure, Platform, assets,
    drivers::{Driver, Flow},
    failure::stop_catching,
    scripts,
    session::{Session, Setup},
    ui,
};

const LONGEST_SLEEP: Duration = Duration::from_millis(250);

type Report = Box<dyn FnOnce(Result<(), Failure>)>;

#[derive(Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct Overburden {
    #[visit(skip)]
    #[reflect(hidden)]
    resources: DataResources,
    /// `None` in the editor, and once the game has ended.
    #[visit(skip)]
    #[reflect(hidden)]
    run: Option<Run>,
}

struct Run {
    driver: Box<dyn Driver>,
    /// It is `None` once the session has started from it.
    setup: Option<Setup>,
    session: Option<Session>,
    awaits_window: bool,
    report: Report,
    /// The last frame's picture, which the window keeps while the session is loading.
    picture: DrawingContext,
    /// Whether the engine's interface has a newer one.
    has_drawn: bool,
}

impl Overburden {
    /// A plugin that plays nothing, but lets an engine load and edit the game's scenes.
    pub fn new(resources: DataResources) -> Self {
        Self {
            resources,
            run: None,
        }
    }

    pub(crate) fn to_run(
        resources: DataResources,
        setup: Setup,
        driver: Box<dyn Driver>,
        awaits_window: bool,
        report: Report,
    ) -> Self {
        let run = Some(Run {
            driver,
            setup: Some(setup),
            session: None,
            awaits_window,
            report,
            picture: UserInterface::new(DESIGN_SIZE).drawing_context,
            has_drawn: false,
        });
        Self { resources, run }
    }

    /// Saves, unless the run failed, and stops the engine.
    fn end(&mut self, outcome: Result<(), Failure>, context: &mut PluginContext) {
        if let Some(mut run) = self.run.take() {
            let saved = |()| {
                run.session
                    .as_mut()
                    .map_or(Ok(()), Session::save_and_wait)
                    .map_err(Failure::new)
            };
            let outcome = outcome.and_then(saved);
            (run.report)(outcome);
        }
        *context.lag = 0.0;
        context.loop_controller.exit();
    }
}

impl Run {
    fn update(&mut self, context: &mut PluginContext) -> Flow {
        if std::mem::take(&mut self.has_drawn) {
            // The engine is about to clear it.
            let shown = &mut context.user_interfaces.first_mut().drawing_context;
            std::mem::swap(shown, &mut self.picture);
        }
        // A browser gives the window its size only some time after it has opened.
        if let GraphicsContext::Initialized(graphics) = context.graphics_context
            && self.awaits_window
        {
            let size = graphics.window.inner_size();
            self.awaits_window = size.width == 0 || size.height == 0;
            context
                .user_interfaces
                .first_mut()
                .set_screen_size([size.width as f32, size.height as f32].into());
        }
        if self.awaits_window || !self.driver.wants_session() {
            return Flow::Continue(());
        }
        if let Some(setup) = self.setup.take() {
            self.session = Some(Session::start(setup, context));
            *context.lag = 0.0;
            return Flow::Continue(());
        }
        let Some(session) = &mut self.session else {
            return Flow::Continue(());
        };
        *context.scenes[session.stage.nodes.scene].enabled = true;
        if session.is_loading() {
            session.go_on_loading(context);
            // The time that loading takes is not play to catch up on.
            *context.lag = 0.0;
        } else {
            self.driver.update(session, context)?;
        }
        session
            .ending
            .take()
            .map_or(Flow::Continue(()), Flow::Break)
    }
}

impl Plugin for Overburden {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        scripts::register(&context.serialization_context.script_constructors);
        assets::register(context.resource_manager, &self.resources);
        ui::register(context.widget_constructors);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        theme::register_property_editors(&editors);
    }

    fn init(&mut self, _: Option<&str>, context: PluginContext) -> GameResult {
        // The window shows this one. The session hands it what its own interface has drawn.
        context.user_interfaces.add(UserInterface::new(DESIGN_SIZE));
        Ok(())
    }

    fn on_graphics_context_initialized(&mut self, _: PluginContext) -> GameResult {
        stop_catching();
        Ok(())
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        if let Some(Flow::Break(outcome)) = self.run.as_mut().map(|run| run.update(context)) {
            self.end(outcome, context);
        }
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, mut context: PluginContext) -> GameResult {
        // Wayland gives a hidden window no frames, so the engine is woken regularly. In live play,
        // `FrameGate` then sets a time of its own.
        if let (Event::AboutToWait, ApplicationLoopController::ActiveEventLoop(event_loop)) =
            (event, &context.loop_controller)
        {
            event_loop.set_control_flow(ControlFlow::wait_duration(LONGEST_SLEEP));
        }
        if let Some(Run {
            driver,
            session: Some(session),
            ..
        }) = &mut self.run
        {
            driver.on_os_event(event, session, &mut context);
        }
        if let Event::LoopExiting = event {
            self.end(Ok(()), &mut context);
        }
        Ok(())
    }

    fn before_rendering(&mut self, mut context: PluginContext) -> GameResult {
        let Some(run) = self.run.as_mut().filter(|run| !run.awaits_window) else {
            return Ok(());
        };
        if let Some(session) = &mut run.session {
            // The renderer keeps screen-sized buffers for each enabled scene, and copies one to the
            // window every frame, camera or none. So the scene is enabled only for the next update.
            *context.scenes[session.stage.nodes.scene].enabled = false;
            if session.is_loading() {
                context.user_interfaces.first_mut().drawing_context = run.picture.clone();
            } else if run.driver.wants_session() {
                session.draw(&mut context);
                run.has_drawn = true;
            }
            (Platform::current().show_loading)(session.is_loading());
        }
        run.driver.before_frame(
            context.user_interfaces.first_mut(),
            run.session.as_ref().is_some_and(|it| !it.is_loading()),
        );
        Ok(())
    }
}

impl fmt::Debug for Overburden {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Overburden")
    }
}
