//! The inventory library's screens as screens of the game, with what the game adds to each.

use overburden_data::StructureWindow;
use overburden_inventory_fyrox::{
    screens::{
        ChestScreen, HeldScreen, HotbarScreen, InventoryScreen, ItemScreen, ShopScreen,
        TooltipScreen,
    },
    widgets::Hotbar,
};
use overburden_rules::play::{Command, Event};
use serde_json::Value;

use super::prelude::*;

/// It is given each event, and says whether that is all that happens.
type Hook = fn(ScreenEvent, &mut UiContext) -> bool;

pub struct LibraryScreen {
    screen: Box<dyn ItemScreen>,
    layout: Layout,
    /// A window's style, and which event opens it.
    window: Option<(WindowStyle, Hook)>,
    /// It sees each event before the library's screen does.
    first: Hook,
    /// The title screen hides these.
    hotbars: Vec<Handle<Hotbar>>,
}

impl LibraryScreen {
    fn new(
        screen: impl ItemScreen + 'static,
        layout: Layout,
        window: Option<(WindowStyle, Hook)>,
        first: Hook,
    ) -> Box<Self> {
        Box::new(Self {
            screen: Box::new(screen),
            layout,
            window,
            first,
            hotbars: Vec::new(),
        })
    }

    pub fn hotbar() -> Box<Self> {
        Self::new(
            HotbarScreen::default(),
            layout_file!("hotbar"),
            None,
            |event, context| {
                let drinks = matches!(event, ScreenEvent::Action(Action::Drink, _))
                    && !context.window.is_some_and(|it| it.is_modal);
                _ = drinks && context.apply(Command::Drink);
                drinks
            },
        )
    }

    pub fn inventory() -> Box<Self> {
        let opens: Hook = |event, _| matches!(event, ScreenEvent::Action(Action::Inventory, _));
        Self::new(
            InventoryScreen::default(),
            layout_file!("inventory"),
            Some((WindowStyle::with_bag("inventory"), opens)),
            |_, _| false,
        )
    }

    pub fn shop() -> Box<Self> {
        let style = WindowStyle {
            bindings: Some(Context::Merchant),
            is_modal: true,
            ..WindowStyle::with_bag("merchant")
        };
        let opens: Hook = |event, context| {
            matches!(event, ScreenEvent::Game(Event::ShopOpened)) && context.game.shop().is_some()
        };
        Self::new(
            ShopScreen::default(),
            layout_file!("merchant"),
            Some((style, opens)),
            |event, context| {
                // The guide closes the shop while it is open.
                match (event, context.game.shop().is_some()) {
                    (ScreenEvent::Opened, false) if context.game.merchant_in_range().is_some() => {
                        _ = context.apply(Command::ResumeShop)
                    }
                    (ScreenEvent::Closed, true) => _ = context.apply(Command::CloseShop),
                    _ => {}
                }
                false
            },
        )
    }

    pub fn chest() -> Box<Self> {
        let opens: Hook = |event, context| {
            let ScreenEvent::Game(&Event::Clicked {
                window: StructureWindow::Chest,
                block,
            }) = event
            else {
                return false;
            };
            context.input.container = Some(block);
            true
        };
        Self::new(
            ChestScreen::default(),
            layout_file!("chest"),
            Some((WindowStyle::with_bag("chest"), opens)),
            |event, context| {
                let chest = context
                    .input
                    .container
                    .filter(|&it| context.game.chest(it).is_some());
                match (event, chest) {
                    (ScreenEvent::Refresh, _) => {
                        context.close_window = !chest.is_some_and(|it| context.game.can_use(it))
                    }
                    (ScreenEvent::ButtonClicked("pick_up"), Some(chest)) => {
                        _ = context.apply(Command::TakeDown(chest))
                    }
                    _ => {}
                }
                false
            },
        )
    }

    pub fn tooltip() -> Box<Self> {
        Self::new(
            TooltipScreen::default(),
            Layout::without_file("tooltip"),
            None,
            |_, _| false,
        )
    }

    pub fn held() -> Box<Self> {
        Self::new(
            HeldScreen::default(),
            Layout::without_file("held"),
            None,
            |_, _| false,
        )
    }
}

impl Screen for LibraryScreen {
    fn layout(&self) -> Layout {
        self.layout
    }

    fn window(&self) -> Option<WindowStyle> {
        self.window.map(|(style, _)| style)
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        self.screen.find_parts(parts);
        self.hotbars = parts.all(|_| true);
    }

    fn show(&self, ui: &mut UserInterface, context: &UiContext) {
        self.hotbars
            .iter()
            .for_each(|&it| ui.show_visible(it, !context.is_on_title()));
        self.screen.show(ui, context);
    }

    fn animate(&self, ui: &mut UserInterface, context: &UiContext) {
        self.screen.animate(ui, context);
    }

    fn opens_on(&mut self, event: ScreenEvent, context: &mut UiContext) -> bool {
        self.window.is_some_and(|(_, opens)| opens(event, context))
    }

    fn handle(
        &mut self,
        event: ScreenEvent,
        ui: &mut UserInterface,
        context: &mut UiContext,
    ) -> bool {
        let is_taken = (self.first)(event, context)
            || event
                .for_items(context)
                .is_some_and(|it| self.screen.handle(it, ui, context));
        if is_taken {
            event.repeat_key(context);
        }
        is_taken
    }

    fn save(&self) -> Value {
        self.screen.save()
    }

    fn restore(&mut self, saved: &Value) -> bool {
        self.screen.restore(saved);
        true
    }
}
