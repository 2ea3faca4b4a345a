//! Stands in for a text editor. It counts positions in its own way, so that it can catch the server out.

use std::{
    collections::{BTreeMap, HashMap},
    fs,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use lsp_server::{Connection, Message, Notification, Request, ResponseError};
use lsp_types::{Diagnostic, Position, PublishDiagnosticsParams, Range, TextEdit, Url};
use overburden_loader::DataFolder;
use overburden_lsp::LanguageServer;
use serde_json::{Value, from_value, json};
use tempfile::TempDir;

/// Marks the cursor in a text that a test gives.
pub const CURSOR: char = '|';

pub struct Editor {
    pub connection: Connection,
    /// Files are named from here. The path has a space and letters that are not ASCII.
    pub data: PathBuf,
    texts: HashMap<String, String>,
    cursor: (String, Position),
    shown: BTreeMap<Url, Vec<Diagnostic>>,
    count: i32,
    _home: TempDir,
}

pub fn copy_test_data(to: &Path) {
    let package = std::env::var_os("CARGO_MANIFEST_DIR").expect("cargo runs the tests");
    let original = DataFolder::open(Path::new(&package).join("../../fixtures/test-data"));
    for name in original
        .names()
        .filter(|it| it.ends_with("ron") || it.ends_with("png"))
    {
        write(&to.join(name), original.read_file(name).unwrap());
    }
}

fn write(file: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, bytes).unwrap();
}

pub fn position(text: &str, offset: usize) -> Position {
    let line = text[..offset].rsplit('\n').next().unwrap();
    Position::new(
        text[..offset].matches('\n').count() as u32,
        line.encode_utf16().count() as u32,
    )
}

fn bytes(text: &str, range: Range) -> std::ops::Range<usize> {
    let offset = |at: Position| {
        let start: usize = text
            .split_inclusive('\n')
            .take(at.line as usize)
            .map(str::len)
            .sum();
        let units = Vec::from_iter(text[start..].encode_utf16().take(at.character as usize));
        start + String::from_utf16(&units).unwrap().len()
    };
    offset(range.start)..offset(range.end)
}

impl Editor {
    pub fn start() -> Self {
        Self::start_with(|_, _| {})
    }

    /// `set_up` is given the server and the data folder.
    pub fn start_with(set_up: impl FnOnce(&mut LanguageServer, &Path)) -> Self {
        let home = TempDir::new().unwrap();
        let data = home.path().join("Zoë's 游戏 #1").join("data");
        copy_test_data(&data);
        let mut server = LanguageServer::new(overburden_data::kinds());
        set_up(&mut server, &data);
        let (connection, other_end) = Connection::memory();
        thread::spawn(move || server.serve(other_end));
        let (texts, cursor, shown) = Default::default();
        let mut editor = Self {
            connection,
            data,
            texts,
            cursor,
            shown,
            count: 0,
            _home: home,
        };
        let completion = json!({ "completion": { "completionItem": { "snippetSupport": true } } });
        editor
            .request(
                "initialize",
                json!({ "capabilities": { "textDocument": completion } }),
            )
            .unwrap();
        editor.notify("initialized", json!({}));
        editor
    }

    pub fn uri(&self, file: &str) -> Url {
        // Parsing takes out any `..`.
        Url::parse(Url::from_file_path(self.data.join(file)).unwrap().as_str()).unwrap()
    }

    fn name(&self, uri: &Url) -> String {
        let path = uri.to_file_path().unwrap();
        let beside =
            || Path::new("..").join(path.strip_prefix(self.data.parent().unwrap()).unwrap());
        let name = path
            .strip_prefix(&self.data)
            .map_or_else(|_| beside(), Path::to_owned);
        name.to_str().unwrap().replace('\\', "/")
    }

    /// As it is in the editor, or else on disk.
    pub fn text(&self, file: &str) -> String {
        let saved = || {
            fs::read_to_string(self.data.join(file))
                .unwrap()
                .replace('\u{feff}', "")
        };
        self.texts.get(file).cloned().unwrap_or_else(saved)
    }

    /// As another program would.
    pub fn write(&self, file: &str, text: &str) {
        write(&self.data.join(file), text);
    }

    /// Opens a file if need be, and gives it this text, which may mark the [`CURSOR`].
    pub fn set(&mut self, file: &str, marked: &str) -> &mut Self {
        let text = marked.replacen(CURSOR, "", 1);
        self.cursor = (
            file.to_owned(),
            position(&text, marked.find(CURSOR).unwrap_or(0)),
        );
        self.count += 1;
        let mut document = json!({ "uri": self.uri(file), "version": self.count });
        let Some(old) = self.texts.insert(file.to_owned(), text.clone()) else {
            (document["languageId"], document["text"]) = ("ron".into(), text.into());
            self.notify("textDocument/didOpen", json!({ "textDocument": document }));
            return self;
        };
        let same = old
            .chars()
            .zip(text.chars())
            .take_while(|(old, new)| old == new && *old != '\r');
        let same: usize = same.map(|it| it.0.len_utf8()).sum();
        let range = Range::new(position(&old, same), position(&old, old.len()));
        let changes = json!([{ "range": range, "text": text[same..] }]);
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": document, "contentChanges": changes }),
        );
        self
    }

    pub fn replace(&mut self, file: &str, old: &str, marked: &str) -> &mut Self {
        let text = self.text(file);
        assert!(text.contains(old), "{file} has no {old}");
        self.set(file, &text.replacen(old, marked, 1))
    }

    /// Puts the cursor where a piece of the file has its mark.
    pub fn go_to(&mut self, file: &str, marked: &str) -> &mut Self {
        self.replace(file, &marked.replace(CURSOR, ""), marked)
    }

    pub fn close(&mut self, file: &str) {
        self.texts.remove(file);
        self.notify(
            "textDocument/didClose",
            json!({ "textDocument": { "uri": self.uri(file) } }),
        );
    }

    pub fn notify(&self, method: &str, params: Value) {
        self.connection
            .sender
            .send(Notification::new(method.into(), params).into())
            .unwrap();
    }

    pub fn request(&mut self, method: &str, params: Value) -> Result<Value, ResponseError> {
        self.count += 1;
        self.connection
            .sender
            .send(Request::new(self.count.into(), method.into(), params).into())
            .unwrap();
        std::iter::repeat_with(|| self.receive())
            .flatten()
            .next()
            .unwrap()
    }

    fn receive(&mut self) -> Option<Result<Value, ResponseError>> {
        let message = self
            .connection
            .receiver
            .recv_timeout(Duration::from_secs(60));
        match message
            .unwrap_or_else(|_| panic!("the server is silent, and shows {:?}", self.shown()))
        {
            Message::Response(response) => return Some(response.response_result),
            Message::Notification(it) => {
                let file: PublishDiagnosticsParams = from_value(it.params).unwrap();
                self.shown.insert(file.uri, file.diagnostics);
            }
            Message::Request(request) => panic!("{request:?}"),
        }
        None
    }

    /// Sends a request such as `hover` for the cursor. `more` has any further parameters.
    pub fn ask(&mut self, what: &str, mut more: Value) -> Result<Value, ResponseError> {
        let (file, at) = self.cursor.clone();
        more["textDocument"] = json!({ "uri": self.uri(&file) });
        (more["position"], more["range"]) = (json!(at), json!(Range::new(at, at)));
        self.request(&format!("textDocument/{what}"), more)
    }

    /// Waits for the check of the last edit, by asking for something that needs it.
    pub fn checked(&mut self) -> &mut Self {
        self.ask("definition", json!({})).unwrap();
        self
    }

    /// Each problem once the last edit is checked, as `file: underlined text: message`.
    pub fn problems(&mut self) -> Vec<String> {
        self.checked().shown()
    }

    fn shown(&self) -> Vec<String> {
        let all = (self.shown.iter()).flat_map(|(uri, list)| list.iter().map(move |it| (uri, it)));
        Vec::from_iter(
            all.map(|(uri, it)| format!("{}: {}", self.quote(uri, it.range), it.message)),
        )
    }

    pub fn diagnostics(&mut self, file: &str) -> Vec<Diagnostic> {
        let uri = self.uri(file);
        self.checked().shown[&uri].clone()
    }

    /// Waits, without asking for anything, until exactly so many problems are shown.
    pub fn wait_for_problems(&mut self, count: usize) -> Vec<String> {
        while self.shown.values().flatten().count() != count {
            self.receive();
        }
        self.shown()
    }

    /// `file: text`.
    pub fn quote(&self, uri: &Url, range: Range) -> String {
        let file = self.name(uri);
        let text = self.text(&file);
        format!("{file}: {}", &text[bytes(&text, range)])
    }

    /// Makes the edits of a `WorkspaceEdit`, and names the files.
    pub fn apply(&mut self, edit: &Value) -> Vec<String> {
        let changes: BTreeMap<Url, Vec<TextEdit>> = from_value(edit["changes"].clone()).unwrap();
        let files = Vec::from_iter(changes.keys().map(|uri| self.name(uri)));
        for (file, edits) in files.iter().zip(changes.into_values()) {
            let mut text = self.text(file);
            for edit in edits.iter().rev() {
                text.replace_range(bytes(&text, edit.range), &edit.new_text);
            }
            self.set(file, &text);
        }
        files
    }
}
