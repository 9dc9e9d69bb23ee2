//! The first screen: a card for each game.

use stage::palette::{INK, MIST, ORANGE, QUIET, SLATE, WHITE};
use stage::widgets::{Line, Selection, SettingsScreen, buttons, headline, panel};
use stage::{Area, Canvas, Context, Input, Key, Next, Notice, Screen, TextStyle, palette};

use crate::entry::Poster;
use crate::{GameEntry, Games, lab};

/// A page is left by closing it, and has no command line for export and import.
const IS_A_PAGE: bool = cfg!(target_family = "wasm");

const COLUMNS: usize = 2;

pub struct Launcher {
    games: Games,
    posters: Vec<Poster>,
    seed: Option<u64>,
    selection: Selection,
}

impl Launcher {
    /// With a seed, the game that is chosen begins at once.
    pub fn new(games: Games, seed: Option<u64>) -> Launcher {
        Launcher {
            games,
            posters: games.iter().map(|game| (game.poster)()).collect(),
            seed,
            selection: Selection(0),
        }
    }

    fn rows(&self) -> usize {
        self.games.len().div_ceil(COLUMNS)
    }

    fn open(&self, game: &GameEntry, context: &Context) -> Next {
        match (game.command.with_no_arguments)().launch(self.seed, context) {
            Ok(screens) => Next::Push(screens),
            Err(why) => {
                context.notify(Notice::Bad(format!("{why:#}")));
                Next::Stay
            }
        }
    }

    fn keys(&self) -> Vec<Key> {
        ('1'..='9').take(self.games.len()).map(Key::Char).collect()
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
            platform::page::show_files();
            return Next::Stay;
        }
        if let Some(key @ (Key::Up | Key::Down)) = input.fresh_key() {
            let rows = if key == Key::Down { 1 } else { self.rows() - 1 };
            let place = (self.selection.0 + rows * COLUMNS) % (self.rows() * COLUMNS);
            self.selection.0 = place.min(self.games.len() - 1);
            return Next::Stay;
        }
        let picked = self.selection.input(input, &self.keys());
        picked.map_or(Next::Stay, |index| self.open(&self.games[index], context))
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
        let (cols, rows) = (area.cols / COLUMNS as i32, area.rows / self.rows() as i32);
        for (index, (entry, key)) in self.games.iter().zip(self.keys()).enumerate() {
            let (x, y) = ((index % COLUMNS) as i32, (index / COLUMNS) as i32);
            let place = Area::new(area.col + x * cols, area.row + y * rows, cols, rows);
            draw_card(
                canvas,
                place.inset(1, 0),
                (entry, &self.posters[index]),
                key,
                index == self.selection.0,
            );
        }
    }
}

fn draw_card(
    canvas: &mut Canvas,
    place: Area,
    (entry, poster): (&GameEntry, &Poster),
    key: Key,
    selected: bool,
) {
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
    let about = Line::new(entry.tagline, MIST);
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
    canvas.nested(view, |canvas| poster(canvas, view));
    canvas.outline(viewport.rect(place), 2.0 * thin, frame);
    let sign = if selected && is_text { "›" } else { "" };
    let name = Line::new(&format!("{sign}{key}  "), TextStyle::bold(palette::KEY))
        .and(entry.controls.game, TextStyle::bold(WHITE));
    name.and("  ", QUIET)
        .and(entry.genre, QUIET)
        .draw(canvas, &mut words);
    about.draw(canvas, &mut words);
}
