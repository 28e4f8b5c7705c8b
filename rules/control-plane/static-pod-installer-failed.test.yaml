shared:
  - &node
    { nodeName: master-1, currentRevision: 7, targetRevision: 8, lastFailedRevision: 8, lastFailedCount: 4, lastFailedTime: now-2m }
  - &resource { kind: KubeAPIServer, name: cluster, status: { latestAvailableRevision: 8, nodeStatuses: [*node] } }
  - &installer
    kind: Pod
    name: installer-8-retry-3-master-1
    namespace: openshift-kube-apiserver
    created: now-4m
    spec: { nodeName: master-1 }
    status:
      phase: Failed
      containerStatuses:
        [{ name: installer, state: { terminated: { message: "copying\nF0615 failed to copy: timed out\n" } } }]
  - &degraded
    type: Degraded
    status: True
    since: now-20m
    message: |
      NodeInstallerDegraded: 1 nodes are failing on revision 8:
      NodeInstallerDegraded: installer: permission denied
      NodeInstallerDegraded:
      GuardControllerDegraded: an unrelated complaint

cases:
  - name: retries fail on one node
    resources: [*resource, *installer]
    expect: found
    findings: [{ subject: master-1, message: "fails to install on master-1. F0615 failed to copy: timed out" }]

  - name: the pod is gone, but the resource keeps its error
    resources:
      - { <<: *resource, status: { latestAvailableRevision: 8, nodeStatuses: [{ <<: *node, lastFailedRevisionErrors: [no route] }] } }
    expect: found
    findings: [{ subject: master-1, message: no route }]

  - name: only the ClusterOperator
    resources: [{ kind: ClusterOperator, name: kube-scheduler, conditions: [*degraded] }]
    expect: found
    findings: [{ subject: kube-scheduler, message: permission denied }]

  - name: the installer gets no network
    resources:
      - kind: ClusterOperator
        name: etcd
        conditions:
          - <<: *degraded
            message: 'InstallerPodNetworkingDegraded: Pod "installer-5-master-2" on node "master-2" observed degraded networking'
    expect: found
    findings: [{ subjects: [etcd, master-2], message: observed degraded networking }]

  - name: only the pods
    resources: [*installer]
    expect: found
    findings: [{ subject: installer-8-retry-3-master-1, message: failed to copy }]

  - name: an old failure during a new rollout
    resources:
      - *installer
      - <<: *resource
        status: { latestAvailableRevision: 10, nodeStatuses: [{ <<: *node, currentRevision: 9, targetRevision: 10 }] }
    empty: all
    expect: clear

  - name: a first failure, about to be retried
    resources:
      [{ <<: *resource, status: { latestAvailableRevision: 8, nodeStatuses: [{ <<: *node, lastFailedCount: 1 }] } }]
    empty: all
    expect: clear
    tooNew: [{ subject: master-1 }]

  - name: a full disk counts during an install
    phase: installing
    resources:
      - <<: *resource
        status: { latestAvailableRevision: 8, nodeStatuses: [{ <<: *node, lastFailedRevisionErrors: [no space left on device] }] }
    expect: found
    findings: [{ subject: master-1, message: no space left }]

  - name: timeouts do not
    phase: installing
    resources: [*resource, *installer]
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown
