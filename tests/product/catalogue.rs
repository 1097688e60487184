//! Tests that hold for every built-in rule.

use std::fs;

use serde_json::{Value, json};

use crate::support::*;

fn rule_files() -> Vec<std::path::PathBuf> {
    let files = walkdir::WalkDir::new(format!("{ROOT}/policies")).into_iter().map(|entry| entry.unwrap().into_path());
    files.filter(|file| file.is_file() && !file.ends_with("_predicates.yaml")).collect()
}

/// A changed copy is validated and compiled like a user's rule, which the built-in one is not at run time.
#[test]
fn every_row_is_valid_fires_on_a_bad_example_and_is_silent_on_all_good_ones() {
    let dir = WorkDir::new();
    for file in rule_files() {
        let name = file.strip_prefix(ROOT).unwrap().to_str().unwrap();
        dir.write(name, fs::read_to_string(&file).unwrap() + "\n# A copy.\n");
    }
    let run = dir.run(&["test", "--strict"]);
    assert!(run.code == 0, "{}{}", run.stdout, run.stderr);
    assert_eq!(dir.run(&["rules", "--pack", "."]).stdout, dir.run(&["rules"]).stdout);
}

#[test]
fn the_predicates_are_valid() {
    let run = WorkDir::new().run(&["rules", "--pack", ROOT]);
    assert_eq!((run.code, run.stderr), (0, String::new()));
}

#[test]
fn every_rule_has_a_source_and_a_short_message() {
    const LONGEST: usize = 280;
    let mut faults = Vec::new();
    for file in rule_files() {
        let rule: Value = serde_saphyr::from_str(&fs::read_to_string(&file).unwrap()).unwrap();
        for section in std::iter::once(&rule).chain(rule["table"].as_array().into_iter().flatten()) {
            let first = section.get("sources").map(|sources| sources[0].as_str().unwrap_or_default());
            if first.is_some_and(|source| !source.starts_with("https://")) {
                faults.push(format!("{}: no link", file.display()));
            }
            for field in ["cause", "cure", "symptom"] {
                if section[field].as_str().is_some_and(|text| text.len() > LONGEST || !text.trim_end().ends_with('.')) {
                    faults.push(format!("{}: `{field}` is too long, or has no full stop", file.display()));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_rule_reference_is_current() {
    let dir = WorkDir::new();
    assert_eq!(dir.run(&["rules", "--write-reference", "."]).code, 0);
    let pages = |folder: &std::path::Path| {
        let page =
            |file: std::io::Result<fs::DirEntry>| file.and_then(|file| Ok((file.file_name(), fs::read(file.path())?)));
        fs::read_dir(folder).unwrap().map(page).collect::<Result<std::collections::BTreeMap<_, _>, _>>().unwrap()
    };
    let is_current = pages(dir.path()) == pages(format!("{ROOT}/docs/rules").as_ref());
    assert!(is_current, "run: cargo run -- rules --write-reference docs/rules");
}

#[test]
fn a_secret_that_the_provider_may_update_is_not_said_to_be_replaced() {
    let effects = [json!({}), json!({"enableSecretMutable": true})].map(|settings| {
        let provider = resource("pulumi:providers:kubernetes", "cluster", settings);
        let secret = resource("kubernetes:core/v1:Secret", "login", json!({"metadata": {}, "stringData": {}}));
        let secret = with(secret, json!({"provider": format!("{}::id", provider["urn"].as_str().unwrap())}));
        rows(&WorkDir::new().check(&[export(&[provider, secret])], &[])["findings"], &["effect", "severity"])
    });
    assert_eq!(effects, [["login phantom-replace high"], ["login phantom-update medium"]]);
}
