//! What the log says of each event.

mod attacks;
mod belongings;
mod chain;
mod creatures;
mod surroundings;

use amulet_rules::Event;

pub(super) use self::chain::Chain;
use super::{Tone, View};
use crate::describe::capital;

type Sentence = Option<(String, Tone)>;

/// Says what an event that is about to be shown deserves. An attack and all that comes of it are one
/// line, which grows as they are shown.
pub fn narrate(event: &Event, view: &mut View) {
    let mut chain = view.chain.take();
    let narrator = Narrator { view };
    if attacks::follow(&mut chain, event, &narrator) {
        if let Some(chain) = &mut chain
            && let Some((text, tone)) = chain.line()
        {
            chain.place = Some(view.log.retell(chain.place, text, tone));
        }
    } else {
        let sentence = creatures::sentence(event, &narrator, chain.as_ref())
            .or_else(|| belongings::sentence(event, &narrator))
            .or_else(|| surroundings::sentence(event, &narrator));
        if let Some((text, tone)) = sentence {
            view.log.tell(text, tone);
        }
    }
    view.chain = chain;
}

/// Names things, and makes verbs agree with them.
struct Narrator<'a> {
    view: &'a View,
}

impl Narrator<'_> {
    fn name<'a>(&'a self, id: &'a str) -> &'a str {
        self.view.data.name(id)
    }

    fn is_you(&self, id: &str) -> bool {
        self.view.seen.player().kind == id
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
