import threading
from collections.abc import Iterator
from functools import partial

from argraft_core.api.details import Finder
from argraft_core.api.reports import OutgoingMap, Report, ReportRequest, SurveyMaps, VoiceRows
from argraft_core.api.screening import ScreenedTexts
from argraft_core.api.wordings import Translation, Translations, TranslationsRequest
from argraft_core.errors import BadInput, Forbidden, PastLimit
from argraft_core.language import given_code
from argraft_maps.reports.editions import edition_of
from argraft_maps.reports.exports import outgoing_map
from argraft_maps.reports.languages import with_translations
from argraft_maps.reports.report import report_of
from argraft_maps.reports.rows import voice_rows
from argraft_maps.screening.screen import screening
from argraft_maps.store.database import Database
from argraft_maps.store.maps import survey_maps
from argraft_maps.wordings.translations import translations_of

_MOST_TRANSLATIONS = 100


class ReportsCalls:
    def __init__(self, database: Database, finder: Finder | None) -> None:
        self._database = database
        self._screening = partial(screening, database, finder)
        # Threads that fetch at once trade the interpreter's lock at each row, which is slower than turns.
        self._rows_turn = threading.Lock()

    def get_report(self, request: ReportRequest, /) -> Report:
        with self._screening(request.map_id) as screen:
            report = report_of(screen, request)
        return with_translations(self._database, report) if edition_of(screen.map).translated else report

    def list_survey_maps(self, request: ReportRequest, /) -> SurveyMaps:
        with self._screening(request.map_id) as screen:
            questions = [] if request.public else survey_maps(screen.connection, screen.map)[1:]
        return SurveyMaps(map_ids=[each.id for each in questions])

    def list_voice_rows(self, request: ReportRequest, /) -> Iterator[VoiceRows]:
        if request.public:
            raise Forbidden("a public report has no rows, as they hold voices that nobody confirmed")
        with self._screening(request.map_id) as screen:
            pages = voice_rows(screen, request)
            while True:
                with self._rows_turn:
                    page = next(pages, None)
                if page is None:
                    return
                yield page

    def get_outgoing_map(self, request: ReportRequest, /) -> OutgoingMap:
        with self._screening(request.map_id) as screen:
            return outgoing_map(screen, request)

    def translate_voices(self, request: TranslationsRequest, /) -> Translations:
        if not (language := given_code(request.language)):
            raise BadInput("give the language as a two-letter code, such as de")
        if len(request.suggestion_ids) > _MOST_TRANSLATIONS:
            raise PastLimit(f"ask for {_MOST_TRANSLATIONS} translations at most")
        with self._screening(request.map_id) as screen:
            texts = screen.read("voice", request.suggestion_ids)
        shown = {key: each.shown for key, each in texts.items() if each.text and not each.unquoted}
        found = translations_of(self._database, request.map_id, shown, language)
        return Translations(translations=[found.get(key, Translation()) for key in request.suggestion_ids])

    def list_outgoing_texts(self, request: ReportRequest, /) -> ScreenedTexts:
        with self._screening(request.map_id) as screen:
            screen.seen = {}
            outgoing_map(screen, request)
            report_of(screen, request.model_copy(update={"comments": True}))
            return ScreenedTexts(texts=sorted(screen.seen.values(), key=lambda each: not each.held))
