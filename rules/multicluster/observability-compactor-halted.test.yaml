shared:
  - &halt { at: now-6d, text: 'level=error msg="critical error detected; halting" err="compaction: preallocate: no space left on device"' }

cases:
  - name: its volume filled days ago
    logs: { open-cluster-management-observability/observability-thanos-compact-0/thanos-compact: [*halt] }
    expect: found
    findings: [{ subject: observability-thanos-compact-0, message: volume is full, advice: data-observability-thanos-compact-0 }]

  - name: a block is damaged
    logs:
      open-cluster-management-observability/observability-thanos-compact-0/thanos-compact:
        - { <<: *halt, text: 'level=error msg="critical error detected; halting" err="compaction: segment index 0 out of range"' }
    expect: found
    findings: [{ subject: observability-thanos-compact-0, message: segment index 0, advice: Copy it first }]

  - name: it has been restarted since
    logs:
      open-cluster-management-observability/observability-thanos-compact-0/thanos-compact:previous: [*halt]
      open-cluster-management-observability/observability-thanos-compact-0/thanos-compact: [level=info msg="start of compactions"]
    expect: clear

  - name: logs were not collected
    expect: unknown
