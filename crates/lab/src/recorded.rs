//! A turn of the player's own game, on dummies.

use wallop::{Feel, Playback, Point, Turn};

use crate::demo::{Body, Cue, Demo};

/// So many cells are shown around a turn's places.
const MARGIN: f32 = 1.4;
const LONGEST_NAME: usize = 14;

/// Its recipes, each once, in the order in which they first come.
pub fn recipes<Id, Cue>(turn: &Turn<Id, Cue>) -> Vec<&str> {
    let mut seen = std::collections::BTreeSet::new();
    let all = turn.beats().flat_map(|beat| beat.recipes());
    all.filter(|name| seen.insert(*name)).collect()
}

/// Its cues mean nothing here, so each body is as the turn leaves it, and its pose tells the rest.
pub fn demo(recorded: &Turn<String, ()>, feel: &Feel) -> Demo {
    let (mut bodies, mut numbers) = (Vec::new(), std::collections::BTreeMap::new());
    let mut number = |name: &String| {
        *numbers.entry(name.clone()).or_insert_with(|| {
            let id = bodies.len() as u32;
            let name = Some(text::excerpt(name, LONGEST_NAME));
            bodies.push(Body {
                name,
                ..Body::new(id, Point::ZERO)
            });
            id
        })
    };
    let turn = recorded.map(&mut number, |()| Cue::Nothing);

    let mut places = Vec::new();
    for beat in turn.beats() {
        let mut effects = beat
            .recipes()
            .filter_map(|it| feel.recipe(it))
            .flat_map(|it| it.effects());
        let goal = beat
            .targets()
            .next()
            .filter(|_| effects.any(|it| it.kind() == "slide"));
        for (id, at) in beat.targets() {
            places.push(at);
            if let Some(body) = id.map(|id| &mut bodies[*id as usize]) {
                (body.at, body.size) = (at, beat.own_size().unwrap_or(body.size));
            }
        }
        if let Some((id, at)) = beat.actor() {
            bodies[*id as usize].at = goal.map_or(at, |it| it.1);
        }
        for (id, name, before, after) in beat.gauges() {
            if let Some(body) = id.map(|id| &mut bodies[*id as usize]) {
                let most = body
                    .gauge
                    .as_ref()
                    .map_or(0.0, |it| it.1)
                    .max(before)
                    .max(after);
                (body.gauge, body.health) = (Some((name.to_owned(), most)), after);
            }
        }
        places.extend(beat.area().iter().chain([&beat.origin()]));
    }
    let clip = Playback::new(feel.clone()).clip(turn.clone());
    for gone in clip.frame(std::time::Duration::ZERO).departed() {
        bodies[*gone.id as usize].departs = true;
    }

    let corner = |pick: fn(f32, f32) -> f32| {
        let all = places.iter().copied();
        all.reduce(|a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y)))
            .unwrap_or_default()
    };
    let (least, most) = (corner(f32::min), corner(f32::max));
    Demo {
        bodies,
        prop: None,
        turn,
        centre: least.lerp(most, 0.5),
        span: most - least + Point::new(2.0 * MARGIN, 2.0 * MARGIN),
    }
}
