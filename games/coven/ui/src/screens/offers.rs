//! The choices between battles: what to learn, and which battle to fight next.

use coven_rules::{Action, Battle, Road, Seen, Upgrade};
use stage::Context;
use stage::widgets::{Card, Cards};
use stage::words::{capital, counted};

use crate::command::Command;
use crate::{art, vignette, words};

pub fn offer(offer: &[Upgrade], seen: &Seen, context: &Context) -> Cards<Command> {
    let cards = offer.iter().map(|upgrade| {
        let spell = upgrade.spell();
        let owner = spell.and_then(|it| it.owner());
        Card {
            look: art::upgrade(*upgrade),
            name: capital(upgrade.words().0),
            about: upgrade.words().1.to_owned(),
            figures: spell.map_or(String::new(), |it| words::figures(&seen.battle, it)),
            note: owner.map_or(String::new(), |it| format!("For the {}.", it.name())),
            scene: spell.map(vignette::of_a_spell),
        }
    });
    let held: Vec<_> = seen
        .battle
        .upgrades
        .iter()
        .map(|it| capital(it.words().0))
        .collect();
    let held: Vec<&str> = held.iter().map(String::as_str).collect();
    let answer = |index| Command::Act(Action::Choose(index));
    Cards::new(
        "The battle is won. Learn one thing",
        cards.collect(),
        &held,
        answer,
        context,
    )
}

pub fn roads(roads: &[Road], last: &Battle, context: &Context) -> Cards<Command> {
    let cards = roads.iter().map(|road| {
        let mut kinds = road.ghosts.clone();
        kinds.sort();
        kinds.dedup();
        let kinds: Vec<&str> = kinds
            .iter()
            .map(|it| it.name().trim_end_matches(" ghost"))
            .collect();
        let ghosts = format!(
            "{}: {}.",
            counted(road.ghosts.len() as i64, "ghost"),
            kinds.join(", ")
        );
        Card {
            look: road.prize.map_or(art::light(true), art::prize),
            name: road.map.clone(),
            about: format!(
                "{} {ghosts} {} will rise.",
                words::goal(road.objective),
                road.reserves(last)
                    .map_or("More".to_owned(), |it| format!("{it} more"))
            ),
            figures: road
                .prize
                .map_or(String::new(), |it| words::prize(it, last)),
            note: words::place(road.place).to_owned(),
            scene: Some(vignette::of_a_road(road)),
        }
    });
    Cards::new(
        "Choose the next battle",
        cards.collect(),
        &[],
        |index| Command::Act(Action::Travel(index)),
        context,
    )
}
