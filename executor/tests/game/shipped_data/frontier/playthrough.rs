//! One seed is played from its start to its ending, with a working line for each goal. This shows
//! that the game can be won, and sets no length. `hands` names the two short cuts that it takes.
//!
//! Every mine sends its goods to one lift, which throws them onto a belt over the town. Sieves in
//! that belt feed the works beneath it, and all that is left or made goes on to the depot.
//! `layout` has the signs of the drawings.

use overburden_rules::play::{Command, Game};
use overburden_sand::{Block, Facing};

use super::{hands::Player, layout::Site, supplies::Source, town};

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
        corner: rim.moved(-28, -20),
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
    let copper = build_copper_mine(&mut player, shaft);
    player.finish("Ore for the Workshop");

    build_mine(&mut player, coal[1], "D-", shaft);
    build_copper_hearth(&mut player, works);
    player.finish("Copper for the Smithy");

    player.draw(works.moved(15, 11), &["la", "W-", "--"]);
    player.finish("Bricks for the Terrace");

    // Steam drills double the coal, so the burner's share is halved. That frees two drills.
    player.make("steam_drill", 2);
    player.draw(works.moved(13, 4), &["z"]);
    for mine in coal {
        player.take_down(mine.corner_of(2));
        player.draw(mine, &["S-", "--"]);
    }
    build_wash_basin(&mut player, spring, shaft);
    player.finish("Tin for the Inn");

    // The tub will take every copper ingot, so the later drills are made first.
    player.make("steam_drill", 1);
    player.make("deep_drill", 2);
    build_quench_tub(&mut player, works);
    player.finish("Bronze for the Bell");

    player.buy("tunneller_pickaxe");
    build_crucible(&mut player, works);
    let gold = player.lode("gold_lode", 0, shaft);
    build_mine(&mut player, gold, "G-", shaft);
    player.draw(gold.moved(-2, 0), &["G-", "--"]);
    player.finish("Gold for the Bank");

    // A better drill doubles the copper.
    player.take_down(copper.corner_of(2));
    player.draw(copper, &["S-", "--"]);
    // The gold mine's gravel now goes up the lift, and on into the depot.
    for sieve in [gold.moved(4, 1), works.moved(24, 17)] {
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
        ".................>>>>>>>v>>>>",
    ]);
    player.dig_pit(works.moved(18, 23), 9, 22);
    for item in ["copper_ingot", "silt_brick"] {
        player.sources.insert(item, Source::ItemsOn(works.at(27, 17)));
    }
}

/// A drill whose gravel is sieved into a pit.
fn build_mine(player: &mut Player, lode: Site, drill: &str, shaft: Block) {
    player.dig_pit(lode.moved(3, 2), 4, 24);
    player.draw(lode, &[drill, "-->>v>>"]);
    player.join_to_shaft(lode.moved(7, 1), shaft);
}

fn build_copper_mine(player: &mut Player, shaft: Block) -> Site {
    let lode = player.lode("copper_lode", 0, shaft).moved(-4, 0);
    player.draw(lode, &["D-C-", "---->>"]);
    player.join_to_shaft(lode.moved(6, 1), shaft);
    player
        .sources
        .insert("copper_ore", Source::GrainsOn(lode.at(5, 1)));
    lode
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
    player.draw(works.moved(25, 17), &["al"]);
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

/// A filter and a sieve lie on the tub, and a lake fills a trough behind it, by a pipe that
/// crosses the lift.
#[rustfmt::skip]
fn build_quench_tub(player: &mut Player, works: Site) {
    player.draw(works.moved(3, 0), &["t"]);
    player.draw(works.moved(8, 11), &[
        "..ft",
        "..Q-",
        "#.--",
        "##",
        "...>>>>>>",
    ]);
    let filter = works.at(10, 11);
    player.stand_over(filter);
    player.apply(Command::ChooseItem { filter, item: Some("copper_ingot".into()) });
    let lake = Block::at(player.nearest_pool("water"));
    player.make("pump", 1);
    player.place("pump", Facing::Right, lake, 1);
    player.take_down(works.at(0, 12));
    player.draw(works.moved(0, 12), &["+-", "--"]);
    player.lay_pipe(lake.moved(0, -1), works.at(-1, 12));
    player.lay_pipe(works.at(2, 12), works.at(9, 13));
}

/// Lava is carried up by hand, and lies in a trough under the crucible.
#[rustfmt::skip]
fn build_crucible(player: &mut Player, works: Site) {
    player.draw(works.moved(16, 0), &[
        "..g",
        "#.U-",
        "#.--",
        "#...>",
        "#####",
    ]);
    let lava = player.nearest_pool("lava");
    player.carry(lava, works.at(17, 2).area().centre());
}
