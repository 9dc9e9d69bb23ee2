//! Level files, as people write them and get them wrong.

use slip_rules::{Cell, Goal, Level, Set, Size, Tile, Way, solve};

use crate::solver::random_level;
use crate::{BEHIND_YOU, level};

#[test]
fn how_a_file_is_typed_and_saved_changes_nothing() {
    let (title, board) = BEHIND_YOU.split_once('\n').unwrap();
    let typed = [
        format!("TITLE : Behind you\n{}", board.to_uppercase()),
        format!("{title}\nGoal:LOOT\n{}", board.to_lowercase()),
        format!("goal: loot\n{title}\n{}", board.replace('.', " ")),
        BEHIND_YOU.replace('\n', " \t\n\n\t  "),
        BEHIND_YOU.trim_end().to_owned(),
        format!("\u{feff}{}", BEHIND_YOU.replace('\n', "\r\n")),
    ];
    for text in typed {
        let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &wide] {
            assert_eq!(Set::read(bytes).unwrap().levels, [level(BEHIND_YOU)]);
        }
    }
}

#[test]
fn each_level_starts_at_its_title_and_comments_are_kept() {
    let text =
        "; Mine\ntitle: A: b; c\n@\n; low\nX\nhint: Down\n; Next\ntitle: B\ngoal: exit\n@$X\n;end";
    let set = Set::read(text.as_bytes()).unwrap();
    let [first, second] = &set.levels[..] else {
        panic!("{set:?}")
    };
    assert_eq!((&*first.title, &*first.hint), ("A: b; c", "Down"));
    assert_eq!((first.size(), second.goal), (Size::new(1, 2), Goal::Exit));
    assert_eq!(set.notes, [" Mine"]);
    assert_eq!(first.notes, [" low"]);
    assert_eq!(second.notes, [" Next", "end"]);
    assert_eq!(Set::read(set.to_string().as_bytes()), Ok(set));
}

#[test]
fn what_is_written_reads_back_the_same() {
    assert_eq!(level(BEHIND_YOU).to_string(), BEHIND_YOU);
    let levels = (0..500).map(|seed| random_level(seed, 9, 40)).collect();
    let notes = Vec::new();
    let set = Set { notes, levels };
    assert_eq!(Set::read(set.to_string().as_bytes()), Ok(set));
}

#[test]
fn a_mistake_has_its_line_column_and_cause() {
    let wide = format!("@X{}", ".".repeat(63));
    let tall = format!("@\nX{}", "\n.".repeat(63));
    for (text, expected) in [
        ("", "1:1: there is no level here"),
        ("; only this", "1:1: there is no level here"),
        ("title: A\n\ntitle: B\n@X", "1:1: this level has no board"),
        ("@X\ntitle: B\n@X", "1:1: in a file of several levels"),
        ("\n  @.?X", "2:5: `?` is not a cell"),
        ("@\u{1b}X", "1:2: `\\u{1b}` is not a cell"),
        ("@ X", "1:2: a space is floor only in a walled board"),
        ("@|X", "1:2: thin walls need the walled form"),
        ("@.X\n..", "2:3: this row is 2 wide"),
        ("@.X\n....", "2:4: this row is 4 wide"),
        ("@X\n.@", "2:2: a board has exactly one `@`"),
        ("..X", "1:1: this board has no thief"),
        ("title: A\n@..", "2:1: this board has no exit"),
        (
            "goal:  all\n@X",
            "1:8: the goal must be loot, clear or exit",
        ),
        ("titel: A\n@X", "1:1: there is no `titel:` line"),
        ("hint: a\n@X\nhint: b", "3:1: this level already has a hint"),
        ("+-+-\n|@ X\n+-+-", "1:5: the border of a walled board"),
        ("+-+ +\n|@ X|\n+-+-+", "1:4: a walled board has `-` here"),
        ("+-+-+\n|@ X.\n+-+-+", "2:5: a walled board has `|` here"),
        ("+-+-+\n|@-X|\n+-+-+", "2:3: between two cells goes `|`"),
        ("+-+-+\n|@ X|", "2:1: a walled board must end with a border"),
        ("+-+\n|@|\n+|+\n|X|\n+-+", "3:2: between two cells goes `-`"),
        (&wide, "1:65: a board can be at most 64"),
        (&tall, "65:1: a board can be at most 64"),
        ("@X\n\0\0.", "2:1: this is not a text file"),
    ] {
        let mistake = Level::read(text).unwrap_err().to_string();
        assert!(mistake.starts_with(expected), "{text:?} gave {mistake}");
    }
}

#[test]
fn no_change_to_a_file_makes_reading_it_panic() {
    let mut refused = 0;
    for at in 0..BEHIND_YOU.len() {
        refused += usize::from(Set::read(&BEHIND_YOU.as_bytes()[..at]).is_err());
        for byte in *b"+-|\n @:;\xff" {
            let mut bytes = BEHIND_YOU.as_bytes().to_vec();
            bytes[at] = byte;
            refused += usize::from(Set::read(&bytes).is_err());
        }
    }
    assert!(refused > 5 * BEHIND_YOU.len());
}

#[test]
fn the_largest_board_is_read_in_both_forms() {
    let mut largest = Level::empty(Size::new(64, 64));
    assert_eq!(level(&largest.to_string()), largest);
    largest.set_wall(Cell::new(62, 63), Way::Right, true);
    assert_eq!(level(&largest.to_string()), largest);
    assert_eq!(solve(&largest).par(), Some(2));
}

#[test]
fn control_codes_never_leave_a_file() {
    assert_eq!(level("title: a\u{1b}[2Jb\u{9b}\n@X").title, "a [2Jb");
}

#[test]
fn a_level_keeps_its_thief_and_an_exit_whatever_is_done_to_it() {
    let mut level = level("..@\n..X");
    assert!(!level.put(Cell::new(2, 0), Tile::Pit) && !level.put(Cell::new(2, 1), Tile::THIEF));
    assert_eq!(level.resized(Size::new(2, 2)).drawing(), ".@\n.X\n");
    assert_eq!(level.resized(Size::new(0, 0)).drawing(), "X@\n");
}

#[test]
fn a_fingerprint_is_of_the_puzzle_alone_and_never_changes() {
    let mut renamed = level(BEHIND_YOU);
    renamed.title = "Another".to_owned();
    assert_eq!(renamed.fingerprint(), "d6db27b462218f6b");
    renamed.goal = Goal::Clear;
    assert_ne!(renamed.fingerprint(), level(BEHIND_YOU).fingerprint());
}
