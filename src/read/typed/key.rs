//! Which symbol a key means while a lock is played.
//!
//! All text here is decomposed, so that `É` is `E` and an accent. The page does that and changes
//! case, since the browser has Unicode's tables and they would add a quarter to the engine.

/// Letters whose mark Unicode does not take off, and the plain ones that stand for them.
const STROKED: [(&str, &str); 3] = [("Ł", "L"), ("Ø", "O"), ("Đ", "D")];

/// One press of a key.
pub struct Key<'a> {
    /// What it typed, and then that in each case.
    pub spellings: &'a [String],
    /// The digit that belongs to its place in the top row, where a French keyboard has `&é"'`.
    pub digit: Option<&'a str>,
}

impl Key<'_> {
    /// Its place in the `alphabet`, if it is one of the places that the `wheel` carries.
    pub fn symbol(&self, alphabet: &[String], wheel: &[usize]) -> Option<usize> {
        let only = |is_meant: &dyn Fn(usize, &str) -> bool| {
            let symbols = alphabet.iter().enumerate().filter(|(place, _)| wheel.contains(place));
            let mut meant = symbols.filter(|(place, symbol)| is_meant(*place, symbol));
            meant.next().filter(|_| meant.next().is_none()).map(|(place, _)| place)
        };
        let has_pictures =
            !alphabet.iter().any(|it| it.starts_with(|first: char| first.is_ascii_alphanumeric()));
        let spellings = || self.spellings.iter().map(String::as_str);
        let typed = || spellings().chain(self.digit);

        let itself = typed().find_map(|key| only(&|_, symbol| symbol == key));
        let by_number = typed().filter(|_| has_pictures).find_map(|key| {
            let number: usize = key.parse().ok()?;
            only(&|place, _| place + 1 == number)
        });
        let without_accent = spellings().find_map(|key| {
            only(&|_, symbol| symbol.starts_with(key) || STROKED.contains(&(symbol, key)))
        });
        itself.or(by_number).or(without_accent)
    }
}

#[cfg(test)]
mod tests {
    use unicode_normalization::UnicodeNormalization;

    use super::*;

    #[test]
    fn a_key_means_one_symbol_of_its_wheel() {
        for (alphabet, wheel, key, digit, wanted) in [
            ("0123", "0123", "é", Some("2"), Some('2')),
            ("012E", "012E", "é", Some("2"), Some('2')),
            ("ACÉF", "ÉF", "é", Some("2"), Some('É')),
            ("ACEÉ", "AÉ", "e", None, Some('É')),
            ("ACEÉ", "EÉ", "e", None, Some('E')),
            ("ACEÉ", "AE", "é", None, None),
            ("ZŹŻ", "ŹŻ", "ż", None, Some('Ż')),
            ("ZŹŻ", "ŹŻ", "z", None, None),
            ("AŁ", "AŁ", "l", None, Some('Ł')),
            ("Aa", "Aa", "a", None, Some('a')),
            ("ЕЁЖ", "ЁЖ", "е", None, Some('Ё')),
            ("↑→↓←", "↑→↓←", "3", Some("3"), Some('↓')),
            ("↑→↓←", "↑→↓←", "&", Some("1"), Some('↑')),
            ("ABC", "ABC", "1", Some("1"), None),
        ] {
            let decomposed = |text: String| text.nfd().collect::<String>();
            let spellings = [key.into(), key.to_uppercase(), key.to_lowercase()].map(decomposed);
            let symbols = Vec::from_iter(alphabet.chars().map(|it| decomposed(it.into())));
            let places = wheel.chars().filter_map(|it| alphabet.chars().position(|own| own == it));
            let place =
                Key { spellings: &spellings, digit }.symbol(&symbols, &Vec::from_iter(places));
            assert_eq!(place.and_then(|it| alphabet.chars().nth(it)), wanted, "{key} on {wheel}");
        }
    }
}
