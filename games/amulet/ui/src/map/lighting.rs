//! Light: warm in sight, cool where only remembered, and bright near fire and magic. It is worked
//! out at the cells' corners, and blends from each to the next.

use amulet_rules::{ActorId, Biome, Cell, Dir, Fume, SIGHT_RADIUS, Seen, Status, Terrain};
use stage::light::{self, Lamps, flicker, light};
use stage::palette;
use wallop::{Color, Point};

use super::{Map, walls};
use crate::art::point;
use crate::view::Subject;

/// Yellower than a flame, so that no floor is lit as red as a danger.
const FLAME: Color = Color::hex(0xf6c050);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surface {
    Floor,
    Wall,
    Water,
    Thing,
}

/// What a surface's sprites are multiplied by: beside the player, at the edge of sight, and where
/// it is only remembered. The ground is drawn dark, so that light can lift it.
pub fn tones(biome: Biome, surface: Surface) -> [Color; 3] {
    let tones = match (surface, biome) {
        (Surface::Floor, Biome::Halls) => {
            [(1.86, 1.56, 0.98), (1.34, 1.27, 1.0), (0.78, 0.91, 0.98)]
        }
        (Surface::Floor, Biome::Caves) => [(1.46, 1.52, 1.38), (1.05, 1.3, 1.46), (0.6, 0.9, 1.45)],
        (Surface::Floor, Biome::Crypt) => [(1.72, 1.72, 1.4), (1.35, 1.42, 1.44), (0.77, 1.0, 1.3)],
        (Surface::Wall, Biome::Halls) => [(1.26, 1.24, 1.18), (1.06, 1.1, 1.14), (0.78, 0.86, 1.0)],
        (Surface::Wall, Biome::Caves) => [(1.16, 1.27, 1.06), (0.98, 1.14, 1.04), (0.7, 0.8, 0.94)],
        (Surface::Wall, Biome::Crypt) => [(1.28, 1.26, 0.98), (1.16, 1.2, 1.0), (0.78, 0.86, 1.0)],
        (Surface::Water, _) => [(1.39, 1.24, 0.99), (1.15, 1.07, 0.96), (0.8, 0.72, 0.72)],
        (Surface::Thing, _) => [(1.08, 1.05, 1.0), (1.0, 1.0, 1.0), (0.66, 0.74, 0.9)],
    };
    tones.map(|(r, g, b)| light(r, g, b))
}

impl Surface {
    /// The share of a lamp's light that it takes. What is drawn light already takes little.
    fn lift(self) -> f32 {
        match self {
            Surface::Floor => 0.8,
            Surface::Wall | Surface::Water => 0.35,
            Surface::Thing => 0.12,
        }
    }
}

#[derive(Clone, Copy)]
struct Corner {
    /// From 0 beside the player to 1 at the edge of sight.
    far: f32,
    lamps: Color,
    /// The share of the known cells round it that are in sight, and the same of those that are open.
    /// A floor goes by the second, so that no light comes through a wall.
    sight: f32,
    open_sight: f32,
}

pub struct Lighting {
    biome: Biome,
    /// The cell whose top left corner is the first, and how many corners a row has.
    first: Cell,
    across: i32,
    corners: Vec<Corner>,
}

pub fn noise(cell: Cell, salt: u32) -> u32 {
    light::noise((cell.x, cell.y), salt)
}

fn lamps(map: &Map, idle_tick: u32) -> Lamps {
    let (seen, mut lamps) = (&map.view.seen, Lamps::of(map.frame));
    for cell in map.cells().filter(|cell| seen.in_sight(*cell)) {
        let flame =
            |brightness: f32| FLAME.faded(brightness * flicker((cell.x, cell.y), idle_tick));
        let (cell, color) = match seen.terrain(cell) {
            // Every other flame is enough to light a blaze, and halves the work.
            _ if seen.fume(cell) == Some(Fume::Fire) && (cell.x + cell.y) % 2 == 0 => {
                (cell, flame(0.17))
            }
            Some(Terrain::Glowcap) => (cell, palette::TEAL.faded(0.45)),
            Some(Terrain::RedStairs | Terrain::LairGate | Terrain::ShutGate) => {
                (cell, palette::ORANGE.faded(0.2))
            }
            Some(
                Terrain::Shrine
                | Terrain::Chest
                | Terrain::OpenChest
                | Terrain::GildedStairs
                | Terrain::VaultGate,
            ) => (cell, palette::GOLD.faded(0.3)),
            Some(Terrain::Brazier) => (cell, flame(0.36)),
            Some(Terrain::Portal) if seen.hero().has_amulet => (cell, palette::LILAC.faded(0.6)),
            Some(Terrain::Wall) if map.tiles && walls::has_a_sconce(seen, cell) => {
                let strength = 0.3 * flicker((cell.x, cell.y), idle_tick);
                (
                    cell.step(Dir::South),
                    walls::sconce_color(seen.biome()).faded(strength),
                )
            }
            _ => continue,
        };
        lamps.add(point(cell), 3.5, color);
    }
    for creature in seen.monsters().iter().chain([seen.player()]) {
        if creature.is(Status::Burning) {
            let travel = map.frame.pose(&Subject::Creature(creature.id)).travel;
            lamps.add(point(creature.cell) + travel, 2.5, FLAME.faded(0.16));
        }
    }
    lamps
}

/// The two shares of a [`Corner`], at a cell's top left.
fn sight(seen: &Seen, cell: Cell) -> (f32, f32) {
    let (mut all, mut open) = ((0.0, 0.0), (0.0, 0.0));
    for cell in [(-1, -1), (0, -1), (-1, 0), (0, 0)].map(|(x, y)| cell + Cell::new(x, y)) {
        let Some(terrain) = seen.terrain(cell) else {
            continue;
        };
        let lit = f32::from(seen.in_sight(cell));
        all = (all.0 + lit, all.1 + 1.0);
        if !terrain.blocks_shots() || !terrain.is_opaque() {
            open = (open.0 + lit, open.1 + 1.0);
        }
    }
    // By its root, so that a cell at the edge of sight still looks lit.
    let share = |(lit, known): (f32, f32)| (lit / known.max(1.0)).sqrt();
    (share(all), share(if open.1 > 0.0 { open } else { all }))
}

impl Lighting {
    pub fn new(map: &Map, idle_tick: u32) -> Lighting {
        let (seen, lamps) = (&map.view.seen, lamps(map, idle_tick));
        let torch =
            point(seen.player().cell) + map.frame.pose(&Subject::Creature(ActorId::PLAYER)).travel;
        let (columns, rows) = map.board.visible();
        let first = Cell::new(*columns.start(), *rows.start());
        let mut corners = Vec::new();
        for y in first.y..=rows.end() + 1 {
            for cell in (first.x..=columns.end() + 1).map(|x| Cell::new(x, y)) {
                let (place, (sight, open_sight)) =
                    (point(cell) - Point::new(0.5, 0.5), sight(seen, cell));
                let far = ((place - torch).length() / SIGHT_RADIUS as f32).min(1.0);
                corners.push(Corner {
                    far: far * (2.0 - far),
                    lamps: if sight > 0.0 {
                        lamps.over(Color::BLACK, place)
                    } else {
                        Color::BLACK
                    },
                    sight,
                    open_sight,
                });
            }
        }
        Lighting {
            biome: seen.biome(),
            first,
            across: columns.end() + 2 - first.x,
            corners,
        }
    }

    /// The light on a cell's corners.
    pub fn corners(&self, cell: Cell, surface: Surface) -> [Color; 4] {
        let ([near, edge, remembered], lift) = (tones(self.biome, surface), surface.lift());
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| {
            let Cell { x, y } = cell + Cell::new(x, y) - self.first;
            let place = usize::try_from(y * self.across + x.clamp(0, self.across - 1));
            let Some(corner) = place.ok().and_then(|place| self.corners.get(place)) else {
                return edge;
            };
            let (torch, lamps) = (near.lerp(edge, corner.far), corner.lamps);
            let lit = light(
                torch.r + lift * lamps.r,
                torch.g + lift * lamps.g,
                torch.b + lift * lamps.b,
            );
            remembered.lerp(
                lit,
                if surface == Surface::Wall {
                    corner.sight
                } else {
                    corner.open_sight
                },
            )
        })
    }

    /// The light on a cell that is drawn in one colour.
    pub fn on_glyph(&self, seen: &Seen, cell: Cell) -> Color {
        let [first, .., last] = self.corners(cell, Surface::Floor);
        match seen.in_sight(cell) {
            true => first.lerp(last, 0.5),
            false => tones(self.biome, Surface::Thing)[2],
        }
    }

    /// The light on what stands or lies on a cell. It does not blend with what is out of sight,
    /// so that whether the cell is in sight is plain.
    pub fn on_things(&self, seen: &Seen, cell: Cell) -> Color {
        let [_, edge, remembered] = tones(self.biome, Surface::Thing);
        let corners = self.corners(cell, Surface::Thing).into_iter();
        match seen.in_sight(cell) {
            true => corners.fold(edge, |most, it| if it.r > most.r { it } else { most }),
            false => remembered,
        }
    }
}
