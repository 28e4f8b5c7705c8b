shared:
  - &operator { kind: ClusterOperator, name: operator-lifecycle-manager-packageserver }
  - &failed { type: Available, status: False, reason: ClusterServiceVersionNotSucceeded }

cases:
  - name: the operator says so
    resources: [{ <<: *operator, conditions: [{ <<: *failed, message: "reason: APIServiceResourceIssue, message: found the serving cert not active" }] }]
    expect: found
    findings: [{ subject: operator-lifecycle-manager-packageserver, message: found the serving cert not active }]

  - name: its ClusterServiceVersion says so
    resources:
      - kind: ClusterServiceVersion
        namespace: openshift-operator-lifecycle-manager
        name: packageserver
        status: { phase: Failed, message: found the serving cert not active }
    expect: found
    findings: [{ subject: operator-lifecycle-manager-packageserver, message: found the serving cert not active }]

  - name: a moment in an update
    resources: [{ <<: *operator, conditions: [{ <<: *failed, message: "reason: InstallCheckFailed, message: install timeout" }] }]
    expect: clear

  - name: nothing was collected
    expect: unknown
