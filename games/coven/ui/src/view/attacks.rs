//! How each spell and each ghost's attack looks and sounds.

use coven_rules::{Attack, Cell, Event, Id, Spell, Unit, steps};
use stage::WithLook;
use stage::palette::{DANGER, EMBER, ICE, LILAC, TAN, TEAL};
use wallop::Turn;

use super::beats::{Beat, TurnBuilder, over};
use crate::art;

/// Before each ghost's attack, so that the eye can find it.
const GLANCE_MS: f32 = 130.0;

/// The recipe that names the way an attack is made.
pub fn gesture(attack: Attack) -> &'static str {
    match attack {
        Attack::Touch(_) | Attack::Claw(_) | Attack::Thrust(_) | Attack::Scythe => "sweep",
        Attack::Spit(_) | Attack::Doom(_) | Attack::Lob(_) => "hurl",
        Attack::Hex(_) | Attack::Wail => "cast",
        Attack::Burst | Attack::Charge(_) => "strike",
    }
}

impl TurnBuilder {
    pub(super) fn cast(
        &mut self,
        wizard: &Unit,
        spell: Spell,
        target: Cell,
        cells: &[Cell],
        cue: Event,
    ) -> &mut Turn<Id, Event> {
        let (from, to, color) = (
            self.axes.point(wizard.cell),
            self.axes.point(target),
            art::color(wizard.kind),
        );
        self.source = (from, color);
        let beat = match spell {
            Spell::Bolt => Beat::new("orb").missile(art::bolt(wizard.kind)).to(to),
            Spell::Pierce => over("bolt", cells, color, self.axes)
                .to(self.axes.point(*cells.last().unwrap_or(&target))),
            Spell::Burst => Beat::new("lob").missile(art::fireball()).to(to),
            Spell::Push | Spell::Pull | Spell::Turn | Spell::Swap | Spell::Veil => {
                Beat::new("bolt")
                    .and("magic")
                    .radius(0.8)
                    .to(to)
                    .sound("gust")
            }
            Spell::Chain => Beat::new("chain").to(to),
            Spell::Freeze => Beat::new("orb").missile(art::bolt(wizard.kind)).to(to),
            Spell::Kindle => Beat::new("lob").missile(art::fireball()).to(to),
            Spell::Gust => over("breath", cells, color, self.axes).to(to).sound("gust"),
            Spell::Wall | Spell::Dig => over("splash", cells, TAN, self.axes)
                .and("quake")
                .to(to)
                .sound("splat"),
            Spell::Rush | Spell::Toss => Beat::default().to(to),
        };
        let gesture = match spell {
            Spell::Bolt | Spell::Kindle | Spell::Freeze | Spell::Toss => "hurl",
            Spell::Push | Spell::Gust => "shove",
            Spell::Rush => "charge",
            Spell::Pierce
            | Spell::Chain
            | Spell::Turn
            | Spell::Burst
            | Spell::Wall
            | Spell::Dig
            | Spell::Pull
            | Spell::Swap
            | Spell::Veil => "cast",
        };
        let is_a_shove = gesture == "shove";
        let gesture = self.turn.add(
            Beat::new(gesture)
                .by(wizard.id, from)
                .to(to)
                .cue_at_start(cue),
        );
        // A shove keeps its actor until the arm is back, and the gust must not wait for that.
        let beat = beat.from(from).color(color);
        self.turn
            .play(if is_a_shove {
                beat
            } else {
                beat.after(gesture)
            })
            .then();
        if spell == Spell::Chain {
            for (place, cell) in cells.iter().enumerate().skip(1) {
                let last = cells[..place]
                    .iter()
                    .min_by_key(|it| steps(**it, *cell))
                    .unwrap_or(&target);
                let leap = Beat::new("chain")
                    .from(self.axes.point(*last))
                    .to(self.axes.point(*cell));
                self.turn.play(leap.color(color)).then();
            }
        } else if spell == Spell::Burst {
            self.source = (to, EMBER);
            let blast = over("burst", cells, EMBER, self.axes)
                .and("quake")
                .and("scorch")
                .to(to)
                .radius(1.7);
            self.turn.play(blast).then();
        }
        &mut self.turn
    }

    pub(super) fn attack(
        &mut self,
        ghost: &Unit,
        attack: Attack,
        cells: &[Cell],
        cue: Event,
    ) -> &mut Turn<Id, Event> {
        let (from, color) = (self.axes.point(ghost.cell), art::color(ghost.kind));
        let [first, last] =
            [cells.first(), cells.last()].map(|it| it.map_or(from, |it| self.axes.point(*it)));
        self.source = (from, color);
        let beat = match attack {
            Attack::Touch(_) | Attack::Claw(_) | Attack::Thrust(_) | Attack::Scythe => {
                over("sweep", cells, DANGER, self.axes).to(first)
            }
            Attack::Spit(_) => Beat::new("orb").missile(art::spit()).color(TEAL).to(last),
            Attack::Hex(_) => over("bolt", cells, color, self.axes)
                .to(first)
                .sound("moan"),
            Attack::Doom(_) => over("burst", cells, LILAC, self.axes).to(first).radius(1.7),
            Attack::Wail => over("burst", cells, ICE, self.axes).and("quake").to(from),
            Attack::Burst => Beat::new("strike").to(from),
            Attack::Charge(_) => Beat::new("charge").to(last),
            Attack::Lob(_) => Beat::new("lob")
                .missile(art::fireball())
                .color(EMBER)
                .to(first),
        };
        self.turn.wait_ms(GLANCE_MS);
        match gesture(attack) {
            "sweep" | "strike" => self.turn.play(beat.by(ghost.id, from).cue_at_start(cue)),
            gesture => {
                let gesture = self.turn.add(
                    Beat::new(gesture)
                        .by(ghost.id, from)
                        .to(first)
                        .cue_at_start(cue),
                );
                self.turn.play(beat.from(from).after(gesture))
            }
        }
        .then()
    }
}
