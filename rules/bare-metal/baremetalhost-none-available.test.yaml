shared:
  - &machine
    kind: Machine
    namespace: openshift-machine-api
    name: worker-x1
    created: now-1h
    spec: { providerSpec: { value: { hostSelector: { matchLabels: { rack: a } } } } }
    status: { phase: Provisioning }
  - &host { kind: BareMetalHost, namespace: openshift-machine-api, labels: { rack: a }, status: { provisioning: { state: available } } }

cases:
  - name: each host is ruled out
    platform: BareMetal
    resources:
      - *machine
      - { <<: *host, name: h1, spec: { externallyProvisioned: true } }
      - { <<: *host, name: h2, spec: { consumerRef: { name: worker-x0 } } }
      - { <<: *host, name: h3, labels: { rack: b } }
      - { <<: *host, name: h4, status: { errorMessage: IPMI call failed } }
    expect: found
    findings: [{ subject: worker-x1, message: ["in use: h1 and h2", "outside the hostSelector: h3", "in error: h4"] }]

  - name: a host is still being inspected
    platform: BareMetal
    resources: [*machine, { <<: *host, name: h1, status: { provisioning: { state: inspecting } } }]
    expect: clear
    tooNew: [{ subject: worker-x1 }]

  - name: the Machine has its host
    platform: BareMetal
    resources: [{ <<: *machine, annotations: { metal3.io/BareMetalHost: openshift-machine-api/h1 } }, { <<: *host, name: h1 }]
    expect: clear

  - name: hosts were not collected
    platform: BareMetal
    resources: [*machine]
    expect: unknown
