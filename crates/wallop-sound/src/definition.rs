//! Reads definitions from text.

use std::ops::RangeInclusive;

use crate::filter::Pass;
use crate::layer::{Layer, Sweep, Wave};

const HZ: RangeInclusive<f32> = 20.0..=16_000.0;
const MS: RangeInclusive<f32> = 0.0..=3000.0;
const FRACTION: RangeInclusive<f32> = 0.0..=1.0;
const MAX_NOTES: usize = 16;

/// How to synthesise one sound.
#[derive(Clone, Debug)]
pub(crate) struct Definition {
    pub peak_db: f32,
    /// How much of the room's echo is mixed in.
    pub room: f32,
    pub layers: Vec<Layer>,
}

/// A faulty line among the definitions.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct DefinitionError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong, and what would be right.
    pub fault: String,
}

pub(crate) fn parse(text: &str) -> Result<Vec<(String, Definition)>, DefinitionError> {
    let mut sounds: Vec<(usize, String, Definition)> = Vec::new();

    for (line, content) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        let at_line = |fault| DefinitionError { line, fault };
        let content = content.split('#').next().unwrap_or_default();
        let words: Vec<&str> = content.split_whitespace().collect();

        match words[..] {
            [] => {}
            ["sound"] => return Err(at_line("write a name after `sound`".into())),
            ["sound", name, ref settings @ ..] => {
                if sounds.iter().any(|(_, earlier, _)| earlier == name) {
                    return Err(at_line(format!("`{name}` is defined twice; remove one")));
                }
                sounds.push((line, name.to_owned(), heading(settings).map_err(at_line)?));
            }
            [wave, ref settings @ ..] => {
                let Some((_, _, definition)) = sounds.last_mut() else {
                    return Err(at_line("write `sound NAME` above its layers".into()));
                };
                let layer = layer(wave, settings).map_err(at_line)?;
                definition.layers.push(layer);
            }
        }
    }

    let finish = |(line, name, definition): (usize, String, Definition)| {
        if definition.layers.is_empty() {
            let fault = format!("`{name}` has no layers; add one below it");
            return Err(DefinitionError { line, fault });
        }
        Ok((name, definition))
    };
    sounds.into_iter().map(finish).collect()
}

fn heading(settings: &[&str]) -> Result<Definition, String> {
    let mut definition = Definition {
        peak_db: -14.0,
        room: 0.0,
        layers: Vec::new(),
    };
    for word in settings {
        let setting = Setting::split(word)?;
        match setting.key {
            "peak" => definition.peak_db = setting.number(-60.0..=-1.0)?,
            "room" => definition.room = setting.number(FRACTION)?,
            key => return Err(format!("a sound has no `{key}`; use peak or room")),
        }
    }
    Ok(definition)
}

fn layer(wave: &str, settings: &[&str]) -> Result<Layer, String> {
    let mut layer = Layer::new(match wave {
        "sine" => Wave::Sine,
        "saw" => Wave::Saw,
        "pluck" => Wave::Pluck,
        "bell" => Wave::Bell,
        "noise" => Wave::Noise,
        "grit" => Wave::Grit,
        _ => {
            return Err(format!(
                "`{wave}` is not a wave; use sine, saw, pluck, bell, noise or grit"
            ));
        }
    });
    for word in settings {
        let setting = Setting::split(word)?;
        match setting.key {
            "hz" => layer.notes = setting.sweeps()?,
            "every" => layer.every_ms = setting.number(0.0..=500.0)?,
            "at" => layer.at_ms = setting.number(MS)?,
            "attack" => layer.attack_ms = setting.number(0.5..=*MS.end())?,
            "hold" => layer.hold_ms = setting.number(MS)?,
            "decay" => layer.decay_ms = setting.number(5.0..=*MS.end())?,
            "gain" => layer.gain = setting.number(0.0..=10.0)?,
            "low" => layer.filters.push((Pass::Low, setting.sweep()?)),
            "band" => layer.filters.push((Pass::Band, setting.sweep()?)),
            "high" => layer.filters.push((Pass::High, setting.sweep()?)),
            "q" => layer.q = setting.number(0.5..=20.0)?,
            "drive" => layer.drive = setting.number(0.0..=20.0)?,
            "wobble" => layer.wobble_hz = setting.number(0.0..=200.0)?,
            "vibrato" => layer.vibrato = setting.number(0.0..=0.25)?,
            "tremolo" => layer.tremolo = setting.number(FRACTION)?,
            key => {
                return Err(format!(
                    "a layer has no `{key}`; use hz, every, at, attack, hold, decay, gain, low, \
                     band, high, q, drive, wobble, vibrato or tremolo"
                ));
            }
        }
    }
    Ok(layer)
}

/// A word of the form `key=value`.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub key: &'a str,
    pub value: &'a str,
}

impl<'a> Setting<'a> {
    pub fn split(word: &'a str) -> Result<Self, String> {
        match word.split_once('=') {
            Some((key, value)) => Ok(Self { key, value }),
            None => Err(format!("`{word}` has no value; write `{word}=NUMBER`")),
        }
    }

    fn part(self, value: &'a str) -> Self {
        Self { value, ..self }
    }

    pub fn number(self, range: RangeInclusive<f32>) -> Result<f32, String> {
        match self.value.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => Err(format!(
                "`{}` takes a number from {} to {}, not `{}`",
                self.key,
                range.start(),
                range.end(),
                self.value
            )),
        }
    }

    fn sweep(self) -> Result<Sweep, String> {
        let steady = (self.value, self.value);
        let (from, to) = self.value.split_once('>').unwrap_or(steady);
        Ok(Sweep {
            from_hz: self.part(from).number(HZ)?,
            to_hz: self.part(to).number(HZ)?,
        })
    }

    fn sweeps(self) -> Result<Vec<Sweep>, String> {
        let notes = self.value.split(',');
        if notes.clone().count() > MAX_NOTES {
            return Err(format!("`{}` takes at most {MAX_NOTES} notes", self.key));
        }
        notes.map(|note| self.part(note).sweep()).collect()
    }
}
