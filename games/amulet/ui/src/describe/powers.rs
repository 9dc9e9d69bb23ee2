//! What a power does, in words.

use amulet_rules::{
    Combatant, Creature, Data, Effect, Peril, Power, Residue, Seen, Shape, Slide, SlideEnd,
};
use amulet_rules::{Status, Terrain, with_article};

use super::counted;

/// "a line, range 6: 7-11 shock".
pub fn power(data: &Data, power: &Power) -> String {
    let parts = [reach(power), effects(data, &power.effects)];
    let parts: Vec<_> = parts.into_iter().filter(|it| !it.is_empty()).collect();
    parts.join(": ")
}

/// "5-8 damage, pushes 3".
pub fn effects(data: &Data, effects: &[Effect]) -> String {
    let words: Vec<_> = effects.iter().map(|it| effect(data, it)).collect();
    words.join(", ")
}

/// All but the damage, for where the odds give that.
pub fn side_effects(data: &Data, power: &Power) -> String {
    let words = power.effects.iter().filter_map(|it| match it {
        Effect::Damage(_) | Effect::Blow => None,
        Effect::Fire(_) => Some("fire, sets alight".to_owned()),
        Effect::Shock(_) => Some("shock".to_owned()),
        other => Some(effect(data, other)),
    });
    words.collect::<Vec<_>>().join(", ")
}

/// What becomes of a creature that the player pushes.
pub fn slide(seen: &Seen, data: &Data, body: &Creature, slide: Slide) -> String {
    let dazed = match (body.is(Status::Dazed), body.is(Status::Steady)) {
        (true, _) => "",
        (_, true) => ", too steady to daze",
        _ => ", dazed",
    };
    match slide.end {
        SlideEnd::Spent => "is pushed back".to_owned(),
        SlideEnd::Water => format!("lands in the water{dazed}"),
        SlideEnd::Peril(Peril::Chasm) => "falls into the chasm".to_owned(),
        SlideEnd::Peril(Peril::Fire) => "lands in the fire".to_owned(),
        SlideEnd::Peril(Peril::Trap) => "lands on the trap".to_owned(),
        SlideEnd::Peril(Peril::Web) => "lands in the web".to_owned(),
        SlideEnd::Peril(Peril::Gas(_)) => "lands in the gas".to_owned(),
        SlideEnd::Collision(cell) => {
            let damage = Slide::collision_damage(Some(&Combatant::of(seen, data, seen.player())));
            let terrain = seen.terrain(cell).unwrap_or(Terrain::Wall);
            let (obstacle, more) = match (seen.monster_at(cell), terrain) {
                (Some(other), _) => (data.name(&other.kind), " each"),
                (None, Terrain::Barrel) => ("barrel", " and a blast"),
                (None, Terrain::Brazier) => ("brazier", ", alight"),
                (None, _) => (terrain.look().name, ""),
            };
            format!("hits the {obstacle} for {damage}{more}{dazed}")
        }
    }
}

pub fn reach(power: &Power) -> String {
    let Power { range, radius, .. } = power;
    let shape = match power.shape {
        Shape::Own | Shape::Around if *radius > 0 => return format!("within {radius}"),
        Shape::Own | Shape::Around | Shape::Touch => return String::new(),
        Shape::Sweep => return "three cells".to_owned(),
        Shape::Ally => "an ally, ",
        Shape::Missile | Shape::Ray | Shape::Lob => "",
        Shape::Bolt => "a line, ",
        Shape::Cone => "a cone, ",
        Shape::Charge => "a run, ",
        Shape::Leap => "a jump over anything but walls, ",
        Shape::Cross => "a cross, ",
        Shape::Rain => "every other cell, ",
    };
    match radius {
        0 => format!("{shape}range {range}"),
        _ => format!("{shape}range {range}, radius {radius}"),
    }
}

fn effect(data: &Data, effect: &Effect) -> String {
    match effect {
        Effect::Damage(roll) => format!("{roll} damage"),
        Effect::Blow => "a sure blow".to_owned(),
        Effect::Fire(roll) => format!("{roll} fire"),
        Effect::Shock(roll) => format!("{roll} shock"),
        Effect::Push(cells) => format!("pushes {cells}"),
        Effect::Pull(cells) => format!("pulls {cells}"),
        Effect::Heal(health) => format!("heals {health}"),
        Effect::Life(health) => format!("+{health} maximum health"),
        Effect::Strength(more) => format!("+{more} damage"),
        Effect::Ward(more) => format!("+{more} defence"),
        Effect::Feed(more) => format!("+{more} reserve"),
        Effect::Inflict { status, turns } => {
            format!("{} for {}", status.name(), counted(*turns, "turn"))
        }
        Effect::Cure(Status::Recharging) => "skill ready".to_owned(),
        Effect::Cure(Status::Winded) => "shove ready".to_owned(),
        Effect::Cure(status) => format!("no longer {}", status.name()),
        Effect::Leave(what) => format!("leaves {}", residue(*what)),
        Effect::Summon { monster, count: 1 } => {
            format!("brings {}", with_article(data.name(monster)))
        }
        Effect::Summon { monster, count } => {
            format!("brings {}", counted(*count, data.name(monster)))
        }
        Effect::Teleport => "teleports".to_owned(),
        Effect::Swap => "swaps places".to_owned(),
        Effect::Steal => "steals".to_owned(),
        Effect::Sleep => "puts to sleep".to_owned(),
        Effect::Noise(steps) => format!("heard {} away", counted(*steps, "step")),
        Effect::Map => "maps the floor".to_owned(),
        Effect::Identify => "names your items".to_owned(),
        Effect::Perish => "spends its life".to_owned(),
    }
}

pub(super) fn residue(residue: Residue) -> &'static str {
    match residue {
        Residue::Fire => "fire",
        Residue::Poison => "poison gas",
        Residue::Spores => "spores",
        Residue::Water => "water",
        Residue::Web => "web",
        Residue::Oil => "oil",
        Residue::TallGrass => "tall grass",
        Residue::Chasm => "a chasm",
    }
}
