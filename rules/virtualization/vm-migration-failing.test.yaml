shared:
  - &failed { kind: kubevirt.io/VirtualMachineInstanceMigration, namespace: erp, name: m1, created: now-50m, spec: { vmiName: db }, status: { phase: Failed } }
  - &again { <<: *failed, name: m2, created: now-20m }

cases:
  - name: the memory does not converge, and a third attempt runs
    resources:
      - { kind: kubevirt.io/VirtualMachineInstance, namespace: erp, name: db }
      - *failed
      - { <<: *again, status: { phase: Failed, migrationState: { failureReason: Live migration is not completed after 800 seconds and has been aborted } } }
      - { <<: *failed, name: m3, created: now-2m, status: { phase: Running } }
    expect: found
    findings: [{ subjects: [db, m1, m2], message: [2 migrations of erp/db, after 800 seconds], advice: auto-converge }]

  - name: the target pod never ran
    resources: [*failed, *again]
    expect: found
    findings: [{ subjects: [m1, m2], message: No reason was recorded, advice: same CPU model }]

  - name: the third attempt succeeded
    resources: [*failed, *again, { <<: *failed, name: m3, created: now-5m, status: { phase: Succeeded } }]
    expect: clear

  - name: one failure each of two guests
    resources: [*failed, { <<: *again, spec: { vmiName: web } }]
    expect: clear

  - name: migrations were not collected
    expect: unknown
