//! What creatures are seen to do in real turns.

use std::time::Duration;

use amulet_rules::{BotStyle, Data, Event, Mood, Sketch};
use amulet_ui::{Amulet, BotPlayer, Subject};
use runs::{BotRun, Game};
use stage::{Acting, Canvas, Presentable, Presenter, Setup, Sprite, Stance};
use ui::{Holding, Item, Puppet};
use wallop::frame::Role;
use wallop::{Clip, Feel, Point, Time};

use crate::amulet::scene::{Scene, data_with_brute};

fn pictures(canvas: &Canvas) -> impl Iterator<Item = &'static Sprite> {
    canvas.items().iter().filter_map(|it| match it.item {
        Item::Picture(picture) => Some(picture.sprite),
        _ => None,
    })
}

/// The clip and frame in which a creature is first drawn on the map.
fn pose_of(scene: &Scene, name: &str, weapon: Option<&str>) -> Option<(&'static str, usize)> {
    let puppet = amulet_ui::sheet().puppet(name).unwrap();
    let holding = weapon.map_or(Holding::Usual, |it| puppet.holding(Some(it)));
    let frames = puppet
        .clips()
        .iter()
        .flat_map(|clip| (0..clip.frames()).map(move |it| (clip, it)));
    let found = pictures(&scene.canvas()).find_map(|sprite| {
        frames
            .clone()
            .find(|(clip, it)| puppet.sprite(clip, *it, holding) == sprite)
    });
    found.map(|(clip, frame)| (clip.name, frame))
}

fn contact(name: &str, clip: &str) -> usize {
    amulet_ui::sheet()
        .puppet(name)
        .unwrap()
        .clip(&[clip])
        .unwrap()
        .contact
}

/// Whether a subject shows a contact frame at a moment of a clip.
fn is_in_contact<Id: Ord + Clone, Cue>(
    clip: &Clip<Id, Cue>,
    at: Duration,
    id: &Id,
    puppet: &Puppet,
) -> bool {
    let acting = Acting {
        action: clip.frame(at).action(id),
        stance: Stance::Idle,
        at: Point::ZERO,
        is_travelling: false,
        idle_tick: 0,
        is_still: false,
    };
    let (own, frame) = acting.frame(puppet);
    own.contact > 0 && frame == own.contact
}

/// Of the beats in a bot's run that are attacks, how many there are, and those that show no contact frame on the impact.
fn contacts<G: runs::TurnBased>(
    (world, mut view, bot): (G::World, G::View, impl runs::Bot<Game = G>),
    puppet: impl Fn(&G::View, &<G::View as Presentable>::Subject) -> Option<&'static Puppet>,
) -> (usize, Vec<String>) {
    let presenter =
        Setup::default().with_context(Time::ZERO, |context| Presenter::new(view.clone(), context));
    let (mut all, mut missed) = (0, Vec::new());
    BotRun::play(1, world, bot, |_, events| {
        let clip = presenter.clip(&view, events.clone());
        let attacks = ["strike", "sweep", "whirl", "shove", "cast", "shoot", "hurl"];
        for beat in clip.beats().iter().filter(|it| {
            it.recipes
                .first()
                .is_some_and(|it| attacks.contains(&&**it))
        }) {
            if let Some((id, puppet)) = beat
                .actor
                .as_ref()
                .and_then(|id| Some((id, puppet(&view, id)?)))
            {
                all += 1;
                let action = clip.frame(beat.impact).action(id);
                // One whom its own blow destroys is seen to die.
                if !is_in_contact(&clip, beat.impact, id, puppet)
                    && action.is_none_or(|it| it.role != Role::Ghost)
                {
                    missed.push(format!("{} {:?}: {action:?}", puppet.name, beat.recipes));
                }
            }
        }
        G::fold(&mut view, &events);
    });
    (all, missed)
}

#[test]
fn a_contact_frame_falls_on_each_impact_of_whole_runs() {
    let data = Data::builtin();
    for class in data.classes() {
        let (all, missed) = contacts::<Amulet>(
            BotPlayer::begin(
                amulet_rules::World::new(&data, 1, class),
                BotStyle::Tactical,
            ),
            |view, id| match id {
                Subject::Creature(id) => amulet_ui::sheet().puppet(&view.seen.creature(*id)?.kind),
                Subject::Thing(_) => None,
            },
        );
        assert!(
            all > 100 && missed.is_empty(),
            "{}: {missed:#?} of {all}",
            class.id
        );
    }
    let begin = coven_ui::BotPlayer::begin(1, coven_rules::BotStyle::Tactical);
    let (all, missed) = contacts::<coven_ui::Coven>(begin, |view, id| {
        coven_ui::unit(view.battle().unit(*id)?.kind).puppet
    });
    assert!(all > 50 && missed.is_empty(), "Coven: {missed:#?} of {all}");
}

#[test]
fn the_screen_shows_the_held_weapon_landing_as_the_log_tells_of_it() {
    let sketch = Sketch::new("...\n.@Z\n...").gear(&["axe"]);
    let mut scene = Scene::with(sketch, Feel::default(), &data_with_brute(1, 999));
    assert_eq!(pose_of(&scene, "fighter", Some("axe")).unwrap().0, "idle");
    scene.keys("l wait:0");
    while !["You hit", "You miss"]
        .iter()
        .any(|it| scene.text().contains(it))
    {
        let (clip, frame) = pose_of(&scene, "fighter", Some("axe")).unwrap();
        assert!(clip == "attack" && frame < contact("fighter", "attack"));
        scene.keys("wait:10");
    }
    assert_eq!(
        pose_of(&scene, "fighter", Some("axe")),
        Some(("attack", contact("fighter", "attack")))
    );
}

#[test]
fn a_marked_attack_holds_its_wind_up_until_it_lands() {
    let mut scene = Scene::new(Sketch::new("....\n.@O.\n...."));
    let held = Some(("attack", contact("ogre", "attack") - 1));
    assert_eq!(pose_of(scene.keys(". wait:3000"), "ogre", None), held);
    scene.keys("h wait:0");
    let poses = (0..60).map(|_| pose_of(scene.keys("wait:10"), "ogre", None));
    assert_eq!(
        poses.into_iter().find(|it| *it != held),
        Some(Some(("attack", contact("ogre", "attack"))))
    );
}

#[test]
fn under_reduced_motion_an_attack_is_two_pictures_and_a_walk_is_none() {
    let mut setup = Setup::default();
    setup.settings.reduced_motion = true;
    let mut scene = Scene::set_up(Sketch::new("@.Z"), setup, &data_with_brute(1, 999));
    let mut poses = |key: &str| {
        scene.keys(&format!("{key} wait:0"));
        let mut poses: Vec<_> = (0..40)
            .filter_map(|_| pose_of(scene.keys("wait:10"), "fighter", None))
            .collect();
        poses.retain(|it| !["idle", "hurt"].contains(&it.0));
        poses.dedup();
        poses
    };
    let contact = contact("fighter", "attack");
    assert_eq!(poses("l"), []);
    assert_eq!(poses("l"), [("attack", contact - 1), ("attack", contact)]);
}

#[test]
fn a_kill_leaves_what_the_creature_was_made_of() {
    let left_by = |kind: &str| {
        let sketch = Sketch::new(".....\n.@m..\n.....")
            .monster('m', kind, Mood::Asleep)
            .gear(&["hammer"]);
        let data = Data::builtin();
        let (mut world, opening) = sketch.build(&data).unwrap();
        let mut view = amulet_ui::View::opening(&data, &opening);
        loop {
            let monster = view
                .seen
                .monsters()
                .first()
                .map(|it| it.cell - view.seen.player().cell);
            let toward = |way: &amulet_rules::Dir| {
                monster.is_some_and(|it| {
                    (way.offset().x, way.offset().y) == (it.x.signum(), it.y.signum())
                })
            };
            let events = world
                .act(amulet_rules::Action::Step(
                    amulet_rules::Dir::ALL.into_iter().find(toward).unwrap(),
                ))
                .unwrap();
            if events.iter().any(|it| matches!(it, Event::Died { .. })) {
                let turn = view.beats(events);
                let recipes = turn
                    .beats()
                    .filter_map(|it| it.recipes().next())
                    .map(str::to_owned);
                return recipes
                    .filter(|it| ["scatter", "splatter", "unravel"].contains(&&**it))
                    .last();
            }
            Amulet::fold(&mut view, &events);
        }
    };
    let left = ["skeleton", "slime", "wraith", "rat"].map(left_by);
    assert_eq!(
        left.each_ref().map(Option::as_deref),
        [Some("scatter"), Some("splatter"), Some("unravel"), None]
    );
}

#[test]
fn each_boss_looms_as_each_phase_begins_and_falls_once_and_chains_are_rare() {
    let data = Data::builtin();
    let (world, mut view, bot) = BotPlayer::begin(
        amulet_rules::World::new(&data, 6, data.class("mage").unwrap()),
        BotStyle::Tactical,
    );
    let (mut sounds, mut bosses, mut kills) = (Vec::new(), 0, 0);
    BotRun::play(6, world, bot, |_, events| {
        sounds.extend(view.climax(&events).map(|it| it.sound));
        for event in &events {
            if let Event::Died { who, .. } = event {
                kills += 1;
                bosses += usize::from(
                    data.monster(&who.kind)
                        .is_some_and(|it| it.has(&amulet_rules::Trait::Boss)),
                );
            }
        }
        Amulet::fold(&mut view, &events);
    });
    let count = |name| sounds.iter().filter(|it| **it == name).count();
    assert!(
        bosses >= 2 && count("topple") == bosses && (2 * bosses..=6).contains(&count("loom")),
        "{sounds:?}"
    );
    assert!(
        (1..kills / 6).contains(&count("chain")),
        "{} of {kills}",
        count("chain")
    );
}

#[test]
fn a_kill_by_a_chain_gets_the_camera_a_slow_moment_and_its_sound_and_any_key_ends_them() {
    let scene = |is_reduced| {
        let mut setup = Setup::default();
        setup.settings.reduced_motion = is_reduced;
        Scene::set_up(
            Sketch::new("......\n.@r:..\n......").monster('r', "rat", Mood::Asleep),
            setup,
            &Data::builtin(),
        )
    };
    let widest = |scene: &Scene| {
        let canvas = scene.canvas();
        let widths = canvas.items().iter().map(|it| match it.item {
            Item::Picture(picture) if picture.sprite.width == 16 => picture.rect.width as u32,
            _ => 0,
        });
        widths.max().unwrap()
    };
    let ms_to_rest = |scene: &mut Scene, keys| {
        let start = scene.simulation.now();
        scene.keys(keys).simulation.now().since(start).as_millis()
    };
    let (mut lively, mut reduced) = (scene(false), scene(true));
    let usual = widest(&lively);
    assert!(widest(lively.keys("s l wait:900")) > usual * 5 / 4);
    assert_eq!(widest(reduced.keys("s l wait:900")), usual);
    for scene in [&lively, &reduced] {
        assert_eq!(
            scene
                .simulation
                .heard
                .iter()
                .filter(|it| it.1.name == "chain")
                .count(),
            1
        );
    }
    let whole = ms_to_rest(&mut scene(false), "s l");
    assert!(ms_to_rest(&mut scene(false), "s l wait:300 h") + 150 < whole);
    assert_eq!(widest(scene(false).keys("s l wait:600 h wait:100")), usual);
}

#[test]
fn a_mage_faces_the_way_that_his_bolt_goes() {
    let mut scene = Scene::new(
        Sketch::new("r..@.")
            .monster('r', "rat", Mood::Asleep)
            .class("mage"),
    );
    let mage = amulet_ui::sheet().puppet("mage").unwrap();
    let cast = mage.clip(&["cast"]).unwrap();
    let release = mage.sprite(cast, cast.contact, mage.holding(Some("staff")));
    let canvas = scene.keys("z Enter wait:100").canvas();
    let is_it = |it: &ui::PlacedItem| matches!(it.item, Item::Picture(it) if it.sprite == release && it.flipped);
    assert!(canvas.items().iter().any(is_it));
}
