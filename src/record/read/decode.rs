//! Bytes to text, in whichever common encoding they are.

/// Enough of a file's start to tell what kind it is.
const SAMPLE: usize = 4096;

/// Starts a terminal's code for a colour.
const ESCAPE: &str = "\u{1b}[";

/// Bytes 0x80 to 0xFF.
const WINDOWS_1250: &str = "€�‚�„…†‡�‰Š‹ŚŤŽŹ�‘’“”•–—�™š›śťžź\u{a0}ˇ˘Ł¤Ą¦§¨©Ş«¬\u{ad}®Ż°±˛ł´µ¶·¸ąş»Ľ˝ľż\
    ŔÁÂĂÄĹĆÇČÉĘËĚÍÎĎĐŃŇÓÔŐÖ×ŘŮÚŰÜÝŢßŕáâăäĺćçčéęëěíîďđńňóôőö÷řůúűüýţ˙";
/// Bytes 0x80 to 0x9F; the others are their own code points.
const WINDOWS_1252: &str = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";

/// The text, or `None` if the bytes are not text.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let mut text = match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [1..=0xFF, 0, 0, 0, _, _, 0, 0, ..] => utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xFE, 0xFF, ..] | [0, 0, 0, 1..=0xFF, 0, 0, ..] => utf32(bytes, u32::from_be_bytes),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => match unmarked_utf16(bytes) {
            Some(unit) => utf16(bytes, unit),
            None => eight_bit(bytes),
        },
    };
    // Old systems pad a file, or mark its end.
    text.truncate(text.trim_end_matches(['\0', '\u{1a}']).len());
    if text.contains(ESCAPE) {
        text = without_colours(&text);
    }
    let is_odd = |sign: &char| *sign < ' ' && !sign.is_whitespace();
    let odd = text.chars().take(SAMPLE).filter(is_odd).count();
    (odd <= 1 + text.len().min(SAMPLE) / 50).then_some(text)
}

fn without_colours(text: &str) -> String {
    let mut parts = text.split(ESCAPE);
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let after_numbers = part.trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == ';');
        plain.push_str(after_numbers.strip_prefix(|sign: char| sign.is_ascii_alphabetic()).unwrap_or(part));
    }
    plain
}

/// In UTF-16, spaces, digits and Latin letters put their zero bytes all on one side.
fn unmarked_utf16(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    let units = bytes[..bytes.len().min(SAMPLE)].as_chunks::<2>().0;
    let count = |side: usize| units.iter().filter(|unit| unit[side] == 0 && unit[1 - side] != 0).count();
    let is_high = |side: usize| count(side) > (4 * count(1 - side)).max(units.len() / 16).max(1);
    if is_high(1) { Some(u16::from_le_bytes) } else { is_high(0).then_some(u16::from_be_bytes) }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|sign| sign.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// What is no character becomes a zero, which tells against the file being text.
fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    bytes.as_chunks().0.iter().map(|&sign| char::from_u32(unit(sign)).unwrap_or_default()).collect()
}

/// Goes line by line, because files that were joined together may differ in their encodings.
fn eight_bit(bytes: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let legacy = || lines().filter(|line| str::from_utf8(line).is_err());
    // These start Japanese signs and kana, and next to nothing in a European code page.
    let is_japanese = legacy().flatten().any(|byte| matches!(byte, 0x81..=0x83))
        && legacy().all(|line| shift_jis(line, &mut String::new()));
    let is_central = legacy().flatten().map(|&byte| central_vote(byte)).sum::<i32>() > 0;
    let table: Vec<char> = if is_central { WINDOWS_1250 } else { WINDOWS_1252 }.chars().collect();
    let mut text = String::with_capacity(bytes.len());
    for line in lines() {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) if is_japanese => drop(shift_jis(line, &mut text)),
            Err(_) => code_page(line, &table, &mut text),
        }
    }
    text
}

/// Positive for a byte that is a common letter in Windows-1250 only, negative for one in Windows-1252.
fn central_vote(byte: u8) -> i32 {
    match byte {
        0x8A | 0x8D | 0x8E | 0x9A | 0x9D | 0x9E | 0x9F | 0xB3 | 0xB9 | 0xC8 | 0xEC | 0xFD => 3,
        0xD8 | 0xE1 | 0xED | 0xF8 => 1,
        0xA1 | 0xC0 | 0xC5 | 0xE0 | 0xE3 | 0xE5 | 0xE6 | 0xE7 | 0xF1 => -3,
        _ => 0,
    }
}

fn code_page(line: &[u8], table: &[char], text: &mut String) {
    for &byte in line {
        let is_yen = byte == 0xA5 && text.ends_with(|sign: char| sign.is_ascii_digit());
        let listed = usize::from(byte).checked_sub(0x80).and_then(|index| table.get(index));
        text.push(listed.copied().filter(|_| !is_yen).unwrap_or(char::from(byte)));
    }
}

/// Reads all that a move can be typed in, and kana. Kanji would need a table of 15 KB, and become `�`.
/// Returns whether the line is well formed.
fn shift_jis(line: &[u8], text: &mut String) -> bool {
    const FIRST_SIGNS: &str = "　、。，．・：；？！";
    let mut bytes = line.iter().map(|&byte| u32::from(byte));
    while let Some(lead) = bytes.next() {
        let code = match lead {
            0..0x80 => lead,
            0xA1..=0xDF => lead - 0xA1 + 0xFF61,
            _ => match bytes.next() {
                Some(trail @ 0x40..=0xFC) => match lead << 8 | trail {
                    0x8140..=0x8149 => FIRST_SIGNS.chars().nth(trail as usize - 0x40).map_or(0, u32::from),
                    0x815B => 'ー'.into(),
                    0x815E => '／'.into(),
                    0x815F => '＼'.into(),
                    0x8169 => '（'.into(),
                    0x816A => '）'.into(),
                    0x817B => '＋'.into(),
                    0x818F => '￥'.into(),
                    0x8197 => '＠'.into(),
                    0x824F..=0x8279 => trail - 0x4F + u32::from('０'),
                    0x8281..=0x829A => trail - 0x81 + u32::from('ａ'),
                    0x829F..=0x82F1 => trail - 0x9F + u32::from('ぁ'),
                    0x8340..=0x8396 => trail - 0x40 - u32::from(trail > 0x7F) + u32::from('ァ'),
                    _ => char::REPLACEMENT_CHARACTER.into(),
                },
                _ => return false,
            },
        };
        text.extend(char::from_u32(code));
    }
    true
}
