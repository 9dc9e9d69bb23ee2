//! Feels as TOML.
#![cfg(feature = "toml")]

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use wallop::effect::{Effect, On, Pop, Puff, Ring};
use wallop::param::Value;
use wallop::{Ease, Feel, Recipe};

const SAMPLE: &str = include_str!("feels/version-1.toml");

fn read(text: &str) -> Feel {
    Feel::default().with_toml("feel.toml", text).unwrap()
}

fn error(text: &str) -> String {
    Feel::default()
        .with_toml("feel.toml", text)
        .unwrap_err()
        .to_string()
}

#[test]
fn a_version_1_file_is_laid_over_its_base() {
    let mut hit = Recipe::new().weakest(1.0).blow(false);
    for effect in Feel::classic()
        .recipe("hit")
        .unwrap()
        .effects()
        .filter(|effect| effect.kind() != "shudder")
    {
        let mut effect = effect.clone();
        if effect.kind() == "flash" {
            effect.set("ms", Value::Number(90.0)).unwrap();
            effect
                .set("color", Value::Text("#ffffff80".into()))
                .unwrap();
        }
        hit = hit.with(effect);
    }
    let crit = Recipe::new()
        .urgent(true)
        .with(Pop::new())
        .with(Puff::new().count(40))
        .with(
            Ring::new()
                .ease(Ease::Bezier(0.3, -0.5, 0.6, 1.5))
                .on(On::Actor),
        )
        .with(Puff::new().gravity(-2.5));
    assert_eq!(
        read(SAMPLE),
        Feel::classic()
            .blow_gap_ms(80.0)
            .with_recipe("hit", hit)
            .with_recipe("crit", crit)
    );
}

#[test]
fn an_empty_file_changes_nothing_and_a_base_keeps_the_games_own_recipes() {
    assert_eq!(read(""), Feel::default());
    let own = Feel::default().with_recipe("coin", Recipe::new());
    assert_eq!(
        own.with_toml("f", "base = 'off'"),
        Ok(Feel::off().with_recipe("coin", Recipe::new()))
    );
}

#[test]
fn a_mark_at_the_start_windows_line_ends_and_letter_case_change_nothing() {
    let shouted = SAMPLE
        .replace("classic", "Classic")
        .replace("blow_gap_ms", "BLOW-GAP-MS")
        .replace("actor", "ACTOR");
    assert_eq!(
        read(&format!("\u{feff}{}", shouted.replace('\n', "\r\n"))),
        read(SAMPLE)
    );
}

#[test]
fn a_mistake_names_the_file_the_line_the_key_and_what_was_meant() {
    for (text, expected) in [
        (
            "\nbudget = 3",
            "feel.toml:2: budget: unknown key `budget`; did you mean `budget_ms`?",
        ),
        (
            "base = 'clasic'",
            "feel.toml:1: base: unknown feel `clasic`; did you mean `classic`?",
        ),
        (
            "[recipes.hitt]",
            "feel.toml:1: recipes.hitt: unknown recipe `hitt`; did you mean `hit`? (a new recipe needs",
        ),
        (
            "[hit.flash]\nms = 1",
            "feel.toml:1: hit: a recipe goes under [recipes.hit]",
        ),
        (
            "[recipes.hit.flash]\n\ncolour = 1",
            "feel.toml:3: recipes.hit.flash.colour: unknown key `colour`; did you mean `color`?",
        ),
        (
            "[recipes.hit.flash]\nease = 'quad_otu'",
            "feel.toml:2: recipes.hit.flash.ease: unknown ease `quad_otu`; did you mean `quad_out`?",
        ),
        (
            "recipes.hit.flash.color = 'red'",
            "feel.toml:1: recipes.hit.flash.color: expected \"#rrggbb\"",
        ),
        (
            "recipes.hit.flash = 3",
            "feel.toml:1: recipes.hit.flash: expected a table",
        ),
        (
            "overlap = true\noverlap = false",
            "feel.toml:2: this is not valid TOML",
        ),
        (
            "version = 2\nsparkle = 1",
            "feel.toml:1: version: only version 1 can be read",
        ),
    ] {
        assert!(
            error(text).starts_with(expected) && error(text).lines().count() == 1,
            "{}",
            error(text)
        );
    }
}

#[test]
fn every_mistake_is_listed_in_order() {
    let mistakes = Feel::default()
        .with_toml("f", "a = 1\n[recipes.hit]\nb = 2\nflash.c = 3")
        .unwrap_err();
    assert_eq!(
        mistakes
            .mistakes()
            .iter()
            .map(|mistake| mistake.line)
            .collect::<Vec<_>>(),
        [1, 3, 4]
    );
}

#[test]
fn counts_and_lengths_past_their_limits_are_refused() {
    for bad in [
        "count = 2049",
        "count = 1.5",
        "ms = 60001",
        "ms = -1",
        "ms = nan",
        "ms = inf",
        "ms = '90'",
    ] {
        assert!(
            error(&format!("[recipes.hit.puff]\n{bad}")).contains("expected a"),
            "{bad}"
        );
    }
    assert!(error(&"[[recipes.hit.pop]]\n".repeat(33)).contains("at most 32 effects"));
    assert!(
        error(
            &(0..1025)
                .map(|n| format!("recipes.r{n}.like = 'hit'\n"))
                .collect::<String>()
        )
        .contains("at most 1024 recipes")
    );
    assert_eq!(
        Effect::from(Puff::new().count(9999).ms(f32::INFINITY)),
        Puff::new().count(2048).ms(60_000.0).into()
    );
}

#[test]
fn what_is_written_reads_back_the_same() {
    let everything = Effect::KINDS.iter().fold(Recipe::new(), |recipe, kind| {
        recipe.with(Effect::of_kind(kind).unwrap())
    });
    let mut mixed = read(SAMPLE).with_recipe("a \"name\".\n", everything);
    for (name, recipe) in Feel::default().recipes() {
        mixed = mixed.with_recipe(format!("{name}_2"), recipe.clone());
    }
    for feel in [Feel::default(), Feel::off(), mixed] {
        assert_eq!(read(&feel.to_toml()), feel);
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::with_cases(2000) })]

    #[test]
    fn a_damaged_file_gives_a_line_of_its_own_or_a_feel(at in 0..SAMPLE.len(), cut in 0..30usize, typed in "[\\[\\]\"=.a-z0-9 é\n]{0,3}") {
        let text = format!("{}{typed}{}", &SAMPLE[..at], &SAMPLE[(at + cut).min(SAMPLE.len())..]);
        match Feel::default().with_toml("f", &text) {
            Ok(feel) => prop_assert_eq!(read(&feel.to_toml()), feel),
            Err(error) => prop_assert!(error.mistakes().iter().all(|mistake| mistake.line <= text.lines().count() + 1)),
        }
    }
}
