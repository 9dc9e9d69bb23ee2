//! Straight lines between cells.

use crate::Cell;

/// The cells after `from`, up to and including `to`, one step apart.
pub fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    line_avoiding(from, to, |_| ())
}

/// Like [`line()`], but where the line passes exactly between two cells it takes
/// the one with the lower `penalty`.
///
/// When `penalty` says which cells block sight, the line is clear to every open
/// cell that [`field_of_view`](crate::field_of_view) shows.
pub fn line_avoiding<K: Ord>(
    from: Cell,
    to: Cell,
    penalty: impl Fn(Cell) -> K,
) -> impl Iterator<Item = Cell> {
    let steps = i64::from(from.distance(to));
    let offset = to - from;

    (1..=steps).map(move |step| {
        // A bias of `steps` rounds halves away from the start; one less, towards it.
        let rounded = |bias: i64| {
            let along = |total: i32| {
                let cells = (2 * i64::from(total).abs() * step + bias) / (2 * steps);
                cells as i32 * total.signum()
            };
            from + Cell::new(along(offset.x), along(offset.y))
        };
        let (near, far) = (rounded(steps - 1), rounded(steps));
        if near != far && penalty(far) < penalty(near) {
            far
        } else {
            near
        }
    })
}
