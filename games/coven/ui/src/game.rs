//! What the shared session, presenter and replays need to know of Coven.

use std::fmt::Write;
use std::time::Duration;

use coven_rules::{Action, BATTLES, Event, Id, Kind, Mode, Phase, Refusal, Side, Start, World};
use runs::{Game, Migration, RunStatus, TurnBased};
use stage::music::Music;
use stage::{Board, Camera, Climax, Context, Cut, Presentable, Presenter, Rect};
use ui::{Node, Shape};
use wallop::{Point, Turn};

use crate::field;
use crate::hud::Hud;
use crate::view::{self, View};

pub struct Coven;

impl Coven {
    /// As the history has them.
    pub(crate) const CAMPAIGN: &str = "Campaign";
    pub(crate) const WON: &str = "Won";
}

impl Presentable for View {
    type Subject = Id;
    type Event = Event;

    fn beats(&self, events: Vec<Event>) -> Turn<Id, Event> {
        view::beats(&events, self.battle(), self.axes)
    }

    fn climax(&self, events: &[Event]) -> Option<Climax> {
        view::climax(events, self)
    }

    fn show(&mut self, event: &Event, camera: &mut Camera, context: &Context) {
        if let Some(cell) = self.follow_actor(event) {
            camera.pan_to(self.axes.point(cell), context);
        }
        self.apply(event);
        view::announce(event, self.battle(), camera, context);
    }

    fn board(&self, view: Rect, context: &Context) -> Board {
        field::board(self, view, Point::ZERO, context.viewport)
    }

    fn fit(&mut self, view: Rect, context: &Context) {
        self.axes.is_turned = context.viewport.shape() == Shape::Tall && view.height > view.width;
    }

    fn listener(&self) -> Point {
        self.axes.middle(self.battle())
    }

    fn camera(&self) -> Camera {
        let first = self
            .battle()
            .units
            .first()
            .map(|unit| self.axes.point(unit.cell));
        Camera::new(first.unwrap_or_default(), 220.0)
    }

    fn begin_turn(&mut self, camera: &mut Camera) {
        camera.clear_overlays();
    }

    fn cut(events: &[Event]) -> Option<Cut> {
        let is_new = |it: &Event| matches!(it, Event::BattleBegan { .. } | Event::Undone { .. });
        events.iter().any(is_new).then_some(Cut::AtOnce)
    }
}

impl TurnBased for Coven {
    fn is_over(view: &View) -> bool {
        view.seen.is_over()
    }

    fn pause_after(events: &[Event]) -> Duration {
        let has_a_banner = |it: &Event| {
            matches!(
                it,
                Event::TurnBegan { .. } | Event::BattleBegan { .. } | Event::BattleEnded { .. }
            )
        };
        Duration::from_millis(if events.iter().any(has_a_banner) {
            1000
        } else {
            260
        })
    }

    fn music(view: &View) -> Option<Music> {
        Some(crate::music::of(view))
    }

    fn replay_tree<'a>(presenter: &'a Presenter<View>, context: &'a Context) -> Node<'a> {
        let seen = &presenter.view.seen;
        let is_planning = seen.phase == Phase::Fighting && seen.battle.side == Side::Wizards;
        let forecast = (is_planning && presenter.is_caught_up()).then(|| seen.battle.forecast());
        Hud::bare(presenter, forecast).arrange(context)
    }
}

impl Game for Coven {
    const NAME: &'static str = "coven";
    const RULES_VERSION: u32 = coven_rules::RULES_VERSION;

    const MIGRATIONS: &'static [Migration] = &crate::migrations::ALL;

    type World = World;
    type View = View;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn act(world: &mut World, action: Action) -> Result<Vec<Event>, Refusal> {
        world.act(action)
    }

    fn fold(view: &mut View, events: &[Event]) {
        events.iter().for_each(|event| view.apply(event));
    }

    fn is_consistent(world: &World, view: &View) -> bool {
        world.agrees_with(&view.seen)
    }

    fn first_world(seed: u64, view: &View) -> Option<World> {
        Some(World::new(seed, Start::of(&view.seen)).0)
    }

    fn catch_up(world: &mut World, view: &mut View, events: &[Event]) -> bool {
        world.catch_up(&mut view.seen, events);
        true
    }

    fn standing(view @ View { seen, .. }: &View) -> RunStatus {
        let (is_campaign, number) = (seen.mode == Mode::Campaign, seen.battle.number);
        RunStatus {
            who: match (
                is_campaign,
                seen.battle.coven,
                seen.battle.difficulty.step(),
            ) {
                (false, ..) => "Skirmish".to_owned(),
                (true, coven_rules::Coven::Watch, 1) => Coven::CAMPAIGN.to_owned(),
                (true, coven, step) => format!("{}, step {step}", coven.words().0),
            },
            progress: match (&seen.phase, is_campaign) {
                (Phase::Won, _) => Coven::WON.to_owned(),
                _ if seen.lesson().is_some() => "In the lessons".to_owned(),
                (Phase::Lost, true) => format!("Lost in battle {number}"),
                (Phase::Lost, false) => "Lost".to_owned(),
                (_, true) => format!("Battle {number} of {BATTLES}"),
                (_, false) => "In battle".to_owned(),
            },
            turn: seen.turns.into(),
            score: seen.score(),
            is_over: Coven::is_over(view),
        }
    }

    fn summary(View { seen, .. }: &View) -> String {
        let upgrades: Vec<_> = seen.battle.upgrades.iter().map(|it| it.words().0).collect();
        let mut text = format!(
            "Battles won: {}\nUpgrades: {}\n",
            seen.battles_won,
            upgrades.join(", ")
        );
        for (kind, deeds) in Kind::WIZARDS.iter().zip(seen.deeds) {
            let (name, spells) = (kind.name(), deeds.bolts.saturating_add(deeds.verbs));
            let (damage, kills, wounds) = (deeds.damage, deeds.kills, deeds.wounds);
            let _ = writeln!(
                text,
                "The {name}: {spells} spells, {damage} damage, {kills} kills, {wounds} wounds"
            );
        }
        text
    }
}
