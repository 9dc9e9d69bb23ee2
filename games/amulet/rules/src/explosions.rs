//! The explosions that an aimed action would set off, as far as the player knows.

use std::collections::BTreeSet;

use grid::Cell;

use crate::data::Category;
use crate::field::{Field, KnownField};
use crate::{Area, Data, Effect, Fume, Power, Preview, Residue, Seen, Terrain, barrel_blast};

impl Preview {
    /// Every cell that barrels and gas would then fill with fire, each setting off the next.
    pub fn explosions(&self, seen: &Seen, data: &Data, power: &Power) -> BTreeSet<Cell> {
        let (field, blast) = (KnownField { seen, data }, barrel_blast());
        let burns = power.does(|it| matches!(it, Effect::Fire(_) | Effect::Leave(Residue::Fire)));
        let strikes = power.does(|it| matches!(it.category(), Category::Damage | Category::Blow));
        let is_barrel = |cell: &Cell| field.ground(*cell) == Terrain::Barrel;
        let is_gas = |cell: &Cell| field.fume(*cell).is_some_and(|fume| fume != Fume::Fire);

        let struck = self.area.iter().chain(self.path.last()).copied();
        let mut lit: Vec<Cell> = struck
            .filter(|it| burns || (strikes && is_barrel(it)))
            .collect();
        let (mut tried, mut cells) = (BTreeSet::new(), BTreeSet::new());
        while let Some(cell) = lit.pop().filter(|_| self.problem.is_none()) {
            let reached: Vec<Cell> = match tried.insert(cell) {
                true if is_barrel(&cell) => Area::around(&field, cell, blast.radius, &[]).cells,
                true if is_gas(&cell) => {
                    (cell.neighbours().into_iter().filter(is_gas).chain([cell])).collect()
                }
                _ => continue,
            };
            cells.extend(&reached);
            lit.extend(reached);
        }
        cells
    }
}
