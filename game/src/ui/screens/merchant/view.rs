//! The merchant window's parts, and what each is told to show.

use fyrox_ui::button::Button;
use overburden_rules::{inventory::StockIndex, trade::Ware};

use super::super::{item_view, prelude::*, window_parts::WindowParts};
use crate::{
    input::item_at,
    ui::widgets::{
        Detail, DetailPane, GridContents, Highlight, ItemGrid, SlotContents, abbreviated,
    },
};

#[derive(Default)]
pub struct MerchantView {
    pub stock: Handle<ItemGrid>,
    pub bag: Handle<ItemGrid>,
    window: WindowParts,
    gold: Handle<Label>,
    restock: Handle<Label>,
    detail: Handle<DetailPane>,
    trade: Handle<Button>,
    trade_all: Handle<Button>,
    lock: Handle<Button>,
}

impl MerchantView {
    pub fn find(parts: &mut Parts) -> Self {
        Self {
            stock: parts.find("stock"),
            bag: parts.find("bag"),
            window: WindowParts::find(parts),
            gold: parts.find("gold"),
            restock: parts.find("restock"),
            detail: parts.find("detail"),
            trade: parts.find("trade"),
            trade_all: parts.find("trade_all"),
            lock: parts.find("lock"),
        }
    }

    pub fn show(&self, ui: &mut UserInterface, context: &UiContext) {
        let (game, words) = (&*context.game, context.words);
        let Some(shop) = game.shop() else { return };
        let name = game
            .data()
            .pool(shop.pool())
            .map(|pool| pool.name.to_uppercase());
        ui.show_text(
            self.window.title,
            name.unwrap_or_else(|| words.get("merchant-title")),
        );
        ui.show_text(self.gold, context.gold());
        let slots = (0..shop.stock().len())
            .map(|cell| slot(context, Target::Stock(cell)))
            .collect();
        ui.show(
            self.stock,
            GridContents {
                slots,
                columns: None,
            },
        );
        ui.show(
            self.bag,
            item_view::bag_grid(context, |cell| slot(context, cell)),
        );

        let (focus, hover) = (&context.interaction.focus, &context.interaction.hover);
        let (stack, price) = (item_at(focus, game), price(context, focus));
        let buying = matches!(focus, Target::Stock(_));
        let mut detail = match &stack {
            Some(stack) => item_view::detail(context, stack, true),
            None => Detail {
                description: words.get("merchant-nothing"),
                ..Detail::default()
            },
        };
        if let Some((gold, ink)) = price {
            let message = if buying {
                "merchant-price"
            } else {
                "merchant-offer"
            };
            let ink = if ink == Ink::Bad { ink } else { Ink::Accent };
            detail.price = (words.format(message, &[("gold", gold.into())]), ink);
        }
        if ware(context, focus).is_some_and(Ware::is_buy_back) {
            detail.note = words.get("merchant-buy-back");
        }
        if let Some(Err(why)) = stack
            .as_ref()
            .filter(|_| !buying)
            .map(|own| shop.quote(game.data(), own))
        {
            detail.note = why.worded(words);
        }
        ui.show(self.detail, detail);

        let possible = price.is_some_and(|(_, ink)| ink != Ink::Bad)
            && stack.as_ref().is_some_and(|stack| !stack.locked);
        let several = stack.as_ref().is_some_and(|stack| stack.count > 1);
        let [one, all, keys] = if buying {
            ["merchant-buy-one", "merchant-buy-all", "merchant-buy-keys"]
        } else {
            [
                "merchant-sell-one",
                "merchant-sell-all",
                "merchant-sell-keys",
            ]
        };
        ui.show_hover(self.trade, hover, possible, Some(words.get(one)));
        ui.show_hover(
            self.trade_all,
            hover,
            possible && several,
            Some(words.get(all)),
        );
        let own = stack.as_ref().filter(|_| !buying);
        ui.show_hover(
            self.lock,
            hover,
            own.is_some(),
            item_view::lock_label(context, own),
        );

        use Action::*;
        let actions = [
            ("up", FocusUp),
            ("down", FocusDown),
            ("left", FocusLeft),
            ("right", FocusRight),
            ("switch", SwitchGrid),
            ("confirm", Confirm),
            ("lock", Lock),
        ];
        self.window
            .show(ui, context, context.with_keys(keys, &actions));
    }

    pub fn show_restock(&self, ui: &UserInterface, context: &UiContext) {
        let (game, words) = (&*context.game, context.words);
        let text = match game
            .shop()
            .map(|shop| shop.seconds_to_restock(game.data(), game.ticks()))
        {
            None | Some(0) => words.get("merchant-restock-next-visit"),
            Some(seconds) => {
                let time = format!("{}:{:02}", seconds / 60, seconds % 60);
                words.format("merchant-restock-in", &[("time", time.into())])
            }
        };
        ui.show_text(self.restock, text);
    }
}

fn ware<'a>(context: &'a UiContext, target: &Target) -> Option<&'a Ware> {
    match *target {
        Target::Stock(cell) => context.game.shop()?.ware(StockIndex::new(cell)?),
        _ => None,
    }
}

/// What he asks for one of a cell's items, or offers for it. `Ink::Bad` is more than the player has.
fn price(context: &UiContext, target: &Target) -> Option<(u32, Ink)> {
    let game = &*context.game;
    let Some(ware) = ware(context, target) else {
        return Some((
            game.shop()?
                .offer_for(game.data(), &item_at(target, game)?)?,
            Ink::Muted,
        ));
    };
    let price = ware.price(game.data())?;
    let ink = match () {
        () if price > game.inventory().gold() => Ink::Bad,
        () if ware.is_buy_back() => Ink::Good,
        () => Ink::Accent,
    };
    Some((price, ink))
}

fn slot(context: &UiContext, target: Target) -> SlotContents {
    let mut slot = item_view::slot(context, target);
    if slot.focused {
        slot.highlight = Highlight::Selected;
    }
    if let Some((gold, ink)) = price(context, &slot.target).filter(|_| slot.item.is_some()) {
        // "9Mg" would read as a weight.
        let text = match gold {
            0..10_000 => context
                .words
                .format("gold-amount", &[("gold", gold.into())]),
            _ => abbreviated(gold),
        };
        slot.caption = (text, ink);
    }
    slot
}
