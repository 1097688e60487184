title: A capability without `CAP_` replaces the container
effect: refresh-drift
severity: high
types: [docker:index/container:Container]
versions: ">=4.7"
canonical: "self.map(c, c.upperAscii() == 'ALL' ? 'ALL' : 'CAP_' + c.upperAscii().sub('^CAP_', ''))"
table:
  - each: capabilities.adds
  - each: capabilities.drops
symptom: the container will be replaced after every refresh.
cause: Docker's client rewrites each name in capitals with a `CAP_` prefix, and the provider compares the text.
cure: >-
  Write the names in full, such as `CAP_NET_ADMIN`. Unless a refresh has stored the full names, the edit replaces a
  deployed container, which loses the files that are not in a volume.
risks: [replaces-resource, loses-data]
proof: documented
sources:
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_container_funcs.go
  - https://github.com/moby/moby/blob/00408909c50afee20aaea3cee57c010aecade5fe/client/container_create.go
examples:
  bad:
    - at: capabilities.adds
      inputs: {name: vpn, capabilities: {adds: [NET_ADMIN]}}
    - at: capabilities.drops
      inputs: {name: web, capabilities: {drops: [all]}}
  good:
    - inputs: {name: vpn, capabilities: {adds: [CAP_NET_ADMIN], drops: [ALL]}}
    - version: 4.6.2
      inputs: {name: vpn, capabilities: {adds: [NET_ADMIN]}}
