- name: five times in the last hour
  logs:
    my-namespace/web-1/web:
      - { at: now-20m, repeat: 5, every: 1m, text: "error: connection pool exhausted" }
  expect: found
  findings:
    - subject: web-1
      message: ran out of connections 5 times

- name: it stopped hours ago
  logs:
    my-namespace/web-1/web:
      - { at: now-5h, repeat: 20, every: 1m, text: "error: connection pool exhausted" }
  expect: clear

- name: the logs were not gathered
  expect: unknown
