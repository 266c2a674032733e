# For docker-compose.yml. Each name resolves to every replica of its service.
global: {scrape_interval: 15s, evaluation_interval: 15s}
rule_files: [alerts.yml]
scrape_configs:
  - job_name: argraft-console
    dns_sd_configs: [{names: [console], type: A, port: 7420}]
  - job_name: argraft-miner
    dns_sd_configs: [{names: [miner], type: A, port: 7421}]
  - job_name: argraft-placer
    dns_sd_configs: [{names: [placer], type: A, port: 7422}]
  - job_name: argraft-maps
    dns_sd_configs: [{names: [maps], type: A, port: 7423}]
  - job_name: argraft-stream
    dns_sd_configs: [{names: [stream], type: A, port: 7424}]
  - job_name: argraft-connectors
    dns_sd_configs: [{names: [connectors], type: A, port: 7425}]
  - job_name: argraft-reader
    dns_sd_configs: [{names: [reader], type: A, port: 7426}]
