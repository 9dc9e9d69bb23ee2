//! Previews, held against what the real dice and the real floor then give.

use grid::{Cell, Dice};

use super::{crowd, monkey, pampered, trials};
use crate::field::{Field, KnownField};
use crate::preview::Run;
use crate::world::State;
use crate::{
    Action, Bot, BotStyle, Data, Event, Likelihood, MoveKind, Preview, Seen, Swing, World,
};

/// How the previews of some actions fared.
#[derive(Debug, Default)]
struct Score {
    /// Those that tried every roll, all of which must be right.
    exact: u32,
    /// Those that tried a sample, and how many of them the real dice fell outside.
    sampled: u32,
    missed: u32,
    /// Those that came near something that the player could not know.
    blind: u32,
}

impl Score {
    fn add(&mut self, seen: &Seen, state: &State, action: Action) {
        let is_an_attack = match action {
            Action::Step(dir) => Swing::of_player(seen, &state.data, dir).is_some(),
            other => matches!(
                other,
                Action::Fire(_)
                    | Action::Throw(..)
                    | Action::Cast(_)
                    | Action::UseAt(..)
                    | Action::Shove(_)
            ),
        };
        if !is_an_attack {
            return;
        }
        let preview = Preview::of(seen, &state.data, action);
        let Ok(run) = Run::new(state.clone(), action) else {
            return assert!(
                preview.problem.is_some() || is_blind(seen, state, &[seen.player().cell], 9),
                "{action:?}"
            );
        };
        let is_a_guess = run
            .events
            .iter()
            .any(|it| matches!(it, Event::Identified { .. }));
        // A second phase may change a whole room.
        let reach = if run
            .events
            .iter()
            .any(|it| matches!(it, Event::Enraged { .. }))
        {
            16
        } else {
            2
        };
        if is_a_guess || is_blind(seen, state, &cells_touched(&run, &preview), reach) {
            return self.blind += 1;
        }
        match (surprise(&preview, seen, &run), preview.is_exhaustive) {
            (Some(what), true) => {
                panic!("{what}, after {action:?}\n{preview:#?}\n{:#?}", run.events)
            }
            (None, true) => self.exact += 1,
            (surprise, false) => {
                self.sampled += 1;
                self.missed += u32::from(surprise.is_some());
            }
        }
    }
}

fn cells_touched(run: &Run, preview: &Preview) -> Vec<Cell> {
    let mut cells: Vec<Cell> = preview
        .victims
        .iter()
        .flat_map(|it| it.thrown_to.clone())
        .collect();
    for event in &run.events {
        match event {
            Event::Moved { from, to, .. }
            | Event::Rolled { from, to, .. }
            | Event::Shot { from, to, .. } => cells.extend([*from, *to]),
            Event::Blast { area, .. } => cells.extend(area.iter().chain([area.centre])),
            Event::Hurt { who, .. } => cells.push(who.cell),
            _ => {}
        }
    }
    cells
}

/// Whether there is anything that the player does not know within some steps of any of these cells.
fn is_blind(seen: &Seen, state: &State, cells: &[Cell], steps: i32) -> bool {
    let known = KnownField {
        seen,
        data: &state.data,
    };
    let differs = |cell: Cell| {
        let is_walled_in = cell
            .neighbours()
            .into_iter()
            .all(|it| state.ground(it).blocks_shots());
        !is_walled_in
            && (known.ground(cell) != state.ground(cell).apparent()
                || known.fume(cell) != state.fume(cell)
                || known.creature_at(cell).is_some() != state.creature_at(cell).is_some()
                || seen.trap(cell) != state.level.traps.get(&cell))
    };
    let is_near = |cell: &Cell| cells.iter().any(|it| it.distance(*cell) <= steps);
    state.size().cells().filter(is_near).any(differs)
}

/// Something that happened, and that the preview had ruled out.
fn surprise(preview: &Preview, seen: &Seen, run: &Run) -> Option<String> {
    if preview.problem.is_some() {
        return Some("it was not refused".to_owned());
    }
    for before in seen.monsters().iter().chain([seen.player()]) {
        let (victim, after) = (
            preview.victim(before.id),
            run.after.creature(before.id).filter(|it| it.health > 0),
        );
        let lost = run.health_lost(before);
        let may_have_missed = lost == 0 && victim.is_some_and(|it| it.hit_percent < 100);
        let mut statuses = after
            .into_iter()
            .flat_map(|it| &it.statuses)
            .map(|it| it.status);
        let is_foreseen = may_have_missed
            || victim.map_or(lost == 0, |it| it.damage.contains(lost))
                && victim.map_or(Likelihood::Never, |it| it.dies)
                    != if after.is_some() {
                        Likelihood::Always
                    } else {
                        Likelihood::Never
                    };
        let is_listed = |status| victim.is_some_and(|it| it.afflictions.contains(&status));
        if !is_foreseen || !statuses.all(|it| !it.is_affliction() || before.is(it) || is_listed(it))
        {
            return Some(format!("{before:?} became {after:?}"));
        }
    }
    let is_unforeseen = |event: &&Event| match event {
        Event::Moved {
            who,
            to,
            gait: MoveKind::Knock,
            ..
        } if seen.creature(who.id).is_some() => preview
            .victim(who.id)
            .is_none_or(|it| !it.thrown_to.contains(to)),
        Event::Slammed { who, against } if seen.creature(who.id).is_some() => preview
            .victim(who.id)
            .is_none_or(|it| !it.collides_with.contains(against)),
        _ => false,
    };
    run.events
        .iter()
        .find(is_unforeseen)
        .map(|event| format!("{event:?}"))
}

fn play((mut world, mut events): (World, Vec<Event>), turns: u32, score: &mut Score) {
    let (data, mut seen, mut bot) = (
        world.data().clone(),
        Seen::new(),
        Bot::new(BotStyle::Tactical),
    );
    let dice = &mut Dice::stream(world.seed(), "monkey", 0);
    for _ in 0..turns {
        events.iter().for_each(|event| seen.apply(event));
        if seen.outcome().is_some() {
            return;
        }
        let action = if dice.one_in(2) {
            monkey::any_action(&seen, dice)
        } else {
            bot.choose(&seen, &data)
        };
        score.add(&seen, &world.state, action);
        events = world.act(action).unwrap_or_default();
    }
}

#[test]
fn what_happens_is_what_the_preview_said_could() {
    let (data, mut score) = (Data::builtin(), Score::default());
    for seed in trials(12) {
        play(pampered(&data, seed), 3000, &mut score);
    }
    for seed in trials(300) {
        play(crowd::room(&data, seed), 40, &mut score);
    }
    println!("{score:?}");
    assert!(score.exact >= 3000 && score.sampled >= 100, "{score:?}");
    assert!(score.missed * 50 <= score.sampled, "{score:?}");
}
