shared:
  - &master { kind: Node, labels: { node-role.kubernetes.io/master: "", topology.kubernetes.io/zone: a } }
  - &first { <<: *master, name: master-0 }
  - &second { <<: *master, name: master-1 }
  - &third { <<: *master, name: master-2 }

cases:
  - name: workers span three zones
    resources:
      - *first
      - *second
      - *third
      - { kind: Node, name: worker-0, labels: { topology.kubernetes.io/zone: b } }
      - { kind: Node, name: worker-1, labels: { topology.kubernetes.io/zone: c } }
    expect: found
    findings: [{ subject: master-0, status: exposed, message: All 3 control plane nodes are in zone a }]

  - name: a cluster of one zone
    resources: [*first, *second, *third]
    expect: clear

  - name: nothing was collected
    expect: unknown
