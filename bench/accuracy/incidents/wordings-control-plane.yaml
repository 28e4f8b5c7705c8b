# The control plane's faults in the words of other releases, and with the fact in only one place.
- shared:
    - &planeBalanced { providerSpec: { value: { internalLoadBalancer: $infra-internal } } }
    - &planeAllBalanced { <<: *machine, name: $infra-master-*, spec: *planeBalanced }
    - &planeSpare
      <<: *machine
      like: $masterMachine0
      name: $infra-master-q4d8z-0
      created: now-19m
      spec: *planeBalanced
      status: { nodeRef: { name: spare-0 }, addresses: null }
    - &planeSpareNode { kind: Node, like: $master0, name: spare-0, created: now-16m, status: { addresses: null } }
    - &planeUnborn
      <<: *planeSpare
      created: now-4m
      status: { phase: Provisioning, nodeRef: null, addresses: null }
    - &planeLeaving
      <<: *machine
      name: $masterMachine0
      deleted: now-15m
      spec: { lifecycleHooks: null }
      status: { phase: Deleting }
    - &planeCordoned { kind: Node, name: $master0, spec: { unschedulable: true } }
    - &planeReplacing [*planeAllBalanced, *planeSpare, *planeSpareNode, *planeLeaving, *planeCordoned]
    - &planeSet
      kind: ControlPlaneMachineSet
      namespace: openshift-machine-api
      name: cluster
      spec: { state: Active, replicas: 3, strategy: { type: RollingUpdate } }
    - &planeSetPod
      kind: Pod
      namespace: openshift-machine-api
      like: machine-api-operator-*
      name: control-plane-machine-set-operator-6b7f9-w2x4c
    - &planeRebooting
      kind: Node
      name: $master1
      spec: { unschedulable: true }
      annotations:
        machineconfiguration.openshift.io/state: Working
        machineconfiguration.openshift.io/desiredConfig: rendered-master-77aa
        machineconfiguration.openshift.io/desiredDrain: drain-rendered-master-77aa
        machineconfiguration.openshift.io/lastAppliedDrain: drain-rendered-master-77aa
      conditions: [{ <<: *silent, since: now-5m }]
    - &planeDoomed { <<: *machine, name: $masterMachine1, deleted: now-4m, status: { phase: Deleting } }
    - &planeController
      kind: Pod
      namespace: openshift-machine-config-operator
      name: machine-config-controller-*
      spec: { nodeName: $master1 }
    - &planeBackOff
      ready: false
      restartCount: 8
      state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container } }
      lastState: { terminated: { exitCode: 2, reason: Error, startedAt: now-3m, finishedAt: now-3m } }
    - &planeEtcdLooping
      kind: Pod
      namespace: openshift-etcd
      name: etcd-$master2
      conditions: [{ <<: *notReady, since: now-18m }]
      status: { containerStatuses: [{ <<: *planeBackOff, name: etcd }] }
    - &planeMember0 { name: $master0, address: $masterAddress0 }
    - &planeMember1 { name: $master1, address: $masterAddress1 }
    - &planeMember2 { name: $master2, address: $masterAddress2 }

- name: the scheduler's installer is evicted over and over, log only
  cause: installer-eviction-loop
  fact: installer-12-$master0
  version: 4.10.22
  resources: *planeReplacing
  logs:
    openshift-machine-api/machine-api-controllers-*/machine-controller:
      - at: now-14m
        repeat: 20
        every: 41s
        text: "I0913 15:20:00.1 1 controller.go:470] evicting pod openshift-kube-scheduler/installer-12-$master0"

- name: a retried installer is recreated over and over, combined events only
  cause: installer-eviction-loop
  fact: installer-8-retry-1-$master0
  version: 4.11.9
  resources: *planeReplacing
  events:
    - object: Deployment/openshift-kube-apiserver-operator/kube-apiserver-operator
      type: Normal
      reason: PodCreated
      first: now-14m
      count: 19
      message: "(combined from similar events): Created Pod/installer-8-retry-1-$master0 -n openshift-kube-apiserver because it was missing"

- name: the installer never goes within the timeout, on a nightly before the fix
  cause: installer-eviction-loop
  fact: installer-8-$master0
  version: 4.12.0-0.nightly-2022-07-27-133042
  resources: *planeReplacing
  logs:
    openshift-machine-api/machine-api-controllers-*/machine-controller:
      - at: now-14m
        repeat: 20
        every: 40s
        text: 'W0913 15:20:00.1 1 drain_controller.go:170] drain failed for machine "$masterMachine0": error when waiting for pod "installer-8-$master0" terminating: global timeout reached: 20s'
      - at: now-14m
        repeat: 20
        every: 40s
        text: "E0913 15:20:00.2 1 drain_controller.go:90] $masterMachine0: failed to drain node for machine: requeue in: 20s"

- name: the kubelet stops one installer under many identities
  cause: installer-eviction-loop
  fact: Stopping container installer
  version: 4.11.3
  resources:
    - *planeReplacing
    - kind: KubeAPIServer
      name: cluster
      status:
        latestAvailableRevision: 8
        nodeStatuses:
          - { nodeName: $master0, currentRevision: 7, targetRevision: 8 }
          - { nodeName: $master1, currentRevision: 7 }
          - { nodeName: $master2, currentRevision: 7 }
          - { nodeName: spare-0 }
  events:
    - object: Machine/openshift-machine-api/$masterMachine0
      type: Normal
      reason: DrainRequeued
      first: now-14m
      count: 20
      message: "Node drain requeued: requeue in: 20s"
    - &planeKilled
      object: Pod/openshift-kube-apiserver/installer-8-$master0
      type: Normal
      reason: Killing
      message: Stopping container installer
      host: $master0
      uid: a0
      at: now-40s
    - { <<: *planeKilled, uid: a1, at: now-80s }
    - { <<: *planeKilled, uid: a2, at: now-120s }
    - { <<: *planeKilled, uid: a3, at: now-160s }
    - { <<: *planeKilled, uid: a4, at: now-200s }
    - { <<: *planeKilled, uid: a5, at: now-240s }
    - { <<: *planeKilled, uid: a6, at: now-280s }
    - { <<: *planeKilled, uid: a7, at: now-320s }
    - { <<: *planeKilled, uid: a8, at: now-360s }
    - { <<: *planeKilled, uid: a9, at: now-400s }
    - { <<: *planeKilled, uid: b0, at: now-440s }
    - { <<: *planeKilled, uid: b1, at: now-480s }

- name: the controller stays on a rebooting master, objects only
  cause: mcc-not-drained
  fact: [machine-config-controller, $master1]
  version: 4.11.0
  noLogs: true
  resources: [*planeRebooting, *planeController]

- name: a release candidate's controller finishes the drain of its own node
  cause: mcc-not-drained
  fact: "node $master1: initiating drain | node $master1: operation successful"
  version: 4.11.0-rc.5
  resources: [*planeAllBalanced, *planeController]
  logs:
    openshift-machine-config-operator/machine-config-controller-*/machine-config-controller:previous:
      - { at: now-12m, text: "I0913 15:22:00.1 1 drain_controller.go:141] node $master1: cordoning" }
      - "I0913 15:22:01.1 1 drain_controller.go:141] node $master1: initiating drain"
      - "I0913 15:22:02.1 1 drain_controller.go:110] evicting pod openshift-console/console-5d9-abcde"
      - at: now-10m
        text: "I0913 15:24:00.1 1 drain_controller.go:141] node $master1: operation successful; applying completion annotation"

- name: the controller outlived its node's drain and reboot, events only
  cause: mcc-not-drained
  fact: null
  version: 4.11.0
  noLogs: true
  resources:
    - *planeAllBalanced
    - <<: *planeController
      status:
        containerStatuses:
          - name: machine-config-controller
            ready: true
            restartCount: 1
            state: { running: { startedAt: now-6m } }
  events:
    - object: Node/$master1
      type: Normal
      reason: Drain
      component: machineconfigdaemon
      at: now-13m
      message: Draining node to update config.
    - object: Node/$master1
      type: Normal
      reason: Reboot
      component: machineconfigdaemon
      at: now-11m
      message: Node will reboot into config rendered-master-77aa

- name: a lone master is removed and the surge is spent, log only
  cause: cpms-premature-deletion
  fact: Removing old machine
  version: 4.13.21
  resources: [*planeAllBalanced, *planeSet, *planeSetPod, *planeUnborn, *planeRebooting, *planeDoomed]
  logs:
    openshift-machine-api/control-plane-machine-set-operator-6b7f9-w2x4c/control-plane-machine-set-operator:
      - at: now-4m
        text: 'I0913 15:30:00.1 1 updates.go:460]  "msg"="Removing old machine" "controller"="controlplanemachineset" "index"=1 "name"="$masterMachine1" "namespace"="openshift-machine-api" "reconcileID"="5c1e" "updateStrategy"="RollingUpdate"'
      - 'I0913 15:30:00.2 1 updates.go:510]  "msg"="Insufficient capacity for expansion, maximum surge has been reached. Cannot create a replacement Machine at this time." "controller"="controlplanemachineset" "index"=1 "name"="$masterMachine1" "reconcileID"="5c1e" "updateStrategy"="RollingUpdate"'

- name: a lone master is removed, events only, and the new machine has no status yet
  cause: cpms-premature-deletion
  fact: "deleted machine: $masterMachine1"
  version: 4.15.0
  noLogs: true
  resources:
    - *planeAllBalanced
    - *planeSet
    - { <<: *planeUnborn, status: null }
    - *planeRebooting
    - *planeDoomed
  events:
    - object: ControlPlaneMachineSet/openshift-machine-api/cluster
      type: Normal
      reason: Created
      at: now-4m
      message: "created machine: $infra-master-q4d8z-0"
    - object: ControlPlaneMachineSet/openshift-machine-api/cluster
      type: Normal
      reason: Deleted
      at: now-4m
      message: "deleted machine: $masterMachine1"

- name: a master is removed before its replacement is made, on a branch never fixed
  cause: cpms-premature-deletion
  fact: Removing old machine
  version: 4.12.61
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-4m
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 2 of 3 members are available, $master1 is unhealthy"
    - [*planeAllBalanced, *planeSet, *planeSetPod, *planeUnborn, *planeRebooting, *planeDoomed]
    - { <<: *planeUnborn, name: $infra-master-h6t2m-1, created: now-1m }
  logs:
    openshift-machine-api/control-plane-machine-set-operator-6b7f9-w2x4c/control-plane-machine-set-operator:
      - at: now-4m
        text: 'I0913 15:30:00.0 1 status.go:120]  "msg"="Observed Machine Configuration" "controller"="controlplanemachineset" "observedGeneration"=2 "readyReplicas"=2 "reconcileID"="5c1e" "replicas"=3 "unavailableReplicas"=1 "updatedReplicas"=0'
      - 'I0913 15:30:00.1 1 updates.go:460]  "msg"="Removing old machine" "controller"="controlplanemachineset" "index"=1 "name"="$masterMachine1" "reconcileID"="5c1e" "updateStrategy"="RollingUpdate"'

- name: one index is being emptied while another holds two, objects only
  cause: too-few-masters
  fact: [$masterMachine1, Deleting]
  version: 4.14.8
  noLogs: true
  resources: [*planeAllBalanced, *planeSet, *planeUnborn, *planeRebooting, *planeDoomed]

- name: someone deleted a master by hand and made no other
  cause: master-node-gone
  fact: null
  version: 4.16.9
  resources: [*planeAllBalanced]
  remove: [{ <<: *machine, name: $masterMachine2 }, { kind: Node, name: $master2 }]
  etcd: [*planeMember0, *planeMember1]

- name: a hand-made Azure master has an empty internal balancer
  cause: internal-lb-missing
  fact: internalLoadBalancer
  on: [Azure]
  version: 4.12.5
  resources:
    - *planeAllBalanced
    - { <<: *planeSpare, name: control-b, spec: { providerSpec: { value: { internalLoadBalancer: "" } } } }
    - *planeSpareNode

- name: every Azure master was replaced without the balancer, and no log could be read
  cause: internal-lb-missing
  fact: null
  on: [Azure]
  version: 4.11.2
  noLogs: true
  resources:
    - kind: ClusterOperator
      name: machine-config
      conditions:
        - { <<: *isNotAvailable, since: now-10m, message: "Cluster not available for [{operator 4.11.2}]" }
    - kind: ClusterOperator
      name: ingress
      conditions:
        - <<: *isNotAvailable
          since: now-10m
          reason: IngressUnavailable
          message: 'The "default" ingress controller reports Available=False: DeploymentAvailable=False'
    - kind: ClusterOperator
      name: kube-controller-manager
      conditions:
        - <<: *isDegraded
          since: now-10m
          reason: GarbageCollector_Error
          message: 'GarbageCollectorDegraded: error fetching rules: Get "https://thanos-querier.openshift-monitoring.svc:9091/api/v1/rules": dial tcp 172.30.9.9:9091: connect: connection refused'
    - { <<: *machine, name: $masterMachine0, created: now-19m }
    - { <<: *machine, name: $masterMachine1, created: now-16m }
    - { <<: *machine, name: $masterMachine2, created: now-13m }
    - { <<: *unreachable, name: $worker0, conditions: [{ <<: *silent, since: now-12m }] }
    - { <<: *unreachable, name: $worker1, conditions: [{ <<: *silent, since: now-12m }] }
    - { <<: *unreachable, name: $worker2, conditions: [{ <<: *silent, since: now-12m }] }

- name: an AWS replacement lists only the external balancer
  cause: internal-lb-missing
  fact: null
  on: [AWS]
  version: 4.14.30
  resources:
    - <<: *planeSpare
      created: now-5m
      spec: { providerSpec: { value: { loadBalancers: [{ name: $infra-ext, type: network }] } } }
    - { <<: *planeSpareNode, created: now-3m }

- name: a GCP master cannot be put in its instance group, event only
  cause: internal-lb-missing
  fact: failed to register instance to instance group
  on: [GCP]
  resources: [{ <<: *planeSpare, spec: {} }, *planeSpareNode]
  events:
    - object: Machine/openshift-machine-api/$infra-master-q4d8z-0
      reason: FailedUpdate
      first: now-17m
      count: 14
      message: "$infra-master-q4d8z-0: reconciler failed to Update machine: failed to register instance to instance group: googleapi: Error 400: wrongSubnetwork"

- name: an early daemon ends a drain without naming a pod
  cause: drain-completed-early
  fact: drain complete
  version: 4.1.11
  resources: [*planeAllBalanced]
  logs:
    openshift-machine-config-operator/machine-config-daemon-*/machine-config-daemon:previous:
      - { at: now-15m, text: "I0913 15:19:00.1 4480 start.go:67] Version: 4.1.11-201908060314-dirty (0a1b2c3d)" }
      - { at: now-10m, text: "I0913 15:24:00.1 4480 update.go:89] Update prepared; beginning drain" }
      - { at: now-9m53s, text: "I0913 15:24:07.1 4480 update.go:93] drain complete" }
      - "I0913 15:24:07.2 4480 update.go:848] initiating reboot: Node will reboot into config rendered-worker-77aa"

- name: an early machine controller reports a pod removed that is still there
  cause: drain-completed-early
  fact: removed (evicted)
  version: 4.1.4
  resources:
    - *planeAllBalanced
    - kind: Pod
      namespace: openshift-monitoring
      name: prometheus-k8s-0
      deleted: now+8m
      spec: { nodeName: $worker0 }
  logs:
    openshift-machine-api/machine-api-controllers-*/machine-controller:
      - { at: now-2m, text: 'I0913 15:32:00.01 1 info.go:20] cordoned node "$worker0"' }
      - { at: now-2m, text: 'I0913 15:32:00.05 1 info.go:20] pod "prometheus-k8s-0" removed (evicted)' }
      - { at: now-2m, text: 'I0913 15:32:00.06 1 info.go:20] pod "router-default-6c-abcde" removed (evicted)' }
      - { at: now-2m, text: 'I0913 15:32:00.07 1 info.go:20] drained node "$worker0"' }
      - at: now-2m
        text: 'I0913 15:32:00.08 1 controller.go:284] drain successful for machine "$workerMachine0"'

- name: slow syncs in the plain log format
  cause: etcd-slow-disk
  fact: sync duration of
  logs:
    openshift-etcd/etcd-$master1/etcd:
      - at: now-16m
        repeat: 15
        every: 1m
        text: "2021-09-13 15:20:00.100000 W | wal: sync duration of 2.81s, expected less than 1s"

- name: late heartbeats in the plain log format, and nothing else
  cause: etcd-slow-disk
  fact: heartbeat on time
  logs:
    openshift-etcd/etcd-$master0/etcd:
      - at: now-16m
        repeat: 90
        every: 10s
        text: "2021-09-13 15:20:00.100000 W | etcdserver: failed to send out heartbeat on time (exceeded the 100ms timeout for 812.4ms, to 6981f3a2c4d5e6f7)"
      - at: now-16m
        repeat: 90
        every: 10s
        text: "2021-09-13 15:20:00.100100 W | etcdserver: server is likely overloaded"

- name: the disk threshold in the misspelling of older operators, on the Etcd object only
  cause: etcd-slow-disk
  fact: fsync duration value
  resources:
    - kind: Etcd
      name: cluster
      conditions:
        - type: FSyncControllerDegraded
          status: True
          since: now-15m
          reason: Error
          message: "etcd disk metrics exceeded known tresholds: fsync duration value: 4.21, "

- name: slow commits, alert only, with leader changes
  cause: etcd-slow-disk
  fact: etcdHighCommitDurations
  alerts:
    - { name: etcdHighCommitDurations, since: now-15m, labels: { instance: "$masterAddress1:9979", job: etcd } }
    - { name: etcdHighNumberOfLeaderChanges, since: now-12m, labels: { job: etcd } }

- name: a member that never started, on the Etcd object only
  cause: etcd-member-unhealthy
  fact: has not started
  resources:
    - kind: Etcd
      name: cluster
      conditions:
        - type: EtcdMembersDegraded
          status: True
          since: now-25m
          reason: UnhealthyMembers
          message: "2 of 3 members are available, NAME-PENDING-$masterAddress2 has not started"

- name: an unhealthy member, events only
  cause: etcd-member-unhealthy
  fact: [$master2, unhealthy]
  events:
    - object: Deployment/openshift-etcd-operator/etcd-operator
      reason: UnhealthyEtcdMember
      first: now-19m
      at: now-20s
      count: 70
      message: "unhealthy members: $master2"

- name: the database is full, API server log only
  cause: etcd-db-near-quota
  fact: database space exceeded
  logs:
    openshift-kube-apiserver/kube-apiserver-$master0/kube-apiserver:
      - at: now-10m
        repeat: 58
        every: 10s
        text: 'E0913 15:24:00.1 18 status.go:71] apiserver received an error that is not an metav1.Status: rpctypes.EtcdError{code:0x8, desc:"etcdserver: mvcc: database space exceeded"}'

- name: the database is full, in operator messages only
  cause: etcd-db-near-quota
  fact: database space exceeded
  resources:
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - <<: *isDegraded
          since: now-15m
          reason: UpdatingPrometheusK8SFailed
          message: "updating Secret object failed: etcdserver: mvcc: database space exceeded"
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - <<: *isDegraded
          since: now-15m
          reason: RevisionController_ContentCreationError
          message: "RevisionControllerDegraded: rpc error: code = ResourceExhausted desc = etcdserver: mvcc: database space exceeded"

- name: the quota alert under its earlier name
  cause: etcd-db-near-quota
  fact: etcdBackendQuotaLowSpace
  alerts:
    - { name: etcdBackendQuotaLowSpace, severity: critical, since: now-15m, labels: { pod: etcd-$master0 } }

- name: a torn page, in the termination message only
  cause: etcd-data-corrupt
  fact: "Page expected to be: 5120"
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-17m
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 2 of 3 members are available, $master2 is unhealthy"
    - <<: *planeEtcdLooping
      status:
        containerStatuses:
          - <<: *planeBackOff
            name: etcd
            lastState:
              terminated:
                exitCode: 2
                reason: Error
                finishedAt: now-3m
                message: "panic: assertion failed: Page expected to be: 5120, but self identifies as 0"

- name: a page freed twice, in the previous log
  cause: etcd-data-corrupt
  fact: page 4410 already freed
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-17m
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 2 of 3 members are available, $master2 is unhealthy"
    - *planeEtcdLooping
  logs:
    openshift-etcd/etcd-$master2/etcd:previous: [{ at: now-3m, text: "panic: page 4410 already freed" }]

- name: a removed member in the plain log format
  cause: etcd-stale-member
  fact: has already been bootstrapped
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-17m
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 2 of 3 members are available, $master2 is unhealthy"
    - *planeEtcdLooping
  logs:
    openshift-etcd/etcd-$master2/etcd:previous:
      - at: now-3m
        text: "2021-09-13 15:31:00.100000 C | etcdmain: member 6981f3a2c4d5e6f7 has already been bootstrapped"

- name: a master came back with another address, member list only
  cause: etcd-node-ip-changed
  fact: 10.0.0.93
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-17m
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 2 of 3 members are available, $master2 is unhealthy"
    - { kind: Node, name: $master2, status: { addresses: [{ type: InternalIP, address: 10.0.0.93 }] } }

- name: peers drop each other in the plain log format
  cause: etcd-peer-network
  fact: "TCP streaming connection | 2380: i/o timeout"
  logs:
    openshift-etcd/etcd-$master0/etcd:
      - at: now-17m
        repeat: 33
        every: 30s
        text: "2021-09-13 15:20:00.100000 W | rafthttp: lost the TCP streaming connection with peer 6981f3a2c4d5e6f7 (stream MsgApp v2 reader)"
      - at: now-17m
        repeat: 33
        every: 30s
        text: "2021-09-13 15:20:00.200000 W | rafthttp: health check for peer 6981f3a2c4d5e6f7 could not connect: dial tcp $masterAddress2:2380: i/o timeout"

- name: a node with only the newer role label is down
  cause: control-plane-node-down
  fact: [$master2, stopped posting node status | NodeStatusUnknown]
  resources:
    - <<: *unreachable
      name: $master2
      labels: { node-role.kubernetes.io/master: null, node-role.kubernetes.io/control-plane: "" }

- name: a master is down in the short words of early releases, and nodes were not gathered
  cause: control-plane-node-down
  fact: '"$master1" not ready'
  remove: [{ kind: Node, name: "*" }]
  resources:
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - <<: *isDegraded
          reason: NodeControllerDegradedMasterNodesReady
          message: 'NodeControllerDegraded: The master node(s) "$master1" not ready'
    - kind: ClusterOperator
      name: kube-scheduler
      conditions:
        - <<: *isDegraded
          reason: NodeControllerDegradedMasterNodesReady
          message: 'NodeControllerDegraded: The master node(s) "$master1" not ready'
    - kind: ClusterOperator
      name: kube-controller-manager
      conditions:
        - <<: *isDegraded
          reason: NodeControllerDegradedMasterNodesReady
          message: 'NodeControllerDegraded: The master node(s) "$master1" not ready'

- name: a leftover APIService without endpoints holds a namespace
  cause: stale-apiservice
  fact: EndpointsNotFound | cannot find endpoints for service/adapter
  resources:
    - kind: APIService
      name: v1beta1.external.metrics.k8s.io
      spec: { group: external.metrics.k8s.io, version: v1beta1, service: { namespace: scaler, name: adapter } }
      conditions:
        - type: Available
          status: False
          since: now-40m
          reason: EndpointsNotFound
          message: 'cannot find endpoints for service/adapter in "scaler"'
    - kind: Namespace
      name: shop
      deleted: now-35m
      status: { phase: Terminating }
      conditions:
        - type: NamespaceDeletionDiscoveryFailure
          status: True
          since: now-35m
          reason: DiscoveryFailed
          message: "Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: external.metrics.k8s.io/v1beta1: stale GroupVersion discovery: external.metrics.k8s.io/v1beta1"

- name: an add-on's API group fails discovery, controller log only
  cause: stale-apiservice
  fact: upload.cdi.kubevirt.io/v1beta1
  remove: [{ kind: APIService, name: "*" }]
  logs:
    openshift-kube-controller-manager/kube-controller-manager-$master0/kube-controller-manager:
      - at: now-18m
        repeat: 36
        every: 30s
        text: "E0913 15:20:00.1 1 resource_quota_controller.go:413] unable to retrieve the complete list of server APIs: upload.cdi.kubevirt.io/v1beta1: the server is currently unable to handle the request"

- name: an installer fails in the words of later releases
  cause: static-pod-installer-failed
  fact: "failed to copy: timed out"
  resources:
    - kind: ClusterOperator
      name: kube-scheduler
      conditions:
        - <<: *isDegraded
          since: now-18m
          reason: NodeInstaller_InstallerPodFailed
          message: |-
            NodeInstallerDegraded: 1 node is failing on revision 9:
            NodeInstallerDegraded: installer: F0913 cmd.go:106] failed to copy: timed out waiting for the condition
    - kind: KubeScheduler
      name: cluster
      status:
        latestAvailableRevision: 9
        nodeStatuses:
          - nodeName: $master0
            currentRevision: 8
            targetRevision: 9
            lastFailedRevision: 9
            lastFailedCount: 4

- name: the controller manager crashes, in the words of early releases
  cause: static-pod-crashloop
  fact: [kube-controller-manager-$master1, CrashLoopBackOff | keeps crashing]
  resources:
    - kind: ClusterOperator
      name: kube-controller-manager
      conditions:
        - <<: *isDegraded
          since: now-18m
          reason: StaticPodsDegradedError
          message: 'StaticPodsDegraded: nodes/$master1 pods/kube-controller-manager-$master1 container="kube-controller-manager-7" is waiting: "CrashLoopBackOff" - "back-off 5m0s restarting failed container"'

- name: the kernel kills processes on a master, under an alert that names no node
  cause: node-memory-exhausted
  fact: System OOM | SystemOOM
  alerts: [{ name: HighOverallControlPlaneMemory, since: now-15m }]
  events:
    - object: Node/$master0
      reason: SystemOOM
      first: now-14m
      at: now-2m
      count: 4
      message: "System OOM encountered, victim process: kube-apiserver, pid: 4242"

- name: the OAuth API has no endpoints, in an operator message only
  cause: aggregated-api-unavailable
  fact: '"openshift-oauth-apiserver" have no addresses'
  resources:
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          since: now-15m
          reason: APIServices_Error
          message: 'APIServicesAvailable: apiservices.apiregistration.k8s.io/v1.oauth.openshift.io: not available: endpoints for service/api in "openshift-oauth-apiserver" have no addresses with port name "https"'

- name: the garbage collector's watcher cannot query alerts
  cause: kcm-monitoring-unreachable
  fact: thanos-querier.openshift-monitoring.svc
  resources:
    - kind: ClusterOperator
      name: kube-controller-manager
      conditions:
        - <<: *isDegraded
          since: now-18m
          reason: GarbageCollector_Error
          message: 'GarbageCollectorDegraded: error querying alerts: Post "https://thanos-querier.openshift-monitoring.svc:9091/api/v1/query": context deadline exceeded'

- name: fixed code evicts the installer with growing waits
  cause: null
  version: 4.12.3
  resources: *planeReplacing
  logs:
    openshift-machine-api/machine-api-controllers-*/machine-controller:
      - &planeEvicts
        at: now-14m
        text: "I0913 15:20:00.1 1 drain_controller.go:470] evicting pod openshift-kube-apiserver/installer-8-$master0"
      - { <<: *planeEvicts, at: now-815s }
      - { <<: *planeEvicts, at: now-785s }
      - { <<: *planeEvicts, at: now-745s }
      - { <<: *planeEvicts, at: now-685s }
      - { <<: *planeEvicts, at: now-585s }
      - { <<: *planeEvicts, at: now-405s }
      - { <<: *planeEvicts, at: now-65s }

- name: an unfixed drain evicts a dozen old installers once each
  cause: null
  version: 4.11.9
  resources: *planeReplacing
  logs:
    openshift-machine-api/machine-api-controllers-*/machine-controller:
      - at: now-5m
        repeat: 12
        every: 1s
        text: "I0913 15:29:00.1 1 drain_controller.go:470] evicting pod openshift-kube-apiserver/installer-${n}-$master0"
      - at: now-4m
        repeat: 6
        every: 40s
        text: "E0913 15:30:00.2 1 drain_controller.go:90] $masterMachine0: failed to drain node for machine: requeue in: 20s"

- name: the controller only uncordons its own node
  cause: null
  version: 4.11.0
  resources: [*planeController]
  logs:
    openshift-machine-config-operator/machine-config-controller-*/machine-config-controller:
      - { at: now-12m, text: "I0913 15:22:01.1 1 drain_controller.go:141] node $master2: initiating drain" }
      - "I0913 15:22:02.1 1 drain_controller.go:141] node $master1: uncordoning"
      - "I0913 15:22:03.1 1 drain_controller.go:141] node $master1: operation successful; applying completion annotation"

- name: a fixed set leaves a rebooting master alone
  cause: null
  version: 4.16.2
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
    - [*planeAllBalanced, *planeUnborn, *planeRebooting]
    - <<: *planeSet
      status: { replicas: 4, readyReplicas: 2, unavailableReplicas: 1 }
      conditions:
        - type: Available
          status: False
          since: now-4m
          reason: UnavailableReplicas
          message: Missing 1 available replica(s)

- name: a set with a name prefix removes a master after making its replacement
  cause: null
  version: 4.19.4
  resources:
    - [*planeAllBalanced, *planeSet, *planeSetPod, *planeSpareNode, *planeLeaving]
    - { <<: *planeSpare, name: brain-q4d8z-0 }
  etcd: [*planeMember0, *planeMember1, *planeMember2, { name: spare-0, address: 10.0.0.40, learner: true }]
  logs:
    openshift-machine-api/control-plane-machine-set-operator-6b7f9-w2x4c/control-plane-machine-set-operator:
      - at: now-15m
        text: 'I0913 15:19:00.1 1 updates.go:460] "Removing old machine" controller="controlplanemachineset" reconcileID="5c1e" updateStrategy="RollingUpdate" index=0 name="$masterMachine0"'
      - 'I0913 15:19:00.2 1 updates.go:510] "Insufficient capacity for expansion, maximum surge has been reached. Cannot create a replacement Machine at this time." controller="controlplanemachineset" reconcileID="5c1e" index=1 name="$masterMachine1"'

- name: a replacement names a balancer that its owners made
  cause: null
  on: [Azure]
  version: 4.14.2
  resources:
    - *planeAllBalanced
    - <<: *planeSpare
      spec: { providerSpec: { value: { internalLoadBalancer: corp-ilb, publicLoadBalancer: "" } } }
    - *planeSpareNode

- name: a later daemon drains an empty node in a second
  cause: null
  version: 4.6.12
  logs:
    openshift-machine-config-operator/machine-config-daemon-*/machine-config-daemon:previous:
      - { at: now-10m, text: "I0913 15:24:00.1 4480 update.go:89] Update prepared; beginning drain" }
      - "I0913 15:24:01.1 4480 update.go:93] drain complete"

- name: late heartbeats and slow applies during one defragmentation
  cause: null
  logs:
    openshift-etcd/etcd-$master0/etcd:
      - { at: now-9m, text: '{"level":"info","msg":"defragmenting","path":"/var/lib/etcd/member/snap/db"}' }
      - at: now-9m
        repeat: 12
        every: 1s
        text: '{"level":"warn","msg":"leader failed to send out heartbeat on time; took too long, leader is overloaded likely from slow disk","exceeded-duration":"90ms"}'
      - at: now-9m
        repeat: 30
        every: 1s
        text: '{"level":"warn","msg":"apply request took too long","took":"1.2s"}'

- name: peers lose a member while it reboots as planned
  cause: null
  resources: [*planeRebooting]
  logs:
    openshift-etcd/etcd-$master0/etcd:
      - at: now-5m
        repeat: 58
        every: 5s
        text: '{"level":"warn","msg":"prober detected unhealthy status","remote-peer-id":"ba401a2b3c4d5e6f","error":"dial tcp $masterAddress1:2380: i/o timeout"}'
  events:
    - object: Deployment/openshift-etcd-operator/etcd-operator
      reason: UnhealthyEtcdMember
      first: now-5m
      at: now-20s
      count: 20
      message: "unhealthy members: $master1"

- name: a dual-stack master lists its other address first
  cause: null
  etcd: [*planeMember0, *planeMember1, { name: $master2, address: 10.0.0.93 }]
  resources:
    - kind: Node
      name: $master2
      status:
        addresses: [{ type: InternalIP, address: "fd00:10::7" }, { type: InternalIP, address: 10.0.0.93 }]

- name: an add-on's API is away for a minute
  cause: null
  resources:
    - kind: APIService
      name: v1beta1.external.metrics.k8s.io
      spec: { group: external.metrics.k8s.io, version: v1beta1, service: { namespace: scaler, name: adapter } }
      conditions: [{ type: Available, status: False, since: now-1m, reason: MissingEndpoints }]
  logs:
    openshift-kube-controller-manager/kube-controller-manager-$master0/kube-controller-manager:
      - at: now-1m
        repeat: 12
        every: 5s
        text: "E0913 15:33:00.1 1 namespace_controller.go:162] unable to retrieve the complete list of server APIs: external.metrics.k8s.io/v1beta1: the server is currently unable to handle the request"

- name: a status event quotes old trouble
  cause: null
  events:
    - object: Deployment/openshift-etcd-operator/etcd-operator
      type: Normal
      reason: OperatorStatusChanged
      message: 'Status for clusteroperator/etcd changed: Degraded message changed from "FSyncControllerDegraded: etcd disk metrics exceeded known thresholds\nNodeControllerDegraded: The master nodes not ready: node \"$master1\" not ready" to "EtcdMembersDegraded: No unhealthy members found"'

- name: a master is down, and an add-on's API is gone besides
  cause: control-plane-node-down
  fact: [$master1, stopped posting node status | NodeStatusUnknown]
  unrelated: [stale-apiservice]
  resources:
    - *masterLost
    - { <<: *unreachable, name: $master1 }
    - kind: APIService
      name: v1alpha1.tap.example.io
      spec: { service: { namespace: mesh, name: tap } }
      conditions: [{ type: Available, status: False, since: now-40m, reason: ServiceNotFound }]
  alerts:
    - { name: KubeNodeNotReady, labels: { node: $master1 } }
    - { name: etcdMembersDown, severity: critical }
    - { name: ClusterOperatorDegraded, labels: { name: etcd } }

- name: a changed address keeps etcd's pod from starting
  cause: etcd-node-ip-changed
  fact: Expected node IP to be 10.0.0.93
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-17m
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 2 of 3 members are available, $master2 is unhealthy"
    - <<: *planeEtcdLooping
      status:
        phase: Pending
        containerStatuses:
          - { name: etcd, ready: false, restartCount: 0, state: { waiting: { reason: PodInitializing } } }
        initContainerStatuses:
          - <<: *planeBackOff
            name: etcd-ensure-env-vars
            lastState:
              terminated:
                exitCode: 1
                finishedAt: now-3m
                message: Expected node IP to be 10.0.0.93 got 10.0.0.5

- name: a reinstalled master keeps its old membership, with every symptom
  cause: etcd-stale-member
  fact: dataDir has been destroyed
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-17m
          reason: EtcdEndpoints_ErrorUpdatingEtcdEndpoints::EtcdMembers_UnhealthyMembers::StaticPods_Error
          message: |-
            EtcdMembersDegraded: 2 of 3 members are available, $master2 is unhealthy
            StaticPodsDegraded: pod/etcd-$master2 container "etcd" is waiting: CrashLoopBackOff: back-off 5m0s restarting failed container
    - *planeEtcdLooping
  alerts: [{ name: etcdMembersDown, severity: critical }]
  logs:
    openshift-etcd/etcd-$master2/etcd:previous:
      - at: now-3m
        text: 'failed to create etcd client: member "https://10.0.0.5:2380" dataDir has been destroyed and must be removed from the cluster'

- name: a slow disk makes late heartbeats, full buffers and a crashing controller
  cause: etcd-slow-disk
  fact: slow fdatasync
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-12m
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 2 of 3 members are available, $master2 is unhealthy"
    - kind: ClusterOperator
      name: openshift-apiserver
      conditions:
        - <<: *isNotAvailable
          since: now-12m
          reason: APIServices_Error
          message: 'APIServicesAvailable: "route.openshift.io.v1" is not ready: an attempt failed with statusCode = 503, err = the server is currently unable to handle the request'
    - kind: Pod
      namespace: openshift-kube-controller-manager
      name: kube-controller-manager-$master1
      conditions: [{ <<: *notReady, since: now-12m }]
      status: { containerStatuses: [{ <<: *planeBackOff, name: kube-controller-manager }] }
  logs:
    openshift-etcd/etcd-$master2/etcd:
      - at: now-17m
        repeat: 33
        every: 30s
        text: '{"level":"warn","msg":"slow fdatasync","took":"6.2s","expected-duration":"1s"}'
    openshift-etcd/etcd-$master0/etcd:
      - at: now-17m
        repeat: 33
        every: 30s
        text: '{"level":"warn","msg":"dropped internal Raft message since sending buffer is full (overloaded network)"}'
    openshift-kube-controller-manager/kube-controller-manager-$master1/kube-controller-manager:previous:
      - at: now-3m
        text: "E0913 15:31:00.1 1 leaderelection.go:330] error retrieving resource lock kube-system/kube-controller-manager: context deadline exceeded"
      - "F0913 15:31:01.1 1 controllermanager.go:294] leaderelection lost"

- name: the eviction loop with a blocked guard and a waiting set
  cause: installer-eviction-loop
  fact: installer-8-$master0
  version: 4.11.9
  resources:
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - <<: *isDegraded
          since: now-14m
          reason: GuardController_SyncError
          message: "GuardControllerDegraded: Missing operand on node spare-0"
        - <<: *isProgressing
          since: now-14m
          reason: NodeInstaller
          message: "NodeInstallerProgressing: 1 nodes are at revision 0; 3 nodes are at revision 7; 0 nodes have achieved new revision 8"
    - *planeReplacing
    - kind: PodDisruptionBudget
      namespace: openshift-kube-apiserver
      name: kube-apiserver-guard-pdb
      spec: { minAvailable: 3, selector: { matchLabels: { app: guard } } }
      status: { disruptionsAllowed: 0, currentHealthy: 3, desiredHealthy: 3, expectedPods: 3 }
  logs:
    openshift-machine-api/machine-api-controllers-*/machine-controller:
      - at: now-14m
        repeat: 20
        every: 40s
        text: "I0913 15:20:00.1 1 drain_controller.go:470] evicting pod openshift-kube-apiserver/installer-8-$master0"
      - at: now-14m
        repeat: 160
        every: 5s
        text: 'E0913 15:20:00.1 1 drain_controller.go:470] error when evicting pods/"kube-apiserver-guard-$master0" -n "openshift-kube-apiserver" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'

- name: a new master waits for its static pods
  cause: null
  version: 4.16.9
  resources:
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - <<: *isDegraded
          since: now-12m
          reason: GuardController_SyncError::StaticPods_Error
          message: |-
            GuardControllerDegraded: Missing operand on node spare-0
            StaticPodsDegraded: pods "kube-apiserver-spare-0" not found
    - *planeAllBalanced
    - *planeSet
    - *planeSpare
    - *planeSpareNode
