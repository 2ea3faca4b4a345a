//! Steers `overburden replay -` over pipes.

use std::{
    ffi::OsString,
    fs,
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, Output, Stdio},
    sync::mpsc::{self, Receiver},
    time::Duration,
};

use super::{Home, Outcome, Screen, State, eventually, shipped_data};

/// Only a game that hangs takes this long to answer.
const PATIENCE: Duration = Duration::from_secs(300);

/// The options of a game that has not started yet.
pub struct Launch {
    data: PathBuf,
    options: Vec<OsString>,
    display: Option<String>,
}

impl Launch {
    /// A new game on the shipped data, with no window.
    pub fn new() -> Self {
        Self {
            data: shipped_data(),
            options: Vec::new(),
            display: None,
        }
    }

    pub fn data(mut self, folder: &Path) -> Self {
        self.data = folder.to_owned();
        self
    }

    pub fn seed(self, seed: u64) -> Self {
        self.option("--seed", seed.to_string())
    }

    pub fn save(self, file: &Path) -> Self {
        self.option("--save", file)
    }

    pub fn scene(self, file: &Path) -> Self {
        self.option("--override-scene", file)
    }

    pub fn window(mut self, screen: &Screen) -> Self {
        self.options.push("--window".into());
        self.display = Some(screen.display().to_owned());
        self
    }

    fn option(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.options.extend([name.into(), value.into()]);
        self
    }

    pub fn start(self) -> Game {
        let home = Home::new();
        let (stderr, log) = home.log();
        let mut child = home
            .command()
            .args(["replay", "-", "--data"])
            .arg(self.data)
            .args(self.options)
            .envs(self.display.map(|display| ("DISPLAY", display)))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(stderr)
            .spawn()
            .expect("the binary starts");
        let printed = BufReader::new(child.stdout.take().unwrap()).lines();
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            let mut printed = printed.map_while(Result::ok);
            printed.try_for_each(|line| sender.send(line))
        });
        Game {
            child,
            lines,
            log,
            script: String::new(),
            home,
        }
    }
}

/// A running game. It is killed when dropped, and a test that fails prints its script.
pub struct Game {
    child: Child,
    lines: Receiver<String>,
    log: PathBuf,
    script: String,
    pub home: Home,
}

impl Game {
    pub fn start() -> Self {
        Launch::new().start()
    }

    /// Runs steps, parted by `;` or new lines, and gives the state after them.
    #[track_caller]
    pub fn run(&mut self, steps: &str) -> State {
        match self.try_run(steps) {
            Some(state) => state,
            None => panic!("no state after {steps:?}: {}", self.stderr()),
        }
    }

    /// `None` if the game ends first, or hangs.
    #[track_caller]
    pub fn try_run(&mut self, steps: &str) -> Option<State> {
        self.send(&format!("{steps}; state"));
        Some(State::parse(&self.lines.recv_timeout(PATIENCE).ok()?))
    }

    #[track_caller]
    pub fn state(&mut self) -> State {
        self.run("")
    }

    /// How many messages the widgets get during these steps.
    pub fn messages_in(&mut self, steps: &str) -> u64 {
        self.send(&format!("messages; {steps}; messages"));
        let count = || State::parse(&self.lines.recv_timeout(PATIENCE).unwrap()).number("messages");
        let before = count();
        count() - before
    }

    /// Sends steps without waiting for them. None of them may be `state`.
    pub fn send(&mut self, steps: &str) {
        let steps = steps.split([';', '\n']).map(str::trim);
        let lines: String = steps
            .filter(|step| !step.is_empty())
            .flat_map(|step| [step, "\n"])
            .collect();
        self.script += &lines;
        // A game that has ended shows in the answer that does not come.
        _ = self
            .child
            .stdin
            .as_ref()
            .unwrap()
            .write_all(lines.as_bytes());
    }

    pub fn stderr(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.log).unwrap_or_default()).into_owned()
    }

    /// Ends the script, which saves the game if it has a file.
    #[track_caller]
    pub fn finish(mut self) -> Outcome {
        drop(self.child.stdin.take());
        let status = eventually("the game ends", || self.child.try_wait().unwrap());
        let unread: Vec<_> = self.lines.iter().collect();
        Outcome::from(Output {
            status,
            stdout: unread.join("\n").into(),
            stderr: self.stderr().into(),
        })
    }

    /// Stops it dead, with no chance to save.
    pub fn kill(self) {}
}

impl Drop for Game {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
        if std::thread::panicking() {
            let steps: Vec<_> = self.script.lines().filter(|s| *s != "state").collect();
            eprintln!("the replay: {}\n{}", steps.join("; "), self.stderr());
        }
    }
}
