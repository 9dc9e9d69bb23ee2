//! One effect or recipe played once, with nothing else on the screen: for pictures in the manual.

use stage::{Context, Input, Key, Next, Screen};
use wallop::effect::{Effect, Flash, Focus, HitStop, Keyframes, Missile, Recoil};
use wallop::param::Refused;
use wallop::{Feel, Playback, Recipe, Time};

use crate::demo::{Cue, Demo};
use crate::floor;

pub struct Showcase {
    playback: Playback<u32, Cue>,
    demo: Demo,
    cues: Vec<Cue>,
}

impl Showcase {
    /// A recipe of one kind of effect, with only what that needs in order to be seen.
    pub fn recipe_for(kind: &str) -> Result<Recipe, Refused> {
        let (recipe, flight) = (
            Recipe::new().wind_up_ms(200.0),
            Missile::new().ms_per_cell(70.0),
        );
        Ok(match kind {
            "missile" => recipe.with(flight.arc(0.25)),
            "trail" => recipe.with(flight).with(Effect::of_kind(kind)?),
            "hit_stop" => recipe
                .with(Flash::new())
                .with(Recoil::new().size(0.6))
                .with(HitStop::new().ms(300.0).delay_ms(30.0)),
            "keyframes" => recipe.with(
                (Keyframes::new().ms(900.0))
                    .lift([0.0, 1.0, 0.0, 0.4, 0.0])
                    .scale_x([1.0, 0.1, 1.0, 1.0, 1.0]),
            ),
            "focus" => Recipe::new().with(Focus::new().ms(1200.0).ease_ms(400.0)),
            "gauge" => recipe.with(wallop::effect::Gauge::new()),
            "lunge" | "slide" | "beam" | "area" => Recipe::new().with(Effect::of_kind(kind)?),
            _ => recipe.with(Effect::of_kind(kind)?),
        })
    }

    pub fn new(name: &str, recipe: Recipe, context: &Context) -> Showcase {
        let mut demo = Demo::of(name, &recipe, 1.0);
        demo.turn.no_budget();
        let space = floor::board(context.viewport, context.viewport.bounds(), &demo)
            .space(context.viewport);
        let mut playback = Playback::new(Feel::empty().with_recipe(name, recipe)).with_space(space);
        playback.set_comfort(context.now, context.setup.comfort());
        playback.play(context.now, demo.turn.clone());
        Showcase {
            playback,
            demo,
            cues: Vec::new(),
        }
    }
}

impl Screen for Showcase {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        match input.fresh_key() {
            Some(Key::Esc) => return Next::Pop,
            Some(_) => {
                self.playback.cut(context.now).for_each(drop);
                self.cues.clear();
                self.playback.play(context.now, self.demo.turn.clone());
            }
            None => {}
        }
        Next::Stay
    }

    fn advance(&mut self, context: &Context) -> Next {
        self.cues.extend(self.playback.advance(context.now));
        Next::Stay
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        self.playback.next_wake(now)
    }

    fn tree<'a>(&'a self, context: &'a Context) -> ui::Node<'a> {
        let frame = self.playback.frame(context.now);
        ui::board("The effect", move |canvas, view| {
            floor::draw(canvas, view, &self.demo, &self.cues, frame)
        })
    }
}
