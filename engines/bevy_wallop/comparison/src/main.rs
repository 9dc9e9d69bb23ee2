//! Moves 10,000 entities with bevy_wallop and with bevy_tweening, turn and turn about, and prints
//! the ratios of their median times.
//!
//! `cargo run --release -p comparison`

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_tweening::lens::TransformPositionLens;
use bevy_tweening::{Tween, TweenAnim, TweeningPlugin};
use bevy_wallop::prelude::*;
use bevy_wallop::wallop::{Ease, effect};

const ENTITIES: usize = 10_000;
const FRAMES: u32 = 30;
const FRAME: Duration = Duration::from_micros(16_667);
const ROUNDS: usize = 21;
const CELL: f32 = 32.0;

/// How far each entity is to move in this frame.
#[derive(Resource, Default)]
struct Order(Option<Vec3>);

#[derive(Component)]
struct Mover;

fn app() -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, TransformPlugin, AssetPlugin::default()))
        .init_asset::<Image>()
        .init_resource::<Order>()
        .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    app
}

fn movers() -> impl Iterator<Item = (Mover, Sprite, Transform)> {
    let place = |index: usize| {
        Transform::from_xyz(
            (index % 100) as f32 * CELL,
            (index / 100) as f32 * CELL,
            0.0,
        )
    };
    (0..ENTITIES).map(move |index| (Mover, Sprite::default(), place(index)))
}

fn with_wallop() -> App {
    let slide = effect::Slide::new()
        .ms((FRAME * FRAMES).as_secs_f32() * 1000.0)
        .ms_per_cell(0.0);
    let feel = Feel::empty()
        .no_budget()
        .with_recipe("move", Recipe::new().with(slide.ease(Ease::QuadInOut)));
    let start = |mut order: ResMut<Order>,
                 mut wallop: ResMut<Wallop>,
                 mut movers: Query<(Entity, &mut Transform), With<Mover>>| {
        let Some(way) = order.0.take() else { return };
        let mut turn = Turn::new();
        for (entity, mut transform) in &mut movers {
            let from = transform.translation.xy();
            transform.translation += way;
            turn.play(
                Beat::new("move")
                    .by(entity, from)
                    .to(transform.translation.xy()),
            );
        }
        wallop.play(turn);
    };
    let mut app = app();
    app.add_plugins(WallopPlugin::new(CELL).feel(feel))
        .add_systems(Update, start);
    app.world_mut()
        .spawn_batch(movers().map(|it| (it, Subject)));
    app
}

fn with_tweening() -> App {
    let start = |mut order: ResMut<Order>,
                 movers: Query<(Entity, &Transform), With<Mover>>,
                 mut commands: Commands| {
        let Some(way) = order.0.take() else { return };
        for (
            entity,
            &Transform {
                translation: start, ..
            },
        ) in &movers
        {
            let lens = TransformPositionLens {
                start,
                end: start + way,
            };
            let tween = Tween::new(EaseFunction::QuadraticInOut, FRAME * FRAMES, lens);
            commands.entity(entity).insert(TweenAnim::new(tween));
        }
    };
    let mut app = app();
    app.add_plugins(TweeningPlugin).add_systems(Update, start);
    app.world_mut().spawn_batch(movers());
    app
}

/// The time of the frame that starts the moves, and of all the frames until they are over.
fn round(app: &mut App, way: f32) -> [Duration; 2] {
    let furthest_left = |app: &mut App| {
        let mut sprites = app
            .world_mut()
            .query_filtered::<&GlobalTransform, (With<Sprite>, Without<Subject>)>();
        sprites
            .iter(app.world())
            .map(|it| it.translation().x)
            .fold(f32::MAX, f32::min)
    };
    let frames = |app: &mut App, count: u32| {
        let start = Instant::now();
        (0..count).for_each(|_| app.update());
        start.elapsed()
    };
    let from = furthest_left(app);
    app.insert_resource(Order(Some(Vec3::X * way)));
    let first = frames(app, 1);
    let half = frames(app, FRAMES / 2);
    let share = (furthest_left(app) - from) / way;
    assert!(
        (0.4..0.6).contains(&share),
        "half way through, it has gone {share} of the way"
    );
    let rest = frames(app, FRAMES / 2 + 1);
    assert_eq!(furthest_left(app), from + way);
    [first, first + half + rest]
}

fn main() {
    let mut apps = [with_wallop(), with_tweening()];
    for app in &mut apps {
        app.finish();
        app.update();
    }
    let way = |round: usize| if round.is_multiple_of(2) { CELL } else { -CELL };
    let rounds =
        Vec::from_iter((0..ROUNDS).map(|it| apps.each_mut().map(|app| round(app, way(it)))));
    let row = |name: &str, of: &dyn Fn([Duration; 2]) -> Duration| {
        let [wallop, tweening] = [0, 1].map(|side| {
            let mut times = Vec::from_iter(rounds.iter().map(|it| of(it[side])));
            times.sort();
            times[ROUNDS / 2].as_secs_f64() * 1000.0
        });
        println!(
            "{name:24} {wallop:7.2} ms against {tweening:7.2} ms: {:.2}",
            wallop / tweening
        );
    };
    row("A whole move", &|[_, whole]| whole);
    row("The frame that starts it", &|[first, _]| first);
    row("Each later frame", &|[first, whole]| {
        (whole - first) / (FRAMES + 1)
    });
}
