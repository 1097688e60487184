//! The keys on which the two sides of a relation meet: they do when they have one in common.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::catalogue::{Join, Pointer, Rival, Variant};
use crate::stack::{Place, PropertyPath, Resource, Urn, Value};

const IDENTITIES: [&str; 4] = ["id", "arn", "name", "selfLink"];
const SCOPES: [&str; 5] = ["region", "project", "resourceGroupName", "zone", "location"];
const MOST_KEYS: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key {
    hash: u64,
    /// A dependency proves the link. A name alone might be another account's or region's.
    pub is_dependency: bool,
}

#[derive(Clone, Copy)]
pub enum Side<'a> {
    Subject(&'a Place<'a>),
    Rival,
}

/// Where a resource lives, as far as its inputs say.
pub struct Scope([Option<u64>; SCOPES.len()]);

impl Scope {
    pub fn of(resource: &Resource) -> Self {
        Self(SCOPES.map(|name| match (resource.inputs.field(name), resource.dependencies_of(name)) {
            // An unknown agrees only with one from the same source.
            (value, []) if value.is_opaque() => Some(hash(&resource.urn)),
            (value, sources) if value.is_opaque() => Some(hash(sources)),
            (value, _) => value.as_str().map(|text| hash(text.to_lowercase().replace(' ', ""))),
        }))
    }

    pub fn agrees_with(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).all(|(a, b)| a.zip(b).is_none_or(|(a, b)| a == b))
    }
}

fn hash(parts: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    parts.hash(&mut hasher);
    hasher.finish()
}

fn by_name(text: &str) -> Key {
    Key { hash: hash(text.to_lowercase()), is_dependency: false }
}

fn by_dependency(urn: &Urn, detail: &str) -> Key {
    Key { hash: hash((urn, detail.to_lowercase())), is_dependency: true }
}

/// Every way to take one key from each list.
fn product(clauses: impl Iterator<Item = Vec<Key>>) -> Vec<Key> {
    clauses.fold(vec![by_name("")], |so_far, mut keys| {
        keys.sort_unstable();
        keys.dedup();
        let both =
            |a: Key, b: &Key| Key { hash: hash((a.hash, b.hash)), is_dependency: a.is_dependency || b.is_dependency };
        so_far.into_iter().flat_map(|a| keys.iter().map(move |b| both(a, b))).take(MOST_KEYS).collect()
    })
}

pub fn keys(variant: &Variant, rival: &Rival, resource: &Resource, side: Side) -> Vec<Key> {
    let provider = resource.provider.as_ref().map(|provider| &provider.urn);
    let clause = |(position, join): (usize, &Join)| match (join, side) {
        (Join::Uses(pointer), Side::Subject(place)) if pointer.path == variant.each => {
            pointing(pointer, place.path, resource)
        }
        (Join::Uses(pointer), Side::Subject(_)) | (Join::Refers(pointer), Side::Rival) => {
            pointing(pointer, &pointer.path, resource)
        }
        (Join::Uses(pointer) | Join::Refers(pointer), _) => pointed_at(pointer, resource),
        (Join::Same { subject: path, .. }, Side::Subject(_)) | (Join::Same { rival: path, .. }, Side::Rival) => {
            equal(path, resource, side, position == 0)
        }
        (Join::SameExcept(left_out), _) => {
            let others = resource
                .inputs
                .entries()
                .filter(|(key, value)| !value.is_null() && !left_out.iter().any(|name| name == *key));
            product(
                others
                    .flat_map(|(key, _)| [vec![by_name(key)], equal(&PropertyPath::of_key(key), resource, side, true)]),
            )
        }
        (Join::SameProvider, _) => vec![Key { hash: hash(provider), is_dependency: false }],
        (Join::Family(ending), _) => {
            let module =
                resource.token.rsplit_once(['/', ':']).map_or("", |(head, _)| head.split('/').next().unwrap_or(head));
            vec![by_name(&format!(
                "{module}:{}",
                ending.replace(resource.token.rsplit(':').next().unwrap_or_default(), "")
            ))]
        }
    };
    let mut keys = product(rival.join.iter().enumerate().map(clause));
    let package = |types: &[String]| types.first().and_then(|token| token.split(':').next()).map(hash);
    if package(&variant.types) == package(&rival.types) {
        keys.iter_mut().filter(|key| !key.is_dependency).for_each(|key| key.hash = hash((key.hash, provider)));
    }
    keys
}

/// The values at a path, with lists taken apart, and whether there was a list.
fn values_at(path: &PropertyPath, resource: &Resource) -> (Vec<Value>, bool) {
    let (mut values, mut is_list) = (Vec::new(), false);
    path.visit(&resource.inputs, &Value::Null, &mut |place| match place.value.unwrap_secret() {
        Value::List(items) => {
            values.extend(items.iter().map(|item| item.unwrap_secret().clone()));
            is_list = true;
        }
        Value::Null => {}
        value => values.push(value.clone()),
    });
    let is_many = is_list || values.len() > 1;
    (values, is_many)
}

/// The resources that the value at `path` surely comes from. Pulumi records them only for top-level properties.
fn sure_sources<'r>(path: &PropertyPath, resource: &'r Resource, values: &[Value], is_list: bool) -> Vec<&'r Urn> {
    let root = path.root().unwrap_or_default();
    let sources = resource.dependencies_of(root);
    let is_whole = path.0[1.min(path.0.len())..].iter().all(|step| step.key().is_none());
    let unknown_here = values.iter().filter(|value| value.has_unknown()).count();
    let unknown_anywhere = || {
        let count = std::cell::Cell::new(0);
        resource.inputs.field(root).any(&|value| {
            count.set(count.get() + usize::from(*value == Value::Unknown));
            false
        });
        count.get()
    };
    if !is_whole && (unknown_here == 0 || (sources.len() > 1 && unknown_anywhere() > unknown_here)) {
        return Vec::new();
    }
    // One value with two sources of one type, such as a component's subnets, could be either.
    let mut of_type: HashMap<&str, usize> = HashMap::new();
    sources.iter().for_each(|urn| *of_type.entry(urn.token()).or_default() += 1);
    let is_alone = |urn: &&Urn| of_type[urn.token()] == 1;
    sources.iter().filter(|urn| is_list || is_alone(urn)).collect()
}

fn pointing(pointer: &Pointer, path: &PropertyPath, resource: &Resource) -> Vec<Key> {
    let (values, is_list) = values_at(path, resource);
    let sources = resource.dependencies_of(path.root().unwrap_or_default());
    let (mut keys, mut points) = (Vec::new(), values.iter().any(|value| value.scalar_text().is_none()));
    for text in values.iter().filter_map(Value::scalar_text).filter(|text| !text.is_empty()) {
        let name = match &pointer.pattern {
            None => Some(text.as_str()),
            Some(pattern) => pattern.captures(&text).and_then(|groups| groups.get(1)).map(|group| group.as_str()),
        };
        let Some(name) = name else { continue };
        points = true;
        keys.push(by_name(name));
        if !is_list {
            let parts = || name.split(['/', ':', '?']).chain([name]).filter(|part| !part.is_empty());
            keys.extend(sources.iter().flat_map(|urn| parts().map(|part| by_dependency(urn, part))).take(MOST_KEYS));
        }
    }
    if points {
        keys.extend(sure_sources(path, resource, &values, is_list).into_iter().map(|urn| by_dependency(urn, "")));
    }
    keys
}

fn pointed_at(pointer: &Pointer, resource: &Resource) -> Vec<Key> {
    let usual = IDENTITIES.map(PropertyPath::of_key);
    let paths = if pointer.by.is_empty() { &usual[..] } else { &pointer.by };
    let values = paths.iter().flat_map(|path| [path.get(&resource.inputs), path.get(&resource.outputs)]);
    let values = values.flatten().flat_map(|value| std::iter::once(value).chain(value.elements()));
    let names = values.filter_map(Value::scalar_text).filter(|name| !name.is_empty());
    let mut keys: Vec<_> = names.flat_map(|name| [by_name(&name), by_dependency(&resource.urn, &name)]).collect();
    keys.push(by_dependency(&resource.urn, ""));
    keys
}

/// Two known values are equal by their text. If either is unknown, they are equal by their one common source.
fn equal(path: &PropertyPath, resource: &Resource, side: Side, names_parent: bool) -> Vec<Key> {
    let (values, is_list) = values_at(path, resource);
    if values.is_empty() {
        let is_hidden = path.get(&resource.inputs).is_some_and(Value::is_opaque);
        return if is_hidden || is_list { Vec::new() } else { vec![by_name("\0absent")] };
    }
    let property = path.0.iter().rev().find_map(|step| step.key()).unwrap_or_default();
    let mut sources = sure_sources(path, resource, &values, is_list);
    // Two values computed from one resource need not be equal, unless they are its identity.
    sources.retain(|urn| urn.package() == resource.urn.package() && (names_parent || is_identity_of(property, urn)));
    if sources.len() > 1 && !is_list {
        sources.retain(|urn| is_identity_of(property, urn));
    }
    let (mine, theirs) = if matches!(side, Side::Rival) { ("\0rival", "\0subject") } else { ("\0subject", "\0rival") };
    let mut keys: Vec<_> = sources.iter().map(|urn| by_dependency(urn, theirs)).collect();
    if values.iter().any(Value::is_opaque) {
        keys.extend(sources.iter().map(|urn| by_dependency(urn, mine)));
    }
    for value in values.iter().filter(|value| !value.any(&Value::is_opaque)) {
        let text = value.scalar_text().unwrap_or_else(|| value.to_json().into());
        keys.push(by_name(&text));
        if let [urn] = sources[..] {
            keys.push(by_dependency(urn, text.rsplit('/').next().unwrap_or_default()));
        }
    }
    keys
}

fn is_identity_of(property: &str, source: &Urn) -> bool {
    let (words, property_words) =
        (heck::AsSnakeCase(source.kind()).to_string(), heck::AsSnakeCase(property).to_string());
    property_words.split('_').any(|word| matches!(word, "id" | "arn") || words.split('_').any(|other| other == word))
}
