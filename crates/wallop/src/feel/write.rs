//! Writing a feel as TOML.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::read::{NOTHING, VERSION};
use crate::effect::Effect;
use crate::param::{Fields, Param, Value};
use crate::{Feel, Recipe};

impl Feel {
    /// The whole feel as text that [`with_toml`](Feel::with_toml) reads, onto an empty feel too: the
    /// nearest built-in feel as its base, and in full each recipe that differs from that.
    ///
    /// ```
    /// use wallop::Feel;
    ///
    /// let feel = Feel::classic().blow_gap_ms(80.0);
    /// assert_eq!(feel.to_toml(), "version = 1\nbase = \"classic\"\nblow_gap_ms = 80\n");
    /// assert_eq!(Feel::empty().with_toml("feel.toml", &feel.to_toml()), Ok(feel));
    /// ```
    pub fn to_toml(&self) -> String {
        let bases = Feel::NAMES.iter();
        let bases = bases.filter_map(|name| Some((Some(*name), Feel::named(name).ok()?)));
        bases
            .filter(|(_, base)| base.recipes().all(|(name, _)| self.recipe(name).is_some()))
            .chain([(None, Feel::empty())])
            .map(|(name, base)| self.changes_from(name, base))
            .min_by_key(|text| text.lines().count())
            .unwrap_or_default()
    }

    /// Only what differs from another feel, with no base. Laid over a game's own feel, that keeps
    /// the rest of its tuning.
    pub fn to_toml_over(&self, other: &Feel) -> String {
        self.changes_from(None, other.clone())
    }

    fn changes_from(&self, name: Option<&str>, mut base: Feel) -> String {
        let mut text = format!("version = {VERSION}\n");
        if let Some(name) = name {
            text += &format!("base = {}\n", quoted(name));
        }
        text += &changed(self.clone().list(), base.list());
        for (name, recipe) in self
            .recipes()
            .filter(|(name, recipe)| base.recipe(name) != Some(recipe))
        {
            let is_bare = !name.is_empty()
                && name
                    .bytes()
                    .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
            let key = if is_bare {
                name.to_string()
            } else {
                quoted(name)
            };
            text += &format!("\n[recipes.{key}]\nlike = {}\n", quoted(NOTHING));
            text += &changed(recipe.params(), Recipe::new().params());
            for effect in recipe.effects() {
                let header = format!("[recipes.{key}.{}]", effect.kind());
                let is_alone = recipe
                    .effects()
                    .filter(|other| other.kind() == effect.kind())
                    .count()
                    == 1;
                text += &if is_alone {
                    format!("\n{header}\n")
                } else {
                    format!("\n[{header}]\n")
                };
                let defaults = Effect::of_kind(effect.kind()).map(|effect| effect.params());
                text += &changed(effect.params(), defaults.unwrap_or_default());
            }
        }
        text
    }
}

/// A line for each setting that is not as it would be if left out.
fn changed(params: Vec<Param>, defaults: Vec<Param>) -> String {
    let line = |param: Param| format!("{} = {}\n", param.name, written(&param.value));
    params
        .into_iter()
        .filter(|param| !defaults.contains(param))
        .map(line)
        .collect()
}

pub(crate) fn written(value: &Value) -> String {
    match value {
        Value::Text(text) => quoted(text),
        Value::List(items) => format!(
            "[{}]",
            items.iter().map(written).collect::<Vec<_>>().join(", ")
        ),
        Value::Number(_) | Value::Flag(_) => value.to_string(),
    }
}

fn quoted(text: &str) -> String {
    let escaped = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_control() => format!("\\u{:04x}", u32::from(letter)),
        _ => letter.to_string(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}
