shared:
  - &status { name: app, ready: true, restartCount: 12, lastState: { terminated: { exitCode: 1, finishedAt: now-20m } } }
  - &pod { kind: Pod, namespace: shop, name: cart, created: now-1d, status: { phase: Running, containerStatuses: [*status] } }

cases:
  - name: twelve times in a day
    resources: [*pod]
    expect: found
    findings: [{ subject: cart, message: "restarted up to 12 times, last 20m ago" }]

  - name: twelve times in a year
    resources: [{ <<: *pod, created: now-365d }]
    expect: clear

  - name: pods were not collected
    expect: unknown

  - name: its last error is quoted
    resources: [*pod]
    logs: { "shop/cart/app:previous": ["error: the queue is gone"] }
    expect: found
    findings: [{ subject: cart, message: "It said: error: the queue is gone" }]
