//! The crypt, the two who fight there, and the cards. No effect is drawn here.

use macroquad::prelude::*;
use wallop_macroquad::prelude::*;
use wallop_macroquad::wallop::Frame;

use crate::rules::{Card, Duel, FOES, MAGE_HEALTH};
use crate::show::{Id, picture, place};

pub const CARD: Vec2 = vec2(120.0, 168.0);
const CARDS: [Card; 5] = [
    Card::Slash,
    Card::Fireball,
    Card::Storm,
    Card::Mend,
    Card::Ward,
];
const INK: Color = Color::from_hex(0x12101c);
const CREAM: Color = Color::from_hex(0xfff3a8);
const ROSE: Color = Color::from_hex(0xf0584f);

pub struct Art {
    painter: Painter,
    crypt: Texture2D,
    actors: Texture2D,
    cards: Texture2D,
    pub fireball: u64,
}

fn part(x: usize, y: usize, size: Vec2, times: f32) -> DrawTextureParams {
    DrawTextureParams {
        source: Some(Rect::new(x as f32, y as f32, size.x, size.y)),
        dest_size: Some(size * times),
        ..DrawTextureParams::default()
    }
}

fn write(text: &str, at: Vec2, size: u16, color: Color) {
    let width = measure_text(text, None, size, 1.0).width;
    draw_text(text, (at.x - width / 2.0).round(), at.y, size.into(), color);
}

impl Art {
    pub fn load() -> Art {
        set_default_filter_mode(FilterMode::Nearest);
        let load = |bytes| Texture2D::from_file_with_format(bytes, None);
        let (mut painter, cards) = (Painter::new(), load(include_bytes!("cards.png")));
        Art {
            fireball: painter.add_look(&cards, part(80, 0, Vec2::splat(16.0), 3.0)),
            painter,
            crypt: load(include_bytes!("crypt.png")),
            actors: load(include_bytes!("actors.png")),
            cards,
        }
    }

    /// `raised` says how far the mouse has raised each card.
    pub fn draw(&self, duel: &Duel, frame: Frame<'_, Id>, raised: [f32; 4]) {
        clear_background(INK);
        let mut scene = self.painter.begin(frame);
        draw_texture_ex(
            &self.crypt,
            0.0,
            0.0,
            WHITE,
            part(0, 0, self.crypt.size(), 5.0),
        );

        let fighters = [
            (Id::Mage, duel.health[0]),
            (Id::Foe(duel.foe), duel.health[1]),
        ];
        let living = fighters
            .into_iter()
            .filter(|it| it.1 > 0)
            .map(|(id, _)| (id, frame.pose(&id)));
        for (id, pose) in living.chain(frame.ghosts().map(|it| (*it.id, it.pose))) {
            let (row, feet) = match id {
                Id::Mage => (0, 40.0),
                Id::Foe(foe) => (foe + 1, 70.0),
                Id::Hand(_) | Id::Played(_) => continue,
            };
            let ground = place(id) + Vec2::from(pose.offset) + vec2(0.0, feet);
            draw_ellipse(
                ground.x,
                ground.y,
                0.85 * feet,
                10.0,
                0.0,
                INK.with_alpha(0.5 * pose.opacity),
            );
            let sprite = DrawTextureParams {
                flip_x: id != Id::Mage,
                ..part(
                    48 * picture(frame.action(&id)),
                    48 * row,
                    Vec2::splat(48.0),
                    5.0,
                )
            };
            // The sheet's pictures all stand on one line.
            let draw = || draw_texture_ex(&self.actors, -120.0, feet - 200.0, WHITE, sprite);
            scene.draw_posed(pose, place(id), draw);
        }

        for (slot, card) in duel.hand.iter().enumerate() {
            if let Some(card) = *card {
                let mut pose = frame.pose(&Id::Hand(slot));
                pose.rotation += 0.06 * (slot as f32 - 1.5) * (1.0 - raised[slot]);
                pose.lift.y -= 24.0 * raised[slot];
                scene.draw_posed(pose, place(Id::Hand(slot)), || self.draw_card(card));
            }
        }
        for ghost in frame.ghosts().filter(|it| matches!(it.id, Id::Played(_))) {
            scene.draw_posed(ghost.pose, ghost.at, || {
                self.draw_card(CARDS[ghost.look as usize])
            });
        }
        scene.draw_effects();

        let names = [
            ("Mage", MAGE_HEALTH, 150.0),
            (FOES[duel.foe].0, FOES[duel.foe].1, 730.0),
        ];
        for ((id, health), (name, most, x)) in fighters.into_iter().zip(names) {
            let draining = frame.gauge(&id, "health").unwrap_or(health as f32);
            draw_rectangle(x - 130.0, 14.0, 260.0, 56.0, INK.with_alpha(0.92));
            for (value, color) in [
                (most as f32, Color::from_hex(0x2c2944)),
                (draining, CREAM),
                (health as f32, ROSE),
            ] {
                draw_rectangle(x - 120.0, 48.0, 240.0 * value / most as f32, 12.0, color);
            }
            write(&format!("{name} {health}"), vec2(x, 40.0), 32, WHITE);
        }
        if duel.is_over() {
            let words = if duel.health[0] > 0 {
                "You win! Click to play again"
            } else {
                "You fell. Click to play again"
            };
            draw_rectangle(0.0, 104.0, 880.0, 60.0, INK.with_alpha(0.92));
            write(words, vec2(440.0, 142.0), 32, CREAM);
        } else if duel.health[1] > 0 {
            draw_rectangle(700.0, 70.0, 160.0, 40.0, INK.with_alpha(0.92));
            write(
                &format!("Next: {}", duel.threat),
                vec2(780.0, 96.0),
                32,
                if duel.threat > 7 { ROSE } else { CREAM },
            );
        }
    }

    /// Around (0, 0).
    fn draw_card(&self, card: Card) {
        let behind = [0x45435f, 0x6b1f3a, 0x24336b, 0x1f4440, 0x4a2a6b][card as usize];
        draw_rectangle(-48.0, -72.0, 96.0, 90.0, Color::from_hex(behind));
        draw_texture_ex(
            &self.cards,
            -40.0,
            -67.0,
            WHITE,
            part(16 * card as usize, 0, Vec2::splat(16.0), 5.0),
        );
        draw_texture_ex(
            &self.cards,
            -60.0,
            -84.0,
            WHITE,
            part(96, 0, CARD / 3.0, 3.0),
        );
        write(&format!("{card:?}"), vec2(0.0, 38.0), 26, INK);
        write(card.text(), vec2(0.0, 64.0), 16, INK);
    }
}
