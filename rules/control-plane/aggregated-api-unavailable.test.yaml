shared:
  - &down
    type: Available
    status: False
    since: now-20m
    message: 'APIServicesAvailable: "apps.openshift.io.v1" is not ready: an attempt failed with statusCode = 503'
  - &operator { kind: ClusterOperator, name: openshift-apiserver, conditions: [*down] }
  - &api
    kind: APIService
    name: v1.user.openshift.io
    spec: { service: { namespace: openshift-oauth-apiserver, name: api } }
    conditions: [{ <<: *down, message: failing or missing response }]
  - &refused
    - type: Degraded
      status: True
      since: now-20m
      message: the server is currently unable to handle the request (get routes.route.openshift.io console)

cases:
  - name: the operator says so
    resources: [*operator, { <<: *operator, name: console, conditions: *refused }]
    expect: found
    findings: [{ subject: openshift-apiserver, severity: critical, message: statusCode = 503 }]
    causes: [clusteroperator-unhealthy]

  - name: only the APIService
    resources: [*api]
    expect: found
    findings: [{ subjects: [authentication, v1.user.openshift.io], message: is unavailable. failing or missing response }]

  - name: only its clients
    resources:
      [{ <<: *operator, name: console, conditions: *refused }, { <<: *operator, name: monitoring, conditions: *refused }]
    expect: found
    findings: [{ subject: openshift-apiserver, message: console and monitoring are turned away }]

  - name: the metrics API
    resources: [{ <<: *api, name: v1beta1.metrics.k8s.io, spec: { service: { namespace: openshift-monitoring } } }]
    expect: found
    findings: [{ subject: v1beta1.metrics.k8s.io, severity: warning, message: missing response }]

  - name: one of three pods is being drained
    resources:
      - <<: *operator
        conditions:
          - type: Degraded
            status: True
            since: now-20m
            message: "APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable"
    empty: all
    expect: clear

  - name: for a few seconds
    resources: [{ <<: *operator, conditions: [{ <<: *down, since: now-20s }] }]
    empty: all
    expect: clear
    tooNew: [{ subject: openshift-apiserver }]

  - name: route checks are dropped while Routes cannot be listed
    resources:
      - kind: ClusterOperator
        name: openshift-apiserver
        conditions: [{ type: Available, status: False, since: now-1h, message: "APIServicesAvailable: not ready" }]
      - kind: ClusterOperator
        name: console
        conditions:
          - type: Available
            status: False
            since: now-1h
            message: 'RouteHealthAvailable: failed to GET route: Get "https://console-openshift-console.apps.demo.example.com": EOF'
    expect: found
    findings: [{ subject: openshift-apiserver, message: not served }]
    causes: [console-unavailable]

  - name: nothing was collected
    expect: unknown
