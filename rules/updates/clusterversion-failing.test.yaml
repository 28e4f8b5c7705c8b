shared:
  - &cv
    kind: ClusterVersion
    name: version
    spec: { desiredUpdate: { version: 4.16.2 } }
    status: { history: [{ version: 4.15.9, state: Completed, startedTime: now-30d, completionTime: now-29d }] }

cases:
  - name: the request is invalid
    resources:
      - <<: *cv
        conditions:
          - type: Invalid
            status: True
            since: now-2h
            reason: InvalidClusterVersion
            message: 'The cluster version is invalid: spec.desiredUpdate.version'
    expect: found
    findings: [{ subject: version, message: ClusterVersion has Invalid=True }]

  - name: it fails on an operator that was not collected
    resources:
      - <<: *cv
        conditions:
          - type: Failing
            status: True
            since: now-2h
            reason: ClusterOperatorDegraded
            message: 'Cluster operator dns is degraded'
    expect: found
    findings: [{ subject: version, message: dns is degraded }]

  - name: the operator speaks for itself
    resources:
      - { kind: ClusterOperator, name: dns }
      - <<: *cv
        conditions:
          - type: Failing
            status: True
            since: now-2h
            reason: ClusterOperatorDegraded
            message: 'Cluster operator dns is degraded'
    expect: clear

  - name: ClusterVersion was not collected
    expect: unknown

  - name: the request became invalid minutes ago
    resources: [{ <<: *cv, conditions: [{ type: Invalid, status: True, since: now-5m }] }]
    expect: clear
    tooNew: [{ subject: version }]
