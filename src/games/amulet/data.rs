//! `wallop amulet data DIR`, and `--data DIR`.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::Path;

use amulet_rules::Data;
use anyhow::{Context, anyhow, bail, ensure};
use platform::disk::replace_file;

const LARGEST_FILE: u64 = 1 << 20;
/// A snapshot of a run holds its data twice, and needs some room for the rest.
const LARGEST_STORED: usize = runs::LARGEST_SNAPSHOT * 2 / 5;

/// Writes the built-in files into a folder, and says what it did. A file that is there already
/// may hold someone's work, so it is kept.
pub fn write(folder: &Path) -> anyhow::Result<String> {
    fs::create_dir_all(folder)
        .with_context(|| format!("{}: this folder cannot be made", folder.display()))?;
    let mut report = String::new();
    for (name, builtin) in Data::FILES {
        let (path, text) = (folder.join(name), Data::with_version(builtin));
        let news = match read(&path)? {
            Some(bytes) if bytes == text.as_bytes() || bytes == builtin.as_bytes() => {
                "is the built-in one already"
            }
            Some(_) => "is changed, so it is kept. Delete it to get the built-in one",
            None => {
                replace_file(&path, text.as_bytes())
                    .with_context(|| format!("{}: cannot be written", path.display()))?;
                "written"
            }
        };
        report += &format!("{}: {news}\n", path.display());
    }
    let folder = folder.display();
    Ok(report + &format!("Play with them: wallop amulet --data {folder}\n"))
}

/// The data in a folder, with the built-in file for any that is not there.
pub fn load(folder: &Path) -> anyhow::Result<Data> {
    let mut files = Vec::new();
    for (name, _) in Data::FILES {
        files.extend(read(&folder.join(name))?.map(|bytes| (name, bytes)));
    }
    let known = Data::FILES.map(|(name, _)| name);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        // Where letter case does not matter in names, such a file has been read.
        let was_read = files.iter().any(|file| file.0.eq_ignore_ascii_case(&name));
        let is_data = [".toml", ".toml.txt"]
            .iter()
            .any(|it| name.to_lowercase().ends_with(it));
        ensure!(
            was_read || !is_data || name.starts_with('.'),
            "{}: no data file has this name. Move it away, or call it one of: {}",
            entry.path().display(),
            known.join(", ")
        );
    }
    let shown = folder.display();
    ensure!(
        !files.is_empty(),
        "{shown}: there are no data files here. Write them with: wallop amulet data {shown}"
    );

    let bytes_of = |name: &str| Some(files.iter().find(|file| file.0 == name)?.1.clone());
    let data = Data::read(bytes_of).map_err(|errors| {
        let place = folder.join("");
        let lines = errors.iter().map(|it| format!("{}{it}", place.display()));
        anyhow!(lines.collect::<Vec<_>>().join("\n"))
    })?;
    ensure!(
        serde_json::to_vec(&data)?.len() <= LARGEST_STORED,
        "{shown}: a run could not be saved with so much data. As it is stored, it can be {} MiB at most",
        LARGEST_STORED >> 20
    );
    Ok(data)
}

/// None if there is no such file.
fn read(path: &Path) -> anyhow::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => bail!("{}: cannot be read: {error}", path.display()),
        Ok(length) if length as u64 > LARGEST_FILE => {
            bail!("{}: a data file can be 1 MiB at most", path.display())
        }
        Ok(_) => Ok(Some(bytes)),
    }
}
