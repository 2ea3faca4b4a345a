//! The merchant window's parts, and what each is told to show.

use fyrox_ui::button::Button;
use overburden_rules::{
    inventory::{GRID_CELLS, StockIndex},
    trade::{Amount, Receipt, Shop, Trade, Ware},
};

use super::{
    super::{item_view, prelude::*, window_parts::WindowParts},
    trade_of,
};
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
    /// The buttons for the typed amount, for ten and for all.
    trades: [Handle<Button>; 3],
    question: Handle<UiNode>,
    question_text: Handle<Label>,
    answers: [Handle<Button>; 2],
    amount_prompt: Handle<Label>,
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
            trades: ["trade", "trade_ten", "trade_all"].map(|name| parts.find(name)),
            question: parts.find_any("question"),
            question_text: parts.find("question_text"),
            answers: ["yes", "no"].map(|name| parts.find(name)),
            amount_prompt: parts.find("amount_prompt"),
            lock: parts.find("lock"),
        }
    }

    /// `typed` is the amount in the text box.
    pub fn show(&self, ui: &mut UserInterface, context: &UiContext, typed: Amount, is_typed: bool) {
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
                most_shown: Some(GRID_CELLS),
            },
        );
        ui.show(
            self.bag,
            item_view::bag_grid(context, |cell| slot(context, cell)),
        );

        let (focus, hover) = (&context.interaction.focus, &context.interaction.hover);
        let pointed = Some(context.interaction.pointed()).filter(|&it| {
            matches!(it, Target::Stock(_) | Target::Bag(_)) && item_at(it, game).is_some()
        });
        // The buttons follow the pane, so that the two never name different prices.
        let shown = pointed.unwrap_or(focus);
        ui.show(self.detail, detail(context, shop, shown));

        let (stack, buying) = (item_at(focus, game), matches!(focus, Target::Stock(_)));
        ui.show_visible(self.amount_prompt, !is_typed);
        for (button, amount) in self
            .trades
            .into_iter()
            .zip([typed, Amount::TEN, Amount::All])
        {
            let (label, is_possible) =
                trade_label(context, shop, shown, amount, button == self.trades[1]);
            ui.show_hover(button, hover, is_possible, Some(label));
        }
        self.show_question(ui, context);
        let keys = if buying {
            "merchant-buy-keys"
        } else {
            "merchant-sell-keys"
        };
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

    fn show_question(&self, ui: &mut UserInterface, context: &UiContext) {
        let sold = match context.interaction.question {
            Some(Trade::Sell(at, _)) => context.game.inventory().stack(at),
            _ => None,
        };
        ui.show_visible(self.question, sold.is_some());
        // The question takes the pane's place.
        ui.show_visible(self.detail, sold.is_none());
        if let Some(stack) = sold {
            let name = [("name", stack.name(context.game.data()).into())];
            ui.show_text(
                self.question_text,
                context.words.format("merchant-question", &name),
            );
            for button in self.answers {
                ui.show_hover(button, &context.interaction.hover, true, None);
            }
        }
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

fn detail(context: &UiContext, shop: &Shop, cell: &Target) -> Detail {
    let (game, words) = (&*context.game, context.words);
    let (stack, price) = (item_at(cell, game), price(context, cell));
    let buying = matches!(cell, Target::Stock(_));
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
    if ware(context, cell).is_some_and(Ware::is_buy_back) {
        detail.note = words.get("merchant-buy-back");
    }
    if let Some(Err(why)) = stack
        .as_ref()
        .filter(|_| !buying)
        .map(|own| shop.quote(game.data(), own))
    {
        detail.note = why.worded(words);
    }
    detail
}

/// What a button says, and whether it would trade. It names the count and the gold that a click
/// would really move, which gold or room may make fewer than were asked for. The button for ten
/// leaves that to the one for all, where the two would say the same.
fn trade_label(
    context: &UiContext,
    shop: &Shop,
    cell: &Target,
    amount: Amount,
    is_for_ten: bool,
) -> (String, bool) {
    let (game, words) = (&*context.game, context.words);
    let side = if matches!(cell, Target::Stock(_)) {
        "buy"
    } else {
        "sell"
    };
    let preview = |amount| {
        let (Receipt::Bought { goods, gold } | Receipt::Sold { goods, gold }) = shop
            .preview(game.data(), game.inventory(), trade_of(cell, amount)?)
            .ok()?;
        Some((goods.count, gold))
    };
    let made = preview(amount);
    if is_for_ten && made.is_some() && made == preview(Amount::All) {
        let most = [("count", amount.of(u32::MAX).into())];
        return (words.format(&format!("merchant-{side}-up-to"), &most), true);
    }
    let count = made.map_or(amount.of(u32::MAX), |(count, _)| count);
    let which = match amount {
        Amount::One => "one",
        Amount::All if made.is_none() => "all",
        Amount::All => "all-of",
        _ => "some",
    };
    let label = words.format(
        &format!("merchant-{side}-{which}"),
        &[("count", count.into())],
    );
    match made {
        Some((_, gold)) => (
            words.format(
                "merchant-total",
                &[("trade", label.into()), ("gold", gold.into())],
            ),
            true,
        ),
        None => (label, false),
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
