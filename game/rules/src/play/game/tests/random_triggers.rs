//! Seeded random triggers, lines and items: no hang, nothing uncounted, and a save changes nothing.

use overburden_inventory::{Amount, StockIndex, Trade};
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::test_game::*;
use crate::{
    play::{Cause, Command, Game},
    random_player,
    scene::Role,
};

/// In each of these, `#` stands for a random digit from 1 to 3.
const EVENTS: &str = r#"Start
Use(node: "Node#")
Enter(node: "Node#")
Every(seconds: 0.#)
Set(flag: "f#")
Killed(creature: "slime")
Completed(level: 1)
Died"#;
const CONDITIONS: &str = r#"Flag(name: "f#")
Not(Flag(name: "f#"))
Any([Wounded, Has(item: "cowhide", count: #)])
Chance(odds: 0.#)
Stat(id: "attack", at_least: #)"#;
const EFFECTS: &str = r#"Give(item: "cowhide", count: #0)
Give(item: "glass", modifiers: ["fiery"])
Give(item: "shovel")
Take(item: "cowhide", count: #)
Gold(amount: #0)
Gold(amount: -#0)
Set(flag: "f#")
Clear(flag: "f#")
Say(text: "Line #")
Spawn(creature: "slime", at: "Node#", max: #)
Fill(node: "Node#", material: "stone")
Fill(node: "Node#", material: "sand")
Fill(node: "Node#", material: "air")
Teleport(node: "Node#")
Heal(amount: #0)
Damage(amount: #0)
Apply(modifier: "burning", seconds: #)
Shoot(count: #, on_hit: [Damage(amount: 9), Pour(material: "water", grains: #)])
Blast(radius: #0, damage: #0)
Blast(radius: #0, damage: 0, on_hit: [Apply(modifier: "burning", seconds: 1)])
After(seconds: 0.#, then: [Clear(flag: "f#"), Set(flag: "f#"), Gold(amount: #)])
Unlock(item: "belt")
EnlargeBag(rows: 1)
Repair"#;

/// Up to `most` of the lines, with commas between.
fn some(lines: &str, least: usize, most: usize, rng: &mut Pcg32) -> String {
    let lines = Vec::from_iter(lines.lines());
    let each = (0..rng.gen_range(least..=most)).map(|_| {
        lines
            .choose(rng)
            .unwrap()
            .replace('#', &rng.gen_range(1..=3).to_string())
    });
    Vec::from_iter(each).join(", ")
}

fn random_game(rng: &mut Pcg32) -> TestGame {
    let triggers = String::from_iter((0..16).map(|number| {
        let (on, when, then, otherwise) = (some(EVENTS, 1, 1, rng), some(CONDITIONS, 0, 1, rng), some(EFFECTS, 1, 3, rng), some(EFFECTS, 0, 1, rng));
        format!(r#"(id: "t{number}", on: {on}, when: [{when}], then: [{then}], otherwise: [{otherwise}]),"#)
    }));
    let [line, reply, used, hit] = [(); 4].map(|()| some(EFFECTS, 1, 3, rng));
    let people = format!(
        r#"[(id: "mara", name: "Mara", sheet: "sheet.png", frames: 1, lines: [(say: "Yes?", then: [{line}], choices: [(text: "No.", then: [{reply}])])])]"#
    );
    let items = format!(
        r#"[(id: "glass", extends: "sword", durability: 3, on_hit: [{hit}]),
        (id: "wand", extends: "sword", durability: 9, use: Act(cost: [Gold(amount: 1)], then: [{used}]))]"#
    );
    let modifiers = r#"[(id: "burning", name: "Burning", every: 0.2, then: [Damage(amount: 3)]),
        (id: "fiery", name: "Fiery {item}", rolls_on: ["weapon"], chance: 0.5, on_hit: [Apply(modifier: "burning", seconds: 1)])]"#;
    let pools = r#"[(id: "general", draw: 1, entries: [(item: "glass", cost: [Items(item: "cowhide", count: 5), Gold(amount: 3)])])]"#;
    let recipes =
        r#"[(id: "salve", inputs: [Items(item: "cowhide", count: 2)], output: "potion")]"#;
    let files = [
        ("triggers.ron", &*format!("[{triggers}]")),
        ("people.ron", &people),
        ("items_more.ron", &items),
        ("modifiers.ron", modifiers),
        ("merchants.ron", pools),
        ("recipes_more.ron", recipes),
    ];
    let mara = (Role::Person("mara".into()), at(START - 20, FLOOR - 9));
    let mut test = TestGame::with_files(
        &files,
        [
            place(START),
            place(START + 40),
            place(START - 50),
            mara,
            merchant(START + 20),
            bucket(1, 250, 96),
        ],
    );
    test.give("wand", 1);
    random_player::supply(&mut test.game);
    test
}

fn play(game: &mut Game, rng: &mut Pcg32) {
    let command = match rng.gen_range(0..6) {
        0 | 1 => Command::Interact,
        2 => Command::Reply(rng.gen_range(0..2)),
        3 => Command::EndTalk,
        4 => Command::Make {
            recipe: "salve".into(),
            batches: 3,
        },
        _ => Trade::Buy(StockIndex::new(0).unwrap(), Amount::All).into(),
    };
    _ = game.apply(command);
    random_player::play(game, rng);
}

#[test]
fn random_behaviour_ends_each_tick_counts_everything_and_goes_on_alike_from_a_save() {
    let mut with_effects = 0;
    for seed in 0..24 {
        let mut rng = Pcg32::seed_from_u64(seed);
        let mut test = random_game(&mut rng);
        for round in 0..4 {
            let (mut loaded, mut same_rng) = (
                reopened(&test.game, test.game.data().clone(), &test.scene),
                rng.clone(),
            );
            for _ in 0..20 {
                play(&mut test.game, &mut rng);
                play(&mut loaded, &mut same_rng);
                assert_eq!(
                    test.game.unaccounted(),
                    test.began_with,
                    "seed {seed}, round {round}"
                );
            }
            let [kept, loaded] =
                [&test.game, &loaded].map(|game| serde_json::to_string(game).unwrap());
            assert!(kept == loaded, "seed {seed}, round {round}");
        }
        with_effects += usize::from(test.game.ctx.ledger.net(Cause::Effect) != Default::default());
    }
    assert!(with_effects > 18, "{with_effects}");
}
