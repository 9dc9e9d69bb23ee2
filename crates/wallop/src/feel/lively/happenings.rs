//! Comings, goings and other small news.

use super::{plain, sound};
use crate::effect::{Fade, Ghost, Kick, Light, Number, Pop, Puff, Ring, Shake, Squash};
use crate::{Ease, Feel};

pub(super) fn recipes(feel: Feel) -> Feel {
    let quake = plain().with(Shake::new()).with(Kick::new().size(0.08));
    let vanish = plain()
        .hold_ms(140.0)
        .with(
            Ghost::new()
                .ms(200.0)
                .scale(0.0)
                .fade(0.5)
                .ease(Ease::BackIn),
        )
        .with(Puff::new().count(10))
        .with(sound("vanish"));
    let pickup = plain()
        .with(
            Ghost::new()
                .ms(340.0)
                .rise(0.9)
                .scale(1.3)
                .ease(Ease::SineOut),
        )
        .with(Number::new().size(0.45).above(0.8))
        .with(Puff::new().count(7).size(0.11).speed(3.5))
        .with(sound("pickup"));
    let alert = plain()
        .with(Squash::new().amount(-0.25))
        .with(Number::new().size(0.7).rise(0.25).pop(0.8))
        .with(sound("alert"));
    let magic = plain()
        .with(Ring::new().to(1.4).width(0.09).ms(340.0))
        .with(Pop::new().amount(0.2))
        .with(Puff::new().count(26).speed(6.0).gravity(-2.0))
        .with(Light::new().radius(4.0).brightness(0.6).ms(420.0))
        .with(sound("magic"));
    feel.with_recipe("quake", quake)
        .with_recipe("appear", plain().with(Fade::new()))
        .with_recipe("vanish", vanish)
        .with_recipe("pickup", pickup)
        .with_recipe("alert", alert)
        .with_recipe("magic", magic)
}
