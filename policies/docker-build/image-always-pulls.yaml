title: An exported image with `pull` on is rebuilt on every run
effect: phantom-update
severity: low
types: [docker-build:index:Image]
each: pull
when: self && (inputs.?push.orValue(false) || inputs.?load.orValue(false) || !empty(inputs.?exports))
symptom: the image will be rebuilt on every run, shown as a change to `contextHash`.
ignorable: false
cause: The provider cannot tell whether a base image has moved, so it always builds.
cure: >-
  Turn `pull` off, and pin the base images by digest in the Dockerfile. Their security fixes then reach your image only
  when you update the digests.
fix: {remove: true}
proof: documented
sources: [https://github.com/pulumi/pulumi-docker-build/blob/v0.0.22/provider/internal/image.go]
examples:
  bad:
    - at: pull
      inputs: {context: {location: .}, pull: true, push: true, tags: ["example/app:1"]}
  good:
    - inputs: {context: {location: .}, pull: false, push: true, tags: ["example/app:1"]}
    - inputs: {context: {location: .}, pull: true, push: false, load: false}
