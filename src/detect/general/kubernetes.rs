//! A model of the Kubernetes provider's diff: any input that the stored object does not echo is planned again.

use crate::catalogue::detectors::KUBERNETES;
use crate::detect::findings::builder::{general, phantom_at};
use crate::detect::findings::values;
use crate::detect::{Detector, Found, Inspection};
use crate::diff::{Compare, Difference};
use crate::finding::{Edit, Finding, Fix};
use crate::stack::{Resource, Segment, Value};
use crate::{equivalence, kubernetes, limits};

pub struct KubernetesDiff;

impl Detector for KubernetesDiff {
    fn inspect(&mut self, subject: &Inspection, found: &mut Found) {
        let resource @ Resource { inputs, outputs, .. } = subject.view;
        if !kubernetes::is_object(resource) || !resource.is_custom() {
            return;
        }
        let compares_inputs_only =
            resource.version().is_some_and(|v| v.major < 4 && (v.major, v.minor, v.patch) > (0, 25, 2));
        if compares_inputs_only || outputs.get("metadata").is_none() || inputs.has_unknown() {
            return;
        }
        let differences = Compare::BY_POSITION.differences(inputs, &cut_to(inputs, outputs));
        let is_planned = |difference: &&Difference| {
            difference.is_readable()
                && is_compared(resource, difference)
                && !is_reencoded(resource, difference)
                && !kubernetes::ignores(resource, &difference.path)
        };
        let planned = differences.iter().filter(is_planned).take(limits::FINDINGS_PER_RULE + 1);
        found.findings.extend(planned.map(|difference| finding(resource, difference)));
    }
}

/// The stored object with only the keys and elements that the inputs have, which is what the provider compares.
fn cut_to(input: &Value, live: &Value) -> Value {
    let cut = match (input.unwrap_secret(), live.unwrap_secret()) {
        (Value::Null, _) => Value::Null,
        (Value::Map(map), Value::Map(_)) => {
            map.iter().map(|(key, item)| (key.clone(), cut_to(item, stored(live, key)))).collect()
        }
        (Value::List(items), Value::List(stored)) => {
            Value::List(items.iter().zip(stored).map(|(a, b)| cut_to(a, b)).collect())
        }
        (_, other) => other.clone(),
    };
    if live.is_secret() { cut.into_secret() } else { cut }
}

/// In a CRD's schema the provider spells `x-kubernetes-*` with underscores on one side and dashes on the other.
fn stored<'v>(live: &'v Value, key: &str) -> &'v Value {
    match live.get(key) {
        None if key.starts_with("x-kubernetes-") => live.field(&key.replace('-', "_")),
        None if key.starts_with("x_kubernetes_") => live.field(&key.replace('_', "-")),
        found => found.unwrap_or(&Value::Null),
    }
}

fn is_compared(resource: &Resource, difference: &Difference) -> bool {
    let keys: Vec<_> = difference.path.0.iter().take(2).filter_map(Segment::key).collect();
    match (resource.urn.kind(), &keys[..]) {
        (_, ["apiVersion" | "kind"] | ["metadata", "name" | "namespace"])
        | ("CustomResourceDefinition", ["status", ..]) => false,
        // Diff folds it into `data`, unless it is empty.
        ("Secret" | "SecretPatch", ["stringData", ..]) => resource.inputs.field("stringData").is_empty(),
        (_, ["metadata", key]) => !kubernetes::SERVER_METADATA.contains(key),
        _ => true,
    }
}

/// From 4.6 on, Diff encodes a Secret's data anew, which drops line breaks.
fn is_reencoded(resource: &Resource, Difference { path, old, new, .. }: &Difference) -> bool {
    matches!(resource.urn.kind(), "Secret" | "SecretPatch")
        && path.root() == Some("data")
        && resource.version().is_none_or(|version| (version.major, version.minor) >= (4, 6))
        && old.as_str().zip(new.as_str()).is_some_and(|(input, live)| input.replace(['\r', '\n'], "") == live)
}

fn finding(resource: &Resource, difference: &Difference) -> Finding {
    const DROPPED: &str = "The API server does not store this value, so the provider keeps planning to add it.";
    let Difference { path, old: input, new: live, .. } = difference;
    let fix = |edit, safe| Some(Fix { edits: vec![edit], safe, tested: false });
    let remove = || Edit::Remove { path: path.clone() };
    let (cause, cure, fix) = match kubernetes::other_writer(&resource.outputs, path) {
        Some(writer) => (
            format!("`{}` also writes this field, and the provider plans to take it back.", writer.name()),
            "Leave the field to that writer, or put the path in `ignoreChanges`.",
            fix(Edit::Ignore { path: path.clone() }, false),
        ),
        None if live.is_null() && input.is_empty() => {
            let is_key = path.0.last().is_some_and(|last| last.key().is_some());
            (DROPPED.into(), "Leave it out: the server stores an empty value as none.", fix(remove(), is_key))
        }
        None if live.is_null() => (
            DROPPED.into(),
            "The server dropped it, so it has no effect there. Check its spelling and its place against the kind's schema, or leave it out.",
            fix(remove(), false),
        ),
        None => (
            "The API server or a webhook stores another value, and the provider compares the two as they are.".into(),
            "Write the value as the cluster stores it.",
            fix(Edit::Set { path: path.clone(), value: live.clone() }, equivalence::keeps_meaning(difference)),
        ),
    };
    let mut cure = cure.to_owned();
    if kubernetes::cannot_ignore(path) && (resource.ignores(path) || fix.as_ref().is_some_and(Fix::ignores)) {
        cure += " The provider heeds `ignoreChanges` on a key with a hyphen or a slash only after `pulumi refresh`.";
    }
    let values = values::two(resource, path, [("program", input), ("stored", live)]);
    Finding { values, cause, cure, fix, ..general(&KUBERNETES, resource, path.clone(), phantom_at(resource, path)) }
}
