//! The rules. Playing a card resolves the whole round at once, and says what happened.

pub const HAND: usize = 4;
pub const FULL_HEALTH: i32 = 30;
const OGRE_BLOWS: [i32; 3] = [4, 5, 9];
const DECK: [(&str, Power); 6] = [
    ("Jab", Power::Harm(3)),
    ("Cleave", Power::Harm(8)),
    ("Mend", Power::Heal(9)),
    ("Slash", Power::Harm(5)),
    ("Smite", Power::Harm(10)),
    ("Kick", Power::Harm(4)),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Power {
    Harm(i32),
    Heal(i32),
}

/// The deck goes round, so a card is known by how many were dealt before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card(pub usize);

impl Card {
    pub fn face(self) -> (&'static str, Power) {
        DECK[self.0 % DECK.len()]
    }
}

#[derive(Clone, Copy)]
pub enum Event {
    Struck { card: Card, before: i32, after: i32 },
    Healed { before: i32, after: i32 },
    Mauled { before: i32, after: i32 },
    Spent(Card),
    Dealt(Card),
}

pub struct Fight {
    pub hero: i32,
    pub ogre: i32,
    pub hand: [Card; HAND],
    round: usize,
}

impl Fight {
    pub fn new() -> Fight {
        Fight {
            hero: FULL_HEALTH,
            ogre: FULL_HEALTH,
            hand: std::array::from_fn(Card),
            round: 0,
        }
    }

    pub fn is_over(&self) -> bool {
        self.hero == 0 || self.ogre == 0
    }

    pub fn play(&mut self, slot: usize) -> Vec<Event> {
        let card = std::mem::replace(&mut self.hand[slot], Card(HAND + self.round));
        let outcome = match card.face().1 {
            Power::Harm(amount) => {
                let (before, after) = change(&mut self.ogre, -amount);
                Event::Struck {
                    card,
                    before,
                    after,
                }
            }
            Power::Heal(amount) => {
                let (before, after) = change(&mut self.hero, amount);
                Event::Healed { before, after }
            }
        };
        let mut events = vec![outcome, Event::Spent(card), Event::Dealt(self.hand[slot])];
        if !self.is_over() {
            let (before, after) =
                change(&mut self.hero, -OGRE_BLOWS[self.round % OGRE_BLOWS.len()]);
            events.push(Event::Mauled { before, after });
        }
        self.round += 1;
        events
    }
}

fn change(health: &mut i32, by: i32) -> (i32, i32) {
    let before = *health;
    *health = (before + by).clamp(0, FULL_HEALTH);
    (before, *health)
}
