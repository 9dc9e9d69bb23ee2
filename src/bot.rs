//! `wallop GAME bot`: many runs with no window, on every core.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{fs, panic, thread};

use anyhow::{Context, anyhow, bail, ensure};
use clap::error::ErrorKind;
use indicatif::{ProgressBar, ProgressFinish};
use runs::{Contestant, Game, Replay, Tally, Trial, Verdict};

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
pub enum Style {
    /// It uses all that the game offers
    #[default]
    Tactical,
    /// It walks up to each enemy and attacks
    Bump,
}

impl Style {
    pub fn name(self) -> &'static str {
        match self {
            Style::Tactical => "tactical",
            Style::Bump => "bump",
        }
    }
}

/// The error for arguments that do not go together.
pub fn conflict(why: &str) -> anyhow::Error {
    clap::Error::raw(ErrorKind::ArgumentConflict, format!("{why}\n")).into()
}

/// A new run, what it opens with, and a bot to play it.
type Start<C> = (
    <<C as Contestant>::Game as Game>::World,
    <<C as Contestant>::Game as Game>::View,
    C,
);

impl Arguments {
    /// Plays the runs, and gives what to print. `player` names the bot in reports and files.
    pub fn report<C: Contestant>(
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
        let tally = self.on_every_core(first, |seed| {
            let name = format!("{}-{}-{seed}.replay", C::Game::NAME, parts.join("-"));
            self.play(seed, &name, begin(seed))
        })?;

        if options.json {
            return Ok(serde_json::to_string(&tally)? + "\n");
        }
        let verified = if self.verify {
            "\nEvery replay verifies.\n"
        } else {
            ""
        };
        let (player, report) = (player.join(", "), tally.report(C::STAGE));
        Ok(format!(
            "Bot: {player}. First seed: {first}.\n{report}{verified}"
        ))
    }

    fn play<C: Contestant>(&self, seed: u64, name: &str, start: Start<C>) -> anyhow::Result<Trial> {
        let (world, view, bot) = start;
        if self.record.is_none() && !self.verify {
            return Ok(Trial::play(seed, world, bot, |_, _| {}));
        }
        let (trial, bytes) = Trial::record(seed, world, &view, bot);
        if let Some(path) = self.record.as_ref().map(|folder| folder.join(name)) {
            platform::disk::replace_file(&path, &bytes)
                .with_context(|| format!("{}: this replay cannot be written", path.display()))?;
        }
        if self.verify {
            let verdict = Replay::<C::Game>::read(&bytes).and_then(|replay| replay.verify());
            match verdict.map_err(|error| anyhow!("{name}:{error}"))? {
                Verdict::Same { turns } => {
                    ensure!(turns == trial.turns as usize, "{name} is cut short")
                }
                _ => bail!("{name} does not play as it was recorded"),
            }
        }
        Ok(trial)
    }

    /// Stops at the first run that fails.
    fn on_every_core(
        &self,
        first: u64,
        play: impl Fn(u64) -> anyhow::Result<Trial> + Sync,
    ) -> anyhow::Result<Tally> {
        let bar = ProgressBar::new(self.runs).with_finish(ProgressFinish::AndClear);
        let next = AtomicU64::new(0);
        let take = || {
            let more = |number| (number < self.runs).then(|| number + 1);
            next.fetch_update(Ordering::Relaxed, Ordering::Relaxed, more)
                .ok()
        };
        let (sender, results) = std::sync::mpsc::channel();

        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().map_or(1, NonZeroUsize::get) {
                let (sender, take, play) = (sender.clone(), &take, &play);
                scope.spawn(move || {
                    while let Some(number) = take() {
                        let seed = first.wrapping_add(number);
                        let played = panic::catch_unwind(panic::AssertUnwindSafe(|| play(seed)));
                        let broke = || Err(anyhow!("the game broke in the run with seed {seed}"));
                        if sender.send(played.unwrap_or_else(|_| broke())).is_err() {
                            break;
                        }
                    }
                });
            }
            drop(sender);

            let mut tally = Tally::default();
            for trial in results {
                tally.add(&trial?);
                bar.inc(1);
            }
            Ok(tally)
        })
    }
}
