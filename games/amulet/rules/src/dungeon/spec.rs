//! Which rooms a floor is to have.

use grid::Dice;

use super::amounts::{FIRST_ROOMS, LAIR_ROOMS, ROOMS, SCENES, SHOP_FLOORS};
use crate::{Data, Purpose, Room, is_lair};

pub(super) struct FloorSpec<'a> {
    /// Those after the first, in the order in which they are dug. None is a plain room with a band in it.
    pub rooms: Vec<Option<&'a Room>>,
}

fn draw<'a>(
    rooms: &'a [Room],
    purpose: Purpose,
    number: u32,
    taken: &[Option<&Room>],
    dice: &mut Dice,
) -> Option<&'a Room> {
    dice.pick_weighted(rooms, |room| {
        let is_new = taken.iter().flatten().all(|other| other.id != room.id);
        room.weight
            * u32::from(room.purpose == purpose && room.floors.contains(number as i32) && is_new)
    })
}

pub(super) fn arena<'a>(data: &'a Data, number: u32, dice: &mut Dice) -> Option<&'a Room> {
    draw(data.rooms(), Purpose::Arena, number, &[], dice).filter(|_| is_lair(number))
}

impl<'a> FloorSpec<'a> {
    pub fn draw(pieces: &'a [Room], arena: Option<&'a Room>, number: u32, dice: &mut Dice) -> Self {
        let has_a_shop = SHOP_FLOORS.contains(&number);
        let count = match is_lair(number) {
            _ if number == 1 => FIRST_ROOMS,
            true => LAIR_ROOMS,
            false => ROOMS.roll(dice) as usize - usize::from(!has_a_shop),
        };
        let shop = draw(pieces, Purpose::Shop, number, &[], dice).filter(|_| has_a_shop);
        let vault = draw(pieces, Purpose::Vault, number, &[], dice).filter(|_| !is_lair(number));
        let dead_ends: Vec<_> = [arena, vault, shop]
            .into_iter()
            .filter(Option::is_some)
            .collect();

        // The way through begins and ends with a plain room, and the last has space for the stairs.
        let mut rooms = vec![None; count - dead_ends.len() - 3 - SCENES];
        for _ in 0..SCENES {
            rooms.push(draw(pieces, Purpose::Scene, number, &rooms, dice));
        }
        dice.shuffle(&mut rooms);
        let rooms = [None]
            .into_iter()
            .chain(rooms)
            .chain([None])
            .chain(dead_ends);
        Self {
            rooms: rooms.collect(),
        }
    }
}
