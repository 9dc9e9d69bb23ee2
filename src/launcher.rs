//! The first screen: a card for each game.

use stage::palette::{INK, MIST, ORANGE, QUIET, SLATE, WHITE};
use stage::widgets::{Line, Selection, SettingsScreen, buttons, headline, panel};
use stage::{Area, Canvas, Context, Input, Key, Next, Rect, Screen, Style, palette};
use wallop::Color;

use crate::lab;

/// A page is left by closing it, and has no command line for export and import.
const IS_A_PAGE: bool = cfg!(target_family = "wasm");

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
        if !IS_A_PAGE
            && matches!(input, Input::Press(_))
            && matches!(input.fresh_key(), Some(Key::Esc | Key::Char('q')))
        {
            return Next::Quit;
        }
        if matches!(input.fresh_key(), Some(Key::Char('o' | 'O'))) {
            return Next::push(SettingsScreen::new(&context.setup.controls));
        }
        if matches!(input.fresh_key(), Some(Key::Char('l' | 'L'))) {
            return Next::Push(lab::screens(&lab::Arguments::default(), context));
        }
        #[cfg(target_family = "wasm")]
        if matches!(input.fresh_key(), Some(Key::Char('f' | 'F'))) {
            platform::web::show_files();
            return Next::Stay;
        }
        // The cards are in two columns.
        if let (Some(Key::Up | Key::Down), 3..) = (input.fresh_key(), self.entries.len()) {
            self.selection.0 = (self.selection.0 ^ 2).min(self.entries.len() - 1);
            return Next::Stay;
        }
        let picked = self.selection.input(input, &self.keys());
        picked.map_or(Next::Stay, |index| {
            Next::Push((self.entries[index].open)(context))
        })
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let mut area = context.viewport.area().inset(2, 0);
        area.take_top(i32::from(area.rows > 30));
        let top = area.take_top(area.rows / 11);
        headline(canvas, context.viewport.rect(top), "WALLOP", ORANGE);
        canvas.text_centred(area.take_top(1), "Games in which every blow lands", QUIET);
        buttons(
            canvas,
            area.take_bottom(3),
            &[
                (Key::Enter, "Open"),
                (Key::Char('L'), "Effects lab"),
                (Key::Char('O'), "Settings"),
                match IS_A_PAGE {
                    true => (Key::Char('F'), "Your files"),
                    false => (Key::Esc, "Quit"),
                },
            ],
        );
        let (cols, rows) = (
            area.cols / 2,
            area.rows / self.entries.len().div_ceil(2) as i32,
        );
        for (index, (entry, key)) in self.entries.iter().zip(self.keys()).enumerate() {
            let (x, y) = (index as i32 % 2, index as i32 / 2);
            let place = Area::new(area.col + x * cols, area.row + y * rows, cols, rows);
            draw_card(
                canvas,
                place.inset(1, 0),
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
    let viewport = canvas.viewport();
    let mut area = panel(canvas, place, SLATE).inset(-1, 0);
    let about = Line::new(entry.about, MIST);
    let mut words = area.take_bottom(if area.rows > 8 { 3 } else { 1 });
    let top = viewport.rect(Area {
        rows: words.row - place.row,
        ..place
    });
    let (thin, is_text) = (viewport.hairline(), viewport.is_text());
    let view = if is_text {
        viewport.rect(area)
    } else {
        top.inset(2.0 * thin, 2.0 * thin).part(0.0, 0.0, 1.0, 0.97)
    };
    canvas.fill(view, INK);
    canvas.nested(view, |canvas| (entry.picture)(canvas, view));
    canvas.outline(viewport.rect(place), 2.0 * thin, frame);
    let sign = if selected && is_text { "›" } else { "" };
    let name = Line::new(&format!("{sign}{key}  "), Style::bold(palette::KEY))
        .and(entry.name, Style::bold(WHITE));
    name.and("  ", QUIET)
        .and(entry.kind, QUIET)
        .draw(canvas, &mut words);
    about.draw(canvas, &mut words);
}
