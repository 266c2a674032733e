"""The pair model's outputs: one encoding of two texts gives a column for each of these."""

KINDS = ("argument", "greeting", "insult", "meta", "question", "filler", "sarcasm", "reported")

PRO = 0  # the first text is for the second, not against it
CLAIM = 1  # an article's sentence is a claim on the topic
FORUM_CLAIM = 2  # a post's sentence is a claim
FORUM = 3  # the sentence reads as a post's, not an article's
ARGUES = 4  # it argues anything at all, on the topic or off it
QUALITY = 5
EVIDENTIAL = 6  # given the topic alone, it is evidence for some claim
EVIDENCE = 7  # given a claim, it is evidence for that claim
CESC = slice(8, 11)  # no claim, pro, con
KIND = slice(11, 11 + len(KINDS))
SAYS = slice(KIND.stop, KIND.stop + 3)  # the first text says the second, its opposite, or something else
WIDTH = SAYS.stop
TASKS = KIND.stop - 1
"""The columns between stance and `SAYS`, which have a pooler of their own."""
