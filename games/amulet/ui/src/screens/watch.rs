//! Watching the bot play.

use amulet_rules::{Class, Data, Style};
use runs::{Trial, Viewer};
use stage::Context;

use super::Rerun;
use crate::run::Robot;

/// The bot plays its whole run at once, and that is shown as a replay: so it can be paused,
/// hurried and wound back, and it leaves nothing among the player's own runs.
pub fn watch(
    data: &Data,
    seed: u64,
    class: &Class,
    style: Style,
    context: &Context,
) -> Viewer<Rerun> {
    let (world, view, robot) = Robot::begin(data, seed, class, style);
    let mut turns = Vec::new();
    Trial::play(seed, world, robot, |_, events| turns.push(events));
    Viewer::new(view, 0, turns, context)
}
