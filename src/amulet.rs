//! `wallop amulet`.

use amulet_rules::Data;
use amulet_ui::{Amulet, ClassChoice, Play, Poster, Title};
use anyhow::anyhow;
use stage::{Context, Screen, palette};

use crate::launcher::Entry;

#[derive(clap::Args)]
pub struct Arguments {
    /// Start a new run at once, as this class
    #[arg(long, ignore_case = true, value_parser = ["fighter", "rogue", "mage"])]
    class: Option<String>,
    /// Continue the run that was played last
    #[arg(long = "continue", conflicts_with_all = ["class", "seed"])]
    resume: bool,
}

pub fn entry(seed: Option<u64>) -> Entry {
    let poster = Poster::new();
    Entry {
        name: "Amulet",
        kind: "A roguelike",
        about: amulet_ui::TAGLINE,
        accent: palette::GOLD,
        picture: Box::new(move |canvas, view| poster.draw(canvas, view)),
        open: Box::new(move |context| begin(None, seed, context)),
    }
}

/// The screens that the game opens with, from the bottom up.
pub fn screens(
    arguments: &Arguments,
    seed: Option<u64>,
    context: &Context,
) -> anyhow::Result<Vec<Box<dyn Screen>>> {
    let mut screens = begin(
        arguments.class.as_deref(),
        seed.filter(|_| !arguments.resume),
        context,
    );
    if arguments.resume {
        let home = &context.setup.home;
        let saved = runs::saved_runs::<Amulet>(home);
        let latest = saved.first().ok_or_else(|| {
            anyhow!(
                "There is no saved run in {}. Begin one with: wallop amulet",
                home.locate("amulet")
            )
        })?;
        screens.push(Box::new(
            Play::resume(latest, context).map_err(|why| anyhow!(why))?,
        ));
    }
    Ok(screens)
}

fn begin(class: Option<&str>, seed: Option<u64>, context: &Context) -> Vec<Box<dyn Screen>> {
    let data = Data::builtin();
    let class = class.and_then(|name| data.class(&name.to_lowercase()));
    let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Title::new(&data))];
    if seed.is_some() || class.is_some() {
        let seed = seed.unwrap_or_else(|| context.fresh_seed());
        screens.push(Box::new(Play::new(
            &data,
            seed,
            class.unwrap_or(&data.classes()[0]),
            context,
        )));
        if class.is_none() {
            screens.push(Box::new(ClassChoice::over_a_run(&data)));
        }
    }
    screens
}
