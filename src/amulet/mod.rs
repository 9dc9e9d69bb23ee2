//! `wallop amulet`.

mod data;

use std::path::PathBuf;

use amulet_rules::{Class, Data, Style};
use amulet_ui::{ClassChoice, Play, Poster, Robot, Title};
use anyhow::anyhow;
use clap::error::ErrorKind;
use stage::{Context, Screen, palette};

use crate::bot;
use crate::launcher::Entry;
use crate::options::Options;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    job: Option<Job>,
    /// Start a new run at once, as this class: fighter, rogue or mage
    #[arg(long, global = true)]
    class: Option<String>,
    /// Continue the run that was played last
    #[arg(long = "continue", conflicts_with_all = ["class", "seed", "data", "watch"])]
    resume: bool,
    /// Play with the data files in this folder
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Watch the bot play
    #[arg(long)]
    watch: bool,
    /// How the bot plays
    #[arg(long, global = true, ignore_case = true, value_enum, default_value_t)]
    style: bot::Style,
}

/// What is done with no window.
#[derive(clap::Subcommand)]
enum Job {
    /// Let the bot play many runs, and report how they went
    Bot(bot::Arguments),
    /// Write the data files into a folder, to be changed and played with
    Data {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

pub fn entry(seed: Option<u64>) -> Entry {
    let poster = Poster::new();
    Entry {
        name: "Amulet",
        kind: "A roguelike",
        about: amulet_ui::TAGLINE,
        accent: palette::GOLD,
        picture: Box::new(move |canvas, view| poster.draw(canvas, view)),
        open: Box::new(move |context| begin(&Data::builtin(), None, seed, context)),
    }
}

impl Arguments {
    /// Does the job, if there is one, and gives what to print.
    pub fn work(&self, options: &Options) -> anyhow::Result<Option<String>> {
        if self.job.is_some() && (self.watch || self.resume) {
            return Err(bot::conflict(
                "--watch and --continue do not go with `bot` or `data`",
            ));
        }
        let arguments = match &self.job {
            None => return Ok(None),
            Some(Job::Data { folder }) => return data::write(folder).map(Some),
            Some(Job::Bot(arguments)) => arguments,
        };
        let data = self.data()?;
        let class = self.class(&data)?.unwrap_or(&data.classes()[0]);
        let begin = |seed| Robot::begin(&data, seed, class, self.style());
        let player = [&class.id, self.style.name()];
        arguments.report(options, &player, begin).map(Some)
    }

    /// The screens that the game opens with, from the bottom up.
    pub fn screens(
        &self,
        seed: Option<u64>,
        context: &Context,
    ) -> anyhow::Result<Vec<Box<dyn Screen>>> {
        let data = self.data()?;
        let class = self.class(&data)?;
        let top: Box<dyn Screen> = if self.watch {
            let seed = seed.unwrap_or_else(|| context.fresh_seed());
            let class = class.unwrap_or(&data.classes()[0]);
            Box::new(amulet_ui::watch(&data, seed, class, self.style(), context))
        } else if self.resume {
            Box::new(latest(context)?)
        } else {
            return Ok(begin(&data, class, seed, context));
        };
        Ok(vec![Box::new(Title::new(&data)), top])
    }

    fn data(&self) -> anyhow::Result<Data> {
        (self.data.as_deref()).map_or_else(|| Ok(Data::builtin()), data::load)
    }

    /// The classes come from the data, so a wrong one is found only once that has been read.
    fn class<'a>(&self, data: &'a Data) -> Result<Option<&'a Class>, clap::Error> {
        let Some(name) = &self.class else {
            return Ok(None);
        };
        let mut classes = data.classes().iter();
        let found = classes.find(|class| class.id.eq_ignore_ascii_case(name.trim()));
        found.map(Some).ok_or_else(|| {
            let ids: Vec<_> = data.classes().iter().map(|it| it.id.as_str()).collect();
            let message = format!(
                "there is no class '{name}'. Choose from: {}\n",
                ids.join(", ")
            );
            clap::Error::raw(ErrorKind::InvalidValue, text::harmless(&message))
        })
    }

    fn style(&self) -> Style {
        match self.style {
            bot::Style::Tactical => Style::Tactical,
            bot::Style::Bump => Style::Bump,
        }
    }
}

fn latest(context: &Context) -> anyhow::Result<Play> {
    let run = runs::resume_latest(&context.setup.home).map_err(|why| anyhow!(why))?;
    Ok(Play::resume(run, context))
}

fn begin(
    data: &Data,
    class: Option<&Class>,
    seed: Option<u64>,
    context: &Context,
) -> Vec<Box<dyn Screen>> {
    let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Title::new(data))];
    if seed.is_some() || class.is_some() {
        let seed = seed.unwrap_or_else(|| context.fresh_seed());
        let first = class.unwrap_or(&data.classes()[0]);
        screens.push(Box::new(Play::new(data, seed, first, context)));
        if class.is_none() {
            screens.push(Box::new(ClassChoice::over_a_run(data)));
        }
    }
    screens
}
