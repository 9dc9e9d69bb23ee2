use wallop::{Playback, Time, Turn};

use crate::rules::{Board, HINT};
use crate::show::{self, Cue, Seen};

fn take_the_hint(board: &mut Board) -> Turn<u32, Cue> {
    let (swap, steps) = board.swap(HINT, (HINT.0, HINT.1 - 1)).unwrap();
    show::turn(&swap, &steps)
}

#[test]
fn in_each_of_ten_steps_tiles_clear_together_and_then_fall_together() {
    let clip = Playback::new(show::feel()).clip(take_the_hint(&mut Board::opening()));
    let groups: Vec<_> = clip
        .beats()
        .chunk_by(|a, b| a.recipes == b.recipes)
        .collect();
    let steps = groups[1..].chunks(3);
    assert_eq!(steps.len(), 10);

    let mut landed = groups[0][0].end;
    for step in steps {
        let (clears, falls) = (step[0], step[2]);
        assert!(clears.len() >= 3 && clears[0].impact >= landed);
        assert!(clears.iter().all(|clear| clear.impact == clears[0].impact));
        assert!(falls[0].start > clears[0].impact);
        assert!(falls.iter().all(|fall| fall.start == clears[0].end));
        landed = falls.iter().map(|fall| fall.end).max().unwrap();
    }
}

#[test]
fn a_skip_at_any_moment_shows_the_real_board_and_comes_to_rest() {
    for ms in (0..5000).step_by(170) {
        let mut board = Board::opening();
        let mut seen = Seen::of(&board);
        let mut playback = Playback::new(show::feel());
        playback.play(Time::ZERO, take_the_hint(&mut board));
        playback
            .skip(Time::from_millis(ms))
            .for_each(|cue| seen.fold(cue));
        assert_eq!((seen.tiles, seen.chain), (Seen::of(&board).tiles, 10));

        let later = Time::from_millis(ms + 1000);
        assert_eq!(playback.advance(later).count(), 0);
        assert_eq!(playback.next_wake(later), None);
    }
}
