//! Our own levels.

use crate::{Level, Set};

/// One set of them.
#[derive(Clone, Debug)]
pub struct Chapter {
    pub name: String,
    pub levels: Vec<Level>,
}

const PATH: [(&str, &str); 6] = [
    ("The Vault", include_str!("../levels/1-vault.txt")),
    ("The Cellar", include_str!("../levels/2-cellar.txt")),
    ("The Warren", include_str!("../levels/3-warren.txt")),
    ("The Watch", include_str!("../levels/4-watch.txt")),
    ("The Gatehouse", include_str!("../levels/5-gatehouse.txt")),
    ("The Heist", include_str!("../levels/6-heist.txt")),
];

fn chapter((name, text): (&str, &str)) -> Chapter {
    Chapter {
        name: name.to_owned(),
        levels: (Set::read(text.as_bytes()).expect("the embedded levels are sound")).levels,
    }
}

/// The main path.
pub fn campaign() -> Vec<Chapter> {
    PATH.into_iter().map(chapter).collect()
}

/// Players have stars on these, so none may be taken out or redrawn.
pub fn practice() -> Chapter {
    chapter(("Practice", include_str!("../levels/practice.txt")))
}
