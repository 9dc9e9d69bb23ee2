//! All of a player's files as one zip archive, which the page and the program both write and read.

use std::io::{self, Read, Write};
use std::path::{Component, Path};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use rawzip::path::EntryPath;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveWriter, ZipSliceEntry};

use crate::{DRAFT_ENDING, Folder, StoreError};

/// In bytes, both packed and unpacked.
pub const LARGEST: u64 = 512 << 20;
const MOST_ENTRIES: usize = 200_000;
const LONGEST_SHOWN_NAME: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// Within the player's folder, with `/` between its parts.
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error("it is over 512 MiB or 200,000 files, which is the most that an archive may hold")]
    TooLarge,
    #[error("it is not a zip archive, or it is cut short")]
    NotZip,
    #[error("it is damaged at `{0}`")]
    Damaged(String),
    #[error("`{0}` has a password, or a compression other than deflate. Zip it again without")]
    Unreadable(String),
    #[error("the name `{0}` would lead out of your folder")]
    Outside(String),
    #[error("the name `{0}` is not in UTF-8, or has a control character. Rename it")]
    BadName(String),
    #[error("it holds none of Wallop's files")]
    Foreign,
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("it cannot be packed: {0}")]
    Packing(#[from] io::Error),
}

pub fn check_size(bytes: u64) -> Result<(), ArchiveError> {
    match bytes {
        ..=LARGEST => Ok(()),
        _ => Err(ArchiveError::TooLarge),
    }
}

/// An archive of the files with these names, in that order, and how many are in it. `own` is as
/// for [`unpack`], which can read whatever this gives.
pub fn pack(
    folder: &Folder,
    names: &[String],
    own: &[&str],
    date: i64,
) -> Result<(Vec<u8>, usize), ArchiveError> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    let (mut count, mut total, mut has_own) = (0, 0, false);
    for name in names {
        let Some(stored) = stored_name(name.as_bytes())? else {
            continue;
        };
        let Some(bytes) = folder.read(name, 0, LARGEST - total + 1)? else {
            continue;
        };
        count += 1;
        total += bytes.len() as u64;
        if count > MOST_ENTRIES || total > LARGEST {
            return Err(ArchiveError::TooLarge);
        }
        has_own |= is_own(&stored, own);
        add(&mut zip, &stored, &bytes, date).map_err(io::Error::other)?;
    }
    let archive = zip.finish().map_err(io::Error::other)?;
    check_size(archive.len() as u64)?;
    match has_own {
        true => Ok((archive, count)),
        false => Err(ArchiveError::Foreign),
    }
}

fn add(
    zip: &mut ZipArchiveWriter<Vec<u8>>,
    name: &str,
    bytes: &[u8],
    date: i64,
) -> Result<(), rawzip::Error> {
    // The usual way marks a name as UTF-8, but takes all up to a colon for a drive, and drops it.
    let name = match name.contains(':') {
        true => EntryPath::verbatim(name.as_bytes()),
        false => EntryPath::conformant(name),
    };
    let (mut entry, config) = zip
        .new_file(name)
        .compression_method(CompressionMethod::DEFLATE)
        .last_modified(UtcDateTime::from_unix(date))
        .unix_permissions(0o100_644)
        .start()?;
    let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
    writer.write_all(bytes)?;
    let (encoder, descriptor) = writer.finish()?;
    encoder.finish()?;
    entry.finish(descriptor).map(drop)
}

/// Every file, or none if anything is wrong. `own` names what may be at the top of a player's
/// folder, which is how that is found in an archive that someone has made of the folder itself.
pub fn unpack(archive: &[u8], own: &[&str]) -> Result<Vec<File>, ArchiveError> {
    check_size(archive.len() as u64)?;
    let zip = ZipArchive::from_slice(archive).map_err(|_| ArchiveError::NotZip)?;

    // Nothing is inflated until every name and size is known to be good.
    let (mut listed, mut count, mut total) = (Vec::new(), 0, 0_u64);
    for header in zip.entries() {
        let header = header.map_err(|_| ArchiveError::NotZip)?;
        let size = header.uncompressed_size_hint();
        count += 1;
        total = total.saturating_add(size.max(header.compressed_size_hint()));
        if count > MOST_ENTRIES || total > LARGEST {
            return Err(ArchiveError::TooLarge);
        }
        let Some(name) = stored_name(header.file_path().as_bytes())? else {
            continue;
        };
        let method = header.compression_method();
        if header.flags().is_encrypted()
            || ![CompressionMethod::STORE, CompressionMethod::DEFLATE].contains(&method)
        {
            return Err(ArchiveError::Unreadable(shown(&name)));
        }
        listed.push((name, header));
    }
    if (count as u64) < zip.entries_hint() {
        return Err(ArchiveError::NotZip);
    }
    let names: Vec<&str> = listed.iter().map(|(name, _)| name.as_str()).collect();
    let common_prefix_len = common_prefix_len(&names, own).ok_or(ArchiveError::Foreign)?;

    // Many programs have a folder of sounds, so that alone does not make other files a player's.
    let inside = || names.iter().map(|name| &name[common_prefix_len..]);
    if !inside().all(|name| is_own(name, own))
        && !inside().any(|name| is_own(name, own) && !name.starts_with("sounds/"))
    {
        return Err(ArchiveError::Foreign);
    }

    let mut files = Vec::new();
    for (name, header) in &listed {
        let (method, size) = (header.compression_method(), header.uncompressed_size_hint());
        let entry = zip.get_entry(header.wayfinder()).ok();
        let bytes = entry.and_then(|entry| contents(&entry, method, size).ok());
        files.push(File {
            name: name[common_prefix_len..].to_owned(),
            bytes: bytes.ok_or_else(|| ArchiveError::Damaged(shown(name)))?,
        });
    }
    Ok(files)
}

fn contents(entry: &ZipSliceEntry, method: CompressionMethod, size: u64) -> io::Result<Vec<u8>> {
    let reader: Box<dyn Read> = match method {
        CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(entry.data())),
        _ => Box::new(entry.data()),
    };
    let mut bytes = Vec::new();
    // One byte more than was promised is enough to show that the promise was false.
    let mut verified = entry.verifying_reader(reader.take(size + 1));
    verified.read_to_end(&mut bytes).map(|_| bytes)
}

/// None for what is no file of the player's: a folder, a lock, an unfinished write, an earlier export, or something
/// that a system has hidden.
fn stored_name(raw: &[u8]) -> Result<Option<String>, ArchiveError> {
    let for_people = || shown(&String::from_utf8_lossy(raw));
    let name = str::from_utf8(raw)
        .map_err(|_| ArchiveError::BadName(for_people()))?
        .replace('\\', "/");
    let parts: Vec<&str> = name
        .split('/')
        .filter(|part| !matches!(*part, "" | "."))
        .collect();
    let has_drive = name.as_bytes().get(1) == Some(&b':');
    let is_plain = |part: &&str| {
        matches!(
            Path::new(part).components().next(),
            Some(Component::Normal(_))
        )
    };
    if name.starts_with('/') || has_drive || !parts.iter().all(is_plain) {
        return Err(ArchiveError::Outside(for_people()));
    }
    let is_hidden = |part: &&str| part.starts_with('.') || *part == "__MACOSX";
    if parts.is_empty()
        || name.ends_with('/')
        || name.ends_with(".lock")
        || name.to_lowercase().ends_with(".zip")
        || name.ends_with(DRAFT_ENDING)
        || parts.iter().any(is_hidden)
    {
        return Ok(None);
    }
    match name.contains(char::is_control) {
        true => Err(ArchiveError::BadName(for_people())),
        false => Ok(Some(parts.join("/"))),
    }
}

fn is_own(name: &str, own: &[&str]) -> bool {
    name.split('/').next().is_some_and(|top| own.contains(&top))
}

/// The length of the folders that every name begins with, and that the player's own are inside.
fn common_prefix_len(names: &[&str], own: &[&str]) -> Option<usize> {
    let (first, mut length) = (names.first()?, 0);
    while !names.iter().any(|name| is_own(&name[length..], own)) {
        let folder = &first[length..=length + first[length..].find('/')?];
        if !names.iter().all(|name| name[length..].starts_with(folder)) {
            return None;
        }
        length += folder.len();
    }
    Some(length)
}

fn shown(name: &str) -> String {
    text::excerpt(name, LONGEST_SHOWN_NAME)
}
