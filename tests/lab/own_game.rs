//! The lab on the turns that another game has written.

use std::fs;

use tempfile::TempDir;
use wallop::effect::Pop;
use wallop::{Beat, Feel, Playback, Recipe, Space, Turn};
use wallop_tune::Tuner;

use super::editing::typing;
use crate::support::program::{run, screen, screen_in};

struct Game {
    folder: TempDir,
    tuner: Tuner,
    playback: Playback<&'static str, ()>,
}

fn own_feel() -> Feel {
    Feel::default().with_recipe("coin", Recipe::new().with(Pop::new().ms(321.0)))
}

impl Game {
    /// It has played a step, and then a kill with a coin.
    fn new() -> Game {
        let folder = tempfile::tempdir().unwrap();
        let mut game = Game {
            tuner: Tuner::new(
                folder.path().join("turns.json"),
                folder.path().join("feel.toml"),
            ),
            playback: Playback::new(own_feel()).with_space(Space::new().cell(32.0).y_up()),
            folder,
        };
        game.play(Beat::new("step").by("elf", (0, 0)).to((32, 0)));
        game.play(
            Beat::new("coin")
                .and("shot")
                .and("death")
                .by("elf", (32, 0))
                .at("orc", (160, 0)),
        );
        game
    }

    fn play(&mut self, beat: Beat<&'static str, ()>) {
        self.tuner
            .record(&mut self.playback, &Turn::from(beat))
            .unwrap();
    }

    fn path(&self, name: &str) -> String {
        self.folder.path().join(name).to_str().unwrap().to_owned()
    }

    fn lab(&self, keys: &str) -> String {
        screen(&["lab", &self.path("turns.json"), "--keys", keys])
    }

    fn refusal(&self) -> String {
        let output = run(&["lab", &self.path("turns.json"), "--keys", "w"]);
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stderr).unwrap()
    }
}

#[test]
fn its_turns_play_with_its_names_and_its_own_recipes_and_can_be_scrubbed() {
    let game = Game::new();
    let dummies = |keys| {
        game.lab(keys)
            .split_whitespace()
            .filter(|it| ["@", "d"].contains(it))
            .count()
    };
    assert_eq!(
        (
            dummies("Home . . . . . . . ."),
            dummies("End"),
            dummies("j")
        ),
        (2, 1, 1)
    );
    let shown = game.lab("");
    assert!(
        ["›2 coin shot", "1 step", "elf", "orc", "321 ms"]
            .iter()
            .all(|it| shown.contains(it)),
        "{shown}"
    );
}

#[test]
fn the_game_has_what_the_lab_writes_and_a_persons_own_text_is_kept() {
    let mut game = Game::new();
    let own = "# slow, for the trailer\nbudget_ms = 900\n";
    fs::write(game.path("feel.toml"), own).unwrap();
    assert!(
        game.lab(&format!("Tab {} w Right w", typing("500")))
            .contains("Written to feel.toml.")
    );
    assert!(!game.lab("Tab Right w").contains("kept as"));
    assert_eq!(fs::read_to_string(game.path("feel-2.toml")).unwrap(), own);
    assert_eq!(fs::read_dir(game.folder.path()).unwrap().count(), 3);

    game.play(Beat::new("coin"));
    let coin = Recipe::new().with(Pop::new().ms(520.0));
    assert_eq!(
        *game.playback.feel(),
        own_feel().budget_ms(900.0).with_recipe("coin", coin)
    );
    game.lab("d e w");
    game.play(Beat::new("coin"));
    assert_eq!(*game.playback.feel(), own_feel());
}

#[test]
fn a_recipe_that_a_turn_asks_for_can_be_made_and_so_can_the_timing_be_tuned() {
    let mut game = Game::new();
    game.play(Beat::new("crit").at("orc", (0, 0)));
    assert!(game.lab("").contains("no such recipe"));
    game.lab(&format!("a press:pop ] {} w", typing("50")));
    game.play(Beat::new("crit"));
    let crit = Recipe::new().with(Pop::new());
    assert_eq!(
        *game.playback.feel(),
        own_feel().budget_ms(50.0).with_recipe("crit", crit)
    );
}

#[test]
fn a_file_of_turns_can_have_nothing_but_a_feel_file_written_over() {
    let game = Game::new();
    let turns = fs::read_to_string(game.path("turns.json")).unwrap();
    for (name, cause) in [
        (".profile", "must end in .toml"),
        ("Cargo.toml", "unknown key `package`"),
    ] {
        fs::write(game.path(name), "[package]").unwrap();
        fs::write(game.path("turns.json"), turns.replace("feel.toml", name)).unwrap();
        assert!(game.refusal().contains(cause));
        assert_eq!(fs::read_to_string(game.path(name)).unwrap(), "[package]");
    }
    fs::write(game.path("turns.json"), &turns[..turns.len() / 2]).unwrap();
    assert!(
        game.refusal()
            .contains("turns.json: this is not a file of turns")
    );
    fs::write(game.path("turns.json"), "budget_ms = 1").unwrap();
    assert!(game.refusal().contains("For a feel file, use --feel"));
}

#[test]
fn odd_names_and_places_are_shown_safely() {
    let mut game = Game::new();
    let odd = "\u{1b}[2J\n漢";
    game.play(
        Beat::new("hit")
            .and(odd)
            .by("far", (f32::MAX, f32::MIN))
            .at(odd, (0, 0))
            .text(odd),
    );
    for keys in ["Home . . . .", "] d", "End"] {
        assert!(!game.lab(keys).contains('\u{1b}'));
    }
    screen(&[
        "lab",
        &game.path("turns.json"),
        "--keys",
        "Home . .",
        "--capture",
        &game.path("lab.png"),
    ]);
}

#[test]
fn a_draft_keeps_its_own_changes_and_undoes_none_that_were_saved_since() {
    let (mut game, home) = (Game::new(), tempfile::tempdir().unwrap());
    let (turns, feel) = (game.path("turns.json"), game.path("feel.toml"));
    let lab = |keys: &str| screen_in(home.path(), &["lab", &turns, "--keys", keys]);
    fs::write(&feel, "recipes.zap.like = 'hit'").unwrap();
    lab(&format!("d e Tab {}", typing("500")));
    fs::write(
        &feel,
        "recipes.zap.like = 'hit'\nrecipes.coin.hold_ms = 333",
    )
    .unwrap();
    lab("w");
    game.play(Beat::new("coin"));
    let coin = Recipe::new().hold_ms(333.0).with(Pop::new().ms(500.0));
    assert_eq!(*game.playback.feel(), own_feel().with_recipe("coin", coin));

    lab("Tab Right");
    fs::write(&feel, "recipes.coin.pop.ms = 432").unwrap();
    let warned = lab("wait:0");
    assert!(warned.contains("changes to coin clash"), "{warned}");

    lab("Tab Right");
    fs::write(&feel, "recipes.coin.pop.ms = 77").unwrap();
    let undone = lab("wait:0 u wait:0");
    assert!(undone.contains(" 442"), "{undone}");

    // The game is built again, with another recipe of its own.
    lab("u Tab Right");
    let changed = own_feel().with_recipe(
        "coin",
        Recipe::new().weakest(0.1).with(Pop::new().ms(321.0)),
    );
    game.playback.set_feel(changed);
    game.play(Beat::new("coin"));
    lab("w");
    game.play(Beat::new("coin"));
    let coin = Recipe::new().weakest(0.1).with(Pop::new().ms(87.0));
    assert_eq!(game.playback.feel().recipe("coin"), Some(&coin));
}
