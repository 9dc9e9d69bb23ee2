//! A finished replay's compression: gzip, with a member for each snapshot, and for the turns after it.
//! Damage garbles the rest of its member, and reading goes on from the next.

use std::borrow::Cow;
use std::io::{Read, Write};

use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use store::record::{self, Fault};

use crate::stored;

/// In bytes, both as it is stored and unpacked.
pub const LARGEST_REPLAY: u64 = 64 << 20;
const TOO_LARGE: Fault = Fault::TooLarge("a replay can be 64 MiB at most");

const GZIP: [u8; 3] = [0x1f, 0x8b, 8];
/// The part of a member's header that holds nothing but `GZIP`, and zeros.
const MEMBER: [u8; 8] = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0];
const HEADER_LENGTH: usize = 10;
/// Each is searched past, so a file cannot have any number.
const MOST_BROKEN_MEMBERS: usize = 50;

pub(crate) fn pack(replay: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    let mut add = |member: &[u8]| {
        let mut encoder = GzEncoder::new(&mut packed, Compression::default());
        let written = encoder
            .write_all(member)
            .and_then(|()| encoder.try_finish());
        written.expect("memory can be written");
    };
    let (mut start, mut end) = (0, 0);
    for (index, line) in record::lines(replay).enumerate() {
        let is_snapshot = record::open(line).is_ok_and(|json| stored::turn_number(json).is_none());
        if is_snapshot {
            // Nothing can be shown without the first snapshot, so it is there twice.
            add(&replay[start..end + if index == 1 { line.len() } else { 0 }]);
            add(line);
            start = end + line.len();
        }
        end += line.len();
    }
    if start < replay.len() {
        add(&replay[start..]);
    }
    packed
}

/// All that can be had of a replay's text, packed or not, and what was wrong with its packing.
pub(crate) fn unpack(mut bytes: &[u8]) -> Result<(Cow<'_, [u8]>, Option<Fault>), Fault> {
    if bytes.len() as u64 > LARGEST_REPLAY {
        return Err(TOO_LARGE);
    }
    let matching = bytes.iter().zip(GZIP).filter(|(a, b)| *a == b).count();
    if matching < GZIP.len() - 1 {
        return Ok((bytes.into(), None));
    }
    let (mut text, mut fault, mut broken) = (Vec::new(), None, 0);
    while !bytes.is_empty() && broken < MOST_BROKEN_MEMBERS {
        let (start, room) = (text.len(), LARGEST_REPLAY + 1 - text.len() as u64);
        let mut decoder = GzDecoder::new(bytes).take(room);
        match decoder.read_to_end(&mut text) {
            Ok(_) => bytes = decoder.into_inner().into_inner(),
            Err(why) => {
                fault.get_or_insert(Fault::damaged(format_args!("its packing is broken: {why}")));
                if text.len() == start {
                    let body = bytes.get(HEADER_LENGTH..).unwrap_or_default();
                    let mut headless = flate2::bufread::DeflateDecoder::new(body).take(room);
                    let _ = headless.read_to_end(&mut text);
                }
                text.extend(text.last().filter(|last| **last != b'\n').map(|_| b'\n'));
                let next = bytes[1..].windows(MEMBER.len()).position(|it| it == MEMBER);
                bytes = next.map_or(&[], |next| &bytes[1 + next..]);
                broken += 1;
            }
        }
        if text.len() as u64 > LARGEST_REPLAY {
            return Err(TOO_LARGE);
        }
    }
    text.shrink_to_fit();
    match fault {
        Some(fault) if text.is_empty() => Err(fault),
        _ => Ok((text.into(), fault)),
    }
}
