"""An export that comes back: its masks don't replace the words that they hid."""

from argraft_core.details.findings import around_masks, could_hide
from argraft_core.maps import ADDED_NODE_PREFIX, ArgumentMap
from argraft_maps.tree.importing import digest
from argraft_maps.tree.rules import Tree


def masked_nodes(file: ArgumentMap, known: Tree) -> dict[str, str]:
    """For each node of the file that is a known one with masks, that one's id."""
    # A node in its file's words goes out as it is, so a mask in it is the admin's own.
    worded_here = {
        node.id: node.text
        for node in known.values()
        if node.id.startswith(ADDED_NODE_PREFIX) or node.file_wording != digest(node.text)
    }
    texts = {node.text for node in file.nodes}
    missing = [key for key, text in worded_here.items() if text not in texts]
    found = {}
    for node in file.nodes:
        if len(parts := around_masks(node.text)) > 1:
            # Kialo's files and outlines keep no ids, but a mask alone could be any node's.
            for key in (node.id, *(missing if any(parts) else ())):
                if could_hide(parts, worded_here.get(key, "")) and (
                    (node.parent_id is None) == (known[key].parent_id is None)
                ):
                    found[node.id] = key
                    del worded_here[key]
                    break
    return found
