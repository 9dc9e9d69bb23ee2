//! How each event looks and sounds.

use coven_rules::{Battle, Cause, Cell, Event, Id, Kind, Side, Thing, Unit};
use stage::palette::{CREAM, GOLD, ICE, LEAF, LILAC, LIME, ORANGE, TAN, TEAL, WHITE};
use stage::{WithLook, remains};
use wallop::{Color, Point, Turn};

use crate::art;
use crate::axes::Axes;

pub(super) type Beat = wallop::Beat<Id, Event>;

const SPELL_BUDGET_MS: f32 = 800.0;
/// With the banner and the last numbers that follow, the ghosts' turn is at rest within 2.5 s.
const GHOSTS_BUDGET_MS: f32 = 1650.0;
const BANNER_MS: f32 = 420.0;
/// After a wizard falls, before anything else moves.
const MOURNING_MS: f32 = 400.0;

pub(super) struct TurnBuilder {
    pub turn: Turn<Id, Event>,
    pub axes: Axes,
    /// As it is before the event in hand.
    battle: Battle,
    /// Where the blows now landing come from, and their colour.
    pub source: (Point, Color),
    /// The rest of each walk that has begun, each step with its place in its walk.
    steps: Vec<(usize, Beat)>,
}

pub fn turn(events: &[Event], battle: &Battle, axes: Axes) -> Turn<Id, Event> {
    let mut builder = TurnBuilder {
        turn: Turn::new(),
        axes,
        battle: battle.clone(),
        source: (Point::ZERO, WHITE),
        steps: Vec::new(),
    };
    builder.turn.budget_ms(SPELL_BUDGET_MS);
    let is_blow = |event: &Event| {
        matches!(
            event,
            Event::Hurt { .. } | Event::Missed { .. } | Event::Deflected { .. }
        )
    };
    // All who are struck by one thing are struck at once.
    for run in events.chunk_by(|one, next| is_blow(one) && is_blow(next)) {
        if is_blow(&run[0]) {
            let blows = run.iter().map(|event| builder.blow(event));
            let blows: Vec<Beat> = blows
                .chain(run.iter().filter_map(|event| builder.spill(event)))
                .collect();
            builder.turn.together(blows);
        } else if builder.show(&run[0]).is_none() {
            builder.turn.cue(run[0].clone());
        }
        run.iter().for_each(|event| builder.battle.apply(event));
    }
    builder.turn
}

fn on(recipe: &'static str, unit: &Unit, axes: Axes) -> Beat {
    let beat = Beat::new(recipe).at(unit.id, axes.point(unit.cell));
    beat.ghost(art::unit(unit.kind))
}

pub(super) fn over(recipe: &'static str, cells: &[Cell], color: Color, axes: Axes) -> Beat {
    Beat::new(recipe)
        .over(cells.iter().copied().map(|cell| axes.point(cell)))
        .color(color)
}

impl TurnBuilder {
    /// Finishes the walks, all at once, and waits for them.
    fn arrive(&mut self) -> &mut Turn<Id, Event> {
        self.steps.sort_by_key(|(place, _)| *place);
        for (_, step) in self.steps.drain(..) {
            self.turn.play(step);
        }
        self.turn.then()
    }

    fn blow(&self, event: &Event) -> Beat {
        let (from, color) = self.source;
        let beat = match *event {
            Event::Hurt {
                who,
                damage,
                health,
                cause,
            } if let Some(unit) = self.battle.unit(who) => {
                let beat = on(
                    if unit.kind.is_protected() {
                        "hurt"
                    } else {
                        "hit"
                    },
                    unit,
                    self.axes,
                );
                let beat = match cause {
                    Cause::Omen | Cause::Dread => beat.color(LILAC),
                    Cause::Fire => beat.color(ORANGE),
                    Cause::Spell | Cause::Attack(_) | Cause::Collision | Cause::Explosion => {
                        beat.from(from).color(color)
                    }
                };
                let text = if unit.kind == Kind::Lantern {
                    "Light -1".to_owned()
                } else {
                    damage.to_string()
                };
                beat.strength(f32::from(damage) / 4.0).text(text).gauge(
                    "health",
                    unit.health.into(),
                    health.into(),
                )
            }
            Event::Missed { who } if let Some(unit) = self.battle.unit(who) => {
                on("miss", unit, self.axes).from(from).text("Miss")
            }
            Event::Deflected { who, shield } if let Some(unit) = self.battle.unit(who) => {
                match shield < unit.shield {
                    true => on("alert", unit, self.axes)
                        .and("magic")
                        .color(ICE)
                        .text(if shield == 0 { "Broken" } else { "Cracked" }),
                    false => on("miss", unit, self.axes).from(from).text("Shielded"),
                }
            }
            _ => Beat::default(),
        };
        beat.cue(event.clone())
    }

    fn spill(&self, event: &Event) -> Option<Beat> {
        let Event::Hurt { who, damage, .. } = *event else {
            return None;
        };
        let unit = self.battle.unit(who)?;
        let line = [self.source.0, self.axes.point(unit.cell)];
        remains::of_a_wound(art::unit(unit.kind), line, f32::from(damage) / 4.0)
    }

    /// None if there is nothing to show.
    fn show(&mut self, event: &Event) -> Option<()> {
        let (unit, cue) = (|id: &Id| self.battle.unit(*id).copied(), event.clone());
        match event {
            Event::TurnBegan {
                side: Side::Ghosts, ..
            } => self
                .turn
                .budget_ms(GHOSTS_BUDGET_MS)
                .cue(cue)
                .wait_ms(BANNER_MS),
            Event::TurnBegan { .. } | Event::BattleEnded { .. } | Event::LessonEnded { .. } => {
                self.arrive().cue(cue)
            }
            Event::Moved { who, path } if !path.is_empty() => {
                let walker = unit(who)?;
                let legs = [&walker.cell].into_iter().chain(path).zip(path);
                let mut steps = legs.map(|(from, to)| {
                    Beat::new("step")
                        .by(*who, self.axes.point(*from))
                        .to(self.axes.point(*to))
                });
                self.turn.play(steps.next()?.cue(cue));
                self.steps.extend(steps.enumerate());
                if walker.is_wizard() {
                    self.arrive()
                } else {
                    &mut self.turn
                }
            }
            Event::Cast {
                who,
                spell,
                target,
                cells,
            } => self.cast(&unit(who)?, *spell, *target, cells, cue),
            Event::Attacked { who, attack, cells } => self.attack(&unit(who)?, *attack, cells, cue),
            Event::Tossed { who, to } => {
                let leap = Beat::new("leap")
                    .by(*who, self.axes.point(unit(who)?.cell))
                    .to(self.axes.point(*to));
                self.turn.play(leap.cue(cue)).then()
            }
            Event::Swapped { who, with } => {
                let [here, there] = [unit(who)?, unit(with)?].map(|it| self.axes.point(it.cell));
                let leap = |who: &Id, from, to| Beat::new("leap").by(*who, from).to(to);
                self.turn
                    .together([leap(who, here, there).cue(cue), leap(with, there, here)])
                    .then()
            }
            Event::Buried { who, .. } => self
                .turn
                .play(on("plunge", &unit(who)?, self.axes).color(TAN).cue(cue))
                .then(),
            Event::Shielded { who, .. } => self.turn.play(
                on("magic", &unit(who)?, self.axes)
                    .color(ICE)
                    .radius(0.9)
                    .cue(cue),
            ),
            Event::Raged { who, .. } => self
                .turn
                .then()
                .play(
                    on("quake", &unit(who)?, self.axes)
                        .and("ripple")
                        .radius(4.0)
                        .color(ICE)
                        .cue(cue),
                )
                .wait_ms(MOURNING_MS),
            Event::Laid {
                cell,
                thing: Some(Thing::Fire(_)),
            } if self.battle.fires().all(|it| it != *cell) => self.turn.play(
                over("kindle", &[*cell], ORANGE, self.axes)
                    .to(self.axes.point(*cell))
                    .cue(cue),
            ),
            Event::Laid {
                cell,
                thing: Some(Thing::Ice),
            } if self.battle.side == Side::Wizards => self.turn.play(
                over("splash", &[*cell], ICE, self.axes)
                    .to(self.axes.point(*cell))
                    .cue(cue),
            ),
            Event::Rose { unit } if unit.kind == Kind::Pillar => {
                self.turn.play(on("appear", unit, self.axes).cue(cue))
            }
            Event::Pushed { who, to } | Event::Dashed { who, to } => {
                let knock = Beat::new("knock")
                    .by(*who, self.axes.point(unit(who)?.cell))
                    .to(self.axes.point(*to));
                self.turn.play(knock.cue(cue)).then()
            }
            Event::Collided { who, with } => {
                let unit = unit(who)?;
                self.source = (
                    self.axes.point(unit.cell) * 2.0 - self.axes.point(*with),
                    CREAM,
                );
                self.turn
                    .play(on("slam", &unit, self.axes).from(self.source.0).cue(cue))
            }
            Event::Destroyed { who } => {
                let unit = unit(who)?;
                let death = match unit.kind {
                    Kind::King | Kind::Rift => on("death", &unit, self.axes).and("quake"),
                    Kind::Lantern => on("death", &unit, self.axes).and("quake").sound("snuff"),
                    kind if kind.is_wizard() => on("death", &unit, self.axes).and("quake"),
                    _ => on("death", &unit, self.axes).sound("wisp"),
                };
                self.turn.play(
                    death
                        .color(if unit.kind == Kind::Lantern {
                            GOLD
                        } else {
                            WHITE
                        })
                        .cue(cue),
                );
                let line = [self.source.0, self.axes.point(unit.cell)];
                self.turn
                    .together(remains::of_a_death(art::unit(unit.kind), line));
                if unit.is_wizard() {
                    self.turn.wait_ms(MOURNING_MS)
                } else {
                    &mut self.turn
                }
            }
            Event::Exploded { at, cells } => {
                self.source = (self.axes.point(*at), LIME);
                let blast = over("burst", cells, LEAF, self.axes)
                    .and("quake")
                    .and("splatter")
                    .to(self.axes.point(*at))
                    .radius(1.7);
                self.turn.wait_ms(60.0).play(blast.cue(cue))
            }
            Event::Healed { who, health } => {
                let unit = unit(who)?;
                let heal = on("heal", &unit, self.axes)
                    .color(LIME)
                    .text(format!("+{}", health.saturating_sub(unit.health)));
                self.turn.play(
                    heal.gauge("health", unit.health.into(), (*health).into())
                        .cue(cue),
                )
            }
            Event::Took {
                thing: Thing::Crystal,
                cell,
                ..
            } => self.turn.play(
                Beat::new("pickup")
                    .to(self.axes.point(*cell))
                    .color(ICE)
                    .text("Ammo")
                    .cue(cue),
            ),
            Event::Laid {
                cell,
                thing: Some(Thing::Slime),
            } => self.turn.play(
                over("splash", &[*cell], TEAL, self.axes)
                    .to(self.axes.point(*cell))
                    .sound("splat")
                    .cue(cue),
            ),
            Event::Rose { unit } => {
                let rise = on("appear", unit, self.axes)
                    .and("magic")
                    .color(LILAC)
                    .sound("moan");
                self.turn.play(rise.radius(0.8).cue(cue))
            }
            Event::Left { who } => self
                .turn
                .play(on("vanish", &unit(who)?, self.axes).color(CREAM).cue(cue)),
            Event::Aimed { .. } if self.battle.side == Side::Ghosts => self.arrive().cue(cue),
            _ => return None,
        };
        Some(())
    }
}
