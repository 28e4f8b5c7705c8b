shared:
  - &lookup
    at: now-40m
    repeat: 20
    every: 2m
    node: worker-a
    text: 'Unable to register node: Post "https://api-int.demo.example.com:6443/api/v1/nodes": dial tcp: lookup api-int.demo.example.com on 192.0.2.53:53: no such host'
  - &waiting { kind: Pod, namespace: shop, name: web-1, status: { phase: Pending } }
  - &refused
    object: Pod/shop/web-1
    reason: FailedCreatePodSandBox
    first: now-30m
    at: now-1m
    count: 20
    message: 'error getting pod: Get "https://api-int.demo.example.com:6443/api/v1/pods/web-1": dial tcp 192.0.2.9:6443: connect: connection refused'

cases:
  - name: the name does not resolve, so a node is lost
    journals: { kubelet: [*lookup] }
    resources: [{ kind: Node, name: worker-a, conditions: [{ type: Ready, status: Unknown, since: now-38m }] }]
    expect: found
    findings: [{ subject: api-int, severity: critical, message: DNS does not know that name, advice: resolve api-int }]
    causes: [node-not-ready]

  - name: the network plugin does not trust its certificate
    logs:
      openshift-multus/multus-x2k9d/kube-multus:
        - { at: now-1h, repeat: 30, every: 2m, text: 'Get "https://api-int.demo.example.com:6443/api": x509: certificate signed by unknown authority' }
    expect: found
    findings: [{ subject: api-int, message: does not trust the CA, advice: pass TLS through }]

  - name: it refuses the requests for several pods
    resources: [*waiting, { <<: *waiting, name: web-2 }]
    events: [*refused, { <<: *refused, object: Pod/shop/web-2 }]
    expect: found
    findings: [{ subject: api-int, message: nothing listens at that address, advice: load balancer }]

  - name: one pod alone is refused
    resources: [*waiting]
    events: [*refused]
    expect: clear

  - name: the lookups work again
    journals: { kubelet: [{ <<: *lookup, repeat: 8 }] }
    empty: all
    expect: clear

  - name: no events
    missing: [events]
    expect: unknown
