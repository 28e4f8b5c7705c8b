shared:
  - &cv
    kind: ClusterVersion
    name: version
    spec: { desiredUpdate: { version: 4.16.2 } }
    status: { history: [{ version: 4.15.9, state: Completed, startedTime: now-30d, completionTime: now-29d }] }

cases:
  - name: the service cannot be reached
    resources:
      - <<: *cv
        spec: { upstream: "https://updates.example.com/graph" }
        conditions:
          - type: RetrievedUpdates
            status: False
            since: now-2h
            reason: RemoteFailed
            message: 'Unable to retrieve available updates: dial tcp: i/o timeout'
    expect: found
    findings: [{ subject: version, message: i/o timeout, severity: warning, advice: "reach https://updates.example.com/graph" }]

  - name: the channel lacks this version
    resources:
      - <<: *cv
        conditions:
          - type: RetrievedUpdates
            status: False
            since: now-2h
            reason: VersionNotFound
            message: 'currently reconciling cluster version 4.15.9 not found in the "stable-4.13" channel'
    expect: found
    findings: [{ subject: version, message: 'found in the "stable-4.13" channel', severity: info, advice: oc adm upgrade channel }]

  - name: no channel is set
    resources:
      - <<: *cv
        conditions:
          - type: RetrievedUpdates
            status: False
            since: now-2h
            reason: NoChannel
            message: 'The update channel has not been configured.'
    expect: clear

  - name: a nightly build
    resources:
      - <<: *cv
        status: { desired: { version: 4.16.0-0.nightly-2025-01-01-000000 } }
        conditions:
          - type: RetrievedUpdates
            status: False
            since: now-2h
            reason: VersionNotFound
            message: 'currently reconciling cluster version 4.15.9 not found in the "stable-4.13" channel'
    expect: clear

  - name: a disconnected cluster
    resources:
      - <<: *cv
        conditions:
          - type: RetrievedUpdates
            status: False
            since: now-2h
            reason: RemoteFailed
            message: 'Unable to retrieve available updates: dial tcp: i/o timeout'
      - { kind: ImageDigestMirrorSet, name: a, spec: { imageDigestMirrors: [{ source: quay.io/openshift-release-dev/ocp-release }] } }
      - { kind: ImageContentSourcePolicy, name: b, spec: { repositoryDigestMirrors: [{ source: registry.example.com/apps }] } }
    expect: clear

  - name: ClusterVersion was not collected
    expect: unknown

  - name: the release comes from a private registry
    resources:
      - <<: *cv
        status: { desired: { version: 4.15.9, image: "mirror.example.com/ocp/release@sha256:0a1b" } }
        conditions: [{ type: RetrievedUpdates, status: False, since: now-2h, reason: RemoteFailed }]
    expect: clear

  - name: an operator is degraded too, and matters more
    resources:
      - { <<: *cv, conditions: [{ type: RetrievedUpdates, status: False, since: now-2h, reason: RemoteFailed }] }
      - { kind: ClusterOperator, name: dns, conditions: [{ type: Degraded, status: True, since: now-1h }] }
    expect: found
    findings: [{ subject: version, severity: info, message: RemoteFailed }]

  - name: one lookup has failed
    resources: [{ <<: *cv, conditions: [{ type: RetrievedUpdates, status: False, since: now-5m, reason: RemoteFailed }] }]
    expect: clear
    tooNew: [{ subject: version }]
