shared:
  - &stall { node: master-0, at: now-20m, repeat: 5, every: 3m, text: "ovs|00412|timeval|WARN|Unreasonably long 12040ms poll interval (3ms user, 9ms system)" }

cases:
  - name: it stalls again and again
    journals:
      ovs-vswitchd:
        - *stall
    expect: found
    findings: [{ subject: master-0, message: [5 times, 12 seconds] }]

  - name: short stalls under load
    journals:
      ovs-vswitchd:
        - { <<: *stall, text: "ovs|00412|timeval|WARN|Unreasonably long 1300ms poll interval (900ms user, 9ms system)" }
    expect: clear

  - name: it stalled hours ago
    journals:
      ovs-vswitchd:
        - { <<: *stall, at: now-5h }
    expect: clear

  - name: journals were not collected
    expect: unknown
