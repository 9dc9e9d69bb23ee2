//! Each way of changing a feel. The error is a sentence for the player.

use wallop::effect::Effect;
use wallop::param::{Param, Value};
use wallop::{Feel, Recipe};

/// What a list of settings is of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    Recipe(String),
    /// The feel's own settings.
    Timing,
}

impl Page {
    pub fn name(&self) -> &str {
        match self {
            Page::Recipe(name) => name,
            Page::Timing => "timing",
        }
    }

    pub fn recipe<'a>(&self, feel: &'a Feel) -> Option<&'a Recipe> {
        match self {
            Page::Recipe(name) => feel.recipe(name),
            Page::Timing => None,
        }
    }

    /// One that the feel lacks is made.
    fn change(&self, feel: &Feel, change: impl FnOnce(Recipe) -> Recipe) -> Result<Feel, String> {
        let Page::Recipe(name) = self else {
            return Err("Choose a recipe first.".to_owned());
        };
        let recipe = self.recipe(feel).cloned().unwrap_or_default();
        readable(feel.clone().with_recipe(name, change(recipe)))
    }

    pub fn with_effect(&self, feel: &Feel, kind: &str) -> Result<Feel, String> {
        let effect = Effect::of_kind(kind).map_err(|why| why.to_string())?;
        self.change(feel, |recipe| recipe.with(effect))
    }

    pub fn without_effect(&self, feel: &Feel, index: usize) -> Result<Feel, String> {
        self.change(feel, |recipe| recipe.without(index))
    }

    /// As it is in `base`. A recipe that is not there goes.
    pub fn reset(&self, feel: &Feel, base: &Feel) -> Result<Feel, String> {
        let mut feel = feel.clone();
        match (self, self.recipe(base)) {
            (Page::Recipe(name), Some(own)) => feel = feel.with_recipe(name, own.clone()),
            (Page::Recipe(name), None) => feel = feel.without_recipe(name),
            (Page::Timing, _) => {
                for param in base.params() {
                    feel.set(&param.name, param.value)
                        .map_err(|why| why.to_string())?;
                }
            }
        }
        Ok(feel)
    }
}

/// A feel file has limits that code has not, and what is written must load again.
fn readable(feel: Feel) -> Result<Feel, String> {
    let default = Feel::default();
    match default.with_toml("", &feel.to_toml_over(&default)) {
        Ok(_) => Ok(feel),
        Err(why) => Err(sentence(&why.mistakes()[0].message)),
    }
}

fn sentence(words: &str) -> String {
    let mut letters = words.trim_end_matches('.').chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    let end = if words.ends_with('?') { "" } else { "." };
    first.chain(letters).chain(end.chars()).collect()
}

pub fn with_new_recipe(feel: &Feel, name: &str, like: Recipe) -> Result<Feel, String> {
    let is_plain = |letter: char| letter.is_alphanumeric() || "_-".contains(letter);
    if name.is_empty() || !name.chars().all(is_plain) {
        Err("A name is letters, digits, _ and -.".to_owned())
    } else if feel.recipe(name).is_some() {
        Err(format!("There is a recipe called {name} already."))
    } else {
        readable(feel.clone().with_recipe(name, like))
    }
}

/// One setting of a page, or of its effect with that number.
#[derive(Clone, Debug)]
pub struct Setting {
    pub page: Page,
    pub effect: Option<usize>,
    pub param: Param,
}

impl Setting {
    pub fn is_a_color(&self) -> bool {
        self.param.name == "color"
    }

    pub fn set(&self, feel: &Feel, value: Value) -> Result<Feel, String> {
        let (mut feel, name) = (feel.clone(), &self.param.name);
        let outcome = match (&self.page, self.effect) {
            (Page::Timing, _) => Some(feel.set(name, value)),
            (Page::Recipe(recipe), None) => feel.recipe_mut(recipe).map(|it| it.set(name, value)),
            (Page::Recipe(recipe), Some(index)) => (feel.recipe_mut(recipe))
                .and_then(|it| it.effects_mut().nth(index))
                .map(|it| it.set(name, value)),
        };
        let outcome = outcome.ok_or("That setting has gone.")?;
        outcome
            .map(|()| feel)
            .map_err(|why| sentence(&why.to_string()))
    }

    /// As it is typed: a word has no quotes.
    pub fn shown(&self) -> String {
        match &self.param.value {
            Value::Text(text) => text.clone(),
            other => other.to_toml(),
        }
    }

    pub fn read(&self, typed: &str) -> Value {
        match (&self.param.value, Value::typed(typed)) {
            (Value::Text(_), Value::Number(_) | Value::Flag(_)) => Value::Text(typed.to_owned()),
            (_, value) => value,
        }
    }

    /// Its value in `base`: in the same effect there, or else in a new one.
    pub fn first_value(&self, feel: &Feel, base: &Feel) -> Option<Value> {
        let params = match (&self.page, self.effect) {
            (Page::Timing, _) => base.params(),
            (page, None) => page.recipe(base).cloned().unwrap_or_default().params(),
            (page, Some(index)) => {
                let own = page.recipe(feel)?;
                let kind = own.effects().nth(index)?.kind();
                let before = own
                    .effects()
                    .take(index)
                    .filter(|it| it.kind() == kind)
                    .count();
                let theirs = page.recipe(base).into_iter().flat_map(Recipe::effects);
                match theirs.filter(|it| it.kind() == kind).nth(before) {
                    Some(effect) => effect.params(),
                    None => Effect::of_kind(kind).ok()?.params(),
                }
            }
        };
        Some(
            params
                .into_iter()
                .find(|it| it.name == self.param.name)?
                .value,
        )
    }
}
