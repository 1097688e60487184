//! Families, row ids, predicates and fixes in a team's own rules.

use serde_json::{Value, json};

use crate::support::*;

/// One row of each family.
const FAMILIES: &str = "
types: [acme:index/widget:Widget]
proof: reported
table:
  - {id: acme-empty, family: empty-dropped, path: ports, value: [], sources: []}
  - {id: acme-filled, family: filled-in, path: limits.cpu, value: 2, sources: []}
  - {id: acme-always, family: filled-in, path: probe.period, value: 10, always: true, fix: {safe: true}, sources: []}
  - {id: acme-spelt, family: respelled, path: protocol, value: tcp, stored: TCP, sources: []}
  - {id: acme-stays, family: removed-stays, path: log.level, value: debug, default: info, sources: []}
  - {id: acme-fixed, family: fixed-name, path: archive, unless: [digest], sources: []}
  - id: acme-owners
    family: two-owners
    path: members
    member: user
    rival: {types: [acme:index/member:Member], join: [{refers: widgetId}]}
    sources: []
  - {id: acme-twice, family: declared-twice, types: [acme:index/policy:Policy], path: text, key: [widget], sources: []}
";

fn pack(files: &[(&str, &str)]) -> WorkDir {
    let dir = WorkDir::new();
    for (name, text) in files {
        dir.write(&format!("policies/{name}.yaml"), text);
    }
    dir
}

fn findings(dir: &WorkDir, inputs: Value) -> Value {
    dir.check(&[export(&[resource(WIDGET, "w", inputs)])], &[])["findings"].take()
}

#[test]
fn a_row_of_a_family_is_a_rule_with_its_own_examples_and_fix() {
    let dir = pack(&[("acme/faults", FAMILIES)]);
    assert_eq!(dir.run(&["test", "--strict"]).stdout, "8 passed, 0 failed\n");
    let found = findings(&dir, json!({"ports": [], "probe": {}, "protocol": "tcp", "archive": "app.zip"}));
    assert_eq!(
        rows(&found, &["property", "rule"]),
        ["w archive acme-fixed", "w ports acme-empty", "w probe.period acme-always", "w protocol acme-spelt"]
    );
    let edits = json!([{"op": "set", "path": "probe.period", "value": 10}]);
    assert_eq!(found[2]["fix"], json!({"edits": edits, "safe": true, "tested": false}));
    assert_eq!(
        findings(&dir, json!({"ports": [80], "protocol": "TCP", "archive": "app.zip", "digest": "1"})),
        json!([])
    );
}

#[test]
fn a_row_with_an_id_needs_its_own_source() {
    let rule = FAMILIES.replace("proof:", "sources: [https://example.com/1]\nproof:").replacen(", sources: []", "", 1);
    pack(&[("acme/faults", &rule)]).run(&["test"]).assert_refused("faults.yaml:6: `sources` is missing");
}

const RULE: &str = "
title: A fault
effect: phantom-update
types: [acme:index/widget:Widget]
when: isOdd(self.size)
property: size
cause: A cause.
cure: A cure.
proof: reported
sources: []
examples: {bad: [{at: size, inputs: {size: 1}}], good: [{inputs: {size: 2}}]}
";
const PREDICATE: (&str, &str) = ("_predicates", "isOdd: {params: [n], expression: n % 2 == 1}");

#[test]
fn rules_share_predicates_and_a_recursive_one_is_refused() {
    assert_eq!(pack(&[("acme/odd", RULE), PREDICATE]).run(&["test"]).stdout, "1 passed, 0 failed\n");
    let endless = ("_predicates", "isOdd:\n  params: [n]\n  expression: isOdd(n)");
    pack(&[("acme/odd", RULE), endless]).run(&["test"]).assert_refused("the predicate `isOdd` calls itself");
}

#[test]
fn a_row_without_an_example_or_an_expression_that_fails_is_a_warning() {
    let cases = [
        ("table: [{}, {when: self.size == 4}]", "table[1] is exercised by no bad example"),
        ("table: [{}, {when: self.size.lowerAscii() == 'a'}]", "an expression of table[1] fails"),
    ];
    for (table, warning) in cases {
        let dir = pack(&[("acme/odd", &format!("{RULE}{table}")), PREDICATE]);
        let run = dir.run(&["test"]);
        assert!(run.code == 0 && run.stdout.contains(warning), "{}", run.stdout);
        assert_eq!(dir.run(&["test", "--strict"]).code, 1);
    }
}

#[test]
fn a_fix_must_end_the_fault_and_a_risk_is_stated() {
    let with_fields = |fields: &str| pack(&[("acme/odd", &format!("{RULE}{fields}")), PREDICATE]);
    assert!(with_fields("fix: {set: self.size + 2}").run(&["test"]).stdout.contains("it still fires after its fix"));
    let found = findings(&with_fields("fix: {set: self.size + 1}\nrisks: [loses-data]"), json!({"size": 3}));
    assert_eq!(found[0]["cure"], "A cure. Take care: this can lose data.");
    assert_eq!(found[0]["fix"]["edits"][0]["value"], 4);
    with_fields("fix: {remove: true, safe: true}\nrisks: [loses-data]").run(&["test"]).assert_refused("is not `safe`");
}

#[test]
fn an_effect_or_a_fix_that_the_schema_contradicts_is_a_warning() {
    let rule = |path: &str, fields: &str| {
        let top =
            "family: respelled\ntypes: [aws:ec2/subnet:Subnet]\nvalue: A\nstored: a\nproof: reported\nsources: []";
        let row = format!("{top}\npath: {path}\ngiven: {{vpcId: vpc-1}}\n{fields}");
        pack(&[("aws/spelt", &row)]).run(&["test"]).stdout
    };
    for (path, fields, warning) in [
        ("availabilityZone", "", "`availabilityZone` forces a replacement, but the effect is `phantom-update`"),
        ("availabilityZone", "effect: refresh-drift", "but `risks` lacks `replaces-resource`"),
        ("vpcId", "effect: phantom-replace\nfix: {remove: true}", "the fix removes `vpcId`, which is required"),
        ("ipv6Native", "versions: '<7.2'\nfix: {upgrade: 7.1.0}", "an upgrade to 7.1.0, which `versions` includes"),
    ] {
        let output = rule(path, fields);
        assert!(output.contains(warning) && output.contains("1 passed"), "{output}");
    }
    for fields in ["effect: phantom-replace", "effect: refresh-drift\nrisks: [replaces-resource]", "versions: '<3'"] {
        assert_eq!(rule("availabilityZone", fields), "1 passed, 0 failed\n");
    }
}

#[test]
fn explain_finds_a_teams_rule_in_a_pack_below_the_current_folder() {
    let dir = WorkDir::new();
    assert_eq!(dir.run(&["init", "policy"]).code, 0);
    dir.write("policy/policies/acme/odd.yaml", RULE.replace("isOdd(self.size)", "self.size == 1"));
    assert!(dir.run(&["explain", "acme-odd"]).stdout.contains("A cause."));
}
