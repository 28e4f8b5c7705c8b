shared:
  - &pod
    kind: Pod
    namespace: openshift-monitoring
    name: metrics-server-1
    created: now-40m
    spec: { nodeName: worker-a }
    conditions: [{ type: Ready, status: False, since: now-40m }]
    status: { phase: Pending, containerStatuses: [{ name: main, state: { waiting: { reason: ContainerCreating } } }] }
  - &event
    object: Pod/openshift-monitoring/metrics-server-1
    reason: FailedCreatePodSandBox
    at: now-3m
    message: 'plugin type="multus" failed (add): failed to configure pod interface: timed out waiting for OVS port binding'

cases:
  - name: ports are not bound on one node, addresses not assigned on another
    resources: [*pod, { <<: *pod, name: metrics-server-2, spec: { nodeName: worker-b } }]
    events:
      - *event
      - { <<: *event, object: Pod/openshift-monitoring/metrics-server-2, message: "failed to get pod annotation: context deadline exceeded" }
    expect: found
    findings:
      - { subject: metrics-server-1, message: on worker-a get no network, advice: spec.nodeName=worker-a }
      - { subject: metrics-server-2, message: does not assign their addresses }

  - name: events alone
    events: [{ <<: *event, reason: ErrorAddingLogicalPort, message: addLogicalPort failed for the pod }]
    expect: found
    findings: [{ subject: metrics-server-1, message: addLogicalPort failed }]

  - name: an operator quotes the error of its installer pod
    resources:
      - { kind: Node, name: master-0, labels: { node-role.kubernetes.io/master: "" } }
      - kind: ClusterOperator
        name: kube-apiserver
        conditions:
          - type: Degraded
            status: True
            since: now-30m
            message: >-
              InstallerPodNetworkingDegraded: Pod "installer-9-master-0" on node "master-0" observed degraded networking:
              Failed to create pod sandbox: timed out waiting for OVS port binding
    expect: found
    findings: [{ subject: kube-apiserver, severity: critical, message: on master-0 }]

  - name: the pod has started since
    resources: [{ <<: *pod, conditions: [{ type: Ready, status: True }], status: { phase: Running } }]
    events: [*event]
    expect: clear

  - name: the pod has started, and crashes
    resources: [{ <<: *pod, status: { phase: Running, containerStatuses: [{ state: { waiting: { reason: CrashLoopBackOff } } }] } }]
    events: [*event]
    expect: clear

  - name: the pod is gone
    events: [*event]
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: the pod has since started, though it is not ready
    empty: all
    resources:
      - kind: Pod
        namespace: shop
        name: web-0
        status: { phase: Running, containerStatuses: [{ name: web, state: { running: { startedAt: now-1m } } }] }
    events: [{ object: Pod/shop/web-0, reason: FailedCreatePodSandBox, at: now-3m, message: timed out waiting for OVS port binding }]
    expect: clear

  - name: the event's reason tells, whatever its message
    events: [{ object: Pod/shop/cart-1, reason: ErrorAddingLogicalPort, at: now-2m, message: "failed to set annotation on pod cart-1" }]
    expect: found
    findings: [{ subject: cart-1, message: does not assign their addresses }]

  - name: a newer controller gives a general reason
    events: [{ object: Pod/shop/cart-1, reason: ErrorUpdatingResource, at: now-2m, message: "addLogicalPort failed for shop/cart-1" }]
    expect: found
    findings: [{ subject: cart-1, message: cart-1. addLogicalPort failed for shop/cart-1 }]

  - name: an early release waits for flows on the bridge
    events: [{ object: Pod/shop/cart-1, reason: FailedCreatePodSandBox, at: now-2m, message: "timed out dumping br-int flow entries for sandbox" }]
    expect: found
    findings: [{ subject: cart-1, message: does not bind their ports }]

  - name: the pod is two minutes old
    resources: [{ <<: *pod, created: now-2m }]
    events: [{ <<: *event, at: now-10s }]
    expect: clear
    tooNew: [{ subject: metrics-server-1 }]

  - name: it fails again and again in the first hour of an install
    phase: installing
    resources: [*pod]
    events: [{ <<: *event, count: 40 }]
    expect: found
    findings: [{ subject: metrics-server-1, message: OVS port binding }]
