//! What other keyboards and word processors write for ASCII's signs.

/// The ASCII sign that this one looks like, or else itself.
pub fn plain(sign: char) -> char {
    const CYRILLIC_AND_GREEK: &str = "АВСЕНІЈКМОРЅТХавсеніјкмѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧ";
    const LATIN: &[u8] = b"ABCEHIJKMOPSTXabcehijkmsABEZHIKMNOPTYX";
    match sign {
        '\0'..='\u{7f}' => sign,
        '！'..='～' => char::from((u32::from(sign) - u32::from('！')) as u8 + b'!'),
        '¥' | '￥' | '₩' | '￦' | '∖' | '⧵' | '⧹' | '╲' | '﹨' | '⟍' => '\\',
        '∕' | '⁄' | '╱' | '⧸' | '⟋' => '/',
        '﹢' | '➕' | '✚' | '┼' | '⁺' => '+',
        '﹫' => '@',
        '×' => 'x',
        '‐'..='―' | '−' | '→' => '-',
        '‘'..='‛' => '\'',
        '“'..='‟' | '«' | '»' => '"',
        '、' | '､' => ',',
        '。' | '｡' | '…' => '.',
        '•' | '·' | '・' => '*',
        'Α'..='ј' => match CYRILLIC_AND_GREEK.chars().position(|known| known == sign) {
            Some(index) => char::from(LATIN[index]),
            None => sign,
        },
        _ if sign.is_whitespace() => ' ',
        _ => sign,
    }
}
