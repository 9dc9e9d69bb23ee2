//! Reading a feel from TOML.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::effect::Effect;
use crate::param::{Fields, Refused, Value, keyword};
use crate::{Feel, Recipe};

/// The format's version. A file that names none is of version 1.
pub(super) const VERSION: u32 = 1;
/// The `base` or `like` that starts from scratch.
pub(super) const NOTHING: &str = "nothing";
const MOST_RECIPES: usize = 1024;
const MOST_EFFECTS: usize = 32;
const MOST_MISTAKES: usize = 20;

/// One thing that is wrong in a feel file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// Its line, counted from 1.
    pub line: usize,
    /// Its whole key, such as `recipes.hit.flash.ms`. It is empty if the text is not TOML.
    pub key: String,
    /// What is wrong, and what would be right.
    pub message: String,
}

/// The mistakes in a feel file. It displays as `file:line: key: message`, one to a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FeelError {
    file: String,
    mistakes: Vec<Mistake>,
}

impl FeelError {
    /// The mistakes in the order of their lines: at least one, and at most twenty.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }
}

impl fmt::Display for FeelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, Mistake { line, key, message }) in self.mistakes.iter().enumerate() {
            let (before, after_key) = (
                if index == 0 { "" } else { "\n" },
                if key.is_empty() { "" } else { ": " },
            );
            write!(
                f,
                "{before}{}:{line}: {}{after_key}{message}",
                self.file,
                key.escape_debug()
            )?;
        }
        Ok(())
    }
}

impl core::error::Error for FeelError {}

impl Feel {
    /// This feel with the changes in `text` laid over it. If the text names a `base`, that
    /// built-in feel is laid over this one first. `file` is only for error messages.
    ///
    /// ```
    /// use wallop::Feel;
    ///
    /// let text = "
    ///     budget_ms = 600
    ///
    ///     [recipes.hit]
    ///     flash = { ms = 90, color = '#ffffff' }
    ///     shudder = false
    ///
    ///     [recipes.crit]
    ///     like = 'hit'
    ///     shake = { size = 0.4 }
    /// ";
    /// let feel = Feel::default().with_toml("feel.toml", text)?;
    /// assert!(feel.recipe("crit").is_some());
    ///
    /// let error = feel.with_toml("feel.toml", "[recipes.hit]\nflsh.ms = 90").unwrap_err();
    /// assert_eq!(error.to_string(), "feel.toml:2: recipes.hit.flsh: unknown key `flsh`; did you mean `flash`?");
    /// # Ok::<(), wallop::FeelError>(())
    /// ```
    ///
    /// # Errors
    /// The text is not TOML, is of a newer version, has an unknown name, or has a value past
    /// its limits. A feel may have 1,024 recipes, and a recipe 32 effects.
    pub fn with_toml(&self, file: &str, text: &str) -> Result<Feel, FeelError> {
        let text = text.trim_start_matches('\u{feff}');
        let mut reader = Reader {
            text,
            feel: self.clone(),
            mistakes: Vec::new(),
        };
        match DeTable::parse(text) {
            Ok(table) => reader.file(table.get_ref()),
            Err(error) => {
                let at = error.span().map_or(0, |span| span.start);
                reader.note(
                    at,
                    "",
                    format!("this is not valid TOML: {}", error.message()),
                );
            }
        }
        let Reader {
            feel, mut mistakes, ..
        } = reader;
        mistakes.sort_by_key(|mistake| mistake.line);
        if mistakes.is_empty() {
            Ok(feel)
        } else {
            Err(FeelError {
                file: file.into(),
                mistakes,
            })
        }
    }
}

/// One key of a table.
struct Entry<'a> {
    name: &'a str,
    key: String,
    /// Where it is in the text.
    at: usize,
    value: &'a DeValue<'a>,
}

/// A table's entries, in the order written.
fn entries<'a>(table: &'a DeTable<'a>, within: &str) -> Vec<Entry<'a>> {
    let dot = if within.is_empty() { "" } else { "." };
    let entry = |(name, value): (&'a Spanned<_>, &'a Spanned<DeValue<'a>>)| {
        let (at, name): (usize, &alloc::borrow::Cow<'a, str>) = (name.span().start, name.get_ref());
        Entry {
            name,
            key: format!("{within}{dot}{name}"),
            at,
            value: value.get_ref(),
        }
    };
    let mut entries: Vec<Entry> = table.iter().map(entry).collect();
    entries.sort_by_key(|entry| entry.at);
    entries
}

/// Takes out the entry of that name.
fn take<'a>(entries: &mut Vec<Entry<'a>>, name: &str) -> Option<Entry<'a>> {
    let index = entries
        .iter()
        .position(|entry| keyword(entry.name) == name)?;
    Some(entries.remove(index))
}

impl Entry<'_> {
    fn setting(&self) -> Result<Value, Refused> {
        value_of(self.value)
    }
}

pub(crate) fn parse_value(text: &str) -> Option<Value> {
    value_of(DeValue::parse(text).ok()?.get_ref()).ok()
}

fn value_of(value: &DeValue) -> Result<Value, Refused> {
    let number = match value {
        DeValue::String(text) => return Ok(Value::Text(text.to_string())),
        DeValue::Boolean(flag) => return Ok(Value::Flag(*flag)),
        DeValue::Array(items) => {
            let items = items.iter().map(|item| value_of(item.get_ref()));
            return items.collect::<Result<_, _>>().map(Value::List);
        }
        DeValue::Integer(whole) => i128::from_str_radix(whole.as_str(), whole.radix())
            .ok()
            .map(|n| n as f32),
        DeValue::Float(number) => number.as_str().parse().ok(),
        DeValue::Datetime(_) | DeValue::Table(_) => {
            return Err(Refused(format!(
                "expected one value, not this {}",
                value.type_str()
            )));
        }
    };
    Ok(Value::Number(number.unwrap_or(f32::INFINITY)))
}

struct Reader<'a> {
    text: &'a str,
    feel: Feel,
    mistakes: Vec<Mistake>,
}

impl Reader<'_> {
    fn note(&mut self, at: usize, key: &str, message: String) {
        if self.mistakes.len() < MOST_MISTAKES {
            let line = 1 + self
                .text
                .bytes()
                .take(at)
                .filter(|byte| *byte == b'\n')
                .count();
            self.mistakes.push(Mistake {
                line,
                key: key.into(),
                message,
            });
        }
    }

    fn check<T>(&mut self, entry: &Entry, outcome: Result<T, Refused>) -> Option<T> {
        outcome
            .map_err(|refused| self.note(entry.at, &entry.key, refused.0))
            .ok()
    }

    fn table<'a>(&mut self, entry: &Entry<'a>) -> Vec<Entry<'a>> {
        let table = entry
            .value
            .as_table()
            .ok_or_else(|| Refused(format!("expected a table, as under [{}]", entry.key)));
        self.check(entry, table)
            .map(|table| entries(table, &entry.key))
            .unwrap_or_default()
    }

    /// Sets one of `target`'s own settings. `others` are the other keys that could be meant.
    fn setting(&mut self, target: &mut impl Fields, entry: &Entry, others: &[&'static str]) {
        let name = keyword(entry.name);
        let mut known: Vec<&str> = target.slots().iter().map(|slot| slot.name).collect();
        let outcome = if known.contains(&name.as_str()) {
            entry
                .setting()
                .and_then(|value| target.assign(&name, &value))
        } else {
            known.extend(others);
            Err(Refused::unknown("key", entry.name, known.into_iter()))
        };
        self.check(entry, outcome);
    }

    fn file(&mut self, table: &DeTable) {
        let mut entries = entries(table, "");
        if let Some(entry) = take(&mut entries, "version")
            .filter(|entry| entry.setting() != Ok(Value::Number(VERSION as f32)))
        {
            let message = format!(
                "only version {VERSION} can be read, written as `version = {VERSION}`. A later file needs a later program"
            );
            return self.note(entry.at, &entry.key, message);
        }
        if let Some(entry) = take(&mut entries, "base") {
            let base = entry
                .setting()
                .and_then(|name| Feel::named(&keyword(&name.to_string())));
            if let Some(mut base) = self.check(&entry, base) {
                // The game's own recipes stay.
                self.feel.recipes.append(&mut base.recipes);
                self.feel = Feel {
                    recipes: core::mem::take(&mut self.feel.recipes),
                    ..base
                };
            }
        }
        for entry in take(&mut entries, "recipes")
            .map(|recipes| self.table(&recipes))
            .unwrap_or_default()
        {
            if self.mistakes.len() < MOST_MISTAKES {
                self.recipe(&entry);
            }
        }
        let mut feel = core::mem::replace(&mut self.feel, Feel::empty());
        for entry in entries {
            if feel.recipes.contains_key(entry.name) {
                self.note(
                    entry.at,
                    &entry.key,
                    format!("a recipe goes under [recipes.{}]", entry.name),
                );
            } else {
                self.setting(&mut feel, &entry, &["version", "base", "recipes"]);
            }
        }
        self.feel = feel;
    }

    /// The recipe that a table starts from. A new one must say, so that a slip in a name is caught.
    fn starting_point(&mut self, recipe: &Entry, like: Option<Entry>) -> Option<Recipe> {
        let name = match &like {
            Some(like) => self.check(like, like.setting())?.to_string(),
            None => recipe.name.into(),
        };
        let found = match self.feel.recipe(&name) {
            _ if like.is_some() && name == NOTHING => Ok(Recipe::new()),
            Some(found) => Ok(found.clone()),
            None => {
                let known = self
                    .feel
                    .recipes
                    .keys()
                    .map(String::as_str)
                    .chain(like.as_ref().map(|_| NOTHING));
                let advice = if like.is_none() {
                    " (a new recipe needs `like = \"nothing\"`, or another's name)"
                } else {
                    ""
                };
                Err(Refused(Refused::unknown("recipe", &name, known).0 + advice))
            }
        };
        self.check(like.as_ref().unwrap_or(recipe), found)
    }

    fn recipe(&mut self, entry: &Entry) {
        let mut entries = self.table(entry);
        let Some(mut recipe) = self.starting_point(entry, take(&mut entries, "like")) else {
            return;
        };
        // Each effect's table, with its kind and its number among that kind.
        let mut effects = Vec::new();
        for entry in entries {
            let Ok(effect) = Effect::of_kind(&keyword(entry.name)) else {
                self.setting(&mut recipe, &entry, &[Effect::KINDS, &["like"]].concat());
                continue;
            };
            match entry.value {
                DeValue::Boolean(false) => {
                    recipe.effects.retain(|other| other.kind() != effect.kind())
                }
                DeValue::Array(tables) => {
                    effects.extend(tables.iter().enumerate().map(|(number, table)| {
                        let entry = Entry {
                            at: table.span().start,
                            value: table.get_ref(),
                            key: entry.key.clone(),
                            ..entry
                        };
                        (entry, effect.clone(), number)
                    }))
                }
                _ => effects.push((entry, effect, 0)),
            }
        }
        effects.sort_by_key(|(entry, ..)| entry.at);
        for (entry, effect, number) in effects {
            self.effect(&mut recipe, &entry, effect, number);
        }
        if self.feel.recipes.len() < MOST_RECIPES || self.feel.recipes.contains_key(entry.name) {
            self.feel.recipes.insert(entry.name.into(), recipe);
        } else {
            self.note(
                entry.at,
                &entry.key,
                format!("a feel can have at most {MOST_RECIPES} recipes"),
            );
        }
    }

    /// Changes the recipe's effect of that kind and number, which is added if there is none.
    fn effect(&mut self, recipe: &mut Recipe, entry: &Entry, new: Effect, number: usize) {
        let mut same_kind =
            (0..recipe.effects.len()).filter(|index| recipe.effects[*index].kind() == new.kind());
        let index = same_kind.nth(number).unwrap_or(recipe.effects.len());
        if index == recipe.effects.len() {
            if index >= MOST_EFFECTS {
                return self.note(
                    entry.at,
                    &entry.key,
                    format!("a recipe can have at most {MOST_EFFECTS} effects"),
                );
            }
            recipe.effects.push(Arc::new(new));
        }
        if !matches!(entry.value, DeValue::Boolean(true)) {
            for setting in self.table(entry) {
                self.setting(
                    &mut Arc::make_mut(&mut recipe.effects[index]).0,
                    &setting,
                    &[],
                );
            }
        }
    }
}
