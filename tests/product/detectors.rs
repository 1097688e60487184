//! The general detectors, with the catalogue off.

use serde_json::{Value, json};

use crate::support::*;

const INSTANCE: &str = "aws:ec2/instance:Instance";
const DEPLOYMENT: &str = "kubernetes:apps/v1:Deployment";

fn check(resources: &[Value]) -> Value {
    WorkDir::new().check(&[export(resources)], &["--no-catalogue"])
}

#[test]
fn kubernetes_plans_what_is_not_echoed_and_nothing_else() {
    let object =
        |token, name, spec, live| deployed(token, name, json!({"metadata": {}, "spec": spec}), json!({"spec": live}));
    let report = check(&[
        object(DEPLOYMENT, "more", json!({"a": [1], "b": {}, "c": null}), json!({"a": [1, 2], "b": {"x": 1}, "d": 1})),
        object(DEPLOYMENT, "moved", json!({"a": [1, 2]}), json!({"a": [2, 1]})),
        object(DEPLOYMENT, "selector", json!({"selector": {"matchLabels": {}}}), json!({"selector": {}})),
        object(
            "kubernetes:apps/v1:DeploymentPatch",
            "patch",
            json!({"selector": {"a": "1"}}),
            json!({"selector": {"a": 1}}),
        ),
        object(DEPLOYMENT, "unknown", json!({"a": [], "b": UNKNOWN}), json!({})),
        object(DEPLOYMENT, "crd", json!({"x-kubernetes-a": true}), json!({"x_kubernetes_a": true})),
    ]);
    assert_eq!(
        rows(&report["findings"], &["property", "effect"]),
        [
            "moved spec.a[0] phantom-update",
            "moved spec.a[1] phantom-update",
            "patch spec.selector.a phantom-update",
            "selector spec.selector.matchLabels phantom-replace",
        ]
    );
}

#[test]
fn kubernetes_names_the_other_writer_and_is_silent_on_version_3() {
    let owner = json!({"manager": "autoscaler", "fieldsV1": {"f:spec": {"f:replicas": {}}}});
    let live = json!({"metadata": {"managedFields": [owner]}, "spec": {"replicas": 5}});
    let web = deployed(DEPLOYMENT, "web", json!({"metadata": {}, "spec": {"replicas": 2}}), live);
    assert!(check(std::slice::from_ref(&web))["findings"][0]["cause"].as_str().unwrap().contains("`autoscaler`"));
    let provider = format!("{}::id", urn("pulumi:providers:kubernetes", "default_3_30_2"));
    assert_eq!(check(&[with(web, json!({"provider": provider}))])["findings"], json!([]));
}

#[test]
fn kubernetes_heeds_ignore_changes_except_on_a_key_with_a_hyphen() {
    let keys = |value| json!({"spec": {"cpu": value, "ephemeral-storage": value, "example.com/a-b": value}});
    let web = deployed(DEPLOYMENT, "web", with(keys(1), json!({"metadata": {}})), keys(2));
    let report = check(&[with(web, json!({"ignoreChanges": ["spec"]}))]);
    assert_eq!(rows(&report["findings"], &["property"]), ["web spec.ephemeral-storage"]);
    assert!(report["findings"][0]["cure"].as_str().unwrap().contains("only after `pulumi refresh`"));
}

#[test]
fn an_input_that_did_not_take_is_found_through_the_providers_facts() {
    let instance = |name, inputs, stored| deployed(INSTANCE, name, inputs, stored);
    let report = check(&[
        instance("size", json!({"instanceType": "m5.large"}), json!({"instanceType": "t3.micro"})),
        instance("image", json!({"ami": "ami-1"}), json!({"ami": "ami-2"})),
        with(instance("ignored", json!({"ami": "ami-1"}), json!({"ami": "ami-2"})), json!({"ignoreChanges": ["ami"]})),
        instance("planned", json!({"ami": "ami-1"}), json!({"ami": "ami-2", "arn": UNKNOWN})),
    ]);
    assert_eq!(
        rows(&report["findings"], &["property", "effect"]),
        ["image ami phantom-replace", "size instanceType phantom-update"]
    );
}

#[test]
fn harmless_differences_are_not_even_doubtful() {
    let policy = |principal, action| json!({"Statement": [{"Principal": principal, "Action": action}]}).to_string();
    let pairs = [
        (json!("{\"a\": 1, \"b\": [2]}"), json!("{\"b\":[2],\"a\":1,\"c\":true}")),
        (json!("a: 1\nb: [2]\n"), json!("b:\n- 2\na: 1\n")),
        (json!(policy(json!("*"), json!(["s3:Get"]))), json!(policy(json!({"AWS": "*"}), json!("s3:Get")))),
        (
            json!(policy(json!({"AWS": "123456789012"}), json!(["a", "b"]))),
            json!(policy(json!({"AWS": "arn:aws:iam::123456789012:root"}), json!(["b", "a"]))),
        ),
        (json!(["a", "b"]), json!(["b", "a"])),
        (json!("core"), json!("https://example.com/v1/projects/p/networks/core")),
        (json!("arn:aws:iam::123456789012:role/web"), json!("web")),
        (json!("#!/bin/sh"), json!("3e2b31c72181b87149ff995e7202c0e3c0e3c0e3")),
        (json!({"size": 1}), json!({"size": 1, "kind": "ssd"})),
        (json!(80), json!("80")),
        (json!([]), json!(null)),
    ];
    let widget = |(index, (input, output)): (usize, &(Value, Value))| {
        deployed(WIDGET, &index.to_string(), json!({"a": input}), json!({"a": output}))
    };
    let widgets: Vec<_> = pairs.iter().enumerate().map(widget).collect();
    assert_eq!(places(&WorkDir::new().check(&[export(&widgets)], &["--show-doubtful"])), [""; 0]);
}

#[test]
fn a_difference_without_facts_is_hidden_until_asked_for_and_never_fails() {
    let dir = WorkDir::new();
    dir.save("stack.json", &export(&[deployed(WIDGET, "w", json!({"size": 1}), json!({"size": 2}))]));
    dir.save("config.json", &json!({"all": "mandatory", "general-input-did-not-take": {"showDoubtful": true}}));
    assert!(dir.run(&["check", "stack.json"]).stdout.starts_with("0 findings"));
    for flags in [["--show-doubtful", "--fail-on=low"], ["--config", "config.json"]] {
        let run = Run::of(dir.command(&["check", "stack.json"]).args(flags));
        assert!(run.code == 0 && run.stdout.contains("doubtful[general-input-did-not-take]"), "{}", run.stdout);
    }
}

#[test]
fn the_time_of_the_run_and_temporary_paths_are_volatile() {
    let now = jiff::Timestamp::now();
    let inputs = json!({
        "iso": format!("built {}", now.strftime("%Y-%m-%dT%H:%M:%S.123Z")), "seconds": now.as_second(), "millis": now.as_millisecond().to_string(),
        "go": "/tmp/chart2839401756/shop", "mktemp": "/tmp/tmp.Xk3fP9aZq1", "mac": "/var/folders/zz/y1x2w3v4/T/a",
        "windows": "C:\\Users\\ci\\AppData\\Local\\Temp\\tmpa8x_k2m9\\a.zip",
        "fixed": "2024-05-06T07:08:09Z", "today": now.strftime("%Y-%m-%d").to_string(), "mount": "/tmp/cache", "certs": "/tmp/k8s-webhook-server/serving-certs",
        "socket": "/tmp/mysql57.sock", "camel": "/tmp/MyCacheDir", "log": "/tmp/log4j2.xml", "account": 1234567890, "recorded": now.as_second(), "triggers": [now.as_second()],
    });
    let options = json!({"propertyDependencies": {"recorded": [urn("time:index/static:Static", "t")]}});
    let expected = ["w go", "w iso", "w mac", "w millis", "w mktemp", "w seconds", "w windows"];
    assert_eq!(places(&check(&[with(resource(WIDGET, "w", inputs), options)])), expected);
}

fn cure_for(token: &str, inputs: Value, path: &str) -> Option<String> {
    let report = check(&[with(resource(token, "r", inputs), json!({"ignoreChanges": [path]}))]);
    report["findings"][0]["cure"].as_str().map(String::from)
}

#[test]
fn a_path_that_ignores_nothing_gets_the_right_one() {
    let cases = [
        (INSTANCE, json!({}), "user_data", "userData"),
        (INSTANCE, json!({}), "instanceTpye", "instanceType"),
        (INSTANCE, json!({}), "root_block_device[0].volume_size", "rootBlockDevice.volumeSize"),
        (INSTANCE, json!({}), "ebsBlockDevice", "ebsBlockDevices"),
        (INSTANCE, json!({}), "ebsBlockDevices.volumeSize", "ebsBlockDevices[*].volumeSize"),
        (INSTANCE, json!({"monitoring": true}), "monitoring.enabled", "monitoring"),
        (WIDGET, json!({}), "tags['Name']", "tags.Name"),
        (WIDGET, json!({}), ".tags[Name]", "tags.Name"),
        (WIDGET, json!({"maxSize": 1}), "max_size", "maxSize"),
        (WIDGET, json!({"rules": [{"a": 1}]}), "rules.0.a", "rules[0].a"),
        (
            DEPLOYMENT,
            json!({}),
            "metadata.annotations.example.com/stamp",
            "metadata.annotations[\"example.com/stamp\"]",
        ),
    ];
    for (token, inputs, written, right) in cases {
        assert_eq!(cure_for(token, inputs, written), Some(format!("Write `{right}`.")), "{written}");
    }
}

#[test]
fn a_path_to_something_unset_is_fine() {
    for path in ["userData", "tags.cost_center", "tags[\"a.b\"]", "ebsBlockDevices[3].iops", "*", "tagsAll"] {
        assert_eq!(cure_for(INSTANCE, json!({"tags": {"costCenter": "1"}}), path), None, "{path}");
    }
    assert_eq!(cure_for(WIDGET, json!({"ports": [1]}), "port"), None);
}

#[test]
fn a_secret_that_moved_within_a_list_is_not_shown() {
    let inputs = json!({"metadata": {}, "env": [{"value": secret(json!("hunter2"))}, {"value": "plain"}]});
    let moved =
        deployed(DEPLOYMENT, "web", inputs, json!({"env": [{"value": secret(json!("plain"))}, {"value": "hunter2"}]}));
    let report = check(&[moved]);
    assert!(places(&report).len() == 2 && !report.to_string().contains("hunter2"));
}

#[test]
fn findings_past_the_limit_are_left_out_and_it_says_so() {
    let labels: Value = (0..150).map(|index| (index.to_string(), json!("x"))).collect();
    let report = check(&[deployed(
        DEPLOYMENT,
        "web",
        json!({"metadata": {"labels": labels}}),
        json!({"metadata": {"labels": {}}}),
    )]);
    assert_eq!(
        (places(&report).len(), rows(&report["skipped"], &["rule"])),
        (100, vec!["web general-kubernetes-diff".into()])
    );
}

#[test]
fn a_block_that_only_one_side_has_is_found_unless_it_is_computed() {
    let bucket = |name, inputs, stored| deployed("gcp:storage/bucket:Bucket", name, inputs, stored);
    let cors = json!({"cors": [{"origins": ["https://example.com"]}]});
    let report = check(&[
        bucket("added", json!({}), cors.clone()),
        bucket("dropped", cors, json!({"cors": null})),
        bucket("computed", json!({}), json!({"softDeletePolicy": {"retentionDurationSeconds": 604800}})),
    ]);
    assert_eq!(places(&report), ["added cors", "dropped cors"]);
}
