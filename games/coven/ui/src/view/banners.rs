//! The words that cross the board as a turn or a battle begins or ends.

use coven_rules::{Battle, DOOR_OPENS, Event, Objective, Side};
use stage::palette::{DANGER, GOLD, ICE};
use stage::{Camera, Context};

use crate::{ACCENT, words};

const SLIDE_MS: f32 = 130.0;

pub fn announce(event: &Event, battle: &Battle, camera: &mut Camera, context: &Context) {
    let (text, color, hold_ms, sound) = match event {
        Event::BattleBegan { .. } => return announce_the_battle(battle, camera, context),
        Event::TurnBegan { side, .. } => match side {
            Side::Ghosts => ("GHOSTS", DANGER, 220.0, "toll"),
            Side::Wizards if battle.objective == Objective::Door && battle.turn == DOOR_OPENS => {
                ("THE DOOR OPENS", GOLD, 700.0, "rally")
            }
            Side::Wizards => ("YOUR TURN", ACCENT, 380.0, "rally"),
        },
        Event::Raged { phase: 1, .. } => ("THE KING WAILS", ICE, 700.0, "toll"),
        Event::Raged { .. } => ("THE KING REAPS", DANGER, 700.0, "toll"),
        Event::LessonEnded { is_solved: true } => ("SOLVED", GOLD, 700.0, "dawn"),
        Event::BattleEnded { is_won: true, .. } => ("VICTORY", GOLD, 900.0, "dawn"),
        Event::BattleEnded { is_won: false, .. } => ("DEFEAT", DANGER, 900.0, "dirge"),
        _ => return,
    };
    camera.show_banner(text, color, (SLIDE_MS, hold_ms), context);
    context.play(sound);
}

pub fn announce_the_battle(battle: &Battle, camera: &mut Camera, context: &Context) {
    let cry = words::battle_cry(battle.objective);
    camera.show_banner(cry, GOLD, (SLIDE_MS, 900.0), context);
}
