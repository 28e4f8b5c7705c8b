shared:
  - &hung { node: worker-a, at: now-25m, repeat: 3, every: 2m, text: "INFO: task postgres:4411 blocked for more than 122 seconds." }
  - &lockup { node: worker-a, at: now-9m, text: "watchdog: BUG: soft lockup - CPU#3 stuck for 26s! [kworker/3:1:88]" }

cases:
  - name: tasks hang on an NFS server, and the node goes down
    resources:
      - { kind: Node, name: worker-a, conditions: [{ type: Ready, status: Unknown, since: now-20m }] }
    journals:
      dmesg:
        - { node: worker-a, at: now-28m, text: "nfs: server filer-1 not responding, still trying" }
        - *hung
    expect: found
    findings: [{ subject: worker-a, severity: warning, message: [postgres, NFS server filer-1], advice: network mounts }]
    causes: [node-not-ready]

  - name: processors are stuck
    journals:
      dmesg:
        - { <<: *lockup, repeat: 2, every: 1m }
    expect: found
    findings: [{ subject: worker-a, severity: warning, message: stuck for 26s, advice: hypervisor }]

  - name: one lockup, as after a migration
    journals:
      dmesg:
        - *lockup
    expect: found
    findings: [{ subject: worker-a, severity: info, status: past, message: 1 stall }]

  - name: they hung last week
    journals:
      dmesg:
        - { <<: *hung, at: now-7d }
    expect: clear

  - name: dmesg was not collected
    expect: unknown

  - name: a newer kernel says what the task waits for
    journals:
      dmesg:
        - { <<: *hung, text: "INFO: task postgres:4411 blocked in I/O wait for more than 122 seconds." }
    expect: found
    findings: [{ subject: worker-a, severity: warning, message: in I/O wait, advice: network mounts }]
