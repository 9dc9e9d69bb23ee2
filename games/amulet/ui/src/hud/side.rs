//! The side panel: the player, their gear, and the creatures in sight.

use amulet_rules::{Creature, FLOORS, Id, Mood, Role, Status};
use stage::palette::{DANGER, GOLD, ICE, LIME, MIST, QUIET, TEAL, WHITE};
use stage::widgets::{Bar, heading, icon};
use stage::{Area, Canvas, TextStyle};

use crate::art;
use crate::describe::{capital, counted};
use crate::map::{Map, health_bar};

pub fn draw_side(canvas: &mut Canvas, area: Area, map: &Map) {
    stage::widgets::side_panel(canvas, area);
    let gap = i32::from(area.rows >= 28);
    let mut side = SidePanel {
        canvas,
        area: area.inset(2, gap),
        map,
        gap,
    };
    side.player();
    side.gear();
    side.boons();
    side.creatures();
}

struct SidePanel<'a> {
    canvas: &'a mut Canvas,
    /// What is left to draw in.
    area: Area,
    map: &'a Map<'a>,
    /// The rows between sections: none on a short screen.
    gap: i32,
}

impl SidePanel<'_> {
    fn pair(
        &mut self,
        row: Area,
        left: (&str, impl Into<TextStyle>),
        right: (&str, impl Into<TextStyle>),
    ) {
        let mut rest = self.canvas.text_right(row, right.0, right.1);
        rest.take_right(i32::from(!right.0.is_empty()));
        self.canvas.text(rest, left.0, left.1);
    }

    fn section(&mut self, title: &str) {
        self.area.take_top(self.gap);
        heading(self.canvas, self.area.take_top(1), title, QUIET);
    }

    /// Draws an icon at the left of the next rows, and gives the rest of them.
    fn entry(&mut self, id: &str, rows: i32) -> Area {
        let mut area = self.area.take_top(rows);
        let look = art::look(&self.map.view.data, id).glyph_unless(self.map.tiles);
        icon(self.canvas, area.take_left(2 * rows), look);
        area.take_left(1);
        area
    }

    fn bar(&mut self, area: Area, creature: &Creature, height: f32) {
        let rect = self.canvas.viewport().rect(area);
        let rect = if self.canvas.viewport().is_text() {
            rect
        } else {
            rect.part(0.0, 0.1, 1.0, height)
        };
        if area.rows > 0 {
            health_bar(self.map.frame, creature).draw(self.canvas, rect);
        }
    }

    fn player(&mut self) {
        let (seen, data) = (&self.map.view.seen, &self.map.view.data);
        let player = seen.player();
        let mut head = self.entry(&player.kind, 2);
        let gold = format!("{} gold", seen.hero().gold);
        self.pair(
            head.take_top(1),
            (data.name(&player.kind), TextStyle::bold(WHITE)),
            (&gold, GOLD),
        );
        let floor = format!("Floor {}", seen.floor());
        let color = if seen.floor() == FLOORS { GOLD } else { MIST };
        self.pair(
            head,
            (&floor, color),
            (&format!("Turn {}", seen.turn()), QUIET),
        );

        self.area.take_top(self.gap);

        let health = format!("{}/{}", player.health, player.max_health);
        let (label, color) = match player.health {
            0 => ("Dead", DANGER),
            health if health * 3 <= player.max_health => ("Health is low!", DANGER),
            _ => ("Health", WHITE),
        };
        let row = self.area.take_top(1);
        self.pair(row, (label, color), (&health, TextStyle::bold(color)));
        let row = self.area.take_top(1);
        self.bar(row, player, 0.75);

        self.reserve();

        for left in player.statuses.iter().filter(|it| !it.status.is_timer()) {
            let color = if left.status.is_affliction() {
                DANGER
            } else {
                ICE
            };
            let row = self.area.take_top(1);
            self.pair(
                row,
                (&capital(left.status.name()), TextStyle::bold(color)),
                (&counted(left.turns, "turn"), color),
            );
        }
    }

    fn reserve(&mut self) {
        let seen = &self.map.view.seen;
        let reserve = seen.hero().reserve;
        let mut row = self.area.take_top(1);
        self.canvas.text(row.take_left(8), "Reserve", QUIET);
        self.canvas
            .text_right(row.take_right(4), &reserve.to_string(), QUIET);
        let mut rect = self.canvas.viewport().rect(row);
        if !self.canvas.viewport().is_text() {
            rect = rect.part(0.0, 0.35, 1.0, 0.3);
        }
        let bar = Bar {
            share: (reserve as f32 / seen.player().max_health.max(1) as f32).min(1.0),
            draining: 0.0,
            color: TEAL,
        };
        bar.draw(self.canvas, rect);
    }

    /// The shove or the class's skill, and how soon it can be used.
    fn skill(&mut self, name: &str, timer: Status) {
        let mut row = self.area.take_top(1);
        let look = art::skill(name).glyph_unless(self.map.tiles);
        icon(self.canvas, row.take_left(3).take_left(2), look);
        let (state, color) = match self.map.view.seen.player().turns_of(timer) {
            0 => ("ready".to_owned(), LIME),
            turns => (counted(turns, "turn"), QUIET),
        };
        self.pair(row, (&capital(name), MIST), (&state, color));
    }

    /// A row of icons. Pointing at them examines the player, which lists them.
    fn boons(&mut self) {
        let (seen, data) = (&self.map.view.seen, &self.map.view.data);
        let boons = &seen.hero().boons;
        if boons.is_empty() || self.gap == 0 {
            return;
        }
        self.section("Boons");
        let rows = if 4 * boons.len() as i32 <= self.area.cols {
            2
        } else {
            1
        };
        let mut row = self.area.take_top(rows);
        let player = self.map.board.pixel(art::point(seen.player().cell));
        self.canvas.alias(row, player);
        for boon in boons {
            let look = art::look(data, boon).glyph_unless(self.map.tiles);
            icon(self.canvas, row.take_left(rows + 2), look);
        }
    }

    fn gear(&mut self) {
        let (hero, data) = (self.map.view.seen.hero(), &self.map.view.data);
        self.section("Gear");
        self.worn(
            hero.gear.weapon.as_ref(),
            "Fists",
            &format!("{} dmg", hero.stats.damage),
        );
        self.worn(
            hero.gear.armour.as_ref(),
            "No armour",
            &format!("{} def", hero.stats.defence),
        );
        if let Some(kind) = hero.gear.bow.as_ref().and_then(|bow| data.item(bow))
            && let Role::Bow { ammo, .. } = &kind.role
        {
            let count = hero.pack.count(ammo);
            let name =
                data.item(ammo).map_or(
                    "",
                    |kind| if count == 1 { &kind.name } else { &kind.plural },
                );
            self.worn(Some(&kind.id), "", &format!("{count} {name}"));
        }
        self.skill("shove", Status::Winded);
        if let Some(class) = data.class(&self.map.view.seen.player().kind) {
            self.skill(&class.skill.name, Status::Recharging);
        }
        let amulet = data.items().iter().find(|kind| kind.role == Role::Amulet);
        if let Some(amulet) = amulet.filter(|_| hero.has_amulet) {
            let row = self.entry(&amulet.id, 1);
            self.canvas.text(row, "The Amulet", TextStyle::bold(GOLD));
        }
    }

    fn worn(&mut self, item: Option<&Id>, otherwise: &str, figure: &str) {
        let (name, row) = match item {
            Some(item) => (capital(self.map.view.data.name(item)), self.entry(item, 1)),
            None => {
                let mut row = self.area.take_top(1);
                row.take_left(3);
                (otherwise.to_owned(), row)
            }
        };
        // On a narrow panel "Leather armour" is still clear as "Leather".
        let is_tight = name.len() + figure.len() >= row.cols as usize;
        let name = name
            .rsplit_once(' ')
            .filter(|_| is_tight)
            .map_or(name.as_str(), |(first, _)| first);
        self.pair(row, (name, MIST), (figure, QUIET));
    }

    fn creatures(&mut self) {
        let monsters = self.map.view.seen.monsters_by_distance();
        self.section("In sight");
        if monsters.is_empty() {
            self.canvas.text(self.area, "Nothing stirs.", QUIET);
        }
        for (index, monster) in monsters.iter().enumerate() {
            let left = monsters.len() - index;
            if self.area.rows < 2 + i32::from(left > 1) {
                self.canvas
                    .text(self.area, &format!("and {left} more"), QUIET);
                break;
            }
            self.canvas.alias(
                Area {
                    rows: 2,
                    ..self.area
                },
                self.map.board.pixel(art::point(monster.cell)),
            );
            let mut rows = self.entry(&monster.kind, 2);
            let name = capital(self.map.view.data.name(&monster.kind));
            let health = format!("{}/{}", monster.health, monster.max_health);
            self.pair(rows.take_top(1), (&name, WHITE), (&health, MIST));
            let (seen, data) = (&self.map.view.seen, &self.map.view.data);
            let mut statuses = monster.statuses.iter().map(|left| left.status);
            let (state, color) = match monster.mood {
                _ if let Some(mark) = seen.marks().iter().find(|it| it.by.id == monster.id) => {
                    (mark.power(data).map_or("", |power| &power.name), DANGER)
                }
                Mood::Hunting
                    if let Some(status) =
                        statuses.rfind(|it| !it.is_timer() || *it == Status::Steady) =>
                {
                    (status.name(), art::status(status).1)
                }
                Mood::Hunting => (monster.mood.name(), DANGER),
                Mood::Wandering => (monster.mood.name(), GOLD),
                Mood::Asleep | Mood::Fleeing => (monster.mood.name(), ICE),
            };
            self.canvas.text_right(rows.take_right(13), state, color);
            rows.rows = rows.rows.min(1);
            self.bar(rows, monster, 0.5);
        }
    }
}
