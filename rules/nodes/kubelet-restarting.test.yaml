shared:
  - &exit { node: master-0, at: now-5m, repeat: 25, every: 11s, text: "kubelet.service: Failed with result 'exit-code'." }

cases:
  - name: it fails at every start
    resources:
      - { kind: Node, name: master-0, labels: { node-role.kubernetes.io/master: "" }, conditions: [{ type: Ready, status: Unknown, since: now-1h }] }
    journals:
      kubelet: [{ node: master-0, at: now-6m, text: "failed to run Kubelet: invalid cgroup driver" }, *exit]
    expect: found
    findings: [{ subject: master-0, message: [25 times, invalid cgroup driver] }]
    causes: [control-plane-node-down]

  - name: it failed once
    journals: { kubelet: [{ <<: *exit, repeat: 1 }] }
    expect: clear

  - name: journals were not collected
    expect: unknown

  - name: its configuration is not valid
    journals:
      kubelet:
        - { node: master-0, at: now-4m, text: '"command failed" err="failed to validate kubelet configuration, error: invalid configuration: maxPods"' }
        - { node: master-0, at: now-3m, repeat: 4, every: 10s, text: "kubelet.service: Failed with result 'exit-code'." }
    expect: found
    findings: [{ subject: master-0, message: "invalid configuration: maxPods" }]
