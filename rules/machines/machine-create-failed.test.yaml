shared:
  - &machine { kind: Machine, namespace: openshift-machine-api, name: demo-worker-1, created: now-50m }
  - &waiting
    <<: *machine
    status:
      phase: Provisioning
      conditions: [{ type: InstanceExists, status: "False", reason: InstanceNotCreated, message: Instance has not been created }]
  - &refused
    object: Machine/openshift-machine-api/demo-worker-1
    reason: FailedCreate
    message: template rhcos-old not found
    first: now-45m
    at: now-2m

cases:
  - name: two Machines failed on one bad subnet
    resources:
      - &failed
        <<: *machine
        status: { phase: Failed, errorMessage: "error launching instance: The subnet ID 'subnet-0a' does not exist" }
      - { <<: *failed, name: demo-worker-2 }
    expect: found
    findings: [{ subjects: [demo-worker-1, demo-worker-2], message: subnet-0a, advice: describe <input> machine demo-worker-1 }]

  - name: the error is in the provider's conditions
    resources:
      - <<: *machine
        status:
          phase: Provisioning
          providerStatus: { conditions: [{ type: MachineCreated, status: "True", reason: MachineCreationFailed, message: image not found }] }
    expect: found
    findings: [{ subject: demo-worker-1, message: image not found }]

  - name: the error is only in an event
    resources: [*waiting]
    events: [*refused]
    expect: found
    findings: [{ subject: demo-worker-1, message: template rhcos-old not found }]

  - name: the error is only in the log
    resources: [*waiting]
    logs:
      openshift-machine-api/machine-api-controllers-5d9-x2k/machine-controller: ["demo-worker-1: failed to create machine: unknown flavor"]
    expect: found
    findings: [{ subject: demo-worker-1, message: unknown flavor }]

  - name: nothing says why
    resources: [*waiting]
    expect: found
    findings: [{ subject: demo-worker-1, message: no error says why }]

  - name: a Machine failed after it had joined
    resources: [{ <<: *machine, status: { phase: Failed, errorMessage: invalid IP address, nodeRef: { name: worker-a } } }]
    expect: found
    findings: [{ subject: demo-worker-1, message: given up on demo-worker-1. invalid IP address }]

  - name: only events were collected
    events: [*refused]
    expect: found
    findings: [{ subject: demo-worker-1, message: template rhcos-old not found }]

  - name: only the alert was collected
    alerts: [{ name: MachineWithNoRunningPhase, labels: { name: demo-worker-1, phase: Failed } }]
    expect: found
    findings: [{ subject: demo-worker-1, message: demo-worker-1 did not reach the Running phase within an hour }]

  - name: a Machine a few minutes old
    resources: [{ <<: *waiting, created: now-4m }]
    expect: clear
    tooNew: [{ subject: demo-worker-1 }]

  - name: a slow creation that the provider reports as an error
    resources: [{ <<: *waiting, created: now-12m, spec: { providerID: "azure:///vm-1" } }]
    events: [{ <<: *refused, message: asynchronous operation has not completed }]
    expect: clear
    tooNew: [{ subject: demo-worker-1 }]

  - name: an instance that was there and is gone has its own rule
    resources: [{ <<: *machine, status: { phase: Failed, errorMessage: Can't find created instance. } }]
    expect: clear

  - name: Machines were not collected
    expect: unknown

  - name: the machine controller has not yet adopted the instances that the installer made
    phase: installing
    resources:
      - { kind: Machine, namespace: openshift-machine-api, name: master-0, created: now-40m, labels: { machine.openshift.io/cluster-api-machine-role: master } }
    empty: all
    expect: clear
    tooNew: []

  - name: the alerts give no phase
    alerts:
      - { name: MachineWithNoRunningPhase, labels: { name: demo-worker-1 } }
      - { name: MachineWithoutValidNode, labels: { name: demo-worker-1 } }
    expect: found
    findings: [{ subject: demo-worker-1, message: did not reach the Running phase, advice: If it is Provisioned }]

  - name: AWS does not list a new instance yet
    resources: [{ kind: Machine, namespace: openshift-machine-api, name: demo-worker-9, created: now-12m, status: { phase: Provisioning } }]
    events:
      - object: Machine/openshift-machine-api/demo-worker-9
        reason: FailedCreate
        message: "demo-worker-9: Possible eventual-consistency discrepancy; returning an error to requeue"
        at: now-1m
    empty: all
    expect: clear
    tooNew: [{ subject: demo-worker-9, message: no error says why }]
