//! Holds the rules of a file to their examples, and to the provider's schema.

#[cfg(test)]
mod bounds;
mod claims;
mod edit;
mod names;

use std::collections::HashSet;

use crate::catalogue::example::{self, ExampleStack};
use crate::catalogue::{Catalogue, Rule, Variant, matches_type};
use crate::detect::{Clock, diagnose};
use crate::finding::{Edit, Finding};
use crate::pipeline::Pipeline;
use crate::settings::Settings;
use crate::stack::{PropertyPath, Resource, Value};

/// Something that is wrong with a rule.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Problem {
    pub rule: &'static str,
    /// The rule works as its examples say, but they may hide a mistake.
    pub is_warning: bool,
    pub text: String,
}

/// All that is wrong with the `wanted` rules among those of one file.
pub fn problems(rules: &[&'static Rule], wanted: &dyn Fn(&str) -> bool, catalogue: &Catalogue) -> Vec<Problem> {
    let variants = example::variants_of(rules);
    let mut test = FileTest { catalogue, variants: &variants, exercised: HashSet::new(), problems: Vec::new() };
    let mut examples = example::of_file(rules);
    examples.retain(|example| example.variant.is_none_or(|variant| wanted(variant.rule)));
    examples.iter().for_each(|example| test.run(example));
    for variant in variants.iter().filter(|variant| wanted(variant.rule)) {
        test.check_coverage(variant, &examples);
    }
    let mut seen = HashSet::new();
    test.problems.into_iter().filter(|problem| wanted(problem.rule) && seen.insert(problem.clone())).collect()
}

/// What every rule and detector finds.
fn all_findings(catalogue: &Catalogue, resources: &[Resource]) -> Vec<Finding> {
    // No value is the time of this run, so the result is the same on any day.
    Pipeline::new(catalogue, &Settings::default(), Clock::at(i64::MAX / 2)).run(&resources.to_vec()).findings
}

struct FileTest<'a> {
    catalogue: &'a Catalogue,
    variants: &'a [&'static Variant],
    /// The rows that have fired on a bad example, at its path.
    exercised: HashSet<usize>,
    problems: Vec<Problem>,
}

impl FileTest<'_> {
    fn fail(&mut self, variant: &Variant, text: String) {
        self.problems.push(Problem { rule: variant.rule, is_warning: false, text });
    }

    fn warn(&mut self, variant: &Variant, text: String) {
        self.problems.push(Problem { rule: variant.rule, is_warning: true, text });
    }

    fn run(&mut self, example: &ExampleStack) {
        let ExampleStack { label, resources, .. } = example;
        let candidates = if example.variant.is_some() { example.variant.as_slice() } else { self.variants };
        let outcome = if example.is_bad { self.fires(example, candidates) } else { self.stays_silent(resources) };
        let of_type = candidates.iter().find(|variant| matches_type(&variant.types, &resources[0].token));
        if let Some((cause, owner)) = outcome.err().zip(of_type.or(candidates.first())) {
            self.fail(owner, format!("{label}: {cause}"));
        }
        for variant in candidates {
            for failure in diagnose::failures(variant, resources).iter().filter(|failure| failure.is_mistake()) {
                self.warn(variant, format!("{label}: an expression of {} fails: {failure}", self.name(variant)));
            }
        }
    }

    fn name(&self, variant: &Variant) -> String {
        if self.variants.len() > 1 { format!("table[{}]", variant.row) } else { "the rule".into() }
    }

    fn fires(&mut self, example: &ExampleStack, candidates: &[&'static Variant]) -> Result<(), String> {
        let ExampleStack { label, resources, .. } = example;
        let expected = PropertyPath::parse(example.written.at.as_deref().unwrap_or_default())
            .map_err(|error| format!("`at` is no path: {error}"))?;
        let is_there = |finding: &Finding| finding.property.to_string() == expected.to_string();
        for &variant in candidates {
            let alone = diagnose::findings(variant, resources, self.catalogue);
            if alone.iter().any(is_there) {
                self.exercised.insert(variant.row);
                for doubt in alone.iter().flat_map(|finding| claims::doubts(variant, finding)) {
                    self.warn(variant, doubt);
                }
                if !self.is_cured_by_fixes(variant, resources, &alone) {
                    self.fail(variant, format!("{label}: it still fires after its fix"));
                }
            }
        }
        let is_own = |finding: &Finding| candidates.iter().any(|variant| variant.rule == finding.rule);
        let (own, others): (Vec<_>, Vec<_>) = all_findings(self.catalogue, resources).into_iter().partition(is_own);
        if own.iter().any(is_there) {
            return Ok(());
        }
        if let Some(finding) = own.first() {
            return Err(format!("it fires at `{}`, not at `{expected}`", finding.property));
        }
        let token = &resources[0].token;
        let mut of_type = candidates.iter().filter(|variant| matches_type(&variant.types, token)).peekable();
        let reason = match (of_type.peek(), others.iter().find(|finding| is_there(finding))) {
            (None, _) => Some(format!("it is not for the type {token}")),
            (_, Some(other)) => Some(format!("{} fires at that path, and takes precedence", other.rule)),
            _ => of_type.find_map(|variant| diagnose::why_silent(variant, resources)),
        };
        Err(format!("it does not fire{}", reason.map(|reason| format!(": {reason}")).unwrap_or_default()))
    }

    /// True also if a finding has no fix, or one that an example cannot try.
    fn is_cured_by_fixes(&self, variant: &'static Variant, resources: &[Resource], findings: &[Finding]) -> bool {
        let is_upgrade = |edit: &Edit| matches!(edit, Edit::Upgrade { .. });
        if findings.iter().any(|finding| finding.fix.as_ref().is_none_or(|fix| fix.edits.iter().any(is_upgrade))) {
            return true;
        }
        let fixed = |resource: &Resource| {
            let fixes = findings.iter().filter(|finding| finding.urn == resource.urn).flat_map(|finding| &finding.fix);
            edit::apply(resource, fixes.flat_map(|fix| &fix.edits))
        };
        diagnose::findings(variant, &resources.iter().map(fixed).collect::<Vec<_>>(), self.catalogue).is_empty()
    }

    fn stays_silent(&self, resources: &[Resource]) -> Result<(), String> {
        let alarm =
            |finding: &Finding| format!("{} fires on `{}` at `{}`", finding.rule, finding.urn.name(), finding.property);
        if let Some(finding) = all_findings(self.catalogue, resources).first() {
            return Err(alarm(finding));
        }
        let is_about_unknowns = |finding: &Finding| {
            let variants = self.catalogue.rule(finding.rule).map(Rule::variants).unwrap_or_default();
            variants.iter().flat_map(Variant::expressions).any(|expr| expr.is_about_unknowns())
        };
        for (index, resource) in resources.iter().enumerate() {
            for path in edit::paths(&resource.inputs, &PropertyPath::default()) {
                let mut hidden = resources.to_vec();
                let Resource { inputs, outputs, .. } = &mut hidden[index];
                for side in [inputs, outputs].into_iter().filter(|side| path.get(side).is_some()) {
                    *side = Edit::apply_all(&[Edit::Set { path: path.clone(), value: Value::Unknown }], side);
                }
                let findings = all_findings(self.catalogue, &hidden);
                if let Some(finding) = findings.iter().find(|finding| !is_about_unknowns(finding)) {
                    return Err(format!("with `{path}` of `{}` unknown, {}", resource.urn.name(), alarm(finding)));
                }
            }
        }
        Ok(())
    }

    fn check_coverage(&mut self, variant: &Variant, examples: &[ExampleStack]) {
        let own: Vec<_> =
            examples.iter().filter(|example| example.variant.is_none_or(|owner| owner.rule == variant.rule)).collect();
        if own.iter().all(|example| example.is_bad) || own.iter().all(|example| !example.is_bad) {
            self.fail(variant, "it needs at least one bad and one good example".into());
        }
        if !self.exercised.contains(&variant.row) && self.variants.len() > 1 {
            self.warn(variant, format!("{} is exercised by no bad example", self.name(variant)));
        }
        let bad_subjects: Vec<_> = own.iter().filter(|example| example.is_bad).map(|bad| &bad.resources[0]).collect();
        names::faults(variant, &bad_subjects).into_iter().for_each(|fault| self.fail(variant, fault));
    }
}
