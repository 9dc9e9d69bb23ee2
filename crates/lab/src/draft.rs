//! Keeps what has not been written, in the player's folder.

use stage::Context;
use store::Writer;
use wallop::Feel;
use wallop_tune::LARGEST_FEEL;

use crate::tuning::Tuning;

/// A draft is a feel file of the recipes that have been changed. Its comments have those as they
/// were, after this, so that what has since changed elsewhere can be told from what was changed here.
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

    /// A feel as it was when the draft was made, and as the draft has it. One that cannot be read is set aside.
    pub fn read(&self, kept: &Feel, context: &Context) -> Result<Option<[Feel; 2]>, String> {
        let home = &context.setup.home;
        home.writes.finish();
        let bytes = home.folder.read(&self.name, 0, LARGEST);
        let Some(bytes) = bytes.map_err(|why| why.to_string())? else {
            return Ok(None);
        };
        let feels = text::toml(&bytes).ok().and_then(|text| {
            let was =
                Vec::from_iter(text.lines().filter_map(|line| line.strip_prefix(KEPT))).join("\n");
            // A recipe that only one of them has was made, or taken away.
            let named = Feel::empty()
                .with_toml("", &was)
                .ok()?
                .with_toml("", &text)
                .ok()?;
            let rest = named
                .recipes()
                .fold(kept.clone(), |it, (name, _)| it.without_recipe(name));
            Some([
                rest.with_toml("", &was).ok()?,
                rest.with_toml("", &text).ok()?,
            ])
        });
        feels
            .map(Some)
            .ok_or_else(|| match home.folder.set_aside(&self.name) {
                Ok(aside) => format!("Your draft cannot be read. It is kept as lab/{aside}."),
                Err(why) => why.to_string(),
            })
    }

    pub fn keep(&self, tuning: &Tuning) {
        let text = (!tuning.is_written()).then(|| {
            let (feel, kept) = (
                tuning.feel().to_toml_over(&tuning.kept),
                tuning.kept.to_toml_over(tuning.feel()),
            );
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
