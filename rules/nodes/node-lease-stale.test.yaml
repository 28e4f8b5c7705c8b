shared:
  - &node { kind: Node, name: worker-a, conditions: [{ type: Ready, status: True }] }
  - &lease { kind: Lease, namespace: kube-node-lease, name: worker-a, spec: { renewTime: now-9m } }
  - &b { <<: *node, name: worker-b }
  - &c { <<: *node, name: worker-c }
  - &leaseB { <<: *lease, name: worker-b }
  - &leaseC { <<: *lease, name: worker-c }
  - &stale { <<: *lease, spec: { renewTime: now-49m } }

cases:
  - name: one kubelet has stopped, and nothing has noticed
    resources: [*node, *b, *c, *stale, *leaseB, *leaseC]
    expect: found
    findings: [{ subjects: [worker-a], message: 40m behind }]

  - name: all were read early in the gather
    resources: [*node, *b, *c, *lease, *leaseB, *leaseC]
    expect: clear

  - name: the Node was read later, and had reported again
    resources:
      - { <<: *node, conditions: [{ type: Ready, status: True, lastHeartbeatTime: now-1m }] }
      - *b
      - *c
      - *stale
      - *leaseB
      - *leaseC
    expect: clear

  - name: it is marked unreachable
    resources:
      - { kind: Node, name: worker-a, conditions: [{ type: Ready, status: Unknown, since: now-20m }] }
      - *b
      - *c
      - *stale
      - *leaseB
      - *leaseC
    expect: clear

  - name: Leases were not collected
    resources: [*node]
    expect: unknown
