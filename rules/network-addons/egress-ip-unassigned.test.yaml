shared:
  - &egress { kind: k8s.ovn.org/EgressIP, name: billing, spec: { egressIPs: [192.0.2.10] } }
  - &held { items: [{ node: worker-0, egressIP: 192.0.2.10 }] }
  - &node { kind: Node, name: worker-0, labels: { k8s.ovn.org/egress-assignable: "" }, conditions: [{ type: Ready, status: "True" }] }

cases:
  - name: no node has the label
    resources: [*egress, { <<: *node, labels: {} }]
    expect: found
    findings: [{ subject: billing, severity: warning, message: [192.0.2.10, no node has the label] }]

  - name: two addresses and one node
    resources: [{ <<: *egress, spec: { egressIPs: [192.0.2.10, 192.0.2.11] }, status: *held }, *node]
    expect: found
    findings: [{ subject: billing, severity: info, message: [holds 192.0.2.11 of, only worker-0] }]

  - name: the cloud refuses it
    resources:
      - *egress
      - *node
      - kind: cloud.network.openshift.io/CloudPrivateIPConfig
        name: 192.0.2.10
        conditions: [{ type: Assigned, status: "False", message: "Error processing cloud assignment request, err: PrivateIpAddressLimitExceeded" }]
    expect: found
    findings: [{ subject: billing, message: PrivateIpAddressLimitExceeded }]

  - name: a node has the same address
    resources: [*egress, *node]
    events: [{ object: EgressIP/billing, namespace: default, reason: EgressIPConflict, message: Egress IP billing with IP 192.0.2.10 is conflicting with a host (worker-2) IP address }]
    expect: found
    findings: [{ subject: billing, message: host (worker-2) }]

  - name: nodes were not collected, so they are not blamed
    resources: [*egress]
    expect: found
    findings: [{ subject: billing, message: EgressIP billing., advice: "9107" }]

  - name: it is assigned
    resources: [{ <<: *egress, status: *held }, *node]
    expect: clear

  - name: the only egress node is down
    resources: [*egress, { <<: *node, conditions: [{ type: Ready, status: Unknown, message: Kubelet stopped posting node status., since: now-1h }] }]
    expect: found
    findings: [{ subject: billing, message: "not ready: worker-0" }]
    causedBy: [node-not-ready]

  - name: egress IPs were not collected
    expect: unknown

  - name: another EgressIP has the same address
    resources: [*egress, *node]
    events:
      - object: EgressIP/billing
        namespace: default
        reason: UnsupportedRequest
        message: 'IP: "192.0.2.10" for EgressIP: billing is already allocated for EgressIP: shop on worker-0'
    expect: found
    findings: [{ subject: billing, message: "already allocated for EgressIP: shop", advice: nothing else uses }]
