//! One list of costs: for a ware, for a use, and for what is made by hand.

use overburden_data::check;
use overburden_inventory::{Amount, Command as Bag, StockIndex, Trade};

use super::test_game::*;
use crate::{play::Command, test_data::folder_with};

fn barter(cost: &str) -> String {
    format!(
        r#"[(id: "general", draw: 0, entries: [(item: "potion", quantity: 9, always: true, cost: [{cost}]), (item: "slime_gel", always: true)])]"#
    )
}

#[test]
fn barter_takes_all_of_its_costs_and_never_a_locked_stack() {
    let pools = barter(r#"Items(item: "cowhide", count: 2), Gold(amount: 5)"#);
    let mut test = TestGame::with_files(&[("merchants.ron", &pools)], [merchant(START + 10)]);
    let (buy, hides) = (
        Trade::Buy(StockIndex::new(0).unwrap(), Amount::All),
        |test: &TestGame| test.find("cowhide").unwrap(),
    );
    test.give("cowhide", 7);
    test.apply(Bag::ToggleLock(hides(&test)));
    test.apply(Command::OpenShop);
    assert!(
        test.game
            .apply(buy)
            .unwrap_err()
            .to_string()
            .contains("not spent while it is locked")
    );
    test.apply(Bag::ToggleLock(hides(&test)));
    test.apply(buy);
    assert_eq!(
        (test.owns("potion"), test.owns("cowhide"), test.gold()),
        (3, 1, 85)
    );
    assert_eq!(
        test.game.apply(buy).unwrap_err().to_string(),
        "You need 1 more: Cowhide"
    );
}

#[test]
fn the_profit_check_follows_barter_and_what_is_made_by_hand() {
    let problems = |files: &[(&str, &str)]| check(&folder_with(files), &[]).problems.to_string();
    let (cheap, fair) = (
        barter(r#"Items(item: "slime_gel")"#),
        barter(r#"Items(item: "slime_gel", count: 3)"#),
    );
    assert!(problems(&[("merchants.ron", &cheap)]).contains("makes a profit"));
    assert!(!problems(&[("merchants.ron", &fair)]).contains("makes a profit"));
    let recipe = r#"[(id: "ring", inputs: [Items(item: "slime_gel")], output: "gold_ring")]"#;
    assert!(
        problems(&[("merchants.ron", &fair), ("recipes_more.ron", recipe)])
            .contains("makes a profit")
    );
}

#[test]
fn a_recipe_by_hand_makes_as_many_as_it_can_once_its_conditions_hold() {
    let recipe = r#"[(id: "salve", inputs: [Items(item: "slime_gel", count: 2)], output: "potion", when: [Has(item: "shovel")])]"#;
    let mut test = TestGame::with_files(&[("recipes_more.ron", recipe)], []);
    let make = || Command::Make {
        recipe: "salve".into(),
        batches: 10,
    };
    test.give("slime_gel", 7);
    assert!(test.game.apply(make()).is_err());
    test.give("shovel", 1);
    test.apply(make());
    assert_eq!((test.owns("potion"), test.owns("slime_gel")), (3, 1));
    assert_eq!(
        test.game.apply(make()).unwrap_err().to_string(),
        "You need 1 more: Slime Gel"
    );
}

#[test]
fn a_use_whose_effects_cannot_happen_costs_nothing() {
    let items = r#"[(id: "kit", extends: "potion", use: Act(used_up: true, cost: [Gold(amount: 9)], then: [Repair]))]"#;
    let mut test = TestGame::with_files(&[("items_more.ron", items)], []);
    test.use_one("kit");
    assert_eq!((test.owns("kit"), test.gold()), (1, 100));
    assert_eq!(test.refusals(), ["Nothing of yours needs repair"]);
}
