//! `wallop replay`.

use std::path::PathBuf;

use amulet_ui::{Amulet, Rerun};
use anyhow::{anyhow, bail};
use coven_ui::Coven;
use indicatif::{ProgressBar, ProgressFinish};
use marble_ui::Marble;
use runs::{Game, LARGEST_REPLAY, Replay, ReplayError, Theatre, Verdict, Viewer};
use stage::{Context, Screen};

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
pub trait Opened {
    fn verify(&self) -> Result<Verdict, ReplayError>;
    fn screen(
        self: Box<Self>,
        arguments: &Arguments,
        exporting: bool,
        context: &Context,
    ) -> anyhow::Result<Box<dyn Screen>>;
}

struct For<T: Theatre>(Replay<T::Game>);

impl<T: Theatre> For<T> {
    fn open(bytes: &[u8], saves: &[Vec<u8>]) -> Result<Box<dyn Opened>, ReplayError> {
        Ok(Box::new(For::<T>(Replay::read_with_saves(bytes, saves)?)))
    }
}

impl<T: Theatre> Opened for For<T> {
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
        if let Some(news) = self.0.news(&name).filter(|_| first == last) {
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
        Ok(Box::new(Viewer::<T>::of(self.0, &name, context).only(
            from..=to,
            move || bar.inc(1),
            context,
        )))
    }
}

impl Arguments {
    pub fn open(&self) -> anyhow::Result<Box<dyn Opened>> {
        let name = self.file.display();
        let bytes = crate::files::read(&self.file, LARGEST_REPLAY, "replay")?;
        // A run in progress has its saves beside it, from which it can go on after damage.
        let saves = ["save", "save.old"].map(|ending| self.file.with_extension(ending));
        let read = |path| crate::files::read(path, LARGEST_REPLAY, "save").ok();
        let saves: Vec<_> = saves.iter().filter_map(|path| read(path)).collect();
        let opened = runs::game_of(&bytes).and_then(|game| match game.as_str() {
            Amulet::NAME => For::<Rerun>::open(&bytes, &saves).map(Some),
            Coven::NAME => For::<coven_ui::Rerun>::open(&bytes, &saves).map(Some),
            Marble::NAME => For::<marble_ui::Rerun>::open(&bytes, &saves).map(Some),
            _ => Ok(None),
        });
        opened
            .map_err(|error| anyhow!("{name}:{error}"))?
            .ok_or_else(|| {
                anyhow!("{name}: it is of a game that this version of Wallop does not have")
            })
    }

    /// What to print, and whether all is well.
    pub fn verdict(&self, json: bool) -> anyhow::Result<(String, bool)> {
        let name = self.file.display();
        let verdict = self
            .open()?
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
