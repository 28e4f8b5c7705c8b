shared:
  - &down
    type: Available
    status: False
    since: now-40m
    message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.demo.example.com/healthz": EOF'
  - &operator { kind: ClusterOperator, name: authentication }

cases:
  - name: the route does not answer
    resources: [{ <<: *operator, conditions: [*down] }]
    expect: found
    findings: [{ subject: authentication, message: 'healthz": EOF', evidence: ["status.conditions[0].message"] }]

  - name: the operator's own resource
    resources:
      - kind: AuthenticationOperator
        name: cluster
        conditions: [{ type: IngressStateEndpointsDegraded, status: True, since: now-1h, message: No subsets found for the endpoints of oauth-server }]
    expect: found
    findings: [{ subject: authentication, message: No subsets found }]

  - name: a rollout
    resources: [{ <<: *operator, conditions: [{ <<: *down, since: now-2m }] }]
    expect: clear
    tooNew: [{ subject: authentication }]

  - name: routers move during an update
    version: 4.16.3
    phase: updating
    resources: [{ <<: *operator, conditions: [{ <<: *down, since: now-8m }] }]
    expect: clear

  - name: it waits for kube-apiserver
    resources:
      - <<: *operator
        conditions: [{ <<: *down, message: "WellKnownAvailable: the oauth endpoint is not yet served and authentication operator keeps waiting" }]
    expect: clear

  - name: nothing was collected
    expect: unknown
