//! What a game with runs has on its title screen and in its pause menu.

use std::rc::Rc;

use stage::widgets::{Brand, Entry, Menu, Prompt};
use stage::{Context, Next, Notice, Screen};

use crate::calendar;
use crate::{
    Session, TurnBased, TurnReplay, history_screen, resume, saved_runs, saved_runs_screen,
};

/// Continues the run that was played last. The error says why it cannot.
pub fn resume_latest<G: TurnBased>(context: &Context) -> Result<Session<G>, String> {
    let home = &context.setup.home;
    let (saved, folder) = (saved_runs::<G>(home), home.folder.locate(G::NAME));
    let none = || {
        format!(
            "There is no saved run in {folder}. Begin one with: wallop {}",
            G::NAME
        )
    };
    resume(home, saved.first().ok_or_else(none)?).map(|run| Session::resume(run, context))
}

/// A game's `own` entries, with those that continue runs and look them up. `open` makes the screen
/// on which a run goes on.
pub fn title_entries<G: TurnBased>(
    open: fn(Session<G>, &Context) -> Box<dyn Screen>,
    own: impl IntoIterator<Item = Entry>,
    context: &Context,
) -> Vec<Entry> {
    let resume_from = move |id: &str, context: &Context| {
        let run = resume(&context.setup.home, id);
        let run = run.map_err(|why| context.notify(Notice::Bad(why)));
        Some(open(Session::resume(run.ok()?, context), context))
    };
    let latest = Entry::new('C', "play", "Continue", move |context| {
        let saved = saved_runs::<G>(&context.setup.home);
        let screen = saved.first().and_then(|id| resume_from(id, context));
        screen.map_or(Next::Stay, |screen| Next::Push(vec![screen]))
    });
    let all = Entry::new('L', "folder", "All saves", move |context| {
        Next::push(saved_runs_screen::<G>(
            &context.setup.home,
            move |id, context| resume_from(id, context).map_or(Next::Stay, Next::Replace),
        ))
    });
    let history = Entry::new('H', "history", "History", |context| {
        Next::push(history_screen::<TurnReplay<G>>(&context.setup.home))
    });
    let saved = saved_runs::<G>(&context.setup.home).len();
    let entries = (saved > 0).then_some(latest).into_iter().chain(own);
    let entries = entries.chain((saved > 1).then(|| all.minor()));
    entries.chain([history.minor()]).collect()
}

/// Opens what `begin` makes of the day's seed, and says when that changes.
pub fn daily_entry(
    context: &Context,
    begin: impl Fn(u64, &Context) -> Box<dyn Screen> + 'static,
) -> Entry {
    let open = move |context: &Context| {
        Next::Push(vec![begin(
            calendar::daily_seed(&context.setup.home),
            context,
        )])
    };
    let minutes = calendar::minutes_to_next_daily(&context.setup.home);
    Entry::new('D', "daily", "Daily", open).note(format!(
        "New in {} h {} min",
        minutes / 60,
        minutes % 60
    ))
}

/// Asks for a seed, and opens what `begin` makes of it.
pub fn seed_entry(begin: impl Fn(u64, &Context) -> Box<dyn Screen> + 'static) -> Entry {
    let begin = Rc::new(begin);
    let ask = move |_: &Context| {
        let begin = Rc::clone(&begin);
        Next::push(Prompt::seed(move |seed, context| begin(seed, context)))
    };
    Entry::new('#', "seed", "Seed", ask).minor()
}

/// A way out of a run, which [`Session::leave`] takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leave {
    ToTitle,
    Quit,
    AskToAbandon,
    Abandon,
}

/// It answers with what `wrap` makes of a way out, or with one of the game's `own` choices.
pub fn pause_menu<T>(
    brand: &'static Brand,
    seed: u64,
    wrap: fn(Leave) -> T,
    own: impl FnOnce(Menu<T>) -> Menu<T>,
) -> Menu<T> {
    let menu = Menu::pause(brand, |menu| {
        let menu = menu
            .choice('s', "Save and quit", wrap(Leave::Quit))
            .icon("quit");
        own(menu
            .choice('t', "Save and go to the title", wrap(Leave::ToTitle))
            .icon("save")
            .leaving())
    });
    let menu = menu.note(&format!("Seed {seed}. The run is saved as you play."));
    menu.choice('a', "Abandon this run", wrap(Leave::AskToAbandon))
        .icon("skull")
}

impl<G: TurnBased> Session<G> {
    /// `wrap` makes the answer of the question before a run is abandoned.
    pub fn leave<T: 'static>(
        &mut self,
        way: Leave,
        wrap: fn(Leave) -> T,
        context: &Context,
    ) -> Next {
        match way {
            Leave::ToTitle => self.save_and_leave(Next::Pop, context),
            Leave::Quit => self.save_and_leave(Next::Quit, context),
            Leave::Abandon => self.abandon(context),
            Leave::AskToAbandon => Next::push(
                Menu::new("Abandon this run?")
                    .note("It cannot be continued afterwards.")
                    .no('n', "No, play on")
                    .choice('y', "Yes, abandon it", wrap(Leave::Abandon))
                    .icon("skull"),
            ),
        }
    }
}
