shared:
  - &degraded
    type: Degraded
    status: True
    since: now-30m
    reason: GarbageCollector_Error
    message: 'GarbageCollectorDegraded: error fetching rules: Get "https://thanos-querier.openshift-monitoring.svc:9091": EOF'
  - &operator { kind: ClusterOperator, name: kube-controller-manager, conditions: [*degraded] }

cases:
  - name: Thanos does not answer
    resources: [*operator]
    expect: found
    findings: [{ subject: kube-controller-manager, message: error fetching rules }]

  - name: early in an install
    phase: installing
    resources: [*operator]
    expect: clear
    tooNew: [{ subject: kube-controller-manager }]

  - name: garbage collection itself fails
    resources:
      [{ <<: *operator, conditions: [{ <<: *degraded, message: "alerts firing: GarbageCollectorSyncFailed" }] }]
    expect: clear

  - name: nothing was collected
    expect: unknown
