//! Two bots. Each chooses from what a player knows, and remembers nothing.

mod bump;
mod tactical;

use grid::Cell;

use crate::{Action, Battle, Objective, Phase, Seen, Terrain, Upgrade};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotStyle {
    /// It weighs each wizard's moves and spells against the ghosts' coming turn.
    Tactical,
    /// It walks up and shoots the nearest, and goes for the door, for food and for the rifts.
    Bump,
}

/// What both bots would take, the best first.
const PREFERRED: [Upgrade; 16] = {
    use Upgrade::*;
    [
        Edge, Haste, Ward, Leech, Vigour, Feast, Fleet, Frost, Echo, Hoard, Wildfire, Keen,
        Farsight, Crush, Kinship, Tide,
    ]
};

/// The next action. The rules never refuse it while the run lasts.
pub fn choose(seen: &Seen, style: BotStyle) -> Action {
    match &seen.phase {
        Phase::Choosing(offer) => {
            let mut places = PREFERRED
                .iter()
                .filter_map(|best| offer.iter().position(|it| it == best));
            Action::Choose(places.next().unwrap_or(0) as u8)
        }
        Phase::Fighting => match style {
            BotStyle::Tactical => tactical::choose(&seen.battle),
            BotStyle::Bump => bump::choose(&seen.battle),
        }
        .unwrap_or(Action::EndTurn),
        _ => Action::Retry,
    }
}

fn doors(battle: &Battle) -> Vec<Cell> {
    let cells = battle.ground.size().cells();
    let is_wanted = battle.objective == Objective::Door;
    cells
        .filter(|cell| is_wanted && battle.ground.at(*cell) == Terrain::Door)
        .collect()
}
