//! Best times and their replays. A level is known by its fingerprint, wherever it is filed.

use marble_rules::{Fate, Level, Run, Seen, Steering, TICKS_A_SECOND, Tick};
use runs::{Game, Ledger, Standing};
use store::Home;

use crate::art::time;

/// A replay's turn is a second of the run: the steering, and the ball's track.
pub struct Marble;

impl Game for Marble {
    const NAME: &'static str = "marble";
    const RULES_VERSION: u32 = marble_rules::RULES_VERSION;
    const EVENTS_VERSION: u32 = 1;

    type World = Run;
    type View = Seen;
    type Action = Steering;
    type Event = Tick;

    fn act(run: &mut Run, steering: Steering) -> Option<Vec<Tick>> {
        Some(run.follow(&steering)).filter(|ticks| !ticks.is_empty())
    }

    fn fold(seen: &mut Seen, ticks: &[Tick]) {
        ticks.iter().for_each(|tick| seen.apply(tick));
    }

    fn agree(run: &Run, seen: &Seen) -> bool {
        *run.level() == seen.level
    }

    fn standing(seen: &Seen) -> Standing {
        Standing {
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

pub(crate) fn seconds(steering: &Steering) -> impl Iterator<Item = Steering> {
    let seconds = steering.0.chunks(TICKS_A_SECOND as usize);
    seconds.map(|tilts| Steering(tilts.to_vec()))
}

#[derive(Clone)]
pub struct Records {
    ledger: Ledger,
    home: Home,
}

impl Records {
    pub fn open(home: &Home) -> Records {
        let ledger = Ledger::open(home, "marble/records.log");
        Records {
            ledger,
            home: home.clone(),
        }
    }

    /// The fastest run to its goal, which is as long as its time.
    pub(crate) fn best(&self, level: &Level) -> Option<Steering> {
        self.ledger.get(&format!("best {}", level.fingerprint()))
    }

    pub(crate) fn most_coins(&self, level: &Level) -> usize {
        self.ledger
            .get(&format!("coins {}", level.fingerprint()))
            .unwrap_or(0)
    }

    /// Takes in a run that has finished, and says whether it is the best yet.
    pub(crate) fn finished(&self, seen: &Seen, steering: &Steering) -> bool {
        let (name, coins) = (seen.level.fingerprint(), seen.taken.len());
        self.ledger
            .improve(&format!("coins {name}"), -(coins as i64), &coins);
        let is_whole = steering.0.len() == seen.ticks as usize;
        let is_best = is_whole
            && self
                .ledger
                .improve(&format!("best {name}"), seen.ticks.into(), steering);
        if is_best {
            let (level, steering) = (seen.level.clone(), steering.clone());
            let words = level
                .name
                .to_lowercase()
                .replace(|it: char| !it.is_ascii_alphanumeric(), "-");
            let file = format!("marble/replays/{words:.40}-{name:.8}.replay");
            self.home.later(move |home| {
                let replay = runs::replay_of::<Marble>(
                    Run::new(&level),
                    &Seen::new(&level),
                    seconds(&steering),
                );
                home.replace(&file, &replay, None)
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
