shared:
  - &set { kind: DaemonSet, namespace: shop, name: agent, spec: { template: { spec: { nodeSelector: { pool: gpu } } } }, status: { desiredNumberScheduled: 0, observedGeneration: 1 } }
  - &node { kind: Node, name: worker-a, labels: { pool: gpu } }

cases:
  - name: it does not tolerate the taint of its nodes
    resources: [*set, { <<: *node, spec: { taints: [{ key: gpu, effect: NoSchedule }] } }]
    expect: found
    findings: [{ subject: agent, severity: warning, message: "selects worker-a, but does not tolerate gpu:NoSchedule" }]

  - name: the label has another value
    resources: [*set, { <<: *node, labels: { pool: gpus } }]
    expect: found
    findings: [{ subject: agent, severity: info, message: "asks for nodes with pool=gpu, but the nodes have pool=gpus" }]

  - name: it is switched off by a label that no node has
    resources: [*set, { kind: Node, name: worker-a }]
    expect: clear

  - name: an operator keeps it for nodes that may come
    resources: [{ <<: *set, metadata: { ownerReferences: [{ kind: Policy, name: gpu }] } }, { <<: *node, labels: { pool: cpu } }]
    expect: clear

  - name: DaemonSets were not collected
    expect: unknown
