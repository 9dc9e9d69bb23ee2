//! On a screen of text, the panel beside the map: the player, their gear, and the creatures in sight.

use amulet_rules::{Creature, FLOORS, Id, Mood, Role, Status};
use stage::palette::{DANGER, GOLD, ICE, LIME, MIST, QUIET, WHITE};
use stage::{Context, Presenter};
use ui::{
    Align, Length, Line, Node, bar, column, heading, icon, list_item, row, scroll, send, strip,
    text,
};
use wallop::Frame;

use super::Pressed;
use super::status::reserve_bar;
use crate::art;
use crate::command::Command;
use crate::describe::{self, capital, counted};
use crate::map::health_bar;
use crate::view::{Subject, View};

fn pair<'a>(left: Line, right: Line) -> Node<'a> {
    row([text(left).grow(), text(right).one_row()])
        .gap(1.0)
        .align(Align::Start)
        .grow()
}

/// With `is_live`, a creature's row examines it.
pub fn side<'a>(presenter: &Presenter<View>, is_live: bool, context: &Context) -> Node<'a> {
    let (view, frame) = (&presenter.view, presenter.frame(context.now));
    let monsters = view.seen.monsters_by_distance();
    let creatures = monsters.iter().map(|monster| {
        let (name, rows) = (
            view.data.name(&monster.kind),
            creature(view, frame, monster),
        );
        let examine = send(Pressed::Command(Command::Examine(Some(monster.cell))));
        match is_live {
            true => list_item(&format!("Look at the {name}"), examine, [rows]),
            false => rows,
        }
    });
    let nothing = text(Line::new("Nothing stirs.", QUIET)).when(monsters.is_empty());
    let in_sight = column([heading("In sight"), nothing]).with_all(creatures);
    let gap = if context.viewport.lines() >= 30.0 {
        9.0
    } else {
        0.0
    };
    let all = column([player(view, frame), gear(view), in_sight, boons(view)]).gap(gap);
    strip([row([
        column([]).width(Length::Letters(1.0)),
        scroll("side", all).fill(),
    ])
    .align(Align::Stretch)
    .fill()])
    .padding(0.0, 0.0)
}

fn player<'a>(view: &View, frame: Frame<'_, Subject>) -> Node<'a> {
    let (seen, player) = (&view.seen, view.seen.player());
    let (label, color) = match player.health {
        0 => ("Dead", DANGER),
        health if health * 3 <= player.max_health => ("Health is low!", DANGER),
        _ => ("Health", WHITE),
    };
    let mut health = Line::bold(&format!("{}/{}", player.health, player.max_health), color);
    if let coming @ 1.. = view.damage_to_come() {
        health = health.and(&format!(" -{coming}"), DANGER);
    }
    let quiet = |words: &str| text(Line::new(words, QUIET)).one_row();
    let reserve = [
        quiet("Reserve"),
        bar(reserve_bar(view), 1.0).fill(),
        quiet(&seen.hero().reserve.to_string()),
    ];
    let statuses = player
        .statuses
        .iter()
        .filter(|it| !it.status.is_timer())
        .map(|left| {
            let color = if left.status.is_affliction() {
                DANGER
            } else {
                ICE
            };
            pair(
                Line::bold(&capital(left.status.name()), color),
                Line::new(&counted(left.turns, "turn"), color),
            )
        });
    column([
        pair(
            Line::bold(describe::hero(&view.data, seen), WHITE),
            Line::new(&format!("{} gold", seen.hero().gold), GOLD),
        ),
        pair(
            Line::new(
                &format!("Floor {}", seen.floor()),
                if seen.floor() == FLOORS { GOLD } else { MIST },
            ),
            Line::new(&format!("Turn {}", seen.turn()), QUIET),
        ),
        pair(Line::new(label, color), health),
        bar(health_bar(view, frame, player), 1.0),
        row(reserve).gap(1.0),
    ])
    .with_all(statuses)
}

fn gear<'a>(View { seen, data, .. }: &View) -> Node<'a> {
    let hero = seen.hero();
    let worn = |item: Option<&Id>, otherwise: &str, figure: String| {
        let name = item.map_or(otherwise.to_owned(), |item| capital(data.name(item)));
        pair(name.into(), Line::new(&figure, QUIET))
    };
    let skill = |name: &str, timer| {
        let state = match seen.player().turns_of(timer) {
            0 => Line::new("ready", LIME),
            turns => Line::new(&counted(turns, "turn"), QUIET),
        };
        pair(capital(name).into(), state)
    };
    let bow = hero
        .gear
        .bow
        .as_ref()
        .and_then(|bow| data.item(bow))
        .and_then(|kind| {
            let Role::Bow { ammo, .. } = &kind.role else {
                return None;
            };
            let (count, ammo) = (hero.pack.count(ammo), data.item(ammo)?);
            let name = if count == 1 { &ammo.name } else { &ammo.plural };
            Some(worn(Some(&kind.id), "", format!("{count} {name}")))
        });
    let own = hero.skill(data, &seen.player().kind);
    column([
        heading("Gear"),
        worn(
            hero.gear.weapon.as_ref(),
            "Fists",
            format!("{} dmg", hero.stats.damage),
        ),
        worn(
            hero.gear.armour.as_ref(),
            "No armour",
            format!("{} def", hero.stats.defence),
        ),
    ])
    .with_all(bow)
    .with(skill("shove", Status::Winded))
    .with_all(own.map(|own| skill(&own.name, Status::Recharging)))
    .with(text(Line::bold("The Amulet", GOLD)).when(hero.has_amulet))
}

fn boons<'a>(View { seen, data, .. }: &View) -> Node<'a> {
    let names: Vec<&str> = seen.hero().boons.iter().map(|id| data.name(id)).collect();
    column([heading("Gifts"), text(names.join(", "))]).when(!names.is_empty())
}

fn creature<'a>(view: &View, frame: Frame<'_, Subject>, monster: &Creature) -> Node<'a> {
    let (seen, data) = (&view.seen, &view.data);
    let mut statuses = monster.statuses.iter().map(|left| left.status);
    let (state, color) = match monster.mood {
        _ if let Some(mark) = seen.marks().iter().find(|it| it.by.id == monster.id) => {
            (mark.power(data).map_or("", |power| &power.name), DANGER)
        }
        Mood::Hunting
            if let Some(status) = statuses.rfind(|it| !it.is_timer() || *it == Status::Steady) =>
        {
            (status.name(), art::status(status).color)
        }
        Mood::Dormant | Mood::Asleep | Mood::Wandering | Mood::Hunting | Mood::Fleeing => {
            (monster.mood.name(), art::mood(monster.mood).color)
        }
    };
    let health = format!("{}/{}", monster.health, monster.max_health);
    let state = text(Line::new(state, color))
        .text_align(Align::End)
        .min_width(Length::Letters(10.0));
    let rows = column([
        pair(
            Line::new(&capital(data.name(&monster.kind)), WHITE),
            health.into(),
        ),
        row([bar(health_bar(view, frame, monster), 1.0).fill(), state]).gap(1.0),
    ]);
    row([icon(art::look(data, &monster.kind)), rows.fill()])
        .gap(1.0)
        .align(Align::Start)
        .grow()
}
