"""A site's own language model: a map's consent, the budget, and the wordings that it is asked for."""

from typing import Literal, Protocol

from argraft_core.api.maps import ActorRequest, MapRequest
from argraft_core.points import GeneratedWording
from argraft_core.record import Empty, Record
from argraft_core.text import Text

Kind = Literal["point", "theme", "translation"]

NOT_AGREED = "no admin has agreed, under Settings, to send this map's posts to the site's language model"


class WordingServer(Record):
    address: str = ""
    """Empty where the site has none."""
    model: str = ""
    daily_calls: int = 0
    points: int = 0
    """How many points at the top of each queue are worded."""
    reads: bool = False
    """It is the site's second reader too."""
    posts_a_call: int = 0
    """The most that it reads in one call."""


class WordingStatus(Record):
    on: bool = False
    """An admin agreed that this map's text is sent to this server."""
    reads: bool = False
    """They agreed that it does the second reading too, and it does."""
    server: WordingServer = WordingServer()
    calls_today: int = 0
    """For all maps."""
    trouble: str = ""
    """Why no wordings come, while it is on."""
    offered: int = 0
    refused: int = 0
    """This map's answers that the check passed, and those that it didn't."""


class WordingSwitch(ActorRequest):
    on: bool
    address: Text = ""
    """To turn it on: the server's, as the status gave it. Passages of posts will be sent there."""
    reads: bool = False
    """Agrees to the second reading too, for which every passage is sent, with its post."""


class ReadingCost(Record):
    """About what the language model would take to read all of a map's waiting passages."""

    passages: int = 0
    calls: int = 0
    prompt_tokens: int = 0
    answer_tokens: int = 0


class ReadingCall(MapRequest):
    server: WordingServer


class Allowance(Record):
    refusal: str = ""
    """Why the call may not be made. Empty if it may, and then it has been counted."""


class Theme(Record):
    suggestion_ids: list[Text]
    """Some pending voices that are typical of it. The first eight count."""


class ThemesRequest(MapRequest):
    themes: list[Theme]


class ThemeName(Record):
    name: GeneratedWording | None = None
    waiting: bool = False
    """It has yet to be asked for."""


class ThemeNames(Record):
    names: list[ThemeName]
    """One for each theme, in order."""


class TranslationsRequest(MapRequest):
    suggestion_ids: list[Text]
    language: Text
    """The two-letter code of the language to translate into."""


class Translation(Record):
    text: str = ""
    """Empty where there is none."""
    model: str = ""
    waiting: bool = False
    """It has yet to be asked for."""


class Translations(Record):
    translations: list[Translation]
    """One for each voice, in order."""


class WordingJob(Record):
    map_id: str
    kind: Kind
    key: str
    """Changes with the model, and with any voice's words."""
    suggestion_ids: list[str]
    voices: list[str]
    """Their passages, but the first as a claim. That is a point's best voice."""
    thesis: str = ""
    """Empty for an open question."""
    language: str = "en"
    """That of the answer."""


class NextWording(Record):
    job: WordingJob | None = None


class Verdict(Record):
    fault: str = ""
    """Why it is not offered. Empty if it is."""
    bearers: list[int] = []
    """The places of the voices that bear it out."""


class WordingCheck(Record):
    job: WordingJob
    text: str


class WordingResult(Record):
    job: WordingJob
    text: str = ""
    verdict: Verdict | None = None
    """Unset where the call failed."""
    trouble: str = ""
    taken: bool = True
    """The question may be why it failed. Otherwise it is due again at once."""
    spent: bool = True
    """The call counts against the budget."""


class Wordings(Protocol):
    def get_wording_status(self, request: MapRequest, /) -> WordingStatus:
        """Whether a language model words this map's points, on which server, and how that goes."""

    def switch_wording(self, request: WordingSwitch, /) -> WordingStatus:
        """While it is on, passages of the map's posts go to the server. Off erases the cached answers."""

    def name_themes(self, request: ThemesRequest, /) -> ThemeNames:
        """The language model's names for a draft's themes. Call again while any is waiting."""

    def estimate_reading_cost(self, request: MapRequest, /) -> ReadingCost:
        """What the second reading of this map would cost with the site's language model. Nothing is sent."""

    def set_wording_server(self, request: WordingServer, /) -> Empty:
        """The stream says which server its settings name."""

    def get_next_wording(self, request: WordingServer, /) -> NextWording:
        """What to ask this server next, if the day's budget allows. Maps take turns."""

    def record_wording(self, request: WordingResult, /) -> Empty:
        """An answer is dropped if a voice behind it changed meanwhile."""

    def allow_reading_call(self, request: ReadingCall, /) -> Allowance:
        """Asked before each call of the second reading: it needs the map's consent, and the day's budget."""

    def refund_call(self, request: Empty, /) -> Empty:
        """The server turned away a call that was allowed."""
