//! A duel with cards. Click a card, or press 1 to 4.
//!
//! `cargo run --example cards`. `--features audio` gives it sound, and with `-- --tune` it keeps its
//! turns for `wallop lab turns.json`.

mod draw;
mod rules;
mod show;

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::prelude::*;
use wallop_macroquad::prelude::*;
use wallop_macroquad::wallop::transition::{Spring, Transition};
use wallop_tune::Tuner;

use rules::Duel;
use show::{Id, place};

/// It draws only for input, and while there is something to show.
fn window() -> Conf {
    let mut conf = Conf::default();
    let window = &mut conf.miniquad_conf;
    (
        window.window_width,
        window.window_height,
        window.window_resizable,
    ) = (880, 560, false);
    (window.window_title, window.platform.blocking_event_loop) = ("Cards".to_owned(), true);
    let on_input = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_motion: true,
        ..UpdateTrigger::default()
    };
    Conf {
        update_on: Some(on_input),
        ..conf
    }
}

#[macroquad::main(window)]
async fn main() {
    let art = draw::Art::load();
    #[cfg(feature = "audio")]
    let speaker = Speaker::new().await;
    let is_tuning = std::env::args().any(|it| it == "--tune");
    let mut tuner = is_tuning.then(|| Tuner::new("turns.json", "feel.toml"));

    // The window cannot be made larger, and is some 11 inches across. The flash guard allows for that.
    let mut playback = Playback::new(show::feel()).with_space(space(show::CELL).screen(11.0, 22.0));
    // The rules' duel is always up to date. The other gets each event as the player sees it.
    let (mut duel, mut shown, mut turns) = (Duel::new(), Duel::new(), 0);
    let mut raised = [Spring::new(0.0, 180.0, 0.3); 4];

    loop {
        let now = now();
        let is_under_mouse = |slot: &usize| {
            let from_middle = Vec2::from(mouse_position()) - place(Id::Hand(*slot));
            from_middle.abs().cmplt(draw::CARD / 2.0).all()
        };
        let (pointed_at, is_click) = (
            (0..4).find(is_under_mouse),
            is_mouse_button_pressed(MouseButton::Left),
        );
        let keys = [KeyCode::Key1, KeyCode::Key2, KeyCode::Key3, KeyCode::Key4];
        let chosen = keys
            .into_iter()
            .position(is_key_pressed)
            .or(pointed_at.filter(|_| is_click));

        if duel.is_over() && (is_click || chosen.is_some()) {
            if shown.is_over() {
                playback.cut(now).for_each(drop);
                (duel, shown, turns) = (Duel::new(), Duel::new(), 0);
            }
            playback.skip(now).for_each(|event| shown.apply(event));
        } else if let Some(slot) = chosen {
            let foe = duel.foe;
            let turn = show::turn(&duel.play(slot, turns), foe, art.fireball);
            if let Some(Err(why)) = tuner.as_mut().map(|it| it.record(&mut playback, &turn)) {
                eprintln!("{why}");
            }
            playback.play(now, turn);
            turns += 1;
        }

        playback.advance(now).for_each(|event| shown.apply(event));
        #[cfg(feature = "audio")]
        speaker.play(&playback);
        for (slot, spring) in raised.iter_mut().enumerate() {
            spring.go_to(now, f32::from(pointed_at == Some(slot)));
        }
        art.draw(&shown, playback.frame(now), raised.map(|it| it.value(now)));

        keep_awake(&playback);
        if raised.iter().any(|it| it.next_wake(now).is_some()) {
            miniquad::window::schedule_update();
        }
        next_frame().await;
    }
}
