title: A Helm chart that makes up a password replaces its Secret on every run
effect: phantom-replace
types: [kubernetes:core/v1:Secret]
each: data.*
# Helm's random text has the length that the chart asks for, and all but always letters of both cases.
# A chart that asks its users for that same length, as Harbor's and Datadog's do, cannot be judged this way.
# Nor can a deployed Secret, since its program may by now pass in the password that the chart once made.
table:
  - when: >-
      key == 'admin-password' && resource.parents.exists(token, token.endsWith('helm.sh/v3:Chart'))
      && inputs.metadata.labels['helm.sh/chart'].matches('^grafana-[0-9]')
      && [string(base64.decode(self))].all(text, text.matches('^[A-Za-z0-9]{40}$') && text.matches('[a-z][A-Z].*[a-z][A-Z]'))
      && !resource.?exists.orValue(false) && provider.?enableSecretMutable.orValue(false) != true
    cure: Set the chart value `adminPassword` or `admin.existingSecret`. If Grafana is deployed, use the password that it has.
  # Bitnami's charts. Ten characters are too few to ask for two changes of case.
  - when: >-
      key.endsWith('password') && resource.parents.exists(token, token.endsWith('helm.sh/v3:Chart'))
      && inputs.metadata.labels['helm.sh/chart'].matches('^(postgresql|redis|mysql|mariadb|mongodb|wordpress)-[0-9]')
      && [string(base64.decode(self))].all(text, text.matches('^[A-Za-z0-9]{10}$') && text.matches('[a-z][A-Z]')
      && text.matches('[A-Z].*[A-Z].*[A-Z]') && !text.matches('[a-z]{4}'))
      && !resource.?exists.orValue(false) && provider.?enableSecretMutable.orValue(false) != true
    cure: Give the chart the password in its values, or an `existingSecret`. If the server is deployed, use the one that it has.
    sources:
      - https://github.com/bitnami/charts/blob/0305f00e8bb27a3b812d7771362753a9d5d87eb5/bitnami/common/templates/_secrets.tpl
      - https://github.com/pulumi/pulumi-kubernetes/issues/205
cause: >-
  A `Chart` is rendered on every run, and this chart makes a new value unless it is given one. A `helm.v3.Chart` cannot
  look up the existing Secret.
proof: documented
sources: [https://github.com/grafana/helm-charts/blob/grafana-10.1.0/charts/grafana/templates/_helpers.tpl#L109]
examples:
  bad:
    - at: data.admin-password
      parents: [kubernetes:helm.sh/v3:Chart]
      inputs:
        metadata: {name: grafana, labels: {helm.sh/chart: grafana-10.1.0}}
        data: {admin-password: ZVhhTXBMZTFlWGFNcExlMWVYYU1wTGUxZVhhTXBMZTFlWGFNcExlMQ==}
      replay: {skip: needs the published chart}
    - at: data.postgres-password
      parents: [kubernetes:helm.sh/v3:Chart]
      inputs:
        metadata: {name: orders-postgresql, labels: {helm.sh/chart: postgresql-13.2.0}}
        data: {postgres-password: ZVhhTXBMZTFlWA==}
      replay: {skip: needs the published chart}
  good:
    - note: The program passes in the password of the deployed server.
      exists: true
      parents: [kubernetes:helm.sh/v3:Chart]
      inputs:
        metadata: {name: orders-postgresql, labels: {helm.sh/chart: postgresql-13.2.0}}
        data: {postgres-password: ZVhhTXBMZTFlWA==}
      replay: {skip: needs the published chart}
    - note: This kind of chart looks up the existing Secret.
      parents: [kubernetes:helm.sh/v4:Chart]
      inputs:
        metadata: {name: grafana, labels: {helm.sh/chart: grafana-10.1.0}}
        data: {admin-password: ZVhhTXBMZTFlWGFNcExlMWVYYU1wTGUxZVhhTXBMZTFlWGFNcExlMQ==}
      replay: {skip: needs the published chart}
    - parents: [kubernetes:helm.sh/v3:Chart]
      inputs:
        metadata: {name: grafana, labels: {helm.sh/chart: grafana-10.1.0}}
        data: {admin-password: ZVhhTXBMZTFlWGFNcExlMQ==}
      replay: {skip: needs the published chart}
    - note: A password that a person chose.
      parents: [kubernetes:helm.sh/v3:Chart]
      inputs:
        metadata: {name: orders-postgresql, labels: {helm.sh/chart: postgresql-13.2.0}}
        data: {postgres-password: TXlQYXNzd29yZA==}
      replay: {skip: needs the published chart}
