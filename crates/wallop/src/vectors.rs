//! Conversions to and from other libraries' vectors.

use crate::Point;

macro_rules! point_as {
    ($($vector:ty),*) => {$(
        impl From<$vector> for Point {
            fn from(vector: $vector) -> Point {
                Point::new(vector.x, vector.y)
            }
        }

        impl From<Point> for $vector {
            fn from(point: Point) -> $vector {
                [point.x, point.y].into()
            }
        }
    )*};
}

#[cfg(feature = "glam027")]
point_as!(glam027::Vec2);
#[cfg(feature = "glam032")]
point_as!(glam032::Vec2);

#[cfg(feature = "mint")]
mod with_mint {
    use crate::{Color, Point};

    point_as!(mint::Point2<f32>, mint::Vector2<f32>);

    impl mint::IntoMint for Point {
        type MintType = mint::Vector2<f32>;
    }

    impl From<mint::Vector4<f32>> for Color {
        fn from(vector: mint::Vector4<f32>) -> Color {
            Color::from([vector.x, vector.y, vector.z, vector.w])
        }
    }

    impl From<Color> for mint::Vector4<f32> {
        fn from(color: Color) -> mint::Vector4<f32> {
            [color.r, color.g, color.b, color.a].into()
        }
    }
}
