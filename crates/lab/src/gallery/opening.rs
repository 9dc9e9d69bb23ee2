//! The files that come to the lab, and the one that it writes.

use std::time::Duration;

use stage::{Context, Next, Notice};

use super::Lab;
use crate::files::Opened;
use crate::tuning::Tuning;
use wallop_tune::merge;

fn tell_of(lost: &[String], context: &Context) {
    if !lost.is_empty() {
        let names = text::excerpt(&lost.join(", "), 80);
        context.notify(Notice::Bad(format!(
            "Your changes to {names} clash with the game's, which stand. Undo has yours back."
        )));
    }
}

impl Lab {
    /// What it starts from cannot be undone, but its draft can.
    pub(super) fn open_first(&mut self, context: &Context) {
        for opened in self.files.inbox.take() {
            self.status = self.take_in(opened, context).err().unwrap_or_default();
        }
        self.tuning = Tuning::new(self.tuning.base.clone(), self.tuning.kept.clone());
        match self.draft.read(&self.tuning.kept, context) {
            Ok(Some([was, draft])) => {
                let (feel, lost) = merge(&was, &draft, &self.tuning.kept);
                if !lost.is_empty() {
                    self.tuning.change(draft);
                }
                if self.tuning.change(feel) && lost.is_empty() {
                    "The changes that you did not write are back. Undo drops them."
                        .clone_into(&mut self.status);
                }
                tell_of(&lost, context);
                self.draft.keep(&self.tuning);
            }
            Ok(None) => {}
            Err(why) => self.status = why,
        }
        self.replay(context);
    }

    pub(super) fn follow_files(&mut self, context: &Context) {
        if self.given != context.setup.feel {
            self.given = context.setup.feel.clone();
            tell_of(&self.tuning.load(self.given.clone()), context);
            self.show_change(context);
        }
        for opened in self.files.inbox.take() {
            let before = self.tuning.feel().clone();
            match self.take_in(opened, context) {
                Ok(_) if before != *self.tuning.feel() => self.show_change(context),
                // The game is playing that turn, and sounding it, at this moment.
                Ok(true) => {
                    self.replay(context);
                    self.player.seek(Duration::ZERO);
                }
                Ok(false) => {}
                Err(why) => context.notify(Notice::Bad(why)),
            }
        }
    }

    /// Says whether there is another scene to show.
    fn take_in(&mut self, opened: Opened, context: &Context) -> Result<bool, String> {
        let (base, file, turns) = match opened {
            Opened::Refused(why) => return Err(why),
            Opened::Feel { name, text } => (self.tuning.base.clone(), Some((name, text)), None),
            Opened::Turns(turns) => (turns.base.clone(), self.feel_file.clone(), Some(turns)),
        };
        if base != self.tuning.base || file != self.feel_file {
            let kept = match &file {
                Some((name, text)) => base.with_toml(name, text).map_err(|why| why.to_string())?,
                None => base.clone(),
            };
            tell_of(&self.tuning.load(kept), context);
            (self.tuning.base, self.feel_file) = (base, file);
        }
        let is_another = turns.is_some_and(|it| self.scenes.take_in(it, self.on_params));
        self.setting = if is_another { 0 } else { self.setting };
        Ok(is_another)
    }

    pub(super) fn write(&mut self) {
        let (feel, base) = (self.tuning.feel().clone(), &self.tuning.base);
        let outcome = (self.files.save)(&feel, base);
        if outcome.is_ok() {
            self.feel_file = Some((String::new(), feel.to_toml_over(base)));
            self.tuning.kept = feel;
            self.draft.keep(&self.tuning);
        }
        self.status = text::sanitize(&outcome.unwrap_or_else(|why| why));
    }

    pub(super) fn leave(&self, context: &Context) -> Next {
        if !self.tuning.is_written() {
            context.notify(Notice::Good("Your changes are kept as a draft.".to_owned()));
        }
        Next::Pop
    }
}
