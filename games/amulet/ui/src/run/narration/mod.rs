//! What the log says of each event.

mod belongings;
mod fights;
mod surroundings;

use amulet_rules::Event;

use super::{Shown, Tone};
use crate::describe::capital;

type Sentence = Option<(String, Tone)>;

/// The sentence for an event that is about to be shown, if it deserves one.
pub fn sentence(event: &Event, shown: &Shown) -> Sentence {
    let teller = Teller { shown };
    fights::sentence(event, &teller)
        .or_else(|| belongings::sentence(event, &teller))
        .or_else(|| surroundings::sentence(event, &teller))
}

/// Names things, and makes verbs agree with them.
struct Teller<'a> {
    shown: &'a Shown,
}

impl Teller<'_> {
    fn name<'a>(&'a self, id: &'a str) -> &'a str {
        self.shown.data.name(id)
    }

    fn is_you(&self, id: &str) -> bool {
        self.shown.seen.player().kind == id
    }

    /// "you", "the rat".
    fn kind(&self, id: &str) -> String {
        if self.is_you(id) {
            "you".to_owned()
        } else {
            format!("the {}", self.name(id))
        }
    }

    /// "You hit", "The rat hits".
    fn does(&self, id: &str, you: &str, it: &str) -> String {
        let verb = if self.is_you(id) { you } else { it };
        format!("{} {verb}", capital(&self.kind(id)))
    }

    /// "Your charge", "The boar's charge".
    fn whose(&self, id: &str, what: &str) -> String {
        if self.is_you(id) {
            format!("Your {what}")
        } else {
            format!("The {}'s {what}", self.name(id))
        }
    }
}
