title: A container that joins another's namespace by name is replaced on every run
effect: phantom-replace
types: [docker:index/container:Container]
versions: ">=3"
when: self.startsWith('container:') && !self.matches('^container:[0-9a-f]{64}$')
table:
  - each: networkMode
  - each: pidMode
  - each: ipcMode
cause: Docker stores the other container's full id in place of its name, and the provider compares the text.
cure: Put the other container's `id` after `container:`.
proof: documented
sources:
  - https://github.com/moby/moby/blob/v28.3.3/daemon/daemon_unix.go
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_container_funcs.go
examples:
  bad:
    - {at: networkMode, inputs: {name: web, networkMode: "container:vpn"}}
    - {at: pidMode, inputs: {name: debug, pidMode: "container:web"}}
    - {at: ipcMode, inputs: {name: debug, ipcMode: "container:0123456789ab"}}
  good:
    - inputs: {name: web, networkMode: "container:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"}
    - inputs: {name: web, networkMode: host, pidMode: host}
