shared:
  - &volume { kind: cdi.kubevirt.io/DataVolume, namespace: erp, name: db-root, status: { phase: ImportInProgress, restartCount: 6 } }
  - &stopped { type: Running, status: "False", reason: Error }

cases:
  - name: the server is not trusted
    resources: [{ <<: *volume, conditions: [{ <<: *stopped, message: "Unable to connect to http data source: x509: certificate signed by unknown authority" }] }]
    expect: found
    findings: [{ subject: db-root, message: [6 times, unknown authority], advice: certConfigMap }]

  - name: the volume is too small
    resources: [{ <<: *volume, conditions: [{ <<: *stopped, message: DataVolume too small to contain image }] }]
    expect: found
    findings: [{ subject: db-root, message: too small, advice: virtual size }]

  - name: it runs again, or has finished
    resources:
      - { <<: *volume, conditions: [{ type: Running, status: "True" }] }
      - { <<: *volume, name: done, conditions: [{ <<: *stopped, reason: Completed, message: Import Complete }] }
    expect: clear

  - name: a virtual machine waits for the disk
    resources:
      - { <<: *volume, conditions: [{ <<: *stopped, message: DataVolume too small to contain image }] }
      - kind: kubevirt.io/VirtualMachine
        namespace: erp
        name: db
        spec: { template: { spec: { volumes: [{ dataVolume: { name: db-root } }] } } }
        status: { printableStatus: DataVolumeError }
    expect: found
    findings: [{ subject: db-root, message: too small to contain image }]
    causes: [resource-unhealthy]

  - name: DataVolumes were not collected
    expect: unknown
