//! An input and its output differ, in a way that the provider does not forgive.
//!
//! A provider that wraps a Terraform provider plans from the stored outputs. `Compare` finds the differences, and the
//! facts about each attribute say whether it is sure that the provider minds them.

use std::collections::BTreeMap;

use super::azure_native;
use crate::catalogue::detectors::DID_NOT_TAKE;
use crate::detect::findings::builder::{general, phantom_at};
use crate::detect::findings::values;
use crate::detect::{Detector, Found, Inspection};
use crate::diff::{Compare, Difference, Kind, Pairing};
use crate::equivalence::{self, Likeness, Unmatched};
use crate::facts::{self, Attribute, Block, Comparison, Fault, Shape};
use crate::finding::{Edit, Finding, Fix};
use crate::stack::{PropertyPath, Resource, Segment, Value};
use crate::{kubernetes, limits};

pub struct Mismatch {
    pub with_doubtful: bool,
}

impl Detector for Mismatch {
    fn inspect(&mut self, Inspection { view: resource, .. }: &Inspection, found: &mut Found) {
        let has_own_model = [kubernetes::PACKAGE, azure_native::PACKAGE].contains(&resource.package());
        if !resource.is_custom() || has_own_model || !resource.is_deployed() {
            return;
        }
        let judge = Judge { resource, block: Block::of_resource(resource) };
        if judge.block.is_none() && !self.with_doubtful {
            return;
        }
        let is_wanted = |gap: &Gap| (gap.is_sure || self.with_doubtful) && !resource.ignores(&gap.path);
        let gaps = judge.gaps().into_iter().filter(is_wanted).take(limits::FINDINGS_PER_RULE + 1);
        found.findings.extend(gaps.map(|gap| gap.finding(resource)));
    }
}

/// A difference that the provider may plan.
struct Gap {
    kind: GapKind,
    is_sure: bool,
    path: PropertyPath,
    input: Value,
    output: Value,
}

#[derive(Clone, Copy, PartialEq)]
enum GapKind {
    Respelled,
    Reordered,
    /// An empty value or block is stored as none.
    Dropped,
    Changed,
    /// The output has something that the program lacks.
    Extra,
}

/// What the facts say of one value.
#[derive(Clone, Copy)]
struct Facts {
    /// The attribute that the value is, or is an element of.
    attribute: Option<Attribute>,
    comparison: Comparison,
    /// How the nearest block around it that is not plain is compared.
    enclosing: Comparison,
    is_write_only: bool,
    /// The source shows no way in which the attribute itself is normalised, though something else may hide a change.
    is_literal: bool,
    /// The changelog says that a later release of this major version mends a lasting diff here. The facts are of the
    /// last such release, so what they say is forgiven may be the repair.
    is_mended_later: bool,
}

impl Facts {
    fn is_plain(self) -> bool {
        self.comparison == Comparison::Plain
    }

    /// Whether the provider notices a value or an element that only one side has. To forgive layout, letter case or a
    /// link for a name does not hide that.
    fn is_counted(self) -> bool {
        !matches!(self.comparison, Comparison::Normalised | Comparison::NotKnown)
    }

    /// A set's own hash decides which elements are the same, and the provider then compares their fields plainly.
    fn is_plain_field(self) -> bool {
        self.is_plain() || (self.is_literal && self.enclosing == Comparison::ByHash)
    }

    fn has_shape(self, shape: Shape) -> bool {
        self.attribute.is_some_and(|attribute| attribute.shape() == shape)
    }

    fn is_block(self) -> bool {
        self.attribute.and_then(Attribute::block).is_some()
    }
}

struct Judge<'r> {
    resource: &'r Resource,
    block: Option<Block>,
}

impl Judge<'_> {
    fn gaps(&self) -> Vec<Gap> {
        let Resource { inputs, outputs, .. } = self.resource;
        let (mut lists, mut values) = (BTreeMap::new(), Vec::new());
        for difference in Compare::WITH_TEXT.differences(inputs, outputs) {
            match difference.kind {
                Kind::Changed | Kind::Reformatted => values.push(difference),
                _ => _ = lists.insert(difference.property(), difference.new_property()),
            }
        }
        let mut gaps = Vec::new();
        // Where a list has gained or lost elements, those that are left may be paired with the wrong ones.
        let mut unlike: Vec<&PropertyPath> = Vec::new();
        for (path, stored_at) in &lists {
            if unlike.last().is_some_and(|outer| outer.contains(path)) {
                continue;
            }
            let (input, output) = (path.at(inputs), stored_at.at(outputs));
            let found = self.list(path, input, output);
            if found.iter().any(|gap| gap.kind != GapKind::Reordered)
                || input.elements().len() != output.elements().len()
            {
                unlike.push(path);
            }
            gaps.extend(found);
        }
        let is_paired = |Difference { path, .. }: &&Difference| {
            !unlike[..unlike.partition_point(|list| *list <= path)].last().is_some_and(|list| list.contains(path))
        };
        gaps.extend(values.iter().filter(is_paired).filter_map(|it| self.value(&it.path, &it.old, &it.new)));
        gaps
    }

    fn facts(&self, path: &PropertyPath, input: &Value, output: &Value) -> Facts {
        let along = self.block.map(|block| block.along(path)).unwrap_or_default();
        let attribute = self.block.and_then(|block| block.attribute_at(path));
        // Providers often store a secret as a digest or not at all, without saying so.
        let is_secret = input.is_secret() || output.is_secret() || path.0.iter().any(|segment| segment.is_secret());
        let comparison = attribute.filter(|_| !is_secret).map_or(Comparison::NotKnown, Attribute::comparison);
        let mut around = along.iter().rev().skip(usize::from(attribute.is_some())).map(|outer| outer.comparison());
        let enclosing = around.find(|outer| !matches!(outer, Comparison::Plain | Comparison::NotKnown));
        let is_known = attribute.is_some_and(|it| it.is_input() && !it.is_sensitive()) && !is_secret;
        Facts {
            attribute,
            comparison,
            enclosing: enclosing.unwrap_or(Comparison::Plain),
            is_write_only: along.iter().any(|attribute| attribute.is_write_only()),
            is_literal: is_known
                && matches!(comparison, Comparison::Plain | Comparison::NotKnown)
                && matches!(enclosing, None | Some(Comparison::ByHash | Comparison::Normalised))
                && self.block.is_some_and(Block::was_read_from_source),
            is_mended_later: is_known
                && facts::fixed_in(self.resource, path, Fault::Phantom)
                    .is_some_and(|fix| self.resource.version().is_some_and(|own| own.major == fix.version.major)),
        }
    }

    fn value(&self, path: &PropertyPath, input: &Value, output: &Value) -> Option<Gap> {
        let is_never_input = input.is_null() && (output.is_empty() || output.has_secret() || self.block.is_none());
        if is_never_input || input.is_opaque() || output.is_opaque() || matches!(input.unwrap_secret(), Value::Asset(_))
        {
            return None;
        }
        let facts = self.facts(path, input, output);
        let (kind, is_sure) = match (input.is_null(), output.is_empty()) {
            _ if facts.is_write_only => return None,
            (true, _) => (GapKind::Extra, self.minds_extra(path, output, facts)?),
            // An empty input leaves a computed attribute to the cloud.
            _ if input.is_empty() && facts.attribute.is_none_or(Attribute::is_computed) => return None,
            (_, true) => self.lost(input, output, facts)?,
            _ if input.as_str() == Some("") => return None,
            _ => self.other_value(input, output, facts)?,
        };
        Some(Gap { kind, is_sure, path: path.clone(), input: input.clone(), output: output.clone() })
    }

    /// What the program leaves out, the provider plans to take away, unless it is computed or has a default.
    fn minds_extra(&self, path: &PropertyPath, stored: &Value, facts: Facts) -> Option<bool> {
        let attribute = facts.attribute?;
        if facts.has_shape(Shape::Map) && path.last_key() != Some(attribute.name) {
            // Unlike an object, a map has no defaults, so its keys must agree.
            return (facts.is_plain() && stored.has_content()).then_some(true);
        }
        let is_owned = attribute.is_optional_input() && !attribute.is_computed() && !attribute.has_default();
        // The provider counts blocks, so even one that holds only zeros differs from none.
        let is_counted_block = facts.is_plain() && facts.has_shape(Shape::Object) && facts.is_block();
        let is_minded = facts.is_counted() || facts.is_plain_field() || facts.is_mended_later;
        // Many single values were computed in earlier major releases, and few blocks were.
        (is_owned && is_minded && (says_something(stored) || is_counted_block))
            .then(|| facts.is_block() || self.resource.version().is_some())
    }

    /// The program gives a value, and none or an empty one is stored.
    fn lost(&self, input: &Value, output: &Value, facts: Facts) -> Option<(GapKind, bool)> {
        let is_missing = output.is_null();
        let tells_null_apart = self.block.is_some_and(Block::tells_null_from_empty) && facts.is_plain() && is_missing;
        if input.is_zero() {
            let is_counted_block = facts.is_plain_field() && facts.has_shape(Shape::Object) && is_missing;
            return (is_counted_block || tells_null_apart).then_some((GapKind::Dropped, true));
        }
        if facts.comparison == Comparison::AsDocument && !says_something(input) {
            return None;
        }
        let is_in_map = facts.has_shape(Shape::Map) && facts.is_plain();
        // A missing single value may be one that this release does not store.
        let is_stored_at_all = facts.is_block() || !is_missing || is_in_map;
        let is_sure = (is_stored_at_all && (facts.is_plain_field() || facts.is_counted())) || tells_null_apart;
        Some((GapKind::Changed, is_sure || facts.is_mended_later))
    }

    fn other_value(&self, input: &Value, output: &Value, facts: Facts) -> Option<(GapKind, bool)> {
        let is_plain = facts.is_plain() && facts.enclosing != Comparison::ByHash;
        Some(match (equivalence::likeness(input, output), facts.comparison) {
            // A link for a name, or a document in another layout. Providers that forgive these say so in their source.
            (Likeness::Equivalent, Comparison::Plain) => {
                let (input, output) = input.as_str().zip(output.as_str())?;
                (GapKind::Respelled, is_plain && !equivalence::is_stand_in(input, output) && self.has_version())
            }
            (Likeness::Equivalent, Comparison::AsDocument) => (document_gap(input, output)?, true),
            (Likeness::Equal | Likeness::Equivalent, _) => return None,
            (Likeness::Respelled, _) if facts.is_mended_later => (GapKind::Respelled, true),
            (Likeness::Respelled, Comparison::Plain) => {
                // Before version 6, pulumi-azure patched its provider to forgive the letter case of many enums.
                let may_be_patched = self.resource.package() == "azure" && !self.has_version();
                (GapKind::Respelled, is_plain && !(may_be_patched && differ_in_case(input, output)))
            }
            (Likeness::Respelled, Comparison::NotKnown) => (GapKind::Respelled, false),
            (Likeness::Respelled, _) => return None,
            (Likeness::Different, Comparison::Plain | Comparison::IgnoringCase) => (GapKind::Changed, true),
            (Likeness::Different, comparison) => {
                let is_sure = match (input.embedded_document().zip(output.embedded_document()), comparison) {
                    (Some(_), Comparison::AsDocument) => true,
                    (Some((input, output)), Comparison::Normalised) => documents_contradict(&input, &output),
                    (Some(_), _) => false,
                    (None, Comparison::AsLink) => equivalence::are_unrelated(&last_part(input), &last_part(output)),
                    // A block's suppress function often forgives a field that is not returned.
                    (None, _) if output.is_zero() && facts.enclosing == Comparison::Normalised => false,
                    (None, _) => {
                        (facts.is_literal || facts.is_mended_later) && equivalence::are_unrelated(input, output)
                    }
                };
                (GapKind::Changed, is_sure)
            }
        })
    }

    fn has_version(&self) -> bool {
        self.resource.version().is_some()
    }

    /// A list whose elements are in another order, or cannot all be paired.
    fn list(&self, path: &PropertyPath, input: &Value, output: &Value) -> Vec<Gap> {
        let (inputs, outputs, facts) = (input.elements(), output.elements(), self.facts(path, input, output));
        let is_left_open = inputs.is_empty() && facts.attribute.is_none_or(Attribute::is_computed);
        let Some(left) = Unmatched::between(inputs, outputs).filter(|_| !is_left_open && !facts.is_write_only) else {
            return Vec::new();
        };
        let gap = |kind, is_sure, input: &Value, output: &Value| {
            vec![Gap { kind, is_sure, path: path.clone(), input: input.clone(), output: output.clone() }]
        };
        let is_counted = facts.is_counted() || facts.is_plain_field();
        let (is_ordered, is_as_long) = (facts.has_shape(Shape::List), inputs.len() == outputs.len());
        let is_in_place = || inputs.iter().zip(outputs).all(|(a, b)| equivalence::may_be_stored_as(a, b));
        match (left.inputs.as_slice(), left.outputs.as_slice()) {
            ([], []) if is_ordered && is_as_long && !is_in_place() => {
                gap(GapKind::Reordered, facts.is_plain() || facts.is_mended_later, input, output)
            }
            ([], []) => Vec::new(),
            ([], [extra, ..]) => {
                gap(GapKind::Extra, is_counted && outputs[*extra].has_content(), &Value::Null, &outputs[*extra])
            }
            // Elements that were paired are judged field by field.
            (lost, added) if lost.len() == added.len() && is_as_long && are_paired(inputs, outputs) => Vec::new(),
            (&[lost], &[added]) if inputs[lost].scalar_text().is_some() => {
                let element = path.join(&PropertyPath(vec![Segment::found_index(lost, input.is_secret())]));
                self.value(&element, &inputs[lost], &outputs[added]).into_iter().collect()
            }
            (lost, added) => {
                let is_noticed = match is_as_long || lost.len() == added.len() {
                    true => facts.is_plain() && !facts.is_block(),
                    false => is_counted,
                };
                gap(GapKind::Changed, is_noticed && lost.iter().any(|at| !inputs[*at].is_zero()), input, output)
            }
        }
    }
}

fn are_paired(inputs: &[Value], outputs: &[Value]) -> bool {
    Pairing::by_content(inputs, outputs).removed.is_empty()
}

impl Gap {
    fn finding(self, resource: &Resource) -> Finding {
        let Self { kind, is_sure, path, input, output } = &self;
        let mut finding = general(&DID_NOT_TAKE, resource, path.clone(), phantom_at(resource, path));
        let (cause, cure) = match kind {
            GapKind::Respelled => {
                ("The cloud stores this value in another spelling.", "Write the value as it is stored.")
            }
            GapKind::Reordered => {
                ("The cloud returns this list in another order.", "Write the list in the stored order.")
            }
            GapKind::Dropped => ("The cloud stores nothing for this empty value.", "Leave it out."),
            GapKind::Extra => (
                "The cloud holds something here that the program lacks: something else adds it, or its removal was missed.",
                "Add it to the program, or remove it and whatever adds it.",
            ),
            GapKind::Changed => (
                "If a preview plans this change, the cloud overrides it and it will come back. If none does, the edit was missed.",
                "Write the stored value if it will do. Otherwise look for a setting that overrides this one, or replace the resource.",
            ),
        };
        let is_form = matches!(kind, GapKind::Respelled | GapKind::Reordered | GapKind::Dropped);
        if !(is_form && *is_sure) {
            finding.symptom = format!("this {} does not hold what the program asks for.", resource.urn.kind());
        }
        finding.cause = match (is_sure, is_form) {
            (true, true) => format!("{cause} The provider does not forgive that."),
            (true, false) => cause.into(),
            (false, _) => format!("{cause} This is doubtful: the provider may know the difference to be harmless."),
        };
        finding.cure = cure.into();
        (finding.doubtful, finding.may_be_missed) = (!is_sure, !is_form);
        finding.values = values::two(resource, path, [("program", input), ("stored", output)]);
        finding.fix = self.fix();
        finding
    }

    /// Only a difference of form has one. To copy another stored value into the program could keep a change that
    /// somebody made by hand.
    fn fix(&self) -> Option<Fix> {
        let path = self.path.clone();
        let is_scalar = |value: &Value| value.scalar_text().is_some();
        let (edit, safe) = match self.kind {
            _ if !self.is_sure || self.output.has_secret() => return None,
            GapKind::Dropped => (Edit::Remove { path }, self.input.is_empty() && !matches!(self.input, Value::Map(_))),
            GapKind::Respelled => {
                (Edit::Set { path, value: self.output.clone() }, equivalence::mean_the_same(&self.input, &self.output))
            }
            GapKind::Reordered if self.output.elements().iter().all(is_scalar) => {
                (Edit::Set { path, value: self.output.clone() }, false)
            }
            _ => return None,
        };
        Some(Fix { edits: vec![edit], safe, tested: false })
    }
}

/// An empty document may count as no value.
fn says_something(value: &Value) -> bool {
    value.embedded_json().as_ref().unwrap_or(value).has_content()
}

/// The name at the end of a link.
fn last_part(link: &Value) -> Value {
    link.as_str().and_then(|text| text.trim_end_matches('/').rsplit('/').next()).map_or(Value::Null, Value::from)
}

/// A provider that compares JSON as JSON forgives its layout, but neither a key that the server adds nor another
/// letter case. IAM policies have more equivalent forms, and are left to the rules.
fn document_gap(input: &Value, output: &Value) -> Option<GapKind> {
    let input = input.embedded_json().filter(|document| document.get("Statement").is_none())?;
    let output = output.embedded_json()?;
    let mut differences = Compare::WITH_TEXT.differences(&input, &output);
    differences.retain(|difference| difference.kind == Kind::Changed);
    if differences.iter().any(|difference| difference.old.is_null() && difference.new.has_content()) {
        return Some(GapKind::Extra);
    }
    differences.iter().any(|difference| differ_in_case(&difference.old, &difference.new)).then_some(GapKind::Respelled)
}

fn differ_in_case(a: &Value, b: &Value) -> bool {
    a.as_str().zip(b.as_str()).is_some_and(|(a, b)| a.eq_ignore_ascii_case(b))
}

/// Whether two documents differ as no normalising could make them: in a number, or in a plain list's entries.
fn documents_contradict(input: &Value, output: &Value) -> bool {
    Compare::WITH_TEXT.differences(input, output).iter().any(|difference| {
        match (difference.kind, &difference.old, &difference.new) {
            (Kind::Changed, Value::Number(a), Value::Number(b)) => *a != 0.0 && *b != 0.0,
            (Kind::Removed, Value::String(_), _) => {
                let (asked, stored) =
                    (difference.property().at(input).elements(), difference.new_property().at(output).elements());
                asked.len() > stored.len()
                    && Unmatched::between(asked, stored)
                        .is_some_and(|left| !left.inputs.is_empty() && left.outputs.is_empty())
            }
            _ => false,
        }
    })
}
