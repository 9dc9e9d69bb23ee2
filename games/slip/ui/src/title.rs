//! The title screen.

use stage::widgets::{SettingsScreen, TitlePage};
use stage::{Canvas, Context, Input, Key, Next, Screen};

use crate::{ACCENT, Control, GeneratorScreen, LevelMap, Poster, Progress, TAGLINE, editor, help};

pub struct Title {
    poster: Poster,
    progress: Progress,
}

impl Title {
    pub fn new(progress: &Progress) -> Title {
        Title {
            poster: Poster::default(),
            progress: progress.clone(),
        }
    }
}

impl Screen for Title {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        let progress = &self.progress;
        match input.fresh_key().map(Key::capital) {
            Some(Key::Enter | Key::Space) => {
                Next::Push(LevelMap::campaign(progress).playing(None, context))
            }
            Some(Key::Char('L')) => Next::push(LevelMap::campaign(progress)),
            Some(Key::Char('D')) => Next::push(GeneratorScreen::daily(progress, context)),
            Some(Key::Char('N')) => Next::push(GeneratorScreen::endless(None, progress, context)),
            Some(Key::Char('E')) => editor::choose_a_set(context),
            Some(Key::Char('O')) => Next::push(SettingsScreen::of::<Control>()),
            Some(Key::Char('?') | Key::F(1)) => Next::push(help::playing(context)),
            Some(Key::Esc) => Next::Pop,
            _ => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let play = if self.progress.place().is_some() {
            "Continue"
        } else {
            "Play"
        };
        let page = TitlePage {
            name: "SLIP",
            accent: ACCENT,
            tagline: TAGLINE,
            main_keys: &[
                (Key::Enter, play),
                (Key::Char('L'), "Levels"),
                (Key::Char('D'), "Daily"),
                (Key::Char('N'), "Endless"),
            ],
            more_keys: &[
                (Key::Char('E'), "Editor"),
                (Key::Char('O'), "Settings"),
                (Key::Char('?'), "Help"),
                (Key::Esc, "Back"),
            ],
        };
        let view = page.draw(canvas);
        self.poster.draw(canvas, view);
    }
}
