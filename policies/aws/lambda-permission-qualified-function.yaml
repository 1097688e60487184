title: A permission whose function ends in an alias or version is replaced on every run
effect: phantom-replace
types: [aws:lambda/permission:Permission]
each: function
when: self.matches('^(arn:[^:]+:lambda:[^:]*:[^:]*:function:)?[^:]+:[^:]+$') && empty(inputs.?qualifier)
cause: The provider reads a qualified ARN back as a bare ARN and a `qualifier`, and a change to either forces replacement.
cure: Move the alias or version from the end of `function` to `qualifier`.
proof: reproduced
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/38558
  - https://github.com/hashicorp/terraform-provider-aws/issues/889
examples:
  bad:
    - at: function
      inputs: {action: "lambda:InvokeFunction", principal: events.amazonaws.com, function: "arn:aws:lambda:us-east-1:123456789012:function:example:live"}
      replay:
        files: {code.zip: "never run"}
        needs:
          - &runner
            name: runner
            type: aws:iam/role:Role
            inputs: {name: runner, assumeRolePolicy: {$json: {Version: "2012-10-17", Statement: [{Effect: Allow, Principal: {Service: lambda.amazonaws.com}, Action: sts:AssumeRole}]}}}
          - &function
            name: function
            type: aws:lambda/function:Function
            inputs: {runtime: python3.12, handler: main.run, role: "${runner.arn}", filename: code.zip, name: worker}
          - &live {name: live, type: aws:lambda/alias:Alias, inputs: {name: live, functionName: "${function.arn}", functionVersion: "$LATEST"}}
        written: {function: "${live.arn}"}
    - {at: function, inputs: {function: "api:live"}, replay: {skip: It is not set up for the lab.}}
  good:
    - inputs:
        action: lambda:InvokeFunction
        principal: events.amazonaws.com
        function: arn:aws:lambda:us-east-1:123456789012:function:example
        qualifier: live
      replay:
        files: {code.zip: "never run"}
        needs: [*runner, *function, *live]
        written: {function: "${function.arn}", qualifier: "${live.name}"}
    - inputs: {action: "lambda:InvokeFunction", principal: events.amazonaws.com, function: example}
      replay:
        files: {code.zip: "never run"}
        needs: [*runner, *function]
        written: {function: "${function.name}"}
