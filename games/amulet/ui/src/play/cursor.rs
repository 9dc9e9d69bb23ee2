//! Choosing a cell, to aim at or to examine.

use std::sync::Arc;

use amulet_rules::{
    Action, Aim, Cell, Dir, Peril, Power, Preview, SIGHT_RADIUS, Seen, Shape, Terrain,
};
use stage::palette::{DANGER, GOLD, QUIET};
use stage::{Board, Canvas, Key, Press};

use super::overlay::{draw_preview, draw_range, mark};
use crate::art;
use crate::command::Command;
use crate::command::Purpose;
use crate::hud::Card;
use crate::view::View;

pub struct Cursor {
    pub cell: Cell,
    /// None when it is only looking.
    pub aim: Option<Aim>,
}

impl Cursor {
    /// It starts on the likeliest choice.
    pub fn new(aim: Option<Aim>, view: &View) -> Cursor {
        let mut cursor = Cursor {
            cell: view.seen.player().cell,
            aim,
        };
        let first = cursor.stops(view).first().copied();
        // A barrel or a trap is a target only for one who goes looking for it.
        let is_leap = aim.is_some_and(|it| is_leap(it, view));
        let is_unprompted = !is_leap
            && aim != Some(Aim::Shove)
            && first.is_none_or(|cell| view.seen.monster_at(cell).is_none());
        cursor.cell = first.filter(|_| !is_unprompted).unwrap_or(cursor.cell);
        cursor
    }

    /// Follows a key, and gives the command if the key ends the choice.
    pub fn press(
        &mut self,
        press: Press,
        meaning: Option<Command>,
        view: &View,
    ) -> Option<Command> {
        // The key that began the choice ends it too.
        let is_own = match (meaning, self.aim) {
            (Some(Command::Aim(aim)), Some(own)) => aim == own,
            (Some(Command::Pack(Purpose::Throw)), Some(Aim::Throw(_))) => true,
            _ => false,
        };
        match (press.key, meaning) {
            (Key::Tab, _) => self.cycle(view, press.shift),
            (_, Some(Command::Act(Action::Step(dir)))) if self.aim == Some(Aim::Shove) => {
                let cell = view.seen.player().cell.step(dir);
                return (!press.repeat).then_some(Command::Act(Action::Shove(cell)));
            }
            (_, Some(Command::Act(Action::Step(dir)))) => {
                self.move_to(self.cell.step(dir), &view.seen)
            }
            (_, Some(Command::Act(Action::Wait))) => self.cell = view.seen.player().cell,
            _ if press.repeat => {}
            (Key::Esc, _) => return Some(Command::Resume),
            (_, Some(Command::Examine(_))) if self.aim.is_none() => return Some(Command::Resume),
            (_, Some(Command::SwitchView | Command::Zoom(_))) => return meaning,
            (key, _) if key == Key::Enter || is_own => return self.confirm(view),
            _ => {}
        }
        None
    }

    pub fn move_to(&mut self, cell: Cell, seen: &Seen) {
        if seen.size().contains(cell) {
            self.cell = cell;
        }
    }

    /// The command for the cell chosen. There is none while the card says why it won't do.
    pub fn confirm(&self, view: &View) -> Option<Command> {
        match (self.aim, self.preview(view)) {
            (Some(aim), Some(preview)) => preview
                .problem
                .is_none()
                .then_some(Command::Act(aim.at(self.cell))),
            _ if self.cell == view.seen.player().cell => Some(Command::Resume),
            _ => Some(Command::Travel(self.cell)),
        }
    }

    fn cycle(&mut self, view: &View, backwards: bool) {
        let mut stops = self.stops(view);
        if backwards {
            stops.reverse();
        }
        let after = stops.iter().skip_while(|cell| **cell != self.cell).nth(1);
        self.cell = after.or(stops.first()).copied().unwrap_or(self.cell);
    }

    /// The cells that are worth choosing, the likeliest first.
    fn stops(&self, view: &View) -> Vec<Cell> {
        let (seen, data) = (&view.seen, &view.data);
        let monsters = seen.monsters_by_distance().into_iter().map(|it| it.cell);
        let Some(aim) = self.aim else {
            let is_notable = |cell: Cell| {
                let is_plain =
                    |it: Terrain| it.is_ground() || it.is_solid() || it == Terrain::Chasm;
                seen.terrain(cell)
                    .is_some_and(|it| it == Terrain::Barrel || !is_plain(it))
                    || !seen.pile(cell).is_empty()
                    || seen.trap(cell).is_some()
            };
            let things =
                in_sight(seen).filter(|it| is_notable(*it) && seen.monster_at(*it).is_none());
            return monsters.chain(things).collect();
        };

        let works = |cell: &Cell| aim.check(seen, data, *cell).is_ok();
        if is_leap(aim, view) {
            return landings(view, works);
        }
        let is_bait = |cell: &Cell| {
            let is_trap = seen.trap(*cell).is_some() && seen.monster_at(*cell).is_none();
            is_trap || seen.terrain(*cell) == Some(Terrain::Barrel)
        };
        let (mut stops, beyond): (Vec<_>, Vec<_>) = monsters
            .filter(|it| seen.foes().any(|foe| foe.cell == *it))
            .partition(works);
        stops.sort_by_cached_key(|it| Peril::of_action(seen, data, aim.at(*it)).is_some());
        if aim != Aim::Shove {
            stops.extend(beyond);
        }
        stops.extend(in_sight(seen).filter(is_bait).filter(works));
        stops
    }

    fn preview(&self, view: &View) -> Option<Arc<Preview>> {
        view.preview(self.aim?, self.cell)
    }

    /// What confirming is called.
    pub fn verb(&self) -> &'static str {
        match self.aim {
            None => "Go there",
            Some(Aim::Fire) => "Fire",
            Some(Aim::Throw(_)) => "Throw",
            Some(Aim::Cast | Aim::Use(_)) => "Use",
            Some(Aim::Shove) => "Shove",
        }
    }

    fn aimed(&self, view: &View) -> Option<(Aim, Power, Arc<Preview>)> {
        let power = self.aim?.power(&view.seen, &view.data).ok()?;
        Some((self.aim?, Power::clone(&power), self.preview(view)?))
    }

    /// Draws its marks on the map.
    pub fn draw(&self, canvas: &mut Canvas, board: &Board, view: &View) {
        canvas.cursor = Some(board.rect(art::point(self.cell)).point(0.0, 0.0));
        let Some((aim, power, preview)) = self.aimed(view) else {
            return mark(canvas, board, self.cell, GOLD);
        };
        let color = match aim {
            _ if preview.problem.is_some() => QUIET,
            _ if preview.is_risky() => DANGER,
            _ => art::element(power.element()),
        };
        draw_range(canvas, board, view, power.range);
        draw_preview(canvas, board, view, &preview, color);
        mark(
            canvas,
            board,
            self.cell,
            if preview.problem.is_some() {
                QUIET
            } else {
                GOLD
            },
        );
    }

    pub fn card(&self, view: &View) -> Card {
        let Some((aim, power, preview)) = self.aimed(view) else {
            return Card::examining(view, self.cell);
        };
        let held = |slot| view.data.look(&view.seen.hero().pack.get(slot)?.item);
        let (title, about) = match aim {
            Aim::Fire if power.name.is_empty() => ("Fire your bow".to_owned(), ""),
            Aim::Throw(slot) if let Some(it) = held(slot) => {
                (format!("Throw the {}", it.name), it.description)
            }
            Aim::Use(slot) if let Some(it) = held(slot) => {
                (format!("Use the {}", it.name), it.description)
            }
            Aim::Fire | Aim::Cast | Aim::Shove | Aim::Throw(_) | Aim::Use(_) => {
                (power.name.to_string(), power.description.as_str())
            }
        };
        Card::aiming(view, &title, about, &preview)
    }
}

fn is_leap(aim: Aim, view: &View) -> bool {
    let power = aim.power(&view.seen, &view.data);
    power.is_ok_and(|power| power.shape == Shape::Leap)
}

/// The cells in sight, nearest first.
fn in_sight(seen: &Seen) -> impl Iterator<Item = Cell> {
    let (here, reach) = (seen.player().cell, -SIGHT_RADIUS..=SIGHT_RADIUS);
    let offsets = (reach.clone()).flat_map(|y| reach.clone().map(move |x| Cell::new(x, y)));
    let mut cells: Vec<_> = offsets.map(|offset| here + offset).collect();
    cells.retain(|cell| seen.in_sight(*cell));
    cells.sort_by_key(|cell| cell.distance_squared(here));
    cells.into_iter()
}

/// The longest safe jump in each direction, those that do the most harm first, and then
/// the farthest from danger.
fn landings(view: &View, works: impl Fn(&Cell) -> bool) -> Vec<Cell> {
    let (seen, here) = (&view.seen, view.seen.player().cell);
    let farthest = |dir: Dir| {
        let way = std::iter::successors(Some(here), |cell| Some(cell.step(dir)));
        way.take(SIGHT_RADIUS as usize)
            .filter(|cell| works(cell) && Peril::at(seen, &view.data, *cell).is_none())
            .last()
    };
    let mut cells: Vec<_> = Dir::ALL.into_iter().filter_map(farthest).collect();
    cells.sort_by_cached_key(|cell| {
        let room = seen
            .monsters()
            .iter()
            .map(|it| it.cell.distance(*cell))
            .min();
        let harms = |it: Arc<Preview>| it.victims.iter().filter(|it| !it.who.is_player()).count();
        let victims = view.preview(Aim::Cast, *cell).map(harms);
        (seen.is_marked(*cell), std::cmp::Reverse((victims, room)))
    });
    cells
}
