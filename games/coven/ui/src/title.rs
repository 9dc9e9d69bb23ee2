//! The title screen.

use coven_rules::{Battle, Mode};
use runs::TitleMenu;
use stage::widgets::{SettingsScreen, TitlePage};
use stage::{Canvas, Context, Input, Key, Next, Screen};

use crate::screens::help;
use crate::{ACCENT, Control, Coven, Play, Poster, TAGLINE};

pub struct Title {
    poster: Poster,
    menu: TitleMenu<Coven>,
}

impl Default for Title {
    fn default() -> Title {
        Title {
            poster: Poster::default(),
            menu: TitleMenu::new(|session, context| Box::new(Play::resume(session, context))),
        }
    }
}

impl Screen for Title {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        let Some(key) = input.fresh_key().map(Key::capital) else {
            return Next::Stay;
        };
        let play = |seed, mode| Next::push(Play::new(seed, mode, context));
        self.menu.input(key, context).unwrap_or_else(|| match key {
            Key::Enter | Key::Space | Key::Char('N') => play(context.fresh_seed(), Mode::Campaign),
            Key::Char('S') => play(context.fresh_seed(), Mode::Skirmish),
            Key::Char('D') => play(runs::daily_seed(&context.setup.home), Mode::Campaign),
            Key::Char('O') => Next::push(SettingsScreen::of::<Control>()),
            Key::Char('?') | Key::F(1) => Next::push(help(&Battle::sketch("."), context)),
            Key::Esc => Next::Pop,
            _ => Next::Stay,
        })
    }

    fn advance(&mut self, context: &Context) -> Next {
        self.menu.advance(context);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let own = [
            (Key::Enter, "Campaign"),
            (Key::Char('S'), "Skirmish"),
            (Key::Char('D'), "Daily"),
        ];
        let page = TitlePage {
            name: "COVEN",
            accent: ACCENT,
            tagline: TAGLINE,
            main_keys: &self.menu.main_keys(&own),
            more_keys: &self.menu.more_keys(),
        };
        let view = page.draw(canvas);
        self.poster.draw(canvas, view);
    }
}
