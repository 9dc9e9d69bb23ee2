//! Each rule, as a picture before some moves and after them.

use slip_rules::{Board, Cell, Direction, Event, Status, Tile};

use crate::{level, ways};

/// Plays moves, checks the picture that they leave, and gives the board. Walls are not drawn again.
#[track_caller]
fn plays(before: &str, moves: &str, after: &str) -> Board {
    let mut board = Board::new(&level(before));
    ways(moves).into_iter().for_each(|way| _ = board.play(way));
    let letter = |cell| match board.piece(cell) {
        _ if board.thief() == cell => '@',
        Some(piece) => Tile::Piece(piece.kind).letter(),
        None => board.ground(cell).letter(),
    };
    let row = |y| (0..board.size().width).map(move |x| letter(Cell::new(x, y)));
    let picture: Vec<String> = (0..board.size().height).map(|y| row(y).collect()).collect();
    assert_eq!(picture, after.split_whitespace().collect::<Vec<_>>());
    board
}

#[track_caller]
fn is(fate: &str, board: Board) {
    assert_eq!(board.fate().name(), fate);
}

#[test]
fn the_border_a_block_and_a_thin_wall_each_stop_a_slide() {
    plays("X@...", "R", "X...@");
    plays("X@.#.", "R", "X.@#.");
    plays(
        "+-+-+-+-+
         |X @ .|.|
         +-+-+-+-+",
        "R",
        "X.@.",
    );
}

#[test]
fn a_mover_stops_before_what_it_hits_even_from_a_standstill() {
    plays("X@..$.", "R", "X..@..");
    plays("X@$..", "R", "X@...");
    plays("X@.g.", "R", "X.@..");
}

#[test]
fn a_hobgoblin_or_an_eye_is_removed_from_any_side_but_its_front() {
    for monster in ["^", ">", "v", "U", "R", "D"] {
        is("playing", plays(&format!("X@.{monster}"), "R", "X.@."));
    }
    is("dead", plays("X@.<", "R", "X.@<"));
    is("dead", plays("X@.L", "R", "X.@L"));
}

#[test]
fn a_pit_kills_and_stays() {
    assert_eq!(plays("X@.o.", "R", "X..@.").fate(), Status::Fell);
    plays(
        "@.#.X
         g....
         o....",
        "RL",
        "@.#.X
         .....
         o....",
    );
}

#[test]
fn an_open_exit_wins_in_mid_slide_and_nothing_reacts() {
    let board = plays(
        "@.X.o
         ..g..
         .....",
        "R",
        "..@.o
         ..g..
         .....",
    );
    is("won", board);
}

#[test]
fn an_exit_in_front_of_a_hobgoblin_or_an_eye_is_safe() {
    is("won", plays("@.X<", "R", "..@<"));
    is("won", plays("@.X.L", "R", "..@.L"));
}

#[test]
fn a_closed_exit_is_floor() {
    is("playing", plays("$@X..", "R", "$.X.@"));
}

#[test]
fn an_exit_that_opens_underfoot_must_be_entered_again() {
    is("playing", plays("@.X$", "R", "..@."));
    is("playing", plays("@.X$", "RL", "@.X."));
    is("won", plays("@.X$", "RLR", "..@."));
}

#[test]
fn each_goal_opens_the_exits_in_its_own_time() {
    for (goal, moves) in [("exit", "R"), ("loot", "LR"), ("clear", "LLR")] {
        let text = format!("goal: {goal}\n^$@X.");
        let fate = |moves: &str| {
            let mut board = Board::new(&level(&text));
            ways(moves).into_iter().for_each(|way| _ = board.play(way));
            board.fate()
        };
        assert_eq!(fate(moves), Status::Won, "{goal}");
        assert_eq!(fate(&moves[1..]), Status::Playing, "{goal}");
    }
}

#[test]
fn what_changes_nothing_is_not_a_move_and_nothing_reacts() {
    let start = "X.g.
                 ..@<
                 ..#.";
    is("playing", plays(start, "RD", start));
    assert_eq!(Board::new(&level(start)).play(Direction::Right), []);
}

#[test]
fn nothing_reacts_before_the_first_move() {
    is("playing", plays("X.g@.L", "", "X.g@.L"));
}

#[test]
fn a_hit_from_a_standstill_is_a_move() {
    plays("X.g@$", "R", "g..@.");
}

#[test]
fn each_goblin_beside_the_thief_flees_straight_away_but_none_on_a_diagonal() {
    plays(
        "X....
         ..g..
         @..#.
         ..gg.
         .....",
        "R",
        "X.g..
         .....
         ..@#.
         ...g.
         ..g..",
    );
}

#[test]
fn a_goblin_dies_in_a_pit_and_crosses_an_open_exit() {
    plays("$@gXo.", "L", ".@.Xo.");
    plays("$@gX..", "L", ".@.X.g");
}

#[test]
fn a_goblin_smashes_a_treasure_and_then_flees_again() {
    let board = plays("X$@g$..", "L", "X.@...g");
    assert!(board.exits_are_open());
}

#[test]
fn a_goblin_that_has_got_away_stops_at_what_it_hits() {
    plays("X$@g.$.", "L", "X.@.g..");
}

#[test]
fn a_goblin_kills_by_the_same_rule_as_the_thief() {
    plays("X$@g.g.", "L", "X.@.g..");
    plays("X$@g.>.", "L", "X.@.g..");
    plays("X$@g.<.", "L", "X.@.g<.");
    plays("X$@g<..", "L", "X.@g<..");
}

#[test]
fn only_the_thief_scares_goblins() {
    plays(
        "X$@g..
         .....g
         ......",
        "L",
        "X.@..g
         .....g
         ......",
    );
}

#[test]
fn a_goblin_on_an_open_exit_is_hit_before_the_exit_is_entered() {
    is("playing", plays("$@g.X", "LR", "...@X"));
}

#[test]
fn nothing_acts_through_a_wall() {
    for piece in ["$", "g", "<", "L", "o"] {
        let board = format!(
            "+-+-+-+-+-+
             |X @ .|{piece} .|
             +-+-+-+-+-+"
        );
        is("playing", plays(&board, "R", &format!("X.@{piece}.")));
    }
}

#[test]
fn the_cell_that_a_hobgoblin_faces_is_death_to_stop_on_but_safe_to_pass() {
    let start = "X...v
                 @....";
    let board = plays(start, "R", "X...v ....@");
    assert_eq!(board.fate(), Status::Slain(Cell::new(4, 0)));
    is("playing", plays("X.v..\n@....", "R", "X.v.. ....@"));
    is("playing", plays("X.v\n...\n@..", "R", "X.v ... ..@"));
}

#[test]
fn a_gaze_crosses_floor_pits_and_exits() {
    is("dead", plays("@....$\n..oX.L", "D", ".....$ @.oX.L"));
}

#[test]
fn a_block_a_treasure_or_a_monster_stops_a_gaze_unharmed() {
    for cover in ["#", "$", "g", "^", "U"] {
        let (before, after) = (format!("@..X\n..{cover}L"), format!("...X @.{cover}L"));
        is("playing", plays(&before, "D", &after));
    }
}

#[test]
fn taking_the_treasure_that_hid_you_from_an_eye_is_death() {
    let board = plays("X@.$.L", "R", "X.@..L");
    assert_eq!(board.fate(), Status::Slain(Cell::new(5, 0)));
}

#[test]
fn danger_is_judged_once_the_goblins_have_fled() {
    is("dead", plays("X$@g.o.L", "L", "X.@..o.L"));
    is("playing", plays("X$@g...L", "L", "X.@...gL"));
}

#[test]
fn nothing_moves_once_it_is_over() {
    let mut board = plays("X@o", "R", "X.@");
    assert_eq!(board.play(Direction::Left), []);
}

#[test]
fn the_exits_are_said_to_open_once() {
    let mut board = Board::new(&level("$.@.\nX..."));
    assert_eq!(board.play(Direction::Left).last(), Some(&Event::Opened));
    assert!(!board.play(Direction::Right).contains(&Event::Opened));
}

#[test]
fn a_crate_stops_whoever_hits_it_and_slides_on() {
    plays("X@.=..", "R", "X.@..=");
    plays("X@=..", "R", "X@..=");
    plays("X@.=..", "RR", "X...@=");
    assert!(
        Board::new(&level("X@=="))
            .preview(Direction::Right)
            .is_empty()
    );
}

#[test]
fn a_crate_hits_what_it_meets_and_passes_a_blow_on() {
    plays("X@=.$.", "R", "X@.=..");
    plays("X@=.>.", "R", "X@.=..");
    plays("X@=.<.", "R", "X@.=<.");
    plays("X@=.==..", "R", "X@.==..=");
    plays("X$@g=...", "L", "X.@...g=");
}

#[test]
fn a_crate_fills_one_pit_and_blocks_a_gaze() {
    let board = plays("X@=oo", "R", "X@..o");
    assert!(board.is_filled(Cell::new(3, 0)));
    is("playing", plays("X@=o.", "RR", "X...@"));
    is("playing", plays("X@.=L", "R", "X.@=L"));
}

#[test]
fn a_gate_is_a_block_until_a_move_ends_with_something_on_a_plate() {
    plays("goal: exit\n@._.nX", "R", ".._@nX");
    is("won", plays("goal: exit\n_=@.nX", "LR", "=...n@"));
    is("won", plays("goal: exit\n_@.nX", "LR", "_..n@"));
}

#[test]
fn a_gate_shuts_behind_the_thief_but_not_on_anything() {
    plays("_@n.#X", "LRL", "_.n@#X");
    assert!(!plays("_@n#X", "LR", "_.@#X").is_shut(Cell::new(2, 0)));
    is("dead", plays("_@nL#X", "L", "@.nL#X"));
    is("playing", plays(".@nL#X", "L", "@.nL#X"));
}
