//! `wallop amulet`.

mod data;

use std::path::PathBuf;

use amulet_rules::{BotStyle, Class, Data, Difficulty, Id, Start, World};
use amulet_ui::{BotPlayer, Play, title};
use anyhow::anyhow;
use clap::error::ErrorKind;
use stage::{Context, Screen};

use crate::options::Options;
use crate::{GameCommand, GameEntry, Screens};
use crate::{bot, print_success};

#[derive(clap::Args, Default)]
struct Arguments {
    #[command(subcommand)]
    job: Option<Job>,
    /// Start a new run at once, as this class: fighter, rogue or mage
    #[arg(long, global = true)]
    class: Option<String>,
    /// Start with this kit, such as hoplite, in place of the class's own
    #[arg(long, global = true)]
    kit: Option<String>,
    /// Start a new run at once, on this step of difficulty, from 1 to 10
    #[arg(long, global = true, value_name = "N", value_parser = step)]
    step: Option<Difficulty>,
    /// Play today's dungeon
    #[arg(long, conflicts_with_all = ["seed", "resume"])]
    daily: bool,
    /// Continue the run that was played last
    #[arg(long = "continue", conflicts_with_all = ["class", "kit", "step", "seed", "data", "watch"])]
    resume: bool,
    /// Play with the data files in this folder
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Watch the bot play
    #[arg(long)]
    watch: bool,
    /// How the bot plays
    #[arg(long, global = true, ignore_case = true, value_enum, default_value_t)]
    style: bot::StyleOption,
}

fn step(text: &str) -> Result<Difficulty, String> {
    text.trim().parse().unwrap_or(0).try_into()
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

pub const ENTRY: GameEntry = GameEntry {
    name: "amulet",
    about: "A roguelike: fetch the Amulet from the ninth floor",
    brand: &amulet_ui::BRAND,
    sounds: amulet_ui::SOUNDS,
    themes: amulet_ui::THEMES,
    replays: crate::replay_reader::<runs::TurnReplay<amulet_ui::Amulet>>(),
    ledgers: &[],
    command: GameEntry::command::<Arguments>(),
};

impl GameCommand for Arguments {
    fn run_job(&self, options: &Options) -> anyhow::Result<Option<bool>> {
        if self.job.is_some() && (self.watch || self.resume || self.daily) {
            return Err(bot::conflict(
                "--watch, --daily and --continue do not go with `bot` or `data`",
            ));
        }
        let arguments = match &self.job {
            None => return Ok(None),
            Some(Job::Data { folder }) => return data::write(folder).map(print_success),
            Some(Job::Bot(arguments)) => arguments,
        };
        let data = self.data()?;
        let (class, start) = self.hero(&data)?;
        let class = class.unwrap_or(&data.classes()[0]);
        let begin =
            |seed| BotPlayer::begin(World::starting(&data, seed, class, &start), self.style());
        let player = [&class.id, self.style.name()];
        arguments.report(options, &player, begin).map(print_success)
    }

    fn screens(&self, seed: Option<u64>, context: &Context) -> anyhow::Result<Screens> {
        let data = self.data()?;
        let (class, start) = self.hero(&data)?;
        let seed = (self.daily.then(|| runs::daily_seed(&context.setup.home))).or(seed);
        let top: Box<dyn Screen> = if self.watch {
            let seed = seed.unwrap_or_else(|| context.fresh_seed());
            let class = class.unwrap_or(&data.classes()[0]);
            Box::new(amulet_ui::watch(
                BotPlayer::begin(World::starting(&data, seed, class, &start), self.style()),
                context,
            ))
        } else if self.resume {
            let session = runs::resume_latest(context).map_err(|why| anyhow!(why))?;
            Box::new(Play::resume(session, context))
        } else {
            let is_at_once = seed.is_some() || class.is_some() || self.step.is_some();
            let seed = is_at_once.then(|| seed.unwrap_or_else(|| context.fresh_seed()));
            return Ok(begin(&data, (class, &start), seed, context));
        };
        Ok(vec![Box::new(title(&data)), top])
    }
}

impl Arguments {
    fn data(&self) -> anyhow::Result<Data> {
        (self.data.as_deref()).map_or_else(|| Ok(Data::builtin()), data::load)
    }

    /// Classes and kits come from the data, so a wrong one is found only once that has been read.
    fn hero<'a>(&self, data: &'a Data) -> Result<(Option<&'a Class>, Start), clap::Error> {
        let class = named(
            "class",
            self.class.as_deref(),
            data.classes().iter(),
            |it| &it.id,
        )?;
        let kit = named("kit", self.kit.as_deref(), data.kits().iter(), |it| &it.id)?;
        if let Some(kit) = kit.filter(|kit| class.is_some_and(|it| it.id != kit.class)) {
            let message = format!("the kit '{}' is for the class '{}'\n", kit.id, kit.class);
            return Err(clap::Error::raw(
                ErrorKind::ArgumentConflict,
                text::sanitize(&message),
            ));
        }
        let start = Start {
            difficulty: self.step.unwrap_or_default(),
            kit: kit.map(|it| it.id.clone()),
            ..Start::default()
        };
        Ok((class.or(kit.and_then(|it| data.class(&it.class))), start))
    }

    fn style(&self) -> BotStyle {
        match self.style {
            bot::StyleOption::Tactical => BotStyle::Tactical,
            bot::StyleOption::Bump => BotStyle::Bump,
        }
    }
}

fn named<'a, T>(
    what: &str,
    name: Option<&str>,
    choices: impl Iterator<Item = &'a T> + Clone,
    id: fn(&T) -> &Id,
) -> Result<Option<&'a T>, clap::Error> {
    let Some(name) = name else {
        return Ok(None);
    };
    let found = choices
        .clone()
        .find(|it| id(it).eq_ignore_ascii_case(name.trim()));
    found.map(Some).ok_or_else(|| {
        let ids: Vec<_> = choices.map(|it| id(it).as_str()).collect();
        let choices = match ids.is_empty() {
            true => "This data has none".to_owned(),
            false => format!("Choose from: {}", ids.join(", ")),
        };
        let message = format!("there is no {what} '{name}'. {choices}\n");
        clap::Error::raw(ErrorKind::InvalidValue, text::sanitize(&message))
    })
}

/// With a seed, a run begins over the title screen.
fn begin(
    data: &Data,
    (class, start): (Option<&Class>, &Start),
    seed: Option<u64>,
    context: &Context,
) -> Screens {
    let mut screens: Screens = vec![Box::new(title(data))];
    if let Some(seed) = seed {
        let world = World::starting(data, seed, class.unwrap_or(&data.classes()[0]), start);
        let play = Play::new(world, context);
        screens.push(Box::new(match class {
            Some(_) => play,
            None => play.offering_classes(),
        }));
    }
    screens
}
