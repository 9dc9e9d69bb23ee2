//! The title screen.

use amulet_rules::Data;
use runs::TitleMenu;
use stage::widgets::{SettingsScreen, TitlePage};
use stage::{Canvas, Context, Input, Key, Next, Screen};

use crate::screens::help;
use crate::{Amulet, Control, Play, Poster};

pub struct Title {
    data: Data,
    poster: Poster,
    menu: TitleMenu<Amulet>,
}

impl Title {
    pub fn new(data: &Data) -> Title {
        Title {
            data: data.clone(),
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
        let begin = |seed| Next::push(Play::choose_a_class(&self.data, seed));
        self.menu.input(key, context).unwrap_or_else(|| match key {
            Key::Enter | Key::Space | Key::Char('N') => begin(None),
            Key::Char('D') => begin(Some(runs::daily_seed(&context.setup.home))),
            Key::Char('O') => Next::push(SettingsScreen::of::<Control>()),
            Key::Char('?') | Key::F(1) => Next::push(help(context)),
            Key::Esc => Next::Pop,
            _ => Next::Stay,
        })
    }

    fn advance(&mut self, context: &Context) -> Next {
        self.menu.advance(context);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let daily = format!("Daily seed {}", runs::daily_seed(&context.setup.home));
        let own = [(Key::Enter, "New game"), (Key::Char('D'), &daily)];
        let page = TitlePage {
            name: "AMULET",
            accent: crate::ACCENT,
            tagline: crate::TAGLINE,
            main_keys: &self.menu.main_keys(&own),
            more_keys: &self.menu.more_keys(),
        };
        let view = page.draw(canvas);
        self.poster.draw(canvas, view);
    }
}
