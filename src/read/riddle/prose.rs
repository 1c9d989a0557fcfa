//! What becomes of a sentence that gives no clue. `prose.txt` has the rules, and the first that
//! fits decides. Its place among the clues can make that stricter or milder.

use std::ops::Range;
use std::sync::LazyLock;

use super::cause::Cause;
use super::guesses::candidates::{Candidate, Style};
use super::outline::{Content, Piece};
use super::words::*;
use crate::common::message::Message;
use crate::common::text::excerpt;

pub static PROSE: LazyLock<Table> = LazyLock::new(|| Table::new(include_str!("prose.txt")));

/// A quiz offers at least this many answers.
const FEWEST_CHOICES: usize = 3;

/// From the mildest to the gravest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    #[default]
    Talk,
    /// It could be a clue. It is ignored only if one code fits, which no true clue could change.
    Doubted,
    Unread,
}

#[derive(Clone, Default)]
pub struct Judged {
    pub standing: Standing,
    /// The name of the row that decided.
    pub kind: &'static str,
    /// What to tell the player, should it end up unread.
    pub cause: Cause,
}

/// Marks what could be a guess in a sentence, which is the tokens in `span`.
pub fn note_guesses(
    piece: &mut Piece<'_>,
    span: Range<usize>,
    all: &[Candidate<'_>],
    wheels: Option<usize>,
) {
    let later = &all[all.partition_point(|it| it.tokens.start < span.start)..];
    let mut guesses = Vec::new();
    for guess in later.iter().take_while(|it| it.tokens.end <= span.end) {
        let own = guess.tokens.start - span.start..guess.tokens.end - span.start;
        let is_early = own.start < 3;
        // Later in a sentence, a word in capitals is only shouted.
        let is_likely = guess.style != Style::Letters || wheels.is_some() && is_early;
        let fits = wheels.map_or(guess.length() > 2, |it| it == guess.length());
        let is_judged = piece.words.has(JUDGEMENTS) && is_early && guess.style == Style::Figures;
        if is_likely && (fits || is_judged) && !guess.is_piece && !guess.is_in_talk {
            piece.words[own.clone()].iter_mut().for_each(|token| token.word = Filler);
            piece.words[own.start].word = Guess;
            guesses.push(guess.symbols.clone());
        }
    }
    piece.guess = guesses.pop().filter(|_| guesses.is_empty());
}

pub fn judge(piece: &mut Piece<'_>) {
    piece.words.retain(|token| !token.is(&[Filler, Sign]));
    if let Content::Sentence(parsed) = &mut piece.content {
        let is_narrowed = PROSE.finds("narrows", &piece.words);
        parsed.mentions.retain(|it| !is_narrowed || it.term.mentions(&["size", "whole"]));
        let is_mention = |token: &&mut Token<'_>| {
            parsed.mentions.iter().any(|it| it.origins.contains(&token.origin))
        };
        piece.words.iter_mut().filter(is_mention).for_each(|token| token.word = Stated);
    }
    let mut rules = PROSE.rows.iter().take_while(|row| row.name != "leans");
    let Some(rule) = rules.find(|row| row.is_in(&piece.words)) else { return };
    let culprit = culprit(&piece.words).filter(|_| rule.name != "turning");
    let advice = match piece.guess {
        Some(_) => message!("riddle-advice-guess"),
        None => message!("riddle-advice-rule"),
    };
    piece.judged.cause = Cause::with_advice(culprit.unwrap_or_else(|| why(rule.meaning)), advice);
    match (&mut piece.content, rule.name) {
        // "The code is 042" is well formed, but is someone's answer.
        (Content::Sentence(parsed), "reply") => parsed.terms.clear(),
        (Content::Sentence(parsed), _) if parsed.terms.is_empty() => {}
        _ => return,
    }
    piece.judged.kind = rule.name;
    piece.judged.standing = match rule.name {
        "turning" | "unread" => Standing::Unread,
        "doubted" | "bare" => Standing::Doubted,
        _ => Standing::Talk,
    };
}

fn why(meaning: &str) -> Message {
    message!("riddle-why", why = meaning)
}

/// The unknown word or the missing part that keeps `words` from being read, if one can be named.
fn culprit(words: &[Token<'_>]) -> Option<Message> {
    let lack = PROSE.named("lack").find(|row| row.is_in(words)).map(|row| why(row.meaning));
    lack.or_else(|| match words[words.find(&[Maths]).or(words.find(&[Hedge, Unknown]))?] {
        Token { word: Maths, text, .. } => {
            Some(message!("riddle-no-such-kind", word = excerpt(text)))
        }
        Token { text, .. } => Some(message!("riddle-unknown-word", word = excerpt(text))),
    })
}

/// Prose among the clues is more likely to be one. Prose beyond a title or a reply is less so.
pub fn weigh_by_place(pieces: &mut [Piece<'_>]) {
    let end = pieces.len();
    let first = pieces.iter().position(Piece::is_clue).unwrap_or(end);
    let last_guess = pieces.iter().rposition(Piece::has_verdict);
    let reply = (last_guess.unwrap_or(first)..end).find(|&at| pieces[at].judged.kind == "reply");
    let last = pieces[..reply.unwrap_or(end)].iter().rposition(Piece::is_clue).unwrap_or(0);
    let is_talk = |&at: &usize| matches!(pieces[at].judged.kind, "talk" | "question" | "reply");
    let clues = (0..first).rfind(is_talk).unwrap_or(0)..(last..end).find(is_talk).unwrap_or(end);
    let choices = pieces[last..].iter().filter(|it| it.judged.kind == "bare").count();
    for (at, piece) in pieces.iter_mut().enumerate() {
        if let Content::Sentence(parsed) = &mut piece.content
            && at > reply.unwrap_or(end)
            && !parsed.terms.is_empty()
        {
            parsed.terms.clear();
            piece.judged.cause = Cause::new(message!("riddle-after-reply"));
            piece.judged.standing = Standing::Doubted;
        }
        piece.judged.standing = match piece.judged.kind {
            "plain" if first < at => Standing::Doubted,
            "bare" if first <= at + 1 && at < last => Standing::Unread,
            "bare" if at > last && choices >= FEWEST_CHOICES => Standing::Talk,
            "unread" if !clues.contains(&at) => Standing::Doubted,
            _ => piece.judged.standing,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_meaning_has_a_sentence_of_its_own() {
        for row in PROSE.rows.iter().filter(|row| !row.meaning.is_empty()) {
            assert_ne!(why(row.meaning).to_string(), why("").to_string(), "{}", row.meaning);
        }
    }
}
