cases:
  - name: the command is missing
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: reboot command failed, something is seriously wrong
    journals:
      machine-config-daemon-shutdown:
        - { node: worker-a, at: now-9m, text: 'failed to run reboot: exec: "systemd-run": executable file not found in $PATH' }
    expect: found
    findings: [{ subject: worker-a, message: executable file not found }]

  - name: only the alert tells
    alerts: [{ name: MCDRebootError, severity: critical, labels: { node: worker-a } }]
    expect: found
    findings: [{ subject: worker-a, message: cannot reboot worker-a }]
    causes: [critical-alert-firing]

  - name: it failed before a reboot that worked
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Done
    journals:
      machine-config-daemon-shutdown:
        - { node: worker-a, at: now-9m, text: "failed to run reboot: signal: terminated" }
    expect: clear

  - name: Nodes were not collected
    expect: unknown

  - name: an older daemon still runs long after its command to reboot
    resources:
      - kind: Node
        name: worker-a
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: "reboot failed; this error should be unreachable, something is seriously wrong"
    expect: found
    findings: [{ subject: worker-a, message: cannot reboot worker-a }]
