shared:
  - &bad { type: Degraded, status: True, since: now-40m }
  - &console { kind: ClusterOperator, name: console }
  - &no-host
    <<: *console
    conditions: [{ <<: *bad, message: "RouteHealthDegraded: failed to GET route: dial tcp: lookup console-openshift-console.apps.demo.example.com on 172.30.0.10:53: no such host" }]

cases:
  - name: the console's name does not exist
    resources: [*no-host, { kind: IngressConfig, name: cluster, spec: { domain: apps.demo.example.com } }]
    expect: found
    findings: [{ subject: default, message: no record for console-openshift-console.apps.demo.example.com, advice: "Create *.apps.demo.example.com", evidence: [no such host] }]
    causes: [console-unavailable]

  - name: the canary's log
    resources:
      - { kind: ClusterOperator, name: ingress, conditions: [{ <<: *bad, message: Canary route checks for the default ingress controller are failing }] }
    logs:
      openshift-ingress-operator/ingress-operator-1/ingress-operator:
        - { at: now-1m, text: 'error performing canary route check {"error": "error sending canary HTTP request: DNS error"}' }
    expect: found
    findings: [{ subject: default, message: DNS error }]
    causes: [ingress-canary-failing]

  - name: the lookup times out
    resources: [{ <<: *console, conditions: [{ <<: *bad, message: "RouteHealthDegraded: DNS error: lookup console-openshift-console.apps.demo.example.com: i/o timeout" }] }]
    expect: clear

  - name: a Service's name
    resources: [{ <<: *console, conditions: [{ <<: *bad, message: "RouteHealthDegraded: lookup console.openshift-console.svc on 172.30.0.10:53: no such host" }] }]
    expect: clear

  - name: early in an install
    version: 4.16.3
    phase: installing
    resources: [*no-host]
    expect: clear
    tooNew: [{ subject: default, message: no such host }]

  - name: nothing was collected
    expect: unknown

  - name: the IngressController has no router, and gives only a reason
    empty: all
    resources:
      - kind: ClusterOperator
        name: console
        conditions: [{ type: Degraded, status: True, since: now-1h, message: "RouteHealthDegraded: lookup a.apps.demo.example.com: no such host" }]
      - kind: IngressController
        namespace: openshift-ingress-operator
        name: default
        status: { availableReplicas: 0 }
        conditions: [{ type: Available, status: False, reason: IngressControllerUnavailable }]
    expect: clear

  - name: a newer console names the error as it exits
    resources:
      - kind: ClusterOperator
        name: console
        conditions:
          - { type: Available, status: False, since: now-1h, message: "DeploymentAvailable: 0 replicas available for console deployment" }
    logs:
      openshift-console/console-5d9c7b-h2x4k/console:previous:
        - at: now-4m
          text: >-
            Error initializing authenticator: failed to construct OAuth endpoint cache: failed to setup an async cache -
            caching func returned error: dial tcp: lookup oauth-openshift.apps.demo.example.com on 172.30.0.10:53: no such host
    expect: found
    findings: [{ subject: default, message: no record for oauth-openshift.apps.demo.example.com }]
