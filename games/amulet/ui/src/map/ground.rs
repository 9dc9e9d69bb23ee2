//! Floors, walls and what is built on them.

use amulet_rules::{Biome, Cell, Dir, Seen, Terrain};
use stage::Figure;
use stage::Look;
use stage::lit;
use stage::{Canvas, Picture, Rect, Sprite, palette};
use wallop::Color;

use super::Map;
use super::lighting::{Lighting, noise};
use crate::art::{self, point};

/// Walls are drawn light already, so they take only this share of what light adds.
const WALL_LIFT: f32 = 0.4;

/// The sprites of one kind of floor.
struct Theme {
    floors: Vec<&'static Sprite>,
    tops: Vec<&'static Sprite>,
    fronts: Vec<&'static Sprite>,
    water: Vec<&'static Sprite>,
    chasm: Vec<&'static Sprite>,
    /// A chasm just below the floor's edge.
    ledge: Vec<&'static Sprite>,
    /// In glyphs: the colours of a wall and of a floor.
    blocks: [Color; 2],
    /// The share of what light adds that its floor takes.
    lift: f32,
}

impl Theme {
    fn of(seen: &Seen) -> Theme {
        Theme::named(match seen.biome() {
            Biome::Halls => "hall",
            Biome::Caves => "cave",
            Biome::Crypt => "crypt",
        })
    }

    /// Plain variants are listed more often than those with a crack or a banner.
    fn named(theme: &str) -> Theme {
        let sprites = |name: &str, variants: &str| {
            let sprite = |variant| {
                art::sprite(&format!("{name}_{variant}")).expect("each theme has all its sprites")
            };
            variants.chars().map(sprite).collect()
        };
        Theme {
            floors: sprites(&format!("{theme}_floor"), "01230123012345"),
            tops: sprites(&format!("{theme}_wall_top"), "001"),
            fronts: sprites(&format!("{theme}_wall_front"), "0120120123"),
            water: sprites("water", "01"),
            chasm: sprites("chasm", "0"),
            ledge: Vec::from_iter(art::sprite(&format!("{theme}_chasm_edge"))),
            blocks: match theme {
                "cave" => [palette::PINE, palette::NIGHT.lerp(palette::PINE, 0.2)],
                "crypt" => [
                    palette::WINE.lerp(palette::UMBER, 0.5),
                    palette::NIGHT.lerp(palette::UMBER, 0.4),
                ],
                _ => [palette::SLATE, palette::NIGHT],
            },
            // Earth is warm already, and fully lit it would be as light as the rock around it.
            lift: if theme == "hall" { 1.0 } else { 0.55 },
        }
    }
}

/// The look of what stands on a cell's floor, or of the cell itself in glyphs.
pub fn feature(seen: &Seen, cell: Cell, terrain: Terrain) -> Look {
    let pick = |names: &[&'static str]| names[noise(cell, 4) as usize % names.len()];
    let name = match terrain {
        Terrain::Wall | Terrain::SecretDoor | Terrain::Floor | Terrain::Water | Terrain::Chasm => {
            ""
        }
        Terrain::TallGrass => pick(&["tall_grass_0", "tall_grass_1", "tall_grass_2"]),
        Terrain::Ash => pick(&["ash_0", "ash_1"]),
        Terrain::Oil => pick(&["oil_0", "oil_1"]),
        Terrain::Glowcap => pick(&["glowcap_0", "glowcap_1"]),
        Terrain::Stairs => "stairs_down",
        Terrain::Portal if !seen.hero().has_amulet => "portal_closed",
        Terrain::Grass => pick(&["grass_0", "grass_1", "grass_2"]),
        Terrain::Rubble => pick(&["rubble_0", "rubble_1"]),
        _ => terrain.look().id,
    };
    Look {
        sprite: art::sprite(name),
        glyph: terrain.look().glyph,
        color: art::color(terrain.look().colour),
    }
}

pub fn draw(canvas: &mut Canvas, map: &Map, lighting: &Lighting) {
    let seen = &map.view.seen;
    let theme = Theme::of(seen);
    for (cell, terrain) in map
        .cells()
        .filter_map(|cell| Some((cell, seen.terrain(cell)?)))
    {
        // Walls take less of the wash, so that a remembered floor's shape is still easy to read.
        let wash = lighting
            .wash(cell)
            .faded(if terrain == Terrain::Wall { 0.55 } else { 1.0 });
        let spot = CellPainter {
            map,
            cell,
            rect: map.board.rect(point(cell)),
            light: lighting.corners(cell),
            wash,
        };
        if !map.tiles {
            spot.draw_glyph(canvas, &theme, terrain);
        } else if terrain == Terrain::Wall {
            spot.draw_wall(canvas, &theme);
        } else {
            spot.draw_floor(canvas, &theme, terrain);
            let look = feature(seen, cell, terrain);
            if look.sprite.is_some() {
                Figure {
                    light: lighting.on_things(cell),
                    ..Figure::new(look, point(cell))
                }
                .draw(canvas, &map.board);
            }
        }
    }
}

/// A strip along one side of a cell, so many of a sprite's pixels wide.
pub fn edge(cell: Rect, side: Dir, dots: f32) -> Rect {
    stage::regions::edge(cell, (side.offset().x, side.offset().y), dots)
}

/// One cell being drawn.
struct CellPainter<'a> {
    map: &'a Map<'a>,
    cell: Cell,
    rect: Rect,
    light: [Color; 4],
    wash: Color,
}

impl CellPainter<'_> {
    fn beside(&self, dir: Dir) -> Option<Terrain> {
        self.map.view.seen.terrain(self.cell.step(dir))
    }

    fn is_open(&self, dir: Dir) -> bool {
        self.beside(dir)
            .is_some_and(|terrain| terrain != Terrain::Wall)
    }

    fn tile(&self, canvas: &mut Canvas, variants: &[&'static Sprite], light: [Color; 4]) {
        let sprite =
            variants[noise(self.cell, self.map.view.seen.floor()) as usize % variants.len()];
        canvas.picture(Picture {
            light,
            tint: self.wash,
            ..Picture::new(sprite, self.rect)
        });
    }

    /// Its light, with only a share of what that adds.
    fn lifted(&self, share: f32) -> [Color; 4] {
        let in_sight = self.map.view.seen.in_sight(self.cell);
        self.light.map(|light| {
            if in_sight {
                Color::WHITE.lerp(light, share)
            } else {
                light
            }
        })
    }

    fn draw_wall(&self, canvas: &mut Canvas, theme: &Theme) {
        let light = self.lifted(WALL_LIFT);
        self.tile(
            canvas,
            if self.is_open(Dir::South) {
                &theme.fronts
            } else {
                &theme.tops
            },
            light,
        );
        for side in [Dir::North, Dir::West, Dir::East]
            .into_iter()
            .filter(|side| self.is_open(*side))
        {
            canvas.fill(edge(self.rect, side, 1.0), palette::INK.faded(0.7));
        }
    }

    fn draw_floor(&self, canvas: &mut Canvas, theme: &Theme, terrain: Terrain) {
        if terrain == Terrain::Chasm {
            return self.draw_chasm(canvas, theme);
        }
        if terrain == Terrain::Water {
            self.tile(canvas, &theme.water, self.lifted(0.6));
            let is_shore = |side: &Dir| {
                self.beside(*side)
                    .is_some_and(|other| other != Terrain::Water)
            };
            for side in Dir::CARDINAL.into_iter().filter(is_shore) {
                let bank = if side == Dir::North {
                    palette::INK.faded(0.5)
                } else {
                    palette::SKY.faded(0.16)
                };
                canvas.fill(
                    edge(self.rect, side, if side == Dir::North { 2.0 } else { 1.0 }),
                    bank,
                );
            }
        } else {
            self.tile(canvas, &theme.floors, self.lifted(theme.lift));
        }
        // Light comes from the upper left, so walls there cast a shadow.
        for (side, dots) in [
            (Dir::North, 2.0),
            (Dir::North, 4.0),
            (Dir::West, 1.0),
            (Dir::West, 3.0),
        ] {
            if self.beside(side) == Some(Terrain::Wall) {
                canvas.fill(edge(self.rect, side, dots), palette::INK.faded(0.24));
            }
        }
    }

    fn draw_chasm(&self, canvas: &mut Canvas, theme: &Theme) {
        let is_brink = |side| {
            self.beside(side)
                .is_some_and(|other| other != Terrain::Chasm)
        };
        let sprites = if is_brink(Dir::North) {
            &theme.ledge
        } else {
            &theme.chasm
        };
        canvas.picture(Picture {
            light: self.lifted(0.4),
            // Without a haze, a chasm would look like rock that has not been seen.
            tint: palette::PLUM.faded(0.28),
            ..Picture::new(sprites[0], self.rect)
        });
        for side in [Dir::West, Dir::East, Dir::South] {
            if is_brink(side) && self.beside(side) != Some(Terrain::Wall) {
                canvas.fill(edge(self.rect, side, 1.0), palette::ASH.faded(0.45));
            }
        }
    }

    fn draw_glyph(&self, canvas: &mut Canvas, theme: &Theme, terrain: Terrain) {
        let light = self.light[0].lerp(self.light[3], 0.5);
        let ground = match terrain {
            Terrain::Wall => theme.blocks[0],
            Terrain::Chasm => palette::INK.lerp(Color::hex(0), 0.5),
            Terrain::TallGrass => palette::PINE.lerp(palette::NIGHT, 0.4),
            Terrain::Water => palette::NAVY.lerp(palette::INK, 0.3),
            _ => theme.blocks[1],
        };
        canvas.tint(self.rect, lit(ground, light));
        if !super::things::covers(self.map, self.cell) {
            let look = feature(&self.map.view.seen, self.cell, terrain);
            let color = if terrain == Terrain::Floor {
                palette::STONE
            } else {
                palette::readable(look.color)
            };
            let glyph = if terrain == Terrain::Floor && !canvas.viewport().is_text() {
                '·'
            } else {
                look.glyph
            };
            canvas.glyph(
                glyph,
                self.rect,
                self.rect.height,
                lit(color, Color::WHITE.lerp(light, 0.6)),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_theme_and_feature_has_its_sprites() {
        for theme in ["hall", "cave", "crypt"] {
            let theme = Theme::named(theme);
            assert_eq!((theme.fronts.len(), theme.ledge.len()), (10, 1));
        }
        for &terrain in Terrain::ALL {
            let is_bare = matches!(
                terrain,
                Terrain::Wall
                    | Terrain::SecretDoor
                    | Terrain::Floor
                    | Terrain::Water
                    | Terrain::Chasm
            );
            assert_eq!(
                feature(&Seen::new(), Cell::new(1, 1), terrain)
                    .sprite
                    .is_none(),
                is_bare,
                "{terrain:?}"
            );
        }
    }
}
