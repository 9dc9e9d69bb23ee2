//! The parts of a run, for the rules to work on.

use grid::{Cell, Dice, Grid};

use super::witness::Witness;
use super::{Level, Monster};
use crate::odds::Guard;
use crate::trajectory::Field;
use crate::{
    Actor, ActorId, Class, Creature, Data, Event, FloorStyle, Hero, Mood, Outcome, Terrain,
};

/// Everything that is true of a run: plain data, with ways to look things up.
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
    pub witness: Witness,
    pub outcome: Option<Outcome>,
}

impl State {
    /// A run whose player has yet to arrive on a floor.
    pub fn new(data: &Data, seed: u64, class: &Class) -> Self {
        let nowhere = Grid::new(Default::default(), Terrain::Wall);
        let (kind, cell) = (class.id.clone(), Cell::default());
        Self {
            data: data.clone(),
            seed,
            class: class.clone(),
            dice: Dice::stream(seed, "play", 0),
            turn: 0,
            level: Level::new(0, FloorStyle::Rooms, nowhere),
            player: Creature::new(ActorId::PLAYER, kind, cell, class.health, Mood::Hunting),
            hero: Hero::new(data, class),
            monsters: Vec::new(),
            last_id: ActorId::PLAYER,
            witness: Witness::default(),
            outcome: None,
        }
    }

    pub fn monster(&self, id: ActorId) -> Option<&Monster> {
        self.monsters.iter().find(|monster| monster.body.id == id)
    }

    pub fn monster_mut(&mut self, id: ActorId) -> Option<&mut Monster> {
        self.monsters
            .iter_mut()
            .find(|monster| monster.body.id == id)
    }

    pub fn monster_ids(&self) -> Vec<ActorId> {
        self.monsters
            .iter()
            .map(|monster| monster.body.id)
            .collect()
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

    pub fn guard(&self, id: ActorId) -> Guard {
        match self.monster(id) {
            Some(monster) => Guard::monster(&monster.kind, &monster.body),
            None => Guard::player(&self.hero.stats),
        }
    }

    /// Tells the player of something that happened to a creature, if it is in sight.
    pub fn tell_of(&mut self, id: ActorId, event: impl FnOnce(Actor) -> Event) {
        if let Some(who) = self.actor_in_sight(id) {
            self.witness.tell(event(who));
        }
    }

    pub fn tell_of_player(&mut self, event: impl FnOnce(Actor) -> Event) {
        self.witness.tell(event(self.player.actor()));
    }

    pub fn actor_in_sight(&self, id: ActorId) -> Option<Actor> {
        let creature = self.creature(id)?;
        self.in_sight(creature.cell).then(|| creature.actor())
    }

    /// Brings the player's view up to date after a move or a change of terrain.
    pub fn look(&mut self) {
        self.witness
            .look(&self.level, self.player.cell, &self.monsters);
    }
}

impl Field for State {
    fn is_opaque(&self, cell: Cell) -> bool {
        self.level.at(cell).is_opaque()
    }

    fn in_sight(&self, cell: Cell) -> bool {
        self.witness.chart.in_sight(cell)
    }

    fn creature_at(&self, cell: Cell) -> Option<&Creature> {
        let monsters = self.monsters.iter().map(|monster| &monster.body);
        let mut everyone = std::iter::once(&self.player).chain(monsters);
        everyone.find(|creature| creature.cell == cell)
    }
}
