shared:
  - &refused
    routerName: default
    conditions: [{ type: Admitted, status: "False", reason: HostAlreadyClaimed, message: an older route exposes this host }]
  - &route { kind: Route, namespace: shop, name: cart, status: { ingress: [*refused] } }

cases:
  - name: the host is taken
    resources: [*route]
    expect: found
    findings: [{ subject: cart, severity: info, message: shop/cart (HostAlreadyClaimed) }]

  - name: the console's own route
    resources: [{ <<: *route, namespace: openshift-console, name: console }]
    expect: found
    findings: [{ subject: console, message: older route exposes this host, severity: warning }]

  - name: another router serves it
    resources: [{ <<: *route, status: { ingress: [*refused, { conditions: [{ type: Admitted, status: "True" }] }] } }]
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: a platform Route was refused a minute ago
    resources:
      - <<: *route
        namespace: openshift-console
        status: { ingress: [{ conditions: [{ type: Admitted, status: "False", lastTransitionTime: now-1m }] }] }
    expect: clear
    tooNew: [{ subject: cart }]
