//! Each kind of join, on resources that meet and on resources that only nearly do.

use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::Rules;
use crate::catalogue::Catalogue;
use crate::detect::Found;
use crate::stack::testing::{WIDGET, urn, value};
use crate::stack::{Provider, Records, Resource, UNKNOWN, Value};

const PART: &str = "acme:index/part:Part";

fn resource(token: &str, name: &str, inputs: Json) -> Resource {
    Resource { outputs: value(inputs.clone()), ..Resource::new(urn(token, name), token, value(inputs)) }
}

fn widget(inputs: Json) -> Resource {
    resource(WIDGET, "w", inputs)
}

fn part(inputs: Json) -> Resource {
    resource(PART, "p", inputs)
}

fn depending(resource: Resource, property: &str, token: &str, names: &[&str]) -> Resource {
    let sources = names.iter().map(|name| urn(token, name)).collect();
    Resource { dependencies: vec![(property.into(), sources)], ..resource }
}

/// For each pair of a subject and a rival, whether they meet on this join, in either order of the stack.
fn meet<const N: usize>(join: Json, pairs: [(Resource, Resource); N]) -> [bool; N] {
    let rule = json!({
        "title": "A fault", "effect": "refresh-drift", "types": [pairs[0].0.token], "cause": "A cause.", "cure": "A cure.",
        "rival": {"types": ["acme:*"], "join": join}, "proof": "reported", "sources": [], "examples": {"bad": [], "good": []},
    });
    let pack = tempfile::tempdir().unwrap();
    std::fs::create_dir(pack.path().join("policies")).unwrap();
    std::fs::write(pack.path().join("policies/conflict.yaml"), rule.to_string()).unwrap();
    let catalogue = Catalogue::load(Some(pack.path())).unwrap();
    let count = |stack: Vec<Resource>| {
        let (mut rules, mut found) = (Rules::new(&catalogue), Found::default());
        stack.iter().enumerate().for_each(|(index, resource)| rules.inspect_rest(resource, index, &mut found));
        rules.finish(&(&stack as &dyn Records), &mut found);
        found.findings.len()
    };
    pairs.map(|(subject, rival)| {
        let counts = [vec![subject.clone(), rival.clone()], vec![rival, subject]].map(count);
        assert!(counts == [0, 0] || counts == [1, 1], "{counts:?}");
        counts[0] == 1
    })
}

#[test]
fn refers_holds_by_an_identity_in_any_case() {
    let pair = |key: &str, text: &str| (widget(json!({key: "Main"})), part(json!({"widget": text})));
    let pairs =
        [pair("id", "Main"), pair("arn", "Main"), pair("name", "main"), pair("name", "main-2"), pair("label", "Main")];
    assert_eq!(meet(json!([{"refers": "widget"}]), pairs), [true, true, true, false, false]);
}

#[test]
fn refers_holds_by_a_dependency_that_is_surely_the_values_source() {
    let pair =
        |input: Json, names| (widget(json!({})), depending(part(json!({"widget": input})), "widget", WIDGET, names));
    let pairs = [
        pair(json!(UNKNOWN), &["w"]),
        pair(json!(UNKNOWN), &["other"]),
        pair(json!(UNKNOWN), &[]),
        pair(json!(UNKNOWN), &["w", "other"]),
        pair(json!([UNKNOWN, UNKNOWN]), &["w", "other"]),
    ];
    assert_eq!(meet(json!([{"refers": "widget"}]), pairs), [true, false, false, false, true]);
}

#[test]
fn a_dependency_of_a_block_says_nothing_about_a_known_value_in_it() {
    let pair = |target: &str| {
        let part = part(json!({"link": {"target": target, "note": UNKNOWN}}));
        (widget(json!({"name": "main"})), depending(part, "link", WIDGET, &["w"]))
    };
    assert_eq!(meet(json!([{"refers": "link.target"}]), ["main", "other", UNKNOWN].map(pair)), [true, false, true]);
}

#[test]
fn a_name_counts_only_in_one_place_and_a_dependency_anywhere() {
    let subject = || widget(json!({"name": "main", "location": "West Europe"}));
    let rival = |location: Json| part(json!({"widget": "main", "location": location}));
    let other_account = Some(Arc::new(Provider::new(urn("pulumi:providers:acme", "other"), &Value::Null)));
    let rivals = [
        rival(json!("westeurope")),
        rival(Json::Null),
        rival(json!("eastus")),
        rival(json!(UNKNOWN)),
        Resource { provider: other_account, ..rival(Json::Null) },
        depending(rival(json!("eastus")), "widget", WIDGET, &["w"]),
    ];
    assert_eq!(
        meet(json!([{"refers": "widget"}]), rivals.map(|rival| (subject(), rival))),
        [true, true, false, false, false, true]
    );
}

#[test]
fn same_provider_leaves_out_a_dependant_of_another_account() {
    let rival = || depending(part(json!({"widgetId": UNKNOWN})), "widgetId", WIDGET, &["w"]);
    let provider = Some(Arc::new(Provider::new(urn("pulumi:providers:acme", "other"), &Value::Null)));
    let pairs = [rival(), Resource { provider, ..rival() }].map(|rival| (widget(json!({})), rival));
    assert_eq!(meet(json!([{"refers": "widgetId"}, {"sameProvider": true}]), pairs), [true, false]);
}

#[test]
fn uses_goes_the_other_way_and_takes_a_pattern_and_other_identities() {
    let pair = |text: &str, key: &str| (widget(json!({"source": text})), part(json!({key: "left"})));
    let pairs =
        [pair("parts/left", "label"), pair("parts/right", "label"), pair("left", "label"), pair("parts/left", "name")];
    assert_eq!(
        meet(json!([{"uses": "source", "by": ["label"], "pattern": "^parts/(.+)$"}]), pairs),
        [true, false, false, false]
    );
}

#[test]
fn same_holds_for_equal_values_a_shared_element_or_none_at_all() {
    let pairs = [
        (json!(1), json!("1")),
        (json!(["a", "b"]), json!(["b", "c"])),
        (Json::Null, Json::Null),
        (json!(1), json!(2)),
        (json!(1), Json::Null),
        (json!([]), json!([])),
        (json!(UNKNOWN), json!(UNKNOWN)),
        (json!("[secret]"), json!("[secret]")),
    ];
    let pairs = pairs.map(|(slot, position)| (widget(json!({"slot": slot})), part(json!({"position": position}))));
    assert_eq!(
        meet(json!([{"same": "slot", "rival": "position"}]), pairs),
        [true, true, true, false, false, false, false, false]
    );
}

#[test]
fn two_unknowns_from_one_source_are_the_same_only_if_they_are_its_identity() {
    const SHELF: &str = "acme:index/shelf:Shelf";
    let meets = |key: &str, [first, second]: [&str; 2]| {
        let inputs = json!({"room": "a", key: UNKNOWN});
        let pair =
            (depending(widget(inputs.clone()), key, SHELF, &[first]), depending(part(inputs), key, SHELF, &[second]));
        meet(json!([{"same": "room"}, {"same": key}]), [pair])[0]
    };
    assert_eq!(
        [meets("shelfId", ["a", "a"]), meets("shelfId", ["a", "b"]), meets("colour", ["a", "a"])],
        [true, false, false]
    );
}

#[test]
fn same_except_needs_every_other_input_to_agree() {
    let rivals = [
        json!({"room": "a", "member": "y"}),
        json!({"room": "b"}),
        json!({"room": "a", "floor": 1}),
        json!({"hall": "a"}),
    ];
    let pairs = rivals.map(|inputs| (widget(json!({"room": "a", "member": "x"})), part(inputs)));
    assert_eq!(meet(json!([{"sameExcept": ["member"]}]), pairs), [true, false, false, false]);
}

#[test]
fn family_needs_one_module_and_one_name() {
    let rivals = ["acme:store/binMember:BinMember", "acme:store/boxMember:BoxMember", "acme:other/binMember:BinMember"];
    let pairs = rivals
        .map(|token| (resource("acme:store/binPolicy:BinPolicy", "a", json!({})), resource(token, "b", json!({}))));
    assert_eq!(meet(json!([{"family": "(Policy|Member)$"}]), pairs), [true, false, false]);
}

#[test]
fn every_clause_must_hold_and_no_resource_is_its_own_rival() {
    let pair = |name: &str, slot: u8| {
        (widget(json!({"name": "main", "widget": "main", "slot": 1})), part(json!({"widget": name, "slot": slot})))
    };
    let pairs = [pair("main", 1), pair("main", 2), pair("other", 1)];
    assert_eq!(meet(json!([{"refers": "widget"}, {"same": "slot"}]), pairs), [true, false, false]);
}
