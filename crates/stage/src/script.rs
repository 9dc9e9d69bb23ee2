//! Input written as words, and played on a simulated clock.

use std::str::FromStr;
use std::time::Duration;

use wallop::{Point, Time};

use crate::sound::SoundRequest;
use crate::{Button, Input, Key, Press, Stack};

/// 50 frames a second, which a GIF can hold exactly.
const FRAME: Duration = Duration::from_millis(20);
const LONGEST_SETTLE: Duration = Duration::from_secs(3);
const LONGEST_WAIT_MS: u64 = 600_000;
/// A held key repeats as on a usual desktop: after a pause, and then 30 times a second.
const FIRST_REPEAT: Duration = Duration::from_millis(250);
const REPEAT: Duration = Duration::from_micros(33_333);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Word {
    Tap(Press),
    Hold(Press),
    Release(Key),
    Move(Point),
    Click(Point, Button),
    Drag(Point),
    Wait(Duration),
    /// Run until the screen rests, however long that takes.
    Rest,
    Blur,
    /// A film begins here.
    Film,
}

/// Words such as `j j f Enter wait:120`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script(Vec<Word>);

impl Script {
    /// No input, for as long as the screen has something to show.
    pub fn to_the_end() -> Script {
        Script(vec![Word::Wait(Duration::ZERO), Word::Rest])
    }

    /// The words before `film`, if there is such a word, and those after it.
    pub fn split_at_film(&self) -> (Option<Script>, Script) {
        match self.0.iter().rposition(|word| *word == Word::Film) {
            Some(film) => (
                Some(Script(self.0[..film].to_vec())),
                Script(self.0[film + 1..].to_vec()),
            ),
            None => (None, self.clone()),
        }
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("word {number}, `{}`: {expected}", word.escape_debug())]
pub struct ScriptError {
    number: usize,
    word: String,
    expected: &'static str,
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Script, ScriptError> {
        let words = text.split_whitespace().zip(1..).map(|(word, number)| {
            read_word(word).map_err(|expected| ScriptError {
                number,
                word: word.to_owned(),
                expected,
            })
        });
        words.collect::<Result<_, _>>().map(Script)
    }
}

fn read_word(word: &str) -> Result<Word, &'static str> {
    let point = |text: &str| {
        let numbers = text
            .split_once(',')
            .map(|(x, y)| (x.parse::<i32>(), y.parse::<i32>()));
        match numbers {
            Some((Ok(x), Ok(y))) => Ok(Point::from((x, y))),
            _ => Err("expected a pixel, as in click:640,360"),
        }
    };
    match word.split_once(':') {
        Some(("move", at)) => return point(at).map(Word::Move),
        Some(("drag", at)) => return point(at).map(Word::Drag),
        None if word == "blur" => return Ok(Word::Blur),
        None if word == "film" => return Ok(Word::Film),
        Some(("click", at)) => return point(at).map(|at| Word::Click(at, Button::Left)),
        Some(("rightclick", at)) => return point(at).map(|at| Word::Click(at, Button::Right)),
        Some(("wait", ms)) => {
            let ms = ms.parse().ok().filter(|ms| *ms <= LONGEST_WAIT_MS);
            let wait = ms.map(|ms| Word::Wait(Duration::from_millis(ms)));
            return wait.ok_or("expected whole milliseconds up to 600000, as in wait:120");
        }
        _ => {}
    }
    let word = match word.split_at_checked(1) {
        Some(("+", key)) if !key.is_empty() => read_press(key).map(Word::Hold),
        Some(("-", key)) if !key.is_empty() => {
            read_press(key).map(|press| Word::Release(press.key))
        }
        _ => read_press(word).map(Word::Tap),
    };
    word.ok_or(
        "expected one character, a key's name (Enter, Esc, Tab, Space, Up, F2, Shift+Left), +KEY, \
         -KEY, move:X,Y, click:X,Y or wait:MS, with spaces between words",
    )
}

fn read_press(word: &str) -> Option<Press> {
    match word
        .split_once('+')
        .filter(|(modifier, _)| !modifier.is_empty())
    {
        None => Key::parse(word).map(Press::from),
        Some((modifier, rest)) => {
            let press = read_press(rest)?;
            match (modifier.to_lowercase().as_str(), press.key) {
                ("shift", Key::Char(letter)) => Some(Press {
                    key: Key::Char(letter.to_ascii_uppercase()),
                    ..press
                }),
                ("shift", _) => Some(Press {
                    shift: true,
                    ..press
                }),
                ("ctrl", _) => Some(Press {
                    ctrl: true,
                    ..press
                }),
                _ => None,
            }
        }
    }
}

/// A stack being played with no window. It sleeps and wakes as it would in one.
pub struct Simulation {
    pub stack: Stack,
    /// Each sound so far, and when it began.
    pub heard: Vec<(Time, SoundRequest)>,
    now: Time,
    /// The key that is down, and when it next repeats.
    held: Option<(Press, Time)>,
}

impl Simulation {
    pub fn new(stack: Stack) -> Simulation {
        Simulation {
            stack,
            heard: Vec::new(),
            now: Time::ZERO,
            held: None,
        }
    }

    pub fn now(&self) -> Time {
        self.now
    }

    pub fn text(&self) -> String {
        self.stack.text(self.now)
    }

    /// Plays a script until it or the program ends, and calls `on_frame` wherever a window
    /// would draw. After each word the clock runs until the screen rests, unless a wait follows.
    /// So only a word that comes after a wait can be too soon for a screen.
    pub fn play(&mut self, script: &Script, on_frame: &mut dyn FnMut(&Stack, Time)) {
        let mut words = script.0.iter().peekable();
        let mut waited = false;
        self.frame(on_frame);
        loop {
            if !waited && !matches!(words.peek(), Some(Word::Wait(_))) {
                self.run(LONGEST_SETTLE, true, on_frame);
                self.stack.trust_next_input();
            }
            let Some(word) = words.next().filter(|_| !self.stack.is_over()) else {
                return;
            };
            waited = matches!(word, Word::Wait(_));
            match *word {
                Word::Tap(press) => {
                    self.held = None;
                    self.stack.input(Input::Press(press), self.now);
                    self.stack.input(Input::Release(press.key), self.now);
                }
                Word::Hold(press) => {
                    self.held = Some((press, self.now + FIRST_REPEAT));
                    self.stack.input(Input::Press(press), self.now);
                }
                Word::Release(key) => {
                    self.held = self.held.filter(|(held, _)| held.key != key);
                    self.stack.input(Input::Release(key), self.now);
                }
                Word::Move(at) => self.stack.input(Input::Point(Some(at)), self.now),
                Word::Click(at, button) => {
                    self.stack.input(Input::Point(Some(at)), self.now);
                    self.stack.input(Input::Click(at, button), self.now);
                }
                Word::Drag(at) => {
                    self.stack.input(Input::Point(Some(at)), self.now);
                    self.stack.input(Input::Drag(at), self.now);
                }
                Word::Blur => {
                    self.held = None;
                    self.stack.set_focus(false, self.now);
                }
                Word::Film => {}
                Word::Rest => self.run(Duration::MAX, true, on_frame),
                Word::Wait(length) => self.run(length, false, on_frame),
            }
            self.frame(on_frame);
        }
    }

    fn run(&mut self, longest: Duration, until_rest: bool, on_frame: &mut dyn FnMut(&Stack, Time)) {
        let end = self.now + longest;
        while self.now < end && !self.stack.is_over() {
            let wake = self.stack.next_wake(self.now).map(|wake| {
                if wake > self.now {
                    wake
                } else {
                    self.now + FRAME
                }
            });
            if wake.is_none() && until_rest {
                return;
            }
            let repeat = self.held.map(|(_, at)| at);
            self.now = crate::earliest([wake, repeat]).map_or(end, |next| next.min(end));
            if let Some((press, at)) = self.held.filter(|(_, at)| *at <= self.now) {
                self.held = Some((press, at + REPEAT));
                self.stack.input(
                    Input::Press(Press {
                        repeat: true,
                        ..press
                    }),
                    self.now,
                );
            }
            self.frame(on_frame);
        }
    }

    fn frame(&mut self, on_frame: &mut dyn FnMut(&Stack, Time)) {
        self.stack.advance(self.now);
        self.heard.extend(
            self.stack
                .take_sounds()
                .into_iter()
                .map(|heard| (self.now, heard)),
        );
        if !self.stack.is_over() {
            on_frame(&self.stack, self.now);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn signs_on_their_own_are_characters() {
        let taps = ['+', '-', ':', '>'].map(|letter| Word::Tap(Key::Char(letter).into()));
        assert_eq!("+ - : >".parse(), Ok(Script(taps.to_vec())));
    }

    #[test]
    fn names_take_any_case_and_modifiers() {
        let left = Press {
            shift: true,
            ..Key::Left.into()
        };
        let words = [
            Word::Tap(Key::F(2).into()),
            Word::Hold(left),
            Word::Release(Key::Left),
        ];
        assert_eq!("f2 +Shift+left -LEFT".parse(), Ok(Script(words.to_vec())));
    }

    #[test]
    fn a_bad_word_is_named() {
        for (text, start) in [
            ("j jj", "word 2, `jj`"),
            ("wait:-1", "word 1, `wait:-1`"),
            ("click:3", "word 1, `click:3`"),
        ] {
            assert!(
                text.parse::<Script>()
                    .unwrap_err()
                    .to_string()
                    .starts_with(start)
            );
        }
    }
}
