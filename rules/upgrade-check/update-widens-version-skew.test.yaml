shared:
  - &minor { version: 4.18.3, update: { to: 4.19.1 }, empty: all }
  - &old { kind: Node, name: worker-0, status: { nodeInfo: { kubeletVersion: v1.30.4+abc } } }
  - &current { kind: Node, name: worker-1, status: { nodeInfo: { kubeletVersion: v1.31.1 } } }

cases:
  - name: an odd minor version allows one behind
    <<: *minor
    resources: [*old, *current]
    expect: found
    findings: [{ subjects: [worker-0], message: needs kubelets of 1.31 or later }]

  - name: an even minor version allows two behind
    <<: *minor
    version: 4.19.3
    update: { to: 4.20.1 }
    resources: [*current]
    expect: clear

  - name: the kubelets are current
    <<: *minor
    resources: [*current]
    expect: clear

  - name: nodes were not collected
    <<: *minor
    missing: Node
    expect: unknown
