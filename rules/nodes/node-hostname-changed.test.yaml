shared:
  - &lost
    kind: Node
    name: worker-a
    status: { addresses: [{ type: InternalIP, address: 10.0.4.7 }] }
    conditions: [{ type: Ready, status: Unknown, since: now-1h }]
  - &ready [{ type: Ready, status: True }]

cases:
  - name: a new Node has the address of a silent one
    resources: [*lost, { <<: *lost, name: dhcp-4-7, created: now-50m, conditions: *ready }]
    expect: found
    findings: [{ subjects: [worker-a, dhcp-4-7], message: 10.0.4.7 }]
    causes: [node-not-ready]

  - name: a host asks to join as localhost
    resources:
      - *lost
      - kind: CertificateSigningRequest
        name: csr-l1
        created: now-50m
        spec:
          username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
          request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlIQ01IWUNBUUF3UXpFVk1CTUdBMVVFQ2d3TWMzbHpkR1Z0T201dlpHVnpNU293S0FZRFZRUUREQ0Z6ZVhOMApaVzA2Ym05a1pUcHNiMk5oYkdodmMzUXViRzlqWVd4a2IyMWhhVzR3S2pBRkJnTXJaWEFESVFETzRUaVBvTHM5CllURHRIUER2dnNuN0VMWm9vYWxUMk9mc1djaklBcG1FTUtBQU1BVUdBeXRsY0FOQkFFTUc2T0gzOWFnN0hKdVAKNW80bktsY0dTdE5qMHRyZDFKQzFNRURSdU1FZmZFWXV1UWZCOEZVb0RMbzY5dzlFWnoyem90NHVNREN3ckZGeQpsRFNIcmc4PQotLS0tLUVORCBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0K
    expect: found
    findings: [{ subjects: [worker-a, csr-l1], message: probably worker-a }]
    causes: [node-not-ready, node-csr-not-approved]

  - name: a Node named localhost
    resources: [*lost, { kind: Node, name: localhost, conditions: *ready }]
    expect: found
    findings: [{ subjects: [localhost, worker-a], message: has registered as localhost }]

  - name: a node that was added again under its name
    resources: [{ <<: *lost, created: now-50m, conditions: *ready }]
    expect: clear

  - name: a single node that was installed as localhost
    resources: [{ kind: Node, name: localhost, conditions: *ready }]
    expect: clear

  - name: Nodes were not collected
    expect: unknown

  - name: an anonymizer gave every node one address
    resources:
      - { <<: *lost, status: { addresses: [&loopback { type: InternalIP, address: 127.0.0.1 }] } }
      - { kind: Node, name: worker-b, status: { addresses: [*loopback] }, conditions: *ready }
    expect: clear
