title: An index that names its images by a moving tag keeps their old builds
effect: missed-diff
types: [docker-build:index:Index]
each: sources[*]
when: >-
  !self.contains('@') && !looksVersioned(self.sub('^.*/', '')) && !looksVersioned(inputs.tag.sub('^.*/', ''))
  && !inputs.sources.exists(source, unknown(source) || source.contains('@'))
rival:
  types: [docker-build:index:Image]
  join: [{uses: "sources[*]", by: ["tags[0]", "tags[1]", "tags[2]"]}]
  pair: self in rival.tags
symptom: the index will keep pointing at the old build when the image is rebuilt.
cause: The provider compares the names in `sources`, and a moving tag is the same text after each build.
cure: >-
  Pass each image's `ref`. It holds the digest only if a tag of the image names its registry, so start a Docker Hub name
  with `docker.io/`.
proof: documented
sources: ["https://github.com/pulumi/pulumi-docker-build/blob/v0.0.22/provider/internal/index.go#L330"]
examples:
  bad:
    - at: sources[0]
      inputs: {tag: "example.com/web:latest", sources: ["${arm.tags[0]}"]}
      others: &images [{name: arm, type: "docker-build:index:Image", inputs: {tags: ["example.com/web:arm64"]}}]
  good:
    - inputs: {tag: "example.com/web:latest", sources: ["${arm.ref}"]}
      others: *images
    - inputs: {tag: "example.com/web:1.2.0", sources: ["${arm.tags[0]}"]}
      others: *images
