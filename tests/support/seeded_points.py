"""Points with the voices that a test names, on a running server."""

from support.embedded import eventually

STONE = (
    "Vibration from lorries cracks the medieval walls.",
    "Heavy traffic shakes the old buildings apart.",
    "Historic facades are damaged by the rumble of engines.",
)
VOTE = ("A referendum should decide a change so large.", "The council needs a public vote first.")
_PLACES = "church abbey guildhall castle bridge school forge mill gatehouse priory market tower chapel barn"
CRACKS = [f"Vibration from lorries cracks the {place}." for place in _PLACES.split()]


def statuses(town, suggestion_ids):
    return [town.status(each) for each in suggestion_ids]


def points_of(town):
    return {
        point["id"]: {voice["suggestion_id"] for voice in point["voices"]}
        for point in town.get("/points", limit=100)["points"]
    }


def make_point(town, *claims, read=True):
    """Its id, and its voices' ids by their words. Splits and joins pin them, however they were grouped.

    Once it is read they are all matched, unless `town.kinds` says otherwise.
    """
    town.kinds = dict.fromkeys(claims, claims[0]) | town.kinds
    voices = {claim: town.suggest(claim, {"author": f"by {claim[:12]}"}) for claim in claims}
    wanted = set(voices.values())

    def arranged():
        holding = {key: own for key, own in points_of(town).items() if own & wanted}
        if not wanted <= set().union(*holding.values()):
            return None
        first, *others = holding
        if mixed := next((key for key, own in holding.items() if own - wanted), None):
            step = f"{mixed}/split", {"suggestion_ids": list(holding[mixed] & wanted)}
        elif others:
            step = f"{others[0]}/join", {"into_id": first}
        elif pinned:
            return first
        elif len(wanted) > 1:
            step = f"{first}/split", {"suggestion_ids": [min(wanted)]}
        else:
            return first
        # The upkeep may have moved them meanwhile.
        if town.site.api.post(f"{town.route}/points/{step[0]}", json=step[1]).is_success:
            pinned.append(step)
        return arranged()

    pinned = []
    point = eventually(arranged, what="the point to form")
    if read:
        read_point(town, point)
    return point, voices


def read_point(town, point_id):
    def is_read():
        while town.read():
            pass
        points = town.get("/points", limit=100, voices=0)["points"]
        return next(each for each in points if each["id"] == point_id)["read"]

    eventually(is_read, what="the point to be read")
