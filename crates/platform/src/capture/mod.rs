//! The program with no window: it plays a script, and writes what it showed to files.

mod animation;
mod palette;

use std::io::{self, Read, Seek};
use std::path::PathBuf;
use std::str::FromStr;

use stage::{NoSuchControl, Script, Simulation, Stack};
use wallop::Time;

use crate::mixer::{Bank, Request};
use crate::render::rgb;
use crate::{Image, Painter};
use animation::GifRecorder;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Format {
    Png,
    Gif,
    Text,
    Json,
    Wav,
}

/// A file to write, whose ending says what goes in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    path: PathBuf,
    format: Format,
}

impl FromStr for Target {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Target, &'static str> {
        let path = PathBuf::from(name);
        let ending = path
            .extension()
            .and_then(|ending| ending.to_str())
            .map(str::to_lowercase);
        let format = match ending.as_deref() {
            Some("png") => Format::Png,
            Some("gif") => Format::Gif,
            Some("txt") => Format::Text,
            Some("json") => Format::Json,
            Some("wav") => Format::Wav,
            _ => {
                return Err(
                    "the name must end in .png (the last frame), .gif (all of it), .txt (the last screen as text), .json (its controls and words) or .wav (its sound)",
                );
            }
        };
        Ok(Target { path, format })
    }
}

#[derive(Debug, thiserror::Error)]
pub enum CaptureError {
    #[error("{}: cannot be written: {cause}. Name a file in a folder that exists and can be written to", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error(transparent)]
    Script(#[from] NoSuchControl),
}

/// Plays `script`, writes each target, and gives the last screen as text. If the script quits
/// the program, the last screen is the one that it quit from.
pub fn run(
    stack: Stack,
    script: &Script,
    targets: &[Target],
    bank: impl Fn() -> Bank,
) -> Result<String, CaptureError> {
    let wanted = |format| targets.iter().any(|target| target.format == format);
    let mut simulation = Simulation::new(stack);
    let (unfilmed, script) = script.split_at_film();
    if let Some(unfilmed) = unfilmed {
        simulation.play(&unfilmed, &mut |_, _| {})?;
        simulation.heard.clear();
        // The music that was playing is asked for again as the film begins.
        let earlier = simulation.music.len().saturating_sub(1);
        simulation.music.drain(..earlier);
    }
    let (start, mut film) = (simulation.now(), GifRecorder::default());
    simulation.play(&script, &mut |stack: &Stack, now: Time| {
        if wanted(Format::Gif) {
            film.add(stack.draw(now), now);
        }
    })?;
    let now = simulation.now();
    let music = simulation.music.drain(..);
    let music = music.map(|(at, it)| (at.since(start), Request::Music(it)));
    let sounds = simulation.heard.drain(..);
    let sounds = sounds.map(|(at, it)| (at.since(start), Request::Sound(it)));
    let heard: Vec<_> = music.chain(sounds).collect();
    let wav = if wanted(Format::Wav) {
        crate::speakers::wav(bank(), &heard, now.since(start))
    } else {
        Vec::new()
    };
    simulation.stack.settle();
    let (text, last) = (simulation.text(), simulation.stack.draw(now));
    let nodes = crate::describe::capture(&simulation.stack, now);
    simulation.stack.close(now);

    // One file that cannot be written does not cost the others.
    let mut gif = film.finish(now).map_err(|error| error.to_string());
    let mut outcome = Ok(());
    for Target { path, format } in targets {
        let write = |contents: &mut dyn Read| crate::disk::replace_file_from(path, contents);
        let written = match (format, &mut gif) {
            (Format::Text, _) => write(&mut text.as_bytes()),
            (Format::Json, _) => write(&mut format!("{nodes}\n").as_bytes()),
            (Format::Png, _) => {
                png(&Painter::default().image(&last)).and_then(|it| write(&mut &it[..]))
            }
            (Format::Gif, Ok(file)) => file.rewind().and_then(|()| write(file)),
            (Format::Gif, Err(cause)) => Err(io::Error::other(cause.clone())),
            (Format::Wav, _) => write(&mut &wav[..]),
        };
        outcome = outcome.and(written.map_err(|cause| CaptureError::Unwritable {
            path: path.clone(),
            cause,
        }));
    }
    outcome.map(|()| text)
}

fn png(image: &Image) -> io::Result<Vec<u8>> {
    let parts: Vec<u8> = image.pixels.iter().copied().flat_map(rgb).collect();
    crate::render::png((image.width, image.height), png::ColorType::Rgb, &parts)
}
