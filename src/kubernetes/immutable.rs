//! The fields whose change the provider plans as a replacement.

use crate::stack::{PropertyPath, Resource, Segment, Value};

const VOLUME_SOURCES: &str = "awsElasticBlockStore azureDisk azureFile cephfs cinder csi fc flexVolume flocker \
    gcePersistentDisk glusterfs hostPath iscsi local nfs photonPersistentDisk portworxVolume quobyte rbd scaleIO \
    storageos vsphereVolume";
const POD: &str = "affinity automountServiceAccountToken dnsConfig dnsPolicy enableServiceLinks hostAliases hostIPC \
    hostNetwork hostPID hostname imagePullSecrets nodeName nodeSelector overhead preemptionPolicy priority \
    priorityClassName readinessGates restartPolicy runtimeClassName schedulerName securityContext serviceAccount \
    serviceAccountName shareProcessNamespace subdomain terminationGracePeriodSeconds volumes";
const CONTAINER: &str = "args command env image imagePullPolicy lifecycle livenessProbe ports readinessProbe resources \
    securityContext stdin stdinOnce terminationMessagePath terminationMessagePolicy tty volumeDevices volumeMounts \
    workingDir";

/// Whether a setting of the provider lets it update this data of a ConfigMap or Secret, which it would else replace.
pub fn is_made_mutable(resource: &Resource, path: &PropertyPath) -> bool {
    mutability_setting(resource, path).is_some() && !replaces(resource, path)
}

/// The provider's setting that decides whether the data at this path is updated or replaced.
fn mutability_setting(resource: &Resource, path: &PropertyPath) -> Option<&'static str> {
    match (resource.token.as_str(), path.root()?) {
        ("kubernetes:core/v1:ConfigMap", "data" | "binaryData") => Some("enableConfigMapMutable"),
        ("kubernetes:core/v1:Secret", "data" | "stringData") => Some("enableSecretMutable"),
        _ => None,
    }
}

/// Patch resources have kinds of their own, such as `JobPatch`, and are never replaced for a field.
pub fn replaces(resource: &Resource, path: &PropertyPath) -> bool {
    if let Some(setting) = mutability_setting(resource, path) {
        return *resource.setting(setting).unwrap_secret() != Value::Bool(true)
            || *resource.inputs.field("immutable").unwrap_secret() == Value::Bool(true);
    }
    let Some((group, kind)) = resource.token.strip_prefix("kubernetes:").and_then(|rest| rest.split_once(':')) else {
        return false;
    };
    let keys: Vec<_> = path.0.iter().filter_map(Segment::key).collect();
    let among = |names: &str, key: &str| names.split(' ').any(|name| name == key);
    match (group.split('/').next().unwrap_or_default(), kind, keys.as_slice()) {
        ("core", "Secret", ["type"])
        | ("core", "Service", ["spec", "clusterIP"])
        | ("core", "ResourceQuota", ["spec", "scopes"])
        | ("apps", "Deployment" | "DaemonSet", ["spec", "selector", ..])
        | ("rbac.authorization.k8s.io", "RoleBinding" | "ClusterRoleBinding", ["roleRef", ..])
        | ("storage.k8s.io", "StorageClass", ["parameters" | "provisioner", ..]) => true,
        ("core", "PersistentVolume", ["spec", key, ..]) => among(VOLUME_SOURCES, key),
        ("core", "PersistentVolumeClaim", ["spec", key, ..]) => {
            among("accessModes selector storageClassName volumeName", key)
        }
        ("core", "Pod", ["spec", "containers" | "initContainers", key, ..]) => among(CONTAINER, key),
        ("core", "Pod", ["spec", key, ..]) => among(POD, key),
        ("apps", "StatefulSet", ["spec", key, ..]) => {
            among("podManagementPolicy revisionHistoryLimit selector serviceName volumeClaimTemplates", key)
        }
        ("batch", "Job", ["spec", key, ..]) => among("completions parallelism selector template", key),
        ("policy", "PodDisruptionBudget", ["spec", ..]) => group == "policy/v1beta1",
        _ => false,
    }
}
