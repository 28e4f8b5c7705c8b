shared:
  - &done { version: 4.15.9, state: Completed, startedTime: now-30d, completionTime: now-29d }
  - &cv
    kind: ClusterVersion
    name: version
    status: { history: [{ version: 4.16.2, state: Partial, startedTime: now-2h }, *done] }
  - &working { type: Progressing, status: True, since: now-2h, message: "Working towards 4.16.2: 700 of 890 done, waiting up to 40 minutes on dns" }
  - &blip { type: Failing, status: True, since: now-1m, reason: ClusterOperatorNotAvailable, message: Cluster operator console is not available }

cases:
  - name: the wait for an operator ran out
    resources:
      - <<: *cv
        conditions:
          - { type: Progressing, status: True, since: now-2h, message: "Unable to apply 4.16.2: wait has exceeded 40 minutes for these operators: dns" }
    expect: found
    findings: [{ subject: version, severity: critical, message: "The update to 4.16.2, begun 2h ago, is stuck" }]

  - name: it has been failing for a while
    resources: [{ <<: *cv, conditions: [*working, { <<: *blip, since: now-25m }] }]
    expect: found
    findings: [{ subject: version, severity: critical, message: Cluster operator console is not available }]

  - name: the failure is new, but the operator has long been down
    resources:
      - { <<: *cv, conditions: [*working, *blip] }
      - { kind: ClusterOperator, name: console, conditions: [{ type: Available, status: False, since: now-50m }] }
    expect: found
    findings: [{ subject: version, severity: critical, message: console is not available }]

  - name: a newer release calls an operator slow
    resources:
      - <<: *cv
        conditions:
          - *working
          - { type: Failing, status: Unknown, since: now-3m, message: waiting on network over 30 minutes which is longer than expected }
    expect: found
    findings: [{ subject: version, severity: warning, message: waiting on network }]

  - name: it has been working for half a day
    resources:
      - <<: *cv
        status: { history: [{ version: 4.16.2, state: Partial, startedTime: now-12h }, *done] }
        conditions: [*working]
    expect: found
    findings: [{ subject: version, message: "700 of 890 done, waiting up to 40 minutes on dns", severity: warning }]

  - name: it is waiting within its allowance
    resources: [{ <<: *cv, conditions: [*working] }]
    expect: clear
    tooNew: [{ subject: version, message: [is in progress, waiting up to 40 minutes on dns] }]

  - name: an operator is away for a minute
    resources: [{ <<: *cv, conditions: [*working, *blip] }]
    expect: clear
    tooNew: [{ subject: version, message: console is not available }]

  - name: an older update was abandoned
    resources:
      - <<: *cv
        status: { history: [*done, { version: 4.15.8, state: Partial, startedTime: now-31d }] }
        conditions: [{ <<: *blip, since: now-1h }]
    expect: clear

  - name: an unfinished install is no update
    resources:
      - <<: *cv
        status: { history: [{ version: 4.16.2, state: Partial, startedTime: now-2h }] }
        conditions: [*working, { <<: *blip, since: now-1h }]
    expect: clear

  - name: ClusterVersion was not collected
    expect: unknown

  - name: failing for an hour, though it no longer says that it progresses
    resources: [{ <<: *cv, conditions: [{ type: Progressing, status: False }, { <<: *blip, since: now-1h }] }]
    expect: found
    findings: [{ subject: version, message: operator console is not available, severity: critical }]

  - name: it does not say which operator it waits for
    resources:
      - { <<: *cv, conditions: [{ type: Failing, status: True, since: now-1h, message: "an unknown error has occurred: MultipleErrors" }] }
      - { kind: ClusterOperator, name: dns, conditions: [{ type: Available, status: False, since: now-1h }] }
    expect: found
    findings: [{ subject: version, message: MultipleErrors }]
    causedBy: [clusteroperator-unhealthy]

  - name: an unhealthy operator is not why a release is refused
    resources:
      - { <<: *cv, conditions: [{ type: Failing, status: True, since: now-1h, message: The update cannot be verified }] }
      - { kind: ClusterOperator, name: dns, conditions: [{ type: Available, status: False, since: now-1h }] }
    expect: found
    findings: [{ subject: version, message: The update cannot be verified }]
    unrelated: [clusteroperator-unhealthy]

  - name: it is rebooting the nodes
    resources:
      - { <<: *cv, status: { desired: { version: 4.16.2 }, history: [{ version: 4.16.2, state: Partial, startedTime: now-1h }, *done] } }
      - { kind: ClusterOperator, name: machine-config, status: { versions: [{ name: operator, version: 4.15.9 }] } }
      - { kind: MachineConfigPool, name: master, status: { machineCount: 3, updatedMachineCount: 1 }, conditions: [{ type: Updating, status: True }] }
    expect: clear
    tooNew: [{ subject: version, message: "Not yet updated: machine-config. So far, pool master has updated 1 of 3 nodes" }]

  - name: what it now waits for broke long after it began to fail
    resources:
      - { <<: *cv, conditions: [{ type: Failing, status: True, since: now-110m, message: Cluster operator dns is updating versions }] }
      - { kind: ClusterOperator, name: dns, conditions: [{ type: Progressing, status: True, since: now-2h }] }
      - { kind: Node, name: worker-a, conditions: [{ type: Ready, status: Unknown, since: now-20m }] }
    expect: found
    findings: [{ subject: version, message: dns is updating }]
    causedBy: [node-not-ready]
