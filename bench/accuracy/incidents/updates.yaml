- name: a single replica under a budget
  cause: pdb-blocks-drain
  fact: would violate the pod's disruption budget
  <<: *poolHoldsUpdate
  resources:
    - *poolHoldsUpdateOperators
    - kind: Node
      name: $master0
      spec: { unschedulable: true }
      annotations:
        machineconfiguration.openshift.io/state: Degraded
        machineconfiguration.openshift.io/desiredConfig: rendered-master-next
        machineconfiguration.openshift.io/reason: "failed to drain node: $master0 after 1 hour. Please see machine-config-controller logs for more information"
    - &nextConfig { kind: MachineConfig, name: rendered-master-next }
    - <<: *degradedPool
      conditions:
        - *poolDegraded
        - <<: *nodeDegraded
          message: 'Node $master0 is reporting: "failed to drain node: $master0 after 1 hour. Please see machine-config-controller logs for more information"'
  logs:
    openshift-machine-config-operator/machine-config-controller-*/machine-config-controller:
      - { at: now-49m, text: "I0101 10:00:00.000000 1 drain_controller.go:173] node $master0: initiating drain" }
      - at: now-49m
        repeat: 580
        every: 5s
        text: 'E0101 10:00:05.000000 1 drain_controller.go:144] error when evicting pods/"ledger-0" -n "payments" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'

- name: someone edited a managed file
  cause: mco-config-drift
  fact: content mismatch for file
  <<: *poolHoldsUpdate
  resources:
    - *poolHoldsUpdateOperators
    - kind: Node
      name: $master2
      annotations:
        machineconfiguration.openshift.io/state: Degraded
        machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-master-0a1b: content mismatch for file "/etc/chrony.conf"'
    - <<: *degradedPool
      conditions:
        - *poolDegraded
        - <<: *nodeDegraded
          message: 'Node $master2 is reporting: "unexpected on-disk state validating against rendered-master-0a1b: content mismatch for file \"/etc/chrony.conf\""'

- name: a layered package is gone
  cause: mco-os-update-failed
  fact: "Packages not found: usbguard"
  <<: *poolHoldsUpdate
  resources:
    - *poolHoldsUpdateOperators
    - kind: Node
      name: $master2
      spec: { unschedulable: true }
      annotations:
        machineconfiguration.openshift.io/state: Degraded
        machineconfiguration.openshift.io/desiredConfig: rendered-master-next
        machineconfiguration.openshift.io/reason: "failed to update OS to registry.example.com/os@sha256:0a1b : error running rpm-ostree rebase: error: Packages not found: usbguard"
    - *nextConfig
    - <<: *degradedPool
      conditions:
        - *poolDegraded
        - <<: *nodeDegraded
          message: 'Node $master2 is reporting: "failed to update OS to registry.example.com/os@sha256:0a1b"'

- name: the rendered config was deleted
  cause: mco-rendered-config-missing
  fact: '"rendered-master-77aa01" not found'
  <<: *poolHoldsUpdate
  resources:
    - *poolHoldsUpdateOperators
    - kind: Node
      name: $master0
      annotations:
        machineconfiguration.openshift.io/state: Degraded
        machineconfiguration.openshift.io/currentConfig: rendered-master-77aa01
        machineconfiguration.openshift.io/reason: 'machineconfig.machineconfiguration.openshift.io "rendered-master-77aa01" not found'
    - <<: *degradedPool
      conditions:
        - *poolDegraded
        - <<: *nodeDegraded
          message: 'Node $master0 is reporting: "machineconfig.machineconfiguration.openshift.io \"rendered-master-77aa01\" not found"'

- name: a MachineConfig does not render
  cause: mco-bad-machineconfig
  fact: parsing Ignition config failed
  <<: *poolHoldsUpdate
  resources:
    - *poolHoldsUpdateOperators
    - { kind: MachineConfig, name: 99-master-tuning, labels: { machineconfiguration.openshift.io/role: master } }
    - kind: MachineConfigPool
      name: master
      conditions:
        - *poolDegraded
        - type: RenderDegraded
          status: True
          since: now-45m
          message: "Failed to render configuration for pool master: parsing Ignition config failed: invalid data character"

- name: the master pool was left paused
  cause: mcp-paused
  fact: is paused
  <<: *poolHoldsUpdate
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - { <<: *isFailing, reason: ClusterOperatorDegraded, message: Cluster operator machine-config is degraded }
        - <<: *isProgressing
          reason: ClusterOperatorDegraded
          message: "Unable to apply the update: wait has exceeded 40 minutes for these operators: machine-config"
    - kind: ClusterOperator
      name: machine-config
      conditions:
        - <<: *isDegraded
          reason: RequiredPoolsFailed
          message: "Unable to apply the update: error during syncRequiredMachineConfigPools: the required MachineConfigPool master is paused and cannot sync until it is unpaused"
    - *nextConfig
    - kind: MachineConfigPool
      name: master
      spec: { paused: true, configuration: { name: rendered-master-next } }
      conditions:
        - type: Updating
          status: False
          since: now-48m
          message: Pool is paused; will not update to rendered-master-next
        - { type: Updated, status: False, since: now-48m }

- name: the update waits for an operator that says nothing
  cause: upgrade-stalled
  fact: "operator storage is not available | these operators: storage"
  updatingSince: now-50m
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isFailing
          since: now-8m
          reason: ClusterOperatorNotAvailable
          message: Cluster operator storage is not available
        - <<: *isProgressing
          since: now-8m
          reason: ClusterOperatorNotAvailable
          message: "Unable to apply the update: wait has exceeded 40 minutes for these operators: storage"

- name: no signature on a disconnected cluster
  cause: release-signature-unverified
  fact: cannot be verified
  resources:
    - kind: ClusterVersion
      name: version
      conditions:
        - <<: *isNotReleaseAccepted
          since: now-50m
          reason: RetrievePayload
          message: 'Retrieving payload failed version="" image="registry.example.com/release@sha256:0a1b" failure=The update cannot be verified: unable to verify sha256:0a1b against keyrings: verifier-public-key-redhat'
    - kind: ClusterVersion
      name: version
      spec: { desiredUpdate: { image: "registry.example.com/release@sha256:0a1b" } }

- name: a guard pod refuses eviction for two minutes
  cause: null
  updatingSince: now-35m
  resources:
    - kind: Node
      name: $master0
      spec: { unschedulable: true }
      annotations:
        machineconfiguration.openshift.io/state: Working
        machineconfiguration.openshift.io/desiredConfig: rendered-master-next
    - *nextConfig
  logs:
    openshift-machine-config-operator/machine-config-controller-*/machine-config-controller:
      - at: now-2m
        repeat: 22
        every: 5s
        text: 'E0101 10:00:05.000000 1 drain_controller.go:144] error when evicting pods/"etcd-guard-$master0" -n "openshift-etcd" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'
