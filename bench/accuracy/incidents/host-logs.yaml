- name: a worker's disk fails, and the node goes down
  cause: node-disk-errors
  fact: Shutting down filesystem | I/O error
  resources:
    - *daemonSetsStuck
    - { <<: *unreachable, name: $worker1 }
  journals:
    dmesg:
      - { node: $worker1, at: now-65m, repeat: 6, every: 10s, text: "I/O error, dev sda, sector 81920 op 0x1:(WRITE) flags 0x9800" }
      - { node: $worker1, text: "XFS (sda4): Log I/O Error (0x2) detected.  Shutting down filesystem." }

- name: tasks hang on an NFS server
  cause: node-kernel-stalls
  fact: blocked for more than
  journals:
    dmesg:
      - { node: $worker1, at: now-20m, text: "nfs: server filer-1 not responding, still trying" }
      - { node: $worker1, at: now-18m, repeat: 6, every: 2m, text: "INFO: task postgres:4411 blocked for more than 122 seconds." }

- name: an empty drive fails its reads
  cause: null
  journals:
    dmesg:
      - { node: $worker1, at: now-9m, repeat: 6, every: 1m, text: "I/O error, dev sr0, sector 0 op 0x0:(READ) flags 0x0" }

- name: a worker's link flaps
  cause: node-link-flapping
  fact: Link is Down
  journals:
    dmesg:
      - { node: $worker1, at: now-9h, text: Linux version 5.14.0 }
      - { node: $worker1, at: now-20m, repeat: 6, every: 3m, text: "ice 0000:3b:00.0 ens1f0: NIC Link is Down" }

- name: a worker's DHCP lease runs out
  cause: node-dhcp-lease-lost
  fact: no lease | lost the DHCP lease
  resources:
    - *daemonSetsStuck
    - { <<: *unreachable, name: $worker1 }
  journals:
    NetworkManager:
      - { node: $worker1, at: now-2h, text: "dhcp4 (br-ex): state changed new lease, address=10.0.128.9" }
      - { node: $worker1, at: now-62m, text: "dhcp4 (br-ex): state changed no lease" }

- name: br-ex does not come up after a reboot
  cause: node-br-ex-failed
  fact: default gateway
  resources:
    - *daemonSetsStuck
    - { <<: *unreachable, name: $worker1 }
  journals:
    ovs-configuration:
      - { node: $worker1, at: now-9m, text: "ERROR: Unable to find default gateway interface" }
      - { node: $worker1, text: "ERROR: configure-ovs exited with error: 1" }

- name: Open vSwitch is starved
  cause: node-ovs-stalled
  fact: stalled | Unreasonably long
  journals:
    ovs-vswitchd:
      - { node: $master1, at: now-20m, repeat: 6, every: 3m, text: "timeval|WARN|Unreasonably long 14020ms poll interval (2ms user, 7ms system)" }

- name: a mirrored boot disk fails
  cause: node-raid-degraded
  fact: Disk failure on sdb4
  alerts: [{ name: NodeRAIDDegraded, severity: critical, since: now-30m, labels: { instance: $worker1 } }]
  journals:
    dmesg:
      - { node: $worker1, at: now-45m, text: "md/raid1:md127: Disk failure on sdb4, disabling device." }

- name: a process leaks file handles
  cause: node-file-handles-exhausted
  fact: file-max
  journals:
    dmesg:
      - { node: $worker1, at: now-9m, text: "VFS: file-max limit 1597016 reached" }

- name: logs fill a worker's disk
  cause: node-filesystem-filling-up
  fact: [$worker1, /var]
  alerts:
    - { name: NodeFilesystemSpaceFillingUp, severity: critical, since: now-40m, labels: { instance: $worker1, mountpoint: /var } }

- name: a kubelet does not answer its health check
  cause: kubelet-health-failing
  fact: KubeletHealthState
  alerts: [{ name: KubeletHealthState, since: now-20m, labels: { node: $worker1 } }]

- name: a node's reboot command fails
  cause: mco-reboot-failed
  fact: reboot command failed
  resources:
    - kind: Node
      name: $worker1
      annotations:
        machineconfiguration.openshift.io/state: Degraded
        machineconfiguration.openshift.io/reason: reboot command failed, something is seriously wrong

- name: a full /boot drops the staged OS
  cause: os-update-not-finalized
  fact: No space left on device
  resources:
    - kind: Node
      name: $worker1
      annotations:
        machineconfiguration.openshift.io/state: Degraded
        machineconfiguration.openshift.io/reason: 'expected target osImageURL "os@sha256:b2", have "os@sha256:a1"'
        machineconfiguration.openshift.io/ostree-finalize-staged-failure: "error: Installing kernel: regfile copy: No space left on device"

- name: a pool's image cannot be built
  cause: os-image-build-failed
  fact: backoff limit
  resources:
    - kind: MachineConfigPool
      name: worker
      conditions:
        - { type: Degraded, status: True, since: now-45m }
        - { type: ImageBuildDegraded, status: True, since: now-45m, message: "Failed to build OS image for pool worker: Job has reached the specified backoff limit" }

- name: a master's Node was deleted
  cause: master-node-gone
  fact: $master2
  remove: [{ kind: Node, name: $master2 }]
