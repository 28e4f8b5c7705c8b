shared:
  - &bad { type: Degraded, status: True, since: now-40m }
  - &authentication
    kind: ClusterOperator
    name: authentication
    conditions: [{ <<: *bad, message: 'OAuthServerRouteEndpointAccessibleControllerDegraded: Get "https://oauth-openshift.apps.demo.example.com/healthz": EOF' }]
  - &console
    kind: ClusterOperator
    name: console
    conditions: [{ <<: *bad, message: "RouteHealthDegraded: failed to GET route: dial tcp 192.0.2.20:443: connect: connection refused" }]
  - &router { kind: Pod, namespace: openshift-ingress, name: router-default-6b7f9c-aaaaa, conditions: [{ type: Ready, status: True }] }

cases:
  - name: routers run, and connections are dropped
    resources: [*authentication, *console, *router]
    expect: found
    findings: [{ subject: default, message: authentication and console get no answer }]
    causes: [oauth-route-unreachable, console-unavailable]

  - name: the API server answers
    resources:
      - <<: *console
        conditions: [{ <<: *bad, message: "RouteHealthDegraded: x509: certificate is valid for api-int.demo.example.com, not console-openshift-console.apps.demo.example.com" }]
    expect: found
    findings: [{ subject: default, message: lead to the API server }]

  - name: no router is ready
    resources: [*authentication, *console, { <<: *router, conditions: [{ type: Ready, status: False }] }]
    expect: clear

  - name: the router's node is gone
    resources:
      - *authentication
      - *console
      - { <<: *router, spec: { nodeName: worker-a } }
      - { kind: Node, name: worker-a, conditions: [{ type: Ready, status: Unknown }] }
    expect: clear

  - name: it is the API that does not answer
    resources: [{ <<: *console, conditions: [{ <<: *bad, message: "RouteHealthDegraded: Timeout (get routes.route.openshift.io console)" }] }]
    expect: clear

  - name: no OAuth server is ready
    resources: [*authentication, *console, { kind: Pod, namespace: openshift-authentication, name: oauth-openshift-1 }]
    expect: clear

  - name: another route works
    resources: [*authentication, { <<: *console, conditions: [{ type: Available, status: True }, { type: Degraded, status: False }] }]
    expect: clear

  - name: the name does not resolve
    resources: [*authentication, { <<: *console, conditions: [{ <<: *bad, message: "RouteHealthDegraded: lookup console.apps.demo.example.com: i/o timeout" }] }]
    expect: clear

  - name: routers are moving
    resources: [{ <<: *console, conditions: [{ <<: *bad, since: now-2m, message: "RouteHealthDegraded: EOF" }] }]
    expect: clear
    tooNew: [{ subject: default }]

  - name: nothing was collected
    expect: unknown

  - name: one check is refused, and the canary fails without saying how
    resources:
      - *console
      - { kind: ClusterOperator, name: ingress, conditions: [{ <<: *bad, message: Canary route checks are failing }] }
      - { kind: ClusterOperator, name: authentication, conditions: [{ type: Available, status: True }, { type: Degraded, status: False }] }
    expect: found
    findings: [{ subject: default, message: connection refused }]
    causes: [ingress-canary-failing, console-unavailable]

  - name: the balancer answers in plain HTTP
    resources: [{ <<: *console, conditions: [{ <<: *bad, message: "RouteHealthDegraded: http: server gave HTTP response to HTTPS client" }] }]
    expect: found
    findings: [{ subject: default, message: HTTP response to HTTPS client }]

  - name: routers have no node, and their pods were not collected
    resources:
      - *authentication
      - *console
      - &unscheduled { kind: ClusterOperator, name: ingress, conditions: [{ <<: *bad, message: Some pods are not scheduled }] }
    expect: clear

  - name: one router has no node, and another serves
    resources: [*authentication, *console, *unscheduled, *router]
    expect: found
    findings: [{ subject: default, message: 'down: OAuthServerRouteEndpointAccessibleControllerDegraded: Get "https://oauth-openshift.apps.demo.example.com/healthz": EOF' }]

  - name: the routers were given the API's certificate
    resources:
      - { kind: ClusterOperator, name: authentication, conditions: [{ type: Degraded, status: True, since: now-40m, message: 'RouterCertsDegraded: certificate could not validate route hostname oauth-openshift.apps.demo.example.com: x509: certificate is valid for api.demo.example.com, not oauth-openshift.apps.demo.example.com' }] }
    expect: clear

  - name: one router has no node, and the IngressController counts another
    resources:
      - *authentication
      - *console
      - *unscheduled
      - { kind: IngressController, namespace: openshift-ingress-operator, name: default, status: { availableReplicas: 1 } }
    expect: found
    findings: [{ subject: default, message: 'down: OAuthServerRouteEndpointAccessibleControllerDegraded: Get "https://oauth-openshift.apps.demo.example.com/healthz": EOF' }]

  - name: requests run out of time while the resolver does not answer
    resources: [{ <<: *console, conditions: [{ <<: *bad, message: "RouteHealthDegraded: context deadline exceeded" }] }]
    logs:
      openshift-dns/dns-default-x7k2p/dns:
        - { at: now-30m, repeat: 60, every: 30s, text: "[ERROR] plugin/errors: 2 a.example.com. A: read udp 10.128.2.4:4001->192.0.2.53:53: i/o timeout" }
    expect: clear
