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
    pub fn load(&mut self, kept: Feel) {
        let old = std::mem::replace(&mut self.kept, kept);
        let with_ours = carried(&old, &self.feel, self.kept.clone());
        self.change(carried(&old, &self.kept, with_ours));
    }

    /// What has not been written, as a feel file, if anything.
    pub fn unwritten(&self) -> Option<String> {
        (self.feel != self.kept).then(|| self.feel.to_toml_over(&self.kept))
    }
}

#[test]
fn a_file_that_changes_elsewhere_keeps_what_is_unwritten_here_and_can_be_undone() {
    let with = |text: &str| Feel::default().with_toml("", text).unwrap();
    let ours = with("recipes.hit.hold_ms = 1\nrecipes.step.hold_ms = 2");
    let mut tuning = Tuning::new(Feel::default(), with("skip_ms = 5"));
    tuning.change(ours.clone().skip_ms(5.0));
    tuning.load(with("recipes.step.hold_ms = 3"));
    assert_eq!(
        *tuning.feel(),
        with("recipes.hit.hold_ms = 1\nrecipes.step.hold_ms = 3")
    );
    tuning.undo();
    assert_eq!(*tuning.feel(), ours.skip_ms(5.0));
}
