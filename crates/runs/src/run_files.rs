//! The names of one run's files.

#[derive(Clone)]
pub(crate) struct RunFiles {
    pub game: &'static str,
    pub id: String,
}

impl RunFiles {
    pub fn saves(game: &str) -> String {
        format!("{game}/saves")
    }

    pub fn history(game: &str) -> String {
        format!("{game}/history.log")
    }

    /// With that number after its id, unless it is the first.
    pub fn numbered(&self, number: u32) -> RunFiles {
        let id = match number {
            1 => self.id.clone(),
            _ => format!("{}-{number}", self.id),
        };
        RunFiles { id, ..*self }
    }

    fn among_saves(&self, ending: &str) -> String {
        format!("{}/{}.{ending}", RunFiles::saves(self.game), self.id)
    }

    /// The replay so far, to which each turn is added as it is played.
    pub fn journal(&self) -> String {
        self.among_saves("replay")
    }

    pub fn save(&self) -> String {
        self.among_saves("save")
    }

    pub fn older_save(&self) -> String {
        self.among_saves("save.old")
    }

    pub fn lock(&self) -> String {
        self.among_saves("lock")
    }

    /// The replay, once the run is over.
    pub fn replay(&self) -> String {
        format!("{}/replays/{}.replay", self.game, self.id)
    }

    /// An earlier part of the replay of a very long run.
    pub fn part(&self, number: u32) -> String {
        format!("{}/replays/{}.part-{number}.replay", self.game, self.id)
    }

    pub fn summary(&self) -> String {
        format!("{}/replays/{}.txt", self.game, self.id)
    }
}
