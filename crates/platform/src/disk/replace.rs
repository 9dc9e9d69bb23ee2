//! Writing a file in place of another, all at once.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use store::DRAFT_ENDING;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Writes a file so that, whatever goes wrong, it is afterwards either all old or all new.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_keeping(path, bytes, None)
}

pub fn replace_file_from(path: &Path, contents: impl Read) -> io::Result<()> {
    replace_keeping(path, contents, None)
}

/// A file that is linked from elsewhere stays linked, one that is read-only stays as it is, and
/// any other keeps its mode and its owner.
pub(super) fn replace_keeping(
    path: &Path,
    mut contents: impl Read,
    keep_as: Option<&Path>,
) -> io::Result<()> {
    let target = followed(path);
    let old = fs::metadata(path).ok();
    match &old {
        // A pipe or a device has no contents to lose, and must not be replaced.
        Some(old) if !old.is_file() => {
            return io::copy(&mut contents, &mut File::create(path)?).map(drop);
        }
        Some(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    let folder = target.parent().unwrap_or(&target);
    let create = |path: &Path| File::create_new(path);
    let mut draft = tempfile::Builder::new()
        .prefix(".")
        .suffix(DRAFT_ENDING)
        .make_in(folder, create)?;
    if let Some(old) = &old {
        // Either can fail on a disk that has no owners or modes, or on another user's file.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(draft.as_file(), Some(old.uid()), Some(old.gid()));
        }
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    io::copy(&mut contents, draft.as_file_mut())?;
    draft.as_file().sync_data()?;
    match keep_as.filter(|_| old.is_some()) {
        Some(older) if path.is_symlink() => replace_file(older, &fs::read(path)?)?,
        Some(older) => fs::rename(path, older)?,
        None => {}
    }
    draft.persist(&target)?;
    sync_folder(folder);
    Ok(())
}

/// Where a path leads, even if nothing is there yet.
fn followed(path: &Path) -> PathBuf {
    let links = std::iter::successors(Some(path.to_owned()), |path| {
        Some(path.parent()?.join(fs::read_link(path).ok()?))
    });
    links.take(MOST_LINKS).last().unwrap_or_default()
}

/// Not every system can open a folder; those that cannot have no need to.
pub(super) fn sync_folder(folder: &Path) {
    let _ = File::open(folder).map(|folder| folder.sync_all());
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    fn mode(path: &Path) -> u32 {
        fs::metadata(path).unwrap().permissions().mode() & 0o777
    }

    #[test]
    fn it_keeps_the_mode_and_touches_no_other_file() {
        let folder = tempfile::tempdir().unwrap();
        let [path, own, plain] =
            ["set.txt", "set.txt.new", "plain"].map(|it| folder.path().join(it));
        fs::write(&own, "the player's").unwrap();
        replace_file(&path, b"first").unwrap();
        fs::write(&plain, "").unwrap();
        assert_eq!(mode(&path), mode(&plain));

        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        replace_file(&path, b"second").unwrap();
        assert_eq!(
            (fs::read(&path).unwrap(), mode(&path)),
            (b"second".to_vec(), 0o640)
        );
        assert_eq!(fs::read(&own).unwrap(), b"the player's");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    }

    #[test]
    fn a_link_stays_a_link_and_a_read_only_file_stays_as_it_is() {
        let folder = tempfile::tempdir().unwrap();
        let [link, target, older] = ["link", "target", "older"].map(|it| folder.path().join(it));
        symlink("target", &link).unwrap();
        replace_file(&link, b"first").unwrap();
        replace_keeping(&link, &b"second"[..], Some(&older)).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&older).unwrap(), b"first");

        fs::set_permissions(&target, fs::Permissions::from_mode(0o444)).unwrap();
        assert!(replace_file(&link, b"third").is_err());
        assert_eq!(fs::read(&target).unwrap(), b"second");
    }
}
