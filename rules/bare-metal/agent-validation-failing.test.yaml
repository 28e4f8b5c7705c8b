shared:
  - &failing { type: Validated, status: "False", reason: ValidationsFailing, since: now-1h, message: "The agent's validations are failing: Host couldn't synchronize with any NTP server" }
  - &agent
    kind: agent-install.openshift.io/Agent
    namespace: edge
    name: 5f1c
    spec: { hostname: edge-0, clusterDeploymentName: { name: edge, namespace: edge } }
    conditions: [*failing]
    status: { validationsInfo: { network: [{ id: ntp-synced, status: failure }, { id: has-default-route, status: success }] } }
  - &install
    kind: extensions.hive.openshift.io/AgentClusterInstall
    namespace: edge
    name: edge
    spec: { clusterDeploymentRef: { name: edge } }
    conditions: [*failing]
    status: { validationsInfo: { hosts-data: [{ id: all-hosts-are-ready-to-install, status: failure, message: The cluster has hosts that are not ready to install. }] } }

cases:
  - name: two hosts have no time server, and the cluster only repeats it
    resources:
      - *install
      - *agent
      - <<: *agent
        name: 77ab
        spec: { clusterDeploymentName: { name: edge, namespace: edge } }
        status: { inventory: { hostname: edge-1 }, validationsInfo: { network: [{ id: ntp-synced, status: failure }] } }
    expect: found
    findings: [{ subjects: [5f1c, 77ab], message: [edge-0 and edge-1, any NTP server], advice: additionalNTPSources }]

  - name: the cluster has no virtual IPs
    resources:
      - { <<: *agent, conditions: [] }
      - { <<: *install, status: { validationsInfo: { network: [{ id: api-vips-defined, status: failure, message: API virtual IPs are undefined and must be provided. }] } } }
    expect: found
    findings: [{ subject: edge, message: API virtual IPs are undefined }]

  - name: a spare host, and a cluster that waits for hosts
    resources: [*install, { <<: *agent, spec: {} }]
    expect: clear

  - name: Agents were not collected
    expect: unknown

  - name: a check that speaks of disks, but not of hardware
    resources:
      - kind: agent-install.openshift.io/Agent
        namespace: demo
        name: agent-9
        spec: { clusterDeploymentName: { namespace: demo, name: demo } }
        status: { validationsInfo: { hardware: [{ id: vsphere-disk-uuid-enabled, status: failure }] } }
        conditions: [{ type: Validated, status: False, reason: ValidationsFailing, since: now-1h, message: disk.EnableUUID is not set }]
    expect: found
    findings: [{ subject: agent-9, message: disk.EnableUUID, advice: Correct what the message names }]
