shared:
  - &cv
    kind: ClusterVersion
    name: version
    spec: { desiredUpdate: { version: 4.16.2 } }
    status: { history: [{ version: 4.15.9, state: Completed, startedTime: now-30d, completionTime: now-29d }] }

cases:
  - name: an acknowledgement is missing
    resources:
      - <<: *cv
        conditions:
          - type: ReleaseAccepted
            status: False
            since: now-2h
            reason: PreconditionChecks
            message: 'Preconditions failed for payload loaded: failed because of "AdminAckRequired"'
    expect: found
    findings: [{ subject: version, message: 'failed because of "AdminAckRequired"', severity: critical, advice: oc edit configmap admin-acks }]

  - name: a minor update is requested with manual credentials
    resources:
      - <<: *cv
        conditions:
          - type: Upgradeable
            status: False
            since: now-2h
            reason: MissingUpgradeableAnnotation
            message: 'Cluster operator cloud-credential should not be upgraded'
    expect: found
    findings: [{ subject: version, message: cloud-credential should not be upgraded, severity: warning, advice: oc edit cloudcredential cluster }]

  - name: only a patch update is requested
    resources:
      - <<: *cv
        spec: { desiredUpdate: { version: 4.15.12 } }
        conditions:
          - type: Upgradeable
            status: False
            since: now-2h
            reason: FeatureGates_RestrictedFeatureGates
            message: '"TechPreviewNoUpgrade" does not allow updates'
    expect: found
    findings: [{ subject: version, message: '"TechPreviewNoUpgrade" does not allow updates', severity: info, status: exposed, advice: minor updates permanently }]

  - name: an update is under way
    resources:
      - <<: *cv
        status: { history: [{ version: 4.16.2, state: Partial, startedTime: now-2h }, { version: 4.15.9, state: Completed }] }
        conditions:
          - type: Upgradeable
            status: False
            since: now-2h
            reason: PoolUpdating
            message: 'One or more machine config pools are updating'
    expect: clear

  - name: ClusterVersion was not collected
    expect: unknown

  - name: the API server's own precondition fails for a manifest
    resources:
      - kind: ClusterVersion
        name: version
        conditions: [{ type: Failing, status: True, since: now-1h, message: 'Could not update service "a/b" (3 of 900): Precondition failed: UID in precondition' }]
    expect: clear

  - name: the request skips a minor release
    resources:
      - <<: *cv
        conditions: [{ type: ReleaseAccepted, status: False, reason: PreconditionChecks, message: 'Precondition "ClusterVersionGiantHop" failed because of "MultipleMinorVersionsUpdate"' }]
    expect: found
    findings: [{ subject: version, message: MultipleMinorVersionsUpdate, advice: [request itself is wrong, oc adm upgrade --clear] }]

  - name: overrides block patch updates too
    resources:
      - &overridden
        <<: *cv
        spec: { overrides: [{ unmanaged: true }] }
        conditions: [{ type: Upgradeable, status: False, since: now-2h, reason: ClusterVersionOverridesSet }]
    expect: found
    findings: [{ subject: version, message: patch updates too, advice: spec.overrides }]

  - name: a patch update is requested in spite of overrides
    resources: [{ <<: *overridden, spec: { desiredUpdate: { version: 4.15.12 } } }]
    expect: found
    findings: [{ subject: version, severity: warning, message: 4.15.12 will be refused }]

  - name: from 4.22 overrides let patch updates through
    resources: [{ <<: *overridden, status: { history: [{ version: 4.22.1, state: Completed }] } }]
    expect: found
    findings: [{ subject: version, message: patch updates still work }]

  - name: from 4.23 only the words of the gate tell that it is one
    resources:
      - <<: *cv
        conditions:
          - type: Upgradeable
            status: False
            reason: RiskNameNotCompatibleWithReasonProperty
            message: The next release removes several APIs which require admin consideration.
    expect: found
    findings: [{ subject: version, message: removes several APIs, advice: admin-acks }]
