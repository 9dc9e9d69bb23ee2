//! Sound cues.

effect! {
    /// Asks the game to play a sound. It comes through [`Playback::sounds`](crate::Playback::sounds).
    /// A beat that is skipped before its sound is due loses it.
    Sound(0.0, Impact) named("Which of the game's sounds it is.") {
        /// How loud it is.
        volume: f32 = 1.0 => 0.0..=4.0;
        /// The most by which its pitch differs from one time to the next, as a share.
        vary: f32 = 0.06 => 0.0..=0.5;
    }
}
