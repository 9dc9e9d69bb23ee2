//! Every creature's clips.

use std::collections::BTreeSet;
use std::fs::File;
use std::path::Path;

use amulet_rules::{Data, Role, Trait};
use coven_rules::Kind;
use stage::palette::SLATE;
use stage::{Canvas, Picture, Rect, Sheet, Sprite, Viewport};
use ui::{Holding, Puppet};

const EVERYONES: [&str; 5] = ["idle", "move", "attack", "hurt", "death"];
const LEADERS: [&str; 3] = ["cast", "shoot", "shove"];

fn sheets() -> [(&'static str, &'static Sheet); 3] {
    [
        ("amulet", amulet_ui::sheet()),
        ("coven", coven_ui::sheet()),
        ("slip", slip_ui::sheet()),
    ]
}

/// Each, and whether it is a hero, a wizard or a boss.
fn creatures() -> Vec<(&'static Puppet, bool)> {
    let data = Data::builtin();
    let named = |sheet: &'static Sheet, name: &str| {
        sheet
            .puppet(name)
            .unwrap_or_else(|| panic!("{name} has no puppet"))
    };
    let heroes = data.classes().iter().map(|it| (&it.id, true));
    let monsters = data
        .monsters()
        .iter()
        .map(|it| (&it.id, it.has(&Trait::Boss)));
    let amulet = heroes
        .chain(monsters)
        .map(|(id, leads)| (named(amulet_ui::sheet(), id), leads));
    let coven = Kind::ALL
        .into_iter()
        .filter(|it| it.is_wizard() || it.is_ghost())
        .map(|it| {
            (
                coven_ui::unit(it).puppet.unwrap(),
                it.is_wizard() || it == Kind::King,
            )
        });
    let guards = ["hobgoblin", "eye"]
        .into_iter()
        .flat_map(|kind| ["up", "down", "left", "right"].map(|way| format!("{kind}_{way}")));
    let slip = guards.chain(["goblin".to_owned(), "thief".to_owned()]);
    let slip = slip.map(|name| (named(slip_ui::sheet(), &name), name == "thief"));
    amulet.chain(coven).chain(slip).collect()
}

/// Its pixels, placed from the first, so that one that is only moved has the same.
fn shape(sprite: &Sprite) -> Vec<(isize, isize, [u8; 4])> {
    let drawn = sprite.pixels.iter().enumerate().filter(|it| it.1[3] > 0);
    let placed: Vec<_> = drawn
        .map(|(at, pixel)| {
            (
                (at % sprite.width) as isize,
                (at / sprite.width) as isize,
                *pixel,
            )
        })
        .collect();
    placed
        .iter()
        .map(|(x, y, pixel)| (x - placed[0].0, y - placed[0].1, *pixel))
        .collect()
}

#[test]
fn every_creature_has_every_clip_with_frames_that_differ_by_more_than_a_shift() {
    for (puppet, leads) in creatures() {
        for name in EVERYONES.iter().chain(LEADERS.iter().filter(|_| leads)) {
            assert!(
                puppet.clip(&[name]).is_some(),
                "{} cannot {name}",
                puppet.name
            );
        }
        for clip in puppet.clips() {
            let shapes: Vec<_> = (0..clip.frames())
                .map(|it| shape(puppet.sprite(clip, it, Holding::Usual)))
                .collect();
            let (poses, name) = (BTreeSet::from_iter(&shapes).len(), (puppet.name, clip.name));
            let least = match clip.name {
                "death" => 3,
                "sleep" => 1,
                _ => 2,
            };
            if clip.name == "attack" || LEADERS.contains(&clip.name) {
                assert!(
                    0 < clip.contact && clip.contact + 1 < clip.frames(),
                    "{name:?} lacks a wind-up or a recovery"
                );
                assert_eq!(
                    BTreeSet::from_iter(&shapes[clip.contact - 1..=clip.contact + 1]).len(),
                    3,
                    "{name:?}"
                );
            }
            assert!(poses >= least, "{name:?} has {poses} poses");
        }
    }
}

#[test]
fn each_hero_looks_different_with_each_weapon_and_with_none() {
    let data = Data::builtin();
    let weapons = data
        .items()
        .iter()
        .filter(|it| matches!(it.role, Role::Weapon { .. }));
    let weapons: Vec<_> = weapons.map(|it| Some(&*it.id)).chain([None]).collect();
    for class in data.classes() {
        let hero = amulet_ui::sheet().puppet(&class.id).unwrap();
        for clip in ["idle", "attack"].map(|name| hero.clip(&[name]).unwrap()) {
            let shapes = weapons
                .iter()
                .map(|it| shape(hero.sprite(clip, clip.contact, hero.holding(*it))));
            assert_eq!(
                BTreeSet::from_iter(shapes).len(),
                weapons.len(),
                "{}",
                class.id
            );
        }
    }
}

/// It also leaves a contact sheet of each game in `target/tmp`: a row to each creature.
#[test]
fn all_the_art_is_sound_and_a_portrait_fits_its_cell() {
    const SCALE: f32 = 2.0;
    const ROOM: f32 = 40.0 * SCALE;
    for (game, sheet) in sheets() {
        sheet.check().unwrap();
        let frames = |puppet: &Puppet| {
            puppet
                .clips()
                .iter()
                .map(|it| it.frames() + 1)
                .sum::<usize>()
        };
        let columns = sheet.puppets().iter().map(frames).max().unwrap() as f32 + 1.0;
        let rows = sheet.puppets().len() as f32;
        let mut canvas = Canvas::new(Viewport::window(
            (columns * ROOM) as u32,
            (rows * ROOM) as u32,
            1.0,
        ));
        canvas.fill(canvas.viewport().bounds(), SLATE);
        for (puppet, row) in sheet.puppets().iter().zip(0u8..) {
            let portrait = sheet.get(puppet.name).unwrap();
            assert!(
                portrait.width <= 18 && portrait.height <= 18,
                "{}",
                puppet.name
            );
            let frames = puppet.clips().iter().flat_map(|clip| {
                (0..=clip.frames()).map(move |it| {
                    (it < clip.frames()).then(|| puppet.sprite(clip, it, Holding::Usual))
                })
            });
            for (sprite, column) in frames
                .zip(0u8..)
                .filter_map(|(it, column)| Some((it?, column)))
            {
                let ((x, y), [width, height]) = (
                    sprite.corner,
                    [sprite.width, sprite.height].map(|it| it as i32),
                );
                let [x, y, width, height] =
                    [x + 16, y + 20, width, height].map(|it| it as f32 * SCALE);
                let rect = Rect::new(
                    f32::from(column) * ROOM + x,
                    f32::from(row) * ROOM + y,
                    width,
                    height,
                );
                canvas.picture(Picture::new(sprite, rect));
            }
        }
        let image = platform::Painter::default().image(&canvas);
        let file =
            File::create(Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{game}-clips.png")))
                .unwrap();
        let mut png = png::Encoder::new(file, image.width, image.height);
        png.set_color(png::ColorType::Rgb);
        png.set_compression(png::Compression::Fast);
        let parts: Vec<u8> = image
            .pixels
            .iter()
            .flat_map(|it| [it >> 16, it >> 8, *it].map(|it| it as u8))
            .collect();
        png.write_header()
            .unwrap()
            .write_image_data(&parts)
            .unwrap();
    }
}
