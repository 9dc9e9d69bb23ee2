//! How each event looks: the one place where the rules' events become the library's beats.

mod blasts;
mod decoration;
mod gestures;
mod wounds;

use std::collections::VecDeque;

use amulet_rules::{Actor, ActorId, Cell, Event, Harm, Id, Impact, MoveKind, Role, Shape};
use stage::{WithLook, palette};
use wallop::{BeatId, Color, Point, Turn};

use super::View;
use crate::art::{self, point};

pub(super) use gestures::gesture;

/// A noise's ripple is told from other rings by this.
pub const NOISE_COLOR: Color = palette::MIST;

/// In cells. A boss stands on one, and rises above it.
const BOSS_SIZE: Point = Point::new(1.2, 2.4);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Creature(ActorId),
    /// The item on a cell.
    Thing(Cell),
}

type Beat = wallop::Beat<Subject, Event>;

/// Each event becomes exactly one cue.
pub fn turn(events: Vec<Event>, view: &View) -> Turn<Subject, Event> {
    let mut builder = TurnBuilder {
        events: events.into(),
        turn: Turn::new(),
        view,
        player_attacked: false,
        landing: None,
        actors: Vec::new(),
        gesture: None,
        spills: Vec::new(),
    };
    while let Some(event) = builder.events.pop_front() {
        builder.stage(event);
    }
    builder.turn
}

struct TurnBuilder<'a> {
    /// The events still to be staged.
    events: VecDeque<Event>,
    turn: Turn<Subject, Event>,
    view: &'a View,
    player_attacked: bool,
    /// Where the last missile came down, so that what bursts there need not fly again.
    landing: Option<Cell>,
    /// Those who have attacked. Whatever else comes of that needs no second gesture.
    actors: Vec<ActorId>,
    /// The gesture that the next beat comes of.
    gesture: Option<BeatId>,
    /// What the wounds in the next beat spill.
    spills: Vec<Beat>,
}

fn at(recipe: &'static str, who: &Actor) -> Beat {
    Beat::new(recipe).at(Subject::Creature(who.id), point(who.cell))
}

fn by(recipe: &'static str, who: Option<&Actor>, cell: Cell) -> Beat {
    match who {
        Some(who) => Beat::new(recipe).by(Subject::Creature(who.id), point(cell)),
        None => Beat::new(recipe).from(point(cell)),
    }
}

fn boss_alert(who: &Actor) -> Beat {
    let alert = at("alert", who).text("!").color(palette::DANGER);
    alert.size(BOSS_SIZE.x, BOSS_SIZE.y)
}

fn missed(beat: Beat, target: &Actor) -> Beat {
    beat.and("miss")
        .at(Subject::Creature(target.id), point(target.cell))
        .text("Miss")
}

impl TurnBuilder<'_> {
    fn stage(&mut self, event: Event) {
        let sound = super::sounds::of(&event, self.view);
        let sounded = |beat: Beat| match sound {
            Some((name, _)) => beat.sound(name),
            None => beat,
        };
        let beat = match &event {
            Event::Moved {
                who,
                from,
                to,
                gait,
            } => {
                let (beat, gait) = (sounded(self.travel(who, *from, *to, *gait)), *gait);
                self.turn.play(beat.cue(event));
                // What comes of being flung waits for the end of the flight.
                if matches!(gait, MoveKind::Knock | MoveKind::Charge | MoveKind::Leap)
                    && !self.is_flung_next()
                {
                    self.turn.then();
                }
                return;
            }
            Event::Struck { by, target, hit } => {
                let strike = self.attack("strike", Some(by), by.cell);
                let strike = if *hit { strike } else { missed(strike, target) };
                return self.land(strike, *hit, event);
            }
            Event::Shot { .. } => return self.shot(event),
            Event::Blast { .. } => return self.blast(event),
            Event::Hurt { .. } => return self.wound(event),
            Event::Slammed { who, against } => {
                let behind = who.cell - (*against - who.cell);
                let slam = at("slam", who).from(point(behind));
                self.turn.play(slam.cue(event));
                return self.wound_all(behind, None);
            }
            Event::Rolled { from, to, .. } => {
                let barrel = Beat::new("throw").from(point(*from)).to(point(*to));
                let barrel = sounded(barrel.missile(art::barrel()));
                self.turn.play(barrel.cue_at_start(event)).then();
                return;
            }
            Event::Bowled { from, to } => {
                let barrel = Beat::new("shot").from(point(*from)).to(point(*to));
                self.turn
                    .play(sounded(barrel.missile(art::barrel())).cue(event));
                return;
            }
            Event::Recovered { missiles } => {
                let here = point(self.view.seen.player().cell);
                for (cell, item) in missiles.iter().filter(|it| self.view.seen.in_sight(it.0)) {
                    let flight = Beat::new("throw").from(point(*cell)).to(here);
                    self.turn.play(
                        flight
                            .missile(art::look(&self.view.data, item))
                            .color(palette::CREAM),
                    );
                }
                Beat::default().to(here)
            }
            Event::Enraged { who } => {
                self.turn
                    .then()
                    .play(by("cast", Some(who), who.cell).and("quake"));
                self.actors.push(who.id);
                let roar = sounded(boss_alert(who));
                self.turn.play(roar.cue(event)).wait_ms(300.0);
                return;
            }
            Event::Marked { mark } => {
                let warning = self.attack("warn", Some(&mark.by), mark.by.cell);
                (warning.over(mark.area.iter().map(point))).color(palette::DANGER)
            }
            Event::Died { who, cause, .. } if matches!(cause.harm, Harm::Fall | Harm::Spent) => {
                let recipe = match cause.harm {
                    _ if who.is_player() => "",
                    Harm::Fall => "plunge",
                    _ => "death",
                };
                at(recipe, who).ghost(art::look(&self.view.data, &who.kind))
            }
            Event::MoodChanged { who, .. } if sound.is_some() => {
                self.turn.play(by("cast", Some(who), who.cell).and("quake"));
                boss_alert(who)
            }
            Event::TrapSprung { cell, .. } => {
                let alarm = sounded(Beat::new("alert").to(point(*cell)));
                let alarm = alarm.text("Trap!").color(palette::DANGER);
                self.turn.then().play(alarm.cue(event)).wait_ms(220.0);
                return;
            }
            _ => {
                let only_heard = sound.map(|(_, cell)| Beat::default().to(point(cell)));
                let Some(beat) = decoration::of(&event, self.view).or(only_heard) else {
                    self.turn.cue(event);
                    return;
                };
                beat
            }
        };
        self.turn.play(sounded(beat).cue(event));
    }

    fn travel(&mut self, who: &Actor, from: Cell, to: Cell, gait: MoveKind) -> Beat {
        let recipe = match gait {
            MoveKind::Step => "step",
            MoveKind::Knock | MoveKind::Charge => "knock",
            MoveKind::Leap => "leap",
            MoveKind::Blink => {
                self.turn.wait_ms(140.0);
                return at("magic", who).and("appear").color(palette::LILAC);
            }
        };
        match gait {
            MoveKind::Leap if who.is_player() => self.attack(recipe, Some(who), from),
            MoveKind::Charge | MoveKind::Leap => self.attack("charge", Some(who), from).and(recipe),
            _ => by(recipe, Some(who), from),
        }
        .to(point(to))
    }

    /// Whether the same push flings someone else too, so that both can fly at once.
    fn is_flung_next(&self) -> bool {
        matches!(
            self.events.front(),
            Some(Event::Moved {
                gait: MoveKind::Knock,
                ..
            })
        )
    }

    fn shot(&mut self, event: Event) {
        let Event::Shot {
            by,
            item,
            from,
            to,
            impact,
        } = &event
        else {
            return;
        };
        self.landing = Some(*to);
        let bow = self
            .view
            .data
            .items()
            .iter()
            .any(|it| matches!(&it.role, Role::Bow { ammo, .. } if ammo == item));
        self.begin_gesture(if bow { "shoot" } else { "hurl" }, by.as_ref(), *to);
        let shot = self.attack(self.flight_of(item), by.as_ref(), *from);
        let shot = shot
            .missile(art::look(&self.view.data, item))
            .color(palette::CREAM);
        let wounds = matches!(self.events.front(), Some(Event::Hurt { .. }));
        let (shot, hit) = match impact {
            Impact::Hit(_) if wounds => (shot, true),
            Impact::Missed(target) => (missed(shot, target), false),
            _ => (shot.to(point(*to)), false),
        };
        self.land(shot, hit, event);
    }

    /// Arrows and darts fly true, and all else tumbles.
    fn flight_of(&self, item: &Id) -> &'static str {
        let flies_true = self.view.data.item(item).is_some_and(|kind| {
            kind.role == Role::Ammo && kind.when_thrown().shape == Shape::Missile
        });
        if flies_true { "shot" } else { "throw" }
    }

    /// Plays a beat, after any gesture that it comes of, and with what it spills.
    fn play(&mut self, beat: Beat) -> &mut Turn<Subject, Event> {
        self.turn.play(match self.gesture.take() {
            Some(gesture) => beat.after(gesture),
            None => beat,
        });
        // Where beats do not overlap, a spill waits for the flash, and news of the death should not.
        let is_a_kill =
            |next: &mut Event| matches!(next, Event::Died { who, .. } if !who.is_player());
        if !self.spills.is_empty()
            && let Some(death) = self.events.pop_front_if(is_a_kill)
        {
            self.turn.cue(death);
        }
        for spill in self.spills.drain(..) {
            self.turn.play(spill);
        }
        &mut self.turn
    }
}
