//! A model of the Azure Native provider's diff, which compares old inputs with new ones and never with the outputs.
//!
//! The outputs are what Azure answered after the last write. So an input that they contradict is no phantom: it is a
//! setting that Azure did not apply, and that no preview will plan again.

use crate::catalogue::detectors::AZURE_NATIVE;
use crate::detect::findings::builder::general;
use crate::detect::findings::values;
use crate::detect::{Detector, Found, Inspection};
use crate::diff::{Compare, Difference, Kind};
use crate::equivalence::{self, Unmatched};
use crate::facts::{Attribute, Block};
use crate::finding::{Effect, Finding};
use crate::limits;
use crate::stack::{PropertyPath, Resource, Segment, Value};

pub const PACKAGE: &str = "azure-native";

/// Azure answers these in words of its own, or from a state that moves by itself.
const REWORDED: [&str; 9] = ["name", "id", "kind", "type", "sku", "tier", "etag", "status", "provisioningState"];
/// Azure rounds these, scales them by itself, or gives them in another unit.
const ROUNDED: [&str; 4] = ["count", "capacity", "size", "bytes"];
/// These inputs ask Azure to choose.
const LEFT_TO_AZURE: [&str; 7] = ["auto", "automatic", "default", "dynamic", "latest", "notspecified", "unspecified"];

pub struct AzureNativeDiff;

impl Detector for AzureNativeDiff {
    fn inspect(&mut self, Inspection { view: resource, .. }: &Inspection, found: &mut Found) {
        if resource.package() != PACKAGE || !resource.is_deployed() {
            return;
        }
        let model = Model { resource, block: Block::of_resource(resource) };
        let mut differences = Compare::WITH_TEXT.differences(&resource.inputs, &resource.outputs);
        differences.dedup_by(|a, b| a.kind == Kind::Removed && b.kind == Kind::Removed && a.property() == b.property());
        let findings = differences.iter().filter_map(|difference| model.finding(difference));
        found.findings.extend(findings.take(limits::FINDINGS_PER_RULE + 1));
    }
}

struct Model<'r> {
    resource: &'r Resource,
    block: Option<Block>,
}

impl Model<'_> {
    fn finding(&self, difference: &Difference) -> Option<Finding> {
        let (resource, path) = (self.resource, difference.property());
        let (input, output) = (path.at(&resource.inputs), difference.new_property().at(&resource.outputs));
        let is_secret = difference.old.has_secret() || difference.new.has_secret() || input.is_secret();
        if difference.old.is_empty() || !difference.is_readable() || is_secret || !self.is_returned(&path) {
            return None;
        }
        let is_sure = match difference.kind {
            Kind::Removed => lacks_element(input, output)?,
            Kind::Changed if output.is_null() => self.lacks_value(&path, input)?,
            Kind::Changed if !equivalence::may_be_stored_as(input, output) => self.contradicts(&path, input, output),
            _ => return None,
        };
        // In a list of another length, an element may have been paired with one that belongs to another resource.
        let is_sure = is_sure && !self.is_in_changed_list(difference) && !self.may_be_placeholder(&path);
        if resource.ignores(&path) {
            return None;
        }
        let doubt =
            if is_sure { "" } else { " This is doubtful: Azure may only be reporting the value in its own way." };
        Some(Finding {
            symptom: format!("this {} does not hold what the program asks for, and no preview will show it.", resource.urn.kind()),
            values: values::two(resource, &path, [("program", input), ("stored", output)]),
            cause: format!("Azure accepted the request and kept another value. The provider compares only the old inputs with the new ones.{doubt}"),
            cure: "Look for a setting or an Azure policy that overrides this one. If Azure takes it only at creation, replace the resource. If the stored value will do, write that.".into(),
            doubtful: !is_sure,
            ..general(&AZURE_NATIVE, resource, path.clone(), Effect::MissedDiff)
        })
    }

    fn is_returned(&self, path: &PropertyPath) -> bool {
        let is_write_only = |block: Block| block.along(path).iter().any(|attribute| attribute.is_write_only());
        // The resource's type, such as `Microsoft.Web/sites`, takes the place of a setting of that name.
        let holds_resource_type =
            || self.resource.outputs.field("type").as_str().is_some_and(|text| text.contains('/'));
        match path.root() {
            Some("name" | "location" | "azureApiVersion") => false,
            Some("type") if holds_resource_type() => false,
            _ => !self.block.is_some_and(is_write_only),
        }
    }

    fn attribute(&self, path: &PropertyPath) -> Option<Attribute> {
        self.block?.attribute_at(path)
    }

    /// Azure leaves much out of its answers, so only a tag, or an object that links another resource, is surely lost.
    fn lacks_value(&self, path: &PropertyPath, input: &Value) -> Option<bool> {
        match &path.0[..] {
            [Segment::Key(tags), Segment::Key(name)] if tags == "tags" => {
                let mut stored = self.resource.outputs.field(tags).entries();
                (!stored.any(|(key, _)| key.eq_ignore_ascii_case(name))).then(|| !name.starts_with("hidden-"))
            }
            [_] if matches!(input, Value::Map(_)) && self.attribute(path).is_some() => {
                input.any(&|value| value.as_str().is_some_and(is_resource_id)).then_some(true)
            }
            _ => None,
        }
    }

    fn contradicts(&self, path: &PropertyPath, input: &Value, output: &Value) -> bool {
        let key = path.last_key().unwrap_or_default();
        // The SDKs fill in the API's defaults, which look like the program's own values, and which Azure may overrule.
        let is_own = self.attribute(path).is_some_and(|attribute| !attribute.has_default());
        match (input, output) {
            (Value::Bool(asked), Value::Bool(_)) => is_own || (*asked && self.block.is_none()),
            (Value::Number(_), Value::Number(_)) => {
                let key = key.to_lowercase();
                is_own && !input.is_zero() && !output.is_zero() && !ROUNDED.iter().any(|word| key.contains(word))
            }
            (Value::String(asked), Value::String(stored)) if is_resource_id(asked) && is_resource_id(stored) => {
                equivalence::are_unrelated(input, output)
            }
            (Value::String(asked), Value::String(stored)) => {
                let mut keys = path.0.iter().filter_map(Segment::key);
                let is_reworded = REWORDED.contains(&key) || keys.any(|key| key == "sku" || key.contains("ocation"));
                let is_choice =
                    is_own && is_word(asked) && is_word(stored) && !LEFT_TO_AZURE.contains(&&*asked.to_lowercase());
                path.root() == Some("tags") || (is_choice && !is_reworded && equivalence::are_unrelated(input, output))
            }
            _ => false,
        }
    }

    fn is_in_changed_list(&self, Difference { path, new_path, .. }: &Difference) -> bool {
        let length = |path: &PropertyPath, at, root| path.prefix(at).at(root).elements().len();
        let mut lists = (0..path.0.len() - 1).filter(|at| path.0[*at].index().is_some());
        lists.any(|at| length(path, at, &self.resource.inputs) != length(new_path, at, &self.resource.outputs))
    }

    /// A site is returned with a stub for its `siteConfig`. Later providers read the real one, for apps alone.
    fn may_be_placeholder(&self, path: &PropertyPath) -> bool {
        let reads_config = self.resource.version().is_some_and(|version| version.major >= 3);
        path.root() == Some("siteConfig") && !(reads_config && self.resource.urn.kind() == "WebApp")
    }
}

/// `None` if every element has a counterpart. An empty list may be one that Azure does not return.
fn lacks_element(input: &Value, output: &Value) -> Option<bool> {
    let (asked, stored) = (input.elements(), output.elements());
    let left = Unmatched::between(asked, stored).filter(|left| !left.inputs.is_empty())?;
    Some(!stored.is_empty() && stored.len() < asked.len() && left.outputs.is_empty())
}

fn is_resource_id(text: &str) -> bool {
    text.get(..15).is_some_and(|start| start.eq_ignore_ascii_case("/subscriptions/"))
        && !text.contains(char::is_whitespace)
}

/// A member of an enumeration, such as `Enabled` or `TLS1_2`. Durations such as `PT5M` have other spellings.
fn is_word(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
        && text.parse::<jiff::Span>().is_err()
}
