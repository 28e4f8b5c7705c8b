shared:
  - &inactive { type: ScalingActive, status: False, since: now-1h, reason: FailedGetResourceMetric, message: missing request for cpu }
  - &hpa { kind: HorizontalPodAutoscaler, namespace: shop, name: cart, conditions: [*inactive] }

cases:
  - name: its target has no requests
    resources: [*hpa]
    expect: found
    findings: [{ subject: cart, message: "cart cannot scale: missing request for cpu" }]

  - name: its target was scaled to zero
    resources: [{ <<: *hpa, conditions: [{ <<: *inactive, reason: ScalingDisabled }] }]
    expect: clear

  - name: autoscalers were not collected
    expect: unknown

  - name: a sidecar lacks the request
    resources:
      - <<: *hpa
        spec:
          scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: cart }
          metrics: [{ resource: { name: cpu, target: { type: Utilization } } }]
      - kind: Deployment
        namespace: shop
        name: cart
        spec: { template: { spec: { containers: [{ name: app, resources: { requests: { cpu: 100m } } }, { name: proxy }] } } }
    expect: found
    findings: [{ subject: cart, message: "Deployment cart, whose container proxy has no cpu request" }]
