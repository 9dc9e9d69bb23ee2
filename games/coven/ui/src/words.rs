//! What is said of units, spells and objectives. Every figure comes from the rules.

use coven_rules::{
    Attack, BLOCKED_OMEN_DAMAGE, Battle, Cause, DOOR_OPENS, Defeat, FIRE_DAMAGE, Intent, Kind,
    Objective, Place, Prize, Spell, Terrain, Thing,
};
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
        Objective::Survive(last) if battle.turn > last => "You have survived.".to_owned(),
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
        Objective::Door if !battle.is_door_open() => {
            format!("Hold on. The door opens on turn {DOOR_OPENS}.")
        }
        Objective::Door | Objective::King | Objective::Lesson(_) => goal(battle.objective),
    }
}

/// What a battle asks, before it has begun.
pub fn goal(objective: Objective) -> String {
    match objective {
        Objective::Banish => "Banish the ghosts.".to_owned(),
        Objective::Survive(turns) => format!("Survive {turns} turns."),
        Objective::Rifts => "Close the rifts.".to_owned(),
        Objective::Door => "Bring every wizard to the door.".to_owned(),
        Objective::King => "Destroy the Pale King.".to_owned(),
        Objective::Lesson(number) => lesson(number).goal.to_owned(),
    }
}

pub struct Lesson {
    pub name: &'static str,
    pub goal: &'static str,
    pub hint: &'static str,
    pub moral: &'static str,
}

pub const fn lesson(number: u8) -> Lesson {
    match number {
        0 => Lesson {
            name: "STEP ASIDE",
            goal: "Get out of harm's way.",
            hint: "Ghosts will strike the red cells. Move to a blue one, and then end the turn.",
            moral: "A ghost strikes the cells that it has shown, whoever is on them.",
        },
        1 => Lesson {
            name: "SAVE THE LANTERN",
            goal: "Save the lantern.",
            hint: "A lantern cannot dodge. Take up Push, and send the ghost into the wall. Then end the turn.",
            moral: "A collision hurts. Keep the lanterns lit: each that you lose dims your light for the whole campaign.",
        },
        _ => Lesson {
            name: "TWO BIRDS",
            goal: "Stop both ghosts with one push.",
            hint: "Ghosts attack in the order of their numbers, and do not spare each other. Put one in the other's way.",
            moral: "A ghost's aim moves with it, and its blow lands on whoever is there. Try things out: all but a bolt can be undone.",
        },
    }
}

pub fn defeat(battle: &Battle) -> &'static str {
    match battle.defeat {
        Some(Defeat::Darkness) => "The light has gone out",
        Some(Defeat::LastLantern) => "The last lantern is lost",
        Some(Defeat::Straggler) => "A wizard fell short of the door",
        None => "The coven has fallen",
    }
}

/// The same of a defeat that is yet to come.
pub fn coming_defeat(after: &Battle) -> &'static str {
    match after.defeat {
        Some(Defeat::Darkness) => "the light goes out",
        Some(Defeat::LastLantern) => "the last lantern goes out",
        Some(Defeat::Straggler) => "a wizard falls short of the door",
        None => "the last wizard falls",
    }
}

/// What a spell that begins this phase of the King's would bring.
pub fn rage(phase: u8) -> &'static str {
    match phase {
        ..=1 => "His next phase begins: his shield comes back, and the floor round him freezes.",
        _ => "His last phase begins: his shield comes back, and the ice catches fire.",
    }
}

pub fn place(place: Place) -> &'static str {
    match place {
        Place::Yard => "In the yard, a ghost that rises leaves an open grave.",
        Place::Hall => "In the hall, an ember falls and starts a fire each turn.",
        Place::Crypt => "In the crypt, each ghost leaves ice where it stood.",
    }
}

/// `last` is the battle before the one that would win it.
pub fn prize(prize: Prize, last: &Battle) -> String {
    match prize {
        Prize::Light(more) => format!(
            "Prize: {more} light comes back, if any is lost by then. You have {} of {}.",
            last.light,
            last.difficulty.most_light()
        ),
        Prize::Charm(charm) => format!("Prize: {}. {}", charm.words().0, charm.words().1),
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
        Objective::Lesson(number) => lesson(number).name,
    }
}

pub fn kind(kind: Kind) -> &'static str {
    match kind {
        Kind::BlueWizard => "A wizard of frost and lightning.",
        Kind::RedWizard => "A wizard of fire and earth.",
        Kind::PurpleWizard => "A wizard who moves others, friend or foe.",
        Kind::White => "It chills a row of three cells.",
        Kind::Lilac => "It hexes one cell from afar, through anything. It leaves a crystal.",
        Kind::Blue => "Its claws hold a wizard still.",
        Kind::Red => "It spits along a line, and leaves slime where it misses.",
        Kind::Green => "It closes in. Destroyed, it explodes for 3 all round.",
        Kind::Grey => "It charges along a line, even into a wall or a grave.",
        Kind::Amber => "It lobs a firebrand, which starts a fire. Fire does not hurt it.",
        Kind::Black => {
            "It thrusts through three cells. A push moves it one cell, and no grave takes it."
        }
        Kind::King => {
            "Only collisions and his own ghosts break his shield, and it comes back at 12 health and at 6. A push moves him one cell."
        }
        Kind::Lantern => "Any blow puts it out, and takes 1 from the light.",
        Kind::Pillar => "It stops shots and charges, and a ghost can be pushed into it.",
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
            "It blocks wizards, not ghosts. A bolt, a burst or fire clears it.",
        ),
        Thing::Grave => (
            "Open grave",
            "It takes the first ghost that is pushed into it, and closes.",
        ),
        Thing::Straw => ("Straw", "Fire spreads to it, and a burst lights it."),
        Thing::Ice => ("Ice", "Whoever is pushed onto it slides on."),
        Thing::Fire(_) => {
            return (
                "Fire",
                format!("It does {FIRE_DAMAGE} to whoever is on it, before the ghosts attack."),
            );
        }
        Thing::Omen(kind) => {
            let name = kind.name();
            return (
                "Omen",
                format!(
                    "The {name} will rise here. Whoever stands on it takes {BLOCKED_OMEN_DAMAGE}, and stops that."
                ),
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
            "It stops spit and charges. Spells go over it, a bolt less surely.",
        )),
        Terrain::Door => Some((
            "Door",
            "Once it is open, a wizard who ends a move here leaves the battle. If any wizard falls, the battle is lost.",
        )),
    }
}

pub fn spell(battle: &Battle, spell: Spell) -> String {
    format!("{} {}", spell.about(), figures(battle, spell))
}

pub fn figures(battle: &Battle, spell: Spell) -> String {
    let figures = battle.figures(spell);
    let parts = [
        Some(format!("Range {}", figures.range)),
        (figures.damage.1 > 0).then(|| format!("{} damage", span(figures.damage))),
        (figures.force > 1).then(|| format!("moves {} cells", figures.force)),
        (figures.ammo > 1).then(|| format!("{} ammunition", figures.ammo)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ") + "."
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
        Cause::Fire => "fire",
    }
}
