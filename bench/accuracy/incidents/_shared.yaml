# The usual symptoms, for the other files' aliases.
- shared:
    - &silent
      type: Ready
      status: Unknown
      since: now-48m
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
    - &unreachable
      kind: Node
      conditions: [*silent]
      spec: { taints: [{ key: node.kubernetes.io/unreachable, effect: NoSchedule }] }
    - &notReady
      type: Ready
      status: False
      since: now-46m
      reason: ContainersNotReady
      message: containers with unready status
    - &machine { kind: Machine, namespace: openshift-machine-api }
    - &newWorkerMachine
      <<: *machine
      like: $workerMachine0
      name: $infra-worker-z-n3w7k
      created: now-50m
    - &poolHoldsUpdate
      updatingSince: now-50m
    - &degradedPool
      kind: MachineConfigPool
      name: master
      status: { degradedMachineCount: 1, updatedMachineCount: 1 }
    - &poolDegraded { type: Degraded, status: True, since: now-45m }
    - &nodeDegraded
      type: NodeDegraded
      status: True
      since: now-45m
      reason: 1 nodes are reporting degraded status on sync
    - &pendingPod
      kind: Pod
      created: now-50m
      spec: { nodeName: null }
    - &pending { phase: Pending, containerStatuses: null, initContainerStatuses: null }
    - &unschedulable { type: PodScheduled, status: False, since: now-50m, reason: Unschedulable }
    - &crashing
      name: main
      ready: false
      restartCount: 14
      state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container } }
      lastState: { terminated: { exitCode: 1, reason: Error, startedAt: now-3m, finishedAt: now-2m } }
    - &csr { kind: CertificateSigningRequest, created: now-40m, status: {} }
    - &isDegraded { type: Degraded, status: True, since: now-45m, reason: Error }
    - &isNotAvailable { type: Available, status: False, since: now-45m, reason: Error }
    - &isProgressing { type: Progressing, status: True, since: now-45m, reason: Error }
    - &isFailing { type: Failing, status: True, since: now-45m, reason: Error }
    - &isNotReleaseAccepted { type: ReleaseAccepted, status: False, since: now-45m, reason: Error }
    - &isNotUpgradeable { type: Upgradeable, status: False, since: now-45m, reason: Error }
    - &planeMemberDown
      kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 2 of 3 members are available, $master2 is unhealthy"
    - &opsConsoleDown
      kind: ClusterOperator
      name: console
      conditions:
        - <<: *isNotAvailable
          reason: Deployment_InsufficientReplicas
          message: "DeploymentAvailable: 0 replicas available for console deployment"
    - &netHung
      kind: ClusterOperator
      name: network
      conditions:
        - <<: *isDegraded
          reason: RolloutHung
          message: DaemonSet "openshift-multus/network-metrics-daemon" rollout is not making progress - last change ${now-45m}
    - &etcdCrashReport
      kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          reason: EtcdMembers_UnhealthyMembers::StaticPods_Error
          message: |-
            EtcdMembersDegraded: 2 of 3 members are available, $master1 is unhealthy
            StaticPodsDegraded: pod/etcd-$master1 container "etcd" is waiting: CrashLoopBackOff: back-off 5m0s restarting failed container=etcd pod=etcd-$master1_openshift-etcd(0f3c)
    - &etcdOneDown
      kind: ClusterOperator
      name: etcd
      conditions:
        - <<: *isDegraded
          reason: EtcdMembers_UnhealthyMembers
          message: "EtcdMembersDegraded: 2 of 3 members are available, $master1 is unhealthy"
    - &monitoringStuck
      kind: ClusterOperator
      name: monitoring
      conditions:
        - <<: *isDegraded
          reason: UpdatingPrometheusK8SFailed
          message: "Failed to rollout the stack. Error: updating prometheus-k8s: waiting for Prometheus object changes failed: waiting for Prometheus openshift-monitoring/k8s: expected 2 replicas, got 0 available replicas"
    - &canary
      kind: ClusterOperator
      name: ingress
      conditions:
        - <<: *isDegraded
          reason: IngressDegraded
          message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: CanaryChecksSucceeding=False (CanaryChecksRepetitiveFailures: Canary route checks for the default ingress controller are failing)'
    - &appsDown
      - kind: ClusterOperator
        name: authentication
        conditions:
          - <<: *isNotAvailable
            reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
            message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.$domain/healthz": EOF'
      - kind: ClusterOperator
        name: console
        conditions:
          - <<: *isNotAvailable
            reason: RouteHealth_FailedGet
            message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): Get "https://console-openshift-console.apps.$domain": EOF'
    - &poolHoldsUpdateOperators
      - kind: ClusterVersion
        name: version
        conditions:
          - <<: *isFailing
            reason: ClusterOperatorDegraded
            message: Cluster operator machine-config is degraded
          - <<: *isProgressing
            reason: ClusterOperatorDegraded
            message: "Unable to apply the update: wait has exceeded 40 minutes for these operators: machine-config"
      - kind: ClusterOperator
        name: machine-config
        conditions:
          - <<: *isDegraded
            reason: RequiredPoolsFailed
            message: "Unable to apply the update: error during syncRequiredMachineConfigPools: [context deadline exceeded, error MachineConfigPool master is not ready, retrying. Status: (pool degraded: true total: 3, ready 1, updated: 1, unavailable: 1)]"
          - <<: *isNotUpgradeable
            reason: DegradedPool
            message: One or more machine config pools are degraded, please see `oc get mcp`
    - &daemonSetsStuck
      - kind: ClusterOperator
        name: dns
        conditions:
          - <<: *isProgressing
            message: 'DNS "default" reports Progressing=True: "Have 5 available node-resolver pods, want 6."'
      - kind: ClusterOperator
        name: network
        conditions:
          - <<: *isDegraded
            reason: RolloutHung
            message: DaemonSet "/openshift-multus/multus" rollout is not making progress - last change ${now-45m}
      - kind: ClusterOperator
        name: machine-config
        conditions:
          - <<: *isDegraded
            reason: MachineConfigDaemonFailed
            message: "Failed to resync because: error during waitForDaemonsetRollout: [timed out waiting for the condition, daemonset machine-config-daemon is not ready. status: (desired: 6, updated: 6, ready: 5, unavailable: 1)]"
    - &machNoIngress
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
            reason: Deployment_InsufficientReplicas
            message: "DeploymentAvailable: 0 replicas available for console deployment"
      - kind: ClusterOperator
        name: ingress
        conditions:
          - <<: *isNotAvailable
            reason: IngressUnavailable
            message: 'The "default" ingress controller reports Available=False: IngressControllerUnavailable: One or more status conditions indicate unavailable: DeploymentAvailable=False (DeploymentUnavailable: Deployment does not have minimum availability.)'
      - kind: ClusterOperator
        name: image-registry
        conditions:
          - <<: *isNotAvailable
            reason: NoReplicasAvailable
            message: "Available: The deployment does not have available replicas"
      - kind: ClusterOperator
        name: monitoring
        conditions:
          - <<: *isDegraded
            reason: UpdatingPrometheusK8SFailed
            message: "Failed to rollout the stack. Error: updating prometheus-k8s: waiting for Prometheus object changes failed: waiting for Prometheus openshift-monitoring/k8s: expected 2 replicas, got 0 available replicas"
    - &cutOff
      - *appsDown
      - kind: ClusterOperator
        name: machine-config
        conditions:
          - <<: *isNotAvailable
            reason: MachineConfigDaemonFailed
            message: Cluster not available for [{operator 4.12.0}]
      - kind: ClusterOperator
        name: monitoring
        conditions:
          - <<: *isNotAvailable
            reason: UpdatingPrometheusOperatorFailed
            message: Rollout of the monitoring stack failed and is degraded. Please investigate the degraded status error.
      - kind: ClusterOperator
        name: image-registry
        conditions:
          - <<: *isNotAvailable
            reason: NoReplicasAvailable
            message: "Available: The deployment does not have available replicas"
      - kind: ClusterOperator
        name: dns
        conditions:
          - <<: *isProgressing
            message: 'DNS "default" reports Progressing=True: "Have 3 available node-resolver pods, want 6."'
      - kind: ClusterOperator
        name: kube-controller-manager
        conditions:
          - <<: *isDegraded
            reason: GarbageCollector_Error
            message: 'GarbageCollectorDegraded: error fetching rules: Get "https://thanos-querier.openshift-monitoring.svc:9091/api/v1/rules": dial tcp 172.30.9.41:9091: connect: connection refused'
    - &masterLost
      - *daemonSetsStuck
      - kind: ClusterOperator
        name: etcd
        conditions:
          - <<: *isDegraded
            reason: NodeController_MasterNodesReady
            message: 'NodeControllerDegraded: The master nodes not ready: node "$master1" not ready since ${now-48m} because NodeStatusUnknown (Kubelet stopped posting node status.)'
      - kind: ClusterOperator
        name: kube-apiserver
        conditions:
          - <<: *isDegraded
            reason: NodeController_MasterNodesReady
            message: 'NodeControllerDegraded: The master nodes not ready: node "$master1" not ready since ${now-48m} because NodeStatusUnknown (Kubelet stopped posting node status.)'
      - kind: ClusterOperator
        name: kube-controller-manager
        conditions:
          - <<: *isDegraded
            reason: NodeController_MasterNodesReady
            message: 'NodeControllerDegraded: The master nodes not ready: node "$master1" not ready since ${now-48m} because NodeStatusUnknown (Kubelet stopped posting node status.)'
      - kind: ClusterOperator
        name: kube-scheduler
        conditions:
          - <<: *isDegraded
            reason: NodeController_MasterNodesReady
            message: 'NodeControllerDegraded: The master nodes not ready: node "$master1" not ready since ${now-48m} because NodeStatusUnknown (Kubelet stopped posting node status.)'
      - kind: ClusterOperator
        name: openshift-apiserver
        conditions:
          - <<: *isDegraded
            reason: APIServerDeployment_UnavailablePod
            message: "APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-apiserver ()"
