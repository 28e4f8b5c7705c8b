shared:
  - &storage { kind: ocs.openshift.io/StorageCluster, namespace: openshift-storage, name: ocs-storagecluster }
  - &failed { type: ReconcileComplete, status: "False", since: now-1h }

cases:
  - name: a new node lacks the label
    resources:
      - { <<: *storage, conditions: [{ <<: *failed, message: "Error while reconciling: Not enough nodes found: Expected 3, found 2" }] }
      - { kind: Node, name: store-0, labels: { cluster.ocs.openshift.io/openshift-storage: "" } }
      - { kind: Node, name: store-1, labels: { cluster.ocs.openshift.io/openshift-storage: "" } }
      - { kind: Node, name: store-3 }
    expect: found
    findings: [{ subject: ocs-storagecluster, message: ["Expected 3, found 2", is on store-0 and store-1.] }]

  - name: another error
    resources: [{ <<: *storage, conditions: [{ <<: *failed, message: "Error while reconciling: the object has been modified" }] }]
    expect: clear

  - name: the StorageCluster was not collected
    expect: unknown
