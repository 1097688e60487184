family: respelled
effect: refresh-drift
severity: high
versions: ">=1.64"
risks: [replaces-resource]
proof: documented
symptom: the resource will be replaced after a refresh.
cause: AWS returns this value in another form. A refresh saves that as the input, and restoring the program's replaces the resource.
cure: Write the value as AWS returns it. Refresh before you deploy the edit, or it can replace the resource.
table:
  - id: aws-native-compute-environment-type-case
    title: A compute environment whose `type` is not in capitals is replaced after a refresh
    types: [aws-native:batch:ComputeEnvironment]
    path: type
    canonical: self.upperAscii()
    value: managed
    stored: MANAGED
    sources: ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__Batch__ComputeEnvironment.FargateCE1DBBBD09.json", "https://github.com/pulumi/pulumi-aws-native/blob/v1.74.1/provider/pkg/resources/path_classifier.go"]
  - id: aws-native-emr-application-type-case
    title: An EMR Serverless application whose `type` is in capitals is replaced after a refresh
    types: [aws-native:emrserverless:Application]
    path: type
    canonical: "{'SPARK': 'Spark', 'HIVE': 'Hive'}[?self].orValue(self)"
    value: SPARK
    stored: Spark
    sources: ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__EMRServerless__Application.HuntEmrApp.json", "https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts"]
  - id: aws-native-rds-engine-name-case
    title: A parameter or option group whose engine has capitals is replaced after a refresh
    types: [aws-native:rds:DbParameterGroup, aws-native:rds:DbClusterParameterGroup]
    path: family
    canonical: self.lowerAscii()
    value: MySQL8.4
    stored: mysql8.4
    sources: ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__RDS__DBParameterGroup.MixedCaseFamily.json", "https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts"]
  - id: aws-native-rds-engine-name-case
    types: [aws-native:rds:OptionGroup]
    path: engineName
    canonical: self.lowerAscii()
    value: MySQL
    stored: mysql
    sources: ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__RDS__OptionGroup.MixedCaseEngineName.json"]
  # An automatic name is taken over from the refreshed state, so it does no harm.
  - id: aws-native-redshift-name-case
    title: A Redshift cluster or parameter group whose name has capitals is replaced after a refresh
    types: [aws-native:redshift:Cluster]
    path: clusterIdentifier
    when: &named "!self.matches('[0-9a-f]{7}$')"
    canonical: self.lowerAscii()
    value: Warehouse
    stored: warehouse
    risks: [replaces-resource, loses-data]
    sources: ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__Redshift__Cluster.HuntRsCluster.json", "https://github.com/pulumi/pulumi-aws-native/blob/v1.74.1/provider/pkg/resources/path_classifier.go"]
  - id: aws-native-redshift-name-case
    types: [aws-native:redshift:ClusterParameterGroup]
    path: parameterGroupName
    when: *named
    canonical: self.lowerAscii()
    value: Warehouse
    stored: warehouse
    sources: ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__Redshift__ClusterParameterGroup.HuntRsCpg.json"]
  - id: aws-native-repository-template-prefix-slash
    title: A repository creation template whose `prefix` ends in a slash is replaced after a refresh
    types: [aws-native:ecr:RepositoryCreationTemplate]
    path: prefix
    canonical: self.sub('/$', '')
    value: cache/
    stored: cache
    sources: ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts#L6086", "https://github.com/pulumi/pulumi-aws-native/blob/v1.74.1/provider/pkg/resources/path_classifier.go"]
