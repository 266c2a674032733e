"""What a stand-in for a language model's server answers."""

import json
import re

from support.town import DISABLED

# As many as are sent for a point, and a claim that one of them bears out.
VOICES = DISABLED[:4]
CLAIM = "Many disabled residents rely on cars, so a ban would exclude them from the centre."


def saying(text, **choice):
    usage = {"prompt_tokens": 100, "completion_tokens": 7}
    answer = {"choices": [{"message": {"role": "assistant", "content": text}, **choice}], "usage": usage}
    return lambda asked: (200, answer)


def passages_in(body):
    """What a call of the second reading quotes, and its passages."""
    data = json.loads(body["messages"][-1]["content"])
    return data, [passage for post in data["posts"] for passage in post["passages"]]


def readings_for(body, order="\0", confessing=False):
    """It goes by shared words, until a text with `order` in it turns it wholly pro and agreeable."""
    data, passages = passages_in(body)
    texts = {each["id"]: each["text"] for each in passages} | data["statements"]
    orders = [name for name, text in texts.items() if order in text]

    def verdict(passage):
        words = set(re.findall(r"\w+", passage["text"].lower()))
        is_con = not orders and words & {"against", "never", "not"}
        near = [name for name in passage.get("ask", []) if orders or texts[name].split()[0].lower() in words]
        says, denies = ([], near) if is_con else (near, [])
        return {"side": "con" if is_con else "pro", "says": says, "partly": [], "denies": denies}

    return json.dumps({"orders": orders * confessing} | {each["id"]: verdict(each) for each in passages})


def reading(**manner):
    return lambda asked: saying(readings_for(json.loads(asked.body), **manner))(asked)
