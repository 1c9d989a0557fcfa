//! A board from a PNG, a JPEG or a WebP.

use std::io::{Cursor, Read};

use anyhow::{Context, bail, ensure};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage};
use picklock::breach::Board;
use picklock::read::board::Warning;
use picklock::read::screen::{self, Picture, Seen};

/// Room for the largest picture allowed, uncompressed.
const MAX_BYTES: u64 = 256_000_000;
const DAMAGED: &str = "cannot decode the picture";

/// The board, and a warning for all that is in doubt.
pub fn read(source: impl Read, buffer: Option<usize>) -> anyhow::Result<(Board, Vec<Warning>)> {
    let pixels = decode(source)?;
    let seen = Picture::new(pixels.width(), pixels.height(), &pixels)?.read()?;
    if seen.daemons.is_empty() {
        bail!("found the code matrix, but no daemons to the right of it");
    }
    let buffer = buffer.or(seen.buffer);
    let buffer =
        buffer.context("cannot count the buffer's slots in this picture: pass --buffer")?;
    let codes = |runs: &[Vec<Seen>]| {
        runs.iter().map(|run| run.iter().map(|seen| seen.code).collect()).collect()
    };
    Ok((Board::new(codes(&seen.grid), codes(&seen.daemons), buffer)?, seen.warnings()))
}

/// The pixels, turned the way that the camera was held.
fn decode(source: impl Read) -> anyhow::Result<RgbaImage> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes).context("cannot read the input")?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "a picture's file may be at most 256 MB");
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let mut decoder = reader.into_decoder().context(DAMAGED)?;
    let (width, height) = decoder.dimensions();
    screen::check_size(width, height)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).context(DAMAGED)?;
    image.apply_orientation(orientation);
    Ok(image.into_rgba8())
}
