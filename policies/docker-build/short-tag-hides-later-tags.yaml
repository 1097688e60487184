title: A refresh loses the tags that follow a Docker Hub name without its registry
effect: refresh-drift
types: [docker-build:index:Image]
each: tags[*]
# A first part with neither a dot nor a port is no registry.
when: >-
  inputs.push && key < size(inputs.tags) - 1 && self.matches('^[a-z0-9_-]+/') && !self.startsWith('localhost/')
canonical: "'docker.io/' + self"
symptom: the image will be rebuilt after every refresh.
cause: A refresh stops at the first tag that lacks its registry, and drops the rest from the state.
cure: >-
  Start the name with `docker.io/`. The image's `ref` then gains a digest, which updates or replaces the resources that
  use it.
proof: documented
sources: ["https://github.com/pulumi/pulumi-docker-build/blob/v0.0.22/provider/internal/image.go#L832"]
examples:
  bad:
    - at: tags[0]
      inputs: {push: true, tags: ["shop/web:1.2", "shop/web:latest"]}
  good:
    - inputs: {push: true, tags: ["docker.io/shop/web:1.2", "docker.io/shop/web:latest"]}
    - inputs: {push: true, tags: ["shop/web:1.2"]}
    - inputs: {push: false, tags: ["shop/web:1.2", "shop/web:latest"]}
