title: A service whose image has no tag, or names Docker Hub, is updated on every run
effect: phantom-update
types: [docker:index/service:Service]
versions: ">=3.2"
each: taskSpec.containerSpec.image
when: "!self.matches('^[0-9a-f]{64}$')"
canonical: >-
  self.sub('^(index\\.)?docker\\.io/', '').sub('^library/([^/]+)$', '$1')
  + (self.matches('[:@][^/]*$') ? '' : ':latest')
cause: Docker's client adds `:latest` and drops `docker.io/` and `library/`, and the provider compares the text.
cure: >-
  Write the image with its tag or digest, and without `docker.io/` or `library/`. The provider finds its `registryAuth`
  by that prefix, so a private Docker Hub image then needs the service's own `auth`, and adding that replaces the
  service.
risks: [replaces-resource]
proof: documented
sources:
  - https://github.com/moby/moby/blob/v28.3.3/client/service_update.go#L51
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_service_structures.go
examples:
  bad:
    - {at: taskSpec.containerSpec.image, inputs: {name: web, taskSpec: {containerSpec: {image: nginx}}}}
    - {at: taskSpec.containerSpec.image, inputs: {name: web, taskSpec: {containerSpec: {image: "docker.io/library/nginx:1.27"}}}}
    - {at: taskSpec.containerSpec.image, inputs: {name: web, taskSpec: {containerSpec: {image: "registry.example.com:5000/web"}}}}
  good:
    - inputs: {name: web, taskSpec: {containerSpec: {image: "nginx:1.27"}}}
    - inputs: {name: web, taskSpec: {containerSpec: {image: "registry.example.com/library/web@sha256:ab12"}}}
