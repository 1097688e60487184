//! The forms in which servers store addresses, quantities and durations.

use std::net::IpAddr;

use ipnet::IpNet;

use crate::stack::Value;

/// An address or range in its shortest form.
pub fn ip(text: &str) -> Option<String> {
    match text.split_once('/') {
        Some((address, length)) => Some(format!("{}/{}", address.parse::<IpAddr>().ok()?, length.parse::<u8>().ok()?)),
        None => Some(text.parse::<IpAddr>().ok()?.to_string()),
    }
}

/// A range with its host bits cleared.
pub fn network(text: &str) -> Option<String> {
    Some(ip(text)?.parse::<IpNet>().ok()?.trunc().to_string())
}

/// A decimal number in billionths, rounded up.
fn nanos(number: &str) -> Option<u128> {
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    if !number.bytes().any(|b| b.is_ascii_digit()) || !whole.bytes().chain(fraction.bytes()).all(|b| b.is_ascii_digit())
    {
        return None;
    }
    let (kept, dropped) = fraction.split_at(fraction.len().min(9));
    format!("{whole}{kept:0<9}").parse::<u128>().ok()?.checked_add(u128::from(dropped.bytes().any(|b| b != b'0')))
}

const BILLION: u128 = 1_000_000_000;

/// Seconds as protobuf's JSON writes them: with no, three, six or nine decimals.
pub fn proto_duration(text: &str) -> Option<String> {
    let nanos = nanos(text.strip_suffix('s')?)?;
    let digits = format!("{:09}", nanos % BILLION);
    let fraction = &digits[..digits.trim_end_matches('0').len().next_multiple_of(3)];
    Some(format!("{}{}{fraction}s", nanos / BILLION, if fraction.is_empty() { "" } else { "." }))
}

/// A Kubernetes quantity with no fraction and the largest suffix of its kind that loses nothing.
pub fn quantity(text: &str) -> Option<String> {
    const DECIMAL: [&str; 10] = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
    const BINARY: [&str; 7] = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
    let (number, suffix) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let binary = BINARY.iter().position(|known| *known == suffix).filter(|power| *power > 0);
    let amount = match binary {
        Some(power) => nanos(number)?.checked_mul(1024u128.pow(power as u32))?,
        None => {
            let power = DECIMAL.iter().position(|known| *known == suffix)?;
            nanos(number)?.checked_mul(1000u128.pow(power as u32))?.div_ceil(BILLION)
        }
    };
    let (mut amount, base, suffixes) = match amount {
        0 => return Some("0".into()),
        _ if binary.is_some() && amount >= 1024 * BILLION && amount % BILLION == 0 => {
            (amount / BILLION, 1024, BINARY.as_slice())
        }
        _ => (amount, 1000, DECIMAL.as_slice()),
    };
    let mut power = 0;
    while amount % base == 0 && power + 1 < suffixes.len() {
        (amount, power) = (amount / base, power + 1);
    }
    Some(format!("{amount}{}", suffixes[power]))
}

/// Whether two texts are one number, address, time or duration.
pub fn denote_the_same(a: &str, b: &str) -> bool {
    fn agree<T: PartialEq>(a: &str, b: &str, read: impl Fn(&str) -> Option<T>) -> bool {
        read(a).is_some_and(|a| Some(a) == read(b))
    }
    // A version such as 1.10 is not the number 1.1, so only a whole number may gain zeros.
    let whole = |text: &str| text.parse::<f64>().ok().filter(|number| number.fract() == 0.0 && number.abs() < 1e15);
    agree(a, b, whole)
        || agree(a, b, ip)
        || agree(a, b, proto_duration)
        || agree(a, b, |text| text.parse::<jiff::Timestamp>().ok())
        || agree(a, b, |text| text.parse::<jiff::SignedDuration>().ok())
}

/// Whether the text is digits with a leading zero, as in a code or a serial number. No server writes a number so.
pub fn is_padded(text: &str) -> bool {
    text.len() > 1 && text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether two texts are one Kubernetes quantity, such as `0.5` and `500m`. At least one must have a unit.
pub fn are_one_quantity(a: &str, b: &str) -> bool {
    [a, b].iter().any(|text| text.ends_with(char::is_alphabetic)) && quantity(a).is_some_and(|a| Some(a) == quantity(b))
}

/// Whether a policy's principal is `*`, in any of the ways to write that.
pub fn is_everyone(principal: &Value) -> bool {
    let aws = principal.field("AWS");
    [principal, aws, aws.elements().first().unwrap_or(aws)].iter().any(|value| value.as_str() == Some("*"))
}
