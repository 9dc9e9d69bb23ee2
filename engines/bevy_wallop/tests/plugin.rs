//! The plugin in an app with no window, whose time goes by 10 ms a frame.

use std::time::Duration;

use bevy::camera::visibility::RenderLayers;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::RequestRedraw;
use bevy_wallop::prelude::*;

const CELL: f32 = 32.0;
const HERE: Vec2 = vec2(0.0, 0.0);
const THERE: Vec2 = vec2(CELL, 0.0);

struct Game(App);

impl Game {
    fn with(plugin: WallopPlugin) -> Game {
        let mut app = App::new();
        app.add_plugins((
            MinimalPlugins,
            TransformPlugin,
            AssetPlugin::default(),
            ImagePlugin::default(),
        ))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
            10,
        )))
        .add_plugins(plugin.cues::<u8>());
        app.update();
        Game(app)
    }

    fn new() -> Game {
        Game::with(WallopPlugin::new(CELL))
    }

    fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        let entity = self.0.world_mut().spawn(bundle).id();
        self.0.update();
        entity
    }

    fn subject(&mut self, at: Vec2) -> Entity {
        self.spawn((
            Subject,
            Sprite::sized(Vec2::splat(CELL)),
            Transform::from_translation(at.extend(5.0)),
        ))
    }

    fn play(&mut self, turn: impl Into<Turn<Entity, u8>>) -> &mut Game {
        self.0.world_mut().resource_mut::<Wallop<u8>>().play(turn);
        self
    }

    fn wait(&mut self, ms: u32) -> &mut Game {
        (0..ms / 10).for_each(|_| self.0.update());
        self
    }

    fn place(&self, entity: Entity) -> Vec3 {
        self.0
            .world()
            .get::<GlobalTransform>(entity)
            .unwrap()
            .translation()
    }

    /// The sprites that would be drawn, from the back to the front.
    fn drawn(&mut self) -> Vec<(Sprite, Vec3)> {
        let mut all = self
            .0
            .world_mut()
            .query::<(&Sprite, &GlobalTransform, &Visibility, &RenderLayers)>();
        let all = all
            .iter(self.0.world())
            .filter(|it| it.2 != Visibility::Hidden && *it.3 != RenderLayers::none());
        let mut all = Vec::from_iter(all.map(|it| (it.0.clone(), it.1.translation())));
        all.sort_by(|a, b| a.1.z.total_cmp(&b.1.z));
        all
    }

    /// Those that are at a subject's depth.
    fn bodies(&mut self) -> Vec<(Sprite, Vec3)> {
        self.drawn()
            .into_iter()
            .filter(|it| (5.0..5.1).contains(&it.1.z))
            .collect()
    }

    fn take<M: Message>(&mut self) -> Vec<M> {
        self.0
            .world_mut()
            .resource_mut::<Messages<M>>()
            .drain()
            .collect()
    }
}

#[test]
fn a_move_is_drawn_from_where_it_began_and_leaves_the_games_transform_alone() {
    let mut game = Game::new();
    let turned =
        Transform::from_rotation(Quat::from_rotation_z(1.0)).with_scale(Vec3::new(3.0, 3.0, 1.0));
    let board = game.spawn((turned, Visibility::default()));
    let own = Transform::from_xyz(10.0, 0.0, 5.0).with_scale(Vec3::new(-2.0, 2.0, 1.0));
    let hero = game.spawn((Subject, Sprite::default(), own, ChildOf(board)));
    let end = game.place(hero).xy();

    game.play(Beat::new("glide").by(hero, HERE).to(end))
        .wait(40);
    let (midway, share) = (
        game.bodies()[0].1.xy(),
        game.bodies()[0].1.xy().length() / end.length(),
    );
    assert!(
        (0.3..0.7).contains(&share) && midway.distance(end * share) < 0.01,
        "{midway}"
    );
    assert_eq!(game.0.world().get(hero), Some(&own));
    assert_eq!(game.wait(1000).bodies()[0].1.xy(), end);
}

#[test]
fn a_flash_is_a_white_copy_in_the_tints_colour_and_then_goes() {
    let mut game = Game::new();
    let dark = Image {
        data: Some(vec![0, 0, 9, 200]),
        ..default()
    };
    let dark = game.0.world_mut().resource_mut::<Assets<Image>>().add(dark);
    let orc = game.spawn((
        Subject,
        Sprite::from_image(dark.clone()),
        Transform::from_xyz(0.0, 0.0, 5.0),
    ));

    game.play(Beat::new("hit").at(orc, HERE)).wait(20);
    let [(body, _), (flash, _)] = &game.bodies()[..] else {
        panic!("{:?}", game.bodies())
    };
    assert_eq!((&body.image, body.color), (&dark, Color::WHITE));
    let copy = game
        .0
        .world()
        .resource::<Assets<Image>>()
        .get(&flash.image)
        .unwrap();
    assert_eq!(copy.data, Some(vec![255, 255, 255, 200]));
    assert!(flash.color.to_srgba().red > 0.9 && flash.color.alpha() > 0.5);
    assert_eq!(game.wait(1000).drawn().len(), 1);
}

#[test]
fn the_atlas_shows_the_contact_frame_as_the_cue_comes() {
    let mut game = Game::new();
    let (hero, orc) = (game.subject(THERE), game.spawn(Subject));
    let clips = Clips::new()
        .first(20)
        .actor("strike", SpriteClip::new(5).contact(2).starting_at(5));
    let sprite = Sprite::from_atlas_image(
        default(),
        TextureAtlas {
            index: 20,
            ..default()
        },
    );
    game.0
        .world_mut()
        .entity_mut(hero)
        .insert((sprite, clips, FacesRight));
    let shown = |game: &mut Game| {
        let sprite = game.bodies().remove(0).0;
        (sprite.texture_atlas.unwrap().index, sprite.flip_x)
    };

    game.play(Beat::new("strike").by(hero, THERE).at(orc, HERE).cue(7))
        .wait(10);
    assert_eq!(
        (shown(&mut game), game.take::<Cue<u8>>()),
        ((25, true), vec![])
    );
    let cues = (0..20)
        .map(|_| game.wait(10).take::<Cue<u8>>())
        .find(|it| !it.is_empty());
    assert_eq!((shown(&mut game), cues), ((27, true), Some(vec![Cue(7)])));
    assert_eq!(shown(game.wait(1000)), (20, true));
}

#[test]
fn a_despawned_subject_stays_until_it_is_seen_to_die_and_leaves_nothing() {
    let mut game = Game::new();
    let (orc, bystander) = (game.subject(THERE), game.subject(HERE));
    let helmet = game.spawn((Body, ChildOf(orc)));
    game.0.world_mut().despawn(orc);
    game.0.world_mut().despawn(bystander);
    game.play(
        Beat::new("shot")
            .and("death")
            .from(vec2(-9.0 * CELL, 0.0))
            .at(orc, THERE),
    );

    let [(waiting, at)] = &game.wait(10).bodies()[..] else {
        panic!("{:?}", game.bodies())
    };
    assert_eq!(
        (waiting.color.alpha(), at.xy(), game.place(helmet).xy()),
        (1.0, THERE, THERE)
    );
    assert!(game.wait(740).bodies()[0].0.color.alpha() < 0.9);
    assert!(game.wait(1000).drawn().is_empty());
    assert!(game.0.world().get_entity(helmet).is_err());
}

#[test]
fn effects_use_the_same_entities_again_and_stains_lie_behind_the_subjects() {
    let mut game = Game::new();
    let orc = game.subject(HERE);
    let mut counts = Vec::new();
    for _ in 0..3 {
        game.play(Beat::new("hit").at(orc, HERE).text("7")).wait(50);
        let mut words = game.0.world_mut().query::<(&Text2d, &Visibility)>();
        assert!(
            words
                .iter(game.0.world())
                .any(|it| it.0.0 == "7" && it.1 != Visibility::Hidden)
        );
        assert!(game.drawn().iter().filter(|it| it.1.z > 900.0).count() >= 10);
        assert_eq!(game.wait(1500).drawn().len(), 1);
        counts.push(
            game.0
                .world_mut()
                .query::<&Transform>()
                .iter(game.0.world())
                .count(),
        );
    }
    assert_eq!(counts, [counts[0]; 3]);

    let drawn = game.play(Beat::new("scorch").to(HERE)).wait(2000).drawn();
    assert!(drawn.len() > 1 && drawn.iter().all(|it| (4.98..=5.0).contains(&it.1.z)));
}

#[test]
fn the_camera_shakes_and_the_game_never_sees_it() {
    let mut game = Game::new();
    let camera = game.spawn((WallopCamera, Transform::from_xyz(100.0, 0.0, 0.0)));
    game.0.add_systems(
        Update,
        |mut camera: Single<&mut Transform, With<WallopCamera>>| {
            assert_eq!(camera.translation.x, 100.0);
            camera.translation.y += 1.0;
        },
    );
    game.play(Beat::new("quake"));
    assert!((0..10).any(|_| (game.wait(10).place(camera).x - 100.0).abs() > 1.0));
    assert_eq!(game.wait(1000).place(camera).x, 100.0);
}

#[test]
fn in_3d_a_leap_goes_over_the_ground_and_up_and_a_follower_stays_down() {
    let mut game = Game::with(WallopPlugin::new(1.0).in_3d());
    let frog = game.spawn((Subject, Transform::from_xyz(0.0, 2.0, 4.0)));
    let rest = Transform::from_xyz(0.0, 0.5, 0.0);
    let (mesh, shadow) = (
        game.spawn((Body, rest, ChildOf(frog))),
        game.spawn((Follower, ChildOf(frog))),
    );

    game.play(Beat::new("leap").by(frog, HERE).to(vec2(0.0, 4.0)))
        .wait(130);
    let (high, low) = (game.place(mesh), game.place(shadow));
    assert!(high.y > 3.3 && (1.5..2.5).contains(&high.z), "{high}");
    assert!(low.distance(vec3(0.0, 2.0, high.z)) < 0.01, "{low}");
    assert!(game.drawn().is_empty());
    assert_eq!(game.wait(1000).0.world().get(mesh), Some(&rest));
}

#[test]
fn it_asks_for_frames_only_while_it_has_something_to_show_or_a_cue_to_be_read() {
    let mut game = Game::new();
    let orc = game.subject(HERE);
    let asks = |game: &mut Game| {
        game.take::<RequestRedraw>();
        !game.wait(10).take::<RequestRedraw>().is_empty()
    };
    assert!(!asks(&mut game));
    assert!(asks(game.play(Beat::new("hit").at(orc, HERE))));
    assert!(!asks(game.wait(1500)));

    game.0.add_systems(
        Update,
        (|mut wallop: ResMut<Wallop<u8>>| wallop.play(Beat::default().cue(1))).run_if(run_once),
    );
    assert!(asks(&mut game));
    assert!(!asks(&mut game));
}

#[test]
fn it_stands_still_while_the_game_is_paused() {
    let mut game = Game::new();
    let hero = game.subject(THERE);
    game.play(Beat::new("step").by(hero, HERE).to(THERE))
        .wait(30);
    game.0.world_mut().resource_mut::<Time<Virtual>>().pause();
    let at = game.wait(10).bodies()[0].1;
    assert!(at.x < CELL && game.wait(1000).bodies()[0].1 == at);
}

#[test]
fn what_is_drawn_follows_a_change_of_layers_and_goes_with_the_sprite() {
    let mut game = Game::new();
    let hero = game.subject(HERE);
    game.0
        .world_mut()
        .entity_mut(hero)
        .insert(RenderLayers::layer(3));
    let mut layers = game
        .wait(10)
        .0
        .world_mut()
        .query_filtered::<&RenderLayers, With<ChildOf>>();
    assert_eq!(
        layers.single(game.0.world()).unwrap(),
        &RenderLayers::layer(3)
    );
    assert_eq!(game.drawn().len(), 1);
    game.0.world_mut().entity_mut(hero).remove::<Sprite>();
    assert!(game.wait(10).drawn().is_empty());
}

#[test]
fn a_bar_keeps_a_length_that_is_set_during_a_move_and_stays_until_its_subject_is_seen_to_go() {
    let mut game = Game::new();
    let orc = game.subject(THERE);
    let bar = game.spawn((Follower, Transform::from_xyz(0.0, 20.0, 0.0), ChildOf(orc)));
    game.play(Beat::new("step").by(orc, HERE).to(THERE))
        .wait(30);
    game.0
        .world_mut()
        .get_mut::<Transform>(bar)
        .unwrap()
        .scale
        .x = 0.5;
    let rest = Transform::from_xyz(0.0, 20.0, 0.0).with_scale(vec3(0.5, 1.0, 1.0));
    assert_eq!(game.wait(1000).0.world().get(bar), Some(&rest));

    game.0.world_mut().despawn(orc);
    game.play(
        Beat::new("shot")
            .and("death")
            .from(-9.0 * THERE)
            .at(orc, THERE),
    );
    assert_eq!(game.wait(100).place(bar).xy(), THERE + vec2(0.0, 20.0));
    assert!(game.wait(2000).0.world().get_entity(bar).is_err());
}

#[test]
fn an_attached_effect_follows_its_entity_and_goes_with_it() {
    let mut game = Game::new();
    let orc = game.subject(HERE);
    game.0
        .world_mut()
        .resource_mut::<Wallop<u8>>()
        .attach(Beat::new("burning").at(orc, vec2(0.0, 200.0)));
    game.wait(500)
        .0
        .world_mut()
        .get_mut::<Transform>(orc)
        .unwrap()
        .translation
        .x = 500.0;
    let drawn = game.wait(500).drawn();
    assert!(drawn.len() > 1 && drawn.iter().all(|it| it.1.x > 450.0));
    assert!(drawn.iter().any(|it| it.1.y > 150.0));

    game.0.world_mut().despawn(orc);
    assert!(game.wait(2000).drawn().is_empty());
    let wallop = game.0.world().resource::<Wallop<u8>>();
    assert_eq!(wallop.playback().next_wake(wallop.now()), None);
}

#[cfg(feature = "picking")]
#[test]
fn the_sprite_that_is_drawn_is_as_pickable_as_its_subject() {
    let mut game = Game::new();
    let card = game.spawn((Subject, Sprite::default(), Pickable::default()));
    let mut children = game
        .0
        .world_mut()
        .query_filtered::<&Pickable, With<ChildOf>>();
    assert_eq!(children.iter(game.0.world()).count(), 1);
    game.0.world_mut().entity_mut(card).remove::<Pickable>();
    assert_eq!(children.iter(game.wait(10).0.world()).count(), 0);
}
