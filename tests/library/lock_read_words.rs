//! Verdicts and rules in many phrasings, all of them model-written and model-labelled.

use picklock::lock::Riddle;

use crate::lock_read::{assert_all, difference};

/// Bulls, cows, and ways to say so of a guess of four digits.
const VERDICTS: &[(u8, u8, &str)] = &[
    (
        0,
        0,
        "nothing | all wrong | none correct | 0 correct | no bulls or cows | bagels \
        | Everything is incorrect | not a single digit is right | no number is correct \
        | none of the four numbers are in the combination | all 4 digits are wrong \
        | the code does not contain any of these digits | nothing is corect | no matches \
        | nada es correcto | no hay números correctos | todos errados | rien n'est bon \
        | keine Ziffer stimmt | alles falsch | нет верных цифр | ни одна цифра не подходит \
        | these digits are not part of the code | no luck, every digit is wrong \
        | nothing is right, all wrong | none, all are wrong | shares no digit with the code \
        | 全部错误 | 沒有一個號碼正確",
    ),
    (
        1,
        0,
        "One Number is correct and well-placed | 1 correct digit in the correct spot \
        | one is right and in place, the rest are wrong | a digit is right and correctly positioned \
        | one digit is both correct and in the right position | right number, right place \
        | one correct number, placed correctly | one number and its position are correct \
        | one is right as well as well placed | one glyph is right and in its place \
        | one is right and perches in the right spot | eine Ziffer stimmt und steht richtig \
        | shares a digit with the code, in the same position \
        | one no. is correct & well placed | one nmuber is corect and in the rihgt place \
        | un dígito correcto en la posición correcta | um número certo no lugar certo \
        | un seul chiffre est correct et bien placé | eine Ziffer stimmt und steht am richtigen Platz \
        | одна цифра верная и на правильном месте | 一个号码正确而且位置正确 | 1个数字和位置都正确",
    ),
    (
        0,
        1,
        "one number is correct but wrong place | 1 right, but not in the right spot \
        | one digit is correct, but its position is not | one is in the code, but somewhere else \
        | one correct digit, incorrectly placed | one digit is right but placed in the wrong position \
        | one digit is correct but out of place | a cow | one digit is correct but none is in place \
        | un número correcto en una posición incorrecta | um algarismo correto, porém mal colocado \
        | un chiffre correct mais pas à sa place | eine Zahl richtig, aber nicht am richtigen Ort \
        | one is right but occupies a wrong cell | одна цифра верна, но стоит неверно \
        | верна одна цифра, но она на чужом месте | 一个号码正确但是位置不正确",
    ),
    (
        0,
        2,
        "Two Numbers are correct but Wrong Places | 2 right, neither in place \
        | two are correct, but they are not well placed | two digits are right, both misplaced \
        | two of the four digits are correct but in the wrong order | 2 correct, 0 in position \
        | dos cifras correctas, ambas mal ubicadas | deux bons chiffres, aucun n'est bien placé \
        | две цифры угаданы, но ни одна не на своём месте | 两个号码正确，但是位置都不正确",
    ),
    (
        1,
        1,
        "two are right but only one is in place | 1 bull + 1 cow | bulls: 1, cows: 1 \
        | two digits are correct, one well placed and the other wrongly placed \
        | two digits are correct. One is in the right place, the other is not. \
        | two are correct but one of them is misplaced | correct digits: 2, correct positions: 1 \
        | one is correct and in place, and another is correct but misplaced \
        | dos son correctos pero solo uno está en su sitio | deux chiffres sont bons dont un bien placé \
        | zwei Ziffern sind richtig, davon eine an der richtigen Stelle \
        | две цифры верны, одна на своём месте, другая нет \
        | две цифры верны, но на своём месте только одна | 两个数字正确，其中一个位置正确",
    ),
    (
        2,
        1,
        "3 correct (2 in the right place) | two well placed, one misplaced, one wrong \
        | three digits are right, but one is not in its place | 2 strikes 1 ball | ⚫⚫⚪",
    ),
    (0, 4, "all digits are correct but in the wrong places | all four are right, none in place"),
];

#[test]
fn verdicts_are_read_by_their_grammar() {
    let cases: Vec<_> = VERDICTS
        .iter()
        .flat_map(|(bulls, cows, ways)| {
            ways.split('|').map(move |way| format!("{bulls} bulls {cows} cows|{way}"))
        })
        .collect();
    assert_all(cases.iter().map(String::as_str), |case| {
        let (plain, way) = case.split_once('|')?;
        difference(&format!("5170: {way}"), &format!("5170: {plain}"))
    });
}

#[test]
fn a_verdict_that_leaves_room_for_doubt_is_refused() {
    let verdicts = "one digit is right | at least one bull | one or two cows | one bull, two bulls \
        | two correct, one misplaced | one digit is in the right place | some digits are right \
        | not all are wrong | two are right but not both in place | all in the wrong place \
        | one digit is not in its place | 5 is right and in its place | wrong | 1-2 cows \
        | the digit 1 is correct and well placed | one is right, in the first place \
        | one is right and in place. Maybe more. | one is right and next to its place \
        | two are right, three in place | one is right but too high | more than one cow | ●○○○ \
        | one well placed, one wrong | one is right and nowhere in the right place \
        | one is right and seems in the right place | one is right and avoids its right place \
        | one is right and in the opposite place | one presumably is right and in place \
        | one glyph is right and perches in the right place | this digit is not in the code \
        | the digits are not right or not in place | the digits are in the wrong places | no luck \
        | one digit is right and in place, or misplaced | the first digit is right and in place";
    assert_all(verdicts.split('|'), |verdict| {
        match Riddle::read(&format!("1234: two cows\n5170: {verdict}")) {
            Err(error) if error.line() == Some(2) => None,
            other => Some(format!("{:?}", other.map(|riddle| riddle.puzzle().sentences()))),
        }
    });
}

#[test]
fn a_riddle_that_never_speaks_of_cows_leaves_them_untold() {
    let plain = "517: exactly one digit is in its place, and others may be misplaced";
    assert_eq!(difference("517: one digit is in the right position", plain), None);
}

/// Our own sentences for a lock of four digits, and other ways to say them.
const RULES: &[(&str, &str)] = &[
    (
        "",
        "Digits may repeat | Repeats are allowed | It can start with zero | A leading 0 is ok \
 | The code is between 0000 and 9999",
    ),
    (
        "No digit appears more than once.",
        "No repeats | All four digits are different \
        | Digits cannot be repeated | Each digit is used only once | No two digits are the same \
        | Ana's bike code has no repeats | Pensé un número de 4 cifras sin repetir \
        | Classic rules, 4 unique digits (0 may be first) | No repeats, black is right place, white is wrong place \
        | The digits are unique | Find the 4-digit code with no repeated digits \
        | Los dígitos no se repiten | Sem repetição | Tous les chiffres sont différents \
        | Keine Ziffer kommt doppelt vor | Ни одна цифра не повторяется | 数字不重复",
    ),
    (
        "The digits add up to 21.",
        "The sum of all four digits is twenty-one | Sum: 21 \
        | The digits total 21 | Hint: digit sum = 21 | Las cifras suman 21 \
        | La somme des chiffres est égale à 21 | Die Quersumme beträgt 21 | Сумма цифр равна 21 \
        | 四个数字之和是二十一",
    ),
    ("The digits do not add up to an even number.", "The sum is not even"),
    (
        "The digits add up to a square number (0, 1, 4, 9, 16…).",
        "The digit sum is a perfect square",
    ),
    (
        "From left to right, the digits never go up.",
        "The digits are in descending order | Die Ziffern sind absteigend sortiert \
        | Digits never increase | Los números están en orden descendente",
    ),
    (
        "From left to right, the digits never go down.\nNo digit appears more than once.",
        "The digits are strictly increasing | The digits are in ascending order and all different \
        | Every digit is bigger than the previous one | Cada dígito es mayor que el anterior",
    ),
    (
        "There are more even digits than odd ones (0 is even).",
        "More evens than odds \
        | There are fewer odd digits than even digits | Чётных цифр больше, чем нечётных | 偶数比奇数多",
    ),
    (
        "The code contains at least one 7.",
        "There is a 7 in the code | The code has a 7 | El código contiene un 7 | Le code contient un 7 | O código contém um 7 | Der Code enthält eine 7",
    ),
    ("The code contains no 0.", "No zeros | 0 is not used | The code doesn't contain a zero"),
    (
        "The code contains no 8.\nThe code contains no 9.",
        "No digit is greater than 7 \
        | There is no 8 or 9 | All digits are less than 8",
    ),
    (
        "The code contains at least one 5.\nThe code contains no 7.",
        "There is a 5 but no 7 \
        | It has a 5 and no 7",
    ),
    (
        "The first digit is greater than 0.",
        "The code does not start with 0 | No leading zero \
        | The first digit is not zero | The first digit is at least 1",
    ),
    (
        "The first digit is twice the third digit.",
        "The 1st digit is double the 3rd | A = 2*C \
        | The first number is two times the third one | The thousands digit is twice the tens digit \
        | El primer dígito es el doble del tercero | O primeiro dígito é o dobro do terceiro \
        | Die erste Ziffer ist doppelt so groß wie die dritte \
        | Первая цифра в два раза больше третьей | 第一位是第三位的两倍",
    ),
    (
        "The first digit is three times the third digit.",
        "The first digit is triple the third | O primeiro dígito é o triplo do terceiro \
        | Первая цифра втрое больше третьей",
    ),
    ("Twice the first digit is the third digit.", "The first digit is half of the third"),
    (
        "The second digit is 3 more than the fourth digit.",
        "The second is three greater than the last \
        | The second digit exceeds the last by 3 | The second digit minus the last digit equals 3 \
        | Le deuxième chiffre vaut 3 de plus que le dernier \
        | Вторая цифра на 3 больше последней | 第二位比第四位大3",
    ),
    (
        "The second digit is 1 more than the fourth digit.",
        "The second digit is one more than the last | O segundo dígito é igual ao último mais 1",
    ),
    ("The first digit is the same as the fourth digit.", "The first and last digits are equal"),
    (
        "The first and second digits add up to 9.",
        "The sum of the first two digits is 9 | A + B = 9 \
        | La suma de los dos primeros dígitos es 9",
    ),
    (
        "The first digit is the second digit plus the third digit plus the fourth digit.",
        "The first digit is the sum of the other three",
    ),
    (
        "The second digit plus the third digit is less than 5.",
        "The middle digits add up to less than 5",
    ),
];

#[test]
fn rules_are_read_by_their_grammar() {
    let cases: Vec<_> = RULES
        .iter()
        .flat_map(|(plain, ways)| ways.split('|').map(move |way| format!("{plain}|{way}")))
        .collect();
    assert_all(cases.iter().map(String::as_str), |case| {
        let (plain, way) = case.split_once('|')?;
        difference(&format!("5170: one bull\n{way}"), &format!("5170: one bull\n{plain}"))
    });
}
