- shared:
    - &newMaster
      <<: *machine
      like: $masterMachine0
      name: $infra-master-x7k2p-0
      created: now-40m
      status: { nodeRef: { name: new-master-0 }, addresses: null }
    - &newMasterNode
      kind: Node
      like: $master0
      name: new-master-0
      created: now-35m
      status: { addresses: null }
    - &deleting { <<: *machine, spec: { lifecycleHooks: null }, status: { phase: Deleting } }
    - &cpms
      kind: ControlPlaneMachineSet
      namespace: openshift-machine-api
      name: cluster
      spec: { state: Active, replicas: 3, strategy: { type: RollingUpdate } }
      status: { replicas: 4, readyReplicas: 4 }
    - &rolling
      type: Progressing
      status: True
      since: now-40m
      reason: NeedsUpdateReplicas
      message: Observed 2 replica(s) in need of update

- name: the drain and the installer fight over a master
  cause: installer-eviction-loop
  fact: installer-31-$master0
  version: 4.11.0
  resources:
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - <<: *isProgressing
          since: now-25m
          reason: NodeInstaller
          message: "NodeInstallerProgressing: 1 nodes are at revision 0; 3 nodes are at revision 30; 0 nodes have achieved new revision 31"
        - <<: *isDegraded
          since: now-25m
          reason: GuardController_SyncError
          message: "GuardControllerDegraded: Missing operand on node new-master-0"
    - &replacingMaster0
      - *newMaster
      - *newMasterNode
      - { <<: *cpms, conditions: [*rolling] }
      - { kind: Node, name: $master0, spec: { unschedulable: true } }
    - <<: *deleting
      name: $masterMachine0
      deleted: now-32m
      conditions: [{ type: Drainable, status: True, since: now-28m }]
    - kind: KubeAPIServer
      name: cluster
      status:
        latestAvailableRevision: 31
        nodeStatuses:
          - { nodeName: $master0, currentRevision: 30, targetRevision: 31 }
          - { nodeName: $master1, currentRevision: 30 }
          - { nodeName: $master2, currentRevision: 30 }
          - { nodeName: new-master-0, currentRevision: 0 }
  events:
    - object: Deployment/openshift-kube-apiserver-operator/kube-apiserver-operator
      type: Normal
      reason: PodCreated
      first: now-27m
      at: now-2m
      count: 25
      message: Created Pod/installer-31-$master0 -n openshift-kube-apiserver because it was missing
    - object: Machine/openshift-machine-api/$masterMachine0
      type: Normal
      reason: DrainRequeued
      first: now-27m
      count: 25
      message: "Node drain requeued: requeue in: 20s"
  logs:
    openshift-machine-api/machine-api-controllers-*/machine-controller:
      - at: now-27m
        repeat: 40
        every: 40s
        text: |
          I0101 10:00:00.000000 1 drain.go:300] evicting pod openshift-kube-apiserver/installer-31-$master0
          E0101 10:00:00.000000 1 drain.go:300] error when evicting pods/"kube-apiserver-guard-$master0" -n "openshift-kube-apiserver" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
          E0101 10:00:20.000000 1 drain_controller.go:90] $masterMachine0: failed to drain node for machine: requeue in: 20s

- name: a normal replacement, with a drain that backs off
  cause: null
  version: 4.14.20
  on: [GCP, AWS]
  resources:
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - <<: *isProgressing
          since: now-6m
          reason: NodeInstaller
          message: "NodeInstallerProgressing: 1 nodes are at revision 0; 3 nodes are at revision 30"
    - *replacingMaster0
    - <<: *deleting
      name: $masterMachine0
      deleted: now-14m
      conditions: [{ type: Drainable, status: True, since: now-5m }]
  logs:
    openshift-machine-api/machine-api-controllers-*/machine-controller:
      - &backOff
        at: now-275s
        text: |
          I0101 10:00:00.000000 1 drain.go:300] evicting pod openshift-kube-apiserver/installer-31-$master0
          E0101 10:00:20.000000 1 drain_controller.go:90] $masterMachine0: failed to drain node for machine: error when evicting pods/"kube-apiserver-guard-$master0" -n "openshift-kube-apiserver": global timeout reached: 20s
      - - { <<: *backOff, at: now-250s }
        - { <<: *backOff, at: now-220s }
        - { <<: *backOff, at: now-180s }
        - { <<: *backOff, at: now-120s }
        - { <<: *backOff, at: now-20s }

- name: the controller reboots with its own node
  cause: mcc-not-drained
  fact: [machine-config-controller, $master1]
  version: 4.11.0
  resources:
    - kind: Pod
      namespace: openshift-machine-config-operator
      name: machine-config-controller-*
      spec:
        nodeName: $master1
        containers:
          - name: machine-config-controller
            env: [{ name: POD_NAME, valueFrom: { fieldRef: { fieldPath: metadata.name } } }]
    - kind: Node
      name: $master1
      spec: { unschedulable: true }
      conditions: [{ <<: *silent, since: now-2m }]
      annotations:
        machineconfiguration.openshift.io/state: Working
        machineconfiguration.openshift.io/desiredConfig: rendered-master-next
        machineconfiguration.openshift.io/desiredDrain: drain-rendered-master-next
        machineconfiguration.openshift.io/lastAppliedDrain: drain-rendered-master-next
    - { kind: MachineConfig, name: rendered-master-next }

- name: a rebooting master is deleted while another is replaced
  cause: cpms-premature-deletion
  fact: Removing old machine
  version: 4.14.10
  on: [GCP, AWS]
  resources:
    - kind: ClusterOperator
      name: control-plane-machine-set
      conditions:
        - <<: *isNotAvailable
          since: now-18m
          reason: UnavailableReplicas
          message: Missing 1 available replica(s)
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-18m
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 2 of 3 members are available, $master1 is unhealthy"
    - { <<: *newMaster, created: now-20m, status: { phase: Provisioned, nodeRef: null, addresses: null } }
    - { <<: *deleting, name: $masterMachine1, deleted: now-20m }
    - kind: Node
      name: $master1
      spec: { unschedulable: true }
      conditions: [{ <<: *silent, since: now-21m }]
    - <<: *cpms
      status: { replicas: 4, readyReplicas: 2, unavailableReplicas: 1 }
      conditions:
        - *rolling
        - type: Available
          status: False
          since: now-21m
          reason: UnavailableReplicas
          message: Missing 1 available replica(s)
  logs:
    openshift-machine-api/control-plane-machine-set-operator-6f7d8-q2w3e/control-plane-machine-set-operator:
      - at: now-20m
        text: |
          I0101 10:00:00.000000 1 status.go:119]  "msg"="Observed Machine Configuration" "controller"="controlplanemachineset" "readyReplicas"=2 "reconcileID"="5b1f" "replicas"=3 "unavailableReplicas"=1 "updatedReplicas"=0
          I0101 10:00:00.000000 1 updates.go:473]  "msg"="Created replacement machine" "controller"="controlplanemachineset" "index"=0 "name"="$masterMachine0" "reconcileID"="5b1f" "updateStrategy"="RollingUpdate"
          I0101 10:00:00.000000 1 updates.go:562]  "msg"="Removing old machine" "controller"="controlplanemachineset" "index"=1 "name"="$masterMachine1" "reconcileID"="5b1f" "updateStrategy"="RollingUpdate"
          I0101 10:00:00.000000 1 updates.go:530]  "msg"="Insufficient capacity for expansion, maximum surge has been reached. Cannot create a replacement Machine at this time." "controller"="controlplanemachineset" "index"=1 "name"="$masterMachine1" "reconcileID"="5b1f"

- name: a master was removed by hand
  cause: too-few-masters
  fact: null
  remove: [{ kind: Node, name: $master2 }, { <<: *machine, name: $masterMachine2 }]
  resources: [*planeMemberDown]

- name: every master was replaced, and no pod log could be read
  cause: internal-lb-missing
  fact: null
  version: 4.12.0-0.nightly-2022-08-09-114621
  on: [Azure, GCP]
  noLogs: true
  remove: [{ <<: *machine, name: "*-master-?" }]
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isFailing
          since: now-15m
          reason: MultipleErrors
          message: "Multiple errors are preventing progress: Cluster operators authentication, console, machine-config, monitoring are not available"
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          since: now-15m
          reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
          message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.$domain/healthz": EOF'
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          since: now-15m
          reason: RouteHealth_FailedGet
          message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): Get "https://console-openshift-console.apps.$domain": EOF'
    - kind: ClusterOperator
      name: machine-config
      conditions:
        - <<: *isNotAvailable
          since: now-15m
          reason: MachineConfigDaemonFailed
          message: Cluster not available for [{operator 4.12.0}]
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - <<: *isNotAvailable
          since: now-15m
          reason: UpdatingPrometheusOperatorFailed
          message: Rollout of the monitoring stack failed and is degraded. Please investigate the degraded status error.
    - kind: ClusterOperator
      name: image-registry
      conditions:
        - <<: *isNotAvailable
          since: now-15m
          reason: NoReplicasAvailable
          message: "Available: The deployment does not have available replicas"
    - kind: ClusterOperator
      name: dns
      conditions:
        - <<: *isProgressing
          since: now-15m
          message: 'DNS "default" reports Progressing=True: "Have 3 available node-resolver pods, want 6."'
    - kind: ClusterOperator
      name: kube-controller-manager
      conditions:
        - <<: *isDegraded
          since: now-15m
          reason: GarbageCollector_Error
          message: 'GarbageCollectorDegraded: error fetching rules: Get "https://thanos-querier.openshift-monitoring.svc:9091/api/v1/rules": dial tcp 172.30.9.41:9091: connect: connection refused'
    - { <<: *machine, like: $masterMachine0, name: $infra-master-bvr4l-0, created: now-30m }
    - { <<: *machine, like: $masterMachine1, name: $infra-master-qd8jg-1, created: now-24m }
    - { <<: *machine, like: $masterMachine2, name: $infra-master-gq87p-2, created: now-18m }

- name: hand-written Machines name only the external balancer
  cause: internal-lb-missing
  fact: null
  on: [AWS]
  remove: [{ <<: *machine, name: "*-master-?" }]
  resources:
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          since: now-15m
          reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
          message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.$domain/healthz": EOF'
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          since: now-15m
          reason: RouteHealth_FailedGet
          message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): Get "https://console-openshift-console.apps.$domain": EOF'
    - kind: ClusterOperator
      name: machine-config
      conditions:
        - <<: *isNotAvailable
          since: now-15m
          reason: MachineConfigDaemonFailed
          message: Cluster not available for [{operator 4.12.0}]
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - <<: *isNotAvailable
          since: now-15m
          reason: UpdatingPrometheusOperatorFailed
          message: Rollout of the monitoring stack failed and is degraded. Please investigate the degraded status error.
    - kind: ClusterOperator
      name: image-registry
      conditions:
        - <<: *isNotAvailable
          since: now-15m
          reason: NoReplicasAvailable
          message: "Available: The deployment does not have available replicas"
    - kind: ClusterOperator
      name: dns
      conditions:
        - <<: *isProgressing
          since: now-15m
          message: 'DNS "default" reports Progressing=True: "Have 3 available node-resolver pods, want 6."'
    - kind: ClusterOperator
      name: kube-controller-manager
      conditions:
        - <<: *isDegraded
          since: now-15m
          reason: GarbageCollector_Error
          message: 'GarbageCollectorDegraded: error fetching rules: Get "https://thanos-querier.openshift-monitoring.svc:9091/api/v1/rules": dial tcp 172.30.9.41:9091: connect: connection refused'
    - &external
      <<: *machine
      like: $masterMachine0
      name: $infra-control-a
      created: now-20m
      spec: { providerSpec: { value: { loadBalancers: [{ name: $infra-ext, type: network }] } } }
    - { <<: *external, like: $masterMachine1, name: $infra-control-b }
    - { <<: *external, like: $masterMachine2, name: $infra-control-c }

- name: the daemon's drain prints no pod
  cause: drain-completed-early
  fact: drain complete
  version: 4.1.9
  logs:
    openshift-machine-config-operator/machine-config-daemon-*/machine-config-daemon:previous:
      - at: now-20m
        text: "I0101 10:00:00.000000 4480 start.go:67] Version: 4.1.9-201907311355-dirty (f1b0c3d2e4)"
      - { at: now-9m, text: "I0101 10:11:00.100000 4480 update.go:848] Update prepared; beginning drain" }
      - "I0101 10:11:01.000000 4480 update.go:848] drain complete"
      - "I0101 10:11:01.010000 4480 update.go:848] initiating reboot: Node will reboot into config rendered-worker-0a1b"
