title: A container that names a built image by its `latest` tag keeps the old build
effect: missed-diff
types: [docker:index/container:Container]
versions: ">=4.7"
each: image
# Any other input that comes from an image, or holds a commit or a hash, is taken to change with each build.
when: >-
  dependencies.image.exists(t, t in ['docker:index/image:Image', 'docker-build:index:Image']) &&
  (self.endsWith(':latest') || !self.matches(':[^/]*$')) &&
  !dependencies.exists(k, k != 'image' && dependencies[k].exists(t, t.matches('^docker(-build)?:.*:Image$'))) &&
  !toJson([inputs.?envs.orValue([]), inputs.?labels.orValue([])]).matches('sha256:|["=][0-9a-f]{7,64}"')
symptom: the container will keep running the old build when the image is rebuilt.
ignorable: false
cause: The provider compares the image's name as written, and never looks at what the tag points to.
cure: >-
  Pass `repoDigest` of a `docker.Image`, or `ref` of a `docker-build.Image` that is pushed under a tag with its
  registry. This edit and each new image then replace the container, which loses the files that are not in a volume.
risks: [replaces-resource, loses-data]
proof: documented
sources:
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_container_funcs.go
  - https://github.com/pulumi/pulumi-docker/issues/633
examples:
  bad:
    - at: image
      inputs: {name: web, image: "${app.imageName}"}
      others:
        - {name: app, type: 'docker:index/image:Image', inputs: {imageName: 'example/app:latest'}}
  good:
    - inputs: {name: web, image: "${app.repoDigest}"}
      others:
        - {name: app, type: 'docker:index/image:Image', inputs: {imageName: 'example/app:latest'}}
    - inputs: {name: web, image: "${app.imageName}"}
      others:
        - {name: app, type: 'docker:index/image:Image', inputs: {imageName: 'example/app:1.4.2'}}
    - inputs: {name: web, image: "nginx:latest"}
    - note: The digest in a label replaces the container.
      inputs: {name: web, image: "${app.imageName}", labels: [{label: build, value: "${app.repoDigest}"}]}
      others:
        - {name: app, type: 'docker:index/image:Image', inputs: {imageName: 'example/app:latest'}}
    - note: So does the commit in a variable.
      inputs: {name: web, image: "${app.imageName}", envs: [COMMIT=3f9c2ab]}
      others:
        - {name: app, type: 'docker:index/image:Image', inputs: {imageName: 'example/app:latest'}}
