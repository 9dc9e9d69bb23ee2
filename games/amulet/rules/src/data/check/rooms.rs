//! Checks set pieces, so that any that passes leaves a floor that can be finished.

use grid::{Cell, Dir, DistanceMap, Grid, Size};

use super::{LARGEST, Location};
use crate::data::Sign;
use crate::data::table::Step;
use crate::{Prop, Purpose, Role, Room, Terrain, Trait};

const SMALLEST: i32 = 3;
const LARGEST_MAP: Size = Size::new(25, 17);
const MOST_MONSTER_SIGNS: usize = 12;

pub(super) fn room(at: &Location, room: &Room) {
    at.key("id").name(&room.id);
    at.floors(room.floors);
    at.key("weight").between(room.weight, 0, LARGEST);
    for (sign, prop) in &room.legend {
        legend(&at.key("legend").key(&sign.to_string()), *sign, prop);
    }

    if let Some(id) = &room.boss {
        let at = at.key("boss");
        at.forbid(
            room.purpose != Purpose::Arena,
            "only an arena has a `boss`; remove it, or add purpose = \"arena\"",
        );
        if at.monster(id).is_some_and(|kind| !kind.has(&Trait::Boss)) {
            at.report(format!(
                "`{id}` is no boss; give it the trait \"boss\", or name another"
            ));
        }
    }
    let is_whole = ["map", "legend", "purpose"]
        .iter()
        .all(|it| at.has_read(it));
    let at = at.key("map");
    if is_whole && is_well_formed(&at, room) {
        let signs = room.signs();
        contents(&at, room.purpose, &signs);
        if let Some(thresholds) = thresholds(&at, &signs) {
            ways(&at, &signs, &thresholds);
        }
    }
}

fn legend(at: &Location, sign: char, prop: &Prop) {
    if Sign::common(sign).is_some() {
        at.report(format!(
            "`{sign}` already means something in every map; choose another sign"
        ));
    }
    match prop {
        Prop::Monster(id) | Prop::Sleeper(id) => {
            if at.monster(id).is_some_and(|kind| kind.has(&Trait::Boss)) {
                at.report(format!(
                    "`{id}` is a boss; put it in a band, and a `!` in an arena"
                ));
            }
        }
        Prop::Trap(id) => _ = at.trap(id),
        Prop::Item(id) | Prop::Ware(id) => match at.item(id) {
            Some(kind) if kind.is_guise() || kind.role == Role::Amulet => {
                at.report(format!(
                    "the Amulet and guises are never loot; replace `{id}`"
                ));
            }
            Some(kind) if kind.price == 0 && matches!(prop, Prop::Ware(_)) => {
                at.report(format!(
                    "`{id}` cannot be sold; give it a `price` in items.toml"
                ));
            }
            _ => {}
        },
    }
}

/// Whether the map is a rectangle of known signs, of a size that could fit on a floor.
fn is_well_formed(at: &Location, room: &Room) -> bool {
    // The median length, so that one wrong row does not get all the others reported.
    let mut lengths: Vec<usize> = room.rows().map(|row| row.chars().count()).collect();
    lengths.sort_unstable();
    let height = lengths.len();
    let width = lengths.get(height / 2).copied().unwrap_or(0);
    let fits = |length, most| (SMALLEST as usize..=most as usize).contains(&length);
    if !fits(width, LARGEST_MAP.width) || !fits(height, LARGEST_MAP.height) {
        let Size {
            width: across,
            height: down,
        } = LARGEST_MAP;
        at.report(format!(
            "the map is {width} by {height}, but must be from {SMALLEST} by {SMALLEST} to {across} by {down}"
        ));
        return false;
    }

    let mut is_well_formed = true;
    for (y, row) in room.rows().enumerate() {
        let mut report = |message| {
            at.then(Step::Row(y)).report(message);
            is_well_formed = false;
        };
        let length = row.chars().count();
        if length != width {
            report(format!(
                "this row has {length} characters; give it {width}, like the rest"
            ));
        }
        let mut unknown: Vec<char> = row.chars().filter(|it| room.sign(*it).is_none()).collect();
        unknown.sort_unstable();
        unknown.dedup();
        for symbol in unknown {
            report(format!(
                "`{symbol}` means nothing in a map; add it to `legend`, or replace it"
            ));
        }
    }
    is_well_formed
}

fn report_cell(at: &Location, cell: Cell, fault: &str) {
    let column = cell.x + 1;
    at.then(Step::Row(cell.y as usize))
        .report(format!("column {column} of this row {fault}"));
}

fn contents(at: &Location, purpose: Purpose, signs: &Grid<Sign>) {
    let is_arena = purpose == Purpose::Arena;
    for (cell, sign) in signs.iter() {
        let fault = match sign {
            Sign::Ground(Terrain::Stairs | Terrain::Portal | Terrain::Shrine) => {
                "is a way on or a shrine, which the game places itself; replace it"
            }
            Sign::Boss | Sign::Exit if !is_arena => {
                "belongs in an arena; replace it, or add purpose = \"arena\""
            }
            _ => continue,
        };
        report_cell(at, cell, fault);
    }

    let count = |is_wanted: fn(Sign) -> bool| signs.iter().filter(|it| is_wanted(*it.1)).count();
    at.forbid(
        is_arena && (count(|it| it == Sign::Boss), count(|it| it == Sign::Exit)) != (1, 1),
        "an arena must have one `!` for the boss and one `X` for the way on",
    );
    at.forbid(
        purpose == Purpose::Shop && count(|it| it.terrain() == Terrain::Stall) == 0,
        "this shop has no stall; add an `M`",
    );
    at.forbid(
        count(|it| it.is_monster()) > MOST_MONSTER_SIGNS,
        &format!("this room has too many monsters; keep {MOST_MONSTER_SIGNS} at most"),
    );
}

/// Whether a careful player would step on a cell on the way to another.
fn is_walkway(sign: Sign) -> bool {
    sign.terrain().is_passable() && sign.terrain() != Terrain::Stall && !sign.is_trap()
}

/// The cell inside each doorway, if the outer wall is sound.
fn thresholds(at: &Location, signs: &Grid<Sign>) -> Option<Vec<Cell>> {
    let size = signs.size();
    let gaps = signs.iter();
    let gaps =
        gaps.filter(|(cell, sign)| !size.surrounds(*cell) && sign.terrain() != Terrain::Wall);
    let (mut thresholds, mut is_sound) = (Vec::new(), true);
    for (cell, sign) in gaps {
        let mut beside = Dir::CARDINAL.into_iter().map(|way| cell.step(way));
        let inside = beside.find(|next| size.surrounds(*next));
        let fault = match (sign, inside) {
            (Sign::Ground(terrain), Some(inside)) if terrain.is_passable() => {
                if is_walkway(signs[inside]) {
                    thresholds.push(inside);
                    continue;
                }
                "is a doorway with something in its way; clear the cell inside it"
            }
            _ => {
                "is in the outer wall; make it `#`, or, away from the corners, a doorway: `+` or `.`"
            }
        };
        report_cell(at, cell, fault);
        is_sound = false;
    }
    at.forbid(
        is_sound && thresholds.is_empty(),
        "this room has no way in; put a `+` or a `.` in its outer wall",
    );
    (is_sound && !thresholds.is_empty()).then_some(thresholds)
}

/// Any one doorway may be the only one that is opened, so each must lead to everything.
fn ways(at: &Location, signs: &Grid<Sign>, thresholds: &[Cell]) {
    let size = signs.size();
    let walk = |knows_secrets: bool| {
        DistanceMap::new(size, thresholds[0], |cell| {
            let is_secret = signs[cell].terrain() == Terrain::SecretDoor;
            size.surrounds(cell) && (is_walkway(signs[cell]) || is_secret && knows_secrets)
        })
    };
    let (open, all) = (walk(false), walk(true));

    for (cell, &sign) in signs.iter() {
        let is_reached = |walk: &DistanceMap| {
            let is_beside = cell
                .neighbours()
                .iter()
                .any(|next| walk.get(*next).is_some());
            // A trap in the midst of others harms no one.
            walk.get(cell).is_some() || sign.is_trap() || !is_walkway(sign) && is_beside
        };
        let is_needed = matches!(sign, Sign::Boss | Sign::Exit)
            || sign.terrain() == Terrain::Stall
            || thresholds.contains(&cell);
        if !size.surrounds(cell) || !sign.terrain().is_passable() {
            continue;
        }
        // One is enough: the cells round it are cut off for the same reason.
        if !is_reached(&all) {
            let fault =
                "is cut off; open a way to it that crosses no chasm, trap, stall or obstacle";
            return report_cell(at, cell, fault);
        } else if is_needed && !is_reached(&open) {
            let fault = "must not be behind a secret door; open another way to it";
            return report_cell(at, cell, fault);
        }
    }
}
