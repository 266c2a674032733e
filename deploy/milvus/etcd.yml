# The etcd inside Milvus. Left alone it keeps every revision, and refuses all writes once it holds 2 GB.
auto-compaction-mode: revision
auto-compaction-retention: "1000"
quota-backend-bytes: 4294967296
