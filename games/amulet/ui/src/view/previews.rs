//! Previews of what is on show. Each runs the rules many times, and so is kept until that changes.

use std::cell::RefCell;
use std::sync::Arc;

use amulet_rules::{Action, Aim, Cell, Dir, Preview, Swing};

use super::View;

/// A pointer that sweeps over a still screen asks for one after another.
const MOST_KEPT: usize = 16;

#[derive(Clone, Default)]
pub struct Cache(RefCell<Vec<(Action, Option<Arc<Preview>>)>>);

impl Cache {
    pub fn clear(&mut self) {
        self.0.get_mut().clear();
    }

    fn get(&self, action: Action, make: impl FnOnce() -> Option<Preview>) -> Option<Arc<Preview>> {
        let mut kept = self.0.borrow_mut();
        if let Some((_, preview)) = kept.iter().find(|it| it.0 == action) {
            return preview.clone();
        }
        kept.truncate(MOST_KEPT);
        kept.insert(0, (action, make().map(Arc::new)));
        kept[0].1.clone()
    }
}

impl View {
    /// None if it cannot be aimed anywhere.
    pub fn preview(&self, aim: Aim, cell: Cell) -> Option<Arc<Preview>> {
        self.previews.get(aim.at(cell), || {
            aim.preview(&self.seen, &self.data, cell).ok()
        })
    }

    /// None if a step that way strikes no one.
    pub fn preview_blow(&self, dir: Dir) -> Option<Arc<Preview>> {
        self.previews.get(Action::Step(dir), || {
            let area = Swing::of_player(&self.seen, &self.data, dir)?.cells;
            Some(Preview {
                area,
                ..Preview::of(&self.seen, &self.data, Action::Step(dir))
            })
        })
    }
}
