"""A model-written map of several hundred long nodes, put together from model-written parts."""

from itertools import product

from support.site import NODES

GROUPS = [
    "Traders who have kept a stall in the covered market for two generations",
    "Parents who walk small children to the school behind the cathedral",
    "Nurses and porters whose shifts end after the last tram has gone",
    "Pensioners in the almshouses along the old town wall",
    "Couriers who are paid by the parcel and not by the hour",
    "Students who rent the damp rooms above the shops in the high street",
    "Farmers who bring their produce in from the valley before dawn",
    "People who use a wheelchair on the cobbled lanes near the river",
    "Owners of the small hotels between the station and the castle",
    "Tenants of the estates that back on to the northern ring road",
    "Musicians who carry their own equipment to the pubs on the quay",
    "Carers who visit a dozen housebound neighbours in a single morning",
    "Builders who keep the listed houses of the centre in repair",
    "Teenagers who cycle to the college from the far side of the railway",
    "Volunteers who run the food bank in the former corn exchange",
]
EFFECTS = [
    ("pro", "would breathe cleaner air through the hours that they spend out of doors"),
    ("con", "would lose up to an hour of each working day to detours and waiting"),
    ("pro", "would cross the main square without fear for the first time in decades"),
    ("con", "would pay more for every delivery, repair and journey that they need"),
    ("pro", "would sleep with the windows open once the night traffic had gone"),
]
GROUNDS = [
    "as the trial closure of last summer showed, although it lasted only six weeks and fell in the "
    "school holidays, when the streets are quieter than at any other time of the year",
    "if the experience of three neighbouring towns is any guide, each of which closed its centre in "
    "stages and published its counts of traffic, trade and accidents afterwards",
    "according to the survey that the residents' association carried from door to door, which reached "
    "far more households than the council's own consultation ever did",
    "whatever the council promises about permits and exemptions, because the budget for enforcing them "
    "has been cut in each of the last four years and is due to be cut again",
]


def _long_nodes():
    for (g, group), (e, (side, effect)) in product(enumerate(GROUPS), enumerate(EFFECTS)):
        parent_id = "thesis" if e == 0 else f"long-{g}-0-0"
        for number, ground in enumerate(GROUNDS):
            node_id = f"long-{g}-{e}-{number}"
            text = f"{group} {effect}, {ground}."
            yield {"id": node_id, "text": text, "parent_id": parent_id, "relation": side}
            parent_id = node_id


LONG_NODES = [*NODES, *_long_nodes()]
