//! `wallop desktop`.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::Context;
use platform::icon::{self, NAME};

const ICON_SIDE: u32 = 256;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where the `applications` and `icons` folders are [default: ~/.local/share]
    #[arg(long, value_name = "DIR")]
    into: Option<PathBuf>,
    /// Take it off the menu again
    #[arg(long)]
    remove: bool,
}

impl Arguments {
    /// Gives what to print.
    pub fn work(&self) -> anyhow::Result<String> {
        let usual = || Some(platform::disk::usual_folder()?.parent()?.to_owned());
        let folder = self
            .into
            .clone()
            .or_else(|| usual().filter(|_| cfg!(target_os = "linux")));
        let folder = folder
            .context("This system has no usual place for a desktop entry. Name one with --into")?;
        let files = [
            (
                format!("applications/{NAME}.desktop"),
                entry(&std::env::current_exe()?).into_bytes(),
            ),
            (
                format!("icons/hicolor/{ICON_SIDE}x{ICON_SIDE}/apps/{NAME}.png"),
                icon::png(ICON_SIDE)?,
            ),
        ];
        let mut said = String::new();
        for (name, bytes) in files {
            let path = folder.join(name);
            let (verb, outcome) = match self.remove {
                true => ("Removed", fs::remove_file(&path)),
                false => (
                    "Wrote",
                    fs::create_dir_all(path.parent().unwrap_or(&folder))
                        .and_then(|()| platform::disk::replace_file(&path, &bytes)),
                ),
            };
            match outcome {
                Err(error) if self.remove && error.kind() == ErrorKind::NotFound => {}
                outcome => {
                    outcome.with_context(|| format!("{}: cannot be changed", path.display()))?;
                    said += &format!("{verb} {}\n", path.display());
                }
            }
        }
        if said.is_empty() {
            said = format!("There is no entry in {}\n", folder.display());
        }
        Ok(said)
    }
}

fn entry(program: &Path) -> String {
    // The path is escaped once as an argument, and again as a value.
    let escape = |letter: char| match letter {
        '"' | '`' | '$' => format!(r"\\{letter}"),
        '\\' => r"\\\\".to_owned(),
        '%' => "%%".to_owned(),
        _ => letter.to_string(),
    };
    let program: String = program.to_string_lossy().chars().map(escape).collect();
    format!(
        "[Desktop Entry]\n\
         Type=Application\n\
         Name=Wallop\n\
         Comment=Four games in which every blow lands\n\
         Exec=\"{program}\"\n\
         Icon={NAME}\n\
         StartupWMClass={NAME}\n\
         Categories=Game;\n\
         Keywords=roguelike;puzzle;tactics;marble;\n"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_awkward_path_is_escaped() {
        let entry = entry(Path::new("/my games/$5 at 9%/wallop"));
        assert!(
            entry.contains(r#"Exec="/my games/\\$5 at 9%%/wallop""#),
            "{entry}"
        );
    }
}
