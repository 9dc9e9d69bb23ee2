//! The title screen.

use stage::widgets::{Entry, TitleScreen};
use stage::{Context, Next, Screen};

use crate::{BRAND, Courses, LevelList, Play, Records};

pub fn title(records: &Records) -> TitleScreen {
    let (records, courses) = (records.clone(), Courses::default());
    TitleScreen::new(&BRAND, move |context| {
        let next = courses.next(&records);
        let [played, listed] = [(); 2].map(|()| {
            let (courses, records) = (courses.clone(), records.clone());
            move || LevelList::new(&courses, next, &records)
        });
        let play = if next > 0 { "Continue" } else { "Play" };
        let records = records.clone();
        vec![
            Entry::new('P', "play", play, move |context| {
                Next::Push(played().playing(context))
            }),
            Entry::new('L', "map", "Levels", move |_| Next::push(listed())),
            runs::daily_entry(context, move |date, context| daily(date, &records, context)),
        ]
    })
}

/// The course of that date, such as 20261225.
pub fn daily(date: u64, records: &Records, context: &Context) -> Box<dyn Screen> {
    let (courses, course) = (Courses::default(), marble_rules::daily_course(date));
    courses.replace(vec![(course.level.name.clone(), course)]);
    Box::new(Play::new(&courses, 0, records, context))
}
