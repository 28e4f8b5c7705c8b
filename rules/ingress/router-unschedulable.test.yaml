shared:
  - &unplaced { type: PodScheduled, status: False, since: now-40m, message: "0/5 nodes are available: 2 node(s) didn't have free ports for the requested pod ports" }
  - &pending
    kind: Pod
    namespace: openshift-ingress
    name: router-default-6b7f9c-aaaaa
    status: { phase: Pending }
    conditions: [*unplaced]
  - &running
    <<: *pending
    name: router-default-6b7f9c-bbbbb
    spec: { nodeName: worker-a }
    status: { phase: Running }
    conditions: [{ type: Ready, status: True }]
  - &controller { kind: IngressController, namespace: openshift-ingress-operator, name: default, spec: { replicas: 2 } }

cases:
  - name: the operator says that no router runs
    resources:
      - kind: ClusterOperator
        name: ingress
        conditions:
          - type: Degraded
            status: True
            since: now-40m
            message: >-
              The "default" ingress controller reports Degraded=True: PodsScheduled=False (PodsNotScheduled: Some pods are
              not scheduled: Pod "router-default-6b7f9c-aaaaa" cannot be scheduled: 5 node(s) didn't match Pod's node
              affinity/selector. Make sure you have sufficient worker nodes.), DeploymentReplicasMinAvailable=False
              (DeploymentMinimumReplicasNotMet: 0/2 of replicas are available, max unavailable is 1)
      - { kind: ClusterOperator, name: console, conditions: [{ type: Available, status: False, since: now-38m, message: "RouteHealthAvailable: console route is not admitted" }] }
    expect: found
    findings: [{ subject: default, severity: critical, message: match Pod's node affinity }]
    causes: [console-unavailable]

  - name: one of two has no free ports
    resources: [*controller, *pending, *running]
    expect: found
    findings: [{ subject: default, severity: warning, message: free ports, advice: ingresscontroller default }]

  - name: a shard, whose reason is in an event
    resources: [{ <<: *pending, name: router-internal-6b7f9c-aaaaa, conditions: [] }]
    events: [{ object: Pod/openshift-ingress/router-internal-6b7f9c-aaaaa, reason: FailedScheduling, message: 3 node(s) had untolerated taint }]
    expect: found
    findings: [{ subject: internal, message: "IngressController internal has no router, and none can be scheduled: 3 node(s) had untolerated" }]

  - name: the extra pod of a rollout
    resources:
      - { <<: *controller, conditions: [{ type: PodsScheduled, status: False, since: now-20m, message: Some pods are not scheduled }] }
      - *pending
      - *running
      - { <<: *running, name: router-default-6b7f9c-ccccc }
    empty: all
    expect: clear

  - name: it has waited two minutes
    resources: [{ <<: *pending, conditions: [{ <<: *unplaced, since: now-2m }] }, *running]
    empty: all
    expect: clear
    tooNew: [{ subject: default, message: free ports }]

  - name: nothing was collected
    expect: unknown

  - name: the pod has a condition and no phase
    resources: [{ <<: *pending, status: {} }]
    expect: found
    findings: [{ subject: default, message: free ports }]
