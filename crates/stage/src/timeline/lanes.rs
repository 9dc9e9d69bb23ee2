//! A lane for each subject, with a bar for each beat and a mark for each impact.

use std::time::Duration;

use ui::{Align, Length, Line, Node, column, picture, row, scroll, send, text};
use wallop::{Clip, Color, Point};

use crate::palette::{BLUE, CREAM, DANGER, DUSK, GOLD, INK, MIST, NAVY, QUIET, SLATE, TEAL, WHITE};
use crate::{Canvas, Rect, TextStyle};

/// The command of a timeline that has been scrubbed.
#[derive(Clone)]
pub struct Seek(pub Duration);

/// Any more subjects share one.
const MOST_LANES: usize = 24;

#[derive(Clone, Default)]
struct Lane {
    name: String,
    /// The beats that it does: a label, and their start, impact and end.
    beats: Vec<(String, [Duration; 3])>,
    /// When it is the target of one.
    struck: Vec<Duration>,
    /// In an effect's lane, the start, the end and the own length of each playing.
    spans: Vec<[Duration; 3]>,
    is_chosen: bool,
}

#[derive(Clone)]
pub struct Lanes {
    lanes: Vec<Lane>,
    pub length: Duration,
}

impl Lanes {
    pub fn of<Id: Ord + Clone, Cue>(clip: &Clip<Id, Cue>, name: impl Fn(&Id) -> String) -> Lanes {
        let mut lanes: Vec<(Option<&Id>, Lane)> = Vec::new();
        let mut lane_of = |id, edit: &mut dyn FnMut(&mut Lane)| {
            let known = lanes.iter().position(|(other, _)| *other == id);
            let index = known.unwrap_or(lanes.len().min(MOST_LANES));
            if index == lanes.len() {
                let name = match id {
                    _ if index == MOST_LANES => "the others".to_owned(),
                    Some(id) => name(id),
                    None => "the scene".to_owned(),
                };
                lanes.push((
                    id,
                    Lane {
                        name,
                        ..Lane::default()
                    },
                ));
            }
            edit(&mut lanes[index].1);
        };
        for beat in clip.beats() {
            let times = [beat.start, beat.impact, beat.end];
            lane_of(beat.actor.as_ref().or(beat.targets.first()), &mut |lane| {
                lane.beats
                    .push((text::printable(&beat.recipes.join("+")), times))
            });
            for target in &beat.targets {
                lane_of(Some(target), &mut |lane| lane.struck.push(beat.impact));
            }
        }
        Lanes {
            lanes: lanes.into_iter().map(|(_, lane)| lane).collect(),
            length: clip.length(),
        }
    }

    /// Adds a lane for each effect, given its name and when it plays. They follow the subjects,
    /// unless there are so many of those that they would be out of sight.
    pub fn with_effects<'a>(
        mut self,
        effects: impl Iterator<Item = (&'a str, Vec<[Duration; 3]>)>,
        chosen: Option<usize>,
    ) -> Lanes {
        let lanes = effects.enumerate().map(|(index, (name, mut spans))| {
            spans.sort_unstable();
            spans.dedup();
            let (name, is_chosen) = (name.to_owned(), chosen == Some(index));
            Lane {
                name,
                spans,
                is_chosen,
                ..Lane::default()
            }
        });
        let place = if self.lanes.len() <= 2 {
            self.lanes.len()
        } else {
            0
        };
        self.lanes.splice(place..place, lanes);
        self
    }

    /// It sends [`Seek`].
    pub fn into_node<'a>(self, at: Duration) -> Node<'a> {
        let time = text(Line::bold(&format!("{} ms", at.as_millis()), GOLD)).one_row();
        let names = self
            .lanes
            .iter()
            .map(|it| text(Line::new(&it.name, it.color())).one_row());
        let names = column([time.min_width(Length::Letters(10.0))]).with_all(names);
        let place = (at.as_millis() as usize, self.length.as_millis() as usize);
        let tracks = picture(move |canvas, rect| self.draw(canvas, rect, at)).label("Timeline");
        let tracks = tracks.slides(place, |ms| send(Seek(Duration::from_millis(ms as u64))));
        scroll(
            "timeline",
            row([names.rigid(), tracks.fill()])
                .gap(3.0)
                .align(Align::Stretch),
        )
    }

    fn draw(&self, canvas: &mut Canvas, rect: Rect, at: Duration) {
        let (viewport, length) = (canvas.viewport(), self.length);
        canvas.fill(rect, INK);
        let ruler = Ruler {
            rect: ui::slider_track(rect, viewport),
            length,
        };
        let row = |index: usize| Rect {
            y: rect.y + index as f32 * viewport.line_height(),
            height: viewport.line_height(),
            ..rect
        };
        ruler.draw(canvas, row(0));
        for (index, lane) in self.lanes.iter().enumerate() {
            lane.draw(canvas, row(index + 1), &ruler);
        }
        canvas.trim(ruler.upright(at, viewport.dot()), GOLD);
    }
}

struct Ruler {
    rect: Rect,
    length: Duration,
}

/// Writes from `left` along a row, if it ends before `right`.
fn write_between(
    canvas: &mut Canvas,
    row: Rect,
    (left, right): (f32, f32),
    text: &str,
    style: TextStyle,
) {
    let width = canvas.label_size(text, row.height, style).x;
    if left + width <= right {
        let middle = Point::new(left + width / 2.0, row.middle().y);
        canvas.label(middle, text, row.height, style);
    }
}

impl Ruler {
    fn x(&self, at: Duration) -> f32 {
        self.rect.x
            + self.rect.width * at.div_duration_f32(self.length.max(Duration::from_millis(1)))
    }

    fn upright(&self, at: Duration, width: f32) -> Rect {
        Rect::new(
            self.x(at) - width / 2.0,
            self.rect.y,
            width,
            self.rect.height,
        )
    }

    fn draw(&self, canvas: &mut Canvas, row: Rect) {
        let letter = canvas.viewport().letter_width();
        let fewest = (self.length.as_millis() as f32 * 7.0 * letter / row.width.max(1.0)) as u64;
        let mut round = (1..7).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
        let every = round.find(|every| *every > fewest).unwrap_or(u64::MAX);
        for at in (0..)
            .map(|tick| Duration::from_millis(every.saturating_mul(tick)))
            .take_while(|at| *at <= self.length)
        {
            canvas.trim(self.upright(at, canvas.viewport().hairline()), DUSK);
            let room = (self.x(at) + letter / 2.0, row.right());
            write_between(canvas, row, room, &at.as_millis().to_string(), QUIET.into());
        }
    }
}

impl Lane {
    fn color(&self) -> Color {
        match self.is_chosen {
            true => GOLD,
            false if self.spans.is_empty() => MIST,
            false => TEAL,
        }
    }
    fn draw(&self, canvas: &mut Canvas, row: Rect, ruler: &Ruler) {
        let viewport = canvas.viewport();
        let (letter, thin) = (viewport.letter_width(), viewport.hairline());
        let stretch = |from, to| Rect {
            x: ruler.x(from),
            width: ruler.x(to) - ruler.x(from),
            ..row.inset(0.0, if viewport.is_text() { 0.0 } else { thin })
        };
        for [start, end, _] in &self.spans {
            let bar = stretch(*start, *end).inset(
                0.0,
                if viewport.is_text() {
                    0.0
                } else {
                    row.height / 8.0
                },
            );
            let least = if viewport.is_text() {
                letter
            } else {
                2.0 * thin
            };
            canvas.tint(
                Rect {
                    width: bar.width.max(least),
                    ..bar
                },
                self.color().faded(0.8),
            );
        }
        if let Some([start, end, length]) = self.spans.last().filter(|it| !it[2].is_zero()) {
            let length = format!("{} ms", length.as_millis());
            let (room, color) = match row.right() - ruler.x(*end) > 9.0 * letter {
                true => ((ruler.x(*end) + letter, row.right()), QUIET),
                false => ((ruler.x(*start) + letter, ruler.x(*end)), WHITE),
            };
            write_between(canvas, row, room, &length, color.into());
        }
        for (_, [start, impact, end]) in &self.beats {
            canvas.tint(stretch(*start, *impact), NAVY);
            canvas.tint(stretch(*impact, *end), BLUE);
            canvas.outline(stretch(*start, *end), thin, SLATE);
        }
        let impacts = self
            .beats
            .iter()
            .map(|(_, [_, impact, _])| (*impact, "|", CREAM));
        let marks: Vec<_> = impacts
            .chain(self.struck.iter().map(|at| (*at, "◆", DANGER)))
            .collect();
        for at_once in self.beats.chunk_by(|(_, a), (_, b)| a[1] == b[1]) {
            // A label runs from its impact up to the next mark.
            let impact = at_once[0].1[1];
            let next = marks.iter().map(|it| it.0).filter(|at| *at > impact).min();
            let room = (
                ruler.x(impact) + 1.5 * letter,
                next.map_or(row.right(), |at| ruler.x(at) - letter),
            );
            let labels: Vec<&str> = at_once.iter().map(|(label, _)| label.as_str()).collect();
            write_between(canvas, row, room, &labels.join(", "), WHITE.into());
        }
        for (at, mark, color) in marks {
            let middle = Point::new(ruler.x(at), row.middle().y);
            canvas.label(middle, mark, row.height, TextStyle::bold(color));
        }
    }
}
