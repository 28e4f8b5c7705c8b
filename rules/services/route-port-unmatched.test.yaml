shared:
  - &pod { kind: Pod, namespace: shop, name: web, labels: { app: web }, conditions: [{ type: Ready, status: True }], spec: { containers: [{ name: app, ports: [{ name: http, containerPort: 8080 }] }] } }
  - &service { kind: Service, namespace: shop, name: web, spec: { selector: { app: web }, ports: [{ name: main, port: 80, targetPort: 8080 }] } }

cases:
  - name: a Route names the Service's number in place of the pod's
    resources: [*pod, *service, { kind: Route, namespace: shop, name: store, spec: { to: { name: web }, port: { targetPort: 80 } } }]
    expect: found
    findings: [{ subject: store, message: "asks for port 80 of Service web, which has only port 80 (main) to 8080" }]

  - name: an Ingress names the pod's number in place of the Service's
    resources: [*pod, *service, { kind: Ingress, namespace: shop, name: store, spec: { defaultBackend: { service: { name: web, port: { number: 8080 } } } } }]
    expect: found
    findings: [{ subject: store, message: Ingress shop/store asks for port 8080 }]

  - name: by name and by the right number
    resources:
      - *pod
      - *service
      - { kind: Route, namespace: shop, name: named, spec: { to: { name: web }, port: { targetPort: main } } }
      - { kind: Route, namespace: shop, name: numbered, spec: { to: { name: web }, port: { targetPort: 8080 } } }
    expect: clear

  - name: a path of an Ingress names a port by a wrong name
    resources:
      - *pod
      - *service
      - { kind: Ingress, namespace: shop, name: store, spec: { rules: [{ http: { paths: [{ backend: { service: { name: web, port: { name: http } } } }] } }] } }
    expect: found
    findings: [{ subject: store, message: Ingress shop/store asks for port http }]

  - name: Services were not collected
    expect: unknown

  - name: a Route gives the pod's number as a string
    resources: [*pod, *service, { kind: Route, namespace: shop, name: store, spec: { to: { name: web }, port: { targetPort: "8080" } } }]
    empty: all
    expect: clear
