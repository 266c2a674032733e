"""Web servers on loopback: a plain one, and one that answers as Discourse does."""

import json
import re
import threading
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qs, urlsplit


@dataclass
class Asked:
    path: str
    query: dict
    headers: Message
    body: bytes


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        parts, body = urlsplit(self.path), self.rfile.read(int(self.headers.get("content-length", 0)))
        asked = Asked(parts.path, parse_qs(parts.query), self.headers, body)
        self.server.asked.append(asked)
        status, content, *headers = self.server.answer(asked)
        content = json.dumps(content) if isinstance(content, dict) else content
        content = content.encode() if isinstance(content, str) else content
        self.send_response(status)
        for name, value in dict(*headers).items():
            self.send_header(name, value)
        self.end_headers()
        try:
            for chunk in [content] if isinstance(content, bytes) else content:
                self.wfile.write(chunk)
        except ConnectionError:
            pass

    do_POST = do_GET

    def log_message(self, *_):
        pass


@contextmanager
def web_server(answer=lambda asked: (200, ""), host="127.0.0.1", port=0, tls=None):
    """`answer` gives a status, a body and perhaps headers. The server has `url`, `asked` and `answer`."""
    assert host.startswith("127.")
    with ThreadingHTTPServer((host, port), _Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.url, server.asked, server.answer = f"http://{host}:{server.server_port}", [], answer
        thread = threading.Thread(target=server.serve_forever, args=(0.02,))
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()


NOT_FOUND = 404, {"errors": ["Not found."], "error_type": "not_found"}


class Discourse:
    """Pages as Discourse does, but with fewer topics to a page."""

    TOPICS_A_PAGE, POSTS_A_PAGE = 2, 20

    def __init__(self):
        self.topics, self.closed_categories, self.api_key = {}, set(), None
        self._ids, self._seconds = count(100), count()

    def now(self):
        return (datetime(2020, 1, 1, tzinfo=UTC) + timedelta(seconds=next(self._seconds))).isoformat()

    def add_topic(self, topic_id, *texts, **fields):
        self.topics[topic_id] = {
            "id": topic_id,
            "category_id": 44,
            "archetype": "regular",
            "posts": [],
            **fields,
        }
        return [self.reply(topic_id, text) for text in texts]

    def reply(self, topic_id, text, **fields):
        topic, now = self.topics[topic_id], self.now()
        number = max((post["post_number"] for post in topic["posts"]), default=0) + 1
        post = {"id": next(self._ids), "topic_id": topic_id, "post_number": number, "post_type": 1}
        post |= {"raw": text, "username": "user1", "created_at": now, "updated_at": now, **fields}
        topic["posts"].append(post)
        topic["bumped_at"] = now
        return post

    def edit(self, post, text):
        post |= {"raw": text, "updated_at": self.now()}

    def move(self, post, topic_id):
        """It keeps its id and its times, and no webhook tells of it."""
        self.topics[post["topic_id"]]["posts"].remove(post)
        post |= {"topic_id": topic_id, "post_number": len(self.topics[topic_id]["posts"]) + 1}
        self.topics[topic_id]["posts"].append(post)

    def __call__(self, asked):
        if asked.headers.get("api-key") != self.api_key:
            return 403, {"errors": ["Not permitted."], "error_type": "invalid_access"}
        if asked.path == "/latest.json":
            return self._latest(
                int(asked.query.get("category", [0])[0]), int(asked.query.get("page", [0])[0])
            )
        if match := re.fullmatch(r"/c/(\d+)/show\.json", asked.path):
            closed = int(match[1]) in self.closed_categories
            return (
                NOT_FOUND if closed and not self.api_key else (200, {"category": {"read_restricted": closed}})
            )
        if match := re.fullmatch(r"/posts/(\d+)\.json", asked.path):
            shown = (t for t in self.topics.values() if self._shows(t))
            found = (post for topic in shown for post in topic["posts"] if post["id"] == int(match[1]))
            return next(((200, post) for post in found), NOT_FOUND)
        match = re.fullmatch(r"/t/(\d+)(/posts)?\.json", asked.path)
        topic = match and self.topics.get(int(match[1]))
        if not topic or not self._shows(topic):
            return NOT_FOUND
        assert asked.query["include_raw"]
        if match[2]:
            wanted = [post for post in topic["posts"] if str(post["id"]) in asked.query["post_ids[]"]]
            return 200, {"post_stream": {"posts": wanted[: self.POSTS_A_PAGE]}}
        stream = {"posts": topic["posts"][: self.POSTS_A_PAGE], "stream": [p["id"] for p in topic["posts"]]}
        return 200, {**topic, "posts": None, "post_stream": stream}

    def _shows(self, topic):
        return self.api_key or topic["category_id"] not in self.closed_categories

    def _latest(self, category_id, page):
        topics = [{**t, "posts": None} for t in self.topics.values() if t["category_id"] == category_id]
        topics.sort(key=lambda topic: (topic.get("pinned", False), topic["bumped_at"]), reverse=True)
        start, end = page * self.TOPICS_A_PAGE, (page + 1) * self.TOPICS_A_PAGE
        more = {"more_topics_url": f"/latest?page={page + 1}"} if topics[end:] else {}
        return 200, {"topic_list": {"topics": topics[start:end], **more}}
