//! When the theme is in danger.

use coven_rules::{Kind, Phase};
use stage::music::Music;

use crate::view::View;

pub const THEME: &str = "coven";

/// Ghosts threaten someone in nearly every turn, so danger is more than that.
pub fn of(view: &View) -> Music {
    let battle = view.battle();
    let is_dire = battle.turn >= battle.midnight
        || battle.light == 1
        || battle.lanterns().count() == 1
        || battle.wizards().any(|it| it.health <= it.max_health / 2)
        || battle.ghosts().any(|it| it.kind == Kind::King);
    Music {
        theme: THEME,
        is_in_danger: view.seen.phase == Phase::Fighting && view.seen.lesson().is_none() && is_dire,
    }
}
