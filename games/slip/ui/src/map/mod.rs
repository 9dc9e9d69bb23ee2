//! The level map. Every level can be opened, solved or not.

mod tree;

use std::any::Any;

use slip_rules::{Answer, Board, Chapter, Level, Solver, Tile};
use stage::{Context, Input, Key, Next, Screen};
use ui::Node;
use wallop::Time;

use crate::play::{LevelSession, NextLevel, Play};
use crate::progress::{Progress, Win};
use crate::{Control, EFFORT_A_FRAME};

/// How many levels are on show at once.
const PAGE: usize = 72;
/// So many of our own sets say at once when there is no way out.
const SETS_THAT_WARN: usize = 2;

/// Each names a level by its place.
#[derive(Clone, Copy)]
enum Command {
    Choose(usize),
    Play(usize),
}

struct Entry {
    level: Level,
    /// Which set it is in, and where in that.
    set: usize,
    number: usize,
    best: Option<Win>,
    answer: Option<Answer>,
}

pub struct LevelMap {
    /// Each set's name and length.
    sets: Vec<(String, usize)>,
    entries: Vec<Entry>,
    chosen: usize,
    progress: Progress,
    /// Whether these are our own levels, whose place is kept.
    is_campaign: bool,
    /// How many of the entries are on the path. The rest are for practice.
    path: usize,
    /// The entry whose par is being found.
    solving: Option<(usize, Solver)>,
}

impl LevelMap {
    pub fn campaign(progress: &Progress) -> LevelMap {
        let (mut sets, practice) = (slip_rules::campaign(), slip_rules::practice());
        let off_the_path = practice.levels.len();
        sets.push(practice);
        let mut map = LevelMap::of(sets, progress);
        map.path -= off_the_path;
        let (place, mut entries) = (progress.place(), map.entries[..map.path].iter());
        let last = entries.position(|entry| Some(entry.level.fingerprint()) == place);
        map.chosen = map.first_unsolved(last.unwrap_or(0));
        map.is_campaign = true;
        map
    }

    /// There must be a level.
    pub fn of(sets: Vec<Chapter>, progress: &Progress) -> LevelMap {
        let mut map = LevelMap {
            sets: Vec::new(),
            entries: Vec::new(),
            chosen: 0,
            progress: progress.clone(),
            is_campaign: false,
            path: sets.iter().map(|set| set.levels.len()).sum(),
            solving: None,
        };
        for (set, Chapter { name, levels }) in sets.into_iter().enumerate() {
            map.sets.push((name, levels.len()));
            map.entries
                .extend(levels.into_iter().zip(1..).map(|(level, number)| Entry {
                    best: progress.best(&level, None),
                    level,
                    set,
                    number,
                    answer: None,
                }));
        }
        map.chosen = map.first_unsolved(0);
        map
    }

    fn first_unsolved(&self, from: usize) -> usize {
        let mut indexes = (from..self.path).chain(0..from);
        indexes
            .find(|it| self.entries[*it].best.is_none())
            .unwrap_or(from)
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// The map, and over it a level: the one with this index, or else the first that is unsolved.
    pub fn playing(mut self, index: Option<usize>, context: &Context) -> Vec<Box<dyn Screen>> {
        self.chosen = index.unwrap_or(self.chosen).min(self.entries.len() - 1);
        let play = Box::new(self.play(context));
        vec![Box::new(self), play]
    }

    fn play(&self, context: &Context) -> Play {
        let entry = &self.entries[self.chosen];
        let is_on_the_path = self.is_campaign && self.chosen < self.path;
        if is_on_the_path {
            self.progress.set_place(&entry.level);
        }
        let (name, count) = &self.sets[entry.set];
        let place = format!("{name}, {} of {count}", entry.number);
        let next_label = if self.is_last() {
            "The map"
        } else {
            "Next level"
        };
        let session = LevelSession {
            mood: entry.set,
            progress: Some(self.progress.clone()),
            news: if is_on_the_path {
                self.news()
            } else {
                Vec::new()
            },
            warns: is_on_the_path && entry.set < SETS_THAT_WARN,
            ..LevelSession::new(entry.level.clone(), place, next_label)
        };
        Play::new(session, context)
    }

    fn is_last(&self) -> bool {
        [self.path, self.entries.len()].contains(&(self.chosen + 1))
    }

    /// The path, or the practice levels: whichever has the chosen one.
    fn part(&self) -> &[Entry] {
        let (path, practice) = self.entries.split_at(self.path);
        if self.chosen < self.path {
            path
        } else {
            practice
        }
    }

    /// The kinds of tile that the chosen level is the first to have.
    fn news(&self) -> Vec<Tile> {
        let has = |entry: &Entry, tile: Tile| entry.level.tiles().any(|it| it.1.is_like(tile));
        let (earlier, entry) = (&self.entries[..self.chosen], &self.entries[self.chosen]);
        let kinds = "$o=gvD_n".chars().filter_map(Tile::of_letter);
        kinds
            .filter(|tile| has(entry, *tile) && !earlier.iter().any(|it| has(it, *tile)))
            .collect()
    }

    /// The next entry that needs its par.
    fn unknown(&self) -> Option<usize> {
        let solved = (0..self.entries.len()).filter(|it| self.entries[*it].best.is_some());
        std::iter::once(self.chosen)
            .chain(solved)
            .find(|it| self.entries[*it].answer.is_none())
    }
}

impl Entry {
    fn par(&self) -> Option<usize> {
        self.answer.as_ref().and_then(Answer::par)
    }

    fn stars(&self) -> usize {
        self.best.map_or(0, |win| win.stars(self.par()))
    }

    fn look_up_best(&mut self, progress: &Progress) {
        self.best = progress.best(&self.level, self.par());
    }
}

impl Screen for LevelMap {
    fn tree<'a>(&'a self, context: &'a Context) -> Node<'a> {
        tree::tree(self, context)
    }

    fn reads(&self, _: Key) -> bool {
        true
    }

    fn input(&mut self, input: Input, context: &Context) -> Next {
        let across = tree::across(context.viewport);
        let page = (PAGE / across) as i32;
        let (x, y) = match (input, input.fresh_key()) {
            (_, Some(Key::Esc)) => return Next::Pop,
            (_, Some(Key::Enter | Key::Space)) => return Next::push(self.play(context)),
            (_, Some(Key::PageUp)) => (0, -page),
            (_, Some(Key::PageDown)) => (0, page),
            (Input::Press(press), _) => context
                .keymap::<Control>()
                .direction(press)
                .unwrap_or_default(),
            _ => (0, 0),
        };
        let by = x as isize + y as isize * across as isize;
        let moved = self
            .chosen
            .checked_add_signed(by)
            .unwrap_or(self.chosen % across);
        let is_on_the_map = moved / across <= (self.entries.len() - 1) / across;
        if is_on_the_map || y > 1 {
            self.chosen = moved.min(self.entries.len() - 1);
        }
        Next::Stay
    }

    fn command(&mut self, command: Box<dyn Any>, context: &Context) -> Next {
        self.advance(context);
        match command.downcast_ref() {
            Some(Command::Choose(index)) => {
                self.chosen = *index;
                return Next::Stay;
            }
            Some(Command::Play(index)) => self.chosen = *index,
            None if command.is::<NextLevel>() && !self.is_last() => self.chosen += 1,
            None => return Next::Stay,
        }
        Next::push(self.play(context))
    }

    fn advance(&mut self, _: &Context) -> Next {
        self.entries[self.chosen].look_up_best(&self.progress);
        let effort = &mut { EFFORT_A_FRAME };
        while let Some(index) = self.unknown() {
            self.solving.take_if(|(other, _)| *other != index);
            let begin = || Solver::new(&Board::new(&self.entries[index].level));
            let begin = || (index, begin().within_bytes(Solver::INTERACTIVE_BYTES));
            let Some(answer) = self.solving.get_or_insert_with(begin).1.work(effort) else {
                break;
            };
            (self.entries[index].answer, self.solving) = (Some(answer), None);
            self.entries[index].look_up_best(&self.progress);
        }
        Next::Stay
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        self.unknown().map(|_| now)
    }
}
