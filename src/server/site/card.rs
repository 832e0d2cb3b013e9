//! The page's preview card in chat apps, which they read from its Open Graph tags.

use axum::http::HeaderMap;
use axum::http::header::HOST;

use crate::live::INVITATION_QUERY;

const INVITATION: [(&str, &str); 2] = [
    ("og:title", "You are invited to a game of Trax"),
    (
        "og:description",
        "Open the link and tap Join. It needs no account, and you can learn the rules as you play.",
    ),
];

/// Says so if the link is an invitation, and gives the picture the whole address that most apps need.
pub fn adapt(mut html: String, query: Option<&str>, headers: &HeaderMap) -> String {
    let mut names = query.unwrap_or_default().split('&').map(|pair| pair.split('=').next());
    if names.any(|name| name == Some(INVITATION_QUERY)) {
        INVITATION
            .iter()
            .for_each(|&(property, words)| _ = change(&mut html, property, |_| Some(words.to_owned())));
    }
    change(&mut html, "og:image", |file| (!file.contains("://")).then(|| Some(site(headers)? + file))?);
    html
}

fn change(html: &mut String, property: &str, new: impl FnOnce(&str) -> Option<String>) -> Option<()> {
    let tag = format!(r#"property="{property}" content=""#);
    let start = html.find(&tag)? + tag.len();
    let end = start + html[start..].find('"')?;
    html.replace_range(start..end, &new(&html[start..end])?);
    Some(())
}

/// The headers are the visitor's, so only what can be part of an address is taken.
fn site(headers: &HeaderMap) -> Option<String> {
    let header = |name: &str| headers.get(name)?.to_str().ok();
    let scheme = if header("x-forwarded-proto") == Some("https") { "https" } else { "http" };
    let place = format!("{}{}", header(HOST.as_str())?, header("x-forwarded-prefix").unwrap_or_default());
    let is_plain = place.bytes().all(|sign| sign.is_ascii_alphanumeric() || b"-._~:/[]".contains(&sign));
    is_plain.then(|| format!("{scheme}://{}/", place.trim_end_matches('/')))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: &str =
        r#"<meta property="og:title" content="Trax" /><meta property="og:image" content="card.png" />"#;

    fn card(query: Option<&str>, headers: &[(&'static str, &str)]) -> String {
        let headers = headers.iter().map(|&(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        adapt(PAGE.to_owned(), query, &headers.collect())
    }

    #[test]
    fn an_invitation_says_that_it_is_one_and_the_picture_gets_the_visitors_address() {
        let proxied = [("host", "a.org"), ("x-forwarded-proto", "https"), ("x-forwarded-prefix", "/trax/")];
        let expected = PAGE.replace("Trax", INVITATION[0].1).replace("card", "https://a.org/trax/card");
        assert_eq!(card(Some("lang=cs&invitation"), &proxied), expected);
        assert_eq!(card(Some("lang=invitation"), &[("host", "a.org\"><script>")]), PAGE);
    }
}
