//! Coven's rules, mostly as small maps.

mod campaign;
mod ghosts;
mod ground;
mod king;
mod lanterns;
mod lessons;
mod maps;
mod odds;
mod spells;
mod upgrades;
mod walking;

use coven_rules::{
    Action, Battle, Cell, Event, Kind, Mode, Refusal, Seen, Spell, Unit, Upgrade, World,
};

const BLUE: u16 = 0;
const RED: u16 = 1;
const PURPLE: u16 = 2;

fn at(x: i32, y: i32) -> Cell {
    Cell::new(x, y)
}

/// A world, and the fold of all that it has told.
#[derive(Clone)]
struct Game {
    world: World,
    seen: Seen,
}

impl Game {
    fn of(map: &str) -> Game {
        Game::new(Battle::sketch(map))
    }

    /// With a spell that the coven has learnt.
    fn knowing(spell: Spell, battle: Battle) -> Game {
        Game::new(Battle {
            upgrades: [Upgrade::Learn(spell)].into(),
            ..battle
        })
    }

    /// A ghost is kept in reserve, so that the battle goes on.
    fn new(battle: Battle) -> Game {
        Game::seeded(
            0,
            Battle {
                reserves: 1,
                ..battle
            },
        )
    }

    fn seeded(seed: u64, battle: Battle) -> Game {
        let (world, seen) = World::in_battle(seed, Mode::Campaign, battle);
        Game { world, seen }
    }

    #[track_caller]
    fn act(&mut self, action: Action) -> Vec<Event> {
        let events = self.world.act(action).unwrap();
        events.iter().for_each(|event| self.seen.apply(event));
        assert!(self.world.agrees_with(&self.seen));
        events
    }

    #[track_caller]
    fn cast(&mut self, who: u16, spell: Spell, x: i32, y: i32) -> &mut Game {
        self.act(Action::Cast(who, spell, at(x, y)));
        self
    }

    #[track_caller]
    fn refuses(&mut self, action: Action, why: Refusal) {
        let before = self.world.clone();
        assert_eq!(self.world.act(action), Err(why));
        assert_eq!(self.world, before);
    }

    #[track_caller]
    fn shows(&self, picture: &str) {
        let rows: Vec<&str> = picture.split_whitespace().collect();
        assert_eq!(self.seen.battle.picture(), rows.join(" "));
    }

    #[track_caller]
    fn the(&self, kind: Kind) -> Unit {
        *self
            .seen
            .battle
            .units
            .iter()
            .find(|it| it.kind == kind)
            .unwrap()
    }

    /// The health that the first unit of a kind has lost.
    #[track_caller]
    fn lost(&self, kind: Kind) -> i16 {
        self.the(kind).max_health - self.the(kind).health
    }
}

/// The same battle, with every unit of a kind at this health.
fn with_health(mut battle: Battle, kind: Kind, health: i16) -> Battle {
    let units = battle.units.iter_mut().filter(|unit| unit.kind == kind);
    units.for_each(|unit| unit.health = health);
    battle
}

/// A ghost's attack on the cells to its west.
fn facing_west(map: &str) -> Battle {
    use coven_rules::{Attack, Dir};
    Battle::sketch(map)
        .with_attack(Kind::White, Attack::Touch(Dir::West))
        .with_attack(Kind::Blue, Attack::Claw(Dir::West))
        .with_attack(Kind::Red, Attack::Spit(Dir::West))
        .with_attack(Kind::Grey, Attack::Charge(Dir::West))
        .with_attack(Kind::Black, Attack::Thrust(Dir::West))
}
