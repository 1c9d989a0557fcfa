//! Joining pieces that belong together. A clue is left unread if words beside it may change its
//! sense, as "Or 6." does after "The first digit is 5."

use super::outline::{Content, Piece};
use super::post::Post;
use super::prose::{PROSE, Standing};
use super::words::*;

pub fn joined<'t>(post: &Post<'_>, pieces: Vec<Piece<'t>>) -> Vec<Piece<'t>> {
    let mut joined: Vec<Piece<'t>> = Vec::new();
    for mut piece in pieces {
        while let Some(last) = joined.last_mut() {
            let lines_apart = post.line_at(piece.origin) - post.line_at(piece.origin.max(1) - 1);
            let is_small = post.text[piece.origin..].starts_with(char::is_lowercase);
            let is_idle = |it: &Piece<'_>| it.is_prose() && it.judged.kind == "idle";
            if leans(last, &piece, lines_apart, is_small) || are_halves(last, &piece, lines_apart) {
                if !piece.is_prose() || piece.judged.kind == "bare" {
                    piece.judged = last.judged.clone();
                }
                (piece.judged.standing, piece.judged.kind) = (Standing::Unread, "turning");
                piece.content = Content::prose();
            } else if lines_apart == 0 && is_idle(&piece) {
                (piece.content, piece.judged) = (last.content.clone(), last.judged.clone());
            } else if lines_apart > 0 || !is_idle(last) {
                break;
            }
            // Only the ends of a piece tell what it leans on.
            last.words.drain(..last.words.len().saturating_sub(Table::MOST_REPEATS));
            piece.words.splice(..0, last.words.drain(..));
            (piece.origin, piece.guess) = (last.origin, last.guess.take().or(piece.guess));
            joined.pop();
        }
        joined.push(piece);
    }
    joined
}

/// Whether one of two neighbours is a clue, and the other is prose that may change its sense.
fn leans(first: &Piece<'_>, second: &Piece<'_>, lines_apart: usize, is_small: bool) -> bool {
    let is = |name, it: &Piece<'_>| it.is_prose() && PROSE.finds(name, &it.words);
    let is_stopped =
        first.words.iter().rfind(|it| it.word != Bracket).is_none_or(|it| it.is(&[Stop, Question]));
    let is_one_sentence = !is_stopped && (lines_apart == 0 || lines_apart == 1 && is_small);
    let is_statement = second.is_clue() && !second.has_verdict();
    let cases = [
        // "The first is 5." "Or 6."
        first.is_clue() && lines_apart < 2 && is("leans", second),
        // "The digits rise" ", if you skip the first"
        first.is_clue() && is_one_sentence && is("goes_on", second),
        // "It is not true that" "682 has one bull"
        second.is_clue() && is_one_sentence && is("leads", first),
        // "None of this is true:" "The first is 5."
        is_statement && lines_apart < 2 && is("dangles", first),
    ];
    cases.contains(&true)
}

/// Whether they are a guess and its verdict, which could not be read together.
fn are_halves(first: &Piece<'_>, second: &Piece<'_>, lines_apart: usize) -> bool {
    let is_verdict =
        |it: &Piece<'_>| it.is_prose() && it.guess.is_none() && it.judged.standing > Standing::Talk;
    match (first.judged.kind, second.judged.kind) {
        ("bare", _) => lines_apart < 2 && is_verdict(second) && second.words.has(JUDGEMENTS),
        ("unread", "bare") => lines_apart < 2 && is_verdict(first),
        ("unread", _) => lines_apart == 0 && first.guess.is_some() && is_verdict(second),
        _ => false,
    }
}
