//! Whether the cloud may store one string as another.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::{Likeness, forms};
use crate::stack::Value;

pub fn likeness(input: &str, output: &str) -> Likeness {
    if input == output {
        return Likeness::Equivalent; // Equal text of another type, such as `"80"` and `80`.
    }
    if is_respelling(input, output) {
        Likeness::Respelled
    } else if is_stand_in(input, output) || is_link_to(output, input) || is_link_to(input, output) {
        Likeness::Equivalent
    } else {
        Likeness::Different
    }
}

fn is_respelling(a: &str, b: &str) -> bool {
    bare(a).flat_map(char::to_lowercase).eq(bare(b).flat_map(char::to_lowercase)) || forms::denote_the_same(a, b)
}

/// The letters of a text, without white space, quotes, or a final dot or slash.
fn bare(text: &str) -> impl Iterator<Item = char> {
    text.trim_end().trim_end_matches(['.', '/']).chars().filter(|letter| !letter.is_whitespace() && *letter != '"')
}

/// Whether `later` is what a server makes of `earlier` when it normalises it. Unlike a person, it changes the case
/// of all letters or of none.
pub fn is_normalised_form(earlier: &str, later: &str) -> bool {
    let cases = [earlier.to_owned(), earlier.to_lowercase(), earlier.to_uppercase()];
    cases.iter().any(|text| bare(text).eq(bare(later)))
        || (!forms::is_padded(later) && forms::denote_the_same(earlier, later))
}

/// Whether two single values are so unlike that neither can be a longer or a tidier form of the other.
pub fn are_unrelated(a: &Value, b: &Value) -> bool {
    let words = |text: &str| {
        let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        words.map(str::to_lowercase).collect::<std::collections::BTreeSet<_>>()
    };
    match (a.unwrap_secret(), b.unwrap_secret()) {
        (Value::Bool(a), Value::Bool(b)) => a != b,
        (Value::Number(a), Value::Number(b)) => a != b && *a != 0.0,
        (Value::String(a), Value::String(b)) => {
            let (of_a, of_b) = (words(a), words(b));
            let letters = |text: &str| text.replace(|letter: char| !letter.is_alphanumeric(), "").to_lowercase();
            let (a, b) = (letters(a), letters(b));
            !(of_a.is_subset(&of_b) || of_b.is_subset(&of_a) || a.contains(&b) || b.contains(&a))
        }
        _ => false,
    }
}

/// Whether the output is a digest, a mask or an encoding of the input.
pub fn is_stand_in(input: &str, output: &str) -> bool {
    let is_digest = |text: &str| [32, 40, 64, 128].contains(&text.len()) && text.bytes().all(|b| b.is_ascii_hexdigit());
    let encodes = |code: &str, text: &str| BASE64_STANDARD.decode(code).is_ok_and(|bytes| bytes == text.as_bytes());
    (is_digest(output) && !(is_digest(input) && input.len() == output.len()))
        || output.contains("****")
        || encodes(output, input)
        || encodes(input, output)
}

/// Whether `link` is an id, ARN, URL or self link of what `name` names.
fn is_link_to(link: &str, name: &str) -> bool {
    let link = link.strip_suffix(":root").unwrap_or(link); // An account in an IAM principal.
    let name = name.trim_start_matches('/');
    let Some(start) = link.len().checked_sub(name.len()).filter(|_| !name.is_empty() && !name.contains('*')) else {
        return false;
    };
    link.split_at_checked(start)
        .is_some_and(|(head, tail)| head.ends_with(['/', ':']) && tail.eq_ignore_ascii_case(name))
}
