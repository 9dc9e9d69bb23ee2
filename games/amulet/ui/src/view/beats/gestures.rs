//! What a creature's body does as it attacks.

use amulet_rules::{Actor, Cell, Element, Shape};

use super::{Beat, TurnBuilder, by};
use crate::art::point;

/// The recipe that names the way a power is used.
pub fn gesture(shape: Shape, element: Element, user: &Actor) -> &'static str {
    match (shape, element) {
        (Shape::Touch, _) if user.is_player() => "shove",
        (Shape::Touch, _) => "strike",
        (Shape::Sweep, Element::Force) => "sweep",
        (Shape::Around, Element::Force) => "whirl",
        (Shape::Charge | Shape::Leap, _) => "charge",
        (Shape::Missile, _) => "shoot",
        (Shape::Ray | Shape::Lob | Shape::Cross | Shape::Rain | Shape::Scatter, _)
        | (Shape::Cone, Element::Web)
            if !user.is_player() =>
        {
            "hurl"
        }
        _ => "cast",
    }
}

impl TurnBuilder<'_> {
    /// Plays the gesture that sends the next beat on its way, unless its maker has attacked already.
    pub(super) fn begin_gesture(&mut self, recipe: &'static str, who: Option<&Actor>, aim: Cell) {
        if let Some(who) = who.filter(|it| !self.actors.contains(&it.id)) {
            let gesture = self.attack(recipe, Some(who), who.cell).to(point(aim));
            self.gesture = Some(self.turn.add(gesture));
        }
    }

    /// Begins an attack. The answer to the player's waits for it, so that the two read in turn.
    pub(super) fn attack(&mut self, recipe: &'static str, who: Option<&Actor>, cell: Cell) -> Beat {
        let is_player = who.is_some_and(Actor::is_player);
        if std::mem::replace(&mut self.player_attacked, is_player) && !is_player {
            self.turn.then();
        }
        self.actors.extend(who.map(|it| it.id));
        // What has been let go is no longer its maker's, who goes on with the gesture.
        by(recipe, who.filter(|_| self.gesture.is_none()), cell)
    }
}
