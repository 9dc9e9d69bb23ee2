//! Cells, sizes, grids and dice in storage.

use grid::{Cell, Dice, Dir, Grid, Size};
use serde_json::{from_str, to_string};

#[test]
fn stored_dice_go_on_rolling_the_same() {
    for seed in [0, 1, u64::MAX] {
        let mut dice = Dice::stream(seed, "play", 0);
        dice.below(6);
        let mut loaded: Dice = from_str(&to_string(&dice).unwrap()).unwrap();
        assert_eq!(loaded, dice);
        assert_eq!(loaded.below(u32::MAX), dice.below(u32::MAX));
    }
}

#[test]
fn cells_and_sizes_are_pairs_within_limits() {
    let stored = to_string(&(Cell::new(3, -4), Size::new(5, 6), Dir::NorthEast));
    assert_eq!(stored.unwrap(), r#"[[3,-4],[5,6],"north_east"]"#);
    assert!(from_str::<Cell>("[0,-2147483648]").is_err());
    assert!(from_str::<Size>("[257,1]").is_err());
    assert!(from_str::<Size>("[4,0]").is_err());
}

#[test]
fn rows_must_be_even_and_of_known_symbols() {
    let read = |rows: [&str; 2]| Grid::from_rows(&rows.map(String::from), |c| c.to_digit(10));
    let grid = read(["123", "456"]).unwrap();
    assert_eq!(grid[Cell::new(0, 1)], 4);
    assert_eq!(
        grid.to_rows(|n| char::from_digit(*n, 10).unwrap()),
        ["123", "456"]
    );
    assert!(read(["123", "45"]).is_err());
    assert!(read(["123", "45x"]).is_err());
}
