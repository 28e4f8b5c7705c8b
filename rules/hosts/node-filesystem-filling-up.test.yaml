shared:
  - &space { name: NodeFilesystemSpaceFillingUp, severity: critical, labels: { instance: worker-a, mountpoint: /var } }

cases:
  - name: space runs out within hours
    alerts: [*space]
    expect: found
    findings: [{ subject: worker-a, message: /var on worker-a is expected to run out of space within four hours }]
    causes: [critical-alert-firing]

  - name: inodes run out
    alerts: [{ <<: *space, name: NodeFilesystemFilesFillingUp, severity: warning }]
    expect: found
    findings: [{ subject: worker-a, message: inodes within a day, advice: --inodes /var }]

  - name: the kubelet is short of space already
    resources:
      - { kind: Node, name: worker-a, conditions: [{ type: DiskPressure, status: True, since: now-9m }] }
    alerts: [*space]
    expect: found
    findings: [{ subject: worker-a, message: out of space }]
    causedBy: [node-disk-pressure]

  - name: the alert is only pending
    alerts: [{ <<: *space, state: pending }]
    expect: clear

  - name: alerts were not collected
    expect: unknown
