//! The arithmetic of an attack, shared by the rules and by every preview.

use crate::stored::bounded::MOST_DAMAGE;
use crate::world::State;
use crate::{ActorId, Mood, Slide, Status, Swing, Trait};
use crate::{Combatant, Creature, Data, Effect, Hazard, Pattern, Power, Seen, Shape, Span};

/// The accuracy that a missile loses for each cell past the first.
const ACCURACY_LOST_PER_CELL: i32 = 3;
const LEAST_HIT_PERCENT: i32 = 10;
const STAB_TIMES: i32 = 3;

/// What an attack on one target may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    pub hit_percent: i32,
    /// The damage if it hits, after defence.
    pub damage: Span,
}

impl Odds {
    /// The fewest and the most hits that would take this much health; none if no number would.
    pub fn hits_to_kill(self, health: i32) -> Option<Span> {
        let hits = |damage: i32| (health + damage - 1) / damage;
        (self.hit_percent > 0 && self.damage.min > 0)
            .then(|| Span::new(hits(self.damage.max), hits(self.damage.min)))
    }

    /// The odds of a monster's power against the player, if it does damage.
    pub fn of_power(seen: &Seen, data: &Data, monster: &Creature, power: &Power) -> Option<Self> {
        let user = Combatant::of(seen, data, monster);
        let player = Combatant::of(seen, data, seen.player());
        of_power(power, &user, 0, &player)
    }

    /// The most that such a power could add to its damage within the turn: by a collision, and by
    /// setting the player alight.
    pub fn worst_extra_damage(seen: &Seen, data: &Data, monster: &Creature, power: &Power) -> i32 {
        use Effect::*;
        let user = Combatant::of(seen, data, monster);
        let burns = !Combatant::of(seen, data, seen.player()).resists(Hazard::Burning);
        let sequel = |effect: &Effect| match effect {
            Fire(_) if burns => Status::Burning.damage(),
            Push(_) | Pull(_) => Slide::collision_damage(Some(&user)),
            Inflict { status, .. } => status.damage(),
            Damage(_) | Barrels(_) | Blow | Fire(_) | Shock(_) | Heal(_) | Life(_)
            | Strength(_) | Ward(_) | Feed(_) | Cure(_) | Leave(_) | Teleport | Swap | Steal
            | Sleep | Noise(_) | Map | Identify | Perish => 0,
            Summon { .. } => 0,
        };
        power.effects.iter().map(sequel).sum()
    }
}

/// The odds of a fight at close quarters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MeleeOdds {
    /// The player's blow at the monster: a lunge, if a step toward it would be one.
    pub dealt: Odds,
    /// Each of the player's blows after that, with no surprise or opening left to use.
    pub dealt_later: Odds,
    /// What the monster heals between one blow and the next.
    pub regained: i32,
    /// The monster's blow at the player, if it strikes any.
    pub taken: Option<Odds>,
}

impl MeleeOdds {
    /// The fewest and the most of the player's hits, one a turn, that would take this much health.
    /// Either is none if the monster could heal as fast as that.
    pub fn hits_to_kill(self, health: i32) -> (Option<i32>, Option<i32>) {
        let hits = |first: i32, later: i32| match (health - first, later - self.regained) {
            (..=0, _) => Some(1),
            (left, net) => (net > 0).then(|| 1 + (left + net - 1) / net),
        };
        let (first, later) = (self.dealt.damage, self.dealt_later.damage);
        (hits(first.max, later.max), hits(first.min, later.min))
    }

    /// The odds between the player and a monster as they are now; none if the
    /// creature is not a monster.
    pub fn against(seen: &Seen, data: &Data, monster: &Creature) -> Option<Self> {
        let monster = Combatant::monster(data.monster(&monster.kind)?, monster);
        let player = Combatant::player(&seen.hero().stats, seen.player());
        let lunges =
            monster.pattern == Pattern::Lunge && !monster.body.cell.is_adjacent(player.body.cell);
        let blow_kind = if lunges {
            BlowKind::Lunge
        } else {
            BlowKind::Plain
        };
        let swing = (player.body.cell.dir_to(monster.body.cell))
            .and_then(|dir| Swing::of_player(seen, data, dir))
            .filter(|swing| swing.cells.contains(&monster.body.cell));
        let own_blow_kind = match swing.and_then(|swing| swing.advance) {
            Some(_) => BlowKind::Lunge,
            None => BlowKind::Plain,
        };
        let settled = |body: &Creature| Creature {
            mood: Mood::Hunting,
            statuses: Vec::new(),
            ..body.clone()
        };
        let (striker, target) = (settled(player.body), settled(monster.body));
        let striker = Combatant {
            body: &striker,
            ..player
        };
        let target = Combatant {
            body: &target,
            ..monster
        };
        Some(Self {
            dealt_later: Attack::blow(&striker, &target, BlowKind::Plain)?.odds(),
            regained: monster.total(|feature| match feature {
                Trait::Regenerates(health) => *health,
                _ => 0,
            }),
            dealt: Attack::blow(&player, &monster, own_blow_kind)?.odds(),
            taken: Attack::blow(&monster, &player, blow_kind).map(Attack::odds),
        })
    }
}

/// How a blow is delivered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BlowKind {
    Plain,
    /// It deals half.
    Glancing,
    /// It cannot miss.
    Sure,
    /// It cannot miss, and deals double.
    Lunge,
}

/// One attack on one target, ready to be rolled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Attack {
    hit_percent: i32,
    roll: Span,
    /// What the roll is multiplied by, as a percentage.
    percent: i32,
    defence: i32,
}

impl Attack {
    /// None if the attacker strikes no blows.
    pub fn blow(by: &Combatant, at: &Combatant, blow_kind: BlowKind) -> Option<Self> {
        let is_doubled = blow_kind == BlowKind::Lunge || by.body.is(Status::Poised);
        let is_open = at.body.mood.is_unaware() || at.body.is(Status::Dazed);
        let is_stab = by.pattern == Pattern::Stab && is_open;
        let is_sure = is_doubled
            || is_stab
            || blow_kind == BlowKind::Sure
            || at.is_helpless()
            || by.has(&Trait::Unerring);
        let times = match (is_stab, is_doubled) {
            (true, _) => STAB_TIMES,
            (false, true) => 2,
            (false, false) => ambush(by, at),
        };
        Some(Self {
            hit_percent: chance(is_sure, by.accuracy - at.evasion),
            roll: by.damage?.plus(rage(by)),
            percent: times * exploit_percent(by, at)
                / if blow_kind == BlowKind::Glancing {
                    2
                } else {
                    1
                },
            defence: at.defence,
        })
    }

    /// The damage of an effect; none if it does none, or none to this target. `bonus` is added
    /// to the roll.
    pub fn effect(
        effect: &Effect,
        by: Option<&Combatant>,
        bonus: i32,
        at: &Combatant,
    ) -> Option<Self> {
        use Effect::*;
        let (roll, defence, times) = match effect {
            Blow => return Self::blow(by?, at, BlowKind::Sure),
            Damage(roll) | Barrels(roll) => (roll, at.defence, by.map_or(1, |by| ambush(by, at))),
            Fire(roll) if !at.resists(Hazard::Fire) => (roll, 0, 1),
            Shock(roll) if !at.resists(Hazard::Shock) => (roll, 0, 1),
            Fire(_) | Shock(_) => return None,
            Push(_) | Pull(_) | Heal(_) | Life(_) | Strength(_) | Ward(_) | Feed(_) | Cure(_)
            | Leave(_) | Teleport | Swap | Steal | Sleep | Noise(_) | Map | Identify | Perish => {
                return None;
            }
            Inflict { .. } | Summon { .. } => return None,
        };
        let by_another = by.filter(|by| by.body.id != at.body.id);
        Some(Self {
            hit_percent: 100,
            roll: roll.plus(bonus),
            percent: times * by_another.map_or(100, |by| exploit_percent(by, at)),
            defence,
        })
    }

    pub fn odds(self) -> Odds {
        Odds {
            hit_percent: self.hit_percent,
            damage: Span::new(self.damage(self.roll.min), self.damage(self.roll.max)),
        }
    }

    /// The damage dealt, or none for a miss.
    pub fn roll(self, state: &mut State, target: ActorId) -> Option<i32> {
        (state.hits(target, self.hit_percent)).then(|| self.damage(state.roll(self.roll)))
    }

    fn damage(self, roll: i32) -> i32 {
        let damage = i64::from(roll) * i64::from(self.percent) / 100 - i64::from(self.defence);
        damage.clamp(1, MOST_DAMAGE.into()) as i32
    }
}

/// The chance that a missile hits.
pub(crate) fn missile_percent(by: &Combatant, at: &Combatant) -> i32 {
    if at.resists(Hazard::Missiles) && !at.is_helpless() {
        return 0;
    }
    let lost = ACCURACY_LOST_PER_CELL * (by.body.cell.distance(at.body.cell) - 1);
    chance(
        at.is_helpless() || by.has(&Trait::Unerring),
        by.marksmanship - at.evasion - lost,
    )
}

/// The odds of all of a power's damage together; none if it does none to this target.
pub(crate) fn of_power(power: &Power, by: &Combatant, bonus: i32, at: &Combatant) -> Option<Odds> {
    let damage = (power.effects.iter())
        .filter_map(|effect| Attack::effect(effect, Some(by), bonus, at))
        .map(|attack| attack.odds().damage)
        .reduce(|sum, more| {
            let add = |a: i32, b: i32| (a + b).min(MOST_DAMAGE);
            Span::new(add(sum.min, more.min), add(sum.max, more.max))
        })?;
    let hit_percent = match power.shape {
        Shape::Missile => missile_percent(by, at),
        Shape::Own
        | Shape::Around
        | Shape::Ally
        | Shape::Touch
        | Shape::Sweep
        | Shape::Ray
        | Shape::Lob
        | Shape::Bolt
        | Shape::Cone
        | Shape::Charge
        | Shape::Leap
        | Shape::Cross
        | Shape::Rain
        | Shape::Lanes
        | Shape::Scatter
        | Shape::Rim => 100,
    };
    Some(Odds {
        hit_percent,
        damage,
    })
}

fn chance(is_sure: bool, percent: i32) -> i32 {
    if is_sure {
        100
    } else {
        percent.clamp(LEAST_HIT_PERCENT, 100)
    }
}

fn rage(by: &Combatant) -> i32 {
    let is_wounded = by.body.health * 2 <= by.body.max_health;
    by.total(|feature| match feature {
        Trait::Rages(bonus) if is_wounded => *bonus,
        _ => 0,
    })
}

fn ambush(by: &Combatant, at: &Combatant) -> i32 {
    1 + i32::from(at.body.mood.is_unaware() && by.has(&Trait::Ambusher))
}

/// A percentage of the roll.
fn exploit_percent(by: &Combatant, at: &Combatant) -> i32 {
    let is_afflicted = (at.body.statuses.iter()).any(|left| left.status.is_affliction());
    100 + by.total(|feature| match feature {
        Trait::Exploits(percent) if is_afflicted => *percent,
        _ => 0,
    })
}
