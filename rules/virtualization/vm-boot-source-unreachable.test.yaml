shared:
  - &source { kind: cdi.kubevirt.io/DataImportCron, namespace: openshift-virtualization-os-images, name: rhel9-image-cron }
  - &stale { type: UpToDate, status: "False", reason: NoDigest, message: No source digest, since: now-2d }

cases:
  - name: the registry cannot be reached
    resources: [{ <<: *source, conditions: [*stale] }]
    expect: found
    findings: [{ subject: rhel9-image-cron, message: No source digest, advice: enableCommonBootImageImport }]

  - name: a newer image is being imported
    resources: [{ <<: *source, conditions: [{ <<: *stale, reason: ImportProgressing }] }]
    expect: clear

  - name: boot sources were not collected
    expect: unknown
