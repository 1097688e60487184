title: A new endpoint configuration under the same name never reaches its endpoint
family: fixed-name
types: [aws:sagemaker/endpoint:Endpoint]
path: endpointConfigName
rival:
  types: [aws:sagemaker/endpointConfiguration:EndpointConfiguration]
  join: [{uses: endpointConfigName, by: [name]}]
cause: The endpoint is deployed again only when `endpointConfigName` changes, and a replaced configuration keeps a fixed name.
cure: Leave `name` out of the configuration and of its models, so that each replacement gets a new one. This replaces them and redeploys the endpoint once.
risks: [replaces-resource]
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/14337
  - https://github.com/ministryofjustice/analytical-platform/issues/7152
