//! The feel that is being tuned, and the way back.

use wallop::Feel;

use wallop_tune::merge;

const MOST_UNDONE: usize = 500;

pub struct Tuning {
    /// What a feel file is laid over, and what a reset goes back to.
    pub base: Feel,
    /// As it was last written or loaded.
    pub kept: Feel,
    feel: Feel,
    past: Vec<Feel>,
    future: Vec<Feel>,
}

impl Tuning {
    pub fn new(base: Feel, kept: Feel) -> Tuning {
        Tuning {
            base,
            feel: kept.clone(),
            kept,
            past: Vec::new(),
            future: Vec::new(),
        }
    }

    pub fn feel(&self) -> &Feel {
        &self.feel
    }

    /// Says whether that is a change.
    pub fn change(&mut self, feel: Feel) -> bool {
        let is_a_change = feel != self.feel;
        if is_a_change {
            self.past.push(std::mem::replace(&mut self.feel, feel));
            self.past
                .drain(..self.past.len().saturating_sub(MOST_UNDONE));
            self.future.clear();
        }
        is_a_change
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        let before = self.past.pop();
        self.future
            .extend(before.map(|it| std::mem::replace(&mut self.feel, it)));
    }

    pub fn redo(&mut self) {
        let after = self.future.pop();
        self.past
            .extend(after.map(|it| std::mem::replace(&mut self.feel, it)));
    }

    /// Takes in a file that has changed elsewhere. What is unwritten here stays, and it gives the
    /// recipes in which it could not. An undo has those back.
    pub fn load(&mut self, kept: Feel) -> Vec<String> {
        let (feel, lost) = merge(&self.kept, &self.feel, &kept);
        self.kept = kept;
        self.change(feel);
        lost
    }

    pub fn is_written(&self) -> bool {
        self.feel == self.kept
    }
}
