shared:
  - &pod { kind: Pod, namespace: shop, name: web, created: now-3h, spec: { schedulingGates: [{ name: example.com/queue }] }, status: { phase: Pending } }

cases:
  - name: gated for hours
    resources: [*pod]
    expect: found
    findings: [{ subject: web, severity: info, message: Scheduling gate example.com/queue holds back 1 pod of shop/web }]

  - name: minutes in a queue
    resources: [{ <<: *pod, created: now-20m }]
    expect: clear

  - name: pods were not collected
    expect: unknown
