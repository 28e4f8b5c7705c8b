shared:
  - &pod { kind: Pod, namespace: shop, name: web, labels: { app: web }, conditions: [{ type: Ready, status: True }], spec: { containers: [{ name: app, ports: [{ name: http, containerPort: 8080 }] }] } }
  - &service { kind: Service, namespace: shop, name: web, spec: { clusterIP: 172.30.0.9, selector: { app: web }, ports: [{ name: main, port: 80, targetPort: 8080 }] } }
  - &route { kind: Route, namespace: shop, name: store, spec: { to: { name: web } } }
  - &client { kind: Pod, namespace: shop, name: cart, labels: { app: cart }, status: { containerStatuses: [{ name: app, restartCount: 9, lastState: { terminated: { exitCode: 1 } } }] } }
  - &wrong { <<: *service, spec: { selector: { app: web }, ports: [{ port: 80, targetPort: 9090 }] } }

cases:
  - name: a name that no pod defines
    resources: [*pod, { <<: *service, spec: { selector: { app: web }, ports: [{ port: 443, targetPort: https }] } }]
    expect: found
    findings: [{ subject: web, severity: warning, message: "leads to port https, but the pods of web declare only 8080 (http)" }]

  - name: a wrong number, and a client that is refused
    resources: [*pod, *wrong, *client]
    logs: { "shop/cart/app:previous": ["error: dial tcp web.shop.svc:80: connect: connection refused"] }
    expect: found
    findings: [{ subject: web, severity: warning, message: [leads to port 9090, shop/cart fails to call it] }]

  - name: an undeclared number behind a Route may still work
    resources: [*pod, *wrong, *route]
    expect: found
    findings: [{ subject: web, severity: info, message: leads to port 9090 }]

  - name: the client calls the container's port
    resources: [*pod, *service, *client]
    logs: { "shop/cart/app:previous": ["curl: (28) Failed to connect to web port 8080: Connection timed out"] }
    expect: found
    findings: [{ subject: web, message: "on port 8080, but it has only 80 (main)" }]

  - name: an undeclared number that nobody misses
    resources: [*pod, *wrong, { kind: Endpoints, namespace: shop, name: web, subsets: [{ ports: [{ port: 9090 }] }] }]
    expect: clear

  - name: the probe shows that it listens there
    resources:
      - { <<: *pod, spec: { containers: [{ ports: [{ containerPort: 8080 }], readinessProbe: { httpGet: { port: 9090 }, tcpSocket: { port: 9090 } } }] } }
      - *wrong
      - *route
    expect: clear

  - name: the ports agree
    resources: [*pod, *service, *route]
    expect: clear

  - name: Services were not collected
    expect: unknown
