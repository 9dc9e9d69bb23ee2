//! A game and the lab's files.

use std::fs;

use tempfile::TempDir;
use wallop::effect::Pop;
use wallop::{Beat, Feel, Playback, Point, Recipe, Space, Turn};
use wallop_tune::{Recording, Tuner};

struct Game {
    folder: TempDir,
    tuner: Tuner,
    playback: Playback<&'static str, u8>,
}

impl Game {
    fn new() -> Game {
        let folder = tempfile::tempdir().unwrap();
        let feel = Feel::default().with_recipe("coin", Recipe::new().with(Pop::new()));
        let space = Space::new().cell(32.0).y_up().view(640.0, 320.0);
        Game {
            tuner: Tuner::new(
                folder.path().join("turns.json"),
                folder.path().join("feel.toml"),
            ),
            playback: Playback::new(feel).with_space(space),
            folder,
        }
    }

    fn hit(&mut self, damage: u8) -> Result<(), String> {
        let beat = Beat::new("hit").at("orc", (64, 32)).size(64.0, 96.0);
        let turn = Turn::from(beat.text(damage.to_string()).cue(damage));
        (self.tuner.record(&mut self.playback, &turn)).map_err(|why| why.to_string())
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.folder.path().join(name), bytes).unwrap();
    }

    fn read(&self) -> String {
        fs::read_to_string(self.folder.path().join("turns.json")).unwrap()
    }
}

#[test]
fn the_file_has_the_last_turns_in_cells_and_the_games_own_feel() {
    let mut game = Game::new();
    let own = game.playback.feel().clone();
    game.write("feel.toml", "budget_ms = 900");
    (1..=20).for_each(|damage| game.hit(damage).unwrap());

    let recording = Recording::read("turns.json", &game.read()).unwrap();
    assert_eq!((&recording.base, recording.turns.len()), (&own, 16));
    assert_eq!(recording.feel_file.unwrap().to_str(), Some("feel.toml"));
    assert_eq!(recording.view, Some(Point::new(20.0, 10.0)));
    let beat = recording.turns[15].beats().next().unwrap();
    let orc = (Some(&"orc".to_owned()), Point::new(2.0, -1.0));
    assert_eq!((beat.targets().next(), beat.text_of(0)), (Some(orc), "20"));
    assert_eq!(
        (beat.own_size(), beat.cues().count()),
        (Some(Point::new(2.0, 3.0)), 1)
    );
}

#[test]
fn a_saved_feel_is_laid_over_the_games_own_and_a_mistake_changes_nothing() {
    let mut game = Game::new();
    let own = game.playback.feel().clone();
    let notepad = "\u{feff}budget_ms = 900\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    game.write("feel.toml", notepad.collect::<Vec<u8>>());
    game.hit(1).unwrap();
    assert_eq!(*game.playback.feel(), own.clone().budget_ms(900.0));

    for (bytes, cause) in [
        (&b"\nbudgt_ms = 1"[..], "feel.toml:2: budgt_ms: unknown key"),
        (b"# caf\xe9", "feel.toml: it is not text in UTF-8"),
        (&vec![b' '; 2 << 20], "feel.toml: it can be at most 1 MiB"),
    ] {
        game.write("feel.toml", bytes);
        assert!(game.hit(1).unwrap_err().contains(cause));
        assert_eq!(game.hit(1), Ok(()));
        assert_eq!(*game.playback.feel(), own.clone().budget_ms(900.0));
    }

    game.write("feel.toml", "skip_ms = 10");
    game.hit(1).unwrap();
    assert_eq!(*game.playback.feel(), own.skip_ms(10.0));
    game.playback.set_feel(Feel::classic());
    game.hit(1).unwrap();
    assert_eq!(*game.playback.feel(), Feel::classic().skip_ms(10.0));
}

#[test]
fn a_file_that_holds_something_else_is_not_written_over() {
    let mut game = Game::new();
    for precious in ["budget_ms = 900", r#"{"gold": 3}"#] {
        game.write("turns.json", precious);
        assert!(game.hit(1).unwrap_err().contains("left alone"));
        assert_eq!(game.read(), precious);
    }
}

#[test]
fn any_program_can_write_one_and_a_bad_one_names_its_fault() {
    let read = |text: &str| Recording::read("t.json", text);
    let turn =
        r#"[{"play": [{"recipe": "hit"}, {"at": [7, [0, 0]]}, {"cue": ["impact", {"a": 1}]}]}]"#;
    let recording = read(&format!(r#"{{"wallop_turns": 1, "turns": [{turn}]}}"#)).unwrap();
    let beat = recording.turns[0].beats().next().unwrap();
    assert_eq!(beat.targets().next().unwrap().0.unwrap(), "7");

    for (text, cause) in [
        ("budget_ms = 1", "not a file of turns, in JSON"),
        ("{}", "it has no `wallop_turns`"),
        (r#"{"wallop_turns": 2, "more": 1}"#, "needs a later program"),
        (r#"{"wallop_turns": 1, "turns": []}"#, "it has 0 turns"),
        (
            r#"{"wallop_turns": 1, "turns": [[{"ply": []}]]}"#,
            "unknown variant `ply`",
        ),
        (&" ".repeat(5 << 20), "at most 4 MiB"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(
            error.starts_with("t.json: ") && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn what_came_from_the_file_never_becomes_the_games_own() {
    let mut game = Game::new();
    let own = game.playback.feel().clone();
    game.write("feel.toml", "recipes.hit.hold_ms = 333");
    game.hit(1).unwrap();
    let changed = |feel: &Feel| {
        let hit = feel.recipe("hit").unwrap().clone().weakest(0.9);
        feel.clone().skip_ms(5.0).with_recipe("hit", hit)
    };
    game.playback.set_feel(changed(game.playback.feel()));
    game.hit(1).unwrap();
    game.write("feel.toml", "");
    game.hit(1).unwrap();
    assert_eq!(*game.playback.feel(), changed(&own));
}

#[test]
fn its_folder_is_made_and_a_feel_file_that_the_lab_would_refuse_is_refused_here() {
    let mut game = Game::new();
    let turns = game.folder.path().join("debug/turns.json");
    game.tuner = Tuner::new(&turns, "feel.cfg");
    assert!(game.hit(1).unwrap_err().contains("must end in .toml"));
    game.tuner = Tuner::new(&turns, game.folder.path().join("feel.toml"));
    assert!(game.hit(1).is_ok() && turns.exists());
}
