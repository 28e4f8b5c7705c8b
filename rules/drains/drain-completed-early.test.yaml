shared:
  - &unfixed { at: now-9h, text: "start.go:67] Version: 4.1.13-201908210601-dirty (0a1b2c3d4e5f)" }
  - &silent [{ at: now-2h, text: Update prepared; beginning drain }, drain complete]
  - &hasty
    - { at: now-1h, text: cordoned node "node-a" }
    - { at: now-1h, repeat: 9, every: 200ms, text: 'pod "web-${n}" removed (evicted)' }
    - drained node "node-a"
  - &pod { kind: Pod, namespace: shop, name: web-1, spec: { nodeName: node-a } }
  - &events
    - { object: Node/node-a, at: now-20m, type: Normal, reason: Drain, message: Draining node to update config. }
    - { object: Node/node-a, at: now-19m58s, type: Normal, reason: Reboot }

cases:
  - name: the daemon's log alone
    logs:
      {
        "openshift-machine-config-operator/machine-config-daemon-a/machine-config-daemon:previous": [*unfixed, *silent],
      }
    expect: found
    findings:
      - subject: machine-config-daemon-a
        status: past
        message: complete within 1s
        evidence: ["openshift-machine-config-operator/machine-config-daemon-a/machine-config-daemon:3"]

  - name: just now, with the version from the cluster
    version: "4.1.4"
    resources: [{ <<: *pod, namespace: openshift-machine-config-operator, name: machine-config-daemon-a }]
    logs:
      openshift-machine-config-operator/machine-config-daemon-a/machine-config-daemon:
        [Update prepared; beginning drain, drain complete]
    expect: found
    findings: [{ subjects: [node-a, machine-config-daemon-a], status: active, message: the drain of node-a }]

  - name: a log from before the update that fixed it
    version: "4.1.14"
    from: "4.1.9"
    logs:
      openshift-machine-config-operator/machine-config-daemon-a/machine-config-daemon:
        [{ at: now-9d, text: Update prepared; beginning drain }, drain complete]
    expect: found
    findings: [{ subject: machine-config-daemon-a, status: past, message: complete within 1s }]

  - name: the machine controller never waits
    version: "4.1.4"
    platform: AWS
    logs: { openshift-machine-api/machine-api-controllers-1/machine-controller: *hasty }
    expect: found
    findings: [{ subject: node-a, status: past, message: counted 9 pods }]

  - name: the machine controller's log alone
    logs: { openshift-machine-api/machine-api-controllers-1/machine-controller: *hasty }
    expect: found
    findings: [{ subject: node-a, message: counted 9 pods }]

  - name: a removed pod is still terminating, on a fixed version
    version: "4.2.3"
    resources: [{ <<: *pod, deleted: now-59m }]
    logs: { openshift-machine-api/machine-api-controllers-1/machine-controller: *hasty }
    expect: found
    findings: [{ subjects: [node-a, web-1], status: active, message: [reported web-1 as removed, regression] }]

  - name: events alone, on an unfixed version
    version: "4.1.4"
    events: *events
    expect: found
    findings: [{ subject: node-a, status: past, message: from drain to reboot within seconds }]

  - name: a pool is about to be drained
    version: "4.1.4"
    resources: [{ kind: MachineConfigPool, name: worker, conditions: [{ type: Updating, status: True }] }]
    expect: found
    findings: [{ subject: worker, status: exposed, message: on 4.1.4 drains do not wait }]

  - name: the fixed daemon, on a cluster whose version sorts lower
    version: 4.1.0-0.nightly-2019-08-30-035445
    events: *events
    logs:
      openshift-machine-config-operator/machine-config-daemon-a/machine-config-daemon:
        - { at: now-9h, text: "start.go:67] Version: 4.1.14-201908291507-dirty (0a1b2c3d4e5f)" }
        - { at: now-1h, text: Update prepared; beginning drain }
        - *hasty
        - drain complete
    empty: all
    expect: clear

  - name: a later daemon prints the same two lines
    version: "4.8.11"
    events: *events
    logs: { openshift-machine-config-operator/machine-config-daemon-a/machine-config-daemon: *silent }
    empty: all
    expect: clear

  - name: the log starts and ends in a drain
    logs:
      openshift-machine-config-operator/machine-config-daemon-a/machine-config-daemon:
        [*unfixed, drain complete, Update prepared; beginning drain]
    empty: all
    expect: clear

  - name: the machine controller waits for its pods
    version: "4.1.4"
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller:
        - cordoned node "node-a"
        - { repeat: 6, every: 1400ms, text: 'pod "web-${n}" removed (evicted)' }
        - drained node "node-a"
    empty: all
    expect: clear

  - name: finished pods go at once on a fixed controller, and a name is reused
    version: "4.1.8"
    resources: [{ <<: *pod, created: now-30m, deleted: now-1m }]
    logs: { openshift-machine-api/machine-api-controllers-1/machine-controller: *hasty }
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown
