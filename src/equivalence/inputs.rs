//! Whether two inputs mean the same. This is strict: what a cloud may do to an input says nothing about two values
//! that a person wrote.

use super::forms;
use crate::diff::{Compare, Difference, Kind};
use crate::stack::Value;

pub fn mean_the_same(a: &Value, b: &Value) -> bool {
    Compare::BY_CONTENT.differences(a, b).iter().all(keeps_meaning)
}

/// Whether a difference is only another way to write the same thing.
pub fn keeps_meaning(difference: &Difference) -> bool {
    let (old, new) = (difference.old.unwrap_secret(), difference.new.unwrap_secret());
    let in_document = difference.embedded_at.is_some();
    match difference.kind {
        Kind::Reformatted => true,
        Kind::Added | Kind::Removed | Kind::Reordered => false,
        Kind::Changed => match (old, new) {
            _ if old.is_empty() && new.is_empty() => true,
            // A policy takes one value or a list of one.
            (Value::List(one), other) | (other, Value::List(one)) if in_document && one.len() == 1 => {
                !other.is_null() && mean_the_same(&one[0], other)
            }
            _ if in_document && forms::is_everyone(old) && forms::is_everyone(new) => true,
            _ => old.scalar_text().zip(new.scalar_text()).is_some_and(|(a, b)| say_the_same(&a, &b)),
        },
    }
}

fn say_the_same(a: &str, b: &str) -> bool {
    let is_code = forms::is_padded(a) || forms::is_padded(b);
    a == b || (!is_code && (forms::denote_the_same(a, b) || forms::are_one_quantity(a, b)))
}
