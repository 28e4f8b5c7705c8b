shared:
  - &cv
    kind: ClusterVersion
    name: version
    spec: { desiredUpdate: { version: 4.16.2 } }
    status: { history: [{ version: 4.15.9, state: Completed, startedTime: now-30d, completionTime: now-29d }] }

cases:
  - name: an object is rejected during an update
    resources:
      - <<: *cv
        status: { history: [{ version: 4.16.2, state: Partial, startedTime: now-2h }, { version: 4.15.9, state: Completed }] }
        conditions:
          - type: Failing
            status: True
            since: now-2h
            reason: UpdatePayloadResourceInvalid
            message: 'Could not update deployment "openshift-dns-operator/dns-operator" (610 of 890): the object is invalid'
    expect: found
    findings: [{ subject: version, severity: critical, message: openshift-dns-operator/dns-operator }]
    causes: [upgrade-stalled]

  - name: an API server is rolling
    resources:
      - <<: *cv
        conditions:
          - type: Failing
            status: True
            since: now-2m
            reason: UpdatePayloadClusterDown
            message: 'Could not update deployment "openshift-dns-operator/dns-operator" (610 of 890): the server is down or not responding'
    expect: clear
    tooNew: [{ subject: version, message: the server is down }]

  - name: a slow install does not have the CRD yet
    resources:
      - <<: *cv
        status: { history: [{ version: 4.16.2, state: Partial, startedTime: now-2h }] }
        conditions:
          - type: Failing
            status: True
            since: now-2h
            reason: UpdatePayloadResourceTypeMissing
            message: 'Could not update deployment "openshift-dns-operator/dns-operator" (610 of 890): the server does not recognize this resource'
    expect: clear

  - name: ClusterVersion was not collected
    expect: unknown

  - name: the log has the API server's answer, which counts in the first hour of an install too
    resources:
      - <<: *cv
        status: { history: [{ version: 4.16.2, state: Partial, startedTime: now-30m }] }
        conditions:
          - { type: Failing, status: True, since: now-20m, message: 'Could not update customresourcedefinition "tools.example.com" (12 of 890): the object is invalid' }
    logs:
      openshift-cluster-version/cluster-version-operator-1/cluster-version-operator:
        - 'error running apply for customresourcedefinition "tools.example.com" (12 of 890): CustomResourceDefinition "tools.example.com" is invalid: status.storedVersions[0]: Invalid value: "v1beta1": must appear in spec.versions'
        - 'error running apply for clusteroperator "dns" (112 of 890): Cluster operator dns is updating versions'
    expect: found
    findings: [{ subject: version, message: 'answers: CustomResourceDefinition "tools.example.com" is invalid: status.storedVersions[0]', advice: First write every object }]
