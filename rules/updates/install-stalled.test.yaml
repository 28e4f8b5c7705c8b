shared:
  - &cv { kind: ClusterVersion, name: version, status: { history: [{ version: 4.16.2, state: Partial, startedTime: now-2h }] } }
  - &ready { type: Ready, status: True, since: now-110m }
  - &master { kind: Node, name: master-0, labels: { node-role.kubernetes.io/master: "" }, conditions: [*ready] }
  - &ingress { kind: ClusterOperator, name: ingress, conditions: [{ type: Available, status: False, since: now-100m }] }
  - &rendering { at: now-50m, node: bootstrap, text: Rendering MCO manifests... }
  - &pending { at: now-45m, node: bootstrap, text: "Pod Status:openshift-cluster-version/cluster-version-operator  Pending" }

cases:
  - name: two hours in
    resources:
      - <<: *cv
        conditions: [{ type: Failing, status: True, since: now-1h, message: Some cluster operators are still updating }]
      - *ingress
    expect: found
    findings:
      - subject: version
        severity: critical
        message: began 2h ago and has not finished. It has reached the stage "operators", and waits for ingress. Some

  - name: one control plane node of three has registered
    topology: HighlyAvailable
    resources: [*cv, *master, *ingress]
    expect: found
    findings: [{ subject: version, message: 2 control plane nodes to register, advice: "22623" }]

  - name: the control plane has no pod network
    resources: [*cv, { <<: *master, conditions: [{ <<: *ready, status: False, message: No CNI configuration file }] }, *ingress]
    expect: found
    findings: [{ subject: version, message: 'stage "network", and waits for the pod network on master-0' }]

  - name: etcd does not come up
    resources: [*cv, *master, *ingress, { <<: *ingress, name: etcd }]
    expect: found
    findings: [{ subject: version, message: 'stage "etcd and API", and waits for etcd' }]

  - name: no worker has joined
    resources: [*cv, *master, *ingress]
    expect: found
    findings: [{ subject: version, message: stage "workers", advice: certificate requests }]

  - name: its cause began long after the install did
    resources: [*cv, { <<: *ingress, conditions: [{ type: Available, status: False, since: now-20m }] }]
    expect: found
    findings: [{ subject: version, message: waits for ingress }]
    causedBy: [clusteroperator-unhealthy]

  - name: twenty minutes in
    phase: installing
    resources: [{ <<: *ingress, conditions: [{ type: Available, status: False, since: now-15m }] }]
    expect: clear
    tooNew: [{ subject: version, message: waits for ingress }]

  - name: twenty minutes in, with an error that waiting does not cure
    phase: installing
    resources: [{ <<: *ingress, conditions: [{ type: Available, status: False, since: now-15m, message: "create balancer: quota exceeded" }] }]
    expect: found
    findings: [{ subject: version, severity: critical, message: waits for ingress }]

  - name: the journal shows that no control plane node runs pods
    journals: { bootkube: [*rendering, *pending] }
    expect: found
    findings: [{ subject: bootkube, message: 'stage "control plane nodes", and waits for a control plane node to run cluster-version-operator (Pending)' }]

  - name: the journals show a control plane node without a pod network
    journals:
      bootkube: [*rendering, *pending]
      kubelet: [{ at: now-1m, node: master-0, text: "Container runtime network not ready: NetworkPluginNotReady" }]
    expect: found
    findings: [{ subject: bootkube, message: the pod network on master-0 }]

  - name: the journal shows that the API servers are awaited
    journals:
      bootkube:
        - *pending
        - "Pod Status:openshift-cluster-version/cluster-version-operator  Ready"
        - "Pod Status:openshift-kube-apiserver/kube-apiserver  DoesNotExist"
      kubelet:
        - { at: now-10m, node: master-0, text: NetworkPluginNotReady }
        - { node: master-0, text: '"Recording event message for node" event="NodeReady"' }
    expect: found
    findings: [{ subject: bootkube, message: 'stage "etcd and API", and waits for kube-apiserver (DoesNotExist).' }]

  - name: the temporary API server does not answer
    journals: { bootkube: [*rendering, "Still waiting for the Kubernetes API: connection refused"] }
    expect: found
    findings: [{ subject: bootkube, message: [stage "bootstrap", connection refused] }]

  - name: the bootstrap began minutes ago
    journals: { bootkube: [{ <<: *rendering, at: now-3m }] }
    expect: unknown
    tooNew: [{ subject: bootkube, message: Rendering MCO manifests }]

  - name: the bootstrap is complete
    journals: { bootkube: [*rendering, *pending, bootkube.service complete] }
    expect: unknown

  - name: an install that finished
    phase: steady
    expect: clear

  - name: ClusterVersion was not collected
    expect: unknown
