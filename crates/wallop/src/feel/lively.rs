//! The recipes of the `default` feel.

use crate::effect::{
    Area, Beam, Fade, Flash, Gauge, Ghost, HitStop, Kick, Light, Lunge, Missile, Number, On, Pop,
    Puff, Recoil, Ring, Shake, Shudder, Slide, Sound, Source, Squash, Tilt, Tint, Trail, When,
};
use crate::{Color, Ease, Feel, Recipe};

const RED: Color = Color::hex(0xf0382c);
const PALE_RED: Color = Color::hex(0xff7a6e);
const CREAM: Color = Color::hex(0xfff3c4);
const GREY: Color = Color::hex(0xc3c5d1);

/// A recipe that goes with a blow, or has none, and ignores strength.
fn plain() -> Recipe {
    Recipe::new().weakest(1.0).blow(false)
}

fn sound(name: &'static str) -> Sound {
    Sound::new().name(name)
}

fn health() -> Gauge {
    Gauge::new().delay_ms(90.0).ms(250.0)
}

fn blow(flash: Color, number: Color) -> Recipe {
    Recipe::new()
        .weakest(0.55)
        .with(Flash::new().ms(190.0).color(flash).ease(Ease::QuadIn))
        .with(Recoil::new().size(0.28))
        .with(Shudder::new().size(0.08))
        .with(Squash::new().amount(0.22))
        .with(Puff::new().count(16).push(3.0).gravity(5.0))
        .with(Number::new().color(number))
        .with(health())
        .with(HitStop::new().ms(55.0).min_strength(0.6))
        .with(Light::new().radius(1.8).brightness(0.45).ms(160.0))
}

fn missiles(feel: Feel) -> Feel {
    let shot = plain()
        .with(Missile::new().ms(30.0).ms_per_cell(22.0))
        .with(
            Trail::new()
                .ms(150.0)
                .every_ms(4.0)
                .size(0.09)
                .opacity(0.55),
        )
        .with(
            Recoil::new()
                .on(On::Actor)
                .when(When::Start)
                .size(-0.12)
                .ms(160.0),
        )
        .with(sound("shot").when(When::Start).on(On::Actor));
    let throw = plain()
        .with(
            Missile::new()
                .ms(60.0)
                .ms_per_cell(28.0)
                .arc(0.12)
                .spin(5.0),
        )
        .with(
            Recoil::new()
                .on(On::Actor)
                .when(When::Start)
                .size(0.18)
                .ms(160.0),
        )
        .with(sound("throw").when(When::Start).on(On::Actor));
    let spell = plain()
        .with(Missile::new().ms(40.0).ms_per_cell(24.0))
        .with(
            Trail::new()
                .ms(320.0)
                .every_ms(3.0)
                .size(0.26)
                .whiten(0.15)
                .drift(1.8),
        )
        .with(
            Light::new()
                .source(Source::Missile)
                .radius(3.0)
                .brightness(0.6)
                .ms(80.0),
        )
        .with(sound("spell").when(When::Start).on(On::Actor));
    feel.with_recipe("shot", shot)
        .with_recipe("throw", throw)
        .with_recipe("spell", spell)
}

fn blasts(feel: Feel) -> Feel {
    let glow = Light::new().when(When::Start).source(Source::Area);
    let bolt = plain()
        .wind_up_ms(60.0)
        .with(Beam::new().ms(240.0).width(0.3))
        .with(
            Area::new()
                .ms(220.0)
                .opacity(0.4)
                .on(On::Actor)
                .spread_ms(6.0),
        )
        .with(glow.clone().radius(2.6).brightness(0.5).ms(300.0))
        .with(sound("bolt").when(When::Start));
    let flames = Puff::new()
        .when(When::Start)
        .size(0.34)
        .whiten(0.1)
        .gravity(-3.0)
        .ms(620.0)
        .min_life_ms(300.0)
        .max_life_ms(620.0);
    let burst = plain()
        .wind_up_ms(70.0)
        .with(
            Area::new()
                .ms(340.0)
                .opacity(0.62)
                .spread_ms(26.0)
                .ease(Ease::SineInOut),
        )
        .with(Ring::new().when(When::Start).to(2.9).width(0.2).ms(340.0))
        .with(flames.clone().count(70).speed(14.0))
        .with(
            Light::new()
                .when(When::Start)
                .radius(6.5)
                .brightness(1.0)
                .ms(520.0),
        )
        .with(sound("burst").when(When::Start));
    let breath = plain()
        .wind_up_ms(120.0)
        .with(
            Area::new()
                .ms(340.0)
                .opacity(0.6)
                .on(On::Actor)
                .spread_ms(22.0)
                .ease(Ease::SineInOut),
        )
        .with(flames.on(On::Actor).count(60).speed(10.0).push(18.0))
        .with(Recoil::new().on(On::Actor).when(When::Start).size(-0.2))
        .with(glow.radius(2.2).brightness(0.4).ms(480.0))
        .with(sound("breath").when(When::Start));
    feel.with_recipe("bolt", bolt)
        .with_recipe("burst", burst)
        .with_recipe("breath", breath)
}

fn outcomes(feel: Feel) -> Feel {
    let hurt = blow(Color::WHITE, PALE_RED)
        .urgent(true)
        .with(Tint::new().color(RED).opacity(0.16).min_strength(0.6))
        .with(sound("hurt"));
    let miss = plain()
        .blow(true)
        .with(Tilt::new().degrees(14.0).ms(260.0))
        .with(Number::new().color(GREY).size(0.42).pop(0.0).ms(560.0))
        .with(sound("miss"));
    let heal = plain()
        .with(Number::new())
        .with(health().delay_ms(0.0))
        .with(
            Puff::new()
                .count(14)
                .speed(2.6)
                .gravity(-6.0)
                .size(0.13)
                .ms(600.0)
                .max_life_ms(600.0),
        )
        .with(Light::new().brightness(0.5).ms(400.0))
        .with(sound("heal"));
    let death = plain()
        .with(Ghost::new().ms(340.0).scale(1.25).rise(0.15))
        .with(
            Puff::new()
                .color(CREAM)
                .count(30)
                .size(0.2)
                .speed(6.5)
                .ms(560.0)
                .max_life_ms(560.0),
        )
        .with(Ring::new().color(CREAM).to(0.95).width(0.07).ms(260.0))
        .with(HitStop::new().ms(45.0))
        .with(sound("death"));
    feel.with_recipe("hit", blow(RED, CREAM).with(sound("hit")))
        .with_recipe("hurt", hurt)
        .with_recipe("miss", miss)
        .with_recipe(
            "ache",
            plain()
                .with(Number::new().size(0.45).pop(0.2))
                .with(health())
                .with(sound("ache")),
        )
        .with_recipe("heal", heal)
        .with_recipe("death", death)
}

pub(super) fn recipes(feel: Feel) -> Feel {
    let step = plain()
        .with(Slide::new().hop(0.07))
        .with(sound("step").volume(0.3));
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
    outcomes(blasts(missiles(feel)))
        .with_recipe("step", step)
        .with_recipe("strike", plain().with(Lunge::new()))
        .with_recipe("quake", quake)
        .with_recipe("appear", plain().with(Fade::new()))
        .with_recipe("vanish", vanish)
        .with_recipe("pickup", pickup)
        .with_recipe("alert", alert)
        .with_recipe("magic", magic)
}
