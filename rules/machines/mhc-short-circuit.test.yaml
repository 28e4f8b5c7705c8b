shared:
  - &stopped { type: RemediationAllowed, status: False, since: now-45m, message: "Remediation is not allowed (total: 5, unhealthy: 3)" }
  - &check { kind: MachineHealthCheck, namespace: openshift-machine-api, name: workers, status: { expectedMachines: 5 } }
  - &restricted
    object: MachineHealthCheck/openshift-machine-api/workers
    reason: RemediationRestricted
    message: Remediation restricted due to exceeded number of unhealthy machines
    first: now-50m
    at: now-1m

cases:
  - name: too many nodes are down
    resources:
      - { <<: *check, conditions: [*stopped] }
      - { kind: Node, name: worker-a, conditions: [{ type: Ready, status: Unknown, since: now-50m }] }
    expect: found
    findings: [{ subject: workers, message: "unhealthy: 3" }]
    causedBy: [node-not-ready]

  - name: only an event tells
    events: [*restricted]
    expect: found
    findings: [{ subject: workers, message: restricted due to exceeded number of unhealthy machines }]

  - name: only the alert tells
    alerts: [{ name: MachineHealthCheckUnterminatedShortCircuit, labels: { name: workers } }]
    expect: found
    findings: [{ subject: workers, message: workers has replaced no unhealthy Machine for over 30 minutes }]

  - name: a brief trip during a scale-up
    resources: [{ <<: *check, conditions: [{ <<: *stopped, since: now-4m }] }]
    events: [{ <<: *restricted, first: now-4m }]
    expect: clear
    tooNew: [{ subject: workers }]

  - name: the check selects no Machines
    resources: [{ <<: *check, status: { expectedMachines: 0 }, conditions: [*stopped] }]
    events: [*restricted]
    expect: clear

  - name: nothing was collected
    expect: unknown
