//! What a game must supply.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use stage::music::Music;
use stage::{Context, Presentable, Presenter};
use ui::Node;

use crate::Migration;

pub trait Game: 'static {
    /// In files, and as its folder's name.
    const NAME: &'static str;
    /// Raised whenever the same actions might give other events.
    const RULES_VERSION: u32;
    /// One is added whenever any of the four types below is stored in another shape.
    const MIGRATIONS: &'static [Migration] = &[];

    /// All that the rules know, their dice and data included.
    type World: Clone + Serialize + DeserializeOwned;
    /// All that is needed to draw the game and to fold more events, with no rules.
    type View: Clone + Serialize + DeserializeOwned;
    type Action: Clone + Serialize + DeserializeOwned;
    type Event: Clone + PartialEq + Serialize + DeserializeOwned;
    /// Why an action cannot be taken.
    type Refusal;

    fn act(
        world: &mut Self::World,
        action: Self::Action,
    ) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// Takes in one turn's events.
    fn fold(view: &mut Self::View, events: &[Self::Event]);

    /// Whether a world and a view that were read from a file belong together.
    fn is_consistent(world: &Self::World, view: &Self::View) -> bool;

    /// The world with which a run began, made afresh from its seed and its first view.
    fn first_world(_seed: u64, _view: &Self::View) -> Option<Self::World> {
        None
    }

    /// Brings a world up to turns that older rules played, and that cannot be run again. `view` has
    /// taken in their events. False if the game has no way to.
    fn catch_up(_world: &mut Self::World, _view: &mut Self::View, _events: &[Self::Event]) -> bool {
        false
    }

    /// Whether the run is played with other data than the game's own.
    fn has_changed_data(_view: &Self::View) -> bool {
        false
    }

    fn standing(view: &Self::View) -> RunStatus;

    /// What the summary of a finished run says besides its standing.
    fn summary(view: &Self::View) -> String;
}

/// A game that is played a turn at a time, in a [`Session`](crate::Session).
pub trait TurnBased: Game<View: Presentable<Event = <Self as Game>::Event>> {
    fn is_over(view: &Self::View) -> bool;

    /// How long a replay leaves a turn on show after it has played.
    fn pause_after(events: &[Self::Event]) -> Duration;

    /// What a replay is heard with.
    fn music(_view: &Self::View) -> Option<Music> {
        None
    }

    /// The game's board and how it stands, with nothing to press.
    fn replay_tree<'a>(presenter: &'a Presenter<Self::View>, context: &'a Context) -> Node<'a>;
}

/// How a run stands, for lists.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunStatus {
    /// Who is playing, such as "Rogue".
    pub who: String,
    /// Such as "On floor 3", or how it ended.
    pub progress: String,
    pub turn: u32,
    pub score: u32,
    pub is_over: bool,
}
