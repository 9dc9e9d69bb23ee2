//! The calendar.

/// Seconds since 1970.
pub fn date() -> i64 {
    web_time::SystemTime::now()
        .duration_since(web_time::UNIX_EPOCH)
        .map_or(0, |since| since.as_secs() as i64)
}
