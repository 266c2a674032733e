"""The checks behind `argraft doctor`. Each says what it found, or raises with the cause."""

import logging
import os
import shutil
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from typing import Literal

from argraft_cli.local_server import LocalServer, find_local_server, local_data_dir
from argraft_cli.remote import RemoteSettings, Server
from argraft_core.api.maps import Maps
from argraft_core.api.miner import Miner, MineRequest
from argraft_core.api.outcomes import Outcomes, StatusRequest
from argraft_core.api.placer import Placer
from argraft_core.api.reader import Reader
from argraft_core.errors import ArgraftError, BadInput, Outage
from argraft_core.readers import ReaderSettings, RemoteReader
from argraft_core.record import Empty
from argraft_core.rpc.client import Connection
from argraft_core.settings import ServiceSettings
from argraft_core.troubles import Trouble, state_of
from argraft_maps.settings import MapsSettings
from argraft_maps.store.database import describe_store
from argraft_models import hub
from argraft_models.chat.client import LanguageModel
from argraft_models.chat.completions import CUT_SHORT
from argraft_models.chat.failures import NoAnswer
from argraft_models.chat.prompts import messages_for
from argraft_models.chat.reader import ChatReader
from argraft_models.chat.settings import WordingSettings
from argraft_models.multilingual import multilingual_bases
from argraft_models.settings import ModelSettings
from argraft_placer.milvus import describe_server
from argraft_placer.settings import PlacerSettings
from argraft_reader.opening import built_in_base
from argraft_stream.kafka.settings import KafkaSettings
from argraft_stream.kafka.topics import Topics
from argraft_stream.probes import mine_sample, place_sample

_PATIENCE_SECONDS = 10
_TROUBLES_TOLD = 5
_LITTLE_SPACE = 2**30


@dataclass(frozen=True)
class Finding:
    check: str
    status: Literal["ok", "warning", "failed"]
    detail: str
    remedy: str = ""


class _Warning(Exception):
    """Argraft can run, but somebody should know. Its arguments are the detail and the remedy."""


def check_up() -> list[Finding]:
    logging.getLogger("kafka").setLevel(logging.CRITICAL)
    checks: dict[str, tuple[Callable[[], str], str]] = {}
    in_cluster = bool(KafkaSettings().kafka_brokers or ServiceSettings().service_token)
    if not in_cluster:
        checks["data folder"] = _data_folder, "Set ARGRAFT_DATA_DIR to a folder that this user may write."
        checks["models"] = _models, ""
    # In a cluster only maps and the placer may hold these addresses, and their own checks cover them.
    if not in_cluster or MapsSettings().database_url:
        checks["database"] = (
            _database,
            "Check that the database runs and has space, and ARGRAFT_DATABASE_URL.",
        )
    if not in_cluster or PlacerSettings().milvus_uri:
        checks["milvus"] = lambda: describe_server(PlacerSettings()), "Check that Milvus runs."
    if in_cluster:
        checks["kafka"] = (
            _kafka,
            "Check that Kafka runs, ARGRAFT_KAFKA_BROKERS, and the TLS and SASL settings.",
        )
        for name, ask in (("miner", _ask_miner), ("placer", _ask_placer), ("maps", _ask_maps)):
            remedy = (
                f"Check the log of `argraft serve {name}`, ARGRAFT_{name.upper()}_ADDRESS and ARGRAFT_TLS_CA."
            )
            checks[name] = partial(_service, name, ask), remedy
        checks["pipeline"] = _cluster_pipeline, "Check the logs of the miner and the placer."
    elif server := find_local_server():
        checks["pipeline"] = partial(_embedded_pipeline, server), "Check the server's log."
    reader = ReaderSettings().reader
    if reader == "built-in" and (in_cluster or find_local_server()):
        checks["reader"] = _reader, ""
    if WordingSettings().wording_url or reader == "language-model":
        checks["language model"] = _language_model, ""
    checks["console"] = _console, "Check the server's log, ARGRAFT_URL and ARGRAFT_TOKEN."
    with ThreadPoolExecutor(len(checks)) as pool:
        return list(pool.map(lambda name: _run(name, *checks[name]), checks))


def _run(name: str, check: Callable[[], str], remedy: str) -> Finding:
    try:
        return Finding(name, "ok", check())
    except _Warning as warning:
        return Finding(name, "warning", *warning.args)
    except (ArgraftError, OSError) as error:
        return Finding(name, "failed", str(error), remedy)
    except Exception as error:  # The other checks still count. Its message may hold a secret.
        return Finding(name, "failed", type(error).__name__, remedy)


def _data_folder() -> str:
    folder = local_data_dir().absolute()
    existing = next(path for path in (folder, *folder.parents) if path.exists())
    if not existing.is_dir() or not os.access(existing, os.W_OK):
        raise BadInput(f"{existing} is not a folder that can be written")
    free = shutil.disk_usage(existing).free
    detail = f"{folder}, {free / 2**30:.1f} GB free"
    if free < _LITTLE_SPACE:
        raise _Warning(detail, "Free some space: on a full disk no post is taken.")
    return detail


def _database() -> str:
    return describe_store(local_data_dir(), MapsSettings())


def _models() -> str:
    settings = ModelSettings()
    profile = settings.chosen_profile()
    sources = [hub.NLI_XSMALL, *([hub.NLI_LARGE] if profile == "accurate" else []), hub.MINILM, hub.NER]
    for source in [*sources, *built_in_base(ReaderSettings(), settings)]:
        if settings.model_dir:
            hub.fetch(source, settings)
        elif not hub.is_here(source, settings):
            raise _Warning(
                f"{source.name} is not downloaded yet", "Run `argraft model download` while online."
            )
    detail = f"profile {profile} on {settings.chosen_device()}, with its base models here"
    if absent := [each.name for each in multilingual_bases(settings) if not hub.is_here(each, settings)]:
        return f"{detail}. Posts that aren't English wait for {' and '.join(absent)}"
    return detail


def _language_model() -> str:
    """No post is sent."""
    model = LanguageModel(WordingSettings())
    try:
        if model.ask(messages_for("point", ["Well, buses are cheaper than cars."])).endswith("…"):
            raise NoAnswer(CUT_SHORT)
        if ReaderSettings().reader == "language-model" and not ChatReader(model).probe():
            raise _Warning(
                f"{model.name} misreads two plain passages", "Name a larger model, or unset ARGRAFT_READER."
            )
    except NoAnswer as error:
        raise _Warning(
            str(error), "Check that server. Until it answers, points keep their voices' words."
        ) from None
    return f"{model.name} answers at {model.url}"


def _reader() -> str:
    """The queue works without it, so it only ever warns."""
    settings = ServiceSettings(deadline_seconds=_PATIENCE_SECONDS)
    address = settings.reader_address
    if not settings.service_token and (server := find_local_server()):
        settings, address = ServiceSettings(service_token=server.service_token), server.grpc_address
    with closing(Connection(address, settings)) as connection:
        try:
            return RemoteReader(connection.client(Reader), ReaderSettings()).version
        except Outage as error:
            remedy = (
                "Until it reads, no voice is matched. Check its log, and in a cluster ARGRAFT_READER_ADDRESS."
            )
            raise _Warning(str(error), remedy) from None


def _kafka() -> str:
    settings = KafkaSettings(kafka_timeout_seconds=_PATIENCE_SECONDS)
    with closing(Topics(settings)) as topics:
        if missing := topics.missing():
            raise _Warning(
                f"these topics don't exist: {', '.join(missing)}",
                "The stream creates them as it starts, if it may.",
            )
        lag, readers = sum(topics.lag().values()), topics.count_readers()
    detail = f"stream replicas: {readers}, records waiting: {lag:,}"
    if not readers:
        raise _Warning(
            detail, f"Start `argraft serve stream`: nothing reads for the group {settings.kafka_group}."
        )
    return detail


def _service(name: str, ask: Callable[[Connection], str]) -> str:
    settings = ServiceSettings(deadline_seconds=_PATIENCE_SECONDS)
    answers, silent = [], []
    for address in getattr(settings, f"{name}_address").replace(" ", "").split(","):
        with closing(Connection(address, settings)) as connection:
            if connection.is_serving():
                answers.append(ask(connection))
            else:
                silent.append(address)
    if not answers:
        raise Outage(f"no answer from {', '.join(silent)}")
    if silent:
        raise _Warning(
            f"no answer from {', '.join(silent)}", "The other replicas carry on. Restart this one."
        )
    return answers[0]


def _ask_miner(connection: Connection) -> str:
    return ", ".join(connection.client(Miner).mine(MineRequest(documents=[])).models.values())


def _ask_placer(connection: Connection) -> str:
    index = connection.client(Placer).get_index_status(Empty())
    if index.fault:
        raise _Warning(index.fault, "Mend that, then run `argraft reindex`.")
    return ", ".join(index.models.values()) + (", rebuilding its index" if index.building else "")


def _ask_maps(connection: Connection) -> str:
    return f"posts done: {connection.client(Outcomes).get_status(StatusRequest()).posts_done:,}"


def _cluster_pipeline() -> str:
    settings = ServiceSettings()
    return _pipeline(settings, settings.miner_address, settings.placer_address, settings.maps_address)


def _embedded_pipeline(server: LocalServer) -> str:
    return _pipeline(ServiceSettings(service_token=server.service_token), *[server.grpc_address] * 3)


def _pipeline(settings: ServiceSettings, *addresses: str) -> str:
    """Nothing is stored. The smallest map is the quickest to index."""
    with ExitStack() as stack:
        miner, placer, store = (
            stack.enter_context(closing(Connection(each, settings))) for each in addresses
        )
        if not mine_sample(miner.client(Miner)).arguments:
            raise Outage("the miner finds nothing in a plain argument")
        maps = store.client(Maps).list_maps(Empty()).maps
        if not maps:
            return "a text was mined, and there is no map to place it in yet"
        map_id = min(maps, key=lambda summary: summary.nodes).id
        place_sample(placer.client(Placer), map_id)
    return f"a text was mined, and placed in map {map_id!r}"


def _console() -> str:
    if RemoteSettings().url is None and find_local_server() is None:
        raise _Warning("no server was found", "Start `argraft up`, or set ARGRAFT_URL and ARGRAFT_TOKEN.")
    with Server.find() as server:
        status = server.request("GET", "/status")
    detail = f"{server.url}, posts waiting: {status['posts_waiting']:,}"
    troubles = [Trouble.model_validate(each) for each in status.get("troubles", [])]
    told = "; ".join([detail, *map(_tell, troubles[:_TROUBLES_TOLD])])
    if state_of(troubles) == "stopped":
        raise Outage(told)
    if troubles:
        raise _Warning(told, "Wait, or give the miner and the placer more cores.")
    if failed := status["posts_failed"]:
        raise _Warning(f"{detail}, dead letters: {failed:,}", "Run `argraft dead-letters list`.")
    return detail


def _tell(trouble: Trouble) -> str:
    where = f" in map {trouble.map_id!r}" if trouble.map_id else ""
    since = f" since {trouble.since:%Y-%m-%d %H:%M} UTC" if trouble.since else ""
    return f"{trouble.state}{where}{since}: {trouble.reason}"
