//! Has a bot play a batch of seeds with each class, and prints how the runs went.
//!
//! `cargo run --release -p amulet-rules --example balance -- runs=200 style=bump`
//!
//! | Setting | Meaning |
//! |---|---|
//! | `runs=N`, `seed=N` | How many seeds, and the first |
//! | `style=bump`, `class=ID` | The other bot; one class alone |
//! | `data=DIR` | Plays with the data files there, so that tuning needs no build |
//! | `gifts=ID,ID+ID` | A batch for each gift of boons or gear, had from the start |
//! | `trace=N` | Prints every turn from the Nth on |

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;

use amulet_rules::{Action, Bot, Cell, Class, Data, Event, FLOORS, Mood, Outcome};
use amulet_rules::{BotStyle, Seen, Trait, World};

type Failure = Box<dyn Error>;

/// A run is stuck if it lasts this long, or spends the next on one floor.
const TURN_LIMIT: u32 = 20_000;
const FLOOR_LIMIT: u32 = 1_500;
/// Tuning keeps clear of the first seeds, so that they stay a fair check.
const FIRST_SEED: u64 = 100_000;

struct Batch {
    data: Data,
    style: BotStyle,
    seeds: std::ops::Range<u64>,
    trace_from: u32,
}

/// Sums over the runs of a batch.
#[derive(Default)]
struct Tally {
    turns: u32,
    /// The turns of each win, waits aside.
    wins: Vec<u32>,
    stuck: Vec<u64>,
    arrivals: [u32; FLOORS as usize],
    deaths: [u32; FLOORS as usize],
    damage: [u32; FLOORS as usize],
    boss_turns: [u32; FLOORS as usize],
    killers: BTreeMap<String, u32>,
    wounders: BTreeMap<String, u32>,
    actions: BTreeMap<String, u32>,
    weapons: BTreeMap<String, u32>,
}

fn main() -> Result<(), Failure> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let setting = |name: &str| {
        let mut pairs = arguments.iter().filter_map(|it| it.split_once('='));
        pairs.find(|(key, _)| *key == name).map(|(_, value)| value)
    };
    let first = setting("seed").map_or(Ok(FIRST_SEED), str::parse)?;
    let batch = Batch {
        data: setting("data").map_or(Ok(Data::builtin()), read_data)?,
        style: match setting("style") {
            Some("bump") => BotStyle::Bump,
            _ => BotStyle::Tactical,
        },
        seeds: first..first + setting("runs").map_or(Ok(100), str::parse)?,
        trace_from: setting("trace").map_or(Ok(u32::MAX), str::parse)?,
    };
    let classes: Vec<_> = (batch.data.classes().iter())
        .filter(|class| setting("class").is_none_or(|id| class.id == id))
        .collect();

    let Some(gifts) = setting("gifts") else {
        for class in classes {
            batch.play(class)?.print(class);
        }
        return Ok(());
    };
    for gift in gifts.split(',') {
        print!("{gift:24}");
        for class in &classes {
            let tally = batch.play(&with_gift(&batch.data, class, gift))?;
            let (wins, damage) = (tally.win_percent(), tally.damage_a_floor());
            print!("  {} {wins:3}% won, {damage:3} a floor", class.id);
        }
        println!();
    }
    Ok(())
}

fn read_data(folder: &str) -> Result<Data, Failure> {
    let mut text = String::new();
    for (name, _) in Data::FILES {
        text += &std::fs::read_to_string(Path::new(folder).join(name))?;
    }
    Ok(toml::from_str(&text)?)
}

fn with_gift(data: &Data, class: &Class, gift: &str) -> Class {
    let mut class = class.clone();
    for id in gift.split('+') {
        let traits = data.boon(id).into_iter().flat_map(|boon| &boon.traits);
        class.traits.extend(traits.cloned());
        class.gear.extend(data.item(id).map(|kind| kind.id.clone()));
    }
    class
}

impl Batch {
    fn play(&self, class: &Class) -> Result<Tally, Failure> {
        let mut tally = Tally::default();
        for seed in self.seeds.clone() {
            self.play_run(class, seed, &mut tally)?;
        }
        Ok(tally)
    }

    fn play_run(&self, class: &Class, seed: u64, tally: &mut Tally) -> Result<(), Failure> {
        let (mut world, mut events) = World::new(&self.data, seed, class);
        let (mut seen, mut bot) = (Seen::new(), Bot::new(self.style));
        let (mut waits, mut arrived) = (0, 0);
        loop {
            for event in &events {
                seen.apply(event);
                tally.note_event(&seen, event);
                if matches!(event, Event::Arrived { .. }) {
                    arrived = seen.turn();
                }
            }
            let is_stuck = seen.turn() >= TURN_LIMIT || seen.turn() - arrived >= FLOOR_LIMIT;
            if is_stuck || seen.outcome().is_some() {
                tally.note_end(&seen, seed, waits);
                return Ok(());
            }

            let action = bot.choose(&seen, &self.data);
            waits += u32::from(action == Action::Wait);
            tally.note_turn(&seen, &self.data);
            if seen.turn() >= self.trace_from {
                trace(&seen, &self.data, action);
            }
            events = world.act(action).map_err(|refusal| {
                let (class, turn) = (&class.id, seen.turn());
                format!("{class}, seed {seed}, turn {turn}: {action:?}: {refusal}")
            })?;
        }
    }
}

impl Tally {
    fn note_event(&mut self, seen: &Seen, event: &Event) {
        let floor = seen.floor().max(1) as usize - 1;
        match event {
            Event::Arrived { .. } => self.arrivals[floor] += 1,
            Event::Hurt {
                who, damage, cause, ..
            } if who.is_player() => {
                self.damage[floor] += *damage as u32;
                add(&mut self.wounders, cause.culprit(), *damage as u32);
            }
            Event::Used { item, .. } => add(&mut self.actions, item, 1),
            Event::Shot { by, item, .. } if by.as_ref().is_some_and(|by| by.is_player()) => {
                add(&mut self.actions, item, 1);
            }
            Event::Slammed { .. } => add(&mut self.actions, "slam", 1),
            Event::Bought { .. } => add(&mut self.actions, "purchase", 1),
            _ => {}
        }
    }

    fn note_turn(&mut self, seen: &Seen, data: &Data) {
        self.turns += 1;
        let faces_boss = seen.monsters().iter().any(|monster| {
            monster.mood == Mood::Hunting
                && (data.monster(&monster.kind)).is_some_and(|kind| kind.has(&Trait::Boss))
        });
        self.boss_turns[seen.floor() as usize - 1] += u32::from(faces_boss);
    }

    fn note_end(&mut self, seen: &Seen, seed: u64, waits: u32) {
        match seen.outcome() {
            Some(Outcome::Won) => self.wins.push(seen.turn() - waits),
            Some(Outcome::Died(cause)) => {
                self.deaths[seen.floor() as usize - 1] += 1;
                add(&mut self.killers, cause.culprit(), 1);
            }
            None => self.stuck.push(seed),
        }
        for item in seen.hero().gear.iter() {
            add(&mut self.weapons, item, 1);
        }
        add(&mut self.actions, "gold left", seen.hero().gold);
    }

    fn win_percent(&self) -> u32 {
        100 * self.wins.len() as u32 / self.arrivals[0].max(1)
    }

    fn damage_a_floor(&self) -> u32 {
        self.damage.iter().sum::<u32>() / self.arrivals.iter().sum::<u32>().max(1)
    }

    fn print(mut self, class: &Class) {
        self.wins.sort();
        let (runs, median) = (self.arrivals[0], self.wins.get(self.wins.len() / 2));
        let per_visit = |sums: [u32; FLOORS as usize]| -> Vec<_> {
            let floors = sums.iter().zip(self.arrivals);
            floors.map(|(sum, visits)| sum / visits.max(1)).collect()
        };
        println!(
            "{}: won {} of {runs}, in a median of {} turns; {} turns in all; stuck {:?}",
            class.name,
            self.wins.len(),
            median.unwrap_or(&0),
            self.turns,
            self.stuck,
        );
        println!("  deaths by floor: {:?}", self.deaths);
        println!("  damage a floor: {:?}", per_visit(self.damage));
        println!("  turns facing a boss: {:?}", per_visit(self.boss_turns));
        println!("  % of deaths: {}", shares(&self.killers, None));
        println!("  % of damage: {}", shares(&self.wounders, None));
        println!("  % ending with: {}", shares(&self.weapons, Some(runs)));
        println!("  in 10 runs: {}", shares(&self.actions, Some(10 * runs)));
    }
}

fn add(counts: &mut BTreeMap<String, u32>, name: &str, more: u32) {
    *counts.entry(name.into()).or_default() += more;
}

/// The largest counts, as percentages of `whole`, or else of their sum.
fn shares(counts: &BTreeMap<String, u32>, whole: Option<u32>) -> String {
    let whole = whole.unwrap_or(counts.values().sum()).max(1);
    let mut counts: Vec<_> = counts.iter().collect();
    counts.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
    let shares = (counts.iter().take(16))
        .map(|(name, count)| format!("{name} {}", 100 * u64::from(**count) / u64::from(whole)));
    shares.collect::<Vec<_>>().join(", ")
}

fn trace(seen: &Seen, data: &Data, action: Action) {
    let me = seen.player();
    let (turn, floor, reserve) = (seen.turn(), seen.floor(), seen.hero().reserve);
    let statuses: Vec<_> = me.statuses.iter().map(|it| it.status.name()).collect();
    println!(
        "turn {turn}, floor {floor}, at {},{}, health {}+{reserve} {statuses:?}: {action:?}",
        me.cell.x, me.cell.y, me.health
    );
    for it in seen.monsters() {
        print!("  {} {} {}", it.kind, it.health, it.mood.name());
    }
    println!();

    let glyph = |cell| match (seen.monster_at(cell), seen.fume(cell)) {
        _ if cell == me.cell => '@',
        (Some(monster), _) => data.look(&monster.kind).map_or('?', |look| look.glyph),
        _ if seen.is_marked(cell) => '!',
        (_, Some(fume)) => fume.look().glyph,
        _ if seen.trap(cell).is_some() => '^',
        _ => seen.terrain(cell).map_or(' ', |terrain| terrain.symbol()),
    };
    for y in -4..=4 {
        let row = (-9..=9).map(|x| glyph(me.cell + Cell::new(x, y)));
        println!("    {}", row.collect::<String>());
    }
}
