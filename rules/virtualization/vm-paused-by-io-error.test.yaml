shared:
  - &vm { kind: kubevirt.io/VirtualMachineInstance, namespace: erp, name: db, status: { phase: Running, nodeName: worker-1 } }
  - &pause { type: Paused, status: "True", reason: PausedIOError, message: "VMI was paused, low-level IO error detected", since: now-20m }

cases:
  - name: an event names the disk
    resources: [{ <<: *vm, conditions: [*pause] }]
    events: [{ object: VirtualMachineInstance/erp/db, reason: IOerror, message: "VM Paused due to IO error at the volume: rootdisk" }]
    expect: found
    findings: [{ subject: db, message: [erp/db on worker-1, "volume: rootdisk"] }]

  - name: only the condition is there
    resources: [{ <<: *vm, conditions: [*pause] }]
    expect: found
    findings: [{ subject: db, message: low-level IO error }]

  - name: a user paused it
    resources: [{ <<: *vm, conditions: [{ <<: *pause, reason: PausedByUser }] }]
    expect: clear

  - name: virtual machines were not collected
    expect: unknown

  - name: the volume is full
    resources: [{ <<: *vm, conditions: [*pause] }]
    events: [{ object: VirtualMachineInstance/erp/db, reason: IOerror, message: "VM Paused due to not enough space on volume: data" }]
    expect: found
    findings: [{ subject: db, message: "not enough space on volume: data" }]
