//! Three bots. Each chooses from what a player knows, and remembers nothing.

mod bump;
mod dodge;
mod tactical;

use grid::Cell;

use crate::{Action, Battle, Objective, Phase, Seen, Spell, Terrain, Upgrade};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotStyle {
    /// It weighs each wizard's moves and spells against the ghosts' coming turn.
    Tactical,
    /// It walks up and shoots the nearest, and goes for the door, for food and for the rifts.
    Bump,
    /// It steps off the cells that will be struck, and casts nothing but bolts.
    Dodge,
}

/// What the bots would learn, the best first.
const PREFERRED: [Spell; 15] = {
    use Spell::*;
    [
        Turn, Rush, Gust, Chain, Swap, Push, Burst, Pierce, Freeze, Kindle, Pull, Toss, Veil, Dig,
        Wall,
    ]
};

/// The next action. The rules never refuse it while the run lasts.
pub fn choose(seen: &Seen, style: BotStyle) -> Action {
    match &seen.phase {
        Phase::Choosing(offer) => {
            let mut places = PREFERRED
                .iter()
                .filter_map(|best| offer.iter().position(|it| *it == Upgrade::Learn(*best)));
            Action::Choose(places.next().unwrap_or(0) as u8)
        }
        Phase::Travelling(_) => {
            let is_bright = seen.battle.light >= seen.battle.difficulty.most_light();
            Action::Travel(is_bright.into())
        }
        _ if seen.lesson().is_some() => Action::SkipLessons,
        Phase::Fighting => match style {
            BotStyle::Dodge => dodge::choose(&seen.battle),
            BotStyle::Tactical => tactical::choose(&seen.battle),
            BotStyle::Bump => bump::choose(&seen.battle),
        }
        .unwrap_or(Action::EndTurn),
        Phase::Taught { .. } | Phase::Beaten | Phase::Won | Phase::Lost => Action::Retry,
    }
}

fn doors(battle: &Battle) -> Vec<Cell> {
    let cells = battle.ground.size().cells();
    let is_wanted = battle.objective == Objective::Door;
    cells
        .filter(|cell| is_wanted && battle.ground.at(*cell) == Terrain::Door)
        .collect()
}
