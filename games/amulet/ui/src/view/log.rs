//! What has been said, a paragraph to a turn.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use stage::palette;
use ui::Line;
use wallop::Color;

const PARAGRAPHS_KEPT: usize = 1000;
/// Over the map, a sentence is gone after so many turns.
const TURNS_SHOWN: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Notable,
}

impl Tone {
    fn color(self) -> Color {
        match self {
            Tone::Plain => palette::WHITE,
            Tone::Good => palette::LIME,
            Tone::Bad => palette::DANGER,
            Tone::Notable => palette::GOLD,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
struct Paragraph {
    /// Each sentence, and how many times running it was said.
    sentences: Vec<(String, Tone, u32)>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Log {
    paragraphs: VecDeque<Paragraph>,
    /// Whether the last paragraph belongs to the turn that is being shown.
    #[serde(skip)]
    fresh: bool,
    /// How many turns have begun since anything was said.
    #[serde(skip)]
    quiet_turns: usize,
}

impl Log {
    pub fn begin_turn(&mut self) {
        self.fresh = false;
        self.quiet_turns += 1;
    }

    pub fn tell(&mut self, text: String, tone: Tone) {
        let fresh = std::mem::replace(&mut self.fresh, true);
        self.quiet_turns = 0;
        let last = self.paragraphs.back_mut().map(|last| &mut last.sentences);
        match last.filter(|_| fresh) {
            Some(sentences) => match sentences.last_mut().filter(|(last, ..)| *last == text) {
                Some((.., times)) => *times = times.saturating_add(1),
                None => sentences.push((text, tone, 1)),
            },
            None => self.paragraphs.push_back(Paragraph {
                sentences: vec![(text, tone, 1)],
            }),
        }
        if self.paragraphs.len() > PARAGRAPHS_KEPT {
            self.paragraphs.pop_front();
        }
    }

    /// Says a line that may grow, or says it anew. `place` is what this gave for it before.
    pub(super) fn retell(&mut self, place: Option<usize>, text: String, tone: Tone) -> usize {
        if !std::mem::replace(&mut self.fresh, true) || self.paragraphs.is_empty() {
            self.paragraphs.push_back(Paragraph {
                sentences: Vec::new(),
            });
        }
        if self.paragraphs.len() > PARAGRAPHS_KEPT {
            self.paragraphs.pop_front();
        }
        self.quiet_turns = 0;
        let last = self.paragraphs.len() - 1;
        let sentences = &mut self.paragraphs[last].sentences;
        let place = place
            .filter(|it| *it < sentences.len())
            .unwrap_or(sentences.len());
        sentences.splice(place..sentences.len().min(place + 1), [(text, tone, 1)]);
        place
    }

    /// Says something that is no part of a turn, such as why an action was refused.
    pub fn remark(&mut self, text: impl ToString) {
        let text = text.to_string();
        let last = self.paragraphs.back().map(|last| &last.sentences[..]);
        self.fresh &= matches!(last, Some([(only, ..)]) if *only == text);
        self.tell(text, Tone::Plain);
    }

    /// The last few sentences, oldest first and fading with age, each with something to know it by.
    pub fn latest(&self, count: usize) -> Vec<((usize, usize), Line)> {
        let ages = self
            .paragraphs
            .iter()
            .enumerate()
            .rev()
            .zip(self.quiet_turns..TURNS_SHOWN);
        let sentences = ages.flat_map(|((place, paragraph), age)| {
            let sentences = paragraph.sentences.iter().enumerate().rev();
            sentences.map(move |(index, (text, tone, times))| {
                let faded = if age == 0 {
                    0.0
                } else {
                    0.5 + 0.1 * age as f32
                };
                (
                    (place, index),
                    Line::new(
                        &repeated(text, *times),
                        tone.color().lerp(palette::QUIET, faded),
                    ),
                )
            })
        });
        let mut latest: Vec<_> = sentences.take(count).collect();
        latest.reverse();
        latest
    }

    /// The paragraphs, oldest first. With `fade`, all but this turn's are greyed.
    pub fn lines(&self, fade: bool) -> impl DoubleEndedIterator<Item = Line> {
        self.paragraphs
            .iter()
            .enumerate()
            .map(move |(index, paragraph)| {
                let old = fade && !(self.fresh && index + 1 == self.paragraphs.len());
                paragraph
                    .sentences
                    .iter()
                    .fold(Line::default(), |line, (text, tone, times)| {
                        let color = if old {
                            tone.color().lerp(palette::QUIET, 0.8)
                        } else {
                            tone.color()
                        };
                        let space = if line.is_empty() { "" } else { " " };
                        line.and(&format!("{space}{}", repeated(text, *times)), color)
                    })
            })
    }
}

fn repeated(sentence: &str, times: u32) -> String {
    match times {
        0 | 1 => sentence.to_owned(),
        _ => format!("{sentence} (x{times})"),
    }
}
