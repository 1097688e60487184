title: An image that the stack rebuilds under the same name is never pushed again
effect: missed-diff
types: [docker:index/registryImage:RegistryImage]
versions: ">=4.1"
each: name
when: empty(inputs.?triggers) && !has(inputs.build) && !looksVersioned(self.sub('^.*/', ''))
rival:
  types: [docker:index/remoteImage:RemoteImage]
  when: has(self.build) && (unknown(self.triggers) || !empty(self.triggers))
  join: [{uses: name, by: [name]}]
  pair: self == rival.name
symptom: the registry will keep the old build when the image is rebuilt.
cause: The provider pushes only when it creates this resource, and the name is the same text after each build.
cure: >-
  Set `keepRemotely: true` and deploy that first, since a replacement otherwise deletes the old image from the registry.
  Then put the image's `imageId` in `triggers`.
proof: documented
sources:
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/docs/resources/registry_image.md?plain=1#L45
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_registry_image_funcs.go#L147
examples:
  bad:
    - at: name
      inputs: {name: "${image.name}"}
      others: &built
        - name: image
          type: docker:index/remoteImage:RemoteImage
          inputs: {name: "example.com/web:latest", build: {context: web}, triggers: {sources: 9f86d081}}
  good:
    - inputs: {name: "${image.name}", triggers: {image: "${image.imageId}"}}
      others: *built
