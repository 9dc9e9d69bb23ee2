//! The words of each transition. All are worked out from the attempt's own clock, so they pause
//! and skip with it.

use std::time::Duration;

use marble_rules::{FINISH_SCORE, Medal, SECOND_SCORE, Seen};
use stage::palette::{DANGER, GOLD, LIME, MIST, QUIET, SLATE, WHITE};
use stage::widgets::{banner, buttons, icon, panel};
use stage::{Area, Board, Canvas, Context, Key, Layer, TextStyle};
use wallop::transition::{Banner, Blink, CountUp, Transition};
use wallop::{Color, Time};

use super::attempt::{Attempt, AttemptPhase};
use crate::ACCENT;
use crate::art::{self, time};

const SLIDE_MS: f32 = 140.0;
/// When each part of the result comes.
pub const TIME_AT: Time = Time::from_millis(500);
const COINS_AT: Time = Time::from_millis(1000);
const PROMPT_AT: Time = Time::from_millis(2000);
const COUNT_MS: f32 = 480.0;

/// What a finish came to, besides what the run itself shows.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub medal: Option<Medal>,
    /// The best time before this run.
    pub best: Option<u32>,
    /// The score of all the levels, if this was the last of several.
    pub total: Option<u32>,
    /// What Enter is for.
    pub next_label: &'static str,
}

/// It keeps clear of the ball.
pub fn draw_banner(canvas: &mut Canvas, board: &Board, attempt: &Attempt, context: &Context) {
    let phase = attempt.phase(context.now);
    let (text, color, ms): (_, Color, _) = match phase.name {
        AttemptPhase::Entry => ("Get ready!", ACCENT, attempt.opening_ms.0),
        AttemptPhase::Ready => ("Go!", LIME, attempt.opening_ms.1),
        AttemptPhase::Falling => ("Fall off!", DANGER, 1000.0),
        AttemptPhase::Finished => ("Level finished!", GOLD, 1e9),
        AttemptPhase::Rolling | AttemptPhase::Fallen => return,
    };
    let slide = SLIDE_MS.min(ms / 4.0);
    let comfort = context.setup.comfort().speed(1.0);
    let words = Banner::new(Time::ZERO, slide, ms - 2.0 * slide).comfort(comfort);
    if let Some(pose) = words.pose(phase.elapsed.into()) {
        let is_high =
            board.pixel(attempt.presenter.view.ball(1.0)).y < board.view.point(0.0, 0.4).y;
        let top = if is_high { 0.82 } else { 0.05 };
        banner(
            canvas,
            board.view.part(0.0, top, 1.0, 0.13),
            text,
            color,
            pose,
        );
    }
}

/// How many of the seconds that were left have been counted over into the score.
fn counted(seen: &Seen, since: Time) -> u32 {
    CountUp::new(TIME_AT, 0, seen.seconds_left().into(), COUNT_MS).value(since) as u32
}

/// The level's score as it is shown, so long after its finish.
pub fn score(seen: &Seen, since: Duration) -> u32 {
    let finish = if Time::from(since) < TIME_AT {
        0
    } else {
        FINISH_SCORE
    };
    seen.coin_score() + finish + SECOND_SCORE * counted(seen, since.into())
}

fn blink(context: Option<&Context>) -> Blink {
    let blink = Blink::new(PROMPT_AT, 900.0, 5);
    context.map_or(blink, |it| blink.comfort(it.setup.comfort().speed(1.0)))
}

/// How long until the result next needs a frame.
pub fn next_wake(since: Duration) -> Option<Duration> {
    let since = Time::from(since);
    match since < COINS_AT + Duration::from_millis(200) {
        true => Some(Duration::ZERO),
        false => blink(None).next_wake(since).map(|wake| wake.since(since)),
    }
}

pub fn draw_result(
    canvas: &mut Canvas,
    area: Area,
    seen: &Seen,
    outcome: Outcome,
    since: Duration,
    context: &Context,
) {
    let (since, has_coins) = (Time::from(since), seen.level.coins() > 0);
    if since < TIME_AT {
        return;
    }
    canvas.on_layer(Layer::Tips, |canvas| {
        let place = area.centred(48, 13 + i32::from(outcome.total.is_some()));
        let mut inside = panel(canvas, place, SLATE);
        if outcome.medal.is_some() {
            icon(
                canvas,
                inside.take_right(12).take_top(6).take_right(10),
                art::medal(outcome.medal),
            );
        }
        let mut row = |label: &str, value: String, style: TextStyle| {
            let rest = canvas.text_right(inside.take_top(1), &value, style);
            canvas.text(rest, label, MIST);
        };
        row("Time", time(seen.ticks), TextStyle::bold(WHITE));
        match outcome.best {
            Some(best) if best <= seen.ticks => row("Best", time(best), QUIET.into()),
            Some(best) => row(
                "A new best",
                format!("-{}", time(best - seen.ticks)),
                TextStyle::bold(LIME),
            ),
            None => row("", String::new(), QUIET.into()),
        }
        let done = counted(seen, since);
        row(
            "Seconds left",
            format!("{} × {SECOND_SCORE}", seen.seconds_left()),
            WHITE.into(),
        );
        row(
            "Bonus",
            (FINISH_SCORE + SECOND_SCORE * done).to_string(),
            TextStyle::bold(GOLD),
        );
        if since >= COINS_AT {
            let (taken, all) = (seen.taken.len(), seen.level.coins());
            let share = if has_coins {
                format!("{taken} of {all}, {}%", 100 * taken / all)
            } else {
                "none here".to_owned()
            };
            row("Coins", share, WHITE.into());
            if let Some(medal) = outcome.medal {
                row("Medal", medal.name().to_owned(), WHITE.into());
            }
            if let Some(total) = outcome.total {
                row(
                    "The end! Final score",
                    total.to_string(),
                    TextStyle::bold(GOLD),
                );
            }
        }
        let prompt = place.inset(1, 1).take_bottom(3);
        canvas.hotspot(prompt, Key::Enter);
        if since >= PROMPT_AT && blink(Some(context)).is_on(since) {
            buttons(canvas, prompt, &[(Key::Enter, outcome.next_label)]);
        }
    });
}
