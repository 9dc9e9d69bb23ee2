//! Choosing one of a shrine's boons.

use amulet_rules::Action;
use stage::Context;
use stage::widgets::{Card, Cards};

use crate::command::Command;
use crate::view::View;
use crate::{art, describe};

pub fn boon_choice(View { seen, data, .. }: &View, context: &Context) -> Cards<Command> {
    let boons = seen.hero().offer.iter().filter_map(|id| data.boon(id));
    let cards = boons.map(|boon| Card {
        look: art::look(data, &boon.id),
        name: boon.name.to_string(),
        about: boon.description.to_string(),
        figures: describe::traits(data, &boon.traits),
    });
    let held: Vec<_> = seen.hero().boons.iter().map(|id| data.name(id)).collect();
    let answer = |index| Command::Act(Action::Choose(index));
    Cards::new(
        "The shrine offers one boon",
        cards.collect(),
        &held,
        answer,
        context,
    )
}
