//! How a power looks, by its shape and by what it is made of.

use amulet_rules::{Actor, Area, Cell, Element, Event, Shape};
use stage::WithLook;
use stage::palette;
use wallop::Point;

use super::{Beat, TurnBuilder, gesture};
use crate::art::{self, point};

/// How many cells a rock is seen to fall.
const ROCK_HEIGHT: f32 = 2.0;

impl TurnBuilder<'_> {
    pub(super) fn blast(&mut self, event: Event) {
        let Event::Blast {
            by,
            shape,
            element,
            area,
            ..
        } = &event
        else {
            return;
        };
        let (shape, element, centre) = (*shape, *element, area.centre);
        if by.is_none() && shape == Shape::Rain {
            return self.rockfall(event);
        }
        let has_flown = self.landing.take() == Some(centre);
        let is_sent = matches!(
            shape,
            Shape::Ray | Shape::Lob | Shape::Ally | Shape::Cross | Shape::Rain
        );
        let gesture = by.as_ref().map(|by| gesture(shape, element, by));
        if let Some(gesture @ ("cast" | "hurl" | "shoot")) = gesture {
            // A bolt or a cone has its centre on its user.
            let far_end = area
                .cells
                .last()
                .filter(|_| matches!(shape, Shape::Bolt | Shape::Cone));
            self.begin_gesture(gesture, by.as_ref(), far_end.copied().unwrap_or(centre));
        }
        if let Some(by) = by.as_ref().filter(|_| is_sent && !has_flown) {
            self.send(by, centre, shape, element);
        }

        let mut beat = self.spread(by.as_ref(), shape, element, area);
        if let Some(name) = sound_of(element, area) {
            beat = beat.sound(name);
        }
        if element == Element::Fire {
            beat = beat.and("scorch");
        }
        let is_heavy = element == Element::Fire && area.cells.len() > 4 && shape != Shape::Cone;
        let origin = by
            .as_ref()
            .filter(|_| !is_sent)
            .map_or(centre, |it| it.cell);
        let beat = match element {
            Element::Force => beat.cue(event),
            _ => beat.cue_at_start(event),
        };
        self.play(beat);
        self.wound_all(origin, is_heavy.then(|| Beat::new("quake")));
    }

    fn rockfall(&mut self, event: Event) {
        let Event::Blast { area, .. } = &event else {
            return;
        };
        let (centre, cells) = (area.centre, area.cells.iter().map(|cell| point(*cell)));
        let rocks = cells.map(|at| {
            Beat::new("shot")
                .from(at - Point::new(0.0, ROCK_HEIGHT))
                .to(at)
        });
        let rocks: Vec<Beat> = rocks
            .map(|rock| {
                rock.missile(art::boulder())
                    .color(palette::STONE)
                    .sound("land")
            })
            .collect();
        self.turn.together(rocks).then().cue(event);
        self.wound_all(centre, None);
    }

    /// What crosses the room before a power takes effect.
    fn send(&mut self, by: &Actor, to: Cell, shape: Shape, element: Element) {
        let beat = match (shape, element) {
            (Shape::Cross, Element::Force) => return,
            (Shape::Ray, Element::Force) => {
                let tongue = self.attack("bolt", Some(by), by.cell);
                tongue.color(palette::SKIN).sound("throw")
            }
            (_, Element::Fire) => {
                let ball = self.attack("spell", Some(by), by.cell);
                ball.missile(art::fireball()).color(palette::EMBER)
            }
            _ => {
                let mote = self.attack("spell", Some(by), by.cell);
                mote.color(art::element(element))
            }
        };
        self.play(beat.to(point(to))).then();
    }

    fn spread(&mut self, by: Option<&Actor>, shape: Shape, element: Element, area: &Area) -> Beat {
        let (centre, from) = (point(area.centre), by.map_or(area.centre, |by| by.cell));
        let far_end = area.cells.last().map_or(centre, |cell| point(*cell));
        let middle = match area.cells.len() {
            0 => centre,
            count => {
                let sum = (area.cells.iter()).fold(Point::ZERO, |sum, at| sum + point(*at));
                sum * (1.0 / count as f32)
            }
        };

        let beat = match (shape, element) {
            (Shape::Touch, _) => {
                let recipe = by.map_or("strike", |by| gesture(shape, element, by));
                return self.attack(recipe, by, from).to(centre);
            }
            (Shape::Bolt, _) => self.attack("bolt", by, from).to(far_end),
            (Shape::Cone, _) => self.attack("breath", by, from).to(middle),
            (Shape::Sweep, Element::Force) => self.attack("sweep", by, from).to(middle),
            (Shape::Around, Element::Force) => {
                self.attack("whirl", by, from).and("sweep").to(middle)
            }
            (Shape::Ray, Element::Force) => Beat::default().to(centre),
            (Shape::Scatter | Shape::Rim, Element::Force) => Beat::new("quake").to(centre),
            (_, Element::Force) => Beat::new("sweep").to(centre),
            (_, Element::Fire) => {
                let reach = (far_end - centre).length().clamp(0.5, 4.0);
                Beat::new("burst").to(centre).radius(reach + 0.7)
            }
            (_, Element::Shock) => Beat::new("splash").and("magic").to(centre),
            (_, Element::Magic | Element::Sound) if area.cells.len() <= 1 => {
                Beat::new("magic").to(centre)
            }
            _ => Beat::new("splash").to(centre),
        };
        let is_hostile = by.is_some_and(|by| !by.is_player());
        let color = match element {
            Element::Force if is_hostile => palette::DANGER,
            _ => art::element(element),
        };
        beat.over(area.iter().map(point)).color(color)
    }
}

/// A sound in place of the recipe's own.
fn sound_of(element: Element, area: &Area) -> Option<&'static str> {
    Some(match element {
        Element::Shock if !area.wet.is_empty() || area.cells.len() == 1 => "zap",
        Element::Water => "water",
        Element::Poison | Element::Spores => "gas",
        Element::Web => "web",
        Element::Growth => "rustle",
        _ => return None,
    })
}
