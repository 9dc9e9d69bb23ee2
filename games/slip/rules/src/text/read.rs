//! Splitting a file into levels.

use std::ops::Range;

use super::{LARGEST_FILE, ParseError, Row, Set, drawing};
use crate::{Goal, Level, Tile};

const ON_COMMENTS: &str = "a comment must start with `;`, on a line of its own";

/// What a row of the file is.
#[derive(Clone, Copy, PartialEq)]
enum RowKind<'a> {
    Note(&'a str),
    Title(&'a str),
    /// Another `name: value`.
    Field(&'a str, &'a str),
    Board,
}

/// Where a level is in its file.
pub(super) struct LevelSpan {
    /// Counted from 0.
    pub lines: Range<usize>,
    pub has_title: bool,
    /// Whether it starts with its title, so that its text can be moved after any other level.
    pub can_move: bool,
}

impl Set {
    /// Reads a file, saved in any usual way.
    pub fn read(bytes: &[u8]) -> Result<Set, ParseError> {
        Set::check_length(bytes)?;
        Set::parse(&::text::decode(bytes, |it| {
            it.trim_start().starts_with(';')
        })?)
    }

    pub fn check_length(bytes: &[u8]) -> Result<(), ParseError> {
        match bytes.len() as u64 > LARGEST_FILE {
            true => Err(ParseError::on_line(1, "a level file can be at most 16 MiB")),
            false => Ok(()),
        }
    }

    /// Reads text of any length.
    pub fn parse(text: &str) -> Result<Set, ParseError> {
        with_places(text).map(|(set, _)| set)
    }
}

impl Level {
    /// The first level in some text.
    pub fn read(text: &str) -> Result<Level, ParseError> {
        Set::read(text.as_bytes()).map(|mut set| set.levels.swap_remove(0))
    }
}

pub(super) fn with_places(text: &str) -> Result<(Set, Vec<LevelSpan>), ParseError> {
    let (mut notes, mut found, mut own) = (Vec::new(), Vec::new(), Vec::new());
    let mut has_begun = false;
    for row in ::text::rows(text, is_cell) {
        let part = RowKind::of(row);
        match part {
            RowKind::Note(note) if found.is_empty() && own.is_empty() => {
                notes.push(note.to_owned());
                continue;
            }
            RowKind::Title(_) if has_begun => {
                let next = own.split_off(start_of_the_next(&own, row)?);
                found.push(level(&std::mem::replace(&mut own, next), true)?);
            }
            RowKind::Title(_) | RowKind::Board => has_begun = true,
            RowKind::Note(_) | RowKind::Field(..) => {}
        }
        own.push((row, part));
    }
    found.push(level(&own, false)?);
    let (levels, places) = found.into_iter().unzip();
    Ok((Set { notes, levels }, places))
}

fn is_cell(letter: char) -> bool {
    Tile::of_letter(letter).is_some()
}

impl<'a> RowKind<'a> {
    fn of(row: Row<'a>) -> RowKind<'a> {
        if let Some(note) = row.text.strip_prefix(';') {
            return RowKind::Note(note);
        }
        let field = row.text.split_once(':');
        match field.filter(|(name, _)| name.trim().chars().all(char::is_alphabetic)) {
            Some((name, value)) if name.trim().eq_ignore_ascii_case("title") => {
                RowKind::Title(value)
            }
            Some((name, value)) => RowKind::Field(name, value),
            None => RowKind::Board,
        }
    }

    fn is_note(self) -> bool {
        matches!(self, RowKind::Note(_))
    }
}

/// How many of the rows above a title belong to the level before it. A goal or a hint between a
/// board and that title is parted from one of them by a blank line, or else by a comment.
fn start_of_the_next(rows: &[(Row, RowKind)], title: Row) -> Result<usize, ParseError> {
    let Some(board) = rows.iter().rposition(|it| it.1 == RowKind::Board) else {
        return Ok(rows.len());
    };
    let said = (board..rows.len()).filter(|index| !rows[*index].1.is_note());
    let said: Vec<usize> = said.chain([rows.len()]).collect();
    let line = |index: usize| rows.get(index).map_or(title, |it| it.0).line();
    let pairs = || said.windows(2).map(|pair| (pair[0], pair[1]));
    let blank = pairs().rfind(|(above, below)| line(*below) - line(*above) > below - above);
    let comment = pairs().rfind(|(above, below)| below - above > 1);
    match (blank.or(comment), rows.get(board + 1)) {
        (Some((above, _)), _) => Ok(above + 1),
        (None, None) => Ok(rows.len()),
        (None, Some((field, _))) => Err(field.mistake(
            0,
            "this line could be for the board above or the `title:` below. \
             Put it under its own level's `title:`",
        )),
    }
}

fn level(rows: &[(Row, RowKind)], has_more: bool) -> Result<(Level, LevelSpan), ParseError> {
    let (mut fields, mut notes, mut board) = (Fields::default(), Vec::new(), Vec::new());
    for &(row, part) in rows {
        match part {
            RowKind::Note(note) => notes.push(note.to_owned()),
            RowKind::Title(title) => fields.title = Some(title.trim().to_owned()),
            RowKind::Field(name, value) => fields.set(row, name, value)?,
            RowKind::Board => {
                row.must_be_bare(is_cell, ON_COMMENTS)?;
                board.push(row);
            }
        }
    }
    let Some(&(first, opening)) = rows.iter().find(|it| !it.1.is_note()) else {
        let cause = "there is no level here. The smallest is `@X`";
        return Err(ParseError::on_line(1, cause));
    };
    if board.is_empty() {
        return Err(first.mistake(0, "this level has no board"));
    }
    if has_more && fields.title.is_none() {
        let cause = "in a file of several levels, each must start with a `title:` line";
        return Err(first.mistake(0, cause));
    }
    let place = LevelSpan {
        lines: rows[0].0.line() - 1..rows[rows.len() - 1].0.line(),
        has_title: fields.title.is_some(),
        can_move: matches!(opening, RowKind::Title(_)),
    };
    let mut level = drawing::read(&board)?;
    level.title = fields.title.unwrap_or_default();
    level.hint = fields.hint.unwrap_or_default();
    level.goal = fields.goal.unwrap_or_default();
    level.notes = notes;
    Ok((level, place))
}

#[derive(Default)]
struct Fields {
    title: Option<String>,
    goal: Option<Goal>,
    hint: Option<String>,
}

impl Fields {
    fn set(&mut self, row: Row, name: &str, value: &str) -> Result<(), ParseError> {
        let field = name.trim().to_lowercase();
        let was_set = match field.as_str() {
            "hint" => self.hint.replace(value.trim().to_owned()).is_some(),
            "goal" => {
                row.must_be_bare(is_cell, ON_COMMENTS)?;
                let mut goals = Goal::ALL.into_iter();
                let goal = goals.find(|goal| goal.name().eq_ignore_ascii_case(value.trim()));
                let spaces = value.chars().take_while(|it| it.is_whitespace()).count();
                let offset = name.chars().count() + 1 + spaces;
                let unknown = || row.mistake(offset, "the goal must be loot, clear or exit");
                self.goal.replace(goal.ok_or_else(unknown)?).is_some()
            }
            _ => {
                let field = ::text::excerpt(&field, 20);
                let cause = format!("there is no `{field}:` line. Use title:, goal: or hint:");
                return Err(row.mistake(0, cause));
            }
        };
        if was_set {
            let cause = format!("this level already has a {field}. A new one starts at `title:`");
            return Err(row.mistake(0, cause));
        }
        Ok(())
    }
}
