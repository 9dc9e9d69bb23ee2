//! Every recipe that real play asks for is in every built-in feel.

use runs::{BotRun, TurnBased};
use stage::{Presentable, Presenter, Setup};
use wallop::{Feel, Time};

/// Under a feel that has no recipes, all that are asked for are unknown.
fn asked_for<V: Presentable>(
    view: V,
    play: impl FnOnce(&mut Presenter<V>, &stage::Context),
) -> Vec<String> {
    let setup = Setup {
        feel: Feel::empty(),
        ..Setup::default()
    };
    setup.with_context(Time::ZERO, |context| {
        let mut presenter = Presenter::new(view, context);
        play(&mut presenter, context);
        presenter.skip(context);
        presenter.unknown_recipes().to_vec()
    })
}

fn by_a_bot<G: TurnBased>(
    seed: u64,
    (world, view, bot): (G::World, G::View, impl runs::Bot<Game = G>),
) -> Vec<String> {
    asked_for(view, |presenter, context| {
        BotRun::play(seed, world, bot, |_, events| {
            presenter.play(events, context)
        });
    })
}

#[track_caller]
fn are_in_every_feel(recipes: impl Iterator<Item = String>, at_least: usize) {
    let recipes: std::collections::BTreeSet<String> = recipes.collect();
    assert!(recipes.len() >= at_least, "only {recipes:?} were asked for");
    for name in Feel::NAMES {
        let feel = Feel::named(name).unwrap();
        feel.require(recipes.iter().map(String::as_str)).unwrap();
    }
}

#[test]
fn amulet() {
    let data = amulet_rules::Data::builtin();
    let runs = data.classes().iter().flat_map(|class| {
        by_a_bot(
            1,
            amulet_ui::BotPlayer::begin(
                amulet_rules::World::new(&data, 1, class),
                amulet_rules::BotStyle::Tactical,
            ),
        )
    });
    are_in_every_feel(runs, 29);
}

#[test]
fn coven() {
    let begin = |seed| coven_ui::BotPlayer::begin(seed, coven_rules::BotStyle::Tactical);
    are_in_every_feel((0..3).flat_map(|seed| by_a_bot(seed, begin(seed))), 20);
}

#[test]
fn slip() {
    let levels = slip_rules::campaign()
        .iter()
        .flat_map(|set| set.levels.clone())
        .collect::<Vec<_>>();
    let mut dice = grid::Dice::stream(1, "moves", 0);
    let plays = levels.iter().cycle().take(300).flat_map(|level| {
        let mut board = slip_rules::Board::new(level);
        asked_for(
            slip_ui::BoardView {
                board: board.clone(),
            },
            |presenter, context| {
                for _ in 0..20 {
                    let events = board.preview(*dice.pick(&slip_rules::Direction::ALL).unwrap());
                    events.iter().for_each(|event| board.apply(event));
                    presenter.play(events, context);
                }
            },
        )
    });
    are_in_every_feel(plays, 15);
}

#[test]
fn marble() {
    use marble_rules::{Run, Seen, Tilt};

    let courses = marble_rules::courses();
    let tries = courses
        .iter()
        .flat_map(|course| [(1, 0), (1, 1), (0, -1)].map(|keys| (course, keys)));
    let plays = tries.flat_map(|(course, keys)| {
        let mut run = Run::new(&course.level);
        asked_for(
            marble_ui::LevelView::new(Seen::new(&course.level)),
            |presenter, _| {
                for tick in std::iter::from_fn(|| run.tick(Tilt::of_keys(keys))).take(600) {
                    marble_ui::show_tick(presenter, &tick, Time::ZERO);
                }
            },
        )
    });
    are_in_every_feel(plays, 6);
}
