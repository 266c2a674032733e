import re

from docs.reference import generate
from promises.facts import fact


def facts():
    for name, kind, labels in re.findall(
        r"^\| `(\w+)` \| (\w+) \| (.*?) \|", generate.metrics(), re.MULTILINE
    ):
        yield fact(name, kind)
        yield from (fact(name, label, "label") for label in re.findall(r"\w+", labels))
