//! A level in a link: its text, in the URL-safe form of Base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::Level;

/// It ends the text, so that a link that has been cut short is never taken for a smaller level.
const END: &str = ";end";

impl Level {
    /// The query that opens it in the browser. Its comments are left out.
    pub fn link(&self) -> String {
        let mut level = self.clone();
        level.notes.clear();
        format!(
            "?game=slip&puzzle={}",
            URL_SAFE_NO_PAD.encode(format!("{level}{END}"))
        )
    }

    /// Reads a whole link, or only what follows its `puzzle=`.
    pub fn from_link(link: &str) -> Result<Level, String> {
        let code = link.split_once("puzzle=").map_or(link, |it| it.1);
        let code = code.split(['&', '#']).next().unwrap_or_default().trim();
        let bytes = URL_SAFE_NO_PAD.decode(code).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        let text = text
            .strip_suffix(END)
            .ok_or("this link is damaged or cut short. Ask for it again")?;
        Level::read(text).map_err(|why| format!("the level in this link has a mistake at {why}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_survives_a_link_and_no_link_survives_a_cut() {
        for level in crate::campaign().into_iter().flat_map(|set| set.levels) {
            let link = level.link();
            let read = Level::from_link(&format!("page/{link}&more=1")).unwrap();
            assert_eq!(
                (read.fingerprint(), read.title, read.hint),
                (level.fingerprint(), level.title, level.hint)
            );
            assert!((0..link.len()).all(|end| Level::from_link(&link[..end]).is_err()));
        }
    }

    #[test]
    fn a_link_never_changes() {
        let link = "?game=slip&puzzle=dGl0bGU6CkBYCjtlbmQ";
        assert_eq!(Level::read("@X").unwrap().link(), link);
        assert_eq!(Level::from_link(link).unwrap().drawing(), "@X\n");
    }
}
