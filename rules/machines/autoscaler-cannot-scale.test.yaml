shared:
  - &pod
    kind: Pod
    namespace: openshift-monitoring
    name: prometheus-k8s-1
    status: { phase: Pending }
    conditions:
      - { type: PodScheduled, status: False, since: now-50m, reason: Unschedulable, message: "0/6 nodes are available: 3 Insufficient memory." }
  - &scaler
    kind: MachineAutoscaler
    namespace: openshift-machine-api
    name: zone-a
    spec: { maxReplicas: 3, scaleTargetRef: { name: demo-worker-a } }
  - &set { kind: MachineSet, namespace: openshift-machine-api, name: demo-worker-a, spec: { replicas: 3 } }
  - &declined
    object: Pod/shop/cart-1
    type: Normal
    reason: NotTriggerScaleUp
    message: "pod didn't trigger scale-up: 1 max node group size reached"
    first: now-40m
    at: now-1m

cases:
  - name: every machine set is at its maximum
    resources: [*pod, *scaler, *set]
    expect: found
    findings: [{ subjects: [zone-a, prometheus-k8s-1], message: at its maximum (zone-a) }]
    causes: [pod-unschedulable]

  - name: the cluster is at its node limit
    resources:
      - *pod
      - { kind: ClusterAutoscaler, name: default, spec: { resourceLimits: { maxNodesTotal: 1 } } }
      - { kind: Node, name: worker-a }
    expect: found
    findings: [{ subjects: [default, prometheus-k8s-1], message: limit of 1 nodes }]

  - name: only an event tells
    events: [*declined]
    expect: found
    findings: [{ subject: cart-1, message: max node group size reached }]

  - name: only an alert tells
    alerts: [{ name: ClusterAutoscalerNotSafeToScale }]
    expect: found
    findings: [{ subject: default, message: ClusterAutoscalerNotSafeToScale is firing }]

  - name: pods that were not collected wait, and every machine set is at its maximum
    resources: [*scaler, *set]
    alerts: [{ name: ClusterAutoscalerUnschedulablePods }]
    expect: found
    findings: [{ subject: default, message: ClusterAutoscalerUnschedulablePods is firing }]

  - name: a pod that no new node would suit sets off the alert
    resources: [*scaler, { <<: *set, spec: { replicas: 1 } }]
    alerts: [{ name: ClusterAutoscalerUnschedulablePods }]
    events: [{ <<: *declined, message: "pod didn't trigger scale-up: 1 node(s) didn't match Pod's node affinity/selector" }]
    empty: all
    expect: clear

  - name: a new Machine is on its way
    resources:
      - *pod
      - *scaler
      - *set
      - { kind: Machine, namespace: openshift-machine-api, name: demo-worker-3, created: now-3m, status: { phase: Provisioned } }
    events: [*declined]
    empty: all
    expect: clear

  - name: no autoscaler is configured
    resources: [*pod, *set]
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown
