//! Checks powers, effects and traits against whoever or whatever has them.

use super::{LARGEST, Place};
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
pub(super) enum Bearer {
    Monster,
    Player,
}

pub(super) fn power(at: &Place, power: &Power, source: Source) {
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
    if let Some(missile) = &power.missile {
        at.key("missile").item(missile);
    }
    shape(at, power, source);

    let user = match source {
        Source::Monster => Some(Bearer::Monster),
        Source::Trap => None,
        _ => Some(Bearer::Player),
    };
    at.key("effects").forbid(
        power.effects.is_empty() && !matches!(power.shape, Shape::Leap | Shape::Charge),
        "this power does nothing; give it some `effects`",
    );
    effects(at, &power.effects, user);
}

fn shape(at: &Place, power: &Power, source: Source) {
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
            !power.takes_target(),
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

fn effects(at: &Place, effects: &[Effect], user: Option<Bearer>) {
    for (at, effect) in at.key("effects").list(effects, MOST_EFFECTS) {
        match effect {
            Effect::Damage(span) => at.key("damage").span(*span, LARGEST),
            Effect::Fire(span) => at.key("fire").span(*span, LARGEST),
            Effect::Shock(span) => at.key("shock").span(*span, LARGEST),
            Effect::Push(cells) => at.key("push").between(*cells, 1, SIGHT),
            Effect::Pull(cells) => at.key("pull").between(*cells, 1, SIGHT),
            Effect::Heal(health) => at.key("heal").between(*health, 1, LARGEST),
            Effect::Inflict { turns, .. } => {
                at.key("inflict")
                    .key("turns")
                    .between(*turns, 1, u8::MAX.into());
            }
            Effect::Summon { monster, count } => {
                let at = at.key("summon");
                at.key("monster").monster(monster);
                at.key("count").between(*count, 1, MOST_SUMMONED);
            }
            Effect::Perish | Effect::Steal if user != Some(Bearer::Monster) => {
                at.report("only a monster can \"perish\" or \"steal\"; remove that effect");
            }
            Effect::Blow | Effect::Swap if user.is_none() => {
                at.report("a trap has no body for a \"blow\" or a \"swap\"; remove that effect");
            }
            _ => {}
        }
    }
}

/// Checks the `traits` field of an entry.
pub(super) fn traits(entry: &Place, traits: &[Trait], bearer: Bearer) {
    for (at, feature) in entry.key("traits").list(traits, MOST_TRAITS) {
        match feature {
            Trait::Erratic(percent) => at.key("erratic").percent(*percent),
            Trait::Flees(percent) => at.key("flees").percent(*percent),
            Trait::Quick(percent) => at.key("quick").percent(*percent),
            Trait::Quiet(percent) => at.key("quiet").percent(*percent),
            Trait::Forceful(cells) => at.key("forceful").between(*cells, 1, SIGHT),
            Trait::On(on) => reaction(&at.key("on"), on, bearer),
            _ => {}
        }
        if let Some((name, only)) = exclusive(feature).filter(|(_, only)| *only != bearer) {
            let only = match only {
                Bearer::Monster => "a monster",
                Bearer::Player => "the player",
            };
            at.report(format!("`{name}` works only for {only}; remove it"));
        }
    }
}

fn reaction(at: &Place, reaction: &Reaction, bearer: Bearer) {
    at.key("radius").between(reaction.radius, 0, SIGHT);
    at.key("effects").forbid(
        reaction.effects.is_empty(),
        "this reaction does nothing; give it some `effects`",
    );
    effects(at, &reaction.effects, Some(bearer));
}

/// The name of a trait or its trigger, if it means something for only one side.
fn exclusive(feature: &Trait) -> Option<(&'static str, Bearer)> {
    use Bearer::{Monster, Player};
    Some(match feature {
        Trait::Fast => ("fast", Monster),
        Trait::Slow => ("slow", Monster),
        Trait::Erratic(_) => ("erratic", Monster),
        Trait::Skittish => ("skittish", Monster),
        Trait::Flees(_) => ("flees", Monster),
        Trait::Shouts => ("shouts", Monster),
        Trait::Swims => ("swims", Monster),
        Trait::Rooted => ("rooted", Monster),
        Trait::Splits => ("splits", Monster),
        Trait::Boss => ("boss", Monster),
        Trait::Quiet(_) => ("quiet", Player),
        Trait::Alchemist => ("alchemist", Player),
        Trait::Skirmisher => ("skirmisher", Player),
        Trait::Sweeping => ("sweeping", Player),
        Trait::On(reaction) => match reaction.when {
            Trigger::Death => ("death", Monster),
            Trigger::Kill => ("kill", Player),
            Trigger::Wait => ("wait", Player),
            Trigger::Dodge => ("dodge", Player),
            _ => return None,
        },
        _ => return None,
    })
}
