//! Draws a subject's sprite on a child, so that the game's own `Sprite` and `Transform` stay as it left them.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::RenderLayers;
use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::sprite::Anchor;

use crate::clips::Picture;
use crate::ghost::Ghost;
use crate::{Body, Paint, Subject};

/// How far in front of a sprite its flash is.
const FLASH_DEPTH: f32 = 0.0005;

/// A child that draws its parent's sprite.
#[derive(Component, Debug)]
#[relationship(relationship_target = Mirrored)]
pub(crate) struct MirrorOf(Entity);

/// A sprite that is on no render layer, since its mirror is drawn in its place.
#[derive(Component, Debug)]
#[relationship_target(relationship = MirrorOf)]
pub(crate) struct Mirrored(Entity);

impl Mirrored {
    pub fn mirror(&self) -> Entity {
        self.0
    }
}

/// The child of a mirror that draws its tint, from its first flash on. Bevy multiplies a sprite by
/// its colour, which could never make it white, so this is a white copy in the tint's colour.
#[derive(Component, Debug)]
pub(crate) struct Flash(Entity);

pub(crate) fn add_mirrors(
    bare: Query<
        (Entity, Has<Body>, Option<&RenderLayers>),
        (
            With<Sprite>,
            Without<Mirrored>,
            Without<MirrorOf>,
            Or<(With<Subject>, With<Ghost>, With<Body>)>,
        ),
    >,
    mut taken_off: RemovedComponents<Sprite>,
    spriteless: Query<&Mirrored, Without<Sprite>>,
    mut commands: Commands,
) {
    for (source, is_posed, layers) in &bare {
        let layers = layers.filter(|it| **it != RenderLayers::none()).cloned();
        let mirror = (
            MirrorOf(source),
            ChildOf(source),
            Sprite::default(),
            layers.unwrap_or_default(),
        );
        commands.spawn(mirror).insert_if(Body, || !is_posed);
        commands.entity(source).insert(RenderLayers::none());
    }
    for mirrored in spriteless.iter_many(taken_off.read()) {
        commands.entity(mirrored.0).try_despawn();
    }
}

/// It is the mirror that the pointer meets. Its events bubble up to the subject.
#[cfg(feature = "picking")]
pub(crate) fn pass_on_picking(
    changed: Query<(&Pickable, &Mirrored), Or<(Changed<Pickable>, Changed<Mirrored>)>>,
    mut taken_off: RemovedComponents<Pickable>,
    unpickable: Query<&Mirrored, Without<Pickable>>,
    mut commands: Commands,
) {
    for (pickable, mirrored) in &changed {
        commands.entity(mirrored.0).try_insert(*pickable);
    }
    for mirrored in unpickable.iter_many(taken_off.read()) {
        commands.entity(mirrored.0).try_remove::<Pickable>();
    }
}

pub(crate) fn update_mirrors(
    changed: Query<
        Entity,
        (
            With<Mirrored>,
            Or<(
                Changed<Sprite>,
                Changed<Anchor>,
                Changed<Picture>,
                Changed<Paint>,
                Changed<RenderLayers>,
            )>,
        ),
    >,
    repainted: Query<&MirrorOf, Changed<Paint>>,
    sources: Query<(&Sprite, &Anchor, &RenderLayers, Option<&Picture>, &Mirrored)>,
    paints: Query<&Paint>,
    mut drawn: Query<
        (&mut Sprite, &mut Anchor, &mut RenderLayers, Option<&Flash>),
        Without<Mirrored>,
    >,
    mut silhouettes: Silhouettes,
    mut commands: Commands,
) {
    silhouettes.forget_changed();
    let repainted = repainted
        .iter()
        .map(|it| it.0)
        .filter(|it| !changed.contains(*it));
    for source in changed.iter().chain(repainted) {
        let Ok((own, anchor, layers, picture, &Mirrored(mirror))) = sources.get(source) else {
            continue;
        };
        let Ok((mut sprite, mut its_anchor, mut its_layers, flash)) = drawn.get_mut(mirror) else {
            continue;
        };
        let paint = paints
            .get(mirror)
            .or(paints.get(source))
            .copied()
            .unwrap_or_default();
        let opacity = own.color.alpha() * paint.opacity;
        (*sprite, *its_anchor) = (own.clone(), *anchor);
        sprite.color.set_alpha(opacity);
        if let (Some(atlas), Some(Picture(Some(index)))) = (&mut sprite.texture_atlas, picture) {
            atlas.index = *index;
        }
        if *layers != RenderLayers::none() {
            its_layers.clone_from(layers);
            commands.entity(source).insert(RenderLayers::none());
        }

        let (flash, is_lit) = (flash.map(|it| it.0), paint.tint.alpha() > 0.0);
        let lit = is_lit.then(|| {
            let copy =
                silhouettes.painted(&sprite, paint.tint.with_alpha(paint.tint.alpha() * opacity));
            (copy, *anchor, its_layers.clone(), Visibility::Inherited)
        });
        match (flash, lit) {
            (Some(flash), Some(lit)) => _ = commands.entity(flash).try_insert(lit),
            (Some(flash), None) => _ = commands.entity(flash).try_insert(Visibility::Hidden),
            (None, Some(lit)) => {
                let place = Transform::from_xyz(0.0, 0.0, FLASH_DEPTH);
                let flash = commands.spawn((lit, place, ChildOf(mirror))).id();
                commands.entity(mirror).insert(Flash(flash));
            }
            (None, None) => {}
        }
    }
}

/// White copies of images, each made when it first flashes.
#[derive(SystemParam)]
pub(crate) struct Silhouettes<'w, 's> {
    images: ResMut<'w, Assets<Image>>,
    events: MessageReader<'w, 's, AssetEvent<Image>>,
    made: Local<'s, HashMap<AssetId<Image>, Option<Handle<Image>>>>,
}

impl Silhouettes<'_, '_> {
    fn forget_changed(&mut self) {
        for event in self.events.read() {
            let (AssetEvent::Added { id }
            | AssetEvent::Modified { id }
            | AssetEvent::Removed { id }
            | AssetEvent::Unused { id }
            | AssetEvent::LoadedWithDependencies { id }) = event;
            self.made.remove(id);
        }
    }

    /// A sprite of the same shape, all in one colour. An image whose pixels cannot be read, such as
    /// a compressed one, is brightened toward that colour instead.
    fn painted(&mut self, sprite: &Sprite, color: Color) -> Sprite {
        let made = self.made.entry(sprite.image.id()).or_insert_with(|| {
            let white = whitened(self.images.get(&sprite.image)?)?;
            Some(self.images.add(white))
        });
        let (image, color) = match made {
            Some(white) => (white.clone(), color),
            None => (
                sprite.image.clone(),
                (color.to_linear() * 4.0).with_alpha(color.alpha()).into(),
            ),
        };
        Sprite {
            image,
            color,
            ..sprite.clone()
        }
    }
}

fn whitened(image: &Image) -> Option<Image> {
    let mut pixels = image.clone().try_into_dynamic().ok()?.into_rgba8();
    pixels
        .pixels_mut()
        .for_each(|pixel| pixel.0 = [255, 255, 255, pixel.0[3]]);
    Some(Image {
        sampler: image.sampler.clone(),
        ..Image::from_dynamic(pixels.into(), true, RenderAssetUsages::default())
    })
}
