//! What traits and weapon patterns do, in words.

use amulet_rules::{Data, Hazard, Pattern, Reaction, Trait, Trigger};

use super::powers::{effects, residue};
use super::{capital, counted};

/// A short sentence for each.
pub fn traits(data: &Data, traits: &[Trait]) -> String {
    let sentences: Vec<_> = (traits.iter())
        .map(|feature| capital(&one(data, feature)) + ".")
        .collect();
    sentences.join(" ")
}

/// Empty for a plain blow.
pub fn pattern(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::Plain => "",
        Pattern::Stab => "x3 on the unaware or dazed",
        Pattern::Pierce => "reaches two cells",
        Pattern::Cleave => "strikes all round",
        Pattern::Smash => "pushes, takes two turns",
        Pattern::Lunge => "lunges for x2",
    }
}

fn one(data: &Data, feature: &Trait) -> String {
    let fixed = match feature {
        Trait::Erratic(percent) => return format!("moves at random {percent}% of the time"),
        Trait::Flees(percent) => return format!("flees below {percent}% health"),
        Trait::Rages(more) => return format!("+{more} to blows at half health"),
        Trait::Regenerates(health) => return format!("heals {health} a turn"),
        Trait::Trails(what) => return format!("trails {}", residue(*what)),
        Trait::Immune(what) => return format!("proof against {}", hazard(*what)),
        Trait::Forceful(cells) => return format!("pushes {} farther", counted(*cells, "cell")),
        Trait::Crushing(more) => return format!("+{more} to collisions"),
        Trait::Exploits(percent) => return format!("+{percent}% to the afflicted"),
        Trait::Quiet(percent) => return format!("+{percent}% stealth"),
        Trait::Quick(percent) => return format!("cooldowns {percent}% shorter"),
        Trait::On(what) => return reaction(data, what),
        Trait::Fast => "two steps a turn",
        Trait::Slow => "acts every other turn",
        Trait::Skittish => "may back away",
        Trait::Shouts => "shouts on seeing you",
        Trait::Swims => "keeps to water",
        Trait::Rooted => "cannot move",
        Trait::Splits => "splits when struck",
        Trait::Boss => "guards the way on",
        Trait::Flies => "flies",
        Trait::Heavy => "pushed 1 cell at most",
        Trait::Drains => "heals by its blows",
        Trait::Ambusher => "x2 on the unaware",
        Trait::Alchemist => "+1 to a thrown potion's radius",
        Trait::Skirmisher => "a free blow in passing",
        Trait::Sweeping => "shoves all round",
    };
    fixed.to_owned()
}

fn hazard(hazard: Hazard) -> &'static str {
    match hazard {
        Hazard::Fire => "fire",
        Hazard::Shock => "lightning",
        Hazard::Poison => "poison and gas",
        Hazard::Webs => "webs",
        Hazard::Traps => "traps",
        Hazard::Missiles => "missiles, unless helpless",
    }
}

fn reaction(data: &Data, reaction: &Reaction) -> String {
    let when = match reaction.when {
        Trigger::Hit => "on a hit",
        Trigger::Struck => "when struck",
        Trigger::Missed => "when missed",
        Trigger::Push => "on a push",
        Trigger::Death => "on dying",
        Trigger::Kill => "on a kill",
        Trigger::Wait => "on a wait",
        Trigger::Dodge => "on a dodge",
    };
    let what = effects(data, &reaction.effects);
    match reaction.radius {
        0 => format!("{when}: {what}"),
        radius => format!("{when}, within {radius}: {what}"),
    }
}
