//! The level map. Every level can be opened, solved or not.

use std::any::Any;

use slip_rules::{Answer, Board, Chapter, Level, Solver};
use stage::palette::{DUSK, GOLD, KEY, MIST, NIGHT, PINE, QUIET, SLATE, WHITE};
use stage::widgets::{heading, key_row, side_panel};
use stage::{Area, Button, Canvas, Context, Input, Key, Next, Screen, TextStyle, Viewport};
use wallop::{Point, Time};

use crate::play::{LevelSession, NextLevel, Play};
use crate::progress::{Progress, stars};
use crate::room::{self, Room};
use crate::{ACCENT, Control, EFFORT_A_FRAME, art};

const ACROSS: usize = 12;

struct Entry {
    level: Level,
    /// Which set it is in, and where in that.
    set: usize,
    number: usize,
    best: Option<usize>,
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
    /// The entry whose par is being found.
    solving: Option<(usize, Solver)>,
}

impl LevelMap {
    pub fn campaign(progress: &Progress) -> LevelMap {
        let mut map = LevelMap::of(slip_rules::campaign(), progress);
        let (place, mut entries) = (progress.place(), map.entries.iter());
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
            solving: None,
        };
        for (set, Chapter { name, levels }) in sets.into_iter().enumerate() {
            map.sets.push((name, levels.len()));
            map.entries
                .extend(levels.into_iter().zip(1..).map(|(level, number)| Entry {
                    best: progress.best(&level),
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
        let mut indexes = (from..self.entries.len()).chain(0..from);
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
        if self.is_campaign {
            self.progress.set_place(&entry.level);
        }
        let (name, count) = &self.sets[entry.set];
        let is_last = self.chosen + 1 == self.entries.len();
        let session = LevelSession {
            streak: None,
            level: entry.level.clone(),
            place: format!("{name}, {} of {count}", entry.number),
            mood: entry.set,
            next_label: if is_last { "The map" } else { "Next level" },
            progress: Some(self.progress.clone()),
        };
        Play::new(session, context)
    }

    /// Where the tiles and the side panel go.
    fn areas(viewport: Viewport) -> (Area, Area, Area) {
        let mut tiles = viewport.area();
        let keys = tiles.take_bottom(1);
        let side = tiles.take_right((tiles.cols - 88).max(28));
        (tiles, side, keys)
    }

    /// The place of each tile on the page that has the chosen one.
    fn tiles(&self, viewport: Viewport) -> Vec<(usize, Area)> {
        let area = LevelMap::areas(viewport).0.inset(2, 1);
        let (cols, rows) = (area.cols / ACROSS as i32, (area.rows / 5).max(2));
        let page = 5 * ACROSS;
        let first = self.chosen / page * page;
        let place = |index: usize| {
            let (x, y) = ((index % ACROSS) as i32, (index % page / ACROSS) as i32);
            let top = area.row + (area.rows - 5 * rows) / 2 + y * rows + 1 + rows / 6;
            (
                index,
                Area::new(area.col + x * cols, top, cols, (rows - 2).clamp(2, 4)),
            )
        };
        (first..self.entries.len().min(first + page))
            .map(place)
            .collect()
    }

    /// The next entry that needs its par.
    fn unknown(&self) -> Option<usize> {
        let solved = (0..self.entries.len()).filter(|it| self.entries[*it].best.is_some());
        std::iter::once(self.chosen)
            .chain(solved)
            .find(|it| self.entries[*it].answer.is_none())
    }

    fn draw_tile(&self, canvas: &mut Canvas, index: usize, place: Area) {
        let (entry, viewport) = (&self.entries[index], canvas.viewport());
        let thin = viewport.hairline();
        let rect = viewport.rect(place).inset(3.0 * thin, 0.0);
        let (is_chosen, earned) = (index == self.chosen, entry.stars());
        canvas.tint(rect, if earned > 0 { PINE } else { DUSK });
        let frame = if is_chosen {
            KEY
        } else if earned == 3 {
            ACCENT
        } else {
            SLATE
        };
        canvas.outline(rect, if is_chosen { 3.0 } else { 1.0 } * thin, frame);

        let number = match is_chosen && viewport.is_text() {
            true => format!("›{}", index + 1),
            false => (index + 1).to_string(),
        };
        let style = TextStyle::bold(if is_chosen { KEY } else { WHITE });
        let (height, rect) = (viewport.char_size().y, viewport.rect(place));
        canvas.large_text(rect.point(0.5, 0.34), &number, 1.3 * height, style, &[]);
        let row: String = (0..3).map(|star| art::star(star < earned).glyph).collect();
        let color = if earned > 0 { GOLD } else { QUIET };
        canvas.large_text(rect.point(0.5, 0.74), &row, 1.1 * height, color.into(), &[]);
    }

    fn draw_side(&self, canvas: &mut Canvas, side: Area, context: &Context) {
        let (mut area, entry) = (side_panel(canvas, side), &self.entries[self.chosen]);
        canvas.text(
            area.take_top(1),
            &entry.level.name(),
            TextStyle::bold(WHITE),
        );
        let facts = [
            ("Par", entry.answer.as_ref().and_then(Answer::par)),
            ("Best", entry.best),
        ];
        let facts = facts
            .iter()
            .filter_map(|(name, it)| Some(format!("{name} {}", (*it)?)));
        canvas.text(
            area.take_top(2),
            &facts.collect::<Vec<_>>().join("   "),
            MIST,
        );

        let solved = self.entries.iter().filter(|it| it.best.is_some()).count();
        let (count, earned) = (self.entries.len(), self.entries.iter().map(Entry::stars));
        let tally = format!("{}/{} ★", earned.sum::<usize>(), 3 * count);
        let row = canvas.text_right(area.take_bottom(1), &tally, GOLD);
        canvas.text(row, &format!("{solved}/{count} solved"), QUIET);

        let (board, view) = (
            Board::new(&entry.level),
            context.viewport.rect(area.inset(-1, 1)),
        );
        let layout = room::layout(context.viewport, view, &board, Point::ZERO);
        canvas.fill(view, NIGHT);
        let tiles = context.setup.settings.tiles;
        canvas.nested(view, |canvas| {
            Room::draw_still(canvas, &board, layout, entry.set, tiles)
        });
    }
}

impl Entry {
    fn stars(&self) -> usize {
        stars(self.best, self.answer.as_ref().and_then(Answer::par))
    }
}

impl Screen for LevelMap {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        let under = |pixel| {
            let (at, tiles) = (
                context.viewport.char_at(pixel),
                self.tiles(context.viewport),
            );
            tiles
                .into_iter()
                .find(|(_, place)| place.contains(at))
                .map(|(index, _)| index)
        };
        let keymap = context.keymap::<Control>();
        let (x, y) = match (input, input.fresh_key()) {
            (_, Some(Key::Esc)) => return Next::Pop,
            (_, Some(Key::Enter | Key::Space)) => return Next::push(self.play(context)),
            (Input::Click(pixel, Button::Left), _) if let Some(index) = under(pixel) => {
                self.chosen = index;
                return Next::push(self.play(context));
            }
            (Input::Point(Some(pixel)), _) => {
                self.chosen = under(pixel).unwrap_or(self.chosen);
                (0, 0)
            }
            (_, Some(Key::PageUp)) => (0, -5),
            (_, Some(Key::PageDown)) => (0, 5),
            (Input::Scroll(notches), _) => (0, notches),
            (Input::Press(press), _) => keymap.direction(press).unwrap_or_default(),
            _ => (0, 0),
        };
        let by = x as isize + y as isize * ACROSS as isize;
        let moved = self
            .chosen
            .checked_add_signed(by)
            .unwrap_or(self.chosen % ACROSS);
        let is_on_the_map = moved / ACROSS <= (self.entries.len() - 1) / ACROSS;
        if is_on_the_map || y > 1 {
            self.chosen = moved.min(self.entries.len() - 1);
        }
        Next::Stay
    }

    fn answered(&mut self, answer: Box<dyn Any>, context: &Context) -> Next {
        self.advance(context);
        if !answer.is::<NextLevel>() || self.chosen + 1 == self.entries.len() {
            return Next::Stay;
        }
        self.chosen += 1;
        Next::push(self.play(context))
    }

    fn advance(&mut self, _: &Context) -> Next {
        let entry = &mut self.entries[self.chosen];
        entry.best = self.progress.best(&entry.level);
        let effort = &mut { EFFORT_A_FRAME };
        while let Some(index) = self.unknown() {
            self.solving.take_if(|(other, _)| *other != index);
            let begin = || Solver::new(&Board::new(&self.entries[index].level));
            let begin = || (index, begin().within_bytes(Solver::INTERACTIVE_BYTES));
            let Some(answer) = self.solving.get_or_insert_with(begin).1.work(effort) else {
                break;
            };
            (self.entries[index].answer, self.solving) = (Some(answer), None);
        }
        Next::Stay
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        self.unknown().map(|_| now)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (_, side, keys) = LevelMap::areas(context.viewport);
        for (index, place) in self.tiles(context.viewport) {
            let entry = &self.entries[index];
            if entry.number == 1 {
                let row = Area::new(place.col, place.row - 1, place.cols * ACROSS as i32, 1);
                heading(
                    canvas,
                    row,
                    &self.sets[entry.set].0,
                    TextStyle::bold(ACCENT),
                );
            }
            self.draw_tile(canvas, index, place);
        }
        self.draw_side(canvas, side, context);
        let mut labels = vec![(Key::Enter, "play"), (Key::Esc, "back")];
        if self.entries.len() > 5 * ACROSS {
            labels.splice(1..1, [(Key::PageUp, "earlier"), (Key::PageDown, "later")]);
        }
        key_row(canvas, keys, &labels);
    }
}
