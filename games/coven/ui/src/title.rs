//! The title screen.

use coven_rules::{Mode, Start};
use stage::widgets::{Entry, TitleScreen};
use stage::{Context, Next, Screen};

use crate::progress::Progress;
use crate::screens::CovenChoice;
use crate::{BRAND, Coven, Play};

pub fn title() -> TitleScreen {
    let skirmish =
        |context: &Context| Next::push(Play::new(context.fresh_seed(), Mode::Skirmish, context));
    let seeded = |seed, context: &Context| -> Box<dyn Screen> {
        Box::new(Play::new(seed, Mode::Campaign, context))
    };
    TitleScreen::new(&BRAND, move |context| {
        let own = [
            Entry::new('N', "flag", "Campaign", new_campaign),
            Entry::new('S', "ghost", "Skirmish", skirmish),
            runs::daily_entry(context, seeded),
            runs::seed_entry(seeded),
        ];
        runs::title_entries::<Coven>(
            |run, context| Box::new(Play::resume(run, context)),
            own,
            context,
        )
    })
}

/// The first opens with the lessons, and each later one with a choice of coven and step.
fn new_campaign(context: &Context) -> Next {
    let progress = Progress::with_history(context);
    if progress.is_taught() || progress.has(coven_rules::Coven::Sextons) {
        return Next::push(CovenChoice::new(progress));
    }
    let start = Start {
        has_lessons: true,
        ..Mode::Campaign.into()
    };
    Next::push(Play::new(context.fresh_seed(), start, context))
}
