title: A MySQL endpoint with a secret and a `databaseName` is updated on every run
effect: phantom-update
types: [aws:dms/endpoint:Endpoint]
versions: ">=6"
each: databaseName
when: >-
  self != '' && inputs.engineName in ['mysql', 'mariadb', 'aurora'] && has(inputs.secretsManagerArn)
  && (unknown(inputs.secretsManagerArn) || inputs.secretsManagerArn != '') && !resource.?exists.orValue(false)
cause: For these engines the provider sends the database's name only beside a user name and password.
cure: Remove `databaseName`, and choose the databases in the task's table mappings.
fix: {remove: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/dms/func.resourceEndpointCreate.goindex, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/dms/func.resourceEndpointSetState.goindex]
examples:
  bad:
    - {at: databaseName, inputs: {engineName: mysql, databaseName: shop, secretsManagerArn: &secret "arn:aws:secretsmanager:us-east-1:123456789012:secret:shop-AbCdEf"}}
  good:
    - inputs: {engineName: postgres, databaseName: shop, secretsManagerArn: *secret}
    - inputs: {engineName: mysql, databaseName: shop, serverName: db.example.com, username: dms}
