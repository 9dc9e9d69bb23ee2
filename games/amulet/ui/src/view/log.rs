//! What has been said, a paragraph to a turn.

use std::collections::VecDeque;

use amulet_rules::ActorId;
use serde::{Deserialize, Serialize};
use stage::palette;
use stage::widgets::Line;
use wallop::Color;

const PARAGRAPHS_KEPT: usize = 1000;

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
    /// The monster that the last sentence of this turn was about.
    #[serde(skip)]
    pub(super) topic: Option<ActorId>,
}

impl Log {
    pub fn begin_turn(&mut self) {
        (self.fresh, self.topic) = (false, None);
    }

    pub fn tell(&mut self, text: String, tone: Tone) {
        let fresh = std::mem::replace(&mut self.fresh, true);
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

    /// Says something that is no part of a turn, such as why an action was refused.
    pub fn remark(&mut self, text: impl ToString) {
        let text = text.to_string();
        let last = self.paragraphs.back().map(|last| &last.sentences[..]);
        self.fresh &= matches!(last, Some([(only, ..)]) if *only == text);
        self.tell(text, Tone::Plain);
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
                        let times = if *times > 1 {
                            format!(" (x{times})")
                        } else {
                            String::new()
                        };
                        let space = if line.width() > 0 { " " } else { "" };
                        line.and(&format!("{space}{text}{times}"), color)
                    })
            })
    }
}
