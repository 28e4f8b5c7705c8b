shared:
  - &member { kind: Node, name: worker-a, conditions: [{ type: Ready, status: True }] }
  - &request
    kind: CertificateSigningRequest
    name: csr-n1
    created: now-40m
    spec:
      username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
      # CN=system:node:worker-new
      request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlHM01Hc0NBUUF3T0RFVk1CTUdBMVVFQ2d3TWMzbHpkR1Z0T201dlpHVnpNUjh3SFFZRFZRUUREQlp6ZVhOMApaVzA2Ym05a1pUcDNiM0pyWlhJdGJtVjNNQ293QlFZREsyVndBeUVBR0svM3RNdzVxTnBDQUZkMStlQWpGWFgxCkFMUGFTYXcwYXNVcG90UXJHYjJnQURBRkJnTXJaWEFEUVFCOFBURC9KSnZBdGVqdHhNaW9OcmRHUGw5OVUxb0QKR3pxcG14OGhnZ0lIdFV5MzBjMmgyVFFMWGo2ei9DWVREMjdaWE4wTDFwTFdzSzlFWUJQYlNYa0EKLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==
  - &machine { kind: Machine, namespace: openshift-machine-api, name: demo-worker-1, created: now-50m, status: { phase: Provisioned } }
  - &refusal { at: now-20m, text: "csr-n1: failed to find machine for node worker-new, cannot approve" }

cases:
  - name: the host's name matches no Machine
    resources: [*member, *request, *machine]
    logs:
      openshift-cluster-machine-approver/machine-approver-6c7-q4d/machine-approver-controller: [*refusal]
    expect: found
    findings: [{ subjects: [worker-new, csr-n1], message: failed to find machine }]
    causes: [machine-no-node]

  - name: the host came too late for its Machine
    resources: [*request, { <<: *machine, name: worker-new }]
    expect: found
    findings: [{ subjects: [worker-new, worker-new, csr-n1], message: worker-new cannot join }]

  - name: Nodes were not collected, and the approver refuses the request
    resources: [*request]
    logs:
      openshift-cluster-machine-approver/machine-approver-6c7-q4d/machine-approver-controller:
        - { at: now-39m, text: "csr-n1: CSR creation time 11:20:00 not in range (07:00:00, 09:00:00)" }
    expect: found
    findings: [{ subjects: [worker-new, csr-n1], message: not in range }]

  - name: only the approver's log tells
    logs:
      openshift-cluster-machine-approver/machine-approver-6c7-q4d/machine-approver-controller: [*refusal]
    expect: found
    findings: [{ subject: worker-new, message: finds no Machine by that name }]

  - name: the host has only just booted
    resources: [*member, { <<: *request, created: now-3m }]
    expect: clear
    tooNew: [{ subject: worker-new }]

  - name: an unreadable request is put down to a silent node
    resources:
      - { <<: *member, conditions: [{ type: Ready, status: Unknown, since: now-2h }] }
      - { <<: *request, spec: { username: "system:serviceaccount:openshift-machine-config-operator:node-bootstrapper" } }
    expect: clear

  - name: the node exists
    resources: [{ <<: *member, name: worker-new }, *request]
    expect: clear

  - name: the approver refused a request that the gathered list lacks
    resources: [*member]
    logs:
      openshift-cluster-machine-approver/machine-approver-1/machine-approver-controller:
        - { at: now-12m, text: "csr-k2x9p: failed to find machine for node worker-z" }
    empty: [CertificateSigningRequest]
    expect: found
    findings: [{ subject: worker-z, message: finds no Machine by that name }]

  - name: requests were not collected
    expect: unknown

  - name: a newer approver names the host in other words
    logs:
      openshift-cluster-machine-approver/machine-approver-1/machine-approver-controller:
        - { at: now-25m, repeat: 5, every: 5m, text: "csr-x7k2p: failed to find machine with InternalDNS matching worker-n, cannot approve" }
    expect: found
    findings: [{ subject: worker-n, message: finds no Machine by that name }]
