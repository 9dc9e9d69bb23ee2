//! The title screen.

use amulet_rules::Data;
use stage::palette::{GOLD, MIST};
use stage::widgets::{buttons, headline};
use stage::{Canvas, Context, Input, Key, Next, Screen};

use super::{ClassChoice, Poster, help};

pub struct Title {
    data: Data,
    poster: Poster,
}

impl Title {
    pub fn new(data: &Data) -> Title {
        Title {
            data: data.clone(),
            poster: Poster::new(),
        }
    }
}

impl Screen for Title {
    fn input(&mut self, input: Input, _: &Context) -> Next {
        match input.fresh_key() {
            Some(Key::Enter | Key::Space | Key::Char('n' | 'N')) => {
                Next::push(ClassChoice::new(&self.data))
            }
            Some(Key::Char('?') | Key::F(1)) => Next::push(help()),
            Some(Key::Esc) => Next::Pop,
            _ => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let mut area = context.viewport.area().inset(0, 1);
        let top = area.take_top(area.rows / 6).inset(4, 0);
        headline(canvas, context.viewport.rect(top), "AMULET", GOLD);
        canvas.text_centred(area.take_top(2).take_bottom(1), crate::TAGLINE, MIST);
        buttons(
            canvas,
            area.take_bottom(3),
            &[
                (Key::Enter, "New game"),
                (Key::Char('?'), "Help"),
                (Key::Esc, "Back"),
            ],
        );
        self.poster
            .draw(canvas, context.viewport.rect(area.inset(0, 1)));
    }
}
