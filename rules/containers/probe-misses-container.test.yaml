shared:
  - &app { name: app, ports: [{ name: http, containerPort: 8080 }] }
  - &pod { kind: Pod, namespace: shop, name: web, status: { phase: Running, containerStatuses: [{ name: app, ready: false, state: { running: {} } }] } }
  - &failed { object: Pod/shop/web, reason: Unhealthy, message: "Readiness probe failed: dial tcp 10.128.0.2:8081: connect: connection refused" }

cases:
  - name: another port
    resources: [{ <<: *pod, spec: { containers: [{ <<: *app, readinessProbe: { tcpSocket: { port: 8081 } } }] } }]
    events: [*failed]
    expect: found
    findings: [{ subject: web, message: "readiness probe of container app of shop/web calls port 8081, but the container declares 8080 (http)" }]

  - name: a port name that is not defined
    resources: [{ <<: *pod, spec: { containers: [{ <<: *app, readinessProbe: { httpGet: { port: web } } }] } }]
    events: [{ <<: *failed, message: 'Readiness probe errored: strconv.Atoi: parsing "web": invalid syntax' }]
    expect: found
    findings: [{ subject: web, message: names port web }]

  - name: the wrong scheme
    resources: [{ <<: *pod, spec: { containers: [{ <<: *app, readinessProbe: { httpGet: { port: 8080, scheme: HTTPS } } }] } }]
    events: [{ <<: *failed, message: 'Readiness probe failed: http: server gave HTTP response to HTTPS client' }]
    expect: found
    findings: [{ subject: web, message: "uses HTTPS, but port 8080 answers in plain HTTP", advice: scheme to HTTP }]

  - name: the wrong path
    resources: [{ <<: *pod, spec: { containers: [{ <<: *app, readinessProbe: { httpGet: { port: http, path: /helth } } }] } }]
    events: [{ <<: *failed, message: 'Readiness probe failed: HTTP probe failed with statuscode: 404' }]
    expect: found
    findings: [{ subject: web, message: "asks for /helth, which the program does not serve" }]

  - name: a command that the image lacks
    resources: [{ <<: *pod, spec: { containers: [{ <<: *app, readinessProbe: { exec: { command: [curl] } } }] } }]
    events: [{ <<: *failed, message: 'Readiness probe failed: executable file `curl` not found in $PATH' }]
    expect: found
    findings: [{ subject: web, message: not in the image }]

  - name: the right port is refused, so the program is not up
    resources: [{ <<: *pod, spec: { containers: [{ <<: *app, readinessProbe: { grpc: { port: 8080 } } }] } }]
    events: [*failed]
    expect: clear

  - name: the port is not declared, but the program is told to use it
    resources:
      - { <<: *pod, spec: { containers: [{ <<: *app, command: [serve], args: ["--health=:8081"], env: [{ value: x }], readinessProbe: { tcpSocket: { port: 8081 } } }] } }
    events: [*failed]
    expect: clear

  - name: the program says that it is not well
    resources: [{ <<: *pod, spec: { containers: [{ <<: *app, readinessProbe: { httpGet: { port: 8080 } } }] } }]
    events: [{ <<: *failed, message: 'Readiness probe failed: HTTP probe failed with statuscode: 503' }]
    expect: clear

  - name: pods were not collected
    expect: unknown

  - name: plain HTTP to a TLS port
    resources: [{ <<: *pod, spec: { containers: [{ <<: *app, readinessProbe: { httpGet: { port: 8080, scheme: HTTP } } }] } }]
    events: [{ <<: *failed, message: "Readiness probe failed: malformed HTTP response" }]
    expect: found
    findings: [{ subject: web, message: "uses plain HTTP, which port 8080 does not speak", advice: scheme to HTTPS }]

  - name: the container is killed for its memory
    resources:
      - <<: *pod
        spec: { containers: [{ <<: *app, readinessProbe: { tcpSocket: { port: 8081 } } }] }
        status: { containerStatuses: [{ name: app, lastState: { terminated: { exitCode: 137, reason: OOMKilled } } }] }
    events: [*failed]
    expect: clear

  - name: runc misses a command that is given by its path
    resources: [{ <<: *pod, spec: { containers: [{ <<: *app, readinessProbe: { exec: { command: [/bin/check] } } }] } }]
    events: [{ <<: *failed, message: 'Readiness probe failed: exec failed: unable to start container process: exec: "/bin/check": stat /bin/check: no such file or directory' }]
    expect: found
    findings: [{ subject: web, message: runs a command that is not in the image }]
