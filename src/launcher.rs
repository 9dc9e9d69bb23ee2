//! The first screen: a card for each game.

use stage::palette::{MIST, ORANGE, QUIET};
use stage::widgets::{Poster, SettingsScreen, backdrop, buttons, logo};
use stage::{Context, Input, Key, Next, Notice, Screen, run};
use ui::{
    Action, Align, Length, Line, Node, Shape, card, column, icons, key_badge, layers, picture, row,
    scroll, text, tile,
};

use crate::{GameEntry, Games, lab};

/// A page is left by closing it, and has no command line for export and import.
const IS_A_PAGE: bool = cfg!(target_family = "wasm");

pub struct Launcher {
    games: Games,
    posters: Vec<Poster>,
    seed: Option<u64>,
}

fn open(game: GameEntry, seed: Option<u64>) -> Action {
    run(
        move |context| match (game.command.with_no_arguments)().launch(seed, context) {
            Ok(screens) => Next::Push(screens),
            Err(why) => {
                context.notify(Notice::Bad(format!("{why:#}")));
                Next::Stay
            }
        },
    )
}

impl Launcher {
    /// With a seed, the game that is chosen begins at once.
    pub fn new(games: Games, seed: Option<u64>) -> Launcher {
        Launcher {
            games,
            posters: games.iter().map(|game| (game.brand.poster)()).collect(),
            seed,
        }
    }

    /// `is_beside` puts its picture beside its words, and not above them.
    fn card(&self, index: usize, is_beside: bool, picture_height: Length) -> Node<'_> {
        let (game, key) = (self.games[index], Key::Char(char::from(b'1' + index as u8)));
        let (brand, name) = (game.brand, game.brand.controls.game);
        let poster = picture(move |canvas, view| (self.posters[index])(canvas, view));
        let poster = match is_beside {
            true => poster.width(Length::Share(0.42)).rigid(),
            false => poster.height(picture_height).rigid(),
        };
        let title = row([
            key_badge(key).in_text(),
            text(Line::bold(name, brand.accent)).large(),
            text(Line::new(brand.genre, QUIET)).small().grow(),
            key_badge(key).in_pixels(),
        ]);
        let tagline = text(Line::new(brand.tagline, MIST));
        let words = column([
            title.gap(3.0).wrapping(),
            if is_beside { tagline.small() } else { tagline },
        ]);
        let words = words.gap(1.0).padding(2.0, 1.0).justify(Align::Centre);
        let card = card(name, open(game, self.seed), [])
            .shortcut(key)
            .accent(brand.accent)
            .autofocus(index == 0);
        let words = if is_beside { words.fill() } else { words };
        card.with_all([poster, words])
            .across(is_beside)
            .padding(-3.0, -3.0)
            .fill()
    }
}

impl Screen for Launcher {
    fn tree<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let viewport = context.viewport;
        let (shape, lines) = (viewport.shape(), viewport.lines());
        let across = if shape == Shape::Tall || viewport.letters() < 70.0 {
            1
        } else {
            2
        };
        let is_beside =
            shape != Shape::Text && (lines < 26.0 || across == 1) && viewport.letters() > 30.0;
        let picture_height = Length::Lines(
            if shape == Shape::Text {
                (lines - 15.0) / 2.0
            } else {
                (lines / 2.0 - 7.0).max(3.0)
            }
            .floor(),
        );
        let indexes: Vec<usize> = (0..self.games.len()).collect();
        let rows = indexes.chunks(across).map(|indexes| {
            let cards = indexes
                .iter()
                .map(|index| self.card(*index, is_beside, picture_height));
            let row = row(cards).gap(4.0).align(Align::Stretch);
            if shape == Shape::Tall {
                row.min_height(Length::Dots(62.0))
            } else {
                row
            }
        });
        let cards = column(rows)
            .gap(4.0)
            .width(Length::Share(1.0))
            .max_width(Length::Letters(130.0));

        let own = |icon, label: &str, key, action| {
            let tile = tile(icons::named(icon), label, action)
                .caption(label)
                .shortcut(key);
            tile.min_width(Length::Dots(40.0))
        };
        let effects = run(|context| Next::push(lab::screen(context)));
        let settings = run(|context| Next::push(SettingsScreen::new(&context.setup.controls)));
        let files = run(|_| {
            #[cfg(target_family = "wasm")]
            platform::page::show_files();
            Next::Stay
        });
        let tiles = buttons([
            own("lab", "Effects lab", Key::Char('L'), effects),
            own("settings", "Settings", Key::Char('O'), settings),
            match IS_A_PAGE {
                true => own("transfer", "Your files", Key::Char('F'), files),
                false => own("quit", "Quit", Key::Esc, run(|_| Next::Quit)),
            },
        ]);
        let tiles = tiles.gap(if shape == Shape::Text { 8.0 } else { 2.0 });
        let name = logo("Wallop", Some("logo_wallop"), ORANGE)
            .height(Length::Dots(if shape == Shape::Text { 9.0 } else { 32.0 }));
        let motto = text(Line::new("Games in which every blow lands", QUIET));
        let cards = scroll("games", column([cards]).align(Align::Centre));
        let all = match shape {
            Shape::Wide => {
                let motto = scroll("motto", motto).max_height(Length::Dots(32.0)).fill();
                let head = row([name.width(Length::Dots(112.0)).rigid(), motto, tiles]).gap(6.0);
                let head = head
                    .width(Length::Share(1.0))
                    .max_width(Length::Letters(130.0));
                column([head.align_self(Align::Centre).rigid(), cards])
            }
            Shape::Tall | Shape::Text => {
                column([name.rigid(), motto.centred().small(), cards, tiles])
            }
        };
        layers([
            backdrop(ORANGE),
            all.gap(3.0).padding(4.0, 3.0).justify(Align::Centre).safe(),
        ])
    }

    fn input(&mut self, input: Input, _: &Context) -> Next {
        match input.fresh_key() {
            Some(Key::Char('q')) if !IS_A_PAGE => Next::Quit,
            _ => Next::Stay,
        }
    }
}
