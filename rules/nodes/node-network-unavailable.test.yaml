shared:
  - &node
    kind: Node
    name: worker-a
    conditions: [{ type: NetworkUnavailable, status: True, since: now-1h, reason: NoRouteCreated, message: Node created without a route }]

cases:
  - name: the route was never made
    resources: [*node]
    expect: found
    findings: [{ subject: worker-a, message: without a route }]

  - name: the node is new
    resources: [{ <<: *node, created: now-3m }]
    expect: clear

  - name: Nodes were not collected
    expect: unknown
