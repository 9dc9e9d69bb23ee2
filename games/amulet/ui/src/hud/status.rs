//! The hero's corner: health, reserve, gold and floor, and an icon for each status and boon.

use amulet_rules::{FLOORS, Id, Role};
use stage::palette::{DANGER, GOLD, ICE, MIST, ORANGE, QUIET, TEAL, WHITE};
use stage::{Context, Presenter, TextStyle};
use ui::{
    Align, Bar, Length, Line, Node, bar, column, figure, gauge, icon, icons, nothing, row, spacer,
    strip, text,
};

use crate::art;
use crate::describe::{capital, counted};
use crate::map::health_bar;
use crate::view::View;

pub fn reserve_bar(view: &View) -> Bar {
    let share = view.seen.hero().reserve as f32 / view.seen.player().max_health.max(1) as f32;
    Bar::new(share.min(1.0), TEAL)
}

pub fn status<'a>(presenter: &Presenter<View>, context: &Context) -> Node<'a> {
    let (view, viewport) = (&presenter.view, context.viewport);
    let (seen, data, player) = (&view.seen, &view.data, view.seen.player());
    let health = health_bar(view, presenter.frame(context.now), player);
    let mut points = format!("{}/{}", player.health, player.max_health);
    if let coming @ 1.. = view.damage_to_come() {
        points = format!("-{coming}  {points}");
    }
    let reserve = format!("Reserve {}", seen.hero().reserve);
    let about = ". Resting mends you from it, and only stairs and food renew it.";
    let reserve = (column([bar(reserve_bar(view), 4.0)])
        .padding(0.0, 1.0)
        .label(&reserve))
    .tip(Line::bold(&reserve, TEAL).and(about, MIST));
    let floor = Line::new(
        &format!("Floor {}", seen.floor()),
        if seen.floor() == FLOORS { GOLD } else { WHITE },
    );
    let turn = Line::new(&format!("Turn {}", seen.turn()), QUIET);
    let gold = Line::bold(&seen.hero().gold.to_string(), GOLD);
    let figures = row([
        text(floor).one_row(),
        text(turn).one_row().small(),
        spacer(),
        figure("Gold", icons::named("small_coin"), gold),
    ]);
    let bars = column([
        gauge(
            &format!("{}'s health", data.name(&player.kind)),
            health,
            &points,
        ),
        reserve,
        figures.gap(3.0).wrapping(),
    ]);
    let portrait = icon(art::look(data, &player.kind));
    let is_roomy = viewport.dots() > 480.0;
    let portrait = portrait
        .times(if is_roomy { 1.5 } else { 1.0 })
        .when(viewport.letters() > 30.0);
    let is_low = player.health * 3 <= player.max_health;
    let panel =
        strip([row([portrait, bars.gap(1.0).grow()]).gap(4.0)]).accent(is_low.then_some(DANGER));
    let letters = if is_roomy { 36.0 } else { 30.0 };
    let whole = column([panel, row(badges(view)).wrapping().gap(1.0)]).gap(2.0);
    match viewport.shape() {
        ui::Shape::Wide => whole.width(Length::Letters(letters)),
        ui::Shape::Tall | ui::Shape::Text => whole,
    }
}

/// The wide bar of a boss that is being fought.
pub fn boss<'a>(presenter: &Presenter<View>, context: &Context) -> Node<'a> {
    let view = &presenter.view;
    let Some(boss) = view.boss() else {
        return nothing();
    };
    let is_late = view
        .data
        .monster(&boss.kind)
        .is_some_and(|it| it.is_late(boss.next_power));
    let (name, color) = (
        capital(view.data.name(&boss.kind)),
        if is_late { ORANGE } else { DANGER },
    );
    let health = Bar {
        color,
        ..health_bar(view, presenter.frame(context.now), boss)
    };
    let words = match context.viewport.has_large_text() {
        true => boss.health.to_string(),
        false => format!("{name}  {}/{}", boss.health, boss.max_health),
    };
    let portrait = icon(art::look(&view.data, &boss.kind)).in_pixels();
    let bar = gauge(&format!("{name}'s health"), health, &words).fill();
    strip([row([portrait, bar]).gap(3.0).align(Align::Centre).grow()])
        .padding(2.0, 0.0)
        .accent(color)
        .rigid()
}

/// Each says what it is under the mouse, or on a tap.
fn badges<'a>(View { seen, data, .. }: &View) -> Vec<Node<'a>> {
    let statuses = seen
        .player()
        .statuses
        .iter()
        .filter(|it| !it.status.is_timer());
    let statuses = statuses.map(|left| {
        let color = if left.status.is_affliction() {
            DANGER
        } else {
            ICE
        };
        let name = format!(
            "{}, {}",
            capital(left.status.name()),
            counted(left.turns, "turn")
        );
        let turns = text(Line::bold(&left.turns.to_string(), color)).one_row();
        let chip = strip([row([icon(art::status(left.status)), turns]).gap(2.0)]).padding(1.0, 0.0);
        row([chip.accent(color)])
            .label(&name)
            .tip(Line::bold(&name, color))
            .live()
    });
    // A fusion stands for the two boons in it, so that a long run's icons keep to a row or two.
    let gifts = &seen.hero().boons;
    let parts = |id: &Id| data.boon(id).map_or(&[][..], |it| &it.fuses);
    let is_fused = |id: &&Id| gifts.iter().any(|other| parts(other).contains(id));
    let boons = gifts.iter().filter(|id| !is_fused(id)).map(|id| {
        let looks = [id]
            .into_iter()
            .chain(parts(id))
            .filter_map(|id| data.look(id));
        let tip = looks.fold(Line::default(), |tip, it| {
            let tip = tip.and(&capital(it.name), TextStyle::bold(WHITE));
            tip.and(&format!(": {} ", it.description), MIST)
        });
        icon(art::look(data, id))
            .label(&capital(data.name(id)))
            .tip(tip)
    });
    let amulet = data
        .items()
        .iter()
        .find(|it| it.role == Role::Amulet && seen.hero().has_amulet);
    let amulet = amulet.map(|it| {
        icon(art::look(data, &it.id))
            .label("The Amulet")
            .tip(it.description.as_str())
    });
    amulet.into_iter().chain(boons).chain(statuses).collect()
}
