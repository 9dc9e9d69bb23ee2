//! All that can be played, with the player's own files in place of any. It turns requests into cues.

use std::sync::{Arc, Weak};

use stage::music::MusicRequest;
use stage::sound::{RecordingKind, SoundRequest, Sounds};

use super::music::Source;
use super::own_file::{Decoded, OwnFile};
use super::voice::Voice;
use super::{Cue, MusicCue, Request, frames_in};

/// The reading and decoding of a theme's file, which can take a second.
pub(crate) type Load = Box<dyn FnOnce() + Send>;

pub struct Bank {
    sounds: Sounds,
    own_sounds: Vec<(String, Arc<Decoded>)>,
    /// A decoded theme is large, so it is kept only while the mixer has a use for it.
    own_themes: Vec<(String, OwnFile, Weak<Decoded>)>,
    /// The last is kept even with no device, or each request would decode it again.
    last_theme: Option<Arc<Decoded>>,
}

impl Bank {
    pub fn new(sounds: Sounds) -> Self {
        Self {
            sounds,
            own_sounds: Vec::new(),
            own_themes: Vec::new(),
            last_theme: None,
        }
    }

    /// A sound's file is loaded now, and a theme's when it is wanted.
    pub fn replace(&mut self, kind: RecordingKind, name: &str, file: OwnFile) {
        match kind {
            RecordingKind::Sound => {
                let decoded = Arc::default();
                file.load(kind, Arc::clone(&decoded));
                self.own_sounds.push((name.to_owned(), decoded));
            }
            RecordingKind::Theme => self.own_themes.push((name.to_owned(), file, Weak::new())),
        }
    }

    /// `None` if there is nothing for the mixer to do. The first cue of each sound synthesises it.
    pub(crate) fn cue(&mut self, request: &Request, run: fn(Load)) -> Option<Cue> {
        match request {
            Request::Sound(sound) => self.voice(sound).map(Cue::Sound),
            Request::Music(music) => Some(Cue::Music(self.music(*music, run))),
        }
    }

    fn voice(&self, request: &SoundRequest) -> Option<Voice> {
        let name = &*request.name;
        let own = self.own_sounds.iter().find(|(own, _)| own == name);
        let own = own.and_then(|(_, decoded)| decoded.get()?.as_ref());
        let samples = own.or_else(|| self.sounds.effects.samples(name))?;
        Voice::new(Arc::clone(samples), request, self.sounds.is_big(name))
    }

    fn music(&mut self, request: MusicRequest, run: fn(Load)) -> MusicCue {
        match request {
            MusicRequest::Play {
                music,
                volume,
                lasts,
            } => match self.source(music.theme, run) {
                Some(source) => MusicCue::Play {
                    source,
                    is_in_danger: music.is_in_danger,
                    volume,
                    frames: frames_in(lasts),
                },
                None => MusicCue::Fade,
            },
            MusicRequest::Fade => MusicCue::Fade,
            MusicRequest::Mute => MusicCue::Mute,
        }
    }

    fn source(&mut self, name: &str, run: fn(Load)) -> Option<Source> {
        let theme = Arc::clone(self.sounds.theme(name)?);
        let own = self.own_themes.iter_mut().find(|(own, ..)| own == name);
        let file = own.map(|(_, file, kept)| {
            kept.upgrade().unwrap_or_else(|| {
                let decoded = Arc::default();
                *kept = Arc::downgrade(&decoded);
                let (file, filled) = (file.clone(), Arc::clone(&decoded));
                run(Box::new(move || file.load(RecordingKind::Theme, filled)));
                decoded
            })
        });
        self.last_theme.clone_from(&file);
        Some(Source { theme, file })
    }
}
