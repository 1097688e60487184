title: A Helm chart that makes its own certificate replaces its Secret on every run
effect: phantom-replace
types: [kubernetes:core/v1:Secret]
property: data
cause: A `Chart` is rendered on every run, and this chart signs a new certificate each time.
proof: reported
sources:
  - https://github.com/pulumi/pulumi-kubernetes/issues/2131
  - https://github.com/pulumi/pulumi-kubernetes/issues/1937
  - https://github.com/aws/eks-charts/issues/347
# These charts put a certificate from their values in the same Secret, so the name of the CA tells the two apart.
# A pattern is that name in base64, at each of the three offsets that it can have in the PEM text.
table:
  # The CA is `aws-load-balancer-controller-ca`.
  - when: >-
      self.metadata.labels['helm.sh/chart'].startsWith('aws-load-balancer-controller-')
      && !resource.parents.exists(token, token.matches('helm.sh/v4:|:yaml|:kustomize'))
      && string(base64.decode(self.data['ca.crt'])).sub('\\s', '').matches(
      'YXdzLWxvYWQtYmFsYW5jZXItY29udHJvbGxlci1jY|F3cy1sb2FkLWJhbGFuY2VyLWNvbnRyb2xsZXItY2|hd3MtbG9hZC1iYWxhbmNlci1jb250cm9sbGVyLWNh')
    cause: >-
      A `helm.v3.Chart` is rendered on every run and cannot look up the existing Secret, so this chart makes a new CA
      and key unless its values give them.
    cure: >-
      Give `caCert`, `cert` and `key` in the chart value `webhookTLS`. Or ignore `data` here and `webhooks` on the
      chart's webhook configurations, through a transform, which also hides what a later chart changes in them.
  # The CA is `Cilium CA`.
  - when: >-
      self.metadata.name == 'hubble-server-certs' && resource.parents.exists(token, token.endsWith('helm.sh/v3:Chart'))
      && string(base64.decode(self.data['ca.crt'])).sub('\\s', '').matches('Q2lsaXVtIENB|NpbGl1bSBDQ|DaWxpdW0gQ0')
    cure: Set the chart value `hubble.tls.auto.method` to `cronJob` or `certmanager`.
    sources:
      - https://github.com/cilium/cilium/issues/36012
      - https://github.com/cilium/cilium/issues/14550
      - https://github.com/cilium/cilium/pull/38355
  - when: >-
      self.metadata.labels.chart == 'harbor' && self.metadata.name.endsWith('-ingress') && has(self.data)
      && resource.parents.exists(token, token.endsWith(':Chart'))
    cure: >-
      Set the chart value `expose.tls.certSource` to `secret`, and name your own in `expose.tls.secret.secretName`.
    sources:
      - https://github.com/goharbor/harbor-helm/issues/786
      - https://github.com/goharbor/harbor-helm/blob/70564d52f0ade16a481c6cd29efc8db863b487ce/templates/ingress/secret.yaml
  # Any other chart. The pattern is the key usages that Helm's `genCA` gives every CA.
  - when: >-
      resource.parents.exists(token, token.endsWith('helm.sh/v3:Chart'))
      && ['ca.crt', 'ca', 'ca.pem', 'tls.crt'].exists(name, name in self.data
      && string(base64.decode(self.data[name])).sub('\\s', '').matches(
      'AwICpDAdBgNVHSUEFjAUBggrBgEFBQcDAQYIKwYBBQUHAw|MCAqQwHQYDVR0lBBYwFAYIKwYBBQUHAwEGCCsGAQUFBwM'
      + '|DAgKkMB0GA1UdJQQWMBQGCCsGAQUFBwMBBggrBgEFBQcDA'))
    cure: >-
      Give the chart a certificate of your own in its values, or have it use cert-manager. Check its documentation for
      either.
    sources: [https://github.com/Masterminds/sprig/blob/v3.3.0/crypto.go#L343]
examples:
  bad:
    - note: The CA's certificate is cut down to its name, `aws-load-balancer-controller-ca`.
      at: data
      parents: [kubernetes:helm.sh/v3:Chart]
      inputs:
        metadata: {name: aws-load-balancer-tls, labels: {helm.sh/chart: aws-load-balancer-controller-1.4.4}}
        type: kubernetes.io/tls
        data: &generated
          ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCllYZHpMV3h2WVdRdFltRnNZVzVqWlhJdFkyOXVkSEp2Ykd4bGNpMWpZUT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
          tls.crt: Y2VydA==
          tls.key: a2V5
      replay: {skip: needs the published chart}
    - note: The CA's certificate is cut down to its name, `Cilium CA`.
      at: data
      parents: [kubernetes:helm.sh/v3:Chart]
      inputs:
        metadata: {name: hubble-server-certs}
        type: kubernetes.io/tls
        data:
          ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tClEybHNhWFZ0SUVOQgotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
          tls.crt: Y2VydA==
          tls.key: a2V5
      replay: {skip: needs the published chart}
    - at: data
      parents: [kubernetes:helm.sh/v4:Chart]
      inputs:
        metadata: {name: harbor-ingress, labels: {chart: harbor}}
        type: kubernetes.io/tls
        data: {ca.crt: Y2E=, tls.crt: Y2VydA==, tls.key: a2V5}
      replay: {skip: needs the published chart}
    - note: The CA's certificate is cut down to its key usages.
      at: data
      parents: [kubernetes:helm.sh/v3:Chart]
      inputs:
        metadata: {name: webhook-tls}
        data:
          ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCkJBTUNBcVF3SFFZRFZSMGxCQll3RkFZSUt3WUJCUVVIQXdFR0NDc0dBUVVGQndNQ01BOD0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
      replay: {skip: needs the published chart}
  good:
    - note: A certificate from `webhookTLS`, signed by `Example CA`.
      parents: [kubernetes:helm.sh/v3:Chart]
      inputs:
        metadata: {name: aws-load-balancer-tls, labels: {helm.sh/chart: aws-load-balancer-controller-1.4.4}}
        type: kubernetes.io/tls
        data:
          ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tClJYaGhiWEJzWlNCRFFRPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
          tls.crt: Y2VydA==
          tls.key: a2V5
      replay: {skip: needs the published chart}
    - parents: [kubernetes:helm.sh/v3:Chart]
      ignoreChanges: [data]
      inputs:
        metadata: {name: aws-load-balancer-tls, labels: {helm.sh/chart: aws-load-balancer-controller-1.4.4}}
        type: kubernetes.io/tls
        data: *generated
      replay: {skip: needs the published chart}
    - note: This component lets the chart look up the Secret that it made before.
      parents: [kubernetes:helm.sh/v4:Chart]
      inputs:
        metadata: {name: aws-load-balancer-tls, labels: {helm.sh/chart: aws-load-balancer-controller-1.4.4}}
        type: kubernetes.io/tls
        data: *generated
      replay: {skip: needs the published chart}
    - note: A manifest that was rendered once does not change.
      parents: [kubernetes:yaml/v2:ConfigFile]
      inputs:
        metadata: {name: aws-load-balancer-tls, labels: {helm.sh/chart: aws-load-balancer-controller-1.4.4}}
        type: kubernetes.io/tls
        data: *generated
      replay: {skip: needs the published chart}
    - parents: [kubernetes:helm.sh/v3:Chart]
      inputs:
        metadata: {name: aws-load-balancer-tls, labels: {helm.sh/chart: shop-2.1.0}}
        type: kubernetes.io/tls
        data: *generated
      replay: {skip: needs the published chart}
    - note: A certificate from the values, signed by `Example CA`.
      parents: [kubernetes:helm.sh/v3:Chart]
      inputs:
        metadata: {name: hubble-server-certs}
        type: kubernetes.io/tls
        data:
          ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tClJYaGhiWEJzWlNCRFFRPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
          tls.crt: Y2VydA==
          tls.key: a2V5
      replay: {skip: needs the published chart}
    - note: Newer Cilium charts look up the Secret that they made before.
      parents: [kubernetes:helm.sh/v4:Chart]
      inputs:
        metadata: {name: hubble-server-certs}
        type: kubernetes.io/tls
        data:
          ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tClEybHNhWFZ0SUVOQgotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
          tls.crt: Y2VydA==
          tls.key: a2V5
      replay: {skip: needs the published chart}
