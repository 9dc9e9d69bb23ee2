//! Best times and their replays. A level is known by its fingerprint, wherever it is filed.

use marble_rules::{
    Course, Fate, Level, Medal, Run, SPRINTS, Seen, Steering, TICKS_A_SECOND, Tick, courses,
};
use runs::{Game, Ledger, LedgerFile, Migration, RunStatus, set_field};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use store::{Home, WriteQueue};

use crate::art::time;

/// A replay's turn is a second of the run: the steering, and the ball's track.
pub struct Marble;

impl Game for Marble {
    const NAME: &'static str = "marble";
    const RULES_VERSION: u32 = marble_rules::RULES_VERSION;

    const MIGRATIONS: &'static [Migration] = &[Migration {
        view: add_marks,
        world: |world| {
            add_marks(world);
            // Only moving platforms go by it, and no level had any.
            set_field(world, "", "ticks", 0);
        },
        ..Migration::NONE
    }];

    type World = Run;
    type View = Seen;
    type Action = Steering;
    type Event = Tick;
    type Refusal = &'static str;

    fn act(run: &mut Run, steering: Steering) -> Result<Vec<Tick>, &'static str> {
        let ticks = Some(run.follow(&steering)).filter(|ticks| !ticks.is_empty());
        ticks.ok_or("the run is over")
    }

    fn fold(seen: &mut Seen, ticks: &[Tick]) {
        ticks.iter().for_each(|tick| seen.apply(tick));
    }

    fn is_consistent(run: &Run, seen: &Seen) -> bool {
        *run.level() == seen.level
    }

    fn standing(seen: &Seen) -> RunStatus {
        RunStatus {
            who: seen.level.name.clone(),
            progress: time(seen.ticks),
            turn: seen.ticks / TICKS_A_SECOND,
            score: seen.score(),
            is_over: seen.fate != Fate::Rolling,
        }
    }

    fn summary(seen: &Seen) -> String {
        format!("Coins: {} of {}\n", seen.taken.len(), seen.level.coins())
    }
}

fn add_marks(record: &mut Value) {
    let marks = json!({
        "cracks": [], "flight": null, "checkpoint": null, "banked": [], "splits": [], "dropped": null
    });
    set_field(record, "", "marks", marks);
}

pub(crate) fn seconds(steering: &Steering) -> impl Iterator<Item = Steering> {
    let seconds = steering.0.chunks(TICKS_A_SECOND as usize);
    seconds.map(|tilts| Steering(tilts.to_vec()))
}

pub const RECORDS_FILE: LedgerFile = LedgerFile {
    name: "marble/records.log",
    steps: &[line_to_version_2],
};

/// In version 1 a best run was only its steering, and its rank was its time. Medals were for set
/// shares of a level's record, and one that was won so is kept.
fn line_to_version_2(line: &mut Value) {
    let Some(name) = line["name"]
        .as_str()
        .and_then(|it| it.strip_prefix("best "))
    else {
        return;
    };
    let mut sprints = courses().into_iter().take(SPRINTS);
    let record = sprints
        .find(|it| it.level.fingerprint() == name)
        .and_then(|it| it.record);
    let medal = record
        .zip(line["rank"].as_u64())
        .and_then(|(record, ticks)| {
            let most = |percent: u64| (record.0.len() as u64 * percent / 100).next_multiple_of(10);
            let mut medals = Medal::ALL.into_iter().zip([135, 180, 260]);
            Some(medals.find(|it| ticks <= most(it.1))?.0)
        });
    line["value"] = json!({ "ticks": line["rank"], "steering": line["value"], "medal": medal });
}

/// The fastest run to a level's goal.
#[derive(Serialize, Deserialize)]
pub(crate) struct Best {
    pub ticks: u32,
    /// None if the run was too long to be recorded.
    pub steering: Option<Steering>,
    /// One that was won when its time was easier.
    medal: Option<Medal>,
}

impl Best {
    pub fn medal(&self, course: &Course) -> Option<Medal> {
        self.medal.into_iter().chain(course.medal(self.ticks)).min()
    }
}

#[derive(Clone)]
pub struct Records {
    ledger: Ledger,
    writes: WriteQueue,
}

impl Records {
    pub fn open(home: &Home) -> Records {
        let ledger = Ledger::open_migrating(home, RECORDS_FILE);
        Records {
            ledger,
            writes: home.writes.clone(),
        }
    }

    pub(crate) fn best(&self, level: &Level) -> Option<Best> {
        self.ledger.get(&format!("best {}", level.fingerprint()))
    }

    pub(crate) fn most_coins(&self, level: &Level) -> usize {
        self.ledger
            .get(&format!("coins {}", level.fingerprint()))
            .unwrap_or(0)
    }

    pub(crate) fn has_every_coin(&self, level: &Level) -> bool {
        level.coins() > 0 && self.most_coins(level) >= level.coins()
    }

    /// A level that was finished before scores were kept has what its best time is worth.
    pub(crate) fn best_score(&self, level: &Level) -> u32 {
        let stored = self.ledger.get(&format!("score {}", level.fingerprint()));
        let of_time = self.best(level).map(|Best { ticks, .. }| {
            let mut seen = Seen::new(level);
            (seen.ticks, seen.fate) = (ticks, Fate::Finished);
            seen.score()
        });
        stored.max(of_time).unwrap_or(0)
    }

    /// Takes in a run that has finished, and says whether it is the best yet.
    pub(crate) fn finished(&self, seen: &Seen, steering: &Steering) -> bool {
        let (name, coins) = (seen.level.fingerprint(), seen.taken.len());
        self.ledger
            .improve(&format!("coins {name}"), -(coins as i64), &coins);
        (self.ledger).improve(
            &format!("score {name}"),
            -i64::from(seen.score()),
            &seen.score(),
        );
        let is_whole = steering.0.len() == seen.ticks as usize;
        let best = Best {
            ticks: seen.ticks,
            steering: is_whole.then(|| steering.clone()),
            medal: self.best(&seen.level).and_then(|it| it.medal),
        };
        let is_best = (self.ledger).improve(&format!("best {name}"), best.ticks.into(), &best);
        if let Some(steering) = best.steering.filter(|_| is_best) {
            let level = seen.level.clone();
            let words = text::file_name(&level.name.to_lowercase());
            let file = format!("marble/replays/{words}-{name:.8}.replay");
            self.writes.later(move |folder| {
                let replay = runs::replay_of::<Marble>(
                    Run::new(&level),
                    &Seen::new(&level),
                    seconds(&steering),
                );
                folder.replace(&file, &replay, None)
            });
        }
        is_best
    }

    pub(crate) fn wants_ghost(&self) -> bool {
        self.ledger.get("ghost").unwrap_or(true)
    }

    pub(crate) fn set_ghost(&self, is_wanted: bool) {
        self.ledger.put("ghost", &is_wanted);
    }
}

#[cfg(test)]
mod tests {
    use marble_rules::Tilt;

    use super::*;

    #[test]
    fn a_finish_that_took_over_an_hour_is_kept_and_can_be_bettered() {
        let (home, level) = (Home::default(), &marble_rules::courses()[0].level);
        let finish_after = |idle_seconds: u32| {
            let (mut run, mut seen) = (Run::new(level), Seen::new(level));
            let mut steering = Steering::default();
            while seen.fate == Fate::Rolling {
                let is_idle = seen.ticks < idle_seconds * TICKS_A_SECOND;
                let tilt = if is_idle { Tilt(0, 0) } else { Tilt(100, 0) };
                seen.apply(&run.tick(tilt).unwrap());
                steering.push(tilt);
            }
            assert!(Records::open(&home).finished(&seen, &steering));
            let best = Records::open(&home).best(level).unwrap();
            assert_eq!((seen.fate, best.ticks), (Fate::Finished, seen.ticks));
            best.steering.is_some()
        };
        assert_eq!([3700, 3650, 1].map(finish_after), [false, false, true]);
    }

    #[test]
    fn a_medal_of_version_1_is_kept_though_its_time_would_no_longer_win_it() {
        let course = &courses()[0];
        let name = format!("best {}", course.level.fingerprint());
        let mut line = json!({ "name": name, "rank": 210, "value": "210:100,0" });
        line_to_version_2(&mut line);
        let best = Best::deserialize(&line["value"]).unwrap();
        assert_ne!(course.medal(210), Some(Medal::Gold));
        assert_eq!(best.medal(course), Some(Medal::Gold));
    }

    #[test]
    fn a_best_of_version_1_becomes_just_what_is_written_now() {
        let home = Home::default();
        let file =
            include_bytes!("../../../../tests/saves/fixtures/version-1/long/marble/records.log");
        home.folder.append(RECORDS_FILE.name, file).unwrap();
        let (records, level) = (Records::open(&home), &marble_rules::courses()[0].level);
        let stored = records.ledger.get(&format!("best {}", level.fingerprint()));
        assert_eq!(Some(json!(records.best(level))), stored);
        assert_eq!(records.best(level).unwrap().ticks, 152);
        assert_eq!(
            (records.most_coins(level), records.wants_ghost()),
            (3, false)
        );
    }
}
