//! The rules: built in, and from a user's pack.

mod compile;
pub mod detectors;
pub mod example;
mod family;
pub mod format;
mod pack;
mod rule;
mod variant;
mod yaml_line;

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

pub use format::Risk;
pub use pack::{BrokenPack, PACK_FILE, RULE_SCHEMA, read_pack};
pub use rule::Rule;
pub use variant::{EditTemplate, Join, Kind, Pointer, Rival, Variant, matches_type};

use crate::finding::{Effect, Severity};
use crate::stack::Text;

pub struct Catalogue {
    /// Sorted by id.
    rules: Vec<&'static Rule>,
    by_type: Mutex<HashMap<Text, Arc<Applicable>>>,
}

/// The variants that concern one resource type.
#[derive(Default)]
pub struct Applicable {
    pub as_subject: Vec<&'static Variant>,
    pub as_rival: Vec<&'static Variant>,
}

/// What rules and general detectors have in common.
#[derive(Clone, Copy)]
pub struct Summary {
    pub id: &'static str,
    pub title: &'static str,
    pub effect: Effect,
    pub severity: Severity,
    pub source: &'static str,
    /// Whether some of its findings come at the end of a run, and not resource by resource.
    pub needs_stack: bool,
}

impl Catalogue {
    /// The built-in rules, and those of a pack, which replace any with the same id.
    pub fn new(own: Vec<&'static Rule>) -> Self {
        let mut rules = own;
        rules.extend(rule::built_in());
        rules.sort_by_key(|rule| rule.id());
        rules.dedup_by_key(|rule| rule.id());
        Self { rules, by_type: Mutex::default() }
    }

    pub fn load(pack: Option<&Path>) -> Result<Self, BrokenPack> {
        let own = pack.map(read_pack).unwrap_or_default();
        Ok(Self::new(own.into_iter().collect::<Result<_, _>>()?))
    }

    pub fn rules(&self) -> &[&'static Rule] {
        &self.rules
    }

    pub fn rule(&self, id: &str) -> Option<&'static Rule> {
        self.rules.binary_search_by_key(&id, |rule| rule.id()).ok().map(|index| self.rules[index])
    }

    /// The rules that stand in one file with this one, itself included.
    pub fn in_file_of(&self, rule: &Rule) -> Vec<&'static Rule> {
        self.rules.iter().copied().filter(|other| other.file() == rule.file()).collect()
    }

    pub fn summaries(&self) -> impl Iterator<Item = Summary> {
        self.rules.iter().map(|rule| rule.summary()).chain(detectors::ALL.iter().map(|detector| detector.summary()))
    }

    /// `None` if `id` is a rule. Otherwise the complaint, with the nearest id.
    pub fn misspelt(&self, id: &str) -> Option<String> {
        if self.summaries().any(|summary| summary.id == id) {
            return None;
        }
        let distance = |known: &&str| (!known.contains(id), strsim::damerau_levenshtein(id, known));
        let nearest = self.summaries().map(|summary| summary.id).min_by_key(distance)?;
        Some(format!("there is no rule `{id}`; did you mean `{nearest}`?"))
    }

    /// A rule is compiled when one of its types is first asked for.
    pub fn for_type(&self, token: &str) -> Arc<Applicable> {
        let mut by_type = self.by_type.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = by_type.get(token) {
            return known.clone();
        }
        let mut found = Applicable::default();
        let rules = self.rules.iter().filter(|rule| matches_type(rule.types(), token));
        for variant in rules.flat_map(|rule| rule.variants()) {
            if matches_type(&variant.types, token) {
                found.as_subject.push(variant);
            }
            if variant.rival().is_some_and(|rival| matches_type(&rival.types, token)) {
                found.as_rival.push(variant);
            }
        }
        by_type.entry(token.into()).or_insert(Arc::new(found)).clone()
    }
}

/// How many faults have a source of their own.
///
/// A rule is one fault, however many types and rows it has. Rules whose first source is the same link count once.
pub fn count_faults<'r>(rules: impl IntoIterator<Item = &'r Rule>) -> usize {
    let sources = rules.into_iter().map(|rule| rule.summary().source);
    sources.filter(|source| !source.is_empty()).collect::<HashSet<_>>().len()
}
