use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value as Json, json};

use super::*;
use crate::stack::testing::{secret, value};
use crate::stack::{UNKNOWN, Value};

/// Whether the first may be stored as the second, and whether the two mean the same.
fn relations(a: &str, b: &str) -> (bool, bool) {
    let (a, b) = (Value::from_json(a).unwrap(), Value::from_json(b).unwrap());
    (may_be_stored_as(&a, &b), mean_the_same(&a, &b))
}

#[test]
fn what_a_cloud_does_to_an_input_is_an_edit_when_a_person_does_it() {
    for (a, b) in [
        (r#""nginx:1.27""#, r#""registry.corp/nginx:1.27""#),
        (r#""Admin""#, r#""admin""#),
        (r#"["cp","a","b"]"#, r#"["cp","b","a"]"#),
        (r#"{"a":1}"#, r#"{"a":1,"b":2}"#),
        (r#"["a","a"]"#, r#"["a"]"#),
    ] {
        assert_eq!(relations(a, b), (true, false), "{a} {b}");
    }
}

#[test]
fn other_ways_to_write_one_value_are_in_both() {
    for (a, b) in [
        (r#""80""#, "80"),
        (r#""5m""#, r#""300s""#),
        (r#""2001:0db8::1""#, r#""2001:db8::1""#),
        (r#"{"tags":{}}"#, "{}"),
        (r#""{\"Action\": \"a\"}""#, r#""{\"Action\":[\"a\"]}""#),
    ] {
        assert_eq!(relations(a, b), (true, true), "{a} {b}");
    }
}

#[test]
fn different_values_are_in_neither() {
    for (a, b) in [
        (r#""*""#, r#""arn:aws:s3:::shop/*""#),
        (r#""1.1""#, r#""1.10""#),
        (r#"[{"port":443}]"#, r#"[{"port":443},{"port":22}]"#),
        (r#""{\"keep\":10}""#, r#""{\"keep\":5}""#),
    ] {
        assert_eq!(relations(a, b), (false, false), "{a} {b}");
    }
}

#[test]
fn each_way_to_store_an_input_has_its_likeness() {
    use Likeness::*;
    let cases = [
        (json!({"a": 1}), json!({"a": 1, "filled": 2}), Equal),
        (secret(json!("a")), json!("a"), Equal),
        (json!("main"), json!("projects/shop/networks/main"), Equivalent),
        (json!("123456789012"), json!("arn:aws:iam::123456789012:root"), Equivalent),
        (json!("#!/bin/sh"), json!("da39a3ee5e6b4b0d3255bfef95601890afd80709"), Equivalent),
        (json!("hello"), json!("aGVsbG8="), Equivalent),
        (json!("hunter2"), json!("****"), Equivalent),
        (json!({"on": false}), json!({}), Equivalent),
        (json!(r#"{"a": 1}"#), json!({"a": 1}), Equivalent),
        (json!(UNKNOWN), json!("anything"), Equivalent),
        (json!("Example.com"), json!("example.com."), Respelled),
        (json!(["a", "b"]), json!(["b", "a"]), Respelled),
        (json!("main"), json!("projects/shop/networks/not-main"), Different),
        (json!("a".repeat(40)), json!("b".repeat(40)), Different),
        (json!({"on": true}), json!({}), Different),
        (json!(["A", "b"]), json!(["a", "c"]), Different),
    ];
    for (input, output, expected) in cases {
        assert_eq!(likeness(&value(input.clone()), &value(output.clone())), expected, "{input} {output}");
    }
}

#[test]
fn a_cloud_may_fill_in_a_key_but_not_drop_one() {
    let (less, more) = (r#"{"a":1}"#, r#"{"a":1,"b":2}"#);
    assert_eq!([relations(less, more), relations(more, less)], [(true, false), (false, false)]);
}

#[test]
fn inputs_that_only_look_alike_do_not_mean_the_same() {
    for (a, b) in [
        (json!("main"), json!("projects/shop/networks/main")),
        (json!("example.com"), json!("example.com.")),
        (json!("hello"), json!("aGVsbG8=")),
        (json!("a b"), json!("ab")),
        (json!({"on": false}), json!({})),
        (json!({"action": "a"}), json!({"action": ["a"]})),
        (json!("10.0.0.1/8"), json!("10.0.0.0/8")),
        (json!("1G"), json!("1Gi")),
        (json!("5m"), json!("5M")),
        (json!("1"), json!("01")),
        (secret(json!("a")), secret(json!("b"))),
    ] {
        assert!(!mean_the_same(&value(a.clone()), &value(b.clone())), "{a} {b}");
    }
}

#[test]
fn a_server_changes_the_case_of_all_letters_or_of_none() {
    let forms = ["my-db", "MY-DB", "My-Db.", "my-Db", "my_db"].map(|later| is_normalised_form("My-Db", later));
    assert_eq!(forms, [true, true, true, false, false]);
}

#[test]
fn a_server_may_drop_leading_zeros_but_adds_none() {
    assert_eq!([is_normalised_form("01", "1"), is_normalised_form("1", "01")], [true, false]);
}

#[test]
fn only_elements_with_no_counterpart_are_unmatched() {
    let (inputs, outputs) = (value(json!(["A", "gone", "b", "b"])), value(json!(["b", "a", "new"])));
    let unmatched = Unmatched::between(inputs.elements(), outputs.elements()).unwrap();
    assert_eq!((unmatched.inputs, unmatched.outputs), (vec![1], vec![2]));
}

/// Small trees of few leaves, so that two of them are often alike.
fn tree() -> impl Strategy<Value = Json> {
    let leaves = [json!(80), json!("80"), json!("a"), json!("A"), json!(""), json!("5m"), json!("300s"), json!(true)];
    proptest::sample::select(leaves.to_vec()).prop_recursive(2, 6, 2, |inner| {
        let map = proptest::collection::vec(("[ab]", inner.clone()), 0..3).prop_map(Json::from_iter);
        prop_oneof![proptest::collection::vec(inner, 0..3).prop_map(Json::from), map]
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn meaning_the_same_is_reflexive_symmetric_and_the_stricter_relation(a in tree(), b in tree()) {
        let (a, b) = (value(a), value(b));
        prop_assert!(mean_the_same(&a, &a) && likeness(&a, &a) == Likeness::Equal);
        prop_assert_eq!(mean_the_same(&a, &b), mean_the_same(&b, &a));
        prop_assert!(!mean_the_same(&a, &b) || may_be_stored_as(&a, &b));
    }
}
