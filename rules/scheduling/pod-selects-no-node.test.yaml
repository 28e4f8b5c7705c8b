shared:
  - &refused { type: PodScheduled, status: False, since: now-25m, message: "0/2 nodes are available: 2 node(s) didn't match Pod's node affinity/selector." }
  - &pod { kind: Pod, namespace: shop, name: web, status: { phase: Pending }, conditions: [*refused] }
  - &ssd { kind: Node, name: worker-a, labels: { disk: ssd, zone: a } }
  - &plain { kind: Node, name: worker-b, labels: { zone: b } }

cases:
  - name: a mistyped value
    resources: [*ssd, *plain, { <<: *pod, spec: { nodeSelector: { disk: sdd } } }]
    expect: found
    findings: [{ subject: web, message: "shop/web asks for a node with disk=sdd, but the nodes have disk=ssd." }]

  - name: affinity to a label that no node has
    resources:
      - *ssd
      - *plain
      - <<: *pod
        spec:
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms: [{ matchExpressions: [{ key: gpu, operator: Exists }] }]
    expect: found
    findings: [{ subject: web, message: no node has the label gpu }]

  - name: the project's selector contradicts the pod's
    resources:
      - *ssd
      - *plain
      - { kind: Namespace, name: shop, annotations: { openshift.io/node-selector: zone=b } }
      - { <<: *pod, spec: { nodeSelector: { disk: ssd, zone: b } } }
    expect: found
    findings: [{ subject: web, message: no node meets all of that, advice: adds zone=b to each of its pods }]

  - name: three minutes old
    resources: [*ssd, *plain, { <<: *pod, spec: { nodeSelector: { disk: sdd } }, conditions: [{ <<: *refused, since: now-3m }] }]
    expect: clear
    tooNew: [{ subject: web }]

  - name: the node that it selects is cordoned
    resources: [{ <<: *ssd, spec: { unschedulable: true } }, *plain, { <<: *pod, spec: { nodeSelector: { disk: ssd } } }]
    expect: clear

  - name: the input lacks one of the nodes that the scheduler tried
    resources: [*plain, { <<: *pod, spec: { nodeSelector: { disk: ssd } } }]
    expect: clear

  - name: it asks by name for a node that is gone
    resources:
      - *ssd
      - *plain
      - <<: *pod
        spec:
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms: [{ matchFields: [{ key: metadata.name, operator: In, values: [worker-z] }] }]
    expect: found
    findings: [{ subject: web, message: metadata.name in (worker-z) }]

  - name: nodes were not collected
    resources: [{ <<: *pod, spec: { nodeSelector: { disk: sdd } } }]
    expect: unknown
