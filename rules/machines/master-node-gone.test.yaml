shared:
  - &node { kind: Node, name: master-0, labels: { node-role.kubernetes.io/master: "" }, conditions: [{ type: Ready, status: True }] }
  - &machine
    kind: Machine
    namespace: openshift-machine-api
    name: demo-master-1
    labels: { machine.openshift.io/cluster-api-machine-role: master }
    status: { phase: Running, nodeRef: { name: master-1 } }

cases:
  - name: two of three Nodes were deleted
    resources: [*node, *machine, { <<: *machine, name: demo-master-2, status: { phase: Running, nodeRef: { name: master-2 } } }]
    empty: all
    expect: found
    findings: [{ subject: demo-master-1, severity: critical, message: lacks master-1 and master-2, advice: Do not delete }]

  - name: one is gone, and the control plane is short of it
    resources: [*node, { <<: *node, name: master-2 }, *machine]
    topology: HighlyAvailable
    empty: all
    expect: found
    findings: [{ subjects: [demo-master-1, master-1], message: lacks master-1 }]
    causes: [too-few-masters]

  - name: the Node is there
    resources: [*node, { <<: *node, name: master-1 }, *machine]
    empty: all
    expect: clear

  - name: the Machine is being deleted
    resources: [*node, { <<: *machine, deleted: now-20m }]
    empty: all
    expect: clear

  - name: the Machine may have joined during the gather
    resources: [*node, { <<: *machine, created: now-12m }]
    empty: all
    expect: clear
    tooNew: [{ subject: demo-master-1 }]

  - name: Nodes were not collected
    resources: [*machine]
    expect: unknown
