shared:
  - &silent [{ type: Ready, status: Unknown, since: now-3d, message: Kubelet stopped posting node status. }]
  - &worker { kind: Node, name: worker-a, conditions: *silent }
  - &spec
    signerName: kubernetes.io/kube-apiserver-client-kubelet
    username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
    # CN=system:node:worker-a
    request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlHMU1Ha0NBUUF3TmpFVk1CTUdBMVVFQ2d3TWMzbHpkR1Z0T201dlpHVnpNUjB3R3dZRFZRUUREQlJ6ZVhOMApaVzA2Ym05a1pUcDNiM0pyWlhJdFlUQXFNQVVHQXl0bGNBTWhBSGVlN2Fid2xQeFhabVZwZFMwaVpaYTdicUdjCmtQYmp3ZVQ2NzR4ZmlnZlpvQUF3QlFZREsyVndBMEVBNVBvV2xVNy9ielVjUkdDckNaZmdOMUhpQzZLNC9aaHoKVnhPMDcrQmc0eTlaZTZMQk9kMFo5eHBxbDhqT3IrM0EzY0xTYmU0eWliSUZnNm5xUlVNOER3PT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==
  - &request { kind: CertificateSigningRequest, name: csr-a1, created: now-40m, spec: *spec }

cases:
  - name: a worker and a master ask after a long shutdown
    resources:
      - *worker
      - { <<: *worker, name: worker-b }
      - { kind: Node, name: master-0, labels: { node-role.kubernetes.io/master: "" }, conditions: *silent }
      - *request
      - <<: *request
        name: csr-m1
        spec:
          <<: *spec
          # CN=system:node:master-0
          request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlHMU1Ha0NBUUF3TmpFVk1CTUdBMVVFQ2d3TWMzbHpkR1Z0T201dlpHVnpNUjB3R3dZRFZRUUREQlJ6ZVhOMApaVzA2Ym05a1pUcHRZWE4wWlhJdE1EQXFNQVVHQXl0bGNBTWhBRHRQRVlzajRhditjK1IzN0tKNFBNMTdKQlNmClhrOVRzclNJTGlCS1Q5ZkJvQUF3QlFZREsyVndBMEVBUi9nbFluYkJWenN1QkVPRjYxdU5vZkpkdzhVdkMySk0KL1FxcEx4Tmwvd1BZVGN1eU96MWl1NmduM3RENVpCeU1QWS9lVFR6WUhDMlljb2luMEFHeEFRPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==
    expect: found
    findings: [{ subjects: [worker-a, master-0], severity: critical, message: [no valid client certificate, "2 requests pending"], advice: approve csr-a1 csr-m1 }]
    causes: [control-plane-node-down, node-not-ready]

  - name: an Insights archive holds the request decoded
    resources:
      - *worker
      - { <<: *worker, name: worker-b }
      - { <<: *request, spec: { <<: *spec, request: { Subject: { CommonName: "system:node:worker-b" } } } }
    expect: found
    findings: [{ subjects: [worker-b], message: [no valid client certificate, "1 request pending"] }]

  - name: the request itself was stripped
    resources: [*worker, { <<: *request, spec: { <<: *spec, request: "" } }]
    expect: found
    findings: [{ subject: worker-a, severity: warning, message: [no valid client certificate, "1 request pending"] }]

  - name: only the approver's log tells
    resources: [*worker]
    logs:
      openshift-cluster-machine-approver/machine-approver-6c7-q4d/machine-approver-controller:
        - { at: now-12m, text: "csr-a1: node worker-a already exists, cannot approve" }
    expect: found
    findings: [{ subject: worker-a, message: [no valid client certificate, "already exists, cannot approve"], evidence: [already exists] }]

  - name: only the kubelet's journal tells
    resources: [*worker]
    journals:
      kubelet: [{ node: worker-a, at: now-20m, text: "part of the existing bootstrap client certificate is expired" }]
    expect: found
    findings: [{ subject: worker-a, message: part of the existing bootstrap client certificate is expired }]

  - name: the request was approved
    resources: [*worker, { <<: *request, conditions: [{ type: Approved, status: True }] }]
    logs:
      openshift-cluster-machine-approver/machine-approver-6c7-q4d/machine-approver-controller:
        - { at: now-12m, text: "csr-a1: node worker-a already exists, cannot approve" }
    expect: clear

  - name: the request is a minute old
    resources: [*worker, { <<: *request, created: now-1m }]
    expect: clear
    tooNew: [{ subject: worker-a }]

  - name: the node does not exist yet
    resources: [{ <<: *worker, name: worker-b }, *request]
    expect: clear

  - name: requests were not collected
    resources: [*worker]
    expect: unknown

  - name: a silent node's kubelet calls as nobody
    resources: [{ kind: Node, name: master-2, conditions: [{ type: Ready, status: Unknown, since: now-10m }] }]
    journals:
      kubelet: [&anonymous { node: master-2, at: now-2m, text: 'nodes "master-2" is forbidden: User "system:anonymous" cannot get resource' }]
    expect: found
    findings: [{ subject: master-2, message: [no valid client certificate, "system:anonymous"] }]

  - name: it did so only at its boot, before it went silent
    resources: [{ kind: Node, name: master-2, conditions: [{ type: Ready, status: Unknown, since: now-10m }] }]
    journals: { kubelet: [{ <<: *anonymous, at: now-14m }] }
    empty: all
    expect: clear

  - name: a starting API server refuses the kubelet's probe
    resources: [{ kind: Node, name: master-2, conditions: [{ type: Ready, status: Unknown, since: now-10m }] }]
    journals:
      kubelet: [{ <<: *anonymous, text: 'Readiness probe status=failure body="forbidden: User system:anonymous cannot get path /readyz"' }]
    empty: all
    expect: clear

  - name: the node that is down has not asked
    resources:
      - { <<: *worker, name: worker-b }
      - { <<: *worker, labels: { node-role.kubernetes.io/master: "" } }
      - *request
    expect: found
    findings: [{ subjects: [worker-a], message: 1 request pending }]
    unrelated: [node-not-ready]

  - name: too many requests to name
    resources:
      - *worker
      - { <<: *request, name: csr-b0 }
      - { <<: *request, name: csr-b1 }
      - { <<: *request, name: csr-b2 }
      - { <<: *request, name: csr-b3 }
      - { <<: *request, name: csr-b4 }
      - { <<: *request, name: csr-b5 }
      - { <<: *request, name: csr-b6 }
    expect: found
    findings:
      - subjects: [worker-a]
        message: 7 requests pending
        advice: [Only if every name is one of your hosts, "{{println .metadata.name}}{{end}}{{end}}' | xargs -r oc adm certificate approve`"]
    causes: [node-not-ready]

  - name: a name that a shell would misread is not put into a command
    resources:
      - *worker
      - { <<: *request, name: "csr-a;b" }
    expect: found
    findings: [{ subject: worker-a, message: [no valid client certificate, "1 request pending"], advice: xargs -r oc adm certificate approve }]

  - name: only the serving certificate of a node that is down has expired
    resources: [{ kind: Node, name: master-0, conditions: [{ type: Ready, status: False, since: now-30m }] }]
    journals:
      kubelet: [{ node: master-0, at: now-20m, text: "kubernetes.io/kubelet-serving: Current certificate is expired" }]
    empty: all
    expect: clear
