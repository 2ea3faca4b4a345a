//! Rows of text in aligned columns.

use std::fmt;

#[derive(Debug)]
pub(crate) struct Table {
    title: String,
    /// The first is the heading.
    rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new(
        title: impl Into<String>,
        heading: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        Self {
            title: title.into(),
            rows: vec![heading.into_iter().map(Into::into).collect()],
        }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = String>) {
        self.rows.push(cells.into_iter().collect());
    }

    /// `None` if it has only its heading.
    pub fn unless_empty(self) -> Option<Self> {
        (self.rows.len() > 1).then_some(self)
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cells = |column: usize| self.rows.iter().filter_map(move |row| row.get(column));
        let is_figure = |cell: &String| {
            cell.is_empty()
                || cell.starts_with(|c: char| c.is_ascii_digit() || c == '-' || c == '+')
                    && !cell.contains(' ')
        };
        let layout = |column| {
            let width = cells(column).map(|cell| cell.chars().count()).max();
            (width.unwrap_or(0), cells(column).skip(1).all(is_figure))
        };
        let columns: Vec<(usize, bool)> = (0..self.rows[0].len()).map(layout).collect();
        let underline = "=".repeat(self.title.chars().count());
        writeln!(f, "{}\n{underline}", self.title)?;
        for row in &self.rows {
            let mut line = String::new();
            for (cell, &(width, figures)) in row.iter().zip(&columns) {
                line += &if figures {
                    format!("{cell:>width$}  ")
                } else {
                    format!("{cell:<width$}  ")
                };
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
