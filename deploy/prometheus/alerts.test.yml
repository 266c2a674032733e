# promtool test rules deploy/prometheus/alerts.test.yml. Each alert stays quiet, and then fires.
rule_files: [alerts.yml]
tests:
  - name: one replica may be down, but not both
    interval: 1m
    input_series:
      - {series: 'up{job="argraft-console"}', values: '1x30'}
      - {series: 'up{job="argraft-placer"}', values: '1x30'}
      - {series: 'up{job="argraft-maps"}', values: '1x30'}
      - {series: 'up{job="argraft-stream"}', values: '1x30'}
      - {series: 'up{job="argraft-miner",instance="a"}', values: '0x30'}
      - {series: 'up{job="argraft-miner",instance="b"}', values: '1x10 0x20'}
    alert_rule_test:
      - {eval_time: 10m, alertname: ArgraftServiceDown, exp_alerts: []}
      - eval_time: 15m
        alertname: ArgraftServiceDown
        exp_alerts:
          - exp_labels: {severity: page, job: argraft-miner}
            exp_annotations: {summary: A service has no replica that answers. Run argraft doctor.}
  - name: a service vanishes from discovery
    interval: 1m
    input_series:
      - {series: 'up{job="argraft-console"}', values: '1x30'}
      - {series: 'up{job="argraft-placer"}', values: '1x30'}
      - {series: 'up{job="argraft-maps"}', values: '1x30'}
      - {series: 'up{job="argraft-stream"}', values: '1x30'}
      - {series: 'up{job="argraft-miner"}', values: '1x10 stale'}
    alert_rule_test:
      - {eval_time: 10m, alertname: ArgraftServiceDown, exp_alerts: []}
      - eval_time: 15m
        alertname: ArgraftServiceDown
        exp_alerts:
          - exp_labels: {severity: page, job: argraft-miner}
            exp_annotations: {summary: A service has no replica that answers. Run argraft doctor.}
  - name: the database goes
    interval: 1m
    input_series:
      - {series: 'argraft_store_up', values: '1x5 0x10'}
    alert_rule_test:
      - {eval_time: 7m, alertname: ArgraftStoreDown, exp_alerts: []}
      - eval_time: 9m
        alertname: ArgraftStoreDown
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: The database is out of reach. Posts wait in Kafka.}
  - name: Kafka goes
    interval: 1m
    input_series:
      - {series: 'argraft_kafka_up', values: '1x5 0x10'}
    alert_rule_test:
      - {eval_time: 7m, alertname: ArgraftKafkaDown, exp_alerts: []}
      - eval_time: 9m
        alertname: ArgraftKafkaDown
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: Kafka is out of reach. New posts are refused.}
  - name: one replica halts
    interval: 1m
    input_series:
      - {series: 'argraft_stream_halted{instance="a"}', values: '0x5 1x5'}
      - {series: 'argraft_stream_halted{instance="b"}', values: '0x10'}
    alert_rule_test:
      - {eval_time: 5m, alertname: ArgraftStreamHalted, exp_alerts: []}
      - eval_time: 6m
        alertname: ArgraftStreamHalted
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: The cap on dead letters halted some records. Run argraft doctor.}
  - name: one map stops while the others lag
    interval: 1m
    input_series:
      - {series: 'argraft_troubles{state="lagging"}', values: '3x20'}
      - {series: 'argraft_troubles{state="stopped"}', values: '0x9 1x10'}
    alert_rule_test:
      - {eval_time: 14m, alertname: ArgraftWorkStopped, exp_alerts: []}
      - eval_time: 16m
        alertname: ArgraftWorkStopped
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: A map's posts or deletions don't move. Run argraft doctor for the cause.}
  - name: a backlog is fine while it moves
    interval: 1m
    input_series:
      - {series: 'argraft_consumer_lag', values: '900x40'}
      - {series: 'argraft_stream_posts_total', values: '0+60x20 1200x20'}
    alert_rule_test:
      - {eval_time: 20m, alertname: ArgraftStreamStalled, exp_alerts: []}
      - eval_time: 35m
        alertname: ArgraftStreamStalled
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: Posts wait and none is finished. The stream's log names the cause.}
  - name: posts come to wait over five minutes
    interval: 1m
    input_series:
      - {series: 'argraft_post_to_suggestion_seconds_bucket{le="300"}', values: '0+10x20 200x40'}
      - {series: 'argraft_post_to_suggestion_seconds_bucket{le="900"}', values: '0+10x60'}
      - {series: 'argraft_post_to_suggestion_seconds_bucket{le="+Inf"}', values: '0+10x60'}
    alert_rule_test:
      - {eval_time: 20m, alertname: ArgraftSuggestionsLate, exp_alerts: []}
      - eval_time: 50m
        alertname: ArgraftSuggestionsLate
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: Posts wait over five minutes. Add miners and streams.}
  - name: a few dead letters, and then many
    interval: 1m
    input_series:
      - {series: 'argraft_stream_posts_total{outcome="dead_letter"}', values: '0x5 3x10 50x5'}
    alert_rule_test:
      - {eval_time: 15m, alertname: ArgraftDeadLetters, exp_alerts: []}
      - eval_time: 18m
        alertname: ArgraftDeadLetters
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: Records are failing. Run argraft dead-letters list.}
  - name: the relay stops
    interval: 1m
    input_series:
      - {series: 'argraft_outbox_lag_events{reader="kafka"}', values: '5x40'}
      - {series: 'argraft_relayed_events_total', values: '0+60x20 1200x20'}
    alert_rule_test:
      - {eval_time: 20m, alertname: ArgraftOutboxStuck, exp_alerts: []}
      - eval_time: 35m
        alertname: ArgraftOutboxStuck
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: Stored events don't reach Kafka.}
  - name: a suggestion grows a week old
    interval: 1m
    input_series:
      - {series: 'argraft_queue_oldest_seconds', values: '604500+60x10'}
    alert_rule_test:
      - {eval_time: 4m, alertname: ArgraftQueueNeglected, exp_alerts: []}
      - eval_time: 8m
        alertname: ArgraftQueueNeglected
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: A suggestion has waited a week for a moderator.}
  - name: automatic mode stops
    interval: 1m
    input_series:
      - {series: 'argraft_auto_stopped', values: '0x5 1x5'}
    alert_rule_test:
      - {eval_time: 5m, alertname: ArgraftAutomaticModeStopped, exp_alerts: []}
      - eval_time: 6m
        alertname: ArgraftAutomaticModeStopped
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: Automatic mode stopped itself in a map. See its Automatic page.}
  - name: one failed poll, and then many
    interval: 1m
    input_series:
      - {series: 'argraft_connector_runs_total{outcome="failed"}', values: '0x5 1x90 2+1x90'}
    alert_rule_test:
      - {eval_time: 70m, alertname: ArgraftConnectorFailing, exp_alerts: []}
      - eval_time: 170m
        alertname: ArgraftConnectorFailing
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: A connector has failed for an hour. The log of connectors names it.}
  - name: a download that keeps failing
    interval: 1m
    input_series:
      - {series: 'argraft_reader_missing', values: '1x40'}
    alert_rule_test:
      - {eval_time: 20m, alertname: ArgraftReaderMissing, exp_alerts: []}
      - eval_time: 35m
        alertname: ArgraftReaderMissing
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: A reader can't load its model. Run argraft doctor for the cause.}
