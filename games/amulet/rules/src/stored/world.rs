//! The whole truth of a run, as it is stored.

use std::collections::BTreeSet;
use std::sync::Arc;

use grid::{Cell, Dice};
use serde::{Deserialize, Serialize};

use super::bounded;
use super::check::{self, Checked, require};
use crate::data::check_class_numbers;
use crate::world::{Level, Monster, State, Witness};
use crate::{
    ActorId, Class, Creature, Data, FLOORS, Hero, Id, Outcome, Role, Terrain, Trap, World,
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
    witness: Witness,
    outcome: Option<Outcome>,
    data: Data,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredMonster {
    body: Creature,
    route: Vec<Cell>,
    #[serde(deserialize_with = "bounded::turns")]
    trail: u32,
    #[serde(deserialize_with = "bounded::turns")]
    cooldown: u32,
    shots: u32,
    winded: bool,
}

impl From<World> for StoredWorld {
    fn from(World { state }: World) -> Self {
        let monsters = state.monsters.into_iter().map(|monster| StoredMonster {
            body: monster.body,
            route: monster.route,
            trail: monster.trail,
            cooldown: monster.cooldown,
            shots: monster.shots,
            winded: monster.winded,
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
            witness: state.witness,
            outcome: state.outcome,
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
            witness: stored.witness,
            outcome: stored.outcome,
            data: stored.data,
        };
        check_level(&state.level)?;
        check_player(&state)?;
        check_monsters(&state)?;
        check_witness(&state)?;
        check_items(&state)?;
        Ok(Self { state })
    }
}

impl StoredMonster {
    fn revive(self, data: &Data) -> Result<Monster, String> {
        let kind = data
            .monster(&self.body.kind)
            .ok_or_else(|| unknown("monster", &self.body.kind))?;
        Ok(Monster {
            kind: Arc::new(kind.clone()),
            body: self.body,
            route: self.route,
            trail: self.trail,
            cooldown: self.cooldown,
            shots: self.shots,
            winded: self.winded,
        })
    }
}

fn check_level(level: &Level) -> Checked {
    check::on_floor(level.size(), "a pile", level.piles.keys().copied())?;
    check::on_floor(level.size(), "a trap", level.traps.keys().copied())?;
    require(
        level.piles.values().all(|pile| !pile.is_empty()),
        "a pile has nothing in it",
    )?;

    let leads_down = level
        .terrain
        .iter()
        .any(|(_, terrain)| *terrain == Terrain::Stairs)
        || level.traps.values().any(|trap| *trap == Trap::Trapdoor);
    require(
        level.number < FLOORS || !leads_down,
        "there is a way down from the last floor",
    )
}

fn check_player(state: &State) -> Checked {
    let State { player, class, .. } = state;
    check_class_numbers(class)?;
    state
        .data
        .class(&class.id)
        .ok_or_else(|| unknown("class", &class.id))?;
    require(
        player.kind == class.id,
        "the player is not of the run's class",
    )?;
    require(player.id.is_player(), "the player has a monster's id")?;
    require(
        state.hero.stats.strength >= 0,
        "the player's strength is less than nothing",
    )?;
    require(
        state.level.at(player.cell).is_walkable(),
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
    for Monster { body, route, .. } in &state.monsters {
        require(
            body.id <= state.last_id,
            "a monster's id was never given out",
        )?;
        require(body.health > 0, "a monster has no health")?;
        require(
            level.at(body.cell).is_walkable(),
            "a monster is not on open ground",
        )?;
        require(taken.insert(body.cell), "two creatures share a cell")?;

        let mut from = body.cell;
        for &to in route.iter().rev() {
            require(
                from.is_adjacent(to) && level.at(to).is_passable(),
                "a monster's route cannot be walked",
            )?;
            from = to;
        }
    }
    Ok(())
}

fn check_witness(state: &State) -> Checked {
    let Witness {
        chart,
        view,
        detected,
        ..
    } = &state.witness;
    let size = state.level.size();
    require(
        chart.terrain.size() == size,
        "the chart and the floor differ in size",
    )?;
    check::chart(chart)?;

    let mut listed = view.clone();
    listed.sort_by_key(|cell| (cell.y, cell.x));
    let charted = size.cells().filter(|cell| chart.in_sight(*cell));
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
        .chain(state.witness.chart.piles.values());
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

fn unknown(what: &str, id: &Id) -> String {
    format!("the data has no {what} {id:?}")
}
