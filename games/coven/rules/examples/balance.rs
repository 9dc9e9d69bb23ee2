//! Measures how often a turn is a puzzle, how the tactical bot wins, and where dodging fails.
//!
//! `cargo run --release -p coven-rules --example balance -- CAMPAIGNS [COVEN] [STEP]`, both from 1.

use std::collections::{BTreeMap, BTreeSet};

use coven_rules::{
    Action, BATTLES, Battle, BotStyle, Cause, Coven, Difficulty, Event, Kind, Mode, Phase, Seen,
    Spell, Start, World, choose,
};

/// How many positions a search keeps after each action. A wider one is tried only if one fails.
const BEAMS: [usize; 2] = [8, 150];
/// The turns of one campaign in so many are searched.
const SEARCHED: u64 = 5;

#[derive(Default)]
struct Tally(BTreeMap<String, (i64, i64)>);

impl Tally {
    fn add(&mut self, what: impl ToString, part: impl Into<i64>, whole: impl Into<i64>) {
        let sums = self.0.entry(what.to_string()).or_default();
        *sums = (sums.0 + part.into(), sums.1 + whole.into());
    }
}

/// Whether some turn made of the allowed actions ends with no wizard and no lantern hurt. The
/// witching hour, which nothing prevents, is left out.
fn can_be_spared(battle: &Battle, width: usize, allows: fn(&Action) -> bool) -> bool {
    let start = Battle {
        midnight: u16::MAX,
        ..battle.clone()
    };
    let cost = |battle: &Battle| {
        let end = battle.clone().after_attacks();
        let hurt = start.units.iter().filter(|it| {
            it.kind.is_protected()
                && end
                    .units
                    .iter()
                    .chain(&end.escaped)
                    .all(|now| now.id != it.id || now.health < it.health)
        });
        (hurt.count(), end.harm_since(&start))
    };
    let mut beam = vec![start.clone()];
    if cost(&start).0 == 0 {
        return true;
    }
    while !beam.is_empty() {
        let (mut next, mut known) = (Vec::new(), BTreeSet::new());
        for battle in &beam {
            for action in battle
                .wizards()
                .flat_map(|it| battle.options(it))
                .filter(allows)
            {
                let Ok(after) = battle.after(action) else {
                    continue;
                };
                let key: Vec<_> = after
                    .units
                    .iter()
                    .map(|it| (it.cell.x, it.cell.y, it.health, it.points, it.ammo))
                    .collect();
                if known.insert(key) {
                    match cost(&after) {
                        (0, _) => return true,
                        cost => next.push((cost, after)),
                    }
                }
            }
        }
        next.sort_by_key(|it| it.0);
        beam = next.into_iter().take(width).map(|it| it.1).collect();
    }
    false
}

fn is_a_move(action: &Action) -> bool {
    matches!(action, Action::Move(..))
}

fn is_certain(action: &Action) -> bool {
    !matches!(action, Action::Cast(_, Spell::Bolt, _))
}

fn weigh_turn(battle: &Battle, tally: &mut Tally) {
    let needs_a_spell = !can_be_spared(battle, BEAMS[0], is_a_move);
    tally.add(
        "Turns in which moving alone cannot prevent all harm",
        needs_a_spell,
        1,
    );
    if needs_a_spell {
        let is_solved = BEAMS
            .iter()
            .any(|width| can_be_spared(battle, *width, is_certain));
        tally.add(
            "Turns of those in which a search finds one that does, with no bolt",
            is_solved,
            1,
        );
    }
    if battle.ghosts().any(|it| it.kind == Kind::King) {
        let mut alone = battle.clone();
        alone
            .units
            .iter_mut()
            .filter(|it| it.kind != Kind::King)
            .for_each(|it| it.intent = None);
        tally.add(
            "The King's turns in which his attack alone forces a spell, or lands",
            !can_be_spared(&alone, BEAMS[0], is_a_move),
            1,
        );
    }
}

fn note(event: &Event, seen: &Seen, tally: &mut Tally, if_won: &mut Tally) {
    const INDIRECT: &str = "In wins: damage to ghosts that is indirect";
    let battle = &seen.battle;
    match *event {
        Event::Cast { spell, .. } => {
            if_won.add("In wins: spells that are bolts", spell == Spell::Bolt, 1)
        }
        Event::Hurt {
            who, health, cause, ..
        } => {
            if let Some(ghost) = battle.ghosts().find(|it| it.id == who) {
                let lost = ghost.health - health;
                if_won.add(INDIRECT, lost * i16::from(cause != Cause::Spell), lost);
            }
        }
        Event::Buried { health, .. } => if_won.add(INDIRECT, health, health),
        Event::BattleEnded { is_won, .. } => {
            tally.add(
                format!("Tactical loses battle {}", battle.number),
                !is_won,
                1,
            );
            tally.add(format!("Tactical loses {:?}", battle.objective), !is_won, 1);
        }
        _ => {}
    }
}

fn campaign(seed: u64, start: Start, tally: &mut Tally) {
    let ((mut world, mut seen), mut if_won, mut is_fresh) =
        (World::new(seed, start), Tally::default(), true);
    while !seen.is_over() {
        if is_fresh && seen.phase == Phase::Fighting && seed.is_multiple_of(SEARCHED) {
            weigh_turn(&seen.battle, tally);
        }
        let action = choose(&seen, BotStyle::Tactical);
        is_fresh = !matches!(action, Action::Move(..) | Action::Cast(..));
        for event in world.act(action).expect("the bot is never refused") {
            note(&event, &seen, tally, &mut if_won);
            seen.apply(&event);
        }
    }
    tally.add("Campaigns that tactical wins", seen.phase == Phase::Won, 1);
    for (what, (part, whole)) in if_won.0.into_iter().filter(|_| seen.phase == Phase::Won) {
        tally.add(what, part, whole);
    }
}

/// Each battle is begun afresh, with full light and health, since it seldom gets far in a campaign.
fn dodge(seed: u64, start: Start, tally: &mut Tally) {
    for number in 2..=BATTLES {
        let (mut world, mut seen) = World::at_battle(seed, start, number);
        while seen.phase == Phase::Fighting {
            let events = world
                .act(choose(&seen, BotStyle::Dodge))
                .expect("the bot is never refused");
            events.iter().for_each(|event| seen.apply(event));
        }
        tally.add(
            format!("Dodge loses {:?}", seen.battle.objective),
            seen.battles_won == 0,
            1,
        );
    }
}

fn main() {
    let number = |place, otherwise| {
        std::env::args()
            .nth(place)
            .map_or(otherwise, |it| it.parse().expect("a whole number"))
    };
    let start = Start {
        coven: Coven::ALL[number(2, 1) - 1],
        difficulty: Difficulty::ALL[number(3, 1) - 1],
        ..Mode::Campaign.into()
    };
    let mut tally = Tally::default();
    for seed in 0..number(1, 100) as u64 {
        campaign(seed, start, &mut tally);
        dodge(seed, start, &mut tally);
    }
    for (what, (part, whole)) in tally.0 {
        println!(
            "{:5.1}% of {whole:<6} {what}",
            100.0 * part as f64 / whole as f64
        );
    }
}
