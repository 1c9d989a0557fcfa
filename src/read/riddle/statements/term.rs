//! What a phrase means, before the lock is known: `times(2, nth(0))`.

use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    Number(u32),
    /// `values.rs` and `meaning.rs` give each name its sense.
    Call(&'static str, Rc<[Term]>),
}

impl Term {
    /// A production's meaning, with the `captured` terms in place of `$1`, `$2` and so on.
    pub fn filled(meaning: &'static str, captured: &[Self]) -> Self {
        match (meaning, captured) {
            ("", []) => Self::Call("nothing", [].into()),
            ("", [first, ..]) => first.clone(),
            _ => Self::next(&mut { meaning }, captured),
        }
    }

    fn next(text: &mut &'static str, captured: &[Self]) -> Self {
        let (name, rest) = text.split_at(text.find(['(', ',', ')']).unwrap_or(text.len()));
        let (name, mut arguments) = (name.trim(), Vec::new());
        *text = rest;
        if rest.starts_with('(') {
            while let Some(rest) = text.strip_prefix(['(', ',']) {
                *text = rest;
                arguments.push(Self::next(text, captured));
            }
            *text = text.trim_start_matches(' ').strip_prefix(')').unwrap_or(text);
        }
        match name.trim_start_matches('$').parse::<u32>() {
            Ok(place) if name.starts_with('$') => captured[place as usize - 1].clone(),
            Ok(number) => Self::Number(number),
            Err(_) => Self::Call(name, arguments.into()),
        }
    }

    /// Its name and arguments. A number has neither.
    pub fn parts(&self) -> (&'static str, &[Self]) {
        match self {
            Self::Number(_) => ("", &[]),
            Self::Call(name, arguments) => (name, arguments),
        }
    }

    pub fn name(&self) -> &'static str {
        self.parts().0
    }

    pub fn number(&self) -> Option<u32> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// Itself and all the terms within it, in the order of the words.
    pub fn all(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.parts().1.iter().flat_map(Self::all)).collect()
    }

    pub fn mentions(&self, names: &[&str]) -> bool {
        let (name, arguments) = self.parts();
        names.contains(&name) || arguments.iter().any(|it| it.mentions(names))
    }

    /// Whether it is no more than "find the code".
    pub fn only_asks(&self) -> bool {
        self.all().iter().all(|it| ["nothing", "assumed"].contains(&it.name()))
    }

    /// The symbols that it names, if it is a range or a list of them.
    pub fn symbols(&self) -> Option<Vec<char>> {
        let symbol =
            |number| char::from_digit(number, 10).or(char::from_u32(number).filter(|&it| it > ' '));
        let symbols: Vec<_> = self.numbers().into_iter().map(symbol).collect::<Option<_>>()?;
        match (self.name(), &symbols[..]) {
            (
                "range",
                &[first @ '0'..='9', last @ '0'..='9'] | &[first @ 'A'..='Z', last @ 'A'..='Z'],
            ) => Some((first..=last).collect()),
            ("among" | "has" | "lacks", _) => Some(symbols),
            _ => None,
        }
    }

    /// The numbers within it.
    pub fn numbers(&self) -> Vec<u32> {
        self.all().into_iter().filter_map(Self::number).collect()
    }
}
