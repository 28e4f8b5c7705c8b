shared:
  - &failed { type: Installed, status: "False", reason: InstallationFailed, since: now-1h }
  - &agent { kind: agent-install.openshift.io/Agent, namespace: edge, spec: { hostname: edge-0, clusterDeploymentName: { name: edge, namespace: edge } } }
  - &bystander { <<: *agent, name: 77ab, conditions: [{ <<: *failed, message: "The installation has failed: Host is part of a cluster that failed to install" }] }
  - &install
    kind: extensions.hive.openshift.io/AgentClusterInstall
    namespace: edge
    name: edge
    spec: { clusterDeploymentRef: { name: edge } }
    conditions: [{ type: Failed, status: "True", message: "The installation failed: Cluster installation timeout while finalizing" }]

cases:
  - name: one host never came back
    resources:
      - *install
      - *bystander
      - <<: *agent
        name: 5f1c
        status: { progress: { currentStage: Configuring } }
        conditions: [{ <<: *failed, message: "The installation has failed: Host failed to install because its installation stage Configuring took longer than expected 1h0m0s" }]
    expect: found
    findings: [{ subject: 5f1c, message: [edge-0 failed at stage Configuring, longer than expected], advice: console }]

  - name: no host is at fault
    resources: [*install, *bystander]
    expect: found
    findings: [{ subject: edge, message: timeout while finalizing }]

  - name: an install in progress
    resources:
      - { <<: *install, conditions: [{ type: Failed, status: "False" }] }
      - { <<: *agent, name: 5f1c, conditions: [{ <<: *failed, reason: InstallationInProgress }] }
    expect: clear

  - name: Agents were not collected
    expect: unknown
