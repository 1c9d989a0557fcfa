//! A picture is read or refused. The input is its width, four corners, and then grey pixels.

#![no_main]

use picklock::read::screen::Picture;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&[width, ref taps @ ..], grey)) = data.split_first_chunk::<9>() else { return };
    let width = 2 * usize::from(width) + 1;
    let height = grey.len() / width;
    let rgba: Vec<_> =
        grey[..width * height].iter().flat_map(|&level| [level, level, level, 255]).collect();
    if let Ok(picture) = Picture::new(width as u32, height as u32, &rgba) {
        let corner = |n: usize| [taps[2 * n], taps[2 * n + 1]].map(|place| 2.0 * f32::from(place));
        // The search within corners is slow whatever the picture's size, so it gets fewer turns.
        let _ = if taps[0] < 8 {
            picture.read_within([0, 1, 2, 3].map(corner))
        } else {
            picture.read()
        };
    }
});
