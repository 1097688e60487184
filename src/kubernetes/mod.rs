//! What is known of Kubernetes and its provider.

mod immutable;
mod managers;

pub use immutable::{is_made_mutable, replaces};
pub use managers::{Manager, Role, managers, other_writer, was_applied};

use crate::stack::{PropertyPath, Resource, Segment};

pub const PACKAGE: &str = "kubernetes";

/// The server keeps these itself. The provider overwrites or removes them before it compares.
pub const SERVER_METADATA: [&str; 7] = [
    "uid",
    "resourceVersion",
    "generation",
    "creationTimestamp",
    "deletionTimestamp",
    "deletionGracePeriodSeconds",
    "managedFields",
];

/// kubectl's own notes on an object, which configure nothing.
const KUBECTL_ANNOTATIONS: [&str; 2] =
    ["kubectl.kubernetes.io/last-applied-configuration", "kubectl.kubernetes.io/restartedAt"];

/// Whether it is an object of the cluster, unlike a Helm release.
pub fn is_object(resource: &Resource) -> bool {
    resource.package() == PACKAGE && !resource.token.starts_with("kubernetes:helm.sh/")
}

/// Whether it manages only some fields of an object that belongs to something else.
pub fn is_patch(resource: &Resource) -> bool {
    is_object(resource) && resource.urn.kind().ends_with("Patch")
}

/// Whether a path leads to status or bookkeeping.
pub fn is_bookkeeping(path: &PropertyPath) -> bool {
    let keys: Vec<_> = path.0.iter().filter_map(Segment::key).collect();
    match keys[..] {
        ["status", ..] => true,
        ["metadata", key, ..] if SERVER_METADATA.contains(&key) => true,
        [.., "annotations", key] => KUBECTL_ANNOTATIONS.contains(&key),
        _ => false,
    }
}

/// Whether the provider plans a difference at this path in spite of `ignoreChanges`. It lists the difference with a
/// key such as `ephemeral-storage` unquoted, and then tries to drop it by its quoted form.
pub fn cannot_ignore(path: &PropertyPath) -> bool {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    path.0.iter().filter_map(Segment::key).any(|key| !key.contains(['.', '"', '[', ']']) && !key.chars().all(is_plain))
}

/// Whether `ignoreChanges` ends a difference between an object's input and what is stored. Another writer's value
/// mostly comes by a refresh, which also puts it among the old inputs, where the engine heeds the option itself.
pub fn ignores(resource: &Resource, path: &PropertyPath) -> bool {
    resource.ignores(path) && (!cannot_ignore(path) || other_writer(&resource.outputs, path).is_some())
}

/// The replica counts that an autoscaler allows, if `target` is what it scales.
pub fn replica_range(autoscaler: &Resource, target: &Resource) -> Option<(f64, f64)> {
    let (spec, metadata) = (autoscaler.inputs.field("spec"), target.outputs.field("metadata"));
    let reference = spec.get("scaleTargetRef")?;
    let namespace = autoscaler.outputs.field("metadata").get("namespace");
    let is_target = reference.field("name") == metadata.field("name")
        && reference.field("kind").as_str().is_none_or(|kind| kind == target.urn.kind())
        && namespace.zip(metadata.get("namespace")).is_none_or(|(a, b)| a == b);
    let bound = |keys: [&str; 2]| keys.iter().find_map(|key| spec.field(key).as_integer()).map(|count| count as f64);
    // KEDA's ScaledObject has the second name of each, and may scale to zero.
    let lowest = if spec.get("maxReplicas").is_some() { 1.0 } else { 0.0 };
    let range =
        (bound(["minReplicas", "minReplicaCount"]).unwrap_or(lowest), bound(["maxReplicas", "maxReplicaCount"])?);
    is_target.then_some(range)
}
