//! What outlasts a run: whether the lessons have been seen, and the covens and steps that are open.

use coven_rules::{BATTLES, Coven, Difficulty, Mode, Phase, Seen};
use runs::Ledger;
use stage::Context;

const FILE: &str = "coven/progress.log";
const TAUGHT: &str = "taught";
/// The most battles won in one campaign, and the hardest step won. Each is ranked, so that a merge
/// keeps the better.
const FURTHEST: &str = "furthest";
const WON: &str = "won";

pub struct Progress {
    ledger: Ledger,
    /// What this run has opened, a sentence for each.
    news: Vec<String>,
}

/// How many battles of one campaign must be won to open a coven.
pub const fn battles_to_open(coven: Coven) -> u8 {
    match coven {
        Coven::Watch => 0,
        Coven::Sextons => 4,
        Coven::Tempest => BATTLES,
    }
}

impl Progress {
    pub fn open(context: &Context) -> Progress {
        Progress {
            ledger: Ledger::open(&context.setup.home, FILE),
            news: Vec::new(),
        }
    }

    /// The same, with any win in the history, which may be older than the steps.
    pub fn with_history(context: &Context) -> Progress {
        let mut progress = Progress::open(context);
        let is_a_win = |run: &runs::FinishedRun| {
            run.standing.who == crate::Coven::CAMPAIGN && run.standing.progress == crate::Coven::WON
        };
        if progress.hardest_open() == Difficulty::default()
            && runs::history::<crate::Coven>(&context.setup.home)
                .iter()
                .any(is_a_win)
        {
            progress.note(BATTLES, Difficulty::default());
        }
        progress
    }

    pub fn is_taught(&self) -> bool {
        self.ledger.get(TAUGHT) == Some(true)
    }

    pub fn has(&self, coven: Coven) -> bool {
        self.ledger.get(FURTHEST).unwrap_or(0) >= battles_to_open(coven)
    }

    pub fn hardest_open(&self) -> Difficulty {
        let won = self.ledger.get::<Difficulty>(WON);
        won.map_or(Difficulty::default(), |step| step.next().unwrap_or(step))
    }

    pub fn news(&self) -> &[String] {
        &self.news
    }

    pub fn note_lessons_over(&self) {
        self.ledger.put(TAUGHT, &true);
    }

    /// Takes in a battle that has ended.
    pub fn follow(&mut self, seen: &Seen) {
        if seen.mode == Mode::Campaign && seen.phase != Phase::Fighting && seen.battles_won > 0 {
            let is_won = !matches!(seen.phase, Phase::Beaten | Phase::Lost);
            self.note(
                seen.battle.number.saturating_sub((!is_won).into()),
                seen.battle.difficulty,
            );
        }
    }

    fn note(&mut self, battles: u8, step: Difficulty) {
        let (shut, hardest): (Vec<Coven>, _) = (
            Coven::ALL.into_iter().filter(|it| !self.has(*it)).collect(),
            self.hardest_open(),
        );
        self.ledger.improve(FURTHEST, -i64::from(battles), &battles);
        if battles >= BATTLES {
            self.ledger.improve(WON, -i64::from(step.step()), &step);
        }
        for coven in shut {
            if self.has(coven) {
                self.news
                    .push(format!("{} will now follow you.", coven.words().0));
            }
        }
        if self.hardest_open() > hardest {
            let (name, rule) = self.hardest_open().words();
            self.news.push(format!(
                "Step {} is open: {name}. {rule}",
                self.hardest_open().step()
            ));
        }
    }
}
