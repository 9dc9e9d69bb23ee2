//! Which set pieces a floor is to have.

use grid::Dice;

use super::amounts::{SCENES, SHOP_FLOORS};
use super::layout::Layout;
use crate::{Data, Effect, Prop, Purpose, Residue, Room, Terrain, TrapKind, is_lair};

/// The set pieces and features that a generated floor must have.
pub(super) struct FloorSpec<'a> {
    pub arena: Option<&'a Room>,
    /// The shop, if any, and then the scenes.
    pub rooms: Vec<&'a Room>,
    /// Whether there may be chasms.
    pub allows_chasms: bool,
}

impl<'a> FloorSpec<'a> {
    pub fn draw(data: &Data, rooms: &'a [Room], number: u32, dice: &mut Dice) -> Self {
        let allows_chasms = !is_lair(number);
        let mut choices: Vec<&Room> = (rooms.iter())
            .filter(|room| room.floors.contains(number as i32))
            .filter(|room| allows_chasms || !has_chasm(data, room))
            .collect();
        let scenes = SCENES.roll(dice);
        let mut draw = |purpose| {
            let weight = |room: &&Room| room.weight * u32::from(room.purpose == purpose);
            let room = *dice.pick_weighted(&choices, weight)?;
            choices.retain(|other| other.id != room.id);
            Some(room)
        };

        let arena = is_lair(number).then(|| draw(Purpose::Arena)).flatten();
        let shop = SHOP_FLOORS.contains(&number).then(|| draw(Purpose::Shop));
        let mut rooms = Vec::from_iter(shop.flatten());
        rooms.extend((0..scenes).filter_map(|_| draw(Purpose::Scene)));
        Self {
            arena,
            rooms,
            allows_chasms,
        }
    }

    /// Whether the layout has the arena, the shop and enough of the scenes.
    pub fn is_met_by(&self, layout: &Layout) -> bool {
        let is_placed = |room: &&Room| layout.pieces.iter().any(|it| it.room.id == room.id);
        let (scenes, others): (Vec<&Room>, Vec<&Room>) =
            (self.rooms.iter().chain(&self.arena)).partition(|room| room.purpose == Purpose::Scene);
        let needed = scenes.len().min(SCENES.min as usize);
        others.iter().all(is_placed) && scenes.into_iter().filter(is_placed).count() >= needed
    }
}

fn has_chasm(data: &Data, room: &Room) -> bool {
    let is_pitfall =
        |prop: &Prop| matches!(prop, Prop::Trap(id) if data.trap(id).is_some_and(opens_chasm));
    room.map.contains(Terrain::Chasm.symbol()) || room.legend.values().any(is_pitfall)
}

pub(super) fn opens_chasm(trap: &TrapKind) -> bool {
    trap.power.effects.contains(&Effect::Leave(Residue::Chasm))
}
