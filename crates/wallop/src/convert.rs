//! The same turn with other ids, cues or units.

use alloc::sync::Arc;

use crate::beat::Party;
use crate::turn::Line;
use crate::{Beat, Point, Space, Turn};

impl<Id, Cue> Turn<Id, Cue> {
    /// The same turn, with another id for each subject and another value for each cue.
    ///
    /// ```
    /// use wallop::{Beat, Turn};
    ///
    /// let turn = Turn::from(Beat::new("hit").at(7, (3, 1)).cue("ouch"));
    /// let named = turn.map(|id| format!("orc {id}"), |_| ());
    /// assert_eq!(named.beats().next().unwrap().targets().next().unwrap().0.unwrap(), "orc 7");
    /// ```
    pub fn map<I, C>(
        &self,
        mut id: impl FnMut(&Id) -> I,
        mut cue: impl FnMut(&Cue) -> C,
    ) -> Turn<I, C> {
        let mut party = |it: &Party<Id>| Party {
            id: it.id.as_ref().map(&mut id),
            at: it.at,
        };
        let lines = self.lines.iter().map(
            |Line {
                 beat,
                 barrier,
                 link,
             }| Line {
                beat: Beat {
                    recipe: beat.recipe.clone(),
                    more_recipes: beat.more_recipes.clone(),
                    actor: beat.actor.as_ref().map(&mut party),
                    source: beat.source,
                    targets: beat.targets.iter().map(&mut party).collect(),
                    strength: beat.strength,
                    color: beat.color,
                    missile: beat.missile,
                    ghost: beat.ghost,
                    delay_ms: beat.delay_ms,
                    after: beat.after,
                    details: beat.details.clone(),
                    cues: beat.cues.iter().map(|it| (it.0, cue(&it.1))).collect(),
                },
                barrier: *barrier,
                link: *link,
            },
        );
        Turn {
            lines: lines.collect(),
            budget_ms: self.budget_ms,
            barrier: self.barrier,
        }
    }

    /// The same turn measured in cells with y downward, given the space that it is in now.
    pub fn in_cells(mut self, space: Space) -> Self {
        let convert = |at: &mut Point| {
            *at = (Point::new(at.x, at.y * space.down) / space.cell).tamed();
        };
        for Line { beat, .. } in &mut self.lines {
            let parties = beat.actor.iter_mut().chain(&mut beat.targets);
            let places = parties.map(|it| &mut it.at).chain(&mut beat.source);
            places.for_each(convert);
            if let Some(details) = beat.details.as_mut().map(Arc::make_mut) {
                details.area.iter_mut().for_each(convert);
                details.size = details.size.map(|size| (size / space.cell).tamed());
            }
        }
        self
    }
}
