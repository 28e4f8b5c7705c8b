# Written from the failure descriptions alone, each with one source of evidence and little else changed.
- shared:
    - &cvoAsked { kind: ClusterVersion, name: version, spec: { desiredUpdate: { version: 4.9.7 } } }
    - &cvoInstalling
      kind: ClusterVersion
      name: version
      status: { history: [{ state: Partial, version: 4.8.11, startedTime: now-3h }] }

- name: an operator is down for a reason of its own
  cause: clusteroperator-unhealthy
  fact: the controller has no leader
  updatingSince: now-3h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isFailing
          since: now-2h
          reason: ClusterOperatorNotAvailable
          message: Cluster operator service-ca is not available
    - kind: ClusterOperator
      name: service-ca
      conditions: [{ <<: *isNotAvailable, since: now-2h, reason: Broken, message: the controller has no leader }]

- name: an update waits for an operator that says nothing
  cause: upgrade-stalled
  fact: waiting on storage
  updatingSince: now-3h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isProgressing
          message: "Working towards 4.8.40: 300 of 680 done (44% complete), waiting on storage over 30 minutes which is longer than expected"

- name: an update that cannot be applied, without a Failing condition
  cause: upgrade-stalled
  fact: "these operators: insights"
  updatingSince: now-2h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isProgressing
          reason: ClusterOperatorDegraded
          message: "Unable to apply 4.8.40: wait has exceeded 40 minutes for these operators: insights"

- name: an update that waits within its allowance
  cause: null
  updatingSince: now-70m
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isProgressing
          since: now-70m
          reason: ClusterOperatorUpdating
          message: "Working towards 4.8.40: 560 of 680 done (82% complete), waiting up to 40 minutes on network"

- name: an older update was never finished
  cause: null
  resources:
    - kind: ClusterVersion
      name: version
      status:
        history:
          - { state: Completed, version: 4.8.11, startedTime: now-9d, completionTime: now-8d }
          - { state: Partial, version: 4.8.9, startedTime: now-10d, completionTime: now-9d }
          - { state: Completed, version: 4.8.2, startedTime: now-90d, completionTime: now-89d }

- name: an install that has run for three hours
  cause: install-stalled
  fact: null
  resources: [*cvoInstalling]

- name: an older release cannot verify the update
  cause: release-signature-unverified
  fact: cannot be verified
  updatingSince: now-2h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isFailing
          reason: ImageVerificationFailed
          message: "The update cannot be verified: unable to locate a valid signature for one or more sources"
        - <<: *isProgressing
          reason: ImageVerificationFailed
          message: "Unable to apply 4.8.40: the image may not be safe to use"

- name: a signature was refused minutes ago
  cause: release-signature-unverified
  fact: cannot be verified
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isNotReleaseAccepted
          since: now-8m
          reason: RetrievePayload
          message: 'Retrieving payload failed version="" image="mirror.example.com/release@sha256:aa11" failure=The update cannot be verified: unable to verify sha256:aa11 against keyrings: verifier-public-key-redhat'

- name: an unsigned release that was forced
  cause: null
  resources:
    - kind: ClusterVersion
      name: version
      status:
        history:
          - state: Completed
            version: 4.8.11
            startedTime: now-3h
            completionTime: now-2h
            acceptedRisks: "The update cannot be verified: unable to verify sha256:aa11 against keyrings: verifier-public-key-redhat"
          - { state: Completed, version: 4.8.2, startedTime: now-90d, completionTime: now-89d }

- name: the release was not mirrored
  cause: release-image-unavailable
  fact: active longer than specified deadline
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isNotReleaseAccepted
          reason: RetrievePayload
          message: 'Retrieving payload failed version="4.8.40" image="quay.io/example/release@sha256:aa11" failure=Unable to download and prepare the update: deadline exceeded, reason: "DeadlineExceeded", message: "Job was active longer than specified deadline"'
    - kind: Pod
      namespace: openshift-cluster-version
      name: version-4.8.40-x7x7x
      spec: { nodeName: $master0 }
      status:
        phase: Pending
        containerStatuses:
          - name: payload
            ready: false
            image: "quay.io/example/release@sha256:aa11"
            state:
              waiting:
                reason: ImagePullBackOff
                message: 'Back-off pulling image "quay.io/example/release@sha256:aa11"'

- name: the update service cannot be reached
  cause: update-graph-unavailable
  fact: "192.0.2.80:443: i/o timeout"
  on: [Azure] # The other gathers are of builds that are in no channel.
  resources:
    - kind: ClusterVersion
      name: version
      spec: { channel: stable-4.8 }
      conditions:
        - type: RetrievedUpdates
          status: False
          since: now-3h
          reason: RemoteFailed
          message: "Unable to retrieve available updates: dial tcp 192.0.2.80:443: i/o timeout"

- name: a degraded operator matters more than the update service
  cause: clusteroperator-unhealthy
  fact: the controller has no leader
  unrelated: [update-graph-unavailable]
  resources:
    - kind: ClusterOperator
      name: service-ca
      conditions: [{ <<: *isDegraded, reason: Broken, message: the controller has no leader }]
    - kind: ClusterVersion
      name: version
      conditions:
        - type: RetrievedUpdates
          status: False
          since: now-3h
          reason: RemoteFailed
          message: Unable to retrieve available updates

- name: nobody acknowledged the removed APIs
  cause: upgrade-precondition-blocked
  fact: AdminAckRequired | remove several APIs
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isNotUpgradeable
          reason: AdminAckRequired
          message: Kubernetes 1.22 and therefore OpenShift 4.9 remove several APIs which require admin consideration.
        - <<: *isNotReleaseAccepted
          reason: PreconditionChecks
          message: 'Preconditions failed for payload loaded version="4.9.7": Precondition "ClusterVersionUpgradeable" failed because of "AdminAckRequired"'
    - *cvoAsked

- name: an override blocks the update
  cause: component-unmanaged
  fact: ClusterVersionOverridesSet | cluster version overrides
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isNotUpgradeable
          reason: ClusterVersionOverridesSet
          message: Disabling ownership via cluster version overrides prevents upgrades. Please remove overrides before continuing.
        - <<: *isNotReleaseAccepted
          reason: PreconditionChecks
          message: 'Preconditions failed for payload loaded version="4.8.40": Precondition "ClusterVersionUpgradeable" failed because of "ClusterVersionOverridesSet"'
    - <<: *cvoAsked
      spec:
        desiredUpdate: { version: 4.8.40 }
        overrides:
          - kind: Deployment
            group: apps
            namespace: openshift-monitoring
            name: cluster-monitoring-operator
            unmanaged: true

- name: old kubelets block the next minor
  cause: kubelet-version-skew
  fact: Kubelet minor version (1.19.0) | KubeletMinorVersionUnsupported
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isNotReleaseAccepted
          reason: PreconditionChecks
          message: 'Preconditions failed for payload loaded version="4.9.7": Precondition "ClusterVersionUpgradeable" failed because of "KubeletMinorVersion_KubeletMinorVersionUnsupportedNextUpgrade": Cluster operator kube-apiserver should not be upgraded between minor versions'
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - <<: *isNotUpgradeable
          reason: KubeletMinorVersion_KubeletMinorVersionUnsupportedNextUpgrade
          message: "KubeletMinorVersionUpgradeable: Kubelet minor version (1.19.0) on node $worker0 will not be supported in the next OpenShift minor version upgrade."
    - *cvoAsked

- name: a manifest is refused
  cause: cvo-manifest-apply-failed
  fact: [openshift-insights/insights-operator, the object is invalid]
  updatingSince: now-2h
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isFailing
          reason: UpdatePayloadResourceInvalid
          message: 'Could not update deployment "openshift-insights/insights-operator" (402 of 680): the object is invalid, possibly due to local cluster configuration'
        - <<: *isProgressing
          reason: UpdatePayloadResourceInvalid
          message: "Unable to apply 4.8.40: some cluster configuration is invalid"
