//! `wallop marble`.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, anyhow, bail};
use marble_rules::{Course, LARGEST_FILE, Level};
use marble_ui::{Courses, LevelId, LevelList, Records, title};
use platform::Remote;
use platform::watch::Watch;
use serde_json::json;
use stage::{Context, Notice};

use crate::bot::conflict;
use crate::{GameCommand, GameEntry, Screens};
use crate::{Options, files, print_success};

#[derive(clap::Args, Default)]
struct Arguments {
    #[command(subcommand)]
    job: Option<Job>,
    /// A level file, or a folder of them, to play at once. Each is loaded again when it is saved
    #[arg(value_name = "FILE")]
    path: Option<PathBuf>,
    /// Play this level at once, counting from 1
    #[arg(long, value_name = "N", value_parser = files::level_number)]
    level: Option<usize>,
    /// Play today's course
    #[arg(long, conflicts_with_all = ["path", "level", "seed"])]
    daily: bool,
    #[arg(skip)]
    courses: Courses,
}

#[derive(clap::Subcommand)]
enum Job {
    /// Print a level's name, size, coins and time, or what is wrong with it
    Check { file: PathBuf },
}

pub const ENTRY: GameEntry = GameEntry {
    name: "marble",
    about: "Real time: roll a ball over a well",
    brand: &marble_ui::BRAND,
    sounds: marble_ui::SOUNDS,
    themes: marble_ui::THEMES,
    replays: crate::replay_reader::<marble_ui::MarbleReplay>(),
    ledgers: &[marble_ui::RECORDS_FILE],
    command: GameEntry::command::<Arguments>(),
};

fn read(file: &Path) -> anyhow::Result<Level> {
    let bytes = files::read(file, LARGEST_FILE, "level file")?;
    Level::read(&bytes, &files::stem(file)).map_err(|why| anyhow!("{}:{why}", file.display()))
}

/// The file itself, or a folder's `.txt` files, with `level2` before `level10`.
fn files_at(path: &Path) -> anyhow::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let entries = path
        .read_dir()
        .with_context(|| format!("{}: this folder cannot be read", path.display()))?;
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|it| {
        it.extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("txt"))
            && !files::stem(it).starts_with('.')
    });
    paths.sort_by_cached_key(|path| {
        let name = files::stem(path).to_lowercase();
        let parts = name
            .as_bytes()
            .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        parts
            .map(|part| {
                (
                    part.len() * usize::from(part[0].is_ascii_digit()),
                    part.to_vec(),
                )
            })
            .collect::<Vec<_>>()
    });
    if paths.is_empty() {
        bail!("{}: there are no .txt files in this folder", path.display());
    }
    Ok(paths)
}

/// The levels, and what is wrong with any file. One that has gone wrong stays as it was `before`.
fn load(path: &Path, before: Option<&Courses>) -> (Vec<(LevelId, Course)>, Vec<String>) {
    let (mut courses, mut mistakes) = (Vec::new(), Vec::new());
    let files = files_at(path).map_err(|why| mistakes.push(format!("{why:#}")));
    for file in files.unwrap_or_default() {
        let source = file.display().to_string();
        let course = match read(&file) {
            Ok(level) => Some(Course::from(level)),
            Err(why) => {
                mistakes.push(format!("{why:#}"));
                before.and_then(|it| it.find(&source)).map(|it| it.1)
            }
        };
        courses.extend(course.map(|course| (source, course)));
    }
    (courses, mistakes)
}

/// Loads the levels again, and gives the news.
fn reload(path: &Path, courses: &Courses) -> Notice {
    let (loaded, mistakes) = load(path, Some(courses));
    courses.replace(loaded);
    match mistakes.is_empty() {
        true => Notice::Good(format!("Loaded {}.", path.display())),
        false => Notice::Bad(mistakes.join("\n")),
    }
}

impl GameCommand for Arguments {
    fn run_job(&self, options: &Options) -> anyhow::Result<Option<bool>> {
        let Some(Job::Check { file }) = &self.job else {
            return Ok(None);
        };
        if self.path.is_some() || self.level.is_some() || self.daily || !options.capture.is_empty()
        {
            return Err(conflict("`check` takes one file, and shows nothing"));
        }
        let level = read(file)?;
        let (name, size, coins, seconds) =
            (&level.name, level.size(), level.coins(), level.seconds);
        let (width, height) = (size.width, size.height);
        Ok(print_success(match options.json {
            true => format!(
                "{}\n",
                json!({ "name": name, "width": width, "height": height, "coins": coins, "seconds": seconds })
            ),
            false => format!(
                "{name}: {width}x{height}, {}, {}\n",
                stage::words::counted(coins as i64, "coin"),
                stage::words::counted(seconds, "second")
            ),
        }))
    }

    fn screens(&self, seed: Option<u64>, context: &Context) -> anyhow::Result<Screens> {
        if let Some((courses, mistakes)) = self.path.as_deref().map(|path| load(path, None)) {
            if courses.is_empty() {
                bail!(mistakes.join("\n"));
            }
            mistakes
                .into_iter()
                .for_each(|why| context.notify(Notice::Bad(why)));
            self.courses.replace(courses);
        }
        let records = Records::open(&context.setup.home);
        let mut screens: Screens = vec![Box::new(title(&records))];
        // It has no seeds, but one starts it at once, as it does any game.
        if self.daily {
            let date = runs::daily_seed(&context.setup.home);
            screens.push(marble_ui::daily(date, &records, context));
        } else if seed.is_some() || self.path.is_some() || self.level.is_some() {
            let index = files::level_index(self.level, self.courses.count())?;
            let index = index.unwrap_or_else(|| self.courses.next(&records));
            screens.extend(LevelList::new(&self.courses, index, &records).playing(context));
        }
        Ok(screens)
    }

    fn launch(&self, _: Option<u64>, context: &Context) -> anyhow::Result<Screens> {
        self.screens(None, context)
    }

    /// After a mistake, the last good levels play on.
    fn reload_on_save(&self, remote: &Remote) -> Option<Watch> {
        let (path, courses, window) = (self.path.clone()?, self.courses.clone(), remote.clone());
        files::reload_on_save(&path.clone(), remote, move || {
            let notice = reload(&path, &courses);
            window.send(|stack| {
                stack.clear_notices();
                stack.notify(notice);
            });
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_broken_file_keeps_its_last_good_level_and_holds_up_no_other() {
        let (folder, courses) = (tempfile::tempdir().unwrap(), Courses::default());
        let save = |name: &str, text: &str| {
            std::fs::write(folder.path().join(name), text).unwrap();
            reload(folder.path(), &courses)
        };
        let drawing = |name: &str| {
            let found = courses.find(&folder.path().join(name).display().to_string());
            found.map(|(index, course)| (index, course.level.drawing()))
        };
        assert!(matches!(save("b.txt", "SE"), Notice::Good(_)));
        assert!(matches!(save("b.txt", "SxE"), Notice::Bad(why) if why.contains("b.txt:1:2")));
        assert!(matches!(save("a.txt", "S_E"), Notice::Bad(_)));
        assert_eq!(drawing("a.txt"), Some((0, "S_E".to_owned())));
        assert_eq!(drawing("b.txt"), Some((1, "SE".to_owned())));
    }
}
