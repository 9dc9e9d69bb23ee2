//! A lane for each subject, with a bar for each beat and a mark for each impact.

use std::time::Duration;

use wallop::{Clip, Point};

use crate::palette::{BLUE, CREAM, DANGER, DUSK, GOLD, INK, MIST, NAVY, QUIET, SLATE, WHITE};
use crate::{Area, Canvas, Rect, TextStyle};

const NAME_COLS: i32 = 15;

struct Lane {
    name: String,
    /// The beats that it does: a label, and their start, impact and end.
    beats: Vec<(String, [Duration; 3])>,
    /// When it is the target of one.
    struck: Vec<Duration>,
}

pub struct Lanes {
    lanes: Vec<Lane>,
    pub length: Duration,
}

/// The part of a timeline's area along which time runs.
pub(super) fn track(area: Area) -> Area {
    let mut track = area.inset(2, 0);
    track.take_left(NAME_COLS);
    track
}

impl Lanes {
    pub fn of<Id: Ord + Clone, Cue>(clip: &Clip<Id, Cue>, name: impl Fn(&Id) -> String) -> Lanes {
        let mut lanes: Vec<(Option<&Id>, Lane)> = Vec::new();
        let mut lane_of = |id, edit: &mut dyn FnMut(&mut Lane)| {
            let index = lanes
                .iter()
                .position(|(other, _)| *other == id)
                .unwrap_or(lanes.len());
            if index == lanes.len() {
                let name = id.map_or("the scene".to_owned(), &name);
                lanes.push((
                    id,
                    Lane {
                        name,
                        beats: Vec::new(),
                        struck: Vec::new(),
                    },
                ));
            }
            edit(&mut lanes[index].1);
        };
        for beat in clip.beats() {
            let times = [beat.start, beat.impact, beat.end];
            lane_of(beat.actor.as_ref().or(beat.targets.first()), &mut |lane| {
                lane.beats.push((beat.recipes.join("+"), times))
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

    /// The rows that it needs to show every lane.
    pub fn rows(&self) -> i32 {
        self.lanes.len() as i32 + 2
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Area, at: Duration) {
        canvas.fill_area(area, INK);
        let ruler = Ruler {
            rect: canvas.viewport().rect(track(area)),
            length: self.length,
        };
        let mut rows = area.inset(2, 0);
        let top = rows.take_top(1);
        canvas.text(
            top,
            &format!("{} ms", at.as_millis()),
            TextStyle::bold(GOLD),
        );
        ruler.draw(canvas, top);
        for (index, lane) in self.lanes.iter().enumerate() {
            if rows.rows <= 1 && index + 1 < self.lanes.len() {
                canvas.text(
                    rows,
                    &format!("and {} more", self.lanes.len() - index),
                    QUIET,
                );
                break;
            }
            lane.draw(canvas, rows.take_top(1), &ruler);
        }
        let thin = canvas.viewport().hairline();
        canvas.trim(
            Rect {
                x: ruler.x(at) - thin,
                width: 2.0 * thin,
                ..ruler.rect
            },
            GOLD,
        );
    }
}

struct Ruler {
    rect: Rect,
    length: Duration,
}

impl Ruler {
    fn x(&self, at: Duration) -> f32 {
        self.rect.x
            + self.rect.width * at.div_duration_f32(self.length.max(Duration::from_millis(1)))
    }

    fn col(&self, canvas: &Canvas, at: Duration) -> i32 {
        canvas.viewport().char_at(Point::new(self.x(at), 0.0)).0
    }

    fn draw(&self, canvas: &mut Canvas, row: Area) {
        let fewest = self.length.as_millis() as u64 * 7 / (row.cols - NAME_COLS).max(1) as u64;
        let mut round = (1..7).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
        let every = round.find(|every| *every > fewest).unwrap_or(u64::MAX);
        for at in (0..)
            .map(|tick| Duration::from_millis(every.saturating_mul(tick)))
            .take_while(|at| *at <= self.length)
        {
            canvas.trim(
                Rect {
                    x: self.x(at),
                    width: canvas.viewport().hairline(),
                    ..self.rect
                },
                DUSK,
            );
            let (col, label) = (self.col(canvas, at) + 1, at.as_millis().to_string());
            if col + label.len() as i32 <= row.right() {
                canvas.text(Area { col, ..row }, &label, QUIET);
            }
        }
    }
}

impl Lane {
    fn draw(&self, canvas: &mut Canvas, row: Area, ruler: &Ruler) {
        let (viewport, mut names) = (canvas.viewport(), row);
        canvas.text(names.take_left(NAME_COLS - 1), &self.name, MIST);
        let lane = viewport.rect(row).inset(0.0, viewport.hairline());
        let stretch = |from, to| Rect {
            x: ruler.x(from),
            width: ruler.x(to) - ruler.x(from),
            ..lane
        };
        for (_, [start, impact, end]) in &self.beats {
            canvas.tint(stretch(*start, *impact), NAVY);
            canvas.tint(stretch(*impact, *end), BLUE);
            canvas.outline(stretch(*start, *end), viewport.hairline(), SLATE);
        }
        let impacts = self
            .beats
            .iter()
            .map(|(_, [_, impact, _])| (*impact, '│', CREAM));
        let marks: Vec<_> = impacts
            .chain(self.struck.iter().map(|at| (*at, '◆', DANGER)))
            .collect();
        for at_once in self.beats.chunk_by(|(_, a), (_, b)| a[1] == b[1]) {
            // A label runs from its impact up to the next mark.
            let impact = at_once[0].1[1];
            let next = marks
                .iter()
                .map(|(at, ..)| *at)
                .filter(|at| *at > impact)
                .min();
            let (col, limit) = (
                ruler.col(canvas, impact) + 2,
                next.map_or(row.right(), |at| ruler.col(canvas, at) - 1),
            );
            let labels: Vec<&str> = at_once.iter().map(|(label, _)| label.as_str()).collect();
            if limit - col >= 4 {
                canvas.text(
                    Area::new(col, row.row, limit - col, row.rows),
                    &labels.join(", "),
                    WHITE,
                );
            }
        }
        let size = viewport.char_size();
        for (at, mark, color) in marks.into_iter().filter(|_| row.rows > 0) {
            let middle = Point::new(ruler.x(at), viewport.rect(row).middle().y);
            canvas.glyph(
                mark,
                Rect::around(middle, size.x, size.y),
                size.y,
                TextStyle::bold(color),
            );
        }
    }
}
