shared:
  - &done
    machineconfiguration.openshift.io/state: Done
    machineconfiguration.openshift.io/currentConfig: rendered-worker-1
    machineconfiguration.openshift.io/desiredConfig: rendered-worker-1
  - &node
    kind: Node
    name: worker-a
    annotations: *done
    spec: { unschedulable: true, taints: [{ key: node.kubernetes.io/unschedulable, timeAdded: now-2d }] }
  - &pool
    kind: MachineConfigPool
    name: worker
    spec: { paused: false, configuration: { name: rendered-worker-2 }, nodeSelector: { matchLabels: { node-role.kubernetes.io/worker: "" } } }
    conditions: [{ type: Updating, status: True, since: now-3h }]

cases:
  - name: nothing waits for it
    resources: [*node]
    expect: found
    findings: [{ subject: worker-a, severity: info, message: Nothing is draining worker-a, advice: oc adm uncordon worker-a }]

  - name: its pool cannot go on
    resources: [*node, { <<: *node, name: worker-b, spec: {} }, { kind: Node, name: infra-a }, *pool]
    expect: found
    findings: [{ subject: worker-a, severity: warning, message: update of pool worker }]

  - name: its pool is busy with another node
    resources: [*node, { <<: *node, name: worker-b, annotations: { <<: *done, machineconfiguration.openshift.io/state: Working } }, *pool]
    expect: found
    findings: [{ subject: worker-a, severity: info, message: Nothing is draining worker-a }]

  - name: a pod has nowhere else to go
    resources:
      - *node
      - kind: Pod
        namespace: shop
        name: db-0
        status: { phase: Pending }
        conditions:
          - { type: PodScheduled, status: False, since: now-2h, reason: Unschedulable, message: "0/1 nodes are available: 1 node(s) were unschedulable." }
    expect: found
    findings: [{ subject: worker-a, severity: warning, message: db-0 }]
    causes: [pod-unschedulable]

  - name: every worker is cordoned
    resources: [*node, { <<: *node, name: worker-b }, { kind: Node, name: master-0, labels: { node-role.kubernetes.io/master: "" } }]
    expect: found
    findings: [{ subjects: [worker-a, worker-b], message: Every worker is cordoned }]
    causes: [no-ready-workers]

  - name: it is being drained for an update
    resources: [{ <<: *node, annotations: { <<: *done, machineconfiguration.openshift.io/state: Working } }]
    expect: clear

  - name: its Machine is being deleted
    resources:
      - *node
      - { kind: Machine, namespace: openshift-machine-api, name: m-a, deleted: now-2h, status: { nodeRef: { name: worker-a } } }
    expect: clear

  - name: declared maintenance
    resources: [{ <<: *node, spec: { unschedulable: true, taints: [{ key: medik8s.io/drain }] } }]
    expect: clear

  - name: Nodes were not collected
    expect: unknown

  - name: the pod would not fit there either
    resources:
      - { <<: *node, status: { allocatable: { cpu: "2" } } }
      - kind: Pod
        namespace: shop
        name: db-0
        spec: { containers: [{ resources: { requests: { cpu: "4" } } }] }
        conditions: [{ type: PodScheduled, status: False, since: now-2h, message: "0/1 nodes are available: 1 node(s) were unschedulable." }]
    expect: found
    findings: [{ subject: worker-a, severity: info, message: Nothing is draining worker-a }]
    unrelated: [pod-unschedulable]

  - name: every worker is cordoned, and an arbiter is no worker
    resources:
      - *node
      - { <<: *node, name: worker-b }
      - { kind: Node, name: master-0, labels: { node-role.kubernetes.io/master: "" } }
      - { kind: Node, name: arbiter-0, labels: { node-role.kubernetes.io/arbiter: "" } }
    expect: found
    findings: [{ subjects: [worker-a, worker-b], message: Every worker is cordoned }]
