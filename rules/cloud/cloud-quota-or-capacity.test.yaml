shared:
  - &machine { kind: Machine, namespace: openshift-machine-api, name: demo-worker-1, created: now-1h, status: { phase: Provisioning } }
  - &full
    object: Machine/openshift-machine-api/demo-worker-1
    reason: FailedCreate
    message: "InsufficientInstanceCapacity: We currently do not have sufficient m6i.xlarge capacity"
    first: now-55m
    at: now-5m
  - &logs
    openshift-machine-api/machine-api-controllers-5d9-x2k/machine-controller:
      - { at: now-40m, text: "demo-worker-1: googleapi: Error 403: Quota 'CPUS' exceeded. Limit: 24.0 in region us-east1" }

cases:
  - name: a Machine failed at the vCPU limit
    resources: [{ <<: *machine, status: { phase: Failed, errorMessage: "error launching instance: VcpuLimitExceeded" } }]
    expect: found
    findings: [{ subject: demo-worker-1, message: VcpuLimitExceeded, advice: raise the quota }]
    causes: [machine-create-failed]

  - name: an event says that the zone is full
    resources: [*machine]
    events: [*full]
    expect: found
    findings: [{ subject: demo-worker-1, message: no capacity, advice: another instance type }]
    causes: [machine-create-failed]

  - name: the Machine that was refused has been deleted since
    events: [*full]
    expect: found
    findings: [{ subject: demo-worker-1, message: InsufficientInstanceCapacity }]

  - name: only the log tells
    resources: [*machine]
    logs: *logs
    expect: found
    findings: [{ subject: demo-worker-1, message: CPUS }]
    causes: [machine-create-failed]

  - name: a disk quota stops a claim, and a Machine fails for its own reason
    resources: [{ <<: *machine, status: { phase: Failed, errorMessage: subnet not found } }]
    events: [{ <<: *full, object: PersistentVolumeClaim/shop/data, reason: ProvisioningFailed, message: VolumeLimitExceeded }]
    expect: found
    findings: [{ subject: data, message: VolumeLimitExceeded }]
    unrelated: [machine-create-failed]

  - name: the Machine got its instance in the end
    resources: [{ <<: *machine, status: { phase: Running, nodeRef: { name: worker-a } } }]
    events: [*full]
    logs: *logs
    empty: all
    expect: clear

  - name: a Kubernetes quota and a rate limit
    resources: [{ <<: *machine, status: { phase: Provisioning, errorMessage: "Quota exceeded for quota metric 'Queries' per minute" } }]
    events: [{ <<: *full, object: ReplicaSet/shop/cart-7f, message: 'pods "cart-1" is forbidden: exceeded quota: compute' }]
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: Azure cannot meet the constraints
    resources: [{ <<: *machine, status: { phase: Failed, errorMessage: 'Code="OverconstrainedZonalAllocationRequest"' } }]
    expect: found
    findings: [{ subject: demo-worker-1, message: no capacity }]

  - name: AWS words a storage quota without its code
    resources: [{ <<: *machine, status: { phase: Failed, errorMessage: You have exceeded your maximum gp3 storage limit } }]
    expect: found
    findings: [{ subject: demo-worker-1, message: maximum gp3 storage limit, advice: raise the quota }]

  - name: the claim got its disk in the end
    events:
      - { object: PersistentVolumeClaim/shop/data, reason: ProvisioningFailed, message: QuotaExceeded, first: now-30m, at: now-8m }
      - { object: PersistentVolumeClaim/shop/data, type: Normal, reason: ProvisioningSucceeded, at: now-6m }
    empty: all
    expect: clear

  - name: the log names no Machine that was collected
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller:
        - { at: now-4m, text: "error launching instance: VcpuLimitExceeded" }
    expect: found
    findings: [{ subject: machine-api-controllers-1, message: VcpuLimitExceeded }]

  - name: AWS words an instance limit without its code
    resources: [{ <<: *machine, status: { phase: Failed, errorMessage: "error launching instance: You have requested more instances (6) than your current instance limit of 5 allows" } }]
    expect: found
    findings: [{ subject: demo-worker-1, message: current instance limit of 5, advice: raise the quota }]

  - name: the provider for Google Cloud checks the GPU quota itself
    resources: [{ <<: *machine, status: { phase: Failed, errorMessage: "Quota exceeded. Metric: NVIDIA_T4_GPUS. Usage: 4. Limit: 4." } }]
    expect: found
    findings: [{ subject: demo-worker-1, message: NVIDIA_T4_GPUS, advice: raise the quota }]

  - name: a capacity reservation is used up
    resources: [{ <<: *machine, status: { phase: Failed, errorMessage: "error launching instance: The requested reservation does not have sufficient compatible and available capacity" } }]
    expect: found
    findings: [{ subject: demo-worker-1, message: no capacity }]

  - name: what is not sufficient is no capacity
    resources: [{ <<: *machine, status: { phase: Failed, errorMessage: "The user does not have sufficient privileges" } }]
    empty: all
    expect: clear

  - name: a rate limit of Google Cloud over another period
    resources: [{ <<: *machine, status: { phase: Failed, errorMessage: "Quota exceeded for quota metric 'Queries' and limit 'Queries per day'" } }]
    empty: all
    expect: clear
