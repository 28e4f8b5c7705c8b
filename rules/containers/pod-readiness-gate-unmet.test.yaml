shared:
  - &running { type: ContainersReady, status: True, since: now-1h }
  - &pod { kind: Pod, namespace: shop, name: web, spec: { readinessGates: [{ conditionType: example.com/target }] } }

cases:
  - name: the load balancer never takes the pod
    resources: [{ <<: *pod, conditions: [*running, { type: example.com/target, status: False, message: Health checks failed }] }]
    expect: found
    findings: [{ subject: web, message: [Readiness gate example.com/target is not met, Health checks failed] }]

  - name: its containers are not ready either
    resources: [{ <<: *pod, conditions: [{ <<: *running, status: False }] }]
    expect: clear

  - name: pods were not collected
    expect: unknown
