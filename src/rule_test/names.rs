//! Checks a rule's types and property names against the provider's schema. A misspelt one would never match.

use std::collections::BTreeSet;

use crate::catalogue::{EditTemplate, Join, Variant, matches_type};
use crate::expr::{Expr, Read};
use crate::facts::{self, Block};
use crate::stack::{PropertyPath, Resource, Segment};

/// The paths that a variant reads in one of its two resources.
struct Side<'r> {
    types: &'r [String],
    paths: Vec<PropertyPath>,
}

pub fn faults(variant: &Variant, bad_subjects: &[&Resource]) -> Vec<String> {
    let mut subject = Side { types: &variant.types, paths: vec![variant.each.join(&variant.property)] };
    let root = PropertyPath::default();
    for expr in variant.expressions() {
        subject
            .read(expr, &[("self", &variant.each), ("output", &variant.each), ("inputs", &root), ("outputs", &root)]);
    }
    for edit in variant.edits() {
        if let EditTemplate::Set(target, _) | EditTemplate::Remove(target) | EditTemplate::Ignore(target) = edit {
            subject.paths.push(target.resolve(&variant.each));
        }
    }
    let mut sides = Vec::new();
    if let Some(rival) = variant.rival() {
        let mut other =
            Side { types: &rival.types, paths: rival.property.iter().chain(&rival.member).cloned().collect() };
        rival.when.iter().for_each(|expr| other.read(expr, &[("self", &root), ("inputs", &root), ("outputs", &root)]));
        rival.pair.iter().for_each(|expr| other.read(expr, &[("rival", &root)]));
        for join in &rival.join {
            let (own, theirs) = match join {
                Join::Refers(pointer) => (pointer.by.clone(), vec![pointer.path.clone()]),
                Join::Uses(pointer) => (vec![pointer.path.clone()], pointer.by.clone()),
                Join::Same { subject, rival } => (vec![subject.clone()], vec![rival.clone()]),
                Join::SameExcept(_) | Join::Family(_) | Join::SameProvider => continue,
            };
            subject.paths.extend(own);
            other.paths.extend(theirs);
        }
        sides.push(other);
    }
    // The schema is of one release. For older ones, a bad example shows that the variant can fire.
    let is_exercised = |bad: &&Resource| matches_type(&variant.types, &bad.token) && variant.holds_for(bad.version());
    let is_retired =
        facts::version(package(&variant.types[0])).is_some_and(|version| !variant.holds_for(Some(&version)));
    if is_retired && bad_subjects.iter().any(is_exercised) {
        return Vec::new();
    }
    sides.iter().chain([&subject]).flat_map(Side::faults).collect::<BTreeSet<_>>().into_iter().collect()
}

fn package(pattern: &str) -> &str {
    pattern.split(':').next().unwrap_or_default()
}

impl Side<'_> {
    /// `bases` gives the path that each variable stands for.
    fn read(&mut self, expr: &Expr, bases: &[(&str, &PropertyPath)]) {
        for read in expr.reads() {
            if let Some((_, base)) = bases.iter().find(|(name, _)| *name == read.variable) {
                self.add(read, base);
            }
        }
    }

    fn add(&mut self, read: &Read, base: &PropertyPath) {
        let path = base.join(&PropertyPath(read.fields.iter().map(|field| Segment::Key(field.into())).collect()));
        read.of_elements.iter().for_each(|inner| self.add(inner, &path.join(&PropertyPath(vec![Segment::Any]))));
        self.paths.push(path);
    }

    /// A path must exist in at least one of the types, since a variant may guard it with `has()` in the others.
    fn faults(&self) -> Vec<String> {
        let (mut faults, mut blocks, mut all_known) = (Vec::new(), Vec::new(), true);
        for pattern in self.types {
            let tokens: Vec<_> = match pattern.contains('*') {
                true => facts::tokens(package(pattern)).filter(|token| matches_type(&[pattern], token)).collect(),
                false => vec![pattern.as_str()],
            };
            let before = blocks.len();
            blocks.extend(tokens.into_iter().filter_map(Block::of));
            if blocks.len() > before {
                continue;
            }
            if is_described(pattern) {
                faults.push(format!("the provider's schema has no type {pattern}"));
            }
            all_known = false;
        }
        let missing = self.paths.iter().filter(|path| all_known && !blocks.iter().any(|block| block.has(path)));
        faults.extend(missing.map(|path| format!("{} has no property `{path}`", self.types.join(" or "))));
        faults
    }
}

/// Whether the table would list the type if it existed.
fn is_described(pattern: &str) -> bool {
    let module = pattern.split(':').nth(1).unwrap_or_default();
    let is_listed_module = || facts::tokens(package(pattern)).any(|token| token.split(':').nth(1) == Some(module));
    facts::version(package(pattern)).is_some()
        && match package(pattern) {
            // Custom resources have groups of their own, and the table leaves out Azure's dated API versions.
            "kubernetes" => is_listed_module(),
            "azure-native" => !module.contains('/'),
            // The same package may be a Terraform provider, whose types are all in `index`.
            _ => {
                !module.starts_with("index/") || facts::tokens(package(pattern)).any(|token| token.contains(":index/"))
            }
        }
}
