//! General detectors that rest on a provider's facts or on several resources, and Terraform providers' twins.

use serde_json::{Value, json};

use crate::support::*;

fn check(resources: &[Value]) -> Value {
    WorkDir::new().check(&[export(resources)], &["--no-catalogue"])
}

/// The resource on its default provider of that version.
fn at(version: &str, resource: Value) -> Value {
    let package = resource["type"].as_str().unwrap().split(':').next().unwrap();
    let provider = urn(&format!("pulumi:providers:{package}"), &format!("default_{}", version.replace('.', "_")));
    with(resource, json!({"provider": format!("{provider}::id")}))
}

#[test]
fn azure_native_reports_what_azure_contradicts_as_a_missed_edit() {
    let account =
        |name, inputs, stored| at("3.10.0", deployed("azure-native:storage:StorageAccount", name, inputs, stored));
    let rules = |ranges: &[&str]| json!({"networkRuleSet": {"ipRules": ranges.iter().map(|range| json!({"iPAddressOrRange": range})).collect::<Value>()}});
    let report = check(&[
        account("flag", json!({"allowSharedKeyAccess": false}), json!({"allowSharedKeyAccess": true})),
        account("choice", json!({"minimumTlsVersion": "TLS1_2"}), json!({"minimumTlsVersion": "TLS1_0"})),
        account("tag", json!({"tags": {"team": "a", "Stage": "b"}}), json!({"tags": {"stage": "b"}})),
        account("element", rules(&["192.0.2.1", "192.0.2.2"]), rules(&["192.0.2.2"])),
    ]);
    assert_eq!(
        rows(&report["findings"], &["property", "effect"]),
        [
            "choice minimumTlsVersion missed-diff",
            "element networkRuleSet.ipRules missed-diff",
            "flag allowSharedKeyAccess missed-diff",
            "tag tags.team missed-diff",
        ]
    );
}

#[test]
fn azure_native_has_no_doubt_about_a_type_that_holds_the_resource_type() {
    let (asked, stored) = ("VirtualMachineScaleSets", "Microsoft.ContainerService/managedClusters/agentPools");
    let pool =
        deployed("azure-native:containerservice:AgentPool", "pool", json!({"type": asked}), json!({"type": stored}));
    assert_eq!(WorkDir::new().check(&[export(&[pool])], &["--show-doubtful"])["findings"], json!([]));
}

#[test]
fn azure_native_is_silent_on_azures_own_ways_to_answer() {
    let plan = "/subscriptions/0/resourceGroups/Shop/providers/Microsoft.Web/serverfarms/plan";
    let cases = [
        (
            "web:WebApp",
            json!({"name": "a", "location": "westus2", "kind": "app"}),
            json!({"name": "a/b", "location": "West US 2", "kind": "app,linux"}),
        ),
        (
            "web:WebApp",
            json!({"serverFarmId": plan, "resourceGroupName": "Shop"}),
            json!({"serverFarmId": plan.to_lowercase(), "resourceGroupName": null}),
        ),
        ("web:WebApp", json!({"hyperV": false}), json!({"hyperV": true})),
        (
            "web:WebApp",
            json!({"siteConfig": {"appSettings": [{"name": "A"}]}}),
            json!({"siteConfig": {"numberOfWorkers": 1}}),
        ),
        ("web:WebAppSlot", json!({"siteConfig": {"alwaysOn": true}}), json!({"siteConfig": {"alwaysOn": false}})),
        (
            "sql:Database",
            json!({"sku": {"name": "S0"}, "maxSizeBytes": 1000}),
            json!({"sku": {"name": "Standard"}, "maxSizeBytes": 1024}),
        ),
        ("servicebus:Queue", json!({"lockDuration": "PT60S"}), json!({"lockDuration": "PT1M"})),
        ("compute:VirtualMachine", json!({"osProfile": {"adminPassword": "x"}}), json!({"osProfile": {"secrets": []}})),
        (
            "network:VirtualNetwork",
            json!({"subnets": [{"name": "b"}]}),
            json!({"subnets": [{"name": "a"}, {"name": "b"}]}),
        ),
    ];
    for version in ["2.90.0", "3.10.0"] {
        let resource = |(index, (kind, inputs, stored)): (usize, &(&str, Value, Value))| {
            at(version, deployed(&format!("azure-native:{kind}"), &index.to_string(), inputs.clone(), stored.clone()))
        };
        assert_eq!(places(&check(&cases.iter().enumerate().map(resource).collect::<Vec<_>>())), [""; 0], "{version}");
    }
}

#[test]
fn a_field_that_the_server_adds_or_overrides_inside_a_set_is_found() {
    let plan = |name, rule: Value, stored| {
        let other = json!({"ruleName": "weekly", "targetVaultName": "v", "schedule": "cron(0 1 ? * 1 *)"});
        let rule = with(json!({"ruleName": "daily", "targetVaultName": "v"}), rule);
        let outputs = json!({"rules": [other, with(rule.clone(), stored)]});
        at("7.10.0", deployed("aws:backup/plan:Plan", name, json!({"rules": [rule, other]}), outputs))
    };
    let report = check(&[
        plan("added", json!({}), json!({"schedule": "cron(0 5 ? * * *)"})),
        plan("overridden", json!({"startWindow": 90}), json!({"startWindow": 480})),
        plan("zeros", json!({}), json!({"schedule": "", "lifecycle": null, "copyActions": []})),
    ]);
    assert_eq!(places(&report), ["added rules[0].schedule", "overridden rules[0].startWindow"]);
}

#[test]
fn a_provider_that_compares_json_or_links_forgives_only_their_form() {
    let rule = |name, stored: &str| {
        let (asked, stored) = (json!({"eventPattern": r#"{"source": ["shop"]}"#}), json!({"eventPattern": stored}));
        at("7.10.0", deployed("aws:cloudwatch/eventArchive:EventArchive", name, asked, stored))
    };
    let route = |name, stored: &str| {
        let link = format!("https://www.googleapis.com/compute/v1/projects/shop/global/networks/{stored}");
        at(
            "9.30.0",
            deployed(
                "gcp:compute/route:Route",
                name,
                json!({"network": "global/networks/core"}),
                json!({"network": link}),
            ),
        )
    };
    let report = check(&[
        rule("layout", r#"{"source":["shop"],"detail":{}}"#),
        rule("added", r#"{"source":["shop"],"region":["eu-west-1"]}"#),
        rule("case", r#"{"source":["Shop"]}"#),
        route("link", "core"),
        route("other", "edge"),
    ]);
    assert_eq!(places(&report), ["added eventPattern", "case eventPattern", "other network"]);
}

#[test]
fn only_the_plugin_framework_minds_an_empty_value_that_is_stored_as_none() {
    let list = |version| {
        at(
            version,
            deployed("cloudflare:index/list:List", version, json!({"description": ""}), json!({"description": null})),
        )
    };
    assert_eq!(places(&check(&[list("5.49.0"), list("6.17.0")])), ["6.17.0 description"]);
}

#[test]
fn a_fault_that_is_seen_names_the_release_that_mends_it() {
    let app = |version| {
        let (asked, stored) = (json!({"scopes": ["read"]}), json!({"scopes": ["read", "write"]}));
        check(&[at(version, deployed("gcp:apigee/developerApp:DeveloperApp", "app", asked, stored))])
    };
    let cure = |version| app(version)["findings"][0]["cure"].as_str().unwrap().to_owned();
    assert!(cure("9.1.0").contains("fixed in 9.28.0 of the provider: https://github.com/"), "{}", cure("9.1.0"));
    assert!(!cure("9.28.0").contains("fixed in"));
}

#[test]
fn two_resources_with_one_id_conflict_unless_they_may_be_two_objects() {
    let policy = |name, queue, text| {
        deployed(
            "aws:sqs/queuePolicy:QueuePolicy",
            name,
            json!({"queueUrl": queue, "policy": text}),
            json!({"id": "jobs"}),
        )
    };
    let report = check(&[policy("a", "jobs", "one"), policy("b", "jobs", "two")]);
    assert_eq!(rows(&report["findings"], &["property", "rule"]), ["a policy general-declared-twice"]);
    assert_eq!(places(&check(&[policy("a", "jobs", "one"), policy("b", "jobs", "one")])), [""; 0]);
    assert_eq!(places(&check(&[policy("a", "jobs", "one"), policy("b", "other", "two")])), [""; 0]);
}

#[test]
fn ignore_changes_on_a_component_is_reported_unless_a_child_has_it() {
    let stack = |of_child: Value| {
        let component =
            json!({"urn": urn("shop:index:Web", "web"), "type": "shop:index:Web", "ignoreChanges": ["size"]});
        let address = json!({"urn": urn(&format!("shop:index:Web${WIDGET}"), "child"), "ignoreChanges": of_child});
        places(&check(&[component, with(resource(WIDGET, "child", json!({"scaling": {"size": 1}})), address)]))
    };
    assert_eq!(stack(json!([])), ["web size"]);
    assert_eq!(stack(json!(["scaling.size"])), [""; 0]);
}

#[test]
fn a_create_and_a_delete_of_one_name_lack_an_alias() {
    let renamed = |token, old: Value, new: Value| {
        let (old, new) = (deployed(token, "old", old, json!({})), resource(token, "new", new));
        let steps = [
            json!({"op": "create", "urn": new["urn"], "newState": new}),
            json!({"op": "delete", "urn": old["urn"], "oldState": old}),
        ];
        WorkDir::new().check(&[plan(&steps)], &["--no-catalogue"])
    };
    let report = renamed(
        "aws:sqs/queue:Queue",
        json!({"name": "jobs", "delaySeconds": 1}),
        json!({"name": "jobs", "delaySeconds": 2}),
    );
    assert_eq!(rows(&report["findings"], &["property", "severity"]), ["new name high"]);
    assert!(report["findings"][0]["cure"].as_str().unwrap().contains(&urn("aws:sqs/queue:Queue", "old")));
    let object = |namespace| json!({"metadata": {"name": "reader", "namespace": namespace}});
    let record = |kind, zone| json!({"name": "example.com", "type": kind, "zoneId": zone});
    let cases = [
        (ROLE, object("shop"), object("shop"), true),
        (ROLE, object("shop"), object("other"), false),
        ("aws:s3/bucket:Bucket", json!({"bucket": "logs"}), json!({"bucket": "logs"}), true),
        ("aws:sqs/queue:Queue", json!({"name": "jobs-1a2b3c4"}), json!({"name": "jobs-5d6e7f8"}), false),
        ("aws:route53/record:Record", record("A", "Z1"), record("AAAA", "Z1"), false),
        ("aws:route53/record:Record", record("A", "Z1"), record("A", UNKNOWN), false),
    ];
    for (token, old, new, is_rename) in cases {
        assert_eq!(places(&renamed(token, old, new.clone())).len(), usize::from(is_rename), "{new}");
    }
}

#[test]
fn a_file_that_the_bridge_names_by_its_content_is_not_volatile() {
    let path = format!("/tmp/pulumi-asset-{}", "9f86d081884c7d65".repeat(4));
    let inputs = json!({"named": path, "random": "/tmp/pulumi-asset2839401756"});
    assert_eq!(places(&check(&[resource(WIDGET, "w", inputs)])), ["w random"]);
}

#[test]
fn a_path_into_a_document_is_not_widened_without_a_warning() {
    let policy = resource("aws:iam/policy:Policy", "p", json!({"policy": r#"{"Statement":[{"Sid":"a"}]}"#}));
    let report = check(&[with(policy, json!({"ignoreChanges": ["policy.Statement[0].Sid"]}))]);
    assert!(report["findings"][0]["cure"].as_str().unwrap().contains("every later edit"));
    assert!(report["findings"][0]["fix"].is_null());
}

#[test]
fn a_path_that_is_only_an_index_gets_no_empty_suggestion() {
    let report = check(&[with(resource(WIDGET, "w", json!({"size": 1})), json!({"ignoreChanges": ["[0]"]}))]);
    assert!(report["findings"][0]["cure"].as_str().unwrap().starts_with("Take the path out"));
}

#[test]
fn a_terraform_provider_gets_its_twins_rules_in_its_own_names() {
    let (group, rule) = ("aws:index/securityGroup:SecurityGroup", "aws:index/securityGroupRule:SecurityGroupRule");
    let stack = |ignored: Value| {
        let inline =
            json!({"ingresses": [{"fromPort": 443, "toPort": 443, "protocol": "tcp", "cidrBlocks": ["10.0.0.0/8"]}]});
        let standalone = resource(rule, "ssh", json!({"type": "ingress", "securityGroupId": UNKNOWN}));
        let resources = [
            with(resource(group, "web", inline), json!({"ignoreChanges": ignored})),
            with(standalone, json!({"propertyDependencies": {"securityGroupId": [urn(group, "web")]}})),
        ];
        rows(
            &WorkDir::new().check(&[export(&resources.map(|resource| at("6.46.0", resource)))], &[])["findings"],
            &["property", "rule"],
        )
    };
    assert_eq!(stack(json!([])), ["web ingresses aws-security-group-inline-and-standalone-rules"]);
    assert_eq!(stack(json!(["ingresses"])), [""; 0]);
}

#[test]
fn a_users_rule_sees_a_terraform_provider_as_it_is() {
    let (workdir, token) = (WorkDir::new(), "aws:index/securityGroup:SecurityGroup");
    workdir.rule(
        "open",
        json!({"types": [token], "versions": ">=6, <7", "when": "has(self.ingresses)", "property": "ingresses"}),
    );
    let report = workdir.check(&[export(&[at("6.46.0", resource(token, "web", json!({"ingresses": []})))])], &[]);
    assert_eq!(rows(&report["findings"], &["rule"]), ["web acme-open"]);
}
