shared:
  - &cv
    kind: ClusterVersion
    name: version
    spec: { desiredUpdate: { version: 4.16.2 } }
    status: { history: [{ version: 4.15.9, state: Completed, startedTime: now-30d, completionTime: now-29d }] }
  - &pod
    kind: Pod
    namespace: openshift-cluster-version
    name: version-4.16.2-abcde
    created: now-20m
    status:
      phase: Pending
      initContainerStatuses: [{ name: fetch, state: { waiting: { reason: ImagePullBackOff, message: Back-off pulling image } } }]

cases:
  - name: the download keeps failing
    resources:
      - *pod
      - <<: *cv
        conditions:
          - type: ReleaseAccepted
            status: False
            since: now-2h
            reason: RetrievePayload
            message: 'Retrieving payload failed: Unable to download and prepare the update: deadline exceeded'
    expect: found
    findings: [{ subjects: [version, version-4.16.2-abcde], message: Back-off pulling image }]

  - name: only the pod shows it
    resources: [*pod]
    expect: found
    findings: [{ subject: version-4.16.2-abcde, message: Back-off pulling image }]

  - name: the download is minutes old
    resources:
      - <<: *cv
        conditions:
          - type: ReleaseAccepted
            status: False
            since: now-3m
            reason: RetrievePayload
            message: 'Retrieving payload failed: Unable to download and prepare the update: deadline exceeded'
    expect: clear
    tooNew: [{ subject: version }]

  - name: the signature is what fails
    resources:
      - <<: *cv
        conditions:
          - type: ReleaseAccepted
            status: False
            since: now-2h
            reason: RetrievePayload
            message: 'Retrieving payload failed: The update cannot be verified: unable to verify sha256:ab against keyrings: verifier'
    expect: clear

  - name: ClusterVersion was not collected
    expect: unknown
