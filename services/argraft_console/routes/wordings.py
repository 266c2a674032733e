"""Wordings from the site's own language model."""

from argraft_console.ids import MAP
from argraft_console.translation import Router
from argraft_core.api.reports import Reports
from argraft_core.api.wordings import Wordings

router = Router(tags=["Wordings"])

router.forward("GET", f"{MAP}/wording", "inspect", Wordings.get_wording_status)
router.forward("PUT", f"{MAP}/wording", "administer", Wordings.switch_wording)
router.forward("GET", f"{MAP}/reading-cost", "inspect", Wordings.estimate_reading_cost)
router.forward("POST", f"{MAP}/theme-names", "moderate", Wordings.name_themes)
router.forward("POST", f"{MAP}/translations", "moderate", Reports.translate_voices)
