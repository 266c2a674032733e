"""Places an argument in the demo's map, then reads the moderator stream's first batch.

Needs ARGRAFT_PLACER_ADDRESS, ARGRAFT_MAPS_ADDRESS and ARGRAFT_SERVICE_TOKEN.
"""

import os

import grpc

from argraft.v1 import events_pb2, events_pb2_grpc, placer_pb2, placer_pb2_grpc

credential = [("authorization", f"Bearer {os.environ['ARGRAFT_SERVICE_TOKEN']}")]

with grpc.insecure_channel(os.environ["ARGRAFT_PLACER_ADDRESS"]) as channel:
    query = placer_pb2.Query(text="Vans could deliver to the shops before ten.")
    request = placer_pb2.PlaceRequest(map_id="cars", queries=[query])
    answer = placer_pb2_grpc.PlacerStub(channel).Place(request, metadata=credential, timeout=60)
    for candidate in answer.placements[0].candidates:
        print("parent:", f"{candidate.score:.2f}", candidate.relation, candidate.text)

with grpc.insecure_channel(os.environ["ARGRAFT_MAPS_ADDRESS"]) as channel:
    watch = events_pb2.WatchRequest(map_id="cars", after_version=0)
    for batch in events_pb2_grpc.EventsStub(channel).WatchEvents(watch, metadata=credential):
        for event in batch.events:
            print("event:", event.version, event.kind)
        break  # The stream has no end. To resume it, ask for what follows batch.version.
