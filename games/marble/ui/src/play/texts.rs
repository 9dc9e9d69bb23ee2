//! The words of each transition. All are worked out from the attempt's own clock, so they pause
//! and skip with it.

use std::time::Duration;

use marble_rules::{COIN_SCORE, FINISH_SCORE, Medal, SECOND_SCORE, Seen};
use stage::palette::{DANGER, GOLD, LIME, MIST, QUIET, SLATE, WHITE};
use stage::widgets::banner;
use stage::words::capital;
use stage::{Board, Canvas, Context};
use ui::{Align, Length, Line, Node, column, headline, icon, picture, row, text};
use wallop::transition::{Banner, CountUp};
use wallop::{Color, Time};

use super::attempt::{Attempt, AttemptPhase};
use super::ghosts::Ghosts;
use crate::ACCENT;
use crate::art::{self, time};

const SLIDE_MS: f32 = 140.0;
/// When the result comes.
pub const TIME_AT: Time = Time::from_millis(500);
const COUNT_MS: f32 = 480.0;
const MOST_SPLITS: usize = 8;

/// What a finish came to, besides what the run itself shows.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub medal: Option<Medal>,
    /// The best time before this run.
    pub best: Option<u32>,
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
        AttemptPhase::Finished | AttemptPhase::Rolling | AttemptPhase::Fallen => return,
    };
    let slide = SLIDE_MS.min(ms / 4.0);
    let comfort = context.setup.comfort().speed(1.0);
    let words = Banner::new(Time::ZERO, slide, ms - 2.0 * slide).comfort(comfort);
    if let Some(pose) = words.pose(phase.elapsed.into()) {
        let is_high =
            board.pixel(attempt.presenter.view.ball(1.0)).y < board.view.point(0.0, 0.4).y;
        banner(
            canvas,
            board.view,
            if is_high { 0.85 } else { 0.24 },
            (text, color),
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

/// Whether the result is yet to come, or is still being counted.
pub fn is_counting(since: Duration) -> bool {
    Time::from(since)
        < TIME_AT + Duration::from_secs_f32(COUNT_MS / 1000.0) + Duration::from_millis(20)
}

/// Its rows add up to its score at every moment of the count.
pub fn result<'a>(seen: &Seen, outcome: Outcome, ghosts: &Ghosts, since: Duration) -> Node<'a> {
    let pair = |label: Line, value: Line| row([text(label).grow(), text(value).one_row()]).gap(4.0);
    let best = match outcome.best {
        Some(best) if best <= seen.ticks => Line::new(&format!("Best {}", time(best)), QUIET),
        Some(best) => Line::bold(&format!("A new best: -{}", time(best - seen.ticks)), LIME),
        None => Line::default(),
    };
    let medal = outcome
        .medal
        .map_or(String::new(), |it| format!("{} medal", capital(it.name())));
    let is_rich = seen.level.coins() > 0 && seen.has_every_coin();
    let times = column([
        text(Line::bold(&format!("Time {}", time(seen.ticks)), WHITE)),
        text(medal),
        text("Every coin").when(is_rich),
        text(best),
    ]);
    let splits = seen.marks.splits.iter().take(MOST_SPLITS).map(|split| {
        let gap = ghosts.gap_at(*split).map(|gap| text(gap).small().one_row());
        row([text(Line::new(&time(split.1), MIST)).small().one_row()])
            .with_all(gap)
            .gap(2.0)
    });
    let splits = row([text(Line::new("Splits", QUIET)).small()]).with_all(splits);
    let splits = splits
        .gap(4.0)
        .wrapping()
        .when(!seen.marks.splits.is_empty());
    let coins = icon(art::coin_medal(true)).times(2.0).when(is_rich);
    let medal = icon(art::medal(outcome.medal))
        .times(2.0)
        .when(outcome.medal.is_some());

    let (seconds, taken) = (counted(seen, since.into()), seen.taken.len());
    let sums = [
        ("Goal".to_owned(), FINISH_SCORE, true),
        (
            format!("{seconds} s left × {SECOND_SCORE}"),
            SECOND_SCORE * seconds,
            true,
        ),
        (
            format!("{taken} of {} coins × {COIN_SCORE}", seen.level.coins()),
            seen.coin_score(),
            seen.level.coins() > 0,
        ),
    ];
    let sums = sums.map(|(label, points, is_there)| {
        pair(
            Line::new(&label, MIST),
            Line::new(&points.to_string(), WHITE),
        )
        .when(is_there)
    });
    let rule = picture(|canvas, rect| canvas.trim(rect, SLATE))
        .height(Length::Dots(1.0))
        .in_pixels();
    let total = pair(
        Line::bold("Score", GOLD),
        Line::bold(&score(seen, since).to_string(), GOLD),
    );
    column([
        headline("Level finished!", GOLD).live(),
        row([medal, coins, times]).gap(5.0).justify(Align::Centre),
        splits,
        column(sums).with(rule).with(total),
    ])
    .gap(3.0)
}
