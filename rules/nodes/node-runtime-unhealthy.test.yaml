shared:
  - &node { kind: Node, name: worker-a, conditions: [{ type: Ready, status: True }] }
  - &stalled { type: Ready, status: False, since: now-20m, message: "PLEG is not healthy: pleg was last seen active 23m ago; threshold is 3m0s" }
  - &down { node: worker-a, at: now-9m, repeat: 8, every: 1m, text: '"Skipping pod synchronization" err="container runtime is down"' }

cases:
  - name: the Node says so
    resources: [{ <<: *node, conditions: [*stalled] }]
    expect: found
    findings: [{ subject: worker-a, message: PLEG is not healthy }]
    causes: [node-not-ready]

  - name: an operator says so of a master
    resources:
      - kind: ClusterOperator
        name: etcd
        conditions:
          - type: Degraded
            status: True
            since: now-30m
            message: >-
              The master nodes not ready: node "master-1" not ready since 2025-06-15 11:28:00 +0000 UTC because
              KubeletNotReady (container runtime is down)
    expect: found
    findings: [{ subject: master-1, message: container runtime is down }]
    causes: [control-plane-node-down]

  - name: only the journal tells
    journals: { kubelet: [*down] }
    expect: found
    findings: [{ subject: worker-a, message: container runtime is down }]

  - name: only the alert tells
    alerts: [{ name: KubeletPlegDurationHigh, labels: { node: worker-a } }]
    expect: found
    findings: [{ subject: worker-a, message: KubeletPlegDurationHigh is firing }]

  - name: the kubelet has just started
    resources:
      - { <<: *node, conditions: [{ <<: *stalled, since: now-20s, message: "PLEG is not healthy: pleg has yet to be successful" }] }
    journals: { kubelet: [{ <<: *down, every: 1s }] }
    expect: clear
    tooNew: [{ subject: worker-a }]

  - name: Nodes were not collected
    expect: unknown

  - name: the node has become ready since the stall
    resources: [{ kind: Node, name: master-0, conditions: [{ type: Ready, status: True, since: now-10m }] }]
    journals:
      kubelet: [{ node: master-0, at: now-12m, text: "PLEG is not healthy: pleg was last seen active 3m4s ago" }]
    empty: all
    expect: clear
