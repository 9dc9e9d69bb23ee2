//! Checks powers, effects and traits against whoever or whatever has them.

use super::{LARGEST, Location};
use crate::{Effect, Power, Reaction, SIGHT_RADIUS, Shape, Trait, Trigger};

const MOST_EFFECTS: usize = 8;
const MOST_TRAITS: usize = 16;
const MOST_SUMMONED: i64 = 8;
const SIGHT: i64 = SIGHT_RADIUS as i64;

/// What a power belongs to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Monster,
    Skill,
    Rune,
    /// Something that is shot or thrown.
    Missile,
    /// A potion, a scroll or food.
    Consumable,
    Trap,
}

/// Who has a trait.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Owner {
    Monster,
    Player,
}

pub(super) fn power(at: &Location, power: &Power, source: Source) {
    at.key("range").between(power.range, 1, SIGHT);
    at.key("radius").between(power.radius, 0, SIGHT);
    at.key("closest").forbid(
        power.closest > power.range,
        "`closest` is more than `range`, so nothing can be aimed at; lower it, or raise `range`",
    );
    if power.name.is_empty() {
        let is_announced = matches!(source, Source::Monster | Source::Skill);
        at.forbid(
            is_announced,
            "this power is shown by its name; add a `name`",
        );
    } else {
        at.key("name").name(&power.name);
    }
    for (field, text) in [
        ("description", &power.description),
        ("verb", &power.verb),
        ("warning", &power.warning),
    ] {
        at.key(field).prose(text);
    }
    if let Some(missile) = &power.missile {
        at.key("missile").item(missile);
    }
    shape(at, power, source);

    let user = match source {
        Source::Monster => Some(Owner::Monster),
        Source::Trap => None,
        Source::Skill | Source::Rune | Source::Missile | Source::Consumable => Some(Owner::Player),
    };
    at.key("effects").forbid(
        power.effects.is_empty() && !power.shape.moves_user(),
        "this power does nothing; give it some `effects`",
    );
    effects(at, &power.effects, user);
}

fn shape(at: &Location, power: &Power, source: Source) {
    let flies_straight = matches!(power.shape, Shape::Missile | Shape::Ray);
    let (suits, rule) = match source {
        Source::Monster => (true, ""),
        Source::Skill => (
            power.shape != Shape::Ally,
            "the player has no allies; choose another `shape`",
        ),
        Source::Rune => (
            power.takes_target() && power.shape != Shape::Ally,
            "a rune is aimed; give it a `shape` other than \"own\", \"around\" and \"ally\"",
        ),
        Source::Missile => (
            flies_straight || power.shape == Shape::Lob,
            "what is shot or thrown must fly; make `shape` \"missile\", \"ray\" or \"lob\"",
        ),
        Source::Consumable => (
            matches!(power.shape, Shape::Own | Shape::Around),
            "a potion, a scroll or food is not aimed; make `shape` \"own\" or \"around\"",
        ),
        Source::Trap => (
            power.shape == Shape::Own,
            "a trap acts on its own cell and all within `radius`; remove `shape`",
        ),
    };
    at.key("shape").forbid(!suits, rule);
    at.key("shape").forbid(
        suits && power.shape == Shape::Around && power.radius == 0,
        "\"around\" covers nothing without a `radius`; give it one",
    );

    let at = at.key("telegraphed");
    if source == Source::Monster {
        at.forbid(
            power.telegraphed && flies_straight,
            "a missile or a ray has no cells to mark; remove `telegraphed`, or use \"lob\" or \"bolt\"",
        );
    } else {
        at.forbid(
            power.telegraphed,
            "only a monster's power can be telegraphed; remove `telegraphed`",
        );
    }
}

fn effects(at: &Location, effects: &[Effect], user: Option<Owner>) {
    use Effect::*;
    for (at, effect) in at.key("effects").list(effects, MOST_EFFECTS) {
        match effect {
            Damage(span) => at.key("damage").span(*span, LARGEST),
            Barrels(span) => at.key("barrels").span(*span, LARGEST),
            Fire(span) => at.key("fire").span(*span, LARGEST),
            Shock(span) => at.key("shock").span(*span, LARGEST),
            Push(cells) => at.key("push").between(*cells, 1, SIGHT),
            Pull(cells) => at.key("pull").between(*cells, 1, SIGHT),
            Heal(health) => at.key("heal").between(*health, 1, LARGEST),
            Inflict { turns, .. } => {
                at.key("inflict")
                    .key("turns")
                    .between(*turns, 1, u8::MAX.into());
            }
            Summon { monster, count } => {
                let at = at.key("summon");
                at.key("monster").monster(monster);
                at.key("count").between(*count, 1, MOST_SUMMONED);
            }
            Perish | Steal if user != Some(Owner::Monster) => {
                at.report("only a monster can \"perish\" or \"steal\"; remove that effect");
            }
            Blow | Swap if user.is_none() => {
                at.report("a trap has no body for a \"blow\" or a \"swap\"; remove that effect");
            }
            Blow | Life(_) | Strength(_) | Ward(_) | Feed(_) | Cure(_) | Leave(_) | Teleport
            | Swap | Steal | Sleep | Noise(_) | Map | Identify | Perish => {}
        }
    }
}

/// Checks the `traits` field of an entry.
pub(super) fn traits(entry: &Location, traits: &[Trait], owner: Owner) {
    use Trait::*;
    for (at, feature) in entry.key("traits").list(traits, MOST_TRAITS) {
        match feature {
            Erratic(percent) => at.key("erratic").percent(*percent),
            Flees(percent) => at.key("flees").percent(*percent),
            Quick(percent) => at.key("quick").percent(*percent),
            Quiet(percent) => at.key("quiet").percent(*percent),
            Forceful(cells) => at.key("forceful").between(*cells, 1, SIGHT),
            Evasive(percent) => at.key("evasive").percent(*percent),
            Executes(percent) => at.key("executes").percent(*percent),
            Haggles(percent) => at.key("haggles").percent(*percent),
            Revives(health) => at.key("revives").between(*health, 1, u8::MAX.into()),
            Reach(cells) => at.key("reach").between(*cells, 1, SIGHT),
            Carries(cells) => at.key("carries").between(*cells, 1, SIGHT),
            Brittle | Unerring | Bowls | Conducts(_) | Virulent(_) | Forks(_) | Pounces
            | Splashes => {}
            On(on) => reaction(&at.key("on"), on, owner),
            Fast | Slow | Skittish | Shouts | Swims | Rooted | Splits | Boss | Flies | Heavy
            | Rages(_) | Regenerates(_) | Drains | Trails(_) | Immune(_) | Crushing(_)
            | Exploits(_) | Ambusher | Alchemist | Skirmisher | Sweeping => {}
        }
        if let Some((name, only)) = exclusive(feature).filter(|(_, only)| *only != owner) {
            let only = match only {
                Owner::Monster => "a monster",
                Owner::Player => "the player",
            };
            at.report(format!("`{name}` works only for {only}; remove it"));
        }
    }
}

fn reaction(at: &Location, reaction: &Reaction, owner: Owner) {
    at.key("radius").between(reaction.radius, 0, SIGHT);
    at.key("effects").forbid(
        reaction.effects.is_empty(),
        "this reaction does nothing; give it some `effects`",
    );
    effects(at, &reaction.effects, Some(owner));
}

/// The name of a trait or its trigger, if it means something for only one side.
fn exclusive(feature: &Trait) -> Option<(&'static str, Owner)> {
    use Owner::{Monster, Player};
    use Trait::*;
    Some(match feature {
        Fast => ("fast", Monster),
        Slow => ("slow", Monster),
        Erratic(_) => ("erratic", Monster),
        Skittish => ("skittish", Monster),
        Flees(_) => ("flees", Monster),
        Shouts => ("shouts", Monster),
        Swims => ("swims", Monster),
        Rooted => ("rooted", Monster),
        Splits => ("splits", Monster),
        Boss => ("boss", Monster),
        Brittle => ("brittle", Monster),
        Quiet(_) => ("quiet", Player),
        Evasive(_) => ("evasive", Player),
        Virulent(_) => ("virulent", Player),
        Revives(_) => ("revives", Player),
        Executes(_) => ("executes", Player),
        Haggles(_) => ("haggles", Player),
        Reach(_) => ("reach", Player),
        Forks(_) => ("forks", Player),
        Carries(_) => ("carries", Player),
        Pounces => ("pounces", Player),
        Splashes => ("splashes", Player),
        Alchemist => ("alchemist", Player),
        Skirmisher => ("skirmisher", Player),
        Sweeping => ("sweeping", Player),
        On(reaction) => match reaction.when {
            Trigger::Foil => ("foil", Player),
            Trigger::Shot => ("shot", Player),
            Trigger::Skill => ("skill", Player),
            Trigger::SkillHit => ("skill_hit", Player),
            Trigger::Potion => ("potion", Player),
            Trigger::Fight => ("fight", Player),
            Trigger::Arrive => ("arrive", Player),
            Trigger::Kill => ("kill", Player),
            Trigger::Wait => ("wait", Player),
            Trigger::Dodge => ("dodge", Player),
            Trigger::Hit
            | Trigger::Struck
            | Trigger::Missed
            | Trigger::Push
            | Trigger::Slam
            | Trigger::Death => return None,
        },
        Flies | Heavy | Rages(_) | Regenerates(_) | Drains | Trails(_) | Immune(_)
        | Forceful(_) | Crushing(_) | Exploits(_) | Ambusher | Quick(_) | Unerring | Bowls
        | Conducts(_) => return None,
    })
}
