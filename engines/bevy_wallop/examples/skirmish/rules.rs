//! The game, which knows nothing of Bevy or of wallop.

/// Axial coordinates.
pub type Hex = (i32, i32);

pub const HERO: u32 = 0;
pub const FULL_CHARGE: u32 = 3;
pub const ROCKS: [Hex; 3] = [(0, -2), (-2, 2), (2, 0)];
const RADIUS: i32 = 3;
const WAYS: [Hex; 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

pub fn distance(a: Hex, b: Hex) -> i32 {
    let (q, r) = (a.0 - b.0, a.1 - b.1);
    q.abs().max(r.abs()).max((q + r).abs())
}

pub fn island() -> impl Iterator<Item = Hex> {
    let square = (-RADIUS..=RADIUS).flat_map(|r| (-RADIUS..=RADIUS).map(move |q| (q, r)));
    square.filter(|hex| distance(*hex, (0, 0)) <= RADIUS)
}

fn beside((q, r): Hex) -> impl Iterator<Item = Hex> {
    WAYS.into_iter().map(move |way| (q + way.0, r + way.1))
}

/// Round the rocks, of which no two touch.
fn steps(from: Hex, to: Hex) -> i32 {
    let is_nearer = |hex: &Hex| distance(*hex, to) < distance(from, to);
    let onward = beside(from)
        .filter(is_nearer)
        .map(|hex| steps(hex, to) + i32::from(ROCKS.contains(&hex)));
    onward.min().map_or(0, |steps| steps + 1)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Knight,
    Goblin,
    Archer,
    Ogre,
}

impl Kind {
    pub fn health(self) -> u32 {
        [10, 2, 3, 5][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    pub id: u32,
    pub kind: Kind,
    pub at: Hex,
    pub health: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blow {
    Sword,
    Arrow,
    Lightning,
    Collision,
}

/// Each unit is as it was just before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Arrived(Unit),
    Stepped(Unit, Hex),
    Shoved(Unit, Hex),
    Drowned(Unit),
    Healed(Unit, u32),
    Hit {
        by: Unit,
        whom: Unit,
        blow: Blow,
        damage: u32,
    },
}

#[derive(Default)]
pub struct Battle {
    /// The hero is the first, while he lives.
    pub units: Vec<Unit>,
    pub wave: u32,
    pub charge: u32,
    arrivals: u32,
    turns: u32,
    events: Vec<Event>,
}

impl Battle {
    pub fn begin() -> (Battle, Vec<Event>) {
        let mut battle = Battle::default();
        battle.arrive(Kind::Knight, (-1, 0));
        battle.next_wave();
        let events = std::mem::take(&mut battle.events);
        (battle, events)
    }

    pub fn hero(&self) -> Option<Unit> {
        self.unit(HERO)
    }

    /// The nearest foe's hex.
    pub fn nearest(&self) -> Option<Hex> {
        let from = self.hero()?.at;
        let foes = self.units[1..].iter().map(|it| it.at);
        foes.min_by_key(|at| distance(*at, from))
    }

    /// A whole turn. The hero strikes a foe beside him, or casts lightning at one further off if he
    /// is charged, or else steps toward the hex.
    pub fn play(&mut self, target: Hex) -> Vec<Event> {
        let Some(hero) = self.hero() else {
            return Vec::new();
        };
        match self.units[1..].iter().find(|it| it.at == target) {
            Some(&foe) if distance(hero.at, target) == 1 => self.strike(hero, foe, 2),
            Some(&foe) if self.charge == FULL_CHARGE => self.lightning(hero, foe),
            _ => self.step(hero, target),
        }
        self.turns += 1;
        for id in Vec::from_iter(self.units.iter().skip(1).map(|it| it.id)) {
            if let (Some(foe), Some(hero)) = (self.unit(id), self.hero()) {
                self.act(foe, hero);
            }
        }
        if let [Unit { id: HERO, .. }] = self.units[..] {
            self.next_wave();
        }
        std::mem::take(&mut self.events)
    }

    fn act(&mut self, foe: Unit, hero: Unit) {
        // Archers and ogres need a turn to get ready.
        let is_ready = (self.turns + foe.id).is_multiple_of(2);
        match (foe.kind, distance(foe.at, hero.at)) {
            (Kind::Archer, 1..=3) if is_ready => self.hit(foe, hero, Blow::Arrow, 1),
            (Kind::Ogre, 1) if is_ready => self.hit(foe, hero, Blow::Sword, 3),
            (Kind::Goblin, 1) => self.hit(foe, hero, Blow::Sword, 1),
            (Kind::Archer, 1..=3) | (Kind::Ogre, 1) => {}
            _ => self.step(foe, hero.at),
        }
    }

    fn step(&mut self, unit: Unit, toward: Hex) {
        let free = beside(unit.at).filter(|hex| self.is_free(*hex) && toward != unit.at);
        if let Some(to) = free.min_by_key(|hex| steps(*hex, toward)) {
            self.events.push(Event::Stepped(unit, to));
            self.change(unit.id, |it| it.at = to);
        }
    }

    /// A foe that lives is shoved back: into the sea, or against whatever is in the way.
    fn strike(&mut self, hero: Unit, foe: Unit, damage: u32) {
        self.charge = FULL_CHARGE.min(self.charge + 1);
        self.hit(hero, foe, Blow::Sword, damage);
        let Some(foe) = self.unit(foe.id) else { return };
        let to = (2 * foe.at.0 - hero.at.0, 2 * foe.at.1 - hero.at.1);
        let is_sea = distance(to, (0, 0)) > RADIUS;
        if !is_sea && !self.is_free(to) {
            return self.hit(hero, foe, Blow::Collision, 2);
        }
        self.events.push(Event::Shoved(foe, to));
        self.change(foe.id, |it| it.at = to);
        if is_sea {
            self.events.push(Event::Drowned(Unit { at: to, ..foe }));
            self.units.retain(|it| it.id != foe.id);
        }
    }

    /// It hops on to each foe that is within three hexes of the last.
    fn lightning(&mut self, hero: Unit, first: Unit) {
        self.charge = 0;
        let (mut spared, mut from, mut next) = (self.units[1..].to_vec(), hero, Some(first));
        while let Some(foe) = next {
            self.hit(from, foe, Blow::Lightning, 2);
            spared.retain(|it| it.id != foe.id);
            (from, next) = (
                foe,
                spared
                    .iter()
                    .find(|it| distance(it.at, foe.at) <= 3)
                    .copied(),
            );
        }
    }

    fn hit(&mut self, by: Unit, whom: Unit, blow: Blow, damage: u32) {
        self.events.push(Event::Hit {
            by,
            whom,
            blow,
            damage,
        });
        self.change(whom.id, |it| it.health = it.health.saturating_sub(damage));
        self.units.retain(|it| it.health > 0);
    }

    fn next_wave(&mut self) {
        (self.wave, self.charge) = (self.wave + 1, FULL_CHARGE);
        let hero = self.units[0];
        let healed = 5.min(hero.kind.health() - hero.health);
        if healed > 0 {
            self.events.push(Event::Healed(hero, healed));
            self.units[0].health += healed;
        }
        let kinds = [Kind::Goblin, Kind::Ogre, Kind::Goblin, Kind::Archer].into_iter();
        for kind in kinds.cycle().take(3 + self.wave as usize) {
            let far = island().filter(|hex| self.is_free(*hex) && distance(*hex, hero.at) > 2);
            let far: Vec<Hex> = far.collect();
            if !far.is_empty() {
                self.arrive(
                    kind,
                    far[(self.arrivals * 4 + self.turns + 2) as usize % far.len()],
                );
            }
        }
    }

    fn arrive(&mut self, kind: Kind, at: Hex) {
        let (id, health) = (self.arrivals, kind.health());
        self.arrivals += 1;
        self.units.push(Unit {
            id,
            kind,
            at,
            health,
        });
        self.events.push(Event::Arrived(Unit {
            id,
            kind,
            at,
            health,
        }));
    }

    fn unit(&self, id: u32) -> Option<Unit> {
        self.units.iter().find(|it| it.id == id).copied()
    }

    fn change(&mut self, id: u32, change: impl FnMut(&mut Unit)) {
        self.units
            .iter_mut()
            .filter(|it| it.id == id)
            .for_each(change);
    }

    fn is_free(&self, hex: Hex) -> bool {
        let is_land = distance(hex, (0, 0)) <= RADIUS && !ROCKS.contains(&hex);
        is_land && self.units.iter().all(|it| it.at != hex)
    }
}
