//! The screen on which a level is played.

mod command;
mod side;

use slip_rules::{Advice, Adviser, Answer, Cell, Fate, Level, Puzzle, Solver, Step, Way};
use stage::palette::{SKY, WHITE};
use stage::widgets::{SettingsScreen, key_row};
use stage::{
    Area, Canvas, Context, Input, Key, Knob, Layer, Next, Screen, Viewport, earliest, effects,
};
use wallop::transition::{Curtain, Reveal, Style, Transition};
use wallop::{Point, Time};

pub use command::CONTROLS;

use crate::art::point;
use crate::progress::{Progress, Streak};
use crate::room::{self, Room};
use crate::show::Show;
use crate::{EFFORT_A_FRAME, help};
use command::{Command, Swipe};

/// A level, and where it is being played.
pub struct Outing {
    pub level: Level,
    /// Such as "The Vault, 3 of 12".
    pub place: String,
    pub mood: usize,
    /// What Enter is for, once it is won.
    pub onward: &'static str,
    /// Without it, nothing is kept.
    pub progress: Option<Progress>,
    /// In the endless mode, what a win adds to.
    pub streak: Option<Streak>,
}

/// The answer of a level that has been won, to the screen that opened it.
pub struct Onward;

/// Something that a search is working on, a slice in each frame.
enum Sought<S, T> {
    Working(Box<S>),
    Found(T),
}

pub struct Play {
    outing: Outing,
    puzzle: Puzzle,
    show: Show,
    par: Sought<Solver, Answer>,
    advice: Option<Sought<Adviser, Advice>>,
    /// The fewest moves that it had been won in when it was opened, or since.
    best: Option<usize>,
    has_preview: bool,
    swipe: Swipe,
    curtain: Curtain,
    /// The stars coming in, once a win has been shown.
    stars: Option<Reveal>,
}

/// Where the board, the side panel and the keys go.
pub fn areas(viewport: Viewport) -> (Area, Area, Area) {
    let mut board = viewport.area();
    let keys = board.take_bottom(1);
    let side = board.take_right(if board.cols >= 100 { 34 } else { 30 });
    (board, side, keys)
}

impl Play {
    pub fn new(outing: Outing, context: &Context) -> Play {
        let (level, progress) = (&outing.level, outing.progress.as_ref());
        let mut puzzle = progress.map_or_else(|| Puzzle::new(level), |it| it.resume(level));
        if puzzle.board().fate() == Fate::Won {
            puzzle.restart();
        }
        let solver = Solver::new(&slip_rules::Board::new(level));
        Play {
            show: Show::new(puzzle.board(), context),
            par: Sought::Working(Box::new(solver.within_bytes(Solver::MODEST_BYTES))),
            advice: None,
            best: progress.and_then(|it| it.best(level)),
            has_preview: progress.is_some_and(Progress::wants_preview),
            swipe: Swipe::default(),
            curtain: context
                .begin(|now, it| Curtain::new(now, Style::Iris, 0.0, 320.0).comfort(it)),
            stars: None,
            puzzle,
            outing,
        }
    }

    fn layout(&self, context: &Context) -> stage::Board {
        let view = context.viewport.rect(areas(context.viewport).0);
        room::layout(
            context.viewport,
            view,
            &self.show.seen,
            self.thief(context.now),
        )
    }

    fn thief(&self, now: Time) -> Point {
        let pose = self.show.frame(now).pose(&slip_rules::Piece::THIEF);
        point(self.show.seen.thief()) + pose.travel
    }

    fn par(&self) -> Option<usize> {
        match &self.par {
            Sought::Found(answer) => answer.par(),
            Sought::Working(_) => None,
        }
    }

    /// How it has ended, as far as the player has seen.
    fn fate(&self) -> Fate {
        match self.show.is_rewinding() {
            true => Fate::Playing,
            false => self.show.seen.fate(),
        }
    }

    fn obey(&mut self, command: Command, context: &Context) -> Next {
        let (now, fate) = (context.now, self.puzzle.board().fate());
        let before = self.puzzle.history();
        match command {
            // A death or a win plays out, whatever moves are asked for meanwhile.
            Command::Go(_) if fate != Fate::Playing => {}
            Command::Go(way) => self.go(way, context),
            Command::Rewind => match self.puzzle.rewind() {
                Some(Step::Move(_, events)) => {
                    self.show.rewind(events, context);
                    context.play("rewind");
                }
                Some(Step::Restart) => self.jump(context),
                None => context.play("refuse"),
            },
            Command::Redo => match self.puzzle.redo() {
                Some(Step::Move(_, events)) => self.show.play(events, now),
                Some(Step::Restart) => self.jump(context),
                None => context.play("refuse"),
            },
            Command::Restart if self.puzzle.restart().is_some() => self.jump(context),
            Command::Hint if fate != Fate::Won => {
                self.show.skip(now);
                self.advice = Some(Sought::Working(Box::new(Adviser::new(&self.puzzle))));
            }
            Command::Preview => {
                self.has_preview ^= true;
                (self.outing.progress.iter()).for_each(|it| it.set_preview(self.has_preview));
            }
            Command::Confirm if self.fate() == Fate::Won => return Next::answer(Onward),
            Command::Confirm => self.show.skip(now),
            Command::SwitchView => _ = context.change(|settings| settings.tiles ^= true),
            Command::Help => return Next::push(help::playing(context)),
            Command::Settings => return Next::push(SettingsScreen::new(&[CONTROLS])),
            Command::Share if let Some(share) = context.setup.share => {
                share(&self.outing.level.link());
            }
            Command::Leave => return Next::Pop,
            Command::Restart | Command::Hint | Command::Share => {}
        }
        if self.puzzle.history() != before {
            self.record();
        }
        self.advance(context)
    }

    fn go(&mut self, way: Way, context: &Context) {
        if let Some(Step::Move(_, events)) = self.puzzle.play(way) {
            self.show.play(events, context.now);
        } else if !self.show.is_busy(context.now) {
            self.show.refuse(way, context.now);
        }
    }

    fn jump(&mut self, context: &Context) {
        self.show.jump_to(self.puzzle.board(), context.now);
        context.play("rewind");
    }

    fn record(&mut self) {
        (self.advice, self.stars) = (None, None);
        if let Some(progress) = &self.outing.progress {
            progress.keep(&self.outing.level, &self.puzzle);
            if self.puzzle.board().fate() == Fate::Won {
                progress.won(&self.outing.level, &self.puzzle.moves());
                if let Some(streak) = self.outing.streak {
                    progress.lengthen(streak);
                }
            }
        }
    }

    fn is_searching(&self) -> bool {
        matches!(self.par, Sought::Working(_)) || matches!(self.advice, Some(Sought::Working(_)))
    }

    fn hovered(&self, context: &Context) -> Option<Cell> {
        let (x, y) = self.layout(context).cell_at(context.mouse?)?;
        Some(Cell::new(x, y)).filter(|cell| self.show.seen.size().contains(*cell))
    }
}

impl Screen for Play {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        let swiped = self
            .swipe
            .input(input, &self.layout(context), context.is_touch)
            .map(Command::Go);
        let Some(command) = swiped.or_else(|| Command::of(input, context)) else {
            return Next::Stay;
        };
        self.curtain.skip(context.now);
        self.obey(command, context)
    }

    fn advance(&mut self, context: &Context) -> Next {
        self.show
            .advance(context, self.layout(context).space(context.viewport));
        let effort = &mut { EFFORT_A_FRAME };
        if let Some(Sought::Working(adviser)) = &mut self.advice
            && let Some(advice) = adviser.work(effort)
        {
            self.advice = Some(Sought::Found(advice));
        }
        if let Sought::Working(solver) = &mut self.par
            && let Some(answer) = solver.work(effort)
        {
            self.par = Sought::Found(answer);
        }
        if self.fate() == Fate::Won && self.stars.is_none() {
            self.best = (self.outing.progress.as_ref()).and_then(|it| it.best(&self.outing.level));
            self.stars =
                Some(context.begin(|now, it| Reveal::new(now, 4, 130.0, 220.0).comfort(it)));
        }
        Next::Stay
    }

    fn pad_key(&self, knob: Knob, context: &Context) -> Option<Key> {
        stage::Keymap::new(CONTROLS, &context.setup.settings).pad_key(knob)
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        earliest([
            self.is_searching().then_some(now),
            self.show.next_wake(now),
            self.curtain.next_wake(now),
            self.stars.and_then(|stars| stars.next_wake(now)),
        ])
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let ((_, side, keys), layout) = (areas(context.viewport), self.layout(context));
        let (board, now, tiles) = (&self.show.seen, context.now, context.setup.settings.tiles);
        let (frame, mood) = (self.show.frame(now), self.outing.mood);
        Room {
            board,
            frame,
            layout,
            mood,
            tiles,
        }
        .draw(canvas);
        canvas.clipped(layout.view, |canvas| {
            if self.has_preview && !self.show.is_busy(now) {
                room::draw_preview(canvas, &layout, board, tiles);
            }
            if let Some(Sought::Found(Advice::Go { way, .. })) = self.advice {
                room::draw_arrow(canvas, &layout, board.thief(), way);
            }
            if let Some(cell) = self.hovered(context) {
                room::draw_cursor(canvas, &layout, cell, WHITE.faded(0.6));
            }
            canvas.on_layer(Layer::Effects, |canvas| {
                if self.show.is_rewinding() {
                    canvas.outline(layout.view, 2.0 * layout.dot(), SKY.faded(0.5));
                }
                if let Some(cover) = self.curtain.cover(now) {
                    effects::draw_cover(canvas, layout.view, layout.pixel(self.thief(now)), cover);
                }
            });
        });
        side::draw(canvas, side, self, context);
        if context.on_top {
            key_row(canvas, keys, &command::keys(self, context));
        }
    }
}
