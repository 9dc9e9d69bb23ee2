//! A finished run as a line to pass on, with the way to play the same one.

use amulet_rules::{Data, Outcome};
use stage::{Context, Notice};

use crate::describe::{self, counted};
use crate::view::View;

pub struct Boast {
    pub words: String,
    /// The options that begin the same run, each with its value. None can if its data is not today's.
    options: Option<Vec<(&'static str, String)>>,
}

impl Boast {
    pub fn of(view: &View, seed: u64) -> Boast {
        let View { seen, data, .. } = view;
        let (hero, who) = (seen.hero(), describe::hero(data, seen));
        let deed = match seen.outcome() {
            Some(Outcome::Won) => "got out with it".to_owned(),
            Some(Outcome::Died(_)) | None => format!("fell on floor {}", seen.floor()),
        };
        let (step, turns) = (describe::step(seen), counted(seen.turn(), "turn"));
        let mut options = vec![
            ("seed", seed.to_string()),
            ("class", seen.player().kind.to_string()),
        ];
        options.extend(hero.kit.as_ref().map(|kit| ("kit", kit.to_string())));
        options.extend((!step.is_empty()).then(|| ("step", hero.difficulty.step().to_string())));
        let mods = if view.has_changed_data {
            ", with changed data"
        } else {
            ""
        };
        Boast {
            words: format!(
                "Amulet: my {who} {deed} in {turns}{step}{mods}, for {} points.",
                seen.score()
            ),
            options: (*data == Data::builtin()).then_some(options),
        }
    }

    /// In a page it ends with a link, and elsewhere with the command.
    pub fn share(&self, context: &Context) {
        let joined = |each: fn(&str, &str) -> String| -> String {
            self.options
                .iter()
                .flatten()
                .map(|(name, value)| each(name, value))
                .collect()
        };
        match context.setup.share {
            Some(share) => share(
                &self.words,
                &format!(
                    "?game=amulet{}",
                    joined(|name, value| format!("&{name}={value}"))
                ),
            ),
            None => {
                let options = joined(|name, value| format!(" --{name} {value}"));
                context.copy(format!("{} Play it: wallop amulet{options}", self.words));
                context.notify(Notice::Good(
                    "A line about this run is copied. Paste it anywhere.".to_owned(),
                ));
            }
        }
    }
}
