from contextlib import closing

from argraft_console.app import create_app
from argraft_core.rpc.client import Connection
from argraft_core.settings import ServiceSettings
from promises.facts import fact, need
from promises.json_schemas import value_facts


def facts():
    # A channel connects at its first call, and the document needs none.
    with closing(Connection("127.0.0.1:0", ServiceSettings(service_token="unused"))) as unused:
        return facts_of(create_app(unused, unused, None).openapi())


def facts_of(document):
    definitions = document.get("components", {}).get("schemas", {})
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            route = f"{method.upper()} {path}"
            yield fact(route, "route")
            for parameter in operation.get("parameters", ()):
                where = [route, f"{parameter['in']} {parameter['name']}"]
                yield fact(*where, need(parameter.get("required")))
                yield from value_facts(where, parameter["schema"], definitions, "input")
            if body := operation.get("requestBody"):
                yield fact(route, "body", need(body.get("required")))
                yield from _content_facts([route, "body"], body, definitions, "input")
            for status, response in operation["responses"].items():
                yield fact(route, status, "answer")
                yield from _content_facts([route, status], response, definitions, "output")


def _content_facts(path, message, definitions, direction):
    for media_type, content in message.get("content", {}).items():
        yield from value_facts([*path, media_type], content.get("schema", {}), definitions, direction)
