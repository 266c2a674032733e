apiVersion: 1
providers:
  - {name: Argraft, type: file, options: {path: /etc/grafana/dashboards}}
