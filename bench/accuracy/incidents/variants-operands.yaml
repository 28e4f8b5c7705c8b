# Storage, OLM, monitoring, workloads and webhooks: other wordings and other sources than in operands.yaml.
- shared:
    - &opsPrometheus { kind: Pod, namespace: openshift-monitoring, name: prometheus-k8s-0 }
    - &opsPrometheusLabels { namespace: openshift-monitoring, pod: prometheus-k8s-0 }
    - &opsCreating
      phase: Pending
      containerStatuses: [{ name: prometheus, ready: false, state: { waiting: { reason: ContainerCreating } } }]
    - &opsConsoleOperator { kind: Pod, namespace: openshift-console-operator, name: console-operator-* }
    - &opsSubscription
      kind: Subscription
      namespace: openshift-logging
      name: cluster-logging
      spec:
        name: cluster-logging
        channel: stable
        source: redhat-operators
        sourceNamespace: openshift-marketplace
    - &opsCsv { kind: ClusterServiceVersion, namespace: openshift-logging, name: cluster-logging.v5.8.1 }
    - &opsTimedOut
      phase: Failed
      reason: InstallCheckFailed
      message: install timeout
      lastTransitionTime: now-40m
    - &opsCsvAlert
      name: CsvAbnormalFailedOver2Min
      severity: warning
      labels: { namespace: openshift-operator-lifecycle-manager }
    - &opsPullBackOff
      reason: ImagePullBackOff
      message: 'Back-off pulling image "registry.example.com/logging/operator:v5"'
    - &opsUnpulled
      kind: Pod
      namespace: openshift-logging
      name: cluster-logging-operator-6d8f7b9c4-x2k9p
      conditions: [*notReady]
      status:
        phase: Pending
        containerStatuses: [{ name: operator, ready: false, state: { waiting: *opsPullBackOff } }]
    - &opsPullFailed
      object: Pod/openshift-logging/cluster-logging-operator-6d8f7b9c4-x2k9p
      reason: Failed
      first: now-49m
      at: now-44m
      count: 4
    - &opsFailedCreate
      object: ReplicaSet/openshift-console/console-7c9d5f6b8
      reason: FailedCreate
      first: now-50m
      at: now-4m
      count: 21
    - &opsHook
      kind: ValidatingWebhookConfiguration
      name: policy-guard
      webhooks:
        - name: validate.guard.example.com
          failurePolicy: Fail
          clientConfig: { service: { namespace: guard, name: guard-svc } }
          rules: [{ apiGroups: ["*"], resources: ["*"], operations: [CREATE, UPDATE] }]
    - &opsVSphere
      kind: Infrastructure
      name: cluster
      spec: { platformSpec: { type: VSphere } }
      status: { platform: VSphere, platformStatus: { type: VSphere } }
    - &opsMonitoringDown
      name: ClusterOperatorDown
      severity: critical
      labels: { name: monitoring, namespace: openshift-cluster-version }

- name: only the scheduler speaks of the claim, during an update
  cause: pvc-unbound
  fact: unbound immediate PersistentVolumeClaims
  on: [Azure, AWS] # On GCP the gather shows this claim bound.
  updatingSince: now-3h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isFailing
          since: now-2h
          reason: ClusterOperatorNotAvailable
          message: Cluster operator monitoring is not available
        - <<: *isProgressing
          since: now-2h
          reason: ClusterOperatorNotAvailable
          message: "Unable to apply the update: the cluster operator monitoring has not yet successfully rolled out"
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - <<: *isDegraded
          since: now-2h
          reason: UpdatingPrometheusK8SFailed
          message: "Failed to rollout the stack. Error: updating prometheus-k8s: waiting for Prometheus object changes failed: waiting for Prometheus openshift-monitoring/k8s: expected 2 replicas, got 0 available replicas"
        - <<: *isNotAvailable
          since: now-2h
          reason: UpdatingPrometheusK8SFailed
          message: Rollout of the monitoring stack failed and is degraded.
    - <<: *opsPrometheus
      spec: { nodeName: null }
      status: *pending
      conditions:
        - <<: *unschedulable
          since: now-130m
          message: "0/6 nodes are available: 6 pod has unbound immediate PersistentVolumeClaims."
  alerts:
    - *opsMonitoringDown
    - name: KubeStatefulSetReplicasMismatch
      severity: warning
      labels: { namespace: openshift-monitoring, statefulset: prometheus-k8s }

- name: the registry's claim cannot be provisioned, and no pod shows it
  cause: pvc-unbound
  fact: Failed to provision volume with StorageClass "nfs"
  resources:
    - kind: ClusterOperator
      name: image-registry
      conditions:
        - <<: *isNotAvailable
          reason: NoReplicasAvailable
          message: "Available: The deployment does not have available replicas"
    - kind: PersistentVolumeClaim
      namespace: openshift-image-registry
      name: image-registry-storage
      status: { phase: Pending }
  events:
    - object: PersistentVolumeClaim/openshift-image-registry/image-registry-storage
      reason: ProvisioningFailed
      count: 30
      message: 'Failed to provision volume with StorageClass "nfs": rpc error: code = DeadlineExceeded desc = context deadline exceeded'

- name: only the monitoring operator speaks of the claim
  cause: pvc-unbound
  fact: unbound immediate PersistentVolumeClaims
  resources:
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - <<: *isDegraded
          reason: UpdatingPrometheusFailed
          message: 'UpdatingPrometheus: Prometheus "openshift-monitoring/k8s": NoPodReady: shard 0: pod prometheus-k8s-0: 0/6 nodes are available: pod has unbound immediate PersistentVolumeClaims. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling.'

- name: claims that wait for a first consumer or are new
  cause: null
  resources:
    - { kind: StorageClass, name: lazy, provisioner: example.com/disk, volumeBindingMode: WaitForFirstConsumer }
    - kind: PersistentVolumeClaim
      namespace: openshift-monitoring
      name: spare
      created: now-9d
      spec: { storageClassName: lazy }
      status: { phase: Pending }
    - kind: PersistentVolumeClaim
      namespace: openshift-monitoring
      name: fresh
      created: now-2m
      spec: { storageClassName: quick }
      status: { phase: Pending }

- name: no default class
  cause: default-storageclass-wrong
  fact: no storage class is set
  resources:
    - *monitoringStuck
    - { kind: StorageClass, name: "*", annotations: { storageclass.kubernetes.io/is-default-class: "false" } }
    - kind: PersistentVolumeClaim
      namespace: openshift-monitoring
      name: db-prometheus-k8s-0
      status: { phase: Pending }
  events:
    - object: PersistentVolumeClaim/openshift-monitoring/db-prometheus-k8s-0
      type: Normal
      reason: FailedBinding
      count: 90
      message: no persistent volumes available for this claim and no storage class is set

- name: a volume is still attached elsewhere
  cause: volume-multi-attach
  fact: Multi-Attach error | already exclusively attached
  resources:
    - *monitoringStuck
    - { <<: *opsPrometheus, created: now-50m, conditions: [*notReady], status: *opsCreating }
  events:
    - object: Pod/openshift-monitoring/prometheus-k8s-0
      reason: FailedAttachVolume
      at: now-49m
      message: Multi-Attach error for volume "pvc-1f2e" Volume is already exclusively attached to one node and can't be attached to another

- name: the node has no CSI driver
  cause: csi-node-driver-missing
  fact: does not contain driver csi.example.com
  resources:
    - *monitoringStuck
    - { <<: *opsPrometheus, created: now-50m, conditions: [*notReady], status: *opsCreating }
  events:
    - object: Pod/openshift-monitoring/prometheus-k8s-0
      reason: FailedAttachVolume
      count: 25
      message: 'AttachVolume.Attach failed for volume "pvc-1f2e" : CSINode $worker0 does not contain driver csi.example.com'

- name: only the cloud controller's log shows the vCenter login
  cause: vsphere-vcenter-access
  fact: incorrect user name or password
  resources: [*opsVSphere]
  logs:
    openshift-cloud-controller-manager/vsphere-cloud-controller-manager-5f7d-k2x/cloud-controller-manager:
      - at: now-30m
        repeat: 29
        every: 1m
        text: "E0101 10:00:00.000000 1 connection.go:65] Failed to create govmomi client. err: ServerFaultCode: Cannot complete login due to an incorrect user name or password."

- name: vCenter does not answer, during an update
  cause: vsphere-vcenter-access
  fact: [vc01.example.com, i/o timeout]
  updatingSince: now-3h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - { <<: *isProgressing, since: now-2h, message: Working towards the update }
        - <<: *isFailing
          since: now-2h
          reason: ClusterOperatorDegraded
          message: Cluster operator storage is degraded
    - kind: ClusterOperator
      name: storage
      conditions:
        - <<: *isDegraded
          since: now-2h
          reason: VSphereCSIDriverOperatorCR_VMwareVSphereOperatorCheck_SyncError
          message: 'VSphereCSIDriverOperatorCRDegraded: VMwareVSphereOperatorCheckDegraded: Post "https://vc01.example.com/sdk": dial tcp 192.0.2.9:443: i/o timeout'
    - *opsVSphere

- name: the problem detector stays Available and reports the login
  cause: vsphere-vcenter-access
  fact: incorrect user name or password
  resources:
    - *opsVSphere
    - kind: ClusterOperator
      name: storage
      conditions:
        - type: Available
          status: True
          since: now-3d
          reason: AsExpected
          message: "VSphereProblemDetectorControllerAvailable: failed to connect to vc01.example.com: ServerFaultCode: Cannot complete login due to an incorrect user name or password."

- name: one failed vCenter check and advice on hardware versions
  cause: null
  resources:
    - kind: ClusterOperator
      name: storage
      conditions:
        - <<: *isNotUpgradeable
          reason: VSphereProblemDetectorController_VSphereOlderVersionDetected
          message: Marking cluster un-upgradeable because one or more VMs are on hardware version vmx-13
    - *opsVSphere
  logs:
    openshift-cluster-storage-operator/vsphere-problem-detector-operator-6c8-p4x/vsphere-problem-detector-operator:
      - at: now-20m
        text: 'E0101 10:00:00.000000 1 operator.go:229] failed to connect to vc01.example.com: Post "https://vc01.example.com/sdk": dial tcp 192.0.2.9:443: connect: connection refused'

- name: two registry replicas on a ReadWriteOnce claim, during an update
  cause: registry-storage-misconfigured
  fact: cannot use ReadWriteOnce access mode
  updatingSince: now-3h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - { <<: *isProgressing, since: now-2h, message: Working towards the update }
        - <<: *isFailing
          since: now-2h
          reason: ClusterOperatorDegraded
          message: Cluster operator image-registry is degraded
    - kind: ClusterOperator
      name: image-registry
      conditions:
        - <<: *isProgressing
          since: now-2h
          message: "Progressing: Unable to apply resources: unable to sync storage configuration: cannot use ReadWriteOnce access mode with more than one replica of the image registry"
        - <<: *isDegraded
          since: now-2h
          reason: ImagePrunerJobFailed
          message: "ImagePrunerDegraded: Job has reached the specified backoff limit"

- name: only the registry's Config shows that the bucket is refused
  cause: registry-storage-misconfigured
  fact: NoSuchBucket
  resources:
    - kind: ImageRegistry
      name: cluster
      conditions:
        - type: Progressing
          status: True
          since: now-400d
          reason: Error
          message: "Unable to apply resources: unable to sync storage configuration: NoSuchBucket: The specified bucket does not exist"

- name: the registry is removed
  cause: null
  resources:
    - kind: ImageRegistry
      name: cluster
      spec: { managementState: Removed, storage: null }
      conditions: [{ type: Available, status: True, reason: Removed, message: The registry is removed }]

- name: the registry's volume is full
  cause: registry-storage-full
  fact: no space left on device
  logs:
    openshift-image-registry/image-registry-*/registry:
      - at: now-20m
        repeat: 4
        every: 4m
        text: 'level=error msg="response completed with error" err.code=unknown err.detail="filesystem: mkdir /registry/docker/registry/v2/repositories/a/b/_uploads/1: no space left on device"'
  alerts:
    - name: KubePersistentVolumeFillingUp
      severity: critical
      labels: { namespace: openshift-image-registry, persistentvolumeclaim: image-registry-storage }

- name: last night's pruning failed
  cause: image-pruner-failed
  fact: reached the specified backoff limit
  alerts:
    - name: KubeJobFailed
      severity: warning
      labels: { namespace: openshift-image-registry, job_name: image-pruner-2890 }
  resources:
    - kind: ClusterOperator
      name: image-registry
      conditions:
        - <<: *isDegraded
          since: now-14h
          reason: ImagePrunerJobFailed
          message: "ImagePrunerDegraded: Job has reached the specified backoff limit"

- name: only a Subscription names the broken catalog
  cause: catalog-source-unavailable
  fact: partner/openshift-marketplace
  resources:
    - <<: *opsSubscription
      conditions:
        - type: ResolutionFailed
          status: True
          reason: ErrorPreventedResolution
          message: 'failed to populate resolver cache from source partner/openshift-marketplace: failed to list bundles: rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing dial tcp 172.30.4.4:50051: connect: connection refused"'

- name: a default catalog cannot be reached and its old pod looks well
  cause: catalog-source-unavailable
  fact: [redhat-operators, TRANSIENT_FAILURE | UnhealthyCatalogSourceFound | OperatorHubSourceError]
  resources:
    - kind: CatalogSource
      namespace: openshift-marketplace
      name: redhat-operators
      created: now-20d
      status: { connectionState: { lastObservedState: TRANSIENT_FAILURE, lastConnect: now-40m } }
    - <<: *opsSubscription
      conditions:
        - { type: CatalogSourcesUnhealthy, status: True, since: now-40m, reason: UnhealthyCatalogSourceFound }
  alerts:
    - name: OperatorHubSourceError
      severity: warning
      labels: { name: redhat-operators, namespace: openshift-operator-lifecycle-manager }

- name: a catalog's pod is being replaced
  cause: null
  resources:
    - kind: CatalogSource
      namespace: openshift-marketplace
      name: redhat-operators
      created: now-20d
      status: { connectionState: { lastObservedState: CONNECTING, lastConnect: now-20s } }
    - kind: Pod
      namespace: openshift-marketplace
      name: redhat-operators-n3w7k
      created: now-40s
      labels: { olm.catalogSource: redhat-operators }
      conditions: [{ <<: *notReady, since: now-40s }]
      status: { phase: Running }
    - <<: *opsSubscription
      conditions: [{ type: CatalogSourcesUnhealthy, status: False, reason: AllCatalogSourcesHealthy }]
  events:
    - object: Pod/openshift-marketplace/redhat-operators-n3w7k
      reason: Unhealthy
      count: 3
      message: 'Startup probe failed: timeout: failed to connect service ":50051" within 1s'

- name: a channel that does not exist
  cause: olm-resolution-failed
  fact: no operators found in channel
  resources:
    - <<: *opsSubscription
      conditions:
        - type: ResolutionFailed
          status: True
          reason: ConstraintsNotSatisfiable
          message: "constraints not satisfiable: no operators found in channel stable of package cluster-logging in the catalog referenced by subscription cluster-logging, subscription cluster-logging exists"

- name: only an event shows the failed resolution
  cause: olm-resolution-failed
  fact: no operators found in package cluster-loging
  events:
    - object: Namespace/openshift-logging
      namespace: default
      reason: ResolutionFailed
      count: 40
      first: now-50m
      message: "constraints not satisfiable: no operators found in package cluster-loging in the catalog referenced by subscription cluster-logging, subscription cluster-logging exists"

- name: a plan awaits approval, and a catalog has recovered
  cause: null
  resources:
    - kind: CatalogSource
      namespace: openshift-marketplace
      name: redhat-operators
      status: { connectionState: { lastObservedState: READY } }
    - <<: *opsSubscription
      status: { state: UpgradePending }
      conditions:
        - { type: InstallPlanPending, status: True, since: now-3d, reason: RequiresApproval }
        - { type: CatalogSourcesUnhealthy, status: False, reason: AllCatalogSourcesHealthy }
        - type: ResolutionFailed
          status: True
          reason: ErrorPreventedResolution
          message: "error using catalogsource openshift-marketplace/redhat-operators: failed to list bundles: rpc error: code = Unavailable"

- name: an older release cannot unpack a bundle
  cause: olm-bundle-unpack-failed
  fact: active longer than specified deadline
  resources:
    - kind: InstallPlan
      namespace: openshift-logging
      name: install-k2x9p
      status:
        phase: Failed
        bundleLookups:
          - identifier: cluster-logging.v5.8.1
            conditions:
              - type: BundleLookupFailed
                status: "True"
                reason: DeadlineExceeded
                message: Job was active longer than specified deadline

- name: two OperatorGroups
  cause: olm-operatorgroup-invalid
  fact: TooManyOperatorGroups | multiple operatorgroups
  resources:
    - <<: *opsCsv
      status:
        phase: Failed
        reason: TooManyOperatorGroups
        message: "csv created in namespace with multiple operatorgroups, can't pick one automatically"
  alerts: [*opsCsvAlert]

- name: a CSV lacks a requirement
  cause: olm-csv-failed
  fact: RequirementsNotMet | requirements couldn't be found
  resources:
    - <<: *opsCsv
      status: { phase: Pending, reason: RequirementsNotMet, message: one or more requirements couldn't be found }

- name: an operator's pod lacks a Secret, so its CSV times out
  cause: pod-config-missing
  fact: secret "license" not found
  resources:
    - { <<: *opsCsv, status: *opsTimedOut }
    - <<: *opsUnpulled
      status:
        phase: Pending
        containerStatuses:
          - name: operator
            ready: false
            state: { waiting: { reason: CreateContainerConfigError, message: secret "license" not found } }
  alerts: [*opsCsvAlert]

- name: a new CRD drops a stored version
  cause: olm-crd-upgrade-blocked
  fact: new CRD removes version v1alpha1
  resources:
    - kind: InstallPlan
      namespace: openshift-logging
      name: install-k2x9p
      status: { phase: Failed }
      conditions:
        - type: Installed
          status: False
          reason: InstallComponentFailed
          message: 'risk of data loss updating "forwarders.logging.example.com": new CRD removes version v1alpha1 that is listed as a stored version on the existing CRD'
    - <<: *opsCsv
      status: { phase: Pending, reason: RequirementsNotMet, message: one or more requirements couldn't be found }

- name: an old operator blocks the requested update
  cause: olm-blocks-cluster-upgrade
  fact: cluster-logging.v5.8.1 is incompatible
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isNotReleaseAccepted
          reason: PreconditionChecks
          message: 'Preconditions failed for payload loaded version="4.99.1": Precondition "ClusterVersionUpgradeable" failed because of "IncompatibleOperatorsInstalled": Cluster operator operator-lifecycle-manager should not be upgraded between minor versions'
    - kind: ClusterOperator
      name: operator-lifecycle-manager
      conditions:
        - <<: *isNotUpgradeable
          reason: IncompatibleOperatorsInstalled
          message: "ClusterServiceVersions blocking cluster upgrade: openshift-logging/cluster-logging.v5.8.1 is incompatible with OpenShift minor versions greater than 4.8"
    - { kind: ClusterVersion, name: version, spec: { desiredUpdate: { version: 4.99.1 } } }

- name: the user workload config holds up an update
  cause: monitoring-config-invalid
  fact: did not find expected key
  updatingSince: now-3h
  alerts:
    - *opsMonitoringDown
    - name: ClusterMonitoringOperatorReconciliationErrors
      severity: warning
      labels: { namespace: openshift-monitoring }
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isFailing
          since: now-400d
          reason: ClusterOperatorNotAvailable
          message: Cluster operator monitoring is not available
        - <<: *isProgressing
          since: now-400d
          reason: ClusterOperatorNotAvailable
          message: "Unable to apply the update: the cluster operator monitoring has not yet successfully rolled out"
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - <<: *isNotAvailable
          since: now-400d
          reason: UserWorkloadInvalidConfiguration
          message: Rollout of the monitoring stack failed and is degraded. Please investigate the degraded status error.
        - <<: *isDegraded
          since: now-400d
          reason: UserWorkloadInvalidConfiguration
          message: 'failed to parse data at key "config.yaml": error converting YAML to JSON: yaml: line 4: did not find expected key'

- name: only the operator's log shows the bad monitoring config
  cause: monitoring-config-invalid
  fact: cannot unmarshal string
  logs:
    openshift-monitoring/cluster-monitoring-operator-*/cluster-monitoring-operator:
      - at: now-30m
        repeat: 6
        every: 5m
        text: 'E0101 10:00:00.000000 1 operator.go:400] sync "openshift-monitoring/cluster-monitoring-config" failed: the Cluster Monitoring ConfigMap could not be parsed: error unmarshaling JSON: json: cannot unmarshal string into Go struct field'

- name: monitoring runs on its defaults
  cause: null
  resources:
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - type: Degraded
          status: False
          reason: PrometheusDataPersistenceNotConfigured
          message: Prometheus is running without persistent storage
  logs:
    openshift-monitoring/cluster-monitoring-operator-*/cluster-monitoring-operator:
      - at: now-30m
        repeat: 6
        every: 5m
        text: "I0101 10:00:00.000000 1 operator.go:500] No Cluster Monitoring ConfigMap was found. Using defaults."

- name: the monitoring stack fails for no visible reason
  cause: monitoring-rollout-failed
  fact: waiting for Prometheus openshift-monitoring/k8s
  alerts: [*opsMonitoringDown]
  resources: [*monitoringStuck]

- name: Prometheus crashes on a full volume
  cause: prometheus-storage-full
  fact: no space left on device
  resources:
    - *monitoringStuck
    - <<: *opsPrometheus
      conditions: [*notReady]
      status: { containerStatuses: [{ <<: *crashing, name: prometheus }] }
  logs:
    openshift-monitoring/prometheus-k8s-0/prometheus:previous:
      - at: now-2m
        text: 'level=error caller=main.go:1167 err="opening storage failed: open /prometheus/wal/00000412: no space left on device"'
  alerts:
    - { name: KubePodCrashLooping, severity: warning, labels: *opsPrometheusLabels }
    - { name: PrometheusNotIngestingSamples, severity: critical, labels: *opsPrometheusLabels }

- name: Alertmanager refused its config hours ago
  cause: alertmanager-config-invalid
  fact: undefined receiver
  logs:
    openshift-monitoring/alertmanager-main-0/alertmanager:
      - at: now-1m
        text: 'level=error component=configuration msg="Loading configuration file failed" file=/etc/alertmanager/config/alertmanager.yaml err="undefined receiver \"pager\" used in route"'
  alerts:
    - name: AlertmanagerFailedReload
      severity: critical
      since: now-5h
      labels: { namespace: openshift-monitoring, pod: alertmanager-main-0 }

- name: the OpenShift API servers crash
  cause: pod-crashloop
  fact: [apiserver, CrashLoopBackOff | keeps crashing | crashloop]
  resources:
    - kind: ClusterOperator
      name: openshift-apiserver
      conditions:
        - <<: *isNotAvailable
          reason: APIServerDeployment_NoPod
          message: "APIServerDeploymentAvailable: no apiserver.openshift-apiserver pods available on any node."
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - <<: *isDegraded
          reason: UpdatingAlertmanagerFailed
          message: "reconciling Alertmanager Route failed: the server is currently unable to handle the request (get routes.route.openshift.io alertmanager-main)"
    - kind: Pod
      namespace: openshift-apiserver
      name: apiserver-*
      conditions: [*notReady]
      status: { containerStatuses: [{ <<: *crashing, name: openshift-apiserver }] }
    - kind: APIService
      name: v1.route.openshift.io
      conditions:
        - type: Available
          status: False
          since: now-45m
          reason: MissingEndpoints
          message: endpoints for service/api in "openshift-apiserver" have no addresses
  alerts:
    - name: KubeAggregatedAPIDown
      severity: warning
      labels: { name: v1.route.openshift.io, namespace: default }

- name: Prometheus outgrows its limit
  cause: container-oomkilled
  fact: OOMKilled | lack of memory | out of memory
  resources:
    - *monitoringStuck
    - <<: *opsPrometheus
      conditions: [*notReady]
      spec: { containers: [{ name: prometheus, resources: { limits: { memory: 2Gi } } }] }
      status:
        containerStatuses:
          - <<: *crashing
            name: prometheus
            lastState: { terminated: { exitCode: 137, reason: OOMKilled } }

- name: only events show the refused pull
  cause: image-pull-unauthorized
  fact: "unauthorized: authentication required"
  events:
    - <<: *opsPullFailed
      at: now-3m
      count: 12
      message: 'Failed to pull image "registry.example.com/logging/operator:v5": rpc error: code = Unknown desc = Error reading manifest v5 in registry.example.com/logging/operator: unauthorized: authentication required'
  resources: [{ <<: *opsCsv, status: *opsTimedOut }]

- name: an init container is refused its image, during an update
  cause: image-pull-unauthorized
  fact: invalid username/password
  updatingSince: now-3h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - { <<: *isProgressing, since: now-2h, message: Working towards the update }
        - <<: *isFailing
          since: now-2h
          reason: WorkloadNotProgressing
          message: deployment openshift-console-operator/console-operator is not available MinimumReplicasUnavailable (Deployment does not have minimum availability.) or progressing ProgressDeadlineExceeded
    - <<: *opsConsoleOperator
      conditions: [{ <<: *notReady, since: now-130m }]
      status:
        phase: Pending
        initContainerStatuses:
          - name: setup
            ready: false
            state:
              waiting:
                reason: ErrImagePull
                message: "initializing source docker://quay.io/release/art@sha256:0a1b: unable to retrieve auth token: invalid username/password"

- name: a refused pull that then worked, and a failed sample import
  cause: null
  events:
    - object: Pod/openshift-monitoring/prometheus-k8s-0
      reason: Failed
      at: now-9m
      message: 'Failed to pull image "quay.io/release/art@sha256:0a1b": unable to retrieve auth token: invalid username/password'
    - object: Pod/openshift-monitoring/prometheus-k8s-0
      type: Normal
      reason: Pulled
      at: now-8m
      message: Successfully pulled image "quay.io/release/art@sha256:0a1b"
  resources:
    - kind: ClusterOperator
      name: openshift-samples
      conditions:
        - type: Progressing
          status: False
          reason: FailedImageImports
          message: "Samples installed, with image import failures: unauthorized: Please login to the Red Hat Registry"

- name: the mirror lacks an operator's image
  cause: image-missing-from-mirror
  fact: manifest unknown
  resources: [*opsUnpulled, { <<: *opsCsv, status: *opsTimedOut }]
  events:
    - <<: *opsPullFailed
      message: 'Failed to pull image "registry.example.com/logging/operator:v5": (Mirrors also failed: [mirror.example.com:5000/logging/operator:v5: reading manifest v5 in mirror.example.com:5000/logging/operator: manifest unknown]): registry.example.com/logging/operator:v5: pinging container registry registry.example.com: Get "https://registry.example.com/v2/": dial tcp 192.0.2.7:443: i/o timeout'

- name: a registry's CA is not trusted
  cause: image-registry-unreachable
  fact: signed by unknown authority
  resources: [*opsUnpulled]
  events:
    - <<: *opsPullFailed
      message: 'Failed to pull image "registry.example.com/logging/operator:v5": error pinging docker registry registry.example.com: Get "https://registry.example.com/v2/": x509: certificate signed by unknown authority'

- name: Prometheus selects nodes that do not exist, during an update
  cause: pod-unschedulable
  fact: didn't match Pod's node affinity/selector
  updatingSince: now-3h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - { <<: *isProgressing, since: now-2h, message: Working towards the update }
        - <<: *isFailing
          since: now-2h
          reason: ClusterOperatorDegraded
          message: Cluster operator monitoring is degraded
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - <<: *isDegraded
          since: now-2h
          reason: UpdatingPrometheusK8SFailed
          message: "Failed to rollout the stack. Error: updating prometheus-k8s: waiting for Prometheus object changes failed: waiting for Prometheus openshift-monitoring/k8s: expected 2 replicas, got 0 available replicas"
    - <<: *opsPrometheus
      spec: { nodeName: null }
      status: *pending
      conditions:
        - <<: *unschedulable
          since: now-130m
          message: "0/6 nodes are available: 3 node(s) didn't match Pod's node affinity/selector, 3 node(s) had taint {node-role.kubernetes.io/master: }, that the pod didn't tolerate."

- name: no SCC admits an operator's pod
  cause: scc-denies-pod
  fact: unable to validate against any security context constraint
  resources: [{ <<: *opsCsv, status: *opsTimedOut }]
  events:
    - <<: *opsFailedCreate
      object: ReplicaSet/openshift-logging/cluster-logging-operator-6d8f7b9c4
      message: 'Error creating: pods "cluster-logging-operator-6d8f7b9c4-" is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden: not usable by user or serviceaccount]'

- name: a vendor's SCC, itself not collected, takes over the console
  cause: scc-hijacks-platform-pods
  fact: vendor-agent
  updatingSince: now-3h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - { <<: *isProgressing, since: now-2h, message: Working towards the update }
        - <<: *isFailing
          since: now-2h
          reason: ClusterOperatorNotAvailable
          message: Cluster operator console is not available
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          since: now-2h
          reason: Deployment_InsufficientReplicas
          message: "DeploymentAvailable: 0 replicas available for console deployment"
    - kind: Pod
      namespace: openshift-console
      name: console-*
      annotations: { openshift.io/scc: vendor-agent }
      conditions: [*notReady]
      status: { containerStatuses: [{ <<: *crashing, name: console }] }

- name: anyuid was granted to everyone
  cause: scc-hijacks-platform-pods
  fact: anyuid
  resources:
    - *monitoringStuck
    - kind: SecurityContextConstraints
      name: anyuid
      priority: 10
      groups: ["system:cluster-admins", "system:authenticated"]
    - <<: *opsPrometheus
      annotations: { openshift.io/scc: anyuid }
      conditions: [*notReady]
      status: { containerStatuses: [{ <<: *crashing, name: prometheus }] }

- name: an add-on's own SCC
  cause: null
  resources:
    - kind: SecurityContextConstraints
      name: vendor-agent
      priority: 20
      users: ["system:serviceaccount:vendor:agent"]
    - kind: Pod
      namespace: vendor
      name: agent-k2x9p
      annotations: { openshift.io/scc: vendor-agent }
      conditions: [{ type: Ready, status: True }]
      status: { phase: Running }

- name: a quota keeps the console down
  cause: resource-quota-blocks-pods
  fact: failed quota
  events:
    - <<: *opsFailedCreate
      message: 'Error creating: pods "console-7c9d5f6b8-x2k9p" is forbidden: failed quota: everyone: must specify limits.cpu,limits.memory'
  resources: [*opsConsoleDown]

- name: a finalizer holds a namespace
  cause: namespace-stuck-terminating
  fact: example.com/cleanup
  resources:
    - kind: Namespace
      name: shop
      status: { phase: Terminating }
      conditions:
        - type: NamespaceFinalizersRemaining
          status: True
          since: now-2h
          message: "Some content in the namespace has finalizers remaining: example.com/cleanup in 2 resource instances"

- name: only the API server's log shows the dead webhook
  cause: webhook-unreachable
  fact: [validate.guard.example.com, context deadline exceeded]
  resources: [*opsConsoleDown, *opsHook]
  logs:
    openshift-kube-apiserver/kube-apiserver-$master0/kube-apiserver:
      - at: now-30m
        repeat: 30
        every: 1m
        text: 'W0101 10:00:00.000000 18 dispatcher.go:217] Failed calling webhook, failing closed validate.guard.example.com: failed calling webhook "validate.guard.example.com": failed to call webhook: Post "https://guard-svc.guard.svc:443/validate?timeout=10s": context deadline exceeded'

- name: only operators quote the dead webhook, during an update
  cause: webhook-unreachable
  fact: failed calling webhook "validate.guard.example.com"
  updatingSince: now-3h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - { <<: *isProgressing, since: now-2h, message: Working towards the update }
        - <<: *isFailing
          since: now-2h
          reason: ClusterOperatorsDegraded
          message: Cluster operators kube-scheduler and monitoring are degraded
    - kind: ClusterOperator
      name: kube-scheduler
      conditions:
        - <<: *isDegraded
          since: now-2h
          reason: InstallerController_Error
          message: 'InstallerControllerDegraded: Internal error occurred: failed calling webhook \"validate.guard.example.com\": Post \"https://guard-svc.guard.svc:443/validate?timeout=10s\": service \"guard-svc\" not found'
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - <<: *isDegraded
          since: now-2h
          reason: UpdatingPrometheusOperatorFailed
          message: 'reconciling Deployment failed: Internal error occurred: failed calling webhook "validate.guard.example.com": Post "https://guard-svc.guard.svc:443/validate?timeout=10s": x509: certificate has expired or is not yet valid'

- name: only the KubeAPIServer object shows the dead webhook
  cause: webhook-unreachable
  fact: '"guard-svc" not found'
  resources:
    - *opsHook
    - kind: KubeAPIServer
      name: cluster
      conditions:
        - type: ValidatingAdmissionWebhookConfigurationError
          status: True
          since: now-45m
          reason: WebhookServiceNotFound
          message: 'validate.guard.example.com: unable to find service guard-svc.guard: service "guard-svc" not found'

- name: a dead webhook that fails open, and one that restarted
  cause: null
  resources:
    - { <<: *opsHook, webhooks: [{ name: audit.guard.example.com, failurePolicy: Ignore }] }
    - kind: KubeAPIServer
      name: cluster
      conditions:
        - type: ValidatingAdmissionWebhookConfigurationError
          status: True
          since: now-45m
          reason: WebhookServiceNotFound
          message: 'audit.guard.example.com: unable to find service guard-svc.guard: service "guard-svc" not found'
  logs:
    openshift-kube-apiserver/kube-apiserver-$master0/kube-apiserver:
      - at: now-30m
        repeat: 30
        every: 1m
        text: 'W0101 10:00:00.000000 18 dispatcher.go:210] Failed calling webhook, failing open audit.guard.example.com: failed calling webhook "audit.guard.example.com": service "guard-svc" not found'
      - at: now-30m
        repeat: 30
        every: 1m
        text: 'E0101 10:00:00.000000 18 dispatcher.go:214] failed calling webhook "audit.guard.example.com": service "guard-svc" not found'
      - at: now-3m
        repeat: 8
        every: 3s
        text: 'W0101 10:00:00.000000 18 dispatcher.go:217] Failed calling webhook, failing closed mutate.mesh.example.com: failed calling webhook "mutate.mesh.example.com": no endpoints available for service "mesh"'

- name: a policy engine refuses the console's pods
  cause: webhook-denies-platform-objects
  fact: '"validation.gatekeeper.sh" denied the request'
  events:
    - <<: *opsFailedCreate
      message: 'Error creating: admission webhook "validation.gatekeeper.sh" denied the request: [need-limits] container <console> has no resource limits'
  resources: [*opsConsoleDown]

- name: a leftover CRD stops garbage collection
  cause: crd-conversion-webhook-down
  fact: GarbageCollectorSyncFailed | unable to sync caches for garbage collector
  logs:
    openshift-kube-controller-manager/kube-controller-manager-$master0/kube-controller-manager:
      - at: now-30m
        repeat: 30
        every: 1m
        text: "E0101 10:00:00.000000 1 shared_informer.go:258] unable to sync caches for garbage collector"
  resources:
    - kind: ClusterOperator
      name: kube-controller-manager
      conditions:
        - <<: *isDegraded
          reason: GarbageCollector_Error
          message: "GarbageCollectorDegraded: alerts firing: GarbageCollectorSyncFailed"

# Failures that no rule was written for.
- name: the console's pods run but never turn ready
  cause: pod-not-starting
  fact: [console, ContainersNotReady | unready status]
  resources:
    - *opsConsoleDown
    - kind: Pod
      namespace: openshift-console
      name: console-*
      conditions: [*notReady]
      status:
        containerStatuses:
          - { name: console, ready: false, restartCount: 0, state: { running: { startedAt: now-47m } } }

- name: an NFS export is gone
  cause: volume-attach-failed
  fact: access denied by server
  resources:
    - *monitoringStuck
    - { <<: *opsPrometheus, created: now-50m, conditions: [*notReady], status: *opsCreating }
  events:
    - object: Pod/openshift-monitoring/prometheus-k8s-0
      reason: FailedMount
      first: now-49m
      count: 25
      message: 'MountVolume.SetUp failed for volume "nfs-1" : mount failed: exit status 32 mount.nfs: access denied by server while mounting 192.0.2.3:/prom'
  alerts:
    - *opsMonitoringDown
    - { name: TargetDown, severity: critical, labels: { namespace: openshift-monitoring } }

- name: a service account was deleted
  cause: service-account-missing
  fact: serviceaccount "console" not found
  events:
    - <<: *opsFailedCreate
      message: 'Error creating: pods "console-7c9d5f6b8-" is forbidden: error looking up service account openshift-console/console: serviceaccount "console" not found'
  resources: [*opsConsoleDown]

- name: an alert that no rule knows
  cause: critical-alert-firing
  fact: CephClusterErrorState | Storage cluster is in error state
  alerts:
    - name: CephClusterErrorState
      severity: critical
      labels: { namespace: openshift-storage }
      message: Storage cluster is in error state for more than 10m.

- name: a catalog's image is missing in a namespace of its own
  cause: image-missing-from-mirror
  fact: manifest unknown
  resources:
    - kind: CatalogSource
      namespace: openshift-logging
      name: partner
      status: { connectionState: { lastObservedState: TRANSIENT_FAILURE } }
    - { <<: *opsUnpulled, name: partner-x2k9p, labels: { olm.catalogSource: partner } }
    - <<: *opsSubscription
      conditions:
        - type: ResolutionFailed
          status: True
          message: "error using catalogsource openshift-logging/partner: failed to list bundles"
  events:
    - <<: *opsPullFailed
      object: Pod/openshift-logging/partner-x2k9p
      message: 'Failed to pull image "registry.example.com/logging/operator:v5": manifest unknown'

- name: a network policy cuts Prometheus off, and only alerts show it
  cause: critical-alert-firing
  fact: KubeletDown
  alerts:
    - { name: KubeletDown, severity: critical, since: now-40m, labels: { namespace: kube-system } }
    - { name: TargetDown, severity: warning, since: now-40m, labels: { namespace: kube-system } }

- name: the Cluster Version Operator dies of a panic
  cause: go-panic
  fact: concurrent map writes
  resources:
    - kind: Pod
      namespace: openshift-cluster-version
      name: cluster-version-operator-*
      status: { containerStatuses: [{ <<: *crashing, name: cluster-version-operator }] }
  logs:
    openshift-cluster-version/cluster-version-operator-*/cluster-version-operator:previous:
      - { at: now-2m, text: "fatal error: concurrent map writes" }
  alerts:
    - { name: ClusterVersionOperatorDown, severity: critical, labels: { namespace: openshift-cluster-version } }
