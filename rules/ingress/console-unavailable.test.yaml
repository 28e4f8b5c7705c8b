shared:
  - &down
    kind: ClusterOperator
    name: console
    conditions: [{ type: Available, status: False, since: now-40m, message: "DeploymentAvailable: 0 replicas available for console deployment" }]

cases:
  - name: no pod is available, for want of the OAuth server
    resources:
      - *down
      - { kind: ClusterOperator, name: authentication, conditions: [{ type: Degraded, status: True, since: now-45m, message: "RouteHealthDegraded: failed to GET route: EOF" }] }
    expect: found
    findings: [{ subject: console, message: 0 replicas available }]
    causedBy: [oauth-route-unreachable]

  - name: only its log
    logs:
      openshift-console/console-5d9c7b-h2x4k/console: [{ at: now-20m, repeat: 20, every: 1m, text: "error contacting auth provider (retrying in 10s): EOF" }]
    expect: found
    findings: [{ subject: console, message: error contacting auth provider }]

  - name: it was removed
    resources: [*down, { kind: ConsoleOperator, name: cluster, spec: { managementState: Removed } }]
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: its pods are being replaced
    resources: [{ <<: *down, conditions: [{ type: Available, status: False, since: now-2m, message: "RouteHealthAvailable: EOF" }] }]
    expect: clear
    tooNew: [{ subject: console }]

  - name: its log has told of it for a minute
    empty: all
    missing: [Pod]
    logs:
      openshift-console/console-5d9c7b-h2x4k/console:
        - { at: now-1m, repeat: 6, every: 10s, text: "error contacting auth provider (retrying in 10s): EOF" }
    expect: clear
    tooNew: [{ subject: console, message: error contacting auth provider }]
