//! A user's empty home folder, and commands run from it.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
};

use tempfile::TempDir;

pub struct Home {
    folder: TempDir,
}

impl Home {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self { folder }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder().join(file)
    }

    /// Lists the names of the files and folders at its top.
    pub fn entries(&self) -> Vec<String> {
        let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
        fs::read_dir(self.folder())
            .unwrap()
            .flatten()
            .map(name)
            .collect()
    }

    /// Prepares to run the binary with this as its home and working directory, and no display.
    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_overburden"));
        command
            .current_dir(self.folder())
            .env("HOME", self.folder())
            .env("XDG_CONFIG_HOME", self.path(".config"))
            .env("XDG_DATA_HOME", self.path(".local/share"))
            .env("XDG_STATE_HOME", self.path(".local/state"))
            .env("XDG_CACHE_HOME", self.path(".cache"))
            .env("LANGUAGE", "en_US")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET")
            .env_remove("OVERBURDEN_HOME")
            .stdin(Stdio::null());
        // Windows finds a user's folders whatever the variables above say.
        if !cfg!(target_os = "linux") {
            command.env("OVERBURDEN_HOME", self.path(".local/share/overburden"));
        }
        command
    }

    /// Adds a data folder and arguments, such as `check --json`, to that command.
    pub fn command_on(&self, data: &Path, arguments: &str) -> Command {
        let mut command = self.command();
        command.args(arguments.split_whitespace());
        command.arg("--data").arg(data);
        command
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        Outcome::of(self.command().args(arguments.split_whitespace()))
    }

    pub fn run_on(&self, data: &Path, arguments: &str) -> Outcome {
        Outcome::of(&mut self.command_on(data, arguments))
    }

    /// Runs a whole script from the file `script.txt`.
    pub fn replay(&self, data: &Path, script: impl AsRef<[u8]>) -> Outcome {
        fs::write(self.path("script.txt"), script).unwrap();
        self.run_on(data, "replay script.txt")
    }
}

/// How a run ended. It is never a panic or a signal: those fail the test at once.
#[derive(Debug)]
pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    #[track_caller]
    pub fn of(command: &mut Command) -> Self {
        command.output().expect("the binary starts").into()
    }

    #[track_caller]
    pub fn succeeded(self) -> Self {
        assert_eq!(self.status, 0, "{}", self.stderr);
        self
    }

    /// Asserts status 1, with each of `causes` in the message.
    #[track_caller]
    pub fn failed(self, causes: &[&str]) -> Self {
        assert_eq!(self.status, 1, "wanted {causes:?}: {}", self.stderr);
        for cause in causes {
            assert!(self.stderr.contains(cause), "no {cause:?}: {}", self.stderr);
        }
        self
    }
}

impl From<Output> for Outcome {
    #[track_caller]
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let (stdout, stderr) = (text(&output.stdout), text(&output.stderr));
        assert!(!stderr.contains("panicked"), "{stderr}");
        let Some(status) = output.status.code() else {
            panic!("{}: {stderr}", output.status);
        };
        Self {
            status,
            stdout,
            stderr,
        }
    }
}
