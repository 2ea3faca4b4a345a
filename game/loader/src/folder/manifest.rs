//! Reads a mod's `mod.ron`, with the messages of any other data file.

use std::sync::{Arc, LazyLock};

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Mod, mods::ModReport};
use crate::{
    problem::Findings,
    read::read_alone,
    schema::Shape,
    syntax::{Source, Span},
};

/// What a mod says of itself.
#[derive(Default, Deserialize, JsonSchema)]
#[schemars(rename = "Mod")]
struct Fields {
    /// What the player sees. It defaults to the name of the folder.
    #[serde(default)]
    #[schemars(length(max = 80))]
    name: String,
    /// Any text.
    #[serde(default)]
    #[schemars(length(max = 40))]
    version: String,
    /// What it adds, in a line.
    #[serde(default)]
    description: String,
    /// The folders of the mods that must apply before it.
    #[serde(default)]
    after: Vec<String>,
    /// The campaigns in which its RON files apply. Without it, they apply in all.
    #[serde(default)]
    only_in: Vec<String>,
    /// Whether it is on, until the player says otherwise.
    #[serde(default = "yes")]
    enabled: bool,
}

fn yes() -> bool {
    true
}

static SHAPE: LazyLock<Shape> = LazyLock::new(Shape::of::<Fields>);

impl Mod {
    /// What a `mod.ron` may hold.
    pub fn manifest_shape() -> &'static Shape {
        &SHAPE
    }
}

pub(super) struct Manifest {
    pub about: Mod,
    /// Where each row of `after` is written.
    pub after_at: Vec<Span>,
}

impl Manifest {
    /// The faults of the file are reported only if the mod is on. `choice` is the player's.
    pub fn read(
        id: &str,
        file: Option<Source>,
        choice: Option<bool>,
        report: &mut ModReport,
    ) -> Self {
        let (mut fields, mut after_at) = (Fields::default(), Vec::new());
        let mut on = choice.unwrap_or(true);
        let manifest = file.as_ref().map(|it| it.name.clone());
        if let Some(source) = file {
            report.sources.push(Arc::new(source));
            let mut findings = Findings::default();
            let value = read_alone(&report.sources, &SHAPE, &mut findings);
            fields = value.to_type(&SHAPE);
            on = choice.unwrap_or(fields.enabled || value.field("enabled").is_broken());
            if on {
                report.findings.append(findings);
            }
            let rows = value.field("after").rows().iter();
            let rows = rows.filter(|row| !row.is_broken());
            (fields.after, after_at) = rows.map(|row| (row.text().to_owned(), row.at)).unzip();
        }
        let name = Some(fields.name).filter(|name| !name.trim().is_empty());
        let about = Mod {
            name: name.unwrap_or_else(|| id.to_owned()),
            id: id.to_owned(),
            inner_folder: None,
            manifest,
            zip: None,
            version: fields.version,
            description: fields.description,
            after: fields.after,
            only_in: fields.only_in,
            on,
        };
        Self { about, after_at }
    }
}
