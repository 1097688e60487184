"""Every input of the table, by version or commit."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Repository:
    name: str
    """`owner/name` on GitHub."""
    release: str
    commit: str
    folders: tuple[str, ...] = ("provider",)
    """The folders whose Go files are read. With none, only Terraform's names are taken, from the Pulumi provider."""
    skipped: tuple[str, ...] = ()
    """Folders in those that are not."""


@dataclass(frozen=True)
class Upstream:
    """The Terraform provider that a Pulumi package wraps."""

    prefix: str
    module: str
    source: Repository
    bridge: Repository | None = None
    """The Pulumi provider, for its overrides and its list of Terraform names."""
    patched: bool = False
    """Apply the patches of `bridge`, which must wrap exactly this source."""
    later: Repository | None = None
    """A release after the SDK's, where `source` is long before it. A fact must then hold in both."""
    renamed: tuple[tuple[str, str], ...] = ()
    """Terraform names whose token in this major version is not that of `renamed.tsv`."""
    wary: bool = False
    """Give D to an input whose declaration was not read or is at odds with the SDK, and to those in a block with D."""


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    upstream: Upstream | None = None
    cloudformation: Repository | None = None
    is_newest: bool = True
    publisher: str = "pulumi"
    """The start of the SDK's name on PyPI."""

    @property
    def table(self) -> str:
        """`aws` for the newest major version, and `aws@6` for an earlier one."""
        return self.name if self.is_newest else f"{self.name}@{self.version.partition('.')[0]}"


@dataclass(frozen=True)
class History:
    """Where the releases of a Pulumi package, and the changelog of the Terraform provider that it wraps, are read."""

    package: str
    prefix: str
    terraform: str
    changelogs: tuple[tuple[str, str], ...] = ()
    """Each a revision and a file."""
    known: tuple[tuple[str, str], ...] = ()
    """Pulumi and Terraform releases that belong together, beside those that are found."""
    by_subject: bool = False
    """Where the wrapped commit is not in the Terraform provider's repository, go by Pulumi's commit messages."""
    bridge: str = ""
    """The Pulumi provider's repository, if it is not `pulumi/pulumi-PACKAGE`."""


def history(
    package: str, wrapped: Upstream, *changelogs: str, known: tuple[tuple[str, str], ...] = (), by_subject: bool = False
) -> History:
    files = tuple((wrapped.source.commit, file) for file in changelogs)
    return History(
        package,
        wrapped.prefix,
        wrapped.source.name,
        files,
        known,
        by_subject,
        wrapped.bridge.name if wrapped.bridge else "",
    )


def upstream(prefix: str, source: Repository, bridge: Repository | None = None, module: str = "") -> Upstream:
    return Upstream(prefix, f"github.com/{module or source.name}", source, bridge)


def wary(prefix: str, source: Repository, bridge: Repository, module: str = "") -> Upstream:
    return replace(upstream(prefix, source, bridge, module), wary=True)


def earlier(newest: Upstream, source: tuple[str, str], bridge: tuple[str, str]) -> Upstream:
    """The same repositories at another release and commit."""
    assert newest.bridge
    return replace(
        newest,
        source=replace(newest.source, release=source[0], commit=source[1]),
        bridge=replace(newest.bridge, release=bridge[0], commit=bridge[1]),
    )


AZURE_HELPERS = "vendor/github.com/hashicorp/go-azure-helpers"

AUTH0 = upstream(
    "auth0_",
    Repository("auth0/terraform-provider-auth0", "v1.53.0", "7ab86e5310e6553889f5eef35dcbd6aa4dd1546b", ("internal",)),
    Repository("pulumi/pulumi-auth0", "v3.49.0", "1d04b231b1992eb5c714263cdb106faf59db6742"),
)
AWS = upstream(
    "aws_",
    # The provider's own source, one declaration to a file.
    Repository(
        "lonegunmanb/terraform-provider-aws-index",
        "v6.58.0",
        "2f6e22c42759323d69500964ed1d284e5f4dea97",
        ("index/internal",),
    ),
    module="hashicorp/terraform-provider-aws",
)
AZURE = upstream(
    "azurerm_",
    Repository(
        "hashicorp/terraform-provider-azurerm",
        "v4.81.0",
        "5782a75422c68a0d0804ac16d97dcaf3df5ee2fa",
        ("internal", "helpers", "utils", AZURE_HELPERS),
    ),
    Repository("pulumi/pulumi-azure", "v6.39.0", "e593615b3c7317aba5fe0016325d3a1982a14ff5"),
)
AZUREAD = upstream(
    "azuread_",
    Repository(
        "hashicorp/terraform-provider-azuread",
        "v3.9.0",
        "df2a07a337129119e0a267925ea8a63e841d1a19",
        ("internal", AZURE_HELPERS),
    ),
)
AZUREDEVOPS = wary(
    "azuredevops_",
    Repository(
        "microsoft/terraform-provider-azuredevops",
        "v1.16.0",
        "49268e97b8c0454a16495df5d39060957557e117",
        ("azuredevops",),
    ),
    Repository("pulumi/pulumi-azuredevops", "v3.15.0", "fab4a655f652090b3093b25d3f7ad9a14cb19b77"),
)
CLOUDFLARE = upstream(
    "cloudflare_",
    Repository(
        "cloudflare/terraform-provider-cloudflare", "v5.22.0", "a2efdc5786ae9726d56928dbfe91933bd92404ca", ("internal",)
    ),
    Repository("pulumi/pulumi-cloudflare", "v6.17.0", "6052b720f3a89f0477aaa0a9b88a386f6293e255"),
)
# Its schemas are made by reflection, which the reader does not follow.
DATABRICKS = upstream(
    "databricks_",
    Repository("databricks/terraform-provider-databricks", "v1.128.0", "864cc835b01ba013e35c4a78e3e3ebe59a84c76c", ()),
    Repository("pulumi/pulumi-databricks", "v1.106.0", "36c0ae6760b5a06c37cb24508f2ca47842df5681"),
)
DATADOG = upstream(
    "datadog_",
    Repository(
        "DataDog/terraform-provider-datadog", "v4.19.0", "cccc81a7252eab4fe45311dd2dc854c58d96143f", ("datadog",)
    ),
    module="terraform-providers/terraform-provider-datadog",
)
DIGITALOCEAN = upstream(
    "digitalocean_",
    Repository(
        "digitalocean/terraform-provider-digitalocean",
        "v2.99.1",
        "401992a1e493a0e3cfc833197820867991fc011f",
        ("digitalocean", "internal"),
    ),
    Repository("pulumi/pulumi-digitalocean", "after v4.76.0", "c52e0a381c523576bfd0c2fc587b7d644bd390f6"),
)
DOCKER = upstream(
    "docker_",
    Repository(
        "kreuzwerker/terraform-provider-docker", "v4.5.0", "5074970c71ce6cc393c74942d5d628943834beb9", ("internal",)
    ),
    Repository("pulumi/pulumi-docker", "v5.1.0", "e944612c4c970123d9a16a48c40d37dc84c89a70"),
    module="terraform-providers/terraform-provider-docker",
)
FASTLY = wary(
    "fastly_",
    Repository("fastly/terraform-provider-fastly", "v9.5.1", "fc03ffc3149b150fe42f9860d5a6f23701943ad4", ("fastly",)),
    Repository("pulumi/pulumi-fastly", "v12.6.0", "402dd512bcfc52428b14bded6ab411c86d8aa668"),
)
GCP = upstream(
    "google_",
    Repository(
        "hashicorp/terraform-provider-google-beta",
        "before v8.0.0",
        "93c65b2d60fea598528f2769b5b09de856f8cb8c",
        ("google-beta",),
    ),
    Repository("pulumi/pulumi-gcp", "v9.35.0", "14da5bc83e88ea359bbe9788bd7116cb0f414adf"),
)
GITHUB = upstream(
    "github_",
    Repository(
        "integrations/terraform-provider-github", "v6.13.0", "20728bb30c112287ac3e8243cdb0307a45c6a0a0", ("github",)
    ),
    Repository("pulumi/pulumi-github", "v6.15.0", "e46c2bbdc297d05a418b40af162f1da43547819a"),
    module="integrations/terraform-provider-github/v6",
)
# The mirror on GitHub has the tags, but not the source.
GITLAB = upstream(
    "gitlab_",
    Repository("gitlabhq/terraform-provider-gitlab", "v19.1.0", "8b7bb7acf8e909afceb86e3dac8aef9f1dff942d", ()),
    Repository("pulumi/pulumi-gitlab", "v10.1.1", "b2f7831996cc71f461887753d91fb914b4ad7736"),
)
GRAFANA = wary(
    "grafana_",
    Repository(
        "grafana/terraform-provider-grafana",
        "v4.45.1",
        "7f3311691b0e124c55347f7204501fba77f61453",
        ("internal", "pkg/provider"),
    ),
    Repository("pulumiverse/pulumi-grafana", "v2.38.0", "80b6fd72945aa72fc83292ac3a09d8b683a1e7ef"),
    module="grafana/terraform-provider-grafana/v4",
)
HCLOUD = upstream(
    "hcloud_",
    Repository(
        "hetznercloud/terraform-provider-hcloud",
        "v1.66.1",
        "cd9db19fe504c876ef184a6d4d30152371b341a5",
        ("hcloud", "internal"),
    ),
    Repository("pulumi/pulumi-hcloud", "v1.39.1", "043b3476c7c546ebdecf3783a07bdc6db0f9352e"),
)
KAFKA = wary(
    "kafka_",
    Repository("Mongey/terraform-provider-kafka", "v0.13.1", "27ff26d01af0429164a9c5d99549e901e62de0c6", ("kafka",)),
    Repository("pulumi/pulumi-kafka", "v3.13.0", "b8cddcad34cdae437dbbdbed74159aa37f778197"),
)
KEYCLOAK = upstream(
    "keycloak_",
    Repository("keycloak/terraform-provider-keycloak", "v5.9.0", "f1724f757eb5f25d8263866776da8ecd8734831b"),
    Repository("pulumi/pulumi-keycloak", "v6.13.0", "d68abf5db5169453bb74263ff28561517fbb2d11"),
)
LINODE = wary(
    "linode_",
    Repository("linode/terraform-provider-linode", "v3.13.0", "adc5a34c523b17577de8bce4794a787a8379dbac", ("linode",)),
    Repository("pulumi/pulumi-linode", "v5.14.1", "1f733ce498301bd60a3535f14f77eb7243dcd32a"),
    module="linode/terraform-provider-linode/v3",
)
MONGODBATLAS = wary(
    "mongodbatlas_",
    Repository(
        "mongodb/terraform-provider-mongodbatlas", "v2.16.0", "08aab405e4d207220a39f4198ba3c206524d267e", ("internal",)
    ),
    Repository("pulumi/pulumi-mongodbatlas", "v4.14.0", "5ff48d1d60f4c655d431bae9d9527eb326836d8c"),
)
MYSQL = wary(
    "mysql_",
    Repository("hashicorp/terraform-provider-mysql", "v1.9.0", "d26428620e807530bb7c21ea4187838aa2155409", ("mysql",)),
    Repository("pulumi/pulumi-mysql", "v3.3.0", "7e6d8b126fd77a5b968057fbc8884d1f8702fb78"),
    module="terraform-providers/terraform-provider-mysql",
)
NEWRELIC = wary(
    "newrelic_",
    Repository(
        "newrelic/terraform-provider-newrelic", "v3.94.0", "6cec439d43423c4e7f32c7844d2af8eb2efff975", ("newrelic",)
    ),
    Repository("pulumi/pulumi-newrelic", "v5.75.3", "e1f49f6c516746ad1b7e6ca0b503b58385151a36"),
    module="newrelic/terraform-provider-newrelic/v3",
)
OKTA = upstream(
    "okta_",
    Repository("okta/terraform-provider-okta", "v6.12.0", "e59c130b0b6e4b9f76aacbba437515cd5e95cc71", ("okta",)),
)
OPENSTACK = wary(
    "openstack_",
    Repository(
        "terraform-provider-openstack/terraform-provider-openstack",
        "v3.4.0",
        "4fd8eba1f85edfdc7aed2d17bae3f3c814abad41",
        ("openstack",),
    ),
    Repository("pulumi/pulumi-openstack", "v5.5.1", "aa60c1c2ea166427b51e1e179131a29f55ce1595"),
    module="terraform-provider-openstack/terraform-provider-openstack/v3",
)
PAGERDUTY = wary(
    "pagerduty_",
    Repository(
        "PagerDuty/terraform-provider-pagerduty",
        "v3.32.4",
        "95cf9d8b41aaa7f90df29938789aa8abc3fc3212",
        ("pagerduty", "pagerdutyplugin", "util"),
    ),
    Repository("pulumi/pulumi-pagerduty", "v4.34.0", "15b9785091ff21e6ce4f2c4f6bbf6fc2f173600e"),
)
POSTGRESQL = upstream(
    "postgresql_",
    Repository(
        "cyrilgdn/terraform-provider-postgresql", "v1.26.0", "450ce85b50c1f47ebdb239c9d05e2f53847389ba", ("postgresql",)
    ),
    module="terraform-providers/terraform-provider-postgresql",
)
RANCHER2 = wary(
    "rancher2_",
    Repository(
        "rancher/terraform-provider-rancher2", "v14.1.1", "a9ff219aad12ca84ef2492a36d7c5b061cfbebac", ("rancher2",)
    ),
    Repository("pulumi/pulumi-rancher2", "v12.1.1", "548c15f6ea0f1f1c1583e0af49be28e795ff656d"),
)
SCALEWAY = wary(
    "scaleway_",
    Repository(
        "scaleway/terraform-provider-scaleway",
        "v2.81.0",
        "6018996908fe5bd84f93373de1575be924e3f822",
        ("internal", "provider"),
    ),
    Repository("pulumiverse/pulumi-scaleway", "v1.53.0", "03c6cc857b2400bff3d4c3d2972868a5515c44ed"),
    module="scaleway/terraform-provider-scaleway/v2",
)
SNOWFLAKE = wary(
    "snowflake_",
    Repository(
        "snowflakedb/terraform-provider-snowflake",
        "v2.20.0",
        "a9e86b04c292618bfab669894fe32e69a9bca5d0",
        ("pkg/provider", "pkg/resources", "pkg/schemas", "pkg/internal", "pkg/helpers"),
    ),
    Repository("pulumi/pulumi-snowflake", "v2.17.0", "7035d7abe55500149c2c85e6672aaff0152ce6c5"),
    module="Snowflake-Labs/terraform-provider-snowflake",
)
TLS = wary(
    "tls_",
    Repository("hashicorp/terraform-provider-tls", "v4.2.1", "857b38cda3fca4b6539f23b6dfc9724c6537f7e7", ("internal",)),
    Repository("pulumi/pulumi-tls", "v5.5.1", "c3b9a61e70758bd93edf5699ed8c8ac9d1f53224"),
)
VAULT = upstream(
    "vault_",
    Repository(
        "hashicorp/terraform-provider-vault",
        "v5.11.0",
        "fcb48e97776faec650b949676f2281d916e6e6d8",
        ("vault", "internal", "util", "helper"),
    ),
)
VSPHERE = wary(
    "vsphere_",
    Repository(
        "vmware/terraform-provider-vsphere", "v2.16.1", "6e5d67ea56c66dd13531c8b70c180bf35c823d32", ("vsphere",)
    ),
    Repository("pulumi/pulumi-vsphere", "v4.17.0", "0b74d8ac36b5548f6d5cae44a47d3f0e03386f49"),
)
VULTR = wary(
    "vultr_",
    Repository("vultr/terraform-provider-vultr", "v2.27.1", "600c4429056c8c416bfa42c3c28991fad6080466", ("vultr",)),
    Repository("dirien/pulumi-vultr", "v2.26.1", "f62f37ac16f658f652de979cc4e74314e4039378"),
)
AWS_6 = replace(
    AWS,
    source=Repository(
        "upbound/terraform-provider-aws", "v5.31.0", "f2f0fdd63866b583c3b722434ace9b46b95fbe29", ("internal", "names")
    ),
    later=replace(AWS.source, release="v6.0.0", commit="4f930f62fd2a2df67ed58bc15a70f23554cc0fb2"),
    # Before version 7, `Bucket` is Pulumi's own copy of a much older resource.
    renamed=(("aws_s3_bucket", "aws:s3/bucketV2:BucketV2"),),
)
AWS_5 = replace(
    AWS_6,
    source=replace(AWS_6.source, release="v4.67.0", commit="c67e7e0289a8f0443903c4d287acefc74db7f3a7"),
    later=None,
)
AWS_4 = replace(
    AWS,
    source=Repository(
        "pulumi/terraform-provider-aws", "v3.74.3", "b899359f0783d45186e4d5067955378b1f0aebdc", ("internal",)
    ),
)
# Before version 6, Pulumi's patches made many enums ignore letter case.
AZURE_5 = replace(
    earlier(
        AZURE,
        ("v3.116.0", "c3672e930519159ee00ff50bf844f47a09272f66"),
        ("v5.89.3", "4e88f8b263c48df325b70a8bc1fa6639e8c8b0a8"),
    ),
    patched=True,
)
AZURE_4 = replace(
    AZURE,
    source=replace(
        AZURE.source,
        release="v2.99.0",
        commit="57b41ea7ea305c956d476387d2d197aa2231bfb5",
        skipped=("internal/services/synapse/sdk",),
    ),
    bridge=None,
)
AZUREAD_5 = replace(
    AZUREAD, source=replace(AZUREAD.source, release="v2.53.1", commit="6594e1c6cd59ffc7f5e9a881412609d9cde816e7")
)
DATADOG_4 = replace(
    DATADOG, source=replace(DATADOG.source, release="v3.90.0", commit="33eb39d1ef1325eabc9024e3d9af5d3fba50ae6e")
)
DOCKER_4 = earlier(
    DOCKER,
    ("v3.9.0", "d7d7ff7f89775a7b71f925a8724de5ce66228019"),
    ("v4.11.2", "9580a00740f41524f58ea16aeca9c7ee49a44294"),
)
CLOUDFLARE_5 = earlier(
    CLOUDFLARE,
    ("v4.51.0", "fee2d58e92b666cc0d1bc73cdce384d6aaed4a73"),
    ("v5.49.1", "58a46333f8b123281d3d8da496e957a7a65bb9b7"),
)
GCP_9 = earlier(
    GCP,
    ("v7.45.0", "3dc173a397749158369ea839a2890d89f8c9c370"),
    ("v9.35.0", "14da5bc83e88ea359bbe9788bd7116cb0f414adf"),
)
GCP_8 = earlier(
    GCP,
    ("v6.49.2", "6a9e0f0ba0f123402036a8b34ae4cc86163d2a27"),
    ("v8.41.1", "1fd732d39b151f401aa9e7eace4be8cb7a516f45"),
)
GCP_7 = earlier(
    GCP,
    ("v5.42.0", "a78523434d619acfb3251c794132fe38755a8267"),
    ("v7.38.0", "6b6fb169cd7bf417663681fc0049a0b55b1ce13a"),
)
GCP_6 = earlier(
    GCP,
    ("v4.84.0", "13f70f55d41bf3e09c7fbd57353c99fc83ab6f98"),
    ("v6.67.1", "736e673d396ae824600e554d34191bea84289e45"),
)
AUTH0_2 = wary(
    "auth0_",
    Repository("auth0/terraform-provider-auth0", "v0.50.2", "f621d438ef337f88ee7c86315b2e90196f05241c", ("internal",)),
    Repository("pulumi/pulumi-auth0", "v2.24.3", "f05c99937ec85f8168572d1cd7704416c4cfca3a"),
)
GITLAB_9 = earlier(
    GITLAB,
    ("v18.11.0", "41a785cefe726e125c33dfcb71c4363848a53136"),
    ("v9.11.1", "78021834c915a34b01b67260078fe469c5006b53"),
)
GITHUB_5 = wary(
    "github_",
    Repository(
        "integrations/terraform-provider-github", "v5.45.0", "819abbff4c22f4b5ef0801e0f5bae780bccc72ac", ("github",)
    ),
    Repository("pulumi/pulumi-github", "v5.26.0", "9cd2046d5ec52773df574a0d11f9963697d4862f"),
    module="integrations/terraform-provider-github/v5",
)
KEYCLOAK_5 = wary(
    "keycloak_",
    Repository("keycloak/terraform-provider-keycloak", "v4.5.0", "f87470c95855fd4e920df68c1c9b54480bd7cb1b"),
    Repository("pulumi/pulumi-keycloak", "v5.4.0", "b37f39f921814dcdf607560ab4b361a8b3ab6e29"),
)
MONGODBATLAS_3 = earlier(
    MONGODBATLAS,
    ("v1.41.0", "fd49f90cf74d8dcc2548d07b3f56b29c760b3752"),
    ("v3.38.0", "0fcdc22046d1cc8561518dc2e2cad7a1d9875992"),
)
OKTA_5 = wary(
    "okta_",
    Repository("okta/terraform-provider-okta", "v5.4.0", "7669ca1bf6f2d93a54cd81f296f0ed4b5dfddb7e", ("okta",)),
    Repository("pulumi/pulumi-okta", "v5.2.0", "ca8df50222691735f7ef35f7bd85eadfda9f4987"),
)
OKTA_4 = wary(
    "okta_",
    Repository("okta/terraform-provider-okta", "v4.20.0", "1924ec5199ea47d90fef4e4abeb602d125bab779", ("okta",)),
    Repository("pulumi/pulumi-okta", "v4.20.0", "08aa06b430dd813dd8c0d6dee022a7437bf5b87e"),
)
VAULT_6 = wary(
    "vault_",
    Repository(
        "hashicorp/terraform-provider-vault",
        "v4.8.0",
        "90f4969e93d8cb371447923dd8076810d85735b0",
        ("vault", "internal", "util", "helper"),
    ),
    Repository("pulumi/pulumi-vault", "v6.7.5", "646c6b6df3a37c31b60857623b4245c386f49d91"),
)
CLOUDFORMATION = Repository(
    "pulumi/pulumi-aws-native", "v1.74.1", "7dbe9edbfd9301f41a90881c9aa632991fab26f2", ("aws-cloudformation-schema",)
)

PACKAGES = [
    Package("auth0", "3.55.1", AUTH0),
    Package("auth0", "2.24.3", AUTH0_2, is_newest=False),
    Package("aws", "7.51.1", AWS),
    Package("aws", "6.83.4", AWS_6, is_newest=False),
    Package("aws", "5.43.0", AWS_5, is_newest=False),
    Package("aws", "4.38.1", AWS_4, is_newest=False),
    Package("aws-native", "1.84.0", cloudformation=CLOUDFORMATION),
    Package("azure", "6.40.1", AZURE),
    Package("azure", "5.89.3", AZURE_5, is_newest=False),
    Package("azure", "4.42.0", AZURE_4, is_newest=False),
    Package("azure-native", "3.29.0"),
    Package("azure-native", "2.92.3", is_newest=False),
    Package("azuread", "6.11.1", AZUREAD),
    Package("azuread", "5.53.9", AZUREAD_5, is_newest=False),
    Package("azuredevops", "3.16.2", AZUREDEVOPS),
    Package("cloudflare", "6.23.1", CLOUDFLARE),
    Package("cloudflare", "5.49.1", CLOUDFLARE_5, is_newest=False),
    Package("databricks", "1.118.0", DATABRICKS),
    Package("datadog", "5.17.0", DATADOG),
    Package("datadog", "4.68.0", DATADOG_4, is_newest=False),
    Package("digitalocean", "4.84.1", DIGITALOCEAN),
    Package("docker", "5.2.0", DOCKER),
    Package("docker", "4.11.2", DOCKER_4, is_newest=False),
    Package("docker-build", "0.0.22"),
    Package("fastly", "12.8.1", FASTLY),
    Package("gcp", "10.2.0", GCP),
    Package("gcp", "9.37.1", GCP_9, is_newest=False),
    Package("gcp", "8.41.1", GCP_8, is_newest=False),
    Package("gcp", "7.38.0", GCP_7, is_newest=False),
    Package("gcp", "6.67.1", GCP_6, is_newest=False),
    Package("github", "6.15.0", GITHUB),
    Package("github", "5.26.0", GITHUB_5, is_newest=False),
    Package("gitlab", "10.4.0", GITLAB),
    Package("gitlab", "9.11.1", GITLAB_9, is_newest=False),
    Package("grafana", "2.44.0", GRAFANA, publisher="pulumiverse"),
    Package("hcloud", "1.43.3", HCLOUD),
    Package("kafka", "3.13.3", KAFKA),
    Package("keycloak", "6.14.1", KEYCLOAK),
    Package("keycloak", "5.4.0", KEYCLOAK_5, is_newest=False),
    Package("kubernetes", "4.34.2"),
    Package("linode", "5.14.1", LINODE, is_newest=False),
    Package("mongodbatlas", "4.18.0", MONGODBATLAS),
    Package("mongodbatlas", "3.38.0", MONGODBATLAS_3, is_newest=False),
    Package("mysql", "3.3.3", MYSQL),
    Package("newrelic", "5.80.4", NEWRELIC),
    Package("okta", "6.11.0", OKTA),
    Package("okta", "5.2.0", OKTA_5, is_newest=False),
    Package("okta", "4.20.0", OKTA_4, is_newest=False),
    Package("openstack", "5.5.3", OPENSTACK),
    Package("pagerduty", "4.37.0", PAGERDUTY),
    Package("postgresql", "3.18.2", POSTGRESQL),
    Package("rancher2", "12.1.1", RANCHER2, is_newest=False),
    Package("scaleway", "1.60.0", SCALEWAY, publisher="pulumiverse"),
    Package("snowflake", "2.22.0", SNOWFLAKE),
    Package("tls", "5.6.2", TLS),
    Package("vault", "7.14.0", VAULT),
    Package("vault", "6.7.5", VAULT_6, is_newest=False),
    Package("vsphere", "4.18.2", VSPHERE),
    Package("vultr", "2.27.1", VULTR, publisher="ediri"),
]

HISTORIES = [
    history("auth0", AUTH0, "CHANGELOG.md"),
    history("aws", AWS_6, "CHANGELOG.md", known=(("5.43.0", "4.67.0"),)),
    history("azure", AZURE, "CHANGELOG.md", "CHANGELOG-v3.md"),
    history("azuread", AZUREAD, "CHANGELOG.md"),
    history("azuredevops", AZUREDEVOPS, "CHANGELOG.md"),
    History(
        "cloudflare",
        CLOUDFLARE.prefix,
        CLOUDFLARE.source.name,
        ((CLOUDFLARE.source.commit, "CHANGELOG.md"), (CLOUDFLARE_5.source.commit, "CHANGELOG.md")),
    ),
    # A fix makes a difference count, so it needs a table that says which attributes are computed. Also for GitLab.
    history("databricks", DATABRICKS),
    history("datadog", DATADOG, "CHANGELOG.md"),
    history("digitalocean", DIGITALOCEAN, "CHANGELOG.md"),
    history("docker", DOCKER, "CHANGELOG.md"),
    history("fastly", FASTLY, "CHANGELOG.md", by_subject=True),
    history("gcp", GCP, "CHANGELOG.md", "CHANGELOG_v5.md", "CHANGELOG_v4.md", known=(("10.0.0", "8.0.0"),)),
    history("github", GITHUB),
    history("gitlab", GITLAB, by_subject=True),
    history("grafana", GRAFANA),
    history("hcloud", HCLOUD, "CHANGELOG.md"),
    history("kafka", KAFKA),
    history("keycloak", KEYCLOAK, "CHANGELOG.md"),
    history("linode", LINODE, by_subject=True),
    history("mongodbatlas", MONGODBATLAS, "CHANGELOG.md"),
    history("newrelic", NEWRELIC, "CHANGELOG.md", by_subject=True),
    history("okta", OKTA, "CHANGELOG.md", by_subject=True),
    history("openstack", OPENSTACK, "CHANGELOG.md"),
    history("pagerduty", PAGERDUTY, "CHANGELOG.md", by_subject=True),
    history("postgresql", POSTGRESQL),
    history("rancher2", RANCHER2, "CHANGELOG.md"),
    history("scaleway", SCALEWAY),
    history("snowflake", SNOWFLAKE, "CHANGELOG.md"),
    history("tls", TLS, by_subject=True),
    history("vault", VAULT, "CHANGELOG.md"),
    history("vsphere", VSPHERE),
    history("vultr", VULTR, by_subject=True),
]
