//! What the log says of each event.

mod belongings;
mod fights;
mod surroundings;

use amulet_rules::{ActorId, Event, Shape};

use super::{Tone, View};
use crate::describe::capital;

type Sentence = Option<(String, Tone)>;

/// Adds the sentence for an event that is about to be shown, if it deserves one. A monster that
/// the last sentence was about is "it".
pub fn narrate(event: &Event, view: &mut View) {
    let narrator = Narrator { view };
    let sentence = fights::sentence(event, &narrator)
        .or_else(|| belongings::sentence(event, &narrator))
        .or_else(|| surroundings::sentence(event, &narrator));
    let Some((mut text, tone)) = sentence else {
        return;
    };

    let topic = topic(event, view).filter(|id| !id.is_player());
    let again = (topic.filter(|_| topic == view.log.topic)).and_then(|id| view.seen.creature(id));
    let opening = again.map(|body| format!("The {} ", narrator.name(&body.kind)));
    if let Some(rest) = opening.and_then(|opening| text.strip_prefix(&opening)) {
        text = format!("It {rest}");
    }
    view.log.tell(text, tone);
    view.log.topic = topic;
}

/// The creature that an event's sentence is about.
fn topic(event: &Event, view: &View) -> Option<ActorId> {
    match event {
        Event::Hurt { who, .. }
        | Event::Died { who, .. }
        | Event::Slammed { who, .. }
        | Event::Mired { who, .. }
        | Event::Shouted { who }
        | Event::MoodChanged { who, .. }
        | Event::StatusBegan { who, .. } => Some(who.id),
        Event::Marked { mark } => Some(mark.by.id),
        Event::Blast {
            shape: Shape::Touch,
            area,
            ..
        } => Some(view.seen.monster_at(area.centre)?.id),
        _ => None,
    }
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
