//! Holds what a rule says of its effect and its fix to its own versions, and to the provider's schema.

use crate::catalogue::{EditTemplate, Risk, Variant};
use crate::facts::{Attribute, Block};
use crate::finding::{Edit, Effect, Finding};
use crate::stack::{PropertyPath, Segment};

/// What speaks against a finding on a bad example, in any release that has facts and is in the row's range.
pub fn doubts(variant: &Variant, finding: &Finding) -> Vec<String> {
    let in_release = |block: Block| {
        let version = block.version().filter(|version| variant.holds_for(Some(version)))?;
        Some(contradictions(variant, finding, block).map(move |text| format!("in version {version}, {text}")))
    };
    let useless_upgrade = variant.edits().filter_map(|edit| match edit {
        EditTemplate::Upgrade(version) if variant.holds_for(Some(version)) => {
            Some(format!("the fix is an upgrade to {version}, which `versions` includes"))
        }
        _ => None,
    });
    Block::of_each_version(finding.urn.token()).filter_map(in_release).flatten().chain(useless_upgrade).collect()
}

fn contradictions(variant: &Variant, finding: &Finding, block: Block) -> impl Iterator<Item = String> {
    let forces_replacement =
        move |path: &PropertyPath| block.attribute_at(path).is_some_and(Attribute::forces_replacement);
    let is_required = move |path: &PropertyPath| {
        let name = path.0.last().and_then(Segment::key);
        block.attribute_at(path).is_some_and(|attribute| attribute.is_required() && Some(attribute.name) == name)
    };
    let wrong_effect = (variant.effect == Effect::PhantomUpdate && forces_replacement(&finding.property))
        .then(|| format!("`{}` forces a replacement, but the effect is `phantom-update`", finding.property));
    // A resource that is replaced on every run has nothing to lose by one more replacement.
    let may_replace = variant.effect == Effect::PhantomReplace || variant.risks.contains(&Risk::ReplacesResource);
    let harmful_edit = move |edit: &Edit| match edit {
        Edit::Remove { path } if is_required(path) => Some(format!("the fix removes `{path}`, which is required")),
        Edit::Set { path, .. } | Edit::Remove { path } if !may_replace && forces_replacement(path) => {
            Some(format!("the fix changes `{path}`, which forces a replacement, but `risks` lacks `replaces-resource`"))
        }
        _ => None,
    };
    wrong_effect.into_iter().chain(finding.fix.iter().flat_map(|fix| &fix.edits).filter_map(harmful_edit))
}
