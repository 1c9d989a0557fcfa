//! Choosing a few clues out of many.

/// Every way to choose `size` of the indexes below `count`, in dictionary order.
pub(crate) fn groups(count: usize, size: usize) -> impl Iterator<Item = Vec<usize>> {
    let first = (size <= count).then(|| (0..size).collect::<Vec<_>>());
    std::iter::successors(first, move |group| {
        let turning = (0..size).rfind(|&place| group[place] < count - size + place)?;
        Some(group[..turning].iter().copied().chain(group[turning] + 1..).take(size).collect())
    })
}

#[cfg(test)]
mod tests {
    use super::groups;

    #[test]
    fn lists_each_choice_once() {
        let pairs: Vec<_> = groups(4, 2).collect();
        assert_eq!(pairs, [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]]);
        assert_eq!(groups(3, 0).count(), 1);
        assert_eq!(groups(3, 4).count(), 0);
    }
}
