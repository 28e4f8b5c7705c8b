shared:
  - &pod { kind: Pod, namespace: shop, name: web-1, created: now-5m, metadata: { ownerReferences: [{ kind: ReplicaSet, name: web-5d8f }] }, spec: { nodeName: worker-a }, status: { phase: Failed, reason: SysctlForbidden, message: 'Pod was rejected: forbidden sysctl: "net.core.somaxconn" not allowlisted' } }

cases:
  - name: a sysctl that the node does not allow
    resources: [*pod, { <<: *pod, name: web-2 }, { <<: *pod, name: web-3 }]
    expect: found
    findings: [{ subjects: [web-1, web-2, web-3], message: [worker-a has rejected 3 pods of shop/web, somaxconn], advice: allowedUnsafeSysctls }]

  - name: the others are from last week
    resources: [*pod, { <<: *pod, name: web-2, created: now-7d }, { <<: *pod, name: web-3, created: now-7d }]
    expect: clear

  - name: pods were not collected
    expect: unknown
