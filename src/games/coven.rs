//! `wallop coven`.

use anyhow::anyhow;
use coven_rules::{BotStyle, Mode};
use coven_ui::{BotPlayer, Play, title};
use stage::{Context, Screen};

use crate::options::Options;
use crate::{GameCommand, GameEntry, Screens};
use crate::{bot, print_success};

#[derive(clap::Args, Default)]
struct Arguments {
    #[command(subcommand)]
    job: Option<Job>,
    /// Start a single battle at once
    #[arg(long)]
    skirmish: bool,
    /// Start today's campaign
    #[arg(long, conflicts_with_all = ["seed", "skirmish"])]
    daily: bool,
    /// Continue the run that was played last
    #[arg(long = "continue", conflicts_with_all = ["seed", "skirmish", "daily"])]
    resume: bool,
}

#[derive(clap::Subcommand)]
enum Job {
    /// Let the bot play many campaigns, and report how they went
    Bot {
        #[command(flatten)]
        arguments: bot::Arguments,
        /// How the bot plays
        #[arg(long, ignore_case = true, value_enum, default_value_t)]
        style: Style,
    },
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Style {
    /// It uses all that the game offers
    #[default]
    Tactical,
    /// It walks up to each ghost and bolts it
    Bump,
    /// It steps to safety, and bolts from there
    Dodge,
}

pub const ENTRY: GameEntry = GameEntry {
    name: "coven",
    about: "Tactics: three wizards against the ghosts",
    brand: &coven_ui::BRAND,
    sounds: coven_ui::SOUNDS,
    themes: coven_ui::THEMES,
    replays: crate::replay_reader::<runs::TurnReplay<coven_ui::Coven>>(),
    ledgers: &[],
    command: GameEntry::command::<Arguments>(),
};

fn title_then_play(play: Option<Play>) -> Screens {
    let mut screens: Screens = vec![Box::new(title())];
    screens.extend(play.map(|play| Box::new(play) as Box<dyn Screen>));
    screens
}

impl GameCommand for Arguments {
    fn run_job(&self, options: &Options) -> anyhow::Result<Option<bool>> {
        let Some(Job::Bot { arguments, style }) = &self.job else {
            return Ok(None);
        };
        if self.skirmish || self.resume || self.daily {
            return Err(bot::conflict(
                "the bot plays whole campaigns, so it takes no --skirmish, --daily or --continue",
            ));
        }
        let (name, plays) = match style {
            Style::Tactical => ("tactical", BotStyle::Tactical),
            Style::Bump => ("bump", BotStyle::Bump),
            Style::Dodge => ("dodge", BotStyle::Dodge),
        };
        arguments
            .report(options, &[name], |seed| BotPlayer::begin(seed, plays))
            .map(print_success)
    }

    fn screens(&self, seed: Option<u64>, context: &Context) -> anyhow::Result<Screens> {
        let seed = (self.daily.then(|| runs::daily_seed(&context.setup.home))).or(seed);
        Ok(title_then_play(if self.resume {
            let session = runs::resume_latest(context).map_err(|why| anyhow!(why))?;
            Some(Play::resume(session, context))
        } else if self.skirmish {
            Some(Play::new(
                seed.unwrap_or_else(|| context.fresh_seed()),
                Mode::Skirmish,
                context,
            ))
        } else {
            seed.map(|seed| Play::new(seed, Mode::Campaign, context))
        }))
    }
}
