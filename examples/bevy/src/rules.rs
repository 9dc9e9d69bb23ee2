//! The rules. Each fighter acts on its own clock, as players over a network would, and changes
//! the world at once.

use std::time::Duration;

use bevy_ecs::prelude::*;

pub const WIDTH: i32 = 15;
pub const HEIGHT: i32 = 7;
const THINKING: Duration = Duration::from_millis(900);

pub type Cell = (i32, i32);

#[derive(Resource, Default)]
pub struct Clock(pub Duration);

#[derive(Component, Clone, Copy)]
pub struct Fighter {
    pub name: &'static str,
    pub blue: bool,
    pub at: Cell,
    pub health: i32,
    pub power: i32,
    pub range: i32,
    acts_at: Duration,
}

/// One fighter's turn. Fighters are given as they were before it.
#[derive(Message)]
pub enum Deed {
    Walked {
        who: Entity,
        from: Cell,
        to: Cell,
    },
    Attacked {
        by: (Entity, Fighter),
        at: (Entity, Fighter),
        left: i32,
    },
}

pub fn muster(mut commands: Commands) {
    let fighters = [
        ("Knight", true, (3, 3), 20, 5, 1),
        ("Archer", true, (1, 1), 10, 3, 7),
        ("Orc", false, (11, 2), 14, 3, 1),
        ("Goblin", false, (10, 5), 8, 2, 1),
        ("Shaman", false, (13, 4), 9, 2, 6),
    ];
    for ((name, blue, at, health, power, range), order) in fighters.into_iter().zip(0..) {
        let acts_at = Duration::from_millis(500 + 40 * order);
        commands.spawn(Fighter {
            name,
            blue,
            at,
            health,
            power,
            range,
            acts_at,
        });
    }
}

pub fn act(
    clock: Res<Clock>,
    mut fighters: Query<(Entity, &mut Fighter)>,
    mut deeds: MessageWriter<Deed>,
    mut commands: Commands,
) -> Result {
    let all: Vec<_> = fighters
        .iter()
        .map(|(id, fighter)| (id, *fighter))
        .collect();
    let ready = all.iter().filter(|(_, fighter)| fighter.acts_at <= clock.0);
    let Some(&(who, me)) = ready.min_by_key(|(_, fighter)| fighter.acts_at) else {
        return Ok(());
    };
    let foes = all.iter().filter(|(_, other)| other.blue != me.blue);
    let Some(&(whom, foe)) = foes.min_by_key(|(_, foe)| distance(me.at, foe.at)) else {
        return Ok(());
    };
    let [(_, mut actor), (_, mut target)] = fighters.get_many_mut([who, whom])?;
    actor.acts_at += THINKING;

    if distance(me.at, foe.at) <= me.range {
        target.health = (foe.health - me.power).max(0);
        if target.health == 0 {
            commands.entity(whom).despawn();
        }
        deeds.write(Deed::Attacked {
            by: (who, me),
            at: (whom, foe),
            left: target.health,
        });
    } else {
        let (x, y) = me.at;
        let steps = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)].into_iter();
        let free = steps.filter(|&cell| all.iter().all(|(_, other)| other.at != cell));
        actor.at = free
            .min_by_key(|&cell| distance(cell, foe.at))
            .unwrap_or(me.at);
        deeds.write(Deed::Walked {
            who,
            from: me.at,
            to: actor.at,
        });
    }
    Ok(())
}

pub fn is_over(world: &mut World) -> bool {
    let sides: Vec<bool> = world
        .query::<&Fighter>()
        .iter(world)
        .map(|each| each.blue)
        .collect();
    sides.windows(2).all(|pair| pair[0] == pair[1])
}

fn distance(a: Cell, b: Cell) -> i32 {
    (a.0 - b.0).abs() + (a.1 - b.1).abs()
}
