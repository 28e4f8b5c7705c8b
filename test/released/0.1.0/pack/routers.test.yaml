shared:
  - &router { kind: Pod, namespace: openshift-ingress, name: router-a, status: { phase: Pending } }
cases:
  - name: both routers wait for a node that is down
    version: 4.16.3
    resources:
      - *router
      - { <<: *router, name: router-b }
      - kind: Node
        name: worker-a
        conditions: [{ type: Ready, status: Unknown, since: now-50m, reason: NodeStatusUnknown }]
    expect: found
    findings:
      - subjects: [router-a, router-b]
        severity: critical
        message: All 2 routers are pending
    causedBy: [node-not-ready]
  - name: one router runs
    resources: [*router, { <<: *router, name: router-b, status: { phase: Running } }]
    empty: all
    expect: clear
  - name: no pods were gathered
    expect: unknown
