shared:
  - &cv
    kind: ClusterVersion
    name: version
    spec: { desiredUpdate: { version: 4.16.2 } }
    status: { history: [{ version: 4.15.9, state: Completed, startedTime: now-30d, completionTime: now-29d }] }

cases:
  - name: the release is not accepted
    resources:
      - <<: *cv
        conditions:
          - type: ReleaseAccepted
            status: False
            since: now-2h
            reason: RetrievePayload
            message: 'Retrieving payload failed: The update cannot be verified: unable to verify sha256:ab against keyrings: verifier'
    expect: found
    findings: [{ subject: version, severity: critical, message: The update to 4.16.2 is refused }]

  - name: an older release fails in mid-update
    resources:
      - <<: *cv
        status: { history: [{ version: 4.16.2, state: Partial, startedTime: now-2h }, { version: 4.15.9, state: Completed }] }
        conditions:
          - type: Failing
            status: True
            since: now-2h
            reason: ImageVerificationFailed
            message: 'unable to locate a valid signature for one or more sources'
    expect: found
    findings: [{ subject: version, message: for one or more sources }]
    causes: [upgrade-stalled]

  - name: the update was forced
    resources:
      - <<: *cv
        status: { history: [{ version: 4.16.2, state: Completed, acceptedRisks: The update cannot be verified }] }
        conditions:
          - type: ReleaseAccepted
            status: True
            since: now-2h
            reason: PayloadLoaded
            message: 'Payload loaded'
    expect: clear

  - name: the download is what fails
    resources:
      - <<: *cv
        conditions:
          - type: ReleaseAccepted
            status: False
            since: now-2h
            reason: RetrievePayload
            message: 'Retrieving payload failed: Unable to download and prepare the update: deadline exceeded'
    expect: clear

  - name: ClusterVersion was not collected
    expect: unknown

  - name: the running version is not the one that was refused
    resources:
      - <<: *cv
        spec: {}
        status: { desired: { version: 4.15.9 }, history: [{ version: 4.15.9, state: Completed }] }
        conditions: [{ type: ReleaseAccepted, status: False, message: The update cannot be verified }]
    expect: found
    findings: [{ subject: version, message: The update to the requested release }]

  - name: the release was asked for by image
    resources:
      - <<: *cv
        spec: { desiredUpdate: { image: "mirror.example.com/release:next" } }
        conditions: [{ type: ReleaseAccepted, status: False, message: The update cannot be verified }]
    expect: found
    findings: [{ subject: version, message: "The update to mirror.example.com/release:next" }]

  - name: an older release has begun the update that it refuses
    resources:
      - <<: *cv
        spec: {}
        status:
          desired: { version: 4.16.2 }
          history: [{ version: 4.16.2, state: Partial }, { version: 4.15.9, state: Completed }]
        conditions: [{ type: Failing, status: True, reason: ImageVerificationFailed }]
    expect: found
    findings: [{ subject: version, message: The update to 4.16.2 }]
