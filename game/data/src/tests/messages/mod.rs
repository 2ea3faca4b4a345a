//! The whole message of each kind of problem. One slip gives exactly one.

mod lists;
mod meaning;
mod recipes_and_levels;
mod report;
mod syntax;

use super::TestFolder;

/// Each case is the text of a file, and its one error without the file's name.
fn expect(file: &str, cases: &[(&str, &str)]) {
    let folder = TestFolder::new();
    let wrong: Vec<String> = cases
        .iter()
        .map(|(text, error)| {
            (
                text,
                folder.write(file, text).errors(),
                format!("{file}:{error}"),
            )
        })
        .filter(|(_, errors, expected)| errors[..] != [expected.as_str()])
        .map(|(text, errors, expected)| {
            format!(
                "{text}\nexpected {expected}\n     got {}",
                errors.join("\n     and ")
            )
        })
        .collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n\n"));
}

/// Each case is the second line of an entry, whose first line is `[(id: "x", extends: "...",`.
fn expect_in(file: &str, parent: &str, cases: &[(&str, &str)]) {
    let texts: Vec<String> = cases
        .iter()
        .map(|(line, _)| format!("[(id: \"x\", extends: \"{parent}\",\n{line}\n)]"))
        .collect();
    expect(
        file,
        &texts
            .iter()
            .zip(cases)
            .map(|(text, (_, error))| (text.as_str(), *error))
            .collect::<Vec<_>>(),
    );
}
