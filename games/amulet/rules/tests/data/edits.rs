//! The built-in files, with changes.

use std::collections::BTreeMap;

use amulet_rules::{Data, DataError};

/// A line that ends like this is expected to have an error that contains what follows.
const MARK: &str = "# wrong: ";

pub struct Files(BTreeMap<&'static str, String>);

pub fn files() -> Files {
    Files(
        Data::FILES
            .map(|(name, text)| (name, text.to_owned()))
            .into(),
    )
}

impl Files {
    pub fn with(mut self, file: &'static str, text: &str) -> Self {
        self.0.insert(file, text.to_owned());
        self
    }

    pub fn plus(self, file: &'static str, more: &str) -> Self {
        let text = format!("{}\n{more}\n", self.0[file]);
        self.with(file, &text)
    }

    pub fn read(&self) -> Result<Data, Vec<DataError>> {
        Data::read(|name| Some(self.0[name].clone().into_bytes()))
    }

    pub fn errors(&self) -> Vec<String> {
        let errors = self.read().err().unwrap_or_default();
        errors.iter().map(DataError::to_string).collect()
    }

    /// There is an error for each marked line, and no other.
    #[track_caller]
    pub fn assert_marked_errors(&self) {
        let mut errors = self.errors();
        let all = errors.join("\n");
        println!("{all}");
        for (file, text) in &self.0 {
            for (line, number) in text.lines().zip(1..) {
                for words in line.split(MARK).skip(1).map(str::trim) {
                    let start = format!("{file}:{number}: ");
                    let is_it = |error: &String| error.starts_with(&start) && error.contains(words);
                    let Some(place) = errors.iter().position(is_it) else {
                        panic!("nothing like {start}{words} among:\n{all}");
                    };
                    errors.remove(place);
                }
            }
        }
        assert!(errors.is_empty(), "false errors:\n{}", errors.join("\n"));
    }
}

/// The start of an entry, with the fields that every kind of thing has.
pub fn entry(table: &str, id: &str) -> String {
    let plural = if table == "item" {
        "plural = \"things\"\n"
    } else {
        ""
    };
    format!(
        "[[{table}]]\nid = \"{id}\"\nname = \"thing\"\n{plural}description = \"\"\n\
         glyph = \"x\"\ncolour = \"red\"\n"
    )
}
