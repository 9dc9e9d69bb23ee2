//! The flash guard, as it comes out in pixels.

use std::fs;
use std::path::Path;

use crate::support::program::screen;
use stage::palette::luminance;
use wallop::{Color, Point};

#[test]
fn a_gif_of_a_long_walk_drops_dear_frames_and_still_ends_on_the_last() {
    let folder = tempfile::tempdir().unwrap();
    let [walk, end] = [("walk.gif", ""), ("end.gif", "film")].map(|(name, film)| {
        let path = folder.path().join(name);
        let keys = format!("o o {film} wait:0");
        let start = [
            "amulet", "--seed", "23", "--class", "rogue", "--size", "800x450",
        ];
        screen(
            &[
                &start[..],
                &["--keys", &keys, "--capture", path.to_str().unwrap()],
            ]
            .concat(),
        );
        frames(&path)
    });
    let delays = Vec::from_iter(walk.windows(2).map(|it| it[1].0 - it[0].0));
    assert!(delays.contains(&2) && delays.iter().any(|it| (3..=9).contains(it)));
    let [walk, end] = [&walk, &end].map(|it| &it.last().unwrap().1);
    let is_off =
        |(a, b): &(&Color, &Color)| (a.r - b.r).abs() + (a.g - b.g).abs() + (a.b - b.b).abs() > 0.3;
    assert!(walk.iter().zip(end).filter(is_off).count() < walk.len() / 200);
}

/// Each frame of a GIF: when it begins, in hundredths of a second, and its pixels.
pub fn frames(path: &Path) -> Vec<(u32, Vec<Color>)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut film = options.read_info(fs::File::open(path).unwrap()).unwrap();
    let width = usize::from(film.width());
    let (mut time, mut picture, mut frames) = (
        0,
        vec![Color::CLEAR; width * usize::from(film.height())],
        Vec::new(),
    );
    while let Some(frame) = film.read_next_frame().unwrap() {
        for (index, rgba) in frame
            .buffer
            .chunks(4)
            .enumerate()
            .filter(|(_, rgba)| rgba[3] > 0)
        {
            let (x, y) = (
                index % usize::from(frame.width),
                index / usize::from(frame.width),
            );
            picture[(y + usize::from(frame.top)) * width + x + usize::from(frame.left)] =
                Color::rgb(rgba[0], rgba[1], rgba[2]);
        }
        frames.push((time, picture.clone()));
        time += u32::from(frame.delay);
    }
    frames
}

/// The times at which a measure turned back by at least `step`.
fn reversals(values: impl Iterator<Item = (u32, f32)>, step: f32) -> Vec<u32> {
    let (mut low, mut high, mut rising, mut times) = (f32::MAX, f32::MIN, None, Vec::new());
    for (time, value) in values {
        (low, high) = (low.min(value), high.max(value));
        let turned = if value - low >= step {
            Some(true)
        } else {
            (high - value >= step).then_some(false)
        };
        if turned.is_some() {
            times.extend((turned != rising).then_some(time));
            (low, high, rising) = (value, value, turned);
        }
    }
    times
}

/// The times at which a pixel changed to or from a saturated red, by WCAG 2.2: with red at least 0.8
/// of the sum, and by more than 0.2 in the CIE 1976 UCS diagram.
fn red_changes(colors: impl Iterator<Item = (u32, Color)>) -> Vec<u32> {
    let mut states = colors.map(|(time, color)| {
        let linear = |part| {
            luminance(Color {
                r: part,
                g: part,
                b: part,
                a: 1.0,
            }) + 1e-6
        };
        let [r, g, b] = [color.r, color.g, color.b].map(linear);
        let (x, z) = (
            0.4124 * r + 0.3576 * g + 0.1805 * b,
            0.0193 * r + 0.1192 * g + 0.9505 * b,
        );
        let y = luminance(color) + 1e-6;
        (
            time,
            r >= 0.8 * (r + g + b),
            Point::new(4.0 * x, 9.0 * y) / (x + 15.0 * y + 3.0 * z),
        )
    });
    let mut last = states.next().unwrap();
    let changes = states.filter(|now| {
        let is_a_change = (now.1 || last.1) && (now.2 - last.2).length() > 0.2;
        last = if is_a_change { *now } else { last };
        is_a_change
    });
    changes.map(|change| change.0).collect()
}

/// For general and for red flashes: the largest share of any 10 degrees of sight that flashes more
/// than three times in any one second. The screen is 27 inches, 22 inches away.
fn worst_shares(arguments: &[&str]) -> [f32; 2] {
    const WIDTH: usize = 384;
    const HEIGHT: usize = 216;
    const FIELD: usize = 56;
    let folder = tempfile::tempdir().unwrap();
    let gif = folder.path().join("storm.gif");
    screen(
        &[
            arguments,
            &[
                "--size",
                "384x216",
                "--keys",
                "wait:5000",
                "--capture",
                gif.to_str().unwrap(),
            ],
        ]
        .concat(),
    );
    let frames = frames(&gif);
    [false, true].map(|is_red| {
        let of_pixel = |pixel: usize| {
            let colors = frames.iter().map(|(time, picture)| (*time, picture[pixel]));
            match is_red {
                true => red_changes(colors),
                false => reversals(colors.map(|(time, color)| (time, luminance(color))), 0.1),
            }
        };
        let pixels: Vec<Vec<u32>> = (0..WIDTH * HEIGHT).map(of_pixel).collect();
        let mut worst = 0;
        for second in frames.iter().map(|(time, _)| *time..time + 100) {
            // How many pixels flash too often above and to the left of each place.
            let mut sums = vec![[0; WIDTH + 1]; HEIGHT + 1];
            for (pixel, times) in pixels.iter().enumerate() {
                let (x, y) = (pixel % WIDTH, pixel / WIDTH);
                let too_often = times.iter().filter(|time| second.contains(time)).count() > 6;
                sums[y + 1][x + 1] =
                    sums[y][x + 1] + sums[y + 1][x] - sums[y][x] + usize::from(too_often);
            }
            for (top, bottom) in sums.iter().zip(&sums[FIELD..]) {
                let window = |x: usize| bottom[x + FIELD] + top[x] - bottom[x] - top[x + FIELD];
                worst = (0..=WIDTH - FIELD).map(window).fold(worst, usize::max);
            }
        }
        worst as f32 / (FIELD * FIELD) as f32
    })
}

#[test]
fn the_storm_passes_a_flash_test_on_its_pixels_and_fails_it_with_the_guard_off() {
    let (guarded, unguarded) = (
        worst_shares(&["lab", "storm"]),
        worst_shares(&["lab", "storm", "--no-guard"]),
    );
    assert!(guarded.iter().all(|share| *share <= 0.25), "{guarded:?}");
    assert!(unguarded.iter().all(|share| *share > 0.9), "{unguarded:?}");
}
