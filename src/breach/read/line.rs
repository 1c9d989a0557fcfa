//! What one typed line says.

use super::words::{self, is_initials, is_name, is_number, is_telltale, is_usual, mentions};
use super::{Lined, object};
use crate::breach::{Code, Error};
use crate::text::{self, ReadError, quoted};

const BUFFER: &str = "BUF PUFFER TAMPON MéMOIRE BúFER SLOT буф Буф БУФ 缓冲 バッファ";
const GRID: &str = "GRID MATRI MATRY";
const DAEMONS: &str = "DAEMON DEMON DEAMON DéMON SEQ SéQ SECUEN SEKWEN TARGET";
const REWARDS: &str = "REWARD WORTH POINT PTS VALUE SCORE";
/// Lines that we print beside a board, and that are no part of it.
const CAPTIONS: [&str; 5] = ["ID:", "DEAL:", "TIER:", "PAR:", "PATH:"];

pub enum Line {
    /// A row of the grid or a daemon. One with a daemon's name or a reward can only be a daemon.
    Codes {
        codes: Vec<Code>,
        is_daemon: bool,
        reward: Option<i32>,
    },
    /// Bare numbers, whose place tells what they are.
    Numbers(Vec<i32>),
    Buffer(i32),
    Rewards(Vec<i32>),
    GridHeading,
    DaemonsHeading,
    /// Anything else, as it is quoted in the warning.
    Ignored(String),
}

/// Whether `text` is more likely a board than a lock riddle.
pub fn looks_like_board(text: &str) -> bool {
    if text::looks_like_json(text) {
        return object::names_a_grid(text);
    }
    let mut lead = 0;
    for line in text.split(['\n', '\r']).take(200).map(words::plain) {
        let words = words::split(&line);
        let codes = words.iter().map(|word| words::codes(word, true).map(|codes| codes.len()));
        let count = codes.sum::<Option<usize>>().unwrap_or(0);
        let is_lettered = !words.iter().all(|word| is_number(word));
        let has_digit = line.bytes().any(|byte| byte.is_ascii_digit());
        let is_row = count >= 4 && is_lettered && has_digit;
        let usual = words.iter().filter(|word| is_usual(word)).count();
        if is_row
            || (usual >= 2 && words.iter().any(|word| is_telltale(word)))
            || mentions(&words, "BUFFER DAEMON MATRIX")
        {
            lead += 2;
        } else if has_digit && (count == 0 || !is_lettered) && line.trim().len() > 2 {
            lead -= 1;
        }
    }
    lead > 0
}

pub fn read_all(lines: &[(usize, &str)]) -> Result<Vec<Lined<Line>>, ReadError> {
    let plain: Vec<String> = lines.iter().map(|(_, line)| words::plain(line)).collect();
    let mut reader = Reader {
        by_initials: plain.iter().map(|line| vote_for_initials(line)).sum::<i32>() > 0,
        is_printed: ["GRID:", "DAEMONS:"].iter().all(|ours| plain.iter().any(|line| line == ours)),
        has_codes: false,
        awaits_buffer: false,
    };
    let mut read = Vec::new();
    for (&(line, typed), plain) in lines.iter().zip(&plain) {
        if CAPTIONS.iter().any(|caption| plain.starts_with(caption)) {
            continue;
        }
        let parts = parts(plain);
        if parts.len() > 1 && mentions(&words::split(plain), DAEMONS) {
            read.push(Lined { line, value: Line::DaemonsHeading });
        }
        for part in parts {
            let said = reader.read(part, typed).map_err(|cause| ReadError::at(line, cause))?;
            read.extend(said.map(|value| Lined { line, value }));
        }
    }
    Ok(read)
}

/// `55` is one code or two, so the whole text decides whether codes are given by their initials.
fn vote_for_initials(line: &str) -> i32 {
    let words = words::split(line);
    let letters = words.concat();
    if is_initials(&letters) {
        let is_telling = !is_number(&letters) || letters.len() > 3;
        i32::from(is_telling && !words.iter().all(|word| is_usual(word)))
    } else {
        let is_coded = |word: &&str| !is_number(word) && words::codes(word, false).is_some();
        -i32::from(words.iter().all(is_coded) || words.iter().any(|word| is_telltale(word)))
    }
}

/// `1C 55, BD E9` is two runs, and `1C, 55, BD, E9` is one.
fn parts(line: &str) -> Vec<&str> {
    for separator in [']', '/', ';', '|', ','] {
        let mut parts: Vec<&str> = line.split(separator).collect();
        parts.retain(|part| !words::split(part).is_empty());
        let is_run = |part: &&str| words::split(part).iter().filter(|w| is_usual(w)).count() > 1;
        if parts.len() > 1 && parts.iter().all(is_run) {
            return parts;
        }
    }
    vec![line]
}

struct Reader {
    by_initials: bool,
    /// Under our own headings, any two characters are a code.
    is_printed: bool,
    has_codes: bool,
    /// The last line was "Buffer" alone.
    awaits_buffer: bool,
}

impl Reader {
    fn read(&mut self, line: &str, typed: &str) -> Result<Option<Line>, String> {
        let (words, numbers) = (words::split(line), words::numbers(line));
        if words.is_empty() {
            return Ok(None);
        }
        let is_labelled = std::mem::take(&mut self.awaits_buffer) && numbers.len() == words.len();
        let has_telltale = words.iter().any(|word| is_telltale(word));
        if is_labelled || mentions(&words, BUFFER) {
            let (label, rest) = without_label(line);
            self.awaits_buffer = label.is_empty() && !rest.contains(|c: char| c.is_ascii_digit());
            return match numbers[..] {
                [slots] if !has_telltale => Ok(Some(Line::Buffer(slots))),
                [] if self.awaits_buffer => Ok(None),
                _ => Err(format!("{} is not a buffer size such as \"Buffer: 7\"", quoted(typed))),
            };
        }
        if mentions(&words[..1], REWARDS) && !numbers.is_empty() && !has_telltale {
            if numbers.len() + 1 != words.len() {
                return Err(format!("{} needs whole numbers", quoted(typed)));
            }
            return Ok(Some(Line::Rewards(numbers)));
        }
        if numbers.len() == words.len() && self.is_bare_numbers(&words) {
            return Ok(Some(Line::Numbers(numbers)));
        }
        if let Some((across, down)) = line.split_once('X')
            && let (Ok(across), Ok(down)) = (across.trim().parse(), down.trim().parse())
            && !self.has_codes
            && !self.is_printed
        {
            return Ok(Some(Line::Numbers(vec![across, down])));
        }
        let (line, reward) = without_reward(line);
        let codes = self.codes(line)?;
        self.has_codes |= !codes.is_empty();
        Ok(Some(if !codes.is_empty() {
            let is_daemon = reward.is_some() || mentions(&words, DAEMONS);
            Line::Codes { codes, is_daemon: is_daemon || line.contains("DATAMINE"), reward }
        } else if mentions(&words, GRID) {
            Line::GridHeading
        } else if mentions(&words, DAEMONS) {
            Line::DaemonsHeading
        } else {
            Line::Ignored(quoted(typed))
        }))
    }

    /// Whether a line of digits is sizes or a reward, rather than codes such as `55 55`.
    fn is_bare_numbers(&self, words: &[&str]) -> bool {
        let digits = words.concat();
        if self.is_printed && words.iter().all(|word| word.len() == 2) {
            false
        } else if self.by_initials && is_initials(&digits) {
            digits.len() == 1 || (digits.len() == 2 && !self.has_codes)
        } else {
            let is_fives = |word: &&str| word.len().is_multiple_of(2) && word.starts_with("55");
            let is_short = words.len() < 3 || words.iter().all(|word| word.len() == 1);
            is_short && words.len() <= 3 && !words.iter().any(is_fives)
        }
    }

    /// The codes of a line, less any label before them and name after them. Empty for prose.
    fn codes(&self, line: &str) -> Result<Vec<Code>, String> {
        let (label, line) = without_label(line);
        let words = words::split(line);
        let is_count = matches!(words[..], [word] if self.is_tag(word));
        let is_announced = !is_count && (mentions(&label, DAEMONS) || mentions(&label, "ROW"));
        let spell = |word: &str| words::codes(word, self.by_initials);
        let is_wordy = |word: &&str| is_name(word) && spell(word).is_none();
        let mut stretches: Vec<&[&str]> = words.split(is_wordy).collect();
        if stretches.len() > 1 || (label.iter().any(is_wordy) && !is_announced) {
            // Beside a name, only unmistakable codes count: not the "TO" of a heading.
            let opens_line = |stretch: &[&str]| {
                let is_run = stretch.len() > 1 && stretch.iter().all(|word| word.len() == 2);
                is_run && words.starts_with(stretch) && !is_number(&stretch.concat())
            };
            stretches.retain(|stretch| self.is_unmistakable(stretch) || opens_line(stretch));
        }
        let stretch = match stretches[..] {
            [] => return Ok(Vec::new()),
            // What follows a name may be its number or version, as in "Datamine V2".
            [[number, rest @ ..]] if words.first().is_some_and(is_wordy) && self.is_tag(number) => {
                rest
            }
            [stretch] => stretch,
            _ => return Err(not_a_code(words.iter().skip(1).copied().find(is_wordy))),
        };
        let by_initials = stretch.len() > 1 && stretch.iter().all(|word| word.len() == 1);
        let spelled = stretch.iter().map(|&word| {
            words::codes(word, self.by_initials || by_initials)
                .ok_or_else(|| not_a_code(Some(word)))
        });
        Ok(spelled.collect::<Result<Vec<_>, _>>()?.concat())
    }

    fn is_unmistakable(&self, stretch: &[&str]) -> bool {
        let is_mixed = |word: &&str| !is_number(word) && word.bytes().any(|b| b.is_ascii_digit());
        let is_sure = |word: &&str| match words::codes(word, self.by_initials) {
            Some(codes) => codes.len() > 1 || is_usual(word),
            None => false,
        };
        let is_run = stretch.len() > 1 && stretch.iter().all(|word| word.len() <= 2);
        let initials = self.by_initials && is_run && is_initials(&stretch.concat());
        stretch.iter().any(is_sure) || initials || (is_run && stretch.iter().any(is_mixed))
    }

    fn is_tag(&self, word: &str) -> bool {
        let is_digit = word.len() == 1 && is_number(word) && !self.by_initials;
        is_digit || word.strip_prefix('V').is_some_and(is_number)
    }
}

fn not_a_code(word: Option<&str>) -> String {
    Error::Code(word.unwrap_or_default().to_owned()).to_string()
}

/// Parts "Daemon 1:", "Row 2 =", "3." or "4)" from the rest of the line.
fn without_label(line: &str) -> (Vec<&str>, &str) {
    let Some(at) = line.find([':', '=', '.', ')']) else { return (Vec::new(), line) };
    let (label, rest) = (words::split(&line[..at]), &line[at + 1..]);
    let is_label = match label[..] {
        // In "X9:XH:XR" the mark is a separator.
        [word] if word.len() <= 2 => !rest.bytes().any(|byte| byte == line.as_bytes()[at]),
        [first, ..] => is_name(first),
        [] => false,
    };
    let has_codes = label.iter().any(|word| is_usual(word));
    if is_label && !has_codes && !words::split(rest).is_empty() {
        (label, rest)
    } else {
        (Vec::new(), line)
    }
}

/// Parts "1C 55 (15)", "1C 55 = 15" or "1C 55 reward -5" into the codes and the reward.
fn without_reward(line: &str) -> (&str, Option<i32>) {
    for at in [": ", "=", "("].into_iter().chain(REWARDS.split(' ')).filter_map(|m| line.rfind(m)) {
        let (codes, tail) = line.split_at(at);
        let is_reward = |word: &&str| is_number(word) || mentions(&[word], REWARDS);
        if let [reward] = words::numbers(tail)[..]
            && words::split(tail).iter().all(is_reward)
            && words::split(codes).iter().any(|word| is_usual(word))
        {
            return (codes, Some(reward));
        }
    }
    (line, None)
}
