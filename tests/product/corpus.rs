//! Reported faults beside their cured twins. `docs/accuracy.md` describes the corpus and the figures.

use std::fs;

use serde_json::{Value, json};

use crate::support::*;

struct Case(Value);

impl Case {
    fn all(folder: &str) -> Vec<Self> {
        let files = fs::read_dir(format!("{ROOT}/tests/corpus/{folder}")).unwrap();
        files.map(|file| Self(fs::read_to_string(file.unwrap().path()).unwrap().parse().unwrap())).collect()
    }

    fn text(&self, field: &str) -> &str {
        self.0[field].as_str().unwrap()
    }

    /// An export of the deployed stack, or the plan of its first preview.
    fn document(&self, twin: &str, is_deployed: bool) -> Value {
        let members = self.0[twin].as_array().unwrap();
        let token = format!("pulumi:providers:{}", self.text("package"));
        let version = self
            .0
            .get("good_version")
            .filter(|version| twin == "good" && version.is_string())
            .unwrap_or(&self.0["version"]);
        let own = members.iter().find(|member| member["type"] == token).map(|member| &member["inputs"]);
        let settings =
            [own, self.0.get("provider_config")].into_iter().flatten().filter(|more| more.is_object()).cloned();
        let provider = resource(&token, "default", with(settings.fold(json!({}), with), json!({"version": version})));
        let others =
            members.iter().filter(|member| member["type"] != token).map(|member| entry(member, members, is_deployed));
        let resources: Vec<_> = std::iter::once(provider).chain(others).collect();
        if is_deployed { export(&resources) } else { plan(&resources.iter().map(create).collect::<Vec<_>>()) }
    }

    /// A finding counts if it is about the target, and names the last key of its path.
    fn is_named_by(&self, finding: &Value) -> bool {
        let (name, path) = (self.0["target"]["name"].as_str().unwrap(), self.0["target"]["path"].as_str().unwrap());
        let mut words = path.split(|letter: char| !letter.is_alphanumeric() && !"_-".contains(letter));
        let key = words.rfind(|word| word.starts_with(|letter: char| letter.is_alphabetic())).unwrap_or_default();
        let message = finding["message"].as_str().unwrap();
        (name_of(finding) == name || message.contains(&format!("`{name}`"))) && message.contains(key)
    }
}

/// On a first preview, what another resource computes is unknown.
fn entry(member: &Value, members: &[Value], is_deployed: bool) -> Value {
    let address = |member: &Value| urn(member["type"].as_str().unwrap(), member["name"].as_str().unwrap());
    let (mut inputs, mut dependencies) = (member["inputs"].clone(), json!({}));
    for (key, names) in member["propertyDependencies"].as_object().into_iter().flatten() {
        let sources: Vec<_> =
            members.iter().filter(|other| names.as_array().unwrap().contains(&other["name"])).collect();
        dependencies[key] = sources.iter().map(|source| address(source)).collect();
        let is_among = |value: &Value, side| {
            sources.iter().any(|source| source[side].as_object().unwrap().values().any(|own| own == value))
        };
        let is_computed = |value: &Value| {
            (is_among(value, "outputs") || sources.iter().any(|source| source["id"] == *value))
                && !is_among(value, "inputs")
        };
        if let Some(value) = inputs.get_mut(key).filter(|_| !is_deployed) {
            hide(value, &is_computed);
        }
    }
    let options = json!({"outputs": member["outputs"], "propertyDependencies": dependencies, "ignoreChanges": member["ignoreChanges"]});
    with(resource(member["type"].as_str().unwrap(), member["name"].as_str().unwrap(), inputs), options)
}

fn hide(value: &mut Value, is_computed: &dyn Fn(&Value) -> bool) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| hide(item, is_computed)),
        Value::Object(map) => map.values_mut().for_each(|item| hide(item, is_computed)),
        Value::String(_) if is_computed(value) => *value = UNKNOWN.into(),
        _ => {}
    }
}

#[derive(Debug, Default)]
struct Score {
    caught: usize,
    predicted: usize,
    predictable: usize,
    /// Cases that give no reason to be uncaught.
    missed: Vec<String>,
    alarms: Vec<String>,
}

fn score(folder: &str, flags: &[&str]) -> Score {
    const RUNS: [(&str, bool); 4] = [("bad", true), ("bad", false), ("good", true), ("good", false)];
    let cases = Case::all(folder);
    // Each is a stack of its own, or the plans would be paired with each other and with the exports.
    let in_own_stack = |(index, document): (usize, Value)| {
        document.to_string().replace("urn:pulumi:dev::", &format!("urn:pulumi:dev{index}::")).parse().unwrap()
    };
    let documents = cases.iter().flat_map(|case| RUNS.map(|(twin, is_deployed)| case.document(twin, is_deployed)));
    let documents: Vec<Value> = documents.enumerate().map(in_own_stack).collect();
    let report = WorkDir::new().check(&documents, flags);
    let mut score = Score::default();
    for (index, case) in cases.iter().enumerate() {
        let findings = |run: usize| {
            let file = format!("input-{}.json", index * RUNS.len() + run);
            report["findings"].as_array().unwrap().iter().filter(move |finding| finding["file"] == file)
        };
        let [is_caught, is_predicted] = [0, 1].map(|run| findings(run).any(|finding| case.is_named_by(finding)));
        let is_predictable = case.text("visible_in") != "outputs";
        score.caught += usize::from(is_caught);
        score.predictable += usize::from(is_predictable);
        score.predicted += usize::from(is_predictable && is_predicted);
        score.missed.extend((!is_caught && case.0["uncaught"].is_null()).then(|| case.text("id").into()));
        score
            .alarms
            .extend(findings(2).chain(findings(3)).map(|finding| format!("{}: {}", case.text("id"), finding["rule"])));
    }
    let Score { caught, predicted, predictable, alarms, .. } = &score;
    println!(
        "{folder} {flags:?}: caught {caught} of {}, predicted {predicted} of {predictable}, {} alarms",
        cases.len(),
        alarms.len()
    );
    score
}

/// `floor` is the figures of `docs/accuracy.md`: caught, predicted and predictable.
#[track_caller]
fn assert_reaches(score: &Score, floor: [usize; 3]) {
    let figures = [score.caught, score.predicted, score.predictable];
    assert!(figures.iter().zip(floor).all(|(figure, least)| *figure >= least), "{figures:?} is below {floor:?}");
    assert_eq!(score.alarms, [""; 0]);
}

#[test]
fn every_case_is_caught_or_says_why_not_and_no_cured_twin_alarms() {
    for (score, floor) in [(score("founding", &[]), [101, 84, 86]), (score("trackers", &[]), [215, 150, 180])] {
        assert_eq!(score.missed, [""; 0]);
        assert_reaches(&score, floor);
    }
}

#[test]
fn the_general_detectors_alone_reach_their_figures_without_an_alarm() {
    let (founding, trackers) = (score("founding", &["--no-catalogue"]), score("trackers", &["--no-catalogue"]));
    assert_reaches(&founding, [48, 1, 86]);
    assert_reaches(&trackers, [119, 0, 180]);
}

#[test]
fn reports_that_no_rule_was_written_from_reach_their_figures() {
    assert_reaches(&score("blind", &[]), [17, 5, 20]);
    assert_reaches(&score("blind", &["--no-catalogue"]), [13, 0, 20]);
}
