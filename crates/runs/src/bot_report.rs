//! What many of a bot's runs add up to.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde::Serialize;

use crate::{BotOutcome, BotRun};

/// Each run is a win, a death or stuck. Scripts depend on the names of the fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct BotReport {
    pub runs: u64,
    pub wins: u64,
    pub deaths: u64,
    pub stuck: u64,
    /// Of all the runs together.
    pub turns: u64,
    pub deaths_by_cause: BTreeMap<String, u64>,
    pub deaths_by_stage: BTreeMap<u32, u64>,
    /// In order, and as text, since many readers of JSON would round them as numbers.
    pub stuck_seeds: Vec<String>,
}

impl BotReport {
    pub fn add(&mut self, run: &BotRun) {
        self.runs += 1;
        self.turns += u64::from(run.turns);
        match &run.fate {
            BotOutcome::Won => self.wins += 1,
            BotOutcome::Died(cause) => {
                self.deaths += 1;
                *self.deaths_by_cause.entry(cause.clone()).or_default() += 1;
                *self.deaths_by_stage.entry(run.stage).or_default() += 1;
            }
            BotOutcome::Stuck => {
                self.stuck += 1;
                let (seeds, seed) = (&mut self.stuck_seeds, run.seed.to_string());
                let place = seeds.partition_point(|it| (it.len(), it) < (seed.len(), &seed));
                seeds.insert(place, seed);
            }
        }
    }

    /// A table to read. `stage` is what the game calls one.
    pub fn report(&self, stage: &str) -> String {
        let mut text = String::new();
        let mut table = |title: &str, rows: Vec<(String, u64)>, whole: u64| {
            if !rows.is_empty() {
                let _ = writeln!(text, "\n{title}");
            }
            for (name, count) in rows {
                let percent = 100.0 * count as f64 / whole.max(1) as f64;
                let _ = writeln!(text, "  {name:18}{count:7}{percent:7.1}%");
            }
        };

        let fates = [
            ("wins", self.wins),
            ("deaths", self.deaths),
            ("stuck", self.stuck),
        ];
        let title = format!("Runs: {}. Turns in all: {}.", self.runs, self.turns);
        table(
            &title,
            fates.map(|(name, count)| (name.to_owned(), count)).into(),
            self.runs,
        );

        let mut causes: Vec<_> = self.deaths_by_cause.clone().into_iter().collect();
        causes.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        table(
            "Causes of death, as a share of the deaths",
            causes,
            self.deaths,
        );

        let stages = self.deaths_by_stage.iter();
        let stages = stages.map(|(number, count)| (format!("{stage} {number}"), *count));
        let title = format!("Deaths by {stage}, as a share of the runs");
        table(&title, stages.collect(), self.runs);

        if self.stuck > 0 {
            let _ = writeln!(text, "\nStuck seeds: {}", self.stuck_seeds.join(" "));
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_run_is_counted_once_whatever_the_order() {
        let run = |seed, fate| BotRun {
            seed,
            fate,
            stage: 2,
            turns: 10,
        };
        let mut trials = [
            run(10, BotOutcome::Stuck),
            run(1, BotOutcome::Won),
            run(9, BotOutcome::Stuck),
            run(3, BotOutcome::Died("rat".to_owned())),
        ];
        let report = |trials: &[BotRun]| {
            let mut report = BotReport::default();
            trials.iter().for_each(|run| report.add(run));
            report
        };
        let forwards = report(&trials);
        trials.reverse();

        assert_eq!(forwards, report(&trials));
        assert_eq!((forwards.wins, forwards.deaths, forwards.stuck), (1, 1, 2));
        assert_eq!((forwards.runs, forwards.turns), (4, 40));
        assert_eq!(forwards.stuck_seeds, ["9", "10"]);
        assert!(
            forwards
                .report("floor")
                .contains("floor 2                 1   25.0%")
        );
    }
}
