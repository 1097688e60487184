//! Compiles the rows of a rule into variants.

use std::collections::HashMap;
use std::sync::Arc;

use regex::Regex;
use semver::{Version, VersionReq};
use serde::Deserialize;

use super::family;
use super::format::{Assignments, FixFields, Flaw, JoinClause, Predicates, Risk, RivalFields, Row, Switch};
use super::variant::{EditTemplate, FixTemplate, Join, Kind, Pointer, Rival, Target, Variant};
use crate::expr::Expr;
use crate::stack::{PropertyPath, Segment, Value};

/// Which variables an expression may use.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Scope {
    Subject,
    Comparison,
    Rival,
    Pair,
}

impl Scope {
    fn variables(self) -> Vec<&'static str> {
        let own: &[_] = match self {
            Self::Subject => &["key", "path"],
            Self::Comparison => &["key", "path", "output", "outputs"],
            Self::Rival => &["outputs"],
            Self::Pair => &["key", "path", "rival"],
        };
        [&["self", "inputs"], own, &["provider", "resource", "dependencies", "row"]].concat()
    }
}

pub fn variants(rule: &'static str, rows: &[Row], predicates: &Predicates) -> Result<Vec<Variant>, Flaw> {
    let mut compiled = HashMap::new();
    let variant = |row| Compiler { row: &family::expand(row)?, predicates, compiled: &mut compiled }.variant(rule);
    rows.iter().map(variant).collect()
}

/// Parses a rule's path, in which `.` is the empty one.
pub fn path(row: &Row, field: &str, text: &str) -> Result<PropertyPath, Flaw> {
    if text == "." { Ok(PropertyPath::default()) } else { parse(row, field, text, PropertyPath::parse) }
}

fn parse<T, E: ToString>(row: &Row, field: &str, text: &str, parser: fn(&str) -> Result<T, E>) -> Result<T, Flaw> {
    parser(text).map_err(|error| row.flaw(field, error))
}

struct Compiler<'a> {
    row: &'a Row,
    predicates: &'a Predicates,
    /// The rows of a rule mostly share their expressions.
    compiled: &'a mut HashMap<(String, Scope), Arc<Expr>>,
}

impl Compiler<'_> {
    fn variant(mut self, rule: &'static str) -> Result<Variant, Flaw> {
        let (row, fields) = (self.row, &self.row.fields);
        let kind = self.kind()?;
        let scope = if matches!(kind, Kind::Comparison) { Scope::Comparison } else { Scope::Subject };
        let effect = *row.required("effect", &fields.effect)?;
        let versions = fields.versions.as_ref().map(|range| parse(row, "versions", range, VersionReq::parse));
        let property = self.path("property", &fields.property)?.unwrap_or_default();
        let risks = fields.risks.clone().unwrap_or_default();
        let warnings = risks.iter().map(|risk| warning(*risk));
        let cure: Vec<_> = std::iter::once(row.required("cure", &fields.cure)?.trim()).chain(warnings).collect();
        Ok(Variant {
            rule,
            row: row.index,
            types: row.required("types", &fields.types)?.clone(),
            versions: versions.transpose()?,
            effect,
            risks,
            severity: fields.severity.unwrap_or(effect.severity()),
            each: self.path("compare", &fields.compare)?.or(self.path("each", &fields.each)?).unwrap_or_default(),
            when: self.optional_expr("when", &fields.when, scope)?,
            fix: self.fix(&kind, &property, scope)?,
            property,
            kind,
            values: fields.values.as_ref().and_then(|values| Value::deserialize(values).ok()).unwrap_or_default(),
            symptom: fields.symptom.clone(),
            cause: row.required("cause", &fields.cause)?.clone(),
            cure: cure.join(" "),
            proof: *row.required("proof", &fields.proof)?,
            sources: row.required("sources", &fields.sources)?.clone(),
            ignorable: fields.ignorable.unwrap_or(true),
            is_built_in: false,
        })
    }

    fn path(&self, field: &str, text: &Option<String>) -> Result<Option<PropertyPath>, Flaw> {
        text.as_ref().map(|text| path(self.row, field, text)).transpose()
    }

    fn expr(&mut self, field: &str, source: &str, scope: Scope) -> Result<Arc<Expr>, Flaw> {
        let key = (source.to_owned(), scope);
        if let Some(known) = self.compiled.get(&key) {
            return Ok(known.clone());
        }
        let predicate = |name: &str| self.predicates.get(name).map(|found| (&*found.params, &*found.expression));
        let expr =
            Expr::compile(source, &scope.variables(), &predicate).map_err(|cause| self.row.flaw(field, cause))?;
        Ok(self.compiled.entry(key).or_insert(Arc::new(expr)).clone())
    }

    fn optional_expr(&mut self, field: &str, source: &Option<String>, scope: Scope) -> Result<Option<Arc<Expr>>, Flaw> {
        source.as_ref().map(|source| self.expr(field, source, scope)).transpose()
    }

    fn kind(&mut self) -> Result<Kind, Flaw> {
        let (row, fields) = (self.row, &self.row.fields);
        let (canonical, compare) = (("canonical", fields.canonical.is_some()), ("compare", fields.compare.is_some()));
        let (each, rival) = (("each", fields.each.is_some()), ("rival", fields.rival.is_some()));
        for pair in [[canonical, compare], [canonical, rival], [compare, rival], [each, compare]] {
            if let [(first, true), (second, true)] = pair {
                return Err(row.flaw(second, format!("`{first}` and `{second}` cannot stand together")));
            }
        }
        Ok(if let Some(form) = self.optional_expr("canonical", &fields.canonical, Scope::Subject)? {
            Kind::Canonical { form, remediate: fields.remediate.unwrap_or(false) }
        } else if fields.compare.is_some() {
            Kind::Comparison
        } else if let Some(rival) = &fields.rival {
            Kind::Relation(self.rival(rival)?)
        } else {
            row.required("when", &fields.when).map(|_| Kind::Condition)?
        })
    }

    fn rival(&mut self, rival: &RivalFields) -> Result<Rival, Flaw> {
        let clauses = rival.join.iter().flatten().enumerate();
        Ok(Rival {
            types: self.row.required("rival/types", &rival.types)?.clone(),
            when: self.optional_expr("rival/when", &rival.when, Scope::Rival)?,
            join: clauses.map(|(index, clause)| self.join(index, clause)).collect::<Result<_, _>>()?,
            pair: self.optional_expr("rival/pair", &rival.pair, Scope::Pair)?,
            property: self.path("rival/property", &rival.property)?,
            member: self.path("member", &self.row.fields.member)?,
        })
    }

    fn join(&self, index: usize, clause: &JoinClause) -> Result<Join, Flaw> {
        let field = |name: &str| format!("rival/join/{index}/{name}");
        let path = |name: &str, text: &str| path(self.row, &field(name), text);
        let regex = |name: &str, text: &str| parse(self.row, &field(name), text, Regex::new);
        let pointer = |name, text| {
            Ok(Pointer {
                path: path(name, text)?,
                by: clause.by.iter().flatten().map(|text| path("by", text)).collect::<Result<_, _>>()?,
                pattern: clause.pattern.as_ref().map(|text| regex("pattern", text)).transpose()?,
            })
        };
        if clause.rival.is_some() && clause.same.is_none() {
            return Err(self.row.flaw(&field("rival"), "it needs `same` beside it"));
        }
        let JoinClause { refers, uses, same, same_except, family, same_provider, .. } = clause;
        Ok(match (refers, uses, same, same_except, family, same_provider) {
            (Some(refers), None, None, None, None, None) => Join::Refers(pointer("refers", refers)?),
            (None, Some(uses), None, None, None, None) => Join::Uses(pointer("uses", uses)?),
            (None, None, Some(same), None, None, None) => Join::Same {
                subject: path("same", same)?,
                rival: path("rival", clause.rival.as_ref().unwrap_or(same))?,
            },
            (None, None, None, Some(left_out), None, None) => Join::SameExcept(left_out.clone()),
            (None, None, None, None, Some(ending), None) => Join::Family(regex("family", ending)?),
            (None, None, None, None, None, Some(true)) => Join::SameProvider,
            _ => {
                let cause = "a clause has exactly one of `refers`, `uses`, `same`, `sameExcept`, `family` and `sameProvider: true`";
                return Err(self.row.flaw(&format!("rival/join/{index}"), cause));
            }
        })
    }

    fn fix(&mut self, kind: &Kind, property: &PropertyPath, scope: Scope) -> Result<Option<FixTemplate>, Flaw> {
        let (row, fields) = (self.row, &self.row.fields);
        let written = match &fields.fix {
            Some(Switch::Detailed(fix)) => fix.clone(),
            Some(Switch::Flag(_)) | None => FixFields::default(),
        };
        let remediates = matches!(kind, Kind::Canonical { remediate: true, .. });
        if (remediates || written.safe == Some(true)) && fields.risks.iter().flatten().next().is_some() {
            return Err(row.flaw("risks", "a cure that has risks is not `safe`, and must not `remediate`"));
        }
        if matches!(fields.fix, Some(Switch::Flag(false))) {
            return Ok(None);
        }
        let edits = self.edits(&written, property, scope)?;
        Ok(match kind {
            _ if !edits.is_empty() => Some(FixTemplate { edits, safe: written.safe.unwrap_or(false) }),
            Kind::Canonical { form, .. } => Some(FixTemplate {
                edits: vec![EditTemplate::Set(Target::FromSelf(PropertyPath::default()), form.clone())],
                safe: written.safe.unwrap_or(remediates),
            }),
            _ if fields.fix.is_none() => None,
            _ => return Err(row.flaw("fix", "it needs one of `set`, `remove`, `ignore` and `upgrade`")),
        })
    }

    fn edits(&mut self, fix: &FixFields, property: &PropertyPath, scope: Scope) -> Result<Vec<EditTemplate>, Flaw> {
        let row = self.row;
        let target = |field: &str, text: Option<&String>| {
            let target = match text {
                None => Target::FromSelf(property.clone()),
                Some(text) => match text.strip_prefix("$.") {
                    Some(rest) => Target::FromInputs(path(row, field, rest)?),
                    None => Target::FromSelf(path(row, field, text)?),
                },
            };
            let is_wildcard =
                |step: &Segment| *step == Segment::Deep || (*step == Segment::Any && field != "fix/ignore");
            let has_wildcard = target.resolve(&PropertyPath::default()).0.iter().any(is_wildcard);
            if has_wildcard { Err(row.flaw(field, "the path of an edit cannot have a wildcard")) } else { Ok(target) }
        };
        let targets = |field, paths: &Option<Switch<Vec<String>>>| match paths {
            None | Some(Switch::Flag(false)) => Ok(Vec::new()),
            Some(Switch::Flag(true)) => Ok(vec![target(field, None)?]),
            Some(Switch::Detailed(paths)) => paths.iter().map(|text| target(field, Some(text))).collect(),
        };
        let assignments = match &fix.set {
            None => Vec::new(),
            Some(Assignments::ReportedPath(source)) => vec![(None, source)],
            Some(Assignments::ByPath(sources)) => sources.iter().map(|(path, source)| (Some(path), source)).collect(),
        };
        let mut edits = Vec::new();
        for (path, source) in assignments {
            edits.push(EditTemplate::Set(target("fix/set", path)?, self.expr("fix/set", source, scope)?));
        }
        edits.extend(targets("fix/remove", &fix.remove)?.into_iter().map(EditTemplate::Remove));
        edits.extend(targets("fix/ignore", &fix.ignore)?.into_iter().map(EditTemplate::Ignore));
        if let Some(version) = &fix.upgrade {
            edits.push(EditTemplate::Upgrade(parse(row, "fix/upgrade", version, Version::parse)?));
        }
        Ok(edits)
    }
}

fn warning(risk: Risk) -> &'static str {
    match risk {
        Risk::WidensAccess => "Take care: this can widen access.",
        Risk::LosesData => "Take care: this can lose data.",
        Risk::BreaksFreshDeployment => "Take care: this can break a fresh deployment.",
        Risk::ReplacesResource => "Take care: this can replace a deployed resource, so read the preview first.",
    }
}
