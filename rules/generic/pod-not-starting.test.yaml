shared:
  - &pod
    kind: Pod
    namespace: shop
    name: cart
    created: now-40m
    spec: { nodeName: worker-a }
    status: { phase: Pending, containerStatuses: [{ name: app, state: { waiting: { reason: ContainerCreating } } }] }
  - &pulling
    phase: Pending
    containerStatuses: [{ name: app, image: "registry.example.com/shop/app:1", state: { waiting: { reason: ImagePullBackOff, message: Back-off pulling image } } }]
  - &unready { phase: Running, containerStatuses: [{ name: app, ready: false, state: { running: {} } }] }

cases:
  - name: a mount fails, as an event tells
    resources: [*pod]
    events: [{ object: Pod/shop/cart, reason: FailedMount, at: now-20m, message: secret "cart-tls" not found }]
    expect: found
    findings: [{ subject: cart, message: '1 pod of shop/cart: stuck in ContainerCreating for 40m. secret "cart-tls" not found' }]

  - name: the same pull fails for two workloads
    resources: [{ <<: *pod, status: *pulling }, { <<: *pod, name: till, status: *pulling }]
    expect: found
    findings: [{ subjects: [cart, till], message: stuck in ImagePullBackOff }]

  - name: a configuration error after a finished init container
    resources:
      - <<: *pod
        status:
          phase: Pending
          initContainerStatuses: [{ name: setup, state: { terminated: { exitCode: 0 } } }]
          containerStatuses: [{ name: app, state: { waiting: { reason: CreateContainerConfigError, message: configmap "cart" not found } } }]
    expect: found
    findings: [{ subject: cart, message: 'CreateContainerConfigError for 40m. configmap "cart" not found' }]

  - name: the kubelet never took it up
    resources: [{ <<: *pod, status: { phase: Pending } }]
    expect: found
    findings: [{ subject: cart, message: stuck in Pending }]

  - name: its second init container never ends
    resources:
      - <<: *pod
        status:
          phase: Pending
          initContainerStatuses: [{ name: setup, state: { terminated: { exitCode: 0 } } }, { name: wait, state: { running: {} } }]
    expect: found
    findings: [{ subject: cart, message: stuck in Pending for 40m }]

  - name: it runs, and fails its probe
    resources: [{ <<: *pod, status: *unready, conditions: [{ type: Ready, status: False, since: now-30m }] }]
    events: [{ object: Pod/shop/cart, reason: Unhealthy, at: now-1m, message: "Readiness probe failed: 503" }]
    expect: found
    findings: [{ subject: cart, message: "running but not ready for 30m. Readiness probe failed: 503" }]

  - name: the phase and the Ready condition are stale
    resources: [{ <<: *pod, conditions: [{ type: Ready, status: True }], status: { <<: *pulling, phase: Running } }]
    expect: found
    findings: [{ subject: cart, message: stuck in ImagePullBackOff }]

  - name: a Job's pod at work
    resources:
      - <<: *pod
        metadata: { ownerReferences: [{ kind: Job, name: report }] }
        status: *unready
        conditions: [{ type: Ready, status: False, since: now-30m }]
    expect: clear

  - name: an installer that its operator already complains of
    resources:
      - { <<: *pod, namespace: openshift-etcd, name: installer-7-master-0 }
      - { kind: ClusterOperator, name: etcd, conditions: [{ type: Degraded, status: True, since: now-30m, message: 'InstallerPodContainerWaitingDegraded: Pod "installer-7-master-0" is waiting' }] }
    expect: clear

  - name: minutes old
    resources: [{ <<: *pod, created: now-4m }]
    expect: clear

  - name: a crash loop has its own rule
    resources: [{ <<: *pod, status: { phase: Running, containerStatuses: [{ name: app, state: { waiting: { reason: CrashLoopBackOff } } }] } }]
    expect: clear

  - name: pods were not collected
    expect: unknown

  - name: an init container that never ends
    resources:
      - kind: Pod
        namespace: shop
        name: cart-0
        spec: { nodeName: worker-a }
        status: { phase: Pending, initContainerStatuses: [{ name: wait, state: { running: { startedAt: now-1h } } }] }
    logs:
      shop/cart-0/wait: ["db:5432 - no response"]
    expect: found
    findings: [{ subject: cart-0, message: "Init container wait has not finished. Its last line is: db:5432 - no response" }]
