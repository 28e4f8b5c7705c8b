# Faults of nodes, machines, clouds and machine configs, as other releases and providers word them.
- shared:
    - &hostsController openshift-machine-config-operator/machine-config-controller-*/machine-config-controller
    - &hostsMachineLog openshift-machine-api/machine-api-controllers-*/machine-controller
    - &hostsDaemon
      kind: Pod
      namespace: openshift-machine-config-operator
      like: machine-config-daemon-*
      name: machine-config-daemon-zz9x7
      spec: { nodeName: $worker1 }
    - &hostsDaemonLog openshift-machine-config-operator/machine-config-daemon-zz9x7/machine-config-daemon
    - &hostsWorkerPool { kind: MachineConfigPool, name: worker, status: { degradedMachineCount: 1 } }
    - &hostsNextConfig { kind: MachineConfig, like: rendered-worker-*, name: rendered-worker-77c1 }
    - &hostsDraining
      kind: Node
      name: $worker1
      annotations:
        machineconfiguration.openshift.io/state: Working
        machineconfiguration.openshift.io/desiredConfig: rendered-worker-77c1
      spec: { unschedulable: true }
    - &hostsUnborn
      <<: *newWorkerMachine
      spec: { providerID: null }
      annotations: { machine.openshift.io/instance-state: null }
    - &hostsProvisioning { phase: Provisioning, nodeRef: null, addresses: null, providerStatus: null }
    - &hostsBootstrap
      signerName: kubernetes.io/kube-apiserver-client-kubelet
      username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
    - &hostsRequestD LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlId01JR1lBZ0VBTURZeEZUQVRCZ05WQkFvTURITjVjM1JsYlRwdWIyUmxjekVkTUJzR0ExVUVBd3dVYzNsegpkR1Z0T201dlpHVTZkMjl5YTJWeUxXUXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUnVCVFIyCjVsaTY1aStHRDVrcW80OGtBNG5zMU1ZeFF4QWlnczF4bnNRazQ0UkI4N2JhL0RaQTlWSlNsTXFiWmM2NW1yQU4KTmxUS0lEdTdnSnVrU0RtUW9BQXdDZ1lJS29aSXpqMEVBd0lEUndBd1JBSWdlN1VwUEI5eFdjamZueEtpWlRESApGd2VBd2NocjdoL3ZDVWgzY3VrbjE1TUNJR1krdG1tazJ2dXMyVjVZbHZzQ0k5TW1mZTJBSUZ6ZEdIZnhQNTJNCmlrdDQKLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==
    - &hostsRequestNew LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlIME1JR2FBZ0VBTURneEZUQVRCZ05WQkFvTURITjVjM1JsYlRwdWIyUmxjekVmTUIwR0ExVUVBd3dXYzNsegpkR1Z0T201dlpHVTZkMjl5YTJWeUxXNWxkekJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCTjdrClU2eTQ4dnRJUG1BR1Zab3ZlbHM3dUtpM0YrK1RVcVF2U01GVDgyTFhsOUxSZkxSZ2xwTWFrenJ6RDJVR05rMDQKVzZZOUxDb1lsOUdXVFN0dU1mMmdBREFLQmdncWhrak9QUVFEQWdOSkFEQkdBaUVBbDRUb1JSTnpyWEYwQ3pWegp0OGVnaTFGbnVFVnpZSE9hcnBnakxJSzg5eVVDSVFDdnl2aE5SUUYrbXdZVjFsZHpUNjBJQVFiQndEQjhZTURoClhFTmE3MU9NQVE9PQotLS0tLUVORCBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0K
    - &hostsRequestLocalhost LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlIK01JR2xBZ0VBTUVNeEZUQVRCZ05WQkFvTURITjVjM1JsYlRwdWIyUmxjekVxTUNnR0ExVUVBd3doYzNsegpkR1Z0T201dlpHVTZiRzlqWVd4b2IzTjBMbXh2WTJGc1pHOXRZV2x1TUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJCnpqMERBUWNEUWdBRXFNQ0RzdllZV1RRL0dvU3I1aWF6UFU4TjBlb0lkZTl1NG1DRG5DS05hRXpmMXVkZFFxVHcKTDRNV0VFeSsvYXZqVXBqRXNZQ3czVDgvYlM2R1p5U2tUS0FBTUFvR0NDcUdTTTQ5QkFNQ0EwZ0FNRVVDSUZMTApSazY3aENSemwyS1EvVFE2Y1FTMktqaG9NV2RBR1ZpV0VYMXlKVktxQWlFQTA3RHBEaHp2cUJwUVJaWUR2ZDR3CkJiWlVQdTRoWWRXUUFiZDJmemlXSmtvPQotLS0tLUVORCBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0K
    - &hostsNodeD
      kind: Node
      like: $worker0
      name: worker-d
      created: now-30d
      annotations: { machine.openshift.io/machine: null }
      status: { addresses: [{ type: InternalIP, address: 10.0.77.4 }] }

- name: a managed file was deleted
  cause: mco-config-drift
  fact: [/etc/chrony.conf, no such file]
  resources:
    - kind: Node
      name: $worker1
      annotations:
        machineconfiguration.openshift.io/state: Degraded
        machineconfiguration.openshift.io/reason: 'could not stat file "/etc/chrony.conf": lstat /etc/chrony.conf: no such file or directory'

- name: drift that only the daemon's log spells out
  cause: mco-config-drift
  fact: content mismatch for file
  resources:
    - *hostsDaemon
    - kind: Node
      name: $worker1
      annotations:
        machineconfiguration.openshift.io/state: Degraded
        machineconfiguration.openshift.io/reason: unexpected on-disk state validating against rendered-worker-77c1
    - *hostsNextConfig
  logs:
    ? *hostsDaemonLog
    : - at: now-20m
        repeat: 20
        every: 1m
        text: "E0101 00:00:00.000000 2210 daemon.go:1350] content mismatch for file /etc/containers/registries.conf: unqualified-search-registries"

- name: a changed file mode, told only by the pool
  cause: mco-config-drift
  fact: mode mismatch for file
  resources:
    - <<: *hostsWorkerPool
      conditions:
        - *poolDegraded
        - <<: *nodeDegraded
          message: 'Node $worker1 is reporting: "Node $worker1 upgrade failure. mode mismatch for file: \"/etc/sysctl.d/inotify.conf\"; expected: -rw-r--r--/420/0644; received: -rwxr-xr-x/493/0755"'

- name: a masked unit was unmasked
  cause: mco-config-drift
  fact: invalid unit masked setting
  resources:
    - *hostsNextConfig
    - kind: Node
      name: $worker1
      annotations:
        machineconfiguration.openshift.io/state: Degraded
        machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-77c1: state validation: invalid unit masked setting. path: "/etc/systemd/system/rpcbind.service"; expected: /dev/null; received: /etc/systemd/system/rpcbind.service'

- name: the OS image cannot be extracted
  cause: mco-os-update-failed
  fact: manifest unknown
  resources:
    - *hostsNextConfig
    - kind: Node
      name: $worker1
      annotations:
        machineconfiguration.openshift.io/state: Degraded
        machineconfiguration.openshift.io/desiredConfig: rendered-worker-77c1
        machineconfiguration.openshift.io/reason: "failed to run command nice (6 tries): timed out waiting for the condition: running nice -- ionice -c 3 podman pull -q --authfile /var/lib/kubelet/config.json mirror.example.com/ocp@sha256:4be1 failed: Error: initializing source: manifest unknown: exit status 125"

- name: a pivot that fails in an early release
  cause: mco-os-update-failed
  fact: failed to run pivot
  resources:
    - *hostsNextConfig
    - kind: Node
      name: $worker1
      annotations:
        machineconfiguration.openshift.io/state: Degraded
        machineconfiguration.openshift.io/desiredConfig: rendered-worker-77c1
        machineconfiguration.openshift.io/reason: "failed to run pivot: failed to start machine-config-daemon-host.service: exit status 1"

- name: a rebase that fails, only in the daemon's log
  cause: mco-os-update-failed
  fact: Failed to update OS
  resources: [*hostsDaemon, *hostsNextConfig, *hostsDraining]
  logs:
    ? *hostsDaemonLog
    : - at: now-18m
        repeat: 9
        every: 2m
        text: "E0101 00:00:00.000000 2210 writer.go:226] Marking Degraded due to: Failed to update OS to mirror.example.com/ocp@sha256:4be1 after retries: timed out waiting for the condition"

- name: a node wants a rendered config that is gone, and says nothing
  cause: mco-rendered-config-missing
  fact: rendered-worker-0dd5
  resources:
    - kind: Node
      name: $worker1
      annotations: { machineconfiguration.openshift.io/currentConfig: rendered-worker-0dd5 }

- name: bootstrap and cluster rendered different configs
  cause: mco-rendered-config-missing
  fact: rendered-master-0dd5
  resources:
    - kind: ClusterOperator
      name: machine-config
      conditions:
        - <<: *isDegraded
          reason: RequiredPoolsFailed
          message: "Failed to resync because: error during syncRequiredMachineConfigPools: [context deadline exceeded, error MachineConfigPool master is not ready, retrying. Status: (pool degraded: true total: 3, ready 0, updated: 0, unavailable: 3)]"
    - <<: *degradedPool
      conditions:
        - *poolDegraded
        - <<: *nodeDegraded
          message: 'Node $master0 is reporting: "missing MachineConfig rendered-master-0dd5\nmachineconfig.machineconfiguration.openshift.io \"rendered-master-0dd5\" not found"'

- name: a unit that a MachineConfig enables does not exist
  cause: mco-bad-machineconfig
  fact: backup-agent.service does not exist
  resources:
    - *hostsNextConfig
    - kind: Node
      name: $worker1
      annotations:
        machineconfiguration.openshift.io/state: Degraded
        machineconfiguration.openshift.io/desiredConfig: rendered-worker-77c1
        machineconfiguration.openshift.io/reason: "error enabling units: Failed to enable unit: Unit file backup-agent.service does not exist."

- name: a render error without a reason
  cause: mco-bad-machineconfig
  fact: parsing Ignition config failed
  resources:
    - kind: MachineConfigPool
      name: worker
      conditions:
        - *poolDegraded
        - type: RenderDegraded
          status: True
          since: now-45m
          message: "Failed to render configuration for pool worker: parsing Ignition config failed: unknown version. Supported spec versions: 2.2, 3.0, 3.1, 3.2"

- name: an unknown extension
  cause: mco-bad-machineconfig
  fact: invalid extensions found
  resources:
    - *hostsNextConfig
    - kind: Node
      name: $worker1
      annotations:
        machineconfiguration.openshift.io/state: Degraded
        machineconfiguration.openshift.io/desiredConfig: rendered-worker-77c1
        machineconfiguration.openshift.io/reason: "invalid extensions found: [zsh]"

- name: a paused master pool holds the update, told only by the operator
  cause: mcp-paused
  fact: is paused
  updatingSince: now-3h
  remove: [{ kind: MachineConfigPool, name: "*" }]
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isFailing
          since: now-2h
          reason: ClusterOperatorDegraded
          message: Cluster operator machine-config is degraded
    - kind: ClusterOperator
      name: machine-config
      conditions:
        - <<: *isDegraded
          since: now-2h
          reason: RequiredPoolsFailed
          message: "Unable to apply 4.8.40: error during syncRequiredMachineConfigPools: Required MachineConfigPool 'master' is paused and can not sync until it is unpaused"

- name: a budget refuses one pod, in the singular wording of old daemons
  cause: pdb-blocks-drain
  fact: would violate the pod's disruption budget
  resources: [*hostsDaemon, *hostsNextConfig, *hostsDraining]
  logs:
    ? *hostsDaemonLog
    : - at: now-40m
        repeat: 240
        every: 10s
        text: 'E0101 00:00:00.000000 2210 daemon.go:330] error when evicting pod "ledger-0" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'

- name: a pod under two budgets cannot be evicted
  cause: pdb-blocks-drain
  fact: more than one PodDisruptionBudget
  resources: [*hostsNextConfig, *hostsDraining]
  logs:
    ? *hostsController
    : - at: now-50m
        repeat: 11
        every: 5m
        text: 'I0101 00:00:00.000000 1 drain_controller.go:173] node $worker1: Drain failed. Drain has been failing for more than 10 minutes. Waiting 5 minutes then retrying. Error message from drain: error when evicting pods/"ledger-0" -n "books": This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.'

- name: a budget holds a deleted Machine
  cause: pdb-blocks-drain
  fact: would violate the pod's disruption budget
  resources:
    - { <<: *machine, name: $workerMachine1, deleted: now-7h, status: { phase: Deleting } }
    - { kind: Node, name: $worker1, spec: { unschedulable: true } }
  logs:
    ? *hostsMachineLog
    : - at: now-40m
        repeat: 120
        every: 20s
        text: 'E0101 00:00:00.000000 1 drain_controller.go:190] error when evicting pods/"ledger-0" -n "books" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'

- name: five tries at a drain
  cause: node-drain-failed
  fact: failed to drain node (5 tries)
  resources:
    - *hostsNextConfig
    - <<: *hostsDraining
      annotations:
        machineconfiguration.openshift.io/state: Degraded
        machineconfiguration.openshift.io/desiredConfig: rendered-worker-77c1
        machineconfiguration.openshift.io/reason: "failed to drain node (5 tries): timed out waiting for the condition"

- name: a pod never terminates, in the wording without a namespace
  cause: drain-pod-stuck-terminating
  fact: '"archive-0" terminating'
  resources: [*hostsNextConfig, *hostsDraining]
  logs:
    ? *hostsController
    : - at: now-50m
        repeat: 11
        every: 5m
        text: 'I0101 00:00:00.000000 1 drain_controller.go:173] node $worker1: Drain failed. Waiting 1 minute then retrying. Error message from drain: error when waiting for pod "archive-0" terminating: global timeout reached: 1m30s'

- name: an Azure family quota, only in an event
  cause: cloud-quota-or-capacity
  fact: standardDSv5Family Cores quota
  resources: [{ <<: *hostsUnborn, status: *hostsProvisioning }]
  events:
    - object: Machine/openshift-machine-api/$infra-worker-z-n3w7k
      reason: FailedCreate
      first: now-48m
      count: 19
      message: 'CreateError: failed to create vm: Code="OperationNotAllowed" Message="Operation could not be completed as it results in exceeding approved standardDSv5Family Cores quota."'

- name: a GCP zone has no room, only in a provider condition
  cause: cloud-quota-or-capacity
  fact: does not have enough resources
  resources:
    - <<: *hostsUnborn
      status:
        <<: *hostsProvisioning
        providerStatus:
          conditions:
            - type: MachineCreated
              status: "False"
              reason: MachineCreationFailed
              message: "googleapi: Error 503: The zone 'projects/p/zones/us-east1-b' does not have enough resources available to fulfill the request."

- name: an overconstrained Azure allocation
  cause: cloud-quota-or-capacity
  fact: OverconstrainedZonalAllocationRequest | cannot be allocated
  resources:
    - <<: *hostsUnborn
      status:
        <<: *hostsProvisioning
        phase: Failed
        errorMessage: 'failed to create vm: Code="OverconstrainedZonalAllocationRequest" Message="Allocation failed. VM(s) with the following constraints cannot be allocated, because the condition is too restrictive."'

- name: OpenStack finds no host, only in the controller's log
  cause: cloud-quota-or-capacity
  fact: No valid host was found
  resources: [{ <<: *hostsUnborn, status: *hostsProvisioning }]
  logs:
    ? *hostsMachineLog
    : - at: now-30m
        repeat: 10
        every: 3m
        text: 'E0101 00:00:00.000000 1 controller.go:329] "Reconciler error" err="error creating Openstack instance: No valid host was found. There are not enough hosts available." controller="machine-controller" name="$infra-worker-z-n3w7k"'

- name: a wrong Azure secret, only in the machine controller's log
  cause: cloud-credentials-invalid
  fact: AADSTS7000215 | Invalid client secret
  logs:
    ? *hostsMachineLog
    : - at: now-30m
        repeat: 30
        every: 1m
        text: 'E0101 00:00:00.000000 1 controller.go:275] $workerMachine0: failed to check if machine exists: adal: Refresh request failed. Status Code = ''401''. Response body: {"error":"invalid_client","error_description":"AADSTS7000215: Invalid client secret provided."}'

- name: AWS cannot validate the key, only in the Machines' conditions
  cause: cloud-credentials-invalid
  fact: AuthFailure | not able to validate the provided access credentials
  resources:
    - <<: *machine
      name: $infra-*
      conditions:
        - type: InstanceExists
          status: Unknown
          since: now-45m
          reason: ErrorCheckingProvider
          message: "Failed to check if machine exists: AuthFailure: AWS was not able to validate the provided access credentials

            \tstatus code: 401"

- name: a deleted OIDC provider, told only by the registry
  cause: cloud-credentials-invalid
  fact: No OpenIDConnect provider found
  resources:
    - kind: ClusterOperator
      name: image-registry
      conditions:
        - <<: *isDegraded
          reason: Unavailable
          message: |-
            Degraded: unable to sync storage configuration: WebIdentityErr: failed to retrieve credentials
            caused by: InvalidIdentityToken: No OpenIDConnect provider found in your account for https://oidc.example.com/c1
            	status code: 400

- name: a GCP account lost a permission
  cause: cloud-credentials-invalid
  fact: compute.instances.create
  resources:
    - <<: *hostsUnborn
      status:
        <<: *hostsProvisioning
        phase: Failed
        errorMessage: "error launching instance: googleapi: Error 403: Required 'compute.instances.create' permission for 'projects/p/zones/us-east1-b/instances/w', forbidden"

- name: a template that vSphere does not have
  cause: machine-create-failed
  fact: template not found
  resources:
    - <<: *hostsUnborn
      status:
        <<: *hostsProvisioning
        phase: Failed
        errorMessage: "template not found, specify valid value"

- name: a provisioned Machine with no conditions never joins
  cause: machine-no-node
  fact: [$infra-worker-z-n3w7k, Provisioned]
  resources:
    - <<: *newWorkerMachine
      created: now-3h
      status:
        phase: Provisioned
        nodeRef: null
        conditions: null
        lastUpdated: null
        addresses: [{ type: InternalIP, address: 10.0.77.9 }]

- name: a worker was powered off in vSphere
  cause: machine-instance-gone
  fact: poweredOff
  resources:
    - *daemonSetsStuck
    - <<: *machine
      name: $workerMachine1
      annotations: { machine.openshift.io/instance-state: poweredOff }
    - { <<: *unreachable, name: $worker1 }

- name: an OpenStack worker is shut off
  cause: machine-instance-gone
  fact: SHUTOFF
  resources:
    - <<: *machine
      name: $workerMachine1
      annotations: { machine.openshift.io/instance-state: SHUTOFF }
    - { <<: *unreachable, name: $worker1 }

- name: a silent node asks for a client certificate, without a signer name
  cause: kubelet-client-cert-expired
  fact: csr-h7k2p
  resources:
    - { <<: *hostsNodeD, conditions: [*silent] }
    - <<: *csr
      name: csr-h7k2p
      spec:
        username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
        usages: [digital signature, key encipherment, client auth]
        request: *hostsRequestD

- name: only the approver and a silent node tell of the expiry
  cause: kubelet-client-cert-expired
  fact: already exists, cannot approve
  remove: [{ kind: CertificateSigningRequest, name: "*" }]
  resources: [{ <<: *unreachable, name: $worker1 }]
  logs:
    openshift-cluster-machine-approver/*/machine-approver-controller:
      - at: now-45m
        repeat: 4
        every: 14m
        text: "E0101 00:00:00.000000 1 csr_check.go:263] csr-h7k2${n}: node $worker1 already exists, cannot approve"

- name: one serving request has waited for hours
  cause: kubelet-serving-csr-pending
  fact: kubelet-serving | csr-s4v1
  resources:
    - *hostsNodeD
    - <<: *csr
      name: csr-s4v1
      created: now-3h
      spec: { signerName: kubernetes.io/kubelet-serving, username: "system:node:worker-d" }

- name: a kubelet without a serving certificate, only in its journal
  cause: kubelet-serving-csr-pending
  fact: no serving certificate available
  remove: [{ kind: CertificateSigningRequest, name: "*" }]
  journals:
    kubelet:
      - node: $master1
        at: now-30m
        repeat: 60
        every: 30s
        text: "I0101 00:00:00.000000 1810 log.go:245] http: TLS handshake error from 10.0.32.5:40${n}: no serving certificate available for the kubelet"

- name: a host without a Machine waits to join
  cause: node-csr-not-approved
  fact: csr-n3w1 | kube-apiserver-client-kubelet
  resources:
    - { <<: *csr, name: csr-n3w1, spec: { <<: *hostsBootstrap, request: *hostsRequestNew } }

- name: a worker came back as localhost
  cause: node-hostname-changed
  fact: csr-l0c1 | kube-apiserver-client-kubelet
  resources:
    - *daemonSetsStuck
    - { <<: *unreachable, name: $worker1 }
    - { <<: *csr, name: csr-l0c1, spec: { <<: *hostsBootstrap, request: *hostsRequestLocalhost } }

- name: a node that never came back from its reboot
  cause: node-lost-in-update
  fact: [$worker1, stopped posting node status | NodeStatusUnknown]
  resources:
    - *daemonSetsStuck
    - *hostsNextConfig
    - { <<: *hostsDraining, conditions: [{ <<: *silent, since: now-2h }] }

- name: a node that keeps flapping, Ready at the moment
  cause: node-not-ready
  fact: NodeNotReady
  resources:
    - kind: Node
      name: $worker1
      conditions: [{ type: Ready, status: True, since: now-1m, reason: KubeletReady }]
  events:
    - object: Node/$worker1
      type: Normal
      reason: NodeNotReady
      first: now-14m
      at: now-2m
      count: 6
      message: "Node $worker1 status is now: NodeNotReady"

- name: a disk that fills, between two spells of pressure
  cause: node-disk-pressure
  fact: ephemeral-storage | Failed to garbage collect
  events:
    - object: Node/$worker1
      reason: FreeDiskSpaceFailed
      first: now-55m
      count: 12
      message: "Failed to garbage collect required amount of images. Attempted to free 9123456789 bytes, but only found 0 bytes eligible to free."
    - object: Node/$worker1
      reason: EvictionThresholdMet
      first: now-40m
      at: now-7m
      count: 5
      message: Attempting to reclaim ephemeral-storage

- name: a full root filesystem, only as an alert
  cause: node-disk-pressure
  fact: NodeFilesystemAlmostOutOfSpace
  alerts:
    - name: NodeFilesystemAlmostOutOfSpace
      severity: critical
      since: now-50m
      labels: { instance: $worker1, mountpoint: /var, device: /dev/sda4 }

- name: the kernel kills for memory, then the node falls silent
  cause: node-memory-exhausted
  fact: System OOM | SystemOOM
  resources:
    - { <<: *unreachable, name: $worker1, conditions: [{ <<: *silent, since: now-16m }] }
  events:
    - { object: Node/$worker1, reason: SystemOOM, at: now-18m, message: System OOM encountered }

- name: memory pressure on a master, without reason or message
  cause: node-memory-exhausted
  fact: MemoryPressure | memory pressure
  resources:
    - { kind: Node, name: $master1, conditions: [{ type: MemoryPressure, status: True, since: now-25m }] }

- name: the runtime's socket is gone
  cause: node-runtime-unhealthy
  fact: container runtime is down
  resources:
    - *daemonSetsStuck
    - kind: Node
      name: $worker1
      conditions:
        - type: Ready
          status: False
          since: now-30m
          reason: KubeletNotReady
          message: "[container runtime is down, PLEG is not healthy: pleg was last seen active 31m2s ago; threshold is 3m0s]"

- name: no Ready worker, told only by authentication
  cause: no-ready-workers
  fact: 0 worker nodes
  remove: [{ kind: Node, name: "*" }, { kind: Machine, namespace: openshift-machine-api, name: "*" }]
  resources:
    - kind: ClusterOperator
      name: authentication
      conditions:
        - <<: *isNotAvailable
          reason: ReadyIngressNodes_NoReadyIngressNodes
          message: "ReadyIngressNodesAvailable: Authentication requires functional ingress which requires at least one schedulable and ready node. Got 0 worker nodes, 3 master nodes, 0 custom target nodes (none are schedulable or ready for ingress pods)."
    - kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          reason: RouteHealth_FailedGet
          message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): Get "https://console-openshift-console.apps.$domain": EOF'

- name: drift in the log of a node that is Done again
  cause: null
  resources: [*hostsDaemon]
  logs:
    ? *hostsDaemonLog
    : - at: now-12m
        repeat: 6
        every: 1m
        text: 'E0101 00:00:00.000000 2210 writer.go:226] Marking Degraded due to: content mismatch for file "/etc/chrony.conf"'
      - { at: now-5m, text: "I0101 00:00:00.000000 2210 daemon.go:1600] Validated on-disk state" }

- name: a stale reason on a node that is Done
  cause: null
  resources:
    - kind: Node
      name: $worker1
      annotations:
        machineconfiguration.openshift.io/reason: "failed to update OS to mirror.example.com/ocp@sha256:4be1: error running rpm-ostree rebase"

- name: a budget held a drain for long, then let go
  cause: null
  resources: [*hostsNextConfig, *hostsDraining]
  logs:
    ? *hostsController
    : - at: now-22m
        repeat: 120
        every: 10s
        text: 'E0101 00:00:00.000000 1 drain_controller.go:144] error when evicting pods/"ledger-0" -n "books" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'
      - at: now-100s
        text: "I0101 00:00:00.000000 1 drain_controller.go:173] node $worker1: Evicted pod books/ledger-0"
      - "I0101 00:00:00.000000 1 drain_controller.go:173] node $worker1: operation successful; applying completion annotation"

- name: a worker in the fourth minute of its reboot
  cause: null
  resources:
    - *hostsNextConfig
    - { <<: *hostsDraining, conditions: [{ <<: *silent, since: now-4m }] }

- name: a zone was short of room, and the Machine now runs
  cause: null
  events:
    - object: Machine/openshift-machine-api/$workerMachine1
      reason: FailedCreate
      first: now-16m
      at: now-9m
      count: 7
      message: "InsufficientInstanceCapacity: We currently do not have sufficient m6i.xlarge capacity"
  logs:
    ? *hostsMachineLog
    : - at: now-16m
        repeat: 8
        every: 1m
        text: "E0101 00:00:00.000000 1 actuator.go:72] $workerMachine1 error: failed to launch instance: InsufficientInstanceCapacity: We currently do not have sufficient m6i.xlarge capacity"

- name: GCP limits the rate of reads
  cause: null
  logs:
    ? *hostsMachineLog
    : - at: now-14m
        repeat: 5
        every: 3m
        text: "E0101 00:00:00.000000 1 controller.go:275] $workerMachine1: failed to check if machine exists: googleapi: Error 403: Quota exceeded for quota metric 'Read requests' and limit 'Read requests per minute' of service 'compute.googleapis.com', rateLimitExceeded"

- name: a new key took a minute to be accepted
  cause: null
  logs:
    ? *hostsMachineLog
    : - at: now-6m
        repeat: 12
        every: 4s
        text: "E0101 00:00:00.000000 1 controller.go:275] $workerMachine1: failed to check if machine exists: InvalidClientTokenId: The security token included in the request is invalid."

- name: an old serving request, and a newer one that was approved
  cause: null
  resources:
    - *hostsNodeD
    - <<: *csr
      name: csr-s4v1
      created: now-3h
      spec: &hostsServing { signerName: kubernetes.io/kubelet-serving, username: "system:node:worker-d" }
    - <<: *csr
      name: csr-s4v2
      created: now-30m
      spec: *hostsServing
      conditions: [{ type: Approved }]
      status: { certificate: Y2VydA== }

- name: a client request left over from a node that has recovered
  cause: null
  resources:
    - *hostsNodeD
    - <<: *csr
      name: csr-h7k2p
      created: now-5h
      spec: { <<: *hostsBootstrap, request: *hostsRequestD }

- name: a pod passed its own storage limit
  cause: null
  events:
    - object: Pod/openshift-monitoring/scratch-1
      host: $worker1
      reason: Evicted
      count: 3
      first: now-12m
      message: "Pod ephemeral local storage usage exceeds the total limit of containers 1Gi."

- name: a spot Machine was reclaimed and is being replaced
  cause: null
  resources:
    - <<: *machine
      name: $workerMachine1
      deleted: now-3m
      labels: { machine.openshift.io/interruptible-instance: "" }
      annotations: { machine.openshift.io/instance-state: terminated }
      status: { phase: Deleting }
    - kind: Node
      name: $worker1
      spec: { unschedulable: true }
      conditions: [{ <<: *silent, since: now-2m }]
    - { <<: *hostsUnborn, created: now-3m, status: *hostsProvisioning }

- name: a worker pool is paused for a canary
  cause: null
  resources:
    - *hostsNextConfig
    - kind: MachineConfigPool
      name: worker
      spec: { paused: true, configuration: { name: rendered-worker-77c1 } }
      conditions:
        - type: Updating
          status: False
          since: now-2h
          message: Pool is paused; will not update to rendered-worker-77c1

- name: one image collection failed while the kubelet started
  cause: null
  events:
    - object: Node/$worker1
      reason: ImageGCFailed
      at: now-6m
      message: "failed to get imageFs info: unable to find data in memory cache"
    - object: Node/$worker1
      reason: InvalidDiskCapacity
      at: now-6m
      message: invalid capacity 0 on image filesystem

- name: a rendered config that the node's cache had not seen yet
  cause: null
  resources: [*hostsDaemon, *hostsNextConfig, *hostsDraining]
  logs:
    ? *hostsDaemonLog
    : - at: now-3m
        text: 'E0101 00:00:00.000000 2210 writer.go:226] Marking Degraded due to: machineconfig.machineconfiguration.openshift.io "rendered-worker-77c1" not found'
      - at: now-2m
        text: "I0101 00:00:00.000000 2210 update.go:2100] Update prepared; requesting cordon and drain via annotation to controller"

- name: in full, the extensions image holds a master and the update
  cause: mco-os-update-failed
  fact: error pulling extensions image
  <<: *poolHoldsUpdate
  resources:
    - *poolHoldsUpdateOperators
    - kind: Node
      name: $master1
      spec: { unschedulable: true }
      annotations:
        machineconfiguration.openshift.io/state: Degraded
        machineconfiguration.openshift.io/reason: "error pulling extensions image mirror.example.com/ocp@sha256:4be1: timed out waiting for the condition"
    - { <<: *degradedPool, conditions: [*poolDegraded, *nodeDegraded] }

- name: in full, a budget holds a worker while pods wait for it
  cause: pdb-blocks-drain
  fact: would violate the pod's disruption budget
  resources:
    - *hostsNextConfig
    - *hostsDraining
    - <<: *pendingPod
      namespace: openshift-monitoring
      name: store-1
      status: *pending
      conditions:
        - <<: *unschedulable
          message: "0/6 nodes are available: 1 node(s) were unschedulable, 2 node(s) had volume node affinity conflict, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }."
  alerts: [{ name: MCCDrainError, severity: warning, since: now-20m, labels: { exported_node: $worker1 } }]
  logs:
    ? *hostsController
    : - at: now-40m
        repeat: 240
        every: 10s
        text: 'E0101 00:00:00.000000 1 drain_controller.go:144] error when evicting pods/"ledger-0" -n "books" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'

- name: in full, a stopped master with its operators, pool and alerts
  cause: machine-instance-gone
  fact: Deallocated
  resources:
    - *masterLost
    - <<: *machine
      name: $masterMachine1
      annotations: { machine.openshift.io/instance-state: Deallocated }
    - { <<: *unreachable, name: $master1 }
  alerts:
    - { name: KubeNodeNotReady, severity: warning, since: now-30m, labels: { node: $master1 } }
    - { name: etcdMembersDown, severity: critical, since: now-30m }

- name: in full, an expired secret across four operators
  cause: cloud-credentials-invalid
  fact: AADSTS7000222 | client secret keys
  resources:
    - kind: ClusterOperator
      name: image-registry
      conditions:
        - <<: *isDegraded
          message: "ClientSecretCredential authentication failed. AADSTS7000222: the client secret keys are expired"
    - kind: ClusterOperator
      name: storage
      conditions:
        - <<: *isDegraded
          reason: AzureDiskCSIDriverOperatorCR_AzureDiskDriverControllerServiceController_SyncError
          message: "AzureDiskCSIDriverOperatorCRDegraded: AzureDiskDriverControllerServiceControllerDegraded: deployment azure-disk-csi-driver-controller has some pods not ready"
    - kind: ClusterOperator
      name: cloud-credential
      conditions:
        - <<: *isDegraded
          reason: CredentialsFailing
          message: 2 of 7 credentials requests are failing to sync.
    - kind: ClusterOperator
      name: ingress
      conditions:
        - <<: *isDegraded
          reason: IngressDegraded
          message: 'The "default" ingress controller reports Degraded=True: DNSReady=False (FailedZones: The record failed to provision in some zones)'
    - kind: ClusterOperator
      name: machine-api
      conditions:
        - <<: *isDegraded
          reason: SyncingFailed
          message: "Failed when progressing towards operator: 4.8.11 because minimum worker replica count (2) not yet met: current running replicas 1, waiting for [$infra-worker-z-n3w7k]"
    - { <<: *hostsUnborn, status: *hostsProvisioning }

- name: in full, a full disk fails the OS update
  cause: node-disk-pressure
  fact: DiskPressure | no space left on device
  resources:
    - *daemonSetsStuck
    - kind: Node
      name: $worker1
      spec: { unschedulable: true }
      conditions: [{ type: DiskPressure, status: True, since: now-55m, reason: KubeletHasDiskPressure }]
      annotations:
        machineconfiguration.openshift.io/state: Degraded
        machineconfiguration.openshift.io/reason: "failed to update OS to mirror.example.com/ocp@sha256:4be1: no space left on device"
    - { <<: *hostsWorkerPool, conditions: [*poolDegraded, *nodeDegraded] }

- name: in full, a MachineConfig that breaks the kubelet
  cause: kubelet-restarting
  fact: "kubelet.service: Main process exited"
  resources:
    - *masterLost
    - { <<: *unreachable, name: $master1 }
  journals:
    kubelet:
      - node: $master1
        at: now-10m
        repeat: 50
        every: 12s
        text: "kubelet.service: Main process exited, code=exited, status=1/FAILURE"

- name: in full, serving requests pile up and metrics fail
  cause: kubelet-serving-csr-pending
  fact: kubelet-serving | csr-s4v1 | too many pending CSRs
  resources:
    - kind: ClusterOperator
      name: monitoring
      conditions:
        - <<: *isDegraded
          reason: UpdatingMetricsServerFailed
          message: "UpdatingMetricsServer: reconciling MetricsServer Deployment failed: got 1 unavailable replicas"
    - kind: ClusterOperator
      name: machine-approver
      conditions: [{ <<: *isDegraded, reason: PendingCSRs, message: too many pending CSRs }]
    - *hostsNodeD
    - { <<: *csr, name: csr-s4v1, spec: *hostsServing }
  alerts: [{ name: MachineApproverMaxPendingCSRsReached, severity: warning, since: now-30m }]

- name: in full, a worker is rebooted for a config while its DaemonSets wait
  cause: null
  resources:
    - kind: ClusterOperator
      name: dns
      conditions:
        - <<: *isProgressing
          since: now-3m
          message: 'DNS "default" reports Progressing=True: "Have 5 available node-resolver pods, want 6."'
    - *hostsNextConfig
    - { <<: *hostsDraining, conditions: [{ <<: *silent, since: now-7m }] }
    - kind: MachineConfigPool
      name: worker
      spec: { configuration: { name: rendered-worker-77c1 } }
      conditions: [{ type: Updating, status: True, since: now-25m }]
  events:
    - { object: Node/$worker1, type: Normal, reason: NodeNotReady, at: now-7m }
    - { object: Node/$worker0, reason: Rebooted, at: now-12m }

- name: in full, a scale-up in its twelfth minute
  cause: null
  resources:
    - <<: *newWorkerMachine
      created: now-12m
      status: { phase: Provisioned, nodeRef: null, addresses: [{ type: InternalDNS, address: worker-new }] }
    - <<: *csr
      name: csr-n3w1
      created: now-1m
      spec: { <<: *hostsBootstrap, request: *hostsRequestNew }
  events:
    - object: Machine/openshift-machine-api/$infra-worker-z-n3w7k
      reason: FailedUpdate
      first: now-11m
      at: now-10m
      count: 3
      message: "requeue in: 20s"
  logs:
    openshift-cluster-machine-approver/*/machine-approver-controller:
      - at: now-50s
        text: "E0101 00:00:00.000000 1 csr_check.go:257] csr-n3w1: failed to find machine for node worker-new, cannot approve"
