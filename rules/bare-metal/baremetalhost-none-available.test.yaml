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

  - name: an expression rules out the free host
    platform: BareMetal
    resources:
      - <<: *machine
        spec: { providerSpec: { value: { hostSelector: { matchExpressions: [{ key: rack, operator: "!=", values: [a] }] } } } }
      - { <<: *host, name: h1 }
    expect: found
    findings: [{ subject: worker-x1, message: "outside the hostSelector: h1" }]

  - name: the free host meets every expression
    platform: BareMetal
    resources:
      - <<: *machine
        spec:
          providerSpec:
            value:
              hostSelector:
                matchExpressions:
                  - { key: rack, operator: in, values: [a, b] }
                  - { key: rack, operator: NotIn, values: [c] }
                  - { key: spare, operator: "!" }
      - { <<: *host, name: h1 }
    expect: clear
