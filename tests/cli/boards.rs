//! `breach solve` on text in every encoding, on streams, and on pictures.

#[path = "../../benches/studio/mod.rs"]
mod studio;

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{GrayImage, ImageEncoder, ImageFormat, imageops};
use picklock::breach::Board;
use serde_json::{Value, json};

use self::studio::{Shot, cell};
use crate::{Ran, run};

const TYPED: &str =
    "1C 55 BD E9\n7A FF 1C 55\nBD BD E9 1C\n55 7A 55 FF\n\n1C 7A\nBD E9 1C\nBuffer: 6\n";

fn solve(input: impl Into<Vec<u8>>) -> (Ran, Vec<Value>) {
    let ran = run(&["breach", "solve", "--json"], input);
    let objects = ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    (ran, objects)
}

fn shot() -> Shot {
    Shot::of(&Board::read(TYPED, None).unwrap())
}

fn grey(shot: Shot) -> GrayImage {
    GrayImage::from_raw(shot.width, shot.height, shot.levels).unwrap()
}

fn png(shot: Shot) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    grey(shot).write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn encodings_and_line_ends_make_no_difference_even_to_line_numbers() {
    let text = format!("{TYPED}---\n{}", TYPED.replace("1C 7A", "IC\u{a0}7A"));
    let (ran, expected) = solve(text.clone());
    assert_eq!(ran.err, "warning: line 15: IC occurs only once: did you mean 1C?\n");
    assert_eq!(expected[1]["warnings"][0]["line"], 15);
    for text in ["\n", "\r\n", "\r"].map(|end| text.replace('\n', end)) {
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(bytes).collect()
        };
        let marked = format!("\u{feff}{text}");
        for bytes in [
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            text.chars().map(|c| c as u8).collect(),
            marked.into_bytes(),
        ] {
            assert_eq!(solve(bytes).1, expected);
        }
        // Without its mark, UTF-16 could only be guessed at.
        assert!(solve(utf16(&text, u16::to_le_bytes)).0.err.contains("save it as UTF-8"));
    }
}

#[test]
fn too_long_a_text_is_refused_but_json_lines_go_on_after_it() {
    let (ran, _) = solve("1C 55\n".repeat(200_000));
    assert!(ran.status == 2 && ran.err.contains("at most 1 MB"));
    let line = json!({"grid": [["1C"]], "daemons": [["1C"]], "buffer": 1});
    let (ran, results) = solve(format!("{line}\n{}\n{line}\n", "x".repeat(2_500_000)));
    assert_eq!((ran.status, results.len(), &results[0]), (2, 3, &results[2]));
    assert!(results[1]["error"].as_str().unwrap().starts_with("line 2: one puzzle's text"));
}

#[test]
fn a_png_a_webp_and_a_sideways_jpeg_give_what_the_text_gives() {
    // Its Exif block has one entry: orientation 6, "turn it clockwise".
    let exif = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, 60);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    imageops::rotate270(&grey(shot())).write_with_encoder(encoder).unwrap();
    let mut webp = Cursor::new(Vec::new());
    grey(shot()).write_to(&mut webp, ImageFormat::WebP).unwrap();
    for picture in [png(shot()), webp.into_inner(), jpeg] {
        assert_eq!(solve(picture).1, solve(TYPED).1);
    }
}

#[test]
fn only_the_wanted_daemons_count_in_a_picture_too() {
    let want = |numbers| run(&["breach", "solve", "--json", "--want", numbers], png(shot()));
    let solved: serde_json::Value = serde_json::from_str(&want("1").out).unwrap();
    assert_eq!(solved["uploaded"], serde_json::json!([0]));
    assert!(want("1,9").err.contains("--want names daemon 9"));
}

#[test]
fn a_doubtful_cell_is_warned_of_and_an_unseen_buffer_asked_for() {
    let mut shot = shot();
    shot.paint(cell(1, 2), [40.0, 40.0], 200);
    shot.paint([1100.0, 215.0], [500.0, 90.0], 18);
    let picture = png(shot);
    assert!(solve(picture.clone()).0.err.contains("pass --buffer"));
    let ran = run(&["breach", "solve", "--buffer", "6"], picture);
    assert!(ran.err.starts_with("warning: row 2, column 3 is hard to read"), "{}", ran.err);
}

#[test]
fn other_pictures_are_refused_with_the_cause() {
    let mut huge = Vec::new();
    JpegEncoder::new(&mut huge).encode_image(&GrayImage::new(8, 8)).unwrap();
    let frame = huge.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x20, 0, 0x20, 0]);
    let mut begun = shot();
    begun.pick(&Board::read(TYPED, None).unwrap(), 0, [0, 0]);
    for (picture, cause) in [
        (png(begun), "this board has begun"),
        (png(Shot::blank(640, 480)), "found no Breach board"),
        (png(shot())[..2000].to_vec(), "cannot decode the picture"),
        (huge, "at most 65 megapixels, and this one is 8192×8192"),
        (b"RIFF\0\0\0\0WEBPVP8 ".to_vec(), "cannot decode the picture"),
        (b"GIF89a\0\0".to_vec(), "only PNG, JPEG and WebP"),
    ] {
        let (ran, _) = solve(picture);
        assert!(ran.status == 2 && ran.err.contains(cause), "{cause}: {}", ran.err);
    }
    assert!(run(&["lock", "solve"], png(Shot::blank(8, 8))).err.contains("this is a picture"));
}
