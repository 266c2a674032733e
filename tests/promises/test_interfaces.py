import pytest

from promises.facts import breaches
from promises.snapshot import INTERFACES, SNAPSHOTS, current_facts, read_snapshot


@pytest.mark.parametrize("interface", INTERFACES)
def test_what_was_released_still_holds(interface):
    recorded = read_snapshot(SNAPSHOTS / f"{interface}.txt")
    assert recorded
    assert breaches(recorded, current_facts(interface)) == []
