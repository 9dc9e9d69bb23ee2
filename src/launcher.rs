//! The first screen: a card for each game.

use stage::palette::{INK, MIST, ORANGE, QUIET, SLATE, WHITE};
use stage::widgets::{Line, Selection, SettingsScreen, buttons, headline, panel};
use stage::{Area, Canvas, Context, Input, Key, Next, Rect, Screen, Style, palette};
use wallop::Color;

type Picture = Box<dyn Fn(&mut Canvas, Rect)>;
type Opener = Box<dyn Fn(&Context) -> Vec<Box<dyn Screen>>>;

/// One thing that the launcher offers.
pub struct Entry {
    pub name: &'static str,
    pub kind: &'static str,
    pub about: &'static str,
    pub accent: Color,
    pub picture: Picture,
    pub open: Opener,
}

pub struct Launcher {
    entries: Vec<Entry>,
    selection: Selection,
}

impl Launcher {
    pub fn new(entries: Vec<Entry>) -> Launcher {
        Launcher {
            entries,
            selection: Selection(0),
        }
    }

    fn keys(&self) -> Vec<Key> {
        ('1'..='9')
            .take(self.entries.len())
            .map(Key::Char)
            .collect()
    }
}

impl Screen for Launcher {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        if matches!(input, Input::Press(_))
            && matches!(input.fresh_key(), Some(Key::Esc | Key::Char('q')))
        {
            return Next::Quit;
        }
        if matches!(input.fresh_key(), Some(Key::Char('o' | 'O'))) {
            return Next::push(SettingsScreen::new(context));
        }
        let picked = self.selection.input(input, &self.keys());
        picked.map_or(Next::Stay, |index| {
            Next::Push((self.entries[index].open)(context))
        })
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let mut area = context.viewport.area().inset(2, 1);
        let top = area.take_top(area.rows / 8);
        headline(canvas, context.viewport.rect(top), "WALLOP", ORANGE);
        canvas.text_centred(area.take_top(2), "Games in which every blow lands", QUIET);
        buttons(
            canvas,
            area.take_bottom(3),
            &[
                (Key::Enter, "Open"),
                (Key::Char('O'), "Settings"),
                (Key::Esc, "Quit"),
            ],
        );
        let cols = (area.cols / self.entries.len() as i32).min(96);
        let mut cards = area.centred(cols * self.entries.len() as i32, area.rows);
        for (index, (entry, key)) in self.entries.iter().zip(self.keys()).enumerate() {
            draw_card(
                canvas,
                cards.take_left(cols).inset(1, 0),
                entry,
                key,
                index == self.selection.0,
            );
        }
    }
}

fn draw_card(canvas: &mut Canvas, place: Area, entry: &Entry, key: Key, selected: bool) {
    let hovered = canvas.hotspot(place, key);
    let frame = if selected {
        entry.accent
    } else if hovered {
        WHITE
    } else {
        SLATE
    };
    let mut area = panel(canvas, place, frame).inset(-1, 0);
    let about = Line::new(entry.about, MIST);
    let mut words = area.take_bottom(1 + about.wrapped(area.cols).len().max(2) as i32);
    let view = canvas.viewport().rect(area).part(0.0, 0.0, 1.0, 0.98);
    canvas.fill(view, INK);
    canvas.nested(view, |canvas| (entry.picture)(canvas, view));
    let name = Line::new(&format!("{key}  "), Style::bold(palette::KEY))
        .and(entry.name, Style::bold(WHITE));
    name.and("  ", QUIET)
        .and(entry.kind, QUIET)
        .draw(canvas, &mut words);
    about.draw(canvas, &mut words);
}
