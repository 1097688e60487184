//! What a provider's schema and source say of each attribute.

use semver::Version;

use super::table::Table;
use super::{Twin, twin};
use crate::stack::Resource;

/// The attributes of a resource type, or of an object in it.
#[derive(Clone, Copy)]
pub struct Block {
    table: Table,
    line: &'static str,
    /// A Terraform provider bridged at run time puts other names in the plural than the Pulumi provider does.
    bridged: bool,
    /// Pairs such as `functionName=name`: that provider's name for an attribute, and the one in the table.
    renamed: &'static str,
}

#[derive(Clone, Copy)]
pub struct Attribute {
    pub name: &'static str,
    flags: &'static str,
    child: Option<&'static str>,
    owner: Block,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Scalar,
    List,
    Set,
    Map,
    Object,
    Any,
}

/// How the provider compares a configured value with the stored one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    Plain,
    AsDocument,
    IgnoringCase,
    AsLink,
    /// A set with a hash function of its own, which may forgive spelling but not another number of elements.
    ByHash,
    Normalised,
    NotKnown,
}

impl Block {
    /// The facts for the resource's type and its provider's major version. Those of another version are never used.
    pub fn of_resource(resource: &Resource) -> Option<Self> {
        match twin::is_bridged(resource) {
            true => Twin::of(resource).filter(|twin| twin.has_facts).map(|twin| twin.block),
            false => Self::in_table(Table::of(resource.package(), resource.version())?, &resource.token),
        }
    }

    /// The type in each major version that has it, newest first.
    pub fn of_each_version(token: &str) -> impl Iterator<Item = Self> {
        Table::all(token.split(':').next().unwrap_or_default()).filter_map(|table| Self::in_table(table, token))
    }

    /// The type in the newest version of its Pulumi provider.
    pub fn of(token: &str) -> Option<Self> {
        Self::in_table(Table::of(token.split(':').next()?, None)?, token)
    }

    pub(super) fn in_table(table: Table, token: &str) -> Option<Self> {
        Some(Self { table, line: table.get(token)?, bridged: false, renamed: "" })
    }

    /// The release of the provider that these facts describe.
    pub fn version(self) -> Option<Version> {
        self.table.version()
    }

    pub(super) fn bridged(self, renamed: &'static str) -> Self {
        Self { bridged: true, renamed, ..self }
    }

    /// Whether names and shapes are exactly those that the program uses.
    pub fn is_exact(self) -> bool {
        !self.bridged
    }

    /// Whether the Terraform provider's source was read for this type, and not the SDK alone.
    pub fn was_read_from_source(self) -> bool {
        self.attributes().any(|attribute| attribute.is_computed() || attribute.comparison() != Comparison::NotKnown)
    }

    /// Unlike the older SDK, Terraform's plugin framework plans a change from no value to an empty one. Cloudflare's
    /// provider uses it for every type.
    pub fn tells_null_from_empty(self) -> bool {
        self.table.package == "cloudflare" && self.table.major >= 6
    }

    /// The name that a Terraform provider has for an attribute that Pulumi's provider renames.
    pub(super) fn terraform_name(self, name: &str) -> Option<&'static str> {
        let mut renamed = self.renamed.split(' ').filter_map(|pair| pair.split_once('='));
        renamed.find(|(_, pulumi)| *pulumi == name).map(|(terraform, _)| terraform)
    }

    pub fn attributes(self) -> impl Iterator<Item = Attribute> {
        self.line.split(' ').filter_map(move |entry| self.parse(entry))
    }

    fn parse(self, entry: &'static str) -> Option<Attribute> {
        let (name, rest) = entry.split_once(':')?;
        let (flags, child) = rest.split_once(':').map_or((rest, None), |(flags, child)| (flags, Some(child)));
        Some(Attribute { name, flags, child, owner: self })
    }

    pub fn get(self, name: &str) -> Option<Attribute> {
        let mut renamed = self.renamed.split(' ').filter_map(|pair| pair.split_once('='));
        let name = renamed.find(|(terraform, _)| *terraform == name).map_or(name, |(_, pulumi)| pulumi);
        let named = |entry: &&str| entry.strip_prefix(name).is_some_and(|rest| rest.starts_with(':'));
        match self.line.split(' ').find(named) {
            Some(entry) => self.parse(entry),
            None if self.bridged => self.attributes().find(|a| is_plural(name, a.name) || is_plural(a.name, name)),
            None => None,
        }
    }
}

fn is_plural(long: &str, short: &str) -> bool {
    matches!(long.strip_prefix(short), Some("s" | "es"))
        || long.strip_suffix("ies").is_some_and(|stem| short.strip_suffix('y') == Some(stem))
        || long.strip_suffix("ndices").is_some_and(|stem| short.strip_suffix("ndexes") == Some(stem))
}

impl Attribute {
    pub fn shape(self) -> Shape {
        match self.flags.chars().next() {
            Some('s' | 'n' | 'b') => Shape::Scalar,
            Some('l') => Shape::List,
            Some('t') => Shape::Set,
            Some('m') => Shape::Map,
            Some('o') => Shape::Object,
            _ => Shape::Any,
        }
    }

    /// The attributes of the object, or of the collection's elements.
    pub fn block(self) -> Option<Block> {
        Some(Block { line: self.owner.table.get(self.child?)?, renamed: "", ..self.owner })
    }

    pub fn comparison(self) -> Comparison {
        let letter = |letter| match letter {
            'P' => Some(Comparison::Plain),
            'J' => Some(Comparison::AsDocument),
            'K' => Some(Comparison::IgnoringCase),
            'L' => Some(Comparison::AsLink),
            'H' => Some(Comparison::ByHash),
            'D' => Some(Comparison::Normalised),
            _ => None,
        };
        self.flags.chars().find_map(letter).unwrap_or(Comparison::NotKnown)
    }

    pub fn is_text(self) -> bool {
        self.flags.starts_with('s')
    }

    pub fn is_input(self) -> bool {
        self.flags.contains('I')
    }

    pub fn is_optional_input(self) -> bool {
        self.is_input() && !self.is_required()
    }

    pub fn is_required(self) -> bool {
        self.flags.contains('R')
    }

    pub fn is_computed(self) -> bool {
        self.flags.contains('C')
    }

    pub fn has_default(self) -> bool {
        self.flags.contains('V')
    }

    pub fn forces_replacement(self) -> bool {
        self.flags.contains('F')
    }

    pub fn is_write_only(self) -> bool {
        self.flags.contains('W')
    }

    pub fn is_sensitive(self) -> bool {
        self.flags.contains('X')
    }
}
