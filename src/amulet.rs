//! `wallop amulet`.

use amulet_rules::Data;
use amulet_ui::{ClassChoice, Play, Poster, Title};
use stage::{Context, Screen, palette};

use crate::launcher::Entry;

#[derive(clap::Args, Default)]
pub struct Arguments {
    /// Start a new run at once, as this class
    #[arg(long, ignore_case = true, value_parser = ["fighter", "rogue", "mage"])]
    class: Option<String>,
}

pub fn entry(seed: Option<u64>) -> Entry {
    let poster = Poster::new();
    Entry {
        name: "Amulet",
        kind: "A roguelike",
        about: amulet_ui::TAGLINE,
        accent: palette::GOLD,
        picture: Box::new(move |canvas, view| poster.draw(canvas, view)),
        open: Box::new(move |context| screens(&Arguments::default(), seed, context)),
    }
}

/// The screens that the game opens with, from the bottom up.
pub fn screens(
    arguments: &Arguments,
    seed: Option<u64>,
    context: &Context,
) -> Vec<Box<dyn Screen>> {
    let data = Data::builtin();
    let class = arguments
        .class
        .as_ref()
        .and_then(|name| data.class(&name.to_lowercase()));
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
