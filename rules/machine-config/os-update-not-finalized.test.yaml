cases:
  - name: the daemon noted the error of the last boot
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'expected target osImageURL "a", have "b"'
          machineconfiguration.openshift.io/ostree-finalize-staged-failure: "error: Installing kernel: regfile copy: No space left on device"
    expect: found
    findings: [{ subject: worker-a, message: Installing kernel, advice: Free space in /boot }]
    causes: [mco-os-image-mismatch]

  - name: only the journal tells
    journals:
      ostree-finalize-staged:
        - { node: master-0, at: now-40m, text: "error: During /etc merge: Operation not permitted" }
    expect: found
    findings: [{ subject: master-0, message: During /etc merge }]

  - name: a later try worked
    empty: all
    journals:
      ostree-finalize-staged:
        - { node: master-0, at: now-40m, text: "error: Installing kernel: regfile copy: No space left on device" }
        - { node: master-0, at: now-9m, text: "Bootloader updated; bootconfig swap: yes" }
    expect: clear

  - name: the node has its config
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Done
          machineconfiguration.openshift.io/ostree-finalize-staged-failure: "error: Installing kernel: regfile copy: No space left on device"
    expect: clear

  - name: Nodes were not collected
    expect: unknown

  - name: a later try worked without a new boot entry
    empty: all
    journals:
      ostree-finalize-staged:
        - { node: master-0, at: now-40m, text: "error: During /etc merge: Operation not permitted" }
        - { node: master-0, at: now-9m, text: "Transaction complete; bootconfig swap: no; deployment count change: 0" }
    expect: clear
