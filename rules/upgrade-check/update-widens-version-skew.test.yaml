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

  - name: 5.2 allows the kubelets of 4.22
    <<: *minor
    version: 5.1.3
    update: { to: 5.2.1 }
    resources: [{ <<: *old, status: { nodeInfo: { kubeletVersion: v1.35.2 } } }]
    expect: clear

  - name: 5.1 allows two behind, and no more
    <<: *minor
    version: 5.0.3
    update: { to: 5.1.1 }
    resources:
      - { <<: *old, status: { nodeInfo: { kubeletVersion: v1.34.2 } } }
      - { <<: *current, status: { nodeInfo: { kubeletVersion: v1.35.2 } } }
    expect: found
    findings: [{ subjects: [worker-0], message: needs kubelets of 1.35 or later }]

  - name: 5.3 allows one behind again
    <<: *minor
    version: 5.2.3
    update: { to: 5.3.1 }
    resources: [{ <<: *old, status: { nodeInfo: { kubeletVersion: v1.37.2 } } }]
    expect: found
    findings: [{ subjects: [worker-0], message: needs kubelets of 1.38 or later }]
