shared:
  - &refused { object: ReplicaSet/shop/web-5d8f, reason: FailedCreate, first: now-40m, at: now-2m, count: 20 }
  - &range { kind: LimitRange, namespace: shop, name: sizes, spec: { limits: [{ type: Container, max: { memory: 1Gi }, default: { cpu: 500m } }] } }

cases:
  - name: above the maximum
    resources: [*range]
    events: [{ <<: *refused, message: 'pods "web-x" is forbidden: maximum memory usage per Container is 1Gi, but limit is 2Gi' }]
    expect: found
    findings: [{ subject: web, severity: warning, message: LimitRange sizes sets a maximum of 1Gi for memory }]

  - name: the default limit is below the request
    resources: [*range]
    events: [{ <<: *refused, message: 'Pod "web-x" is invalid: spec.containers[0].resources.requests: Invalid value: "1": must be less than or equal to cpu limit of 500m' }]
    expect: found
    findings: [{ subject: web, message: "LimitRange sizes adds a default cpu limit of 500m, and the pods of shop/web request more: 1." }]

  - name: a quota refuses them
    resources: [*range]
    events: [{ <<: *refused, message: "exceeded quota: budget, requested: limits.memory=2Gi" }]
    expect: clear

  - name: events were not collected
    expect: unknown
