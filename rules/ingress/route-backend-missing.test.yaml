shared:
  - &route { kind: Route, namespace: shop, name: cart, spec: { to: { name: cart } } }
  - &service { kind: Service, namespace: shop, name: cart, spec: { selector: { app: cart } } }
  - &pod { kind: Pod, namespace: shop, name: cart-1, labels: { app: cart } }

cases:
  - name: a wrong selector and a wrong name
    resources:
      - *route
      - *service
      - { <<: *pod, labels: { app: basket } }
      - { kind: Ingress, namespace: shop, name: till, spec: { rules: [{ http: { paths: [{ backend: { service: { name: til } } }] } }] } }
    expect: found
    findings: [{ subject: cart, message: "which selects no pod; till leads to Service til, which does not exist" }]

  - name: all is in place
    resources: [*route, *service, *pod]
    expect: clear

  - name: Services were not collected
    resources: [*route]
    expect: unknown
