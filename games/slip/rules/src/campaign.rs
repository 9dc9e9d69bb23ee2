//! The sixty levels.

use crate::{Level, Set};

/// One set of them.
#[derive(Clone, Debug)]
pub struct Chapter {
    pub name: String,
    pub levels: Vec<Level>,
}

const FILES: [(&str, &str); 5] = [
    ("The Vault", include_str!("../levels/1-vault.txt")),
    ("The Drop", include_str!("../levels/2-drop.txt")),
    ("The Warren", include_str!("../levels/3-warren.txt")),
    ("The Guard", include_str!("../levels/4-guard.txt")),
    ("The Gaze", include_str!("../levels/5-gaze.txt")),
];

pub fn campaign() -> Vec<Chapter> {
    let chapter = |(name, text): (&str, &str)| Chapter {
        name: name.to_owned(),
        levels: (Set::read(text.as_bytes()).expect("the embedded levels are sound")).levels,
    };
    FILES.into_iter().map(chapter).collect()
}
