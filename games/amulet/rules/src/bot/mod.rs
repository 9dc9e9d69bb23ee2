//! Players made of rules, for tests, for balancing the data, and to watch.

use crate::{Action, Data, Seen, Terrain, routes};

/// How a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Tactical,
    Bump,
}

/// Plays one run from [`Seen`] alone.
#[derive(Clone, Debug)]
pub struct Bot;

impl Bot {
    /// A bot that has yet to play.
    pub fn new(_style: Style) -> Self {
        Self
    }

    /// The next action. The world never refuses it while the run lasts.
    pub fn choose(&mut self, seen: &Seen, _data: &Data) -> Action {
        let here = seen.player().cell;
        if seen.terrain(here) == Some(Terrain::Shrine) && !seen.hero().offer.is_empty() {
            return Action::Choose(0);
        }
        let is_goal = |cell| seen.monster_at(cell).is_some() || routes::is_frontier(seen, cell);
        let way = routes::to_nearest(seen, |_| true, is_goal)
            .or_else(|| routes::to_cell(seen, |_| true, seen.exit()?));
        match way.and_then(|way| routes::first_step(seen, &way)) {
            Some(_) if seen.player().is(crate::Status::Dazed) => Action::Wait,
            Some(step) => step,
            None if seen.terrain(here) == Some(Terrain::Stairs) => Action::Descend,
            None => Action::Wait,
        }
    }
}
