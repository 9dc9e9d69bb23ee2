//! `--feel`: a built-in feel, or a file that is loaded again whenever it is saved.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::bail;
use platform::Remote;
use platform::watch::Watch;
use stage::Notice;
use wallop::Feel;

const LARGEST_FILE: u64 = wallop_tune::LARGEST_FEEL as u64;

#[derive(Clone)]
pub enum Source {
    BuiltIn(Feel),
    File(PathBuf),
}

impl FromStr for Source {
    type Err = String;

    fn from_str(text: &str) -> Result<Source, String> {
        let path = Path::new(text);
        match Feel::named(&text.to_lowercase()) {
            Ok(feel) => Ok(Source::BuiltIn(feel)),
            Err(_) if path.exists() || text.contains(['.', '/', '\\']) => {
                Ok(Source::File(path.to_owned()))
            }
            Err(unknown) => Err(format!("{unknown}\nThere is no file of that name either")),
        }
    }
}

impl Source {
    pub fn file(&self) -> Option<&Path> {
        match self {
            Source::BuiltIn(_) => None,
            Source::File(path) => Some(path),
        }
    }

    pub fn load(&self) -> anyhow::Result<Feel> {
        match self {
            Source::BuiltIn(feel) => Ok(feel.clone()),
            Source::File(path) => read(path),
        }
    }

    /// Gives the window the file's feel each time that it is saved. After a mistake, the last
    /// good one plays on.
    pub fn reload_on_save(&self, remote: &Remote) -> Option<Watch> {
        let path = self.file()?;
        let (source, name, window) = (self.clone(), path.display().to_string(), remote.clone());
        let saved = move || match source.load() {
            Ok(feel) => {
                let notice = Notice::Good(format!("Loaded {name}."));
                window.send(|stack| {
                    stack.set_feel(feel);
                    stack.notify(notice);
                });
            }
            Err(error) => warn(&window, format!("{error:#}")),
        };
        crate::files::reload_on_save(path, remote, saved)
    }
}

fn warn(remote: &Remote, message: String) {
    remote.send(|stack| stack.notify(Notice::Bad(message)));
}

fn read(path: &Path) -> anyhow::Result<Feel> {
    let name = path.display().to_string();
    let bytes = crate::files::read(path, LARGEST_FILE, "feel file")?;
    if bytes.len() as u64 > LARGEST_FILE {
        bail!("{name}: a feel file can be at most 1 MiB");
    }
    match text::toml(&bytes) {
        Ok(text) => Ok(Feel::default().with_toml(&name, &text)?),
        Err(error) => bail!("{name}:{}: {error}", error.line),
    }
}
