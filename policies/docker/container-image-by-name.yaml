title: A container that names its image is replaced on every run
effect: phantom-replace
types: [docker:index/container:Container]
versions: ">=3, <4.7"
each: image
when: "!self.matches('^(sha256:)?[0-9a-f]{64}$')"
cause: These releases store the image's id, which never equals a name, a tag or a repository digest.
cure: >-
  Pass the `imageId` of a `RemoteImage`, or upgrade to 4.7.0 or later. After the upgrade the container is replaced once
  more, unless you refresh first.
risks: [replaces-resource]
fix: {upgrade: 4.7.0}
proof: reported
sources: [https://github.com/pulumi/pulumi-docker/issues/325, https://github.com/pulumi/pulumi-docker/issues/1431]
examples:
  bad:
    - at: image
      inputs: {name: web, image: "nginx:1.27"}
  good:
    - inputs: {name: web, image: "sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"}
    - version: 4.7.0
      inputs: {name: web, image: "nginx:1.27"}
