//! Brings a data file of an older version up to date before it is read. The file is not changed.

use toml::de::{DeTable, DeValue};

/// Turns one version's document into the next one's. Values keep their places in the file, so
/// mistakes are still named by their own lines.
pub type Step = fn(&mut DeTable<'_>);

/// The first is the step from version 1, which is the version of a file that gives none.
pub const STEPS: [Step; 0] = [];
pub const VERSION: usize = STEPS.len() + 1;

/// Takes a document's `version` out of it. The error is where that is, and what is wrong with it.
pub fn apply(document: &mut DeTable<'_>, steps: &[Step]) -> Result<(), (usize, String)> {
    let (offset, version) = match document.remove("version") {
        None => (0, Some(1)),
        Some(value) => match value.get_ref() {
            DeValue::Integer(number) => (value.span().start, number.as_str().parse().ok()),
            _ => (value.span().start, None),
        },
    };
    let latest = steps.len() + 1;
    let message = match version.filter(|version: &usize| *version >= 1) {
        Some(version) if version <= latest => {
            steps[version - 1..].iter().for_each(|step| step(document));
            return Ok(());
        }
        Some(_) => "it is for a newer version of Wallop. Update Wallop to play with it".to_owned(),
        None => format!("`version` must be a whole number, such as {latest}"),
    };
    Err((offset, message))
}

#[cfg(test)]
mod tests {
    use super::*;

    const TWO: [Step; 2] = [
        |document| drop(document.remove("first")),
        |document| drop(document.remove("second")),
    ];

    fn keys_left(version: &str) -> Result<Vec<String>, String> {
        let text = format!("{version}\nfirst = 1\nsecond = 2");
        let mut document = DeTable::parse(&text).unwrap().into_inner();
        apply(&mut document, &TWO).map_err(|(_, message)| message)?;
        Ok(document.keys().map(|key| key.to_string()).collect())
    }

    #[test]
    fn a_file_takes_the_steps_after_its_version() {
        assert_eq!(keys_left("").unwrap(), [""; 0]);
        assert_eq!(keys_left("version = 2").unwrap(), ["first"]);
        assert_eq!(keys_left("version = 3").unwrap(), ["first", "second"]);
    }

    #[test]
    fn a_newer_version_and_a_wrong_one_are_told_apart() {
        assert!(keys_left("version = 4").unwrap_err().contains("newer"));
        for wrong in ["version = 0", "version = -1", "version = 'one'"] {
            assert!(keys_left(wrong).unwrap_err().contains("whole number"));
        }
    }
}
