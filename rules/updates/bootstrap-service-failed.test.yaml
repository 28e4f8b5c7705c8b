shared:
  - &failure { timestamp: "2025-06-15T11:40:00Z", phase: stage end, stage: pull-release-image, result: failure, errorMessage: manifest unknown }

cases:
  - name: the release cannot be pulled
    files:
      bootstrap/services/release-image.json: [*failure]
    expect: found
    findings: [{ subject: release-image, message: failed at stage pull-release-image. manifest unknown, advice: the pull secret }]

  - name: a retry succeeded
    files:
      bootstrap/services/release-image.json: [*failure, { phase: service end, result: success }]
    expect: clear

  - name: only the journal shows that bootkube keeps failing
    journals:
      bootkube:
        - "Error: unknown flag: --asset-input-dir"
        - &ended "bootkube.service: Failed with result 'exit-code'."
        - "Error: unknown flag: --asset-input-dir"
        - *ended
        - Rendering MCO manifests...
    expect: found
    findings: [{ subject: bootkube, message: "has failed 2 times. Error: unknown flag" }]

  - name: the journal shows that bootkube got through in the end
    journals:
      bootkube: [*ended, *ended, bootkube.service complete]
    expect: unknown

  - name: the install finished
    phase: steady
    expect: clear

  - name: service records were not collected
    expect: unknown

  - name: bootkube only gives up waiting for nodes that have no network
    resources:
      - kind: Node
        name: master-0
        labels: { node-role.kubernetes.io/master: "" }
        conditions: [{ type: Ready, status: False, since: now-1h, message: NetworkPluginNotReady }]
    journals:
      bootkube:
        - { at: now-50m, text: "Pod Status:openshift-kube-apiserver/kube-apiserver  DoesNotExist" }
        - &late "Error: error while checking pod status: timed out waiting for the condition"
        - *ended
        - *late
        - *ended
    expect: found
    findings: [{ subject: bootkube, message: waits for kube-apiserver (DoesNotExist), advice: bootkube only waits }]
    causedBy: [cni-not-ready]
    causes: [install-stalled]
