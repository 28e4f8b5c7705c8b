shared:
  - &denied "failed to connect to vc.example.com: ServerFaultCode: Cannot complete login due to an incorrect user name or password."
  - &timeout 'Post "https://vc.example.com/sdk": dial tcp 192.0.2.9:443: i/o timeout'
  - &storage { kind: ClusterOperator, name: storage }

cases:
  - name: the password is wrong, and claims wait
    platform: VSphere
    resources:
      - { <<: *storage, conditions: [{ type: Degraded, status: True, since: now-2h, message: *denied }] }
      - { kind: StorageClass, name: gold, provisioner: csi.vsphere.vmware.com }
      - { kind: PersistentVolumeClaim, namespace: shop, name: data, spec: { storageClassName: gold }, status: { phase: Pending } }
    expect: found
    findings: [{ subject: storage, severity: critical, message: refuses the cluster's login, advice: vsphere-creds }]
    causes: [clusteroperator-unhealthy, pvc-unbound]

  - name: the operator stays Available while it says so
    resources: [{ <<: *storage, conditions: [{ type: Available, status: True, since: now-9d, message: *denied }] }]
    expect: found
    findings: [{ subject: storage, message: "vCenter refuses the cluster's login, so volumes and machines cannot be managed", severity: critical }]

  - name: a Machine cannot reach it
    resources: [{ kind: Machine, namespace: openshift-machine-api, name: worker-a, status: { errorMessage: *timeout } }]
    expect: found
    findings: [{ subject: storage, message: cannot connect to vCenter, advice: port 443 }]

  - name: the cloud controller cannot reach the configured host
    resources:
      - { kind: ConfigMap, namespace: openshift-config, name: cloud-provider-config, data: { config: '[VirtualCenter "vc.example.com"]' } }
    logs:
      openshift-cloud-controller-manager/vsphere-cloud-controller-manager-1/cloud-controller-manager:
        - { at: now-20m, repeat: 6, every: 3m, text: "dial tcp: lookup vc.example.com: no such host" }
    expect: found
    findings: [{ subject: storage, message: vCenter vc.example.com }]

  - name: events show an untrusted certificate
    resources: [{ kind: Infrastructure, name: cluster, spec: { platformSpec: { vsphere: { vcenters: [{ server: vc.example.com }] } } } }]
    events: [{ object: Machine/openshift-machine-api/worker-a, reason: FailedUpdate, count: 9, message: "vc.example.com: x509: unknown authority" }]
    expect: found
    findings: [{ subject: storage, message: "The cluster cannot connect to vCenter vc.example.com, so volumes and machines cannot" }]

  - name: the alert fires
    alerts: [{ name: VSphereOpenshiftConnectionFailure }]
    expect: found
    findings: [{ subject: storage, message: [refuses the cluster's login, VSphereOpenshiftConnectionFailure], advice: vsphere-creds }]

  - name: the last check failed, and nothing else
    resources: [{ <<: *storage, conditions: [{ type: Available, status: True, since: now-9d, message: *timeout }] }]
    expect: found
    findings: [{ subject: storage, message: "The last check of vCenter failed, and nothing else shows trouble", severity: info }]

  - name: it holds up an update
    resources:
      - { kind: ClusterOperator, name: storage, conditions: [{ type: Degraded, status: True, since: now-1h, reason: SyncError, message: "Cannot complete login" }] }
      - kind: ClusterVersion
        name: version
        status: { history: [{ state: Partial, version: 4.18.2, startedTime: now-2h }, { state: Completed, version: 4.18.1, completionTime: now-30d }] }
        conditions: [{ type: Failing, status: True, since: now-1h, message: Cluster operator storage is degraded }]
    expect: found
    findings: [{ subject: storage, message: "vCenter refuses the cluster's login, so volumes and machines cannot be managed" }]
    causes: [upgrade-stalled]

  - name: one failed check during maintenance
    resources: [{ <<: *storage, conditions: [{ type: Degraded, status: True, since: now-2m, message: *timeout }] }]
    logs:
      openshift-cluster-storage-operator/vsphere-problem-detector-operator-1/operator: [{ at: now-2m, text: *timeout }]
    expect: clear

  - name: advice about hardware versions, and a dial error towards the API
    resources:
      - { <<: *storage, conditions: [{ type: Upgradeable, status: False, message: node worker-a has hardware version vmx-13 }] }
    logs:
      openshift-cluster-csi-drivers/vmware-vsphere-csi-driver-controller-1/csi-driver:
        - { at: now-20m, repeat: 12, every: 1m, text: "dial tcp 172.30.0.1:443: connection refused" }
    expect: clear

  - name: another platform
    platform: AWS
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: the password ends in a line break
    resources: [{ <<: *storage, conditions: [{ type: Available, status: True, since: now-9d, message: "failed to connect to vc.example.com: password in credentials contains new line" }] }]
    expect: found
    findings: [{ subject: storage, severity: critical, message: contains new line, advice: line break }]
