//! Little scenes that show a recipe off on dummies.

use stage::palette::{EMBER, GOLD, SKY};
use wallop::effect::Effect;
use wallop::param::Value;
use wallop::{Beat, Point, Recipe, Turn};

/// Who acts. The dummies count up from 1.
pub const PUPPET: u8 = 0;
pub const FULL_HEALTH: f32 = 20.0;

#[derive(Clone, Copy, Debug)]
pub enum Cue {
    Moved(u8, Point),
    Hurt(u8, f32),
    Gone(u8),
}

#[derive(Clone, Copy)]
pub struct Body {
    pub id: u8,
    pub at: Point,
    pub health: f32,
}

pub struct Demo {
    bodies: Vec<Body>,
    pub turn: Turn<u8, Cue>,
}

pub fn name(id: &u8) -> String {
    if *id == PUPPET {
        "puppet".to_owned()
    } else {
        format!("dummy {id}")
    }
}

fn has_setting(effect: &Effect, name: &str, value: &str) -> bool {
    effect
        .params()
        .iter()
        .any(|param| param.name == name && param.value == Value::Text(value.to_owned()))
}

impl Demo {
    fn with(places: &[(i32, i32)]) -> Demo {
        let bodies = places.iter().zip(0..).map(|(at, id)| Body {
            id,
            at: (*at).into(),
            health: FULL_HEALTH,
        });
        Demo {
            bodies: bodies.collect(),
            turn: Turn::new(),
        }
    }

    /// The scene that suits a recipe, going by the effects that it has.
    pub fn of(name: &str, recipe: &Recipe, strength: f32) -> Demo {
        let has = |kinds: &[&str]| {
            recipe
                .effects()
                .any(|effect| kinds.contains(&effect.kind()))
        };
        let beat = Beat::new(name.to_owned()).strength(strength).color(GOLD);
        if has(&["slide"]) {
            let mut demo = Demo::with(&[(-2, 0)]);
            for (from, to) in
                [(-2, -1), (-1, 0), (0, 1), (1, 2)].map(|(from, to)| ((from, 0), (to, 0)))
            {
                demo.turn.play(
                    beat.clone()
                        .by(PUPPET, from)
                        .to(to)
                        .cue(Cue::Moved(PUPPET, to.into())),
                );
            }
            return demo;
        }
        let is_ranged = has(&["missile", "trail", "beam", "area"]);
        let (from, to) = if is_ranged {
            ((-3, 0), (2, 0))
        } else {
            ((-1, 0), (0, 0))
        };
        let mut beat = beat
            .by(PUPPET, from)
            .at(1, to)
            .text(if has(&["gauge", "flash"]) { "7" } else { "Hey" })
            .ghost_look(1);
        let square = (-5..=5).flat_map(|x: i32| (-2..=2).map(move |y: i32| (x, y)));
        if has(&["beam"]) || name == "bolt" {
            beat = beat
                .color(SKY)
                .over(square.filter(|(x, y)| *y == 0 && (-2..=2).contains(x)));
        } else if name == "breath"
            || recipe
                .effects()
                .any(|effect| effect.kind() == "area" && has_setting(effect, "on", "actor"))
        {
            beat = beat
                .color(EMBER)
                .over(square.filter(|(x, y)| *x <= 2 && 2 * y.abs() < x + 3));
        } else if has(&["area"]) {
            beat = beat
                .color(EMBER)
                .over(square.filter(|(x, y)| (x - 2).pow(2) + y * y <= 5));
        }
        if has(&["gauge"]) {
            beat = beat
                .gauge("health", FULL_HEALTH, FULL_HEALTH - 7.0)
                .cue(Cue::Hurt(1, FULL_HEALTH - 7.0));
        }
        if has(&["ghost"]) {
            beat = beat.cue(Cue::Gone(1));
        }
        Demo {
            turn: beat.into(),
            ..Demo::with(&[from, to])
        }
    }

    /// A busy turn: a kill, a crowd stepping in, and four blows on one target.
    pub fn whole_turn(strength: f32) -> Demo {
        let places = [(0, 0), (4, 0), (-2, -1), (-2, 1), (0, -2), (1, 2)];
        let mut demo = Demo::with(&places);
        let kill = Beat::new("shot")
            .and("hit")
            .and("death")
            .by(PUPPET, places[0])
            .at(1, places[1]);
        demo.turn
            .play(kill.color(GOLD).text("20").ghost_look(1).cue(Cue::Gone(1)))
            .then();
        let closer = [(2, (-1, -1)), (3, (-1, 1)), (4, (0, -1)), (5, (1, 1))];
        for (id, to) in closer {
            demo.turn.play(
                Beat::new("step")
                    .by(id, places[usize::from(id)])
                    .to(to)
                    .cue(Cue::Moved(id, to.into())),
            );
        }
        for (id, at) in closer {
            let health = FULL_HEALTH - 3.0 * f32::from(id - 1);
            let bite = Beat::new("strike")
                .and("hurt")
                .by(id, at)
                .at(PUPPET, places[0])
                .strength(strength / 2.0);
            demo.turn.play(
                bite.color(EMBER)
                    .text("3")
                    .gauge("health", health + 3.0, health)
                    .cue(Cue::Hurt(PUPPET, health)),
            );
        }
        demo
    }

    /// The bodies once these cues have come.
    pub fn bodies_after(&self, cues: &[Cue]) -> Vec<Body> {
        let mut bodies = self.bodies.clone();
        for cue in cues {
            bodies.retain_mut(|body| {
                match *cue {
                    Cue::Moved(id, to) if id == body.id => body.at = to,
                    Cue::Hurt(id, health) if id == body.id => body.health = health,
                    Cue::Gone(id) => return id != body.id,
                    _ => {}
                }
                true
            });
        }
        bodies
    }
}
