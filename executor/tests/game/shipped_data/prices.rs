//! What `overburden balance` must show of the shipped prices.

use super::shipped_data;
use crate::harness::{Home, Launch};

/// Returns the words of each row of one of its tables.
fn table(title: &str) -> Vec<Vec<String>> {
    let sheet = Home::new().run_on(&shipped_data(), "balance").succeeded();
    let table = sheet.stdout.split("\n\n").find(|it| it.starts_with(title));
    let rows = table.unwrap().lines().skip(3);
    rows.map(|row| row.split_whitespace().map(str::to_owned).collect())
        .collect()
}

#[test]
fn every_recipe_adds_to_what_was_mined_and_none_to_what_was_bought() {
    let recipes = table("Recipes");
    assert!(!recipes.is_empty());
    for row in recipes {
        let margin = row[5].parse::<i32>().unwrap();
        // Packing only saves the trouble of pocketing, and embers are wanted for their ash.
        let least = i32::from(!row[0].starts_with("pack_") && row[0] != "kindle");
        // What is made by hand is for use, and not for sale.
        let is_worth_making = margin >= least || row[1] == "hand";
        // The column is empty if the inputs cannot be bought.
        // Frontier's merchants buy none of the machines that are made there.
        let is_a_profit = row[7].starts_with('+') && !row[0].starts_with("make_");
        assert!(is_worth_making && !is_a_profit, "{row:?}");
    }
}

#[test]
fn the_starting_gold_buys_a_weapon_and_no_bronze_gear_even_of_the_poorest() {
    let gold = Launch::on(&shipped_data()).start().state().gold();
    for row in table("Merchant").iter().filter(|row| row[1] != "0%") {
        let cheapest = row[3].split('/').next().unwrap().parse::<u64>().unwrap();
        match row[0].as_str() {
            "dagger" | "sword" | "copper_sword" => assert!(cheapest <= gold, "{row:?}"),
            "bronze_ingot" => {}
            item => assert_eq!(cheapest > gold, item.starts_with("bronze_"), "{row:?}"),
        }
    }
}
