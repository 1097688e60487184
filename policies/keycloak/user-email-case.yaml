title: A user's email address with capital letters is read back in lower case
effect: refresh-drift
types: [keycloak:index/user:User]
each: email
canonical: self.lowerAscii()
remediate: true
symptom: the user will be updated once after it is created, and again after every refresh.
cause: Keycloak stores the address in lower case, and the provider compares the text.
cure: Write the address in lower case.
proof: documented
sources:
  - https://github.com/keycloak/keycloak/blob/02f8d155c2a8313edfb46ef4bcbcb9b40ba9b9a0/model/jpa/src/main/java/org/keycloak/models/jpa/UserAdapter.java
  - https://github.com/keycloak/terraform-provider-keycloak/blob/v5.9.0/provider/resource_keycloak_user.go#L47
examples:
  bad:
    - at: email
      inputs: {username: ops, email: Ops@example.com}
  good:
    - inputs: {username: ops, email: ops@example.com}
