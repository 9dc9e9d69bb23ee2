//! The levels on offer.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use marble_rules::Course;

use crate::Records;
use crate::lessons::{LESSONS, Lesson};

/// There is always at least one. Its clones share them, so that files can be loaded again.
#[derive(Clone)]
pub struct Courses(Arc<Mutex<Vec<(LevelId, Course)>>>);

/// Where a level comes from. It stays the same as the level changes, or others come and go.
pub type LevelId = String;

impl Default for Courses {
    /// Our own.
    fn default() -> Courses {
        let courses = marble_rules::courses().into_iter();
        let sourced = courses.map(|course| (course.level.name.clone(), course));
        Courses(Arc::new(Mutex::new(sourced.collect())))
    }
}

impl Courses {
    /// None at all changes nothing.
    pub fn replace(&self, courses: Vec<(LevelId, Course)>) {
        if !courses.is_empty() {
            *self.all() = courses;
        }
    }

    pub fn count(&self) -> usize {
        self.all().len()
    }

    pub fn find(&self, source: &LevelId) -> Option<(usize, Course)> {
        let all = self.all();
        let index = all.iter().position(|it| it.0 == *source)?;
        Some((index, all[index].1.clone()))
    }

    /// Past the end is the last.
    pub(crate) fn get(&self, index: usize) -> (LevelId, Course) {
        let all = self.all();
        all[index.min(all.len() - 1)].clone()
    }

    /// The first that has not been finished, or else the first of all.
    pub fn next(&self, records: &Records) -> usize {
        let all = self.all();
        all.iter()
            .position(|it| records.best(&it.1.level).is_none())
            .unwrap_or(0)
    }

    /// What that level has, and none before it.
    pub(crate) fn lessons(&self, index: usize) -> Vec<&'static Lesson> {
        let all = self.all();
        let is_new = |lesson: &&Lesson| {
            let has_it = |it: &(LevelId, Course)| lesson.is_in(&it.1.level);
            all.get(index).is_some_and(has_it) && !all[..index].iter().any(has_it)
        };
        LESSONS.iter().filter(is_new).collect()
    }

    /// The best scores of them all together.
    pub fn total(&self, records: &Records) -> u32 {
        let all = self.all();
        all.iter().fold(0, |sum, it| {
            records.best_score(&it.1.level).saturating_add(sum)
        })
    }

    fn all(&self) -> MutexGuard<'_, Vec<(LevelId, Course)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
