//! A run's full state, as it is stored.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use grid::{Cell, Dice};
use serde::{Deserialize, Serialize};

use super::check::{self, Checked, require};
use super::{bounded, is_default};
use crate::data::check_class;
use crate::world::{Level, Monster, Perception, State};
use crate::{
    ActorId, Class, Creature, Data, FLOORS, HIDDEN_TRAP, Hero, Id, Mark, Outcome, Role, Stack,
    Terrain, World,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredWorld {
    /// In decimal, as text, since many readers of JSON would round it as a number.
    seed: String,
    dice: Dice,
    #[serde(deserialize_with = "bounded::tally")]
    turn: u32,
    class: Class,
    player: Creature,
    hero: Hero,
    level: Level,
    monsters: Vec<StoredMonster>,
    #[serde(deserialize_with = "bounded::tally")]
    last_id: u32,
    marks: Vec<Mark>,
    guises: BTreeMap<Id, Id>,
    #[serde(rename = "witness")]
    perception: Perception,
    outcome: Option<Outcome>,
    #[serde(default, skip_serializing_if = "is_default")]
    is_fighting: bool,
    data: Data,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredMonster {
    body: Creature,
    route: Vec<Cell>,
    #[serde(deserialize_with = "bounded::turns")]
    trail: u32,
    home: Cell,
    loot: Vec<Stack>,
    is_spawn: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    is_guard: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    flight: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    is_at_bay: bool,
}

impl From<World> for StoredWorld {
    fn from(World { state }: World) -> Self {
        let monsters = state.monsters.into_iter().map(|monster| StoredMonster {
            body: monster.body,
            route: monster.route,
            trail: monster.trail,
            home: monster.home,
            loot: monster.loot,
            is_spawn: monster.is_spawn,
            is_guard: monster.is_guard,
            flight: monster.flight,
            is_at_bay: monster.is_at_bay,
        });
        Self {
            seed: state.seed.to_string(),
            monsters: monsters.collect(),
            class: state.class,
            dice: state.dice,
            turn: state.turn,
            level: state.level,
            player: state.player,
            hero: state.hero,
            last_id: state.last_id.0,
            marks: state.marks,
            guises: state.guises,
            perception: state.perception,
            outcome: state.outcome,
            is_fighting: state.is_fighting,
            data: state.data,
        }
    }
}

impl TryFrom<StoredWorld> for World {
    type Error = String;

    fn try_from(stored: StoredWorld) -> Result<Self, String> {
        let bodies: Vec<_> = stored
            .monsters
            .iter()
            .map(|monster| monster.body.clone())
            .collect();
        check::monsters(stored.level.size(), &bodies)?;
        let monsters = stored
            .monsters
            .into_iter()
            .map(|monster| monster.revive(&stored.data));

        let state = State {
            seed: stored
                .seed
                .parse()
                .map_err(|_| "the seed is not a 64-bit number")?,
            monsters: monsters.collect::<Result<_, _>>()?,
            class: stored.class,
            dice: stored.dice,
            turn: stored.turn,
            level: stored.level,
            player: stored.player,
            hero: stored.hero,
            last_id: ActorId(stored.last_id),
            marks: stored.marks,
            guises: stored.guises,
            pending: VecDeque::new(),
            perception: stored.perception,
            outcome: stored.outcome,
            is_fighting: stored.is_fighting,
            is_players_move: false,
            luck: None,
            data: stored.data,
        };
        check_level(&state.level)?;
        check_player(&state)?;
        check_monsters(&state)?;
        check_witness(&state)?;
        check_items(&state)?;
        check_names(&state)?;
        Ok(Self { state })
    }
}

impl StoredMonster {
    fn revive(self, data: &Data) -> Result<Monster, String> {
        let kind = data
            .monsters()
            .iter()
            .position(|kind| kind.id == self.body.kind)
            .ok_or_else(|| unknown("monster", &self.body.kind))?;
        Ok(Monster {
            kind,
            body: self.body,
            route: self.route,
            trail: self.trail,
            home: self.home,
            loot: self.loot,
            is_spawn: self.is_spawn,
            is_guard: self.is_guard,
            flight: self.flight,
            is_at_bay: self.is_at_bay,
        })
    }
}

fn check_level(level: &Level) -> Checked {
    check::on_floor(level.size(), "a pile", level.piles.keys().copied())?;
    check::on_floor(level.size(), "a trap", level.traps.keys().copied())?;
    check::on_floor(level.size(), "fire or gas", level.air.keys().copied())?;
    check::on_floor(level.size(), "the way in", level.pursuit.map(|it| it.from))?;
    require(
        level.piles.values().all(|pile| !pile.is_empty()),
        "a pile has nothing in it",
    )?;

    let leads_down = level.terrain.iter().any(|(_, terrain)| {
        matches!(terrain, Terrain::Stairs | Terrain::SealedStairs) || terrain.is_risky_stairs()
    });
    require(
        level.number < FLOORS || !leads_down,
        "there is a way down from the last floor",
    )
}

fn check_player(state: &State) -> Checked {
    let State { player, class, .. } = state;
    state
        .data
        .class(&class.id)
        .ok_or_else(|| unknown("class", &class.id))?;
    require(
        player.kind == class.id,
        "the player is not of the run's class",
    )?;
    check_class(&state.data, class)?;
    require(player.id.is_player(), "the player has a monster's id")?;
    require(
        state.hero.stats.strength >= 0,
        "the player's strength is less than nothing",
    )?;
    require(
        !state.level.at(player.cell).is_solid(),
        "the player is not on open ground",
    )?;

    check::health(player)?;
    let has_died = matches!(state.outcome, Some(Outcome::Died(_)));
    require(
        has_died == (player.health == 0),
        "the player's health and the outcome disagree",
    )
}

fn check_monsters(state: &State) -> Checked {
    let level = &state.level;
    let mut taken = BTreeSet::from([state.player.cell]);
    for Monster { body, .. } in &state.monsters {
        require(
            body.id <= state.last_id,
            "a monster's id was never given out",
        )?;
        require(body.health > 0, "a monster has no health")?;
        require(
            !level.at(body.cell).is_solid(),
            "a monster is not on open ground",
        )?;
        require(taken.insert(body.cell), "two creatures share a cell")?;
    }
    Ok(())
}

fn check_witness(state: &State) -> Checked {
    let Perception {
        known_map,
        view,
        detected,
        ..
    } = &state.perception;
    let size = state.level.size();
    require(
        known_map.terrain.size() == size,
        "the chart and the floor differ in size",
    )?;
    check::known_map(known_map)?;

    let mut listed = view.clone();
    listed.sort_by_key(|cell| (cell.y, cell.x));
    let charted = size.cells().filter(|cell| known_map.in_sight(*cell));
    require(charted.eq(listed), "the chart and the view disagree")?;

    check::hidden_monsters(size, detected)?;
    match detected
        .iter()
        .find(|who| state.data.monster(&who.kind).is_none())
    {
        Some(who) => Err(unknown("monster", &who.kind)),
        None => Ok(()),
    }
}

fn check_items(state: &State) -> Checked {
    let State { data, hero, .. } = state;
    let piles = state
        .level
        .piles
        .values()
        .chain(state.perception.known_map.piles.values())
        .chain(state.monsters.iter().map(|monster| &monster.loot));
    for stack in piles
        .flatten()
        .chain(hero.pack.iter().map(|(_, stack)| stack))
    {
        data.item(&stack.item)
            .ok_or_else(|| unknown("item", &stack.item))?;
        require(stack.count > 0, "a stack has nothing in it")?;
    }
    for (slot, stack) in hero.pack.iter() {
        require(
            hero.pack.find(&stack.item) == Some(slot),
            "two slots hold the same kind of item",
        )?;
    }

    let suits = |place: &Option<Id>, is_right: fn(&Role) -> bool| {
        place
            .as_ref()
            .is_none_or(|item| data.role(item).is_some_and(is_right))
    };
    let is_well_equipped = suits(&hero.gear.weapon, |role| {
        matches!(role, Role::Weapon { .. })
    }) && suits(&hero.gear.armour, |role| {
        matches!(role, Role::Armour { .. })
    }) && suits(&hero.gear.bow, |role| matches!(role, Role::Bow { .. }));
    require(is_well_equipped, "the player's gear is of the wrong kind")
}

fn check_names(state: &State) -> Checked {
    let State { data, hero, .. } = state;
    let named = state
        .perception
        .known_map
        .traps
        .values()
        .filter(|it| **it != HIDDEN_TRAP.id);
    for trap in state.level.traps.values().chain(named) {
        data.trap(trap).ok_or_else(|| unknown("trap", trap))?;
    }
    for boon in hero.boons.iter().chain(&hero.offer) {
        data.traits_of(boon).ok_or_else(|| unknown("boon", boon))?;
    }
    if let Some(kit) = &hero.kit {
        data.kit(kit).ok_or_else(|| unknown("kit", kit))?;
    }
    for (_, item) in &state.level.strays {
        data.item(item).ok_or_else(|| unknown("item", item))?;
    }
    for (guise, item) in &state.guises {
        let family = |id, is_guise| {
            let kind = data.item(id).filter(|kind| kind.is_guise() == is_guise);
            kind.and_then(|kind| kind.family())
        };
        let is_paired = family(guise, true).is_some_and(|it| family(item, false) == Some(it));
        require(is_paired, "a guise hides the wrong sort of item")?;
        require(
            hero.pack.find(item).is_none(),
            "the player carries an unknown item under its true name",
        )?;
    }

    check::marks(&state.marks)?;
    for mark in &state.marks {
        let maker = state.monster(mark.by.id).map(|it| it.body.actor());
        let is_sound = maker.as_ref() == Some(&mark.by) && mark.power(data).is_some();
        require(is_sound, "no monster could have made a mark")?;
        check::on_floor(state.level.size(), "a mark", mark.area.iter())?;
    }
    Ok(())
}

fn unknown(what: &str, id: &Id) -> String {
    format!("the data has no {what} {id:?}")
}
