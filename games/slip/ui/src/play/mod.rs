//! The screen on which a level is played.

mod command;
mod tree;

use std::any::Any;

use slip_rules::{
    Advice, Answer, Cell, Direction, HintSearch, Level, Puzzle, Solver, Status, Step, Tile,
};
use stage::music::Music;
use stage::palette::{SKY, WHITE};
use stage::widgets::{Menu, SettingsScreen};
use stage::{
    Canvas, Context, Input, Key, Layer, Next, PadButton, Presenter, Rect, Screen, Stray, earliest,
};
use ui::Node;
use wallop::transition::{Reveal, Transition};
use wallop::{Point, Time};

use crate::art::point;
use crate::hints::{Help, Rung};
use crate::progress::{Progress, Streak, Win};
use crate::room::{self, Room};
use crate::view::{self, BoardView};
use crate::{BRAND, Control, EFFORT_A_FRAME, help, share};
use command::{Command, Swipe};

/// A level, and where it is being played.
pub struct LevelSession {
    pub level: Level,
    /// Such as "The Vault, 3 of 12".
    pub place: String,
    pub mood: usize,
    /// What Enter is for, once it is won.
    pub next_label: &'static str,
    /// Without it, nothing is kept.
    pub progress: Option<Progress>,
    /// In the endless mode, what a win adds to.
    pub streak: Option<Streak>,
    /// The pieces that are new here, which are explained unasked.
    pub news: Vec<Tile>,
    /// Whether it says at once when there is no way out.
    pub warns: bool,
}

impl LevelSession {
    /// One that keeps nothing.
    pub fn new(level: Level, place: impl Into<String>, next_label: &'static str) -> LevelSession {
        LevelSession {
            level,
            place: place.into(),
            mood: 0,
            next_label,
            progress: None,
            streak: None,
            news: Vec::new(),
            warns: false,
        }
    }
}

/// The answer of a level that has been won, to the screen that opened it.
pub struct NextLevel;

/// Something that a search is working on, a slice in each frame.
enum Search<S, T> {
    Working(Box<S>),
    Found(T),
}

pub struct Play {
    session: LevelSession,
    puzzle: Puzzle,
    presenter: Presenter<BoardView>,
    par: Search<Solver, Answer>,
    advice: Option<Search<HintSearch, Advice>>,
    /// Whether that was asked for. If not, only a dead end is told.
    wants_advice: bool,
    help: Help,
    /// As it was when the level was opened, or a win was last shown.
    best: Option<Win>,
    has_preview: bool,
    swipe: Swipe,
    /// Where a finger has asked about.
    tapped: Option<Point>,
    /// The stars coming in, once a win has been shown.
    stars: Option<Reveal>,
}

impl Play {
    pub fn new(session: LevelSession, context: &Context) -> Play {
        let (level, progress) = (&session.level, session.progress.as_ref());
        let fresh = || (Puzzle::new(level), Help::default());
        let (mut puzzle, mut help) = progress.map_or_else(fresh, |it| it.resume(level));
        if puzzle.board().fate() == Status::Won {
            puzzle.restart();
            help.follow(&puzzle);
        }
        let solver = Solver::new(&slip_rules::Board::new(level));
        let board = puzzle.board().clone();
        let mut presenter = Presenter::new(BoardView { board }, context);
        presenter.camera.open_curtain(320.0, context);
        Play {
            presenter,
            par: Search::Working(Box::new(solver.within_bytes(Solver::INTERACTIVE_BYTES))),
            advice: (session.warns).then(|| Search::Working(Box::new(HintSearch::new(&puzzle)))),
            wants_advice: false,
            help,
            best: progress.and_then(|it| it.best(level, None)),
            has_preview: progress.is_some_and(Progress::wants_preview),
            swipe: Swipe::default(),
            tapped: None,
            stars: None,
            puzzle,
            session,
        }
    }

    fn layout(&self, view: Rect, context: &Context) -> stage::Board {
        let layout = room::layout(
            context.viewport,
            view,
            &self.presenter.view.board,
            self.thief(context.now),
        );
        self.presenter.sees(layout, context.now)
    }

    fn thief(&self, now: Time) -> Point {
        let pose = self.presenter.frame(now).pose(&slip_rules::Piece::THIEF);
        point(self.presenter.view.board.thief()) + pose.travel
    }

    fn par(&self) -> Option<usize> {
        match &self.par {
            Search::Found(answer) => answer.par(),
            Search::Working(_) => None,
        }
    }

    /// How it has ended, as far as the player has seen.
    fn fate(&self) -> Status {
        match self.presenter.is_rewinding() {
            true => Status::Playing,
            false => self.presenter.view.board.fate(),
        }
    }

    fn execute(&mut self, command: Command, context: &Context) -> Next {
        let fate = self.puzzle.board().fate();
        let before = (self.puzzle.history(), self.help);
        self.tapped = None;
        self.presenter.camera.clear_overlays();
        match command {
            // A death or a win plays out, whatever moves are asked for meanwhile.
            Command::Go(_) if fate != Status::Playing => {}
            Command::Go(way) => self.go(way, context),
            Command::Rewind => match self.puzzle.rewind() {
                Some(Step::Move(_, events)) => {
                    self.presenter.rewind(
                        events.to_vec(),
                        |view, event| view.board.revert(event),
                        context,
                    );
                    context.play("rewind");
                }
                Some(Step::Restart) => self.jump(context),
                None => context.play("refuse"),
            },
            Command::Redo => match self.puzzle.redo() {
                Some(Step::Move(_, events)) => self.presenter.play(events.to_vec(), context),
                Some(Step::Restart) => self.jump(context),
                None => context.play("refuse"),
            },
            Command::Restart if self.puzzle.restart().is_some() => self.jump(context),
            Command::Hint if fate != Status::Won => {
                self.presenter.skip(context);
                self.hint(context);
            }
            Command::Preview => {
                self.has_preview ^= true;
                (self.session.progress.iter()).for_each(|it| it.set_preview(self.has_preview));
            }
            Command::Confirm if self.fate() == Status::Won => return Next::answer(NextLevel),
            Command::Confirm => {
                self.presenter.skip(context);
                context.ignore(Stray::SameKey);
            }
            Command::SwitchView => _ = context.change(|settings| settings.tiles ^= true),
            Command::Help => return Next::push(help::playing(context)),
            Command::Settings => return Next::push(SettingsScreen::of::<Control>()),
            Command::Share => share::share(&self.session.level, context),
            Command::Menu => {
                let menu = Menu::pause(&BRAND, |menu| {
                    let menu = menu
                        .choice('l', "Leave the level", Command::Leave)
                        .icon("quit");
                    menu.choice('c', "Share it", Command::Share).icon("share")
                });
                return Next::push(menu.note("Your moves are kept."));
            }
            Command::Leave => return Next::Pop,
            Command::Restart | Command::Hint => {}
        }
        if self.puzzle.history() != before.0 {
            self.help.follow(&self.puzzle);
            self.stars = None;
            self.wants_advice = false;
            self.advice = None;
            if self.session.warns && self.puzzle.board().fate() == Status::Playing {
                self.search_for_advice();
            }
        }
        if (self.puzzle.history(), self.help) != before {
            self.record();
        }
        self.advance(context)
    }

    fn go(&mut self, way: Direction, context: &Context) {
        if let Some(Step::Move(_, events)) = self.puzzle.play(way) {
            self.presenter.play(events.to_vec(), context);
        } else if !self.presenter.is_busy(context.now) {
            view::refuse(&mut self.presenter, way, context);
        }
    }

    fn jump(&mut self, context: &Context) {
        view::jump_to(&mut self.presenter, self.puzzle.board(), context);
        context.play("rewind");
    }

    /// Goes a rung up the ladder: the idea, if the level has one, and then the next move.
    fn hint(&mut self, context: &Context) {
        context.play("confirm");
        if self.help.is_none() && !self.session.level.hint.is_empty() {
            self.help.rung = Rung::Idea;
        } else {
            (self.help.rung, self.wants_advice) = (Rung::Moves, true);
            self.search_for_advice();
        }
    }

    fn search_for_advice(&mut self) {
        self.advice = Some(Search::Working(Box::new(HintSearch::new(&self.puzzle))));
    }

    /// What there is to tell of the way out.
    fn advice(&self) -> Option<Advice> {
        match self.advice {
            Some(Search::Found(advice @ Advice::Rewind(_))) => Some(advice),
            Some(Search::Found(advice)) => self.wants_advice.then_some(advice),
            Some(Search::Working(_)) | None => None,
        }
    }

    fn look_up_best(&mut self) {
        let progress = self.session.progress.as_ref();
        self.best = progress.and_then(|it| it.best(&self.session.level, self.par()));
    }

    fn record(&mut self) {
        if let Some(progress) = &self.session.progress {
            progress.keep(&self.session.level, &self.puzzle, self.help);
            if self.puzzle.board().fate() == Status::Won {
                progress.won(&self.session.level, &self.puzzle.moves(), self.help);
                if let Some(streak) = self.session.streak {
                    progress.extend_streak(streak);
                }
            }
        }
    }

    fn is_searching(&self) -> bool {
        matches!(self.par, Search::Working(_)) || matches!(self.advice, Some(Search::Working(_)))
    }

    fn pointed(&self, context: &Context) -> Option<Cell> {
        let (x, y) = self
            .layout(context.board, context)
            .cell_at(context.mouse.or(self.tapped)?)?;
        Some(Cell::new(x, y)).filter(|cell| self.presenter.view.board.size().contains(*cell))
    }

    fn draw_room(&self, canvas: &mut Canvas, view: Rect, context: &Context) {
        let layout = self.layout(view, context);
        canvas.cursor = Some(layout.pixel(point(self.presenter.view.board.thief())));
        let (board, now, tiles) = (
            &self.presenter.view.board,
            context.now,
            context.setup.settings.tiles,
        );
        let (frame, mood) = (self.presenter.frame(now), self.session.mood);
        Room {
            board,
            frame,
            layout,
            mood,
            tiles,
        }
        .draw(canvas);
        canvas.clipped(layout.view, |canvas| {
            if self.has_preview && !self.presenter.is_busy(now) {
                room::draw_preview(canvas, &layout, board, tiles);
            }
            if let Some(Advice::Go { way, .. }) = self.advice() {
                room::draw_arrow(canvas, &layout, board.thief(), way);
            }
            if let Some(cell) = self.pointed(context) {
                room::draw_cursor(canvas, &layout, cell, WHITE.faded(0.6));
            }
            canvas.on_layer(Layer::Effects, |canvas| {
                if self.presenter.is_rewinding() {
                    canvas.outline(layout.view, 2.0 * layout.dot(), SKY.faded(0.5));
                }
            });
            (self.presenter.camera).draw_curtain(canvas, &layout, self.thief(now), now);
        });
    }
}

impl Screen for Play {
    fn tree<'a>(&'a self, context: &'a Context) -> Node<'a> {
        tree::tree(self, context)
    }

    fn reads(&self, _: Key) -> bool {
        true
    }

    fn input(&mut self, input: Input, context: &Context) -> Next {
        if let (true, Input::Click(at, _) | Input::LongPress(at)) = (context.is_touch, input) {
            self.tapped = Some(at);
        }
        let swiped = self
            .swipe
            .input(input, &self.layout(context.board, context));
        let command = swiped
            .map(Command::Go)
            .or_else(|| Command::of(input, context));
        command.map_or(Next::Stay, |command| self.execute(command, context))
    }

    fn command(&mut self, command: Box<dyn Any>, context: &Context) -> Next {
        let command = command.downcast_ref();
        command.map_or(Next::Stay, |command| self.execute(*command, context))
    }

    fn advance(&mut self, context: &Context) -> Next {
        self.presenter.advance(context);
        let effort = &mut { EFFORT_A_FRAME };
        if let Some(Search::Working(search)) = &mut self.advice
            && let Some(advice) = search.work(effort)
        {
            self.advice = Some(Search::Found(advice));
        }
        if let Search::Working(solver) = &mut self.par
            && let Some(answer) = solver.work(effort)
        {
            self.par = Search::Found(answer);
            self.look_up_best();
        }
        if self.fate() == Status::Won && self.stars.is_none() {
            self.look_up_best();
            self.stars = Some(
                context.start_transition(|now, it| Reveal::new(now, 4, 130.0, 220.0).comfort(it)),
            );
        }
        Next::Stay
    }

    fn music(&self) -> Option<Music> {
        Some(crate::music::of(&self.presenter.view.board))
    }

    fn pad_key(&self, pad_button: PadButton, context: &Context) -> Option<Key> {
        context.keymap::<Control>().pad_key(pad_button)
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        earliest([
            self.is_searching().then_some(now),
            self.presenter.next_wake(now),
            self.stars.and_then(|stars| stars.next_wake(now)),
        ])
    }
}
