//! Talks with people and merchants.

use overburden_inventory::{Amount, StockIndex, Trade};

use super::test_game::*;
use crate::{play::Command, scene::Role, test_data::with_files};

const MARA: &str = r#"[(id: "mara", name: "Mara", sheet: "sheet.png", frames: 1, lines: [
    (when: [Flag(name: "quest")], say: "You found it!", then: [Take(item: "cowhide"), Give(item: "gold_ring"), Clear(flag: "quest")]),
    (say: "I lost my hide.", choices: [
        (text: "Here is gold.", when: [Has(item: "sword")], then: [Gold(amount: -500)]),
        (text: "I'll look.", then: [Set(flag: "quest")], next: "thanks")]),
    (label: "thanks", say: "Thank you.")])]"#;

fn with_mara() -> TestGame {
    TestGame::with_files(
        &[("people.ron", MARA)],
        [(Role::Person("mara".into()), at(START + 10, FLOOR - 9))],
    )
}

fn shown(test: &TestGame) -> Option<(&str, Vec<&str>)> {
    test.game.dialogue().map(|it| (it.line, it.replies))
}

#[test]
fn a_quest_is_given_read_again_and_rewarded_once_even_with_a_save_in_the_middle() {
    let mut test = with_mara();
    test.apply(Command::Interact);
    assert_eq!(shown(&test), Some(("I lost my hide.", vec!["I'll look."])));
    test.apply(Command::Reply(0));
    assert_eq!(shown(&test), Some(("Thank you.", vec![])));
    test.apply(Command::Reply(0));
    assert_eq!((shown(&test), test.game.journal().len()), (None, 2));

    // The first line is passed over while its `Take` cannot be met.
    test.apply(Command::Interact);
    assert_eq!(shown(&test).unwrap().0, "I lost my hide.");
    test.apply(Command::EndTalk);
    test.give("cowhide", 2);
    test.apply(Command::Interact);
    test.reopen();
    test.wait(5);
    assert_eq!(shown(&test).unwrap().0, "You found it!");
    assert_eq!((test.owns("gold_ring"), test.owns("cowhide")), (1, 1));
}

#[test]
fn a_reply_that_cannot_be_paid_for_is_refused_and_the_talk_stays() {
    let mut test = with_mara();
    test.give("sword", 1);
    test.apply(Command::Interact);
    let refusal = test.game.apply(Command::Reply(0)).unwrap_err();
    assert_eq!(refusal.to_string(), "Not enough gold: you need 400g more");
    assert!(test.game.apply(Command::Reply(2)).is_err());
    assert_eq!(shown(&test).unwrap().1, ["Here is gold.", "I'll look."]);
}

#[test]
fn a_talk_ends_when_its_line_is_reworded_or_the_player_is_carried_off() {
    let mut test = with_mara();
    test.apply(Command::Interact);
    test.reopen_with(with_files(&[("people.ron", &MARA.replace("hide.", "hat."))]).unwrap());
    test.wait(1);
    assert_eq!(shown(&test), None);
    test.apply(Command::Interact);
    test.stand_at(300, FLOOR);
    test.wait(1);
    assert_eq!(shown(&test), None);
}

#[test]
fn a_merchant_talks_and_then_trades_at_the_price_that_the_talk_has_won() {
    let pools = r#"[(id: "general", draw: 1,
        lines: [(when: [Not(Flag(name: "friend"))], say: "Who are you?", choices: [(text: "A friend.", then: [Set(flag: "friend")])])],
        entries: [(item: "sword", prices: [(when: [Flag(name: "friend")], price_factor: 0.75)])])]"#;
    let mut test = TestGame::with_files(&[("merchants.ron", pools)], [merchant(START + 10)]);
    test.apply(Command::Interact);
    assert!(test.game.shop().is_none());
    test.apply(Command::Reply(0));
    let ware = test.game.shop().unwrap().stock()[0].clone().unwrap();
    let price = ware.stack.price(test.game.data()).unwrap();
    test.apply(Trade::Buy(StockIndex::new(0).unwrap(), Amount::One));
    assert_eq!(100 - test.gold(), price * 3 / 4);
    test.apply(Command::CloseShop);
    test.apply(Command::Interact);
    assert!(test.game.shop().is_some());
}
