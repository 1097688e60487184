title: A privileged container with `securityOpts` is replaced after a refresh
effect: refresh-drift
severity: high
types: [docker:index/container:Container]
each: securityOpts
when: >-
  size(self) > 0 && self.all(option, !option.startsWith('label='))
  && (inputs.?privileged.orValue(false) || inputs.?pidMode.orValue('') == 'host' || inputs.?ipcMode.orValue('') == 'host')
table:
  - versions: ">=4.5.6"
    symptom: the container will be replaced after every refresh.
  # These releases store a set as it is read after the create.
  - {versions: ">=3, <4.5.6", effect: phantom-replace}
cause: >-
  Docker adds `label=disable` to a container that is privileged or shares the host's processes or IPC, and any difference
  in `securityOpts` replaces the container.
cure: >-
  Add `label=disable`, which Docker already applies. The edit replaces a deployed container, which loses the files that
  are not in a volume, unless you refresh first.
risks: [replaces-resource, loses-data]
proof: documented
sources:
  - https://github.com/moby/moby/blob/v28.3.3/daemon/create.go#L283
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_container_funcs.go
examples:
  bad:
    - {at: securityOpts, inputs: {name: agent, privileged: true, securityOpts: [apparmor=unconfined]}}
    - {at: securityOpts, inputs: {name: agent, pidMode: host, securityOpts: ["no-new-privileges:true"]}}
    - {at: securityOpts, version: 4.5.5, inputs: {name: agent, ipcMode: host, securityOpts: [apparmor=unconfined]}}
  good:
    - inputs: {name: agent, privileged: true, securityOpts: [apparmor=unconfined, label=disable]}
    - inputs: {name: agent, privileged: true}
    - inputs: {name: web, securityOpts: ["no-new-privileges:true"]}
