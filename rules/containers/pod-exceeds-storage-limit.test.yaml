shared:
  - &pod { kind: Pod, namespace: shop, name: web-1, created: now-1h, metadata: { ownerReferences: [{ kind: ReplicaSet, name: web-5d8f }] }, conditions: [{ type: Ready, status: False, since: now-20m }], status: { phase: Failed, reason: Evicted, message: 'Usage of EmptyDir volume "cache" exceeds the limit "1Gi".' } }

cases:
  - name: again and again
    resources: [*pod, { <<: *pod, name: web-2 }]
    expect: found
    findings: [{ subjects: [web-1, web-2], severity: warning, status: active, message: [shop/web has lost 2 pods, '"cache"'] }]

  - name: once
    resources: [*pod]
    expect: found
    findings: [{ subject: web-1, severity: info, status: past, message: 'exceeds the limit "1Gi"' }]

  - name: it was the node that ran out
    resources: [{ <<: *pod, status: { phase: Failed, reason: Evicted, message: "The node was low on resource: ephemeral-storage." } }]
    expect: clear

  - name: pods were not collected
    expect: unknown
