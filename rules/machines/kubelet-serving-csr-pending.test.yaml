shared:
  - &node
    kind: Node
    name: worker-a
    status: { addresses: [{ type: InternalIP, address: 10.0.4.7 }] }
    conditions: [{ type: Ready, status: True, since: now-9d }]
  - &request
    kind: CertificateSigningRequest
    name: csr-s1
    created: now-50m
    spec: { signerName: kubernetes.io/kubelet-serving, username: "system:node:worker-a" }
  - &handshakes
    node: worker-a
    at: now-30m
    repeat: 29
    every: 1m
    text: "http: TLS handshake error from 10.0.4.9:4100: no serving certificate available for the kubelet"
  - &refusal { at: now-20m, text: 'csr-s1: Serving Cert: No target machine for node "worker-a"' }

cases:
  - name: requests pile up
    resources: [*node, *request, { <<: *request, name: csr-s2, created: now-35m }]
    logs:
      openshift-cluster-machine-approver/machine-approver-6c7-q4d/machine-approver-controller: [*refusal]
    expect: found
    findings: [{ subject: worker-a, message: 2 requests pending, advice: approve csr-s1 csr-s2, evidence: [No target machine] }]

  - name: only the kubelet's journal tells
    resources: [*node]
    journals: { kubelet: [*handshakes] }
    expect: found
    findings: [{ subject: worker-a, message: has not been given a serving certificate }]

  - name: only the approver's log tells
    logs:
      openshift-cluster-machine-approver/machine-approver-6c7-q4d/machine-approver-controller:
        - *refusal
        - { at: now-10m, text: "csr-s3: DNS name 'worker-b' not in machine names: demo-worker-2" }
    expect: found
    findings: [{ subjects: [worker-a, worker-b], message: [has not been given a serving certificate, not in machine names] }]

  - name: only a failed call tells
    resources:
      - *node
      - kind: ClusterOperator
        name: monitoring
        conditions:
          - { type: Degraded, status: True, since: now-1h, message: 'Get "https://10.0.4.7:10250/metrics": remote error: tls: internal error' }
    expect: found
    findings: [{ subject: worker-a, message: has not been given a serving certificate }]
    causes: [clusteroperator-unhealthy]

  - name: an old release's request has no signer
    resources: [*node, { <<: *request, spec: { username: "system:node:worker-a", usages: [digital signature, server auth] } }]
    expect: found
    findings: [{ subject: worker-a, message: 1 request pending }]

  - name: a fresh request
    resources: [*node, { <<: *request, created: now-1m }]
    journals: { kubelet: [{ <<: *handshakes, at: now-1m, every: 1s }] }
    expect: clear
    tooNew: [{ subject: worker-a }]

  - name: a later request was approved
    resources: [*node, *request, { <<: *request, name: csr-s2, created: now-2m, conditions: [{ type: Approved, status: True }] }]
    journals: { kubelet: [*handshakes] }
    expect: clear

  - name: the node has left the cluster
    resources: [{ <<: *node, name: worker-b }, *request]
    expect: clear

  - name: only the API server's failed calls were logged
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver:
        - { at: now-9m, repeat: 8, every: 1m, text: 'Get "https://worker-c:10250/pods": remote error: tls: internal error' }
    expect: found
    findings: [{ subject: worker-c, message: has not been given a serving certificate }]

  - name: the approver refused a request that the gathered list lacks
    logs:
      openshift-cluster-machine-approver/machine-approver-1/machine-approver-controller:
        - { at: now-9m, text: 'csr-k2x9p: No target machine for node "worker-c"' }
    empty: [CertificateSigningRequest]
    expect: found
    findings: [{ subject: worker-c, message: [has not been given a serving certificate, No target machine] }]

  - name: requests were not collected
    expect: unknown

  - name: the approver is degraded by the pile
    resources:
      - { kind: CertificateSigningRequest, name: csr-p1, created: now-1h, spec: { signerName: kubernetes.io/kubelet-serving, username: "system:node:worker-a" } }
      - { kind: ClusterOperator, name: machine-approver, conditions: [{ type: Degraded, status: True, since: now-40m, message: too many pending CSRs }] }
    expect: found
    findings: [{ subject: worker-a, message: 1 request pending }]
    causes: [clusteroperator-unhealthy]
