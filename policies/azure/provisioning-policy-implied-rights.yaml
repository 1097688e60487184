title: A device provisioning policy that may write enrollments is updated on every run
effect: phantom-update
types: [azure:iot/dpsSharedAccessPolicy:DpsSharedAccessPolicy]
versions: ">=3"
each: "*"
when: key in ['enrollmentRead', 'registrationRead', 'registrationWrite'] && self == true && inputs.enrollmentWrite
cause: Azure leaves out the rights that `enrollmentWrite` implies, so the provider stores them as false.
cure: Add `enrollmentRead`, `registrationRead` and `registrationWrite` to `ignoreChanges`. Take them out again before you edit the policy, since the provider refuses `enrollmentWrite` without them.
fix: {ignore: [$.enrollmentRead, $.registrationRead, $.registrationWrite]}
proof: reported
sources: [https://github.com/pulumi/pulumi-azure/issues/768, https://github.com/hashicorp/terraform-provider-azurerm/issues/5630, https://github.com/Azure/azure-rest-api-specs/issues/10356]
examples:
  bad: [{at: enrollmentRead, inputs: {enrollmentWrite: true, enrollmentRead: true, registrationRead: true, registrationWrite: true}}]
  good:
    - inputs: {serviceConfig: true}
    - inputs: {enrollmentWrite: false, registrationRead: true}
