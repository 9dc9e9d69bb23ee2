//! What the shared session, presenter and replays need to know of Amulet.

use std::fmt::Write;
use std::time::Duration;

use amulet_rules::{Action, Event, Outcome, Refusal, Start, World};
use runs::{Game, Migration, RunStatus, TurnBased};
use stage::music::Music;
use stage::palette::{DANGER, LIME};
use stage::{Board, Camera, Climax, Context, Cut, Presentable, Presenter, Rect};
use ui::Node;
use wallop::{Point, Turn};

use crate::hud::Hud;
use crate::map::camera;
use crate::view::{self, Subject, TurnSummary, View};
use crate::{art, describe, migrations};

const LAST_WORDS: usize = 12;

pub struct Amulet;

impl Amulet {
    /// How the history tells of a win.
    pub(crate) const WON: &str = "Escaped with the Amulet";
}

impl Presentable for View {
    type Subject = Subject;
    type Event = Event;

    /// Exploring takes steps faster than anyone could walk.
    const THROTTLED_SOUND: Option<(&str, Duration)> = Some(("step", Duration::from_millis(140)));

    fn beats(&self, events: Vec<Event>) -> Turn<Subject, Event> {
        view::beats(events, self)
    }

    fn climax(&self, events: &[Event]) -> Option<Climax> {
        view::climax(events, self)
    }

    fn show(&mut self, event: &Event, camera: &mut Camera, context: &Context) {
        let (floor, jumps, had_a_boss) = (self.seen.floor(), self.jumps, self.boss().is_some());
        let news = match event {
            _ if let Some(boss) = view::entrance(event, self) => self
                .data
                .monster(&boss.kind)
                .map(|kind| (kind.name.as_str(), DANGER)),
            Event::Gained { gift } => self
                .data
                .boon(gift)
                .map(|fusion| (fusion.name.as_str(), LIME)),
            Event::CollapseBegan => Some(("Run!", DANGER)),
            _ => None,
        };
        if let Some(news) = news {
            camera::announce(camera, news, context);
        }
        self.apply(event);
        if jumps != self.jumps {
            camera::arrive(camera, self, floor != self.seen.floor(), context);
        }
        let has_moved_on = matches!(event, Event::TurnEnded { .. } | Event::MoodChanged { .. });
        if had_a_boss != self.boss().is_some() || had_a_boss && has_moved_on {
            camera::return_to_the_player(camera, self, context);
        }
    }

    fn turns(&self, event: &Event) -> Option<(Subject, Point)> {
        let who = match event {
            Event::Appeared { creature } => creature.actor(),
            Event::Marked { mark } => mark.by.clone(),
            // It falls the way that its body will lie.
            Event::Died { who, .. } => {
                let (_, is_left) = self.fallen.as_ref().filter(|it| it.0.id == who.id)?;
                let way = Point::new(if *is_left { -1.0 } else { 1.0 }, 0.0);
                return Some((Subject::Creature(who.id), way));
            }
            _ => return None,
        };
        Some((
            Subject::Creature(who.id),
            self.listener() - art::point(who.cell),
        ))
    }

    fn board(&self, view: Rect, context: &Context) -> Board {
        camera::board(view, context)
    }

    fn listener(&self) -> Point {
        art::point(self.seen.player().cell)
    }

    fn begin_turn(&mut self, _: &mut Camera) {
        self.log.begin_turn();
    }

    fn cut(events: &[Event]) -> Option<Cut> {
        view::arrival(events).map(Cut::After)
    }
}

impl TurnBased for Amulet {
    fn is_over(view: &View) -> bool {
        view.seen.outcome().is_some()
    }

    fn pause_after(events: &[Event]) -> Duration {
        Duration::from_millis(if TurnSummary::of(events).violent {
            250
        } else {
            20
        })
    }

    fn music(view: &View) -> Option<Music> {
        Some(crate::music::of(view))
    }

    fn replay_tree<'a>(presenter: &'a Presenter<View>, context: &'a Context) -> Node<'a> {
        Hud::bare(presenter).arrange(context)
    }
}

impl Game for Amulet {
    const NAME: &'static str = "amulet";
    const RULES_VERSION: u32 = amulet_rules::RULES_VERSION;
    const MIGRATIONS: &[Migration] = &migrations::ALL;

    type World = World;
    type View = View;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn act(world: &mut World, action: Action) -> Result<Vec<Event>, Refusal> {
        world.act(action)
    }

    fn fold(view: &mut View, events: &[Event]) {
        view.log.begin_turn();
        events.iter().for_each(|event| view.apply(event));
    }

    fn is_consistent(world: &World, view: &View) -> bool {
        world.agrees_with(&view.seen) && *world.data() == view.data
    }

    fn first_world(seed: u64, view: &View) -> Option<World> {
        let View { seen, data, .. } = view;
        let (difficulty, kit) = (seen.hero().difficulty, seen.hero().kit.clone());
        let start = Start {
            difficulty,
            kit,
            ..Start::default()
        };
        Some(World::starting(data, seed, data.class(&seen.player().kind)?, &start).0)
    }

    fn catch_up(world: &mut World, view: &mut View, events: &[Event]) -> bool {
        let arrival = world.catch_up(&view.seen, events);
        if !arrival.is_empty() {
            Amulet::fold(view, &arrival);
        }
        true
    }

    fn has_changed_data(view: &View) -> bool {
        view.has_changed_data
    }

    fn standing(view: &View) -> RunStatus {
        let View { seen, data, .. } = view;
        RunStatus {
            who: describe::hero(data, seen).to_owned(),
            progress: match seen.outcome() {
                None => format!("On floor {}", seen.floor()),
                Some(Outcome::Won) => Amulet::WON.to_owned(),
                Some(Outcome::Died(cause)) => format!(
                    "{} on floor {}",
                    describe::death(data, seen, cause),
                    seen.floor()
                ),
            } + &describe::step(seen),
            turn: seen.turn(),
            score: seen.score(),
            is_over: Amulet::is_over(view),
        }
    }

    fn summary(view: &View) -> String {
        let View { seen, data, .. } = view;
        let (hero, player) = (seen.hero(), seen.player());
        let gear: Vec<&str> = hero.gear.iter().map(|item| data.name(item)).collect();
        let boons: Vec<&str> = hero.boons.iter().map(|boon| data.name(boon)).collect();
        let pack: Vec<String> = hero
            .pack
            .iter()
            .map(|(_, stack)| describe::stack(data, stack))
            .collect();
        let mut text = format!(
            "Health: {}/{}\nKills: {}\nGold: {}\nBoons: {}\nGear: {}\nPack: {}\n\nThe last turns:\n",
            player.health,
            player.max_health,
            hero.kills,
            hero.gold,
            boons.join(", "),
            gear.join(", "),
            pack.join(", "),
        );
        let last: Vec<_> = view.log.lines(false).rev().take(LAST_WORDS).collect();
        for line in last.iter().rev() {
            let _ = writeln!(text, "  {line}");
        }
        text
    }
}
