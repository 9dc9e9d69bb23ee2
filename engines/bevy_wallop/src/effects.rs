//! Particles, beams, rings, marks and numbers, on entities that are used again and again.

use bevy::camera::visibility::RenderLayers;
use bevy::ecs::system::SystemParam;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use wallop::frame::{Label, Layer, Quad, Stamp};

use crate::ghost::Ghost;
use crate::{Subject, Wallop, WallopCamera, bevy_color};

/// The ground's effects lie within this much of z, just behind the farthest subject.
const GROUND_DEPTH: f32 = 0.01;
/// The others begin here. A 2D camera sees up to 1,000.
const AIR_Z: f32 = 900.0;
const AIR_STEP: f32 = 0.001;
/// Words are set at one size and then scaled, since each size would fill an atlas of its own.
const FONT_SIZE: f32 = 48.0;
/// A font's size, for digits as tall as one.
const FONT_SHARE: f32 = 1.15;
const STAMP_SIDE: u16 = 64;

/// How missiles, particles and numbers look.
#[derive(Resource, Clone, Debug, Default)]
pub struct Looks {
    /// The type of the floating numbers. Its size comes from the feel.
    pub font: TextFont,
    sprites: Vec<Sprite>,
}

impl Looks {
    /// Gives a sprite a number, for a beat's `missile_look` or `particle_look`. The first is 1. A
    /// missile's picture points to the right.
    pub fn add(&mut self, sprite: Sprite) -> u64 {
        self.sprites.push(sprite);
        self.sprites.len() as u64
    }

    fn get(&self, look: u64) -> Option<&Sprite> {
        self.sprites
            .get(usize::try_from(look.checked_sub(1)?).ok()?)
    }
}

#[derive(Component)]
pub(crate) struct Pooled;

/// The first of its entities are in use, and the rest are hidden.
#[derive(Default)]
struct Pool {
    entities: Vec<Entity>,
    used: usize,
    shown: usize,
}

impl Pool {
    /// The next that is free, if the pool has one that is still `there`.
    fn next(&mut self, is_there: impl Fn(Entity) -> bool) -> Option<Entity> {
        self.used += 1;
        self.entities
            .get(self.used - 1)
            .copied()
            .filter(|it| is_there(*it))
    }

    /// Takes in a new one, where `next` had none.
    fn fill(&mut self, entity: Entity) {
        match self.entities.get_mut(self.used - 1) {
            Some(lost) => *lost = entity,
            None => self.entities.push(entity),
        }
    }

    /// Begins a new frame, and gives those that the last one stopped using.
    fn rest(&mut self) -> &[Entity] {
        let used = std::mem::take(&mut self.used);
        let shown = std::mem::replace(&mut self.shown, used);
        &self.entities[used..shown.max(used)]
    }
}

#[derive(SystemParam)]
pub(crate) struct Pools<'w, 's> {
    quads: Local<'s, Pool>,
    labels: Local<'s, Pool>,
    stamps: Local<'s, Vec<Handle<Image>>>,
    places: Query<'w, 's, (&'static mut Transform, &'static mut Visibility), With<Pooled>>,
    sprites: Query<'w, 's, &'static mut Sprite, With<Pooled>>,
    words: Query<
        'w,
        's,
        (
            &'static mut Text2d,
            &'static mut TextColor,
            &'static mut TextFont,
        ),
        With<Pooled>,
    >,
    looks: Res<'w, Looks>,
    commands: Commands<'w, 's>,
}

impl Pools<'_, '_> {
    fn quad(&mut self, quad: Quad, z: f32, within: &Transform, layers: &RenderLayers) {
        let sprite = match self.looks.get(quad.look) {
            Some(own) => Sprite {
                color: own.color.with_alpha(own.color.alpha() * quad.color.a),
                ..own.clone()
            },
            None => Sprite {
                image: self.stamps[quad.stamp as usize].clone(),
                ..Sprite::from_color(blended(quad.color), quad.size.into())
            },
        };
        let place = Transform::from_xyz(quad.at.x, quad.at.y, z);
        let place = *within * place.with_rotation(Quat::from_rotation_z(quad.rotation));
        match self.quads.next(|it| self.sprites.contains(it)) {
            Some(entity) => {
                self.sprites
                    .get_mut(entity)
                    .into_iter()
                    .for_each(|mut it| it.clone_from(&sprite));
                self.show(entity, place);
            }
            None => self.quads.fill(
                self.commands
                    .spawn((Pooled, sprite, place, layers.clone()))
                    .id(),
            ),
        }
    }

    fn label(&mut self, label: Label<'_>, z: f32, layers: &RenderLayers) {
        let scale = Vec2::splat(label.size * FONT_SHARE / FONT_SIZE).extend(1.0);
        let place = Transform::from_xyz(label.at.x, label.at.y, z).with_scale(scale);
        let color = TextColor(blended(label.color));
        let font = TextFont {
            font_size: FontSize::Px(FONT_SIZE),
            ..self.looks.font.clone()
        };
        match self.labels.next(|it| self.words.contains(it)) {
            Some(entity) => {
                if let Ok((mut text, mut own_color, mut own_font)) = self.words.get_mut(entity) {
                    // A change to either has it laid out again.
                    if text.0 != label.text {
                        label.text.clone_into(&mut text.0);
                    }
                    own_font.set_if_neq(font);
                    *own_color = color;
                }
                self.show(entity, place);
            }
            None => {
                let parts = (
                    Pooled,
                    Text2d::new(label.text),
                    color,
                    font,
                    place,
                    layers.clone(),
                );
                self.labels.fill(self.commands.spawn(parts).id());
            }
        }
    }

    fn show(&mut self, entity: Entity, place: Transform) {
        if let Ok((mut transform, mut visibility)) = self.places.get_mut(entity) {
            transform.set_if_neq(place);
            visibility.set_if_neq(Visibility::Inherited);
        }
    }

    fn hide_the_rest(&mut self) {
        for entity in self.quads.rest().iter().chain(self.labels.rest()) {
            if let Ok((_, mut visibility)) = self.places.get_mut(*entity) {
                *visibility = Visibility::Hidden;
            }
        }
    }
}

/// Recipes are made for blending in sRGB, and Bevy blends in linear light. There the same opacity
/// shows a bright colour on a dark ground far more strongly.
fn blended(color: wallop::Color) -> Color {
    let brightness = color.r.max(color.g).max(color.b);
    bevy_color(color).with_alpha(color.a.powf(1.0 + 0.6 * brightness))
}

fn stamp_image(stamp: Stamp) -> Image {
    let mut image = Image {
        data: Some(stamp.pixels(STAMP_SIDE).collect()),
        sampler: ImageSampler::linear(),
        ..default()
    };
    let size = &mut image.texture_descriptor.size;
    (size.width, size.height) = (STAMP_SIDE.into(), STAMP_SIDE.into());
    image
}

pub(crate) fn draw<C: Send + Sync + 'static>(
    wallop: Res<Wallop<C>>,
    mut pools: Pools,
    mut images: ResMut<Assets<Image>>,
    cameras: Query<(&Transform, Option<&RenderLayers>), (With<WallopCamera>, Without<Pooled>)>,
    subjects: Query<&GlobalTransform, Or<(With<Subject>, With<Ghost>)>>,
) {
    if pools.stamps.is_empty() {
        *pools.stamps = Stamp::ALL.map(|it| images.add(stamp_image(it))).into();
    }
    if !wallop.is_changing {
        return;
    }
    let (frame, world) = (wallop.frame(), Transform::IDENTITY);
    let (camera, layers) = cameras.iter().next().unwrap_or((&world, None));
    let layers = &layers.cloned().unwrap_or_default();

    let (mut farthest, mut count) = (None, 0.0);
    frame.quads(Layer::Ground, |quad| {
        let farthest = *farthest.get_or_insert_with(|| {
            let depths = subjects.iter().map(|it| it.translation().z);
            depths.reduce(f32::min).unwrap_or(0.0)
        });
        count += 1.0;
        let z = farthest - GROUND_DEPTH * (1.0 - count / (count + 256.0)) - GROUND_DEPTH / 10.0;
        pools.quad(quad, z, &world, layers);
    });

    let mut z = AIR_Z;
    let mut nearer = || {
        z += AIR_STEP;
        z
    };
    frame.quads(Layer::Air, |quad| {
        pools.quad(quad, nearer(), &world, layers)
    });
    frame.labels(|label| pools.label(label, nearer(), layers));
    let zoom = frame.view(wallop::Point::ZERO).zoom.max(0.01);
    let screen = Transform {
        translation: camera.translation.with_z(0.0),
        scale: Vec2::splat(zoom.recip()).extend(1.0),
        ..*camera
    };
    frame.quads(Layer::Screen, |quad| {
        pools.quad(quad, nearer(), &screen, layers)
    });
    pools.hide_the_rest();
}
