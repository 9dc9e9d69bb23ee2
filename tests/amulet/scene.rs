//! A little floor drawn as text, on the real play screen.

use amulet_rules::{Data, Sketch};
use amulet_ui::{Play, title};
use platform::{Image, Painter};
use stage::{Canvas, Rect, Setup, Simulation, Stack, Viewport};
use ui::Item;
use wallop::{Feel, Time};

pub struct Scene {
    pub simulation: Simulation,
}

impl Scene {
    pub fn new(sketch: Sketch) -> Scene {
        Scene::with(sketch, Feel::default(), &Data::builtin())
    }

    /// With no hints, which would lie over the map.
    pub fn with(sketch: Sketch, feel: Feel, data: &Data) -> Scene {
        let setup = Setup {
            feel,
            ..Setup::default()
        };
        setup
            .home
            .folder
            .append("amulet/hints.txt", b"all")
            .unwrap();
        Scene::set_up(sketch, setup, data)
    }

    pub fn set_up(sketch: Sketch, setup: Setup, data: &Data) -> Scene {
        let mut stack = Stack::new(setup, Viewport::window(1280, 720, 1.0));
        let world = sketch.build(data).unwrap();
        stack.open(Time::ZERO, |context| {
            vec![Box::new(title(data)), Box::new(Play::new(world, context))]
        });
        let mut scene = Scene {
            simulation: Simulation::new(stack),
        };
        scene.keys("");
        scene
    }

    /// Plays words of `--keys`. To go on from mid-turn, begin with a wait.
    pub fn keys(&mut self, keys: &str) -> &mut Scene {
        self.simulation
            .play(&keys.parse().unwrap(), &mut |_, _| {})
            .unwrap();
        self
    }

    pub fn text(&self) -> String {
        self.simulation.text()
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Scene {
        assert!(
            self.text().contains(words),
            "no `{words}` in:\n{}",
            self.text()
        );
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, words: &str) -> &mut Scene {
        assert!(
            !self.text().contains(words),
            "`{words}` in:\n{}",
            self.text()
        );
        self
    }

    pub fn turn(&self) -> u32 {
        number_after(&self.text(), "Turn ") as u32
    }

    pub fn canvas(&self) -> Canvas {
        self.simulation.stack.draw(self.simulation.now())
    }

    pub fn image(&self) -> Image {
        Painter::default().image(&self.canvas())
    }

    /// Where a glyph is drawn on the map, in pixels.
    pub fn cell_of(&mut self, glyph: char) -> Rect {
        let canvas = self.keys("F2").canvas();
        self.keys("F2");
        let found = canvas.items().iter().find_map(|drawn| match drawn.item {
            Item::Glyph { letter, rect, .. } if letter == glyph && rect.width == rect.height => {
                Some(rect)
            }
            _ => None,
        });
        found.unwrap()
    }

    /// Moves the mouse to a glyph on the map, or clicks it.
    pub fn mouse(&mut self, verb: &str, glyph: char) -> &mut Scene {
        let at = self.cell_of(glyph).middle();
        self.keys(&format!("{verb}:{},{}", at.x as i32, at.y as i32))
    }

    /// Clicks the control whose label begins so.
    pub fn click_on(&mut self, label: &str) -> &mut Scene {
        let [elements, ..] = self.simulation.stack.elements(self.simulation.now());
        let found = elements
            .iter()
            .find(|it| it.role.is_control() && it.label.starts_with(label));
        let at = found
            .unwrap_or_else(|| panic!("no `{label}` in:\n{}", self.text()))
            .rect
            .middle();
        self.keys(&format!("click:{},{}", at.x as i32, at.y as i32))
    }
}

pub fn number_after(text: &str, label: &str) -> u64 {
    let (_, rest) = text
        .split_once(label)
        .unwrap_or_else(|| panic!("no `{label}` in:\n{text}"));
    rest.split(|letter: char| !letter.is_ascii_digit())
        .next()
        .unwrap()
        .parse()
        .unwrap()
}

/// The built-in data, with one more monster, `Z`, that always hits for exactly this much.
pub fn data_with_brute(damage: i32, health: i32) -> Data {
    let brute = format!(
        "\n[[monster]]\nid = 'brute'\nname = 'brute'\ndescription = 'It hits.'\nglyph = 'Z'\ncolour = 'teal'\n\
         health = {health}\ndamage = [{damage}, {damage}]\naccuracy = 200\n"
    );
    let changed = |name: &str| {
        let (_, text) = Data::FILES.into_iter().find(|file| file.0 == name)?;
        (name == "monsters.toml").then(|| (text.to_owned() + &brute).into_bytes())
    };
    Data::read(changed).unwrap()
}

/// The health that a class starts with.
pub fn health_of(class: &str) -> i32 {
    Data::builtin().class(class).unwrap().health
}

/// A fighter's health as the side panel shows it, after losing so much.
pub fn fighter_less(lost: i32) -> String {
    format!("{}/{}", health_of("fighter") - lost, health_of("fighter"))
}
