//! Saving a set over the text that it was read from, with as few changes as possible.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use super::Set;
use super::read::with_places;

impl Set {
    /// Unchanged levels, and the text between levels, keep their formatting from `old`.
    pub fn written_over(&self, old: &str) -> String {
        let parsed = with_places(old).ok();
        let Some((before, places)) = parsed.filter(|it| it.0.notes == self.notes) else {
            return self.to_string();
        };
        let lines: Vec<&str> = old.split_inclusive('\n').collect();
        let movable = LazyCell::new(|| {
            let indices = (0..places.len()).filter(|it| places[*it].can_move);
            let named = indices.map(|it| (before.levels[it].to_string(), it));
            named.collect::<BTreeMap<_, _>>()
        });
        let stays = |index: usize| {
            before.levels.get(index) == Some(&self.levels[index])
                && (places[index].has_title || self.levels.len() == 1)
        };

        let mut text = lines[..places[0].lines.start].concat();
        for (index, level) in self.levels.iter().enumerate() {
            if index > 0 {
                text.extend((!text.ends_with('\n')).then_some('\n'));
                let between = |below: usize| &lines[places[index - 1].lines.end..below];
                let gap = (places.get(index)).map_or(&[][..], |it| between(it.lines.start));
                match gap.is_empty() && !(stays(index - 1) && stays(index)) {
                    true => text.push('\n'),
                    false => text += &gap.concat(),
                }
            }
            let source = match stays(index) {
                true => Some(index),
                false => movable.get(&level.to_string()).copied(),
            };
            text += &match source {
                Some(source) => lines[places[source].lines.clone()].concat(),
                None => level.to_string(),
            };
        }
        text + &lines[places[places.len() - 1].lines.end..].concat()
    }
}
