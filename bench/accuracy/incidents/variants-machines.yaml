- shared:
    - &machUnborn { <<: *newWorkerMachine, spec: { providerID: null } }
    - &machNoInstance { phase: Provisioning, nodeRef: null, addresses: null, providerStatus: null }
    - &machBooting { phase: Provisioned, nodeRef: null, addresses: null }
    - &machWorkers
      - { kind: Node, name: $worker0 }
      - { kind: Node, name: $worker1 }
      - { kind: Node, name: $worker2 }
    - &machBootstrapper
      signerName: kubernetes.io/kube-apiserver-client-kubelet
      username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
    # A request for system:node:worker-b7.
    - &machClientCsr
      <<: *csr
      name: csr-m2k8d
      spec:
        <<: *machBootstrapper
        request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlIek1JR1pBZ0VBTURjeEZUQVRCZ05WQkFvTURITjVjM1JsYlRwdWIyUmxjekVlTUJ3R0ExVUVBd3dWYzNsegpkR1Z0T201dlpHVTZkMjl5YTJWeUxXSTNNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUU1am9nCkRXMm5lQWxBQmFJblFxZUl6cjZWOGpsZnlYU21zU1lPQWxzUi9zSzhmbUw2czhGM3NnT0l6TGZtNWVGQXN2SjAKV1FtM2JMZGhUZ2FsM3QzYUNLQUFNQW9HQ0NxR1NNNDlCQU1DQTBrQU1FWUNJUUQ4czJrM1RhVzBJR0w3cVZ0OQpCdHF0MGZZK0o0TTRGeVA1NnBFNFJWZzg0UUloQUtSWEYyZkhTZGh5NitMSHV4YmlNUWsvb2hYSng1NHdOSThMCnZvcDVETEg0Ci0tLS0tRU5EIENFUlRJRklDQVRFIFJFUVVFU1QtLS0tLQo=
    - &machServingCsr
      <<: *csr
      name: csr-z7v4c
      spec: { signerName: kubernetes.io/kubelet-serving, username: "system:node:$worker1" }
    - &machPendingPod
      <<: *pendingPod
      namespace: openshift-monitoring
      name: thanos-ruler-0
      status: *pending
      conditions:
        - <<: *unschedulable
          message: "0/6 nodes are available: 3 Insufficient cpu, 3 node(s) had taint {node-role.kubernetes.io/master: }."
    - &machEvicted
      kind: Pod
      namespace: openshift-monitoring
      name: grafana-7f6b-k2x4p
      spec: { nodeName: $worker1 }
    - &machCreateFailed
      object: Machine/openshift-machine-api/$infra-worker-z-n3w7k
      reason: FailedCreate
      count: 9

- name: only the operators say that there are no workers
  cause: no-ready-workers
  fact: 0 worker nodes | current running replicas 0
  remove: [{ kind: Node, name: "*" }]
  resources:
    - *machNoIngress
    - kind: ClusterOperator
      name: machine-api
      conditions:
        - <<: *isDegraded
          reason: SyncingFailed
          message: "Failed when progressing towards operator: minimum worker replica count (2) not yet met: current running replicas 0"

- name: the worker Nodes are gone
  cause: no-ready-workers
  fact: 0 worker nodes
  remove: *machWorkers
  resources:
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          since: now-1d
          reason: ReadyIngressNodes_NoReadyIngressNodes
          message: "ReadyIngressNodesAvailable: Authentication requires functional ingress which requires at least one schedulable and ready node. Got 0 worker nodes, 3 master nodes, 0 custom target nodes (none are schedulable or ready for ingress pods)."
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          since: now-1d
          reason: Deployment_InsufficientReplicas
          message: "DeploymentAvailable: 0 replicas available for console deployment"
    - kind: ClusterOperator
      name: ingress
      conditions:
        - <<: *isNotAvailable
          since: now-1d
          reason: IngressUnavailable
          message: 'The "default" ingress controller reports Available=False: IngressControllerUnavailable: One or more status conditions indicate unavailable: DeploymentAvailable=False (DeploymentUnavailable: Deployment does not have minimum availability.)'
    - kind: ClusterOperator
      name: image-registry
      conditions:
        - <<: *isNotAvailable
          since: now-1d
          reason: NoReplicasAvailable
          message: "Available: The deployment does not have available replicas"
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - <<: *isDegraded
          since: now-1d
          reason: UpdatingPrometheusK8SFailed
          message: "Failed to rollout the stack. Error: updating prometheus-k8s: waiting for Prometheus object changes failed: waiting for Prometheus openshift-monitoring/k8s: expected 2 replicas, got 0 available replicas"

- name: a compact cluster
  cause: null
  remove:
    - *machWorkers
    - [{ <<: *machine, name: "*worker*" }, { kind: MachineSet, namespace: openshift-machine-api, name: "*" }]
  resources:
    - &machCompact
      kind: Node
      name: $master0
      labels: { node-role.kubernetes.io/worker: "" }
      spec: { taints: null }
    - [{ <<: *machCompact, name: $master1 }, { <<: *machCompact, name: $master2 }]

- name: a subnet that does not exist, in events
  cause: machine-create-failed
  fact: "'subnet-0a1b' does not exist"
  resources: [{ <<: *machUnborn, status: *machNoInstance }]
  events:
    - <<: *machCreateFailed
      message: "error launching instance: The subnet ID 'subnet-0a1b' does not exist"

- name: no worker ever joined
  cause: machine-no-node
  fact: Provisioned
  remove: *machWorkers
  resources:
    - *machNoIngress
    - { <<: *machine, name: "*worker*", status: *machBooting }

- name: a bare Machine, provisioned 25 minutes ago
  cause: machine-no-node
  fact: [$infra-infra-a-7hq2w, Provisioned]
  resources:
    - { <<: *machine, name: $infra-infra-a-7hq2w, created: now-25m, status: { phase: Provisioned } }

- name: only the alert of a Machine without a node
  cause: machine-no-node
  fact: MachineWithoutValidNode
  alerts: [{ name: MachineWithoutValidNode, labels: { name: $infra-infra-a-7hq2w, phase: Provisioned } }]

- name: a Machine has booted for twelve minutes
  cause: null
  resources: [{ <<: *newWorkerMachine, created: now-12m, status: *machBooting }]

- name: a stopped instance, in the annotation alone
  cause: machine-instance-gone
  fact: Deallocated
  resources:
    - *daemonSetsStuck
    - { <<: *unreachable, name: $worker1 }
    - <<: *machine
      name: $workerMachine1
      annotations: { machine.openshift.io/instance-state: Deallocated }

- name: a hook holds a worker's deletion
  cause: machine-deletion-stuck
  fact: backup-operator
  resources:
    - <<: *machine
      name: $workerMachine2
      deleted: now-7h
      spec: { lifecycleHooks: { preDrain: [{ name: Backup, owner: backup-operator }] } }
      status: { phase: Deleting }

- name: remediation is restricted
  cause: mhc-short-circuit
  fact: Remediation restricted
  events:
    - object: MachineHealthCheck/openshift-machine-api/workers
      reason: RemediationRestricted
      first: now-40m
      count: 30
      message: "Remediation restricted due to exceeded number of unhealthy machines (total: 3, unhealthy: 2, maxUnhealthy: 40%)"

- name: a master has no Machine
  cause: cpms-degraded
  fact: 1 unmanaged node
  resources:
    - kind: ClusterOperator
      name: control-plane-machine-set
      conditions: [{ <<: *isDegraded, reason: UnmanagedNodes, message: Found 1 unmanaged node(s) }]

- name: the autoscaler is at its limit
  cause: autoscaler-cannot-scale
  fact: max node group size reached
  resources: [*machPendingPod]
  events:
    - object: Pod/openshift-monitoring/thanos-ruler-0
      type: Normal
      reason: NotTriggerScaleUp
      message: "pod didn't trigger scale-up: 3 max node group size reached"

- name: a BMC does not answer
  cause: baremetalhost-error
  fact: IPMI call failed
  resources:
    - { <<: *newWorkerMachine, created: now-3h, status: *machBooting }
    - kind: BareMetalHost
      namespace: openshift-machine-api
      name: rack4-host-2
      spec: { consumerRef: { kind: Machine, name: $infra-worker-z-n3w7k } }
      status:
        errorType: registration error
        errorMessage: "Failed to get power state for node 51c2. Error: IPMI call failed"

- name: only the approver's log names the returning master
  cause: kubelet-client-cert-expired
  fact: already exists, cannot approve
  resources:
    - *masterLost
    - { <<: *unreachable, name: $master1 }
  logs:
    openshift-cluster-machine-approver/*/machine-approver-controller:
      - at: now-9m
        text: "E0101 00:00:00.0 1 csr_check.go:257] csr-h6b2n: node $master1 already exists, cannot approve"

- name: every node is silent, and the requests cannot be read
  cause: kubelet-client-cert-expired
  fact: csr-a1b2c | csr-d3e4f | kube-apiserver-client-kubelet
  resources:
    - kind: ClusterOperator
      name: dns
      conditions:
        - <<: *isProgressing
          since: now-9d
          message: 'DNS "default" reports Progressing=True: "Have 5 available node-resolver pods, want 6."'
    - kind: ClusterOperator
      name: network
      conditions:
        - <<: *isDegraded
          since: now-9d
          reason: RolloutHung
          message: DaemonSet "/openshift-multus/multus" rollout is not making progress - last change ${now-45m}
    - kind: ClusterOperator
      name: machine-config
      conditions:
        - <<: *isDegraded
          since: now-9d
          reason: MachineConfigDaemonFailed
          message: "Failed to resync because: error during waitForDaemonsetRollout: [timed out waiting for the condition, daemonset machine-config-daemon is not ready. status: (desired: 6, updated: 6, ready: 5, unavailable: 1)]"
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-9d
          reason: NodeController_MasterNodesReady
          message: 'NodeControllerDegraded: The master nodes not ready: node "$master1" not ready since ${now-48m} because NodeStatusUnknown (Kubelet stopped posting node status.)'
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - <<: *isDegraded
          since: now-9d
          reason: NodeController_MasterNodesReady
          message: 'NodeControllerDegraded: The master nodes not ready: node "$master1" not ready since ${now-48m} because NodeStatusUnknown (Kubelet stopped posting node status.)'
    - kind: ClusterOperator
      name: kube-controller-manager
      conditions:
        - <<: *isDegraded
          since: now-9d
          reason: NodeController_MasterNodesReady
          message: 'NodeControllerDegraded: The master nodes not ready: node "$master1" not ready since ${now-48m} because NodeStatusUnknown (Kubelet stopped posting node status.)'
    - kind: ClusterOperator
      name: kube-scheduler
      conditions:
        - <<: *isDegraded
          since: now-9d
          reason: NodeController_MasterNodesReady
          message: 'NodeControllerDegraded: The master nodes not ready: node "$master1" not ready since ${now-48m} because NodeStatusUnknown (Kubelet stopped posting node status.)'
    - kind: ClusterOperator
      name: openshift-apiserver
      conditions:
        - <<: *isDegraded
          since: now-9d
          reason: APIServerDeployment_UnavailablePod
          message: "APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-apiserver ()"
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          since: now-9d
          reason: ReadyIngressNodes_NoReadyIngressNodes
          message: "ReadyIngressNodesAvailable: Authentication requires functional ingress which requires at least one schedulable and ready node. Got 0 worker nodes, 3 master nodes, 0 custom target nodes (none are schedulable or ready for ingress pods)."
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          since: now-9d
          reason: Deployment_InsufficientReplicas
          message: "DeploymentAvailable: 0 replicas available for console deployment"
    - kind: ClusterOperator
      name: ingress
      conditions:
        - <<: *isNotAvailable
          since: now-9d
          reason: IngressUnavailable
          message: 'The "default" ingress controller reports Available=False: IngressControllerUnavailable: One or more status conditions indicate unavailable: DeploymentAvailable=False (DeploymentUnavailable: Deployment does not have minimum availability.)'
    - kind: ClusterOperator
      name: image-registry
      conditions:
        - <<: *isNotAvailable
          since: now-9d
          reason: NoReplicasAvailable
          message: "Available: The deployment does not have available replicas"
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - <<: *isDegraded
          since: now-9d
          reason: UpdatingPrometheusK8SFailed
          message: "Failed to rollout the stack. Error: updating prometheus-k8s: waiting for Prometheus object changes failed: waiting for Prometheus openshift-monitoring/k8s: expected 2 replicas, got 0 available replicas"
    - { <<: *unreachable, name: "*", conditions: [{ <<: *silent, since: now-9d }] }
    - { <<: *csr, name: csr-a1b2c, created: now-14m, spec: *machBootstrapper }
    - { <<: *csr, name: csr-d3e4f, created: now-13m, spec: *machBootstrapper }

- name: a request of six minutes from a node that went silent days ago
  cause: kubelet-client-cert-expired
  fact: csr-m2k8d | kube-apiserver-client-kubelet
  resources:
    - kind: ClusterOperator
      name: dns
      conditions:
        - <<: *isProgressing
          since: now-4d
          message: 'DNS "default" reports Progressing=True: "Have 5 available node-resolver pods, want 6."'
    - kind: ClusterOperator
      name: network
      conditions:
        - <<: *isDegraded
          since: now-4d
          reason: RolloutHung
          message: DaemonSet "/openshift-multus/multus" rollout is not making progress - last change ${now-45m}
    - kind: ClusterOperator
      name: machine-config
      conditions:
        - <<: *isDegraded
          since: now-4d
          reason: MachineConfigDaemonFailed
          message: "Failed to resync because: error during waitForDaemonsetRollout: [timed out waiting for the condition, daemonset machine-config-daemon is not ready. status: (desired: 6, updated: 6, ready: 5, unavailable: 1)]"
    - { kind: Node, name: worker-b7, created: now-30d, conditions: [{ <<: *silent, since: now-4d }] }
    - { <<: *machClientCsr, created: now-6m }

- name: an approved request, and a pending one that was overtaken
  cause: null
  resources:
    - <<: *machClientCsr
      conditions: [{ type: Approved, status: True }]
      status: { certificate: Y2VydA== }
    - *machServingCsr
    - <<: *machServingCsr
      name: csr-p9s3j
      created: now-20m
      conditions: [{ type: Approved, status: True }]
      status: { certificate: Y2VydA== }

- name: one serving request has waited ten minutes
  cause: kubelet-serving-csr-pending
  fact: kubelet-serving | csr-z7v4c
  resources:
    - *monitoringStuck
    - { <<: *machServingCsr, created: now-10m }

- name: only the API server says that a kubelet has no serving certificate
  cause: kubelet-serving-csr-pending
  fact: ["10250", "tls: internal error"]
  logs:
    openshift-kube-apiserver/kube-apiserver-$master0/kube-apiserver:
      - at: now-10m
        repeat: 9
        every: 1m
        text: 'E0101 00:00:00.0 17 status.go:71] Get "https://$masterAddress2:10250/containerLogs/a/b/c": remote error: tls: internal error'

- name: the approver finds no Machine for a host
  cause: node-csr-not-approved
  fact: failed to find machine for node worker-b7
  resources: [*machClientCsr, { <<: *newWorkerMachine, status: *machBooting }]
  logs:
    openshift-cluster-machine-approver/*/machine-approver-controller:
      - at: now-3m
        text: "E0101 00:00:00.0 1 csr_check.go:263] csr-m2k8d: failed to find machine for node worker-b7"

- name: a worker never returned from its update
  cause: node-lost-in-update
  fact: [$worker1, stopped posting node status | NodeStatusUnknown]
  updatingSince: now-4h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isFailing
          since: now-2h
          reason: ClusterOperatorDegraded
          message: Cluster operator network is degraded
    - kind: ClusterOperator
      name: dns
      conditions:
        - <<: *isProgressing
          since: now-2h
          message: 'DNS "default" reports Progressing=True: "Have 5 available node-resolver pods, want 6."'
    - kind: ClusterOperator
      name: network
      conditions:
        - <<: *isDegraded
          since: now-2h
          reason: RolloutHung
          message: DaemonSet "/openshift-multus/multus" rollout is not making progress - last change ${now-45m}
    - kind: ClusterOperator
      name: machine-config
      conditions:
        - <<: *isDegraded
          since: now-2h
          reason: MachineConfigDaemonFailed
          message: "Failed to resync because: error during waitForDaemonsetRollout: [timed out waiting for the condition, daemonset machine-config-daemon is not ready. status: (desired: 6, updated: 6, ready: 5, unavailable: 1)]"
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - <<: *isDegraded
          since: now-2h
          reason: UpdatingPrometheusK8SFailed
          message: "Failed to rollout the stack. Error: updating prometheus-k8s: waiting for Prometheus object changes failed: waiting for Prometheus openshift-monitoring/k8s: expected 2 replicas, got 0 available replicas"
    - kind: Node
      name: $worker1
      annotations:
        machineconfiguration.openshift.io/state: Working
        machineconfiguration.openshift.io/desiredConfig: rendered-worker-5e1d
      spec: { unschedulable: true }
      conditions: [{ <<: *silent, since: now-2h }]

- name: a worker flaps
  cause: node-not-ready
  fact: NodeNotReady
  events:
    - { object: Node/$worker0, type: Normal, reason: NodeNotReady, first: now-13m, at: now-3m, count: 4 }
    - { object: Node/$worker0, type: Normal, reason: NodeReady, first: now-12m, at: now-2m, count: 4 }

- name: a worker joins and another leaves
  cause: null
  resources:
    - kind: Node
      like: $worker0
      name: worker-b7
      created: now-1m
      status: { addresses: null }
      conditions:
        - type: Ready
          status: False
          since: now-1m
          reason: KubeletNotReady
          message: "container runtime network not ready: No CNI configuration file in /etc/kubernetes/cni/net.d/"
    - kind: Node
      name: $worker2
      spec: { unschedulable: true }
      conditions: [{ <<: *silent, since: now-3m }]
    - { <<: *machine, name: $workerMachine2, deleted: now-6m, status: { phase: Deleting } }

- name: only events tell of a full disk
  cause: node-disk-pressure
  fact: ephemeral-storage | ImageGCFailed | wanted to free
  events:
    - { object: Node/$worker1, reason: ImageGCFailed, first: now-18m, count: 4, message: wanted to free 9 GB }
    - object: Pod/openshift-monitoring/grafana-7f6b-k2x4p
      reason: Evicted
      host: $worker1
      message: "The node was low on resource: ephemeral-storage. Threshold quantity: 19Gi, available: 17Gi."

- name: a master's disk is full
  cause: node-disk-pressure
  fact: DiskPressure | NodeFilesystemAlmostOutOfSpace
  resources:
    - kind: ClusterOperator
      name: dns
      conditions:
        - <<: *isProgressing
          since: now-6h
          message: 'DNS "default" reports Progressing=True: "Have 5 available node-resolver pods, want 6."'
    - kind: ClusterOperator
      name: network
      conditions:
        - <<: *isDegraded
          since: now-6h
          reason: RolloutHung
          message: DaemonSet "/openshift-multus/multus" rollout is not making progress - last change ${now-45m}
    - kind: ClusterOperator
      name: machine-config
      conditions:
        - <<: *isDegraded
          since: now-6h
          reason: MachineConfigDaemonFailed
          message: "Failed to resync because: error during waitForDaemonsetRollout: [timed out waiting for the condition, daemonset machine-config-daemon is not ready. status: (desired: 6, updated: 6, ready: 5, unavailable: 1)]"
    - kind: ClusterOperator
      name: openshift-apiserver
      conditions:
        - <<: *isDegraded
          since: now-6h
          reason: APIServerDeployment_UnavailablePod
          message: "APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-apiserver ()"
    - { kind: Node, name: $master2, conditions: [{ type: DiskPressure, status: True, since: now-6h }] }
  alerts:
    - name: NodeFilesystemAlmostOutOfSpace
      severity: critical
      labels: { instance: $master2, mountpoint: /var }

- name: old evictions, and a pod over its own limit
  cause: null
  resources:
    - <<: *machEvicted
      created: now-9d
      status:
        phase: Failed
        reason: Evicted
        startTime: now-9d
        message: "The node was low on resource: ephemeral-storage."
    - <<: *machEvicted
      name: grafana-7f6b-w8n5t
      created: now-9m
      status:
        phase: Failed
        reason: Evicted
        message: Pod ephemeral local storage usage exceeds the total limit of containers 1Gi.
  events: [{ object: Node/$worker1, type: Normal, reason: NodeHasNoDiskPressure, count: 40 }]

- name: only evicted pods tell of memory
  cause: node-memory-exhausted
  fact: "low on resource: memory"
  resources:
    - &machNoMemory
      <<: *machEvicted
      created: now-12m
      status:
        phase: Failed
        reason: Evicted
        message: "The node was low on resource: memory. Container grafana was using 3Gi."
    - { <<: *machNoMemory, name: grafana-7f6b-w8n5t, created: now-6m }

- name: memory pressure stalls the runtime and crashes a pod
  cause: node-memory-exhausted
  fact: MemoryPressure | memory pressure
  resources:
    - *daemonSetsStuck
    - kind: Node
      name: $worker1
      conditions:
        - { type: MemoryPressure, status: True, since: now-10m }
        - type: Ready
          status: False
          since: now-44m
          reason: KubeletNotReady
          message: "PLEG is not healthy: pleg was last seen active 9m ago; threshold is 3m0s"
    - <<: *machEvicted
      conditions: [*notReady]
      status: { phase: Running, containerStatuses: [*crashing] }

- name: a master runs out of memory
  cause: node-memory-exhausted
  fact: System OOM | SystemOOM
  resources:
    - *masterLost
    - { <<: *unreachable, name: $master1 }
  events:
    - object: Node/$master1
      reason: SystemOOM
      at: now-50m
      message: "System OOM encountered, victim process: kube-apiserver"

- name: one container was once killed at its limit
  cause: null
  resources:
    - <<: *machEvicted
      status:
        phase: Running
        containerStatuses:
          - name: grafana
            ready: true
            restartCount: 1
            state: { running: { startedAt: now-5h } }
            lastState: { terminated: { reason: OOMKilled, exitCode: 137, finishedAt: now-5h } }
  events: [{ object: Node/$worker1, type: Normal, reason: NodeHasSufficientMemory, count: 40 }]

- name: a master's runtime is down
  cause: node-runtime-unhealthy
  fact: container runtime is down
  resources:
    - *masterLost
    - kind: Node
      name: $master1
      conditions:
        - type: Ready
          status: False
          since: now-48m
          reason: KubeletNotReady
          message: "[container runtime is down, PLEG is not healthy: pleg was last seen active 50m ago]"

- name: layers are lost after a power cut
  cause: crio-storage-corrupt
  fact: layer not known
  events:
    - &machLayer
      object: Pod/openshift-dns/dns-default-q7x2m
      reason: FailedCreatePodSandBox
      host: $worker0
      count: 30
      first: now-18m
      message: "Failed to create pod sandbox: rpc error: code = Unknown desc = error creating pod sandbox: layer not known"
    - { <<: *machLayer, object: Pod/openshift-multus/multus-h4k9d }
    - { <<: *machLayer, object: Pod/openshift-monitoring/node-exporter-b5r8w }
  resources: [*daemonSetsStuck]

- name: a large volume is relabelled forever
  cause: crio-create-timeout
  fact: timing out in CRI-O | error reserving ctr name
  resources:
    - <<: *machEvicted
      status:
        phase: Pending
        containerStatuses: [{ name: db, ready: false, state: { waiting: { reason: CreateContainerError } } }]
  events:
    - object: Pod/openshift-monitoring/grafana-7f6b-k2x4p
      reason: Failed
      count: 14
      first: now-45m
      message: "Error: kubelet may be retrying requests that are timing out in CRI-O due to system load: error reserving ctr name k8s_db"

- name: one master's clock is off
  cause: node-clock-skew
  fact: high clock drift | is before
  logs:
    openshift-etcd/etcd-$master0/etcd:
      - at: now-15m
        repeat: 30
        every: 30s
        text: '{"level":"warn","msg":"prober found high clock drift","remote-peer-id":"7be2","clock-drift":"4m12.5s","rtt":"1.9ms"}'
  resources:
    - *etcdOneDown
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
          message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.$domain/healthz": x509: certificate has expired or is not yet valid: current time ${now-9m} is before ${now-5m}'

- name: a worker came back as localhost
  cause: node-hostname-changed
  fact: csr-m2k8d | kube-apiserver-client-kubelet
  resources:
    - *daemonSetsStuck
    - { <<: *unreachable, name: $worker0 }
    - <<: *machClientCsr
      spec:
        <<: *machBootstrapper
        request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlIeE1JR1pBZ0VBTURjeEZUQVRCZ05WQkFvTURITjVjM1JsYlRwdWIyUmxjekVlTUJ3R0ExVUVBd3dWYzNsegpkR1Z0T201dlpHVTZiRzlqWVd4b2IzTjBNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUVBKzMzClZYOW56Skw0Z3REalJNVjZ6OXdrS1FTYVJSeFE1V0MrR0M2Sk9OVWtyaG44WFZwcmVQKzlMaDgxRW1HNm9XMEEKNEE3Zm5GTlVYSXJKWHBsODFxQUFNQW9HQ0NxR1NNNDlCQU1DQTBjQU1FUUNJRzgvZHVkRnUzUjBoeTA2VXR1bQp1RHlTTC9yK1hxVVMrYWRvcWVnRThaSGhBaUFCdlVweGpkRVJUNUZ5R0dIS3h0Lzl1ZGhnSm5KSk02dG5MYU1NCmtPbUhCQT09Ci0tLS0tRU5EIENFUlRJRklDQVRFIFJFUVVFU1QtLS0tLQo=

- name: the cloud controller never initializes the workers
  cause: node-cloud-uninitialized
  fact: node.cloudprovider.kubernetes.io/uninitialized
  resources:
    - *machNoIngress
    - kind: Node
      name: "*worker*"
      spec:
        providerID: null
        taints: [{ key: node.cloudprovider.kubernetes.io/uninitialized, value: "true", effect: NoSchedule }]

- name: a forgotten cordon holds an update
  cause: node-left-cordoned
  fact: [$master2, unschedulable | cordoned]
  updatingSince: now-5h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isProgressing
          since: now-3h
          message: "Working towards the update: 700 of 830 done (84% complete), waiting on machine-config"
    - { kind: Node, name: $master2, spec: { unschedulable: true } }
    - kind: MachineConfigPool
      name: master
      status: { unavailableMachineCount: 1, updatedMachineCount: 0 }
      conditions:
        - { type: Updating, status: True, since: now-3h }
        - { type: Updated, status: False, since: now-3h }

- name: the identity provider was deleted, as operators say
  cause: cloud-credentials-invalid
  fact: AssumeRoleWithWebIdentity
  resources:
    - kind: ClusterOperator
      name: image-registry
      conditions:
        - <<: *isDegraded
          since: now-2d
          reason: Unavailable
          message: "Degraded: unable to sync storage configuration: WebIdentityErr: failed to retrieve credentials caused by: AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity"
    - kind: ClusterOperator
      name: ingress
      conditions:
        - <<: *isDegraded
          since: now-2d
          reason: IngressDegraded
          message: 'The "default" ingress controller reports Degraded=True: DNSReady=False (FailedZones: The record failed to provision in some zones)'
    - kind: ClusterOperator
      name: cloud-credential
      conditions:
        - <<: *isDegraded
          since: now-2d
          reason: CredentialsFailing
          message: 2 of 6 credentials requests are failing to sync.

- name: a revoked key, in the controller's log alone
  cause: cloud-credentials-invalid
  fact: invalid_grant
  logs:
    openshift-machine-api/machine-api-controllers-*/machine-controller:
      - at: now-12m
        repeat: 12
        every: 1m
        text: 'E0101 00:00:00.0 1 controller.go:276] $workerMachine0: failed to check if machine exists: oauth2: cannot fetch token: 400 Bad Request Response: {\"error\":\"invalid_grant\"}'

- name: throttling, and a refusal just after minting
  cause: null
  logs:
    openshift-machine-api/machine-api-controllers-*/machine-controller:
      - at: now-12m
        repeat: 6
        every: 8s
        text: "E0101 00:00:00.0 1 actuator.go:66] InvalidClientTokenId: The security token included in the request is invalid"
      - { at: now-9m, repeat: 9, every: 1m, text: "E0101 00:00:00.0 1 actuator.go:66] Throttling: Rate exceeded" }

- name: a quota, in the controller's log, leaves pods pending
  cause: cloud-quota-or-capacity
  fact: Quota 'N2_CPUS' exceeded
  resources: [{ <<: *machUnborn, status: *machNoInstance }, *machPendingPod]
  alerts: [{ name: ClusterAutoscalerUnschedulablePods }]
  logs:
    openshift-machine-api/machine-api-controllers-*/machine-controller:
      - at: now-4m
        text: "E0101 00:00:00.0 1 actuator.go:54] $infra-worker-z-n3w7k error: googleapi: Error 403: Quota 'N2_CPUS' exceeded.  Limit: 24.0 in region europe-west1."

- name: no worker fits the OpenStack quota
  cause: cloud-quota-or-capacity
  fact: Quota exceeded for cores
  remove: *machWorkers
  resources:
    - *machNoIngress
    - <<: *machine
      name: "*worker*"
      spec: { providerID: null }
      status:
        <<: *machNoInstance
        phase: Failed
        errorMessage: "Quota exceeded for cores: Requested 8, but already used 36 of 40 cores"

- name: capacity came back, and a ResourceQuota was met
  cause: null
  events:
    - object: Machine/openshift-machine-api/$workerMachine0
      reason: FailedCreate
      at: now-10m
      count: 5
      message: "InsufficientInstanceCapacity: We currently do not have sufficient capacity"
    - object: Job/shop/import
      reason: FailedCreate
      message: 'pods "import-x" is forbidden: exceeded quota: compute, requested: cpu=2'

- name: a component's secret is missing
  cause: credentials-request-failing
  fact: 'secret "cloud-credentials": not found'
  resources:
    - kind: ClusterOperator
      name: cloud-credential
      conditions:
        - <<: *isDegraded
          reason: CredentialsFailing
          message: 1 of 5 credentials requests are failing to sync.
    - <<: *machUnborn
      status: *machNoInstance
      conditions:
        - type: InstanceExists
          status: Unknown
          reason: ErrorCheckingProvider
          message: 'error getting credentials secret "cloud-credentials": not found'
