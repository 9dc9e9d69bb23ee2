//! A brawl in Bevy that plays itself, drawn as text straight from its final world.

mod draw;
mod rules;
mod show;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::time::{Duration, Instant};

use bevy_app::{App, Startup, Update};
use bevy_ecs::prelude::*;

use draw::Screen;
use rules::{Clock, Deed};
use show::Show;

const FRAME: Duration = Duration::from_millis(16);

fn main() -> io::Result<()> {
    let (mut app, start) = (app(), Instant::now());
    write!(io::stdout(), "\x1b[2J")?;
    loop {
        let playing = update(&mut app, start.elapsed());
        write!(io::stdout(), "\x1b[H{}", app.world().resource::<Screen>().0)?;
        if !playing {
            return Ok(());
        }
        std::thread::sleep(FRAME);
    }
}

fn app() -> App {
    let mut app = App::new();
    app.init_resource::<Show>()
        .init_resource::<Screen>()
        .add_message::<Deed>()
        .add_systems(Startup, rules::muster)
        .add_systems(Update, (rules::act, show::queue, draw::draw).chain());
    app
}

/// Runs one frame, and says whether there is more to see.
fn update(app: &mut App, now: Duration) -> bool {
    app.insert_resource(Clock(now)).update();
    let wake = app
        .world()
        .resource::<Show>()
        .playback
        .next_wake(now.into());
    wake.is_some() || !rules::is_over(app.world_mut())
}
