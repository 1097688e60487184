//! CEL expressions over property values.

mod convert;
mod functions;
mod meter;
mod operators;
mod predicates;
mod reads;
mod tree;

use std::sync::OnceLock;

use cel::IdedExpr;
use cel::common::value::{CowVal, Val};
use cel::context::VariableResolver;
use cel::parser::PrattParser;

pub use meter::Budget;
pub use reads::Read;

use crate::limits;
use crate::stack::Value;

#[derive(Debug)]
pub struct Expr {
    tree: IdedExpr,
    reads: Vec<Read>,
    about_unknowns: bool,
}

/// Why an expression has no value. Either way, the rule does not match.
#[derive(Debug, thiserror::Error)]
pub enum NoValue {
    #[error("it rests on a value that is unknown or encrypted")]
    Opaque,
    /// The text may quote the resource, so it is only shown for a rule's own examples.
    #[error(transparent)]
    Failed(cel::ExecutionError),
}

impl NoValue {
    /// Whether this is more likely a mistake in the rule than a resource that the rule is not about.
    pub fn is_mistake(&self) -> bool {
        !matches!(self, Self::Opaque | Self::Failed(cel::ExecutionError::NoSuchKey(_)))
    }
}

pub struct Evaluated {
    pub value: Value,
    /// Whether a secret was in reach, in which case the value must not be shown.
    pub saw_secret: bool,
}

impl Expr {
    pub fn compile(source: &str, variables: &[&str], predicates: predicates::Lookup) -> Result<Self, String> {
        let mut tree = parse(source)?;
        predicates::inline(&mut tree, predicates)?;
        let reads = reads::of(&tree);
        if let Some(read) = reads.iter().find(|read| !variables.contains(&read.variable.as_str())) {
            return Err(format!("there is no variable `{}` here, only {}", read.variable, variables.join(", ")));
        }
        functions::check_calls(&tree)?;
        let about_unknowns = ["unknown", "hasUnknown"].iter().any(|name| tree.references().has_function(name));
        meter::install(&mut tree);
        operators::install(&mut tree);
        Ok(Self { tree, reads, about_unknowns })
    }

    /// The variables and fields that it selects.
    pub fn reads(&self) -> &[Read] {
        &self.reads
    }

    pub fn uses(&self, variable: &str) -> bool {
        self.reads.iter().any(|read| read.variable == variable)
    }

    /// Whether it selects this field of the variable, or takes the variable whole.
    pub fn uses_field(&self, variable: &str, field: &str) -> bool {
        self.reads().iter().any(|read| read.variable == variable && read.fields.first().is_none_or(|own| own == field))
    }

    pub fn is_about_unknowns(&self) -> bool {
        self.about_unknowns
    }

    pub fn evaluate(&self, variables: &[(&str, &Value)]) -> Result<Evaluated, NoValue> {
        let bindings = variables.iter().map(|&(name, value)| (name, value, OnceLock::new())).collect();
        let scope = Scope { expr: self, bindings };
        convert::reset_marks();
        let result = functions::in_scope(|mut context| {
            context.set_variable_resolver(&scope);
            cel::Value::resolve_val(&self.tree, &context).map(|value| convert::from_cel(value.as_ref()))
        });
        if convert::touched_opaque() {
            return Err(NoValue::Opaque);
        }
        Ok(Evaluated { value: result.map_err(NoValue::Failed)?, saw_secret: convert::saw_secret() })
    }
}

fn parse(source: &str) -> Result<IdedExpr, String> {
    if source.len() > limits::EXPRESSION_CHARS {
        return Err(format!("the expression is longer than {} characters", limits::EXPRESSION_CHARS));
    }
    // Only the slower parser knows the macro of the lists extension.
    let parsed = if source.contains(".sortBy(") {
        functions::ENV.parser().parse(source)
    } else {
        PrattParser::new().enable_optional_syntax(true).parse(source)
    };
    parsed.map_err(|failure| match failure.errors.first() {
        Some(error) => format!("{} (at column {} of the expression)", error.msg, error.pos.1),
        None => "the expression cannot be parsed".into(),
    })
}

type Binding<'v> = (&'v str, &'v Value, OnceLock<Box<dyn Val + 'v>>);

/// Converts a variable when it is first used, and then only the fields that the expression selects.
struct Scope<'v> {
    expr: &'v Expr,
    bindings: Vec<Binding<'v>>,
}

impl VariableResolver for Scope<'_> {
    fn resolve<'b>(&'b self, variable: &str) -> Option<CowVal<'b, 'b>> {
        let (_, value, converted) = self.bindings.iter().find(|(name, ..)| *name == variable)?;
        let converted = converted.get_or_init(|| {
            let reads = self.expr.reads.iter().filter(|read| read.variable == variable);
            convert::to_cel_pruned(value, &reads.map(|read| read.fields.as_slice()).collect::<Vec<_>>())
        });
        Some(CowVal::Borrowed(converted.as_ref()))
    }
}
