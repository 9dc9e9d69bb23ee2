//! A card fight in macroquad, in pixels: tilting cards, hover on a spring and draining bars.

mod draw;
mod rules;
mod show;
#[cfg(test)]
mod tests;

use macroquad::prelude::*;
use wallop::transition::Spring;
use wallop::{Point, Time};

use rules::{Fight, HAND};
use show::{CARD, VIEW};

fn window() -> Conf {
    Conf {
        window_title: "Cards".into(),
        window_width: VIEW.x as i32,
        window_height: VIEW.y as i32,
        sample_count: 4,
        ..Conf::default()
    }
}

#[macroquad::main(window)]
async fn main() {
    let mut fight = Fight::new();
    let mut playback = show::playback();
    let mut hover = [Spring::new(0.0, 450.0, 0.45); HAND];
    while !is_key_pressed(KeyCode::Escape) {
        let now = Time::from_secs_f64(get_time());
        let mouse = (mouse_position_local() + 1.0) / 2.0 * vec2(VIEW.x, VIEW.y);
        let pointed = (0..HAND).find(|&slot| {
            let away = Point::from(mouse.to_array()) - show::fan(slot).0;
            away.x.abs() < CARD.x / 2.0 && away.y.abs() < CARD.y / 2.0 + draw::HOVER_RISE
        });
        for (slot, spring) in hover.iter_mut().enumerate() {
            spring.go_to(now, f32::from(pointed == Some(slot)));
        }

        if is_mouse_button_pressed(MouseButton::Left) {
            if fight.is_over() {
                fight = Fight::new();
                playback.cut(now).for_each(drop);
            } else if let Some(slot) = pointed {
                let rise = Point::new(0.0, draw::HOVER_RISE * hover[slot].value(now));
                playback.play(
                    now,
                    show::turn(&fight.play(slot), slot, show::fan(slot).0 - rise),
                );
            }
        }

        playback.advance(now).for_each(drop);
        draw::draw(
            &fight,
            playback.frame(now),
            hover.map(|spring| spring.value(now)),
        );
        next_frame().await;
    }
}
