shared:
  - &paused
    kind: MachineConfigPool
    name: worker
    spec: { paused: true, configuration: { name: rendered-worker-b2 } }
    status: { configuration: { name: rendered-worker-a1 }, machineCount: 3, updatedMachineCount: 0 }
    conditions:
      - { type: Updated, status: False, since: now-20d }
      - { type: Updating, status: False, since: now-25d, message: Pool is paused; will not update to rendered-worker-b2 }

cases:
  - name: workers were forgotten
    resources: [*paused]
    expect: found
    findings:
      - subject: worker
        severity: warning
        message: do not get rendered-worker-b2, which has waited for 20d
        advice: "oc patch mcp worker --type merge -p '{\"spec\":{\"paused\":false}}'"

  - name: the control plane is paused in an update
    resources:
      - { <<: *paused, name: master }
      - kind: ClusterVersion
        name: version
        status: { history: [{ version: 4.16.2, state: Partial, startedTime: now-3h }, { version: 4.16.1, state: Completed }] }
        conditions: [{ type: Failing, status: True, since: now-1h, message: Cluster operator machine-config is degraded }]
    expect: found
    findings: [{ subject: master, severity: critical, message: [the update cannot finish, do not get rendered-worker-b2] }]
    causes: [upgrade-stalled]

  - name: only the operator says so
    resources:
      - kind: ClusterOperator
        name: machine-config
        conditions:
          - { type: Degraded, status: True, message: Required MachineConfigPool 'master' is paused and cannot sync until it is unpaused }
    expect: found
    findings: [{ subject: master, severity: critical, message: the operator waits for it }]

  - name: its kubelets have fallen behind
    resources:
      - { <<: *paused, conditions: [] }
      - kind: ClusterOperator
        name: kube-apiserver
        conditions: [{ type: Upgradeable, status: False, reason: KubeletMinorVersion_KubeletMinorVersionUnsupportedNextUpgrade }]
    expect: found
    findings: [{ subject: worker, severity: warning, message: do not get rendered-worker-b2 }]
    causes: [kubelet-version-skew]

  - name: a new kubelet CA waits
    resources: [{ <<: *paused, conditions: [] }]
    alerts: [{ name: MachineConfigControllerPausedPoolKubeletCA, labels: { pool: worker } }]
    expect: found
    findings: [{ subject: worker, severity: warning, message: do not get rendered-worker-b2 }]

  - name: workers are paused for a control-plane-only update
    phase: updating
    resources: [*paused]
    expect: found
    findings: [{ subject: worker, severity: info, message: [do not get rendered-worker-b2, expected during a canary] }]

  - name: only a count, or a condition, shows what is pending
    resources:
      - { <<: *paused, status: { machineCount: 3, updatedMachineCount: 1 } }
      - { <<: *paused, name: infra, status: {} }
    expect: found
    findings: [{ subject: worker, message: [do not get rendered-worker-b2, waited for 20d] }, { subject: infra, message: [do not get rendered-worker-b2, waited for 20d] }]

  - name: nothing is pending
    empty: all
    resources:
      - { <<: *paused, status: { configuration: { name: rendered-worker-b2 } }, conditions: [] }
    expect: clear

  - name: pools were not collected
    expect: unknown

  - name: an update has left the paused kubelets unsupported
    version: 4.16.2
    phase: updating
    resources:
      - *paused
      - kind: ClusterOperator
        name: kube-apiserver
        conditions: [{ type: Upgradeable, status: False, reason: KubeletMinorVersion_KubeletMinorVersionUnsupported }]
    expect: found
    findings: [{ subject: worker, severity: warning, message: [do not get rendered-worker-b2, waited for 20d] }]
    causes: [kubelet-version-skew]

  - name: an older operator spells it differently
    resources:
      - kind: ClusterOperator
        name: machine-config
        conditions: [{ type: Degraded, status: True, since: now-1h, message: "Required MachineConfigPool 'master' is paused and can not sync" }]
    expect: found
    findings: [{ subject: master, severity: critical, message: the operator waits for it }]

  - name: the operator waits for a paused pool that has nothing pending
    resources:
      - kind: ClusterOperator
        name: machine-config
        conditions:
          - type: Degraded
            status: True
            since: now-1h
            message: the required MachineConfigPool master was paused with no pending updates; no further syncing will occur until it is unpaused
    expect: found
    findings: [{ subject: master, message: the operator waits for it }]
