# Argraft's services, on the Kafka, PostgreSQL and Milvus that you run. See docs/operator.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [connectors.yaml, console.yaml, maps.yaml, miner.yaml, placer.yaml, reader.yaml, stream.yaml]
labels:
  - pairs: {app.kubernetes.io/name: argraft}
    includeSelectors: true
images:
  - {name: argraft, newName: argraft, newTag: 0.2.0}
configMapGenerator:
  - name: argraft
    options:
      labels: {upgrade: first}
    literals:
      - ARGRAFT_KAFKA_BROKERS=kafka:9092
      - ARGRAFT_MILVUS_URI=http://milvus:19530
      - ARGRAFT_MINER_ADDRESS=dns:///argraft-miner:7411
      - ARGRAFT_PLACER_ADDRESS=dns:///argraft-placer:7412
      - ARGRAFT_MAPS_ADDRESS=dns:///argraft-maps:7413
      - ARGRAFT_READER_ADDRESS=dns:///argraft-reader:7416
patches:
  - path: every-service.yaml
    target: {kind: Deployment}
