shared:
  - &minor { version: 4.18.3, update: { to: 4.19.1 }, empty: all }
  - &storage
    kind: ClusterOperator
    name: storage
    conditions: [{ type: Upgradeable, status: False, reason: OldHardware, message: the hardware version is 13 }]
  - &version { kind: ClusterVersion, name: version, status: { history: [{ version: 4.18.3, state: Completed }] } }

cases:
  - name: an operator refuses, and ClusterVersion repeats it
    update: { to: 4.19.1 }
    resources:
      - *storage
      - <<: *version
        conditions: [{ type: Upgradeable, status: False, message: Cluster operator storage should not be upgraded }]
    expect: found
    findings: [{ subject: storage, severity: critical, message: hardware version }]

  - name: ClusterVersion has a reason of its own
    update: { to: 4.19.1 }
    resources: [{ <<: *version, conditions: [{ type: Upgradeable, status: False, reason: ResourceDeletesInProgress }] }]
    expect: found
    findings: [{ subject: version, severity: critical, message: ResourceDeletesInProgress }]

  - name: a patch update is not stopped
    <<: *minor
    update: { to: 4.18.9 }
    resources: [*storage]
    expect: found
    findings: [{ subject: storage, severity: info, message: stops only minor updates }]

  - name: every operator is upgradeable
    <<: *minor
    resources: [{ <<: *storage, conditions: [{ type: Upgradeable, status: True }] }]
    expect: clear

  - name: operators were not collected
    <<: *minor
    missing: ClusterOperator
    expect: unknown

  - name: ClusterVersion repeats an operator word for word
    update: { to: 4.19.1 }
    resources:
      - *storage
      - <<: *version
        conditions:
          - { type: Upgradeable, status: False, reason: RiskNameNotCompatibleWithReasonProperty, message: the hardware version is 13 }
    expect: found
    findings: [{ subject: storage, severity: critical, message: hardware version }]
