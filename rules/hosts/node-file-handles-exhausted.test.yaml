shared:
  - &limit { node: worker-a, at: now-9m, text: "VFS: file-max limit 1597016 reached" }

cases:
  - name: the kernel says so
    journals:
      dmesg:
        - *limit
    expect: found
    findings: [{ subject: worker-a, message: file-max limit 1597016 }]

  - name: only the alert tells
    alerts: [{ name: NodeFileDescriptorLimit, labels: { instance: worker-a } }]
    expect: found
    findings: [{ subject: worker-a, message: NodeFileDescriptorLimit }]

  - name: it was yesterday, and one process is at its own limit
    journals:
      dmesg:
        - { <<: *limit, at: now-1d }
      kubelet: [{ <<: *limit, text: "accept4: too many open files" }]
    expect: clear

  - name: dmesg was not collected
    expect: unknown
