//! The parts of a run, for the rules to work on.

use std::collections::{BTreeMap, VecDeque};

use grid::{Cell, Dice, Grid, Size};

use super::perception::Perception;
use super::{Level, Monster};
use crate::difficulty::Hardship;
use crate::field::Field;
use crate::preview::Luck;
use crate::rules::identification;
use crate::rules::pending::Pending;
use crate::{Actor, ActorId, Class, Combatant, Creature, Data, Event, Fume, Hero, Id, Mark};
use crate::{MonsterKind, Mood, Outcome, Span, Status, Terrain};

/// A run's full state: plain data, with ways to look things up.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    pub data: Data,
    pub seed: u64,
    pub class: Class,
    /// The dice of play. Floors are generated from streams of their own.
    pub dice: Dice,
    pub turn: u32,
    pub level: Level,
    pub player: Creature,
    pub hero: Hero,
    /// In order of id.
    pub monsters: Vec<Monster>,
    /// The last id given out.
    pub last_id: ActorId,
    pub marks: Vec<Mark>,
    /// What each guise that is still unknown really is.
    pub guises: BTreeMap<Id, Id>,
    pub perception: Perception,
    pub outcome: Option<Outcome>,
    /// Empty between turns.
    pub pending: VecDeque<Pending>,
    /// Whether a monster was after the player when the last turn ended.
    pub is_fighting: bool,
    /// Whether what is happening comes of the player's action. False between turns.
    pub is_players_move: bool,
    /// In a preview, what stands in for the dice of an attack.
    pub luck: Option<Luck>,
}

impl State {
    /// A run whose player has yet to arrive on a floor.
    pub fn new(data: &Data, seed: u64, class: &Class) -> Self {
        let nowhere = Grid::new(Default::default(), Terrain::Wall);
        let (kind, cell) = (class.id.clone(), Cell::default());
        let hero = Hero::new(data, class);
        Self {
            data: data.clone(),
            seed,
            class: class.clone(),
            dice: Dice::stream(seed, "play", 0),
            turn: 0,
            level: Level::new(0, nowhere),
            player: Creature::new(ActorId::PLAYER, kind, cell, class.health, Mood::Hunting),
            guises: identification::deal_guises(data, seed, &hero.known),
            hero,
            monsters: Vec::new(),
            last_id: ActorId::PLAYER,
            marks: Vec::new(),
            perception: Perception::default(),
            outcome: None,
            pending: VecDeque::new(),
            is_fighting: false,
            is_players_move: false,
            luck: None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    pub fn has(&self, hardship: Hardship) -> bool {
        self.hero.difficulty.has(hardship)
    }

    pub fn roll(&mut self, span: Span) -> i32 {
        match &mut self.luck {
            Some(luck) => luck.roll(span),
            None => span.roll(&mut self.dice),
        }
    }

    /// Whether an attack with this chance hits.
    pub fn hits(&mut self, target: ActorId, percent: i32) -> bool {
        match &mut self.luck {
            _ if percent <= 0 || percent >= 100 => percent > 0,
            Some(luck) => luck.hits(target, percent),
            None => self.dice.percent(percent),
        }
    }

    pub fn monster(&self, id: ActorId) -> Option<&Monster> {
        Some(&self.monsters[self.place_of(id)?])
    }

    pub fn monster_mut(&mut self, id: ActorId) -> Option<&mut Monster> {
        let place = self.place_of(id)?;
        Some(&mut self.monsters[place])
    }

    fn place_of(&self, id: ActorId) -> Option<usize> {
        let monsters = &self.monsters;
        monsters.binary_search_by_key(&id, |it| it.body.id).ok()
    }

    pub fn kind_of(&self, monster: &Monster) -> &MonsterKind {
        &self.data.monsters()[monster.kind]
    }

    /// Puts a monster on the floor, without emitting an event.
    pub fn add_monster(&mut self, kind: &str, cell: Cell, mood: Mood) -> Option<&mut Monster> {
        let kinds = self.data.monsters();
        let place = kinds.iter().position(|other| other.id == kind)?;
        let kind = &kinds[place];
        self.last_id.0 += 1;
        let body = Creature::new(self.last_id, kind.id.clone(), cell, kind.health, mood);
        self.monsters.push(Monster::new(body, place));
        self.monsters.last_mut()
    }

    pub fn creature(&self, id: ActorId) -> Option<&Creature> {
        if id.is_player() {
            return Some(&self.player);
        }
        self.monster(id).map(|monster| &monster.body)
    }

    pub fn creature_mut(&mut self, id: ActorId) -> Option<&mut Creature> {
        if id.is_player() {
            return Some(&mut self.player);
        }
        self.monster_mut(id).map(|monster| &mut monster.body)
    }

    /// A creature with its numbers and traits, if it is alive.
    pub fn who(&self, id: ActorId) -> Option<Combatant<'_>> {
        if id.is_player() {
            return Some(Combatant::player(&self.hero.stats, &self.player));
        }
        let monster = self.monster(id)?;
        Some(Combatant::monster(self.kind_of(monster), &monster.body))
    }

    /// The creatures on some cells.
    pub fn ids_on(&self, cells: &[Cell]) -> Vec<ActorId> {
        let creatures = cells.iter().filter_map(|cell| self.creature_at(*cell));
        creatures.map(|body| body.id).collect()
    }

    pub fn emit(&mut self, event: Event) {
        self.perception.emit(event);
    }

    /// Emits an event about a creature, if it is in sight.
    pub fn emit_for(&mut self, id: ActorId, event: impl FnOnce(Actor) -> Event) {
        if let Some(who) = self.actor_in_sight(id) {
            self.perception.emit(event(who));
        }
    }

    pub fn actor_in_sight(&self, id: ActorId) -> Option<Actor> {
        let creature = self.creature(id)?;
        (id.is_player() || self.in_sight(creature.cell)).then(|| creature.actor())
    }

    /// Changes the ground. The player learns of it at the next [`State::emit_changes`].
    pub fn set_ground(&mut self, cell: Cell, terrain: Terrain) {
        self.perception
            .mark_changed(cell, self.level.at(cell), terrain);
        self.level.terrain.set(cell, terrain);
    }

    /// Tells a player who senses monsters where those out of sight are.
    pub fn sense(&mut self) {
        let detecting = self.player.is(Status::Detecting);
        self.perception
            .detect(if detecting { &self.monsters } else { &[] });
    }

    /// Brings the player's view up to date after a move.
    pub fn refresh_view(&mut self) {
        self.perception.mark_view_stale();
        self.emit_changes();
    }

    /// Emits events for any change to the terrain, fire, gas and the view.
    pub fn emit_changes(&mut self) {
        self.perception
            .emit_changes(&self.level, self.player.cell, &self.monsters);
    }
}

impl Field for State {
    fn floor(&self) -> u32 {
        self.level.number
    }

    fn size(&self) -> Size {
        self.level.size()
    }

    fn ground(&self, cell: Cell) -> Terrain {
        self.level.at(cell)
    }

    fn fume(&self, cell: Cell) -> Option<Fume> {
        self.level.air.get(&cell).map(|air| air.fume)
    }

    fn has_trap(&self, cell: Cell) -> bool {
        self.level.traps.contains_key(&cell)
    }

    fn in_sight(&self, cell: Cell) -> bool {
        self.perception.known_map.in_sight(cell)
    }

    fn player(&self) -> &Creature {
        &self.player
    }

    fn monsters(&self) -> impl Iterator<Item = &Creature> {
        self.monsters.iter().map(|monster| &monster.body)
    }

    fn combatant<'a>(&'a self, body: &'a Creature) -> Combatant<'a> {
        match self.monster(body.id) {
            Some(monster) => Combatant::monster(self.kind_of(monster), body),
            None => Combatant::player(&self.hero.stats, body),
        }
    }
}
