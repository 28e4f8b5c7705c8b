// What `rules new` writes: a small rule that works, to change into the one that is wanted.

export function starterRule(id: string): string {
  return `language 1

# The lines that the rule needs, as "namespace/pod/container". Try the words on a gather first:
#   must-analyze query must-gather.tar.gz --logs 'my-namespace/*/*' --grep 'connection pool exhausted'
log pool_exhausted in "my-namespace/*/*" contains "connection pool exhausted"

rule "${id}" {
  title: "An application has run out of database connections"
  about: "A pod logged an exhausted connection pool at least five times in the last hour."
  advice: "Read \`oc logs -n {namespace} {pod}\`, then raise the pool's size or find what holds the connections."

  for line in pool_exhausted where age(line.time) < 1h
  group by namespace = line.namespace, pod = line.pod
  where count(line) >= 5
  report warning line: "{pod} ran out of connections {count(line)} times in the last hour."

  causes "pod-crashloop" via pod
}
`;
}

export const STARTER_TESTS: string = `- name: five times in the last hour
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
`;
