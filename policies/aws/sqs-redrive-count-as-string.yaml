title: A queue whose `maxReceiveCount` is a string is updated on every run
effect: phantom-update
types: [aws:sqs/queue:Queue]
# Later versions wait for SQS to echo the string, and time out instead.
versions: "<4.8"
each: redrivePolicy.maxReceiveCount
when: type(self) == string
cause: SQS accepts a quoted number but returns an integer, so the stored policy never equals the program's.
cure: Write `maxReceiveCount` as a JSON number.
proof: documented
sources:
  - https://github.com/hashicorp/terraform/issues/15579
  - https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/sqs_queue.html.markdown
examples:
  bad:
    - at: redrivePolicy.maxReceiveCount
      version: 1.28.0
      inputs: {redrivePolicy: {$json: {deadLetterTargetArn: "arn:aws:sqs:us-east-1:123456789012:dead", maxReceiveCount: "5"}}}
  good:
    - version: 1.28.0
      inputs: {redrivePolicy: {$json: {deadLetterTargetArn: "arn:aws:sqs:us-east-1:123456789012:dead", maxReceiveCount: 5}}}
