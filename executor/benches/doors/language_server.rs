//! `overburden lsp`, through its pipes, while the last row of a long file is being typed. Each time
//! runs from the keystroke, so completion and hover run beside the check that it starts.

use std::{
    io::BufReader,
    process::{Child, ChildStdout, Stdio},
};

use lsp_server::{Message, Notification, Request};
use lsp_types::{Position, Range, Url};
use serde_json::{Value, json};

use crate::{
    harness::{DataCopy, Home},
    inputs::{self, ITEM_COUNTS, ITEMS, ITEMS_FILE},
    table::{median, milliseconds, row},
};

/// What is timed, its request, and the row up to the cursor.
const CASES: [(&str, Option<&str>, &str); 4] = [
    (
        "problems, after an edit",
        None,
        r#"(id: "new", extends: "item_0", stack: -1)"#,
    ),
    (
        "completing a field",
        Some("completion"),
        r#"(id: "new", extends: "item_999", "#,
    ),
    (
        "completing an id",
        Some("completion"),
        r#"(id: "new", extends: ""#,
    ),
    ("hover", Some("hover"), r#"(id: "new", extends: "item_999""#),
];

pub fn all() {
    let [small, large] = ITEMS.map(|count| {
        let (home, data) = (Home::new(), inputs::with_items(count));
        let mut editor = TextEditor::open(&home, &data, count as u32 + 1);
        CASES.map(|(_, request, row)| {
            median(|| {
                editor.wait_until_idle();
                milliseconds(|| {
                    editor.type_row(row);
                    match request {
                        Some(request) => editor.ask_at_end(request, row),
                        None => _ = editor.wait_for(is_a_problem),
                    }
                })
            })
        })
    });
    for (index, (what, ..)) in CASES.iter().enumerate() {
        row(what, ITEM_COUNTS, "ms", [small[index], large[index]]);
    }
}

fn is_a_problem(message: &Message) -> bool {
    matches!(message, Message::Notification(it) if it.params["diagnostics"][0]["severity"] == 1)
}

struct TextEditor {
    server: Child,
    output: BufReader<ChildStdout>,
    uri: Url,
    /// The line that is typed in.
    line: u32,
    version: i32,
}

impl TextEditor {
    fn open(home: &Home, data: &DataCopy, line: u32) -> Self {
        let mut command = home.command_on(data.folder(), "lsp");
        let mut server = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut editor = Self {
            output: BufReader::new(server.stdout.take().unwrap()),
            server,
            uri: Url::from_file_path(data.path(ITEMS_FILE)).unwrap(),
            line,
            version: 0,
        };
        editor.ask("initialize", json!({ "capabilities": {} }));
        editor.notify("initialized", json!({}));
        let document = json!({ "uri": editor.uri, "languageId": "ron", "version": 0, "text": data.read(ITEMS_FILE) });
        editor.notify("textDocument/didOpen", json!({ "textDocument": document }));
        editor
    }

    fn send(&mut self, message: impl Into<Message>) {
        message
            .into()
            .write(self.server.stdin.as_mut().unwrap())
            .unwrap();
    }

    fn notify(&mut self, method: &str, params: Value) {
        self.send(Notification::new(method.into(), params));
    }

    fn wait_for(&mut self, is_it: impl Fn(&Message) -> bool) -> Message {
        let mut messages = std::iter::from_fn(|| Message::read(&mut self.output).unwrap());
        messages.find(is_it).expect("the server goes on")
    }

    /// An empty answer would be quick for the wrong reason, so it ends the benchmark.
    fn ask(&mut self, method: &str, params: Value) {
        self.send(Request::new(0.into(), method.into(), params));
        let answer = self.wait_for(|it| matches!(it, Message::Response(_)));
        let is_full = |it: &Value| it.is_object() && it["items"] != json!([]);
        let is_good = matches!(&answer, Message::Response(it) if it.response_result.as_ref().is_ok_and(is_full));
        assert!(is_good, "{method} gave {answer:?}");
    }

    fn type_row(&mut self, row: &str) {
        self.version += 1;
        let range = Range::new(Position::new(self.line, 0), Position::new(self.line, 999));
        let document = json!({ "uri": self.uri, "version": self.version });
        let change = json!({ "textDocument": document, "contentChanges": [{ "range": range, "text": row }] });
        self.notify("textDocument/didChange", change);
    }

    fn ask_at_end(&mut self, what: &str, row: &str) {
        let position = Position::new(self.line, row.len() as u32);
        let place = json!({ "textDocument": { "uri": self.uri }, "position": position });
        self.ask(&format!("textDocument/{what}"), place);
    }

    /// Mends the file. Going to a definition waits for all checks.
    fn wait_until_idle(&mut self) {
        self.type_row(r#"(id: "new", extends: "item_0")"#);
        self.ask_at_end("definition", r#"(id: "new"#);
    }
}

impl Drop for TextEditor {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}
