# The six founding rules: each source of evidence alone, each status, and every healthy look-alike.
- shared:
    - &fdCordoned0 { kind: Node, name: $master0, spec: { unschedulable: true } }
    - &fdLeaving0 { <<: *deleting, name: $masterMachine0, deleted: now-70m }
    - &fdProvisioned
      <<: *newMaster
      created: now-4m
      status: { phase: Provisioned, nodeRef: null, addresses: null }
    - &fdRecreated
      object: Deployment/openshift-kube-apiserver-operator/kube-apiserver-operator
      type: Normal
      reason: PodCreated
      first: now-65m
      at: now-4m
      count: 36
      message: Created Pod/installer-11-$master0 -n openshift-kube-apiserver because it was missing
    - &fdTarget
      kind: KubeAPIServer
      name: cluster
      status:
        latestAvailableRevision: 11
        nodeStatuses:
          - { nodeName: $master0, currentRevision: 10, targetRevision: 11 }
          - { nodeName: $master1, currentRevision: 10 }
          - { nodeName: $master2, currentRevision: 10 }
          - { nodeName: new-master-0, currentRevision: 0 }
    - &fdGuardBudget
      kind: PodDisruptionBudget
      namespace: openshift-kube-apiserver
      name: kube-apiserver-guard-pdb
      spec: { minAvailable: 3, selector: { matchLabels: { app: guard } } }
      status: { disruptionsAllowed: 0, currentHealthy: 3, desiredHealthy: 3, expectedPods: 3 }
    - &fdRound |
      I0101 10:00:00.000000 1 drain.go:300] evicting pod openshift-kube-apiserver/installer-11-$master0
      E0101 10:00:00.000000 1 drain.go:300] error when evicting pods/"kube-apiserver-guard-$master0" -n "openshift-kube-apiserver" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
      W0101 10:00:20.000000 1 drain_controller.go:90] drain failed for machine "$masterMachine0": error when evicting pods/"kube-apiserver-guard-$master0" -n "openshift-kube-apiserver": global timeout reached: 20s
      E0101 10:00:20.000000 1 drain_controller.go:90] $masterMachine0: failed to drain node for machine: requeue in: 20s
    - &fdAnnotated
      machineconfiguration.openshift.io/state: Working
      machineconfiguration.openshift.io/desiredConfig: rendered-master-next
      machineconfiguration.openshift.io/desiredDrain: drain-rendered-master-next
      machineconfiguration.openshift.io/lastAppliedDrain: drain-rendered-master-next
    - &fdRebooting1
      kind: Node
      name: $master1
      spec: { unschedulable: true }
      conditions: [{ <<: *silent, since: now-4m }]
      annotations: *fdAnnotated
    - &fdNextConfig { kind: MachineConfig, name: rendered-master-next }
    - &fdController
      kind: Pod
      namespace: openshift-machine-config-operator
      name: machine-config-controller-*
      spec: { nodeName: $master1 }
    - &fdOwnDrain
      - { at: now-15m, text: "I0101 10:00:00.000000 1 drain_controller.go:110] node $master1: cordoning" }
      - "I0101 10:00:00.000000 1 drain_controller.go:110] node $master1: initiating drain"
      - "I0101 10:00:01.000000 1 drain_controller.go:110] evicting pod openshift-console/console-5d8f7-abcde"
      - at: now-14m
        text: "I0101 10:01:00.000000 1 drain_controller.go:110] node $master1: Evicted pod openshift-console/console-5d8f7-abcde"
      - "I0101 10:01:01.000000 1 drain_controller.go:110] node $master1: operation successful; applying completion annotation"
    - &fdNodeEvents
      - object: Node/$master1
        namespace: default
        type: Normal
        reason: Drain
        at: now-15m
        message: Draining node to update config.
      - object: Node/$master1
        namespace: default
        type: Normal
        reason: Reboot
        at: now-13m
        message: Node will reboot into config rendered-master-next
    - &fdShortSet
      <<: *cpms
      status: { replicas: 4, readyReplicas: 2, unavailableReplicas: 1 }
      conditions:
        - { <<: *rolling, since: now-3m }
        - type: Available
          status: False
          since: now-4m
          reason: UnavailableReplicas
          message: Missing 1 available replica(s)
    - &fdEmptied
      - *fdProvisioned
      - { <<: *machine, name: $masterMachine1, deleted: now-3m, status: { phase: Deleting } }
      - *fdRebooting1
      - *fdNextConfig
      - *fdShortSet
    - &fdRemoval |
      I0101 10:00:00.000000 1 status.go:119] "Observed Machine Configuration" controller="controlplanemachineset" reconcileID="77aa" observedGeneration=2 replicas=3 readyReplicas=2 updatedReplicas=0 unavailableReplicas=1
      I0101 10:00:00.000000 1 updates.go:562] "Removing old machine" controller="controlplanemachineset" reconcileID="77aa" updateStrategy="RollingUpdate" index=1 namespace="openshift-machine-api" name="$masterMachine1"
    - &fdSetEvent
      object: ControlPlaneMachineSet/openshift-machine-api/cluster
      type: Normal
      component: control-plane-machine-set-controller
    - &fdOriginals [{ <<: *machine, name: "*-master-?" }]
    - &fdNew0 { <<: *machine, like: $masterMachine0, name: $infra-master-bvr4l-0, created: now-155m }
    - &fdNew1 { <<: *machine, like: $masterMachine1, name: $infra-master-qd8jg-1, created: now-140m }
    - &fdNew2 { <<: *machine, like: $masterMachine2, name: $infra-master-gq87p-2, created: now-123m }
    - &fdAttached { providerSpec: { value: { internalLoadBalancer: $infra-internal } } }
    - &fdExternal { providerSpec: { value: { loadBalancers: [{ name: $infra-ext, type: network }] } } }
    - &fdOldDaemon
      at: now-3h
      text: "I0101 10:00:00.000000 4480 start.go:67] Version: 4.1.11-201908060314-dirty (a3c1f09b2e)"
    - &fdBegin { at: now-50m, text: "I0101 10:00:00.100000 4480 update.go:848] Update prepared; beginning drain" }
    - &fdComplete
      - "I0101 10:00:01.000000 4480 update.go:848] drain complete"
      - "I0101 10:00:01.010000 4480 update.go:848] initiating reboot: Node will reboot into config rendered-worker-0a1b"
    - &fdDrained
      - 'I0101 10:00:00.000000 1 info.go:20] drained node "gone-worker"'
      - 'I0101 10:00:00.000000 1 controller.go:284] drain successful for machine "$infra-worker-g0n3x"'
      - 'I0101 10:00:00.000000 1 controller.go:225] Deleting node "gone-worker" for machine "$infra-worker-g0n3x"'

# installer-eviction-loop

- name: an hour of evictions, known from events alone
  cause: installer-eviction-loop
  fact: installer-11-$master0
  grade: critical active
  version: 4.11.9
  resources:
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - <<: *isProgressing
          since: now-65m
          reason: NodeInstaller
          message: "NodeInstallerProgressing: 1 nodes are at revision 0; 3 nodes are at revision 10; 0 nodes have achieved new revision 11"
        - <<: *isDegraded
          since: now-65m
          reason: GuardController_SyncError
          message: "GuardControllerDegraded: Missing operand on node new-master-0"
    - kind: ClusterOperator
      name: control-plane-machine-set
      conditions:
        - <<: *isProgressing
          since: now-65m
          reason: ExcessReplicas
          message: Waiting for 1 old replica(s) to be removed
    - *replacingMaster0
    - *fdLeaving0
    - *fdTarget
    - *fdGuardBudget
  events: [*fdRecreated]

- name: a master deleted by hand, and only the log tells of the evictions
  cause: installer-eviction-loop
  fact: installer-11-$master0
  grade: critical active
  version: 4.10.20
  resources:
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - <<: *isProgressing
          since: now-7h
          reason: NodeInstaller
          message: "NodeInstallerProgressing: 1 nodes are at revision 0; 3 nodes are at revision 10; 0 nodes have achieved new revision 11"
    - *fdCordoned0
    - { <<: *fdLeaving0, deleted: now-7h }
  alerts:
    - { name: MachineNotYetDeleted, severity: warning, since: now-1h, labels: { name: $masterMachine0 } }
  logs:
    openshift-machine-api/machine-api-controllers-*/machine-controller:
      - { at: now-7h, repeat: 629, every: 40s, text: *fdRound }

- name: the scheduler's installer is evicted every 40 seconds on a fixed version
  cause: installer-eviction-loop
  fact: installer-8-retry-
  grade: critical active
  version: 4.14.5
  on: [GCP, AWS]
  resources: [*replacingMaster0, { <<: *fdLeaving0, deleted: now-12m }]
  logs:
    openshift-machine-api/machine-api-controllers-*/machine-controller:
      - at: now-8m
        repeat: 12
        every: 41s
        text: "I0101 10:00:00.000000 1 drain.go:300] evicting pod openshift-kube-scheduler/installer-8-retry-${n}-$master0"

- name: a drain and an installer at odds, with neither logs nor events
  cause: installer-eviction-loop
  fact: null
  grade: critical active
  version: 4.12.0-0.nightly-2022-08-02-101010
  on: [GCP, AWS]
  noLogs: true
  resources:
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - <<: *isProgressing
          since: now-65m
          reason: NodeInstaller
          message: "NodeInstallerProgressing: 1 nodes are at revision 0; 3 nodes are at revision 10; 0 nodes have achieved new revision 11"
    - *replacingMaster0
    - *fdLeaving0
    - *fdTarget
    - *fdGuardBudget

- name: the eviction loop ended, and the Machine is gone
  cause: installer-eviction-loop
  fact: installer-11-gone-master
  grade: warning past
  version: 4.11.9
  logs:
    openshift-machine-api/machine-api-controllers-*/machine-controller:
      - at: now-2h
        repeat: 30
        every: 40s
        text: |
          I0101 10:00:00.000000 1 drain.go:300] evicting pod openshift-kube-apiserver/installer-11-gone-master
          E0101 10:00:20.000000 1 drain_controller.go:90] $infra-master-g0n3x-0: failed to drain node for machine: requeue in: 20s
      - at: now-95m
        text: 'I0101 10:00:00.000000 1 drain_controller.go:90] drain successful for machine "$infra-master-g0n3x-0"'

- name: a master's drain evicts a dozen finished installers once each
  cause: null
  version: 4.11.9
  on: [GCP, AWS]
  resources: [*replacingMaster0, { <<: *fdLeaving0, deleted: now-13m }, *fdGuardBudget]
  events:
    - object: Machine/openshift-machine-api/$masterMachine0
      type: Normal
      reason: DrainRequeued
      first: now-8m
      count: 12
      message: "Node drain requeued: requeue in: 20s"
  logs:
    openshift-machine-api/machine-api-controllers-*/machine-controller:
      - at: now-8m
        repeat: 12
        every: 1s
        text: "I0101 10:00:00.000000 1 drain.go:300] evicting pod openshift-kube-apiserver/installer-${n}-$master0"
      - at: now-460s
        repeat: 12
        every: 40s
        text: |
          E0101 10:00:00.000000 1 drain.go:300] error when evicting pods/"kube-apiserver-guard-$master0" -n "openshift-kube-apiserver" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
          E0101 10:00:20.000000 1 drain_controller.go:90] $masterMachine0: failed to drain node for machine: requeue in: 20s

- name: nine evictions with back-off, over 24 minutes
  cause: null
  version: 4.14.20
  on: [GCP, AWS]
  resources:
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - <<: *isProgressing
          since: now-25m
          reason: NodeInstaller
          message: "NodeInstallerProgressing: 1 nodes are at revision 0; 3 nodes are at revision 10; 0 nodes have achieved new revision 11"
    - *replacingMaster0
    - { <<: *fdLeaving0, deleted: now-26m }
    - *fdTarget
    - *fdGuardBudget
  events: [{ <<: *fdRecreated, first: now-25m, at: now-1m, count: 10 }]
  logs:
    openshift-machine-api/machine-api-controllers-*/machine-controller:
      - { <<: *backOff, at: now-1500s, repeat: 3, every: 27s }
      - { <<: *backOff, at: now-1405s, repeat: 2, every: 60s }
      - { <<: *backOff, at: now-1245s, repeat: 2, every: 180s }
      - at: now-24m
        repeat: 280
        every: 5s
        text: 'E0101 10:00:00.000000 1 drain.go:300] error when evicting pods/"kube-apiserver-guard-$master0" -n "openshift-kube-apiserver" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'
      - { <<: *backOff, at: now-725s, repeat: 2, every: 660s }

- name: a drain waits its turn while another master is cordoned
  cause: null
  version: 4.13.9
  on: [GCP, AWS]
  resources:
    - [*newMaster, *newMasterNode, { <<: *fdLeaving0, deleted: now-9m }, *fdNextConfig]
    - { kind: Node, name: $master1, spec: { unschedulable: true }, annotations: *fdAnnotated }
    - { <<: *fdController, spec: { nodeName: $master2 } }
  logs:
    openshift-machine-api/machine-api-controllers-*/machine-controller:
      - at: now-6m
        repeat: 17
        every: 20s
        text: "E0101 10:00:20.000000 1 drain_controller.go:90] $masterMachine0: failed to drain node for machine: drain not permitted: requeue in: 20s"

- name: the etcd hook holds a drain while the new member joins
  cause: null
  version: 4.11.9
  on: [GCP, AWS]
  resources:
    - [*newMaster, *newMasterNode, *fdTarget]
    - <<: *fdLeaving0
      deleted: now-14m
      spec: { lifecycleHooks: { preDrain: [{ name: EtcdQuorumOperator, owner: clusteroperator/etcd }] } }
      conditions:
        - type: Drainable
          status: False
          since: now-3h
          reason: HookPresent
          message: "Drain operation currently blocked by: [{Name:EtcdQuorumOperator Owner:clusteroperator/etcd}]"
  logs:
    openshift-machine-api/machine-api-controllers-*/machine-controller:
      - at: now-14m
        repeat: 20
        every: 40s
        text: "I0101 10:00:20.000000 1 drain_controller.go:90] $masterMachine0: not draining machine: lifecycle blocked by pre-drain hook"

# mcc-not-drained

- name: the controller's node has been away for 25 minutes, and a worker waits
  cause: mcc-not-drained
  fact: [machine-config-controller, $master1]
  grade: warning active
  version: 4.11.0
  resources:
    - kind: ClusterOperator
      name: dns
      conditions:
        - <<: *isProgressing
          since: now-22m
          message: 'DNS "default" reports Progressing=True: "Have 5 available node-resolver pods, want 6."'
    - kind: ClusterOperator
      name: network
      conditions:
        - <<: *isDegraded
          since: now-22m
          reason: RolloutHung
          message: DaemonSet "/openshift-multus/multus" rollout is not making progress - last change ${now-45m}
    - kind: ClusterOperator
      name: machine-config
      conditions:
        - <<: *isDegraded
          since: now-22m
          reason: MachineConfigDaemonFailed
          message: "Failed to resync because: error during waitForDaemonsetRollout: [timed out waiting for the condition, daemonset machine-config-daemon is not ready. status: (desired: 6, updated: 6, ready: 5, unavailable: 1)]"
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-22m
          reason: NodeController_MasterNodesReady
          message: 'NodeControllerDegraded: The master nodes not ready: node "$master1" not ready since ${now-48m} because NodeStatusUnknown (Kubelet stopped posting node status.)'
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - <<: *isDegraded
          since: now-22m
          reason: NodeController_MasterNodesReady
          message: 'NodeControllerDegraded: The master nodes not ready: node "$master1" not ready since ${now-48m} because NodeStatusUnknown (Kubelet stopped posting node status.)'
    - kind: ClusterOperator
      name: kube-controller-manager
      conditions:
        - <<: *isDegraded
          since: now-22m
          reason: NodeController_MasterNodesReady
          message: 'NodeControllerDegraded: The master nodes not ready: node "$master1" not ready since ${now-48m} because NodeStatusUnknown (Kubelet stopped posting node status.)'
    - kind: ClusterOperator
      name: kube-scheduler
      conditions:
        - <<: *isDegraded
          since: now-22m
          reason: NodeController_MasterNodesReady
          message: 'NodeControllerDegraded: The master nodes not ready: node "$master1" not ready since ${now-48m} because NodeStatusUnknown (Kubelet stopped posting node status.)'
    - kind: ClusterOperator
      name: openshift-apiserver
      conditions:
        - <<: *isDegraded
          since: now-22m
          reason: APIServerDeployment_UnavailablePod
          message: "APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-apiserver ()"
    - [*fdController, *fdNextConfig, { kind: MachineConfig, name: rendered-worker-next }]
    - { <<: *fdRebooting1, conditions: [{ <<: *silent, since: now-25m }] }
    - kind: Node
      name: $worker0
      annotations:
        machineconfiguration.openshift.io/state: Working
        machineconfiguration.openshift.io/desiredConfig: rendered-worker-next
        machineconfiguration.openshift.io/desiredDrain: drain-rendered-worker-next
        machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-worker-before
    - kind: MachineConfigPool
      name: "*"
      conditions:
        - { type: Updating, status: True, since: now-70m }
        - { type: Updated, status: False, since: now-70m }
  events:
    - object: Node/$worker1
      namespace: default
      reason: FailedToUncordon
      at: now-5m
      message: "failed to uncordon node: $worker1 after 10 minutes. Please see machine-config-controller logs for more information"

- name: a slow reboot holds an update, and a worker gives up on its drain
  cause: mcc-not-drained
  fact: [machine-config-controller, $master1]
  grade: warning active
  version: 4.11.0
  updatingSince: now-3h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isFailing
          since: now-75m
          reason: ClusterOperatorsDegraded
          message: Cluster operators etcd, machine-config are degraded
    - kind: ClusterOperator
      name: dns
      conditions:
        - <<: *isProgressing
          since: now-75m
          message: 'DNS "default" reports Progressing=True: "Have 5 available node-resolver pods, want 6."'
    - kind: ClusterOperator
      name: network
      conditions:
        - <<: *isDegraded
          since: now-75m
          reason: RolloutHung
          message: DaemonSet "/openshift-multus/multus" rollout is not making progress - last change ${now-45m}
    - kind: ClusterOperator
      name: machine-config
      conditions:
        - <<: *isDegraded
          since: now-75m
          reason: MachineConfigDaemonFailed
          message: "Failed to resync because: error during waitForDaemonsetRollout: [timed out waiting for the condition, daemonset machine-config-daemon is not ready. status: (desired: 6, updated: 6, ready: 5, unavailable: 1)]"
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-75m
          reason: NodeController_MasterNodesReady
          message: 'NodeControllerDegraded: The master nodes not ready: node "$master1" not ready since ${now-48m} because NodeStatusUnknown (Kubelet stopped posting node status.)'
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - <<: *isDegraded
          since: now-75m
          reason: NodeController_MasterNodesReady
          message: 'NodeControllerDegraded: The master nodes not ready: node "$master1" not ready since ${now-48m} because NodeStatusUnknown (Kubelet stopped posting node status.)'
    - kind: ClusterOperator
      name: kube-controller-manager
      conditions:
        - <<: *isDegraded
          since: now-75m
          reason: NodeController_MasterNodesReady
          message: 'NodeControllerDegraded: The master nodes not ready: node "$master1" not ready since ${now-48m} because NodeStatusUnknown (Kubelet stopped posting node status.)'
    - kind: ClusterOperator
      name: kube-scheduler
      conditions:
        - <<: *isDegraded
          since: now-75m
          reason: NodeController_MasterNodesReady
          message: 'NodeControllerDegraded: The master nodes not ready: node "$master1" not ready since ${now-48m} because NodeStatusUnknown (Kubelet stopped posting node status.)'
    - kind: ClusterOperator
      name: openshift-apiserver
      conditions:
        - <<: *isDegraded
          since: now-75m
          reason: APIServerDeployment_UnavailablePod
          message: "APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-apiserver ()"
    - [*fdController, *fdNextConfig, { kind: MachineConfig, name: rendered-worker-next }]
    - { <<: *fdRebooting1, conditions: [{ <<: *silent, since: now-80m }] }
    - kind: Node
      name: $worker0
      annotations:
        machineconfiguration.openshift.io/state: Degraded
        machineconfiguration.openshift.io/reason: "failed to drain node: $worker0 after 1 hour. Please see machine-config-controller logs for more information"
        machineconfiguration.openshift.io/desiredConfig: rendered-worker-next
        machineconfiguration.openshift.io/desiredDrain: drain-rendered-worker-next
        machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-worker-before
    - kind: Node
      name: $worker1
      spec: { unschedulable: true }
      annotations:
        machineconfiguration.openshift.io/state: Working
        machineconfiguration.openshift.io/desiredDrain: uncordon-rendered-worker-next
        machineconfiguration.openshift.io/lastAppliedDrain: drain-rendered-worker-next
    - { kind: MachineConfigPool, name: "*", conditions: [{ type: Updating, status: True, since: now-100m }] }
    - kind: MachineConfigPool
      name: worker
      conditions:
        - { <<: *poolDegraded, since: now-15m }
        - <<: *nodeDegraded
          since: now-15m
          message: 'Node $worker0 is reporting: "failed to drain node: $worker0 after 1 hour. Please see machine-config-controller logs for more information"'
  events:
    - object: Node/$worker0
      namespace: default
      reason: FailedToDrain
      at: now-15m
      message: "failed to drain node: $worker0 after 1 hour. Please see machine-config-controller logs for more information"

- name: the controller stays on a drained node that is still Ready, with the unfixed variable
  cause: mcc-not-drained
  fact: [machine-config-controller, $master1]
  grade: warning active
  resources:
    - [*fdNextConfig, { <<: *fdRebooting1, conditions: [] }]
    - <<: *fdController
      spec:
        nodeName: $master1
        containers: [{ name: machine-config-controller, env: [{ name: POD_NAME }] }]

- name: the controller's previous log holds the drain of its own node
  cause: mcc-not-drained
  fact: "node $master1: initiating drain | node $master1: operation successful"
  grade: warning past
  version: 4.12.3
  resources: [*fdController]
  logs:
    "openshift-machine-config-operator/machine-config-controller-*/machine-config-controller:previous": *fdOwnDrain

- name: the controller's pod is older than its node's reboot
  cause: mcc-not-drained
  fact: null
  grade: warning past
  version: 4.11.0
  resources:
    - <<: *fdController
      created: now-3h
      status: { containerStatuses: [{ name: machine-config-controller, ready: true, restartCount: 1 }] }
  events: *fdNodeEvents

- name: the taint manager removed the controller during a long reboot
  cause: mcc-not-drained
  fact: TaintManagerEviction | Marking for deletion Pod
  grade: warning past
  version: 4.11.0
  resources: [{ <<: *fdController, created: now-10m, spec: { nodeName: $master2 } }]
  events:
    - *fdNodeEvents
    - object: Pod/openshift-machine-config-operator/machine-config-controller-bb59d-h2g87
      type: Normal
      reason: TaintManagerEviction
      at: now-10m
      message: Marking for deletion Pod openshift-machine-config-operator/machine-config-controller-bb59d-h2g87

- name: the controller's node is still being drained
  cause: null
  version: 4.11.0
  resources:
    - [*fdController, *fdNextConfig]
    - <<: *fdRebooting1
      conditions: []
      annotations:
        <<: *fdAnnotated
        machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-master-before

- name: the controller's node was cordoned by hand
  cause: null
  version: 4.11.0
  resources: [*fdController, { kind: Node, name: $master1, spec: { unschedulable: true } }]

- name: the controller moved, and its old node reboots
  cause: null
  version: 4.11.1
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-2m
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 2 of 3 members are available, $master1 is unhealthy"
    - { <<: *fdController, created: now-15m, spec: { nodeName: $master2 } }
    - *fdNextConfig
    - *fdRebooting1
  events: *fdNodeEvents
  logs: { "openshift-machine-config-operator/machine-config-controller-*/machine-config-controller": *fdOwnDrain }

# cpms-premature-deletion and too-few-masters

- name: a rebooting master's Machine was deleted three minutes ago, and no log says by whom
  cause: too-few-masters
  fact: Missing 1 available replica
  grade: critical active
  version: 4.15.0-0.nightly-2024-02-19-162915
  noLogs: true
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-3m
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 2 of 3 members are available, $master1 is unhealthy"
    - kind: ClusterOperator
      name: control-plane-machine-set
      conditions:
        - <<: *isNotAvailable
          since: now-3m
          reason: UnavailableReplicas
          message: Missing 1 available replica(s)
        - <<: *isProgressing
          since: now-3m
          reason: NeedsUpdateReplicas
          message: Observed 3 replica(s) in need of update
    - *fdEmptied
    - { <<: *fdController, spec: { nodeName: $master2 } }

- name: the newer log format shows the early removal on a fixed version
  cause: cpms-premature-deletion
  fact: Removing old machine
  grade: critical active
  on: [GCP]
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-3m
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 2 of 3 members are available, $master1 is unhealthy"
    - kind: ClusterOperator
      name: control-plane-machine-set
      conditions:
        - <<: *isNotAvailable
          since: now-3m
          reason: UnavailableReplicas
          message: Missing 1 available replica(s)
        - <<: *isProgressing
          since: now-3m
          reason: NeedsUpdateReplicas
          message: Observed 3 replica(s) in need of update
    - *fdEmptied
    - { <<: *fdController, spec: { nodeName: $master2 } }
  logs:
    openshift-machine-api/control-plane-machine-set-operator-*/control-plane-machine-set-operator:
      - { at: now-3m, text: *fdRemoval }

- name: events show the deletion before any replacement, an hour ago
  cause: cpms-premature-deletion
  fact: "deleted machine: $masterMachine1"
  grade: critical active
  version: 4.15.0
  on: [GCP, AWS]
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-55m
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 2 of 3 members are available, $master1 is unhealthy"
    - kind: ClusterOperator
      name: control-plane-machine-set
      conditions:
        - <<: *isNotAvailable
          since: now-55m
          reason: UnavailableReplicas
          message: Missing 1 available replica(s)
        - <<: *isProgressing
          since: now-55m
          reason: NeedsUpdateReplicas
          message: Observed 3 replica(s) in need of update
    - kind: ClusterOperator
      name: dns
      conditions:
        - <<: *isProgressing
          since: now-55m
          message: 'DNS "default" reports Progressing=True: "Have 5 available node-resolver pods, want 6."'
    - kind: ClusterOperator
      name: network
      conditions:
        - <<: *isDegraded
          since: now-55m
          reason: RolloutHung
          message: DaemonSet "/openshift-multus/multus" rollout is not making progress - last change ${now-45m}
    - kind: ClusterOperator
      name: machine-config
      conditions:
        - <<: *isDegraded
          since: now-55m
          reason: MachineConfigDaemonFailed
          message: "Failed to resync because: error during waitForDaemonsetRollout: [timed out waiting for the condition, daemonset machine-config-daemon is not ready. status: (desired: 6, updated: 6, ready: 5, unavailable: 1)]"
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - <<: *isDegraded
          since: now-55m
          reason: NodeController_MasterNodesReady
          message: 'NodeControllerDegraded: The master nodes not ready: node "$master1" not ready since ${now-48m} because NodeStatusUnknown (Kubelet stopped posting node status.)'
    - kind: ClusterOperator
      name: kube-controller-manager
      conditions:
        - <<: *isDegraded
          since: now-55m
          reason: NodeController_MasterNodesReady
          message: 'NodeControllerDegraded: The master nodes not ready: node "$master1" not ready since ${now-48m} because NodeStatusUnknown (Kubelet stopped posting node status.)'
    - kind: ClusterOperator
      name: kube-scheduler
      conditions:
        - <<: *isDegraded
          since: now-55m
          reason: NodeController_MasterNodesReady
          message: 'NodeControllerDegraded: The master nodes not ready: node "$master1" not ready since ${now-48m} because NodeStatusUnknown (Kubelet stopped posting node status.)'
    - kind: ClusterOperator
      name: openshift-apiserver
      conditions:
        - <<: *isDegraded
          since: now-55m
          reason: APIServerDeployment_UnavailablePod
          message: "APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-apiserver ()"
    - [{ <<: *fdProvisioned, created: now-1h }, *fdShortSet]
    - { <<: *deleting, name: $masterMachine1, deleted: now-1h }
    - { <<: *unreachable, name: $master1, conditions: [{ <<: *silent, since: now-62m }] }
  events:
    - { <<: *fdSetEvent, reason: Created, at: now-1h, message: "created machine: $infra-master-x7k2p-0" }
    - { <<: *fdSetEvent, reason: Deleted, at: now-1h, message: "deleted machine: $masterMachine1" }

- name: the emptied index has a new Machine without a Node, and the old one is gone
  cause: too-few-masters
  fact: Missing 1 available replica
  grade: critical active
  version: 4.13.20
  on: [GCP, AWS]
  remove: [{ kind: Node, name: $master1 }, { <<: *machine, name: $masterMachine1 }]
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-9m
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 2 of 3 members are available, $master1 is unhealthy"
    - kind: ClusterOperator
      name: control-plane-machine-set
      conditions:
        - <<: *isNotAvailable
          since: now-9m
          reason: UnavailableReplicas
          message: Missing 1 available replica(s)
        - <<: *isProgressing
          since: now-9m
          reason: NeedsUpdateReplicas
          message: Observed 3 replica(s) in need of update
    - [{ <<: *newMaster, created: now-11m }, { <<: *newMasterNode, created: now-7m }, *fdShortSet]
    - { <<: *deleting, name: $masterMachine0, deleted: now-6m }
    - { <<: *fdProvisioned, name: $infra-master-7dfhw-1, created: now-6m }
    - { <<: *deleting, name: $masterMachine2, deleted: now-2m }

- name: three new masters, and the log remembers the early removal
  cause: cpms-premature-deletion
  fact: Removing old machine
  grade: warning past
  version: 4.14.10
  on: [GCP, AWS]
  remove: *fdOriginals
  resources: [*fdNew0, *fdNew1, *fdNew2, { <<: *cpms, status: { replicas: 3, readyReplicas: 3 } }]
  logs:
    openshift-machine-api/control-plane-machine-set-operator-6f7d8-q2w3e/control-plane-machine-set-operator:
      - { at: now-150m, text: *fdRemoval }

- name: a person deleted a silent master under the OnDelete strategy
  cause: too-few-masters
  fact: Missing 1 available replica
  grade: critical active
  version: 4.14.10
  on: [GCP, AWS]
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-3m
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 2 of 3 members are available, $master1 is unhealthy"
    - kind: ClusterOperator
      name: control-plane-machine-set
      conditions:
        - <<: *isNotAvailable
          since: now-3m
          reason: UnavailableReplicas
          message: Missing 1 available replica(s)
        - <<: *isProgressing
          since: now-3m
          reason: NeedsUpdateReplicas
          message: Observed 3 replica(s) in need of update
    - *fdEmptied
    - { <<: *fdController, spec: { nodeName: $master2 } }
    - { <<: *cpms, spec: { strategy: { type: OnDelete } } }

- name: five masters are expected and three exist
  cause: too-few-masters
  fact: Missing 2 available replica
  grade: critical active
  on: [GCP]
  resources:
    - kind: ClusterOperator
      name: control-plane-machine-set
      conditions: [{ <<: *isNotAvailable, reason: UnavailableReplicas, message: Missing 2 available replica(s) }]
    - <<: *cpms
      spec: { replicas: 5 }
      status: { replicas: 3, readyReplicas: 3, unavailableReplicas: 2 }

- name: a master's Node is gone and its Machine remains
  cause: master-node-gone
  fact: $master1
  grade: critical active
  remove: [{ kind: Node, name: $master1 }]
  resources: [*etcdOneDown]

- name: the last step of a rolling update, with the old Machine deleting for 25 minutes
  cause: null
  version: 4.14.10
  on: [GCP, AWS]
  resources:
    - kind: ClusterOperator
      name: control-plane-machine-set
      conditions:
        - <<: *isProgressing
          since: now-25m
          reason: ExcessReplicas
          message: Waiting for 1 old replica(s) to be removed
    - *replacingMaster0
    - { <<: *fdLeaving0, deleted: now-25m }
  events:
    - { <<: *fdSetEvent, reason: Created, at: now-40m, message: "created machine: $infra-master-x7k2p-0" }
    - { <<: *fdSetEvent, reason: Deleted, at: now-25m, message: "deleted machine: $masterMachine0" }
  logs:
    openshift-machine-api/control-plane-machine-set-operator-6f7d8-q2w3e/control-plane-machine-set-operator:
      - at: now-25m
        text: |
          I0101 10:00:00.000000 1 status.go:119]  "msg"="Observed Machine Configuration" "readyReplicas"=4 "reconcileID"="5b1f" "replicas"=4 "unavailableReplicas"=0
          I0101 10:00:00.000000 1 updates.go:562]  "msg"="Removing old machine" "index"=0 "name"="$masterMachine0" "reconcileID"="5b1f"
          I0101 10:00:00.000000 1 updates.go:530]  "msg"="Insufficient capacity for expansion, maximum surge has been reached. Cannot create a replacement Machine at this time." "index"=1 "name"="$masterMachine1" "reconcileID"="5b1f"

- name: a new master joins as a learner and waits for its static pods
  cause: null
  version: 4.14.10
  on: [GCP, AWS]
  resources:
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - <<: *isProgressing
          since: now-9m
          reason: NodeInstaller
          message: "NodeInstallerProgressing: 1 nodes are at revision 0; 3 nodes are at revision 10; 0 nodes have achieved new revision 11"
        - <<: *isDegraded
          since: now-9m
          reason: GuardController_SyncError
          message: "GuardControllerDegraded: Missing operand on node new-master-0"
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-9m
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 3 of 4 members are available, NAME-PENDING-10.0.0.9 has not started"
        - <<: *isProgressing
          since: now-9m
          reason: NodeInstaller
          message: "NodeInstallerProgressing: 1 nodes are at revision 0; 3 nodes are at revision 8"
    - - { <<: *newMaster, created: now-16m }
      - { <<: *newMasterNode, created: now-11m }
      - *fdGuardBudget
      - *fdTarget
    - - { <<: *cpms, conditions: [*rolling] }
      - { <<: *machine, name: $masterMachine0, deleted: now-10m, status: { phase: Deleting } }

- name: the old master has been shut down, and its Node is about to go
  cause: null
  version: 4.14.10
  on: [GCP, AWS]
  resources:
    - kind: ClusterOperator
      name: kube-scheduler
      conditions:
        - <<: *isDegraded
          since: now-6m
          reason: NodeController_MasterNodesReady
          message: 'NodeControllerDegraded: The master nodes not ready: node "$master0" not ready since ${now-6m} because NodeStatusUnknown (Kubelet stopped posting node status.)'
    - *replacingMaster0
    - { <<: *fdLeaving0, deleted: now-28m }
    - { <<: *unreachable, name: $master0, conditions: [{ <<: *silent, since: now-6m }] }

- name: a planned reboot of the master where a fixed controller was last seen
  cause: null
  on: [GCP]
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-4m
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 2 of 3 members are available, $master1 is unhealthy"
    - kind: ClusterOperator
      name: control-plane-machine-set
      conditions:
        - <<: *isNotAvailable
          since: now-4m
          reason: UnavailableReplicas
          message: Missing 1 available replica(s)
        - <<: *isProgressing
          since: now-4m
          reason: NeedsUpdateReplicas
          message: Observed 3 replica(s) in need of update
    - *fdController
    - *fdNextConfig
    - *fdRebooting1
    - *fdShortSet

- name: fixed code leaves a rebooting master alone during a rolling update
  cause: null
  version: 4.16.0
  on: [GCP, AWS]
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-4m
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 2 of 3 members are available, $master1 is unhealthy"
    - kind: ClusterOperator
      name: control-plane-machine-set
      conditions:
        - <<: *isNotAvailable
          since: now-4m
          reason: UnavailableReplicas
          message: Missing 1 available replica(s)
        - <<: *isProgressing
          since: now-4m
          reason: NeedsUpdateReplicas
          message: Observed 3 replica(s) in need of update
    - *fdProvisioned
    - *fdRebooting1
    - *fdNextConfig
    - *fdShortSet
    - { <<: *fdController, spec: { nodeName: $master2 } }

- name: fixed code deletes a rebooting master whose replacement is on its way
  cause: null
  version: 4.16.0
  on: [GCP, AWS]
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-3m
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 2 of 3 members are available, $master1 is unhealthy"
    - kind: ClusterOperator
      name: control-plane-machine-set
      conditions:
        - <<: *isNotAvailable
          since: now-3m
          reason: UnavailableReplicas
          message: Missing 1 available replica(s)
        - <<: *isProgressing
          since: now-3m
          reason: NeedsUpdateReplicas
          message: Observed 3 replica(s) in need of update
    - [*fdRebooting1, *fdNextConfig, *fdShortSet, { <<: *fdController, spec: { nodeName: $master2 } }]
    - { <<: *fdProvisioned, name: $infra-master-x7k2p-1 }
    - { <<: *machine, name: $masterMachine1, deleted: now-3m, status: { phase: Deleting } }

- name: fixed code replaces a broken replacement
  cause: null
  version: 4.16.0
  on: [GCP, AWS]
  resources: [*fdProvisioned, { <<: *cpms, conditions: [*rolling] }]
  logs:
    openshift-machine-api/control-plane-machine-set-operator-6f7d8-q2w3e/control-plane-machine-set-operator:
      - at: now-20m
        text: 'I0101 10:00:00.000000 1 provider.go:500]  "msg"="Created machine" "index"=0 "machineName"="$infra-master-br0kn-0" "reconcileID"="11aa"'
      - at: now-5m
        text: |
          I0101 10:00:00.000000 1 status.go:119]  "msg"="Observed Machine Configuration" "readyReplicas"=3 "reconcileID"="5b1f" "replicas"=4 "unavailableReplicas"=0
          I0101 10:00:00.000000 1 updates.go:562]  "msg"="Removing old machine" "index"=0 "name"="$infra-master-br0kn-0" "reconcileID"="5b1f"
          I0101 10:00:00.000000 1 updates.go:530]  "msg"="Insufficient capacity for expansion, maximum surge has been reached. Cannot create a replacement Machine at this time." "index"=0 "name"="$masterMachine0" "reconcileID"="5b1f"

# internal-lb-missing

- name: three replacements two hours ago cut off every worker
  cause: internal-lb-missing
  fact: null
  grade: critical active
  version: 4.12.0-0.nightly-2022-08-15-150248
  on: [Azure]
  noLogs: true
  remove: *fdOriginals
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isProgressing
          since: now-105m
          reason: MultipleErrors
          message: "Error while reconciling 4.12.0: an unknown error has occurred: MultipleErrors"
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          since: now-105m
          reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
          message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.$domain/healthz": EOF'
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          since: now-105m
          reason: RouteHealth_FailedGet
          message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): Get "https://console-openshift-console.apps.$domain": EOF'
    - kind: ClusterOperator
      name: machine-config
      conditions:
        - <<: *isNotAvailable
          since: now-105m
          reason: MachineConfigDaemonFailed
          message: Cluster not available for [{operator 4.12.0}]
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - <<: *isNotAvailable
          since: now-105m
          reason: UpdatingPrometheusOperatorFailed
          message: Rollout of the monitoring stack failed and is degraded. Please investigate the degraded status error.
    - kind: ClusterOperator
      name: image-registry
      conditions:
        - <<: *isNotAvailable
          since: now-105m
          reason: NoReplicasAvailable
          message: "Available: The deployment does not have available replicas"
    - kind: ClusterOperator
      name: dns
      conditions:
        - <<: *isProgressing
          since: now-105m
          message: 'DNS "default" reports Progressing=True: "Have 3 available node-resolver pods, want 6."'
    - kind: ClusterOperator
      name: kube-controller-manager
      conditions:
        - <<: *isDegraded
          since: now-105m
          reason: GarbageCollector_Error
          message: 'GarbageCollectorDegraded: error fetching rules: Get "https://thanos-querier.openshift-monitoring.svc:9091/api/v1/rules": dial tcp 172.30.9.41:9091: connect: connection refused'
    - kind: ClusterOperator
      name: network
      conditions:
        - <<: *isDegraded
          since: now-105m
          reason: RolloutHung
          message: DaemonSet "/openshift-multus/multus" rollout is not making progress - last change ${now-45m}
    - kind: ClusterOperator
      name: ingress
      conditions:
        - <<: *isNotAvailable
          since: now-105m
          reason: IngressUnavailable
          message: 'The "default" ingress controller reports Available=False: IngressControllerUnavailable: One or more status conditions indicate unavailable: DeploymentAvailable=False (DeploymentUnavailable: Deployment does not have minimum availability.)'
    - kind: ClusterOperator
      name: storage
      conditions:
        - <<: *isProgressing
          since: now-105m
          message: "AzureDiskCSIDriverOperatorCRProgressing: Waiting for DaemonSet to deploy node pods"
    - *fdNew0
    - *fdNew1
    - *fdNew2
    - { <<: *unreachable, name: "*-worker-*", conditions: [{ <<: *silent, since: now-110m }] }

- name: no controller manager works on GCP, and a fourth master stays Provisioned
  cause: internal-lb-missing
  fact: null
  grade: critical active
  version: 4.11.20
  on: [GCP]
  noLogs: true
  remove: *fdOriginals
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isProgressing
          since: now-2h
          reason: MultipleErrors
          message: "Error while reconciling 4.12.0: an unknown error has occurred: MultipleErrors"
    - kind: ClusterOperator
      name: openshift-apiserver
      conditions:
        - <<: *isProgressing
          since: now-2h
          message: "APIServerDeploymentProgressing: deployment/apiserver.openshift-apiserver: observed generation is 14, desired generation is 15."
    - kind: ClusterOperator
      name: machine-config
      conditions:
        - <<: *isNotAvailable
          since: now-2h
          reason: MachineConfigDaemonFailed
          message: Cluster not available for [{operator 4.11.20}]
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - <<: *isDegraded
          since: now-2h
          reason: MissingStaticPodController_SyncError
          message: "MissingStaticPodControllerDegraded: static pod lifecycle failure - static pod: \"kube-apiserver\" in namespace: \"openshift-kube-apiserver\" for revision: 10 on node: \"$master0\" didn't show up, waited: 4m45s"
    - *fdNew0
    - *fdNew1
    - *fdNew2
    - { <<: *fdProvisioned, created: now-99m }

- name: one replacement lacks the internal balancer, and nothing suffers yet
  cause: internal-lb-missing
  fact: null
  grade: warning active
  version: 4.11.9
  on: [Azure]
  remove: [{ <<: *machine, name: $masterMachine0 }]
  resources: [*fdNew0]

- name: the masters keep their names and lose the internal balancer
  cause: internal-lb-missing
  fact: null
  grade: critical active
  version: 4.14.9
  on: [AWS]
  resources:
    - *cutOff
    - { <<: *machine, name: "*-master-?", spec: *fdExternal }

- name: the masters keep their names on Azure 4.12, where the provider would fill the field
  cause: internal-lb-missing
  fact: null
  grade: critical active
  version: 4.12.5
  on: [Azure]
  resources: [*cutOff]

- name: only the template lacks the internal balancer
  cause: internal-lb-missing
  fact: null
  grade: warning exposed
  version: 4.14.20
  on: [AWS]
  resources:
    - <<: *cpms
      status: { replicas: 3, readyReplicas: 3 }
      spec:
        state: Active
        replicas: 3
        template:
          machines_v1beta1_machine_openshift_io:
            spec:
              providerSpec:
                value: { kind: AWSMachineProviderConfig, loadBalancers: [{ name: $infra-ext, type: network }] }

- name: a new master cannot be registered in its instance group
  cause: internal-lb-missing
  fact: failed to register instance to instance group
  grade: warning active
  on: [GCP]
  remove: [{ <<: *machine, name: $masterMachine0 }]
  resources: [*fdNew0]
  events:
    - object: Machine/openshift-machine-api/$infra-master-bvr4l-0
      reason: FailedUpdate
      count: 20
      first: now-1h
      at: now-3m
      message: "$infra-master-bvr4l-0: reconciler failed to Update machine: failed to register instance to instance group: googleapi: Error 403: Required 'compute.instanceGroups.update' permission, forbidden"

- name: a replacement names a balancer that does not exist
  cause: machine-create-failed
  fact: [LoadBalancersClient#Get, ResourceNotFound]
  version: 4.11.9
  on: [Azure]
  resources:
    - <<: *newMaster
      spec: { providerSpec: { value: { internalLoadBalancer: misspelt } } }
      status:
        phase: Failed
        nodeRef: null
        errorReason: InvalidConfiguration
        errorMessage: 'failed to create nic: network.LoadBalancersClient#Get: Failure responding to request: StatusCode=404 -- Original Error: Code="ResourceNotFound"'
    - <<: *cpms
      conditions:
        - type: Degraded
          status: True
          since: now-39m
          reason: FailedReplacement
          message: Observed 1 replacement machine(s) in error state

- name: three replacements that name the internal balancer
  cause: null
  version: 4.12.5
  on: [Azure]
  remove: *fdOriginals
  resources:
    - { <<: *fdNew0, spec: *fdAttached }
    - { <<: *fdNew1, spec: *fdAttached }
    - { <<: *fdNew2, spec: *fdAttached }

- name: three replacements on a version that registers them
  cause: null
  version: 4.12.25
  on: [GCP, AWS]
  remove: *fdOriginals
  resources: [*fdNew0, *fdNew1, *fdNew2]

- name: the installer's own masters on GCP 4.11
  cause: null
  version: 4.11.20
  on: [GCP]

- name: the provider cannot read the interface to fill the field
  cause: null
  version: 4.12.5
  on: [Azure]
  logs:
    openshift-machine-api/machine-api-controllers-*/machine-controller:
      - at: now-9m
        repeat: 3
        every: 1s
        text: "E0101 10:00:00.000000 1 reconciler.go:300] Unable to get load balancers for interface $infra-master${n}-nic: context deadline exceeded"

# drain-completed-early

- name: a full node is drained in six seconds, with no pod named
  cause: drain-completed-early
  fact: drain complete
  grade: warning past
  version: 4.1.13
  logs:
    openshift-machine-config-operator/machine-config-daemon-*/machine-config-daemon:previous:
      - *fdBegin
      - { at: now-2994s, text: "I0101 10:00:06.000000 4480 update.go:848] drain complete" }

- name: an old daemon's log outlives the update to a fixed version
  cause: drain-completed-early
  fact: drain complete
  grade: warning past
  version: 4.1.14
  logs:
    openshift-machine-config-operator/machine-config-daemon-*/machine-config-daemon:previous:
      - *fdOldDaemon
      - *fdBegin
      - *fdComplete

- name: the machine controller removes a pod every 200 ms
  cause: drain-completed-early
  fact: removed (evicted)
  grade: warning past
  version: 4.1.4
  on: [AWS]
  logs:
    openshift-machine-api/machine-api-controllers-*/machine-controller:
      - { at: now-40m, text: 'I0101 10:00:00.000000 1 info.go:20] cordoned node "gone-worker"' }
      - at: now-40m
        repeat: 7
        every: 2ms
        text: 'I0101 10:00:00.000000 1 info.go:20] pod "web-${n}" removed (evicted)'
      - at: now-2399800ms
        repeat: 6
        every: 200ms
        text: 'I0101 10:00:00.000000 1 info.go:20] pod "db-${n}" removed (evicted)'
      - *fdDrained

- name: the fixed daemon names each pod that it waited for
  cause: null
  version: 4.1.0-0.nightly-2019-08-30-035445
  logs:
    openshift-machine-config-operator/machine-config-daemon-*/machine-config-daemon:previous:
      - at: now-3h
        text: "I0101 10:00:00.000000 4480 start.go:67] Version: 4.1.14-201908291507-dirty (e17ddba2f)"
      - *fdBegin
      - { repeat: 10, every: 1s, text: 'I0101 10:00:04.000000 4480 update.go:89] pod "web-${n}" removed (evicted)' }
      - 'I0101 10:00:12.000000 4480 update.go:89] drained node "$worker0"'
      - *fdComplete
