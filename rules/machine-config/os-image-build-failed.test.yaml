shared:
  - &build
    kind: machineconfiguration.openshift.io/MachineOSBuild
    name: worker-7c1
    created: now-2h
    spec: { machineOSConfig: { name: worker } }
    conditions: [{ type: Failed, status: True, since: now-1h, message: Job has reached the specified backoff limit }]

cases:
  - name: a package is missing
    resources:
      - *build
      - kind: Pod
        namespace: openshift-machine-config-operator
        name: build-worker-7c1-k2x9p
        status: { phase: Failed, containerStatuses: [{ name: image-build, state: { terminated: { exitCode: 1 } } }] }
    logs:
      openshift-machine-config-operator/build-worker-7c1-k2x9p/image-build:
        - "Error: Unable to find a match: htopp"
    expect: found
    findings: [{ subjects: [worker, worker-7c1], message: [backoff limit, htopp] }]

  - name: only the pool says so
    resources:
      - kind: MachineConfigPool
        name: worker
        conditions:
          - { type: Degraded, status: True, since: now-1h }
          - { type: ImageBuildDegraded, status: True, since: now-1h, message: "Failed to build OS image for pool worker: Build Failed" }
    expect: found
    findings: [{ subject: worker, message: Build Failed }]
    causes: [mcp-degraded]

  - name: a newer build succeeded
    resources:
      - *build
      - { <<: *build, name: worker-9d2, created: now-30m, conditions: [{ type: Succeeded, status: True }] }
    expect: clear

  - name: builds were not collected
    expect: unknown
