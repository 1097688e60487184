//! The format of a rule file, as types. `schemas/rule.json` is generated from them, and their comments are its text.
//!
//! The build script shares this folder, so it uses nothing of the crate but `Effect` and `Severity`.

mod example;
mod resolve;
#[cfg(test)]
mod schema;

use std::collections::BTreeMap;

pub use example::{Example, ExampleResource, Examples};
pub use resolve::{Flaw, ResolvedRule, Row};
#[cfg(test)]
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::finding::{Effect, Severity};

/// The name, without its ending, of a file that defines predicates. No rule can have it as an id.
pub const PREDICATES_FILE: &str = "_predicates";

pub type Object = serde_json::Map<String, Json>;

pub fn parse_yaml<T: serde::de::DeserializeOwned>(yaml: &str) -> Result<T, serde_saphyr::Error> {
    // Without strict booleans, `on` and `no` would not be strings.
    serde_saphyr::from_str_with_options(yaml, serde_saphyr::options! { strict_booleans: true, with_snippet: false })
}

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(JsonSchema), schemars(title = "A phantomdiff rule", deny_unknown_fields))]
pub struct RuleFile {
    #[serde(flatten)]
    pub fields: Fields,
    /// Variants of the rule, or further rules. What a row leaves out comes from the top of the file.
    #[cfg_attr(test, schemars(length(min = 1)))]
    pub table: Option<Vec<TableRow>>,
    /// Stacks on which the rule must fire, and stacks on which nothing may.
    pub examples: Option<Examples>,
}

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(JsonSchema), schemars(deny_unknown_fields))]
pub struct TableRow {
    /// Makes the row a rule of its own, with this id.
    pub id: Option<String>,
    #[serde(flatten)]
    pub fields: Fields,
    /// Examples for this row alone.
    pub examples: Option<Examples>,
}

/// What may stand both at the top of a file and in a row of its table.
#[derive(Clone, Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(JsonSchema))]
pub struct Fields {
    /// One line that describes the fault.
    pub title: Option<String>,
    /// Type tokens. * stands for any text.
    #[cfg_attr(test, schemars(length(min = 1)))]
    pub types: Option<Vec<String>>,
    /// The provider versions that have the fault, such as ">=5, <6".
    pub versions: Option<String>,
    /// What the fault does to a deployment.
    #[cfg_attr(test, schemars(schema_with = "schema::names::<Effect>", default))]
    pub effect: Option<Effect>,
    /// The default follows the effect.
    #[cfg_attr(test, schemars(schema_with = "schema::names::<Severity>", default))]
    pub severity: Option<Severity>,
    /// A path. The rule runs for each value there, as self.
    pub each: Option<String>,
    /// A path at which the input and the output are compared.
    pub compare: Option<String>,
    /// A CEL condition.
    pub when: Option<String>,
    /// A CEL expression that the value should equal.
    pub canonical: Option<String>,
    /// Whether the canonical form surely means the same.
    pub remediate: Option<bool>,
    /// The path to report, from self.
    pub property: Option<String>,
    /// A second resource that the fault needs.
    pub rival: Option<RivalFields>,
    /// Visible in CEL as row.
    pub values: Option<Object>,
    /// What the user will see.
    pub symptom: Option<String>,
    /// Why it happens.
    pub cause: Option<String>,
    /// What to change.
    pub cure: Option<String>,
    /// The cure as edits to the program, or false for none.
    pub fix: Option<Switch<FixFields>>,
    /// What can go wrong when the cure is followed.
    pub risks: Option<Vec<Risk>>,
    /// Whether ignoreChanges on the path cures the fault.
    pub ignorable: Option<bool>,
    /// How the fault is known.
    pub proof: Option<Proof>,
    /// Links to the evidence. A finding shows the first.
    pub sources: Option<Vec<String>>,

    /// A common kind of fault, which supplies the condition, the texts, the fix and examples.
    pub family: Option<Family>,
    /// In a family: the input that has the fault.
    pub path: Option<String>,
    /// In a family: the value at the path.
    pub value: Option<Json>,
    /// In respelled and declared-twice: the value that is read back.
    pub stored: Option<Json>,
    /// In removed-stays: the value that a fresh resource has.
    pub default: Option<Json>,
    /// In filled-in: whether the server always fills in exactly this value.
    pub always: Option<bool>,
    /// In two-owners: the rival's input that names one element of the list.
    pub member: Option<String>,
    /// In declared-twice: the inputs that identify the setting.
    pub key: Option<Vec<String>>,
    /// In fixed-name: inputs that change with the content.
    pub unless: Option<Vec<String>>,
    /// In a family: further inputs for the derived examples.
    pub given: Option<Object>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[cfg_attr(test, derive(JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Family {
    EmptyDropped,
    FilledIn,
    Respelled,
    RemovedStays,
    TwoOwners,
    DeclaredTwice,
    FixedName,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[cfg_attr(test, derive(JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Proof {
    Reported,
    Documented,
    Reproduced,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[cfg_attr(test, derive(JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Risk {
    WidensAccess,
    LosesData,
    BreaksFreshDeployment,
    ReplacesResource,
}

#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(test, derive(JsonSchema))]
#[serde(untagged)]
pub enum Switch<T> {
    Flag(bool),
    Detailed(T),
}

#[derive(Clone, Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(JsonSchema), schemars(deny_unknown_fields))]
pub struct FixFields {
    /// A CEL value for the reported path, or one for each of several paths.
    pub set: Option<Assignments>,
    /// True to remove the reported path, or the paths to remove.
    pub remove: Option<Switch<Vec<String>>>,
    /// True to add the reported path to ignoreChanges, or the paths to add.
    pub ignore: Option<Switch<Vec<String>>>,
    /// The release of the provider that ends the fault.
    pub upgrade: Option<String>,
    /// Whether the program means the same afterwards.
    pub safe: Option<bool>,
}

#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(test, derive(JsonSchema))]
#[serde(untagged)]
pub enum Assignments {
    ReportedPath(String),
    ByPath(BTreeMap<String, String>),
}

#[derive(Clone, Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(JsonSchema), schemars(deny_unknown_fields))]
pub struct RivalFields {
    /// The rival's type tokens.
    #[cfg_attr(test, schemars(length(min = 1)))]
    pub types: Option<Vec<String>>,
    /// A CEL condition in which self is the rival's inputs.
    pub when: Option<String>,
    /// How the two resources are linked. Every clause must hold.
    pub join: Option<Vec<JoinClause>>,
    /// A CEL condition over self and rival.
    pub pair: Option<String>,
    /// The rival's input that takes part in the conflict. A rival that ignores changes to it is no rival.
    pub property: Option<String>,
    /// In a family: further inputs of the rival for the derived examples.
    pub given: Option<Object>,
}

#[derive(Clone, Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(JsonSchema), schemars(deny_unknown_fields))]
#[serde(rename_all = "camelCase")]
pub struct JoinClause {
    /// The rival's input at this path points at the resource.
    pub refers: Option<String>,
    /// The resource's input at this path points at the rival.
    pub uses: Option<String>,
    /// With refers or uses: the properties that identify the target.
    #[cfg_attr(test, schemars(length(min = 1)))]
    pub by: Option<Vec<String>>,
    /// With refers or uses: a regular expression whose first group is the target's name.
    pub pattern: Option<String>,
    /// Both have an equal value at this path, or neither has one.
    pub same: Option<String>,
    /// With same: the rival's path, if it differs.
    pub rival: Option<String>,
    /// Both have equal values for every top-level input but these.
    pub same_except: Option<Vec<String>>,
    /// The two type tokens are equal once the match of this regular expression is cut out of their names.
    pub family: Option<String>,
    /// One provider manages both, even where a dependency links them.
    pub same_provider: Option<bool>,
}

/// A function that the CEL of every rule may call.
#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Predicate {
    pub description: Option<String>,
    #[serde(default)]
    pub params: Vec<String>,
    pub expression: String,
}

pub type Predicates = BTreeMap<String, Predicate>;
