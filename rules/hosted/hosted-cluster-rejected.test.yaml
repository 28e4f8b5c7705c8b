shared:
  - &hc { kind: HostedCluster, namespace: clusters, name: blue }
  - &bad { status: "False", since: now-1h }

cases:
  - name: a running cluster asks for a release that the operator does not know
    resources:
      - <<: *hc
        conditions:
          - { type: Available, status: "True" }
          - { <<: *bad, type: ValidReleaseImage, reason: InvalidImage, message: 'the latest version supported is: "4.18.0". Attempting to use: "4.19.2"' }
    expect: found
    findings: [{ subject: blue, severity: warning, message: 4.19.2, advice: supported-versions }]

  - name: the pull secret is missing
    resources: [{ <<: *hc, conditions: [{ <<: *bad, type: ValidReleaseImage, reason: SecretNotFound, message: 'failed to get pull secret: Secret "blue-pull" not found' }] }]
    expect: found
    findings: [{ subject: blue, severity: critical, message: blue-pull, advice: Create the Secret }]

  - name: networks overlap
    resources: [{ <<: *hc, conditions: [{ <<: *bad, type: ValidConfiguration, reason: InvalidConfiguration, message: spec.networking.MachineNetwork and spec.networking.ClusterNetwork overlap }] }]
    expect: found
    findings: [{ subject: blue, message: [ValidConfiguration, overlap], advice: Correct the field }]

  - name: checks that are False or Unknown on healthy clusters
    resources:
      - <<: *hc
        conditions: [{ <<: *bad, type: ValidKubeVirtInfraNetworkMTU }, { type: ValidHostedControlPlaneConfiguration, status: Unknown }]
    expect: clear

  - name: hosted clusters were not collected
    expect: unknown
