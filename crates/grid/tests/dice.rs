//! The dice are fair, independent, and never change.

use grid::Dice;

fn rolls(mut dice: Dice) -> [u32; 6] {
    std::array::from_fn(|_| dice.below(1000))
}

#[test]
fn a_seed_always_gives_these_rolls() {
    assert_eq!(
        rolls(Dice::stream(23, "floor", 1)),
        [441, 656, 136, 186, 644, 808]
    );
}

#[test]
fn seed_name_and_number_each_give_another_stream() {
    let first = rolls(Dice::stream(u64::MAX, "floor", 1));
    assert_ne!(first, rolls(Dice::stream(0, "floor", 1)));
    assert_ne!(first, rolls(Dice::stream(u64::MAX, "loot", 1)));
    assert_ne!(first, rolls(Dice::stream(u64::MAX, "floor", 2)));
}

#[test]
fn a_range_is_even_and_includes_both_ends() {
    let mut dice = Dice::stream(1, "test", 0);
    let mut counts = [0; 6];
    for _ in 0..6000 {
        counts[(dice.range(-2, 3) + 2) as usize] += 1;
    }
    assert!(counts.iter().all(|count| (900..1100).contains(count)));
}

#[test]
fn empty_and_huge_ranges_are_safe() {
    let mut dice = Dice::stream(1, "test", 0);
    assert_eq!(dice.below(0), 0);
    assert_eq!(dice.range(5, 2), 5);
    assert_eq!(dice.pick::<u8>(&[]), None);
    assert_eq!(dice.pick_weighted(&[1, 2], |_| 0), None);
    dice.range(i32::MIN, i32::MAX);
}

#[test]
fn a_weightless_choice_is_never_picked() {
    let mut dice = Dice::stream(1, "test", 0);
    for _ in 0..100 {
        assert_ne!(dice.pick_weighted(&[0, 3, 0, 1], |n| *n), Some(&0));
    }
}

#[test]
fn a_shuffle_keeps_every_item() {
    let sorted: Vec<_> = (0..20).collect();
    let mut items = sorted.clone();
    Dice::stream(1, "test", 0).shuffle(&mut items);
    assert_ne!(items, sorted);
    items.sort();
    assert_eq!(items, sorted);
}
