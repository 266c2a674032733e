"""An item of a list in words that stand without the list, so that nobody counts for what they refuse."""

from argraft_core.markup.prose import single_spaced
from argraft_core.phrasebook import ENGLISH


def with_lead_in(item: str, lead_in: str) -> str:
    lead_in = single_spaced(lead_in).rstrip(" :-–—.…")
    if not lead_in or ENGLISH.reasons.search(lead_in):
        return item
    # "NHS dentists" keeps its capitals.
    inner = (
        item if item[1:2].isupper() or (item[1:2] == " " and item[0] == "I") else item[:1].lower() + item[1:]
    )
    is_clause, is_order = ENGLISH.clause.search(item), ENGLISH.order.match(item)
    turns = ENGLISH.negation.search(lead_in)
    if ENGLISH.refusal.search(lead_in) and not ENGLISH.double_refusal.search(lead_in):
        if (ENGLISH.negation.match(item) and not ENGLISH.ask.match(item)) or ENGLISH.refusal.match(item):
            return item
        if not is_clause:
            form = ENGLISH.refused_order if is_order else ENGLISH.refused_thing
            return form.format(item=ENGLISH.article.sub("", inner))
    if ENGLISH.unfinished.search(lead_in) and not (ENGLISH.plain_lead_in.search(lead_in) and not turns):
        return f"{lead_in} {inner}"
    if (turns or ENGLISH.order.match(lead_in)) and (found := ENGLISH.placeholder.search(lead_in)):
        return f"{lead_in[: found.start()]}{inner}"
    if not turns and (is_clause or ENGLISH.ask.search(item) or ENGLISH.plain_lead_in.search(lead_in)):
        return item
    return f"{lead_in}: {inner}"
