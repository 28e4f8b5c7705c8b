shared:
  - &inactive { type: ScalingActive, status: False, since: now-1h, reason: FailedGetResourceMetric, message: missing request for cpu }
  - &hpa { kind: HorizontalPodAutoscaler, namespace: shop, name: cart, conditions: [*inactive] }

cases:
  - name: its target has no requests
    resources: [*hpa]
    expect: found
    findings: [{ message: "cart cannot scale: missing request for cpu" }]

  - name: its target was scaled to zero
    resources: [{ <<: *hpa, conditions: [{ <<: *inactive, reason: ScalingDisabled }] }]
    expect: clear

  - name: autoscalers were not collected
    expect: unknown
