//! `wallop slip`.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, anyhow};
use clap::builder::RangedU64ValueParser;
use platform::disk;
use serde_json::json;
use slip_rules::{Answer, Chapter, LARGEST_FILE, LONGEST_GENERATED, Level, LevelSpec};
use slip_rules::{Board, Direction, Puzzle, Search, Set, Solver};
use slip_ui::{Editor, GeneratorScreen, LevelFile, LevelMap, Progress, title};
use stage::{Context, Next};

use crate::bot::conflict;
use crate::options::Options;
use crate::{GameCommand, GameEntry, Screens};
use crate::{files, print};

#[derive(clap::Args, Default)]
struct Arguments {
    #[command(subcommand)]
    job: Option<Job>,
    /// A file of levels to play, in place of our own
    file: Option<PathBuf>,
    /// Which level, counting from 1
    #[arg(long, global = true, value_name = "N", value_parser = files::level_number)]
    level: Option<usize>,
    /// Play today's puzzle
    #[arg(long, conflicts_with_all = ["file", "level", "seed"])]
    daily: bool,
    /// Play the level in a link
    #[arg(long, value_name = "LINK", conflicts_with_all = ["file", "level", "seed", "daily"])]
    puzzle: Option<String>,
}

#[derive(clap::Subcommand)]
enum Job {
    /// Make and change levels
    Edit {
        /// It need not be there yet. Without it, choose one of your own sets
        file: Option<PathBuf>,
    },
    /// Print a shortest solution of each level in a file
    Solve {
        /// A file of levels
        file: PathBuf,
        /// Give up on a level after so many states [default: as many as fit in 512 MiB]
        #[arg(long, value_name = "N")]
        limit: Option<usize>,
    },
    /// Play some moves, and print won, dead or playing
    Check {
        /// A file of levels
        file: PathBuf,
        /// Letters, such as LURD
        #[arg(long, value_name = "LURD", value_parser = moves)]
        moves: Moves,
    },
    /// Print a link to each level in a file
    Link {
        /// A file of levels
        file: PathBuf,
        /// The address of the browser version
        #[arg(long, value_name = "URL", default_value = "")]
        page: String,
    },
    /// Print a new level, made from --seed
    Generate {
        /// The length of its shortest solution
        #[arg(long, value_name = "M", default_value_t = 12, value_parser = RangedU64ValueParser::<usize>::new().range(1..=LONGEST_GENERATED as u64))]
        moves: usize,
    },
}

#[derive(Clone)]
struct Moves(Vec<Direction>);

fn moves(letters: &str) -> Result<Moves, String> {
    let wrong = |letter: char| format!("{letter:?} is not a move. Use U, R, D and L");
    Direction::read(letters).map(Moves).map_err(wrong)
}

pub const ENTRY: GameEntry = GameEntry {
    name: "slip",
    about: "A sliding puzzle, with a solver and an editor",
    brand: &slip_ui::BRAND,
    sounds: slip_ui::SOUNDS,
    themes: slip_ui::THEMES,
    replays: None,
    ledgers: &[slip_ui::PROGRESS_FILE],
    command: GameEntry::command::<Arguments>(),
};

fn begin(seed: Option<u64>, progress: &Progress, context: &Context) -> Screens {
    let mut screens: Screens = vec![Box::new(title(progress))];
    if seed.is_some() {
        screens.push(Box::new(GeneratorScreen::endless(seed, progress, context)));
    }
    screens
}

fn read(file: &Path) -> anyhow::Result<Vec<Level>> {
    let bytes = files::read(file, LARGEST_FILE, "level file")?;
    let set = Set::read(&bytes).map_err(|mistake| anyhow!("{}:{mistake}", file.display()))?;
    Ok(set.levels)
}

impl GameCommand for Arguments {
    fn run_job(&self, options: &Options) -> anyhow::Result<Option<bool>> {
        let has_no_screen = !matches!(self.job, None | Some(Job::Edit { .. }));
        if self.job.is_some() && (self.file.is_some() || self.daily || self.puzzle.is_some()) {
            return Err(conflict(
                "a file to play, --daily or --puzzle does not go with a command",
            ));
        } else if has_no_screen && !options.capture.is_empty() {
            return Err(conflict(
                "this command shows nothing, so it takes no --capture",
            ));
        }
        match &self.job {
            Some(Job::Solve { file, limit }) => {
                let levels = self.chosen(file)?;
                let answers = levels.iter().map(|it| solve(it, *limit, options.json));
                return Ok(Some(
                    answers.filter(|it| *it == Answer::GaveUp).count() == 0,
                ));
            }
            Some(Job::Check { file, moves }) => {
                let levels = read(file)?;
                let mut puzzle = Puzzle::new(&levels[self.index(levels.len())?.unwrap_or(0)]);
                moves.0.iter().for_each(|way| _ = puzzle.play(*way));
                let (result, moves) = (puzzle.board().fate().name(), puzzle.line().count());
                match options.json {
                    true => print(&format!(
                        "{}\n",
                        json!({ "result": result, "moves": moves })
                    )),
                    false => print(&format!("{result}\n")),
                }
            }
            Some(Job::Link { file, page }) => {
                let page = page.split(['?', '#']).next().unwrap_or_default();
                for level in self.chosen(file)? {
                    let link = format!("{page}{}", level.link());
                    let object = json!({ "title": level.name(), "link": link });
                    print(&format!(
                        "{}\n",
                        if options.json {
                            object.to_string()
                        } else {
                            link
                        }
                    ));
                }
            }
            Some(Job::Generate { moves }) => {
                let seed = options.seed.unwrap_or(0);
                let mut level = Search::new(LevelSpec::of_length(*moves, seed), seed).finish();
                level.title = format!("Seed {seed}, par {moves}");
                let object =
                    json!({ "title": level.title, "moves": moves, "level": level.to_string() });
                print(&if options.json {
                    format!("{object}\n")
                } else {
                    level.to_string()
                });
            }
            Some(Job::Edit { .. }) | None => return Ok(None),
        }
        Ok(Some(true))
    }

    fn screens(&self, seed: Option<u64>, context: &Context) -> anyhow::Result<Screens> {
        let progress = Progress::open(&context.setup.home);
        let play =
            |map: LevelMap| anyhow::Ok(self.index(map.count()).map(|it| map.playing(it, context))?);
        let above: Screens = match (&self.job, &self.file) {
            (Some(Job::Edit { file: Some(file) }), _) => {
                let mut editor = edit(file, context)?;
                editor.turn_to(self.index(editor.count())?.unwrap_or(0));
                vec![Box::new(editor)]
            }
            (Some(_), _) => match slip_ui::choose_a_set(context) {
                Next::Push(screens) => screens,
                _ => Vec::new(),
            },
            (None, Some(file)) => {
                let (name, levels) = (files::stem(file), read(file)?);
                play(LevelMap::of(vec![Chapter { name, levels }], &progress))?
            }
            _ if let Some(link) = &self.puzzle => {
                let levels = vec![Level::from_link(link).map_err(|why| anyhow!(why))?];
                let name = "From a link".to_owned();
                play(LevelMap::of(vec![Chapter { name, levels }], &progress))?
            }
            _ if self.daily => vec![Box::new(GeneratorScreen::daily(&progress, context))],
            _ if self.level.is_some() => play(LevelMap::campaign(&progress))?,
            _ => return Ok(begin(seed, &progress, context)),
        };
        Ok(begin(None, &progress, context)
            .into_iter()
            .chain(above)
            .collect())
    }
}

impl Arguments {
    /// A file's levels, or the one that `--level` names.
    fn chosen(&self, file: &Path) -> anyhow::Result<Vec<Level>> {
        let mut levels = read(file)?;
        Ok(match self.index(levels.len())? {
            Some(index) => vec![levels.swap_remove(index)],
            None => levels,
        })
    }

    /// Where `--level` is among so many.
    fn index(&self, count: usize) -> Result<Option<usize>, clap::Error> {
        files::level_index(self.level, count)
    }
}

fn edit(file: &Path, context: &Context) -> anyhow::Result<Editor> {
    let path = file.canonicalize().or_else(|_| std::path::absolute(file))?;
    let (folder, name) = (path
        .parent()
        .zip(path.file_name().and_then(|name| name.to_str())))
    .with_context(|| format!("{}: this is not a name for a level file", file.display()))?;
    let shelf = LevelFile::new(disk::home(folder).folder, name, &context.setup.home);
    Editor::open(shelf, context).map_err(|why| anyhow!(why))
}

/// Prints a level's line as soon as it is known.
fn solve(level: &Level, limit: Option<usize>, json: bool) -> Answer {
    let mut solver = Solver::new(&Board::new(level));
    if let Some(limit) = limit {
        solver = solver.within_states(limit);
    }
    let answer = solver.finish();
    let (words, fields) = match &answer {
        Answer::Solved(solution) => {
            let (count, letters) = (solution.moves.len(), Direction::spell(&solution.moves));
            let plural = if count == 1 { "" } else { "s" };
            let fields = format!(r#""moves": {count}, "solution": "{letters}""#);
            (format!("{count} move{plural}, {letters}"), fields)
        }
        Answer::Unsolvable => (
            "no solution".to_owned(),
            r#""moves": null, "solution": null"#.to_owned(),
        ),
        Answer::GaveUp => (
            format!(
                "gave up after {} states. Raise --limit to go further",
                solver.states()
            ),
            r#""moves": null, "solution": null, "gave_up": true"#.to_owned(),
        ),
    };
    match json {
        true => print(&format!(
            "{{\"title\": {}, {fields}, \"states\": {}, \"random_wins\": {}}}\n",
            json!(level.name()),
            solver.states(),
            json!(slip_rules::random_wins(level))
        )),
        false => print(&format!("{}: {words}\n", level.name())),
    }
    answer
}
