//! Plays the game by sending steps to `overburden replay -` and reading its states.

use std::{
    ffi::OsString,
    fs,
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, Output, Stdio},
    sync::mpsc::{self, Receiver},
    time::Duration,
};

use super::{DataCopy, Home, Layout, Outcome, Screen, State, eventually, test_data};

/// Only a game that hangs takes this long to answer.
const TIMEOUT: Duration = Duration::from_secs(300);
const STDERR: &str = "stderr.txt";

/// The options of a game that has not started yet.
pub struct Launch {
    data: PathBuf,
    options: Vec<OsString>,
    display: Option<String>,
}

impl Launch {
    /// Describes a new game on the test data, with no window.
    pub fn new() -> Self {
        Self::on(&test_data())
    }

    pub fn on(data: &Path) -> Self {
        Self {
            data: data.to_owned(),
            options: Vec::new(),
            display: None,
        }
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

    pub fn campaign(self, id: &str) -> Self {
        self.option("--campaign", id)
    }

    pub fn language(self, code: &str) -> Self {
        self.option("--language", code)
    }

    pub fn with_mod(self, id: &str) -> Self {
        self.option("--with-mod", id)
    }

    pub fn without_mod(self, id: &str) -> Self {
        self.option("--without-mod", id)
    }

    pub fn reloading_only_on_wait(mut self) -> Self {
        self.options.push("--reload-on-wait".into());
        self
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
        let stderr = fs::File::create(home.path(STDERR)).unwrap();
        let mut child = home
            .command_on(&self.data, "replay -")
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
            script: String::new(),
            home,
        }
    }
}

/// A running game. It is killed when dropped, and a test that fails prints its script.
pub struct Game {
    pub child: Child,
    lines: Receiver<String>,
    script: String,
    pub home: Home,
}

impl Game {
    pub fn start() -> Self {
        Launch::new().start()
    }

    pub fn start_on(data: &DataCopy) -> Self {
        Launch::on(data.folder()).start()
    }

    /// Runs steps that are separated by `;` or new lines, and returns the state after them.
    #[track_caller]
    pub fn run(&mut self, steps: &str) -> State {
        let state = self.try_run(steps);
        state.unwrap_or_else(|| panic!("no state after {steps:?}"))
    }

    /// Returns `None` if the game ends first, or hangs.
    #[track_caller]
    pub fn try_run(&mut self, steps: &str) -> Option<State> {
        self.send(&format!("{steps}; state"));
        Some(State::parse(&self.lines.recv_timeout(TIMEOUT).ok()?))
    }

    #[track_caller]
    pub fn state(&mut self) -> State {
        self.run("")
    }

    /// Runs steps, and returns what is then where on the screen.
    pub fn layout(&mut self, steps: &str) -> Layout {
        self.send(&format!("{steps}; layout"));
        serde_json::from_str(&self.lines.recv_timeout(TIMEOUT).unwrap()).unwrap()
    }

    /// Counts the messages that the widgets get during these steps.
    pub fn messages_in(&mut self, steps: &str) -> u64 {
        self.send(&format!("messages; {steps}; messages"));
        let count = || State::parse(&self.lines.recv_timeout(TIMEOUT).unwrap()).number("messages");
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
        // If the game has ended, the caller finds out when no state comes back.
        let mut stdin = self.child.stdin.as_ref().unwrap();
        _ = stdin.write_all(lines.as_bytes());
    }

    pub fn stderr(&self) -> String {
        fs::read_to_string(self.home.path(STDERR)).unwrap_or_default()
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

    /// Kills the process, which gets no chance to save.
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
