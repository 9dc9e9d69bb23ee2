//! One line of the settings file, however it was typed.

use std::ops::Range;

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

pub(super) enum Line {
    Blank,
    Section(String),
    /// With where in the line its value is.
    Pair(String, Range<usize>),
    WrongEncoding,
    Unreadable,
}

/// A name with its case, quotes and separators evened out.
fn name(text: &str) -> String {
    let words = unquoted(text)
        .split(|it: char| it.is_whitespace() || matches!(it, '-' | '_'))
        .filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("_").to_lowercase()
}

pub(super) fn unquoted(text: &str) -> &str {
    let text = text.trim();
    let inside = QUOTES
        .iter()
        .find_map(|(open, close)| text.strip_prefix(*open)?.strip_suffix(*close));
    inside
        .filter(|inside| !inside.is_empty())
        .unwrap_or(text)
        .trim()
}

/// Where a comment begins. A `#` or a `;` in quotes of its own is a key's name.
fn comment(line: &str) -> usize {
    let starts = line
        .match_indices(['#', ';'])
        .chain(line.match_indices("//"))
        .map(|(at, _)| at);
    let is_quoted = |at: &usize| {
        QUOTES
            .iter()
            .any(|(open, close)| line[..*at].ends_with(*open) && line[at + 1..].starts_with(*close))
    };
    starts
        .filter(|at| !is_quoted(at))
        .min()
        .unwrap_or(line.len())
}

impl Line {
    pub fn read(line: &str) -> Line {
        let said = line[..comment(line)].trim_end();
        if said.trim().is_empty() || text::is_fence(said) {
            return Line::Blank;
        } else if said.contains(text::UNREADABLE) {
            return Line::WrongEncoding;
        }
        if let Some(section) = said
            .trim()
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'))
        {
            return Line::Section(name(section));
        }
        match said.split_once(['=', ':']) {
            Some((key, value)) => {
                Line::Pair(name(key), said.len() - value.trim_start().len()..said.len())
            }
            None => Line::Unreadable,
        }
    }
}

/// The names of keys in a value: apart by spaces or commas, and in quotes where need be.
pub(super) fn key_names(value: &str) -> Vec<&str> {
    let is_one_quotation = value.matches(['"', '\'', '“', '”', '‘', '’']).count() == 2;
    let words = if is_one_quotation && value.chars().count() > 3 {
        unquoted(value)
    } else {
        value
    };
    let words = words.split_whitespace().flat_map(|word| {
        match unquoted(word.strip_suffix(',').unwrap_or(word)) {
            "" if word == "," && value.trim_end().ends_with(',') => vec![","],
            key if key.chars().count() == 1 => vec![key],
            keys => keys.split(',').map(unquoted).collect(),
        }
    });
    words
        .filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("none"))
        .collect()
}

/// Some keys as the file has them.
pub fn key_list(keys: &[String]) -> String {
    let written = keys.iter().map(|key| match key.as_str() {
        "\"" => "'\"'".to_owned(),
        "#" | ";" | "," | "'" => format!("\"{key}\""),
        _ => key.clone(),
    });
    if keys.is_empty() {
        "none".to_owned()
    } else {
        written.collect::<Vec<_>>().join(" ")
    }
}
