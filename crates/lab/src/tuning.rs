//! The feel that is being tuned, and the way back.

use wallop::Feel;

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

/// `onto`, with the changes that lead `from` one feel `to` another.
fn carried(from: &Feel, to: &Feel, onto: Feel) -> Feel {
    onto.with_toml("", &to.to_toml_over(from)).unwrap_or(onto)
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

    /// Takes in a file that has changed elsewhere. What is unwritten here stays, unless the file
    /// has changed the same recipe.
    pub fn load(&mut self, kept: Feel) -> bool {
        let old = std::mem::replace(&mut self.kept, kept);
        let with_ours = carried(&old, &self.feel, self.kept.clone());
        old != self.kept && self.change(carried(&old, &self.kept, with_ours))
    }

    /// What has not been written, as a feel file, if anything.
    pub fn unwritten(&self) -> Option<String> {
        (self.feel != self.kept).then(|| self.feel.to_toml_over(&self.kept))
    }
}
