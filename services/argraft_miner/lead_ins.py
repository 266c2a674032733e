"""An item of a list in words that stand without the list, so that nobody counts for what they refuse."""

from argraft_core.markup.prose import single_spaced
from argraft_core.phrasebook import Phrasebook


def with_lead_in(item: str, lead_in: str, book: Phrasebook) -> str:
    lead_in = single_spaced(lead_in).rstrip(" :：-–—.…")
    if not lead_in or book.reasons.search(lead_in):
        return item
    # "NHS dentists" keeps its capitals.
    inner = item if item[1:2].isupper() or book.keeps_its_capital.match(item) else item[:1].lower() + item[1:]
    is_clause, is_order = book.clause.search(item), book.order.match(item)
    turns = book.negation.search(lead_in)
    if book.refusal.search(lead_in) and not book.double_refusal.search(lead_in):
        if (book.negation.match(item) and not book.ask.match(item)) or book.refusal.match(item):
            return item
        if not is_clause:
            form = book.refused_order if is_order else book.refused_thing
            return form.format(item=book.article.sub("", inner))
    if book.unfinished.search(lead_in) and not (book.plain_lead_in.search(lead_in) and not turns):
        return f"{lead_in} {inner}"
    if (turns or book.order.match(lead_in)) and (found := book.placeholder.search(lead_in)):
        return f"{lead_in[: found.start()]}{inner}"
    if not turns and (is_clause or book.ask.search(item) or book.plain_lead_in.search(lead_in)):
        return item
    return f"{lead_in}: {inner}"
