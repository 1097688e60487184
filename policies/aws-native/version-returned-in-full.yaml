effect: refresh-drift
versions: ">=1.64"
proof: documented
table:
  - id: aws-native-task-set-latest-platform
    title: A task set on the `LATEST` platform version is replaced after a refresh
    severity: high
    types: [aws-native:ecs:TaskSet]
    each: platformVersion
    when: self == 'LATEST'
    symptom: the task set will be replaced after every refresh.
    cause: AWS returns the version's number. A refresh saves that as the input, and restoring `LATEST` replaces the task set.
    cure: Give the number that the task set's outputs show. Refresh before you deploy the edit, or it can replace the task set.
    risks: [replaces-resource]
    sources: ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__ECS__TaskSet.TaskSet.json", "https://github.com/pulumi/pulumi-aws-native/blob/v1.74.1/provider/pkg/resources/path_classifier.go"]
    examples:
      bad: [{at: platformVersion, type: aws-native:ecs:TaskSet, inputs: {platformVersion: LATEST}}]
      good: [{type: aws-native:ecs:TaskSet, inputs: {platformVersion: 1.4.0}}]
  - id: aws-native-neptune-short-engine-version
    title: A Neptune cluster with a short `engineVersion` is updated after every refresh
    types: [aws-native:neptune:DbCluster]
    each: engineVersion
    when: self.matches('^[0-9]+[.][0-9]+$')
    cause: AWS returns all four parts of the version. A refresh saves that as the input, and the next update restores the short one.
    cure: Give the full version that the cluster's outputs show. Any other can upgrade the cluster.
    sources: ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__Neptune__DBCluster.Cluster.json", "https://github.com/pulumi/pulumi-aws-native/blob/v1.74.1/provider/pkg/resources/path_classifier.go"]
    examples:
      bad: [{at: engineVersion, type: aws-native:neptune:DbCluster, inputs: {engineVersion: "1.3"}}]
      good: [{type: aws-native:neptune:DbCluster, inputs: {engineVersion: 1.3.5.0}}]
