title: A server certificate with its chain in the body, or with Windows line ends, is replaced on every run
effect: phantom-replace
types: [aws:iam/serverCertificate:ServerCertificate]
versions: ">=4"
table:
  - each: certificateBody
    when: size(self.split('-----BEGIN CERTIFICATE-----')) > 2 && empty(inputs.?certificateChain)
    cause: IAM keeps only the first certificate as the body, and returns the others as the chain.
    cure: Leave the first certificate in `certificateBody`, and move the others to `certificateChain`.
  - {each: certificateBody, when: &returns "self.trim().contains('\\r\\n')"}
  - {each: certificateChain, when: *returns}
cause: IAM returns the text with Unix line ends, and the provider compares it letter for letter.
cure: Remove the carriage returns from `{property}`.
proof: reported
sources:
  - https://github.com/hashicorp/terraform/issues/3837
  - https://github.com/hashicorp/terraform-provider-aws/issues/1215
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/iam/func.resourceServerCertificateRead.goindex
examples:
  bad:
    - at: certificateBody
      inputs: {certificateBody: "-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n-----BEGIN CERTIFICATE-----\nBBBB\n-----END CERTIFICATE-----\n"}
    - {at: certificateBody, inputs: {certificateBody: &windows "-----BEGIN CERTIFICATE-----\r\nAAAA\r\n-----END CERTIFICATE-----\r\n"}}
    - {at: certificateChain, inputs: {certificateChain: *windows}}
  good:
    - inputs:
        certificateBody: "-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n"
        certificateChain: "-----BEGIN CERTIFICATE-----\nBBBB\n-----END CERTIFICATE-----\n-----BEGIN CERTIFICATE-----\nCCCC\n-----END CERTIFICATE-----\n"
