//! Little scenes that show a recipe off on dummies.

use stage::WithLook;
use stage::palette::{DANGER, EMBER, GOLD, LEAF, MIST, ORANGE, SKY};
use wallop::effect::Effect;
use wallop::param::Value;
use wallop::{Beat, Point, Recipe, Turn};

use crate::art;

/// Who acts. The dummies count up from 1.
pub const PUPPET: u32 = 0;
pub const FULL_HEALTH: f32 = 20.0;

#[derive(Clone, Copy, Debug)]
pub enum Cue {
    Moved(u32, Point),
    Hurt(u32, f32),
    Gone(u32),
    /// One of another game's, which still holds back those after it.
    Nothing,
}

#[derive(Clone)]
pub struct Body {
    pub id: u32,
    /// If it stands for a subject of the player's game.
    pub name: Option<String>,
    pub at: Point,
    /// In cells.
    pub size: Point,
    pub health: f32,
    /// The name of the gauge that eases its health, and that one's full value.
    pub gauge: Option<(String, f32)>,
    /// Whether it goes with no cue to say so.
    pub departs: bool,
}

impl Body {
    pub fn new(id: u32, at: Point) -> Body {
        Body {
            id,
            name: None,
            at,
            size: Point::new(1.0, 1.0),
            health: FULL_HEALTH,
            gauge: None,
            departs: false,
        }
    }
}

/// Something on the floor for a body to end up against, or in.
#[derive(Clone, Copy)]
pub enum Prop {
    Wall(Point),
    Pit(Point),
}

pub struct Demo {
    /// In the order of their ids.
    pub bodies: Vec<Body>,
    pub prop: Option<Prop>,
    pub turn: Turn<u32, Cue>,
    /// The middle of what is to be shown, and its size.
    pub centre: Point,
    pub span: Point,
}

fn has_setting(effect: &Effect, name: &str, value: &str) -> bool {
    effect
        .params()
        .iter()
        .any(|param| param.name == name && param.value == Value::Text(value.to_owned()))
}

/// The cells within a distance of a place, given as its square.
fn disc(middle: (i32, i32), radius_squared: i32) -> impl Iterator<Item = (i32, i32)> {
    let square = (-2..=2).flat_map(|x| (-2..=2).map(move |y| (x, y)));
    square
        .filter(move |(x, y)| x * x + y * y <= radius_squared)
        .map(move |(x, y)| (middle.0 + x, middle.1 + y))
}

fn moving(beat: Beat<u32, Cue>, id: u32, from: (i32, i32), to: (i32, i32)) -> Beat<u32, Cue> {
    beat.by(id, from).to(to).cue(Cue::Moved(id, to.into()))
}

impl Demo {
    fn with(places: &[(i32, i32)]) -> Demo {
        let bodies = places
            .iter()
            .zip(0..)
            .map(|(at, id)| Body::new(id, (*at).into()));
        Demo {
            bodies: bodies.collect(),
            prop: None,
            turn: Turn::new(),
            centre: Point::ZERO,
            span: Point::new(10.0, 5.0),
        }
    }

    pub fn name(&self, id: &u32) -> String {
        match &self.bodies[*id as usize].name {
            Some(name) => name.clone(),
            None if *id == PUPPET => "puppet".to_owned(),
            None => format!("dummy {id}"),
        }
    }

    /// The scene for a built-in recipe whose effects don't tell what it is for.
    fn staged(name: &str, beat: Beat<u32, Cue>) -> Option<Demo> {
        let (puppet, dummy, far) = ((-3, 0), (-2, 0), (2, 0));
        let ending = |end: Beat<u32, Cue>, prop| {
            let mut demo = Demo::with(&[puppet, dummy]);
            let knock = moving(Beat::new("knock"), 1, dummy, far);
            demo.turn.play(knock).then().play(end);
            demo.prop = Some(prop);
            demo
        };
        let alone = |beat: Beat<u32, Cue>, places: &[(i32, i32)]| Demo {
            turn: beat.into(),
            ..Demo::with(places)
        };
        let pair = [(-1, 0), (1, 0)];
        let ahead = (0..=2).flat_map(|x| (-1..=1).map(move |y| (x, y)));
        Some(match name {
            "knock" | "glide" => alone(moving(beat, 1, dummy, (3, 0)), &[puppet, dummy]),
            "leap" => alone(moving(beat, PUPPET, dummy, far), &[dummy, (0, 0)]),
            "slam" | "bump" => ending(beat.from(dummy).at(1, far), Prop::Wall((3, 0).into())),
            "plunge" => ending(beat.at(1, far).cue(Cue::Gone(1)), Prop::Pit(far.into())),
            "warn" => alone(beat.by(PUPPET, pair[0]).over(ahead).color(DANGER), &pair),
            "sweep" => alone(
                beat.by(PUPPET, pair[0])
                    .to(pair[1])
                    .over(ahead)
                    .color(DANGER),
                &pair,
            ),
            "splash" => alone(
                beat.to(pair[1]).over(disc(pair[1], 5)).color(LEAF),
                &[puppet, pair[1]],
            ),
            "ripple" => alone(beat.to(pair[0]).radius(3.0).color(MIST), &[pair[0], far]),
            "chain" => {
                let places = [puppet, (-1, -1), (1, 1), (3, 0)];
                let mut demo = Demo::with(&places);
                let hop = |id: u32| beat.clone().color(SKY).at(id, places[id as usize]);
                demo.turn.chain([hop(1).by(PUPPET, puppet), hop(2), hop(3)]);
                demo
            }
            "flip" | "cheer" => alone(beat.by(PUPPET, (0, 0)), &[(0, 0)]),
            "kindle" => alone(beat.over(disc(pair[1], 4)).color(ORANGE), &[puppet]),
            _ => return None,
        })
    }

    /// The scene that suits a recipe, going by its name or else by the effects that it has.
    pub fn of(name: &str, recipe: &Recipe, strength: f32) -> Demo {
        let has = |kinds: &[&str]| {
            recipe
                .effects()
                .any(|effect| kinds.contains(&effect.kind()))
        };
        let beat = Beat::new(name.to_owned())
            .strength(strength)
            .color(GOLD)
            .missile(art::dart());
        if let Some(demo) = Demo::staged(name, beat.clone()) {
            return demo;
        }
        if has(&["slide"]) {
            let mut demo = Demo::with(&[(-2, 0)]);
            for (from, to) in
                [(-2, -1), (-1, 0), (0, 1), (1, 2)].map(|(from, to)| ((from, 0), (to, 0)))
            {
                demo.turn.play(moving(beat.clone(), PUPPET, from, to));
            }
            return demo;
        }
        let is_ranged = has(&["missile", "trail", "beam", "area"]);
        let (from, to) = if has(&["focus"]) {
            ((3, 0), (7, 0))
        } else if is_ranged {
            ((-3, 0), (2, 0))
        } else {
            ((-1, 0), (0, 0))
        };
        let mut beat = beat
            .by(PUPPET, from)
            .at(1, to)
            .text(if has(&["gauge", "flash"]) { "7" } else { "Hey" });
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
            .missile(art::dart())
            .by(PUPPET, places[0])
            .at(1, places[1]);
        demo.turn
            .play(kill.color(GOLD).text("20").cue(Cue::Gone(1)))
            .then();
        let closer = [(2, (-1, -1)), (3, (-1, 1)), (4, (0, -1)), (5, (1, 1))];
        for (id, to) in closer {
            demo.turn.play(
                Beat::new("step")
                    .by(id, places[id as usize])
                    .to(to)
                    .cue(Cue::Moved(id, to.into())),
            );
        }
        for (id, at) in closer {
            let health = FULL_HEALTH - 3.0 * (id - 1) as f32;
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
                    Cue::Hurt(id, health) if id == body.id => {
                        (body.health, body.gauge) =
                            (health, Some(("health".to_owned(), FULL_HEALTH)))
                    }
                    Cue::Gone(id) => return id != body.id,
                    Cue::Moved(..) | Cue::Hurt(..) | Cue::Nothing => {}
                }
                true
            });
        }
        bodies
    }
}
