//! The editor.

mod drafts;
mod level_file;
mod menus;
mod resizing;
mod sets;
mod tools;
mod tree;
mod undo;

use std::any::Any;
use std::rc::Rc;

use slip_rules::{Board, Cell, Chapter, Direction, Level, Review, Size, Tile};
use stage::widgets::Prompt;
use stage::{Button, Context, Drag, Input, Key, Next, Notice, Press, Rect, Screen};
use ui::Node;
use wallop::{Point, Time};

pub use level_file::LevelFile;
pub use sets::choose_a_set;

use crate::art::point;
use crate::play::{LevelSession, Play};
use crate::{EFFORT_A_FRAME, LevelMap, Progress, help, room, share};
use menus::{Change, EditorCommand, ToggleSizes};
use tools::Tool;
use undo::{State, UndoStack};

pub struct Editor {
    level_file: LevelFile,
    work: UndoStack,
    /// The level that the board and the review are of.
    level: Rc<Level>,
    board: Board,
    review: Review,
    cursor: Cell,
    /// The tool's key.
    tool: char,
    facing: Direction,
    /// Where a board that is too large for the window is scrolled to. Only keys change it.
    focus: Cell,
    stroke: Option<Stroke>,
    /// On a small screen, whether the sizes are on show in place of the palette.
    shows_sizes: bool,
}

/// Where the mouse has got to while it is down, and whether it is putting walls up.
#[derive(Clone, Copy)]
struct Stroke {
    cell: Cell,
    side: Direction,
    builds: bool,
}

impl Editor {
    /// The error says what is wrong with the file.
    pub fn open(mut level_file: LevelFile, context: &Context) -> Result<Editor, String> {
        let saved = level_file.open()?;
        let draft = level_file.draft(&saved);
        let mut work = UndoStack::new(saved);
        if draft.is_some_and(|draft| work.replace(draft)) {
            let news = "Your unsaved work is back. Undo goes to what the file holds.";
            context.notify(Notice::Good(news.to_owned()));
        }
        if level_file.has_another_draft() {
            let news = "Another editor left a draft too. To see it, save this or throw it away, \
                and open the file again.";
            context.notify(Notice::Good(news.to_owned()));
        }
        let level = work.level().clone();
        Ok(Editor {
            board: Board::new(&level),
            review: Review::new(&level),
            cursor: Cell::new(level.size().width / 2, level.size().height / 2),
            tool: '2',
            facing: Direction::Down,
            focus: Cell::default(),
            stroke: None,
            shows_sizes: false,
            level_file,
            work,
            level,
        })
    }

    /// Turns to the level with this index.
    pub fn turn_to(&mut self, index: usize) {
        self.work
            .turn_to(index as isize - self.work.place().0 as isize);
        self.follow();
    }

    pub fn count(&self) -> usize {
        self.work.place().1
    }

    fn tool(&self) -> Tool {
        let chosen = tools::all(self.facing).find(|(key, _)| *key == self.tool);
        chosen.map_or(Tool::Wall, |(_, tool)| tool)
    }

    fn layout(&self, view: Rect, context: &Context) -> stage::Board {
        room::layout(context.viewport, view, &self.board, point(self.focus))
    }

    /// The cell at a pixel, and its nearest side.
    fn under(&self, pixel: Point, context: &Context) -> Option<(Cell, Direction)> {
        let layout = self.layout(context.board, context);
        let (x, y) = layout.cell_at(pixel)?;
        let (cell, off) = (Cell::new(x, y), pixel - layout.pixel((x, y).into()));
        let toward = |way: &Direction| {
            let way = point(way.offset());
            way.x * off.x / layout.cell.x + way.y * off.y / layout.cell.y
        };
        let side = Direction::ALL
            .into_iter()
            .max_by(|a, b| toward(a).total_cmp(&toward(b)))?;
        self.level.size().contains(cell).then_some((cell, side))
    }

    fn change(&mut self, context: &Context, change: impl FnOnce(&mut State)) {
        if self.work.change(change) {
            self.work.is_in_a_stroke = self.stroke.is_some();
            self.changed(context);
        }
    }

    fn changed(&mut self, context: &Context) {
        let draft = (!self.work.is_saved()).then(|| self.work.set());
        self.level_file.keep_draft(draft.as_ref());
        context.play("place");
    }

    fn put(&mut self, cell: Cell, tile: Tile, context: &Context) {
        let mut is_allowed = true;
        self.change(context, |state| is_allowed = state.level().put(cell, tile));
        if !is_allowed && !self.work.is_in_a_stroke {
            let why = "A level needs its thief and an exit. Put that somewhere else first.";
            context.notify(Notice::Good(why.to_owned()));
        }
    }

    fn set_wall(&mut self, cell: Cell, side: Direction, is_there: bool, context: &Context) {
        self.change(context, |state| {
            state.level().set_wall(cell, side, is_there)
        });
    }

    fn mouse(&mut self, input: Input, context: &Context) {
        if matches!(input, Input::Click(..) | Input::Lift) {
            (self.stroke, self.work.is_in_a_stroke) = (None, false);
        }
        let pixel = match input {
            // No click comes before a finger's drag.
            Input::Drag(Drag { from, to }) if context.is_touch && self.stroke.is_none() => {
                self.mouse(Input::Click(from, Button::Left), context);
                to
            }
            Input::Click(to, _) | Input::Drag(Drag { to, .. }) | Input::Point(Some(to)) => to,
            _ => return,
        };
        let Some((cell, side)) = self.under(pixel, context) else {
            return;
        };
        self.cursor = cell;
        match (input, self.tool()) {
            (Input::Click(_, Button::Right), tool) => {
                match tool == Tool::Wall || self.level.tile(cell) == Tile::Floor {
                    true => self.set_wall(cell, side, false, context),
                    false => self.put(cell, Tile::Floor, context),
                }
            }
            (Input::Click(..), tool) => {
                let builds = !self.level.has_wall(cell, side);
                self.stroke = Some(Stroke { cell, side, builds });
                match tool {
                    Tool::Wall => self.set_wall(cell, side, builds, context),
                    Tool::Tile(tile) => {
                        self.put(cell, tools::painted(&self.level, cell, tile), context)
                    }
                }
            }
            (Input::Drag(_), tool) => self.drag(cell, tool, context),
            _ => {}
        }
    }

    /// Paints every cell on the way. A wall keeps to the line that it began on.
    fn drag(&mut self, to: Cell, tool: Tool, context: &Context) {
        let Some(stroke @ Stroke { cell, side, builds }) = self.stroke else {
            return;
        };
        let to = match (tool, side) {
            (Tool::Wall, Direction::Up | Direction::Down) => Cell::new(to.x, cell.y),
            (Tool::Wall, _) => Cell::new(cell.x, to.y),
            _ => to,
        };
        self.stroke = Some(Stroke { cell: to, ..stroke });
        self.change(context, |state| {
            for cell in slip_rules::line(cell, to) {
                match tool {
                    Tool::Wall => state.level().set_wall(cell, side, builds),
                    Tool::Tile(tile) => _ = state.level().put(cell, tile),
                }
            }
        });
    }

    fn arrow(&mut self, way: Direction, press: Press, context: &Context) {
        let (cursor, Size { width, height }) = (self.cursor, self.level.size());
        if press.ctrl {
            let Cell { x, y } = way.from(Cell::new(width, height));
            self.change(context, |it| it.levels[it.chosen].resize(Size::new(x, y)));
        } else if press.shift {
            self.set_wall(cursor, way, !self.level.has_wall(cursor, way), context);
        } else {
            self.cursor = way.from(cursor);
            self.focus = self.cursor;
        }
    }

    fn press(&mut self, press: Press, context: &Context) -> Next {
        (self.stroke, self.work.is_in_a_stroke) = (None, false);
        let cursor = self.cursor;
        let resize = Press {
            ctrl: true,
            ..press
        };
        match press.key {
            Key::Up => self.arrow(Direction::Up, press, context),
            Key::Right => self.arrow(Direction::Right, press, context),
            Key::Down => self.arrow(Direction::Down, press, context),
            Key::Left => self.arrow(Direction::Left, press, context),
            Key::Char('w') => self.arrow(Direction::Right, resize, context),
            Key::Char('W') => self.arrow(Direction::Left, resize, context),
            Key::Char('h') => self.arrow(Direction::Down, resize, context),
            Key::Char('H') => self.arrow(Direction::Up, resize, context),
            Key::Char('Z') if press.ctrl && self.work.redo() => self.changed(context),
            Key::Char('Z') if press.ctrl => {}
            Key::Char('z' | 'Z') if self.work.undo() => self.changed(context),
            Key::Char('y' | 'Y') if self.work.redo() => self.changed(context),
            Key::Char('[') | Key::PageUp => self.work.turn_to(-1),
            Key::Char(']') | Key::PageDown => self.work.turn_to(1),
            _ if press.repeat => {}
            Key::Char(key) if tools::all(self.facing).any(|it| it.0 == key) => self.tool = key,
            Key::Space | Key::Enter => match self.tool() {
                Tool::Tile(tile) => {
                    self.put(cursor, tools::painted(&self.level, cursor, tile), context)
                }
                Tool::Wall => self.arrow(
                    self.facing,
                    Press {
                        shift: true,
                        ctrl: false,
                        ..press
                    },
                    context,
                ),
            },
            Key::Delete | Key::Backspace => self.put(cursor, Tile::Floor, context),
            Key::Char('r') => match tools::turned(self.level.tile(cursor)) {
                Some(tile) => self.put(cursor, tile, context),
                None => self.facing = self.facing.clockwise(),
            },
            Key::Char('s' | 'S') => _ = self.save(context),
            Key::Char('c' | 'C') => share::share(&self.level, context),
            Key::Char('t' | 'T') => return self.test(context),
            Key::Char('m' | 'M') => return Next::push(menus::menu(&self.level)),
            Key::Char('?') | Key::F(1) => return Next::push(help::editing()),
            Key::F(2) => _ = context.change(|settings| settings.tiles ^= true),
            Key::Esc if self.work.is_saved() => return Next::Pop,
            Key::Esc => return Next::push(menus::leaving()),
            Key::Char(sign) if let Some(tile) = Tile::of_letter(sign) => {
                self.put(cursor, tile, context)
            }
            _ => {}
        }
        Next::Stay
    }

    /// Says whether it could.
    fn save(&mut self, context: &Context) -> bool {
        let outcome = self.level_file.save(&self.work.set());
        let is_saved = outcome.is_ok();
        if is_saved {
            self.work.mark_saved();
        }
        context.notify(outcome.map_or_else(Notice::Bad, Notice::Good));
        is_saved
    }

    fn test(&self, context: &Context) -> Next {
        let session = LevelSession::new(Level::clone(&self.level), "A test of a copy", "Edit");
        Next::push(Play::new(session, context))
    }

    /// Keeps the board, the review and the cursor to the level that is being changed.
    fn follow(&mut self) {
        if !Rc::ptr_eq(&self.level, self.work.level()) {
            self.level = self.work.level().clone();
            (self.board, self.review) = (Board::new(&self.level), Review::new(&self.level));
        }
        let Size { width, height } = self.level.size();
        self.cursor = Cell::new(
            self.cursor.x.clamp(0, width - 1),
            self.cursor.y.clamp(0, height - 1),
        );
    }
}

impl Screen for Editor {
    fn tree<'a>(&'a self, context: &'a Context) -> Node<'a> {
        tree::tree(self, context)
    }

    fn reads(&self, _: Key) -> bool {
        true
    }

    fn ctrl_letters(&self) -> &str {
        "zys"
    }

    fn input(&mut self, input: Input, context: &Context) -> Next {
        let mut next = Next::Stay;
        match input {
            Input::Press(press) => next = self.press(press, context),
            _ => self.mouse(input, context),
        }
        self.follow();
        next
    }

    fn command(&mut self, answer: Box<dyn Any>, context: &Context) -> Next {
        self.shows_sizes ^= answer.is::<ToggleSizes>();
        let Ok(command) = answer.downcast::<EditorCommand>() else {
            return Next::Stay;
        };
        let ask = |what, text, most, change: fn(String) -> Change| {
            Next::push(Prompt::new(what, text, most, move |typed, _| {
                Ok(Next::answer(EditorCommand::Change(change(
                    typed.to_owned(),
                ))))
            }))
        };
        match *command {
            EditorCommand::AskTitle => return ask("Title", &self.level.title, 60, Change::Title),
            EditorCommand::AskHint => return ask("Hint", &self.level.hint, 240, Change::Hint),
            EditorCommand::Change(change) => self.change(context, |state| change.apply(state)),
            EditorCommand::PlayTheSet => {
                let (name, levels) = (self.level_file.name().to_owned(), self.work.set().levels);
                let scratch = Progress::open(&store::Home::default());
                return Next::push(LevelMap::of(vec![Chapter { name, levels }], &scratch));
            }
            EditorCommand::AskToDiscard => return Next::push(menus::confirm_discarding()),
            EditorCommand::Help => return Next::push(help::editing()),
            EditorCommand::SaveAndLeave if !self.save(context) => {}
            EditorCommand::SaveAndLeave
            | EditorCommand::Leave {
                keeping_the_draft: true,
            } => return Next::Pop,
            EditorCommand::Leave { .. } => {
                self.level_file.keep_draft(None);
                return Next::Pop;
            }
        }
        self.follow();
        Next::Stay
    }

    fn advance(&mut self, _: &Context) -> Next {
        self.review.work(&mut { EFFORT_A_FRAME });
        Next::Stay
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        (!self.review.report().is_complete).then_some(now)
    }
}
