//! A bot at play.

pub use amulet_rules::*;

/// A world, what has been seen of it, and the bot that plays it.
pub struct Table {
    pub seen: Seen,
    pub bot: Bot,
    world: World,
    data: Data,
}

impl Table {
    pub fn new(style: BotStyle, (world, events): (World, Vec<Event>)) -> Self {
        let mut seen = Seen::new();
        events.iter().for_each(|event| seen.apply(event));
        Self {
            seen,
            bot: Bot::new(style),
            data: world.data().clone(),
            world,
        }
    }

    pub fn sketched(style: BotStyle, sketch: Sketch) -> Self {
        Self::new(style, sketch.build(&Data::builtin()).unwrap())
    }

    /// Plays a turn for the bot.
    pub fn force(&mut self, action: Action) {
        match self.world.act(action) {
            Ok(events) => events.iter().for_each(|event| self.seen.apply(event)),
            Err(refusal) => panic!("{action:?} on turn {}: {refusal}", self.seen.turn()),
        }
    }

    /// Lets the bot play a turn, and says what it did.
    pub fn play(&mut self) -> Action {
        let action = self.bot.choose(&self.seen, &self.data);
        self.force(action);
        action
    }

    /// Lets the bot play until something is so, which must be within a number of turns.
    #[track_caller]
    pub fn play_until(&mut self, most_turns: u32, is_done: impl Fn(&Seen) -> bool) {
        let mut actions = Vec::new();
        while !is_done(&self.seen) {
            assert!(actions.len() < most_turns as usize, "{actions:?}");
            actions.push(self.play());
        }
    }

    pub fn is_unhurt(&self) -> bool {
        let player = self.seen.player();
        player.health == player.max_health
    }
}

/// The tactical bot, in a sketch.
pub fn tactician(sketch: Sketch) -> Table {
    Table::sketched(BotStyle::Tactical, sketch)
}

/// A map, and a fighter with an empty pack.
pub fn sketch(map: &str) -> Sketch {
    Sketch::new(map).pack(&[])
}

pub fn slot(letter: char) -> Slot {
    Slot::from_letter(letter).unwrap()
}
