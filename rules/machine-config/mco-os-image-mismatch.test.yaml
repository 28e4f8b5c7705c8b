cases:
  - name: the node came back on its old image
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-a1: expected target osImageURL "a", have "b"'
    expect: found
    findings: [{ subject: worker-a, message: The expected OS image was not booted on worker-a }]

  - name: a file is what differs
    empty: all
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-a1: content mismatch for file "/etc/hosts"'
    expect: clear

  - name: Nodes were not collected
    expect: unknown

  - name: the journal says why
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'expected target osImageURL "a", have "b"'
    journals:
      ostree-finalize-staged:
        - { node: worker-a, at: now-40m, text: "error: Installing kernel: regfile copy: No space left on device" }
    expect: found
    findings: [{ subject: worker-a, message: Installing kernel }]
