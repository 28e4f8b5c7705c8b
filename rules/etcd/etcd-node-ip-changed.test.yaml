shared:
  - &master
    kind: Node
    name: master-1
    labels: { node-role.kubernetes.io/master: "" }
    status: { addresses: [{ type: InternalIP, address: 10.0.0.5 }] }
    conditions: [{ type: Ready, status: True, since: now-9d }]

cases:
  - name: the peer address is the old one
    resources: [*master]
    etcd: [{ name: master-0 }, { name: master-1, address: 10.0.0.9, healthy: false }, { name: master-2 }]
    expect: found
    findings: [{ subject: master-1, message: "at 10.0.0.9, but its node now has 10.0.0.5" }]
    causes: [etcd-member-unhealthy]

  - name: the certificates do not cover the new one
    resources:
      - *master
      - kind: ClusterOperator
        name: etcd
        conditions:
          - type: Degraded
            status: True
            message: >-
              EtcdCertSignerControllerDegraded: SAN for the certificate for node master-1 does not include 10.0.0.5
    expect: found
    findings: [{ subjects: [master-1, etcd], message: does not include 10.0.0.5 }]

  - name: dual stack
    resources:
      - <<: *master
        status: { addresses: [{ type: InternalIP, address: "fd00::5" }, { type: InternalIP, address: 10.0.0.5 }] }
    etcd: [{ name: master-1, address: 10.0.0.5 }]
    empty: all
    expect: clear

  - name: the init container refuses the address
    logs:
      openshift-etcd/etcd-master-1/etcd-ensure-env-vars: [{ at: now-3m, text: Expected node IP to be 10.0.0.9 got 10.0.0.5 }]
    expect: found
    findings: [{ subject: etcd-master-1, message: 10.0.0.9 }]

  - name: an anonymizer gave every Node one address
    resources: [*master, { <<: *master, name: master-2 }]
    etcd: [{ name: master-1, address: 10.0.0.8 }, { name: master-2, address: 10.0.0.9 }]
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: the init container's wording from 4.23
    logs:
      openshift-etcd/etcd-master-1/etcd-ensure-env-vars:
        - { at: now-3m, text: "Error: expected NODE_master_1_IP to be 10.0.0.9, got 10.0.0.5" }
    expect: found
    findings: [{ subject: etcd-master-1, message: "to be 10.0.0.9, got 10.0.0.5" }]
