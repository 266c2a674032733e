import time

import grpc

from argraft_placer.lite import serve_lite


def test_lite_lets_an_idle_client_ping(tmp_path):
    """Milvus's own client does, every ten seconds. gRPC prints an error when a server hangs up for it."""
    pings = {
        "keepalive_time_ms": 1000,
        "keepalive_permit_without_calls": 1,
        "http2.max_pings_without_data": 0,
    }
    options, states = [(f"grpc.{name}", value) for name, value in pings.items()], []
    with serve_lite(tmp_path) as (uri, _), grpc.insecure_channel(uri, options) as channel:
        grpc.channel_ready_future(channel).result(60)
        channel.subscribe(states.append)
        time.sleep(5)
        assert states == [grpc.ChannelConnectivity.READY]
