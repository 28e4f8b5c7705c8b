shared:
  - &request
    kind: CredentialsRequest
    namespace: openshift-cloud-credential-operator
    name: openshift-machine-api-aws
    spec: { providerSpec: { kind: AWSProviderSpec } }
    status: { provisioned: false }
    conditions: [{ type: CredentialsProvisionFailure, status: True, since: now-1h, message: "failed to grant creds: root secret not found" }]
  - &operator
    kind: ClusterOperator
    name: cloud-credential
    conditions: [{ type: Degraded, status: True, since: now-1h, message: 1 of 5 credentials requests are failing to sync. }]

cases:
  - name: the operator and the request both say so
    platform: AWS
    resources: [*operator, *request]
    expect: found
    findings: [{ subjects: [cloud-credential, openshift-machine-api-aws], message: root secret not found }]
    causes: [clusteroperator-unhealthy]

  - name: only the request says so, and without a message
    resources: [{ <<: *request, conditions: [{ type: InsufficientCloudCreds, status: True }] }]
    expect: found
    findings: [{ subject: openshift-machine-api-aws, message: InsufficientCloudCreds }]

  - name: a Machine lacks the secret
    resources:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-1
        conditions: [{ type: InstanceExists, status: Unknown, reason: ErrorCheckingProvider, message: error getting credentials secret }]
    expect: found
    findings: [{ subject: demo-worker-1, message: error getting credentials secret }]
    causes: [machine-create-failed]

  - name: only the alert tells
    alerts: [{ name: CloudCredentialOperatorProvisioningFailed }]
    expect: found
    findings: [{ subject: cloud-credential, message: CloudCredentialOperatorProvisioningFailed is firing }]

  - name: a request for another platform
    platform: Azure
    resources: [*request]
    empty: all
    expect: clear

  - name: manual mode
    resources: [*request, { kind: CloudCredential, name: cluster, spec: { credentialsMode: Manual } }]
    empty: all
    expect: clear

  - name: the root secret was removed on purpose
    resources: [{ <<: *request, status: { provisioned: true } }, { <<: *operator, conditions: [{ type: Degraded, status: False }] }]
    empty: all
    expect: clear

  - name: nothing was collected
    expect: unknown

  - name: the provider for Azure only repeats the name of the missing secret
    resources:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-1
        status: { phase: Running }
        conditions:
          - type: InstanceExists
            status: Unknown
            since: now-1h
            message: 'failed to create scope: failed to update cluster: Secret "azure-cloud-credentials" not found'
    expect: found
    findings: [{ subject: demo-worker-1, message: azure-cloud-credentials }]
