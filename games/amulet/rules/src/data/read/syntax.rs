//! Finds each statement that is not TOML, and blanks it out so that the rest can be read.
//!
//! The parser's own recovery takes the lines after an unclosed bracket for a part of it, and so
//! reports good lines and hides bad ones.

use std::ops::Range;

use toml::de::DeTable;

use super::DataError;
use crate::data::spelling::nearest;
use crate::data::table::Table;

/// The most `key = value` lines that one table in braces is taken to run over.
const LONGEST_INLINE_TABLE: usize = 24;
const NO_HEADER: &str = "this seems to start a new entry; put its [[header]] on the line above";

/// A file's text, with spaces for whatever is not TOML.
pub(super) struct Source {
    pub name: &'static str,
    pub text: String,
    /// Whether every entry is still there, if only in part.
    pub is_whole: bool,
    /// Where each field that was blanked out began, and the field of its entry that it was in.
    unread: Vec<(usize, String)>,
    line_starts: Vec<usize>,
}

impl Source {
    pub fn new(name: &'static str, bytes: &[u8], errors: &mut Vec<DataError>) -> Self {
        let text = text::toml(bytes);
        if let Err(error) = &text {
            errors.push(DataError {
                file: name,
                line: error.line,
                message: error.to_string(),
            });
        }
        let is_whole = text.is_ok();
        let text = text.unwrap_or_default();
        let breaks = text.match_indices('\n').map(|(offset, _)| offset + 1);
        let mut source = Self {
            name,
            is_whole,
            unread: Vec::new(),
            line_starts: [0].into_iter().chain(breaks).collect(),
            text,
        };
        let is_stray = |line| header_fault(name, line).is_some();
        if DeTable::parse(&source.text).is_err() || source.text.lines().any(is_stray) {
            source.blank_out_mistakes(errors);
        }
        source
    }

    /// What can still go wrong lies between statements, as when a field is given twice.
    pub fn parse(&self, errors: &mut Vec<DataError>) -> DeTable<'_> {
        let (document, mistakes) = DeTable::parse_recoverable(&self.text);
        for mistake in mistakes {
            let span = mistake.span().unwrap_or_default();
            let message = match self.text.get(span.clone()) {
                Some(key) if mistake.message() == "duplicate key" => format!(
                    "`{key}` is given twice; remove one, or start a new entry with its [[header]]"
                ),
                _ => format!("this is not TOML: {}", mistake.message()),
            };
            errors.push(self.error(span.start, message));
        }
        document.into_inner()
    }

    pub fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|start| *start <= offset)
    }

    pub fn error(&self, offset: usize, message: String) -> DataError {
        DataError {
            file: self.name,
            line: self.line_at(offset),
            message,
        }
    }

    pub fn unread_fields(&self, within: Range<usize>) -> Vec<String> {
        let fields = self
            .unread
            .iter()
            .filter(|(offset, _)| within.contains(offset));
        fields.map(|(_, field)| field.clone()).collect()
    }

    fn blank_out_mistakes(&mut self, errors: &mut Vec<DataError>) {
        let bounds = self.statement_bounds();
        let mut section = Section::Entry;
        let mut is_named = false;
        let mut first = 0;
        while first + 1 < bounds.len() {
            let start = bounds[first];
            let statement = self.text[start..bounds[first + 1]].trim().to_owned();
            let good_end = self.good_end(&bounds, first);
            let next = good_end.unwrap_or(first + 1);
            // An entry has one id, or one list of members, so a second is the start of another.
            let names = matches!(first_word(&statement).as_str(), "id" | "members");
            let lacks_header = names && is_named && !matches!(section, Section::Lost);
            is_named |= names;
            let error = match good_end {
                Some(_) if lacks_header => Some(self.error(start, NO_HEADER.to_owned())),
                Some(_) => {
                    header_fault(self.name, &statement).map(|fault| self.error(start, fault))
                }
                None => Some(self.mistake_in(start..bounds[next])),
            };
            let is_good = error.is_none();
            errors.extend(error);
            if statement.starts_with('[') {
                section = section.after(&statement, is_good);
                is_named &= !matches!(section, Section::Entry);
            } else if lacks_header || !is_good && statement.contains("[[") {
                section = Section::Lost;
            }

            if !is_good {
                match &section {
                    Section::Part(field) | Section::LostPart(field) => {
                        self.unread.push((start, field.clone()));
                    }
                    Section::Entry => {
                        let fields = fields_in(&statement).map(|field| (start, field));
                        self.unread.extend(fields);
                    }
                    Section::Lost => self.is_whole = false,
                }
            }
            // Fields under a broken header would be taken for those of the entry before.
            if !is_good || matches!(section, Section::Lost | Section::LostPart(_)) {
                let span = start..bounds[next];
                let blank = |byte: u8| if byte == b'\n' { '\n' } else { ' ' };
                let blanks: String = self.text[span.clone()].bytes().map(blank).collect();
                self.text.replace_range(span, &blanks);
            }
            first = next;
        }
    }

    /// The start of each line that looks like the start of a statement, and the end of the text.
    fn statement_bounds(&self) -> Vec<usize> {
        let lines = self.line_starts.iter().zip(self.text.split('\n'));
        let starts = lines.filter(|(start, line)| **start == 0 || starts_statement(line));
        starts
            .map(|(start, _)| *start)
            .chain([self.text.len()])
            .collect()
    }

    /// The first bound up to which the text from `first` is TOML.
    fn good_end(&self, bounds: &[usize], first: usize) -> Option<usize> {
        let statement = &self.text[bounds[first]..bounds[first + 1]];
        let may_run_on = statement.contains(['{', '['])
            || statement.contains("'''")
            || statement.contains("\"\"\"");
        let most = if may_run_on { LONGEST_INLINE_TABLE } else { 1 };
        let mut ends = (first + 1..bounds.len()).take(most);
        ends.find(|end| DeTable::parse(&self.text[bounds[first]..bounds[*end]]).is_ok())
    }

    fn mistake_in(&self, span: Range<usize>) -> DataError {
        let statement = &self.text[span.clone()];
        let mistake = DeTable::parse(statement).err();
        let offset = mistake
            .as_ref()
            .and_then(|it| it.span())
            .map_or(0, |it| it.start);
        // What was never closed is noticed only at the end, and is best looked for at its start.
        let is_unclosed = statement
            .get(offset..)
            .is_none_or(|rest| rest.trim().is_empty());
        let offset = if is_unclosed { 0 } else { offset };
        let cause = mistake.as_ref().map_or("", |it| it.message());
        self.error(span.start + offset, format!("this is not TOML: {cause}"))
    }
}

/// What the last header began.
enum Section {
    Entry,
    /// A field of the entry, such as `[class.skill]`.
    Part(String),
    /// An entry whose header is broken.
    Lost,
    LostPart(String),
}

impl Section {
    fn after(self, header: &str, is_good: bool) -> Self {
        let line = header.lines().next().unwrap_or_default();
        let name = line.split(['#', ']']).next().unwrap_or_default();
        match (name.split_once('.'), self) {
            (Some(_), Self::Lost) => Self::Lost,
            (Some((_, field)), _) if is_good => Self::Part(first_word(field)),
            (Some((_, field)), _) => Self::LostPart(first_word(field)),
            (None, _) if is_good => Self::Entry,
            (None, _) => Self::Lost,
        }
    }
}

/// What is wrong with a line, if it is a header of something that its file does not hold.
fn header_fault(file: &str, line: &str) -> Option<String> {
    let inside = line.trim_start().strip_prefix('[')?;
    let is_double = inside.starts_with('[');
    let inside = inside.trim_start_matches('[').trim_start();
    let name = first_word(inside);
    let is_part = inside[name.len()..].trim_start().starts_with('.');
    let own = Table::ALL.into_iter().filter(|it| it.file() == file);
    match Table::ALL.into_iter().find(|it| it.name() == name) {
        _ if !starts_statement(line) => None,
        Some(table) if table.file() != file => Some(format!(
            "[[{name}]] belongs in {}; move it there",
            table.file()
        )),
        Some(_) if is_part || is_double => None,
        Some(_) => Some(format!(
            "an entry starts with double brackets; write [[{name}]]"
        )),
        None => Some(match nearest(&name, own.clone().map(Table::name)) {
            Some(meant) => format!("there is no [[{name}]]; did you mean [[{meant}]]?"),
            None => {
                let names: Vec<&str> = own.map(Table::name).collect();
                format!("there is no [[{name}]]; use [[{}]]", names.join("]] or [["))
            }
        }),
    }
}

/// The fields that a broken statement may have been meant to give: two lines may have run together.
fn fields_in(statement: &str) -> impl Iterator<Item = String> {
    let keys = statement.split('=').map(|before| {
        let before = before.trim_end();
        let rest = before.trim_end_matches(|it: char| it.is_ascii_alphabetic() || it == '_');
        before[rest.len()..].to_owned()
    });
    keys.chain([first_word(statement)])
}

fn first_word(text: &str) -> String {
    let letters = text.trim_start().chars();
    letters
        .take_while(|it| it.is_alphanumeric() || *it == '_')
        .collect()
}

/// No line of a list or of a map starts with a letter, or with a bracket and a letter.
fn starts_statement(line: &str) -> bool {
    let word = line.trim_start().trim_start_matches('[').trim_start();
    word.starts_with(|it: char| it.is_ascii_alphabetic())
}
