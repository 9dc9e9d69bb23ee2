//! How each event changes what the player knows.

use grid::Cell;

use super::Seen;
use crate::known_map::{KnownMap, Visibility};
use crate::stored::MOST_MONSTERS;
use crate::{Actor, ActorId, Creature, Event, HIDDEN_TRAP, Mood, Outcome, Terrain};

impl Seen {
    /// Takes in one event. Whatever it puts beyond the floor's edge is ignored.
    pub fn apply(&mut self, event: &Event) {
        self.apply_to_run(event);
        self.apply_to_map(event);
        self.apply_to_sleepers(event);
        self.apply_to_creatures(event);
        self.apply_to_hero(event);
    }

    fn apply_to_run(&mut self, event: &Event) {
        match event {
            Event::Began { .. } => *self = Self::new(),
            Event::Arrived { floor, biome, .. } => {
                (self.floor, self.biome) = (*floor, *biome);
                self.marks.clear();
            }
            Event::Marked { mark } if self.marks.len() < MOST_MONSTERS => {
                self.marks.push(mark.clone());
            }
            Event::Unmarked { by, .. } => self.marks.retain(|mark| mark.by.id != *by),
            Event::TurnEnded { turn, .. } => self.turn = *turn,
            Event::Won { .. } => self.outcome = Some(Outcome::Won),
            Event::Died { who, cause, .. } if who.is_player() => {
                self.outcome = Some(Outcome::Died(cause.clone()));
            }
            _ => {}
        }
    }

    fn apply_to_map(&mut self, event: &Event) {
        let known_map = &mut self.known_map;
        match event {
            Event::Arrived { size, .. } => *known_map = KnownMap::new(*size),
            Event::Looked {
                gained,
                lost,
                piles,
                walls,
            } => {
                for cell in walls {
                    known_map.note_terrain(*cell, Terrain::Wall);
                }
                for cell in lost {
                    known_map.visibility.set(*cell, Visibility::Remembered);
                }
                for (cell, terrain) in gained {
                    known_map.visibility.set(*cell, Visibility::InSight);
                    known_map.note_terrain(*cell, *terrain);
                }
                for (cell, pile) in piles {
                    known_map.note_pile(*cell, pile);
                }
            }
            Event::Mapped { cells, traps } => {
                for (cell, terrain) in cells {
                    known_map.note_terrain(*cell, *terrain);
                }
                for (cell, trap) in traps {
                    known_map.note_trap(*cell, trap);
                }
            }
            Event::PileChanged { cell, pile } => known_map.note_pile(*cell, pile),
            Event::Dropped { stack, cell } if known_map.covers(*cell) => {
                known_map.dropped.insert((*cell, stack.item.clone()));
            }
            Event::Recovered { missiles } => {
                for (cell, item) in missiles {
                    known_map.take_one(*cell, item);
                }
            }
            Event::Offered { .. } => _ = known_map.visited.insert(self.player.cell),
            Event::Trembled { cells } => {
                let on_floor = cells.iter().filter(|cell| known_map.covers(**cell));
                known_map.falling = on_floor.copied().collect();
            }
            Event::TrapHinted { cell } => known_map.note_trap(*cell, &HIDDEN_TRAP.id.into()),
            Event::TrapNoticed { trap, cell } => known_map.note_trap(*cell, trap),
            Event::TrapSprung { cell, .. } | Event::TrapGone { cell } => {
                known_map.traps.remove(cell);
            }
            Event::TerrainChanged { cells } => {
                for (cell, terrain) in cells {
                    known_map.note_terrain(*cell, *terrain);
                }
            }
            Event::AirChanged { air } => {
                let on_floor = air.iter().filter(|(cell, _)| known_map.covers(*cell));
                known_map.air = on_floor.copied().collect();
            }
            Event::Unsealed => known_map.unseal(true),
            Event::VaultWon => known_map.unseal(false),
            Event::Identified { guise, item } => known_map.rename(guise, item),
            _ => {}
        }
    }

    fn apply_to_sleepers(&mut self, event: &Event) {
        match event {
            Event::Arrived { .. } => self.sleepers.clear(),
            Event::Vanished { who } if self.sleepers.len() < MOST_MONSTERS => {
                let asleep = (self.monsters.iter())
                    .find(|monster| monster.id == who.id && monster.mood == Mood::Asleep);
                self.sleepers.extend(asleep.map(Creature::actor));
                self.sleepers.sort_by_key(|sleeper| sleeper.id);
            }
            Event::Appeared { creature } => {
                self.sleepers.retain(|sleeper| sleeper.id != creature.id)
            }
            Event::Looked { .. } => self
                .sleepers
                .retain(|sleeper| !self.known_map.in_sight(sleeper.cell)),
            _ => {}
        }
    }

    fn apply_to_creatures(&mut self, event: &Event) {
        match event {
            Event::Began { player, .. } => self.player = player.clone(),
            Event::Arrived { cell, .. } => {
                self.player.cell = if self.known_map.covers(*cell) {
                    *cell
                } else {
                    Cell::default()
                };
                self.monsters.clear();
                self.detected.clear();
            }
            Event::Appeared { creature } if self.has_room_for(creature) => {
                self.forget(creature.id);
                let place = self
                    .monsters
                    .partition_point(|other| other.id < creature.id);
                self.monsters.insert(place, creature.clone());
            }
            Event::Vanished { who } | Event::Died { who, .. } => self.forget(who.id),
            Event::Detected { monsters } => {
                let on_floor = monsters
                    .iter()
                    .filter(|who| self.known_map.covers(who.cell));
                self.detected = on_floor.take(MOST_MONSTERS).cloned().collect();
            }
            Event::Readied { who, power } => {
                self.change(who, |creature| creature.next_power = *power);
            }
            Event::Moved { who, to, .. } if self.known_map.covers(*to) => {
                self.change(who, |creature| creature.cell = *to);
            }
            Event::Hurt {
                who,
                health,
                max_health,
                ..
            }
            | Event::Healed {
                who,
                health,
                max_health,
                ..
            } => self.change(who, |creature| {
                creature.health = *health.min(max_health);
                creature.max_health = *max_health;
            }),
            Event::MoodChanged { who, now, .. } => {
                self.change(who, |creature| creature.mood = *now)
            }
            Event::StatusBegan { who, status, turns }
            | Event::StatusTicked { who, status, turns } => {
                self.change(who, |creature| creature.set_status(*status, *turns));
            }
            Event::StatusEnded { who, status } => {
                self.change(who, |creature| creature.set_status(*status, 0));
            }
            _ => {}
        }
    }

    fn apply_to_hero(&mut self, event: &Event) {
        let hero = &mut self.hero;
        match event {
            Event::Began { hero: first, .. } => hero.clone_from(first),
            Event::SlotChanged { slot, stack } => hero.pack.set(*slot, stack.clone()),
            Event::Gained { gift } => hero.boons.push(gift.clone()),
            Event::Bought { price, .. } => hero.spent = hero.spent.saturating_add(*price),
            Event::Revived { .. } => hero.revivals = hero.revivals.saturating_add(1),
            Event::Equipped { gear, .. } | Event::Unequipped { gear, .. } => {
                hero.gear = gear.clone()
            }
            Event::StatsChanged { stats } => hero.stats.clone_from(stats),
            Event::Identified { guise, item } => {
                hero.pack.rename(guise, item);
                hero.known.push(item.clone());
            }
            Event::Arrived { .. } => hero.offer.clear(),
            Event::Offered { boons } => hero.offer.clone_from(boons),
            Event::Chose { boon, .. } => {
                hero.offer.clear();
                hero.boons.push(boon.clone());
            }
            Event::TreasureChanged { gold, has_amulet } => {
                (hero.gold, hero.has_amulet) = (*gold, *has_amulet);
            }
            Event::Died { kills, .. } => hero.kills = *kills,
            Event::TurnEnded { reserve, .. } => hero.reserve = *reserve,
            _ => {}
        }
    }

    fn has_room_for(&self, monster: &Creature) -> bool {
        !monster.id.is_player()
            && self.known_map.covers(monster.cell)
            && self.monsters.len() < MOST_MONSTERS
    }

    fn change(&mut self, who: &Actor, change: impl FnOnce(&mut Creature)) {
        let mut everyone = std::iter::once(&mut self.player).chain(&mut self.monsters);
        if let Some(creature) = everyone.find(|creature| creature.id == who.id) {
            change(creature);
        }
    }

    fn forget(&mut self, id: ActorId) {
        self.monsters.retain(|monster| monster.id != id);
        self.detected.retain(|monster| monster.id != id);
    }
}
