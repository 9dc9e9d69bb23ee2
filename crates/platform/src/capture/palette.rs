//! The colours of a GIF.

use std::collections::BTreeMap;

use color_quant::NeuQuant;

use crate::Image;
use crate::render::rgb;

/// The index that leaves a pixel as it was in the frame before.
pub(super) const UNCHANGED: u8 = 255;
/// Colours that differ by no more than this in any channel are not worth redrawing.
const ALIKE: u8 = 6;

/// One palette for many frames, which is much faster than one for each frame and never flickers.
pub(super) struct Palette {
    colors: NeuQuant,
    /// For each pair of indexes.
    are_alike: Vec<bool>,
    /// The index for each colour of six bits a channel, once it has been looked up.
    known: Vec<u8>,
}

fn coarse(pixel: u32) -> usize {
    rgb(pixel)
        .into_iter()
        .fold(0, |key, part| key << 6 | usize::from(part >> 2))
}

impl Palette {
    pub fn of(images: impl Iterator<Item = Image>) -> Palette {
        let mut counts: BTreeMap<u32, usize> = BTreeMap::new();
        for image in images {
            for run in image.pixels.chunk_by(|a, b| a == b) {
                *counts.entry(run[0]).or_default() += run.len();
            }
        }
        // Weighted by the root of their number, so that a small bright thing keeps its colour.
        let weighted = counts
            .iter()
            .flat_map(|(pixel, count)| std::iter::repeat_n(*pixel, count.isqrt()));
        let weighted: Vec<u32> = weighted.collect();
        let learned = weighted.iter().cycle().take(weighted.len().max(100_000));
        let bytes: Vec<u8> = learned
            .map(|pixel| rgb(*pixel))
            .flat_map(|[r, g, b]| [r, g, b, 255])
            .collect();
        let sampling = (bytes.len() / 1_000_000).clamp(1, 30) as i32;
        let colors = NeuQuant::new(sampling, usize::from(UNCHANGED), &bytes);
        let are_alike = |pair: usize| {
            let both = colors.lookup(pair >> 8).zip(colors.lookup(pair & 255));
            both.is_some_and(|(one, other)| (0..3).all(|it| one[it].abs_diff(other[it]) <= ALIKE))
        };
        Palette {
            are_alike: (0..1 << 16).map(are_alike).collect(),
            colors,
            known: vec![UNCHANGED; 1 << 18],
        }
    }

    pub fn rgb(&self) -> Vec<u8> {
        self.colors.color_map_rgb()
    }

    pub fn are_alike(&self, one: u8, other: u8) -> bool {
        self.are_alike[usize::from(one) << 8 | usize::from(other)]
    }

    pub fn index(&mut self, pixel: u32) -> u8 {
        let known = &mut self.known[coarse(pixel)];
        if *known == UNCHANGED {
            let [r, g, b] = rgb(pixel);
            *known = self.colors.index_of(&[r, g, b, 255]) as u8;
        }
        *known
    }
}
