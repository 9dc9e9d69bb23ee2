//! A match-3, for a terminal of 80 by 24 with 24-bit colour.
//!
//! `cargo run --example match3`, and with `-- --tune` it keeps its turns for `wallop lab turns.json`.

mod draw;
mod rules;
mod show;

use std::io;

use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event, KeyCode, MouseEventKind};
use ratatui::crossterm::execute;
use wallop_ratatui::prelude::*;

use wallop_tune::Tuner;

use draw::Player;
use rules::{COLUMNS, Game, ROWS};

fn main() -> io::Result<()> {
    ratatui::run(|terminal| {
        execute!(io::stdout(), event::EnableMouseCapture)?;
        let played = play(terminal);
        execute!(io::stdout(), event::DisableMouseCapture).and(played)
    })
}

fn play(terminal: &mut DefaultTerminal) -> io::Result<()> {
    let is_tuning = std::env::args().any(|it| it == "--tune");
    let mut tuner = is_tuning.then(|| Tuner::new("turns.json", "feel.toml"));
    // The view is 80 by 24 characters, and such a window is some 10 inches across.
    let space = Space::new().view(80.0 / 6.0, 24.0 / 3.0).screen(10.0, 22.0);
    let mut playback = Playback::new(show::feel()).with_space(space);
    let mut game = Game::new(3);
    let mut player = Player {
        cursor: (3, 3),
        is_holding: false,
        score: 0,
    };
    let mut mistake = String::new();

    loop {
        player.score += playback.advance(now()).sum::<u32>();
        let drawn = terminal.draw(|screen| {
            draw::draw(screen, &game, &player, playback.frame(now()));
            screen.render_widget(mistake.as_str(), screen.area());
        })?;
        let [area, _] = draw::areas(drawn.area);
        if !event::poll(timeout(&playback))? {
            continue;
        }

        let (from, event) = (player.cursor, event::read()?);
        let (mut to, mut picks_up) = (from, false);
        match (event.as_key_press_event().map(|it| it.code), event) {
            (Some(KeyCode::Char('q' | 'c') | KeyCode::Esc), _) => return Ok(()),
            (Some(KeyCode::Left), _) => to.0 = (from.0 - 1).max(0),
            (Some(KeyCode::Right), _) => to.0 = (from.0 + 1).min(COLUMNS - 1),
            (Some(KeyCode::Up), _) => to.1 = (from.1 - 1).max(0),
            (Some(KeyCode::Down), _) => to.1 = (from.1 + 1).min(ROWS - 1),
            (Some(KeyCode::Char(' ')), _) => player.is_holding = !player.is_holding,
            (Some(KeyCode::Char('n')), _) => {
                playback.cut(now()).for_each(drop);
                (game, player.score, player.is_holding) = (Game::new(now().as_micros()), 0, false);
            }
            (Some(KeyCode::Enter), _) if let Some([a, b]) = game.best_swap() => {
                (player.cursor, player.is_holding, to) = (a, true, b);
            }
            (_, Event::Mouse(mouse)) if matches!(mouse.kind, MouseEventKind::Down(_)) => {
                let place =
                    draw::board(playback.frame(now())).place_at((mouse.column, mouse.row), area);
                (to, picks_up) = (
                    place.map_or(from, |it| (it.x as i32, it.y as i32)),
                    place.is_some(),
                );
            }
            _ => {}
        }

        let from = std::mem::replace(&mut player.cursor, to);
        let is_beside = (from.0 - to.0).abs() + (from.1 - to.1).abs() == 1;
        if player.is_holding && is_beside && !game.is_over() {
            let turn = show::turn(&game.swap(from, to));
            if let Some(tuner) = &mut tuner {
                mistake = tuner
                    .record(&mut playback, &turn)
                    .err()
                    .map(|it| it.to_string())
                    .unwrap_or_default();
            }
            playback.play(now(), turn);
            player.is_holding = false;
        } else if picks_up {
            player.is_holding = true;
        }
    }
}
