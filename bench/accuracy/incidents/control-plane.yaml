- name: slow syncs on one member, and leader changes
  cause: etcd-slow-disk
  fact: slow fdatasync | slow disk | etcdHighFsyncDurations
  logs:
    openshift-etcd/etcd-$master0/etcd:
      - at: now-40m
        repeat: 110
        every: 21s
        text: '{"level":"warn","caller":"wal/wal.go:805","msg":"slow fdatasync","took":"2.310447s","expected-duration":"1s"}'
      - at: now-40m
        repeat: 460
        every: 5s
        text: '{"level":"warn","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"1.902s","expected-duration":"100ms","prefix":"read-only range "}'
      - at: now-38m
        repeat: 70
        every: 31s
        text: '{"level":"warn","msg":"leader failed to send out heartbeat on time; took too long, leader is overloaded likely from slow disk","exceeded-duration":"1.1s"}'
  events:
    - object: Deployment/openshift-etcd-operator/etcd-operator
      reason: EtcdLeaderChangeMetrics
      first: now-35m
      count: 9
      message: 'Detected leader change increase of 3.75 over 5 minutes on "None"; disk metrics are: etcd-$master0=2.04'
  alerts:
    - name: etcdHighFsyncDurations
      severity: critical
      since: now-35m
      labels: { namespace: openshift-etcd, pod: etcd-$master0 }
    - { name: etcdHighNumberOfLeaderChanges, since: now-30m, labels: { namespace: openshift-etcd } }

- name: the log format before JSON, and nothing else
  cause: etcd-slow-disk
  fact: sync duration of
  logs:
    openshift-etcd/etcd-$master2/etcd:
      - { at: now-30m, repeat: 55, every: 30s, text: "W | wal: sync duration of 3.412876s, expected less than 1s" }

- name: the database is full
  cause: etcd-db-near-quota
  fact: database space exceeded | NOSPACE
  etcd:
    - name: $master0
      address: $masterAddress0
      dbSize: 8589900000
      dbSizeInUse: 8400000000
      alarms: [NOSPACE]
    - { name: $master1, address: $masterAddress1, dbSize: 8589900000, dbSizeInUse: 8400000000 }
    - { name: $master2, address: $masterAddress2, dbSize: 8589900000, dbSizeInUse: 8400000000 }
  alerts: [{ name: etcdDatabaseQuotaLowSpace, severity: critical, labels: { namespace: openshift-etcd } }]
  resources:
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - <<: *isDegraded
          reason: RevisionController_ContentCreationError
          message: "RevisionControllerDegraded: etcdserver: mvcc: database space exceeded"

- name: one member is unhealthy on a Ready node
  cause: etcd-member-unhealthy
  fact: [$master2, unhealthy]
  events:
    - object: Deployment/openshift-etcd-operator/etcd-operator
      reason: UnhealthyEtcdMember
      first: now-45m
      count: 80
      message: "unhealthy members: $master2"
  resources: [*planeMemberDown]

- name: a corrupt write-ahead log
  cause: etcd-data-corrupt
  fact: crc mismatch | failed to read WAL
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          reason: EtcdMembers_UnhealthyMembers::StaticPods_Error
          message: |-
            EtcdMembersDegraded: 2 of 3 members are available, $master2 is unhealthy
            StaticPodsDegraded: pod/etcd-$master2 container "etcd" is waiting: CrashLoopBackOff: back-off 5m0s restarting failed container=etcd
    - kind: Pod
      namespace: openshift-etcd
      name: etcd-$master2
      conditions: [*notReady]
      status: { containerStatuses: [{ <<: *crashing, name: etcd }] }
  logs:
    openshift-etcd/etcd-$master2/etcd:previous:
      - at: now-2m
        text: '{"level":"fatal","caller":"etcdserver/storage.go:96","msg":"failed to read WAL, cannot be repaired","error":"walpb: crc mismatch"}'

- name: a master has lost power
  cause: control-plane-node-down
  fact: [$master1, stopped posting node status | NodeStatusUnknown]
  resources:
    - *masterLost
    - { <<: *unreachable, name: $master1 }
  alerts: [{ name: etcdMembersDown, severity: critical, since: now-45m, labels: { namespace: openshift-etcd } }]

- name: a removed add-on left its APIService
  cause: stale-apiservice
  fact: [ServiceNotFound | is not present, metrics-apiserver]
  resources:
    - kind: APIService
      name: v1beta1.external.metrics.k8s.io
      spec:
        group: external.metrics.k8s.io
        version: v1beta1
        service: { namespace: keda, name: metrics-apiserver }
      conditions:
        - type: Available
          status: False
          since: now-50m
          reason: ServiceNotFound
          message: 'service/metrics-apiserver in "keda" is not present'
    - kind: Namespace
      name: shop
      deleted: now-40m
      status: { phase: Terminating }
      conditions:
        - type: NamespaceDeletionDiscoveryFailure
          status: True
          since: now-40m
          reason: DiscoveryFailed
          message: "Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: external.metrics.k8s.io/v1beta1: the server is currently unable to handle the request"

- name: a policy engine's webhook has no endpoints
  cause: webhook-unreachable
  fact: [validate.policy.example.com, no endpoints available]
  resources:
    - kind: ClusterOperator
      name: kube-scheduler
      conditions:
        - <<: *isDegraded
          reason: InstallerController_Error
          message: 'InstallerControllerDegraded: Internal error occurred: failed calling webhook "validate.policy.example.com": no endpoints available for service "guard"'
    - kind: ValidatingWebhookConfiguration
      name: policy-guard
      webhooks:
        - name: validate.policy.example.com
          failurePolicy: Fail
          clientConfig: { service: { namespace: policy, name: guard } }
          rules: [{ apiGroups: [""], operations: [CREATE], resources: [pods] }]
  events:
    - object: DaemonSet/openshift-dns/dns-default
      reason: FailedCreate
      first: now-45m
      count: 31
      message: 'Error creating: Internal error occurred: failed calling webhook "validate.policy.example.com": Post "https://guard.policy.svc:443/validate?timeout=10s": no endpoints available for service "guard"'

- name: a custom SCC with a high priority captured the OAuth pods
  cause: scc-hijacks-platform-pods
  fact: vendor-agent | image will run as root
  resources:
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          reason: OAuthServerDeployment_NoPod
          message: "OAuthServerDeploymentAvailable: no oauth-openshift.openshift-authentication pods available on any node."
    - kind: SecurityContextConstraints
      name: vendor-agent
      priority: 20
      groups: ["system:authenticated"]
      runAsUser: { type: MustRunAsNonRoot }
    - kind: Pod
      namespace: openshift-authentication
      name: oauth-openshift-*
      annotations: { openshift.io/scc: vendor-agent }
      conditions: [*notReady]
      status:
        phase: Pending
        containerStatuses:
          - name: oauth-openshift
            ready: false
            restartCount: 0
            state:
              waiting:
                reason: CreateContainerConfigError
                message: container has runAsNonRoot and image will run as root

- name: an hour of slow syncs in a hosted control plane
  cause: etcd-slow-disk
  fact: slow fdatasync
  logs:
    clusters-blue/etcd-0/etcd:
      - { at: now-1h, repeat: 120, every: 30s, text: '{"level":"warn","msg":"slow fdatasync","took":"1.9s"}' }

- name: defragmentation requests fail
  cause: etcd-requests-failing
  fact: etcdHighNumberOfFailedGRPCRequests
  alerts:
    - { name: etcdHighNumberOfFailedGRPCRequests, severity: critical, labels: { grpc_method: Defragment, pod: etcd-$master1 } }

- name: the API burns its error budget fast
  cause: api-error-budget-burning
  fact: KubeAPIErrorBudgetBurn
  alerts: [{ name: KubeAPIErrorBudgetBurn, severity: critical, labels: { long: 1h, short: 5m } }]

- name: the audit log was made immutable
  cause: audit-log-failing
  fact: operation not permitted
  logs:
    openshift-kube-apiserver/kube-apiserver-$master0/kube-apiserver:
      - at: now-20m
        repeat: 40
        every: 30s
        text: "E0101 00:00:00.0 17 metrics.go:110] Error in audit plugin 'log' affecting 1 audit events: open /var/log/kube-apiserver/audit.log: operation not permitted"

- name: an API server is killed again and again
  cause: kube-apiserver-killed
  fact: did not terminate gracefully
  logs:
    openshift-kube-apiserver/kube-apiserver-$master0/kube-apiserver:
      - at: now-18m
        repeat: 3
        every: 7m
        text: "W0101 00:00:00.0 1 main.go:109] Previous pod kube-apiserver-$master0 started at 2025-01-01 10:0${n}:00 +0000 UTC did not terminate gracefully"

- name: no controller manager holds the Lease
  cause: controller-has-no-leader
  fact: kube-controller-manager
  resources:
    - { kind: Lease, namespace: kube-system, name: kube-controller-manager, spec: { holderIdentity: cp_5e1d, leaseDurationSeconds: 137, renewTime: now-2h } }
