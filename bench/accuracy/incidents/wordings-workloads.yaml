# Workloads, webhooks, storage, OLM and monitoring: other releases' wordings, and facts that show in one place only.
- shared:
    - &appsInsights { kind: Pod, namespace: openshift-insights, name: insights-operator-*, created: now-50m }
    - &appsNewPod
      kind: Pod
      namespace: openshift-gitops
      name: gitops-server-5b7c9d8f6-q4w7z
      created: now-70m
      spec: { nodeName: $worker0, containers: [{ name: server, image: "registry.example.com/gitops/server:v2" }] }
      conditions: [*notReady]
    - &appsPodEvent
      object: Pod/openshift-gitops/gitops-server-5b7c9d8f6-q4w7z
      first: now-65m
      at: now-3m
      count: 14
    - &appsWaiting { name: server, ready: false, restartCount: 0, image: "registry.example.com/gitops/server:v2" }
    - &appsBackOff
      phase: Pending
      containerStatuses:
        - <<: *appsWaiting
          state:
            waiting:
              reason: ImagePullBackOff
              message: 'Back-off pulling image "registry.example.com/gitops/server:v2"'
    - &appsCreating
      phase: Pending
      containerStatuses: [{ <<: *appsWaiting, state: { waiting: { reason: ContainerCreating } } }]
    - &appsSubscription
      kind: Subscription
      namespace: openshift-gitops
      name: gitops
      created: now-9d
      spec: { name: gitops, channel: latest, source: partner-index, sourceNamespace: openshift-marketplace }
    - &appsCatalog
      kind: CatalogSource
      namespace: openshift-marketplace
      name: partner-index
      created: now-9d
      spec: { sourceType: grpc, image: "registry.example.com/partner/index:v4" }
    - &appsCsv { kind: ClusterServiceVersion, namespace: openshift-gitops, name: gitops.v1.9.2, created: now-3h }
    - &appsPlan
      kind: InstallPlan
      namespace: openshift-gitops
      name: install-7xk2p
      created: now-3h
      spec: { approved: true, clusterServiceVersionNames: [gitops.v1.9.2] }
    - &appsClaim
      kind: PersistentVolumeClaim
      namespace: openshift-monitoring
      name: db-prometheus-k8s-0
      created: now-2h
    - &appsFailedCreate
      object: ReplicaSet/openshift-console/downloads-6f8b7c5d9
      reason: FailedCreate
      first: now-55m
      at: now-3m
      count: 19
    - &appsDownloads { kind: Deployment, namespace: openshift-console, name: downloads }
    - &appsReplicaFailure { type: ReplicaFailure, status: True, since: now-55m, reason: FailedCreate }
    - &appsHook
      name: inject.mesh.example.com
      failurePolicy: Fail
      clientConfig: { service: { namespace: mesh, name: injector } }
      rules: [{ apiGroups: [""], resources: [pods], operations: [CREATE] }]
    - &appsHooks
      kind: MutatingWebhookConfiguration
      name: mesh-injector
      created: now-9d
      webhooks: [*appsHook]
    - &appsVSphere
      kind: Infrastructure
      name: cluster
      spec: { platformSpec: { type: VSphere } }
      status: { platform: VSphere, platformStatus: { type: VSphere } }
    - &appsRegistry { kind: ImageRegistry, name: cluster }

- name: the token service answers 403, in an event
  cause: image-pull-unauthorized
  fact: registry 403
  resources: [{ <<: *appsNewPod, status: *appsBackOff }]
  events:
    - <<: *appsPodEvent
      reason: Failed
      message: 'Failed to pull image "registry.example.com/gitops/server:v2": initializing source docker://registry.example.com/gitops/server:v2: Requesting bearer token: invalid status code from registry 403 (Forbidden)'

- name: an init container is refused, and only its back-off message says so
  cause: image-pull-unauthorized
  fact: access to the requested resource is not authorized
  resources:
    - <<: *appsNewPod
      status:
        phase: Pending
        containerStatuses: [{ <<: *appsWaiting, state: { waiting: { reason: PodInitializing } } }]
        initContainerStatuses:
          - name: copy
            ready: false
            state:
              waiting:
                reason: ImagePullBackOff
                message: 'Back-off pulling image "quay.io/example/copy:1": ErrImagePull: initializing source docker://quay.io/example/copy:1: reading manifest 1 in quay.io/example/copy: unauthorized: access to the requested resource is not authorized'

- name: the mirror wants a login, and the public registry is out of reach
  cause: image-pull-unauthorized
  fact: authentication required
  resources: [{ <<: *appsNewPod, status: *appsBackOff }]
  events:
    - <<: *appsPodEvent
      reason: Failed
      message: 'Failed to pull image "registry.example.com/gitops/server:v2": rpc error: code = Unknown desc = (Mirrors also failed: [mirror.corp.example:8443/gitops/server:v2: reading manifest v2 in mirror.corp.example:8443/gitops/server: authentication required]): registry.example.com/gitops/server:v2: pinging container registry registry.example.com: Get "https://registry.example.com/v2/": dial tcp 203.0.113.9:443: i/o timeout'

- name: an expired pull secret takes a catalog down, with all the symptoms
  cause: image-pull-unauthorized
  fact: invalid username/password
  resources:
    - <<: *appsCatalog
      status: { connectionState: { lastObservedState: TRANSIENT_FAILURE, lastConnect: now-1m } }
    - kind: Pod
      namespace: openshift-marketplace
      name: partner-index-h7d2k
      labels: { olm.catalogSource: partner-index }
      conditions: [*notReady]
      status:
        phase: Pending
        containerStatuses:
          - name: registry-server
            ready: false
            state:
              waiting:
                reason: ErrImagePull
                message: "rpc error: code = Unknown desc = unable to retrieve auth token: invalid username/password: unauthorized: Please login to the Red Hat Registry using your Customer Portal credentials."
    - <<: *appsSubscription
      conditions:
        - { type: CatalogSourcesUnhealthy, status: True, since: now-45m, reason: UnhealthyCatalogSourceFound }
        - type: ResolutionFailed
          status: True
          reason: ErrorPreventedResolution
          message: 'failed to populate resolver cache from source partner-index/openshift-marketplace: failed to list bundles: rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing: dial tcp 172.30.8.4:50051: connect: connection refused"'
  alerts:
    - name: KubePodNotReady
      severity: warning
      labels: { namespace: openshift-marketplace, pod: partner-index-h7d2k }

- name: the mirror has no such repository, and the source wants a login
  cause: image-missing-from-mirror
  fact: repository not found
  resources: [{ <<: *appsNewPod, status: *appsBackOff }]
  events:
    - <<: *appsPodEvent
      reason: Failed
      message: 'Failed to pull image "registry.example.com/gitops/server:v2": initializing source docker://registry.example.com/gitops/server:v2: (Mirrors also failed: [mirror.corp.example/gitops/server:v2: reading manifest v2 in mirror.corp.example/gitops/server: name unknown: repository not found]): registry.example.com/gitops/server:v2: unable to retrieve auth token: invalid username/password: unauthorized'

- name: a tag has expired
  cause: image-missing-from-mirror
  fact: was deleted or has expired
  resources: [{ <<: *appsNewPod, status: *appsBackOff }]
  events:
    - <<: *appsPodEvent
      reason: Failed
      message: 'Failed to pull image "registry.example.com/gitops/server:v2": reading manifest v2 in registry.example.com/gitops/server: unknown: Tag v2 was deleted or has expired. To pull, revive via time machine'

- name: the token service is down
  cause: image-registry-unreachable
  fact: registry 502
  resources: [{ <<: *appsNewPod, status: *appsBackOff }]
  events:
    - <<: *appsPodEvent
      reason: Failed
      message: 'Failed to pull image "registry.example.com/gitops/server:v2": initializing source docker://registry.example.com/gitops/server:v2: Requesting bearer token: invalid status code from registry 502 (Bad Gateway)'

- name: a firewall lets the registry through but not its blob store
  cause: image-registry-unreachable
  fact: [cdn.example.com, EOF]
  resources: [{ <<: *appsNewPod, status: *appsBackOff }]
  events:
    - <<: *appsPodEvent
      reason: Failed
      message: 'Failed to pull image "registry.example.com/gitops/server:v2": copying system image from manifest list: parsing image configuration: Get "https://cdn.example.com/sha256/4f/4f401c403d": EOF'

- name: the image policy refuses the source, under its own reason
  cause: image-registry-unreachable
  fact: no signature exists
  resources:
    - <<: *appsNewPod
      status:
        phase: Pending
        containerStatuses:
          - <<: *appsWaiting
            state:
              waiting:
                reason: SignatureValidationFailed
                message: "image pull failed for registry.example.com/gitops/server:v2 because the signature validation failed: Source image rejected: A signature was required, but no signature exists"

- name: a catalog's connection has failed, and nothing else is known
  cause: catalog-source-unavailable
  fact: [partner-index, TRANSIENT_FAILURE]
  resources:
    - { <<: *appsCatalog, status: { connectionState: { lastObservedState: TRANSIENT_FAILURE } } }

- name: only a Subscription tells of the catalog
  cause: catalog-source-unavailable
  fact: [partner-index, DeadlineExceeded | deadline exceeded]
  resources:
    - <<: *appsSubscription
      conditions:
        - type: ResolutionFailed
          status: True
          reason: ErrorPreventedResolution
          message: "error using catalogsource openshift-marketplace/partner-index: error encountered while listing bundles: rpc error: code = DeadlineExceeded desc = context deadline exceeded"

- name: a catalog's pod cannot be made, so it has no connection state
  cause: catalog-source-unavailable
  fact: '"partner-index" already exists'
  resources:
    - <<: *appsCatalog
      status:
        reason: RegistryServerError
        message: "couldn't ensure registry server - error ensuring service: partner-index: services \"partner-index\" already exists"

- name: an orphaned CSV, in a condition without a time
  cause: olm-resolution-failed
  fact: is not referenced by a subscription
  resources:
    - <<: *appsSubscription
      conditions:
        - type: CatalogSourcesUnhealthy
          status: False
          since: now-9d
          reason: AllCatalogSourcesHealthy
          message: all available catalogsources are healthy
        - type: ResolutionFailed
          status: True
          reason: ConstraintsNotSatisfiable
          message: "constraints not satisfiable: @existing/openshift-gitops//gitops.v1.9.1 and partner-index/openshift-marketplace/latest/gitops.v1.9.2 originate from package gitops, subscription gitops exists, clusterserviceversion gitops.v1.9.1 exists and is not referenced by a subscription"

- name: an old release tells of a wrong channel only in an event
  cause: olm-resolution-failed
  fact: no operators found in channel
  version: 4.8.57
  resources: [*appsSubscription]
  events:
    - object: Namespace/openshift-gitops
      namespace: default
      reason: ResolutionFailed
      first: now-2h
      at: now-2m
      count: 120
      message: "constraints not satisfiable: no operators found in channel latest of package gitops in the catalog referenced by subscription gitops, subscription gitops exists"

- name: the unpack failure is only in the plan's bundle lookups
  cause: olm-bundle-unpack-failed
  fact: active longer than specified deadline
  resources:
    - <<: *appsPlan
      status:
        phase: Failed
        bundleLookups:
          - identifier: gitops.v1.9.2
            conditions:
              - type: BundleLookupFailed
                status: "True"
                reason: DeadlineExceeded
                message: Job was active longer than specified deadline

- name: two OperatorGroups, told by the plan alone
  cause: olm-operatorgroup-invalid
  fact: more than one operator group
  resources:
    - <<: *appsPlan
      status:
        phase: Installing
        message: "attenuated service account query failed - more than one operator group(s) are managing this namespace count=2"

- name: a CSV lacks a requirement, and has no times
  cause: olm-csv-failed
  fact: RequirementsNotMet | requirements couldn't be found
  resources:
    - <<: *appsCsv
      status: { phase: Pending, reason: RequirementsNotMet, message: "one or more requirements couldn't be found" }

- name: a new CRD rejects stored objects, told by the Subscription
  cause: olm-crd-upgrade-blocked
  fact: validation is too restrictive
  resources:
    - <<: *appsSubscription
      conditions:
        - type: InstallPlanFailed
          status: True
          since: now-2h
          reason: InstallComponentFailed
          message: 'error validating existing CRs against new CRD''s schema for "servers.gitops.example.com": error validating gitops.example.com/v1, Kind=Server "a/b": updated validation is too restrictive: [].spec.size: Required value'

- name: an unknown field only blocks the next update
  cause: monitoring-config-invalid
  fact: unknown field "prometheusK8S"
  resources:
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - <<: *isNotUpgradeable
          reason: InvalidConfiguration
          message: 'the configuration in the "openshift-monitoring/cluster-monitoring-config" ConfigMap is invalid and should be fixed: error unmarshaling JSON: while decoding JSON: json: unknown field "prometheusK8S"'

- name: a bad retention size surfaces as a failed task
  cause: monitoring-config-invalid
  fact: 'Invalid value: "50 gigs"'
  resources:
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - <<: *isDegraded
          reason: UpdatingPrometheusK8SFailed
          message: "Failed to rollout the stack. Error: updating prometheus-k8s: reconciling Prometheus object failed: updating Prometheus object failed: Prometheus.monitoring.coreos.com \"k8s\" is invalid: spec.retentionSize: Invalid value: \"50 gigs\": spec.retentionSize in body should match '(^0|([0-9]*[.])?[0-9]+((K|M|G|T|E|P)i?)?B)$'"

- name: broken YAML for user workloads holds an update
  cause: monitoring-config-invalid
  fact: did not find expected key
  updatingSince: now-3h
  alerts:
    - name: ClusterMonitoringOperatorReconciliationErrors
      severity: warning
      labels: { namespace: openshift-monitoring }
    - name: ClusterOperatorDown
      severity: critical
      labels: { name: monitoring, namespace: openshift-cluster-version }
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isFailing
          since: now-2h
          reason: ClusterOperatorNotAvailable
          message: Cluster operator monitoring is not available
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - <<: *isDegraded
          since: now-2h
          reason: UserWorkloadInvalidConfiguration
          message: "error converting YAML to JSON: yaml: line 4: did not find expected key"
        - <<: *isNotAvailable
          since: now-2h
          reason: UserWorkloadInvalidConfiguration
          message: "error converting YAML to JSON: yaml: line 4: did not find expected key"

- name: Prometheus 3 cannot write its log on a volume with a quota
  cause: prometheus-storage-full
  fact: disk quota exceeded
  logs:
    openshift-monitoring/prometheus-k8s-0/prometheus:
      - at: now-25m
        repeat: 48
        every: 30s
        text: 'level=ERROR source=scrape.go:1357 msg="Scrape commit failed" component="scrape manager" err="write to WAL: log samples: write /prometheus/wal/00000412: disk quota exceeded"'

- name: the operator refuses Alertmanager's configuration
  cause: alertmanager-config-invalid
  fact: undefined receiver
  resources:
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - <<: *isDegraded
          reason: UpdatingAlertmanagerFailed
          message: 'UpdatingAlertmanager: waiting for Alertmanager object changes failed: waiting for Alertmanager openshift-monitoring/main: context deadline exceeded: condition Reconciled: status False: reason ReconciliationFailed: provision alertmanager configuration: failed to initialize from secret: undefined receiver "pager" used in route'

- name: a claim names a class that is not there, and has no events
  cause: pvc-unbound
  fact: fast-ssd
  resources: [{ <<: *appsClaim, spec: { storageClassName: fast-ssd }, status: { phase: Pending } }]

- name: the provisioner never answers a claim that has its node
  cause: pvc-unbound
  fact: binding volumes | db-prometheus-k8s-0
  resources:
    - *monitoringStuck
    - <<: *appsClaim
      annotations: { volume.kubernetes.io/selected-node: $worker0 }
      spec: { storageClassName: managed-premium }
      status: { phase: Pending }
    - kind: Pod
      namespace: openshift-monitoring
      name: prometheus-k8s-0
      spec:
        nodeName: null
        volumes: [{ name: db, persistentVolumeClaim: { claimName: db-prometheus-k8s-0 } }]
      status: *pending
      conditions:
        - <<: *unschedulable
          reason: SchedulerError
          message: 'running PreBind plugin "VolumeBinding": binding volumes: context deadline exceeded'

- name: only events tell of a claim that cannot be provisioned
  cause: pvc-unbound
  fact: Volume capabilities not supported
  events:
    - object: PersistentVolumeClaim/openshift-logging/storage-loki-0
      reason: ProvisioningFailed
      first: now-90m
      at: now-2m
      count: 31
      message: 'failed to provision volume with StorageClass "managed-premium": rpc error: code = InvalidArgument desc = Volume capabilities not supported'

- name: a second default class by the beta annotation
  cause: default-storageclass-wrong
  fact: [nfs, is-default-class]
  resources:
    - kind: StorageClass
      name: nfs
      provisioner: example.com/nfs
      annotations: { storageclass.beta.kubernetes.io/is-default-class: "true" }

- name: the cloud says that the disk is on another machine
  cause: volume-multi-attach
  fact: already attached to node
  resources: [{ <<: *appsNewPod, status: *appsCreating }]
  events:
    - <<: *appsPodEvent
      reason: FailedAttachVolume
      message: 'AttachVolume.Attach failed for volume "pvc-31c7" : rpc error: code = Internal desc = disk(/subscriptions/0/disks/pvc-31c7) already attached to node(/subscriptions/0/virtualMachines/$worker1), could not be attached to node($worker0)'

- name: an inline volume's driver is not on the node
  cause: csi-node-driver-missing
  fact: secrets-store.csi.k8s.io not found
  resources: [{ <<: *appsNewPod, status: *appsCreating }]
  events:
    - <<: *appsPodEvent
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "vault" : kubernetes.io/csi: mounter.SetUpAt failed to get CSI client: driver name secrets-store.csi.k8s.io not found in the list of registered CSI drivers'

- name: vCenter's certificate is not trusted
  cause: vsphere-vcenter-access
  fact: signed by unknown authority
  resources:
    - kind: ClusterOperator
      name: storage
      conditions:
        - <<: *isDegraded
          reason: VSphereCSIDriverOperatorCR_VMwareVSphereOperatorCheck_check_connection
          message: 'VSphereCSIDriverOperatorCRDegraded: VMwareVSphereOperatorCheckDegraded: Post "https://vc01.corp.example:443/sdk": tls: failed to verify certificate: x509: certificate signed by unknown authority'
    - *appsVSphere

- name: a refused vCenter login, in a condition that is healthy
  cause: vsphere-vcenter-access
  fact: incorrect user name or password
  resources:
    - *appsVSphere
    - kind: ClusterOperator
      name: storage
      conditions:
        - type: Available
          status: True
          since: now-9d
          reason: AsExpected
          message: "VSphereProblemDetectorControllerAvailable: failed to connect to vc01.corp.example: ServerFaultCode: Cannot complete login due to an incorrect user name or password."

- name: vCenter answers 503
  cause: vsphere-vcenter-access
  fact: [vc01.corp.example, 503 Service Unavailable]
  resources:
    - kind: ClusterOperator
      name: storage
      conditions:
        - <<: *isDegraded
          reason: VSphereProblemDetectorController_SyncError
          message: 'VSphereProblemDetectorControllerDegraded: failed to connect to vc01.corp.example: POST "/sdk": 503 Service Unavailable'
    - *appsVSphere

- name: two kinds of registry storage, told in Progressing only
  cause: registry-storage-misconfigured
  fact: exactly one storage type
  resources:
    - kind: ClusterOperator
      name: image-registry
      conditions:
        - <<: *isProgressing
          message: "Progressing: Unable to apply resources: unable to sync storage configuration: exactly one storage type should be configured at the same time, got 2: [EmptyDir PVC]"

- name: the registry's Config alone says that it has no storage
  cause: registry-storage-misconfigured
  fact: storage backend not configured | StorageNotConfigured
  resources:
    - <<: *appsRegistry
      spec: { managementState: Managed, storage: null }
      conditions:
        - type: Degraded
          status: True
          since: now-2h
          reason: StorageNotConfigured
          message: "Error: storage backend not configured"

- name: the registry's NFS export is over its quota
  cause: registry-storage-full
  fact: disk quota exceeded
  logs:
    openshift-image-registry/image-registry-*/registry:
      - at: now-20m
        repeat: 9
        every: 2m
        text: 'level=error msg="response completed with error" err.code=unknown err.detail="filesystem: mkdir /registry/docker/registry/v2/repositories/a/b/_uploads/${n}: disk quota exceeded" http.response.status=500'

- name: only the ImagePruner tells of its failed job
  cause: image-pruner-failed
  fact: reached the specified backoff limit | BackoffLimitExceeded
  resources:
    - kind: ImagePruner
      name: cluster
      conditions:
        - type: Failed
          status: True
          since: now-5h
          reason: BackoffLimitExceeded
          message: Job has reached the specified backoff limit

- name: a custom SCC makes a platform pod's root read-only
  cause: scc-hijacks-platform-pods
  fact: scanner-agent
  resources:
    - <<: *appsInsights
      annotations: { openshift.io/scc: scanner-agent }
      conditions: [*notReady]
      status: { containerStatuses: [*crashing] }

- name: anyuid is granted to everyone, and a pod that wants no root gets it
  cause: scc-hijacks-platform-pods
  fact: anyuid | non-numeric user
  resources:
    - kind: SecurityContextConstraints
      name: anyuid
      priority: 10
      groups: ["system:cluster-admins", "system:authenticated"]
      runAsUser: { type: RunAsAny }
    - <<: *appsInsights
      annotations: { openshift.io/scc: anyuid }
      conditions: [*notReady]
      status:
        phase: Pending
        containerStatuses:
          - name: insights-operator
            ready: false
            state:
              waiting:
                reason: CreateContainerConfigError
                message: "container has runAsNonRoot and image has non-numeric user (nobody), cannot verify user is non-root"

- name: a StatefulSet's pods violate pod security
  cause: scc-denies-pod
  fact: violates PodSecurity
  events:
    - <<: *appsFailedCreate
      object: StatefulSet/openshift-gitops/controller
      message: 'create Pod controller-0 in StatefulSet controller failed error: pods "controller-0" is forbidden: violates PodSecurity "restricted:latest": runAsNonRoot != true'

- name: a quota demands limits, told by a Deployment alone
  cause: resource-quota-blocks-pods
  fact: failed quota
  resources:
    - <<: *appsDownloads
      status: { availableReplicas: null, readyReplicas: null }
      conditions:
        - <<: *appsReplicaFailure
          message: 'pods "downloads-6f8b7c5d9-abcde" is forbidden: failed quota: team: must specify limits.cpu for: download-server'

- name: an init container runs out of memory
  cause: container-oomkilled
  fact: OOMKilled | lack of memory | out of memory
  resources:
    - <<: *appsNewPod
      spec: { nodeName: $worker0, initContainers: [{ name: main, resources: { limits: { memory: 64Mi } } }] }
      status:
        phase: Pending
        initContainerStatuses:
          - <<: *crashing
            state: { terminated: { exitCode: 137, reason: OOMKilled, finishedAt: now-10s } }
            lastState: { terminated: { exitCode: 137, reason: OOMKilled, finishedAt: now-5m } }

- name: a crash loop caught while its container runs
  cause: pod-crashloop
  fact: [gitops-server, restart]
  resources:
    - <<: *appsNewPod
      conditions: [{ <<: *notReady, since: now-4m }]
      status:
        phase: Running
        containerStatuses: [{ <<: *crashing, state: { running: { startedAt: now-5s } } }]

- name: a namespace waits on finalizers, and its conditions have no times
  cause: namespace-stuck-terminating
  fact: example.com/cleanup
  resources:
    - kind: Namespace
      name: old-shop
      created: now-9d
      deleted: now-3h
      status: { phase: Terminating }
      conditions:
        - type: NamespaceFinalizersRemaining
          status: True
          reason: SomeFinalizersRemain
          message: "Some content in the namespace has finalizers remaining: example.com/cleanup in 2 resource instances"

- name: only the API server's log tells of a webhook's bad certificate
  cause: webhook-unreachable
  fact: [inject.mesh.example.com, certificate has expired]
  resources: [*appsHooks]
  logs:
    openshift-kube-apiserver/kube-apiserver-$master0/kube-apiserver:
      - at: now-30m
        repeat: 58
        every: 30s
        text: 'W0913 15:20:01.000000 18 dispatcher.go:225] Failed calling webhook, failing closed inject.mesh.example.com: failed calling webhook "inject.mesh.example.com": failed to call webhook: Post "https://injector.mesh.svc:443/inject?timeout=10s": tls: failed to verify certificate: x509: certificate has expired or is not yet valid'

- name: only the KubeAPIServer object tells of a webhook's lost Service
  cause: webhook-unreachable
  fact: '"injector" not found'
  resources:
    - *appsHooks
    - kind: KubeAPIServer
      name: cluster
      conditions:
        - type: MutatingAdmissionWebhookConfigurationError
          status: True
          since: now-2h
          reason: WebhookServiceNotFound
          message: 'inject.mesh.example.com: unable to find service injector.mesh: service "injector" not found'

- name: a webhook at a URL times out, and its configuration was not gathered
  cause: webhook-unreachable
  fact: [scan.example.com, deadline exceeded]
  resources:
    - <<: *appsDownloads
      status: { availableReplicas: null, readyReplicas: null }
      conditions:
        - <<: *appsReplicaFailure
          message: 'Internal error occurred: failed calling webhook "scan.example.com": Post "https://scan.corp.example/admit?timeout=13s": context deadline exceeded'

- name: a policy denies a platform object without an explanation
  cause: webhook-denies-platform-objects
  fact: '"check.policy.example.com" denied the request'
  resources:
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isDegraded
          reason: DeploymentSync_FailedApply
          message: 'DeploymentSyncDegraded: admission webhook "check.policy.example.com" denied the request without explanation'

- name: only the API server's cache tells of a dead conversion webhook
  cause: crd-conversion-webhook-down
  fact: [conversion webhook, '"widgets" not found']
  logs:
    openshift-kube-apiserver/kube-apiserver-$master0/kube-apiserver:
      - at: now-40m
        repeat: 78
        every: 30s
        text: 'E0913 15:20:01.000000 18 cacher.go:479] cacher (widgets.example.com): unexpected ListAndWatch error: failed to list example.com/v1beta1, Kind=Widget: conversion webhook for example.com/v1, Kind=Widget failed: Post "https://widgets.tools.svc:443/convert?timeout=30s": service "widgets" not found; reinitializing...'

- name: a webhook that fails open is called in vain
  cause: null
  resources:
    - { <<: *appsHooks, webhooks: [{ <<: *appsHook, failurePolicy: Ignore }] }
    - kind: KubeAPIServer
      name: cluster
      conditions:
        - type: MutatingAdmissionWebhookConfigurationError
          status: True
          since: now-2h
          reason: WebhookServiceNotFound
          message: 'inject.mesh.example.com: unable to find service injector.mesh: service "injector" not found'
  logs:
    openshift-kube-apiserver/kube-apiserver-$master0/kube-apiserver:
      - at: now-30m
        repeat: 58
        every: 30s
        text: 'E0913 15:20:01.000000 18 dispatcher.go:214] "Unhandled Error" err="failed calling webhook \"inject.mesh.example.com\": failed to call webhook: Post \"https://injector.mesh.svc:443/inject?timeout=10s\": service \"injector\" not found"'

- name: a webhook that fails open, whose configuration was not gathered
  cause: null
  logs:
    openshift-kube-apiserver/kube-apiserver-$master0/kube-apiserver:
      - at: now-30m
        repeat: 58
        every: 30s
        text: 'E0913 15:20:01.000000 18 dispatcher.go:171] failed calling webhook "audit.example.com": Post "https://audit.tools.svc:443/?timeout=3s": context deadline exceeded'
      - at: now-30m
        repeat: 58
        every: 30s
        text: 'W0913 15:20:01.000000 18 dispatcher.go:170] Failed calling webhook, failing open audit.example.com: failed calling webhook "audit.example.com": Post "https://audit.tools.svc:443/?timeout=3s": context deadline exceeded'

- name: a webhook's backend restarted for a minute
  cause: null
  resources: [*appsHooks]
  events:
    - <<: *appsFailedCreate
      first: now-9m
      at: now-8m
      count: 12
      message: 'Error creating: Internal error occurred: failed calling webhook "inject.mesh.example.com": failed to call webhook: Post "https://injector.mesh.svc:443/inject?timeout=10s": no endpoints available for service "injector"'
    - <<: *appsFailedCreate
      type: Normal
      reason: SuccessfulCreate
      first: now-7m
      at: now-7m
      count: 1
      message: "Created pod: downloads-6f8b7c5d9-abcde"

- name: a policy denies a user's pods
  cause: admission-policy-refuses-pods
  fact: images must be signed
  events:
    - <<: *appsFailedCreate
      object: ReplicaSet/shop/cart-6f8b7c5d9
      message: 'Error creating: admission webhook "check.policy.example.com" denied the request: images must be signed'

- name: a pull was refused until the secret was renewed
  cause: null
  resources:
    - <<: *appsNewPod
      conditions: [{ type: Ready, status: True, since: now-2m }]
      status:
        phase: Running
        containerStatuses: [{ <<: *appsWaiting, ready: true, state: { running: { startedAt: now-2m } } }]
  events:
    - <<: *appsPodEvent
      reason: Failed
      message: 'Failed to pull image "registry.example.com/gitops/server:v2": unable to retrieve auth token: invalid username/password'

- name: a catalog reconnects to its new pod
  cause: null
  resources:
    - <<: *appsCatalog
      status: { connectionState: { lastObservedState: TRANSIENT_FAILURE, lastConnect: now-10s } }
    - kind: Pod
      namespace: openshift-marketplace
      name: partner-index-h7d2k
      created: now-40s
      labels: { olm.catalogSource: partner-index }
      conditions: [{ <<: *notReady, since: now-40s }]
      status:
        phase: Running
        containerStatuses: [{ name: registry-server, ready: false, state: { running: { startedAt: now-20s } } }]

- name: a condition is left behind by a catalog that recovered
  cause: null
  resources:
    - { <<: *appsCatalog, status: { connectionState: { lastObservedState: READY, lastConnect: now-2h } } }
    - <<: *appsSubscription
      status: { state: AtLatestKnown, installedCSV: gitops.v1.9.2, currentCSV: gitops.v1.9.2 }
      conditions:
        - type: ResolutionFailed
          status: True
          reason: ErrorPreventedResolution
          message: "error using catalog partner-index (in namespace openshift-marketplace): failed to list bundles: rpc error: code = Unavailable desc = connection error"

- name: a plan awaits approval for days
  cause: null
  resources:
    - <<: *appsSubscription
      status:
        state: UpgradePending
        installedCSV: gitops.v1.9.1
        currentCSV: gitops.v1.9.2
        installPlanRef: { name: install-7xk2p }
      conditions: [{ type: InstallPlanPending, status: True, since: now-4d, reason: RequiresApproval }]
    - <<: *appsPlan
      created: now-4d
      spec: { approval: Manual, approved: false }
      status: { phase: RequiresApproval }

- name: an unused claim waits for its first consumer, and has no events
  cause: null
  on: [ Azure ] # Its storage class is Azure's.
  resources:
    - <<: *appsClaim
      name: spare
      spec: { storageClassName: managed-premium }
      status: { phase: Pending }

- name: a claim was bound after many failures
  cause: null
  resources:
    - <<: *appsClaim
      spec: { storageClassName: managed-premium, volumeName: pvc-31c7 }
      status: { phase: Bound }
  events:
    - object: PersistentVolumeClaim/openshift-monitoring/db-prometheus-k8s-0
      reason: ProvisioningFailed
      first: now-60m
      at: now-6m
      count: 20
      message: 'failed to provision volume with StorageClass "managed-premium": rpc error: code = DeadlineExceeded'

- name: a backup agent runs under its own SCC in an openshift namespace
  cause: null
  resources:
    - kind: SecurityContextConstraints
      name: backup-agent
      priority: 20
      users: ["system:serviceaccount:openshift-gitops:agent"]
    - <<: *appsNewPod
      annotations: { openshift.io/scc: backup-agent }
      conditions: [{ type: Ready, status: True, since: now-60m }]
      status:
        phase: Running
        containerStatuses:
          - { <<: *appsWaiting, ready: true, state: { running: { startedAt: now-60m } } }

- name: a rollout pressed against its quota, then finished
  cause: null
  events:
    - <<: *appsFailedCreate
      first: now-12m
      at: now-6m
      count: 15
      message: 'Error creating: pods "downloads-6f8b7c5d9-abcde" is forbidden: exceeded quota: team, requested: pods=1, used: pods=4, limited: pods=4'
    - <<: *appsFailedCreate
      type: Normal
      reason: SuccessfulCreate
      first: now-5m
      at: now-5m
      count: 1
      message: "Created pod: downloads-6f8b7c5d9-fghij"

- name: Alertmanager loaded its corrected configuration
  cause: null
  logs:
    openshift-monitoring/alertmanager-main-0/alertmanager:
      - at: now-20m
        repeat: 15
        every: 1m
        text: 'level=ERROR source=coordinator.go:117 msg="Loading configuration file failed" component=configuration err="undefined receiver \"pager\" used in route"'
      - at: now-4m
        text: 'level=INFO source=coordinator.go:125 msg="Completed loading of configuration file" component=configuration'

- name: vSphere advises newer virtual hardware
  cause: null
  resources:
    - *appsVSphere
    - kind: ClusterOperator
      name: storage
      conditions:
        - type: Available
          status: True
          since: now-9d
          reason: AsExpected
          message: "VSphereProblemDetectorControllerAvailable: node $worker0 has hardware version vmx-13, vCenter recommends vmx-15"
  logs:
    openshift-cluster-storage-operator/vsphere-problem-detector-operator-7d9c8-x2k9p/vsphere-problem-detector-operator:
      - at: now-10m
        text: 'E0913 15:20:01.000000 1 operator.go:204] failed to run checks: failed to connect to vc01.corp.example: Post "https://vc01.corp.example/sdk": dial tcp 192.0.2.7:443: connect: connection refused'

# Whole pictures, in which every symptom should find its place.
- name: whole, a dead webhook fails an operator's install
  cause: webhook-unreachable
  fact: [inject.mesh.example.com, no endpoints available]
  resources:
    - *appsHooks
    - <<: *appsCsv
      status: { phase: Failed, reason: InstallCheckFailed, message: install timeout, lastTransitionTime: now-40m }
    - kind: Deployment
      namespace: openshift-gitops
      name: gitops-operator
      spec: { replicas: 1 }
      conditions:
        - { type: Available, status: False, since: now-55m }
        - <<: *appsReplicaFailure
          message: &appsNoEndpoints 'Internal error occurred: failed calling webhook "inject.mesh.example.com": Post "https://injector.mesh.svc:443/inject": no endpoints available for service "injector"'

- name: whole, a dead webhook keeps a catalog's pod and a namespace waiting
  cause: webhook-unreachable
  fact: [inject.mesh.example.com, no endpoints available]
  resources:
    - *appsHooks
    - { <<: *appsCatalog, status: { reason: RegistryServerError, message: *appsNoEndpoints } }
    - kind: Namespace
      name: old-shop
      deleted: now-40m
      conditions:
        - { type: NamespaceDeletionContentFailure, status: True, since: now-40m, message: *appsNoEndpoints }

- name: whole, a policy denies an operator's pods
  cause: webhook-denies-platform-objects
  fact: '"check.policy.example.com" denied the request'
  resources:
    - <<: *appsCsv
      status: { phase: Failed, reason: InstallCheckFailed, message: install timeout, lastTransitionTime: now-40m }
  events:
    - <<: *appsFailedCreate
      object: ReplicaSet/openshift-gitops/gitops-operator-6f8b7c5d9
      message: 'Error creating: admission webhook "check.policy.example.com" denied the request: no owner label'

- name: whole, the registry's claim gets no volume
  cause: pvc-unbound
  fact: unbound immediate PersistentVolumeClaims | image-registry-storage
  resources:
    - kind: ClusterOperator
      name: image-registry
      conditions:
        - <<: *isNotAvailable
          reason: NoReplicasAvailable
          message: "Available: The deployment does not have available replicas"
        - <<: *isDegraded
          reason: Unavailable
          message: |-
            Degraded: The deployment does not have available replicas
            ImagePrunerDegraded: Job has reached the specified backoff limit
    - <<: *appsClaim
      namespace: openshift-image-registry
      name: image-registry-storage
      spec: { storageClassName: nfs }
      status: { phase: Pending }
    - kind: Pod
      namespace: openshift-image-registry
      name: image-registry-*
      spec:
        nodeName: null
        volumes: [{ name: storage, persistentVolumeClaim: { claimName: image-registry-storage } }]
      status: *pending
      conditions:
        - <<: *unschedulable
          message: "0/6 nodes are available: pod has unbound immediate PersistentVolumeClaims. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling."

- name: whole, a refused vCenter login starves Prometheus
  cause: vsphere-vcenter-access
  fact: incorrect user name or password
  resources:
    - *monitoringStuck
    - *appsVSphere
    - { kind: StorageClass, name: gold, provisioner: csi.vsphere.vmware.com }
    - { <<: *appsClaim, spec: { storageClassName: gold }, status: { phase: Pending } }
  events:
    - object: PersistentVolumeClaim/openshift-monitoring/db-prometheus-k8s-0
      reason: ProvisioningFailed
      first: now-90m
      at: now-2m
      count: 31
      message: 'failed to provision volume with StorageClass "gold": ServerFaultCode: Cannot complete login due to an incorrect user name or password.'

- name: whole, a disconnected cluster keeps its default catalogs
  cause: image-registry-unreachable
  fact: [registry.redhat.io, Forbidden]
  resources:
    - <<: *appsCatalog
      name: redhat-operators
      status: { connectionState: { lastObservedState: TRANSIENT_FAILURE } }
    - kind: Pod
      namespace: openshift-marketplace
      name: redhat-operators-*
      conditions: [*notReady]
      status:
        phase: Pending
        containerStatuses:
          - name: registry-server
            ready: false
            state:
              waiting:
                reason: ErrImagePull
                message: 'pinging container registry registry.redhat.io: Get "https://registry.redhat.io/v2/": Forbidden'
    - <<: *appsSubscription
      conditions:
        - type: ResolutionFailed
          status: True
          reason: ErrorPreventedResolution
          message: "failed to populate resolver cache from source redhat-operators/openshift-marketplace: failed to list bundles"
  alerts:
    - name: OperatorHubSourceError
      severity: warning
      labels: { name: redhat-operators, namespace: openshift-marketplace }

- name: whole, an operator that is killed for memory serves a webhook
  cause: container-oomkilled
  fact: OOMKilled | lack of memory | out of memory
  resources:
    - <<: *appsHooks
      webhooks:
        - { <<: *appsHook, clientConfig: { service: { namespace: openshift-gitops, name: injector } } }
    - <<: *appsCsv
      status: { phase: Failed, reason: InstallCheckFailed, message: install timeout, lastTransitionTime: now-40m }
    - <<: *appsNewPod
      spec: { nodeName: $worker0, containers: [{ name: main, resources: { limits: { memory: 64Mi } } }] }
      status:
        phase: Running
        containerStatuses:
          - <<: *crashing
            lastState: { terminated: { exitCode: 137, reason: OOMKilled, finishedAt: now-2m } }
  events:
    - <<: *appsFailedCreate
      message: 'Error creating: Internal error occurred: failed calling webhook "inject.mesh.example.com": Post "https://injector.openshift-gitops.svc:443/inject": no endpoints available for service "injector"'

- name: whole, a custom SCC breaks the login pods during an update
  cause: scc-hijacks-platform-pods
  fact: scanner-agent
  updatingSince: now-2h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isFailing
          reason: ClusterOperatorNotAvailable
          message: Cluster operator authentication is not available
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isDegraded
          reason: OAuthServerDeployment_UnavailablePod
          message: "OAuthServerDeploymentDegraded: 3 of 3 requested instances are unavailable for oauth-openshift.openshift-authentication (container is crashlooping)"
        - <<: *isNotAvailable
          reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
          message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: "https://oauth-openshift.apps.$domain/healthz" returned "503 Service Unavailable"'
    - kind: Pod
      namespace: openshift-authentication
      name: oauth-openshift-*
      annotations: { openshift.io/scc: scanner-agent }
      conditions: [*notReady]
      status: { containerStatuses: [*crashing] }

- name: whole, a quota keeps a catalog's pod away
  cause: resource-quota-blocks-pods
  fact: failed quota
  resources:
    - <<: *appsCatalog
      status:
        reason: RegistryServerError
        message: 'error creating new pod: partner-index-: pods "partner-index-x2k9p" is forbidden: failed quota: all: must specify limits.cpu'

- name: whole, the pruner fails as the registry's pods cannot pull
  cause: image-pull-unauthorized
  fact: access to the requested resource is not authorized
  resources:
    - kind: ClusterOperator
      name: image-registry
      conditions:
        - <<: *isNotAvailable
          reason: NoReplicasAvailable
          message: "Available: The deployment does not have available replicas"
        - <<: *isDegraded
          reason: ImagePrunerJobFailed
          message: "ImagePrunerDegraded: Job has reached the specified backoff limit"
    - kind: Pod
      namespace: openshift-image-registry
      name: image-registry-*
      conditions: [*notReady]
      status:
        phase: Pending
        containerStatuses:
          - name: registry
            ready: false
            state:
              waiting:
                reason: ErrImagePull
                message: "reading manifest sha256:4f in quay.io/example/release: unauthorized: access to the requested resource is not authorized"
