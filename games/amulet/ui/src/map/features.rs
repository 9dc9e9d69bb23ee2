//! What is built or grows on a floor, and how it moves.

use amulet_rules::{Cell, Seen, Terrain};
use stage::{Look, Sprite};

use super::Map;
use super::lighting::noise;
use crate::art::{self, point};
use crate::view::Subject;

/// The look of what stands on a cell's floor, or of the cell itself in glyphs.
pub fn feature(seen: &Seen, cell: Cell, terrain: Terrain) -> Look {
    let pick = |names: &[&'static str]| names[noise(cell, 4) as usize % names.len()];
    let name = match terrain {
        Terrain::Wall | Terrain::SecretDoor | Terrain::Floor | Terrain::Water | Terrain::Chasm => {
            ""
        }
        Terrain::TallGrass => "tall_grass_0",
        Terrain::Ash => pick(&["ash_0", "ash_1"]),
        Terrain::Oil => pick(&["oil_0", "oil_1"]),
        Terrain::Glowcap => "glowcap_0",
        Terrain::Stairs => "stairs_down",
        Terrain::OpenChest => "chest",
        Terrain::EmptyChest => "chest_open",
        Terrain::Portal if !seen.hero().has_amulet => "portal_closed",
        Terrain::Grass => pick(&["grass_0", "grass_1", "grass_2"]),
        Terrain::Rubble => pick(&["rubble_0", "rubble_1"]),
        _ => terrain.look().id,
    };
    let look = terrain.look();
    art::sheet().look(name, look.glyph, art::color(look.colour))
}

/// Its picture just now. Only what is in sight moves.
pub fn sprite(
    map: &Map,
    cell: Cell,
    terrain: Terrain,
    idle_tick: u32,
    is_still: bool,
) -> Option<&'static Sprite> {
    let seen = &map.view.seen;
    let idle_tick = if seen.in_sight(cell) { idle_tick } else { 0 };
    match terrain {
        Terrain::Floor => None,
        Terrain::Brazier => art::looped("brazier", cell, idle_tick),
        Terrain::Shrine => art::looped("shrine", cell, idle_tick),
        Terrain::Portal if seen.hero().has_amulet => art::looped("portal", cell, idle_tick),
        Terrain::Glowcap => art::looped("glowcap", cell, idle_tick / 2),
        Terrain::TallGrass => art::looped("tall_grass", cell, idle_tick / 2),
        Terrain::Grass if is_trodden(map, cell) => {
            art::sprite(&format!("grass_bent_{}", noise(cell, 4) % 3))
        }
        Terrain::OpenDoor if !is_still && let Some(swung) = swung(map, cell) => {
            let frames = art::numbered("door");
            frames.get((swung * frames.len() as f32) as usize).copied()
        }
        _ => feature(seen, cell, terrain).sprite,
    }
}

/// Whether someone is drawn on a cell, or is on the way to or from it.
fn is_trodden(map: &Map, cell: Cell) -> bool {
    let seen = &map.view.seen;
    seen.monsters().iter().chain([seen.player()]).any(|it| {
        let place = || point(it.cell) + map.frame.pose(&Subject::Creature(it.id)).travel;
        it.cell.distance(cell) <= 3 && (place() - point(cell)).length() < 0.8
    })
}

/// The share of its swing that a door has made.
fn swung(map: &Map, cell: Cell) -> Option<f32> {
    let action = map.frame.action(&Subject::Thing(cell))?;
    (action.recipe == "open").then_some(action.progress)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_feature_has_its_sprite() {
        for &terrain in Terrain::ALL {
            let is_bare = matches!(
                terrain,
                Terrain::Wall
                    | Terrain::SecretDoor
                    | Terrain::Floor
                    | Terrain::Water
                    | Terrain::Chasm
            );
            let look = feature(&Seen::new(), Cell::new(1, 1), terrain);
            assert_eq!(look.sprite.is_none(), is_bare, "{terrain:?}");
        }
    }
}
