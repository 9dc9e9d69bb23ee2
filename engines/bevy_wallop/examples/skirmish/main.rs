//! A skirmish on hexes. Click to play, or press Space to go for the nearest foe.
//!
//! `cargo run --example skirmish`. With `-- --tune` it keeps its turns for `wallop lab turns.json`,
//! and with `-- --slow` it plays at a sixth of the speed.

mod rules;
mod scene;
mod show;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::winit::WinitSettings;
use bevy_wallop::prelude::*;

use rules::{Battle, Event, HERO, Hex, Kind};
use scene::{Art, Bolt, Cursor, Heart, Pip, Title};
use show::{Entities, Shown};

#[derive(Resource, Default, Deref, DerefMut)]
struct Rules(Battle);

fn main() {
    let mut wallop = WallopPlugin::new(64.0)
        .cues::<Shown>()
        .feel_file("feel.toml");
    let is_asked = |flag: &str| std::env::args().any(|it| it == flag);
    let mut time = Time::<Virtual>::default();
    time.set_relative_speed(if is_asked("--slow") { 1.0 / 6.0 } else { 1.0 });
    if is_asked("--tune") {
        wallop = wallop.record("turns.json");
    }
    let window = Window {
        title: "Skirmish".to_owned(),
        resolution: (960, 640).into(),
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .set(AssetPlugin {
            file_path: "examples/skirmish/assets".to_owned(),
            ..default()
        })
        .set(ImagePlugin::default_nearest())
        // Otherwise it might fall asleep before it could draw anything.
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        });

    App::new()
        .add_plugins((plugins, wallop))
        // It draws only for input, and while there is something to show.
        .insert_resource(WinitSettings::desktop_app())
        .insert_resource(ClearColor(Color::srgb_u8(0x1c, 0x27, 0x55)))
        .insert_resource(time)
        .init_resource::<Rules>()
        .init_resource::<Entities>()
        .add_systems(
            Startup,
            (scene::set_up, |mut game: Game| game.begin()).chain(),
        )
        .add_systems(
            Update,
            (follow_cues, point.pipe(play), show_counters).chain(),
        )
        .run();
}

#[derive(SystemParam)]
struct Game<'w, 's> {
    rules: ResMut<'w, Rules>,
    wallop: ResMut<'w, Wallop<Shown>>,
    entities: ResMut<'w, Entities>,
    art: Res<'w, Art>,
    commands: Commands<'w, 's>,
}

impl Game<'_, '_> {
    fn begin(&mut self) {
        self.wallop.cut();
        for (_, entity) in self.entities.drain() {
            self.commands.entity(entity).try_despawn();
        }
        let (battle, events) = Battle::begin();
        self.rules.0 = battle;
        self.show(&events);
        let (hero, health) = (self.entities[&HERO], Kind::Knight.health());
        self.wallop
            .queue(Beat::default().cue(Shown::Health(hero, health)));
    }

    /// The entities go straight to where the rules have put them. Wallop shows how they got there.
    fn show(&mut self, events: &[Event]) {
        for event in events {
            if let Event::Arrived(unit) = *event {
                let entity = scene::spawn_unit(&mut self.commands, &self.art, unit);
                self.entities.insert(unit.id, entity);
            } else if let Event::Stepped(unit, to) | Event::Shoved(unit, to) = *event {
                self.commands
                    .entity(self.entities[&unit.id])
                    .insert(scene::standing(to));
            }
        }
        self.wallop
            .play(show::turn(events, &self.entities, &self.art));
    }
}

/// Gives the hex that is under the mouse.
fn point(
    window: Single<&Window>,
    camera: Single<(&Camera, &GlobalTransform)>,
    mut cursor: Single<(&mut Transform, &mut Visibility), With<Cursor>>,
) -> Option<Hex> {
    let point = |pixel| camera.0.viewport_to_world_2d(camera.1, pixel).ok();
    let hex = window
        .cursor_position()
        .and_then(point)
        .and_then(scene::hex_at);
    *cursor.0 = scene::on_the_ground(hex.unwrap_or_default(), 5.0);
    *cursor.1 = shown_if(hex.is_some());
    hex
}

fn play(
    In(pointed_at): In<Option<Hex>>,
    (mouse, keys): (Res<ButtonInput<MouseButton>>, Res<ButtonInput<KeyCode>>),
    mut game: Game,
) {
    let target = match (
        mouse.just_pressed(MouseButton::Left),
        keys.just_pressed(KeyCode::Space),
    ) {
        (false, false) => return,
        (true, _) => pointed_at,
        (false, true) => game.rules.nearest(),
    };
    if game.rules.hero().is_none() {
        // The fall is seen first.
        if game.wallop.is_playing() {
            game.wallop.skip()
        } else {
            game.begin()
        }
    } else if let Some(target) = target {
        let events = game.rules.play(target);
        game.show(&events);
    }
}

/// Health drops, and the dead go, as the blow is seen to land.
fn follow_cues(
    mut cues: MessageReader<Cue<Shown>>,
    entities: Res<Entities>,
    mut pips: Query<(&Pip, &ChildOf, &mut Sprite), Without<Heart>>,
    mut hearts: Query<(&Heart, &mut Sprite)>,
    mut commands: Commands,
) {
    for cue in cues.read() {
        match **cue {
            Shown::Gone(unit) => commands.entity(unit).try_despawn(),
            Shown::Health(unit, health) if entities.get(&HERO) == Some(&unit) => {
                hearts
                    .iter_mut()
                    .for_each(|(heart, mut sprite)| sprite.color = lit_if(heart.0 < health));
            }
            Shown::Health(unit, health) => {
                for (_, _, mut sprite) in pips
                    .iter_mut()
                    .filter(|it| it.1.parent() == unit && it.0.0 >= health)
                {
                    sprite.color = lit_if(false);
                }
            }
        }
    }
}

fn show_counters(
    (rules, wallop): (Res<Rules>, Res<Wallop<Shown>>),
    mut bolts: Query<(&Bolt, &mut Sprite)>,
    mut title: Single<&mut Text2d, With<Title>>,
) {
    bolts
        .iter_mut()
        .for_each(|(bolt, mut sprite)| sprite.color = lit_if(bolt.0 < rules.charge));
    let is_over = rules.hero().is_none() && !wallop.is_playing();
    let words = format!(
        "Wave {}{}",
        rules.wave,
        if is_over {
            "\nYou fell.\nClick: again"
        } else {
            ""
        }
    );
    if title.0 != words {
        title.0 = words;
    }
}

fn lit_if(is_lit: bool) -> Color {
    if is_lit {
        Color::WHITE
    } else {
        Color::srgb(0.2, 0.2, 0.3)
    }
}

fn shown_if(is_shown: bool) -> Visibility {
    if is_shown {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    }
}
