shared:
  - &machine
    kind: Machine
    namespace: openshift-machine-api
    name: demo-worker-1
    created: now-50m
    status: { phase: Provisioned, addresses: [{ type: InternalDNS, address: worker-new.example.internal }] }

cases:
  - name: two instances never joined, which leaves no workers
    resources:
      - *machine
      - { <<: *machine, name: demo-worker-2 }
      - kind: ClusterOperator
        name: machine-api
        conditions:
          - { type: Degraded, status: True, since: now-45m, message: "minimum worker replica count (2) not yet met: current running replicas 0" }
    expect: found
    findings: [{ subjects: [demo-worker-1, demo-worker-2], message: no Node in 50m, advice: port 22623 }]
    causes: [no-ready-workers, clusteroperator-unhealthy]

  - name: only the alert was collected
    alerts: [{ name: MachineWithoutValidNode, labels: { name: demo-worker-1, phase: Provisioned } }]
    expect: found
    findings: [{ subject: demo-worker-1, message: still had no Node after an hour }]

  - name: it is still booting
    resources: [{ <<: *machine, created: now-12m }]
    expect: clear
    tooNew: [{ subject: demo-worker-1 }]

  - name: the instance came late
    resources:
      - <<: *machine
        status: { phase: Provisioned }
        conditions: [{ type: InstanceExists, status: True, since: now-5m }]
    expect: clear
    tooNew: [{ subject: demo-worker-1 }]

  - name: bare metal takes longer
    platform: BareMetal
    resources: [*machine]
    expect: clear
    tooNew: [{ subject: demo-worker-1 }]

  - name: the host booted and waits for approval
    resources:
      - *machine
      - kind: CertificateSigningRequest
        name: csr-n1
        spec:
          username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
          request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlHM01Hc0NBUUF3T0RFVk1CTUdBMVVFQ2d3TWMzbHpkR1Z0T201dlpHVnpNUjh3SFFZRFZRUUREQlp6ZVhOMApaVzA2Ym05a1pUcDNiM0pyWlhJdGJtVjNNQ293QlFZREsyVndBeUVBR0svM3RNdzVxTnBDQUZkMStlQWpGWFgxCkFMUGFTYXcwYXNVcG90UXJHYjJnQURBRkJnTXJaWEFEUVFCOFBURC9KSnZBdGVqdHhNaW9OcmRHUGw5OVUxb0QKR3pxcG14OGhnZ0lIdFV5MzBjMmgyVFFMWGo2ei9DWVREMjdaWE4wTDFwTFdzSzlFWUJQYlNYa0EKLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==
    expect: clear

  - name: Machines were not collected
    expect: unknown

  - name: both alerts fire without a phase, which is one finding of another rule
    alerts:
      - { name: MachineWithNoRunningPhase, labels: { name: demo-worker-1 } }
      - { name: MachineWithoutValidNode, labels: { name: demo-worker-1 } }
    empty: all
    expect: clear
