//! The small scenes on cards. A spell's is the real rules, played on a few cells.

use std::cell::OnceCell;

use coven_rules::{
    Action, Attack, Battle, Cell, Dir, Event, Kind, Mode, Objective, Road, Seen, Spell, Upgrade,
};
use stage::widgets::Scene;
use stage::{Board, Canvas, Presenter, Rect};
use wallop::Time;

use crate::View;
use crate::field::Field;

/// A loop's frames: so many before the spell, and so many in all. One shows at each idle tick.
const LEAD: u32 = 5;
const FRAMES: u32 = 22;
const FRAME_MS: u64 = 75;

/// A battle in which a spell shows what it is for, and the cell to cast it at.
fn stage_for(spell: Spell) -> (Battle, Cell) {
    let (map, target) = match spell {
        Spell::Bolt => ("...... .B..w. ......", (4, 1)),
        Spell::Pierce => ("...... B.w.w. ......", (4, 1)),
        Spell::Chain => ("....w. B..w.. .....w", (3, 1)),
        Spell::Freeze => ("B..... L..r.. ......", (3, 1)),
        Spell::Turn => ("...... B.r..b ......", (2, 1)),
        Spell::Burst => ("...... R.wbw. ......", (3, 1)),
        Spell::Wall => (".R.... L....r ......", (2, 1)),
        Spell::Kindle => ("...w.. R..,,, ...w..", (3, 1)),
        Spell::Rush => ("...... R..w.. ......", (3, 1)),
        Spell::Dig => (".R.... L....y ......", (2, 1)),
        Spell::Push => ("...... P.w.u. ......", (2, 1)),
        Spell::Pull => ("...... P.^.w. ......", (4, 1)),
        Spell::Swap => ("...... .P..b. ......", (4, 1)),
        Spell::Gust => ("..w... P.w... ..w...", (2, 1)),
        Spell::Toss => ("...... .uPw.. ......", (3, 1)),
        Spell::Veil => ("P..... .L..r. ......", (1, 1)),
    };
    let battle = Battle::sketch(map)
        .with_attack(Kind::Red, Attack::Spit(Dir::West))
        .with_attack(Kind::Grey, Attack::Charge(Dir::West));
    (
        Battle {
            upgrades: [Upgrade::Learn(spell)].into(),
            reserves: 1,
            ..battle
        },
        Cell::new(target.0, target.1),
    )
}

fn events_of(spell: Spell) -> (Battle, Vec<Event>) {
    let (battle, target) = stage_for(spell);
    let caster = battle.wizards().next().map_or(0, |it| it.id);
    let events = battle
        .simulate(Action::Cast(caster, spell, target))
        .map_or(Vec::new(), |it| it.events);
    (battle, events)
}

fn view_of(battle: &Battle) -> View {
    View::new(Seen::new(Mode::Skirmish, battle.clone()))
}

fn draw(canvas: &mut Canvas, rect: Rect, presenter: &Presenter<View>, now: Time) {
    let (view, battle) = (&presenter.view, presenter.view.battle());
    let size = view.axes.extent(battle);
    let board = Board::filling(canvas.viewport(), rect, size.x, size.y)
        .centred_on(view.axes.middle(battle));
    Field {
        presenter,
        board,
        now,
        tiles: true,
        forecast: Some(&battle.forecast()),
    }
    .draw(canvas);
}

pub fn of_a_spell(spell: Spell) -> Scene {
    let (battle, events) = events_of(spell);
    let stills: Vec<OnceCell<Presenter<View>>> = (0..FRAMES).map(|_| OnceCell::new()).collect();
    Box::new(move |canvas, rect| {
        // At rest it shows the spell on its way.
        let frame = (canvas.idle_tick() + LEAD + 3) % FRAMES;
        let now = Time::from_millis(FRAME_MS * u64::from(frame.saturating_sub(LEAD)));
        let still = stills[frame as usize].get_or_init(|| {
            let events = if frame < LEAD {
                Vec::new()
            } else {
                events.clone()
            };
            Presenter::still(view_of(&battle), now, |it, context| {
                it.play(events, context)
            })
        });
        draw(canvas, rect, still, now);
    })
}

/// Its ghosts, on its floor, with what its objective is about.
pub fn of_a_road(road: &Road) -> Scene {
    let sign = match road.objective {
        Objective::Rifts => Kind::Rift.letter(),
        Objective::Door => 'D',
        Objective::King => Kind::King.letter(),
        Objective::Banish | Objective::Survive(_) | Objective::Lesson(_) => '.',
    };
    let mut ghosts = road.ghosts.iter().map(|it| it.letter());
    let map = ".1.1.1 L.1.1S .1.1..".chars().map(|letter| match letter {
        '1' => ghosts.next().unwrap_or('.'),
        'S' => sign,
        letter => letter,
    });
    let battle = Battle {
        place: road.place,
        ..Battle::sketch(&map.collect::<String>())
    };
    let still = Presenter::still(view_of(&battle), Time::ZERO, |_, _| {});
    Box::new(move |canvas, rect| draw(canvas, rect, &still, Time::ZERO))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spell_does_something_in_its_scene() {
        for spell in Spell::ALL {
            assert!(events_of(spell).1.len() > 2, "{spell:?}");
        }
    }
}
