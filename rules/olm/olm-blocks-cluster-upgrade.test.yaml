shared:
  - &limit shop/queue.v1 is incompatible with OpenShift minor versions greater than 4.15
  - &operator
    kind: ClusterOperator
    name: operator-lifecycle-manager
    conditions: [{ type: Upgradeable, status: False, reason: IncompatibleOperatorsInstalled, message: *limit }]
  - &version { kind: ClusterVersion, name: version, status: { history: [{ version: 4.15.9, state: Completed }] } }

cases:
  - name: a minor update is requested
    resources: [*operator, { <<: *version, spec: { desiredUpdate: { version: 4.16.2 } } }]
    expect: found
    findings: [{ subject: operator-lifecycle-manager, severity: warning, message: queue.v1 }]

  - name: only ClusterVersion's refusal tells
    resources: [{ <<: *version, conditions: [{ type: ReleaseAccepted, status: False, message: *limit }] }]
    expect: found
    findings: [{ subject: operator-lifecycle-manager, message: minor versions greater than 4.15, severity: warning }]

  - name: a patch update is not blocked
    resources:
      - { <<: *operator, conditions: [{ type: Upgradeable, status: False, reason: IncompatibleOperatorsInstalled }] }
      - { <<: *version, spec: { desiredUpdate: { version: 4.15.12 } }, status: { desired: { version: 4.15.12 } } }
    expect: found
    findings: [{ subject: operator-lifecycle-manager, message: IncompatibleOperatorsInstalled, severity: info }]

  - name: nothing is in the way
    resources: [{ <<: *operator, conditions: [{ type: Upgradeable, status: True }] }]
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: the block is OLM v1's
    resources: [{ <<: *operator, name: olm }, { <<: *version, conditions: [{ type: Upgradeable, status: False, message: *limit }] }]
    expect: found
    findings: [{ subject: olm, message: queue.v1, advice: oc get clusterextensions }]
