//! What is said of units, spells and objectives. Every figure comes from the rules.

use coven_rules::{Attack, Battle, Cause, Intent, Kind, Objective, Spell, Terrain, Thing, Unit};
use stage::words::counted;

pub fn objective(battle: &Battle) -> String {
    let left = |kind| battle.ghosts().filter(|it| it.kind == kind).count();
    let omens = battle
        .things
        .iter()
        .filter(|it| matches!(it.1, Thing::Omen(_)));
    let coming = omens.count() + usize::from(battle.reserves);
    match battle.objective {
        Objective::Banish if coming > 0 => {
            format!("Banish the ghosts. {coming} will rise.")
        }
        Objective::Banish => "Banish the ghosts.".to_owned(),
        Objective::Survive(last) => {
            format!(
                "Survive {}.",
                counted(
                    (i64::from(last) + 1 - i64::from(battle.turn)).max(0),
                    "more turn"
                )
            )
        }
        Objective::Rifts => format!("Close the rifts: {} left.", left(Kind::Rift)),
        Objective::Door => "Bring every wizard to the door.".to_owned(),
        Objective::King => "Destroy the Pale King.".to_owned(),
    }
}

/// The same in a word or two, for a banner.
pub fn battle_cry(objective: Objective) -> &'static str {
    match objective {
        Objective::Banish => "BANISH THEM",
        Objective::Survive(_) => "SURVIVE",
        Objective::Rifts => "CLOSE THE RIFTS",
        Objective::Door => "REACH THE DOOR",
        Objective::King => "THE PALE KING",
    }
}

pub fn kind(kind: Kind) -> &'static str {
    match kind {
        Kind::BlueWizard => "Pierces a whole line.",
        Kind::RedWizard => "Lobs a burst over cover.",
        Kind::PurpleWizard => "Pushes and pulls, friend or foe.",
        Kind::White => "It drifts toward you, and chills three cells.",
        Kind::Lilac => "It flees on sight, and hexes from hiding. It leaves a crystal.",
        Kind::Blue => "Its claws hold a wizard still. Badly hurt, it backs off to mend.",
        Kind::Red => "It spits along a line, and lays slime where it has been.",
        Kind::Green => "It closes in. Destroyed, it explodes for 3 all round.",
        Kind::King => "It dooms, wails and reaps, in that order. A push moves it one cell.",
        Kind::Rift => "Ghosts rise near it until it is destroyed.",
    }
}

pub fn intent(Intent { attack, damage }: Intent) -> String {
    match attack {
        Attack::Burst => format!("bursts for {damage}"),
        _ => format!("{} for {damage}", attack.name()),
    }
}

pub fn thing(thing: Thing) -> (&'static str, String) {
    let (name, about) = match thing {
        Thing::Food => ("Food", "It mends 4 for a wizard who ends a move on it."),
        Thing::Crystal => (
            "Crystal",
            "It gives 2 ammunition to a wizard who ends a move on it.",
        ),
        Thing::Slime => (
            "Slime",
            "It blocks wizards, not ghosts. Any damaging spell clears it.",
        ),
        Thing::Omen(kind) => {
            let name = kind.name();
            return (
                "Omen",
                format!("A {name} will rise here. Whoever stands on it takes 2, and stops that."),
            );
        }
    };
    (name, about.to_owned())
}

pub fn terrain(terrain: Terrain) -> Option<(&'static str, &'static str)> {
    match terrain {
        Terrain::Floor => None,
        Terrain::Wall => Some(("Wall", "It blocks the way and sight, and gives cover.")),
        Terrain::Cover => Some((
            "Cover",
            "Spells go over it, but less surely. It stops a red ghost's spit.",
        )),
        Terrain::Door => Some((
            "Door",
            "A wizard who ends a move here is safe, and leaves the battle.",
        )),
    }
}

pub fn spell(battle: &Battle, wizard: &Unit, spell: Spell) -> String {
    let figures = battle.figures(wizard, spell);
    let what = match spell {
        Spell::Bolt => "One ghost",
        Spell::Pierce => "All in a line",
        Spell::Burst => "All round a cell, over cover",
        Spell::Push => "Sends it away",
        Spell::Pull => "Draws it near",
    };
    format!(
        "{what}. Range {}, {} damage.",
        figures.range,
        span(figures.damage)
    )
}

pub fn span((least, most): (i16, i16)) -> String {
    if least == most {
        least.to_string()
    } else {
        format!("{least}-{most}")
    }
}

pub fn cause(cause: Cause) -> &'static str {
    match cause {
        Cause::Spell => "own spell",
        Cause::Attack(kind) => kind.name(),
        Cause::Collision => "collision",
        Cause::Explosion => "explosion",
        Cause::Omen => "omen",
        Cause::Dread => "witching hour",
    }
}
