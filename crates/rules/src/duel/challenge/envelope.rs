//! Bytes as a fragment: a checksum, then the bytes under a mask. Every format shares this.
//!
//! The mask only keeps the answers from showing at a glance. Anyone can take it off.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// With the checksum and any padding, these make 298 and 499 characters.
pub const MAX_CLASSIC_BYTES: usize = 219;
pub const MAX_BYTES: usize = 370;

/// The generator is written out here, because a library's generator may change between versions.
fn masked(bytes: &[u8], checksum: u32) -> impl Iterator<Item = u8> {
    let mut state = checksum;
    bytes.iter().map(move |byte| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        byte ^ (state >> 24) as u8
    })
}

pub fn seal(mut bytes: Vec<u8>) -> String {
    // Base64 can end in `-` or `_` only if its bytes come in whole threes. Some chats cut those off a link.
    if (bytes.len() + 4).is_multiple_of(3) {
        bytes.push(0);
    }
    let checksum = CHECKSUM.checksum(&bytes);
    let mut sealed = checksum.to_le_bytes().to_vec();
    sealed.extend(masked(&bytes, checksum));
    URL_SAFE_NO_PAD.encode(sealed)
}

/// Ignores the punctuation that a link picks up from the sentence around it.
pub fn open(fragment: &str) -> Option<Vec<u8>> {
    let end = fragment.find(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_').unwrap_or(fragment.len());
    let sealed = URL_SAFE_NO_PAD.decode(fragment[..end].trim_end_matches(['-', '_'])).ok()?;
    let (checksum, rest) = sealed.split_first_chunk()?;
    let checksum = u32::from_le_bytes(*checksum);
    let bytes: Vec<u8> = masked(rest, checksum).collect();
    (CHECKSUM.checksum(&bytes) == checksum).then_some(bytes)
}
