//! The title screen.

use amulet_rules::Data;
use runs::Lobby;
use stage::palette::GOLD;
use stage::widgets::{SettingsScreen, TitlePage};
use stage::{Canvas, Context, Input, Key, Next, Screen};

use super::{ClassChoice, Poster, Rerun, help};
use crate::play::Play;

pub struct Title {
    data: Data,
    poster: Poster,
    lobby: Lobby<Rerun>,
}

impl Title {
    pub fn new(data: &Data) -> Title {
        Title {
            data: data.clone(),
            poster: Poster::new(),
            lobby: Lobby::new(|run, context| Box::new(Play::resume(run, context))),
        }
    }
}

impl Screen for Title {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        let Some(key) = input.fresh_key().map(Key::capital) else {
            return Next::Stay;
        };
        let begin = |seed| Next::push(ClassChoice::new(&self.data, seed));
        self.lobby.input(key, context).unwrap_or_else(|| match key {
            Key::Enter | Key::Space | Key::Char('N') => begin(None),
            Key::Char('D') => begin(Some(runs::daily_seed(&context.setup.home))),
            Key::Char('O') => Next::push(SettingsScreen::new(&[crate::CONTROLS])),
            Key::Char('?') | Key::F(1) => Next::push(help(context)),
            Key::Esc => Next::Pop,
            _ => Next::Stay,
        })
    }

    fn advance(&mut self, context: &Context) -> Next {
        self.lobby.advance(context);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let daily = format!("Daily seed {}", runs::daily_seed(&context.setup.home));
        let own = [(Key::Enter, "New game"), (Key::Char('D'), &daily)];
        let page = TitlePage {
            name: "AMULET",
            accent: GOLD,
            tagline: crate::TAGLINE,
            main_keys: &self.lobby.main_keys(&own),
            more_keys: &self.lobby.more_keys(),
        };
        let view = page.draw(canvas);
        self.poster.draw(canvas, view);
    }
}
