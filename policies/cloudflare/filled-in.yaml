family: filled-in
effect: refresh-drift
table:
  - id: cloudflare-zone-vanity-name-servers-unset
    types: [cloudflare:index/zone:Zone]
    versions: ">=6, <6.4"
    path: vanityNameServers
    value: []
    always: true
    cure: >-
      Upgrade the provider to 6.4.0 or later, or set `vanityNameServers` to the list that the zone has. An empty list
      removes any custom name servers.
    fix: {upgrade: 6.4.0}
    proof: reported
    sources: [https://github.com/cloudflare/terraform-provider-cloudflare/issues/5891]
  - id: cloudflare-gateway-filters-unset
    types: [cloudflare:index/zeroTrustGatewayPolicy:ZeroTrustGatewayPolicy]
    versions: ">=6, <6.15"
    path: filters
    value: [dns]
    cure: Upgrade the provider to 6.15.0 or later.
    fix: {upgrade: 6.15.0}
    sources: [https://github.com/cloudflare/terraform-provider-cloudflare/commit/8f52f45fa117bed9f266ab133226455dda63c95a]
  - id: cloudflare-spectrum-edge-addresses-unset
    types: [cloudflare:index/spectrumApplication:SpectrumApplication]
    # From 6.7 on, a refresh leaves the list unset.
    versions: ">=6, <6.7"
    path: edgeIps.ips
    given: {tls: "off"}
    value: ["192.0.2.1"]
    cure: Upgrade the provider to 6.14.0 or later.
    fix: {upgrade: 6.14.0}
    sources: [https://github.com/cloudflare/terraform-provider-cloudflare/commit/9281cdbaf2e34f1a057bba172436afde49222449]
  - id: cloudflare-spectrum-tls-unset
    types: [cloudflare:index/spectrumApplication:SpectrumApplication]
    versions: ">=6, <6.7"
    path: tls
    value: "off"
    always: true
    cure: Upgrade the provider to 6.7.0 or later.
    fix: {upgrade: 6.7.0}
    sources:
      - https://github.com/cloudflare/terraform-provider-cloudflare/commit/7ea119586398c2ad071a931fe5617a4553401b73
      - https://github.com/cloudflare/cf-terraforming/blob/96600579454d27dd7c955b5bac506ecdbaaaa2b7/testdata/cloudflare/v5/cloudflare_spectrum_application.yaml
  - id: cloudflare-ruleset-logging-unset
    types: [cloudflare:index/ruleset:Ruleset]
    versions: ">=6.1, <6.7"
    path: rules[*].logging
    value: {enabled: true}
    cure: Upgrade the provider to 6.7.0 or later.
    fix: {upgrade: 6.7.0}
    sources: [https://github.com/cloudflare/terraform-provider-cloudflare/commit/ee112290102889519d36e64eef7a09c2eb580f28]
  - id: cloudflare-ruleset-logging-unset
    types: [cloudflare:index/ruleset:Ruleset]
    versions: ">=6.1, <6.7"
    path: rules[*].logging
    when: self.action == 'skip'
    given: {rules: [{action: skip}]}
    value: {enabled: true}
    always: true
    cure: "Add `logging: {enabled: true}` to the rule, or upgrade the provider to 6.7.0 or later."
    fix: {upgrade: 6.7.0}
  - id: cloudflare-steering-policy-unset
    family: none
    title: A load balancer with no steering policy is updated after each refresh
    types: [cloudflare:index/loadBalancer:LoadBalancer]
    versions: ">=6, <6.8"
    compare: "."
    when: "!isSet(self.?steeringPolicy) && output.steeringPolicy in ['geo', 'off']"
    property: steeringPolicy
    cause: Cloudflare reports the policy that it chose, and these releases plan to empty it again.
    cure: Upgrade the provider to 6.8.0 or later.
    fix: {upgrade: 6.8.0}
    sources: [https://github.com/cloudflare/terraform-provider-cloudflare/commit/3d065828d926b39d839a62c8c0db52885a536f94]
    examples:
      bad:
        - {at: steeringPolicy, inputs: {name: www.example.com}, outputs: {steeringPolicy: "off"}}
      good:
        - {inputs: {name: www.example.com, steeringPolicy: "off"}, outputs: {}}
  - id: cloudflare-worker-domain-environment-unset
    types: [cloudflare:index/workersCustomDomain:WorkersCustomDomain]
    versions: ">=6.12, <6.15"
    path: environment
    value: production
    always: true
    severity: high
    symptom: the domain will be replaced after every refresh.
    cure: Upgrade the provider to 6.15.0 or later.
    fix: {upgrade: 6.15.0}
    sources:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.18.0/internal/services/workers_custom_domain/schema.go
      - https://github.com/cloudflare/cf-terraforming/blob/96600579454d27dd7c955b5bac506ecdbaaaa2b7/testdata/cloudflare/v5/cloudflare_workers_custom_domain.yaml
  - id: cloudflare-worker-previews-unset
    types: [cloudflare:index/workersScriptSubdomain:WorkersScriptSubdomain]
    versions: ">=6.3, <6.10"
    path: previewsEnabled
    value: true
    always: true
    cure: Set `previewsEnabled`. With `true`, each version of the worker has a public address.
    fix: false
    sources:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.10.1/internal/services/workers_script_subdomain/schema.go
      - https://github.com/cloudflare/cf-terraforming/blob/96600579454d27dd7c955b5bac506ecdbaaaa2b7/testdata/cloudflare/v5/cloudflare_workers_script_subdomain.yaml
  - id: cloudflare-queue-consumer-settings-unset
    types: [cloudflare:index/queueConsumer:QueueConsumer]
    versions: ">=6.12, <6.15"
    path: settings
    value: {batchSize: 10}
    always: true
    severity: high
    symptom: the consumer will be replaced after every refresh.
    cure: Upgrade the provider to 6.15.0 or later.
    fix: {upgrade: 6.15.0}
    sources:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.18.0/internal/services/queue_consumer/schema.go
      - https://github.com/cloudflare/cf-terraforming/blob/96600579454d27dd7c955b5bac506ecdbaaaa2b7/testdata/cloudflare/v5/cloudflare_queue_consumer.yaml
  - id: cloudflare-health-check-description-unset
    types: [cloudflare:index/healthcheck:Healthcheck]
    versions: ">=6, <6.15"
    path: description
    value: ""
    always: true
    cure: Upgrade the provider to 6.15.0 or later.
    fix: {upgrade: 6.15.0}
    sources:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.18.0/internal/services/healthcheck/schema.go
      - https://github.com/cloudflare/cf-terraforming/blob/96600579454d27dd7c955b5bac506ecdbaaaa2b7/testdata/cloudflare/v5/cloudflare_healthcheck.yaml
  - id: cloudflare-monitor-probe-zone-unset
    types: [cloudflare:index/loadBalancerMonitor:LoadBalancerMonitor]
    versions: ">=6, <6.7"
    path: probeZone
    value: ""
    always: true
    cure: Upgrade the provider to 6.7.0 or later.
    fix: {upgrade: 6.7.0}
    sources:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.8.2/internal/services/load_balancer_monitor/schema.go
      - https://github.com/cloudflare/cf-terraforming/blob/96600579454d27dd7c955b5bac506ecdbaaaa2b7/testdata/cloudflare/v5/cloudflare_load_balancer_monitor.yaml
  - id: cloudflare-turnstile-clearance-unset
    types: [cloudflare:index/turnstileWidget:TurnstileWidget]
    versions: ">=6, <6.3"
    path: clearanceLevel
    value: no_clearance
    always: true
    cure: Upgrade the provider to 6.3.0 or later.
    fix: {upgrade: 6.3.0}
    sources:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.4.0/internal/services/turnstile_widget/schema.go
      - https://github.com/cloudflare/cf-terraforming/blob/96600579454d27dd7c955b5bac506ecdbaaaa2b7/testdata/cloudflare/v5/cloudflare_turnstile_widget.yaml
  - id: cloudflare-tunnel-route-network-unset
    types: [cloudflare:index/zeroTrustTunnelCloudflaredRoute:ZeroTrustTunnelCloudflaredRoute]
    versions: ">=6, <6.3"
    path: virtualNetworkId
    value: 0123abcd
    always: true
    cure: Upgrade the provider to 6.3.0 or later.
    fix: {upgrade: 6.3.0}
    proof: reported
    sources:
      - https://github.com/cloudflare/terraform-provider-cloudflare/issues/5537
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.4.0/internal/services/zero_trust_tunnel_cloudflared_route/schema.go
      - https://github.com/cloudflare/cf-terraforming/blob/96600579454d27dd7c955b5bac506ecdbaaaa2b7/testdata/cloudflare/v5/cloudflare_zero_trust_tunnel_cloudflared_route.yaml
proof: documented
