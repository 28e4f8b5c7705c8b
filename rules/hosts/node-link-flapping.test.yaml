shared:
  - &boot { node: worker-a, at: now-2d, text: Linux version 5.14.0 }
  - &down { node: worker-a, at: now-40m, repeat: 4, every: 7m, text: "ice 0000:3b:00.0 ens1f0: NIC Link is Down" }

cases:
  - name: the link drops again and again
    resources:
      - { kind: Node, name: worker-a, conditions: [{ type: Ready, status: Unknown, since: now-20m }] }
    journals:
      dmesg:
        - *boot
        - *down
    expect: found
    findings: [{ subject: worker-a, message: ens1f0 on worker-a lost its link 4 times }]
    causes: [node-not-ready]

  - name: another driver
    journals:
      dmesg:
        - *boot
        - { <<: *down, text: "mlx5_core 0000:5e:00.1 enp94s0f1np1: Link down" }
    expect: found
    findings: [{ subject: worker-a, message: enp94s0f1np1 }]

  - name: while the host boots
    journals:
      dmesg:
        - { <<: *boot, at: now-41m }
        - { <<: *down, every: 10s }
    expect: clear

  - name: virtual functions and empty disk ports
    journals:
      dmesg:
        - *boot
        - { <<: *down, text: "mlx5_core 0000:5e:00.4 ens1f0v2: Link down" }
        - { <<: *down, text: "ata2: SATA link down (SStatus 0 SControl 300)" }
    expect: clear

  - name: one loss
    journals:
      dmesg:
        - *boot
        - { <<: *down, repeat: 1 }
    expect: clear

  - name: dmesg was not collected
    expect: unknown
