shared:
  - &forwarder { kind: observability.openshift.io/ClusterLogForwarder, namespace: openshift-logging, name: all, spec: { serviceAccount: { name: collector } } }
  - &valid { type: observability.openshift.io/ValidInput-app, status: "True" }
  - &invalid
    inputConditions: [*valid]
    filterConditions: [*valid]
    pipelineConditions: [*valid]
    outputConditions: [{ type: observability.openshift.io/ValidOutput-siem, status: "False", message: "configmap[siem-ca] not found", lastTransitionTime: now-1h }]

cases:
  - name: a role is missing
    resources:
      - <<: *forwarder
        conditions: [{ type: observability.openshift.io/Authorized, status: "False", since: now-1h, message: 'insufficient permissions on service account, not authorized to collect ["audit"] logs' }]
    expect: found
    findings: [{ subject: all, message: '["audit"]', advice: collect-audit-logs }]

  - name: an output lacks its CA
    resources: [{ <<: *forwarder, status: *invalid }]
    expect: found
    findings: [{ subject: all, message: "ValidOutput-siem: configmap[siem-ca] not found" }]

  - name: the operator was told to leave it alone
    resources: [{ <<: *forwarder, spec: { managementState: Unmanaged }, status: *invalid }]
    expect: clear

  - name: forwarders were not collected
    expect: unknown
