//! Choosing a kind of effect, and a colour.

use std::any::Any;

use stage::palette::{GOLD, INK, MIST, QUIET, STONE, WHITE};
use stage::widgets::{buttons, dialog};
use stage::{Context, Key, Next, Screen};
use ui::{
    Align, Length, Line, Node, button, column, list_item, picture, row, scroll, send, slider, text,
};
use wallop::Color;
use wallop::effect::Effect;
use wallop::param::Value;

/// What the pickers answer.
#[derive(Clone)]
pub enum Picked {
    Kind(&'static str),
    Value(Value),
    /// The player would rather type it, beginning from this.
    Typing(String),
}

fn passed_on(command: Box<dyn Any>) -> Next {
    if command.is::<Picked>() {
        Next::Answer(command)
    } else {
        Next::Stay
    }
}

pub struct KindPicker;

impl Screen for KindPicker {
    fn tree<'a>(&'a self, _: &'a Context) -> Node<'a> {
        let kinds = Effect::KINDS.iter().flat_map(|kind| Effect::of_kind(kind));
        let items = kinds.enumerate().map(|(index, effect)| {
            let about = effect.about().replace(['[', ']', '`'], "");
            let words = [
                text(Line::bold(effect.kind(), WHITE)),
                text(Line::new(&about, QUIET)).small(),
            ];
            list_item(
                effect.kind(),
                send(Picked::Kind(effect.kind())),
                [column(words).grow()],
            )
            .autofocus(index == 0)
        });
        dialog(
            "Add an effect",
            60.0,
            [scroll("kinds", column(items).gap(1.0))],
            |it| it,
        )
    }

    fn command(&mut self, command: Box<dyn Any>, _: &Context) -> Next {
        passed_on(command)
    }

    fn is_opaque(&self) -> bool {
        false
    }
}

/// None for the beat's own.
pub fn color_of(value: &Value) -> Option<Color> {
    let Value::Text(text) = value else {
        return None;
    };
    let digits = format!("{:f<8}", text.strip_prefix('#')?);
    u32::from_str_radix(&digits, 16).ok().map(Color::hex_rgba)
}

/// It lies half on dark and half on light, so that its opacity shows.
pub fn swatch<'a>(color: Color, dots: f32) -> Node<'a> {
    let patch = picture(move |canvas, rect| {
        canvas.fill(rect, INK);
        canvas.fill(rect.part(0.5, 0.0, 0.5, 1.0), MIST);
        canvas.tint(rect, color);
        canvas.outline(rect, canvas.viewport().hairline(), STONE);
    });
    patch
        .width(Length::Dots(2.0 * dots))
        .height(Length::Dots(dots))
        .rigid()
}

pub struct ColorPicker(pub [u8; 4]);

/// A slider moves by so much, which reaches both 0 and 255. The rest can be typed.
const STEP: u8 = 5;

#[derive(Clone)]
struct Slid(usize, u8);

impl ColorPicker {
    fn hex(&self) -> String {
        let parts = if self.0[3] == u8::MAX {
            &self.0[..3]
        } else {
            &self.0
        };
        parts
            .iter()
            .fold("#".to_owned(), |hex, part| format!("{hex}{part:02x}"))
    }
}

impl Screen for ColorPicker {
    fn tree<'a>(&'a self, _: &'a Context) -> Node<'a> {
        let sliders = ["Red", "Green", "Blue", "Opacity"]
            .into_iter()
            .enumerate()
            .map(|(part, name)| {
                let (value, place) = (
                    self.0[part].to_string(),
                    [self.0[part], u8::MAX].map(|it| usize::from(it / STEP)),
                );
                let track = slider(name, &value, place.into(), move |step| {
                    send(Slid(part, step as u8 * STEP))
                });
                row([
                    text(name).width(Length::Letters(9.0)).rigid(),
                    track.autofocus(part == 0).grow(),
                    text(value)
                        .text_align(Align::End)
                        .width(Length::Letters(4.0))
                        .rigid(),
                ])
                .gap(2.0)
            });
        let [r, g, b, a] = self.0;
        let shown = row([
            swatch(Color::rgba(r, g, b, a), 24.0),
            text(Line::bold(&self.hex(), WHITE)),
        ]);
        let answer = |text: String| send(Picked::Value(Value::Text(text)));
        let answers = buttons([
            button("Type it", send(Picked::Typing(self.hex()))).shortcut(Key::Char('T')),
            button("Use the beat's", answer("beat".to_owned())).shortcut(Key::Char('B')),
            button("Use this", answer(self.hex()))
                .shortcut(Key::Char('U'))
                .accent(GOLD),
        ]);
        let body = column([shown.gap(6.0).justify(Align::Centre)])
            .with_all(sliders)
            .with(answers);
        dialog(
            "Pick a colour",
            56.0,
            [scroll("color", body.gap(3.0))],
            |it| it,
        )
    }

    fn command(&mut self, command: Box<dyn Any>, _: &Context) -> Next {
        if let Some(&Slid(part, value)) = command.downcast_ref() {
            self.0[part] = value;
        }
        passed_on(command)
    }

    fn is_opaque(&self) -> bool {
        false
    }
}
