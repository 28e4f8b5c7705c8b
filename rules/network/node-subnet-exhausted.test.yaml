shared:
  - &network { kind: NetworkConfig, name: cluster, spec: { clusterNetwork: [{ cidr: 10.128.0.0/22, hostPrefix: 23 }, { cidr: "fd01::/48", hostPrefix: 64 }] } }
  - &a { kind: Node, name: worker-a, annotations: { k8s.ovn.org/node-subnets: '{"default":["10.128.0.0/23"]}' } }
  - &b { <<: *a, name: worker-b }

cases:
  - name: a third node in a network for two
    resources:
      - *network
      - *a
      - *b
      - { kind: Node, name: worker-c, conditions: [{ type: Ready, status: False, since: now-1h, message: NetworkPluginNotReady }] }
    expect: found
    findings: [{ subject: worker-c, status: active, message: "room for 2 nodes, and there are 3. No subnet is left for worker-c" }]
    causes: [cni-not-ready]

  - name: just full
    resources: [*network, *a, *b]
    expect: found
    findings: [{ subject: cluster, message: will get no pod network, status: exposed }]

  - name: the alert
    alerts: [{ name: V4SubnetAllocationThresholdExceeded }]
    expect: found
    findings: [{ subject: cluster, message: V4SubnetAllocationThresholdExceeded is firing }]

  - name: a node joined seconds ago
    resources: [*network, { kind: Node, name: worker-c, created: now-20s }]
    expect: clear

  - name: nothing was collected
    expect: unknown
