//! Level files, as people write them and get them wrong.

use slip_rules::{Cell, Direction, Goal, Level, Set, Size, Tile, solve};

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
        BEHIND_YOU.replace('\n', "\r\n"),
        format!("```text\n{BEHIND_YOU}```"),
        format!("{title}\n```\n{}```\n", board.replace(' ', "\u{a0}")),
    ];
    for text in typed {
        let marked = format!("\u{feff}{text}");
        let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), marked.as_bytes(), &wide] {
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
        ("> title: A\n> @X", "1:1: this line is quoted"),
        (">title: A\n>@X", "1:1: this line is quoted"),
        ("Bob wrote:\n> @X", "2:1: this line is quoted"),
        ("> . @ X", "1:2: a space is floor only"),
        (
            "# my level\ntitle: A\n@X",
            "1:1: a comment must start with `;`",
        ),
        ("@X\n#mine", "2:1: a comment must start with `;`"),
        ("@X  # gold", "1:5: a comment must start with `;`"),
        (
            "goal: exit // why\n@X",
            "1:12: a comment must start with `;`",
        ),
        ("#q@X", "1:2: `q` is not a cell"),
        ("```go\n@X\n```", "1:1: a code fence (```) needs a line"),
        ("@\u{202e}X", "1:2: `\\u{202e}` is not a cell"),
        (
            "title: A\n@X\ngoal: exit\ntitle: B\n@X",
            "3:1: this line could be for",
        ),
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
    largest.set_wall(Cell::new(62, 63), Direction::Right, true);
    assert_eq!(level(&largest.to_string()), largest);
    assert_eq!(solve(&largest).par(), Some(2));
}

#[test]
fn control_codes_never_leave_a_file() {
    assert_eq!(
        level("title: a\u{1b}[2J\u{202e}b\u{9b}\n@X").name(),
        "a [2Jb"
    );
}

#[test]
fn a_title_has_the_right_letters_or_its_encoding_is_named() {
    let stray = ["title: Château Привет\n@X\n".as_bytes(), b"; caf\xe9"].concat();
    assert_eq!(Set::read(&stray).unwrap().levels[0].title, "Château Привет");
    let mistake = Set::read(b"; Zo\xeb\r\ntitle: L\x92\x9cuf\r\n@X").unwrap_err();
    assert_eq!((mistake.line, &*mistake.cause), (2, text::WRONG_ENCODING));
}

#[test]
fn a_goal_between_two_levels_is_for_the_one_that_it_touches() {
    for (between, goals) in [
        ("\ngoal: exit\n", [Goal::Loot, Goal::Exit]),
        ("\ngoal: exit\n; B\n", [Goal::Loot, Goal::Exit]),
        ("goal: exit\n\n", [Goal::Exit, Goal::Loot]),
        ("goal: clear\n\ngoal: exit\n", [Goal::Clear, Goal::Exit]),
    ] {
        let set = Set::parse(&format!("title: A\n@X\n{between}title: B\n@X")).unwrap();
        let read: Vec<Goal> = set.levels.iter().map(|it| it.goal).collect();
        assert_eq!(read, goals, "{between:?}");
    }
}

const TYPED: &str = "; Mine\n```\nTITLE :  A\u{a0}!\u{200f}\n  @.x \nhint:\tlow\n; B next\ntitle:B\n@x\n\n\
    goal: EXIT\ntitle: C\n@$x\n```";

#[test]
fn a_set_is_written_over_its_file_with_only_the_changed_levels_retyped() {
    let mut set = Set::parse(TYPED).unwrap();
    assert_eq!(set.written_over(TYPED), TYPED);
    set.levels[2].hint = "Up".to_owned();
    let retyped = "title: C\ngoal: exit\nhint: Up\n@$X\n";
    let expected = TYPED.replace("goal: EXIT\ntitle: C\n@$x\n", retyped);
    assert_eq!(set.written_over(TYPED), expected);
    set.levels[0].put(Cell::new(1, 0), Tile::Pit);
    let written = set.written_over(TYPED);
    assert!(written.contains("title: A\u{a0}!\u{200f}\nhint: low\n@oX\n"));
}

#[test]
fn levels_in_any_order_and_number_read_back_from_over_their_file() {
    let puzzles = |set: &Set| -> Vec<_> {
        let puzzle = |it: &Level| (it.title.clone(), it.hint.clone(), it.fingerprint());
        set.levels.iter().map(puzzle).collect()
    };
    for old in [
        TYPED,
        "@.x",
        "goal: clear\n\ntitle: A\n@x\n\nhint: b\n\ntitle: B\n@.x\n\ngoal: exit",
    ] {
        let mut set = Set::parse(old).unwrap();
        let choices = [set.levels.clone(), vec![level("@..X")]].concat();
        for (count, code) in (1..=4).flat_map(|count| (0..256).map(move |code| (count, code))) {
            let chosen = |place: usize| choices[(code >> (2 * place) & 3) % choices.len()].clone();
            set.levels = (0..count).map(chosen).collect();
            let written = set.written_over(old);
            let read = Set::parse(&written).map(|it| puzzles(&it));
            assert_eq!(read, Ok(puzzles(&set)), "{written}");
        }
    }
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
