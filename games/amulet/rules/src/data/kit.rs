//! Other ways for a class to start, and the feats that unlock them.

use serde::{Deserialize, Serialize};

use super::{Class, Id, Power};
use crate::stored::is_default;
use crate::{Deed, Stack};

/// What a class starts with in place of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    pub id: Id,
    pub name: String,
    pub description: String,
    pub class: Id,
    pub feat: Feat,
    #[serde(default)]
    pub gear: Vec<Id>,
    #[serde(default)]
    pub pack: Vec<Stack>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub skill: Option<Power>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cantrip: Option<Power>,
}

/// Something to be done within one run, by any class.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feat {
    pub deed: Deed,
    pub count: u32,
    pub description: String,
}

impl Kit {
    /// Its class, as it starts with this.
    pub fn outfit(&self, class: &Class) -> Class {
        Class {
            gear: self.gear.clone(),
            pack: self.pack.clone(),
            skill: self.skill.as_ref().unwrap_or(&class.skill).clone(),
            cantrip: self.cantrip.clone().or_else(|| class.cantrip.clone()),
            ..class.clone()
        }
    }
}
