- name: one alert is new, and one is older than the update
  phase: updating
  alerts: [{ name: WidgetWarm, severity: warning, since: now-17m }, { name: WidgetOld, severity: warning, since: now-2d }]
  expect: found
  findings: [{ message: "Since the update began, WidgetWarm started to fire", subjects: [WidgetWarm] }]

- name: no update is running
  phase: steady
  alerts: [{ name: WidgetWarm, severity: warning, since: now-17m }]
  expect: clear

- name: alerts were not collected
  phase: updating
  expect: unknown
