shared:
  - &kill { reason: OOMKilled, exitCode: 137, startedAt: now-25m, finishedAt: now-20m }
  - &status { name: app, restartCount: 8, state: { waiting: { reason: CrashLoopBackOff } }, lastState: { terminated: *kill } }
  - &running { <<: *status, ready: true, state: { running: {} } }
  - &limited { name: app, resources: { limits: { memory: 64Mi } } }
  - &pod { kind: Pod, namespace: shop, name: cart, spec: { containers: [*limited] }, status: { phase: Running, containerStatuses: [*status] } }

cases:
  - name: a crash loop at the limit
    resources: [*pod]
    expect: found
    findings: [{ subject: cart, message: killed at its memory limit of 64Mi, evidence: [OOMKilled] }]
    causes: [pod-crashloop]

  - name: running between kills, with the limit in its status
    resources: [{ <<: *pod, spec: {}, status: { phase: Running, containerStatuses: [{ <<: [*running, *limited] }] } }]
    expect: found
    findings: [{ subject: cart, message: 64Mi }]

  - name: an init container
    resources: [{ <<: *pod, spec: { initContainers: [*limited] }, status: { phase: Pending, initContainerStatuses: [*status] } }]
    expect: found
    findings: [{ subject: cart, message: Container app of shop/cart keeps being killed at its memory limit of 64Mi }]

  - name: no limit is set
    resources: [{ <<: *pod, spec: { containers: [{ name: app }] } }]
    expect: clear

  - name: killed by a probe
    resources: [{ <<: *pod, status: { phase: Running, containerStatuses: [{ <<: *status, lastState: { terminated: { <<: *kill, reason: Error } } }] } }]
    expect: clear

  - name: one kill
    resources: [{ <<: *pod, status: { phase: Running, containerStatuses: [{ <<: *running, restartCount: 1 }] } }]
    expect: clear

  - name: an old kill
    resources: [{ <<: *pod, status: { phase: Running, containerStatuses: [{ <<: *running, lastState: { terminated: { <<: *kill, finishedAt: now-2d } } }] } }]
    expect: clear

  - name: pods were not collected
    expect: unknown
