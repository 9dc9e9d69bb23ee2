//! Reads themes from text.

use wallop_sound::{DefinitionError, Setting};

use super::instrument::INSTRUMENTS;
use super::{Key, Note, Part, Pitch, Theme};

/// As a player would, notes are softer off the first beat of a bar, and softer still between beats.
const LATER_BEAT_STRESS: f32 = 0.85;
const OFF_BEAT_STRESS: f32 = 0.7;

/// A theme that is being read.
struct Draft<'a> {
    name: &'a str,
    line: usize,
    theme: Theme,
    beats_a_bar: f32,
    /// What `%` stands for.
    last_bar: &'a str,
}

pub(crate) fn parse(text: &str) -> Result<Vec<(String, Theme)>, DefinitionError> {
    let mut drafts: Vec<Draft> = Vec::new();

    for (line, content) in (1..).zip(text.lines()) {
        let content = without_comment(content);
        let words: Vec<&str> = content.split_whitespace().collect();
        let read = match (&words[..], drafts.last_mut()) {
            ([], _) => Ok(()),
            (["theme", name, tonic, mode, settings @ ..], _) => {
                if drafts.iter().any(|earlier| earlier.name == *name) {
                    Err(format!("`{name}` is defined twice; remove one"))
                } else {
                    Key::read(tonic, mode)
                        .and_then(|key| Draft::new(name, line, key, settings))
                        .map(|draft| drafts.push(draft))
                }
            }
            (["theme", ..], _) | (_, None) => Err("begin with `theme NAME TONIC MODE`".into()),
            ([layer @ ("part" | "danger"), instrument, settings @ ..], Some(draft)) => {
                part(instrument, *layer == "danger", settings).map(|it| draft.theme.parts.push(it))
            }
            (_, Some(draft)) => content.split('|').try_for_each(|bar| draft.add_bar(bar)),
        };
        read.map_err(|fault| DefinitionError { line, fault })?;
    }
    drafts.into_iter().map(Draft::finish).collect()
}

/// A `#` straight after a letter is a sharp.
fn without_comment(line: &str) -> &str {
    match line.trim_start().starts_with('#') {
        true => "",
        false => line.split(" #").next().unwrap_or_default(),
    }
}

impl<'a> Draft<'a> {
    fn new(name: &'a str, line: usize, key: Key, settings: &[&str]) -> Result<Self, String> {
        let (mut tempo, mut beats_a_bar, mut room) = (60.0, 4.0, 0.4);
        for word in settings {
            let setting = Setting::split(word)?;
            match setting.key {
                "tempo" => tempo = setting.number(30.0..=200.0)?,
                "beats" => beats_a_bar = setting.number(2.0..=12.0)?,
                "room" => room = setting.number(0.0..=1.0)?,
                key => return Err(format!("a theme has no `{key}`; use tempo, beats or room")),
            }
        }
        let theme = Theme {
            key,
            tempo,
            room,
            parts: Vec::new(),
        };
        Ok(Self {
            name,
            line,
            theme,
            beats_a_bar,
            last_bar: "",
        })
    }

    /// What is between two bar lines may be several bars, so that a note can be held across them.
    fn add_bar(&mut self, text: &'a str) -> Result<(), String> {
        let Some(part) = self.theme.parts.last_mut() else {
            return Err("write `part INSTRUMENT` above its notes".into());
        };
        if text.trim() != "%" {
            self.last_bar = text.trim();
        }
        for word in self.last_bar.split_whitespace() {
            let (chord, value) = word.split_once(':').unwrap_or((word, "1"));
            let beats = Setting { key: chord, value }.number(0.25..=256.0)?;
            for name in chord.split('+').filter(|_| chord != "-") {
                let pitch = Pitch::read(name)
                    .ok_or_else(|| format!("`{name}` is not a note; write one such as F#4"))?;
                if !self.theme.key.has(pitch) {
                    return Err(format!("`{name}` is not in the theme's key"));
                }
                part.notes.push(Note {
                    pitch,
                    start: part.beats,
                    beats,
                    stress: stress(part.beats, self.beats_a_bar),
                });
            }
            part.beats += beats;
        }
        if part.beats % self.beats_a_bar != 0.0 {
            let (bar, beats) = (self.last_bar, self.beats_a_bar);
            return Err(format!("`{bar}` does not fill its bars of {beats} beats"));
        }
        Ok(())
    }

    fn finish(self) -> Result<(String, Theme), DefinitionError> {
        let Draft { name, line, .. } = self;
        let parts = &self.theme.parts;
        let longest = parts.iter().map(|part| part.beats).fold(0.0, f32::max);
        let fault = if parts.is_empty() || parts.iter().any(|part| part.notes.is_empty()) {
            format!("`{name}` needs parts, and each part needs notes")
        } else if let Some(part) = parts.iter().find(|part| longest % part.beats != 0.0) {
            let (instrument, beats) = (part.instrument.name, part.beats);
            format!("the {instrument}'s {beats} beats do not divide the {longest} of `{name}`")
        } else {
            return Ok((name.to_owned(), self.theme));
        };
        Err(DefinitionError { line, fault })
    }
}

fn stress(beat: f32, beats_a_bar: f32) -> f32 {
    if beat % beats_a_bar == 0.0 {
        1.0
    } else if beat.fract() == 0.0 {
        LATER_BEAT_STRESS
    } else {
        OFF_BEAT_STRESS
    }
}

fn part(instrument: &str, is_for_danger: bool, settings: &[&str]) -> Result<Part, String> {
    let Some(instrument) = INSTRUMENTS.iter().find(|it| it.name == instrument) else {
        let names = INSTRUMENTS.each_ref().map(|it| it.name).join(", ");
        return Err(format!(
            "`{instrument}` is not an instrument; use one of {names}"
        ));
    };
    let (mut level_db, mut pan) = (-24.0, 0.0);
    for word in settings {
        let setting = Setting::split(word)?;
        match setting.key {
            "level" => level_db = setting.number(-60.0..=-6.0)?,
            "pan" => pan = setting.number(-1.0..=1.0)?,
            key => return Err(format!("a part has no `{key}`; use level or pan")),
        }
    }
    Ok(Part {
        instrument,
        gain: libm::powf(10.0, level_db / 20.0),
        pan,
        is_for_danger,
        beats: 0.0,
        notes: Vec::new(),
    })
}
