shared:
  - &daemon { kind: Pod, namespace: openshift-machine-config-operator, name: machine-config-daemon-x2k9p, spec: { nodeName: worker-a } }
  - &check { at: now-5m, repeat: 9, every: 30s, text: "kubelet health check has failed ${n} times: dial tcp [::1]:10248: connect: connection refused" }

cases:
  - name: the daemon gets no answer
    resources:
      - *daemon
    logs:
      openshift-machine-config-operator/machine-config-daemon-x2k9p/machine-config-daemon:
        - *check
    expect: found
    findings: [{ subject: worker-a, message: connection refused }]

  - name: only the alert tells
    alerts: [{ name: KubeletHealthState, labels: { node: worker-a } }]
    expect: found
    findings: [{ subject: worker-a, message: KubeletHealthState }]

  - name: the kubelet restarted
    resources:
      - *daemon
    logs:
      openshift-machine-config-operator/machine-config-daemon-x2k9p/machine-config-daemon:
        - { <<: *check, repeat: 2, at: now-2m }
    expect: clear

  - name: logs were not collected
    expect: unknown
