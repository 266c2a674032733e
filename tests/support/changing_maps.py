"""Maps that a test changes by hand, in the place of the maps service."""

from importlib.resources import files

from argraft_core.api.changes import MapChanges, MapIds, VoiceLessons
from argraft_core.errors import NotFound
from argraft_formats.maps import read_map

CARS = files("argraft_cli") / "demo" / "cars.txt"


def cars():
    return read_map(CARS)


class ChangingMaps:
    def __init__(self):
        self.histories = {}

    def change(self, map_id, nodes=(), removed=()):
        history = self.histories.setdefault(map_id, [{}])
        tree = history[-1] | {node.id: node for node in nodes}
        history.append({node_id: node for node_id, node in tree.items() if node_id not in removed})

    def get_changes(self, request):
        if request.map_id not in self.histories:
            raise NotFound(f"unknown map {request.map_id!r}")
        history = list(self.histories[request.map_id])
        known, now = history[request.since_version], history[-1]
        return MapChanges(
            version=len(history) - 1,
            whole=not request.since_version,
            nodes=[node for node in now.values() if known.get(node.id) != node],
            removed_node_ids=list(known.keys() - now.keys()),
        )

    def list_map_ids(self, request):
        return MapIds(map_ids=list(self.histories))

    def get_voice_lessons(self, request):
        return VoiceLessons(taught=len(self.histories[request.map_id]), incarnation="")
