- name: Prometheus names a class that does not exist
  cause: pvc-unbound
  fact: '"fast" not found'
  resources:
    - *monitoringStuck
    - kind: PersistentVolumeClaim
      namespace: openshift-monitoring
      name: data-prometheus-k8s-0
      spec: { storageClassName: fast }
      status: { phase: Pending }
    - <<: *pendingPod
      namespace: openshift-monitoring
      name: prometheus-k8s-0
      spec:
        nodeName: null
        volumes: [{ name: data, persistentVolumeClaim: { claimName: data-prometheus-k8s-0 } }]
      status: *pending
      conditions:
        - *notReady
        - <<: *unschedulable
          message: "0/6 nodes are available: pod has unbound immediate PersistentVolumeClaims."
  events:
    - object: PersistentVolumeClaim/openshift-monitoring/data-prometheus-k8s-0
      reason: ProvisioningFailed
      first: now-50m
      count: 200
      message: 'storageclass.storage.k8s.io "fast" not found'

- name: the registry is Managed with no storage
  cause: registry-storage-misconfigured
  fact: storage backend not configured | StorageNotConfigured
  resources:
    - kind: ClusterOperator
      name: image-registry
      conditions:
        - { <<: *isNotAvailable, reason: DeploymentNotFound, message: "Available: The deployment does not exist" }
        - { <<: *isDegraded, reason: StorageNotConfigured, message: "Degraded: storage backend not configured" }
    - kind: ImageRegistry
      name: cluster
      spec: { managementState: Managed, storage: null }
      conditions:
        - type: Degraded
          status: True
          since: now-45m
          reason: StorageNotConfigured
          message: storage backend not configured

- name: a catalog's pod crashes
  cause: catalog-source-unavailable
  fact: vendor-h7k2m | openshift-marketplace/vendor
  resources:
    - kind: CatalogSource
      namespace: openshift-marketplace
      name: vendor
      spec: { sourceType: grpc, image: "registry.example.com/vendor/index:v4" }
      status: { connectionState: { lastObservedState: TRANSIENT_FAILURE, lastConnect: now-1m } }
    - kind: Pod
      namespace: openshift-marketplace
      name: vendor-h7k2m
      labels: { olm.catalogSource: vendor }
      conditions: [*notReady]
      status: { phase: Running, containerStatuses: [*crashing] }
    - kind: Subscription
      namespace: openshift-operators
      name: widgets
      spec: { source: vendor, sourceNamespace: openshift-marketplace, name: widgets }
      conditions:
        - type: CatalogSourcesUnhealthy
          status: True
          since: now-45m
          reason: UnhealthyCatalogSourceFound
          message: targeted catalogsource openshift-marketplace/vendor unhealthy
        - type: ResolutionFailed
          status: True
          reason: ErrorPreventedResolution
          message: "error using catalogsource openshift-marketplace/vendor: failed to list bundles: rpc error: code = Unavailable"

- name: an orphaned CSV
  cause: olm-resolution-failed
  fact: is not referenced by a subscription
  resources:
    - kind: Subscription
      namespace: openshift-operators
      name: widgets
      spec: { source: redhat-operators, sourceNamespace: openshift-marketplace, name: widgets }
      conditions:
        - type: ResolutionFailed
          status: True
          reason: ConstraintsNotSatisfiable
          message: "constraints not satisfiable: clusterserviceversion widgets.v1.2.0 exists and is not referenced by a subscription, subscription widgets exists"

- name: a typo in the monitoring config
  cause: monitoring-config-invalid
  fact: unknown field "prometheusK8S"
  resources:
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - <<: *isDegraded
          reason: InvalidConfiguration
          message: 'the Cluster Monitoring ConfigMap could not be parsed: error unmarshaling JSON: json: unknown field "prometheusK8S"'
        - <<: *isNotAvailable
          reason: InvalidConfiguration
          message: 'the Cluster Monitoring ConfigMap could not be parsed: error unmarshaling JSON: json: unknown field "prometheusK8S"'

- name: the global pull secret was revoked
  cause: image-pull-unauthorized
  fact: invalid username/password
  resources:
    - &unpulled
      kind: Pod
      namespace: openshift-marketplace
      name: redhat-operators-p5x9w
      labels: { olm.catalogSource: redhat-operators }
      conditions: [*notReady]
      status:
        phase: Pending
        containerStatuses:
          - name: registry-server
            image: "registry.redhat.io/redhat/redhat-operator-index:v4"
            ready: false
            state:
              waiting:
                reason: ImagePullBackOff
                message: 'Back-off pulling image "registry.redhat.io/redhat/redhat-operator-index:v4"'
    - <<: *unpulled
      name: certified-operators-m2c4v
      labels: { olm.catalogSource: certified-operators }
    - kind: CatalogSource
      namespace: openshift-marketplace
      name: redhat-operators
      status: { connectionState: { lastObservedState: TRANSIENT_FAILURE } }
  events:
    - &refused
      object: Pod/openshift-marketplace/redhat-operators-p5x9w
      reason: Failed
      first: now-49m
      at: now-46m
      count: 4
      message: 'Failed to pull image "registry.redhat.io/redhat/redhat-operator-index:v4": unable to retrieve auth token: invalid username/password: unauthorized: Please login to the Red Hat Registry using your Customer Portal credentials.'
    - { <<: *refused, object: Pod/openshift-marketplace/certified-operators-m2c4v }

- name: an operator panics in a way that no rule knows
  cause: go-panic
  fact: assignment to entry in nil map
  resources:
    - kind: Pod
      namespace: openshift-console-operator
      name: console-operator-*
      conditions: [*notReady]
      status: { containerStatuses: [{ <<: *crashing, name: console-operator }] }
  logs:
    openshift-console-operator/console-operator-*/console-operator:previous:
      - at: now-2m
        text: "panic: assignment to entry in nil map


          goroutine 412 [running]:

          main.sync(0xc000a1)

          \t/src/sync.go:88 +0x1d"
