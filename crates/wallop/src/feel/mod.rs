//! A set of recipes, and how turns are scheduled.

mod classic;
mod lively;
#[cfg(feature = "toml")]
mod read;
mod recipe;
#[cfg(feature = "toml")]
mod write;

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

#[cfg(feature = "toml")]
pub use read::{FeelError, Mistake};
pub use recipe::Recipe;
#[cfg(feature = "toml")]
pub(crate) use {read::parse_value, write::written};

use crate::param::{Fields, Param, Refused, Slot, Value};
use crate::time::LONGEST_MS;

/// Named [`Recipe`]s, and the rules by which a turn of them is scheduled.
///
/// Three are built in, with the same recipe names: [`Feel::default`], [`Feel::classic`] and
/// [`Feel::off`]. [`recipes`](crate::recipes) has the names as constants.
///
/// | Recipe | For | The beat needs |
/// |---|---|---|
/// | `step` | A move | `by`, `to` |
/// | `knock`, `leap` | A fast slide or a high hop, over several cells | `by`, `to` |
/// | `glide` | An even slide, as on ice | `by`, `to` |
/// | `bump` | A harmless stop against something | `from`, `at` |
/// | `slam` | A collision, to go before `hit` | `from`, `at` |
/// | `plunge` | A drop into a pit | `at`, `ghost_look` |
/// | `strike` | A lunge, to go with `hit`, `hurt` or `miss` | `by`, `at` |
/// | `shot`, `throw`, `spell`, `orb`, `lob` | A missile: straight, arcing and spinning, or glowing | `by`, `at` or `to`, `missile_look` |
/// | `bolt`, `burst`, `breath` | A line, a blast or a cone lighting up | `by`, `to`, `over` |
/// | `warn` | A heavy attack being telegraphed | `by`, `over`, `color` |
/// | `sweep` | A heavy blow landing on cells | `by` or `from`, `to`, `over`, `color` |
/// | `splash` | A wash of gas or liquid; silent unless the beat names a sound | `to`, `over`, `color` |
/// | `ripple` | How far a noise carried; silent | `to`, `radius` |
/// | `kindle` | Cells catching fire | `over`, `color` |
/// | `hit` | A blow landing on anyone but the player | `at`, `text`, `gauge` |
/// | `hurt` | A blow landing on the player; urgent | `at`, `text`, `gauge` |
/// | `miss` | A blow that failed | `at`, `text` |
/// | `ache` | Harm with no blow, such as poison | `at`, `text`, `gauge` |
/// | `heal` | Health regained | `at`, `text`, `gauge` |
/// | `death` | A subject's end | `at`, `ghost_look` |
/// | `quake` | Shaking the view | |
/// | `appear`, `vanish` | A subject fading in, or shrinking away | `at`; `ghost_look` to vanish |
/// | `pickup` | A thing being taken | `at`, `ghost_look`, `text` |
/// | `alert` | A subject taking notice | `at`, `text` |
/// | `magic` | A spell taking hold | `at` |
/// | `chain` | One hop of lightning, for [`Turn::chain`](crate::Turn::chain) | `at` |
/// | `flip`, `cheer` | A card turning over, edge on at the impact; a double hop | `by` |
/// | `cast`, `shoot`, `hurl` | The gesture before a spell or a missile, which comes [`after`](crate::Beat::after) it | `by`, `to` |
/// | `shove` | A push | `by`, `to` |
/// | `whirl`, `charge` | A name for the action of a `sweep` or a move, to go before that in its beat | `by` |
/// | `open` | A door or a chest swinging open | `at` |
/// | `bleed`, `splatter`, `scatter` | Drops, a puddle or pieces that stay on the ground | `at` or `to`, `color`; `particle_look` for pieces |
/// | `unravel` | Wisps that rise and fade | `at` or `to`, `color` |
/// | `scorch` | A burn that stays on the ground | `to`, or `over` |
/// | `focus`, `closeup` | The [view](crate::Frame::view) taking in a beat, or closing in on it | |
/// | `burning`, `shielded`, `selected` | To [attach](crate::Playback::attach) | `at`, `color` |
///
/// ```
/// use wallop::effect::Pop;
/// use wallop::{Feel, Recipe};
///
/// let feel = Feel::default().budget_ms(600.0).with_recipe("coin", Recipe::new().with(Pop::new()));
/// assert!(feel.require(["step", "coin"]).is_ok());
/// assert!(feel.require(["coins"]).is_err());
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Feel {
    pub(crate) recipes: BTreeMap<String, Recipe>,
    /// Zero for none.
    pub(crate) budget_ms: f32,
    pub(crate) blow_gap_ms: f32,
    pub(crate) skip_ms: f32,
    pub(crate) overlap: bool,
    pub(crate) instant: bool,
}

impl Default for Feel {
    /// Our best: beats overlap, a turn lands within 400 ms, and a skip eases out in 60.
    fn default() -> Feel {
        lively::recipes(Feel::empty())
    }
}

impl Feel {
    /// The names that [`Feel::named`] knows.
    pub const NAMES: &[&str] = &["default", "classic", "off"];

    /// The default scheduling, with no recipes.
    pub fn empty() -> Feel {
        Feel {
            recipes: BTreeMap::new(),
            budget_ms: 400.0,
            blow_gap_ms: 50.0,
            skip_ms: 60.0,
            overlap: true,
            instant: false,
        }
    }

    /// The textbook form: each flash, missile and shake holds up the next, steps are instant,
    /// there is no budget, and a skip ends everything.
    pub fn classic() -> Feel {
        classic::recipes(Feel::empty().overlap(false).no_budget().skip_ms(0.0))
            .sounding_as(&Feel::default())
    }

    /// Shows every turn at once, whatever recipes are added to it. Only sounds are left.
    pub fn off() -> Feel {
        Feel {
            instant: true,
            ..Feel::default()
        }
    }

    /// The built-in feel of that name.
    ///
    /// # Errors
    /// The name is not among [`Feel::NAMES`].
    pub fn named(name: &str) -> Result<Feel, Refused> {
        match name {
            "default" => Ok(Feel::default()),
            "classic" => Ok(Feel::classic()),
            "off" => Ok(Feel::off()),
            _ => Err(Refused::unknown("feel", name, Feel::NAMES.iter().copied())),
        }
    }

    /// Adds a recipe, in place of any of that name.
    pub fn with_recipe(mut self, name: impl Into<String>, recipe: Recipe) -> Feel {
        self.recipes.insert(name.into(), recipe);
        self
    }

    /// Takes away the recipe of that name, if it has one.
    pub fn without_recipe(mut self, name: &str) -> Feel {
        self.recipes.remove(name);
        self
    }

    /// The time by which a turn's last cue must have come, from 1 ms up; or 0 for no limit.
    pub fn budget_ms(mut self, ms: f32) -> Feel {
        self.budget_ms = crate::time::budget_ms(ms);
        self
    }

    /// Lets turns take as long as they need.
    pub fn no_budget(mut self) -> Feel {
        self.budget_ms = 0.0;
        self
    }

    /// The least time between blows on one target, as far as the budget allows.
    pub fn blow_gap_ms(mut self, ms: f32) -> Feel {
        self.blow_gap_ms = ms;
        self.limited()
    }

    /// How long skipped movement takes to ease out. At 0, a skip ends everything.
    pub fn skip_ms(mut self, ms: f32) -> Feel {
        self.skip_ms = ms;
        self.limited()
    }

    /// Whether beats may overlap. If not, each waits for the flashes and shakes before it.
    pub fn overlap(mut self, overlap: bool) -> Feel {
        self.overlap = overlap;
        self
    }

    /// Whether it shows every turn at once, as [`Feel::off`] does. A game may then want to skip
    /// its transitions too.
    pub fn is_instant(&self) -> bool {
        self.instant
    }

    /// Whether its beats may overlap. Those of `classic` may not, and a game may take that as a
    /// wish for its transitions to play in full.
    pub fn overlaps(&self) -> bool {
        self.overlap
    }

    /// The recipe of that name.
    pub fn recipe(&self, name: &str) -> Option<&Recipe> {
        self.recipes.get(name)
    }

    /// The recipe of that name, to change.
    pub fn recipe_mut(&mut self, name: &str) -> Option<&mut Recipe> {
        self.recipes.get_mut(name)
    }

    /// Every recipe and its name, in alphabetical order.
    pub fn recipes(&self) -> impl Iterator<Item = (&str, &Recipe)> {
        self.recipes
            .iter()
            .map(|(name, recipe)| (name.as_str(), recipe))
    }

    /// Its own settings, with their values and limits.
    pub fn params(&self) -> Vec<Param> {
        self.clone().list()
    }

    /// Changes the setting of that name.
    ///
    /// # Errors
    /// As for [`Effect::set`](crate::effect::Effect::set).
    pub fn set(&mut self, name: &str, value: Value) -> Result<(), Refused> {
        self.assign(name, &value)
    }

    /// Checks that it has each recipe that a game will ask for.
    ///
    /// # Errors
    /// Names each one that is missing.
    pub fn require<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> Result<(), Refused> {
        let missing = names
            .into_iter()
            .filter(|name| !self.recipes.contains_key(*name));
        let known = || self.recipes.keys().map(String::as_str);
        let errors: Vec<String> = missing
            .map(|name| Refused::unknown("recipe", name, known()).0)
            .collect();
        if errors.is_empty() {
            Ok(())
        } else {
            Err(Refused(errors.join("\n")))
        }
    }

    /// Gives each recipe the sounds of its namesake.
    fn sounding_as(mut self, other: &Feel) -> Feel {
        for (name, recipe) in &mut self.recipes {
            let effects = other
                .recipe(name)
                .into_iter()
                .flat_map(|namesake| &namesake.effects);
            recipe
                .effects
                .extend(effects.filter(|effect| effect.kind() == "sound").cloned());
        }
        self
    }

    fn limited(mut self) -> Feel {
        self.limit();
        self
    }
}

impl Fields for Feel {
    fn slots(&mut self) -> Vec<Slot<'_>> {
        Vec::from([
            Slot::new(
                "budget_ms",
                "The time by which a turn's last cue has come; 0 for no limit.",
                LONGEST_MS,
                &mut self.budget_ms,
            ),
            Slot::new(
                "blow_gap_ms",
                "The least time between blows on one target.",
                LONGEST_MS,
                &mut self.blow_gap_ms,
            ),
            Slot::new(
                "skip_ms",
                "How long skipped movement takes to ease out; at 0 a skip ends everything.",
                LONGEST_MS,
                &mut self.skip_ms,
            ),
            Slot::new(
                "overlap",
                "Whether beats may overlap.",
                0.0,
                &mut self.overlap,
            ),
            Slot::new(
                "instant",
                "Whether every turn is shown at once.",
                0.0,
                &mut self.instant,
            ),
        ])
    }
}
