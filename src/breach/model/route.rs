//! Cells, and the rule that picks alternate between a row and a column.

/// A place in the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: usize,
    column: usize,
}

impl Cell {
    /// Both count from 0, from the top left.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// Its row, from 0.
    pub const fn row(self) -> usize {
        self.row
    }

    /// Its column, from 0.
    pub const fn column(self) -> usize {
        self.column
    }
}

/// The row or column that the next pick must come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    /// A row, from 0.
    Row(usize),
    /// A column, from 0.
    Column(usize),
}

impl Line {
    /// The top row, then the last pick's column, then the last pick's row, and so on.
    pub(crate) fn after(path: &[Cell]) -> Self {
        path.iter().fold(Self::Row(0), |line, &cell| line.crossing(cell))
    }

    /// The line that is live after picking `cell` from this one.
    pub(crate) fn crossing(self, cell: Cell) -> Self {
        match self {
            Self::Row(_) => Self::Column(cell.column),
            Self::Column(_) => Self::Row(cell.row),
        }
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        self == Self::Row(cell.row) || self == Self::Column(cell.column)
    }

    pub(crate) fn index(self) -> usize {
        let (Self::Row(index) | Self::Column(index)) = self;
        index
    }

    /// Its cells in a grid of that size.
    pub(crate) fn cells(self, rows: usize, columns: usize) -> impl Iterator<Item = Cell> {
        let length = if matches!(self, Self::Row(_)) { columns } else { rows };
        (0..length).map(move |along| self.cell(along))
    }

    pub(crate) fn cell(self, along: usize) -> Cell {
        match self {
            Self::Row(row) => Cell::new(row, along),
            Self::Column(column) => Cell::new(along, column),
        }
    }
}

/// The cells that may follow `path` in a grid of that size.
pub(crate) fn next_cells(path: &[Cell], rows: usize, columns: usize) -> Vec<Cell> {
    Line::after(path).cells(rows, columns).filter(|cell| !path.contains(cell)).collect()
}
