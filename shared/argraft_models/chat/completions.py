"""The answer in a chat completion."""

from pydantic import Field, NonNegativeInt, ValidationError

from argraft_core.record import Record
from argraft_models.chat import metrics
from argraft_models.chat.failures import NoAnswer, Unusable

CUT_SHORT = "the language model's answer is empty or cut short: it may need more ARGRAFT_WORDING_TOKENS"


class _Said(Record):
    content: str | None = None
    reasoning: object = None
    reasoning_content: object = None


class _Choice(Record):
    message: _Said
    finish_reason: str | None = None


class _AnswerTokens(Record):
    reasoning_tokens: int | None = None


class _Usage(Record):
    prompt_tokens: NonNegativeInt = Field(default=0, lt=2**32)
    completion_tokens: NonNegativeInt = Field(default=0, lt=2**32)
    completion_tokens_details: _AnswerTokens | None = None


class _Completion(Record):
    """The library checks no answer's shape."""

    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


def answer_in(body: bytes | str) -> str:
    """Without the model's reasoning. One that ran on past its tokens ends in an ellipsis."""
    try:
        completion = _Completion.model_validate_json(body)
    except ValidationError:
        raise NoAnswer("the language model's server sent something that is no chat answer") from None
    usage, (choice, *_) = completion.usage or _Usage(), completion.choices
    metrics.WORDING_TOKENS.labels("prompt").inc(usage.prompt_tokens)
    metrics.WORDING_TOKENS.labels("answer").inc(usage.completion_tokens)
    if choice.finish_reason == "content_filter":
        raise Unusable("the content filter of the language model's server cut its answer")
    said, is_cut = choice.message, choice.finish_reason == "length"
    # Some templates open the reasoning in the prompt, so that only its end is in the answer.
    _, thought, answer = (said.content or "").rpartition("</think>")
    hidden = (usage.completion_tokens_details or _AnswerTokens()).reasoning_tokens
    reasoned = thought or said.reasoning or said.reasoning_content or hidden
    if not answer.strip() or answer.lstrip().startswith("<think>") or (is_cut and reasoned):
        raise Unusable(CUT_SHORT)
    return f"{answer.strip()}…" if is_cut else answer.strip()
