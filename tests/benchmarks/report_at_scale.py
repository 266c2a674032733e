"""A large map's report, and a crowd of its public readers, through the real store, gRPC and console.

The matches are seeded. The first report also searches its texts for personal details, with the real model.

PYTHONPATH=.:tests python tests/benchmarks/report_at_scale.py
"""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import click
import httpx2
from counts_at_scale import POINTS, fill, tree

from argraft_cli.interpreter import tune_interpreter
from argraft_console.app import create_app
from argraft_console.server import serving_console
from argraft_core.api.publishing import Publishing, PublishRequest
from argraft_core.rpc.client import Connection
from argraft_core.rpc.server import serving
from argraft_core.settings import ServiceSettings
from argraft_maps.service import open_scratch_maps
from argraft_miner.details import DetailFinder
from argraft_models.settings import ModelSettings
from support.counting import read
from support.reports import RulesFinder, report_file
from support.store import CARS, Store

REPORT_SECONDS, READER_SECONDS, READERS = 5, 1, 50


def seconds_of(call, *arguments):
    start = time.perf_counter()
    call(*arguments)
    return time.perf_counter() - start


def shown(name, seconds):
    click.echo(f"{name}: {seconds:.2f} s")
    return seconds


def public_readers(store):
    """Returns the slowest reader's wait for a page that is made."""
    settings = ServiceSettings(service_token="for this benchmark alone")
    store.import_map(CARS.model_copy(update={"id": "small"}))
    large, small = (
        store.services[Publishing].publish(PublishRequest(map_id=each, actor="ann")).key
        for each in ("cars", "small")
    )
    with ExitStack() as stack:
        port = stack.enter_context(serving(store.services, settings, 0, replicated=False))
        maps = stack.enter_context(closing(Connection(f"127.0.0.1:{port}", settings)))
        port = stack.enter_context(serving_console(create_app(maps, maps, None), settings, 0))
        web = stack.enter_context(
            httpx2.Client(base_url=f"http://127.0.0.1:{port}", timeout=300, trust_env=False)
        )
        crowd = stack.enter_context(ThreadPoolExecutor(READERS))

        def wait(key):
            return seconds_of(lambda: web.get(f"/public/{key}").raise_for_status())

        first = crowd.map(wait, [large] * READERS)
        time.sleep(0.5)
        shown("another map's page, while the large one is made", wait(small))
        shown(f"the slowest of {READERS} readers who wait for the making", max(first))
        return shown(f"the slowest of {READERS} readers", max(crowd.map(wait, [large] * READERS)))


@click.command()
@click.option("--posts", "size", default=100_000)
@click.option("--rules-only", is_flag=True, help="Search for personal details without the model.")
@click.option("--tables", is_flag=True, help="Also time the CSV and Excel, which search every text.")
def main(size, rules_only, tables):
    tune_interpreter()
    chance = random.Random(0)
    with open_scratch_maps(RulesFinder() if rules_only else DetailFinder(ModelSettings())) as services:
        store = Store(services)
        store.import_map(tree())
        fill(store, size, chance)
        for _ in range(4):
            read(store, 100, lambda post_id: chance.sample(POINTS[:20], 2))
        shown("the first report", seconds_of(report_file, store, "html"))
        report = shown("the report", min(seconds_of(report_file, store, "html") for _ in range(2)))
        shown("in Word", seconds_of(report_file, store, "docx"))
        reader = public_readers(store)
        if tables:
            shown("the first CSV", seconds_of(report_file, store, "csv"))
            shown("a CSV", seconds_of(report_file, store, "csv"))
            with ThreadPoolExecutor(2) as both:
                shown("two at once", max(both.map(lambda _: seconds_of(report_file, store, "csv"), range(2))))
            shown("in Excel", seconds_of(report_file, store, "xlsx"))
    raise SystemExit(report > REPORT_SECONDS or reader > READER_SECONDS)


if __name__ == "__main__":
    main()
