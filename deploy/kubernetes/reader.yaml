apiVersion: apps/v1
kind: Deployment
metadata: {name: argraft-reader}
spec:
  replicas: 1
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app.kubernetes.io/component: reader}
  template:
    metadata:
      labels: {app.kubernetes.io/component: reader}
    spec:
      containers:
        - name: argraft
          image: argraft
          args: [serve, reader]
          env:
            - {name: ARGRAFT_SERVICE_TOKEN_FILE, value: /run/secrets/argraft/service-token}
            - {name: ARGRAFT_THREADS, value: "2"}
          ports:
            - {name: grpc, containerPort: 7416}
            - {name: metrics, containerPort: 7426}
          startupProbe:
            grpc: {port: 7416}
            failureThreshold: 90
          readinessProbe:
            grpc: {port: 7416}
            timeoutSeconds: 5
          resources:
            requests: {cpu: "2", memory: 2Gi}
            # The first start converts the model.
            limits: {memory: 8Gi}
      volumes:
        - name: secrets
          secret:
            secretName: argraft
            items: [{key: service-token, path: service-token}]
---
apiVersion: v1
kind: Service
metadata: {name: argraft-reader}
spec:
  # Headless, so that callers see every replica and take them in turn.
  clusterIP: None
  selector: {app.kubernetes.io/component: reader}
  ports: [{name: grpc, port: 7416}]
