//! The hero and the monsters, with their health and their statuses.

use std::collections::BTreeSet;

use amulet_rules::{Cell, Creature, Mood, Status, Terrain, earshot};
use stage::scene::{self, Scene};
use stage::{Canvas, Figure, Layer, Look, Picture, Rect, Stance, Symptom, palette};
use ui::Bar;
use wallop::frame::Ring;
use wallop::{Color, Point};

use super::Map;
use super::lighting::Lighting;
use crate::art::{self, point};
use crate::view::{NOISE_COLOR, Subject, View};

const HIDDEN_OPACITY: f32 = 0.55;

pub fn draw(canvas: &mut Canvas, map: &Map, lighting: &Lighting) {
    let (seen, data) = (&map.view.seen, &map.view.data);
    for monster in seen.detected() {
        let mut figure = Figure::new(
            art::look(data, &monster.kind).glyph_unless(map.tiles),
            point(monster.cell),
        );
        (figure.pose.tint, figure.pose.opacity) = (palette::TEAL.faded(0.45), 0.8);
        canvas.on_layer(Layer::Things, |canvas| figure.draw(canvas, &map.board));
    }
    draw_fallen(canvas, map, lighting);
    let noises = map
        .view
        .noises()
        .iter()
        .filter(|_| map.frame.rings().next().is_some());
    let reached = noises.flat_map(|(cell, loudness)| earshot(seen, data, *cell, *loudness));
    let creatures = Creatures {
        map,
        lighting,
        is_text: canvas.viewport().is_text(),
        earshot: reached.map(|(cell, _)| cell).collect(),
    };
    scene::draw(canvas, &creatures, &map.board, map.frame, map.tiles);
}

/// A boss's body stays, and is there under its ghost as that fades.
fn draw_fallen(canvas: &mut Canvas, map: &Map, lighting: &Lighting) {
    let Some((boss, flipped)) = map.view.fallen.as_ref().filter(|_| map.tiles) else {
        return;
    };
    let (look, action) = (
        art::look(&map.view.data, &boss.kind),
        map.frame.action(&Subject::Creature(boss.id)),
    );
    if look.puppet.is_some() && action.is_none_or(|it| it.progress > 0.8) {
        let body = Figure {
            flipped: *flipped,
            stance: Stance::Dead,
            light: lighting
                .on_things(&map.view.seen, boss.cell)
                .lerp(Color::BLACK, 0.35),
            ..Figure::new(look, point(boss.cell))
        };
        let body = body.acting(None, canvas);
        canvas.on_layer(Layer::Stains, |canvas| body.draw(canvas, &map.board));
    }
}

struct Creatures<'a> {
    map: &'a Map<'a>,
    lighting: &'a Lighting,
    is_text: bool,
    /// The cells that this turn's noises reached.
    earshot: BTreeSet<Cell>,
}

impl Scene for Creatures<'_> {
    type Subject = Subject;

    fn subjects(&self) -> Vec<(Subject, Figure)> {
        let seen = &self.map.view.seen;
        let mut creatures: Vec<&Creature> = seen.monsters().iter().chain([seen.player()]).collect();
        // A boss would hide whoever stands behind it.
        creatures.sort_by_key(|it| (!art::is_boss(&self.map.view.data, &it.kind), it.cell.y));
        let posed = |it: &Creature| (Subject::Creature(it.id), self.figure(it));
        creatures.into_iter().map(posed).collect()
    }

    /// The hero stays where he fell, and so needs none.
    fn ghost(&self, subject: &Subject, look: Option<Look>, at: Point) -> Option<Figure> {
        let is_hero = matches!(subject, Subject::Creature(id) if id.is_player());
        look.filter(|_| !is_hero).map(|look| Figure::new(look, at))
    }

    fn draw_status(&self, canvas: &mut Canvas, subject: &Subject, figure: &Figure) {
        let map = self.map;
        let Subject::Creature(id) = subject else {
            return;
        };
        let Some(creature) = map.view.seen.creature(*id) else {
            return;
        };
        let rect = map.board.rect(point(creature.cell) + figure.pose.travel);
        if id.is_player() {
            canvas.cursor = Some(map.board.rect(point(creature.cell)).point(0.0, 0.0));
        }
        if figure.stance == Stance::Dead || self.is_text {
            return;
        }
        if map.tiles
            && map.view.seen.terrain(creature.cell) == Some(Terrain::TallGrass)
            && let Some(grass) = art::sprite("tall_grass_parted")
        {
            canvas.picture(Picture::new(grass, map.board.rect(point(creature.cell))));
        }
        canvas.on_layer(Layer::Effects, |canvas| {
            draw_health(canvas, map, creature, rect);
            canvas.faded(figure.pose.opacity, |canvas| {
                for symptom in symptoms(creature).filter(|_| map.tiles) {
                    symptom.draw(canvas, &map.board, figure);
                }
                draw_badges(canvas, map, creature, rect);
            });
        });
    }

    fn in_sight(&self, at: Point) -> bool {
        self.map.view.seen.in_sight(art::cell(at))
    }

    /// A noise's ripple passes over all that hear it, and no other cell.
    fn shows_ring(&self, ring: &Ring, at: Point) -> bool {
        match ring.color.faded(0.0) == NOISE_COLOR.faded(0.0) {
            true => self.earshot.contains(&art::cell(at)),
            false => self.in_sight(at),
        }
    }

    fn stain_opacity(&self, at: Point) -> f32 {
        match self.map.view.seen.terrain(art::cell(at)) {
            None | Some(Terrain::Wall | Terrain::Water | Terrain::Chasm) => 0.0,
            Some(_) if self.in_sight(at) => 1.0,
            Some(_) => 0.5,
        }
    }

    fn icon(&self, word: &str) -> Option<Look> {
        art::sign(word)
    }
}

fn symptoms(creature: &Creature) -> impl Iterator<Item = Symptom> {
    let statuses = creature
        .statuses
        .iter()
        .filter_map(|it| art::symptom(it.status));
    statuses.chain((creature.mood == Mood::Asleep).then_some(Symptom::Snores))
}

impl Creatures<'_> {
    fn figure(&self, creature: &Creature) -> Figure {
        let (map, view) = (self.map, self.map.view);
        let mut pose = map.frame.pose(&Subject::Creature(creature.id));
        let mut look = art::look(&view.data, &creature.kind);
        let stance = match view.wind_up(creature.id) {
            _ if creature.id.is_player() && creature.health <= 0 => Stance::Dead,
            Some(gesture) => Stance::WoundUp(gesture),
            None if creature.mood == Mood::Asleep
                || creature.mood == Mood::Dormant && art::is_boss(&view.data, &creature.kind) =>
            {
                Stance::Asleep
            }
            None => Stance::Idle,
        };
        if stance == Stance::Dead {
            look = Look {
                puppet: look.puppet,
                ..art::tombstone()
            };
        }
        let mut light = self.lighting.on_things(&view.seen, creature.cell);
        if map.tiles && stance != Stance::Dead {
            light = symptoms(creature).fold(light, |light, it| it.light(light));
        }
        if self.is_text {
            pose.offset = pose.travel;
        }
        if creature.is(Status::Hidden) {
            pose.opacity *= HIDDEN_OPACITY;
        }
        let weapon = view.seen.hero().gear.weapon.as_deref();
        Figure {
            pose,
            // The playback forgets the facing of the dead, who would then turn over.
            flipped: pose.faces_left && stance != Stance::Dead,
            light,
            shadow: Some(if art::is_boss(&view.data, &creature.kind) {
                1.9
            } else {
                1.05
            }),
            stance,
            holding: look.puppet.map(|it| it.holding(weapon)).unwrap_or_default(),
            ..Figure::new(look, point(creature.cell) + pose.offset)
        }
    }
}

/// A bar, once it is hurt or about to be.
fn draw_health(canvas: &mut Canvas, map: &Map, creature: &Creature, rect: Rect) {
    let (health, dot) = (health_bar(map.view, map.frame, creature), map.board.dot());
    let has_a_wide_one = map.view.boss().is_some_and(|it| it.id == creature.id);
    if (health.share < 1.0 || health.coming > 0.0) && !has_a_wide_one {
        let bar = Rect::new(
            rect.x + 2.0 * dot,
            rect.bottom(),
            rect.width - 4.0 * dot,
            (1.5 * dot).ceil(),
        );
        canvas.fill(bar.inset(-dot / 2.0, -dot / 2.0), palette::INK);
        health.draw(canvas, bar);
    }
}

/// A sign for its mood, and for each status that matters, unless its body shows that.
fn draw_badges(canvas: &mut Canvas, map: &Map, creature: &Creature, rect: Rect) {
    let size = (0.7 * map.board.dot()).round();
    // In pictures, a monster that is simply hunting needs none: that is what monsters do.
    let is_plain =
        map.tiles && matches!(creature.mood, Mood::Dormant | Mood::Asleep | Mood::Hunting);
    if !creature.id.is_player() && !is_plain {
        canvas.badge(rect.point(0.92, 0.0), art::mood(creature.mood), size);
    }
    let statuses = creature.statuses.iter().map(|left| left.status);
    let statuses = statuses.filter(|it| !it.is_timer() || *it == Status::Pausing);
    for (status, place) in statuses
        .filter(|it| !map.tiles || art::symptom(*it).is_none())
        .zip(0u8..3)
    {
        let at = rect.point(0.0, 0.0) + Point::new(0.0, 8.0 * size * f32::from(place));
        canvas.badge(at, art::status(status), size);
    }
}

/// A creature's health, with what it has just lost draining away and what the player is about to lose marked.
pub fn health_bar(view: &View, frame: wallop::Frame<'_, Subject>, creature: &Creature) -> Bar {
    let (health, most) = (creature.health as f32, creature.max_health.max(1) as f32);
    let eased = frame
        .gauge(&Subject::Creature(creature.id), "health")
        .unwrap_or(health);
    let color = match creature.health * 3 {
        _ if !creature.id.is_player() => palette::DANGER,
        thirds if thirds <= creature.max_health => palette::DANGER,
        thirds if thirds <= 2 * creature.max_health => palette::ORANGE,
        _ => palette::LEAF,
    };
    Bar {
        share: health / most,
        draining: eased / most,
        coming: if creature.id.is_player() {
            view.damage_to_come() as f32 / most
        } else {
            0.0
        },
        color,
    }
}
