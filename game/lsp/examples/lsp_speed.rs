//! Times the server against a check, while a file of 10,000 items is being typed in.
//!
//! The server is a second process, so each time includes the pipes and the JSON. Completion and
//! hover are timed from the keystroke before them, so they run beside the check that it starts.

#![allow(clippy::disallowed_methods, reason = "it measures real files")]

use std::{
    error::Error,
    fs,
    io::BufReader,
    path::Path,
    process::{ChildStdin, ChildStdout, Command, Stdio},
    time::Instant,
};

use lsp_server::{Message, Notification, Request};
use lsp_types::{Position, Range, Url};
use overburden_loader::DataFolder;
use overburden_lsp::LanguageServer;
use serde_json::{Value, json};

const ITEMS: u32 = 10_000;
const RUNS: usize = 15;
const TWO_FRAMES_MS: f64 = 33.3;
/// Each is a request, and the last row of the file up to the cursor. None of them parses.
const REQUESTS: [(&str, &str, &str); 5] = [
    (
        "completing any id",
        "completion",
        r#"(id: "new", extends: ""#,
    ),
    (
        "completing a field",
        "completion",
        r#"(id: "new", extends: "item_9999", "#,
    ),
    (
        "completing an id",
        "completion",
        r#"(id: "new", extends: "item_999"#,
    ),
    (
        "hover on a field",
        "hover",
        r#"(id: "new", extends: "item_9999", price: 5"#,
    ),
    (
        "hover on an id",
        "hover",
        r#"(id: "new", extends: "item_9999""#,
    ),
];

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    if std::env::args().any(|it| it == "--serve") {
        return Ok(LanguageServer::new(overburden_data::kinds()).serve_stdio()?);
    }
    let folder = tempfile::tempdir()?;
    let file = write_data(folder.path())?;
    let mut server = (Command::new(std::env::current_exe()?).arg("--serve"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut editor = Editor {
        input: server.stdin.take().ok_or("no input")?,
        output: BufReader::new(server.stdout.take().ok_or("no output")?),
        uri: Url::from_file_path(&file).map_err(|()| "no URI")?,
        version: 0,
    };
    editor.ask("initialize", json!({ "capabilities": {} }))?;
    editor.notify("initialized", json!({}))?;
    let document = json!({ "uri": editor.uri, "languageId": "ron", "version": 0, "text": fs::read_to_string(&file)? });
    editor.notify("textDocument/didOpen", json!({ "textDocument": document }))?;

    // They take turns, so that other work on the machine slows them alike.
    let (mut checks, mut problems, mut answers) =
        (Vec::new(), Vec::new(), REQUESTS.map(|_| Vec::new()));
    for run in 0..RUNS {
        editor.wait_until_idle()?;
        checks.push(ms(|| {
            Ok(
                overburden_data::check(&DataFolder::open(folder.path()), &[])
                    .data
                    .ok_or("bad data")
                    .map(drop)?,
            )
        })?);
        problems.push(ms(|| {
            editor.type_row(&format!(r#"(id: "new", extends: "item_0", stack: -{run})"#))?;
            editor.wait_for(|it| matches!(it, Message::Notification(it) if it.params["diagnostics"][0].is_object()))
        })?);
        for ((_, what, row), times) in REQUESTS.iter().zip(&mut answers) {
            times.push(ms(|| {
                editor
                    .type_row(row)
                    .and_then(|()| editor.ask_at_end(what, row))
            })?);
        }
    }
    println!(
        "{ITEMS} items, in {} kB; the median and the slowest of {RUNS}",
        fs::metadata(&file)?.len() / 1000
    );
    let check = report("a check", checks, None);
    report("problems after an edit", problems, Some((check, "a check")));
    for ((title, ..), times) in REQUESTS.iter().zip(answers) {
        report(title, times, Some((TWO_FRAMES_MS, "two frames")));
    }
    drop(editor.input);
    std::io::copy(&mut editor.output, &mut std::io::sink())?;
    server.wait()?;
    Ok(())
}

fn ms<T>(work: impl FnOnce() -> Outcome<T>) -> Outcome<f64> {
    let start = Instant::now();
    work().map(|_| start.elapsed().as_secs_f64() * 1e3)
}

/// Returns the median.
fn report(title: &str, mut times: Vec<f64>, bound: Option<(f64, &str)>) -> f64 {
    times.sort_by(f64::total_cmp);
    let (median, slowest) = (times[RUNS / 2], times[RUNS - 1]);
    let ratio = bound.map(|(ms, name)| format!("  {:.2} times {name}", median / ms));
    println!(
        "{title:>24}: {median:6.1} ms {slowest:6.1} ms{}",
        ratio.unwrap_or_default()
    );
    median
}

/// The shipped data, with the items in one file and all in one pool. That file ends with an empty line in its list.
fn write_data(folder: &Path) -> Outcome<std::path::PathBuf> {
    let shipped =
        DataFolder::open(Path::new(&std::env::var("CARGO_MANIFEST_DIR")?).join("../../data"));
    for name in shipped.names() {
        folder
            .join(name)
            .parent()
            .map_or(Ok(()), fs::create_dir_all)?;
        fs::write(folder.join(name), shipped.read_file(name)?)?;
    }
    let fields = |number: u32| {
        match number % 2 {
        0 => r#"description: "One of many.", icon: "art/icons/sword.png", category: Weapon, price: 40, stats: (attack: 7), use: Strike(reach: 22)"#.to_owned(),
        _ => format!(r#"extends: "item_{}", price: 50"#, number - 1),
    }
    };
    let items = String::from_iter((0..ITEMS).map(|it| {
        format!(
            "    (id: \"item_{it}\", name: \"Item {it}\", {}),\n",
            fields(it)
        )
    }));
    let wares = String::from_iter((0..ITEMS).map(|it| format!("(item: \"item_{it}\"),\n")));
    fs::write(
        folder.join("merchants_many.ron"),
        format!("[(id: \"many\", draw: 10, entries: [{wares}])]"),
    )?;
    fs::write(folder.join("items_many.ron"), format!("[\n{items}\n]"))?;
    Ok(folder.join("items_many.ron"))
}

struct Editor {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    uri: Url,
    version: i32,
}

impl Editor {
    fn notify(&mut self, method: &str, params: Value) -> Outcome<()> {
        Ok(Message::from(Notification::new(method.into(), params)).write(&mut self.input)?)
    }

    fn wait_for(&mut self, is_it: impl Fn(&Message) -> bool) -> Outcome<Message> {
        loop {
            let message = Message::read(&mut self.output)?.ok_or("the server has ended")?;
            if is_it(&message) {
                return Ok(message);
            }
        }
    }

    fn ask(&mut self, method: &str, params: Value) -> Outcome<()> {
        Message::from(Request::new(0.into(), method.into(), params)).write(&mut self.input)?;
        match self.wait_for(|it| matches!(it, Message::Response(_)))? {
            Message::Response(it)
                if it
                    .response_result
                    .as_ref()
                    .is_ok_and(|it| it.is_object() && it["items"] != json!([])) =>
            {
                Ok(())
            }
            other => Err(format!("{method} gave {other:?}").into()),
        }
    }

    fn type_row(&mut self, row: &str) -> Outcome<()> {
        self.version += 1;
        let range = Range::new(Position::new(ITEMS + 1, 0), Position::new(ITEMS + 1, 999));
        let document = json!({ "uri": self.uri, "version": self.version });
        let changes = json!([{ "range": range, "text": row }]);
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": document, "contentChanges": changes }),
        )
    }

    fn ask_at_end(&mut self, what: &str, row: &str) -> Outcome<()> {
        let position = Position::new(ITEMS + 1, row.len() as u32);
        self.ask(
            &format!("textDocument/{what}"),
            json!({ "textDocument": { "uri": self.uri }, "position": position }),
        )
    }

    /// Mends the file. Going to a definition waits for all checks.
    fn wait_until_idle(&mut self) -> Outcome<()> {
        self.type_row(r#"(id: "new", extends: "item_0")"#)?;
        self.ask_at_end("definition", r#"(id: "new"#)
    }
}
