shared:
  - &refused { type: PodScheduled, status: False, since: now-25m, message: "0/2 nodes are available: 1 Insufficient cpu, 1 node(s) were unschedulable." }
  - &pod { kind: Pod, namespace: shop, name: web, status: { phase: Pending }, conditions: [*refused] }
  - &small { kind: Node, name: worker-a, status: { allocatable: { cpu: 3500m, memory: 16Gi } } }
  - &cordoned { <<: *small, name: worker-b, spec: { unschedulable: true } }

cases:
  - name: the cordoned node is too small as well
    resources: [*small, *cordoned, { <<: *pod, spec: { containers: [{ resources: { requests: { cpu: "6" } } }] } }]
    expect: found
    findings: [{ subject: web, message: "requests 6 of cpu, but the most that worker-a and worker-b can allocate is 3500m" }]

  - name: a sidecar counts with the containers
    resources:
      - *small
      - *cordoned
      - <<: *pod
        spec:
          initContainers: [{ restartPolicy: Always, resources: { requests: { memory: 8Gi } } }]
          containers: [{ resources: { requests: { memory: 10Gi } } }]
    expect: found
    findings: [{ subject: web, message: 18 GiB of memory }]

  - name: a device that no node offers
    resources: [*small, *cordoned, { <<: *pod, spec: { containers: [{ resources: { requests: { nvidia.com/gpu: "1" } } }] } }]
    expect: found
    findings: [{ subject: web, message: "nvidia.com/gpu, which none of worker-a and worker-b offers", advice: device plug-in }]

  - name: an init container runs alone
    resources:
      - *small
      - *cordoned
      - <<: *pod
        spec:
          initContainers: [{ resources: { requests: { memory: 8Gi } } }]
          containers: [{ resources: { requests: { memory: 10Gi } } }]
    expect: clear

  - name: the cordoned node is large enough
    resources:
      - *small
      - { <<: *cordoned, status: { allocatable: { cpu: "8" } } }
      - { <<: *pod, spec: { containers: [{ resources: { requests: { cpu: "6" } } }] } }
    expect: clear

  - name: the overhead of its runtime counts too
    resources: [*small, *cordoned, { <<: *pod, spec: { overhead: { cpu: "1" }, containers: [{ resources: { requests: { cpu: "3" } } }] } }]
    expect: found
    findings: [{ subject: web, message: requests 4 of cpu }]

  - name: pods were not collected
    expect: unknown
