cases:
  - name: kubelets are too old
    resources:
      - kind: KubeAPIServer
        name: cluster
        conditions:
          - { type: KubeletMinorVersionUpgradeable, status: False, reason: KubeletMinorVersionUnsupported, message: worker-a is too far behind }
    expect: found
    findings: [{ subject: kube-apiserver, severity: warning, message: worker-a is too far behind }]

  - name: they are at the limit during an update
    phase: updating
    resources:
      - kind: ClusterOperator
        name: kube-apiserver
        conditions: [{ type: Upgradeable, status: False, reason: KubeletMinorVersion_KubeletMinorVersionUnsupportedNextUpgrade }]
    expect: found
    findings: [{ subject: kube-apiserver, message: before the next minor update, severity: info }]

  - name: one minor behind
    empty: all
    resources:
      - kind: KubeAPIServer
        name: cluster
        conditions: [{ type: KubeletMinorVersionUpgradeable, status: True, reason: KubeletMinorVersionSupportedNextUpgrade }]
    expect: clear

  - name: operators were not collected
    expect: unknown
