//! Which pictures make a jigsaw, and which square of one is used.

/// The pictures that come with the site. A room may name any of them for as long as it lives.
pub const GALLERY: [&str; 6] = ["balloons", "harbour", "reef", "market", "orbit", "jungle"];
/// The side of every stored picture, in pixels.
pub const SIDE: u32 = 960;
pub const MAX_STORED_BYTES: u32 = 1_000_000;

const MAX_FILE_BYTES: u64 = 40 << 20;
const MAX_PIXELS: u64 = 100_000_000;
const MIN_SIDE: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureError {
    Empty,
    TooHeavy,
    TooManyPixels,
    TooSmall(u32, u32),
    NotAPicture,
    Heic,
    Damaged,
    /// The browser's privacy settings replace what a canvas holds with noise.
    Scrambled,
    NotEncoded,
}

/// Refuses what it can before decoding, which a huge picture might not survive. `start` is the
/// file's first bytes.
pub fn check_file(bytes: u64, start: &[u8]) -> Result<(), PictureError> {
    match (bytes, imagesize::blob_size(start)) {
        (0, _) => Err(PictureError::Empty),
        _ if bytes > MAX_FILE_BYTES => Err(PictureError::TooHeavy),
        (_, Ok(size)) if (size.width as u64).saturating_mul(size.height as u64) > MAX_PIXELS => {
            Err(PictureError::TooManyPixels)
        }
        _ => Ok(()),
    }
}

/// Why the browser could not decode a file. Its bytes decide, not its name.
pub fn why_undecodable(start: &[u8]) -> PictureError {
    let is_heic = matches!(start.get(4..12), Some(b"ftypheic" | b"ftypheix" | b"ftyphevc" | b"ftypmif1" | b"ftypmsf1"));
    match imagesize::image_type(start) {
        _ if is_heic => PictureError::Heic,
        Ok(_) => PictureError::Damaged,
        Err(_) => PictureError::NotAPicture,
    }
}

/// The size to keep a decoded picture at: enough for the square, and never enlarged.
pub fn working_size(width: u32, height: u32) -> Result<(u32, u32), PictureError> {
    let shorter = width.min(height);
    if shorter < MIN_SIDE {
        return Err(PictureError::TooSmall(width, height));
    } else if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(PictureError::TooManyPixels);
    }
    let scaled = |length| (u64::from(length) * u64::from(shorter.min(SIDE)) / u64::from(shorter)) as u32;
    Ok((scaled(width), scaled(height)))
}

/// By its bytes, in UTF-8 or UTF-16.
pub fn is_svg(start: &[u8]) -> bool {
    let text = || start.iter().copied().filter(|&byte| byte != 0).collect::<Vec<u8>>();
    imagesize::image_type(start).is_err() && text().windows(4).any(|tag| tag == b"<svg")
}

/// The size to draw an SVG at. It has no pixels, so only its shape counts, and one with no size is square.
pub fn svg_size(width: u32, height: u32) -> (u32, u32) {
    let scaled = |length: u32| match width.min(height) {
        0 => SIDE,
        shorter => (f64::from(length) / f64::from(shorter) * f64::from(SIDE)) as u32,
    };
    (scaled(width), scaled(height))
}

/// The left, top and side of the square, with `position` from 0 to 1 along the longer side.
pub fn crop(width: u32, height: u32, position: f64) -> (f64, f64, f64) {
    let side = width.min(height);
    let offset = |length: u32| f64::from(length - side) * position.clamp(0.0, 1.0);
    (offset(width), offset(height), side.into())
}
