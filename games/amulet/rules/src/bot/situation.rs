//! What the bot knows this turn.

use grid::{Cell, Dir};

use super::BotStyle;
use super::foe::can_follow;
use crate::{Action, Combatant, Data, Effect, Hazard, Hero, ItemKind, Seen, Slot, Span, Status};
use crate::{Creature, Mood, Terrain, Trait, odds};

/// Below this percentage of its health, the tactical bot starts no fight.
const WARY_PERCENT: i32 = 40;

/// What the player knows, with the questions that every part of the bot asks of it.
pub(super) struct Situation<'a> {
    pub seen: &'a Seen,
    pub data: &'a Data,
    pub style: BotStyle,
    pub me: Combatant<'a>,
    pub hero: &'a Hero,
    pub here: Cell,
    /// Whether it dodges marks and fights tactically.
    pub is_careful: bool,
    /// Whether a gate has shut it in with a foe that it can see.
    pub is_sealed_in: bool,
    /// What its cantrip deals, and how far; nothing if it has none.
    pub cantrip_damage: f32,
    pub cantrip_range: u8,
    flies: bool,
    springs_traps: bool,
}

impl<'a> Situation<'a> {
    pub fn new(seen: &'a Seen, data: &'a Data, style: BotStyle) -> Self {
        let me = Combatant::of(seen, data, seen.player());
        let cantrip = seen.hero().cantrip(data, &seen.player().kind);
        let odds = cantrip
            .as_ref()
            .and_then(|it| odds::of_power(it, &me, seen.hero().stats.strength, &me));
        Self {
            is_sealed_in: seen.foes().next().is_some()
                && seen.find(|it| it == Terrain::ShutGate).is_some(),
            cantrip_damage: odds.map_or(0.0, |it| mean(it.damage)),
            cantrip_range: cantrip.map_or(0, |it| it.range),
            seen,
            data,
            style,
            me,
            hero: seen.hero(),
            here: seen.player().cell,
            is_careful: style == BotStyle::Tactical,
            flies: me.has(&Trait::Flies),
            springs_traps: !me.resists(Hazard::Traps),
        }
    }

    pub fn is_tactical(&self) -> bool {
        self.style == BotStyle::Tactical
    }

    pub fn health_percent(&self) -> i32 {
        100 * self.me.body.health / self.me.body.max_health.max(1)
    }

    pub fn is_wary(&self) -> bool {
        self.is_tactical() && !self.is_sealed_in && self.health_percent() < WARY_PERCENT
    }

    /// Whether a monster in sight could disturb a rest.
    pub fn is_hunted(&self) -> bool {
        let can_reach = |body: &Creature| {
            self.is_on(Terrain::Water)
                || body.cell.is_adjacent(self.here)
                || self.data.monster(&body.kind).is_some_and(can_follow)
        };
        (self.seen.monsters().iter()).any(|body| body.mood == Mood::Hunting && can_reach(body))
    }

    pub fn is_on(&self, terrain: Terrain) -> bool {
        self.seen.terrain(self.here) == Some(terrain)
    }

    /// Whether the ground is known to bear the player. Levitation is not trusted to last.
    pub fn has_footing(&self, cell: Cell) -> bool {
        (self.seen.terrain(cell))
            .is_some_and(|it| it.is_passable() || (self.flies && it == Terrain::Chasm))
    }

    pub fn is_trapped(&self, cell: Cell) -> bool {
        self.springs_traps && self.seen.trap(cell).is_some()
    }

    /// Whether a cell holds fire or gas that would harm the player.
    pub fn has_harmful_air(&self, cell: Cell) -> bool {
        (self.seen.fume(cell)).is_some_and(|fume| !self.me.resists(fume.hazard()))
    }

    pub fn is_sticky(&self, cell: Cell) -> bool {
        self.seen.terrain(cell) == Some(Terrain::Web) && !self.me.resists(Hazard::Webs)
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.has_footing(cell) && !self.is_trapped(cell) && !self.has_harmful_air(cell)
    }

    /// Whether the player should not stay where they are.
    pub fn is_exposed(&self) -> bool {
        let is_alight = self.is_careful && self.me.body.is(Status::Burning);
        self.has_harmful_air(self.here) || self.is_under_mark() || is_alight
    }

    pub fn is_under_mark(&self) -> bool {
        self.avoids_mark(self.here)
    }

    /// Whether a cell is marked, and the bot is dodging marks.
    pub fn avoids_mark(&self, cell: Cell) -> bool {
        self.is_careful && self.seen.is_marked(cell)
    }

    /// The first step of the shortest way out of fire or gas.
    pub fn way_to_fresh_air(&self) -> Option<Dir> {
        let passable = |cell| self.has_footing(cell) && self.seen.monster_at(cell).is_none();
        let is_fresh = |cell| self.is_open(cell);
        let way = grid::path_to_nearest(self.seen.size(), self.here, passable, is_fresh)?;
        self.here.dir_to(*way.first()?)
    }

    /// The cells within some steps of the player, walls or no walls.
    pub fn around(&self, steps: i32) -> impl Iterator<Item = Cell> {
        let here = self.here;
        (-steps..=steps).flat_map(move |y| (-steps..=steps).map(move |x| here + Cell::new(x, y)))
    }

    /// What is in the pack.
    pub fn carried(&self) -> impl Iterator<Item = (Slot, &'a ItemKind)> {
        let (stacks, data) = (self.hero.pack.iter(), self.data);
        stacks.filter_map(move |(slot, stack)| Some((slot, data.item(&stack.item)?)))
    }

    /// Drinks, reads or eats something that is known to have such an effect.
    pub fn consume(&self, suits: impl Fn(&Effect) -> bool) -> Option<Action> {
        let is_unhurt = self.me.body.health == self.me.body.max_health;
        let is_heal = |effect: &Effect| matches!(effect, Effect::Heal(_));
        let (slot, _) = self.carried().find(|(_, kind)| {
            let power = kind.power().filter(|_| !kind.needs_target());
            power.is_some_and(|it| it.does(&suits) && !(is_unhurt && it.does(is_heal)))
        })?;
        Some(Action::Use(slot))
    }

    /// Drinks something that gives health back.
    pub fn heal(&self) -> Option<Action> {
        self.consume(|effect| matches!(effect, Effect::Life(_)))
            .or_else(|| self.consume(|effect| matches!(effect, Effect::Heal(_))))
    }
}

pub(super) fn mean(span: Span) -> f32 {
    (span.min + span.max) as f32 / 2.0
}
