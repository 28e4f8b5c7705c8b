- shared:
    - &etcdOperator { object: Deployment/openshift-etcd-operator/etcd-operator, first: now-15m, count: 6 }
    - &etcdMember0 { name: $master0, address: $masterAddress0 }
    - &etcdMember1 { name: $master1, address: $masterAddress1 }
    - &etcdMember2 { name: $master2, address: $masterAddress2 }
    - &etcdCrashing
      kind: Pod
      namespace: openshift-etcd
      name: etcd-$master1
      conditions: [*notReady]
      status: { containerStatuses: [{ <<: *crashing, name: etcd }] }
    - &etcdLeaseLost
      - at: now-8m
        text: "E0101 00:00:00.000000 1 leaderelection.go:330] error retrieving resource lock: etcdserver: request timed out"
      - "F0101 00:00:01.000000 1 leaderelection.go:101] leader election lost"
    - &etcdLeasesLost
      openshift-kube-scheduler/openshift-kube-scheduler-$master0/kube-scheduler:previous: *etcdLeaseLost
      openshift-kube-controller-manager/kube-controller-manager-$master0/kube-controller-manager:previous: *etcdLeaseLost
      openshift-service-ca/service-ca-6d5f-x2x9k/service-ca-controller:previous: *etcdLeaseLost
    - &etcdLeaderChanges
      <<: *etcdOperator
      reason: EtcdLeaderChangeMetrics
      message: Detected leader change increase of 4.2 over 5 minutes on "Azure"

- name: only the operator's word on the disk
  cause: etcd-slow-disk
  fact: fsync duration value
  events: [*etcdLeaderChanges]
  logs: *etcdLeasesLost
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-3h
          reason: FSyncController_Error
          message: "FSyncControllerDegraded: etcd disk metrics exceeded known thresholds: fsync duration value: 4.096000"

- name: late heartbeats and slow applies, an unhealthy member and a failing API
  cause: etcd-slow-disk
  fact: slow disk | heartbeat on time
  logs:
    <<: *etcdLeasesLost
    openshift-etcd/etcd-$master1/etcd:
      - at: now-46m
        repeat: 96
        every: 28s
        text: '{"level":"warn","msg":"leader failed to send out heartbeat on time; took too long, leader is overloaded likely from slow disk","to":"9a1f","heartbeat-interval":"100ms","exceeded-duration":"812ms"}'
      - at: now-12m
        repeat: 90
        every: 7s
        text: '{"level":"warn","msg":"apply request took too long","took":"2.4s","expected-duration":"100ms"}'
  resources:
    - *etcdOneDown
    - kind: ClusterOperator
      name: openshift-apiserver
      conditions:
        - <<: *isNotAvailable
          reason: APIServices_Error
          message: 'APIServicesAvailable: "route.openshift.io.v1" is not ready: 503 (the server is currently unable to handle the request)'

- name: a dozen slow syncs in the last minutes
  cause: etcd-slow-disk
  fact: slow fdatasync
  logs:
    openshift-etcd/etcd-$master0/etcd:
      - { at: now-6m, repeat: 12, every: 25s, text: '{"level":"warn","msg":"slow fdatasync","took":"1.6s"}' }

- name: only the commit alert
  cause: etcd-slow-disk
  fact: etcdHighCommitDurations
  alerts: [{ name: etcdHighCommitDurations, severity: warning, labels: { instance: "$masterAddress2:9979" } }]
  events: [*etcdLeaderChanges]

- name: scattered slow applies, and a burst at a defragmentation
  cause: null
  logs:
    openshift-etcd/etcd-$master0/etcd:
      - { at: now-18m, repeat: 80, every: 13s, text: '{"msg":"apply request took too long","took":"240ms"}' }
      - { at: now-5m, text: '{"level":"info","msg":"starting defragment"}' }
      - { repeat: 2, every: 2s, text: '{"level":"warn","msg":"slow fdatasync","took":"1.1s"}' }
      - { repeat: 60, every: 100ms, text: '{"msg":"apply request took too long","took":"2.9s"}' }
      - '{"level":"info","msg":"finished defragment"}'

- name: only the Etcd object, about a member that has not started
  cause: etcd-member-unhealthy
  fact: has not started
  resources:
    - kind: operator.openshift.io/Etcd
      name: cluster
      conditions:
        - type: EtcdMembersDegraded
          status: True
          since: now-2h
          reason: UnhealthyMembers
          message: 2 of 3 members are available, NAME-PENDING-$masterAddress2 has not started

- name: only the alert of a member down
  cause: etcd-member-unhealthy
  fact: etcdMembersDown
  alerts: [{ name: etcdMembersDown, severity: critical, labels: { job: etcd, namespace: openshift-etcd } }]

- name: only the operator's log and events
  cause: etcd-member-unhealthy
  fact: [$master2, unhealthy | not fault tolerant]
  events:
    - <<: *etcdOperator
      reason: UnhealthyEtcdMember
      first: now-40m
      count: 40
      message: "unhealthy members: $master2"
  logs:
    openshift-etcd-operator/etcd-operator-*/etcd-operator:
      - at: now-15m
        repeat: 30
        every: 30s
        text: 'E0101 00:00:00.0 1 base_controller.go:268] EtcdEndpointsController reconciliation failed: etcd cluster has quorum of 2 and 2 healthy members which is not fault tolerant: [{Member:name:"$master2" Healthy:false}]'

- name: an unhealthy member holds an update
  cause: etcd-member-unhealthy
  fact: $master1 is unhealthy
  updatingSince: now-3h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isFailing
          since: now-2h
          reason: ClusterOperatorDegraded
          message: Cluster operator etcd is degraded
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-2h
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 2 of 3 members are available, $master1 is unhealthy"

- name: a member is down while its node is updated
  cause: null
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-4m
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 2 of 3 members are available, $master1 is unhealthy"
    - kind: Node
      name: $master1
      annotations:
        machineconfiguration.openshift.io/state: Working
        machineconfiguration.openshift.io/desiredConfig: rendered-master-5e1d
      spec: { unschedulable: true }
      conditions: [{ <<: *silent, since: now-4m }]
  etcd:
    - *etcdMember0
    - { <<: *etcdMember1, healthy: false, error: context deadline exceeded }
    - *etcdMember2
  events:
    - <<: *etcdOperator
      first: now-4m
      reason: UnhealthyEtcdMember
      message: "unhealthy members: $master1"

- name: the operator reports no quorum
  cause: etcd-member-unhealthy
  fact: 1 of 3 members are available
  logs: *etcdLeasesLost
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isNotAvailable
          reason: EtcdMembers_NoQuorum
          message: "EtcdMembersAvailable: 1 of 3 members are available, $master1 is unhealthy, $master2 is unhealthy"

- name: leader changes with no known reason
  cause: etcd-leader-churn
  fact: leader change
  events: [*etcdLeaderChanges]
  logs: *etcdLeasesLost

- name: peers keep losing each other
  cause: etcd-peer-network
  fact: TCP streaming connection
  events: [*etcdLeaderChanges]
  logs:
    openshift-etcd/etcd-$master0/etcd:
      - at: now-46m
        repeat: 68
        every: 40s
        text: '{"level":"warn","msg":"lost TCP streaming connection with remote peer","remote-peer-id":"7be2","error":"i/o timeout"}'
  resources: [*etcdOneDown]

- name: writes are refused, as only the API server's log says
  cause: etcd-db-near-quota
  fact: database space exceeded
  logs:
    openshift-kube-apiserver/kube-apiserver-$master0/kube-apiserver:
      - at: now-5m
        repeat: 4
        every: 1m
        text: 'E0101 00:00:00.0 17 status.go:71] apiserver received an error that is not an metav1.Status: rpctypes.EtcdError{code:0x8, desc:"etcdserver: mvcc: database space exceeded"}'
  resources:
    - kind: ClusterOperator
      name: openshift-controller-manager
      conditions: [{ <<: *isDegraded, reason: SyncError, message: unable to update the deployment }]

- name: a database at 88 percent of the quota
  cause: etcd-db-near-quota
  fact: 7560000000 | 7570000000
  etcd:
    - { <<: *etcdMember0, dbSize: 7560000000, dbSizeInUse: 7100000000 }
    - { <<: *etcdMember1, dbSize: 7550000000, dbSizeInUse: 7100000000 }
    - { <<: *etcdMember2, dbSize: 7570000000, dbSizeInUse: 7100000000 }
  alerts:
    - { name: ExtremelyHighIndividualControlPlaneMemory, severity: critical, labels: { instance: $master0 } }

- name: a large file of free pages, which the operator fails to shrink
  cause: etcd-db-fragmented
  fact: attempts at defragmenting | etcdDatabaseQuotaLowSpace
  etcd:
    - { <<: *etcdMember0, dbSize: 7560000000, dbSizeInUse: 900000000 }
    - { <<: *etcdMember1, dbSize: 7550000000, dbSizeInUse: 900000000 }
    - { <<: *etcdMember2, dbSize: 7570000000, dbSizeInUse: 900000000 }
  alerts: [{ name: etcdDatabaseQuotaLowSpace, severity: critical, labels: { pod: etcd-$master0 } }]
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          reason: DefragController_Error
          message: "DefragControllerDegraded: degraded after 3 attempts at defragmenting all etcd members"

- name: a small database that is half free
  cause: null
  etcd:
    - { <<: *etcdMember0, dbSize: 410000000, dbSizeInUse: 190000000 }
    - { <<: *etcdMember1, dbSize: 410000000, dbSizeInUse: 190000000 }
    - { <<: *etcdMember2, dbSize: 410000000, dbSizeInUse: 190000000 }

- name: a lost snapshot, in the termination message
  cause: etcd-data-corrupt
  fact: failed to recover v3 backend from snapshot
  resources:
    - *etcdCrashReport
    - <<: *etcdCrashing
      status:
        containerStatuses:
          - <<: *crashing
            name: etcd
            lastState:
              terminated:
                exitCode: 2
                message: "panic: failed to recover v3 backend from snapshot


                  goroutine 1 [running]:"

- name: a master came back with another address
  cause: etcd-node-ip-changed
  fact: 10.0.99.41
  resources:
    - *etcdCrashReport
    - { kind: Node, name: $master1, status: { addresses: [{ type: InternalIP, address: 10.0.99.41 }] } }
    - *etcdCrashing

- name: a removed member keeps starting
  cause: etcd-stale-member
  fact: permanently removed from the cluster
  resources: [*etcdCrashReport, *etcdCrashing]
  logs:
    openshift-etcd/etcd-$master1/etcd:previous:
      - at: now-2m
        text: '{"level":"warn","msg":"server error","error":"the member has been permanently removed from the cluster"}'

- name: the member list keeps a master that is gone
  cause: etcd-stale-member
  fact: old-master-9
  etcd: [*etcdMember0, *etcdMember1, *etcdMember2, { name: old-master-9, address: 10.0.99.9, healthy: false }]
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 3 of 4 members are available, old-master-9 is unhealthy"

- name: only the operators say that a master is down
  cause: master-node-gone
  fact: [$master1, stopped posting node status | NodeStatusUnknown]
  remove: [{ kind: Node, name: $master1 }]
  resources: [*masterLost]

- name: a master has been not ready for days, during an update
  cause: control-plane-node-down
  fact: [$master1, node is shutting down]
  updatingSince: now-5h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isFailing
          since: now-3d
          reason: ClusterOperatorsDegraded
          message: Cluster operators authentication, etcd are degraded
    - kind: ClusterOperator
      name: dns
      conditions:
        - <<: *isProgressing
          since: now-3d
          message: 'DNS "default" reports Progressing=True: "Have 5 available node-resolver pods, want 6."'
    - kind: ClusterOperator
      name: network
      conditions:
        - <<: *isDegraded
          since: now-3d
          reason: RolloutHung
          message: DaemonSet "/openshift-multus/multus" rollout is not making progress - last change ${now-45m}
    - kind: ClusterOperator
      name: machine-config
      conditions:
        - <<: *isDegraded
          since: now-3d
          reason: MachineConfigDaemonFailed
          message: "Failed to resync because: error during waitForDaemonsetRollout: [timed out waiting for the condition, daemonset machine-config-daemon is not ready. status: (desired: 6, updated: 6, ready: 5, unavailable: 1)]"
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-3d
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 2 of 3 members are available, $master1 is unhealthy"
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isDegraded
          since: now-3d
          reason: OAuthServerDeployment_UnavailablePod
          message: "OAuthServerDeploymentDegraded: 1 of 3 requested instances are unavailable for oauth-openshift.openshift-authentication ()"
    - kind: Node
      name: $master1
      conditions:
        - { type: Ready, status: False, since: now-3d, reason: KubeletNotReady, message: node is shutting down }
  alerts:
    - { name: etcdMembersDown, severity: critical, labels: { namespace: openshift-etcd } }
    - { name: KubeNodeNotReady, labels: { node: $master1 } }

- name: an installer fails on one master
  cause: static-pod-installer-failed
  fact: read-only file system
  resources:
    - kind: ClusterOperator
      name: kube-scheduler
      conditions:
        - <<: *isDegraded
          reason: NodeInstaller_InstallerPodFailed
          message: |-
            NodeInstallerDegraded: 1 nodes are failing on revision 9:
            NodeInstallerDegraded: installer: F0101 cmd.go:106] failed to copy: read-only file system

- name: a bad override crashes the API server
  cause: static-pod-crashloop
  fact: "unknown flag: --enable-swagger"
  resources:
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - <<: *isDegraded
          reason: StaticPods_Error
          message: 'StaticPodsDegraded: pod/kube-apiserver-$master2 container "kube-apiserver" is terminated: Error: unknown flag: --enable-swagger'
    - kind: Pod
      namespace: openshift-kube-apiserver
      name: kube-apiserver-$master2
      conditions: [*notReady]
      status: { containerStatuses: [{ <<: *crashing, name: kube-apiserver }] }

- name: an operand never appears
  cause: static-pod-missing
  fact: Missing operand on node $master2
  resources:
    - kind: ClusterOperator
      name: kube-controller-manager
      conditions:
        - <<: *isDegraded
          reason: GuardController_SyncError
          message: "GuardControllerDegraded: Missing operand on node $master2"

- name: the API server sheds load
  cause: control-plane-overloaded
  fact: post-timeout activity
  events: [*etcdLeaderChanges]
  logs:
    <<: *etcdLeasesLost
    openshift-kube-apiserver/kube-apiserver-$master0/kube-apiserver:
      - at: now-18m
        repeat: 200
        every: 5s
        text: 'E0101 00:00:00.0 17 timeout.go:142] post-timeout activity - time-elapsed: 3.1s, GET "/api/v1/pods" result: <nil>'

- name: three controllers lose their leases together
  cause: leader-election-lost
  fact: leader election lost
  logs: *etcdLeasesLost

- name: no OpenShift API server is left
  cause: aggregated-api-unavailable
  fact: no apiserver.openshift-apiserver pods available
  resources:
    - *appsDown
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
          message: "Failed to rollout the stack. Error: creating Route failed: the server is currently unable to handle the request (get routes.route.openshift.io alertmanager-main)"

- name: only a namespace names the stale group
  cause: stale-apiservice
  fact: external.metrics.k8s.io/v1beta1
  resources:
    - kind: Namespace
      name: shop
      deleted: now-2d
      status: { phase: Terminating }
      conditions:
        - type: NamespaceDeletionDiscoveryFailure
          status: True
          since: now-2d
          reason: DiscoveryFailed
          message: "Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: external.metrics.k8s.io/v1beta1: stale GroupVersion discovery: external.metrics.k8s.io/v1beta1"

- name: an add-on's API fails its discovery check
  cause: stale-apiservice
  fact: [upload.cdi.kubevirt.io, FailedDiscoveryCheck | no response]
  resources:
    - &etcdAddOnApi
      kind: APIService
      name: v1beta1.upload.cdi.kubevirt.io
      spec: { group: upload.cdi.kubevirt.io, version: v1beta1, service: { namespace: cdi, name: cdi-api } }
      conditions: [{ type: Available, status: False, reason: FailedDiscoveryCheck, message: no response }]

- name: an add-on's API is in mid-rollout
  cause: null
  resources:
    - <<: *etcdAddOnApi
      conditions: [{ type: Available, status: False, since: now-1m, reason: MissingEndpoints }]

- name: the controller manager cannot ask Thanos
  cause: kcm-monitoring-unreachable
  fact: thanos-querier.openshift-monitoring.svc
  resources:
    - kind: ClusterOperator
      name: kube-controller-manager
      conditions:
        - <<: *isDegraded
          reason: GarbageCollector_Error
          message: 'GarbageCollectorDegraded: error fetching rules: Get "https://thanos-querier.openshift-monitoring.svc:9091/api/v1/rules": dial tcp 172.30.4.4:9091: connect: connection refused'
