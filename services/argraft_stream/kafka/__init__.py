"""The cluster's side of the stream: Faust reads posts; kafka-python makes topics, sends and relays."""
