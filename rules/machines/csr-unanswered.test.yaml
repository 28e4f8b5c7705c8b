shared:
  - &request
    kind: CertificateSigningRequest
    name: csr-s1
    created: now-10m
    spec: { signerName: kubernetes.io/kubelet-serving, username: "system:node:worker-a" }
  - &denied { <<: *request, conditions: [{ type: Denied, status: True, message: address not allowed }] }
  - &other { <<: *request, created: now-3h, spec: { signerName: example.com/mesh, username: mesh-agent } }

cases:
  - name: a kubelet's request was denied
    resources: [*denied]
    expect: found
    findings: [{ subject: csr-s1, severity: warning, message: address not allowed }]

  - name: another signer leaves a request pending
    resources: [*other]
    expect: found
    findings: [{ subject: csr-s1, severity: info, message: example.com/mesh pending }]

  - name: a later request was approved
    resources: [*denied, { <<: *request, name: csr-s2, created: now-5m, conditions: [{ type: Approved, status: True }] }]
    expect: clear

  - name: a fresh request
    resources: [{ <<: *other, created: now-5m }]
    expect: clear

  - name: requests were not collected
    expect: unknown
