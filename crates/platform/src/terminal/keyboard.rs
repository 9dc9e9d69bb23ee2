//! A terminal's keys. Most terminals say neither that a key is held nor that it is let go, so both
//! are guessed from when it comes again.

use std::ops::Range;
use std::time::Duration;

use ratatui_crossterm::crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use stage::{Input, Key, Press, earliest};
use wallop::Time;

/// How long a key is taken to be down after a press, and after a repeat.
const AFTER_A_PRESS: Duration = Duration::from_millis(250);
const AFTER_A_REPEAT: Duration = Duration::from_millis(110);
/// No finger is faster than this, macOS repeats at 90 ms, and anything faster still was typed ahead.
const REPEATING: Range<Duration> = Duration::from_millis(15)..Duration::from_millis(100);
/// A key's first repeat comes within this, at the slowest setting of any desktop.
const LONGEST_DELAY: Duration = Duration::from_millis(2100);

struct Held {
    key: Key,
    /// None if the terminal will say.
    until: Option<Time>,
}

#[derive(Default)]
pub(super) struct Keyboard {
    held: Vec<Held>,
    /// Only the last key to be pressed can repeat.
    last: Option<(Press, Time)>,
    /// Whether the terminal has ever reported a release or a repeat. Asking it would not do, since some
    /// that have the protocol leave those out.
    has_releases: bool,
}

impl Keyboard {
    pub fn read(&mut self, event: KeyEvent, now: Time) -> Vec<Input> {
        self.has_releases |= event.kind != KeyEventKind::Press;
        let Some(mut press) = press(event) else {
            return Vec::new();
        };
        let key = press.key;
        let was = self
            .held
            .extract_if(.., |it| it.key.small() == key.small())
            .next();
        if event.kind == KeyEventKind::Release {
            self.last.take_if(|(last, _)| last.key == key);
            // If Shift is let go first, a `?` ends as a `/`, and only the layout knows the pairs.
            let is_sign = |key| matches!(key, Key::Char(it) if !it.is_alphabetic());
            let may_be_it = |it: &mut Held| was.is_none() && is_sign(key) && is_sign(it.key);
            let others = self.held.extract_if(.., may_be_it).map(|it| it.key);
            return others.chain([key]).map(Input::Release).collect();
        }
        // These three are always sent in the old way.
        let is_reported =
            self.has_releases && !matches!(key, Key::Enter | Key::Tab | Key::Backspace);
        press.repeat |= was.as_ref().is_some_and(|was| was.until.is_none());
        if !is_reported && !press.repeat {
            self.guess_repeat(&mut press, now);
        }
        self.last = Some((press, now));
        let stays = if press.repeat {
            AFTER_A_REPEAT
        } else {
            AFTER_A_PRESS
        };
        self.held.push(Held {
            key,
            until: (!is_reported).then_some(now + stays),
        });
        let release = was
            .filter(|_| !press.repeat)
            .map(|was| Input::Release(was.key));
        release.into_iter().chain([Input::Press(press)]).collect()
    }

    fn guess_repeat(&self, press: &mut Press, now: Time) {
        let Some((last, at)) = self.last.filter(|(last, _)| last.key == press.key) else {
            return;
        };
        match now.since(at) {
            // A slow connection brings repeats in bunches.
            gap if gap < REPEATING.start => press.repeat = last.repeat || last.may_be_repeat,
            gap if gap < REPEATING.end => press.repeat = true,
            gap => press.may_be_repeat = gap < LONGEST_DELAY,
        }
    }

    pub fn next_wake(&self) -> Option<Time> {
        earliest(self.held.iter().map(|it| it.until))
    }

    /// Releases the keys that have not come again in time.
    pub fn overdue(&mut self, now: Time) -> Vec<Input> {
        let overdue = self
            .held
            .extract_if(.., |it| it.until.is_some_and(|until| until <= now));
        overdue.map(|it| Input::Release(it.key)).collect()
    }

    pub fn release_all(&mut self) {
        self.held.clear();
        self.last = None;
    }
}

fn press(event: KeyEvent) -> Option<Press> {
    let key = match event.code {
        KeyCode::Char(' ') => Key::Space,
        // What some terminals send for Backspace.
        KeyCode::Char('h') if event.modifiers == KeyModifiers::CONTROL => Key::Backspace,
        KeyCode::Char(letter) if letter.is_control() => return None,
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab | KeyCode::BackTab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::KeypadBegin => Key::Char('5'),
        KeyCode::F(number) => Key::F(number),
        _ => return None,
    };
    let has = |modifier| event.modifiers.contains(modifier);
    // macOS keeps Ctrl and an arrow for itself, so Alt does as well.
    let is_for_ctrl =
        has(KeyModifiers::ALT) && matches!(key, Key::Left | Key::Right | Key::Up | Key::Down);
    let is_the_desktops = (has(KeyModifiers::ALT) && !is_for_ctrl) || has(KeyModifiers::SUPER);
    // Windows reports AltGr as Ctrl and Alt.
    let is_typed = has(KeyModifiers::ALT | KeyModifiers::CONTROL) && cfg!(windows);
    (!is_the_desktops || is_typed || event.kind == KeyEventKind::Release).then_some(Press {
        key,
        shift: has(KeyModifiers::SHIFT),
        ctrl: (has(KeyModifiers::CONTROL) && !is_typed) || is_for_ctrl,
        repeat: event.kind == KeyEventKind::Repeat,
        may_be_repeat: false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn right(keyboard: &mut Keyboard, kind: KeyEventKind, ms: u64) -> Option<bool> {
        let event = KeyEvent::new_with_kind(KeyCode::Right, KeyModifiers::NONE, kind);
        match keyboard.read(event, Time::from_millis(ms)).pop() {
            Some(Input::Press(press)) => Some(press.repeat),
            _ => None,
        }
    }

    #[test]
    fn with_no_releases_a_key_is_held_for_as_long_as_it_keeps_coming() {
        let mut keyboard = Keyboard::default();
        let repeats = [0, 1, 150, 183, 216].map(|ms| right(&mut keyboard, KeyEventKind::Press, ms));
        assert_eq!(repeats, [false, false, false, true, true].map(Some));
        assert_eq!(keyboard.overdue(Time::from_millis(300)), []);
        assert_eq!(
            keyboard.overdue(Time::from_millis(326)),
            [Input::Release(Key::Right)]
        );
        assert_eq!(keyboard.next_wake(), None);
    }

    #[test]
    fn a_slow_repeat_is_still_a_repeat() {
        let mut keyboard = Keyboard::default();
        let repeats = [0, 500, 590, 680].map(|ms| right(&mut keyboard, KeyEventKind::Press, ms));
        assert_eq!(repeats, [false, false, true, true].map(Some));
    }

    #[test]
    fn what_may_be_a_first_repeat_says_so_and_a_bunch_of_repeats_is_no_fresh_press() {
        let mut keyboard = Keyboard::default();
        let mut read = |(letter, ms)| {
            let event = KeyEvent::new(KeyCode::Char(letter), KeyModifiers::NONE);
            match keyboard.read(event, Time::from_millis(ms)).pop() {
                Some(Input::Press(press)) if press.repeat => "repeat",
                Some(Input::Press(press)) if press.may_be_repeat => "maybe",
                _ => "fresh",
            }
        };
        let held = [0, 660, 661, 700, 701].map(|ms| read(('e', ms)));
        assert_eq!(held, ["fresh", "maybe", "repeat", "repeat", "repeat"]);
        let tapped = [('e', 4000), ('j', 4300), ('e', 4600)].map(read);
        assert_eq!(tapped, ["fresh"; 3]);
    }

    #[test]
    fn a_sign_that_is_let_go_without_its_shift_can_be_pressed_again() {
        let mut keyboard = Keyboard::default();
        let mut read = |sign, kind, ms| {
            let event = KeyEvent::new_with_kind(KeyCode::Char(sign), KeyModifiers::NONE, kind);
            keyboard.read(event, Time::from_millis(ms))
        };
        for ms in [0, 1000, 2000] {
            let pressed = read('?', KeyEventKind::Press, ms);
            assert!(matches!(
                pressed[..],
                [Input::Press(Press { repeat: false, .. })]
            ));
            read('/', KeyEventKind::Release, ms + 80);
        }
    }

    #[test]
    fn a_reported_repeat_shows_that_the_release_will_be_too() {
        let mut keyboard = Keyboard::default();
        right(&mut keyboard, KeyEventKind::Press, 0);
        right(&mut keyboard, KeyEventKind::Repeat, 240);
        assert_eq!(keyboard.overdue(Time::from_millis(9000)), []);
    }

    #[test]
    fn once_a_release_has_come_a_key_is_held_until_its_own_does() {
        let mut keyboard = Keyboard::default();
        right(&mut keyboard, KeyEventKind::Release, 0);
        assert_eq!(right(&mut keyboard, KeyEventKind::Press, 30), Some(false));
        assert_eq!(keyboard.overdue(Time::from_millis(9000)), []);
        assert_eq!(right(&mut keyboard, KeyEventKind::Repeat, 9000), Some(true));
        assert_eq!(right(&mut keyboard, KeyEventKind::Release, 9010), None);
        assert_eq!(right(&mut keyboard, KeyEventKind::Press, 9040), Some(false));
    }
}
