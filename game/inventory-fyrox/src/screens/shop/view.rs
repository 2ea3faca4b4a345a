//! The merchant window's parts, and what each is told to show.

use fyrox_ui::button::Button;
use overburden_inventory::{Amount, Cost, GRID_CELLS, Receipt, Shop, StockIndex, Trade, Ware};

use super::{super::prelude::*, browse::Browse, trade_of};
use crate::widgets::{
    Detail, DetailPane, GridContents, Highlight, ItemGrid, SlotContents, Tabs, abbreviated,
};

#[derive(Default)]
pub struct ShopView {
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
    /// A layout need not have any.
    tabs: Vec<Handle<Tabs>>,
}

impl ShopView {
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
            tabs: parts.all(|_| true),
        }
    }

    /// `typed` is the amount in the text box.
    pub fn show(
        &self,
        ui: &mut UserInterface,
        host: &dyn Host,
        typed: Amount,
        is_typed: bool,
        browse: &Browse,
    ) {
        let words = host.messages();
        let Some(shop) = host.shop() else { return };
        let name = shop.pool().map(|pool| pool.name.to_uppercase());
        ui.show_text(
            self.window.title,
            name.unwrap_or_else(|| words.get("merchant-title")),
        );
        ui.show_text(self.gold, item_view::gold(host));
        self.tabs
            .iter()
            .for_each(|&it| ui.show(it, browse.tabs(host)));
        let slots = browse
            .cells(host)
            .into_iter()
            .map(|cell| slot(host, Target::Stock(cell)))
            .collect();
        ui.show(
            self.stock,
            GridContents {
                slots,
                columns: None,
                most_shown: Some(GRID_CELLS),
            },
        );
        ui.show(self.bag, item_view::bag_grid(host, |cell| slot(host, cell)));

        let (focus, hover) = (&host.interaction().focus, &host.interaction().hover);
        let pointed = Some(host.interaction().pointed()).filter(|&it| {
            matches!(it, Target::Stock(_) | Target::Bag(_)) && host.item_at(it).is_some()
        });
        // The buttons follow the pane, so that the two never name different prices.
        let shown = pointed.unwrap_or(focus);
        ui.show(self.detail, detail(host, shop, shown));

        let (stack, buying) = (host.item_at(focus), matches!(focus, Target::Stock(_)));
        ui.show_visible(self.amount_prompt, !is_typed);
        for (button, amount) in self
            .trades
            .into_iter()
            .zip([typed, Amount::TEN, Amount::All])
        {
            let (label, is_possible) =
                trade_label(host, shop, shown, amount, button == self.trades[1]);
            ui.show_hover(button, hover, is_possible, Some(label));
        }

        let keys = match () {
            () if browse.is_typing() => "merchant-searching-keys",
            () if !host.interaction().by_keys => "merchant-mouse",
            () if buying => "merchant-buying-keys",
            () => "merchant-selling-keys",
        };
        let own = stack.as_ref().filter(|_| !buying);
        ui.show_hover(
            self.lock,
            hover,
            own.is_some(),
            item_view::lock_label(host, own),
        );

        self.window.show(ui, host, host.with_key_names(keys));
    }

    pub fn show_question(&self, ui: &mut UserInterface, host: &dyn Host, question: Option<Trade>) {
        let sold = match question {
            Some(Trade::Sell(at, _)) => host.inventory().stack(at),
            _ => None,
        };
        ui.show_visible(self.question, sold.is_some());
        // The question takes the pane's place.
        ui.show_visible(self.detail, sold.is_none());
        if let Some(stack) = sold {
            let name = [("name", stack.name(host.data()).into())];
            ui.show_text(
                self.question_text,
                host.messages().format("merchant-question", &name),
            );
            for button in self.answers {
                ui.show_hover(button, &host.interaction().hover, true, None);
            }
        }
    }

    pub fn show_restock(&self, ui: &UserInterface, host: &dyn Host) {
        let words = host.messages();
        let text = match host.shop().map(|shop| shop.seconds_to_restock(host.time())) {
            None | Some(0) => words.get("merchant-restock-next-visit"),
            Some(seconds) => {
                let time = format!("{}:{:02}", seconds / 60, seconds % 60);
                words.format("merchant-restock-in", &[("time", time.into())])
            }
        };
        ui.show_text(self.restock, text);
    }
}

fn detail(host: &dyn Host, shop: &Shop, cell: &Target) -> Detail {
    let words = host.messages();
    let (stack, price) = (host.item_at(cell), price(host, cell));
    let buying = matches!(cell, Target::Stock(_));
    let mut detail = match &stack {
        Some(stack) => item_view::detail(host, stack, true),
        None => Detail {
            description: words.get("merchant-nothing"),
            ..Detail::default()
        },
    };
    if let Some((costs, ink)) = price {
        let text = match costs[..] {
            [Cost::Gold { amount }] => words.format(
                if buying {
                    "merchant-price"
                } else {
                    "merchant-offer"
                },
                &[("gold", amount.into())],
            ),
            _ => words.format(
                "merchant-barter-price",
                &[("costs", Cost::worded(&costs, host.data(), words).into())],
            ),
        };
        detail.price = (text, if ink == Ink::Bad { ink } else { Ink::Accent });
    }
    if ware(host, cell).is_some_and(Ware::is_buy_back) {
        detail.note = words.get("merchant-buy-back");
    }
    if let Some(Err(why)) = stack
        .as_ref()
        .filter(|_| !buying)
        .map(|own| shop.quote(host.data(), own))
    {
        detail.note = why.worded(words);
    }
    detail
}

/// What a button says, and whether it would trade. It names the count and the gold that a click
/// would really move, which gold or room may make fewer than were asked for. The button for ten
/// leaves that to the one for all, where the two would say the same.
fn trade_label(
    host: &dyn Host,
    shop: &Shop,
    cell: &Target,
    amount: Amount,
    is_for_ten: bool,
) -> (String, bool) {
    let words = host.messages();
    let side = if matches!(cell, Target::Stock(_)) {
        "buy"
    } else {
        "sell"
    };
    let preview = |amount| {
        let Receipt { goods, paid, .. } = shop
            .preview(host.data(), host.inventory(), trade_of(cell, amount)?)
            .ok()?;
        Some((goods.count, paid))
    };
    let made = preview(amount);
    if is_for_ten && made.is_some() && made == preview(Amount::All) {
        let most = [("count", amount.of(u32::MAX).into())];
        return (words.format(&format!("merchant-{side}-up-to"), &most), true);
    }
    let count = made
        .as_ref()
        .map_or(amount.of(u32::MAX), |&(count, _)| count);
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
    let Some((_, paid)) = made else {
        return (label, false);
    };
    let (message, total) = match paid[..] {
        [Cost::Gold { amount }] => ("merchant-total", ("gold", amount.into())),
        _ => (
            "merchant-barter-total",
            ("costs", Cost::worded(&paid, host.data(), words).into()),
        ),
    };
    (
        words.format(message, &[("trade", label.into()), total]),
        true,
    )
}

fn ware<'a>(host: &'a dyn Host, target: &Target) -> Option<&'a Ware> {
    match *target {
        Target::Stock(cell) => host.shop()?.ware(StockIndex::new(cell)?),
        _ => None,
    }
}

/// What he asks for one of a cell's items, or offers for it. `Ink::Bad` is more than the player has.
fn price(host: &dyn Host, target: &Target) -> Option<(Vec<Cost>, Ink)> {
    let shop = host.shop()?;
    let Some(ware) = ware(host, target) else {
        let amount = shop.quote(host.data(), &host.item_at(target)?).ok()?;
        return Some((vec![Cost::Gold { amount }], Ink::Muted));
    };
    let costs = shop.costs(host.data(), ware)?;
    let ink = match host.inventory().times_affordable(host.data(), &costs) {
        Err(_) => Ink::Bad,
        Ok(_) if ware.is_buy_back() => Ink::Good,
        Ok(_) => Ink::Accent,
    };
    Some((costs, ink))
}

fn slot(host: &dyn Host, target: Target) -> SlotContents {
    let mut slot = item_view::slot(host, target);
    if slot.focused {
        slot.highlight = Highlight::Selected;
    }
    if let Some((costs, ink)) = price(host, &slot.target).filter(|_| slot.item.is_some())
        && let Some((item, amount)) = costs.first().map(Cost::parts)
    {
        // "9Mg" would read as a weight.
        let text = match (item, amount) {
            (None, 0..10_000) => host
                .messages()
                .format("gold-amount", &[("gold", amount.into())]),
            _ => abbreviated(amount),
        };
        slot.caption = (if costs.len() > 1 { text + "+" } else { text }, ink);
        slot.caption_icon = item.map(|id| host.icons().icon(host.data(), id));
    }
    slot
}
