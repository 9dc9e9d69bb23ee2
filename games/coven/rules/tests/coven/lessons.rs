//! The three puzzles before a first campaign.

use coven_rules::{Action, LESSONS, Mode, Phase, Spell, Start, World};

use crate::{Game, PURPLE, at};

fn taught() -> Game {
    let (world, seen) = World::new(
        7,
        Start {
            has_lessons: true,
            ..Mode::Campaign.into()
        },
    );
    Game { world, seen }
}

fn solves(game: &mut Game, action: Option<Action>) -> bool {
    action.into_iter().for_each(|it| _ = game.act(it));
    if game.seen.phase == Phase::Fighting {
        game.act(Action::EndTurn);
    }
    game.seen.phase == Phase::Taught { is_solved: true }
}

#[test]
fn each_is_solved_only_by_what_it_teaches_and_they_change_nothing_that_follows() {
    let mut game = taught();
    for number in 0..LESSONS {
        let start = game.seen.clone();
        assert!(start.lesson() == Some(number) && !solves(&mut game, None));
        game.act(Action::GoOn);
        assert_eq!(game.seen, start);

        let mut answers = start.battle.options(start.battle.unit(PURPLE).unwrap());
        answers.retain(|action| solves(&mut game.clone(), Some(*action)));
        match number {
            0 => {
                let danger: Vec<_> = start.battle.forecast().danger().collect();
                let mut safe = start.battle.options(start.battle.unit(PURPLE).unwrap());
                safe.retain(|it| matches!(it, Action::Move(_, to) if !danger.contains(to)));
                assert_eq!(answers, safe);
            }
            _ => assert_eq!(
                answers,
                [Action::Cast(
                    PURPLE,
                    Spell::Push,
                    at(3, i32::from(number) + 1)
                )]
            ),
        }
        assert!(solves(&mut game, Some(answers[0])));
        game.act(Action::GoOn);
    }
    assert_eq!(game.world, World::new(7, Mode::Campaign).0);
}

#[test]
fn they_can_be_skipped() {
    let mut game = taught();
    game.act(Action::Move(PURPLE, at(0, 2)));
    game.act(Action::SkipLessons);
    assert_eq!(game.world, World::new(7, Mode::Campaign).0);
    game.refuses(Action::SkipLessons, coven_rules::Refusal::NotNow);
}
