//! The merchant's window: his stock, the player's bag, and the selected item.

use fyrox::core::pool::Handle;
use fyrox_ui::UserInterface;
use overburden_rules::{inventory::StockIndex, settings::Action, trade::Ware};

use super::{
    Moment, describe,
    frame::{Frame, Purse, section},
};
use crate::{
    input::{Press, Target, item_at},
    widgets::{
        Builder, Button, Detail, DetailPane, Highlight, ItemGrid, Label, Placing, Shape, Show,
        SlotLook, short, sized,
        theme::{self, GAP, TIGHT, WIDE},
        widget,
    },
};

const PANE: f32 = 284.0;

pub struct MerchantWindow {
    pub frame: Frame,
    purse: Purse,
    restock: Handle<Label>,
    stock: ItemGrid,
    bag: ItemGrid,
    detail: DetailPane,
    one: Button,
    all: Button,
    lock: Button,
}

impl MerchantWindow {
    pub fn build(b: &mut Builder) -> Self {
        let stock = ItemGrid::build(b, Target::Stock);
        let bag = ItemGrid::build(b, Target::Bag);
        let restock = b.label(widget().middle(), theme::SMALL, "");
        let lock = Button::build(b, sized(60.0, 24.0), Press::Lock, "Lock");
        let detail = DetailPane::build(b, sized(PANE, ItemGrid::SIDE - 12.0), Shape::Column);
        let [one, all] = [Press::TradeOne, Press::TradeAll]
            .map(|press| Button::build(b, sized((PANE - TIGHT) / 2.0, 34.0), press, ""));
        let buttons = b.row(widget(), TIGHT, [one.root, all.root]);
        let parts = [
            section(b, "STOCK", [restock.to_base()], stock.root),
            section(b, "YOUR BAG", [lock.root], bag.root),
            b.column(widget(), TIGHT, [detail.root, buttons]),
        ];
        let row = b.row(widget(), WIDE, parts);
        let mouse = "Click: select   ·   Double or right click: trade one   ·   Shift-click or drag across: trade the stack";
        let mouse = b.caption(widget(), theme::SMALL.centred(), mouse);
        let body = b.column(widget(), GAP, [row, mouse]);
        let purse = Purse::build(b);
        let frame = Frame::build(b, "", purse.root, body);
        Self {
            frame,
            purse,
            restock,
            stock,
            bag,
            detail,
            one,
            all,
            lock,
        }
    }

    pub fn show(&self, ui: &UserInterface, now: Moment) {
        let Some(shop) = now.game.shop() else { return };
        let (data, router) = (now.game.data(), now.router);
        let name = data.pool(shop.pool()).map_or("Merchant", |pool| &pool.name);
        ui.show_text(self.frame.title, &name.to_uppercase());
        self.purse.show(ui, now);
        self.stock
            .show(ui, now.skin, |cell| slot(now, Target::Stock(cell)));
        self.bag
            .show(ui, now.skin, |cell| slot(now, Target::Bag(cell)));

        let stack = item_at(&router.focus, now.game);
        let buying = matches!(router.focus, Target::Stock(_));
        let mut detail = match &stack {
            Some(stack) => describe::detail(now, stack, true),
            None => Detail {
                description: "Nothing here. Choose something to buy or to sell.".to_owned(),
                ..Detail::default()
            },
        };
        let ware = ware(now, &router.focus);
        let possible = if buying {
            let price = ware.and_then(|ware| ware.price(data));
            let affordable = price.is_some_and(|price| price <= now.game.inventory().gold());
            let ink = if affordable { theme::GOLD } else { theme::BAD };
            detail.price = price.map(|price| (format!("Price: {price}g"), ink));
            if ware.is_some_and(Ware::is_buy_back) {
                detail.note = "Yours again for what he paid, until he restocks.".to_owned();
            }
            affordable
        } else {
            let offer = stack.as_ref().and_then(|stack| shop.offer_for(data, stack));
            detail.price = offer.map(|offer| (format!("Sell: {offer}g"), theme::GOLD));
            offer.is_some() && stack.as_ref().is_some_and(|stack| !stack.locked)
        };
        self.detail.show(ui, &detail);

        let verb = if buying { "Buy" } else { "Sell" };
        ui.show_text(self.one.label, &format!("{verb} one"));
        ui.show_text(self.all.label, &format!("{verb} all"));
        let several = stack.as_ref().is_some_and(|stack| stack.count > 1);
        self.one.follow(ui, now.skin, &router.hover, possible);
        self.all
            .follow(ui, now.skin, &router.hover, possible && several);
        let own = stack.filter(|_| !buying);
        let locked = own.as_ref().is_some_and(|stack| stack.locked);
        ui.show_text(self.lock.label, if locked { "Unlock" } else { "Lock" });
        self.lock.follow(ui, now.skin, &router.hover, own.is_some());

        let [switch, confirm, lock] =
            [Action::SwitchGrid, Action::Confirm, Action::Lock].map(|action| now.key(action));
        let moves = [
            Action::FocusUp,
            Action::FocusDown,
            Action::FocusLeft,
            Action::FocusRight,
        ];
        let moves = moves.map(|action| now.key(action)).join("/");
        let verb = verb.to_lowercase();
        let keys = format!(
            "{moves}: select   ·   {switch}: switch grid   ·   {confirm}: {verb} one   ·   \
             Shift+{confirm}: {verb} all   ·   {lock}: lock   ·   Esc: close"
        );
        self.frame.show_footer(ui, now, &keys);
    }

    pub fn show_restock(&self, ui: &UserInterface, now: Moment) {
        let Some(shop) = now.game.shop() else { return };
        let text = match shop.seconds_to_restock(now.game.data(), now.game.ticks()) {
            0 => "New stock at your next visit".to_owned(),
            seconds => format!("New stock in {}:{:02}", seconds / 60, seconds % 60),
        };
        ui.show_text(self.restock, &text);
    }
}

fn ware<'a>(now: Moment<'a>, target: &Target) -> Option<&'a Ware> {
    match *target {
        Target::Stock(cell) => now.game.shop()?.ware(StockIndex::new(cell)?),
        _ => None,
    }
}

/// A cell, with his price on it if it is his.
fn slot(now: Moment, target: Target) -> SlotLook {
    let mut look = describe::slot(now, &target);
    if look.focused {
        look.highlight = Highlight::Selected;
    }
    if let (Some(contents), Some(ware)) = (&mut look.contents, ware(now, &target)) {
        contents.price = ware.price(now.game.data()).map(|price| {
            let ink = match () {
                () if price > now.game.inventory().gold() => theme::BAD,
                () if ware.is_buy_back() => theme::GOOD,
                () => theme::GOLD,
            };
            // "9Mg" would read as a weight.
            let unit = if price < 10_000 { "g" } else { "" };
            (format!("{}{unit}", short(price)), ink)
        });
    }
    look
}
