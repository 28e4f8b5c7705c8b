shared:
  - &failure { node: worker-a, at: now-2d, text: "md/raid1:md127: Disk failure on sdb4, disabling device." }

cases:
  - name: a disk failed
    journals:
      dmesg:
        - *failure
    expect: found
    findings: [{ subject: worker-a, message: Disk failure on sdb4 }]

  - name: it booted without one
    journals:
      dmesg:
        - { <<: *failure, text: "md/raid1:md127: active with 1 out of 2 mirrors" }
    expect: found
    findings: [{ subject: worker-a, message: 1 out of 2 }]

  - name: only the alert tells
    alerts: [{ name: NodeRAIDDegraded, severity: critical, labels: { instance: worker-a } }]
    expect: found
    findings: [{ subject: worker-a, message: NodeRAIDDegraded }]
    causes: [critical-alert-firing]

  - name: it was rebuilt, and another is whole
    journals:
      dmesg:
        - *failure
        - { node: worker-a, text: "md: md127: recovery done." }
        - { node: worker-a, text: "md/raid1:md126: active with 2 out of 2 mirrors" }
    expect: clear

  - name: dmesg was not collected
    expect: unknown

  - name: a newer kernel rebuilt it
    journals:
      dmesg:
        - *failure
        - { node: worker-a, text: "md: md127: recover done." }
    expect: clear
