//! A whole game, with its names, comments and variations, in the fragment of an address: its `.trx` text,
//! compressed. `docs/contributing/formats.md` has the layout.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::error::LinkError;

/// The most characters of an address that the page offers as a link. Chat apps and mail cut longer ones.
pub const LONGEST_LINK: usize = 8_000;
/// The most that a link may unpack to.
pub const MOST_BYTES: usize = 1_000_000;

const PREFIX: &str = "#study=";
const VERSION: char = '1';
/// Comes before the place in `Game::nodes` of the position to open at.
pub const AT: &str = "&at=";
const BASE_64: GeneralPurpose = GeneralPurpose::new(
    &URL_SAFE,
    GeneralPurposeConfig::new()
        .with_encode_padding(false)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true),
);

/// The fragment, with its `#`, that holds a `.trx` text.
pub fn pack(text: &str) -> String {
    format!("{PREFIX}{VERSION}{}", BASE_64.encode(compress_to_vec_zlib(text.as_bytes(), 9)))
}

/// The fragment of the first study link within `text`, without its parameters.
pub fn find(text: &str) -> Option<&str> {
    let fragment = &text[text.find(PREFIX)?..];
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
    Some(&fragment[..PREFIX.len() + fragment.bytes().skip(PREFIX.len()).take_while(is_digit).count()])
}

/// The `.trx` text in a fragment that [`find`] has given.
pub fn unpack(fragment: &str) -> Result<String, LinkError> {
    let mut digits = fragment.strip_prefix(PREFIX).ok_or(LinkError::NotAGame)?.chars();
    match digits.next().ok_or(LinkError::CutShort)? {
        VERSION => {}
        '2'..='9' => return Err(LinkError::NewerVersion),
        _ => return Err(LinkError::Altered),
    }
    // All its digits are valid, so only the length can be wrong.
    let packed = BASE_64.decode(digits.as_str()).or(Err(LinkError::CutShort))?;
    let bytes =
        decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => LinkError::TooLarge,
            TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => LinkError::CutShort,
            _ => LinkError::Altered,
        })?;
    String::from_utf8(bytes).or(Err(LinkError::Altered))
}
