shared:
  - &enactment { kind: nmstate.io/NodeNetworkConfigurationEnactment, name: worker-0.bond, labels: { nmstate.io/policy: bond, nmstate.io/node: worker-0 } }
  - &failing { type: Failing, status: "True", reason: FailedToConfigure, since: now-1h }

cases:
  - name: an interface is missing on one node, and another node gave up
    resources:
      - { kind: nmstate.io/NodeNetworkConfigurationPolicy, name: bond }
      - <<: *enactment
        conditions:
          - <<: *failing
            message: "error reconciling NodeNetworkConfigurationPolicy on node worker-0\nINFO nmstatectl\nNmstateError: InvalidArgument: Ethernet interface ens9 does not exists\n'"
      - { <<: *enactment, name: worker-1.bond, conditions: [{ type: Aborted, status: "True" }, { type: Failing, status: "False" }] }
    expect: found
    findings: [{ subjects: [bond, worker-0.bond], message: "on worker-0: InvalidArgument: Ethernet interface ens9", advice: NodeNetworkState }]

  - name: the change was rolled back
    resources:
      - <<: *enactment
        labels: { nmstate.io/policy: bond }
        metadata: { ownerReferences: [{ kind: Node, name: worker-0 }] }
        conditions: [{ <<: *failing, message: "rolling back desired state configuration: failed runnig probes after network changes: failed runnig probe 'ping' with after network reconfiguration" }]
    expect: found
    findings: [{ subject: worker-0.bond, message: "probe 'ping'", advice: lost its gateway }]

  - name: the node still retries
    resources: [{ <<: *enactment, conditions: [{ <<: *failing, reason: Retrying, message: Retrying 1/5 }] }]
    expect: clear

  - name: the policy gives an address to a port of the node's bridge
    resources:
      - { <<: *enactment, conditions: [{ <<: *failing, message: "NmstateError: InvalidArgument: Interface eno1 cannot have IP enabled as it is attached to a controller" }] }
    expect: found
    findings: [{ subject: worker-0.bond, message: eno1, advice: br-ex }]

  - name: enactments were not collected
    expect: unknown

  - name: an older handler puts the cause on a line of its own
    resources:
      - <<: *enactment
        conditions:
          - <<: *failing
            message: "error reconciling NodeNetworkConfigurationPolicy\nlibnmstate.error.NmstateValueError\n  Interface ens9 not found\n'\n"
    expect: found
    findings: [{ subject: worker-0.bond, message: Interface ens9 not found, advice: NodeNetworkState }]
