//! The canonical form of a parcel file.

use std::fmt;

use logic::cartload::parcel::Parcel;
use logic::cartload::{Crate, Figure, Shape};

use super::drawing::symbol;
use super::{ParcelFile, Route};

impl fmt::Display for ParcelFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Parcel { name, note, columns, rows, load, figures, proof: _ } = &self.parcel;
        writeln!(f, "name: {name}")?;
        if !note.is_empty() {
            writeln!(f, "note: {note}")?;
        }
        writeln!(f, "width: {columns}\nheight: {rows}")?;
        if !load.is_empty() {
            writeln!(f, "\ncart:")?;
        }
        for cells in load.chunks((*columns).into()).rev() {
            write_row(f, cells.iter().map(|cell| cell.filling()))?;
        }
        for (figure, route) in figures.iter().zip(&self.routes) {
            writeln!(f, "\nfigure:")?;
            write_figure(f, figure)?;
            if !route.presses.is_empty() {
                writeln!(f, "proof: {}", Route(&route.presses))?;
            }
        }
        Ok(())
    }
}

fn write_figure(f: &mut fmt::Formatter, figure: &Figure) -> fmt::Result {
    let shape = Shape::new(figure, 0);
    let cell = |x, y| shape.blocks().any(|block| block == (x, y)).then_some(Crate::Of(figure.kind));
    (0..shape.height()).rev().try_for_each(|y| write_row(f, (0..shape.width()).map(|x| cell(x, y))))
}

fn write_row(f: &mut fmt::Formatter, cells: impl Iterator<Item = Option<Crate>>) -> fmt::Result {
    writeln!(f, "{}", cells.map(|cell| symbol(cell).to_string()).collect::<Vec<_>>().join(" "))
}
