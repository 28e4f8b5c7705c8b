shared:
  - &kubevirt { kind: kubevirt.io/KubeVirt, namespace: openshift-cnv, name: kubevirt }
  - &node { kind: Node, name: worker-0, labels: { kubevirt.io/schedulable: "true" }, status: { allocatable: { devices.kubevirt.io/kvm: "0" } } }

cases:
  - name: the hosts have no hardware virtualization
    resources: [*kubevirt, *node]
    expect: found
    findings: [{ subject: kubevirt, message: no devices.kubevirt.io/kvm on worker-0, advice: VT-x }]

  - name: virt-handler runs nowhere
    resources: [*kubevirt, { <<: *node, labels: { kubevirt.io/schedulable: "false" } }]
    expect: found
    findings: [{ subject: kubevirt, message: virt-handler has marked no node }]

  - name: one capable node is enough
    resources: [*kubevirt, *node, { <<: *node, name: metal-0, status: { allocatable: { devices.kubevirt.io/kvm: 1k } } }]
    expect: clear

  - name: emulation needs no KVM
    resources: [{ <<: *kubevirt, spec: { configuration: { developerConfiguration: { useEmulation: true } } } }, *node]
    expect: clear

  - name: nodes were not collected
    resources: [*kubevirt]
    expect: unknown
