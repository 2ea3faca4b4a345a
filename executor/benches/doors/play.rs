//! The game in a window and in real time, with real key presses. It reports its own frames.

use std::{fs, thread::sleep, time::Duration};

use crate::{
    harness::{DataCopy, Home, Launch, LiveGame, Screen, in_repository, write_file},
    inputs,
    table::{median, row},
};

const FRAME_MS: f64 = 1000.0 / 60.0;
const SAVES: &str = ".local/share/overburden/saves";
/// A paused game slows its frames on purpose after a little longer than this.
const AFTER_A_KEY: Duration = Duration::from_millis(600);
const AFTER_A_LOAD: Duration = Duration::from_millis(2_500);

/// A small game is a new one of First Dig. A large one is a won Frontier, with 10,000 more items in
/// its data and 200 earlier games beside it.
const SIZES: &str = "small; large";

struct Player<'a> {
    game: LiveGame<'a>,
    data: DataCopy,
    _home: Home,
}

impl<'a> Player<'a> {
    fn start(screen: &'a Screen, is_large: bool) -> Self {
        let home = Home::new();
        let (data, campaign) = match is_large {
            true => (inputs::with_items(10_000), "frontier"),
            false => (inputs::shipped(), "first"),
        };
        if is_large {
            let save = fs::read(inputs::late_frontier()).unwrap();
            let earlier = (1..=200).map(|number| format!("frontier.save.game-{number}"));
            for name in earlier.chain(["frontier.save".to_owned()]) {
                write_file(&home.path(SAVES).join(name), &save);
            }
        }
        let arguments = format!("--frame-times --campaign {campaign}");
        let game = LiveGame::start(screen, &mut home.command_on(data.folder(), &arguments));
        sleep(AFTER_A_LOAD);
        Self {
            game,
            data,
            _home: home,
        }
    }

    fn press(&self, keys: &str) {
        self.game.press(keys);
        sleep(AFTER_A_KEY / 3);
    }

    /// The longest time without a new picture, in frames of a 60 Hz monitor, from an act until some time after it.
    fn longest_frame(&self, after: Duration, act: impl FnOnce()) -> f64 {
        let before = self.game.program.stderr().len();
        act();
        sleep(after);
        let log = self.game.program.stderr();
        let times = log[before..]
            .lines()
            .filter_map(|it| it.strip_prefix("frame ")?.parse().ok());
        times.reduce(f64::max).unwrap_or(f64::INFINITY) / FRAME_MS
    }

    /// The same for pressing `keys`. Those `before` and `after` them are not timed.
    fn longest_frame_of(&self, [before, keys, after]: [&str; 3]) -> f64 {
        median(|| {
            before.split_terminator(',').for_each(|it| self.press(it));
            let frames = self.longest_frame(AFTER_A_KEY, || self.game.press(keys));
            after.split_terminator(',').for_each(|it| self.press(it));
            frames
        })
    }

    /// The same for a button that sets something loading, to which the keys `before` lead.
    fn longest_frame_of_loading(&self, before: &[&str], after: &str) -> f64 {
        median(|| {
            before.iter().for_each(|it| self.press(it));
            let frames = self.longest_frame(AFTER_A_LOAD, || self.game.press("Return"));
            after.split_whitespace().for_each(|it| self.press(it));
            frames
        })
    }

    /// The share of one core that the game takes, in percent.
    fn load(&self) -> f64 {
        // Its time in user and system code, which Linux counts in hundredths of a second.
        let used = || -> f64 {
            let stat = fs::read_to_string(format!("/proc/{}/stat", self.game.program.id()));
            let stat = stat.unwrap();
            stat.split(' ')
                .skip(13)
                .take(2)
                .map(|it| it.parse::<f64>().unwrap())
                .sum()
        };
        sleep(AFTER_A_LOAD);
        let before = used();
        sleep(Duration::from_secs(10));
        (used() - before) / 10.0
    }
}

/// Takes the same figures of a small game and a large one, one after the other.
fn compare<const N: usize>(names: [&str; N], measure: impl Fn(&Player) -> [f64; N]) {
    let screen = Screen::new(1280, 720);
    let [small, large] = [false, true].map(|it| measure(&Player::start(&screen, it)));
    for (index, name) in names.into_iter().enumerate() {
        row(name, SIZES, "frames", [small[index], large[index]]);
    }
}

pub fn reloads_and_saves() {
    let names = [
        "doing nothing",
        "a changed price",
        "a changed icon",
        "a changed word",
        "a changed layout",
        "Save",
        "opening the title screen",
        "a new game",
        "loading an earlier game",
        "switching a mod",
    ];
    compare(names, |player| {
        let mut edits = 0;
        let mut reload = |file: &str, contents: &dyn Fn(usize) -> Vec<u8>| {
            median(|| {
                edits += 1;
                player.longest_frame(AFTER_A_LOAD, || player.data.write(file, contents(edits)))
            })
        };
        let icons = ["coal", "sword"].map(|it| in_repository(&format!("data/art/icons/{it}.png")));
        [
            median(|| player.longest_frame(AFTER_A_KEY, || {})),
            reload("items_price.ron", &|it| {
                format!(r#"[(patch: "coal", price: {it})]"#).into()
            }),
            reload("art/icons/cowhide.png", &|it| {
                fs::read(&icons[it % 2]).unwrap()
            }),
            reload("text/en/changed.ftl", &|it| format!("# {it}").into()),
            reload("ui/hud.ui", &|it| {
                (player.data.read("ui/hud.ui") + &"\n".repeat(it)).into()
            }),
            player.longest_frame_of(["Escape Down", "Return", "Escape"]),
            player.longest_frame_of(["Escape Up Up", "Return", "Return"]),
            player.longest_frame_of_loading(&["Escape Up Up Up Return Down"], ""),
            player.longest_frame_of_loading(
                &["Escape Up Up Return", "Down Down Return", "Up Up Up"],
                "",
            ),
            player.longest_frame_of_loading(
                &["Escape Down Down Return", "Up Up Return"],
                "Escape Escape Escape",
            ),
        ]
    });
}

pub fn windows() {
    let names = [
        "opening the inventory",
        "opening the map",
        "opening the production",
        "opening the guide",
        "searching the guide",
    ];
    compare(names, |player| {
        // This key unlocks all, so the guide has every page.
        player.press("F8");
        [
            ["", "Tab", "Escape"],
            ["", "m", "Escape"],
            ["", "p", "Escape"],
            ["", "g", "Escape"],
            ["g", "e", "BackSpace,Escape"],
        ]
        .map(|keys| player.longest_frame_of(keys))
    });
}

pub fn pause() {
    let screen = Screen::new(1280, 720);
    let player = Player::start(&screen, false);
    let playing = player.load();
    player.press("Escape");
    row(
        "share of a core",
        "paused; playing",
        "%",
        [player.load(), playing],
    );
}

/// Plays an hour of game time as fast as it will tick, opening windows and dropping and collecting items.
pub fn memory() {
    const ROUND: &str = "goto Merchant; key Space; key ArrowRight; wait 60; key Tab; key Escape; goto Start; key Tab
        move bag:0; wait 60; key Delete; key Escape; wait 60; keydown KeyD; wait 40; keyup KeyD
        keydown KeyA; wait 60; keyup KeyA; wait 60";
    let screen = Screen::new(1280, 720);
    let mut game = Launch::on(&in_repository("data")).window(&screen).start();
    game.send("give coal 5");
    let megabytes = [1, 60].map(|minutes| {
        while game.run(ROUND).number("tick") < minutes * 3600 {}
        let status = fs::read_to_string(format!("/proc/{}/status", game.child.id())).unwrap();
        let mut words = status.split_whitespace().skip_while(|it| *it != "VmRSS:");
        words.nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
    });
    row("memory", "after a minute; an hour", "MB", megabytes);
}
