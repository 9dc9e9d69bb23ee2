//! Cuts a WAV file down to its format and its samples.
//!
//! Programs leave lengths wrong and tags malformed in files that every player plays, and symphonia
//! refuses those.

use stage::sound::RecordingError;

/// A program that writes to a pipe cannot go back to fill in a length, and leaves one above this.
const OPEN_ENDED: usize = 0x7f00_0000;

/// The same sound with true lengths and no other chunks, or `None` if this is not a WAV file.
pub(super) fn strip_extra_chunks(file: &[u8]) -> Result<Option<Vec<u8>>, RecordingError> {
    let (Some(b"RIFF" | b"RF64"), Some(b"WAVE")) = (file.get(..4), file.get(8..12)) else {
        return Ok(None);
    };
    let mut rest = &file[12..];
    let mut format = None;
    loop {
        let (&[name @ .., a, b, c, d], after) =
            (rest.split_first_chunk::<8>()).ok_or(RecordingError::CutShort)?;
        let length = match u32::from_le_bytes([a, b, c, d]) as usize {
            OPEN_ENDED.. => after.len(),
            length => length,
        };
        let body = after.get(..length).ok_or(RecordingError::CutShort)?;
        match &name {
            b"fmt " => format = Some(body),
            b"data" => return packed(format.ok_or(RecordingError::Damaged)?, body).map(Some),
            _ => {}
        }
        // A chunk of odd length is followed by a zero, which some programs leave out.
        rest = match &after[length..] {
            [0, next @ ..] if length % 2 == 1 => next,
            next => next,
        };
    }
}

/// symphonia takes plain PCM to have no gaps, but `arecord` gives each 24-bit sample a fourth byte.
fn packed(format: &[u8], data: &[u8]) -> Result<Vec<u8>, RecordingError> {
    const PCM: u32 = 1;

    let fields = format.first_chunk::<16>().ok_or(RecordingError::Damaged)?;
    let field = |at: usize| u32::from(u16::from_le_bytes([fields[at], fields[at + 1]]));
    let (encoding, channels, frame_bytes, bits) = (field(0), field(2), field(12), field(14));
    if encoding != PCM || bits != 24 || frame_bytes != 4 * channels {
        return Ok(file(format, data));
    }
    let (samples, _) = data.as_chunks::<4>();
    if samples.iter().any(|[.., spare]| ![0, 0xff].contains(spare)) {
        return Err(RecordingError::Encoding);
    }
    let data: Vec<u8> = samples.iter().flat_map(|it| &it[..3]).copied().collect();
    Ok(file(format, &data))
}

pub(super) fn file(format: &[u8], data: &[u8]) -> Vec<u8> {
    let chunks = [chunk(b"fmt ", format), chunk(b"data", data)];
    chunk(b"RIFF", &[b"WAVE", &chunks[0][..], &chunks[1]].concat())
}

pub(super) fn chunk(name: &[u8; 4], body: &[u8]) -> Vec<u8> {
    let length = (body.len() as u32).to_le_bytes();
    [name, &length, body, &[0][..body.len() % 2]].concat()
}
