shared:
  - &kubevirt
    kind: kubevirt.io/KubeVirt
    namespace: openshift-cnv
    name: kubevirt
    conditions: [{ type: Available, status: "True" }, { type: Progressing, status: "False", since: now-3d }]
  - &vm { kind: kubevirt.io/VirtualMachineInstance, namespace: erp, name: db, labels: { kubevirt.io/outdatedLauncherImage: "" }, status: { phase: Running } }

cases:
  - name: nothing moves the guests
    resources: [*kubevirt, *vm]
    expect: found
    findings: [{ subject: db, message: updates are off }]

  - name: one guest cannot migrate, and one should have
    resources:
      - { <<: *kubevirt, spec: { workloadUpdateStrategy: { workloadUpdateMethods: [LiveMigrate] } } }
      - { <<: *vm, conditions: [{ type: LiveMigratable, status: "False" }] }
      - { <<: *vm, name: web }
    expect: found
    findings: [{ subject: db, message: cannot migrate }, { subject: web, message: have not succeeded }]

  - name: the update is under way
    resources: [{ <<: *kubevirt, conditions: [{ type: Available, status: "True" }, { type: Progressing, status: "True" }] }, *vm]
    expect: clear

  - name: Virtualization was not collected
    expect: unknown
