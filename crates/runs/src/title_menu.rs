//! The part of a title screen that continues runs and looks them up.

use stage::widgets::Menu;
use stage::{Context, Key, Next, Notice, Screen};

use crate::{
    Session, TurnBased, TurnReplay, history_screen, resume, saved_runs, saved_runs_screen,
};

/// Makes the screen on which a run goes on.
type Open<G> = fn(Session<G>, &Context) -> Box<dyn Screen>;

pub struct TitleMenu<G: TurnBased> {
    open: Open<G>,
    /// How many runs can be continued, and whether another screen may have changed that.
    saved: usize,
    is_stale: bool,
}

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

pub fn confirm_abandoning<T>(no: T, yes: T) -> Menu<T> {
    Menu::new("Abandon this run?")
        .note("It cannot be continued afterwards.")
        .choice('n', "No, play on", no)
        .choice('y', "Yes, abandon it", yes)
}

impl<G: TurnBased> TitleMenu<G> {
    pub fn new(open: Open<G>) -> TitleMenu<G> {
        TitleMenu {
            open,
            saved: 0,
            is_stale: true,
        }
    }

    /// Give it every key, as a capital. None if it is not one of its own.
    pub fn input(&mut self, key: Key, context: &Context) -> Option<Next> {
        self.is_stale = true;
        let (home, open) = (&context.setup.home, self.open);
        let resume_from = move |id: &str, context: &Context| {
            let run = resume(&context.setup.home, id);
            let run = run.map_err(|why| context.notify(Notice::Bad(why)));
            Some(open(Session::resume(run.ok()?, context), context))
        };
        Some(match key {
            Key::Enter | Key::Space | Key::Char('C') => {
                let screen = resume_from(saved_runs::<G>(home).first()?, context);
                screen.map_or(Next::Stay, |screen| Next::Push(vec![screen]))
            }
            Key::Char('L') => Next::push(saved_runs_screen::<G>(home, move |id, context| {
                resume_from(id, context).map_or(Next::Stay, Next::Replace)
            })),
            Key::Char('H') => Next::push(history_screen::<TurnReplay<G>>(home)),
            _ => return None,
        })
    }

    pub fn advance(&mut self, context: &Context) {
        if context.on_top && std::mem::take(&mut self.is_stale) {
            self.saved = saved_runs::<G>(&context.setup.home).len();
        }
    }

    /// A game's own ways to begin. If a run can be continued then Enter does that, and N what Enter did.
    pub fn main_keys<'a>(&self, own: &[(Key, &'a str)]) -> Vec<(Key, &'a str)> {
        if self.saved == 0 {
            return own.to_vec();
        }
        let own = own.iter().map(|&(key, label)| match key {
            Key::Enter => (Key::Char('N'), label),
            _ => (key, label),
        });
        [(Key::Enter, "Continue")].into_iter().chain(own).collect()
    }

    pub fn more_keys(&self) -> Vec<(Key, &'static str)> {
        let all = (self.saved > 1).then_some((Key::Char('L'), "All saves"));
        let rest = [('H', "History"), ('O', "Settings"), ('?', "Help")];
        let rest = rest.map(|(key, label)| (Key::Char(key), label));
        all.into_iter()
            .chain(rest)
            .chain([(Key::Esc, "Back")])
            .collect()
    }
}
