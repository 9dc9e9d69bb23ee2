//! Which picture of its atlas a subject shows, and which way it faces.

use std::borrow::Cow;

use bevy::prelude::*;
use wallop::SpriteClip;
use wallop::frame::{Action, Role};

use crate::Wallop;
use crate::ghost::Ghost;

/// The pictures of a sprite's atlas that show each action. Put it beside the `Sprite`. They count
/// from [`first`](Self::first), and at rest the sprite's own index shows.
///
/// ```
/// use bevy_wallop::prelude::*;
///
/// let clips = Clips::new()
///     .actor("step", SpriteClip::new(4).starting_at(1))
///     .actor("strike", SpriteClip::new(5).contact(2).starting_at(5))
///     .target("hit", SpriteClip::new(2).starting_at(10))
///     .ghost("death", SpriteClip::new(5).starting_at(12));
/// ```
#[derive(Component, Clone, Debug, Default)]
#[require(Picture)]
#[must_use]
pub struct Clips {
    first: usize,
    clips: Vec<(Role, Cow<'static, str>, SpriteClip)>,
}

impl Clips {
    /// With none yet.
    pub fn new() -> Clips {
        Clips::default()
    }

    /// Where this creature's pictures begin, in an atlas that has several.
    pub fn first(self, first: usize) -> Clips {
        Clips { first, ..self }
    }

    /// For doing a beat whose first recipe is this.
    pub fn actor(self, recipe: impl Into<Cow<'static, str>>, clip: SpriteClip) -> Clips {
        self.with(Role::Actor, recipe.into(), clip)
    }

    /// For having this recipe done to it.
    pub fn target(self, recipe: impl Into<Cow<'static, str>>, clip: SpriteClip) -> Clips {
        self.with(Role::Target, recipe.into(), clip)
    }

    /// For coming to an end by this recipe.
    pub fn ghost(self, recipe: impl Into<Cow<'static, str>>, clip: SpriteClip) -> Clips {
        self.with(Role::Ghost, recipe.into(), clip)
    }

    fn with(mut self, role: Role, recipe: Cow<'static, str>, clip: SpriteClip) -> Clips {
        self.clips.push((role, recipe, clip));
        self
    }

    fn picture(&self, action: Action<'_>) -> Option<usize> {
        let mut clips = self.clips.iter().rev();
        let (.., clip) = clips.find(|it| it.0 == action.role && it.1 == action.recipe)?;
        Some(self.first + clip.frame(action))
    }
}

/// Says that a sprite is drawn facing right. Its `flip_x` then follows the way that it last moved
/// or struck.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct FacesRight;

/// The index that is on show in place of the sprite's own.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Picture(pub Option<usize>);

pub(crate) fn act<C: Send + Sync + 'static>(
    wallop: Res<Wallop<C>>,
    mut actors: Query<(Entity, &Clips, &mut Picture)>,
    mut facing: Query<(Entity, &mut Sprite), With<FacesRight>>,
    bodies: Query<&ChildOf, With<crate::Body>>,
    ghosts: Query<&Ghost>,
) {
    if !wallop.is_changing {
        return;
    }
    let frame = wallop.frame();
    let subject_of = |sprite: Entity| {
        let owner = bodies.get(sprite).map_or(sprite, ChildOf::parent);
        ghosts.get(owner).map_or(owner, |ghost| ghost.of)
    };
    for (entity, clips, mut picture) in &mut actors {
        let action = frame.action(&subject_of(entity));
        picture.set_if_neq(Picture(action.and_then(|it| clips.picture(it))));
    }
    for (entity, sprite) in &mut facing {
        let way = frame.pose(&subject_of(entity)).facing.x;
        if way != 0.0 {
            sprite
                .map_unchanged(|it| &mut it.flip_x)
                .set_if_neq(way < 0.0);
        }
    }
}
