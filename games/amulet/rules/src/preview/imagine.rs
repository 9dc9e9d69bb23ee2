//! A world that holds what the player knows, and nothing else.

use std::collections::{BTreeMap, VecDeque};

use grid::{Dice, Grid};

use crate::field::{Field, KnownField};
use crate::world::{Level, Monster, Perception, State};
use crate::{ActorId, Data, Seen, Terrain, Trait};

/// Ground that has never been seen is bare floor. None if the data lacks the player's class.
pub(super) fn state(seen: &Seen, data: &Data) -> Option<State> {
    let field = KnownField { seen, data };
    let mut level = Level::new(
        seen.floor(),
        Grid::from_fn(seen.size(), |cell| field.ground(cell)),
    );
    level.piles.clone_from(&seen.known_map.piles);
    level.traps.clone_from(&seen.known_map.traps);
    level.assume_air(seen.air());
    let is_sealed_in = seen.find(|it| it == Terrain::ShutGate).is_some();
    let monsters = seen.monsters().iter().filter_map(|body| {
        let kind = data
            .monsters()
            .iter()
            .position(|kind| kind.id == body.kind)?;
        let is_guard = is_sealed_in && data.monsters()[kind].has(&Trait::Boss);
        Some(Monster {
            is_guard,
            ..Monster::new(body.clone(), kind)
        })
    });
    Some(State {
        data: data.clone(),
        seed: 0,
        class: data.class(&seen.player().kind)?.clone(),
        dice: Dice::stream(0, "preview", 0),
        turn: seen.turn(),
        level,
        player: seen.player().clone(),
        hero: seen.hero().clone(),
        monsters: monsters.collect(),
        last_id: seen.monsters().last().map_or(ActorId::PLAYER, |it| it.id),
        marks: seen.marks().to_vec(),
        guises: BTreeMap::new(),
        perception: Perception::knowing(seen),
        outcome: seen.outcome().cloned(),
        pending: VecDeque::new(),
        is_fighting: false,
        is_players_move: false,
        luck: None,
    })
}
