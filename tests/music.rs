//! Which theme each screen plays, and when there is danger.

use amulet_rules::{Data, Mood, Sketch};
use arcade::{GAMES, Program, built_in_sounds};
use stage::Setup;
use stage::music::MusicRequest;

use crate::support::driver::Driver;

/// The theme that was last asked for, with a `!` for danger.
fn playing(driver: &mut Driver) -> String {
    match driver.0.music.last() {
        Some((_, MusicRequest::Play { music, .. })) => {
            assert!(built_in_sounds(GAMES).theme(music.theme).is_some());
            format!("{}{}", music.theme, "!".repeat(music.is_in_danger.into()))
        }
        Some((_, MusicRequest::Fade | MusicRequest::Mute)) | None => String::new(),
    }
}

fn program(arguments: &str) -> Driver {
    let arguments = ["wallop"].into_iter().chain(arguments.split_whitespace());
    let program = Program::parse(GAMES, arguments).unwrap();
    Driver::new(Setup::default(), |context| {
        program.screens(context).unwrap()
    })
}

fn amulet(sketch: Sketch) -> Driver {
    let data = Data::builtin();
    let world = sketch.build(&data).unwrap();
    Driver::new(Setup::default(), |context| {
        vec![Box::new(amulet_ui::Play::new(world, context))]
    })
}

#[test]
fn each_title_has_its_games_theme_under_its_dialogs_and_the_launcher_has_none() {
    for game in GAMES {
        let mut driver = program("");
        assert_eq!(playing(&mut driver), "");
        driver.keys(&format!("press:{}", game.name));
        assert_eq!(playing(&mut driver), game.name);
        assert_eq!(playing(driver.keys("press:Settings")), game.name);
        assert_eq!(playing(driver.keys("Esc Esc")), "");
    }
}

#[test]
fn each_biome_and_each_boss_has_a_theme_and_a_hunter_is_danger() {
    for (floor, biome, boss) in [
        (3, "halls", "warlord"),
        (6, "caves", "broodmother"),
        (9, "crypt", "dragon"),
    ] {
        let facing = |kind, mood| {
            let sketch = Sketch::new("@....X").floor(floor).monster('X', kind, mood);
            playing(&mut amulet(sketch))
        };
        assert_eq!(facing(boss, Mood::Asleep), biome);
        assert_eq!(facing("ogre", Mood::Hunting), format!("{biome}!"));
        assert_eq!(facing(boss, Mood::Hunting), format!("{boss}!"));
    }
}

#[test]
fn a_bosss_theme_lasts_while_it_is_out_of_sight() {
    let sketch = Sketch::new("@.:::.X\n.#####\n.#####\n.#####");
    let mut driver = amulet(sketch.monster('X', "warlord", Mood::Hunting));
    assert_eq!(playing(driver.keys(".")), "warlord!");
    assert_eq!(playing(driver.keys("j j j")), "warlord");
}

#[test]
fn a_replay_has_the_music_of_what_it_shows() {
    let mut driver = program("amulet --seed 23 --class rogue --watch");
    assert!(playing(&mut driver).starts_with("halls"));
}

#[test]
fn coven_is_in_danger_once_the_battle_goes_badly() {
    let mut driver = program("coven --seed 4 --skirmish");
    assert_eq!(playing(&mut driver), "coven");
    assert!((0..12).any(|_| playing(driver.keys("e e")) == "coven!"));
}

#[test]
fn slip_is_in_danger_beside_a_deadly_cell() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("level.txt");
    std::fs::write(&file, "@...\n....\n...^\nX..$").unwrap();
    let mut driver = program(&format!("slip {}", file.display()));
    assert_eq!(playing(&mut driver), "slip");
    assert_eq!(playing(driver.keys("Right")), "slip!");
}

#[test]
fn marble_is_in_danger_as_its_time_runs_out() {
    let mut driver = program("marble --level 1");
    assert_eq!(playing(&mut driver), "marble");
    assert_eq!(playing(driver.keys("Left wait:9000")), "marble!");
}

#[test]
fn it_needs_no_frames_and_fades_with_the_focus() {
    let mut driver = program("amulet");
    assert!(playing(&mut driver) == "amulet" && driver.is_at_rest());
    assert_eq!(playing(driver.keys("blur")), "");
}
