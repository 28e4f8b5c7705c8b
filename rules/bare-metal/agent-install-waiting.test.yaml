shared:
  - &agent { kind: agent-install.openshift.io/Agent, namespace: edge, name: 5f1c, spec: { hostname: edge-0, approved: false, clusterDeploymentName: { name: edge, namespace: edge } } }
  - &install
    kind: extensions.hive.openshift.io/AgentClusterInstall
    namespace: edge
    name: edge
    spec: { clusterDeploymentRef: { name: edge } }
    conditions: [{ type: RequirementsMet, status: "False", reason: UnapprovedAgents, since: now-2h, message: The installation is pending on the approval of 1 agents }]

cases:
  - name: the wrong boot order
    resources:
      - <<: *agent
        status:
          debugInfo:
            state: installing-pending-user-action
            stateInfo: Expected the host to boot from disk, but it booted the installation image - please reboot and fix boot order to boot from disk sda
    expect: found
    findings: [{ subject: 5f1c, message: [edge-0, boot from disk sda] }]

  - name: a host is not approved
    resources: [*install, *agent]
    expect: found
    findings: [{ subjects: [edge, 5f1c], message: approval of edge-0, advice: overwritten }]

  - name: the install is on hold
    resources: [{ <<: *install, spec: { holdInstallation: true } }, *agent]
    expect: clear

  - name: Agents were not collected
    expect: unknown
