//! A run being played: its rules, its recording, and the presenter that lets its results through to
//! the screen.

use std::collections::VecDeque;

use stage::{Context, Next, Notice, Presenter};

use crate::{Game, Recorder, Replay, Resumed, TurnBased};

const TURNS_KEPT: usize = 8;

type Turn<G> = Vec<<G as Game>::Event>;

/// The world is private to this, so a screen can draw only what has been shown.
pub struct Session<G: TurnBased> {
    pub presenter: Presenter<G::View>,
    world: G::World,
    recorder: Recorder<G>,
    /// The last few turns, and what was on show before them.
    recent: VecDeque<Turn<G>>,
    before_recent: G::View,
}

impl<G: TurnBased> Session<G> {
    /// Nothing is written until there is a turn, or the run is saved.
    pub fn begin(seed: u64, world: G::World, view: G::View, context: &Context) -> Self {
        let recorder = Recorder::begin(&context.setup.home, seed, &world, &view);
        let run = Resumed {
            world,
            view,
            recorder,
        };
        Session::resume(run, context)
    }

    pub fn resume(run: Resumed<G>, context: &Context) -> Self {
        Session {
            before_recent: run.view.clone(),
            presenter: Presenter::new(run.view, context),
            world: run.world,
            recorder: run.recorder,
            recent: VecDeque::new(),
        }
    }

    pub fn seed(&self) -> u64 {
        self.recorder.seed()
    }

    pub fn view(&self) -> &G::View {
        &self.presenter.view
    }

    /// Resolves a turn at once, records it, and begins to play it back.
    pub fn act(&mut self, action: G::Action, context: &Context) -> Result<(), G::Refusal> {
        self.presenter.skip(context);
        (self.recorder).autosave_if_due(&self.world, &self.presenter.view);
        let events = G::act(&mut self.world, action.clone())?;
        self.recorder.record(&action, &events);
        if self.recent.len() == TURNS_KEPT
            && let Some(oldest) = self.recent.pop_front()
        {
            G::fold(&mut self.before_recent, &oldest);
        }
        self.recent.push_back(events.clone());
        self.presenter.play(events, context);
        Ok(())
    }

    /// The events of the last action, shown or not.
    pub fn last_turn(&self) -> &[G::Event] {
        self.recent.back().map_or(&[], Vec::as_slice)
    }

    /// What was on show before the last few turns, and those turns. None before the first.
    pub fn recent_turns(&self) -> Option<(G::View, Vec<Turn<G>>)> {
        (!self.recent.is_empty()).then(|| (self.before_recent.clone(), self.recent.clone().into()))
    }

    /// Any turn of the run, with what was on show before it. It is read from the replay.
    pub fn turn(&self, number: u32) -> Option<(G::View, Turn<G>)> {
        Replay::<G>::read(&self.recorder.replay()?)
            .ok()?
            .into_turn(number)
    }

    /// Shows what is due. Once the run's end has been shown, it is filed in the history.
    pub fn advance(&mut self, context: &Context) {
        self.presenter.advance(context);
        if self.is_over() {
            self.recorder.finish(&self.presenter.view);
        }
    }

    /// Whether the run has ended, and that has been shown.
    pub fn is_over(&self) -> bool {
        self.presenter.is_caught_up() && G::is_over(self.view())
    }

    /// Ends the run for good, and leaves its screen.
    pub fn abandon(&mut self, context: &Context) -> Next {
        self.presenter.skip(context);
        self.recorder.finish(&self.presenter.view);
        Next::Pop
    }

    /// Saves the run and goes on to `next`, or else says why it could not and stays.
    pub fn save_and_leave(&mut self, next: Next, context: &Context) -> Next {
        let Some(why) = self.save(context).err().filter(|_| !self.is_over()) else {
            return next;
        };
        let advice = "The run is not saved, so it stays open. Close the window to quit anyway.";
        context.notify(Notice::Bad(format!("{why}\n{advice}")));
        Next::Stay
    }

    /// The program is ending.
    pub fn save_and_close(&mut self, context: &Context) {
        if let Err(why) = self.save(context) {
            context.notify(Notice::Bad(why));
        }
    }

    fn save(&mut self, context: &Context) -> Result<(), String> {
        self.presenter.skip(context);
        if self.is_over() {
            self.recorder.finish(&self.presenter.view);
        }
        self.recorder.save(&self.world, &self.presenter.view)
    }
}
