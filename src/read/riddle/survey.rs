//! Working out the lock: from our own heading, the guesses, and what the sentences state or imply.

use super::Read;
use super::guesses::candidates::{Candidate, Style};
use super::guesses::pairing::Chain;
use super::outline::{Content, Piece};
use super::post::Post;
use super::prose::Standing;
use super::statements::Term;
use super::words::*;
use crate::common::message::Message;
use crate::common::text::ReadError;
use crate::lock::Lock;
use crate::lock::model::alphabet::LETTERS;
use crate::lock::model::palette::{up_to_usual_colours, written_like};

const DIGITS: &str = "0123456789";

/// Pieces are known by their indexes.
pub struct Survey {
    pub lock: Lock,
    /// The piece that gives the lock's size, and then any that names its symbols. None, under our
    /// own heading.
    pub sources: Vec<usize>,
    /// The piece from which the length is only inferred.
    pub inferred: Option<usize>,
    /// The piece that calls the code a number, which does not start with 0.
    pub number: Option<usize>,
}

impl Survey {
    pub fn new(post: &Post<'_>, chain: &Chain<'_>, pieces: &[Piece<'_>]) -> Read<Self> {
        if let Some(lock) = post.lock.clone() {
            return Ok(Self { lock, sources: Vec::new(), inferred: None, number: None });
        }
        let fault =
            |at: usize, cause: Message| ReadError::at(post.line_at(pieces[at].origin), cause);
        let facts = facts(pieces);
        let fact = |name| facts.iter().find_map(|&(at, term)| (term.name() == name).then_some(at));
        // Each of these is a piece, and the number of wheels that it points to.
        let first_guess = pieces.iter().position(Piece::has_verdict);
        let guessed = first_guess.zip(chain.guesses().next().map(Candidate::length));
        let stated = facts.iter().find_map(|&(at, term)| match term.parts() {
            ("size" | "whole", [Term::Number(size @ 2..)]) => Some((at, *size as usize)),
            _ => None,
        });
        // "682: lukewarm".
        let unread = (0..pieces.len()).find_map(|at| {
            let is_led = matches!(pieces[at].judged.kind, "unread" | "turning" | "bare");
            Some((at, pieces[at].guess.as_ref().filter(|_| is_led)?.chars().count()))
        });
        let known = guessed.or(stated).or(unread);
        let implied =
            facts.iter().rev().filter_map(|&(at, term)| Some((at, implied(term)? as usize)));
        let longest = implied.max_by_key(|&(_, wheels)| wheels).filter(|&(_, wheels)| wheels > 1);
        let Some((source, wheels)) = known.or(longest) else {
            let first =
                pieces.iter().position(|it| it.is_clue() || it.judged.standing > Standing::Talk);
            let none = ReadError::new(message!("riddle-no-clues"));
            return Err(first.map_or(none, |at| fault(at, message!("riddle-no-length"))));
        };
        if stated.is_none() && are_numbered(chain) {
            return Err(fault(source, message!("riddle-numbered-rows")));
        }
        let has = |test: fn(&Token<'_>) -> bool| pieces.iter().flat_map(|it| &it.words).any(test);
        let used = once_each(chain.guesses().flat_map(|it| it.symbols.chars()));
        let usual = match chain.guesses().next().map(|it| it.style) {
            Some(Style::Colours) if used.chars().count() == 1 => &up_to_usual_colours(&used),
            Some(Style::Colours) => &used,
            Some(Style::Letters)
                if has(|it| it.shade == Shade::Hue) && !has(|it| it.word == Letter) =>
            {
                &used
            }
            Some(Style::Letters) => LETTERS,
            _ => DIGITS,
        };
        let named = facts.iter().find_map(|&(at, term)| Some((at, symbols(term, usual, &used)?)));
        if named.is_none() && usual == LETTERS && !has(|it| it.word == Letter) {
            return Err(fault(source, message!("riddle-no-symbols")));
        }
        let alphabet = named.as_ref().map_or(usual, |(_, symbols)| symbols).parse();
        let lock =
            alphabet.and_then(|it| Lock::new(wheels, it)).map_err(|it| fault(source, it.into()))?;
        // As in "I am a three-digit number", where nothing speaks of a code or a lock.
        let is_never_a_code = guessed.is_none()
            && pieces[source].is_clue()
            && !has(|it| it.is(&[Code, Lock]) && it.shade == Shade::Plain)
            && has(|it| it.shade == Shade::Whole || it.word == Me)
            && (stated.is_some() || fact("worth").is_some());
        let may_lead = chain.guesses().any(|it| it.symbols.starts_with('0'))
            || fact("may_start_with_zero").is_some();
        let number = fact("whole").or(is_never_a_code.then_some(source)).filter(|_| !may_lead);
        let sources = [source].into_iter().chain(named.map(|(at, _)| at)).collect();
        Ok(Self { lock, sources, inferred: known.is_none().then_some(source), number })
    }
}

/// Every term of every statement, and then what prose says of the lock, each with its piece.
fn facts<'f>(pieces: &'f [Piece<'_>]) -> Vec<(usize, &'f Term)> {
    let (mut stated, mut mentioned) = (Vec::new(), Vec::new());
    for (at, piece) in pieces.iter().enumerate() {
        let Content::Sentence(parsed) = &piece.content else { continue };
        stated.extend(parsed.terms.iter().flat_map(Term::all).map(|it| (at, it)));
        mentioned.extend(parsed.mentions.iter().map(|it| (at, &it.term)));
    }
    [stated, mentioned].concat()
}

/// The length that a term needs: "the third digit", "I am less than 70".
fn implied(term: &Term) -> Option<u32> {
    let bound = |term: &Term| match term.parts() {
        ("every", [top, said]) if said.mentions(&["lt"]) => top.number(),
        ("lt", [own, top]) if own.name() == "it" => top.numbers().first().copied(),
        _ => None,
    };
    match term.parts() {
        ("digits" | "distinct" | "counted", [count]) => count.number(),
        ("nth" | "worth", [place]) => Some(place.number()? + 1),
        ("letters", [packed]) => {
            (0..8).filter_map(|at| Some(packed.number()? >> (4 * at) & 15)).max()
        }
        ("of", [subject, said]) if ["code", "that"].contains(&subject.name()) => {
            let top = said.all().into_iter().filter_map(bound).max()?;
            Some(top.checked_sub(1)?.checked_ilog10()? + 1)
                .filter(|_| !said.mentions(&["not", "own"]))
        }
        _ => None,
    }
}

/// The symbols that a term names, if they include all that are `used`. "Six colours" takes the
/// first six of the `usual` ones.
fn symbols(term: &Term, usual: &str, used: &str) -> Option<String> {
    let has_all_used = |symbols: &str| used.chars().all(|it| symbols.contains(it));
    let symbols: String = match term.parts() {
        ("hues", [count]) => {
            let from_one = usual.trim_start_matches(|it| it == '0' && !used.contains('0'));
            from_one.chars().take(count.number()? as usize).collect()
        }
        ("range" | "among", _) => {
            let named = once_each(term.symbols()?.into_iter());
            if has_all_used(&named) {
                named
            } else {
                once_each(named.chars().map(|it| written_like(it, used)))
            }
        }
        _ => return None,
    };
    (symbols.chars().count() > 1 && has_all_used(&symbols)).then_some(symbols)
}

fn once_each(symbols: impl Iterator<Item = char>) -> String {
    symbols.fold(String::new(), |all, it| if all.contains(it) { all } else { format!("{all}{it}") })
}

/// Spaced guesses that start 1, 2, 3… may have taken in the numbers of their rows.
fn are_numbered(chain: &Chain<'_>) -> bool {
    let mut rows = ('1'..='9').zip(chain.guesses());
    chain.pairings.len() > 2
        && rows.all(|(row, it)| it.tokens.len().min(it.length()) > 3 && it.symbols.starts_with(row))
}
