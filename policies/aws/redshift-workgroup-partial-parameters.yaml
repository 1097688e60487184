title: A Redshift Serverless workgroup lists only some of its parameters
effect: refresh-drift
types: [aws:redshiftserverless/workgroup:Workgroup]
table:
  - {versions: ">=6.51, <7.48"}
  # These versions save a set as it is read back. Later ones save it as planned, until a refresh.
  - {versions: "<6.51", effect: phantom-update}
each: configParameters
when: >-
  size(self) > 0
  && ['datestyle', 'enable_user_activity_logging', 'query_group', 'search_path'].exists(k, !self.exists(p, p.parameterKey == k))
cause: AWS returns every parameter with its default. The update that would remove the others changes nothing, and fails.
cure: Upgrade the provider to 7.48.0 or later. From 6.6 on, you can instead list every parameter with its stored value.
fix: {upgrade: 7.48.0}
proof: reported
sources: [https://github.com/pulumi/pulumi-aws/issues/4405, https://github.com/hashicorp/terraform-provider-aws/pull/49939]
examples:
  bad:
    - at: configParameters
      inputs: {namespaceName: reports, configParameters: [{parameterKey: enable_case_sensitive_identifier, parameterValue: "true"}]}
    - {at: configParameters, version: 6.32.0, inputs: {configParameters: [{parameterKey: datestyle, parameterValue: "ISO, MDY"}]}}
  good:
    - inputs: {namespaceName: reports}
    - inputs:
        namespaceName: reports
        configParameters:
          - {parameterKey: auto_mv, parameterValue: "true"}
          - {parameterKey: datestyle, parameterValue: "ISO, MDY"}
          - {parameterKey: enable_case_sensitive_identifier, parameterValue: "true"}
          - {parameterKey: enable_user_activity_logging, parameterValue: "true"}
          - {parameterKey: max_query_execution_time, parameterValue: "14400"}
          - {parameterKey: query_group, parameterValue: default}
          - {parameterKey: require_ssl, parameterValue: "true"}
          - {parameterKey: search_path, parameterValue: "$user, public"}
          - {parameterKey: use_fips_ssl, parameterValue: "false"}
