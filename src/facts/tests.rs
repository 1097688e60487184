use std::sync::Arc;

use super::changelog::Release;
use super::*;
use crate::stack::{Provider, Urn, Value};

fn resource(token: &str, version: &str) -> Resource {
    let settings = [("version", Value::from(version))].into_iter().collect();
    let provider = Some(Arc::new(Provider::new(Urn::new("urn:pulumi:s::p::pulumi:providers:x::p"), &settings)));
    Resource { provider, ..Resource::new(Urn::new("urn:pulumi:s::p::t::r"), token, Value::Null) }
}

fn path(text: &str) -> PropertyPath {
    PropertyPath::parse(text).unwrap()
}

#[test]
fn each_major_version_has_its_own_facts_or_none() {
    let has_region = |version| {
        Block::of_resource(&resource("aws:ec2/instance:Instance", version)).map(|block| block.get("region").is_some())
    };
    assert_eq!(
        ["7.1.0", "6.50.0", "", "3.0.0", "8.0.0"].map(has_region),
        [Some(true), Some(false), Some(true), None, None]
    );
}

#[test]
fn a_terraform_provider_has_a_twin_and_a_pulumi_provider_has_none() {
    let twin = |token, version| Twin::of(&resource(token, version)).map(|twin| (twin.token, twin.version));
    let found = |token, version: &str| Some((token, version.parse().ok()));
    assert_eq!(twin("google-beta:index/sqlUser:SqlUser", "6.49.2"), found("gcp:sql/user:User", "8.41.1"));
    assert_eq!(twin("aws:index/s3Bucket:S3Bucket", "5.100.0"), found("aws:s3/bucketV2:BucketV2", "6.83.4"));
    assert_eq!(twin("aws:index/s3Bucket:S3Bucket", "99.0.0"), found("aws:s3/bucket:Bucket", ""));
    assert!(Block::of_resource(&resource("aws:index/s3Bucket:S3Bucket", "99.0.0")).is_none());
    assert_eq!(twin("aws:s3/bucket:Bucket", "7.1.0"), None);
    assert_eq!(twin("postgresql:index/role:Role", "3.16.0"), None);
}

#[test]
fn a_twin_has_its_own_names_for_attributes() {
    let renamed = |token, text| Twin::of(&resource(token, "6.46.0")).unwrap().path(&path(text)).to_string();
    assert_eq!(renamed("aws:index/securityGroup:SecurityGroup", "ingresses[0].toPort"), "ingress[0].toPort");
    assert_eq!(renamed("aws:index/lambdaFunction:LambdaFunction", "functionName"), "name");
    assert_eq!(renamed("aws:index/lambdaFunction:LambdaFunction", "tags.functionName"), "tags.functionName");
}

#[test]
fn the_schema_is_walked_through_objects_lists_maps_and_documents() {
    let block = Block::of("aws:ec2/instance:Instance").unwrap();
    for text in ["id", "ebsBlockDevices[*].volumeSize", "rootBlockDevice.tags.any", "userData.any[0]", "**.any"] {
        assert!(block.has(&path(text)), "{text}");
    }
    for text in ["amy", "ebsBlockDevices.volumeSize", "rootBlockDevice[0]", "rootBlockDevice.size"] {
        assert!(!block.has(&path(text)), "{text}");
    }
    let names = |text| block.along(&path(text)).iter().map(|attribute| attribute.name).collect::<Vec<_>>();
    assert_eq!(names("ebsBlockDevices[1].tags.volumeSize"), ["ebsBlockDevices", "tags"]);
    assert_eq!(names("rootBlockDevice[0].volumeSize"), ["rootBlockDevice", "volumeSize"]);
}

#[test]
fn a_fix_is_named_only_if_it_is_later_and_of_the_same_attribute_and_fault() {
    let fixed = |token, version, text, fault| {
        fixed_in(&resource(token, version), &path(text), fault).map(|Release { version, .. }| version.to_string())
    };
    let (pulumi, terraform) =
        ("gcp:apigee/developerApp:DeveloperApp", "google:index/apigeeDeveloperApp:ApigeeDeveloperApp");
    assert_eq!(fixed(pulumi, "9.1.0", "scopes", Fault::Phantom).as_deref(), Some("9.28.0"));
    assert_eq!(fixed(terraform, "7.1.0", "scopes", Fault::Phantom).as_deref(), Some("7.37.0"));
    assert_eq!(fixed(pulumi, "9.28.0", "scopes", Fault::Phantom), None);
    assert_eq!(fixed(pulumi, "9.1.0", "status", Fault::Phantom), None);
    assert_eq!(fixed(pulumi, "9.1.0", "scopes", Fault::Missed), None);
}

#[test]
fn a_version_that_only_terraforms_provider_has_is_read_as_its_twins() {
    let twin = Twin::of(&resource("postgresql:index/grant:Grant", "1.26.0")).unwrap();
    assert_eq!(twin.version, "3.16.0".parse().ok());
    assert_eq!(twin.own_version(&"3.14.0".parse().unwrap()).unwrap().to_string(), "1.25.0");
    assert!(!is_bridged(&resource("postgresql:index/grant:Grant", "1.5.0")));
}

#[test]
fn names_and_shapes_are_translated_there_and_back() {
    let inputs = r#"{"functionName":"f","loggingConfig":[{"logFormat":"JSON"}],"tags":{"functionName":"x"}}"#;
    let function = resource("aws:index/lambdaFunction:LambdaFunction", "6.46.0");
    let function = Resource { inputs: Value::from_json(inputs).unwrap(), ..function };
    let twin = Twin::of(&function).unwrap();
    let expected = r#"{"loggingConfig":{"logFormat":"JSON"},"name":"f","tags":{"functionName":"x"}}"#;
    assert_eq!(twin.properties(&function.inputs).to_json(), expected);
    for (theirs, own) in
        [("name", "functionName"), ("loggingConfig.logGroup", "loggingConfig[0].logGroup"), ("tags.name", "tags.name")]
    {
        assert_eq!(twin.own_path(&function, &path(theirs)).to_string(), own);
        assert_eq!(twin.path(&path(own)).to_string(), theirs);
    }
    let block = Value::from_json(r#"{"logFormat":"Text"}"#).unwrap();
    assert_eq!(twin.own_value(&function, &path("loggingConfig"), &block).to_json(), r#"[{"logFormat":"Text"}]"#);
}

#[test]
fn an_old_pulumi_release_is_not_taken_for_terraforms_of_the_same_number() {
    assert!(!is_bridged(&resource("newrelic:index/alertPolicy:AlertPolicy", "3.13.0")));
    assert!(is_bridged(&resource("newrelic:index/alertPolicy:AlertPolicy", "3.94.0")));
}

#[test]
fn an_input_whose_declaration_was_not_read_is_not_taken_to_be_plain() {
    let block = Block::of("fastly:index/serviceVcl:ServiceVcl").unwrap();
    let comparison = |text| block.attribute_at(&path(text)).unwrap().comparison();
    assert_eq!(comparison("name"), Comparison::Plain);
    assert_eq!(["backends", "backends[0].port"].map(comparison), [Comparison::Normalised; 2]);
}
