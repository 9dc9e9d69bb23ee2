//! Keeps what has not been written, in the player's folder.

use stage::Context;
use store::Writer;
use wallop::Feel;
use wallop_tune::LARGEST_FEEL;

use crate::tuning::Tuning;

/// A draft is a feel file. The feel that it was made from is in its comments, after this, so that
/// what has since changed in the file can be told from what was changed here.
const KEPT: &str = "#was ";
const LARGEST: u64 = 3 * LARGEST_FEEL as u64;

pub struct Draft {
    name: String,
    writer: Writer,
}

impl Draft {
    pub fn new(subject: &str, context: &Context) -> Draft {
        Draft {
            name: format!("lab/draft-{}.toml", text::fingerprint(subject)),
            writer: context.setup.home.writes.writer(),
        }
    }

    /// The tuning as the draft left it, if there is one. One that cannot be read is set aside.
    pub fn read(&self, base: &Feel, context: &Context) -> Result<Option<Tuning>, String> {
        let home = &context.setup.home;
        home.writes.finish();
        let bytes = home.folder.read(&self.name, 0, LARGEST);
        let Some(bytes) = bytes.map_err(|why| why.to_string())? else {
            return Ok(None);
        };
        let tuning = text::toml(&bytes).ok().and_then(|text| {
            let kept = text.lines().filter_map(|line| line.strip_prefix(KEPT));
            let kept = base.with_toml("", &Vec::from_iter(kept).join("\n")).ok()?;
            let mut tuning = Tuning::new(base.clone(), kept);
            tuning.change(base.with_toml("", &text).ok()?);
            Some(tuning)
        });
        tuning
            .map(Some)
            .ok_or_else(|| match home.folder.set_aside(&self.name) {
                Ok(aside) => format!("Your draft cannot be read. It is kept as lab/{aside}."),
                Err(why) => why.to_string(),
            })
    }

    pub fn keep(&self, tuning: &Tuning) {
        let text = (!tuning.is_written()).then(|| {
            let [feel, kept] =
                [tuning.feel(), &tuning.kept].map(|it| it.to_toml_over(&tuning.base));
            kept.lines()
                .fold(feel, |text, line| format!("{text}{KEPT}{line}\n"))
        });
        let name = self.name.clone();
        self.writer.later(move |folder| match &text {
            Some(text) => folder.replace(&name, text.as_bytes(), None),
            None => folder.remove(&name),
        });
    }
}
