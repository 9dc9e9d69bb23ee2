//! Light: warm in sight, cool where only remembered, and bright near fire and magic.

use amulet_rules::{ActorId, Biome, Cell, Fume, SIGHT_RADIUS, Seen, Terrain};
use stage::palette;
use wallop::{Color, Point};

use super::Map;
use crate::art::point;
use crate::run::Subject;

/// What sprites are multiplied by, beside the player and at the edge of sight. The ground is
/// drawn dark, so that light can lift it.
const fn torch(biome: Biome) -> [Color; 2] {
    match biome {
        Biome::Halls => [light(1.85, 1.62, 1.12), light(1.05, 1.04, 0.9)],
        Biome::Caves => [light(1.7, 1.65, 1.4), light(0.8, 1.05, 1.2)],
        Biome::Crypt => [light(1.9, 1.55, 1.2), light(1.1, 0.85, 0.85)],
    }
}

const fn light(r: f32, g: f32, b: f32) -> Color {
    Color { r, g, b, a: 1.0 }
}

const REMEMBERED: Color = light(0.74, 0.8, 0.92);
/// What is painted over the ground, so that it is warm or cool whatever its own colours.
const WARM: Color = palette::ORANGE.faded(0.06);
const COOL: Color = Color::hex(0x20284a).faded(0.48);
/// How much a light of full brightness adds in its middle.
const GLARE: f32 = 2.4;
/// The most that all lights together add, so that a bolt does not bleach the floor.
const BRIGHTEST: f32 = 2.2;

struct Lamp {
    at: Point,
    radius: f32,
    color: Color,
}

pub struct Lighting<'a> {
    seen: &'a Seen,
    torch: Point,
    lamps: Vec<Lamp>,
}

/// A number that is always the same for a cell, to vary its look by.
pub fn noise(cell: Cell, salt: u32) -> u32 {
    let mixed = (cell.x as u32).wrapping_mul(0x9e37_79b1)
        ^ (cell.y as u32).wrapping_mul(0x85eb_ca77)
        ^ salt.wrapping_mul(0xc2b2_ae3d);
    (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d) >> 16
}

impl<'a> Lighting<'a> {
    pub fn new(map: &Map<'a>) -> Lighting<'a> {
        let seen = &map.shown.seen;
        let fixed = map
            .cells()
            .filter(|cell| seen.in_sight(*cell))
            .filter_map(|cell| {
                let color = match seen.terrain(cell)? {
                    // Every other flame is enough to light a blaze, and halves the work.
                    _ if seen.fume(cell) == Some(Fume::Fire) && (cell.x + cell.y) % 2 == 0 => {
                        palette::ORANGE.faded(0.4)
                    }
                    Terrain::Glowcap => palette::TEAL.faded(0.7),
                    Terrain::Shrine => palette::GOLD.faded(0.45),
                    Terrain::Brazier => palette::ORANGE.faded(0.55),
                    Terrain::Portal if seen.hero().has_amulet => palette::LILAC.faded(0.7),
                    _ => return None,
                };
                Some(Lamp {
                    at: point(cell),
                    radius: 3.5,
                    color,
                })
            });
        let passing = map.frame.lights().map(|light| Lamp {
            at: light.at,
            radius: light.radius,
            color: light.color,
        });
        let torch =
            point(seen.player().cell) + map.frame.pose(&Subject::Creature(ActorId::PLAYER)).travel;
        Lighting {
            seen,
            torch,
            lamps: fixed.chain(passing).collect(),
        }
    }

    /// The light on a cell's corners. Each cell's differs a little from its neighbours'.
    pub fn corners(&self, cell: Cell) -> [Color; 4] {
        if !self.seen.in_sight(cell) {
            return [REMEMBERED; 4];
        }
        let vary = |salt, most: f32| 1.0 + most * ((noise(cell, salt) % 201) as f32 / 100.0 - 1.0);
        let all = vary(1, 0.035);
        [(-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)].map(|corner| {
            let light = self.at(point(cell) + corner.into());
            Color {
                r: light.r * all * vary(2, 0.015),
                g: light.g * all,
                b: light.b * all * vary(3, 0.025),
                a: 1.0,
            }
        })
    }

    pub fn wash(&self, cell: Cell) -> Color {
        if self.seen.in_sight(cell) { WARM } else { COOL }
    }

    /// The light on what stands or lies on a cell, which is drawn bright and needs no lifting.
    pub fn on_things(&self, cell: Cell) -> Color {
        if self.seen.in_sight(cell) {
            Color::WHITE.lerp(self.at(point(cell)), 0.12)
        } else {
            REMEMBERED
        }
    }

    fn at(&self, place: Point) -> Color {
        let far = ((place - self.torch).length() / SIGHT_RADIUS as f32).min(1.0);
        let [near, edge] = torch(self.seen.biome());
        let torch = near.lerp(edge, far * (2.0 - far));
        let mut added = [0.0; 3];
        for lamp in &self.lamps {
            let near = (1.0 - (place - lamp.at).length() / lamp.radius).max(0.0);
            for (sum, part) in added
                .iter_mut()
                .zip([lamp.color.r, lamp.color.g, lamp.color.b])
            {
                *sum += part * near * near * lamp.color.a * GLARE;
            }
        }
        let limit = BRIGHTEST / added.into_iter().fold(BRIGHTEST, f32::max);
        Color {
            r: torch.r + added[0] * limit,
            g: torch.g + added[1] * limit,
            b: torch.b + added[2] * limit,
            a: 1.0,
        }
    }
}
