//! The data folders of the releases still load, and mean the same.

use serde_json::Value;

use super::repository;
use crate::check;

/// Whether `now` has every value of `then`. A field that was added since is no change.
fn includes(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            (then.iter()).all(|(key, then)| now.get(key).is_some_and(|now| includes(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| includes(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn their_normal_forms_keep_every_value() {
    for (release, with_mod, printed) in [
        ("first", None, "check.json"),
        ("second", None, "check.json"),
        ("second", Some("iron_age"), "check-iron_age.json"),
    ] {
        let fixture = repository().join(format!("fixtures/{release}-release"));
        let mut folder = crate::DataFolder::open(fixture.join("data"));
        with_mod.inspect(|id| folder.switch(id, true).unwrap());
        let report = check(&folder, &[]);
        let now = report.normal_form().ok_or(report.problems).unwrap();
        let then = std::fs::read_to_string(fixture.join(printed)).unwrap();
        let [now, then] = [now, then].map(|it| serde_json::from_str(&it).unwrap());
        assert!(includes(&now, &then), "{release}, {printed}");
    }
}
