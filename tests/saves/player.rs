//! The bot, playing a run that is recorded as the play screen records it.

use std::sync::OnceLock;

use amulet_rules::{Action, Bot, BotStyle, Data, Outcome, Seen, World};
use amulet_ui::{Amulet, View};
use runs::{Game, Recorder, Resumed};
use store::Home;

/// A run that the bot wins.
pub struct Victory {
    pub seed: u64,
    pub actions: Vec<Action>,
}

pub fn victory() -> &'static Victory {
    static VICTORY: OnceLock<Victory> = OnceLock::new();
    VICTORY.get_or_init(|| (0..40).find_map(try_to_win).unwrap())
}

fn try_to_win(seed: u64) -> Option<Victory> {
    let data = Data::builtin();
    let (mut world, mut events) = World::new(&data, seed, data.class("rogue").unwrap());
    let (mut actions, mut seen) = (Vec::new(), Seen::new());
    let mut bot = Bot::new(BotStyle::Tactical);
    loop {
        events.iter().for_each(|event| seen.apply(event));
        if let Some(outcome) = seen.outcome() {
            return (*outcome == Outcome::Won).then_some(Victory { seed, actions });
        }
        let action = bot.choose(&seen, &data);
        actions.push(action);
        events = world.act(action).unwrap();
    }
}

/// Dropping it saves nothing, so that is a crash.
pub struct Player {
    pub world: World,
    pub view: View,
    pub recorder: Recorder<Amulet>,
}

impl Player {
    /// Begins the run of [`victory`].
    pub fn begin(home: &Home) -> Player {
        Player::with(home, &Data::builtin(), victory().seed)
    }

    pub fn with(home: &Home, data: &Data, seed: u64) -> Player {
        let (world, opening) = World::new(data, seed, data.class("rogue").unwrap());
        let view = View::opening(data, &opening);
        Player {
            recorder: Recorder::begin(home, seed, &world, &view),
            world,
            view,
        }
    }

    pub fn after(home: &Home, turns: usize) -> Player {
        let mut player = Player::begin(home);
        player.play(turns);
        player
    }

    /// Continues the run that was played last.
    pub fn try_resume(home: &Home) -> Result<Player, String> {
        let saved = runs::saved_runs::<Amulet>(home);
        let Resumed {
            world,
            view,
            recorder,
        } = runs::resume(home, saved.first().ok_or("no run is saved")?)?;
        Ok(Player {
            world,
            view,
            recorder,
        })
    }

    #[track_caller]
    pub fn resume(home: &Home) -> Player {
        Player::try_resume(home).unwrap()
    }

    pub fn turn(&self) -> usize {
        self.view.turn() as usize
    }

    pub fn act(&mut self, action: Action) {
        self.recorder.autosave_if_due(&self.world, &self.view);
        let events = self.world.act(action).unwrap();
        self.recorder.record(&action, &events);
        Amulet::fold(&mut self.view, &events);
    }

    /// Takes the next actions of [`victory`].
    pub fn play(&mut self, turns: usize) {
        for action in &victory().actions[self.turn()..][..turns] {
            self.act(*action);
        }
    }

    pub fn save(&mut self) {
        self.recorder.save(&self.world, &self.view).unwrap();
    }

    pub fn finish(&mut self) {
        self.recorder.finish(&self.view);
    }

    /// Checks that all is as in a run of [`victory`] that was never interrupted.
    #[track_caller]
    pub fn is_at(&self, turn: usize) {
        assert_eq!(self.turn(), turn);
        self.is_like(&Player::after(&Home::default(), turn));
    }

    #[track_caller]
    pub fn is_like(&self, other: &Player) {
        let json = |view| serde_json::to_string(view).unwrap();
        assert!(self.world == other.world, "the worlds differ");
        assert!(json(&self.view) == json(&other.view), "the views differ");
    }
}
