//! A sorted list in which two records of the same thing become one.

pub(crate) trait Record: Clone {
    fn key(&self) -> u64;

    /// Must give the same whatever the order, and however often it is repeated.
    fn merge(&mut self, other: Self);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ledger<T>(Vec<T>);

impl<T> Default for Ledger<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Record> Ledger<T> {
    pub fn of(records: impl Iterator<Item = T>) -> Self {
        Self(records.collect())
    }

    pub fn all(&self) -> &[T] {
        &self.0
    }

    pub fn get(&self, key: u64) -> Option<&T> {
        self.0.get(self.place(key).ok()?)
    }

    pub fn add(&mut self, record: T) {
        match self.place(record.key()) {
            Ok(place) => self.0[place].merge(record),
            Err(place) => self.0.insert(place, record),
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|record| self.add(record.clone()));
    }

    pub fn is_in_order(&self) -> bool {
        self.0.is_sorted_by(|before, after| before.key() < after.key())
    }

    fn place(&self, key: u64) -> Result<usize, usize> {
        self.0.binary_search_by_key(&key, T::key)
    }
}
