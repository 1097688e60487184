//! Finds the fewest edits after which the provider plans nothing, one planned property at a time.

use std::time::Instant;

use super::candidates::Candidate;
use super::{Cause, Providers, Question, Unavailable};
use crate::detect::findings::redact;
use crate::diff::{Compare, Difference, Kind};
use crate::finding::{Basis, Edit, Finding};
use crate::stack::{Op, PropertyPath, Record, Step, Value};
use crate::{kubernetes, limits};

type Asked<T> = Result<T, Unavailable>;

/// What ends the change to one property.
enum Remedy<'f> {
    Edits(Vec<Candidate>),
    Rule(&'f Finding),
}

struct Search<'a> {
    providers: &'a dyn Providers,
    record: &'a Record,
    inputs: &'a Value,
    outputs: &'a Value,
    /// The edits that have been settled on, and what is still planned with them.
    settled: Vec<Edit>,
    plan: Step,
    /// The property that is being worked on. `None` if the provider names none.
    target: Option<PropertyPath>,
    calls: usize,
    started: Instant,
}

/// The causes, and whether editing them leaves nothing planned.
pub fn causes(
    providers: &dyn Providers,
    record: &Record,
    plan: &Step,
    findings: &[Finding],
) -> Asked<(Vec<Cause>, bool)> {
    let Some((deployed, latest)) = record.deployed().zip(record.latest()) else { return Ok((Vec::new(), false)) };
    let (inputs, outputs) = (&deployed.resource.inputs, &latest.resource.outputs);
    let mut search = Search {
        providers,
        record,
        inputs,
        outputs,
        settled: Vec::new(),
        plan: plan.clone(),
        target: None,
        calls: 0,
        started: Instant::now(),
    };
    let mut gaps = Compare::WITH_JSON.differences(inputs, outputs);
    let is_object = kubernetes::is_object(&deployed.resource);
    let is_left_alone = |gap: &Difference| match is_object {
        true => gap.old.is_null() || kubernetes::ignores(&deployed.resource, &gap.path),
        false => deployed.resource.ignores(&gap.path),
    };
    gaps.retain(|gap| gap.is_readable() && !is_left_alone(gap));
    // An output such as a version changes only because an input does, so inputs come first.
    let mut targets: Vec<_> = plan.paths.iter().map(|path| Some(path.prefix(1))).collect();
    targets.sort_by_key(|root| (root.as_ref().is_some_and(|root| root.at(inputs).is_null()), root.clone()));
    targets.dedup();
    targets.extend(targets.is_empty().then_some(None));
    let mut remedies = Vec::new();
    for target in targets {
        search.target = target;
        if search.is_ended(&search.plan) {
            continue;
        }
        let Some((remedy, plan)) = search.remedy(&gaps, findings)? else { continue };
        search.settled.extend(remedy.edits());
        search.plan = plan;
        remedies.push(remedy);
    }
    let tested = search.plan.op == Op::Same;
    let is_ended_by_edits = tested && !search.settled.iter().any(|edit| matches!(edit, Edit::Ignore { .. }));
    Ok((remedies.into_iter().flat_map(|remedy| remedy.into_causes(record, tested)).collect(), is_ended_by_edits))
}

impl Remedy<'_> {
    fn edits(&self) -> Vec<Edit> {
        match self {
            Self::Edits(candidates) => edits_of(candidates),
            Self::Rule(finding) => finding.fix.iter().flat_map(|fix| fix.edits.clone()).collect(),
        }
    }

    fn into_causes(self, record: &Record, tested: bool) -> Vec<Cause> {
        match self {
            Self::Edits(candidates) => {
                candidates.into_iter().map(|candidate| candidate.into_cause(record, tested)).collect()
            }
            Self::Rule(finding) => {
                let Finding { property: path, values, cause, cure, mut fix, .. } = finding.clone();
                fix.iter_mut().for_each(|fix| fix.tested = tested);
                vec![Cause { path, values, cause, cure, fix, is_in_inputs: true }]
            }
        }
    }
}

fn edits_of(candidates: &[Candidate]) -> Vec<Edit> {
    candidates.iter().map(|candidate| candidate.edit.clone()).collect()
}

impl Search<'_> {
    /// Tries a rule's safe fix, the stored values, leaving inputs out, a rule's other fix, and last `ignoreChanges`.
    fn remedy<'f>(&mut self, all_gaps: &[Difference], findings: &'f [Finding]) -> Asked<Option<(Remedy<'f>, Step)>> {
        let is_free =
            |path: &PropertyPath| !self.settled.iter().filter_map(Edit::path).any(|settled| settled.overlaps(path));
        let (gaps, elsewhere): (Vec<_>, Vec<_>) = all_gaps
            .iter()
            .filter(|gap| is_free(&gap.path))
            .partition(|gap| self.target.as_ref().is_none_or(|root| root.overlaps(&gap.path)));
        let rules = |safe: bool| {
            let edits_inputs =
                |edit: &Edit| matches!(edit, Edit::Set { path, .. } | Edit::Remove { path } if is_free(path));
            let fits = |finding: &&Finding| {
                finding.basis == Basis::Rule
                    && finding.fix.as_ref().is_some_and(|fix| fix.safe == safe && fix.edits.iter().all(edits_inputs))
            };
            findings.iter().filter(fits).map(Remedy::Rule).collect::<Vec<_>>()
        };
        // A credential can be neither written into the program nor done without, so it can only be ignored.
        let is_public = |gap: &&Difference| {
            let is_public =
                |value| self.record.resources().all(|resource| redact::is_public(resource, &gap.path, value));
            !gap.new.has_secret()
                && !gap.old.has_secret()
                && (is_public(&gap.new) || !gap.old.has_content() && !gap.new.has_content())
        };
        let public: Vec<_> = gaps.iter().copied().filter(is_public).collect();
        let elsewhere: Vec<_> = elsewhere.into_iter().filter(is_public).filter(|gap| !gap.old.is_null()).collect();
        let attempts = rules(true)
            .into_iter()
            .chain(self.stored_values(&public).into_iter().chain(self.left_out(&public)).map(Remedy::Edits))
            .chain(rules(false))
            .chain(self.stored_values(&elsewhere).into_iter().take(1).chain(self.ignored(&gaps)).map(Remedy::Edits))
            // A provider that does not heed `ignoreChanges` can still show the cause. This fix is never printed.
            .chain(self.stored_values(&gaps).into_iter().take(1).map(Remedy::Edits));
        let mut tried = Vec::new();
        for mut remedy in attempts.collect::<Vec<_>>() {
            let edits = remedy.edits();
            if edits.is_empty() || tried.contains(&edits) || edits.iter().any(|edit| self.writes_generated_name(edit)) {
                continue;
            }
            if let Remedy::Edits(candidates) = &mut remedy {
                let ends = candidates.len() == 1 || self.ends(&edits, false)?.is_some();
                tried.push(edits);
                if !ends {
                    continue;
                }
                self.minimise(candidates)?;
            }
            if let Some(plan) = self.confirm(&remedy.edits())? {
                return Ok(Some((remedy, plan)));
            }
        }
        Ok(None)
    }

    /// A name that auto-naming drew belongs to one stack, and not in the program.
    fn writes_generated_name(&self, edit: &Edit) -> bool {
        let Edit::Set { value, .. } = edit else { return false };
        let ending = value.as_str().and_then(|text| text.strip_prefix(self.record.urn.name())?.strip_prefix('-'));
        ending
            .is_some_and(|ending| matches!(ending.len(), 7 | 8) && ending.bytes().all(|byte| byte.is_ascii_hexdigit()))
    }

    /// Sets of edits that write what is stored, from the finest to the coarsest.
    fn stored_values(&self, gaps: &[&Difference]) -> Vec<Vec<Candidate>> {
        let each = |keep: &dyn Fn(&Difference) -> bool| -> Vec<_> {
            gaps.iter()
                .filter(|gap| keep(gap))
                .enumerate()
                .map(|(at, gap)| {
                    let appended = gaps[..at]
                        .iter()
                        .filter(|earlier| earlier.kind == Kind::Added && earlier.property() == gap.property())
                        .count();
                    Candidate::stored_value(gap, self.inputs, if gap.kind == Kind::Added { appended } else { 0 })
                })
                .collect()
        };
        let is_in_order = |gap: &Difference| gap.kind != Kind::Reordered;
        let is_declared = |gap: &Difference| !gap.old.is_null();
        let whole = |length: &dyn Fn(&Difference) -> usize| {
            let mut paths: Vec<_> = gaps
                .iter()
                .filter(|gap| self.target.is_some() || is_declared(gap))
                .map(|gap| (gap.path.prefix(length(gap)), gap.new_path.prefix(length(gap))))
                .collect();
            paths.sort();
            paths.dedup_by(|inner, outer| outer.0.contains(&inner.0));
            paths
                .into_iter()
                .map(|(path, new_path)| Candidate::whole(path, new_path, self.inputs, self.outputs))
                .collect()
        };
        vec![
            each(&|gap| is_declared(gap) && is_in_order(gap)),
            each(&is_declared),
            each(&|gap| is_in_order(gap) && (is_declared(gap) || gap.new.has_content())),
            each(&is_in_order),
            whole(&Difference::property_length),
            whole(&|_| 1),
        ]
    }

    /// Leaves out each input that differs, and then the ever larger parts that hold it.
    fn left_out(&self, gaps: &[&Difference]) -> Vec<Vec<Candidate>> {
        let deepest = gaps.iter().map(|gap| gap.property_length()).max().unwrap_or(0);
        let at_length = |length: usize| {
            let cut = |gap: &&Difference| {
                (
                    gap.path.prefix(length.min(gap.property_length())),
                    gap.new_path.prefix(length.min(gap.property_length())),
                )
            };
            let mut paths: Vec<_> = gaps.iter().map(cut).filter(|(path, _)| !path.at(self.inputs).is_null()).collect();
            paths.sort();
            paths.dedup_by(|inner, outer| outer.0.contains(&inner.0));
            paths
                .into_iter()
                .map(|(path, new_path)| Candidate::whole(path, new_path, self.inputs, self.outputs).leaving_out())
                .collect()
        };
        // More than the block around a value would take much else with it.
        (1..=deepest).rev().take(2).map(at_length).collect()
    }

    /// Ignores each path that differs or is planned, from the narrowest to the whole property.
    fn ignored(&self, gaps: &[&Difference]) -> Vec<Vec<Candidate>> {
        let is_meant = |gap: &&&Difference| !gap.old.is_null() || gap.new.has_content();
        let gaps: Vec<_> = gaps.iter().filter(is_meant).collect();
        let deepest = gaps.iter().map(|gap| gap.property_length()).max().unwrap_or(0);
        let at_length = |length: usize| {
            let mut candidates: Vec<_> = gaps
                .iter()
                .map(|gap| {
                    let outside_secrets = gap.path.0.iter().take_while(|segment| !segment.is_secret()).count();
                    let path = gap.path.prefix(length.min(gap.property_length()).min(outside_secrets));
                    Candidate::stored_value(gap, self.inputs, 0).ignoring(path)
                })
                .collect();
            candidates.dedup_by(|a, b| a.edit == b.edit);
            candidates
        };
        (1..=deepest).rev().map(at_length).collect()
    }

    /// Drops every edit that the rest can do without, in halves first, so that one among many takes few calls.
    fn minimise(&mut self, candidates: &mut Vec<Candidate>) -> Asked<()> {
        let mut size = candidates.len().div_ceil(2);
        while candidates.len() > 1 {
            let mut start = 0;
            while start < candidates.len() {
                let rest = [&candidates[..start], &candidates[(start + size).min(candidates.len())..]].concat();
                if !rest.is_empty() && self.ends(&edits_of(&rest), false)?.is_some() {
                    *candidates = rest;
                } else {
                    start += size;
                }
            }
            if size == 1 {
                break;
            }
            size = size.div_ceil(2).min(candidates.len().div_ceil(2));
        }
        Ok(())
    }

    /// Tests edits as a real preview would. One inside a string of JSON must hold in any layout, since the program
    /// keeps its own.
    fn confirm(&mut self, edits: &[Edit]) -> Asked<Option<Step>> {
        let edited = Edit::apply_all(edits, self.inputs);
        let in_other_layout = |edit: &Edit| {
            let path = edit.path()?;
            let string = (1..path.0.len())
                .map(|length| path.prefix(length))
                .find(|string| string.at(self.inputs).as_str().is_some())?;
            let (opening, rest) = string.at(&edited).as_str()?.split_at_checked(1)?;
            Some(Edit::Set { value: format!("{opening} {rest}").as_str().into(), path: string })
        };
        let edits: Vec<_> = edits.iter().map(|edit| in_other_layout(edit).unwrap_or_else(|| edit.clone())).collect();
        self.ends(&edits, true)
    }

    /// What is still planned, if these edits end the change to the target and start no other.
    fn ends(&mut self, edits: &[Edit], with_check: bool) -> Asked<Option<Step>> {
        self.calls += 1;
        if self.calls > limits::PROVIDER_CALLS || self.started.elapsed() > limits::PROVIDER_TIME_PER_RESOURCE {
            return Ok(None);
        }
        let edits = [&self.settled, edits].concat();
        let ignored: Vec<_> = edits.iter().filter_map(Edit::ignored_path).cloned().collect();
        let question = Question { inputs: &Edit::apply_all(&edits, self.inputs), ignored: &ignored, with_check };
        let is_known = |path: &PropertyPath| self.plan.paths.iter().any(|known| known.root() == path.root());
        Ok(self
            .providers
            .plan(self.record, &question)?
            .filter(|plan| self.is_ended(plan) && plan.paths.iter().all(is_known)))
    }

    fn is_ended(&self, plan: &Step) -> bool {
        let is_elsewhere =
            |root: &PropertyPath| !plan.paths.is_empty() && !plan.paths.iter().any(|path| path.overlaps(root));
        plan.op == Op::Same || self.target.as_ref().is_some_and(is_elsewhere)
    }
}
