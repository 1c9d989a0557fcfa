//! Sorting where speed does not matter. The standard sort is compiled anew for every use, and each
//! adds two kilobytes to a page's download. These all share one.

use std::cmp::Ordering;

pub trait Arrange<T> {
    /// A stable sort, like `sort_by`.
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// A stable sort, like `sort_by_cached_key`.
    fn arrange_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> Arrange<T> for Vec<T> {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let order = order(self.len(), &|one, other| compare(&self[one], &self[other]));
        put_in_order(self, &order);
    }

    fn arrange_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        let keys: Vec<_> = self.iter().map(key).collect();
        put_in_order(self, &order(keys.len(), &|one, other| keys[one].cmp(&keys[other])));
    }
}

fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<_> = (0..count).collect();
    places.sort_by(|&one, &other| compare(one, other));
    places
}

fn put_in_order<T>(items: &mut Vec<T>, order: &[usize]) {
    let mut waiting: Vec<_> = items.drain(..).map(Some).collect();
    items.extend(order.iter().filter_map(|&place| waiting[place].take()));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_keys_keep_their_order() {
        let mut words = vec!["pear", "fig", "plum", "yam"];
        words.arrange_by_key(|word| word.len());
        assert_eq!(words, ["fig", "yam", "pear", "plum"]);
    }
}
