//! What is counted of each run, and what a batch of them adds up to.

use std::collections::BTreeMap;

use amulet_rules::{Class, Data, Event, FLOORS, Id, Mood, Outcome, Seen, Trait};

type Counts = BTreeMap<String, u32>;
type ByFloor = [u32; FLOORS as usize];

#[derive(Default)]
pub struct Run {
    seed: u64,
    outcome: Option<Outcome>,
    floor: u32,
    turns: ByFloor,
    /// Those with a blow, a shot, a blast or a mark.
    busy_turns: ByFloor,
    damage: ByFloor,
    wounders: Counts,
    fights: Vec<BossFight>,
    /// Those since the Amulet was taken.
    escape_turns: u32,
    gifts: usize,
    vaults: u32,
}

struct BossFight {
    boss: Id,
    turns: u32,
    /// How many of its blows and powers hurt the player.
    hits: u32,
    is_won: bool,
}

impl Run {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            ..Self::default()
        }
    }

    pub fn note_event(&mut self, seen: &Seen, data: &Data, event: &Event) {
        let is_boss = |id: &Id| data.monster(id).is_some_and(|it| it.has(&Trait::Boss));
        let fight = self.fights.last_mut().filter(|it| !it.is_won);
        match (event, fight) {
            (
                Event::MoodChanged {
                    who,
                    was: Mood::Dormant,
                    ..
                },
                _,
            ) if is_boss(&who.kind) => {
                self.fights.push(BossFight {
                    boss: who.kind.clone(),
                    turns: 0,
                    hits: 0,
                    is_won: false,
                });
            }
            (Event::Unsealed, Some(fight)) => fight.is_won = true,
            (
                Event::Hurt {
                    who, damage, cause, ..
                },
                fight,
            ) if who.is_player() => {
                self.damage[seen.floor() as usize - 1] += *damage as u32;
                *self.wounders.entry(cause.culprit().into()).or_default() += *damage as u32;
                if let Some(fight) = fight.filter(|it| cause.by.as_ref() == Some(&it.boss)) {
                    fight.hits += 1;
                }
            }
            (Event::VaultWon, _) => self.vaults += 1,
            _ => {}
        }
    }

    pub fn note_turn(&mut self, seen: &Seen, events: &[Event]) {
        let is_busy = |event: &Event| {
            matches!(
                event,
                Event::Struck { .. }
                    | Event::Shot { .. }
                    | Event::Blast { .. }
                    | Event::Marked { .. }
            )
        };
        (self.floor, self.outcome) = (seen.floor(), seen.outcome().cloned());
        self.turns[self.floor as usize - 1] += u32::from(seen.turn() > 0);
        self.busy_turns[self.floor as usize - 1] += u32::from(events.iter().any(is_busy));
        self.escape_turns += u32::from(seen.hero().has_amulet);
        self.gifts = seen.hero().boons.len();
        if let Some(fight) = self.fights.last_mut().filter(|it| !it.is_won) {
            fight.turns += 1;
        }
    }

    fn is_won(&self) -> bool {
        self.outcome == Some(Outcome::Won)
    }
}

pub struct Tally {
    pub runs: Vec<Run>,
}

/// The values that a tenth, a half and nine tenths of them are no more than.
fn spread(values: impl Iterator<Item = u32>) -> [u32; 3] {
    let mut values: Vec<u32> = values.collect();
    values.sort_unstable();
    [1, 5, 9].map(|tenths| values.get(values.len() * tenths / 10).copied().unwrap_or(0))
}

fn median(values: impl Iterator<Item = u32>) -> u32 {
    spread(values)[1]
}

fn percent(part: usize, whole: usize) -> f32 {
    100.0 * part as f32 / whole.max(1) as f32
}

/// The largest counts, as percentages of their sum.
fn shares<'a>(counts: impl Iterator<Item = (&'a str, u32)>) -> String {
    let mut sums = BTreeMap::<&str, u32>::new();
    counts.for_each(|(name, count)| *sums.entry(name).or_default() += count);
    let whole = sums.values().sum::<u32>() as usize;
    let mut sums = Vec::from_iter(sums);
    sums.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    let shares = sums
        .iter()
        .take(10)
        .map(|(name, count)| format!("{name} {:.0}", percent(*count as usize, whole)));
    shares.collect::<Vec<_>>().join(", ")
}

impl Tally {
    pub fn win_percent(&self) -> f32 {
        percent(self.wins().count(), self.runs.len())
    }

    fn wins(&self) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(|run| run.is_won())
    }

    pub fn print(&self, class: &Class) {
        let sum = |counts: &ByFloor| counts.iter().sum::<u32>();
        let stuck = self.runs.iter().filter(|run| run.outcome.is_none());
        println!(
            "{}: {:.1}% of {} won. A median win: {} turns, {}% busy, {} to escape, {} gifts, {} vaults. Stuck: {:?}",
            class.name,
            self.win_percent(),
            self.runs.len(),
            median(self.wins().map(|run| sum(&run.turns))),
            median(
                self.wins()
                    .map(|run| 100 * sum(&run.busy_turns) / sum(&run.turns))
            ),
            median(self.wins().map(|run| run.escape_turns)),
            median(self.wins().map(|run| run.gifts as u32)),
            median(self.wins().map(|run| run.vaults)),
            stuck.map(|run| run.seed).take(8).collect::<Vec<_>>(),
        );
        let by_floor = |counts: fn(&Run) -> &ByFloor| -> ByFloor {
            std::array::from_fn(|floor| {
                let visits = self.runs.iter().filter(|run| run.floor as usize > floor);
                median(visits.map(|run| counts(run)[floor]))
            })
        };
        let deaths = || {
            self.runs.iter().filter_map(|run| match &run.outcome {
                Some(Outcome::Died(cause)) => Some((run, cause.culprit())),
                Some(Outcome::Won) | None => None,
            })
        };
        let on_floor: ByFloor = std::array::from_fn(|floor| {
            deaths()
                .filter(|it| it.0.floor as usize == floor + 1)
                .count() as u32
        });
        println!(
            "  deaths by floor: {on_floor:?}, and {} in the escape",
            deaths().filter(|it| it.0.escape_turns > 0).count()
        );
        println!(
            "  turns {:?}, busy {:?}",
            by_floor(|run| &run.turns),
            by_floor(|run| &run.busy_turns)
        );
        println!("  damage {:?}", by_floor(|run| &run.damage));
        println!(
            "  % of deaths: {}",
            shares(deaths().map(|(_, killer)| (killer, 1)))
        );
        let wounds = self.runs.iter().flat_map(|run| &run.wounders);
        println!(
            "  % of damage: {}",
            shares(wounds.map(|(name, damage)| (name.as_str(), *damage)))
        );
        self.print_bosses();
    }

    fn print_bosses(&self) {
        let mut bosses = BTreeMap::<&Id, Vec<&BossFight>>::new();
        for fight in self.runs.iter().flat_map(|run| &run.fights) {
            bosses.entry(&fight.boss).or_default().push(fight);
        }
        for (boss, fights) in bosses {
            let won = || fights.iter().filter(|it| it.is_won);
            println!(
                "  {boss:13} met {:4}, ended {:4.1}%, lasted {:?} turns, landed {}",
                fights.len(),
                percent(fights.len() - won().count(), fights.len()),
                spread(won().map(|it| it.turns)),
                median(won().map(|it| it.hits)),
            );
        }
    }
}
