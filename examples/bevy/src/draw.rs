//! Draws the final world as text. Poses hold each fighter back until its turn is seen.

use bevy_ecs::prelude::*;
use wallop::{Color, Point, Pose, Time};

use crate::rules::{Clock, Fighter, HEIGHT, WIDTH};
use crate::show::{Show, glyph, look};

/// Characters to a cell.
const CELL: Point = Point::new(4.0, 2.0);
const GROUND: Color = Color::hex(0x14161f);
const GREY: Color = Color::hex(0x4a5068);
const LOG_LINES: usize = 4;

#[derive(Resource, Default)]
pub struct Screen(pub String);

pub fn draw(
    clock: Res<Clock>,
    show: Res<Show>,
    fighters: Query<(Entity, &Fighter)>,
    mut screen: ResMut<Screen>,
) {
    let now = Time::from(clock.0);
    let frame = show.playback.frame(now);
    let mut rows = [[(' ', GREY); 4 * WIDTH as usize]; 2 * HEIGHT as usize];
    let mut put = |at: Point, text: &str, color: Color| {
        let (x, y) = ((at.x + 0.5) * CELL.x, (at.y + 0.5) * CELL.y);
        let (x, y) = (
            x.round() as isize - text.chars().count() as isize / 2,
            y.round() as isize,
        );
        for (letter, x) in text.chars().zip(x..) {
            if let Some(spot) = rows
                .get_mut(y as usize)
                .and_then(|row| row.get_mut(x as usize))
            {
                *spot = (letter, color.over(GROUND));
            }
        }
    };

    for cell in 0..WIDTH * HEIGHT {
        put((cell % WIDTH, cell / WIDTH).into(), "·", GREY);
    }
    for spark in frame.particles() {
        put(
            spark.at,
            if spark.size > 0.12 { "*" } else { "'" },
            spark.color,
        );
    }
    let mut figure = |id, look, at: Point, health: i32, pose: Pose| {
        let (letter, side) = glyph(look);
        let health = frame.gauge(&id, "health").unwrap_or(health as f32);
        put(
            at,
            &format!("[{letter}]"),
            pose.tint.over(side).faded(pose.opacity),
        );
        put(
            at - Point::new(0.0, 0.5),
            &format!("♥{health:.0}"),
            side.faded(0.6 * pose.opacity),
        );
    };
    for (id, fighter) in &fighters {
        let pose = frame.pose(&id);
        figure(
            id,
            look(fighter),
            pose.position_or(fighter.at),
            fighter.health,
            pose,
        );
    }
    // Despawned already: the doomed have yet to be seen dying, and the ghosts are fading.
    for gone in frame.departed() {
        figure(*gone.id, gone.look, gone.at, 0, gone.pose);
    }
    for missile in frame.missiles() {
        put(missile.at, "●", missile.color);
    }
    for text in frame.texts() {
        put(text.at - Point::new(0.0, 0.5), text.text, text.color);
    }

    screen.0.clear();
    for row in rows {
        screen.0 += &ansi(48, GROUND);
        screen
            .0
            .extend(row.map(|(letter, color)| ansi(38, color) + &letter.to_string()));
        screen.0 += "\x1b[0m\n";
    }
    screen.0 += &format!(
        "Turns queued: {}\x1b[K\n",
        "■ ".repeat(show.playback.backlog(now))
    );
    for line in &show.log[show.log.len().saturating_sub(LOG_LINES)..] {
        screen.0 += &format!("{line}\x1b[K\n");
    }
}

/// Layer 38 is the letter, and 48 is what is behind it.
fn ansi(layer: u8, color: Color) -> String {
    let [r, g, b, _] = color.to_bytes();
    format!("\x1b[{layer};2;{r};{g};{b}m")
}
