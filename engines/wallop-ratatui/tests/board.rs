//! The widgets, in a buffer.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::widgets::Widget;
use wallop_ratatui::prelude::*;
use wallop_ratatui::wallop::{Point, Time};

const AREA: Rect = Rect::new(2, 1, 16, 6);

fn playing(beat: Beat<char, ()>) -> Playback<char, ()> {
    let mut playback = Playback::new(Feel::default());
    playback.play(Time::ZERO, beat);
    playback
}

/// A rat at (3, 3) in cells of 2 by 1, and the effects.
fn drawn(playback: &Playback<char, ()>, ms: u64) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 20, 8));
    let frame = playback.frame(Time::from_millis(ms));
    let board = Board::new(frame, 2, 1);
    board
        .posed(frame.pose(&'r'), (3, 3), "r".green())
        .render(AREA, &mut buffer);
    board.effects().render(AREA, &mut buffer);
    buffer
}

fn find(buffer: &Buffer, is_it: impl Fn(char) -> bool) -> Vec<(u16, u16)> {
    let all = buffer
        .area
        .positions()
        .filter(|at| buffer[*at].symbol().chars().any(&is_it));
    all.map(Into::into).collect()
}

#[test]
fn a_hit_flashes_a_letter_and_has_a_number_and_dots_and_then_all_is_as_it_was() {
    let playback = playing(Beat::new("hit").at('r', (3, 3)).text("7"));
    let midway = drawn(&playback, 130);
    let rat = find(&midway, |it| it == 'r')[0];
    assert!(
        matches!(midway[rat].fg, Color::Rgb(red, ..) if red > 150),
        "{:?}",
        midway[rat]
    );
    assert!(find(&midway, |it| it == '7')[0].1 < rat.1);
    assert!(!find(&midway, |it| ('\u{2801}'..='\u{28ff}').contains(&it)).is_empty());

    let mut rest = Buffer::empty(midway.area);
    rest[(8, 4)].set_char('r').set_fg(Color::Green);
    assert_eq!(drawn(&playback, 2000), rest);
}

#[test]
fn nothing_is_drawn_outside_the_area_whatever_the_recipe_and_the_place() {
    for (name, _) in Feel::default().recipes() {
        for at in [(0, 0), (7, 5), (-70_000, 3), (3, 70_000)] {
            let beat = Beat::new(name.to_owned())
                .by('r', (3, 3))
                .at('o', at)
                .over([at]);
            let playback = playing(beat.text("a long \u{1b}[2J word, 漢字 and more"));
            for buffer in [0, 60, 200].map(|ms| drawn(&playback, ms)) {
                let mut outside = buffer.area.positions().filter(|it| !AREA.contains(*it));
                assert!(
                    outside.all(|it| buffer[it] == ratatui::buffer::Cell::EMPTY),
                    "{name} at {at:?}"
                );
                assert!(find(&buffer, char::is_control).is_empty());
            }
        }
    }
}

#[test]
fn a_picture_has_two_pixels_to_a_character_and_moves_by_half_rows() {
    let flag = Pixels::new(
        "rr b.",
        &[('r', Color::Rgb(255, 0, 0)), ('b', Color::Rgb(0, 0, 255))],
    );
    let playback = Playback::<char, ()>::new(Feel::default());
    let frame = playback.frame(Time::ZERO);
    let halves = |y: f32| {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 2, 2));
        Board::new(frame, 2, 1)
            .sprite(frame.pose(&'f'), (0.0, y), &flag)
            .render(buffer.area, &mut buffer);
        [0, 1].map(|row| (buffer[(0, row)].bg, buffer[(0, row)].fg))
    };
    let (red, blue, black) = (
        Color::Rgb(255, 0, 0),
        Color::Rgb(0, 0, 255),
        Color::Rgb(0, 0, 0),
    );
    assert_eq!(halves(0.0), [(red, blue), (Color::Reset, Color::Reset)]);
    assert_eq!(halves(0.5), [(black, red), (blue, black)]);
}

#[test]
fn the_mouse_finds_its_cell_on_a_scrolled_board() {
    let playback = Playback::<char, ()>::new(Feel::default());
    let board = Board::new(playback.frame(Time::ZERO), 4, 2).scrolled_to((10, 20));
    assert_eq!(board.place_at((9, 3), AREA), Some(Point::new(11.0, 21.0)));
    assert_eq!(board.place_at((1, 3), AREA), None);
}

#[test]
fn the_timeout_is_a_frame_while_anything_moves_and_long_at_rest() {
    let mut playback = Playback::<char, ()>::new(Feel::default());
    assert!(timeout(&playback).as_secs() > 3600);
    playback.play(now(), Beat::new("quake"));
    assert_eq!(timeout(&playback).as_millis(), 16);
}

#[test]
fn sparks_show_over_a_floor_of_dots_and_a_wide_letter_hides_no_subject() {
    let playback = playing(Beat::new("hit").at('r', (3, 3)));
    let frame = playback.frame(Time::from_millis(200));
    let (board, mut buffer) = (
        Board::new(frame, 2, 1),
        Buffer::with_lines([".............."; 7]),
    );
    board.effects().render(buffer.area, &mut buffer);
    assert!(!find(&buffer, |it| ('\u{2801}'..='\u{28ff}').contains(&it)).is_empty());

    board
        .posed(Pose::REST, (0.5, 0.0), "🧙")
        .render(buffer.area, &mut buffer);
    board
        .posed(Pose::REST, (1, 0), "👹")
        .render(buffer.area, &mut buffer);
    let drawn = Buffer::empty(buffer.area).diff(&buffer);
    assert!(
        ["🧙", "👹"]
            .iter()
            .all(|it| drawn.iter().any(|cell| cell.2.symbol() == *it))
    );
}
