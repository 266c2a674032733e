"""What a stand-in for a language model's server answers."""

from support.town import DISABLED

# As many as are sent for a point, and a claim that one of them bears out.
VOICES = DISABLED[:4]
CLAIM = "Many disabled residents rely on cars, so a ban would exclude them from the centre."


def saying(text, **choice):
    usage = {"prompt_tokens": 100, "completion_tokens": 7}
    answer = {"choices": [{"message": {"role": "assistant", "content": text}, **choice}], "usage": usage}
    return lambda asked: (200, answer)
