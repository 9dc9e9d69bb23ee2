//! `wallop replay`.

use std::path::PathBuf;

use anyhow::{anyhow, bail};
use indicatif::{ProgressBar, ProgressFinish};
use runs::{LARGEST_REPLAY, Replay, ReplayError, ReplayScreen, ReplayView, Verdict};
use stage::{Context, Screen};

use crate::Games;

#[derive(clap::Args)]
pub struct Arguments {
    /// A .replay file
    file: PathBuf,
    /// The first turn to play
    #[arg(long, value_name = "TURN")]
    from: Option<u32>,
    /// The last turn to play
    #[arg(long, value_name = "TURN")]
    to: Option<u32>,
    /// Run the actions again, and name the first turn that differs
    #[arg(long, conflicts_with_all = ["from", "to"])]
    pub verify: bool,
}

/// What is done with a replay, whatever its game.
pub trait AnyReplay {
    fn verify(&self) -> Result<Verdict, ReplayError>;
    fn screen(
        self: Box<Self>,
        arguments: &Arguments,
        exporting: bool,
        context: &Context,
    ) -> anyhow::Result<Box<dyn Screen>>;
}

struct GameReplay<T: ReplayView>(Replay<T::Game>);

/// Reads a replay's bytes, given those of any saves that are beside it.
pub type ReplayReader = fn(&[u8], &[Vec<u8>]) -> Result<Box<dyn AnyReplay>, ReplayError>;

pub const fn reader<T: ReplayView>() -> Option<ReplayReader> {
    Some(|bytes, saves| {
        Ok(Box::new(GameReplay::<T>(Replay::read_with_saves(
            bytes, saves,
        )?)))
    })
}

impl<T: ReplayView> AnyReplay for GameReplay<T> {
    fn verify(&self) -> Result<Verdict, ReplayError> {
        self.0.verify()
    }

    fn screen(
        self: Box<Self>,
        arguments: &Arguments,
        exporting: bool,
        context: &Context,
    ) -> anyhow::Result<Box<dyn Screen>> {
        let (first, last) = self.0.turns().into_inner();
        let (from, to) = (
            arguments.from.unwrap_or(first),
            arguments.to.unwrap_or(last).min(last),
        );
        let name = arguments.file.display().to_string();
        if let Some(news) = self.0.warning(&name).filter(|_| first == last) {
            bail!("{news}");
        }
        if first == last {
            bail!(
                "{}: no turn has been played in this run",
                arguments.file.display()
            );
        }
        if from > to || to < first {
            bail!(
                "{}: there is nothing from turn {from} to {to}: its turns go from {} to {last}",
                arguments.file.display(),
                first + 1
            );
        }
        let count = to - from.saturating_sub(1).max(first);
        let bar = if exporting {
            ProgressBar::new(count.into()).with_finish(ProgressFinish::AndClear)
        } else {
            ProgressBar::hidden()
        };
        Ok(Box::new(
            ReplayScreen::<T>::of(self.0, &name, context).only(
                from..=to,
                move || bar.inc(1),
                context,
            ),
        ))
    }
}

impl Arguments {
    pub fn open(&self, games: Games) -> anyhow::Result<Box<dyn AnyReplay>> {
        let name = self.file.display();
        let bytes = crate::files::read(&self.file, LARGEST_REPLAY, "replay")?;
        // A run in progress has its saves beside it, from which it can go on after damage.
        let saves = ["save", "save.old"].map(|ending| self.file.with_extension(ending));
        let read = |path| crate::files::read(path, LARGEST_REPLAY, "save").ok();
        let saves: Vec<_> = saves.iter().filter_map(|path| read(path)).collect();
        let opened = runs::game_of(&bytes).and_then(|name| {
            let game = games.iter().find(|game| game.name == name);
            let read = game.and_then(|game| game.replays);
            read.map(|read| read(&bytes, &saves)).transpose()
        });
        opened
            .map_err(|error| anyhow!("{name}:{error}"))?
            .ok_or_else(|| {
                anyhow!("{name}: it is of a game that this version of Wallop does not have")
            })
    }

    /// What to print, and whether all is well.
    pub fn verdict(&self, games: Games, json: bool) -> anyhow::Result<(String, bool)> {
        let name = self.file.display();
        let verdict = self
            .open(games)?
            .verify()
            .map_err(|error| anyhow!("{name}:{error}"))?;
        let (words, object) = match verdict {
            Verdict::Same { turns } => (
                format!("verified: all {turns} turns play as they were recorded"),
                serde_json::json!({ "verified": true, "turns": turns }),
            ),
            Verdict::Differs { turn } => (
                format!("turn {turn} differs from what was recorded"),
                serde_json::json!({ "verified": false, "differs_at": turn }),
            ),
            Verdict::OtherRules { recorded, ours } => (
                format!(
                    "it was recorded under version {recorded} of the rules, and this is version {ours}. It can still be watched"
                ),
                serde_json::json!({ "verified": false, "rules_version": recorded }),
            ),
        };
        Ok((
            if json {
                format!("{object}\n")
            } else {
                format!("{name}: {words}\n")
            },
            matches!(verdict, Verdict::Same { .. }),
        ))
    }
}
