//! What there is to play: a game's own turns, a busy turn, and each recipe.

use wallop::{Feel, Point, Turn};
use wallop_tune::Recording;

use crate::demo::Demo;
use crate::edit::Page;
use crate::recorded;

const LONGEST_LABEL: usize = 13;
/// A turn's other recipes are among the scenes.
const MOST_PAGES: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scene {
    /// By its place among the turns.
    Recorded(usize),
    WholeTurn,
    Recipe(String),
}

pub struct Scenes {
    /// The oldest first.
    turns: Vec<Turn<String, ()>>,
    view: Option<Point>,
    chosen: Scene,
    /// The place of the open page among the chosen scene's.
    pub page: usize,
}

impl Default for Scenes {
    fn default() -> Scenes {
        Scenes {
            turns: Vec::new(),
            view: None,
            chosen: Scene::WholeTurn,
            page: 0,
        }
    }
}

impl Scenes {
    pub fn all(&self, feel: &Feel) -> Vec<Scene> {
        let turns = (0..self.turns.len()).rev().map(Scene::Recorded);
        let busy = self.turns.is_empty().then_some(Scene::WholeTurn);
        let recipes = feel
            .recipes()
            .map(|(name, _)| Scene::Recipe(name.to_owned()));
        turns.chain(busy).chain(recipes).collect()
    }

    pub fn label(&self, scene: &Scene) -> String {
        let whole = match scene {
            Scene::Recorded(turn) => format!(
                "{} {}",
                turn + 1,
                recorded::recipes(&self.turns[*turn]).join(" ")
            ),
            Scene::WholeTurn => "a whole turn".to_owned(),
            Scene::Recipe(name) => name.clone(),
        };
        let cut = text::excerpt(&whole, LONGEST_LABEL + 1);
        match cut.rsplit_once(' ') {
            Some((words, _)) if cut.chars().count() > LONGEST_LABEL => words.to_owned(),
            _ => cut,
        }
    }

    pub fn has_turns(&self) -> bool {
        !self.turns.is_empty()
    }

    /// A recipe that has gone is no longer chosen, but is again if it comes back.
    fn chosen(&self, feel: &Feel) -> Scene {
        match &self.chosen {
            Scene::Recipe(name) if feel.recipe(name).is_none() => self.all(feel).swap_remove(0),
            scene => scene.clone(),
        }
    }

    pub fn index(&self, feel: &Feel) -> usize {
        let chosen = self.chosen(feel);
        self.all(feel)
            .iter()
            .position(|it| *it == chosen)
            .unwrap_or(0)
    }

    pub fn choose(&mut self, index: usize, feel: &Feel) {
        let mut all = self.all(feel);
        (self.chosen, self.page) = (all.swap_remove(index.min(all.len() - 1)), 0);
    }

    pub fn choose_recipe(&mut self, name: String) {
        (self.chosen, self.page) = (Scene::Recipe(name), 0);
    }

    /// Goes to the newest turn, unless it `stays`: the turn that was chosen is then kept, even
    /// if the file no longer has it. Says whether the scene is another.
    pub fn take_in(&mut self, recording: Recording, stays: bool) -> bool {
        let old = std::mem::replace(&mut self.turns, recording.turns);
        self.view = recording.view;
        match self.chosen {
            Scene::Recorded(turn) if stays || turn + 1 < old.len() => {
                let wanted = format!("{:?}", old[turn]);
                let place = self
                    .turns
                    .iter()
                    .rposition(|it| format!("{it:?}") == wanted);
                if place.is_none() {
                    self.turns.insert(0, old[turn].clone());
                }
                self.chosen = Scene::Recorded(place.unwrap_or(0));
                false
            }
            Scene::Recipe(_) if !old.is_empty() => false,
            Scene::Recorded(_) | Scene::Recipe(_) | Scene::WholeTurn => {
                (self.chosen, self.page) = (Scene::Recorded(self.turns.len() - 1), 0);
                true
            }
        }
    }

    /// The size of the game's view, in cells.
    pub fn view(&self) -> Option<Point> {
        self.view
    }

    pub fn demo(&self, feel: &Feel, strength: f32) -> Demo {
        match self.chosen(feel) {
            Scene::Recorded(turn) => recorded::demo(&self.turns[turn], feel),
            Scene::Recipe(name) if let Some(recipe) = feel.recipe(&name) => {
                Demo::of(&name, recipe, strength)
            }
            Scene::WholeTurn | Scene::Recipe(_) => Demo::whole_turn(strength),
        }
    }

    /// A turn has one for each of its recipes, and one for the timing.
    pub fn pages(&self, feel: &Feel) -> Vec<Page> {
        let of = |names: Vec<&str>| {
            let pages = names
                .into_iter()
                .take(MOST_PAGES)
                .map(|it| Page::Recipe(it.to_owned()));
            pages.chain([Page::Timing]).collect()
        };
        match self.chosen(feel) {
            Scene::Recorded(turn) => of(recorded::recipes(&self.turns[turn])),
            Scene::WholeTurn => of(recorded::recipes(&Demo::whole_turn(1.0).turn)),
            Scene::Recipe(name) => vec![Page::Recipe(name)],
        }
    }

    pub fn page(&self, feel: &Feel) -> Page {
        let mut pages = self.pages(feel);
        pages.swap_remove(self.page.min(pages.len() - 1))
    }

    pub fn turn_page(&mut self, by: isize, feel: &Feel) {
        self.page = (self.page as isize + by).rem_euclid(self.pages(feel).len() as isize) as usize;
    }
}
