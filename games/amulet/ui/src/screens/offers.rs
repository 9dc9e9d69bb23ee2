//! Choices that are made on cards: a shrine's boons, a chest's relics and lessons, and the way down.

use amulet_rules::{Action, Data, Id, Seen, Terrain};
use stage::Context;
use stage::widgets::{Card, Cards};

use crate::art;
use crate::command::{self, Command};
use crate::describe::capital;
use crate::map::feature;
use crate::view::View;

pub fn boon_choice(View { seen, data, .. }: &View, context: &Context) -> Cards<Command> {
    let cards = seen.hero().offer.iter().filter_map(|id| {
        let gift = data.look(id)?;
        let (figures, note) = fusions(seen, data, id);
        Some(Card {
            scene: None,
            look: art::look(data, id),
            name: capital(gift.name),
            about: gift.description.to_owned(),
            figures,
            note,
        })
    });
    let (title, held) = match seen.terrain(seen.player().cell) {
        Some(Terrain::Chest) => ("Take one relic", Vec::new()),
        Some(Terrain::OpenChest) => ("Learn one thing from the fight", Vec::new()),
        _ => {
            let boons = seen.hero().boons.iter().filter_map(|id| data.boon(id));
            (
                "The shrine offers one boon",
                boons
                    .filter(|it| it.is_offered())
                    .map(|it| it.name.as_str())
                    .collect(),
            )
        }
    };
    Cards::new(
        title,
        cards.collect(),
        &held,
        |index| Command::Act(Action::Choose(index)),
        context,
    )
}

/// What taking a boon would fuse into now, and what it could later.
fn fusions(seen: &Seen, data: &Data, boon: &Id) -> (String, String) {
    let (now, later): (Vec<_>, Vec<_>) = data
        .fusions_of(boon)
        .partition(|(_, other)| seen.hero().boons.contains(other));
    let now = now.iter().map(|(fusion, other)| {
        format!(
            "Fuses with your {} into {}: {}",
            data.name(other),
            fusion.name,
            fusion.description
        )
    });
    let later = later
        .iter()
        .map(|(fusion, other)| format!("With {}, it makes {}.", data.name(other), fusion.name));
    (
        now.collect::<Vec<_>>().join(" "),
        later.collect::<Vec<_>>().join(" "),
    )
}

/// None until both stairs are known.
pub fn way_down(View { seen, .. }: &View, context: &Context) -> Option<Cards<Command>> {
    let stairs = command::both_stairs(seen)?;
    let cards = stairs.iter().filter_map(|cell| {
        let terrain = seen.terrain(*cell)?;
        Some(Card {
            scene: None,
            look: feature(seen, *cell, terrain),
            name: capital(terrain.look().name),
            about: terrain.look().description.to_owned(),
            figures: String::new(),
            note: match terrain {
                Terrain::GildedStairs => format!("Your reserve is {}.", seen.hero().reserve),
                _ => String::new(),
            },
        })
    });
    let answer = move |index| Command::DescendAt(stairs[usize::from(index)]);
    Some(Cards::new(
        "Which way down?",
        cards.collect(),
        &[],
        answer,
        context,
    ))
}
