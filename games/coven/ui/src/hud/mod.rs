//! What is round the board: the objective, the wizards, their spells, and a few words.

mod spells;
mod wizards;

use coven_rules::{BATTLES, Battle, Forecast, Id, LESSONS, Mode, Objective};
use stage::palette::{DANGER, GOLD, MIST, WHITE};
use stage::widgets::Dock;
use stage::{Board, Canvas, Context, Presenter};
use ui::{Align, Length, Line, Node, Shape, board, column, heading, icon, nothing, row, text};

pub use spells::spells;

use crate::field::{self, Field};
use crate::{ACCENT, View, art, words};

type Marks<'a> = Box<dyn Fn(&mut Canvas, Board) + 'a>;

/// What the play screen adds to the battle. A replay adds nothing.
pub struct Hud<'a> {
    pub presenter: &'a Presenter<View>,
    /// What the ghosts' turn would do: as things stand, or after what the player is pointing at.
    pub forecast: Option<Forecast>,
    /// Draws on the board.
    pub marks: Marks<'a>,
    pub chosen: Option<Id>,
    /// What there is to say of what the player is pointing at.
    pub notes: Vec<Line>,
    pub tiles: Vec<Vec<Node<'a>>>,
    pub menu: Node<'a>,
}

impl<'a> Hud<'a> {
    pub fn bare(presenter: &'a Presenter<View>, forecast: Option<Forecast>) -> Hud<'a> {
        Hud {
            presenter,
            forecast,
            marks: Box::new(|_, _| {}),
            chosen: None,
            notes: Vec::new(),
            tiles: Vec::new(),
            menu: nothing(),
        }
    }

    pub fn arrange(self, context: &'a Context) -> Node<'a> {
        let (presenter, now) = (self.presenter, context.now);
        let wizards = wizards::wizards(&self, context);
        let (size, head) = (
            presenter.view.battle().ground.size(),
            head(&presenter.view, self.forecast.as_ref(), context),
        );
        let (forecast, marks) = (self.forecast, self.marks);
        let field = board("The battle", move |canvas, view| {
            let board = field::board_on_show(presenter, view, context);
            Field {
                presenter,
                board,
                now,
                tiles: context.setup.settings.tiles,
                forecast: forecast.as_ref(),
            }
            .draw(canvas);
            marks(canvas, board);
        });
        let notes = self.notes.into_iter().map(|line| text(line).live());
        let notes = notes
            .chain(recap(presenter))
            .chain(upgrades(&presenter.view, context));
        Dock {
            board_shape: size.width as f32 / size.height as f32,
            board: field,
            head,
            menu: self.menu,
            notes: notes.collect(),
            panels: vec![wizards],
            tiles: self.tiles,
            accent: ACCENT,
        }
        .arrange(context.viewport)
    }
}

/// The campaign's light, and what the ghosts' turn would take of it.
fn light<'a>(battle: &Battle, forecast: Option<&Forecast>, context: &Context) -> Node<'a> {
    let (light, most) = (battle.light, battle.difficulty.most_light());
    let coming = forecast.map_or(0, |it| light.saturating_sub(it.after.light));
    let loss = if coming > 0 {
        format!(" -{coming}")
    } else {
        String::new()
    };
    let words = text(Line::new(&format!("Light {light}"), GOLD).and(&loss, DANGER)).one_row();
    let is_roomy = context.viewport.shape() == Shape::Wide && context.viewport.lines() >= 26.0;
    let lamps = (0..most)
        .filter(|_| is_roomy)
        .map(|point| icon(art::light(point < light)).times(0.5));
    let all = row([words.grow()]).with_all(lamps).align(Align::Centre);
    let all = all.tip(format!(
        "{light} of {most}. Each lantern that is lost takes 1, for the whole campaign."
    ));
    if is_roomy {
        all.width(Length::Share(1.0))
    } else {
        all
    }
}

/// The objective, the light, and how late it is.
fn head<'a>(view: &View, forecast: Option<&Forecast>, context: &Context) -> Node<'a> {
    let battle = view.battle();
    let (turn, midnight) = (battle.turn, battle.midnight);
    let hour = match (battle.objective, battle.midnight_damage()) {
        (Objective::Lesson(_), _) => nothing(),
        (Objective::Survive(_), _) => text(Line::new(&format!("Turn {turn}"), MIST)),
        (_, damage @ 1..) => text(Line::bold(&format!("Witching hour: -{damage}"), DANGER)),
        _ if turn + 1 == midnight => text(Line::bold("Witching hour next", GOLD)),
        _ => text(Line::new(&format!("Turn {turn}/{midnight}"), MIST)).tip(format!(
            "The witching hour is turn {midnight}. From then on, every wizard loses health."
        )),
    };
    let title = match view.seen.mode {
        _ if let Some(number) = view.seen.lesson() => format!("Lesson {} of {LESSONS}", number + 1),
        Mode::Campaign => format!("Battle {} of {BATTLES}", battle.number),
        Mode::Skirmish => "Skirmish".to_owned(),
    };
    let place = row([
        text(Line::new(&title, ACCENT)).grow(),
        hour,
        light(battle, forecast, context).when(view.seen.lesson().is_none()),
    ])
    .gap(4.0)
    .wrapping();
    column([text(Line::bold(&words::objective(battle), GOLD)), place])
}

/// The latest first, so that it is the oldest that scrolls out of sight. A deed that came to nothing
/// has no line.
fn recap<'a>(presenter: &Presenter<View>) -> Option<Node<'a>> {
    let told = presenter.view.recap.iter().rev();
    let lines = told.filter(|line| !line.ends_with(':')).map(|line| {
        let is_bad = line.contains("wizard -") || line.contains("lantern out");
        text(Line::new(line, if is_bad { DANGER } else { MIST })).live()
    });
    let lines: Vec<Node> = lines.collect();
    (!lines.is_empty()).then(|| column([heading("Recap")]).with_all(lines))
}

fn upgrades<'a>(view: &View, context: &Context) -> Option<Node<'a>> {
    let upgrades = view
        .battle()
        .upgrades
        .iter()
        .filter(|it| it.spell().is_none())
        .map(|upgrade| {
            let (name, about) = upgrade.words();
            let look = art::upgrade(*upgrade).glyph_unless(context.setup.settings.tiles);
            icon(look)
                .label(name)
                .tip(Line::bold(name, WHITE).and(&format!(": {about}"), MIST))
        });
    let upgrades: Vec<Node> = upgrades.collect();
    (!upgrades.is_empty()).then(|| row(upgrades).gap(1.0).wrapping())
}
