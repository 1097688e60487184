//! Resource options that are missing, or that stand where they have no effect.

use crate::project::{PHANTOMDIFF, Project, edit};
use crate::report::check;

const PROGRAM: &str = "
- {name: web, type: 'shop:index:Web', component: true, ignoreChanges: [data]}
- name: settings
  type: kubernetes:core/v1:ConfigMap
  parent: web
  inputs: {metadata: {name: settings}, data: {mode: first}}
";

#[test]
#[ignore = "needs the lab: run scripts/test"]
fn a_component_ignores_nothing_for_its_child_and_a_rename_needs_an_alias() {
    let project = Project::new("options", PROGRAM);
    let up = project.up(&["--policy-pack", PHANTOMDIFF]).expect_success();
    assert_eq!(up.reported(), ["web general-ignore-changes-on-component advisory"]);
    project.set_program(&edit(PROGRAM, "first", "second"));
    assert!(project.preview(&[]).expect_success().steps().contains(&"settings replace".into()));

    let renamed = edit(&edit(PROGRAM, ", ignoreChanges: [data]", ""), "- name: settings", "- name: options");
    let findings = |program: &str| {
        project.set_program(program);
        check(&[&project.plan(&[])]).findings_with(&["rule"])
    };
    assert_eq!(findings(&renamed), ["options general-rename-without-alias"]);
    assert_eq!(findings(&format!("{renamed}  aliases: [settings]\n")), [""; 0]);
}

#[test]
#[ignore = "needs the lab: run scripts/test"]
fn the_kubernetes_provider_does_not_ignore_a_key_with_a_hyphen() {
    // The server rounds the quantity up to a thousandth.
    let limit_range = |key: &str| {
        let inputs = format!("{{spec: {{limits: [{{type: Pod, max: {{{key}: 100u}}}}]}}}}");
        format!("- {{name: {key}, type: 'kubernetes:core/v1:LimitRange', ignoreChanges: [spec], inputs: {inputs}}}\n")
    };
    let project = Project::new("hyphen", &["memory", "ephemeral-storage"].map(limit_range).concat());
    project.up(&[]).expect_success();
    assert_eq!(project.preview(&[]).expect_success().steps(), ["ephemeral-storage update"]);
    let report = check(&["--no-catalogue", &project.export(&[])]);
    assert_eq!(report.findings_with(&["rule"]), ["ephemeral-storage general-kubernetes-diff"]);
    project.refresh();
    assert_eq!(project.preview(&[]).expect_success().steps(), [""; 0]);
}
