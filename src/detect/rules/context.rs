//! Runs a rule at each place that it looks at. Conditions and comparisons need no more than this.

use super::{canonical, fix};
use crate::catalogue::{Kind, Variant};
use crate::detect::Found;
use crate::detect::findings::builder::{are_enough, new_finding};
use crate::detect::findings::values;
use crate::equivalence;
use crate::expr::{Budget, Evaluated, Expr, NoValue};
use crate::finding::{Effect, Evidence, Finding, Skipped};
use crate::stack::{Place, PropertyPath, Resource, Segment, Urn, Value};
use crate::{facts, kubernetes};

/// One variant of a rule at one value of a resource.
pub struct RuleContext<'a> {
    pub variant: &'a Variant,
    pub resource: &'a Resource,
    pub place: &'a Place<'a>,
}

impl RuleContext<'_> {
    pub fn evaluate(&self, expr: &Expr, rival: &Value) -> Result<Evaluated, NoValue> {
        let Self { variant, resource, place } = *self;
        let when_used = |name, make: &dyn Fn() -> Value| if expr.uses(name) { make() } else { Value::Null };
        let key = when_used("key", &|| place.path.0.last().map_or(Value::Null, step_value));
        let path = when_used("path", &|| Value::List(place.path.0.iter().map(step_value).collect()));
        let about = when_used("resource", &|| {
            let parents = Value::List(resource.urn.parents().map(Value::from).collect());
            let always =
                [("name", resource.urn.name().into()), ("type", resource.token.as_str().into()), ("parents", parents)];
            let exists = resource.exists.map(|exists| ("exists", Value::Bool(exists)));
            // This walks all of the inputs, and few rules need it.
            let secrets = expr.uses_field("resource", "secrets").then(|| {
                let holders = resource.inputs.entries().filter(|(_, value)| value.has_secret());
                ("secrets", Value::List(holders.map(|(key, _)| key.as_str().into()).collect()))
            });
            always.into_iter().chain(exists).chain(secrets).collect()
        });
        let dependencies = when_used("dependencies", &|| {
            let token = |urn: &Urn| {
                facts::twin_token(urn.token()).filter(|_| variant.is_built_in).unwrap_or(urn.token()).into()
            };
            let each = resource.dependencies.iter().filter(|(_, urns)| !urns.is_empty());
            each.map(|(key, urns)| (key.clone(), Value::List(urns.iter().map(token).collect()))).collect()
        });
        let no_settings = Value::Map(Default::default());
        expr.evaluate(&[
            ("self", place.value),
            ("inputs", &resource.inputs),
            ("output", place.twin),
            ("outputs", &resource.outputs),
            ("rival", rival),
            ("row", &variant.values),
            ("provider", resource.provider.as_ref().map_or(&no_settings, |provider| &provider.settings)),
            ("key", &key),
            ("path", &path),
            ("resource", &about),
            ("dependencies", &dependencies),
        ])
    }

    /// A condition that the rule leaves out is true. One that fails, or rests on an unknown, is false.
    pub fn holds(&self, condition: Option<&Expr>, rival: &Value) -> bool {
        condition.is_none_or(|expr| self.evaluate(expr, rival).is_ok_and(|outcome| outcome.value == Value::Bool(true)))
    }

    pub fn property(&self) -> PropertyPath {
        self.place.path.join(&self.variant.property)
    }

    /// Whether `when` holds here, and `ignoreChanges` does not already cure the fault.
    pub fn applies(&self) -> bool {
        self.holds(self.variant.when.as_deref(), &Value::Null)
            && !(self.variant.ignorable && self.resource.ignores(&self.property()))
    }

    pub fn finding(&self, evidence: Evidence) -> Finding {
        let Self { variant, resource, .. } = *self;
        let property = self.property();
        let (effect, severity) = match variant.effect {
            Effect::PhantomReplace if kubernetes::is_made_mutable(resource, &property) => {
                (Effect::PhantomUpdate, Effect::PhantomUpdate.severity())
            }
            effect => (effect, variant.severity),
        };
        let mut finding = new_finding(variant.rule, resource, property, effect, evidence);
        let path = finding.property.to_string();
        let fill = |text: &str| text.trim().replace("{property}", &path);
        (finding.cause, finding.cure) = (fill(&variant.cause), fill(&variant.cure));
        finding.symptom = variant.symptom.as_deref().map_or(finding.symptom, fill);
        finding.severity = severity;
        finding.source = variant.sources.first().cloned();
        finding.fix = fix::of(self);
        finding
    }

    /// Whether the value is at fault, given that `when` holds.
    pub fn is_fault(&self) -> bool {
        match &self.variant.kind {
            Kind::Canonical { form, .. } => canonical::other_form(self, form).is_some(),
            Kind::Comparison => {
                self.variant.when.is_some() || !equivalence::may_be_stored_as(self.place.value, self.place.twin)
            }
            Kind::Condition | Kind::Relation(_) => true,
        }
    }

    fn condition(&self) -> Finding {
        let mut finding = self.finding(Evidence::Predicted);
        if let Some(value) = self.variant.property.get(self.place.value).filter(|_| !self.place.in_secret) {
            finding.values = values::one(self.resource, &finding.property, "program", value);
        }
        finding
    }

    fn comparison(&self) -> Option<Finding> {
        let Place { value, twin, in_secret, .. } = *self.place;
        if !self.is_fault() {
            return None;
        }
        let mut finding = self.finding(Evidence::Observed);
        if !in_secret {
            let at = |side| self.variant.property.get(side).unwrap_or(&Value::Null);
            finding.values =
                values::two(self.resource, &finding.property, [("program", at(value)), ("stored", at(twin))]);
        }
        Some(finding)
    }
}

/// Calls `each` wherever the variant applies. Returns what was skipped, if the variant cost too much.
pub fn visit(variant: &Variant, resource: &Resource, each: &mut dyn FnMut(&RuleContext)) -> Option<Skipped> {
    let budget = Budget::start();
    variant.each.visit(&resource.inputs, compared_with(variant, resource), &mut |place| {
        let context = RuleContext { variant, resource, place };
        if !budget.is_spent() && context.applies() {
            each(&context);
        }
    });
    let reason = "the rule's expressions cost more than the limit";
    budget.is_spent().then(|| Skipped {
        urn: resource.urn.as_str().into(),
        rule: Some(variant.rule),
        reason: reason.into(),
    })
}

pub fn run(variant: &Variant, resource: &Resource, found: &mut Found) {
    // With each finding: the string of JSON that it lies in, and the number of further matches there.
    let mut hits: Vec<(Finding, Option<Vec<Segment>>, usize)> = Vec::new();
    let skipped = visit(variant, resource, &mut |context| {
        let string = context.place.embedded_at.map(|length| context.place.path.0[..length].to_vec());
        if let Some((finding, _, more)) = hits.last_mut().filter(|(_, last, _)| string.is_some() && *last == string) {
            if !context.place.in_secret && context.is_fault() {
                *more += 1;
                finding.fix = fix::combine(finding.fix.take(), fix::of(context));
            }
            return;
        }
        if are_enough(&hits) {
            return;
        }
        let finding = match &variant.kind {
            Kind::Canonical { form, .. } => canonical::finding(context, form),
            Kind::Comparison => context.comparison(),
            Kind::Condition | Kind::Relation(_) => Some(context.condition()),
        };
        hits.extend(finding.map(|finding| (finding, string, 0)));
    });
    found.skipped.extend(skipped);
    found.findings.extend(hits.into_iter().map(|(mut finding, _, more)| {
        if more > 0 {
            finding.symptom += &format!(" The same JSON has {more} more like it.");
        }
        finding
    }));
}

/// The tree that `output` is read from.
pub fn compared_with<'r>(variant: &Variant, resource: &'r Resource) -> &'r Value {
    if matches!(variant.kind, Kind::Comparison) { &resource.outputs } else { &Value::Null }
}

/// Runs `work` with the whole of the inputs as `self`.
pub fn at_root<T>(variant: &Variant, resource: &Resource, work: impl FnOnce(&RuleContext) -> T) -> T {
    let path = &PropertyPath::default();
    let place = &Place { path, value: &resource.inputs, twin: &Value::Null, in_secret: false, embedded_at: None };
    work(&RuleContext { variant, resource, place })
}

fn step_value(step: &Segment) -> Value {
    match step {
        Segment::Index(index) => Value::Number(*index as f64),
        _ => step.key().map_or(Value::Null, Value::from),
    }
}
