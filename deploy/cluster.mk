.PHONY: cluster chaos

SEEDS ?= 1 2 3

# For example: make cluster FLAGS='--replicas stream 2 --milvus-uri http://127.0.0.1:19530'
cluster: setup
	exec $(BIN)/python -m deploy.local $(FLAGS)

chaos: setup
	for seed in $(SEEDS); do $(BIN)/python -m deploy.chaos --seed $$seed $(FLAGS) || exit 1; done
