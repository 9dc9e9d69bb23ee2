//! The title screen.

use amulet_rules::Data;
use stage::palette::{GOLD, MIST};
use stage::widgets::{SettingsScreen, buttons, headline};
use stage::{Canvas, Context, Input, Key, Next, Notice, Screen};

use super::{ClassChoice, Poster, Rerun, help};
use crate::play::Play;
use crate::run::Amulet;

pub struct Title {
    data: Data,
    poster: Poster,
    /// How many runs can be continued, and whether another screen may have changed that.
    saved: usize,
    is_stale: bool,
}

impl Title {
    pub fn new(data: &Data) -> Title {
        Title {
            data: data.clone(),
            poster: Poster::new(),
            saved: 0,
            is_stale: true,
        }
    }
}

fn go_on(id: &str, context: &Context, open: fn(Play) -> Next) -> Next {
    Play::resume(id, context).map(open).unwrap_or_else(|why| {
        context.notify(Notice::Bad(why));
        Next::Stay
    })
}

impl Screen for Title {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        let home = &context.setup.home;
        let next = match input.fresh_key() {
            Some(Key::Enter | Key::Space | Key::Char('n' | 'N')) => {
                Next::push(ClassChoice::new(&self.data, None))
            }
            Some(Key::Char('c' | 'C')) => match runs::saved_runs::<Amulet>(home).first() {
                Some(latest) => go_on(latest, context, Next::push),
                None => Next::Stay,
            },
            Some(Key::Char('l' | 'L')) => {
                Next::push(runs::saved_runs_screen::<Amulet>(home, |id, context| {
                    go_on(id, context, Next::replace)
                }))
            }
            Some(Key::Char('d' | 'D')) => {
                Next::push(ClassChoice::new(&self.data, Some(runs::daily_seed(home))))
            }
            Some(Key::Char('h' | 'H')) => Next::push(runs::history_screen::<Rerun>(home)),
            Some(Key::Char('o' | 'O')) => Next::push(SettingsScreen::new(&[crate::CONTROLS])),
            Some(Key::Char('?') | Key::F(1)) => Next::push(help(context)),
            Some(Key::Esc) => Next::Pop,
            _ => return Next::Stay,
        };
        self.is_stale = true;
        next
    }

    fn advance(&mut self, context: &Context) -> Next {
        if context.on_top && std::mem::take(&mut self.is_stale) {
            self.saved = runs::saved_runs::<Amulet>(&context.setup.home).len();
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let mut area = context.viewport.area().inset(0, 1);
        let top = area.take_top(area.rows / 7).inset(4, 0);
        headline(canvas, context.viewport.rect(top), "AMULET", GOLD);
        canvas.text_centred(area.take_top(2).take_bottom(1), crate::TAGLINE, MIST);

        let saved = self.saved;
        let (daily, all) = (
            format!("Daily seed {}", runs::daily_seed(&context.setup.home)),
            format!("All {saved} saves"),
        );
        let mut main = vec![(Key::Enter, "New game"), (Key::Char('D'), &daily)];
        main.splice(..0, (saved > 0).then_some((Key::Char('C'), "Continue")));
        let mut more = vec![
            (Key::Char('H'), "History"),
            (Key::Char('O'), "Settings"),
            (Key::Char('?'), "Help"),
            (Key::Esc, "Back"),
        ];
        more.splice(..0, (saved > 1).then_some((Key::Char('L'), all.as_str())));
        stage::widgets::key_bar_centred(canvas, area.take_bottom(1), &more);
        buttons(canvas, area.take_bottom(3), &main);
        self.poster
            .draw(canvas, context.viewport.rect(area.inset(0, 1)));
    }
}
