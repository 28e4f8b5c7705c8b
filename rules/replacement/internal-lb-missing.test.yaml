shared:
  - &original
    kind: Machine
    namespace: openshift-machine-api
    name: demo-abc12-master-0
    labels: { machine.openshift.io/cluster-api-machine-role: master }
    status: { phase: Running }
  - &first { <<: *original }
  - &second { <<: *original, name: demo-abc12-master-1 }
  - &new-0 { <<: *original, name: demo-abc12-master-x7k2p-0, created: now-3h }
  - &new-1 { <<: *original, name: demo-abc12-master-b4n8q-1, created: now-2h }
  - &azure-bare { providerSpec: { value: { kind: AzureMachineProviderSpec, publicLoadBalancer: demo-abc12 } } }
  - &azure-set { providerSpec: { value: { kind: AzureMachineProviderSpec, internalLoadBalancer: any-name } } }
  - &aws-bare { providerSpec: { value: { kind: AWSMachineProviderConfig, loadBalancers: [{ name: demo-abc12-ext }] } } }
  - &aws-set { providerSpec: { value: { kind: AWSMachineProviderConfig, loadBalancers: [{ name: demo-abc12-int }] } } }
  - &gcp { providerSpec: { value: { kind: GCPMachineProviderSpec, targetPools: [demo-abc12-api] } } }
  - &gcp-bare { providerSpec: { value: { kind: GCPMachineProviderSpec } } }
  - &cut-off
    kind: ClusterOperator
    name: machine-config
    conditions: [{ type: Available, status: False, since: now-90m, message: Cluster not available }]
  - &missing-pod
    kind: ClusterOperator
    name: kube-apiserver
    conditions: [{ type: Degraded, status: True, since: now-90m, message: static pod lifecycle failure }]
  - &install-config { kind: ConfigMap, namespace: kube-system, name: cluster-config-v1 }

cases:
  - name: Azure, with every master replaced and no logs
    platform: Azure
    resources:
      - { <<: *new-0, spec: *azure-bare }
      - { <<: *new-1, spec: *azure-bare }
      - { kind: Node, name: worker-a, conditions: [{ type: Ready, status: Unknown, since: now-100m }] }
    expect: found
    findings:
      - subjects: [demo-abc12-master-b4n8q-1, demo-abc12-master-x7k2p-0]
        severity: critical
        status: active
        message: No control plane Machine is behind the internal load balancer
        advice: "internalLoadBalancer: demo-abc12-internal"
    causes: [node-not-ready]

  - name: an application's crash loop is a fault of its own
    resources:
      - { <<: *new-0, spec: *azure-bare }
      - kind: Pod
        namespace: shop
        name: web-1
        status:
          phase: Running
          containerStatuses: [{ name: web, restartCount: 30, state: { waiting: { reason: CrashLoopBackOff } } }]
    expect: found
    findings: [{ subject: demo-abc12-master-x7k2p-0, message: No control plane Machine is behind }]
    unrelated: [pod-crashloop]

  - name: Azure, with one replaced by hand under its old name
    version: "4.11.9"
    resources:
      - { <<: *first, spec: *azure-bare }
      - { <<: *second, created: now-2d, spec: *azure-bare }
      - { kind: Node, name: worker-a, conditions: [{ type: Ready, status: Unknown, since: now-100m }] }
    expect: found
    findings: [{ subject: demo-abc12-master-1, severity: warning, status: active, message: lacks 1 of 2 }]
    unrelated: [node-not-ready]

  - name: Azure, with only the originals
    version: "4.8.11"
    resources: [{ <<: *first, spec: *azure-bare }, { <<: *second, spec: *azure-bare }]
    expect: found
    findings: [{ subjects: [demo-abc12-master-0, demo-abc12-master-1], status: exposed, message: a replacement made from this spec }]

  - name: Azure, where only the template lacks it
    resources:
      - { <<: *first, spec: *azure-set }
      - kind: ControlPlaneMachineSet
        namespace: openshift-machine-api
        name: cluster
        spec: { template: { machines_v1beta1_machine_openshift_io: { spec: *azure-bare } } }
    expect: found
    findings: [{ subject: cluster, status: exposed, message: template }]

  - name: Azure from 4.12, where the provider found an original detached
    version: "4.13.4"
    resources: [{ <<: *first, spec: *azure-bare }, { <<: *second, spec: *azure-set }]
    expect: found
    findings: [{ subject: demo-abc12-master-0, status: active, message: lacks 1 of 2 }]

  - name: the same, but the provider could not look
    version: "4.13.4"
    resources: [{ <<: *first, spec: *azure-bare }, { <<: *second, spec: *azure-set }]
    logs:
      {
        openshift-machine-api/machine-api-controllers-1/machine-controller:
          ["Unable to get load balancers for interface nic: 403"],
      }
    expect: found
    findings: [{ subject: demo-abc12-master-0, status: exposed, message: a replacement made from this spec }]

  - name: Azure from 4.12, with every original detached and the symptoms
    version: "4.13.4"
    resources: [{ <<: *first, spec: *azure-bare }, { <<: *second, spec: *azure-bare }, *cut-off]
    expect: found
    findings: [{ subjects: [demo-abc12-master-0, demo-abc12-master-1], severity: critical, status: active, message: No control plane Machine is behind }]

  - name: the same, with one sign that has many other causes
    version: "4.13.4"
    resources: [{ <<: *first, spec: *azure-bare }, { <<: *second, spec: *azure-bare }, *missing-pod]
    expect: found
    findings: [{ subjects: [demo-abc12-master-0, demo-abc12-master-1], status: exposed, message: a replacement made from this spec }]

  - name: AWS, where the first masters lost the entry and the cluster is cut off
    resources: [{ <<: *first, spec: *aws-bare }, { <<: *second, spec: *aws-bare }, *cut-off]
    expect: found
    findings: [{ subjects: [demo-abc12-master-0, demo-abc12-master-1], severity: critical, status: active, message: [No control plane Machine is behind, "has no `-int` entry"] }]

  - name: a name that the installer never gives
    version: "4.11.9"
    resources:
      [{ <<: *first, spec: *azure-bare }, { <<: *second, name: control-b, created: now-40d, spec: *azure-bare }]
    expect: found
    findings: [{ subject: control-b, status: active, message: lacks 1 of 2 }]

  - name: the outage is older than the newest replacements
    resources:
      [
        { <<: *new-0, created: now-15m, spec: *azure-bare },
        { <<: *new-1, created: now-9m, spec: *azure-bare },
        *cut-off,
      ]
    expect: found
    findings:
      - { subjects: [demo-abc12-master-b4n8q-1, demo-abc12-master-x7k2p-0], message: No control plane Machine is behind }
    causes: [clusteroperator-unhealthy]

  - name: GCP, where only the operators that need workers complain
    version: "4.11.9"
    resources:
      - [{ <<: *new-0, spec: *gcp }, { <<: *new-1, spec: *gcp }]
      - [{ <<: *cut-off, name: console }, { <<: *cut-off, name: ingress }, { <<: *cut-off, name: monitoring }]
    expect: found
    findings: [{ subjects: [demo-abc12-master-b4n8q-1, demo-abc12-master-x7k2p-0], severity: critical, message: "console, ingress and monitoring" }]

  - name: AWS, on any version
    version: "4.16.3"
    platform: AWS
    resources: [{ <<: *new-0, spec: *aws-bare }, { <<: *second, spec: *aws-set }]
    expect: found
    findings: [{ subject: demo-abc12-master-x7k2p-0, severity: warning, status: active, message: [lacks 1 of 2, "has no `-int` entry"], advice: "{name: demo-abc12-int, type: network}" }]

  - name: AWS, with another balancer in place of the one that the first masters use
    resources:
      - <<: *new-0
        spec: &aws-own { providerSpec: { value: { kind: AWSMachineProviderConfig, loadBalancers: [{ name: corp-api }] } } }
      - { <<: *second, spec: *aws-set }
    expect: found
    findings: [{ subject: demo-abc12-master-x7k2p-0, severity: warning, status: active, message: [lacks 1 of 2, "has no `-int` entry"] }]

  - name: AWS, where every master uses a balancer of another name
    resources: [{ <<: *new-0, spec: *aws-own }, { <<: *second, spec: *aws-own }]
    empty: all
    expect: clear

  - name: GCP, with every master replaced and the symptoms
    version: 4.12.0-0.nightly-2022-08-09-114621
    resources: [{ <<: *new-0, spec: *gcp }, { <<: *new-1, spec: *gcp }, *missing-pod]
    expect: found
    findings: [{ subjects: [demo-abc12-master-b4n8q-1, demo-abc12-master-x7k2p-0], severity: critical, status: active, message: kube-apiserver, advice: instance group }]

  - name: GCP, with one original left
    version: "4.11.9"
    resources: [{ <<: *new-0, spec: *gcp }, { <<: *second, spec: *gcp }]
    expect: found
    findings: [{ subject: demo-abc12-master-x7k2p-0, status: exposed, message: 1 of 2 }]

  - name: GCP, where registration fails
    version: "4.14.3"
    events:
      - object: Machine/openshift-machine-api/demo-abc12-master-x7k2p-0
        reason: FailedUpdate
        message: "reconciler failed to Update machine: failed to register instance to instance group: 403"
    expect: found
    findings: [{ subject: demo-abc12-master-x7k2p-0, status: active, message: "instance group: 403" }]

  - name: registration is one of several calls that the cloud refuses
    resources:
      - *new-0
      - kind: ClusterOperator
        name: image-registry
        conditions:
          [{ type: Degraded, status: True, since: now-1h, message: "AuthFailure: AWS was not able to validate" }]
    events:
      - object: Machine/openshift-machine-api/demo-abc12-master-x7k2p-0
        reason: FailedUpdate
        message: "failed to update load balancers: AuthFailure: AWS was not able to validate"
    expect: found
    findings: [{ subject: demo-abc12-master-x7k2p-0, message: [could not attach, AuthFailure] }]
    causedBy: [cloud-credentials-invalid]

  - name: AWS, where registration failed hours ago
    resources: [{ <<: *new-0, spec: *aws-set }]
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller:
        - { at: now-3h, text: "demo-abc12-master-x7k2p-0: failed to update load balancers: AccessDenied" }
    expect: found
    findings: [{ subject: demo-abc12-master-x7k2p-0, status: past, message: [could not attach, AccessDenied] }]

  - name: GCP, public, with no target pool
    version: "4.14.3"
    resources: [{ <<: *new-0, spec: *gcp-bare }, { <<: *install-config, data: { install-config: "publish: External" } }]
    expect: found
    findings: [{ subject: demo-abc12-master-x7k2p-0, severity: info, status: exposed, message: public API address }]

  - name: GCP, public, where the originals have no target pool either
    version: "4.16.3"
    resources:
      - [{ <<: *new-0, spec: *gcp-bare }, { <<: *second, spec: *gcp-bare }]
      - { <<: *install-config, data: { install-config: "publish: External" } }
    empty: all
    expect: clear

  - name: GCP, private
    version: "4.14.3"
    resources: [{ <<: *new-0, spec: *gcp-bare }, { <<: *install-config, data: { install-config: "publish: Internal" } }]
    empty: all
    expect: clear

  - name: GCP, with the symptoms on a version that registers
    version: "4.12.21"
    resources: [{ <<: *new-0, spec: *gcp }, { <<: *new-1, spec: *gcp }, *cut-off]
    empty: all
    expect: clear

  - name: GCP, with the symptoms and the originals
    version: "4.11.9"
    resources: [{ <<: *first, spec: *gcp }, { <<: *second, spec: *gcp }, *cut-off]
    empty: all
    expect: clear

  - name: Azure, where only workers lack it
    resources: [{ <<: *new-0, spec: *azure-set }, { <<: *new-1, labels: {}, spec: *azure-bare }, *cut-off]
    empty: all
    expect: clear

  - name: a single node that was never replaced
    topology: SingleReplica
    resources: [{ <<: *first, spec: *azure-bare }]
    empty: all
    expect: clear

  - name: the wording of AWS up to 4.13
    logs:
      openshift-machine-api/machine-api-controllers-7c9d-x2k4p/machine-controller:
        - { at: now-3m, text: "demo-abc12-master-x7k2p-0: failed to updated update load balancers: TargetGroupNotFound" }
    expect: found
    findings: [{ subject: demo-abc12-master-x7k2p-0, message: TargetGroupNotFound }]

  - name: Machines were not collected
    version: "4.11.9"
    expect: unknown
