//! The island, the units' sprites and the hearts: plain Bevy.

use bevy::camera::ScalingMode;
use bevy::prelude::*;
use bevy_wallop::prelude::*;

use crate::rules::{Hex, Kind, ROCKS, Unit, island};
use crate::show::clips;

/// How large a pixel of the art is.
const DOT: f32 = 4.0;
/// From a unit's middle to the middle of its hex.
const FEET: Vec2 = vec2(0.0, -5.0 * DOT);
const CREAM: Color = Color::srgb_u8(0xf5, 0xf2, 0xe6);

/// The places of the pictures in `ground.png`.
const CURSOR: usize = 3;
const ROCK: usize = 4;
const ARROW: usize = 5;
const WAVE: usize = 6;
const SHADOW: usize = 7;
const HEART: usize = 8;
const BOLT: usize = 9;

/// Where a unit's middle is.
pub fn place((q, r): Hex) -> Vec2 {
    vec2(24.0 * (q as f32 + r as f32 / 2.0), 5.0 - 17.0 * r as f32) * DOT
}

/// Those that are lower on the screen are in front.
pub fn standing(at: Hex) -> Transform {
    Transform::from_translation(place(at).extend(10.0 + at.1 as f32))
}

pub fn hex_at(point: Vec2) -> Option<Hex> {
    island().find(|hex| (place(*hex) + FEET).distance(point) < 11.0 * DOT)
}

pub fn on_the_ground(at: Hex, z: f32) -> Transform {
    Transform::from_translation((place(at) + FEET).extend(z))
}

#[derive(Resource)]
pub struct Art {
    ground: Sprite,
    units: Sprite,
    pub arrow: u64,
}

#[derive(Component)]
pub struct Cursor;

/// Shows while its unit has more health than this.
#[derive(Component)]
pub struct Pip(pub u32);

#[derive(Component)]
pub struct Heart(pub u32);

#[derive(Component)]
pub struct Bolt(pub u32);

#[derive(Component)]
pub struct Title;

fn picture(sheet: &Sprite, index: usize) -> Sprite {
    let mut sprite = sheet.clone();
    sprite.texture_atlas = sprite.texture_atlas.map(|it| it.with_index(index));
    sprite
}

pub fn set_up(
    mut commands: Commands,
    assets: Res<AssetServer>,
    mut layouts: ResMut<Assets<TextureAtlasLayout>>,
    mut looks: ResMut<Looks>,
) {
    let mut sheet = |path: &'static str, size: UVec2, columns, rows| {
        let layout = TextureAtlasLayout::from_grid(size, columns, rows, None, None);
        Sprite {
            custom_size: Some(size.as_vec2() * DOT),
            ..Sprite::from_atlas_image(assets.load(path), layouts.add(layout).into())
        }
    };
    let ground = sheet("ground.png", uvec2(32, 40), 10, 1);
    let units = sheet("units.png", uvec2(40, 40), 21, 4);

    let scaling_mode = ScalingMode::AutoMin {
        min_width: 960.0,
        min_height: 640.0,
    };
    let view = OrthographicProjection {
        scaling_mode,
        ..OrthographicProjection::default_2d()
    };
    commands.spawn((Camera2d, Projection::from(view), WallopCamera));

    for (hex, index) in island().zip(0usize..) {
        commands.spawn((
            picture(&ground, index * 5 % 7 % 3),
            on_the_ground(hex, hex.1 as f32),
        ));
    }
    for hex in ROCKS {
        commands.spawn((
            picture(&ground, ROCK),
            standing(hex) * Transform::from_xyz(0.0, -2.0 * DOT, 0.0),
        ));
    }
    for wave in 0..70 {
        let (x, y) = (wave * 97 % 251 - 125, wave * 59 % 157 - 78);
        commands.spawn((
            picture(&ground, WAVE),
            Transform::from_xyz(x as f32 * DOT, y as f32 * DOT, -9.0),
        ));
    }
    commands.spawn((Cursor, picture(&ground, CURSOR), Visibility::Hidden));

    let corner = |x: f32, y: f32| Transform::from_xyz(x, y, 50.0);
    for heart in 0..Kind::Knight.health() {
        let (column, row) = ((heart % 5) as f32, (heart / 5) as f32);
        commands.spawn((
            Heart(heart),
            picture(&ground, HEART),
            corner(-440.0 + 32.0 * column, 288.0 - 28.0 * row),
        ));
    }
    for bolt in 0..crate::rules::FULL_CHARGE {
        commands.spawn((
            Bolt(bolt),
            picture(&ground, BOLT),
            corner(-440.0 + 32.0 * bolt as f32, 220.0),
        ));
    }
    let words = |text: &str, size| {
        (
            Text2d::new(text),
            TextFont::from_font_size(FontSize::Px(size)),
            TextColor(CREAM),
        )
    };
    commands.spawn((Title, words("", 28.0), corner(370.0, 276.0)));
    let help = "Click to step, or to strike and shove. With three bolts, click a far foe.";
    commands.spawn((words(help, 16.0), corner(0.0, -304.0)));

    let arrow = looks.add(picture(&ground, ARROW));
    commands.insert_resource(Art {
        ground,
        units,
        arrow,
    });
}

pub fn spawn_unit(commands: &mut Commands, art: &Art, unit: Unit) -> Entity {
    let sprite = Sprite {
        flip_x: unit.kind != Kind::Knight && place(unit.at).x > 0.0,
        ..picture(&art.units, 21 * unit.kind as usize)
    };
    let name = Name::new(format!("{:?}", unit.kind));
    let mut entity = commands.spawn((
        Subject,
        name,
        sprite,
        clips(unit.kind),
        FacesRight,
        standing(unit.at),
    ));
    entity.with_child((
        Follower,
        picture(&art.ground, SHADOW),
        Transform::from_xyz(0.0, -7.0 * DOT, -0.5),
    ));
    for pip in (0..unit.health).filter(|_| unit.kind != Kind::Knight) {
        let x = (pip as f32 - (unit.health - 1) as f32 / 2.0) * 3.0 * DOT;
        let red = Sprite::from_color(Color::srgb_u8(0xf0, 0x58, 0x4f), vec2(2.0, 1.5) * DOT);
        entity.with_child((
            Pip(pip),
            Follower,
            red,
            Transform::from_xyz(x, -10.0 * DOT, 0.5),
        ));
    }
    entity.id()
}
