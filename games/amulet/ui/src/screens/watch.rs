//! Watching the bot play.

use amulet_rules::{Bot, Class, Data, Seen, Style, World};
use runs::Viewer;
use stage::{Context, Screen};

use super::Rerun;
use crate::run::View;

/// Changed data can make a run that never ends. No one would watch more than this of it.
const MOST_TURNS: usize = 20_000;

/// The bot plays its whole run at once, and that is shown as a replay: so it can be paused,
/// hurried and wound back, and it leaves nothing among the player's own runs.
pub fn watch(data: &Data, seed: u64, class: &Class, context: &Context) -> impl Screen + use<> {
    let (mut world, opening) = World::new(data, seed, class);
    let (mut seen, mut bot) = (Seen::new(), Bot::new(Style::Tactical));
    opening.iter().for_each(|event| seen.apply(event));

    let turns = std::iter::from_fn(|| {
        let action = seen.outcome().is_none().then(|| bot.choose(&seen, data))?;
        let events = world.act(action).ok()?;
        events.iter().for_each(|event| seen.apply(event));
        Some(events)
    });
    let turns = turns.take(MOST_TURNS).collect();
    Viewer::<Rerun>::new(View::opening(data, &opening), 0, turns, context)
}
