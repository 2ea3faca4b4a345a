//! One seed is played from its start to its ending, with a working line for each goal. This shows
//! that the game can be won, and sets no length. `hands` names the two short cuts that it takes.
//!
//! Every mine sends its goods to one lift, which throws them onto a belt over the town. Sieves in
//! that belt feed the works beneath it, and all that is left or made goes on to the depot.
//! `layout` has the signs of the drawings.

use overburden_rules::play::{Command, Game};
use overburden_sand::{BLOCK, Block, Facing};

use super::{
    hands::{Player, blocks},
    layout::Site,
    supplies::Source,
    town,
};

/// The plan needs the two nearest coal lodes left of the town, and nothing in the lift's way. A
/// change to the world's recipe makes another world of it, and may call for another seed.
const SEED: u64 = 17;

#[test]
fn a_line_for_each_goal_wins_the_game() {
    let (data, scene, rooms) = town();
    let mut player = Player::new(Game::in_its_world(data, &scene, &rooms, SEED).unwrap());
    let began_with = player.game.unaccounted();
    let rim = Block::of_cell(player.depot.x, player.depot.y);
    let works = Site {
        corner: rim.moved(-28, -24),
        way: Facing::Right,
    };
    let shaft = works.corner;
    let coal = [0, 1].map(|nth| player.lode("coal_lode", nth, shaft));
    assert!(
        coal.iter().all(|it| it.corner.x < shaft.x),
        "pick another seed"
    );
    let spring = player.lode("spring", 0, shaft);

    build_main_line(&mut player, works);
    build_mine(&mut player, coal[0], "D-", shaft);
    player
        .sources
        .insert("stones", Source::HeapUnder(coal[0].at(4, 1)));
    player
        .sources
        .insert("coal", Source::GrainsOn(coal[0].at(6, 1)));
    player.finish("Coal for the Cabins");

    let pipe = pump_water(&mut player, spring, rim.moved(4, -1));
    player.finish("Water for the Tower");
    player.take_down(spring.corner_of(2));
    pipe.into_iter().for_each(|it| player.take_down(it));

    player.buy("miner_pickaxe");
    build_copper_mine(&mut player, shaft);
    player.finish("Ore for the Workshop");

    build_mine(&mut player, coal[1], "D-", shaft);
    build_copper_hearth(&mut player, works);
    player.finish("Copper for the Smithy");

    build_brickworks(&mut player, works);
    player.finish("Bricks for the Terrace");
    player.take_down(works.at(14, 0));
    player.draw(works.moved(14, 0), &[">"]);

    // Steam drills double the coal, so the burner's share is halved. That frees two drills.
    player.make("steam_drill", 2);
    player.draw(works.moved(13, 4), &["z"]);
    for mine in coal {
        player.take_down(mine.corner_of(2));
        player.draw(mine, &["S-", "--"]);
    }
    build_wash_basin(&mut player, spring, shaft);
    player.finish("Tin for the Inn");

    // The hammer will take every copper ingot, so the later drills are made first.
    player.make("deep_drill", 1);
    build_steam_hammer(&mut player, works);
    player.finish("Bronze for the Bell");

    player.buy("tunneller_pickaxe");
    let gold = player.lode("gold_lode", 0, shaft);
    build_mine(&mut player, gold, "G-", shaft);
    build_crucible(&mut player, gold.corner.y + 1);
    player.finish("Gold for the Bank");

    // The coal mines' gravel now goes up the lift.
    build_hopper(&mut player, works);
    for sieve in coal.map(|it| it.moved(4, 1)) {
        player.take_down(sieve.corner);
        player.draw(sieve, &[">"]);
    }
    player.finish("The Railway");

    assert!(player.game.has_won());
    assert_eq!(player.game.unaccounted(), began_with);
}

/// The top belt takes the lift's load, and the other two gather what the works put out.
#[rustfmt::skip]
fn build_main_line(player: &mut Player, works: Site) {
    player.draw(works, &[".>>>>>>>>>>>>>>>>>>>>>>"]);
    player.draw(works.moved(0, 11), &[
        "..>>>>>>>>>>>>>>>>",
        "",
        "",
        "",
        "",
        "",
        "",
        "",
        "",
        "..........>>>>>>>",
        ".................>>>>>>>v>>>>",
    ]);
    player.dig_pit(works.moved(18, 27), 9, 22);
    for item in ["copper_ingot", "silt_brick"] {
        player.sources.insert(item, Source::ItemsOn(works.at(27, 21)));
    }
}

/// A drill whose gravel is sieved into a pit.
fn build_mine(player: &mut Player, lode: Site, drill: &str, shaft: Block) {
    player.dig_pit(lode.moved(3, 2), 4, 24);
    player.draw(lode, &[drill, "-->>v>>"]);
    player.join_to_shaft(lode.moved(7, 1), shaft);
}

fn build_copper_mine(player: &mut Player, shaft: Block) {
    let lode = player.lode("copper_lode", 0, shaft).moved(-4, 0);
    player.draw(lode, &["D-C-", "---->>"]);
    player.join_to_shaft(lode.moved(6, 1), shaft);
    player
        .sources
        .insert("copper_ore", Source::GrainsOn(lode.at(5, 1)));
}

/// Returns where the pipe lies.
fn pump_water(player: &mut Player, spring: Site, to: Block) -> Vec<Block> {
    if player
        .game
        .structure_at(spring.at(3, 0).area().centre())
        .is_none()
    {
        player.draw(spring, &["...P", "..##"]);
    }
    let pipe = player.lay_pipe(spring.at(3, -1), to);
    player.draw(spring, &["D-", "--"]);
    pipe
}

/// Half of the coal goes to the burner. Ash and slag are sieved into the pit before the depot.
#[rustfmt::skip]
fn build_copper_hearth(player: &mut Player, works: Site) {
    player.draw(works.moved(25, 21), &["al"]);
    player.draw(works, &[
        "........c....k",
        "",
        ".............s",
        "",
        "............<<",
        ".......h-#",
        ".......--.b-",
        "......<...--",
        ".......AAA",
    ]);
}

/// Silt spills back into a pit, and the ore leaves through the floor.
#[rustfmt::skip]
fn build_wash_basin(player: &mut Player, spring: Site, shaft: Block) {
    let lode = player.lode("tin_lode", 0, shaft);
    player.dig_pit(lode.moved(3, 2), 8, 24);
    player.draw(lode, &[
        "...............#",
        "..>>>>>>>>>>>>.#",
        "...............#",
        "...........<...#",
        "...........#...#",
        "...........#T<<#",
        "...........#",
        "...........#>>>>>",
    ]);
    player.join_to_shaft(lode.moved(17, 7), shaft);
    player.sources.insert("tin_ore", Source::GrainsOn(lode.at(16, 7)));
    // The water comes first. Mud that reaches the sieve dry is buried there, and plugs it for good.
    pump_water(player, spring, lode.at(14, 0));
    player.wait(30);
    player.draw(lode, &["D-", "--"]);
}

/// The top belt's gravel is let in at its back, and then goes round and round by a lift.
#[rustfmt::skip]
fn build_brickworks(player: &mut Player, works: Site) {
    player.draw(works.moved(13, 11), &[
        ".vla",
        "L.W-",
        "L.--",
        "L>..vv",
        "L",
        "#<<<<<",
    ]);
    player.draw(works.moved(14, 0), &["v"]);
}

/// The coal that the hearth can spare goes to a second burner, whose embers fall into a basin under
/// the hammer. A lake keeps that full, by a pipe that crosses the lift.
#[rustfmt::skip]
fn build_steam_hammer(player: &mut Player, works: Site) {
    player.draw(works.moved(2, 11), &[
        "..k..ft",
        "p....N-",
        "p....--",
        "ppppppp",
        "..B-..p",
        "..--..p",
        "....>.p>",
        "....#.p#",
        ".....aa",
    ]);
    let filter = works.at(7, 11);
    player.stand_over(filter);
    player.apply(Command::ChooseItem { filter, item: Some("copper_ingot".into()) });
    let lake = player.pools("water")[0];
    player.make("pump", 1);
    player.place("pump", Facing::Right, lake, 1);
    player.take_down(works.at(0, 12));
    player.draw(works.moved(0, 12), &["+-", "--"]);
    player.lay_pipe(lake.moved(0, -1), works.at(-1, 12));
    player.take_down(works.at(13, 2));
    player.draw(works.moved(3, 0), &["t", "", ".K<<<o<<<<z"]);
}

/// The top belt goes on to a hopper over the depot. Its gates open when the gravel reaches a sensor.
#[rustfmt::skip]
fn build_hopper(player: &mut Player, works: Site) {
    player.draw(works.moved(29, 8), &[
        "#...#",
        "#...#",
        "#e..#",
        "#...#",
        "#...#",
        "#...#",
        "#...#",
        "#...#",
        "#...#",
        "#...#",
        "#yyy#",
    ]);
    player.draw(works.moved(23, 0), &[">>>>>>>>>v>>"]);
}

/// The crucible stands in the gold mine's belt, and a hole above it drains a pocket of lava.
fn build_crucible(player: &mut Player, belt_row: i32) {
    let is_belt = |it: &Block| player.game.structure_at(it.area().centre()).is_some();
    let over_the_belt = |pocket: Block| {
        let mut column = (pocket.y..=belt_row).map(|y| Block::new(pocket.x, y));
        Some((pocket, column.find(is_belt)?))
    };
    let mut lava = player.pools("lava").into_iter().rev();
    let (pocket, belt) = lava.find_map(over_the_belt).expect("pick another seed");
    player.make("crucible", 1);
    player.place("crucible", Facing::Left, belt.moved(0, -1), 2);
    let hole = blocks(pocket, 1, belt.y - pocket.y).moved(BLOCK / 2, 0);
    player.dig(hole);
}
