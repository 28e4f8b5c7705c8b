shared:
  - &machine { kind: Machine, namespace: openshift-machine-api, name: demo-worker-1, created: now-1h }
  - &expired { type: Degraded, status: True, since: now-2h, message: "unable to sync storage: AADSTS7000222: The provided client secret keys are expired" }
  - &denial { at: now-30m, repeat: 28, every: 1m, text: 'oauth2: cannot fetch token: 400 Bad Request {"error":"invalid_grant"}' }

cases:
  - name: a Machine and the registry meet the same error
    resources:
      - { <<: *machine, status: { phase: Failed, errorMessage: "AADSTS7000222: The provided client secret keys are expired" } }
      - { kind: ClusterOperator, name: image-registry, conditions: [*expired] }
      - kind: ClusterOperator
        name: ingress
        conditions: [{ <<: *expired, message: "DNSReady=False (FailedZones: The record failed to provision in some zones)" }]
    expect: found
    findings: [{ subjects: [demo-worker-1, image-registry], severity: critical, message: AADSTS7000222 }]
    causes: [machine-create-failed, clusteroperator-unhealthy, ingress-cloud-provisioning-failed]

  - name: a Running Machine can no longer be checked
    resources:
      - <<: *machine
        status: { phase: Running }
        conditions: [{ type: InstanceExists, status: Unknown, since: now-1h, message: "AuthFailure: AWS was not able to validate" }]
    expect: found
    findings: [{ subject: demo-worker-1, message: AWS was not able to validate }]

  - name: a volume cannot be provisioned
    events:
      - object: PersistentVolumeClaim/shop/data
        reason: ProvisioningFailed
        message: "WebIdentityErr: AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity"
        first: now-1h
        at: now-2m
    expect: found
    findings: [{ subject: data, message: AssumeRoleWithWebIdentity }]

  - name: a DNS record cannot be published
    resources:
      - kind: DNSRecord
        namespace: openshift-ingress-operator
        name: default-wildcard
        status: { zones: [{ conditions: [{ type: Published, status: "False", message: "InvalidClientTokenId: bad token" }] }] }
    expect: found
    findings: [{ subject: default-wildcard, message: "made for default-wildcard: InvalidClientTokenId: bad token" }]

  - name: only a log tells
    logs: { openshift-machine-api/machine-api-controllers-5d9-x2k/machine-controller: [*denial] }
    expect: found
    findings: [{ subject: machine-api-controllers-5d9-x2k, severity: warning, message: invalid_grant }]

  - name: the minute after new credentials were made
    resources: [{ kind: ClusterOperator, name: image-registry, conditions: [{ <<: *expired, since: now-1m }] }]
    logs: { openshift-machine-api/machine-api-controllers-5d9-x2k/machine-controller: [{ <<: *denial, at: now-5m, every: 2s }] }
    empty: all
    expect: clear
    tooNew: [{ subject: image-registry }]

  - name: rate limiting
    resources: [{ <<: *machine, status: { phase: Provisioning, errorMessage: "Throttling: Rate exceeded" } }]
    empty: all
    expect: clear

  - name: an identity provider's secret is not the cluster's credential
    resources: [{ kind: ClusterOperator, name: authentication, conditions: [*expired] }]
    empty: all
    expect: clear

  - name: a running Machine was refused long after its creation
    resources:
      - &running
        kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-3
        status:
          phase: Running
          providerStatus:
            conditions: [{ status: "False", lastTransitionTime: now-2h, message: "AADSTS7000222: keys are expired" }]
    expect: found
    findings: [{ subject: demo-worker-3, message: AADSTS7000222 }]

  - name: it was refused only while it was created
    resources: [{ <<: *running, created: now-121m }]
    empty: all
    expect: clear

  - name: a running Machine carries the refusal as its error
    resources: [{ <<: *running, status: { phase: Running, errorMessage: InvalidClientTokenId } }]
    expect: found
    findings: [{ subject: demo-worker-3, message: InvalidClientTokenId }]

  - name: nothing was collected
    expect: unknown

  - name: a running Machine was refused for one minute, ten minutes ago
    resources: [&running { kind: Machine, namespace: openshift-machine-api, name: demo-worker-2, status: { phase: Running } }]
    events:
      - &refusedUpdate { object: Machine/openshift-machine-api/demo-worker-2, reason: FailedUpdate, message: InvalidClientTokenId, first: now-11m, at: now-10m, count: 9 }
    empty: all
    expect: clear

  - name: its updates are still refused
    resources: [*running]
    events: [{ <<: *refusedUpdate, at: now-1m, message: "AADSTS50034: the account does not exist" }]
    expect: found
    findings: [{ subject: demo-worker-2, message: the account does not exist }]

  - name: the storage driver's controller fails with it
    resources:
      - { kind: ClusterOperator, name: image-registry, conditions: [{ type: Degraded, status: True, since: now-1h, message: InvalidAccessKeyId }] }
      - { kind: ClusterOperator, name: storage, conditions: [{ type: Available, status: False, since: now-1h, message: "AWSEBSDriverControllerServiceControllerAvailable: Waiting for Deployment" }] }
    expect: found
    findings: [{ subject: image-registry, message: InvalidAccessKeyId }]
    causes: [clusteroperator-unhealthy]

  - name: the log has told of it for two minutes
    empty: all
    logs:
      openshift-machine-api/machine-api-controllers-5d9-x2k/machine-controller: [{ <<: *denial, at: now-2m, every: 4s }]
    expect: clear
    tooNew: [{ subject: machine-api-controllers-5d9-x2k, message: invalid_grant }]

  - name: OpenStack rejects the password
    resources: [{ <<: *machine, status: { phase: Failed, errorMessage: "Failed to authenticate provider client: Authentication failed" } }]
    expect: found
    findings: [{ subject: demo-worker-1, message: Authentication failed }]

  - name: Google Cloud denies the registry its bucket
    resources:
      - kind: ClusterOperator
        name: image-registry
        conditions: [{ <<: *expired, message: "googleapi: Error 403: reg@demo.iam.gserviceaccount.com does not have storage.buckets.get access" }]
    expect: found
    findings: [{ subject: image-registry, message: storage.buckets.get }]

  - name: a registry says that authentication failed
    resources: [{ kind: ClusterOperator, name: openshift-samples, conditions: [{ <<: *expired, message: "unauthorized: Authentication failed" }] }]
    empty: all
    expect: clear
