- name: a finalizer holds it
  resources: [{ kind: Pod, namespace: shop, name: cart, deleted: now-2h, metadata: { finalizers: [example.com/hold] } }]
  expect: found
  findings: [{ subject: cart, message: "up to 2h. Finalizers: example.com/hold" }]

- name: it is shutting down
  resources: [{ kind: Pod, namespace: shop, name: cart, deleted: now-1m }]
  expect: clear

- name: pods were not collected
  expect: unknown
