- name: the issuer does not answer
  resources:
    - kind: ClusterOperator
      name: authentication
      conditions: [{ type: Degraded, status: True, message: "OAuthServerConfigObservationDegraded: failed to apply IDP sso config: dial tcp 192.0.2.9:443: i/o timeout" }]
  expect: found
  findings: [{ subject: cluster, message: IDP sso }]

- name: a Secret is missing
  resources:
    - kind: AuthenticationOperator
      name: cluster
      conditions: [{ type: OAuthServerConfigObservationDegraded, status: True, message: 'error validating secret openshift-config/users: secret "users" not found' }]
  expect: found
  findings: [{ subject: cluster, message: 'secret "users" not found' }]

- name: no provider is configured
  resources: [{ kind: ClusterOperator, name: authentication, conditions: [{ type: Degraded, status: False, message: All is well }] }]
  expect: clear

- name: nothing was collected
  expect: unknown
