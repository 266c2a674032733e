# Name each scrape job argraft-SERVICE. Gauges are the same on every replica, so the rules take max or min.
groups:
  - name: argraft
    rules:
      - alert: ArgraftServiceDown
        expr: >
          (absent(up{job="argraft-console"}) or absent(up{job="argraft-miner"}) or absent(up{job="argraft-placer"})
          or absent(up{job="argraft-maps"}) or absent(up{job="argraft-stream"}))
          or max by (job) (up{job=~"argraft-.+"}) == 0
        for: 3m
        labels: {severity: page}
        annotations: {summary: A service has no replica that answers. Run argraft doctor.}
      - alert: ArgraftStoreDown
        expr: max(argraft_store_up) == 0
        for: 2m
        labels: {severity: page}
        annotations: {summary: The database is out of reach. Posts wait in Kafka.}
      - alert: ArgraftKafkaDown
        expr: max(argraft_kafka_up) == 0
        for: 2m
        labels: {severity: page}
        annotations: {summary: Kafka is out of reach. New posts are refused.}
      - alert: ArgraftStreamHalted
        expr: max(argraft_stream_halted) == 1
        labels: {severity: page}
        annotations: {summary: The cap on dead letters halted some records. Run argraft doctor.}
      - alert: ArgraftStreamStalled
        expr: >
          (max(argraft_consumer_lag) > 0 or max(argraft_inbox_posts) > 0)
          and sum(rate(argraft_stream_posts_total[5m])) == 0
        for: 5m
        labels: {severity: page}
        annotations: {summary: Posts wait and none is finished. The stream's log names the cause.}
      - alert: ArgraftWorkStopped
        expr: max(argraft_troubles{state="stopped"}) > 0
        for: 5m
        labels: {severity: page}
        annotations: {summary: A map's posts or deletions don't move. Run argraft doctor for the cause.}
      - alert: ArgraftSuggestionsLate
        expr: histogram_quantile(0.95, sum by (le) (rate(argraft_post_to_suggestion_seconds_bucket[10m]))) > 300
        for: 15m
        labels: {severity: ticket}
        annotations: {summary: Posts wait over five minutes. Add miners and streams.}
      - alert: ArgraftDeadLetters
        expr: sum(increase(argraft_stream_posts_total{outcome="dead_letter"}[15m])) > 10
        labels: {severity: ticket}
        annotations: {summary: Records are failing. Run argraft dead-letters list.}
      - alert: ArgraftOutboxStuck
        expr: max(argraft_outbox_lag_events{reader="kafka"}) > 0 and sum(rate(argraft_relayed_events_total[5m])) == 0
        for: 5m
        labels: {severity: page}
        annotations: {summary: Stored events don't reach Kafka.}
      - alert: ArgraftQueueNeglected
        expr: max(argraft_queue_oldest_seconds) > 7 * 86400
        labels: {severity: ticket}
        annotations: {summary: A suggestion has waited a week for a moderator.}
      - alert: ArgraftAutomaticModeStopped
        expr: max(argraft_auto_stopped) > 0
        labels: {severity: ticket}
        annotations: {summary: Automatic mode stopped itself in a map. See its Automatic page.}
      - alert: ArgraftConnectorFailing
        expr: sum(increase(argraft_connector_runs_total{outcome="failed"}[30m])) > 0
        for: 1h
        labels: {severity: ticket}
        annotations: {summary: A connector has failed for an hour. The log of connectors names it.}
      - alert: ArgraftReaderMissing
        expr: max(argraft_reader_missing) == 1
        for: 30m
        labels: {severity: ticket}
        annotations: {summary: A reader can't load its model. Run argraft doctor for the cause.}
