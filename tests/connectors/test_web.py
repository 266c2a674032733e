"""Whatever connects here is given loopback addresses alone. The others are only judged."""

import gzip
import ssl
import subprocess
import time
from datetime import UTC, datetime
from ipaddress import ip_address, ip_network

import pytest

from argraft_connectors.addresses import is_allowed
from argraft_connectors.settings import ConnectorSettings
from argraft_connectors.web import Web, pause_asked
from argraft_core.errors import BadInput, Forbidden, Outage, PastLimit
from support.connected import loopback_only
from support.web import web_server

NOT_PUBLIC = """
    0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.0.1 172.16.0.1 192.0.0.192 192.168.1.1 198.18.0.1 224.0.0.1
    255.255.255.255 :: ::1 ::10.1.2.3 ::ffff:10.1.2.3 64:ff9b::10.1.2.3 64:ff9b:1::1 2001::1 2002:a01:203::
    fc00::1 fe80::1%eth0 fec0::1 ff0e::1
"""


def web(allowed="127.0.0.1", resolver=loopback_only, **settings):
    return Web(ConnectorSettings(allowed_networks=allowed, **settings), resolver)


def test_only_public_and_listed_addresses_are_allowed():
    assert [text for text in NOT_PUBLIC.split() if is_allowed(ip_address(text), [])] == []
    assert all(is_allowed(ip_address(text), []) for text in ["11.0.0.1", "2600::1", "64:ff9b::11.0.0.1"])
    listed = [
        text for text in NOT_PUBLIC.split() if is_allowed(ip_address(text), [ip_network("192.168.0.0/16")])
    ]
    assert listed == ["192.168.1.1"]


def test_the_operator_lists_networks_with_commas(monkeypatch):
    monkeypatch.setenv("ARGRAFT_ALLOWED_NETWORKS", "127.0.0.1, ::1/128")
    assert list(map(str, ConnectorSettings().allowed_networks)) == ["127.0.0.1/32", "::1/128"]
    monkeypatch.setenv("ARGRAFT_ALLOWED_NETWORKS", "yes")
    with pytest.raises(BadInput, match="ARGRAFT_ALLOWED_NETWORKS"):
        ConnectorSettings()


@pytest.mark.parametrize(
    ("allowed", "found"),
    [("", ["127.0.0.1"]), ("", ["::ffff:127.0.0.1"]), ("127.0.0.1", ["127.0.0.1", "127.0.0.2"])],
)
def test_a_name_with_a_private_address_is_refused(server, allowed, found):
    with pytest.raises(Forbidden, match="ARGRAFT_ALLOWED_NETWORKS"):
        web(allowed, lambda host: found).post(f"http://localhost:{server.server_port}", {}, b"")
    assert server.asked == []


def test_the_address_that_was_checked_is_the_one_connected_to(server):
    answers, port = iter([["127.0.0.2"], ["127.0.0.1"]]), server.server_port
    rebinding = web("127.0.0.2", lambda host: next(answers))
    with web_server(host="127.0.0.2", port=port) as checked:
        rebinding.post(f"http://localhost:{port}/hook", {}, b"").check()
        with pytest.raises(Forbidden):
            rebinding.post(f"http://localhost:{port}/hook", {}, b"")
    assert [asked.headers["Host"] for asked in checked.asked] == [f"localhost:{port}"]
    assert server.asked == []


def test_a_names_next_address_is_tried_and_no_proxy_is(server, monkeypatch):
    with web_server() as proxy:
        monkeypatch.setenv("HTTP_PROXY", proxy.url)
        monkeypatch.setenv("NO_PROXY", "")
        two = web("127.0.0.0/30", lambda host: ["127.0.0.3", "127.0.0.1"])
        two.get(f"http://localhost:{server.server_port}", {}).check()
    assert (len(server.asked), proxy.asked) == (1, [])


def test_a_certificate_is_checked_against_the_name(tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost"
    subprocess.run([*make.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with web_server(tls=tls) as server:
        url = f"https://localhost:{server.server_port}"
        with pytest.raises(Outage, match="self-signed"):
            web(resolver=lambda host: ["127.0.0.1"]).post(url, {}, b"")
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        web(resolver=lambda host: ["127.0.0.1"]).post(url, {}, b"").check()
        with pytest.raises(Outage, match="mismatch"):
            web().post(url.replace("localhost", "127.0.0.1"), {}, b"")


@pytest.mark.parametrize("packed", [False, True])
def test_a_huge_answer_is_refused(server, packed):
    body = bytes(1_000_000)
    server.answer = lambda asked: (
        (200, gzip.compress(body), {"Content-Encoding": "gzip"}) if packed else (200, body)
    )
    with pytest.raises(PastLimit, match="ARGRAFT_MAX_FETCHED_BYTES"):
        web(max_fetched_bytes=10_000).get(server.url, {})


def test_an_answer_that_trickles_is_given_up(server):
    server.answer = lambda asked: (200, (time.sleep(0.05) or b"x" for _ in range(10_000)))
    with pytest.raises(Outage, match="no answer in"):
        web(connector_timeout_seconds=0.3).get(server.url, {})


def test_retry_after_is_seconds_or_a_date():
    given = [
        "120",
        "0",
        "Mon, 05 Jan 2026 10:05:00 GMT",
        "Mon, 05 Jan 2026 09:00:00 GMT",
        "",
        "nan",
        "9" * 400,
    ]
    now = datetime(2026, 1, 5, 10, tzinfo=UTC)
    assert [pause_asked(text, now) for text in given] == [120, 1, 300, 1, 60, 60, 86_400]
