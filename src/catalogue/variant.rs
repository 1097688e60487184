//! A variant: one row of a rule's table, or a rule without a table, ready to run.

use std::sync::Arc;

use regex::Regex;
use semver::{Version, VersionReq};

use super::format::{Proof, Risk};
use crate::expr::Expr;
use crate::finding::{Effect, Severity};
use crate::stack::{PropertyPath, Value};

pub struct Variant {
    /// The id of its rule.
    pub rule: &'static str,
    /// Its place in the file's table.
    pub row: usize,
    pub types: Vec<String>,
    pub versions: Option<VersionReq>,
    pub effect: Effect,
    pub severity: Severity,
    pub each: PropertyPath,
    pub when: Option<Arc<Expr>>,
    pub property: PropertyPath,
    pub kind: Kind,
    pub values: Value,
    pub symptom: Option<String>,
    pub cause: String,
    /// With a warning for each of its risks.
    pub cure: String,
    pub risks: Vec<Risk>,
    pub fix: Option<FixTemplate>,
    pub proof: Proof,
    pub sources: Vec<String>,
    pub ignorable: bool,
    /// Its names and versions are those of a Pulumi provider, even where a Terraform provider has the same types.
    pub is_built_in: bool,
}

pub enum Kind {
    Condition,
    Canonical { form: Arc<Expr>, remediate: bool },
    Comparison,
    Relation(Rival),
}

pub struct Rival {
    pub types: Vec<String>,
    pub when: Option<Arc<Expr>>,
    pub join: Vec<Join>,
    pub pair: Option<Arc<Expr>>,
    /// A rival that ignores changes here gives way.
    pub property: Option<PropertyPath>,
    /// A rival whose value here is in the subject's list agrees with the subject.
    pub member: Option<PropertyPath>,
}

pub enum Join {
    /// The rival's input points at the subject.
    Refers(Pointer),
    /// The subject's input points at the rival.
    Uses(Pointer),
    Same {
        subject: PropertyPath,
        rival: PropertyPath,
    },
    SameExcept(Vec<String>),
    Family(Regex),
    SameProvider,
}

pub struct Pointer {
    pub path: PropertyPath,
    /// The properties that identify the target. Empty for the usual ones.
    pub by: Vec<PropertyPath>,
    pub pattern: Option<Regex>,
}

/// A fix whose paths and values are worked out for each finding.
pub struct FixTemplate {
    pub edits: Vec<EditTemplate>,
    pub safe: bool,
}

pub enum EditTemplate {
    Set(Target, Arc<Expr>),
    Remove(Target),
    Ignore(Target),
    Upgrade(Version),
}

pub enum Target {
    FromSelf(PropertyPath),
    FromInputs(PropertyPath),
}

impl Target {
    /// The path from the inputs, where `self` lies at `here`.
    pub fn resolve(&self, here: &PropertyPath) -> PropertyPath {
        match self {
            Self::FromSelf(path) => here.join(path),
            Self::FromInputs(path) => path.clone(),
        }
    }
}

pub fn matches_type(patterns: &[impl AsRef<str>], token: &str) -> bool {
    patterns.iter().map(AsRef::as_ref).any(|pattern| match pattern.split_once('*') {
        None => pattern == token,
        Some((prefix, _)) => token.starts_with(prefix) && wildmatch::WildMatch::new(pattern).matches(token),
    })
}

impl Variant {
    /// A provider of no known version counts as the newest.
    pub fn holds_for(&self, version: Option<&Version>) -> bool {
        const NEWEST: Version = Version::new(u64::MAX, 0, 0);
        self.versions.as_ref().is_none_or(|range| range.matches(version.unwrap_or(&NEWEST)))
    }

    pub fn rival(&self) -> Option<&Rival> {
        if let Kind::Relation(rival) = &self.kind { Some(rival) } else { None }
    }

    /// The expressions that decide whether it fires, and in which `self` is the value at `each`.
    pub fn expressions(&self) -> impl Iterator<Item = &Expr> {
        let of_kind = match &self.kind {
            Kind::Canonical { form, .. } => Some(form),
            Kind::Relation(rival) => rival.pair.as_ref(),
            Kind::Condition | Kind::Comparison => None,
        };
        self.when.iter().chain(of_kind).map(Arc::as_ref)
    }

    pub fn edits(&self) -> impl Iterator<Item = &EditTemplate> {
        self.fix.iter().flat_map(|fix| &fix.edits)
    }

    /// Whether one resource's inputs are all that it needs.
    pub fn needs_only_inputs(&self) -> bool {
        matches!(self.kind, Kind::Condition | Kind::Canonical { .. })
            && !self.expressions().any(|expr| expr.uses("dependencies"))
    }
}
