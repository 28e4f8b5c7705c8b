shared:
  - &vm
    kind: kubevirt.io/VirtualMachineInstance
    namespace: erp
    name: db
    spec: { evictionStrategy: LiveMigrate }
    status: { phase: Running, nodeName: worker-1 }
    conditions: [{ type: LiveMigratable, status: "False", reason: DisksNotLiveMigratable, message: "cannot migrate VMI: PVC db-root is not shared" }]

cases:
  - name: its node is being drained
    resources: [*vm, { kind: Node, name: worker-1, spec: { unschedulable: true } }]
    expect: found
    findings: [{ subject: db, severity: warning, message: [worker-1 cannot be drained, PVC db-root is not shared], advice: ReadWriteMany }]

  - name: the strategy comes from the cluster, and no drain is under way
    resources:
      - { <<: *vm, spec: {} }
      - { kind: kubevirt.io/KubeVirt, namespace: openshift-cnv, name: kubevirt, spec: { configuration: { evictionStrategy: LiveMigrate } } }
    expect: found
    findings: [{ subject: db, severity: info, status: exposed, message: erp/db }]

  - name: it may be shut down instead
    resources: [{ <<: *vm, spec: { evictionStrategy: LiveMigrateIfPossible } }]
    expect: clear

  - name: the drain of an update fails for it
    resources:
      - *vm
      - kind: Node
        name: worker-1
        spec: { unschedulable: true }
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: "failed to drain node: worker-1 after 1 hour. Please see machine-config-controller logs for more information"
    expect: found
    findings: [{ subject: db, message: PVC db-root is not shared }]
    causes: [node-drain-failed]

  - name: virtual machines were not collected
    expect: unknown
