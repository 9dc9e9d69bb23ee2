//! A card for each wizard.

use coven_rules::{Id, Kind, POINTS, Unit};
use stage::Context;
use stage::palette::{DANGER, GOLD, ICE, LEAF, QUIET, WHITE};
use stage::words::{capital, counted};
use ui::{
    Align, Bar, Length, Line, Node, Shape, bar, card, column, gauge, icon, list_item, row, send,
    text, tile,
};

use super::Hud;
use crate::art;
use crate::command::{Command, Pressed};
use crate::play::loss;

/// A card has no room for more.
const MOST_AMMO_PIPS: u8 = 4;

/// How a wizard stands, ready to show.
struct Standing {
    health: Bar,
    /// Such as "7/9", or what has become of them.
    figure: String,
    coming: i16,
    points: Line,
    ammo: Line,
    state: Line,
    /// All of it in words.
    told: String,
}

fn pips(full: u8, most: u8, [on, off]: [char; 2]) -> String {
    (0..most.min(9))
        .map(|pip| if pip < full { on } else { off })
        .collect()
}

impl Standing {
    fn of(wizard: &Unit, hud: &Hud) -> Standing {
        let coming = (hud.forecast.as_ref()).map_or(0, |it| loss(wizard, &it.after).max(0));
        let share = |health: i16| f32::from(health.max(0)) / f32::from(wizard.max_health.max(1));
        let state = match hud.presenter.view.battle().holder(wizard) {
            Some(_) => Line::bold(" held", DANGER),
            None => Line::new(if wizard.is_weakened { " weak" } else { "" }, QUIET),
        };
        let figure = format!("{}/{}", wizard.health, wizard.max_health);
        let points = counted(wizard.points, "point");
        let ammo = match wizard.max_ammo {
            ..=MOST_AMMO_PIPS => pips(wizard.ammo, wizard.max_ammo, ['◆', '◇']),
            most => format!("◆{}/{most}", wizard.ammo),
        };
        Standing {
            health: Bar {
                coming: share(coming),
                ..Bar::new(share(wizard.health), LEAF)
            },
            told: format!(
                "Health {figure}, {points}, {} ammunition{state}",
                wizard.ammo
            ),
            figure,
            coming,
            points: Line::new(&pips(wizard.points, POINTS, ['●', '○']), GOLD),
            ammo: Line::new(&ammo, ICE),
            state,
        }
    }

    fn gone(is_safe: bool) -> Standing {
        Standing {
            health: Bar::new(0.0, LEAF),
            figure: if is_safe { "Safe" } else { "Fallen" }.to_owned(),
            coming: 0,
            points: Line::new(" ", GOLD),
            ammo: Line::default(),
            state: Line::default(),
            told: if is_safe {
                "Through the door"
            } else {
                "Fallen"
            }
            .to_owned(),
        }
    }

    fn figure_and_loss(&self) -> String {
        match self.coming {
            0 => self.figure.clone(),
            coming => format!("{} -{coming}", self.figure),
        }
    }
}

pub fn wizards<'a>(hud: &Hud, context: &Context) -> Node<'a> {
    let (battle, viewport) = (hud.presenter.view.battle(), context.viewport);
    let is_roomy = viewport.shape() == Shape::Wide && viewport.lines() >= 26.0;
    let cards = Kind::WIZARDS
        .into_iter()
        .zip(0..)
        .filter(|(_, id)| hud.presenter.view.seen.lesson().is_none() || battle.unit(*id).is_some())
        .map(|(kind, id): (Kind, Id)| {
            let wizard = battle.unit(id);
            let gone = || Standing::gone(battle.escaped.iter().any(|unit| unit.id == id));
            let own = wizard.map_or_else(gone, |wizard| Standing::of(wizard, hud));
            let (label, action) = (capital(kind.name()), send(Pressed(Command::Choose(id))));
            let look = art::unit(kind).glyph_unless(context.setup.settings.tiles);
            let node = if is_roomy || viewport.is_text() {
                let name = Line::bold(
                    label.split(' ').next().unwrap_or_default(),
                    art::color(kind),
                );
                let health = gauge("Health", own.health, &own.figure_and_loss());
                let health = row([health.fill(), text(own.state).one_row()]);
                let pips = [own.ammo, own.points].map(|it| text(it).one_row());
                let rows = column([row([text(name).grow()]).with_all(pips).gap(2.0), health])
                    .gap(1.0)
                    .fill();
                match viewport.is_text() {
                    true => list_item(&label, action, [icon(look), rows])
                        .autofocus(hud.chosen == Some(id)),
                    false => card(&label, action, [icon(look), rows])
                        .across(true)
                        .align(Align::Centre)
                        .padding(-2.0, -2.0),
                }
            } else {
                let figure = Line::new(&own.figure, if own.coming > 0 { DANGER } else { WHITE });
                let rows = column([
                    text(figure).small().one_row(),
                    bar(own.health, 3.0),
                    text(own.points).one_row(),
                ]);
                let tile =
                    tile(look, &label, action).with(rows.grow().max_width(Length::Dots(34.0)));
                tile.gap(1.0).padding(1.0, 0.0).fill()
            };
            let node = node
                .selected(hud.chosen == Some(id))
                .disabled(wizard.is_none());
            node.tip(Line::bold(&label, WHITE).and(&format!(". {}", own.told), QUIET))
        });
    column(cards)
        .across(!is_roomy && !viewport.is_text())
        .gap(1.0)
        .rigid()
}
