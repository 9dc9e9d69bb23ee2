//! Two sets of changes to one feel, made into one.

use std::collections::BTreeSet;

use wallop::effect::Effect;
use wallop::param::Param;
use wallop::{Feel, Recipe};

/// `theirs`, with the changes that lead from `old` to `ours`. Where both have changed one value, or
/// which effects a recipe has, theirs stands, and the second part names those recipes.
pub fn merge(old: &Feel, ours: &Feel, theirs: &Feel) -> (Feel, Vec<String>) {
    let (mut feel, mut lost) = (theirs.clone(), Vec::new());
    if !carry([old, ours, theirs].map(Feel::params), |it| {
        feel.set(&it.name, it.value).is_ok()
    }) {
        lost.push("the timing".to_owned());
    }
    let names: BTreeSet<&str> = old.recipes().chain(ours.recipes()).map(|it| it.0).collect();
    for name in names {
        let (recipe, is_whole) = match [old, ours, theirs].map(|it| it.recipe(name)) {
            [old, ours, theirs] if ours == old || ours == theirs => continue,
            [old, ours, theirs] if theirs == old => (ours.cloned(), true),
            [Some(old), Some(ours), Some(theirs)] => merge_recipes([old, ours, theirs]),
            [_, _, theirs] => (theirs.cloned(), false),
        };
        lost.extend((!is_whole).then(|| name.to_owned()));
        feel = match recipe {
            Some(recipe) => feel.with_recipe(name, recipe),
            None => feel.without_recipe(name),
        };
    }
    (feel, lost)
}

fn merge_recipes(all: [&Recipe; 3]) -> (Option<Recipe>, bool) {
    let (mut recipe, effects) = (all[2].clone(), all.map(|it| Vec::from_iter(it.effects())));
    let mut is_whole = carry(all.map(Recipe::params), |it| {
        recipe.set(&it.name, it.value).is_ok()
    });
    let [old, ours, theirs] = effects
        .each_ref()
        .map(|it| Vec::from_iter(it.iter().map(|it| it.kind())));
    if effects[2] == effects[0] {
        let bare = (0..theirs.len()).fold(recipe, |it, _| it.without(0));
        recipe = effects[1]
            .iter()
            .fold(bare, |it, effect| it.with(Effect::clone(effect)));
    } else if old == ours && old == theirs {
        for (index, effect) in recipe.effects_mut().enumerate() {
            let params = effects.each_ref().map(|it| it[index].params());
            is_whole &= carry(params, |it| effect.set(&it.name, it.value).is_ok());
        }
    } else {
        is_whole &= effects[1] == effects[0];
    }
    (Some(recipe), is_whole)
}

/// Sets each value that only we have changed. Says whether that is all that we have changed.
fn carry([old, ours, theirs]: [Vec<Param>; 3], mut set: impl FnMut(Param) -> bool) -> bool {
    let mut is_whole = true;
    for ((old, ours), theirs) in old.into_iter().zip(ours).zip(theirs) {
        if ours != old && ours != theirs {
            is_whole &= theirs == old && set(ours);
        }
    }
    is_whole
}

#[test]
fn changes_to_different_values_are_all_kept_and_a_clash_is_named() {
    let with = |text: &str| Feel::default().with_toml("", text).unwrap();
    let old = with("recipes.zap.like = 'hit'");
    let ours =
        with("skip_ms = 5\n[recipes]\nhit.flash.ms = 1\nstep.hold_ms = 2\nheal.puff = false");
    let theirs =
        with("[recipes]\nzap.like = 'hit'\nhit.recoil.ms = 3\nstep.hold_ms = 4\nheal.hold_ms = 6");
    let both = "skip_ms = 5\n[recipes]\nhit = { flash.ms = 1, recoil.ms = 3 }\nstep.hold_ms = 4\nheal = { puff = false, hold_ms = 6 }";
    assert_eq!(
        merge(&old, &ours, &theirs),
        (with(both), vec!["step".to_owned()])
    );
}
