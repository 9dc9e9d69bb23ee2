//! How the ball has turned, and so where its six spots are.

use marble_rules::RADIUS;

/// The cosine of the angle from a spot's middle to its edge.
const SPOT: f32 = 0.9;

/// The ball's own three axes, with z toward the viewer.
#[derive(Clone, Copy)]
pub struct Orientation([[f32; 3]; 3]);

impl Default for Orientation {
    fn default() -> Orientation {
        let mut orientation = Orientation([[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]);
        orientation.roll([7.0, 5.0]);
        orientation
    }
}

pub fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

impl Orientation {
    /// Its top goes so many units along x and y.
    pub fn roll(&mut self, [x, y]: [f32; 2]) {
        let distance = x.hypot(y);
        if distance > 1e-6 && distance.is_finite() {
            self.turn([-y / distance, x / distance, 0.0], distance / RADIUS as f32);
        }
    }

    pub fn twirl(&mut self, radians: f32) {
        self.turn([0.0, 0.0, 1.0], radians);
    }

    /// Rodrigues' rotation. Each axis is kept to its length, so that errors do not add up.
    fn turn(&mut self, about: [f32; 3], radians: f32) {
        let (sin, cos) = radians.sin_cos();
        for axis in &mut self.0 {
            let across = |it: usize| {
                about[(it + 1) % 3] * axis[(it + 2) % 3] - about[(it + 2) % 3] * axis[(it + 1) % 3]
            };
            let turned = [0, 1, 2].map(|it| {
                axis[it] * cos + across(it) * sin + about[it] * dot(about, *axis) * (1.0 - cos)
            });
            *axis = turned.map(|part| part / dot(turned, turned).sqrt());
        }
    }

    pub fn has_a_spot(&self, normal: [f32; 3]) -> bool {
        self.0.iter().any(|axis| dot(*axis, normal).abs() > SPOT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spot_on_top_goes_the_way_of_the_spin_by_as_much() {
        let quarter = std::f32::consts::FRAC_PI_2 * RADIUS as f32;
        for (spin, expected) in [
            ([quarter, 0.0], [1.0, 0.0, 0.0]),
            ([0.0, -quarter], [0.0, -1.0, 0.0]),
        ] {
            let mut orientation = Orientation([[0.0, 0.0, 1.0]; 3]);
            orientation.roll(spin);
            assert!(dot(orientation.0[0], expected) > 0.9999);
        }
    }
}
