//! The lab's files in a browser: downloads, and a file that the player chooses.

use std::path::Path;

use ::lab::{Files, Inbox, Opened};
use platform::page;
use stage::Context;
use wallop::Feel;

use super::{Arguments, USUAL_FILE};

pub fn open(arguments: &Arguments, _: Option<&Path>, _: &Context) -> anyhow::Result<Files> {
    Ok(plain(arguments))
}

pub fn plain(arguments: &Arguments) -> Files {
    let save = |feel: &Feel, base: &Feel| {
        page::download(USUAL_FILE, feel.to_toml_over(base).as_bytes());
        Ok(format!("Look for {USUAL_FILE} among your downloads."))
    };
    let pick = |inbox: Inbox| {
        page::pick_file(Opened::LARGEST + 1, move |name, bytes| {
            inbox.put(Opened::read(&name, &bytes))
        });
    };
    Files {
        save: Box::new(save),
        pick: Some(pick),
        inbox: arguments.inbox.clone(),
        subject: String::new(),
    }
}
