//! Turns the JSON Schema that `schemars` derives for a type into its [`Shape`].
//!
//! A type that the files cannot hold is a programmer's mistake, and panics in every test.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value as Json;

use super::{Bounds, Field, FieldDefault, Record, Shape};
use crate::{limits, syntax::INNER};

/// No number in the data is larger, whatever its type could hold.
const LARGEST: f64 = 1e9;

/// How often a choice may stand within itself, as in `Not(Any([...]))`. A shape is a tree, so it must end.
const DEEPEST: usize = 2;

/// The whole schema, and the names of the types that the part at hand is within.
#[derive(Clone)]
struct Within {
    root: &'static Json,
    types: Vec<&'static str>,
}

impl Shape {
    /// It leaks the schema, whose names and doc comments the shape borrows, so call it once.
    pub fn of<T: JsonSchema>() -> Self {
        let root: &Json = Box::leak(Box::new(schemars::schema_for!(T).to_value()));
        shape(
            root,
            text(&root["title"]),
            &Within {
                root,
                types: Vec::new(),
            },
        )
    }
}

fn text(json: &'static Json) -> &'static str {
    json.as_str().unwrap_or_default()
}

/// A doc comment on one line.
fn doc(schema: &'static Json) -> &'static str {
    text(&schema["description"]).replace('\n', " ").leak()
}

fn shape(schema: &'static Json, name: &'static str, within: &Within) -> Shape {
    if let Some(name) = text(&schema["$ref"]).strip_prefix("#/$defs/") {
        return shape(&within.root["$defs"][name], name, within);
    }
    if schema["anyOf"][1]["type"] == "null" {
        return Shape::Optional(Box::new(shape(&schema["anyOf"][0], name, within)));
    }
    if let Some(variants) = schema["oneOf"].as_array() {
        let mut within = within.clone();
        let is_deepest = within.types.iter().filter(|it| **it == name).count() == DEEPEST;
        within.types.push(name);
        let holds_itself =
            |variant: &Json| variant.to_string().contains(&format!("#/$defs/{name}\""));
        let allowed = variants
            .iter()
            .filter(|it| !(is_deepest && holds_itself(it)));
        return Shape::Choice(name, allowed.map(|it| variant(it, &within)).collect());
    }
    let bounds = |least: &str, most: &str, max: f64| Bounds {
        min: schema[least].as_f64().unwrap_or(0.0),
        max: schema[most].as_f64().unwrap_or(max),
    };
    let mut range = bounds("minimum", "maximum", LARGEST);
    if text(&schema["format"]).starts_with("int") && schema["minimum"].is_null() {
        range.min = -LARGEST;
    }
    let types = schema["type"]
        .as_array()
        .map_or(std::slice::from_ref(&schema["type"]), Vec::as_slice);
    let shape = match (text(&types[0]), text(&schema["format"])) {
        (_, "between") => Shape::Between(range),
        (_, "colour") => Shape::Colour,
        (_, "picture") => Shape::Picture,
        (_, "name") => Shape::Name(text(&schema["noun"])),
        (_, "id") => Shape::Reference(text(&schema["noun"])),
        ("boolean", _) => Shape::Flag,
        ("integer", _) => Shape::Whole(range),
        ("number", _) => Shape::Number(range),
        ("string", _) if schema["enum"].is_null() => {
            Shape::Text(bounds("minLength", "maxLength", limits::TEXT_LENGTH as f64))
        }
        ("array", _) => Shape::List(
            Box::new(shape(&schema["items"], name, within)),
            bounds("minItems", "maxItems", limits::ENTRIES as f64),
        ),
        ("object", _) => Shape::Record(Record {
            name,
            doc: doc(schema),
            fields: fields(schema, within),
            keyed_by: schema["keyed_by"].as_str(),
        }),
        _ => panic!("the files cannot hold this type, or its variants lack doc comments: {schema}"),
    };
    if types.contains(&"null".into()) {
        Shape::Optional(Box::new(shape))
    } else {
        shape
    }
}

/// A unit variant is a constant, and one with fields is an object that has only its name.
fn variant(schema: &'static Json, within: &Within) -> Record {
    let with_fields = schema["properties"]
        .as_object()
        .and_then(|only| only.iter().next());
    let (name, fields) = match with_fields {
        Some((name, inner)) if inner["type"] == "object" => (name.as_str(), fields(inner, within)),
        Some((name, inner)) => {
            let only = Field {
                name: INNER,
                doc: doc(schema),
                shape: shape(inner, name, within),
                default: FieldDefault::Required,
            };
            (name.as_str(), vec![only])
        }
        None => (text(&schema["const"]), Vec::new()),
    };
    Record {
        name,
        doc: doc(schema),
        fields,
        keyed_by: None,
    }
}

fn fields(record: &'static Json, within: &Within) -> Vec<Field> {
    let required = record["required"].as_array().map_or(&[][..], Vec::as_slice);
    let field = |(name, schema): (&'static String, &'static Json)| {
        let shape = shape(schema, name, within);
        let default = if required.iter().any(|it| it == name) {
            FieldDefault::Required
        } else {
            FieldDefault::fixed(default_as_ron(&schema["default"], &shape))
        };
        Field {
            name,
            doc: doc(schema),
            shape,
            default,
        }
    };
    record["properties"]
        .as_object()
        .into_iter()
        .flatten()
        .map(field)
        .collect()
}

/// The default of a list is the empty one, and that of a struct is the default of each field.
fn default_as_ron(default: &'static Json, shape: &Shape) -> String {
    match (shape, default) {
        (Shape::Optional(_), Json::Null) => "None".into(),
        (Shape::Optional(inner), _) => default_as_ron(default, inner),
        (Shape::List(..), _) => "[]".into(),
        (Shape::Record(_), _) => "()".into(),
        (Shape::Choice(..), _) => text(default).into(),
        (Shape::Name(_), _) => crate::id::written_name(text(default)),
        (Shape::Number(_), _) => (default.as_f64().unwrap_or_default() as f32).to_string(),
        (Shape::Between(_), Json::Array(ends)) if ends[0] == ends[1] => ends[0].to_string(),
        (Shape::Between(_), _) => format!("({}, {})", default[0], default[1]),
        (Shape::Colour, _) => format!(
            "\"{}\"",
            crate::Colour::deserialize(default).unwrap_or_default()
        ),
        _ => default.to_string(),
    }
}
