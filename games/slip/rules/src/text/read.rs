//! Splitting a file into levels.

use super::{LARGEST_FILE, Mistake, Row, Set, drawing, printable};
use crate::{Goal, Level};

/// The lines of one level.
#[derive(Default)]
struct Draft<'a> {
    first: Option<Row<'a>>,
    title: Option<String>,
    goal: Option<Goal>,
    hint: Option<String>,
    notes: Vec<String>,
    rows: Vec<Row<'a>>,
}

impl Set {
    /// Reads a file, saved in any usual way.
    pub fn read(bytes: &[u8]) -> Result<Set, Mistake> {
        if bytes.len() as u64 > LARGEST_FILE {
            return Err(Mistake::on_line(1, "a level file can be at most 16 MiB"));
        }
        let text = ::text::decode(bytes)?;

        let (mut preamble, mut levels) = (Vec::new(), Vec::new());
        let (mut draft, mut notes) = (Draft::default(), Vec::new());
        for row in ::text::rows(&text) {
            if let Some(note) = row.text.strip_prefix(';') {
                notes.push(note.replace(|it: char| it.is_control() && it != '\t', " "));
                continue;
            }
            let field = row.text.split_once(':');
            let field = field.filter(|(name, _)| name.trim().chars().all(char::is_alphabetic));
            let is_title = field.is_some_and(|(name, _)| name.trim().eq_ignore_ascii_case("title"));
            if is_title && (draft.title.is_some() || !draft.rows.is_empty()) {
                levels.push(std::mem::take(&mut draft).finish(true)?);
            }
            match levels.is_empty() && draft.first.is_none() {
                true => preamble.append(&mut notes),
                false => draft.notes.append(&mut notes),
            }
            draft.first.get_or_insert(row);
            match field {
                Some((name, value)) => draft.set(row, name, value)?,
                None => draft.rows.push(row),
            }
        }
        draft.notes.append(&mut notes);
        levels.push(draft.finish(false)?);
        Ok(Set {
            notes: preamble,
            levels,
        })
    }
}

impl Level {
    /// The first level in some text.
    pub fn read(text: &str) -> Result<Level, Mistake> {
        Set::read(text.as_bytes()).map(|mut set| set.levels.swap_remove(0))
    }
}

impl Draft<'_> {
    fn set(&mut self, row: Row, name: &str, value: &str) -> Result<(), Mistake> {
        let field = name.trim().to_lowercase();
        let was_set = match field.as_str() {
            "title" => self.title.replace(printable(value)).is_some(),
            "hint" => self.hint.replace(printable(value)).is_some(),
            "goal" => {
                let mut goals = Goal::ALL.into_iter();
                let goal = goals.find(|goal| goal.name().eq_ignore_ascii_case(value.trim()));
                let spaces = value.chars().take_while(|it| it.is_whitespace()).count();
                let offset = name.chars().count() + 1 + spaces;
                let unknown = || row.mistake(offset, "the goal must be loot, clear or exit");
                self.goal.replace(goal.ok_or_else(unknown)?).is_some()
            }
            _ => {
                let field: String = field.chars().take(20).collect();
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

    fn finish(self, has_more: bool) -> Result<Level, Mistake> {
        let Some(first) = self.first else {
            return Err(Mistake::on_line(
                1,
                "there is no level here. The smallest is `@X`",
            ));
        };
        if self.rows.is_empty() {
            return Err(first.mistake(0, "this level has no board"));
        }
        if has_more && self.title.is_none() {
            let cause = "in a file of several levels, each must start with a `title:` line";
            return Err(first.mistake(0, cause));
        }
        let mut level = drawing::read(&self.rows)?;
        level.title = self.title.unwrap_or_default();
        level.hint = self.hint.unwrap_or_default();
        level.goal = self.goal.unwrap_or_default();
        level.notes = self.notes;
        Ok(level)
    }
}
