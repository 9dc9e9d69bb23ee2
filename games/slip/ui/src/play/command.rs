//! What each key and drag asks for.

use slip_rules::{Cell, Direction, Status};
use stage::{Board, Button, Context, HELP_KEYS, Input, Key, SETTINGS_KEYS};
use wallop::Point;

use super::Play;
use crate::Control;

#[derive(Clone, Copy)]
pub enum Command {
    Go(Direction),
    Rewind,
    Redo,
    Restart,
    Hint,
    Preview,
    Confirm,
    SwitchView,
    Help,
    Settings,
    Share,
    Leave,
}

impl Command {
    /// Only rewinding and redoing go on while a key is held.
    pub fn of(input: Input, context: &Context) -> Option<Command> {
        let keymap = context.keymap::<Control>();
        if let Input::Press(press) = input {
            let straight = keymap.direction(press.key.into());
            match keymap.control(press.key) {
                Some(Control::Rewind) => return Some(Command::Rewind),
                Some(Control::Redo) => return Some(Command::Redo),
                _ if press.repeat => return None,
                Some(Control::Restart) => return Some(Command::Restart),
                Some(Control::Hint) => return Some(Command::Hint),
                Some(Control::Preview) => return Some(Command::Preview),
                None if let Some((x, y)) = straight => {
                    return Direction::of_offset(Cell::new(x, y)).map(Command::Go);
                }
                None => {}
            }
        }
        Some(match input.fresh_key()? {
            Key::Enter | Key::Space => Command::Confirm,
            Key::F(2) => Command::SwitchView,
            Key::Char('?') | Key::F(1) => Command::Help,
            Key::Char('o' | 'O') => Command::Settings,
            Key::Char('c' | 'C') => Command::Share,
            Key::Esc => Command::Leave,
            _ => return None,
        })
    }
}

/// The keys that are worth showing now.
pub fn keys(play: &Play, context: &Context) -> Vec<(Key, &'static str)> {
    let mut labels = vec![(Control::Rewind, "rewind")];
    labels.extend(play.puzzle.can_redo().then_some((Control::Redo, "redo")));
    labels.push((Control::Restart, "restart"));
    if play.fate() != Status::Won {
        let preview = if play.has_preview {
            "no preview"
        } else {
            "preview"
        };
        labels.extend([(Control::Hint, "hint"), (Control::Preview, preview)]);
    }
    let keymap = context.keymap::<Control>();
    let mut keys = keymap.labelled(&labels);
    keys.splice(
        ..0,
        (play.fate() == Status::Won).then_some((Key::Enter, play.session.next_label)),
    );
    let share = (context.setup.share).and(keymap.first_unbound(&[Key::Char('c'), Key::Char('C')]));
    keys.extend(share.map(|key| (key, "copy link")));
    keys.extend(keymap.labelled_if_unbound(&[(HELP_KEYS, "help"), (SETTINGS_KEYS, "settings")]));
    keys.push((Key::Esc, "leave"));
    keys
}

/// A drag of the mouse or a finger. It makes one move, and another each time that it turns.
#[derive(Default)]
pub struct Swipe {
    from: Option<Point>,
    last: Option<Direction>,
}

impl Swipe {
    /// The share of a cell that a drag must cover.
    const FAR_ENOUGH: f32 = 0.45;
    /// The same in pixels, where cells are small.
    const LEAST_PIXELS: f32 = 16.0;

    pub fn input(&mut self, input: Input, board: &Board, is_touch: bool) -> Option<Direction> {
        let to = match input {
            Input::Drag(at) if is_touch && self.from.is_none() => {
                (self.from, self.last) = (Some(at), None);
                return None;
            }
            Input::Drag(to) => to,
            Input::Click(at, Button::Left) if !is_touch => {
                (self.from, self.last) = (board.view.contains(at).then_some(at), None);
                return None;
            }
            Input::Press(_) | Input::Point(None) => return self.from.take().and(None),
            _ => return None,
        };
        let by = to - self.from?;
        let (x, y) = (by.x / board.cell.x, by.y / board.cell.y);
        let is_small = board.cell.x > 4.0 && by.length() < Swipe::LEAST_PIXELS;
        if x.abs().max(y.abs()) < Swipe::FAR_ENOUGH || is_small {
            return None;
        }
        // A drag that goes on slantwise is not a string of turns.
        let bias = if self.last.is_some() { 2.0 } else { 1.0 };
        self.from = Some(to);
        let way = match (x.abs() >= bias * y.abs(), y.abs() >= bias * x.abs()) {
            (true, _) => {
                if x > 0.0 {
                    Direction::Right
                } else {
                    Direction::Left
                }
            }
            (_, true) => {
                if y > 0.0 {
                    Direction::Down
                } else {
                    Direction::Up
                }
            }
            _ => return None,
        };
        (self.last.replace(way) != Some(way)).then_some(way)
    }
}
