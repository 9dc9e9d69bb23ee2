//! What outlasts a run: the steps and the kits that are open, and the bestiary. None of it makes a
//! hero stronger.

use amulet_rules::{Difficulty, Id, Kit, Outcome};
use runs::Ledger;
use stage::{Context, Notice};

use crate::view::View;

const FILE: &str = "amulet/progress.log";
/// The hardest step that has been won, ranked so that a merge keeps the harder.
const WON: &str = "won";

/// How much the bestiary tells of a kind of monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lore {
    Unknown,
    Met,
    Slain,
}

pub struct Progress {
    ledger: Ledger,
    /// The turn, and whether the run was over, when the view was last looked at.
    followed: Option<(u32, bool)>,
    /// What this run has opened, a sentence for each.
    news: Vec<String>,
}

impl Progress {
    pub fn open(context: &Context) -> Progress {
        Progress {
            ledger: Ledger::open(&context.setup.home, FILE),
            followed: None,
            news: Vec::new(),
        }
    }

    pub fn hardest_open(&self) -> Difficulty {
        let won = self.ledger.get::<Difficulty>(WON);
        won.map_or(Difficulty::FIRST, |step| step.moved(1))
    }

    /// Counts a win, unless its step was reached by a link or an option and not earned.
    pub fn note_a_win(&mut self, step: Difficulty) {
        let before = self.hardest_open();
        if step <= before
            && self.ledger.improve(WON, -i64::from(step.step()), &step)
            && self.hardest_open() > before
        {
            let next = self.hardest_open();
            self.news.push(format!(
                "Step {} is open: {}. {}",
                next.step(),
                next.name(),
                next.rule()
            ));
        }
    }

    pub fn has_kit(&self, kit: &Kit) -> bool {
        self.has("kit", &kit.id)
    }

    pub fn lore(&self, monster: &Id) -> Lore {
        match (self.has("met", monster), self.has("slain", monster)) {
            (_, true) => Lore::Slain,
            (true, false) => Lore::Met,
            (false, false) => Lore::Unknown,
        }
    }

    pub fn news(&self) -> &[String] {
        &self.news
    }

    /// Takes in what is on show. A run with changed data counts for nothing.
    pub fn follow(&mut self, view: &View, context: &Context) {
        let now = (view.turn(), view.seen.outcome().is_some());
        if self.followed.replace(now) == Some(now) || view.has_changed_data {
            return;
        }
        for (list, ids) in [("met", &view.met), ("slain", &view.slain)] {
            ids.iter().for_each(|id| _ = self.add(list, id));
        }
        for kit in view
            .data
            .kits()
            .iter()
            .filter(|it| view.deeds.count(it.feat.deed) >= it.feat.count)
        {
            if self.add("kit", &kit.id) {
                let news = format!("A feat! You can now start as the {}.", kit.name);
                context.notify(Notice::Good(news.clone()));
                self.news.push(news);
            }
        }
        if view.seen.outcome() == Some(&Outcome::Won) {
            self.note_a_win(view.seen.hero().difficulty);
        }
    }

    fn has(&self, list: &str, id: &Id) -> bool {
        self.ledger.get(&format!("{list}/{id}")) == Some(true)
    }

    /// Returns whether it is new.
    fn add(&self, list: &str, id: &Id) -> bool {
        let is_new = !self.has(list, id);
        if is_new {
            self.ledger.put(&format!("{list}/{id}"), &true);
        }
        is_new
    }
}
