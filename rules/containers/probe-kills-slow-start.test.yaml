shared:
  - &looping { phase: Running, containerStatuses: [{ name: app, restartCount: 9, state: { waiting: { reason: CrashLoopBackOff } }, lastState: { terminated: { exitCode: 143, reason: Error, startedAt: now-5m, finishedAt: now-4m } } }] }
  - &app { name: app, ports: [{ name: http, containerPort: 8080 }], livenessProbe: { initialDelaySeconds: 30, periodSeconds: 10, failureThreshold: 3, httpGet: { port: 8080 } } }
  - &pod { kind: Pod, namespace: shop, name: web, status: *looping, spec: { terminationGracePeriodSeconds: 30, containers: [*app] } }
  - &failed { object: Pod/shop/web, reason: Unhealthy, message: "Liveness probe failed: dial tcp 10.128.0.2:8080: connect: connection refused" }

cases:
  - name: stopped after a minute each time
    resources: [*pod]
    events: [*failed]
    logs: { "shop/web/app:previous": [Loading the catalog] }
    expect: found
    findings: [{ subject: web, message: ["liveness probe gives container app of shop/web 1m to answer", Loading the catalog] }]

  - name: a startup probe gives it ten minutes
    resources: [{ <<: *pod, spec: { containers: [{ <<: *app, startupProbe: { failureThreshold: 60, tcpSocket: { port: 8080 } } }] } }]
    events: [*failed]
    expect: clear

  - name: the probe calls another port
    resources: [{ <<: *pod, spec: { containers: [{ <<: *app, livenessProbe: { initialDelaySeconds: 30, tcpSocket: { port: 9090 } } }] } }]
    events: [*failed]
    expect: clear

  - name: pods were not collected
    expect: unknown

  - name: the probe has a grace period of its own
    resources:
      - <<: *pod
        spec: { containers: [{ <<: *app, livenessProbe: { periodSeconds: 1, terminationGracePeriodSeconds: 60, httpGet: { port: 8080 } } }] }
    events: [*failed]
    expect: found
    findings: [{ subject: web, message: "3s to answer, and it is stopped after 1m" }]
