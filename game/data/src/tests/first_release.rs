//! The data folder of the first release still loads, and means the same.

use super::repository;
use crate::check;

#[test]
fn its_normal_form_is_unchanged() {
    let fixture = repository().join("fixtures/first-release");
    let report = check(&crate::DataFolder::open(fixture.join("data")), &[]);
    let then = std::fs::read_to_string(fixture.join("check.json")).unwrap();
    let now = report.normal_form().ok_or(report.problems).unwrap();
    assert!(now + "\n" == then.replace("\r\n", "\n"));
}
