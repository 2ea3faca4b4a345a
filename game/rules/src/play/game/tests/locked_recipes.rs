//! Recipes that wait for a goal.

use overburden_data::{Goods, guide::Subject, text::Words};

use super::{open_goals::*, test_factory::*, test_game::*};
use crate::play::{Command, Refusal};

const RECIPES: &str = r#"[
    (id: "tan", machine: "press", output: "cowhide", seconds: 0.1, automatic: true, inputs: [Items(item: "potion")], when: [Completed(level: 1)]),
    (id: "drill", output: "drill", inputs: [Items(item: "cowhide")], when: [Completed(level: 1)]),
    (id: "secret", output: "sword", inputs: [Items(item: "cowhide")], when: [Flag(name: "told")]),
]"#;

fn locked(parts: &str) -> TestGame {
    let levels = format!("(levels: [{}])", level("Gel", "", &items("slime_gel", 1)));
    let files = [
        ("progression.ron", &*levels),
        ("recipes_locked.ron", RECIPES),
    ];
    TestGame::town(factory_data_with(&files), parts)
}

#[test]
fn a_machine_takes_up_a_recipe_when_its_goal_is_done() {
    let mut test = locked("crate press belt*3");
    test.put_in(machine_at(4), "potion", 1);
    test.reopen();
    test.wait(200);
    assert_eq!(test.inside(machine_at(4), "potion"), 1);
    let choose = choose_recipe(machine_at(6), "tan");
    assert_eq!(test.game.apply(choose.clone()), Err(Refusal::NotNow));
    test.bring("slime_gel", 1);
    test.wait_until(200, |test| {
        test.on_ground("cowhide") + test.owns("cowhide") as u32 == 1
    });
    test.apply(choose);
}

#[test]
fn a_hand_recipe_is_listed_and_explained_before_it_can_be_made() {
    let mut test = locked("belt");
    test.give("cowhide", 1);
    let (data, words) = (test.game.data().clone(), Words::english());
    let listed = test
        .game
        .listed_hand_recipes()
        .map(|it| it.why_locked(&data, words));
    assert_eq!(Vec::from_iter(listed), ["After the goal Gel"]);
    let sources = Subject::Item("drill".into()).sources(&data, &Default::default(), words);
    assert!(sources.iter().any(|it| it.title == "After the goal Gel"));
    assert_eq!(
        data.unlocked_by(1),
        ["cowhide", "drill"].map(|it| Goods::Item(it.into()))
    );

    let make = Command::Make {
        recipe: "drill".into(),
        batches: 1,
    };
    assert_eq!(test.game.apply(make.clone()), Err(Refusal::NotNow));
    test.bring("slime_gel", 1);
    test.apply(make);
    assert_eq!(test.owns("drill"), 1);
}
