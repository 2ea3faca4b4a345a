//! What the checker says of recipes, creatures and levels.

use super::TestFolder;

/// Each problem's message, without its place.
fn messages(folder: &TestFolder) -> Vec<String> {
    folder.problems(|it| it.message.clone())
}

fn with_recipes(recipes: &str) -> Vec<String> {
    messages(TestFolder::new().write("recipes_more.ron", format!("[{recipes}]")))
}

#[test]
fn a_recipe_needs_a_machine_and_goods_that_can_be_carried() {
    let recipe = r#"(id: "odd", machine: "belt", output: "shovel",
        inputs: [Grains(material: "stone", count: 5), Items(item: "coal"), Grains(material: "coal", count: 5)])"#;
    assert_eq!(
        with_recipes(recipe),
        [
            "`belt` is not a machine",
            "`shovel` does not go in the bag",
            "`stone` cannot be carried",
            "an earlier input of this recipe asks for the same thing",
        ]
    );
}

#[test]
fn a_profit_is_found_through_pouring_and_a_chain_of_recipes() {
    let folder = TestFolder::new();
    let items = r#"[(id: "lump", name: "Lump", category: Material, price: 1, icon: "art/icons/coal.png"),
        (id: "gem", extends: "lump", price: 100)]"#;
    let recipes = r#"[(id: "lump", machine: "press", output: "lump", inputs: [Grains(material: "coal", count: 40)]),
        (id: "gem", machine: "press", output: "gem", inputs: [Items(item: "lump", count: 3)])]"#;
    assert_eq!(
        messages(
            folder
                .write("items_more.ron", items)
                .write("recipes_more.ron", recipes)
        ),
        [
            "buying, making and selling makes a profit: the inputs of `gem` can be had for 24g, and `general` pays 50g for the output"
        ]
    );
}

#[test]
fn a_recipe_that_doubles_its_own_input_is_a_profit() {
    let found = with_recipes(
        r#"(id: "twice", machine: "press", output: "cowhide", count: 2, inputs: [Items(item: "cowhide")])"#,
    );
    assert_eq!(
        found,
        [
            "this is in a loop that makes goods from nothing: recipe `twice`",
            "buying, making and selling makes a profit: the inputs of `twice` can be had for 0g, and `general` pays 10g for the output"
        ]
    );
}

#[test]
fn a_level_unlocks_only_structures_and_a_hint_names_only_actions() {
    let progression = r#"(
        levels: [(name: "One", goal: "", wants: Items(item: "belt"), unlocks: ["coal"])],
        hints: [(id: "a", text: "{jupm}", until: Jumped), (id: "a", text: "{jump}", until: Jumped)],
    )"#;
    assert_eq!(
        messages(TestFolder::new().write("progression.ron", progression)),
        [
            "`belt` does not go in the bag",
            "`coal` cannot be unlocked",
            "there is no action `{jupm}`",
            "`a` is in the hints twice",
        ]
    );
}

#[test]
fn a_creature_drops_only_what_goes_in_the_bag() {
    let bull = r#"[(id: "bull", extends: "cow", drops: [(item: "press")])]"#;
    assert_eq!(
        messages(TestFolder::new().write("creatures_more.ron", bull)),
        ["`press` does not go in the bag"]
    );
}

#[test]
fn only_a_count_of_grains_can_be_wanted_in_one_go() {
    let progression =
        r#"(levels: [(name: "One", goal: "", wants: Items(item: "coal"), within_seconds: 3)])"#;
    assert_eq!(
        messages(TestFolder::new().write("progression.ron", progression)),
        ["only a count of grains can come in one go, and this level wants none"]
    );
}
