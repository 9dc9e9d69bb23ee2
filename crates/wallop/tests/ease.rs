//! The eases, against values computed with d3-ease and bezier-easing (see `ease_values.mjs`).

use wallop::Ease;

#[test]
fn each_ease_has_the_values_of_its_peer() {
    let numbers = |text: &str| {
        text.split_whitespace()
            .map(|number| number.parse().unwrap())
            .collect::<Vec<f32>>()
    };
    let mut rows = include_str!("ease_values.txt")
        .lines()
        .map(|line| line.split_once(':').unwrap());
    let times = numbers(rows.next().unwrap().1);
    assert_eq!(rows.clone().count(), 38);
    for (name, values) in rows {
        let ease: Ease = name.parse().unwrap();
        assert_eq!(ease.to_string(), name);
        assert_eq!([ease.at(0.0), ease.at(1.0)], [0.0, 1.0]);
        for (t, expected) in times.iter().zip(numbers(values)) {
            assert!(
                (ease.at(*t) - expected).abs() < 2e-5,
                "{name} at {t}: {} for {expected}",
                ease.at(*t)
            );
        }
    }
}

#[test]
fn the_spring_is_what_small_steps_of_its_equation_give() {
    for bounce in [0.0, 0.3, 0.9] {
        let damping = 1.0 - f64::from(bounce);
        let stiffness = 10.0 / damping;
        let (mut at, mut speed) = (0.0, 0.0);
        for step in 1..=1_000_000 {
            speed +=
                (stiffness * stiffness * (1.0 - at) - 2.0 * damping * stiffness * speed) * 1e-6;
            at += speed * 1e-6;
            if step % 10_000 == 0 {
                let closed = Ease::Spring { bounce }.at(step as f32 * 1e-6);
                assert!((f64::from(closed) - at).abs() < 1e-3, "{bounce} at {step}");
            }
        }
    }
}
