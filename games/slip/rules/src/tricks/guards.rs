//! Tricks with hobgoblins and eyes.

use super::Trick;
use super::moves::{CRATE, EYE, GOBLIN, GUARD, Move, THIEF, TREASURE};
use crate::Tile;

fn hides_behind_moved(it: &Move, kind: Tile) -> bool {
    it.hides_behind(kind) && it.ends_in_old_sight_of(EYE)
}

pub(super) const TRICKS: &[Trick] = &[
    Trick {
        name: "its-place",
        idea: "You need the cell that a hobgoblin guards. Fell it from another side first.",
        steps: &[|it| it.ends_in_old_sight_of(GUARD)],
    },
    Trick {
        name: "blind-it",
        idea: "Come at an eye from the side, and its gaze is gone.",
        steps: &[|it| it.hits(THIEF, EYE), |it| it.ends_in_old_sight_of(EYE)],
    },
    Trick {
        name: "hired-blade",
        idea: "Let a goblin deal with the guard.",
        steps: &[|it| it.hits(GOBLIN, GUARD)],
    },
    Trick {
        name: "ram",
        idea: "A crate can fell a guard that you cannot reach.",
        steps: &[|it| it.hits(CRATE, GUARD)],
    },
    Trick {
        name: "poke",
        idea: "A goblin can put out an eye.",
        steps: &[|it| it.hits(GOBLIN, EYE)],
    },
    Trick {
        name: "bounce",
        idea: "A goblin that runs into a shield stops there, and can stop you.",
        steps: &[
            |it| it.is_parried(GOBLIN, GUARD),
            |it| it.brakes_on_moved(GOBLIN),
        ],
    },
    Trick {
        name: "anvil",
        idea: "A guard's shield will stop a crate for you.",
        steps: &[
            |it| it.is_parried(CRATE, GUARD),
            |it| it.brakes_on_moved(CRATE),
        ],
    },
    Trick {
        name: "cover-last",
        idea: "Use your cover before you steal it.",
        steps: &[
            |it| it.hides_behind(TREASURE),
            |it| it.hits(THIEF, TREASURE),
        ],
    },
    Trick {
        name: "behind-a-guard",
        idea: "A hobgoblin makes a good screen, while it lives.",
        steps: &[|it| it.hides_behind(GUARD)],
    },
    Trick {
        name: "screen",
        idea: "Send a goblin to stand in the gaze.",
        steps: &[|it| hides_behind_moved(it, GOBLIN)],
    },
    Trick {
        name: "crate-cover",
        idea: "Move the crate until it is between the eye and the place where you must stop.",
        steps: &[|it| hides_behind_moved(it, CRATE)],
    },
    Trick {
        name: "spare-the-guard",
        idea: "Leave the guard standing until it has been of use.",
        steps: &[
            |it| it.is_parried(GOBLIN, GUARD),
            |it| it.hits(THIEF, GUARD),
        ],
    },
    Trick {
        name: "eye-behind-eye",
        idea: "One eye is all that hides you from the other.",
        steps: &[|it| it.hides_behind(EYE)],
    },
];
