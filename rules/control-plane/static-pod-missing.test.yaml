shared:
  - &no_operand
    type: Degraded
    status: True
    since: now-15m
    message: "GuardControllerDegraded: Missing operand on node master-1"
  - &operator { kind: ClusterOperator, name: kube-apiserver, conditions: [*no_operand] }
  - &master
    kind: Node
    name: master-1
    labels: { node-role.kubernetes.io/master: "" }
    conditions: [{ type: Ready, status: True, since: now-9d }]
  - &failure >-
    static pod lifecycle failure - static pod: "kube-apiserver" in namespace: "openshift-kube-apiserver" for
    revision: 8 on node: "master-1" didn't show up, waited: 4m45s
  - &event
    object: Deployment/openshift-kube-apiserver-operator/kube-apiserver-operator
    type: Normal
    reason: MissingStaticPod
    message: *failure
    first: now-50m
    at: now-20m
  - &rolling
    kind: KubeAPIServer
    name: cluster
    conditions: [{ type: NodeInstallerProgressing, status: True, since: now-50m, message: 1 node is at revision 7 }]
    status:
      latestAvailableRevision: 8
      nodeStatuses:
        - { nodeName: master-0, currentRevision: 8 }
        - { nodeName: master-1, currentRevision: 7, targetRevision: 8 }
        - { nodeName: master-2, currentRevision: 7 }

cases:
  - name: the guard finds no operand
    resources: [*operator, *master]
    expect: found
    findings: [{ subjects: [kube-apiserver, master-1], message: The kube-apiserver pod is missing on master-1 }]

  - name: a lifecycle failure, told three ways
    resources: [{ <<: *operator, conditions: [{ <<: *no_operand, message: *failure }] }, *master, *rolling]
    events: [*event]
    expect: found
    findings: [{ subject: master-1, message: didn't show up }]

  - name: only the event
    resources: [*master]
    events: [*event]
    expect: found
    findings: [{ subject: kube-apiserver, message: Revision 8 of the kube-apiserver pod was installed on master-1 }]

  - name: a Secret is gone
    resources:
      - <<: *operator
        conditions:
          [{ <<: *no_operand, message: "InstallerControllerDegraded: missing required resources: secrets: etcd-client-8" }]
    expect: found
    findings: [{ subject: kube-apiserver, message: etcd-client-8, advice: in namespace openshift-kube-apiserver }]

  - name: the rollout stands still
    resources: [*rolling]
    expect: found
    findings: [{ subject: kube-apiserver, message: has not finished in 50m; it waits for master-1 }]

  - name: the ClusterOperator alone shows that it does
    resources:
      [{ <<: *operator, conditions: [{ type: Progressing, status: True, since: now-2h, reason: NodeInstaller }] }]
    expect: found
    findings: [{ subject: kube-apiserver, message: has not finished in 2h }]

  - name: a long rollout that moves
    resources: [*rolling]
    events:
      [{ <<: *event, at: now-3m, reason: NodeCurrentRevisionChanged, message: Updated node "master-0" from revision 7 to 8 }]
    empty: all
    expect: clear

  - name: a new master has no static pods yet
    resources: [*operator, { <<: *master, created: now-18m }, *rolling]
    empty: all
    expect: clear

  - name: the pod came after all
    resources:
      - *master
      - { <<: *rolling, conditions: [], status: { nodeStatuses: [{ nodeName: master-1, currentRevision: 8 }] } }
    events: [*event]
    empty: all
    expect: clear

  - name: during an install
    phase: installing
    resources: [*operator, *master]
    empty: all
    expect: clear
    tooNew: [{ subject: master-1 }]

  - name: the operator does not find the pod
    resources:
      - kind: ClusterOperator
        name: kube-controller-manager
        conditions:
          - { type: Degraded, status: True, since: now-1h, message: 'StaticPodsDegraded: pods "kube-controller-manager-master-1" not found' }
    expect: found
    findings: [{ subject: kube-controller-manager, message: missing on master-1 }]

  - name: nothing was collected
    expect: unknown
