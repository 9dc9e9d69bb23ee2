//! `wallop coven`.

use anyhow::anyhow;
use coven_rules::{Mode, Style};
use coven_ui::{Play, Poster, Robot, Title};
use stage::{Context, Screen};

use crate::bot;
use crate::launcher::Entry;
use crate::options::Options;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    job: Option<Job>,
    /// Start a single battle at once
    #[arg(long)]
    skirmish: bool,
    /// Continue the run that was played last
    #[arg(long = "continue", conflicts_with_all = ["seed", "skirmish"])]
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
        style: bot::Style,
    },
}

pub fn entry(seed: Option<u64>) -> Entry {
    let poster = Poster::default();
    Entry {
        name: "Coven",
        kind: "Tactics",
        about: coven_ui::TAGLINE,
        accent: coven_ui::ACCENT,
        picture: Box::new(move |canvas, view| poster.draw(canvas, view)),
        open: Box::new(move |context| {
            over_the_title(seed.map(|it| Play::new(it, Mode::Campaign, context)))
        }),
    }
}

fn over_the_title(play: Option<Play>) -> Vec<Box<dyn Screen>> {
    let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Title::default())];
    screens.extend(play.map(|play| Box::new(play) as Box<dyn Screen>));
    screens
}

impl Arguments {
    /// Does the job, if there is one, and gives what to print.
    pub fn work(&self, options: &Options) -> anyhow::Result<Option<String>> {
        let Some(Job::Bot { arguments, style }) = &self.job else {
            return Ok(None);
        };
        if self.skirmish || self.resume {
            return Err(bot::conflict(
                "the bot plays whole campaigns, so it takes no --skirmish or --continue",
            ));
        }
        let plays = match style {
            bot::Style::Tactical => Style::Tactical,
            bot::Style::Bump => Style::Bump,
        };
        arguments
            .report(options, &[style.name()], |seed| Robot::begin(seed, plays))
            .map(Some)
    }

    /// The screens that the game opens with, from the bottom up.
    pub fn screens(
        &self,
        seed: Option<u64>,
        context: &Context,
    ) -> anyhow::Result<Vec<Box<dyn Screen>>> {
        Ok(over_the_title(if self.resume {
            let run = runs::resume_latest(&context.setup.home).map_err(|why| anyhow!(why))?;
            Some(Play::resume(run, context))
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
