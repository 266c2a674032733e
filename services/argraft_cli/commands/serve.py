"""`argraft serve`: one service of a cluster."""

import click

from argraft_cli.ports import PORTS

_PORT = click.IntRange(0, 65535)


@click.command("serve")
@click.argument("name", type=click.Choice(list(PORTS)))
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option(
    "--port", type=_PORT, help="[default: console 7410, miner 7411, placer 7412, maps 7413, reader 7416]"
)
@click.option("--metrics-port", type=_PORT, help="[default: ten above those, stream 7424, connectors 7425]")
def command(name: str, host: str | None, port: int | None, metrics_port: int | None) -> None:
    """Run one service of a cluster, until SIGTERM drains it.

    Services find each other, Kafka, PostgreSQL and Milvus through ARGRAFT_* variables, and may start in any
    order. docs/operator.md lists them.

    \b
    Example:
      export ARGRAFT_SERVICE_TOKEN_FILE=service-token ARGRAFT_KAFKA_BROKERS=127.0.0.1:9092
      argraft serve stream
    """
    from argraft_cli.cluster import serve

    serve(name, host, port, metrics_port)
