//! Effects that the game draws itself.

effect! {
    /// A kind of effect of the game's own. The library schedules, skips and softens it like any
    /// other, and [`Frame::customs`](crate::Frame::customs) says how far along it is.
    ///
    /// ```
    /// use wallop::effect::Custom;
    /// use wallop::{Beat, Feel, Playback, Recipe, Time};
    ///
    /// let crack = Recipe::new().with(Custom::new().name("crack").ms(400.0).size(2.0));
    /// let mut playback: Playback<u32, ()> = Playback::new(Feel::default().with_recipe("slam", crack));
    /// playback.effect(Time::ZERO, Beat::new("slam").to((3, 3)));
    ///
    /// let crack = playback.frame(Time::from_millis(100)).customs().next().unwrap();
    /// assert_eq!((crack.name, crack.progress, crack.size), ("crack", 0.25, 2.0));
    /// ```
    Custom(300.0, Impact) named("What the game knows it by.") [color: None] {
        /// How wide it is.
        size: f32 = 1.0 => 0.0..=256.0;
        /// A count, which means what the game likes.
        count: u32 = 1 => 0.0..=2048.0;
        /// An amount, which means what the game likes.
        amount: f32 = 1.0 => -1e6..=1e6;
        /// The pace of its progress.
        ease: crate::Ease = crate::Ease::Linear;
        /// Whether it is bright or red, and so comes under the flash setting and the guard.
        flashes: bool = true;
        /// Whether it moves, and so gives way to a sign under reduced motion.
        moves: bool = true;
    }
}
