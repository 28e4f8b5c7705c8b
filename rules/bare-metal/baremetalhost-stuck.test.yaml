shared:
  - &host
    kind: BareMetalHost
    namespace: openshift-machine-api
    name: h1
    status: { errorMessage: "", operationalStatus: OK, provisioning: { state: provisioning }, operationHistory: { provision: { start: now-3h } } }

cases:
  - name: provisioning for three hours
    resources: [*host]
    expect: found
    findings: [{ subject: h1, message: did not finish provisioning }]

  - name: cleaning does not end
    resources: [{ <<: *host, status: { provisioning: { state: deprovisioning }, operationHistory: { deprovision: { start: now-1d } } } }]
    expect: found
    findings: [{ subject: h1, message: did not finish deprovisioning, advice: automatedCleaningMode }]

  - name: provisioned long ago, paused, or waiting for the Assisted Installer
    resources:
      - { <<: *host, status: { provisioning: { state: provisioned }, operationHistory: { provision: { start: now-9d } } } }
      - { <<: *host, name: h2, annotations: { baremetalhost.metal3.io/paused: "" } }
      - { <<: *host, name: h3, spec: { customDeploy: { method: start_assisted_install } } }
    expect: clear

  - name: hosts were not collected
    platform: BareMetal
    expect: unknown
