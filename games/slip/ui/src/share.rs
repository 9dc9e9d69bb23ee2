//! Giving a level to someone else.

use slip_rules::Level;
use stage::{Context, Notice};

/// In a page, as a link. Elsewhere as its own text, which `wallop slip` opens.
pub fn share(level: &Level, context: &Context) {
    match context.setup.share {
        Some(share) => share("", &level.link()),
        None => {
            context.copy(level.to_string());
            let news = "The level's text is copied. Paste it anywhere, or into a file.";
            context.notify(Notice::Good(news.to_owned()));
        }
    }
}
