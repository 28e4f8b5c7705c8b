shared:
  - &minor { version: 4.18.3, update: { to: 4.19.1 }, empty: all }
  - &pool { kind: MachineConfigPool, name: worker, status: { machineCount: 3 } }

cases:
  - name: paused pools
    <<: *minor
    resources: [{ <<: *pool, spec: { paused: true } }, { <<: *pool, name: master, spec: { paused: true } }]
    expect: found
    findings: [{ subject: worker, severity: warning, message: its nodes will not be updated }, { subject: master, severity: critical, message: so the update cannot finish }]

  - name: a degraded pool
    <<: *minor
    resources: [{ <<: *pool, conditions: [{ type: Degraded, status: True }] }]
    expect: found
    findings: [{ subject: worker, severity: critical, message: degraded }]

  - name: a rollout only needs time
    <<: *minor
    resources: [{ <<: *pool, conditions: [{ type: Updating, status: True }] }]
    expect: found
    findings: [{ subject: worker, severity: info, message: still rolling out }]

  - name: a paused pool without nodes
    <<: *minor
    resources: [*pool, { <<: *pool, name: canary, spec: { paused: true }, status: { machineCount: 0 } }]
    expect: clear

  - name: pools were not collected
    <<: *minor
    missing: MachineConfigPool
    expect: unknown
