//! Things that fly.

use super::{plain, sound};
use crate::Feel;
use crate::effect::{Light, Missile, On, Recoil, Source, Trail, When};

pub(super) fn recipes(feel: Feel) -> Feel {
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
    let magic = |flight: Missile| {
        let trail = Trail::new().ms(380.0).every_ms(4.0).size(0.24).drift(1.2);
        let glow = Light::new().source(Source::Missile).radius(2.6).ms(80.0);
        let kick = Recoil::new().on(On::Actor).when(When::Start).size(-0.14);
        plain()
            .with(flight.spin(4.0))
            .with(trail.whiten(0.2))
            .with(glow.brightness(0.55))
            .with(kick)
            .with(sound("spell").when(When::Start).on(On::Actor))
    };
    let (orb, lob) = (Missile::new().ms(70.0), Missile::new().ms(180.0).arc(0.3));
    feel.with_recipe("orb", magic(orb.ms_per_cell(34.0)))
        .with_recipe("lob", magic(lob.ms_per_cell(30.0)))
        .with_recipe("shot", shot)
        .with_recipe("throw", throw)
        .with_recipe("spell", spell)
}
