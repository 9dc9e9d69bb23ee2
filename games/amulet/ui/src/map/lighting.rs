//! Light: warm in sight, cool where only remembered, and bright near fire and magic.

use amulet_rules::{ActorId, Biome, Cell, Fume, SIGHT_RADIUS, Seen, Terrain};
use stage::light::{self, Lamps, light};
use stage::palette;
use wallop::{Color, Point};

use super::Map;
use crate::art::point;
use crate::view::Subject;

/// What sprites are multiplied by, beside the player and at the edge of sight. The ground is
/// drawn dark, so that light can lift it.
const fn torch(biome: Biome) -> [Color; 2] {
    match biome {
        Biome::Halls => [light(1.85, 1.62, 1.12), light(1.05, 1.04, 0.9)],
        Biome::Caves => [light(1.7, 1.65, 1.4), light(0.8, 1.05, 1.2)],
        Biome::Crypt => [light(1.9, 1.55, 1.2), light(1.1, 0.85, 0.85)],
    }
}

const REMEMBERED: Color = light(0.74, 0.8, 0.92);
/// What is painted over the ground, so that it is warm or cool whatever its own colours.
const WARM: Color = palette::ORANGE.faded(0.06);
const COOL: Color = Color::hex(0x20284a).faded(0.48);

pub struct Lighting<'a> {
    seen: &'a Seen,
    torch: Point,
    lamps: Lamps,
}

pub fn noise(cell: Cell, salt: u32) -> u32 {
    light::noise((cell.x, cell.y), salt)
}

impl<'a> Lighting<'a> {
    pub fn new(map: &Map<'a>) -> Lighting<'a> {
        let seen = &map.view.seen;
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
                Some((point(cell), color))
            });
        let mut lamps = Lamps::of(map.frame);
        fixed.for_each(|(at, color)| lamps.add(at, 3.5, color));
        let torch =
            point(seen.player().cell) + map.frame.pose(&Subject::Creature(ActorId::PLAYER)).travel;
        Lighting { seen, torch, lamps }
    }

    /// The light on a cell's corners. Each cell's differs a little from its neighbours'.
    pub fn corners(&self, cell: Cell) -> [Color; 4] {
        if !self.seen.in_sight(cell) {
            return [REMEMBERED; 4];
        }
        light::corners((cell.x, cell.y), |place| self.at(place))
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
        self.lamps.over(near.lerp(edge, far * (2.0 - far)), place)
    }
}
