# The usual symptoms, for the other files' aliases.
- shared:
    - &silent {
        type: Ready,
        status: Unknown,
        since: now-48m,
        reason: NodeStatusUnknown,
        message: Kubelet stopped posting node status.,
      }
    - &unreachable {
        kind: Node,
        conditions: [*silent],
        spec: { taints: [{ key: node.kubernetes.io/unreachable, effect: NoSchedule }] },
      }
    - &notReady {
        type: Ready,
        status: False,
        since: now-46m,
        reason: ContainersNotReady,
        message: containers with unready status,
      }
    - &machine { kind: Machine, namespace: openshift-machine-api }
    - &newWorkerMachine { <<: *machine, like: $workerMachine0, name: $infra-worker-z-n3w7k, created: now-50m }
    - &daemonSetsStuck
      dns: { Progressing: 'DNS "default" reports Progressing=True: "Have 5 available node-resolver pods, want 6."' }
      network:
        Degraded: 'RolloutHung | DaemonSet "/openshift-multus/multus" rollout is not making progress - last change ${now-45m}'
      machine-config:
        Degraded: "MachineConfigDaemonFailed | Failed to resync because: error during waitForDaemonsetRollout: [timed out waiting for the condition, daemonset machine-config-daemon is not ready. status: (desired: 6, updated: 6, ready: 5, unavailable: 1)]"
    - &masterLost
      <<: *daemonSetsStuck
      etcd:
        Degraded: &masterSilent |
          NodeController_MasterNodesReady | NodeControllerDegraded: The master nodes not ready: node "$master1" not ready since ${now-48m} because NodeStatusUnknown (Kubelet stopped posting node status.)
      kube-apiserver: { Degraded: *masterSilent }
      kube-controller-manager: { Degraded: *masterSilent }
      kube-scheduler: { Degraded: *masterSilent }
      openshift-apiserver:
        Degraded: "APIServerDeployment_UnavailablePod | APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-apiserver ()"
    - &poolHoldsUpdate
      updatingSince: now-50m
      operators:
        machine-config:
          Degraded: "RequiredPoolsFailed | Unable to apply the update: error during syncRequiredMachineConfigPools: [context deadline exceeded, error MachineConfigPool master is not ready, retrying. Status: (pool degraded: true total: 3, ready 1, updated: 1, unavailable: 1)]"
          Upgradeable: "DegradedPool | One or more machine config pools are degraded, please see `oc get mcp`"
      clusterVersion:
        Failing: ClusterOperatorDegraded | Cluster operator machine-config is degraded
        Progressing: "ClusterOperatorDegraded | Unable to apply the update: wait has exceeded 40 minutes for these operators: machine-config"
    - &degradedPool {
        kind: MachineConfigPool,
        name: master,
        status: { degradedMachineCount: 1, updatedMachineCount: 1 },
      }
    - &poolDegraded { type: Degraded, status: True, since: now-45m }
    - &nodeDegraded {
        type: NodeDegraded,
        status: True,
        since: now-45m,
        reason: 1 nodes are reporting degraded status on sync,
      }
    - &appsDown
      authentication:
        Available: 'OAuthServerRouteEndpointAccessibleController_EndpointUnavailable | OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.$domain/healthz": EOF'
      console:
        Available: 'RouteHealth_FailedGet | RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.$domain): Get "https://console-openshift-console.apps.$domain": EOF'
    - &canary
      Degraded: 'IngressDegraded | The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: CanaryChecksSucceeding=False (CanaryChecksRepetitiveFailures: Canary route checks for the default ingress controller are failing)'
    - &monitoringStuck
      Degraded: "UpdatingPrometheusK8SFailed | Failed to rollout the stack. Error: updating prometheus-k8s: waiting for Prometheus object changes failed: waiting for Prometheus openshift-monitoring/k8s: expected 2 replicas, got 0 available replicas"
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
