title: A Firehose processor parameter set to its default is added again and again
effect: refresh-drift
types: [aws:kinesis/firehoseDeliveryStream:FirehoseDeliveryStream]
each: "*.processingConfiguration.processors[*].parameters[*]"
# The parameters became a set in 6.22, and a set is saved as it was planned.
table:
  - versions: ">=6.22"
    when: &default "{'NumberOfRetries': '3', 'BufferIntervalInSeconds': '60'}[self.parameterName] == self.parameterValue"
  - {versions: "<6.22", effect: phantom-update, when: *default}
  # The default size depends on the destination and has changed, so only the documented case is predicted.
  - versions: ">=6.22"
    when: self.parameterName == 'BufferSizeInMBs' && self.parameterValue == '1' && inputs.destination != 'splunk'
  - versions: ">=6.22"
    when: &role >-
      self.parameterName == 'RoleArn'
      && inputs.exists(name, has(inputs[name].processingConfiguration) && inputs[name].roleArn == self.parameterValue)
  - {versions: "<6.22", effect: phantom-update, when: *role}
cause: The provider leaves out a processor parameter that has its default value when it reads the stream.
cure: Remove the parameter. Firehose wants both buffer parameters or neither, so if you need the other one, give this one a value that is not the default.
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/kinesis_firehose_delivery_stream.html.markdown
  - https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/internal/service/firehose/delivery_stream.go
examples:
  bad:
    - at: extendedS3Configuration.processingConfiguration.processors[0].parameters[0]
      inputs:
        destination: extended_s3
        extendedS3Configuration:
          processingConfiguration: {processors: [{type: Lambda, parameters: [{parameterName: NumberOfRetries, parameterValue: "3"}]}]}
    - at: extendedS3Configuration.processingConfiguration.processors[0].parameters[0]
      inputs:
        destination: extended_s3
        extendedS3Configuration:
          roleArn: arn:aws:iam::123456789012:role/example
          processingConfiguration:
            processors: [{type: Lambda, parameters: [{parameterName: RoleArn, parameterValue: "arn:aws:iam::123456789012:role/example"}]}]
    - {at: "extendedS3Configuration.processingConfiguration.processors[0].parameters[0]", version: 5.43.0, inputs: {destination: extended_s3, extendedS3Configuration: {roleArn: role, processingConfiguration: {processors: [{parameters: [{parameterName: NumberOfRetries, parameterValue: "3"}]}]}}}}
    - {at: "extendedS3Configuration.processingConfiguration.processors[0].parameters[0]", version: 7.30.0, inputs: {destination: extended_s3, extendedS3Configuration: {roleArn: role, processingConfiguration: {processors: [{parameters: [{parameterName: BufferSizeInMBs, parameterValue: "1"}]}]}}}}
    - {at: "extendedS3Configuration.processingConfiguration.processors[0].parameters[0]", version: 5.43.0, inputs: {destination: extended_s3, extendedS3Configuration: {roleArn: role, processingConfiguration: {processors: [{parameters: [{parameterName: RoleArn, parameterValue: "role"}]}]}}}}
  good:
    - inputs:
        destination: extended_s3
        extendedS3Configuration:
          processingConfiguration: {processors: [{type: Lambda, parameters: [{parameterName: NumberOfRetries, parameterValue: "5"}]}]}
    - note: The destination's own buffer is not a processor parameter.
      inputs: {destination: extended_s3, extendedS3Configuration: {bufferingInterval: 60, bufferingSize: 1}}
