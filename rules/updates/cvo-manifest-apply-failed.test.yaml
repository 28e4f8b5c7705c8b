shared:
  - &cv
    kind: ClusterVersion
    name: version
    spec: { desiredUpdate: { version: 4.16.2 } }
    status: { history: [{ version: 4.15.9, state: Completed, startedTime: now-30d, completionTime: now-29d }] }

cases:
  - name: an object is rejected during an update
    resources:
      - <<: *cv
        status: { history: [{ version: 4.16.2, state: Partial, startedTime: now-2h }, { version: 4.15.9, state: Completed }] }
        conditions:
          - type: Failing
            status: True
            since: now-2h
            reason: UpdatePayloadResourceInvalid
            message: 'Could not update deployment "openshift-dns-operator/dns-operator" (610 of 890): the object is invalid'
    expect: found
    findings: [{ severity: critical, message: openshift-dns-operator/dns-operator }]
    causes: [upgrade-stalled]

  - name: an API server is rolling
    resources:
      - <<: *cv
        conditions:
          - type: Failing
            status: True
            since: now-2m
            reason: UpdatePayloadClusterDown
            message: 'Could not update deployment "openshift-dns-operator/dns-operator" (610 of 890): the server is down or not responding'
    expect: clear

  - name: a slow install does not have the CRD yet
    resources:
      - <<: *cv
        status: { history: [{ version: 4.16.2, state: Partial, startedTime: now-2h }] }
        conditions:
          - type: Failing
            status: True
            since: now-2h
            reason: UpdatePayloadResourceTypeMissing
            message: 'Could not update deployment "openshift-dns-operator/dns-operator" (610 of 890): the server does not recognize this resource'
    expect: clear

  - name: ClusterVersion was not collected
    expect: unknown
