//! A world and what has been seen of it, kept in step.

use std::sync::LazyLock;

use amulet_rules::*;

pub static DATA: LazyLock<Data> = LazyLock::new(Data::builtin);

pub const EAST: Action = Action::Step(Dir::East);
pub const WEST: Action = Action::Step(Dir::West);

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
        Self::new(Sketch::new(map))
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

    /// Plays an action, and returns the events that tell its story.
    #[track_caller]
    pub fn act(&mut self, action: Action) -> Vec<Event> {
        let mut events = self.world.act(action).unwrap();
        events.iter().for_each(|event| self.seen.apply(event));
        events.retain(|event| !is_bookkeeping(event));
        events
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

    pub fn use_item(&mut self, item: &str) -> Vec<Event> {
        self.act(Action::Use(self.slot(item)))
    }

    pub fn count(&self, item: &str) -> u32 {
        self.seen.hero().pack.count(item)
    }

    pub fn health(&self) -> i32 {
        self.seen.player().health
    }

    /// Checks what the player knows against a picture, where `_` is unknown.
    #[track_caller]
    pub fn shows(&self, picture: &str) {
        let rows = picture.lines().map(str::trim).filter(|row| !row.is_empty());
        let Size { width, height } = self.seen.size();
        let drawn: Vec<String> = (0..height)
            .map(|y| (0..width).map(|x| self.glyph(Cell::new(x, y))).collect())
            .collect();
        assert_eq!(drawn, rows.collect::<Vec<_>>());
    }

    fn glyph(&self, cell: Cell) -> char {
        let seen = &self.seen;
        let player = Some(seen.player()).filter(|player| player.cell == cell);
        (player.or(seen.monster_at(cell)).map(|body| &body.kind))
            .or(seen.pile(cell).last().map(|stack| &stack.item))
            .and_then(|id| DATA.look(id))
            .or(seen.trap(cell).map(Trap::look))
            .or(seen.terrain(cell).map(Terrain::look))
            .map_or('_', |look| look.glyph)
    }
}

/// One of as many kinds of item as the pack has slots, none of them a hammer or a sword.
pub fn full_pack() -> Vec<(&'static str, u32)> {
    (DATA.items().iter())
        .filter(|kind| kind.needs_slot() && kind.id != "hammer" && kind.id != "sword")
        .map(|kind| (kind.id.as_str(), 2))
        .take(Pack::SLOTS)
        .collect()
}

/// The names of the events' variants, with spaces between.
pub fn story(events: &[Event]) -> String {
    let names = events.iter().map(|event| {
        let text = format!("{event:?}");
        text.split(' ').next().unwrap().to_owned()
    });
    names.collect::<Vec<_>>().join(" ")
}

/// Who was hurt, and by how much.
pub fn hurts(events: &[Event]) -> Vec<(&str, i32)> {
    (events.iter())
        .filter_map(|event| match event {
            Event::Hurt { who, damage, .. } => Some((who.kind.as_str(), *damage)),
            _ => None,
        })
        .collect()
}

fn is_bookkeeping(event: &Event) -> bool {
    matches!(
        event,
        Event::SlotChanged { .. }
            | Event::PileChanged { .. }
            | Event::TreasureChanged { .. }
            | Event::StatsChanged { .. }
            | Event::StatusTicked { .. }
            | Event::Detected { .. }
            | Event::TurnEnded { .. }
    )
}
