//! A match-3 in ratatui: tiles clear together, and then fall together.

mod draw;
mod rules;
mod show;
#[cfg(test)]
mod tests;

use std::io;
use std::time::{Duration, Instant};

use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, KeyCode};
use wallop::{Beat, Playback, Space, Time};

use rules::{Board, HINT, SIDE};
use show::Seen;

const FRAME: Duration = Duration::from_millis(16);

fn main() -> io::Result<()> {
    ratatui::run(play)
}

fn play(terminal: &mut DefaultTerminal) -> io::Result<()> {
    let mut board = Board::opening();
    let mut seen = Seen::of(&board);
    let space = Space::new().view(2.0 * SIDE as f32, SIDE as f32);
    let mut playback = Playback::new(show::feel()).with_space(space);
    let (mut cursor, mut held) = (HINT, false);
    let start = Instant::now();
    loop {
        let now = Time::from(start.elapsed());
        playback.advance(now).for_each(|cue| seen.fold(cue));
        terminal.draw(|screen| draw::draw(screen, &seen, playback.frame(now), cursor, held))?;

        // At rest there is no time to wake at, so `read` sleeps until a key comes.
        if let Some(wake) = playback.next_wake(now)
            && !event::poll(wake.since(now).max(FRAME))?
        {
            continue;
        }
        let Some(key) = event::read()?.as_key_press_event() else {
            continue;
        };
        let now = Time::from(start.elapsed());
        playback.skip(now).for_each(|cue| seen.fold(cue));

        let (x, y) = cursor;
        match key.code {
            KeyCode::Left => cursor.0 = (x - 1).max(0),
            KeyCode::Right => cursor.0 = (x + 1).min(SIDE - 1),
            KeyCode::Up => cursor.1 = (y - 1).max(0),
            KeyCode::Down => cursor.1 = (y + 1).min(SIDE - 1),
            KeyCode::Char(' ') => held = !held,
            KeyCode::Char('q') | KeyCode::Esc => return Ok(()),
            _ => {}
        }
        if held && cursor != (x, y) {
            held = false;
            let refusal = Beat::new("refuse").at(board.tiles[&(x, y)].id, (x, y));
            match board.swap((x, y), cursor) {
                Some((swap, steps)) => playback.play(now, show::turn(&swap, &steps)),
                None => playback.effect(now, refusal),
            }
        }
    }
}
