- name: a worker has stopped
  cause: node-not-ready
  fact: [$worker1, stopped posting node status | NodeStatusUnknown]
  resources:
    - *daemonSetsStuck
    - { <<: *unreachable, name: $worker1 }
  alerts: [{ name: KubeNodeNotReady, since: now-45m, labels: { node: $worker1 } }]

- name: every worker has stopped
  cause: node-not-ready
  fact: [$worker0, stopped posting node status | NodeStatusUnknown]
  resources:
    - *daemonSetsStuck
    - *appsDown
    - *monitoringStuck
    - { <<: *unreachable, name: $worker0 }
    - { <<: *unreachable, name: $worker1 }
    - { <<: *unreachable, name: $worker2 }

- name: the workers were scaled to nothing
  cause: no-ready-workers
  fact: 0 worker nodes | 0/3 nodes are available
  remove:
    - [{ kind: Node, name: $worker0 }, { kind: Node, name: $worker1 }, { kind: Node, name: $worker2 }]
    - { <<: *machine, name: "*-worker-*" }
  resources:
    - *monitoringStuck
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
    - kind: ClusterOperator
      name: ingress
      conditions:
        - <<: *isNotAvailable
          reason: IngressUnavailable
          message: 'The "default" ingress controller reports Available=False: DeploymentAvailable=False (DeploymentUnavailable: Deployment does not have minimum availability.)'
    - kind: ClusterOperator
      name: image-registry
      conditions:
        - <<: *isNotAvailable
          reason: NoReplicasAvailable
          message: "Available: The deployment does not have available replicas"
    - kind: MachineSet
      namespace: openshift-machine-api
      name: "*"
      spec: { replicas: 0 }
      status: { replicas: 0, readyReplicas: 0, availableReplicas: 0 }
    - <<: *pendingPod
      namespace: openshift-ingress
      name: router-default-*
      status: *pending
      conditions:
        - *notReady
        - <<: *unschedulable
          message: "0/3 nodes are available: 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }."

- name: a Machine never got its configuration
  cause: machine-no-node
  fact: [$infra-worker-z-n3w7k, Provisioned]
  resources:
    - <<: *newWorkerMachine
      status: { phase: Provisioned, nodeRef: null, addresses: [{ type: InternalIP, address: 10.0.77.7 }] }

- name: the cluster was off across a certificate rotation
  cause: kubelet-client-cert-expired
  fact: csr-4x7qz | kube-apiserver-client-kubelet
  resources:
    - *daemonSetsStuck
    - <<: *unreachable
      like: $worker0
      name: rack2-worker-7
      created: now-2h
      status: { addresses: null }
    - <<: *csr
      name: csr-4x7qz
      spec:
        signerName: kubernetes.io/kube-apiserver-client-kubelet
        username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
        request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlIM01JR2VBZ0VBTUR3eEZUQVRCZ05WQkFvTURITjVjM1JsYlRwdWIyUmxjekVqTUNFR0ExVUVBd3dhYzNsegpkR1Z0T201dlpHVTZjbUZqYXpJdGQyOXlhMlZ5TFRjd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DCkFBU1dxVmgzRktZck9zc1dNdlMxcUdUTkxPMGpWRFRWSmhXbjU0d0ZHbjgzaGRHRkMwMU1SZ29nMnlDeWlYUHIKakwvQ2R5VHZRS0hnTW1rbnBJWVowSjVLb0FBd0NnWUlLb1pJemowRUF3SURTQUF3UlFJZ1kydWpNbGJYVXBMTQpPYlA1MkozaGJGRkFFRFZOQUNrdFFSNE5NbjR4UEM4Q0lRQ2ZJUmFWTkdveVJaZXRrSUlwcnRVSnRlT2ttemZjCm8ySGpjNkprY2ZNbE53PT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==

- name: serving certificates pile up
  cause: kubelet-serving-csr-pending
  fact: kubelet-serving | csr-9bb2d
  resources:
    - *monitoringStuck
    - &serving
      <<: *csr
      name: csr-9bb2d
      spec: { signerName: kubernetes.io/kubelet-serving, username: "system:node:$worker0" }
    - - { <<: *serving, name: csr-l5m8c, created: now-25m }
      - { <<: *serving, name: csr-t2w6h, created: now-10m }

- name: a host that no Machine vouches for
  cause: node-csr-not-approved
  fact: csr-q8r4n | kube-apiserver-client-kubelet
  resources:
    - <<: *newWorkerMachine
      status: { phase: Provisioned, nodeRef: null, addresses: [{ type: InternalDNS, address: rack2-worker-9 }] }
    - <<: *csr
      name: csr-q8r4n
      spec:
        signerName: kubernetes.io/kube-apiserver-client-kubelet
        username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
        request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlIMk1JR2VBZ0VBTUR3eEZUQVRCZ05WQkFvTURITjVjM1JsYlRwdWIyUmxjekVqTUNFR0ExVUVBd3dhYzNsegpkR1Z0T201dlpHVTZjbUZqYXpJdGQyOXlhMlZ5TFRrd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DCkFBUVo0R2JHY25YRzgxcU42TERWQjJjMWVSMXc0MnNhUitHSFhoR1pJNGRaeU5hTHJvcytSWndiYmM0SXR6UUYKeGRlSTlPbTVxbllabjVaRFVuR0ZDb3JJb0FBd0NnWUlLb1pJemowRUF3SURSd0F3UkFJZ2N3enlxSVpid1ViTwpFM3ZjQU5MNVBZRFRDWllsbVNHK1dmL0tXN3BXMU00Q0lIdzEybDJyZm42QTExQUFneEVTZ29NemFKVHhrekFsCmpyVzR0K3lPNFpqOQotLS0tLUVORCBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0K

- name: a master's instance was deleted in the cloud
  cause: machine-instance-gone
  fact: Can't find created instance
  resources:
    - *masterLost
    - { <<: *unreachable, name: $master1 }
    - <<: *machine
      name: $masterMachine1
      status: { phase: Failed, errorMessage: "Can't find created instance." }

- name: a full disk evicts pods
  cause: node-disk-pressure
  fact: "disk pressure | DiskPressure | low on resource: ephemeral-storage"
  resources:
    - *monitoringStuck
    - kind: Node
      name: $worker0
      spec: { taints: [{ key: node.kubernetes.io/disk-pressure, effect: NoSchedule }] }
      conditions:
        - type: DiskPressure
          status: True
          since: now-50m
          reason: KubeletHasDiskPressure
          message: kubelet has disk pressure
    - kind: Pod
      namespace: openshift-monitoring
      name: telemeter-client-6c9d-evict
      spec: { nodeName: $worker0 }
      status: { phase: Failed, reason: Evicted, message: "The node was low on resource: ephemeral-storage." }
    - <<: *pendingPod
      namespace: openshift-monitoring
      name: prometheus-k8s-0
      status: *pending
      conditions:
        - *notReady
        - <<: *unschedulable
          message: "0/6 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/disk-pressure: }, 2 node(s) had volume node affinity conflict, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }."
  events:
    - object: Node/$worker0
      reason: FreeDiskSpaceFailed
      first: now-50m
      count: 10
      message: failed to garbage collect required amount of images

- name: a worker ran out of memory and went silent
  cause: node-memory-exhausted
  fact: System OOM | SystemOOM
  resources:
    - *daemonSetsStuck
    - { <<: *unreachable, name: $worker2 }
  events:
    - object: Node/$worker2
      reason: SystemOOM
      first: now-55m
      at: now-49m
      count: 6
      message: "System OOM encountered, victim process: java, pid: 88213"

- name: the cloud secret has expired
  cause: cloud-credentials-invalid
  fact: AADSTS7000222 | client secret keys
  resources:
    - kind: ClusterOperator
      name: image-registry
      conditions:
        - <<: *isDegraded
          reason: Unavailable
          message: "Degraded: unable to sync storage configuration: failed to get keys for the storage account: AADSTS7000222: The provided client secret keys for app are expired."
    - <<: *newWorkerMachine
      status: { phase: Provisioning, nodeRef: null, addresses: null, providerStatus: null }
      spec: { providerID: null }
      conditions:
        - type: InstanceExists
          status: Unknown
          since: now-50m
          reason: ErrorCheckingProvider
          message: "Failed to check if machine exists: azure.BearerAuthorizer#WithAuthorization: Failed to refresh the Token: StatusCode=401 AADSTS7000222: The provided client secret keys for app are expired."

- name: a service control policy denies the launch
  cause: cloud-credentials-invalid
  fact: explicit deny in a service control policy | UnauthorizedOperation
  resources:
    - <<: *newWorkerMachine
      spec: { providerID: null }
      status:
        phase: Failed
        nodeRef: null
        errorReason: InvalidConfiguration
        errorMessage: "error launching instance: UnauthorizedOperation: You are not authorized to perform this operation with an explicit deny in a service control policy"

- name: the vCPU limit is reached
  cause: cloud-quota-or-capacity
  fact: VcpuLimitExceeded | vCPU limit
  resources:
    - <<: *newWorkerMachine
      spec: { providerID: null }
      status:
        phase: Failed
        nodeRef: null
        errorReason: InvalidConfiguration
        errorMessage: "error launching instance: VcpuLimitExceeded: You have requested more vCPU capacity than your current vCPU limit of 32 allows"

- name: a regional quota, seen only in events
  cause: cloud-quota-or-capacity
  fact: Quota 'N2_CPUS' exceeded
  resources:
    - <<: *newWorkerMachine
      spec: { providerID: null }
      status: { phase: Provisioning, nodeRef: null, addresses: null }
  events:
    - object: Machine/openshift-machine-api/$infra-worker-z-n3w7k
      reason: FailedCreate
      first: now-49m
      at: now-6m
      count: 12
      message: "reconciler failed to Create machine: googleapi: Error 403: Quota 'N2_CPUS' exceeded.  Limit: 24.0 in region europe-west4., quotaExceeded"

- name: the vCenter password was changed
  cause: vsphere-vcenter-access
  fact: incorrect user name or password
  resources:
    - kind: ClusterOperator
      name: storage
      conditions:
        - <<: *isDegraded
          reason: VSphereCSIDriverOperatorCR_Error
          message: "VSphereCSIDriverOperatorCRDegraded: VMwareVSphereOperatorCheckDegraded: failed to connect to vcenter.example.com: ServerFaultCode: Cannot complete login due to an incorrect user name or password."
    - { kind: Infrastructure, name: cluster, status: { platform: VSphere, platformStatus: { type: VSphere } } }
    - <<: *newWorkerMachine
      spec: { providerID: null }
      status: { phase: Provisioning, nodeRef: null, addresses: null }

- name: a worker reboots for an update
  cause: null
  updatingSince: now-35m
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isProgressing
          since: now-3m
          reason: ClusterOperatorUpdating
          message: "Working towards the update: 734 of 859 done (85% complete), waiting on machine-config"
    - kind: Node
      name: $worker0
      spec: { unschedulable: true }
      annotations:
        machineconfiguration.openshift.io/state: Working
        machineconfiguration.openshift.io/desiredConfig: rendered-worker-next
      conditions: [{ <<: *silent, since: now-3m }]
    - { kind: MachineConfig, name: rendered-worker-next }
  events:
    - object: Node/$worker0
      reason: NodeNotReady
      type: Normal
      at: now-3m
      message: "Node $worker0 status is now: NodeNotReady"

- name: a master reboots for an update
  cause: null
  updatingSince: now-35m
  resources:
    - kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          since: now-3m
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 2 of 3 members are available, $master1 is unhealthy"
    - kind: ClusterOperator
      name: kube-apiserver
      conditions:
        - <<: *isDegraded
          since: now-3m
          reason: NodeController_MasterNodesReady
          message: 'NodeControllerDegraded: The master nodes not ready: node "$master1" not ready since ${now-6m} because NodeStatusUnknown (Kubelet stopped posting node status.)'
    - kind: Node
      name: $master1
      spec: { unschedulable: true }
      annotations:
        machineconfiguration.openshift.io/state: Working
        machineconfiguration.openshift.io/desiredConfig: rendered-master-next
      conditions: [{ <<: *silent, since: now-6m }]
    - { kind: MachineConfig, name: rendered-master-next }
  logs:
    openshift-etcd/etcd-$master0/etcd:
      - at: now-6m
        repeat: 60
        every: 5s
        text: '{"level":"warn","msg":"prober detected unhealthy status","remote-peer-id":"8e9e05c52164694d","error":"dial tcp $masterAddress1:2380: connect: connection refused"}'

- name: a Machine is a few minutes old, with a fresh request
  cause: null
  resources:
    - <<: *newWorkerMachine
      created: now-4m
      status: { phase: Provisioned, nodeRef: null, addresses: null }
    - { <<: *serving, created: now-20s }
