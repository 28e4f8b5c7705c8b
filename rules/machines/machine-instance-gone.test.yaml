shared:
  - &machine { kind: Machine, namespace: openshift-machine-api, name: demo-worker-1 }
  - &lost { phase: Failed, errorMessage: Can't find created instance., nodeRef: { name: worker-a }, lastUpdated: now-2h }
  - &running { phase: Running, nodeRef: { name: worker-a } }
  - &node { kind: Node, name: worker-a, conditions: [{ type: Ready, status: Unknown, since: now-2h }] }

cases:
  - name: the instance was deleted
    resources: [{ <<: *machine, status: *lost }, *node]
    expect: found
    findings: [{ subject: demo-worker-1, severity: warning, message: demo-worker-1 (node worker-a), advice: delete machine demo-worker-1 }]
    causes: [node-not-ready]

  - name: a control plane instance was stopped
    resources:
      - <<: *machine
        labels: { machine.openshift.io/cluster-api-machine-role: master }
        annotations: { machine.openshift.io/instance-state: stopped }
        status: *running
      - { <<: *node, labels: { node-role.kubernetes.io/master: "" } }
    expect: found
    findings: [{ subject: demo-worker-1, severity: critical, message: is stopped }]
    causes: [control-plane-node-down]

  - name: providers name the state differently
    resources:
      - { <<: *machine, status: { <<: *running, providerStatus: { vmState: Deallocated } } }
      - { <<: *machine, name: demo-worker-2, status: { <<: *running, providerStatus: { instanceState: TERMINATED } } }
    expect: found
    findings: [{ subjects: [demo-worker-1, demo-worker-2], message: is Deallocated }]

  - name: only the condition tells
    resources: [{ <<: *machine, conditions: [{ type: InstanceExists, status: False, message: Instance not found on provider }] }]
    expect: found
    findings: [{ subject: demo-worker-1, message: The provider no longer has an instance for demo-worker-1 }]

  - name: spot instances that are being replaced
    resources:
      - { <<: *machine, status: *lost, spec: { providerSpec: { value: { spotMarketOptions: {} } } } }
      - { <<: *machine, name: demo-worker-2, status: *lost, spec: { providerSpec: { value: { spotVMOptions: {} } } } }
      - { <<: *machine, name: demo-worker-3, status: *lost, spec: { providerSpec: { value: { preemptible: true } } } }
      - { <<: *machine, name: demo-worker-4, created: now-3m, status: { phase: Provisioning } }
    expect: clear

  - name: a new virtual machine is not yet powered on
    resources: [{ <<: *machine, annotations: { machine.openshift.io/instance-state: poweredOff }, status: { phase: Provisioning } }]
    expect: clear

  - name: Machines were not collected
    expect: unknown

  - name: the instance vanished before it had a node
    resources:
      - { kind: Machine, namespace: openshift-machine-api, name: demo-worker-9, status: { phase: Failed, errorMessage: "can't find created instance" } }
    expect: found
    findings: [{ subject: demo-worker-9, message: no longer has an instance, advice: its launch may have failed }]
