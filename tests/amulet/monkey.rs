//! Random keys and clicks, at random window sizes.

use amulet_rules::Data;
use amulet_ui::{Play, Title};
use grid::Dice;
use platform::Painter;
use stage::{Button, Input, Key, Press, Setup, Stack, Viewport};
use wallop::{Feel, Point, Time};

fn random_viewport(dice: &mut Dice) -> Viewport {
    let most = *dice.pick(&[12, 200, 900, 1500]).unwrap();
    Viewport::window(
        dice.range(1, most) as u32,
        dice.range(1, most) as u32,
        dice.range(1, 2) as f32,
    )
}

fn random_input(dice: &mut Dice, viewport: Viewport) -> Input {
    let at = Point::from((
        dice.range(-5, viewport.width as i32 + 5),
        dice.range(-5, viewport.height as i32 + 5),
    ));
    let letters: Vec<char> = "ooooooooohjklyubnhjklyubnabcdefgimMRsstxzz>>.?é"
        .chars()
        .collect();
    let key = match dice.range(0, 19) {
        0 => return Input::Click(at, Button::Right),
        1 | 2 => return Input::Click(at, Button::Left),
        3 => return Input::Point(dice.percent(90).then_some(at)),
        4 => return Input::Scroll(dice.range(-3, 3)),
        5 => Key::F(2),
        6 => Key::Enter,
        7..=9 => *dice.pick(&Key::NAMED).unwrap(),
        _ => Key::Char(*dice.pick(&letters).unwrap()),
    };
    Input::Press(Press {
        key,
        shift: dice.percent(5),
        ctrl: dice.percent(5),
        repeat: dice.percent(10),
    })
}

#[test]
fn nothing_that_a_player_can_do_panics() {
    let (data, mut painter) = (Data::builtin(), Painter::default());
    let mut turns_played = 0;
    for seed in 0..45 {
        let mut dice = Dice::stream(seed, "monkey", 0);
        let feel = Feel::named(Feel::NAMES[seed as usize % 3]).unwrap();
        let mut stack = Stack::new(
            Setup {
                feel,
                ..Setup::default()
            },
            random_viewport(&mut dice),
        );
        let class = dice.pick(data.classes()).unwrap();
        stack.open(Time::ZERO, |context| {
            vec![
                Box::new(Title::new(&data)),
                Box::new(Play::new(&data, seed, class, context)),
            ]
        });
        let mut now = 0;
        for _ in 0..400 {
            if dice.percent(4) {
                stack.resize(random_viewport(&mut dice));
            }
            stack.input(
                random_input(&mut dice, stack.viewport()),
                Time::from_millis(now),
            );
            for _ in 0..dice.range(0, 8) {
                now += dice.range(0, 120) as u64;
                stack.advance(Time::from_millis(now));
            }
            let canvas = stack.draw(Time::from_millis(now));
            if dice.percent(10) {
                painter.image(&canvas);
                let text = stack.text(Time::from_millis(now));
                turns_played += usize::from(text.contains("Turn ") && !text.contains("Turn 0"));
            }
        }
    }
    assert!(
        turns_played > 200,
        "the monkey hardly played: {turns_played}"
    );
}
