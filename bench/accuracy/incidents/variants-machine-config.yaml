# Written from the failure descriptions alone, each with one source of evidence and little else changed.
- shared:
    - &mcoWorkerPool { kind: MachineConfigPool, name: worker, status: { degradedMachineCount: 1 } }
    - &mcoNext { kind: MachineConfig, name: rendered-worker-77aa01 }
    - &mcoMoving
      machineconfiguration.openshift.io/state: Working
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-77aa01
    - &mcoDraining { kind: Node, name: $worker1, spec: { unschedulable: true }, annotations: *mcoMoving }
    - &mcoBudget
      kind: PodDisruptionBudget
      namespace: shop
      name: cart
      spec: { minAvailable: 1, selector: { matchLabels: { app: cart } } }
      status: { disruptionsAllowed: 0, expectedPods: 1, currentHealthy: 1, desiredHealthy: 1 }
    - &mcoDrainFailed
      kind: Node
      name: $worker1
      spec: { unschedulable: true }
      annotations:
        <<: *mcoMoving
        machineconfiguration.openshift.io/state: Degraded
        machineconfiguration.openshift.io/reason: "failed to drain node: $worker1 after 1 hour. Please see machine-config-controller logs for more information"
    - &mcoDrainPool
      <<: *mcoWorkerPool
      conditions:
        - *poolDegraded
        - <<: *nodeDegraded
          message: 'Node $worker1 is reporting: "failed to drain node: $worker1 after 1 hour"'
    - &mcoPaused
      kind: MachineConfigPool
      name: worker
      spec: { paused: true, configuration: { name: rendered-worker-77aa01 } }
      conditions:
        - type: Updating
          status: False
          since: now-3h
          message: Pool is paused; will not update to rendered-worker-77aa01

- name: an older daemon retries an eviction and is not degraded yet
  cause: pdb-blocks-drain
  fact: would violate the pod's disruption budget
  resources: [*mcoDraining, *mcoNext]
  logs:
    openshift-machine-config-operator/machine-config-daemon-*/machine-config-daemon:
      - at: now-35m
        repeat: 35
        every: 1m
        text: 'E0101 10:00:05.000000 2211 daemon.go:330] error when evicting pod "cart-6d5f7c9b8-x2x4q" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'

- name: the budget is named only in the node's reason
  cause: pdb-blocks-drain
  fact: would violate the pod's disruption budget
  updatingSince: now-5h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isFailing
          since: now-3h
          reason: ClusterOperatorDegraded
          message: Cluster operator machine-config is degraded
    - kind: ClusterOperator
      name: machine-config
      conditions:
        - <<: *isDegraded
          since: now-3h
          reason: RequiredPoolsFailed
          message: "Unable to apply 4.8.40: timed out waiting for the condition during syncRequiredMachineConfigPools: error pool master is not ready, retrying. Status: (pool degraded: true total: 3, ready 2, updated: 2, unavailable: 1)"
    - kind: Node
      name: $master1
      spec: { unschedulable: true }
      annotations:
        machineconfiguration.openshift.io/state: Degraded
        machineconfiguration.openshift.io/reason: 'failed to drain node (5 tries): timed out waiting for the condition: error when evicting pods/"cart-0" -n "shop": Cannot evict pod as it would violate the pod''s disruption budget.'
    - { <<: *degradedPool, conditions: [*poolDegraded] }

- name: a dozen refusals up to the end of the log, with the alert
  cause: pdb-blocks-drain
  fact: would violate the pod's disruption budget
  resources: [*mcoDrainFailed, *mcoNext, *mcoDrainPool, *mcoBudget]
  alerts: [{ name: MCCDrainError, severity: warning, since: now-20m, labels: { exported_node: $worker1 } }]
  logs:
    openshift-machine-config-operator/machine-config-controller-*/machine-config-controller:
      - at: now-1m
        repeat: 12
        every: 5s
        text: 'E0101 10:00:05.000000 1 drain_controller.go:110] error when evicting pods/"cart-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'

- name: a failed drain beside a budget that guards a pod on another node
  cause: node-drain-failed
  fact: "failed to drain node: $worker1"
  resources:
    - *mcoDrainFailed
    - *mcoNext
    - *mcoDrainPool
    - *mcoBudget
    - kind: Pod
      namespace: shop
      name: cart-0
      labels: { app: cart }
      spec: { nodeName: $worker2 }
      status: { phase: Running }

- name: a failed drain beside a budget whose pods were not gathered
  cause: node-drain-failed
  fact: "failed to drain node: $worker1"
  resources: [*mcoDrainFailed, *mcoNext, *mcoDrainPool, *mcoBudget]

- name: only the pool tells of the failed drain
  cause: node-drain-failed
  fact: "failed to drain node: $worker1"
  resources: [*mcoDrainPool]

- name: a router waits three minutes for its replacement
  cause: null
  resources: [*mcoDraining, *mcoNext]
  logs:
    openshift-machine-config-operator/machine-config-controller-*/machine-config-controller:
      - at: now-3m
        repeat: 36
        every: 5s
        text: 'E0101 10:00:05.000000 1 drain_controller.go:110] error when evicting pods/"router-default-7d9f-abcde" -n "openshift-ingress" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'

- name: a budget at zero and no drain
  cause: null
  resources: [*mcoBudget]

- name: a pod with a finalizer will not leave
  cause: drain-pod-stuck-terminating
  fact: nfs-writer-0
  resources: [*mcoDrainFailed, *mcoNext, *mcoDrainPool]
  logs:
    openshift-machine-config-operator/machine-config-controller-*/machine-config-controller:
      - at: now-70m
        repeat: 14
        every: 5m
        text: 'I0101 10:00:05.000000 1 drain_controller.go:139] node $worker1: Drain failed. Drain has been failing for more than 10 minutes. Waiting 5 minutes then retrying. Error message from drain: error when waiting for pod "nfs-writer-0" terminating: global timeout reached: 1m30s'

- name: a changed file mode, only in the operator's message
  cause: mco-config-drift
  fact: mode mismatch for file
  resources:
    - kind: ClusterOperator
      name: machine-config
      conditions:
        - <<: *isDegraded
          reason: RequiredPoolsFailed
          message: 'Failed to resync 4.8.11 because: error during syncRequiredMachineConfigPools: [pool master has not progressed to latest configuration: "Node $master0 is reporting: \"unexpected on-disk state validating against rendered-master-0a1b: mode mismatch for file: \\\"/etc/kubernetes/kubelet.conf\\\"; expected: -rw-r--r--/420/0644; received: -rwxrwxrwx/511/0777\""]'

- name: kernel arguments removed by hand
  cause: mco-config-drift
  fact: Missing expected kernel arguments
  resources:
    - kind: Node
      name: $worker0
      annotations:
        machineconfiguration.openshift.io/state: Degraded
        machineconfiguration.openshift.io/reason: "Missing expected kernel arguments: [nosmt]"
    - { <<: *mcoWorkerPool, conditions: [*poolDegraded, *nodeDegraded] }

- name: drift that only the daemon's log describes
  cause: mco-config-drift
  fact: content mismatch for file
  resources:
    - { kind: Node, name: $worker0, annotations: { machineconfiguration.openshift.io/state: Degraded } }
    - kind: Pod
      namespace: openshift-machine-config-operator
      name: machine-config-daemon-zz9zz
      like: machine-config-daemon-*
      spec: { nodeName: $worker0 }
    - { <<: *mcoWorkerPool, conditions: [*poolDegraded, *nodeDegraded] }
  logs:
    openshift-machine-config-operator/machine-config-daemon-zz9zz/machine-config-daemon:
      - at: now-3h
        text: 'E0101 10:00:00.000000 2211 writer.go:200] Marking Degraded due to: content mismatch for file "/etc/containers/registries.conf"'

- name: drift that was put right
  cause: null
  events:
    - object: Node/$worker0
      type: Normal
      reason: ConfigDriftMonitorStarted
      message: Config Drift Monitor started
      at: now-4m
  logs:
    openshift-machine-config-operator/machine-config-daemon-*/machine-config-daemon:
      - at: now-12m
        repeat: 5
        every: 1m
        text: 'E0101 10:00:00.000000 2211 writer.go:200] Marking Degraded due to: content mismatch for file "/etc/chrony.conf"'

- name: a node booted its old image
  cause: mco-os-image-mismatch
  fact: expected target osImageURL
  <<: *poolHoldsUpdate
  resources:
    - *poolHoldsUpdateOperators
    - <<: *degradedPool
      conditions:
        - *poolDegraded
        - <<: *nodeDegraded
          message: 'Node $master2 is reporting: "unexpected on-disk state validating against rendered-master-0a1b: expected target osImageURL \"quay.io/example/os@sha256:aa11\", have \"quay.io/example/os@sha256:bb22\""'

- name: the OS image cannot be pulled, only in the pool
  cause: mco-os-update-failed
  fact: [failed to update OS, unauthorized]
  <<: *poolHoldsUpdate
  resources:
    - *poolHoldsUpdateOperators
    - <<: *degradedPool
      conditions:
        - *poolDegraded
        - <<: *nodeDegraded
          message: 'Node $master2 is reporting: "failed to update OS to quay.io/example/os@sha256:aa11 : error running rpm-ostree rebase --experimental ostree-unverified-registry:quay.io/example/os@sha256:aa11: error: Creating importer: Failed to invoke skopeo proxy method OpenImage: remote error: unauthorized: access to the requested resource is not authorized\n: exit status 1"'

- name: rpm-ostree keeps failing on a node that is still working
  cause: mco-os-update-failed
  fact: No enabled repositories
  alerts: [{ name: MCDPivotError, severity: warning, since: now-25m, labels: { node: $worker1 } }]
  resources:
    - *mcoDraining
    - *mcoNext
    - kind: Pod
      namespace: openshift-machine-config-operator
      name: machine-config-daemon-zz9zz
      like: machine-config-daemon-*
      spec: { nodeName: $worker1 }
  logs:
    openshift-machine-config-operator/machine-config-daemon-zz9zz/machine-config-daemon:
      - at: now-28m
        repeat: 14
        every: 2m
        text: 'E0101 10:00:00.000000 2211 update.go:200] failed to execute rpm-ostree ["update" "--install" "usbguard"]: error: No enabled repositories'

- name: a rebase that worked on the second try
  cause: null
  logs:
    openshift-machine-config-operator/machine-config-daemon-*/machine-config-daemon:
      - at: now-10m
        text: "E0101 10:00:00.000000 2211 writer.go:200] Marking Degraded due to: failed to update OS to quay.io/example/os@sha256:aa11: error running rpm-ostree rebase: unexpected EOF"

- name: a node points at a deleted config and says nothing
  cause: mco-rendered-config-missing
  fact: rendered-worker-9e9e9e
  resources:
    - kind: Node
      name: $worker2
      annotations:
        machineconfiguration.openshift.io/currentConfig: rendered-worker-9e9e9e
        machineconfiguration.openshift.io/state: Degraded
    - { <<: *mcoWorkerPool, conditions: [*poolDegraded, *nodeDegraded] }

- name: the bootstrap rendered another config
  cause: mco-rendered-config-missing
  fact: configuration status for pool master is empty
  resources:
    - kind: ClusterOperator
      name: machine-config
      conditions:
        - <<: *isDegraded
          reason: RequiredPoolsFailed
          message: "Unable to apply 4.8.11: timed out waiting for the condition during syncRequiredMachineConfigPools: pool master has not progressed to latest configuration: configuration status for pool master is empty, retrying"
        - { <<: *isNotAvailable, message: Cluster not available for 4.8.11 }
    - kind: ClusterVersion
      name: version
      status: { history: [{ state: Partial, version: 4.8.11, startedTime: now-2h }] }
      conditions:
        - { type: Available, status: False, since: now-2h }
        - type: Failing
          status: True
          since: now-1h
          reason: ClusterOperatorNotAvailable
          message: Cluster operator machine-config is not available

- name: an old rendered config that nothing uses
  cause: null
  resources: [*mcoNext]

- name: a config that cannot be rendered
  cause: mco-bad-machineconfig
  fact: parsing Ignition config failed
  resources:
    - { kind: MachineConfig, name: 99-worker-chrony, labels: { machineconfiguration.openshift.io/role: worker } }
    - kind: MachineConfigPool
      name: worker
      conditions:
        - *poolDegraded
        - type: RenderDegraded
          status: True
          since: now-45m
          message: "Failed to render configuration for pool worker: parsing Ignition config failed: unknown version. Supported spec versions: 2.2, 3.0, 3.1, 3.2"

- name: a change to the disks, only in the annotation
  cause: mco-bad-machineconfig
  fact: disks section contains changes
  <<: *poolHoldsUpdate
  resources:
    - *poolHoldsUpdateOperators
    - kind: Node
      name: $master0
      annotations:
        machineconfiguration.openshift.io/state: Unreconcilable
        machineconfiguration.openshift.io/reason: "can't reconcile config rendered-master-0a1b with rendered-master-2c3d: ignition disks section contains changes: unreconcilable"
    - { <<: *degradedPool, conditions: [*poolDegraded] }

- name: a file on a read-only path
  cause: mco-bad-machineconfig
  fact: [/usr/share/agent, read-only file system]
  resources:
    - <<: *mcoWorkerPool
      conditions:
        - *poolDegraded
        - <<: *nodeDegraded
          message: 'Node $worker0 is reporting: "failed to create directory \"/usr/share/agent\": mkdir /usr/share/agent: read-only file system"'

- name: a render error while the controller is replaced
  cause: null
  updatingSince: now-50m
  resources:
    - kind: MachineConfigPool
      name: worker
      conditions:
        - { type: Degraded, status: True, since: now-2m }
        - type: RenderDegraded
          status: True
          since: now-2m
          message: "Failed to render configuration for pool worker: Ignoring MC 99-worker-generated-registries generated by older version 1a2b (my version: 3c4d)"

- name: a paused master pool, only in the operator's message
  cause: mcp-paused
  fact: is paused
  remove: [{ kind: MachineConfigPool, name: master }]
  updatingSince: now-4h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isFailing
          since: now-2h
          reason: ClusterOperatorDegraded
          message: Cluster operator machine-config is degraded
    - kind: ClusterOperator
      name: machine-config
      conditions:
        - <<: *isDegraded
          since: now-2h
          reason: RequiredPoolsFailed
          message: "Unable to apply 4.8.40: error during syncRequiredMachineConfigPools: Required MachineConfigPool 'master' is paused and cannot sync until it is unpaused"

- name: a paused master pool without conditions
  cause: mcp-paused
  fact: [master, paused]
  updatingSince: now-4h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isProgressing
          message: "Working towards 4.8.40: 600 of 680 done (88% complete), waiting on machine-config over 90 minutes which is longer than expected"
    - { kind: MachineConfig, name: rendered-master-2c3d }
    - kind: MachineConfigPool
      name: master
      spec: { paused: true, configuration: { name: rendered-master-2c3d } }

- name: workers paused until their kubelets fell behind
  cause: mcp-paused
  fact: is paused
  resources:
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - <<: *isNotUpgradeable
          reason: KubeletMinorVersion_KubeletMinorVersionUnsupported
          message: "KubeletMinorVersionUpgradeable: Unsupported kubelet minor versions on nodes $worker0, $worker1, and $worker2 are too far behind the target API server version (1.21.1)."
    - *mcoPaused
    - *mcoNext

- name: workers paused for an update of the control plane
  cause: null
  updatingSince: now-30m
  resources:
    - kind: ClusterVersion
      name: version
      conditions: [{ <<: *isProgressing, message: "Working towards 4.8.40: 500 of 680 done (73% complete)" }]
    - *mcoPaused
    - *mcoNext

- name: paused with nothing pending
  cause: null
  resources: [{ kind: MachineConfigPool, name: master, spec: { paused: true } }]

- name: a node in two custom pools, only in the log
  cause: mco-pool-membership
  fact: belongs to 2 custom roles
  logs:
    openshift-machine-config-operator/machine-config-controller-*/machine-config-controller:
      - at: now-15m
        repeat: 5
        every: 3m
        text: 'W0101 10:00:00.000000 1 node_controller.go:798] can''t get pool for node "$worker0": node $worker0 belongs to 2 custom roles, cannot proceed with this Node'

- name: a kubelet config that selects no pool
  cause: kubeletconfig-not-applied
  fact: could not find any MachineConfigPool
  resources:
    - kind: KubeletConfig
      name: max-pods
      conditions:
        - { type: Success, status: True, since: now-3d, message: Success }
        - type: Failure
          status: False
          since: now-2h
          message: "Error: could not find any MachineConfigPool set for KubeletConfig"

- name: a master does not reboot, which degrades its pool
  cause: mco-reboot-failed
  fact: reboot command failed
  <<: *poolHoldsUpdate
  resources:
    - *poolHoldsUpdateOperators
    - <<: *degradedPool
      conditions:
        - *poolDegraded
        - <<: *nodeDegraded
          message: 'Node $master2 is reporting: "reboot command failed, something is seriously wrong"'

- name: a pool degraded for a reason of its own
  cause: mcp-degraded
  fact: failed to update SSH keys
  <<: *poolHoldsUpdate
  resources:
    - *poolHoldsUpdateOperators
    - <<: *degradedPool
      conditions:
        - *poolDegraded
        - <<: *nodeDegraded
          message: 'Node $master2 is reporting: "failed to update SSH keys of user core"'

- name: a stuck drain leaves an API server without its node
  cause: pdb-blocks-drain
  fact: would violate the pod's disruption budget
  updatingSince: now-2h
  resources:
    - kind: ClusterOperator
      name: openshift-apiserver
      conditions:
        - <<: *isDegraded
          reason: APIServerDeployment_UnavailablePod
          message: "APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-apiserver ()"
    - { kind: MachineConfig, name: rendered-master-2c3d }
    - <<: *mcoDraining
      name: $master1
      annotations:
        <<: *mcoMoving
        machineconfiguration.openshift.io/desiredConfig: rendered-master-2c3d
    - <<: *pendingPod
      namespace: openshift-apiserver
      name: apiserver-7c9d-aaaaa
      status: *pending
      conditions:
        - <<: *unschedulable
          message: "0/6 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn't match pod anti-affinity rules, 3 node(s) didn't match Pod's node affinity/selector."
  logs:
    openshift-machine-config-operator/machine-config-controller-*/machine-config-controller:
      - at: now-40m
        repeat: 40
        every: 1m
        text: 'error when evicting pods/"cart-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'
