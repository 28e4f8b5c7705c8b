shared:
  - &pool { kind: NodePool, namespace: clusters, name: blue-a }
  - &bad { status: "False", reason: ValidationFailed, since: now-1h }

cases:
  - name: a ConfigMap is missing
    resources: [{ <<: *pool, conditions: [{ <<: *bad, type: ValidMachineConfig, message: ConfigMap "chrony" not found }] }]
    expect: found
    findings: [{ subject: blue-a, message: '"chrony" not found', advice: must be in clusters }]

  - name: the pool is too old
    resources:
      - <<: *pool
        conditions:
          - { <<: *bad, type: SupportedVersionSkew, reason: UnsupportedSkew, message: "NodePool minor version 4.14 is less than 4.15, which is the minimum NodePool version compatible with the 4.18 HostedCluster" }
    expect: found
    findings: [{ subject: blue-a, message: [not supported, 4.14 is less than 4.15] }]

  - name: the pool waits for its control plane
    resources:
      - <<: *pool
        conditions:
          - { <<: *bad, type: SupportedVersionSkew, message: "HostedCluster version is not available yet, waiting for version information" }
          - { <<: *bad, type: ValidGeneratedPayload, reason: NotFound, message: Secret "token-blue-a-1f2e" not found }
          - { <<: *bad, type: ValidMachineConfig, message: "expected 3 core ignition configs, found 0" }
    expect: clear

  - name: node pools were not collected
    expect: unknown
