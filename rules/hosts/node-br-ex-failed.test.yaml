shared:
  - &reason { node: worker-a, at: now-19m, text: "ERROR: Unable to find default gateway interface" }
  - &failed { node: worker-a, text: "ERROR: configure-ovs exited with error: 1" }

cases:
  - name: there is no default route
    resources:
      - { kind: Node, name: worker-a, conditions: [{ type: Ready, status: Unknown, since: now-20m }] }
    journals:
      ovs-configuration:
        - *reason
        - { node: worker-a, text: "+ echo 'ERROR: configure-ovs exited with error: 1'" }
        - *failed
    expect: found
    findings: [{ subject: worker-a, message: Unable to find default gateway interface }]
    causes: [node-not-ready]

  - name: only systemd tells
    journals:
      ovs-configuration:
        - { node: master-0, at: now-9m, text: "ovs-configuration.service: Failed with result 'exit-code'." }
    expect: found
    findings: [{ subject: master-0, message: exit-code }]

  - name: a retry worked
    journals:
      ovs-configuration:
        - *reason
        - *failed
        - { node: worker-a, at: now-4m, text: Finished Configures OVS with proper host networking configuration. }
    expect: clear

  - name: the node has become ready since
    resources:
      - { kind: Node, name: worker-a, conditions: [{ type: Ready, status: True, since: now-9m }] }
    journals:
      ovs-configuration:
        - *reason
        - *failed
    expect: clear

  - name: journals were not collected
    expect: unknown
