shared:
  - &pod { kind: Pod, namespace: shop, name: web, labels: { app: web }, conditions: [{ type: Ready, status: True }], spec: { containers: [{ name: app, ports: [{ name: http, containerPort: 8080 }] }] } }
  - &service { kind: Service, namespace: shop, name: front, spec: { selector: { app: wbe }, ports: [{ port: 80, targetPort: http }] } }
  - &route { kind: Route, namespace: shop, name: store, spec: { to: { name: front } } }

cases:
  - name: a Route leads to a Service with a mistyped selector
    resources: [*pod, *service, *route]
    expect: found
    findings: [{ subject: front, severity: warning, message: "selects app=wbe, which no pod has. The pods of web have app=web. Route store leads to it." }]

  - name: nothing shows that it is used
    resources: [*pod, *service, { kind: Endpoints, namespace: shop, name: front }]
    expect: found
    findings: [{ subject: front, severity: info, message: [selects app=wbe, have app=web] }]

  - name: its workload is scaled to zero
    resources: [*pod, *service, *route, { kind: Deployment, namespace: shop, name: old, spec: { template: { metadata: { labels: { app: wbe } } } } }]
    expect: clear

  - name: a standby Service, while another reaches the pods
    resources: [*pod, *service, { <<: *service, name: live, spec: { clusterIP: 172.30.0.9, selector: { app: web } } }]
    expect: clear

  - name: its Endpoints have addresses
    resources: [*pod, *service, { kind: Endpoints, namespace: shop, name: front, subsets: [{ addresses: [{ ip: 10.128.0.5 }] }] }]
    expect: clear

  - name: Services were not collected
    expect: unknown
