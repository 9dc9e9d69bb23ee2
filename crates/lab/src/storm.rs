//! Asks for far too many flashes, to show what the guard makes of them.

use stage::palette::{INK, MIST, WHITE};
use stage::widgets::key_bar;
use stage::{Canvas, Context, Input, Key, Next, Screen, TextStyle};
use wallop::effect::Tint;
use wallop::{Beat, Color, Ease, Playback, Recipe, Time, Turn};

const FLASHES: u32 = 50;
const EVERY_MS: f32 = 100.0;

pub struct Storm {
    playback: Playback<u8, ()>,
    guarded: bool,
    asked: u32,
}

impl Storm {
    pub fn new(guarded: bool, context: &Context) -> Storm {
        let flash = Recipe::new().with(Tint::new().opacity(1.0).ms(70.0).ease(Ease::QuintIn));
        let mut playback = Playback::new(context.setup.feel.clone().with_recipe("storm", flash));
        playback.set_comfort(context.now, context.setup.comfort().flash_guard(guarded));
        let mut turn = Turn::new();
        for color in [Color::WHITE, Color::rgb(255, 0, 0)]
            .into_iter()
            .cycle()
            .take(FLASHES as usize)
        {
            turn.play(Beat::new("storm").color(color).cue(()))
                .wait_ms(EVERY_MS);
        }
        turn.no_budget();
        playback.play(context.now, turn);
        Storm {
            playback,
            guarded,
            asked: 0,
        }
    }
}

impl Screen for Storm {
    fn input(&mut self, input: Input, _: &Context) -> Next {
        if matches!(input, Input::Press(_) | Input::Click(..)) {
            Next::Pop
        } else {
            Next::Stay
        }
    }

    fn advance(&mut self, context: &Context) -> Next {
        self.asked += self.playback.advance(context.now).count() as u32;
        Next::Stay
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        self.playback.next_wake(now)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (frame, viewport) = (self.playback.frame(context.now), context.viewport);
        canvas.tint(viewport.bounds(), frame.tint());
        for sign in frame.signs() {
            canvas.outline(viewport.bounds(), 2.0 * viewport.hairline(), sign.color);
        }
        let mut card = viewport.area().centred(56, 7);
        canvas.fill_area(card, INK);
        card = card.inset(2, 1);
        let title = if self.guarded {
            "The flash guard is on"
        } else {
            "The flash guard is OFF"
        };
        canvas.text_centred(card.take_top(1), title, TextStyle::bold(WHITE));
        canvas.text_centred(
            card.take_top(1),
            &format!("{} of {FLASHES} flashes asked for", self.asked),
            MIST,
        );
        canvas.text_centred(
            card.take_top(2),
            if self.guarded {
                "A thin border stands for each that is softened"
            } else {
                ""
            },
            MIST,
        );
        key_bar(
            canvas,
            card.centred(26, 1),
            &[(Key::Esc, "or any other key stops")],
        );
    }
}
