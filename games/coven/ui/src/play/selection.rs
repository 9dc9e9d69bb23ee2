//! What the player has in hand: a wizard, perhaps a spell, and a cell.

use coven_rules::{Action, Battle, Cell, Id, Spell, Thing, Unit, steps};

#[derive(Clone, Copy, Default)]
pub struct Selection {
    pub wizard: Option<Id>,
    /// With none, a click moves, or casts a bolt.
    pub spell: Option<Spell>,
    pub cursor: Option<Cell>,
}

/// What a click on the cursor's cell would do.
#[derive(PartialEq)]
pub enum Click {
    Choose(Id),
    Act(Action),
}

impl Selection {
    pub fn wizard<'a>(&self, battle: &'a Battle) -> Option<&'a Unit> {
        battle.unit(self.wizard?)
    }

    pub fn click(&self, battle: &Battle) -> Option<Click> {
        let (cell, who) = (self.cursor?, self.wizard?);
        let is_slime = battle.thing(cell) == Some(Thing::Slime);
        Some(match (self.spell, battle.unit_at(cell)) {
            (Some(spell), _) => Click::Act(Action::Cast(who, spell, cell)),
            (None, Some(unit)) if unit.is_wizard() => Click::Choose(unit.id),
            (None, Some(unit)) if !unit.kind.is_ghost() => return None,
            (None, None) if !is_slime => Click::Act(Action::Move(who, cell)),
            (None, _) => Click::Act(Action::Cast(who, Spell::Bolt, cell)),
        })
    }

    /// Takes up the next wizard, or the one before: one with points left, if there is any.
    pub fn turn_to_next(&mut self, battle: &Battle, is_backwards: bool) {
        let mut wizards: Vec<&Unit> = battle.wizards().collect();
        if is_backwards {
            wizards.reverse();
        }
        let after = wizards
            .iter()
            .position(|it| Some(it.id) == self.wizard)
            .map_or(0, |it| it + 1);
        wizards.rotate_left(after);
        let next = wizards.iter().find(|it| it.points > 0).or(wizards.first());
        (self.wizard, self.spell) = (next.map(|it| it.id), None);
    }

    /// Lets go of a wizard who is gone, or who has just spent their last point.
    pub fn refresh(&mut self, battle: &Battle, was_at_rest: bool) {
        let is_another_ready = !was_at_rest && battle.wizards().any(|wizard| wizard.points > 0);
        if self
            .wizard(battle)
            .is_none_or(|it| it.points == 0 && is_another_ready)
        {
            self.turn_to_next(battle, false);
        }
    }

    /// Points at the next ghost that the spell in hand can reach, the nearest first. With none in
    /// reach, it goes round them all.
    pub fn point_at_next_target(&mut self, battle: &Battle) {
        let Some(wizard) = self.wizard(battle) else {
            return;
        };
        let mut cells: Vec<Cell> = battle.ghosts().map(|ghost| ghost.cell).collect();
        cells.sort_by_key(|cell| steps(wizard.cell, *cell));
        let is_in_reach = |cell: &Cell| {
            battle
                .aim(wizard, self.spell.unwrap_or(Spell::Bolt), *cell)
                .is_ok()
        };
        if cells.iter().any(is_in_reach) {
            cells.retain(is_in_reach);
        }
        let after = cells
            .iter()
            .position(|it| Some(*it) == self.cursor)
            .map_or(0, |it| it + 1);
        self.cursor = cells.get(after).or(cells.first()).copied().or(self.cursor);
    }

    pub fn move_cursor(&mut self, battle: &Battle, step: Cell) {
        let from = self
            .cursor
            .or(self.wizard(battle).map(|wizard| wizard.cell));
        let to = from.map(|from| from + step);
        self.cursor = to.filter(|to| battle.ground.size().contains(*to)).or(from);
    }
}
