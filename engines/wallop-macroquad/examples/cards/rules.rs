//! The game, which knows nothing of macroquad or of wallop.

pub const FOES: [(&str, u32); 3] = [("Warlord", 26), ("Lich", 32), ("Dragon", 44)];
pub const MAGE_HEALTH: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    Slash,
    Fireball,
    Storm,
    Mend,
    Ward,
}

impl Card {
    pub fn text(self) -> &'static str {
        ["Deal 5", "Deal 9", "Deal 2 x4", "Heal 7", "Block, deal 3"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    Mage,
    Foe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Played(usize, Card),
    Dealt(usize, Card),
    /// The foe is hurt by a card, or the mage by the foe.
    Hurt {
        whom: Side,
        card: Option<Card>,
        before: u32,
        after: u32,
    },
    Healed {
        before: u32,
        after: u32,
    },
    Blocked,
    /// The foe means to deal so much next.
    Threatened(u32),
    Arrived(usize),
}

/// All that is on show.
#[derive(Clone)]
pub struct Duel {
    pub health: [u32; 2],
    pub foe: usize,
    pub threat: u32,
    pub hand: [Option<Card>; 4],
}

impl Duel {
    pub fn new() -> Duel {
        Duel {
            health: [MAGE_HEALTH, FOES[0].1],
            foe: 0,
            threat: 2,
            hand: [Card::Slash, Card::Fireball, Card::Ward, Card::Storm].map(Some),
        }
    }

    pub fn is_over(&self) -> bool {
        self.health[0] == 0 || (self.health[1] == 0 && self.foe + 1 == FOES.len())
    }

    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Played(slot, _) => self.hand[slot] = None,
            Event::Dealt(slot, card) => self.hand[slot] = Some(card),
            Event::Hurt { whom, after, .. } => self.health[whom as usize] = after,
            Event::Healed { after, .. } => self.health[0] = after,
            Event::Threatened(threat) => self.threat = threat,
            Event::Arrived(foe) => (self.foe, self.health[1]) = (foe, FOES[foe].1),
            Event::Blocked => {}
        }
    }

    /// A whole turn, of which there have been so many: the card, the foe's answer, and a new card.
    pub fn play(&mut self, slot: usize, turns: usize) -> Vec<Event> {
        let Some(card) = self.hand[slot] else {
            return Vec::new();
        };
        let mut events = Vec::new();
        let mut happen = |duel: &mut Duel, event| {
            duel.apply(event);
            events.push(event);
        };
        happen(self, Event::Played(slot, card));
        let blows: &[u32] = [&[5][..], &[9], &[2; 4], &[], &[3]][card as usize];
        for damage in blows {
            if self.health[1] > 0 {
                happen(self, self.hurt(Side::Foe, Some(card), *damage));
            }
        }
        if card == Card::Mend {
            let (before, after) = (self.health[0], MAGE_HEALTH.min(self.health[0] + 7));
            happen(self, Event::Healed { before, after });
        }
        match (self.health[1], card) {
            (0, _) if self.is_over() => {}
            (0, _) => happen(self, Event::Arrived(self.foe + 1)),
            (_, Card::Ward) => happen(self, Event::Blocked),
            _ => happen(self, self.hurt(Side::Mage, None, self.threat)),
        }
        happen(
            self,
            Event::Threatened([3, 8, 2][turns % 3] + self.foe as u32),
        );
        let deck = [
            Card::Slash,
            Card::Mend,
            Card::Fireball,
            Card::Slash,
            Card::Ward,
            Card::Storm,
            Card::Slash,
        ];
        happen(self, Event::Dealt(slot, deck[turns % deck.len()]));
        events
    }

    fn hurt(&self, whom: Side, card: Option<Card>, damage: u32) -> Event {
        let before = self.health[whom as usize];
        Event::Hurt {
            whom,
            card,
            before,
            after: before.saturating_sub(damage),
        }
    }
}
