//! Keeps what has not been written, in the player's folder.

use stage::Context;
use store::Writer;
use wallop::Feel;
use wallop_tune::LARGEST_FEEL;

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

    /// The draft laid over a feel, if there is one. One that cannot be read is set aside.
    pub fn over(&self, feel: &Feel, context: &Context) -> Result<Option<Feel>, String> {
        let home = &context.setup.home;
        home.writes.finish();
        let bytes = home.folder.read(&self.name, 0, LARGEST_FEEL as u64);
        let Some(bytes) = bytes.map_err(|why| why.to_string())? else {
            return Ok(None);
        };
        let text = text::toml(&bytes).ok();
        match text.and_then(|text| feel.with_toml("", &text).ok()) {
            Some(feel) => Ok(Some(feel)),
            None => Err(match home.folder.set_aside(&self.name) {
                Ok(aside) => format!("Your draft cannot be read. It is kept as lab/{aside}."),
                Err(why) => why.to_string(),
            }),
        }
    }

    pub fn keep(&self, unwritten: Option<String>) {
        let name = self.name.clone();
        self.writer.later(move |folder| match &unwritten {
            Some(text) => folder.replace(&name, text.as_bytes(), None),
            None => folder.remove(&name),
        });
    }
}
