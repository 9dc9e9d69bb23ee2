//! Our twenty levels, each with a recorded run that sets its medals.

use crate::{Level, Steering};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Gold,
    Silver,
    Bronze,
}

impl Medal {
    pub const ALL: [Medal; 3] = [Medal::Gold, Medal::Silver, Medal::Bronze];

    pub const fn name(self) -> &'static str {
        ["gold", "silver", "bronze"][self as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Course {
    pub level: Level,
    /// A run to the goal. Other people's levels have none, and so no medals.
    pub record: Option<Steering>,
}

impl Course {
    /// The most ticks that earn a medal. The record was found by a search, with no slips, so even
    /// gold allows for some. Each is rounded up to a tenth of a second.
    pub fn ticks_for(&self, medal: Medal) -> Option<u32> {
        let percent = [135, 180, 260][medal as usize];
        Some((self.record.as_ref()?.0.len() as u32 * percent / 100).next_multiple_of(10))
    }

    pub fn medal(&self, ticks: u32) -> Option<Medal> {
        let is_earned = |medal: &Medal| self.ticks_for(*medal).is_some_and(|most| ticks <= most);
        Medal::ALL.into_iter().find(is_earned)
    }
}

macro_rules! files {
    ($($number:literal)*) => { [$(include_str!(concat!("../levels/", $number, ".txt"))),*] };
}

pub fn courses() -> Vec<Course> {
    let files = files!("01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15" "16" "17" "18" "19" "20");
    let mut records = include_str!("../records.txt").lines();
    let course = |text: &str| Course {
        level: Level::read(text.as_bytes(), "").expect("the embedded levels are sound"),
        record: records.next().and_then(|line| line.parse().ok()),
    };
    files.map(course).to_vec()
}
