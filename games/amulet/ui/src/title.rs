//! The title screen.

use amulet_rules::Data;
use stage::widgets::{Entry, TitleScreen};
use stage::{Context, Next, Screen};

use crate::screens::Bestiary;
use crate::{Amulet, BRAND, Play};

pub fn title(data: &Data) -> TitleScreen {
    let data = data.clone();
    TitleScreen::new(&BRAND, move |context| {
        let seeded = || {
            let data = data.clone();
            move |seed, context: &Context| -> Box<dyn Screen> {
                Box::new(Play::choose_a_class(&data, Some(seed), context))
            }
        };
        let (own, beasts) = (data.clone(), data.clone());
        let own = [
            Entry::new('N', "plus", "New game", move |context| {
                Next::push(Play::choose_a_class(&own, None, context))
            }),
            runs::daily_entry(context, seeded()),
            runs::seed_entry(seeded()),
            Entry::new('B', "book", "Bestiary", move |context| {
                Next::push(Bestiary::new(&beasts, context))
            })
            .minor(),
        ];
        runs::title_entries::<Amulet>(
            |run, context| Box::new(Play::resume(run, context)),
            own,
            context,
        )
    })
}
