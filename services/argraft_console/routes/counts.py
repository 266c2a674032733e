"""How many comments say each node, and the sample that gives their shares."""

from argraft_console.ids import MAP
from argraft_console.translation import Router
from argraft_core.api.counts import Counting
from argraft_core.api.sample import Sampling

router = Router(tags=["Counts"])

router.forward("GET", f"{MAP}/counts", "inspect", Counting.get_counts)
router.forward("GET", f"{MAP}/counts/comments", "inspect", Counting.list_counted_comments)
router.forward("GET", f"{MAP}/sample", "inspect", Sampling.get_sample)
router.forward("POST", f"{MAP}/sample", "moderate", Sampling.record_readings)
router.forward("POST", f"{MAP}/sample/hold", "moderate", Sampling.hold_sample)
