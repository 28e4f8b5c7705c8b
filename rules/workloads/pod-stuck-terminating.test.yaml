- name: a finalizer holds it
  resources: [{ kind: Pod, namespace: shop, name: cart, deleted: now-2h, metadata: { finalizers: [example.com/hold] } }]
  expect: found
  findings: [{ subject: cart, message: "up to 2h. Finalizers: example.com/hold" }]

- name: it is shutting down
  resources: [{ kind: Pod, namespace: shop, name: cart, deleted: now-1m }]
  expect: clear

- name: pods were not collected
  expect: unknown

- name: two nodes are two faults
  resources:
    - { kind: Pod, namespace: shop, name: cart, deleted: now-2h, spec: { nodeName: worker-a } }
    - { kind: Pod, namespace: shop, name: till, deleted: now-1h, spec: { nodeName: worker-b } }
  events: [{ object: Pod/shop/cart, reason: FailedKillPod, message: error killing pod }]
  expect: found
  findings: [{ subjects: [cart], message: error killing pod }, { subjects: [till], message: up to 1h }]
