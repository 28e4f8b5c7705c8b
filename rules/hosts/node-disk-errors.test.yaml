shared:
  - &failed { node: worker-a, at: now-9m, repeat: 4, every: 1m, text: "I/O error, dev sdb, sector 2048 op 0x1:(WRITE) flags 0x0" }
  - &stopped { node: worker-a, at: now-5h, text: "XFS (dm-3): Corruption of in-memory data (0x8) detected.  Shutting down filesystem." }

cases:
  - name: a disk fails its writes
    journals:
      dmesg:
        - *failed
    expect: found
    findings: [{ subject: worker-a, severity: warning, status: active, message: [4 errors on sdb, sector 2048] }]

  - name: a file system was stopped hours ago and is still mounted
    journals:
      dmesg:
        - *stopped
    expect: found
    findings: [{ subject: worker-a, status: active, message: [dm-3, Shutting down filesystem] }]

  - name: ext4 is damaged
    journals:
      dmesg:
        - { node: worker-a, at: now-9m, text: "EXT4-fs error (device rbd0): ext4_lookup:1855: inode #2: comm db: deleted inode referenced: 12" }
    expect: found
    findings: [{ subject: worker-a, severity: warning, message: [rbd0, deleted inode] }]

  - name: the volume was unmounted since
    journals:
      dmesg:
        - *stopped
        - { node: worker-a, text: "XFS (dm-3): Unmounting Filesystem" }
    expect: found
    findings: [{ subject: worker-a, severity: info, status: past, message: dm-3 }]

  - name: one path of several fails
    journals:
      dmesg:
        - *failed
        - { node: worker-a, text: "device-mapper: multipath: 253:3: Failing path 8:16." }
    expect: found
    findings: [{ subject: worker-a, severity: info, message: sdb }]

  - name: an empty drive, and a disk that cannot zero blocks
    journals:
      dmesg:
        - { <<: *failed, text: "I/O error, dev sr0, sector 0 op 0x0:(READ)" }
        - { <<: *failed, text: "critical target error, dev sda, sector 8 op 0x9:(WRITE_ZEROES)" }
        - { node: worker-a, text: "XFS (sda4): Ending clean mount" }
    expect: clear

  - name: the errors are days old
    journals:
      dmesg:
        - { <<: *failed, at: now-3d }
    expect: clear

  - name: dmesg was not collected
    expect: unknown

  - name: the storage behind a thin disk is full
    journals:
      dmesg:
        - { <<: *failed, text: "critical space allocation error, dev sdb, sector 2048 op 0x1:(WRITE) flags 0x0" }
    expect: found
    findings: [{ subject: worker-a, severity: warning, message: [4 errors on sdb, space allocation], advice: thin pool }]
