//! How each event looks: the one place where the rules' events become the library's beats.

use std::collections::VecDeque;

use amulet_rules::{
    Actor, ActorId, BlastKind, Cause, Cell, Event, Healing, Id, Impact, Mood, Role, Status,
};
use stage::palette;
use wallop::{Color, Turn};

use super::Shown;
use crate::art::{self, point};

/// Every recipe that this game asks of a feel.
pub const RECIPES: &[&str] = &[
    "step", "strike", "shot", "throw", "spell", "bolt", "burst", "breath", "hit", "hurt", "miss",
    "ache", "heal", "death", "quake", "appear", "vanish", "pickup", "alert", "magic",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Creature(ActorId),
    /// The item on a cell.
    Thing(Cell),
}

type Beat = wallop::Beat<Subject, Event>;

/// Each event becomes exactly one cue.
pub fn turn(events: Vec<Event>, shown: &Shown) -> Turn<Subject, Event> {
    let mut director = Director {
        events: events.into(),
        turn: Turn::new(),
        shown,
        player_attacked: false,
    };
    while let Some(event) = director.events.pop_front() {
        director.stage(event);
    }
    director.turn
}

struct Director<'a> {
    /// The events still to be staged.
    events: VecDeque<Event>,
    turn: Turn<Subject, Event>,
    shown: &'a Shown,
    player_attacked: bool,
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

fn missed(beat: Beat, target: &Actor) -> Beat {
    beat.and("miss")
        .at(Subject::Creature(target.id), point(target.cell))
        .text("Miss")
}

impl Director<'_> {
    fn stage(&mut self, event: Event) {
        let sound = super::sounds::of(&event, self.shown);
        let sounded = |beat: Beat| match sound {
            Some((name, _)) => beat.sound(name),
            None => beat,
        };
        let beat = match &event {
            Event::Moved { who, from, to } => by("step", Some(who), *from).to(point(*to)),
            Event::Struck {
                by: who,
                target,
                hit,
            } => {
                let strike = self.attack("strike", Some(who), who.cell);
                return self.land(
                    if *hit { strike } else { missed(strike, target) },
                    *hit,
                    event,
                );
            }
            Event::Shot {
                by: who,
                item,
                from,
                to,
                impact,
            } => {
                let shot = self.attack(self.flight_of(item), who.as_ref(), *from);
                let shot = shot
                    .missile_look(art::number(&self.shown.data, item))
                    .color(palette::CREAM);
                let (shot, hit) = match impact {
                    Impact::Hit(_) => (shot, true),
                    Impact::Missed(target) => (missed(shot, target), false),
                    Impact::Nothing => (shot.to(point(*to)), false),
                };
                return self.land(shot, hit, event);
            }
            Event::Blast {
                by: who,
                kind,
                origin,
                cells,
            } => {
                let blast = self.blast(who.as_ref(), *kind, *origin, cells);
                let (kind, origin) = (*kind, *origin);
                self.turn.play(blast.cue_at_start(event));
                return self.strike_all(kind, origin);
            }
            Event::Hurt { .. } => {
                let hurt = self.hurt(Beat::default(), event);
                self.turn.play(hurt);
                return;
            }
            Event::Teleported { who, .. } => {
                self.turn.wait_ms(140.0);
                at("magic", who).and("appear").color(palette::LILAC)
            }
            Event::TrapSprung { cell, .. } => {
                let alarm = Beat::new("alert").at(Subject::Creature(ActorId::PLAYER), point(*cell));
                self.turn
                    .then()
                    .play(
                        sounded(alarm)
                            .text("Trap!")
                            .color(palette::DANGER)
                            .cue(event),
                    )
                    .wait_ms(220.0);
                return;
            }
            _ => match self
                .decoration(&event)
                .or(sound.map(|(_, cell)| Beat::default().to(point(cell))))
            {
                Some(beat) => beat,
                None => {
                    self.turn.cue(event);
                    return;
                }
            },
        };
        self.turn.play(sounded(beat).cue(event));
    }

    /// The beat for an event that stands alone and holds nothing up, if it has one.
    fn decoration(&self, event: &Event) -> Option<Beat> {
        let data = &self.shown.data;
        let player = |recipe, cell: &Cell| {
            Beat::new(recipe).at(Subject::Creature(ActorId::PLAYER), point(*cell))
        };
        let thing = |recipe, item: &Id, cell: &Cell| {
            let beat = Beat::new(recipe).at(Subject::Thing(*cell), point(*cell));
            beat.ghost_look(art::number(data, item))
                .color(art::look(data, item).color)
        };
        Some(match event {
            Event::Appeared { creature } => at("appear", &creature.actor()),
            Event::MoodChanged {
                who,
                now: Mood::Hunting,
                was,
            } if was.is_unaware() => at("alert", who).text("!").color(palette::DANGER),
            Event::MoodChanged {
                who,
                now: Mood::Wandering,
                ..
            } => at("alert", who).text("?").color(palette::GOLD),
            Event::Healed {
                who,
                amount,
                before,
                health,
                by,
                ..
            } if *by != Healing::Regeneration || !who.is_player() => {
                let heal = at("heal", who)
                    .text(format!("+{amount}"))
                    .color(palette::LIME);
                heal.gauge("health", *before as f32, *health as f32)
            }
            Event::StatusBegan {
                who,
                status: Status::Poisoned,
                ..
            } => at("ache", who).text("Poison").color(palette::LIME),
            Event::PickedUp { stack, cell, .. } => {
                match data.item(&stack.item).map(|kind| &kind.role) {
                    Some(Role::Gold) => {
                        thing("pickup", &stack.item, cell).text(format!("+{}", stack.count))
                    }
                    Some(Role::Amulet) => thing("pickup", &stack.item, cell).and("magic"),
                    _ => thing("pickup", &stack.item, cell),
                }
            }
            Event::Broke { item, cell } => thing("vanish", item, cell),
            Event::Drank { item, cell } | Event::Read { item, cell } => {
                player("magic", cell).color(art::look(data, item).color)
            }
            Event::Won { cell } => player("magic", cell).color(palette::GOLD),
            Event::TrapNoticed { cell, .. } => Beat::new("alert")
                .to(point(*cell))
                .text("Trap")
                .color(palette::DANGER),
            _ => return None,
        })
    }

    fn flight_of(&self, item: &Id) -> &'static str {
        // Blades tumble; arrows and darts fly true.
        if self
            .shown
            .data
            .item(item)
            .is_some_and(|kind| kind.is_gear())
        {
            "throw"
        } else {
            "shot"
        }
    }

    /// Begins an attack. The answer to the player's waits for it, so that the two read in turn.
    fn attack(&mut self, recipe: &'static str, who: Option<&Actor>, cell: Cell) -> Beat {
        let is_player = who.is_some_and(Actor::is_player);
        if std::mem::replace(&mut self.player_attacked, is_player) && !is_player {
            self.turn.then();
        }
        by(recipe, who, cell)
    }

    /// Plays an attack, joined with the wound that it gives.
    fn land(&mut self, attack: Beat, hit: bool, event: Event) {
        let mut beat = attack.cue(event);
        if let Some(wound) = self
            .events
            .pop_front_if(|next| hit && matches!(next, Event::Hurt { .. }))
        {
            beat = self.hurt(beat, wound);
        }
        self.turn.play(beat);
    }

    fn blast(
        &mut self,
        who: Option<&Actor>,
        kind: BlastKind,
        origin: Cell,
        cells: &[Cell],
    ) -> Beat {
        let area = cells.iter().map(|cell| point(*cell));
        let far_end = point(cells.last().copied().unwrap_or(origin));
        match kind {
            BlastKind::Lightning => self
                .attack("bolt", who, origin)
                .to(far_end)
                .color(palette::SKY),
            BlastKind::Breath => {
                let middle = area
                    .clone()
                    .fold(wallop::Point::ZERO, |sum, cell| sum + cell)
                    * (1.0 / cells.len() as f32);
                self.attack("breath", who, origin)
                    .to(middle)
                    .color(palette::EMBER)
            }
            BlastKind::Fireball => {
                let ball = self.attack("spell", who, who.map_or(origin, |who| who.cell));
                self.turn
                    .play(
                        ball.to(point(origin))
                            .missile_look(art::FIREBALL)
                            .color(palette::EMBER),
                    )
                    .then();
                Beat::new("burst").to(point(origin)).color(palette::EMBER)
            }
        }
        .over(area)
    }

    /// Plays the wounds of a blast together.
    fn strike_all(&mut self, kind: BlastKind, origin: Cell) {
        let mut beats = Vec::new();
        while let Some(wound) = self.events.pop_front_if(|event| is_wound_of(event, kind)) {
            beats.push(self.hurt(Beat::default().from(point(origin)), wound));
        }
        beats.extend((kind == BlastKind::Fireball).then(|| Beat::new("quake")));
        self.turn.together(beats);
    }

    /// Adds a wound to a beat: its flash and number, and the death or the shake that it earns.
    fn hurt(&self, beat: Beat, event: Event) -> Beat {
        let Event::Hurt {
            who,
            damage,
            before,
            health,
            max_health,
            cause,
        } = &event
        else {
            return beat.cue(event);
        };
        let is_blow = !matches!(cause, Cause::Poison | Cause::Fall);
        let mut beat = beat.and(match (is_blow, who.is_player()) {
            (false, _) => "ache",
            (true, true) => "hurt",
            (true, false) => "hit",
        });
        // Multiplied, since 30 / 4 would round a 7 up to "a quarter".
        if is_blow && who.is_player() && damage.saturating_mul(4) >= *max_health {
            beat = beat.and("quake");
        }

        let beat = beat
            .at(Subject::Creature(who.id), point(who.cell))
            .strength((*damage as f32 / *max_health as f32).sqrt())
            .color(color_of(cause, who))
            .text(damage.to_string())
            .gauge("health", *before as f32, *health as f32);
        let death = (*health == 0).then(|| art::number(&self.shown.data, &who.kind));
        match death {
            Some(look) => beat.and("death").ghost_look(look),
            None => beat,
        }
        .cue(event)
    }
}

fn is_wound_of(event: &Event, kind: BlastKind) -> bool {
    match event {
        Event::Hurt {
            cause: Cause::Lightning { .. },
            ..
        } => kind == BlastKind::Lightning,
        Event::Hurt {
            cause: Cause::Fire { .. },
            ..
        } => kind != BlastKind::Lightning,
        _ => false,
    }
}

fn color_of(cause: &Cause, victim: &Actor) -> Color {
    match cause {
        Cause::Lightning { .. } => palette::SKY,
        Cause::Fire { .. } => palette::EMBER,
        Cause::Poison => palette::LIME,
        _ if victim.is_player() => palette::DANGER,
        _ => palette::GOLD,
    }
}
