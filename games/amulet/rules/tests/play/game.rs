//! A world and what has been seen of it, kept in step.

use std::sync::LazyLock;

pub use amulet_rules::*;
use serde_json::{Value, json};

pub use crate::story::*;

/// The game's data, with a class and a monster that tuning cannot change.
///
/// The pilgrim has no gear or traits, never dodges, and finds nothing without waiting. The
/// dummy, `u`, never moves, strikes or notices anything.
pub static DATA: LazyLock<Data> = LazyLock::new(|| data_with(|_| {}));

pub const NORTH: Action = Action::Step(Dir::North);
pub const EAST: Action = Action::Step(Dir::East);
pub const SOUTH: Action = Action::Step(Dir::South);
pub const WEST: Action = Action::Step(Dir::West);
pub const WAIT: Action = Action::Wait;

/// The health of the player in an [`arena`], and of a dummy.
pub const PLENTY: i32 = 500;

/// [`DATA`], changed as JSON.
pub fn data_with(change: impl FnOnce(&mut Value)) -> Data {
    let mut data = serde_json::to_value(Data::builtin()).unwrap();
    data["class"].as_array_mut().unwrap().push(json!({
        "id": "pilgrim", "name": "Pilgrim", "description": "Plain.", "glyph": "@",
        "colour": "white", "health": 40, "accuracy": 100, "evasion": 0, "stealth": 0, "search": 0,
        "skill": {
            "name": "spark", "shape": "bolt", "range": 3, "cooldown": 4,
            "effects": [{ "shock": [5, 5] }],
        },
    }));
    data["monster"].as_array_mut().unwrap().push(json!({
        "id": "dummy", "name": "dummy", "description": "Straw.", "glyph": "u", "colour": "tan",
        "health": PLENTY, "alertness": 0, "traits": ["rooted"],
    }));
    change(&mut data);
    serde_json::from_value(data).unwrap()
}

/// The entry with this id in one of the lists of [`data_with`].
pub fn entry<'a>(data: &'a mut Value, list: &str, id: &str) -> &'a mut Value {
    let mut entries = data[list].as_array_mut().unwrap().iter_mut();
    entries.find(|entry| entry["id"] == id).unwrap()
}

/// A sketch with a hardy pilgrim. `U` is a sleeping dummy and `S` a secret door, and fire and
/// gas are drawn as they look.
pub fn arena(map: &str) -> Sketch {
    let sketch = Sketch::new(map)
        .class("pilgrim")
        .health(PLENTY)
        .monster('U', "dummy", Mood::Asleep)
        .terrain('S', Terrain::SecretDoor);
    (Fume::ALL.into_iter()).fold(sketch, |sketch, fume| sketch.fume(fume.look().glyph, fume))
}

pub const fn at(x: i32, y: i32) -> Cell {
    Cell::new(x, y)
}

#[derive(Clone)]
pub struct Game {
    pub world: World,
    pub seen: Seen,
}

impl Game {
    pub fn new(sketch: Sketch) -> Self {
        Self::begin(sketch.build(&DATA).unwrap())
    }

    pub fn of(map: &str) -> Self {
        Self::new(arena(map))
    }

    pub fn holding(map: &str, item: &str) -> Self {
        Self::new(arena(map).pack(&[(item, 1)]))
    }

    pub fn begin((world, events): (World, Vec<Event>)) -> Self {
        let mut seen = Seen::new();
        events.iter().for_each(|event| seen.apply(event));
        Self { world, seen }
    }

    /// The same sketch under many seeds.
    pub fn many(sketch: Sketch, seeds: u64) -> impl Iterator<Item = Self> {
        (0..seeds).map(move |seed| Self::new(sketch.clone().seed(seed)))
    }

    /// Plays an action, and returns its events, less the bookkeeping ones.
    #[track_caller]
    pub fn act(&mut self, action: Action) -> Vec<Event> {
        let mut events = self.world.act(action).unwrap();
        events.iter().for_each(|event| self.seen.apply(event));
        events.retain(|event| !is_bookkeeping(event));
        events
    }

    #[track_caller]
    pub fn repeat(&mut self, action: Action, turns: u32) -> Vec<Event> {
        (0..turns).flat_map(|_| self.act(action)).collect()
    }

    /// Repeats an action until its events' names include some words, and returns that turn's
    /// events.
    #[track_caller]
    pub fn until(&mut self, action: Action, words: &str) -> Vec<Event> {
        for _ in 0..200 {
            let events = self.act(action);
            if story(&events).contains(words) {
                return events;
            }
        }
        panic!("\"{words}\" never happened");
    }

    /// Why an action is refused. It must leave the world untouched.
    #[track_caller]
    pub fn refusal(&mut self, action: Action) -> Refusal {
        let before = self.world.clone();
        let refusal = self.world.act(action).unwrap_err();
        assert!(self.world == before);
        refusal
    }

    pub fn slot(&self, item: &str) -> Slot {
        self.seen.hero().pack.find(item).unwrap()
    }

    #[track_caller]
    pub fn use_item(&mut self, item: &str) -> Vec<Event> {
        self.act(Action::Use(self.slot(item)))
    }

    #[track_caller]
    pub fn throw(&mut self, item: &str, target: Cell) -> Vec<Event> {
        self.act(Action::Throw(self.slot(item), target))
    }

    #[track_caller]
    pub fn aim(&mut self, rune: &str, target: Cell) -> Vec<Event> {
        self.act(Action::UseAt(self.slot(rune), target))
    }

    #[track_caller]
    pub fn shove(&mut self, dir: Dir) -> Vec<Event> {
        self.act(Action::Shove(self.seen.player().cell.step(dir)))
    }

    pub fn preview(&self, aim: Aim, target: Cell) -> Preview {
        aim.preview(&self.seen, self.world.data(), target).unwrap()
    }

    pub fn count(&self, item: &str) -> u32 {
        self.seen.hero().pack.count(item)
    }

    pub fn health(&self) -> i32 {
        self.seen.player().health
    }

    pub fn is(&self, status: Status) -> bool {
        self.seen.player().is(status)
    }

    /// How many monsters of a kind are in sight.
    pub fn number_of(&self, kind: &str) -> usize {
        self.seen
            .monsters()
            .iter()
            .filter(|it| it.kind == kind)
            .count()
    }

    /// How many cells are known to be of a terrain.
    pub fn area_of(&self, terrain: Terrain) -> usize {
        let cells = self.seen.size().cells();
        cells
            .filter(|it| self.seen.terrain(*it) == Some(terrain))
            .count()
    }

    /// The first monster of a kind in sight.
    #[track_caller]
    pub fn the(&self, kind: &str) -> &Creature {
        let found = self.seen.monsters().iter().find(|it| it.kind == kind);
        found.expect("there is no such monster in sight")
    }

    #[track_caller]
    pub fn odds(&self, kind: &str) -> MeleeOdds {
        MeleeOdds::against(&self.seen, self.world.data(), self.the(kind)).unwrap()
    }

    #[track_caller]
    pub fn plan(&self, kind: &str) -> Plan {
        Plan::of(&self.seen, self.world.data(), self.the(kind)).unwrap()
    }

    /// Checks what the player knows against a picture, where `_` is unknown.
    #[track_caller]
    pub fn shows(&self, picture: &str) {
        self.compare(picture, |cell| self.glyph(cell));
    }

    /// The same, with an `X` on each marked cell.
    #[track_caller]
    pub fn marks(&self, picture: &str) {
        self.compare(picture, |cell| match self.seen.is_marked(cell) {
            true => 'X',
            false => self.glyph(cell),
        });
    }

    #[track_caller]
    fn compare(&self, picture: &str, glyph: impl Fn(Cell) -> char) {
        let rows = picture.lines().map(str::trim).filter(|row| !row.is_empty());
        let Size { width, height } = self.seen.size();
        let drawn: Vec<String> = (0..height)
            .map(|y| (0..width).map(|x| glyph(at(x, y))).collect())
            .collect();
        assert_eq!(drawn, rows.collect::<Vec<_>>());
    }

    fn glyph(&self, cell: Cell) -> char {
        let (seen, data) = (&self.seen, self.world.data());
        let player = Some(seen.player()).filter(|player| player.cell == cell);
        let body = player.or(seen.monster_at(cell));
        let thing = (seen.pile(cell).last().map(|stack| &stack.item)).or(seen.trap(cell));
        (body.and_then(|body| data.look(&body.kind)))
            .or(seen.fume(cell).map(Fume::look))
            .or(thing.and_then(|id| data.look(id)))
            .or(seen.terrain(cell).map(Terrain::look))
            .map_or('_', |look| look.glyph)
    }
}

/// Two each of as many kinds of item as the pack has slots. The dagger is the only weapon.
pub fn full_pack() -> Vec<(&'static str, u32)> {
    (DATA.items().iter())
        .filter(|kind| kind.needs_slot() && !kind.is_guise())
        .filter(|kind| kind.id == "dagger" || !kind.is_gear())
        .map(|kind| (kind.id.as_str(), 2))
        .take(Pack::SLOTS)
        .collect()
}

pub fn monster(id: &str) -> &'static MonsterKind {
    DATA.monster(id).unwrap()
}

/// The roll of a power's first damaging effect.
pub fn damage_of(power: &Power) -> Span {
    let roll = power.effects.iter().find_map(|effect| match effect {
        Effect::Damage(roll) | Effect::Fire(roll) | Effect::Shock(roll) => Some(*roll),
        _ => None,
    });
    roll.unwrap()
}
