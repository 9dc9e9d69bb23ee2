//! `wallop GAME bot`: many runs with no window, on every core.

use std::path::PathBuf;
use std::sync::Mutex;
use std::{fs, panic};

use anyhow::{Context, anyhow, bail, ensure};
use clap::error::ErrorKind;
use indicatif::{ProgressBar, ProgressFinish};
use rayon::prelude::*;
use runs::{Bot, BotReport, BotRun, Game, Replay, Verdict};

use crate::options::Options;

/// What every game's bot takes.
#[derive(clap::Args)]
pub struct Arguments {
    /// How many runs to play. They have the seeds S, S+1 and so on, where S is --seed or else 0
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// Write each run's replay into this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Check that each run's replay plays as it was recorded
    #[arg(long)]
    verify: bool,
}

/// How a bot plays.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum StyleOption {
    /// It uses all that the game offers
    #[default]
    Tactical,
    /// It walks up to each enemy and attacks
    Bump,
}

impl StyleOption {
    pub fn name(self) -> &'static str {
        match self {
            StyleOption::Tactical => "tactical",
            StyleOption::Bump => "bump",
        }
    }
}

/// The error for arguments that do not go together.
pub fn conflict(why: &str) -> anyhow::Error {
    clap::Error::raw(ErrorKind::ArgumentConflict, format!("{why}\n")).into()
}

/// A new run, what it opens with, and a bot to play it.
type Start<C> = (
    <<C as Bot>::Game as Game>::World,
    <<C as Bot>::Game as Game>::View,
    C,
);

impl Arguments {
    /// Plays the runs, and gives what to print. `player` names the bot in reports and files.
    pub fn report<C: Bot>(
        &self,
        options: &Options,
        player: &[&str],
        begin: impl Fn(u64) -> Start<C> + Sync,
    ) -> anyhow::Result<String> {
        if options.is_headless() {
            return Err(conflict(
                "the bot shows nothing, so it takes no --keys or --capture",
            ));
        }
        let first = options.seed.unwrap_or(0);
        if let Some(folder) = &self.record {
            fs::create_dir_all(folder)
                .with_context(|| format!("{}: this folder cannot be made", folder.display()))?;
        }
        let parts: Vec<String> = player.iter().map(|it| text::file_name(it)).collect();
        let report = self.on_every_core(first, |seed| {
            let name = format!("{}-{}-{seed}.replay", C::Game::NAME, parts.join("-"));
            self.play(seed, &name, begin(seed))
        })?;

        if options.json {
            return Ok(serde_json::to_string(&report)? + "\n");
        }
        let verified = if self.verify {
            "\nEvery replay verifies.\n"
        } else {
            ""
        };
        let (player, report) = (player.join(", "), report.report(C::STAGE));
        Ok(format!(
            "Bot: {player}. First seed: {first}.\n{report}{verified}"
        ))
    }

    fn play<C: Bot>(&self, seed: u64, name: &str, start: Start<C>) -> anyhow::Result<BotRun> {
        let (world, view, bot) = start;
        if self.record.is_none() && !self.verify {
            return Ok(BotRun::play(seed, world, bot, |_, _| {}));
        }
        let (run, bytes) = BotRun::record(seed, world, &view, bot);
        if let Some(path) = self.record.as_ref().map(|folder| folder.join(name)) {
            platform::disk::replace_file(&path, &bytes)
                .with_context(|| format!("{}: this replay cannot be written", path.display()))?;
        }
        if self.verify {
            let verdict = Replay::<C::Game>::read(&bytes).and_then(|replay| replay.verify());
            match verdict.map_err(|error| anyhow!("{name}:{error}"))? {
                Verdict::Same { turns } => {
                    ensure!(turns == run.turns as usize, "{name} is cut short")
                }
                _ => bail!("{name} does not play as it was recorded"),
            }
        }
        Ok(run)
    }

    /// Stops at the first run that fails.
    fn on_every_core(
        &self,
        first: u64,
        play: impl Fn(u64) -> anyhow::Result<BotRun> + Sync,
    ) -> anyhow::Result<BotReport> {
        let bar = ProgressBar::new(self.runs).with_finish(ProgressFinish::AndClear);
        let runs = (0..self.runs).into_par_iter().map(|number| {
            let seed = first.wrapping_add(number);
            let played = panic::catch_unwind(panic::AssertUnwindSafe(|| play(seed)));
            played.unwrap_or_else(|_| Err(anyhow!("the game broke in the run with seed {seed}")))
        });
        let report = Mutex::new(BotReport::default());
        runs.try_for_each(|run| {
            report.lock().expect("counting never panics").add(&run?);
            bar.inc(1);
            anyhow::Ok(())
        })?;
        Ok(report.into_inner().expect("counting never panics"))
    }
}
