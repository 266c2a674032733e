"""The maps service: all of Argraft's state."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from argraft_core.api.accounts import Accounts
from argraft_core.api.automatic import Automatic
from argraft_core.api.changes import Changes
from argraft_core.api.connectors import Connectors
from argraft_core.api.counts import Counting
from argraft_core.api.dead_letters import DeadLetters
from argraft_core.api.details import Finder
from argraft_core.api.drafts import Drafts
from argraft_core.api.events import Events
from argraft_core.api.intake import Intake
from argraft_core.api.known_posts import KnownPosts
from argraft_core.api.learning import Learning
from argraft_core.api.maps import Maps
from argraft_core.api.nodes import Nodes
from argraft_core.api.outbox import Outbox
from argraft_core.api.outcomes import Outcomes
from argraft_core.api.points import Points
from argraft_core.api.privacy import Privacy
from argraft_core.api.publishing import Publishing
from argraft_core.api.reading_turns import ReadingTurns
from argraft_core.api.reports import Reports
from argraft_core.api.review import Review
from argraft_core.api.sample import Sampling
from argraft_core.api.screening import Screening
from argraft_core.api.upkeep import Upkeep
from argraft_core.api.wordings import Wordings
from argraft_core.limits import Limits
from argraft_core.post_fields import FieldSettings
from argraft_core.troubles import TroubleSettings
from argraft_maps.accounts.calls import AccountsCalls
from argraft_maps.audit.calls import EventsCalls
from argraft_maps.audit.outbox_calls import OutboxCalls
from argraft_maps.automatic.calls import AutomaticCalls
from argraft_maps.connectors.calls import ConnectorsCalls
from argraft_maps.connectors.sealing import Sealer
from argraft_maps.counts.calls import CountingCalls
from argraft_maps.drafts.calls import DraftsCalls
from argraft_maps.intake.calls import IntakeCalls
from argraft_maps.intake.dead_letter_calls import DeadLettersCalls
from argraft_maps.intake.known_post_calls import KnownPostsCalls
from argraft_maps.intake.outcome_calls import OutcomesCalls
from argraft_maps.learning.calls import LearningCalls
from argraft_maps.metrics import STORE_GAUGES
from argraft_maps.points.calls import PointsCalls
from argraft_maps.points.upkeep_calls import UpkeepCalls
from argraft_maps.privacy.author_jobs import erasing
from argraft_maps.privacy.calls import PrivacyCalls
from argraft_maps.privacy.expiry import sweeping
from argraft_maps.readings.calls import ReadingTurnsCalls
from argraft_maps.reports.calls import ReportsCalls
from argraft_maps.reports.publishing_calls import PublishingCalls
from argraft_maps.sample.calls import SamplingCalls
from argraft_maps.screening.calls import ScreeningCalls
from argraft_maps.settings import MapsSettings
from argraft_maps.store.database import open_database
from argraft_maps.suggestions.calls import ReviewCalls
from argraft_maps.tree.change_calls import ChangesCalls
from argraft_maps.tree.map_calls import MapsCalls
from argraft_maps.tree.map_deletion import finish_deletions
from argraft_maps.tree.node_calls import NodesCalls
from argraft_maps.wordings.calls import WordingsCalls
from argraft_points.vectors import unthreaded


@contextmanager
def open_maps(
    data_dir: Path, settings: MapsSettings | None = None, finder: Finder | None = None
) -> Iterator[dict[type, Any]]:
    """Open and migrate the store, and yield each protocol with its implementation.

    With no `finder`, it refuses any report or export that has an unchecked text.
    """
    settings, limits = settings or MapsSettings(), Limits()
    sealer, patience = Sealer(data_dir, settings), TroubleSettings()
    with (
        unthreaded(),
        open_database(data_dir, settings) as database,
        sweeping(database, settings) as sweep_now,
        erasing(database, limits) as erase_now,
    ):
        finish_deletions(database)
        sealer.seal_stored(database)
        STORE_GAUGES.store = database, patience
        try:
            yield {
                Accounts: AccountsCalls(database, limits, settings),
                Automatic: AutomaticCalls(database, limits, settings),
                Changes: ChangesCalls(database, limits, settings),
                Connectors: ConnectorsCalls(database, limits, sealer),
                Counting: CountingCalls(database, limits, settings),
                DeadLetters: DeadLettersCalls(database, limits, FieldSettings().kafka_fields),
                Drafts: DraftsCalls(database, limits, finder),
                Events: EventsCalls(database, limits),
                KnownPosts: KnownPostsCalls(database, limits, settings),
                Intake: IntakeCalls(database, limits, patience),
                Learning: LearningCalls(database, data_dir),
                Maps: MapsCalls(database, limits, settings),
                Nodes: NodesCalls(database, limits),
                Outbox: OutboxCalls(database),
                Outcomes: OutcomesCalls(database, limits, settings),
                Points: PointsCalls(database, limits, settings),
                Publishing: PublishingCalls(database, limits, settings),
                ReadingTurns: ReadingTurnsCalls(database, limits, settings),
                Reports: ReportsCalls(database, finder),
                Privacy: PrivacyCalls(database, erase_now, sweep_now),
                Review: ReviewCalls(database, limits, settings),
                Sampling: SamplingCalls(database, limits, settings),
                Screening: ScreeningCalls(database, finder),
                Upkeep: UpkeepCalls(database, limits, settings, finder),
                Wordings: WordingsCalls(database, limits, settings),
            }
        finally:
            STORE_GAUGES.store = None


@contextmanager
def open_scratch_maps(finder: Finder | None = None) -> Iterator[dict[type, Any]]:
    """An empty store that ends with the block, whatever database the settings name."""
    settings = MapsSettings().model_copy(update={"database_url": None})
    with (
        TemporaryDirectory(prefix="argraft-") as folder,
        open_maps(Path(folder), settings, finder) as services,
    ):
        yield services
