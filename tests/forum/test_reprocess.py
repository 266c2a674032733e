import json

from click.testing import CliRunner

from argraft_cli.main import argraft
from support.embedded import ADMIN_TOKEN, embedded, eventually


def test_reprocessing_applies_a_new_sensitivity_and_keeps_decisions(tmp_path):
    with embedded(tmp_path / "data") as server:
        server.start_demo()

        def pending():
            server.wait_until_idle()
            page = server.api.get("/maps/cars/suggestions", params={"limit": 100}).raise_for_status().json()
            return {entry["suggestion"]["id"] for entry in page["entries"]}

        def reprocess(sensitivity):
            server.api.patch("/maps/cars/settings", json={"sensitivity": sensitivity}).raise_for_status()
            env = {"ARGRAFT_URL": server.url, "ARGRAFT_TOKEN": ADMIN_TOKEN}
            result = CliRunner().invoke(argraft, ["reprocess", "cars"], env=env, catch_exceptions=False)
            assert json.loads(result.stdout) == {"map_id": "cars", "posts": 20}
            return pending()

        eventually(lambda: server.status()["posts_done"] == 20)
        rejected, *others = pending()
        decision = {"suggestion_id": rejected, "kind": "reject"}
        server.api.post("/maps/cars/decisions", json={"decisions": [decision]}).raise_for_status()
        assert len(reprocess(0)) < len(others)
        assert reprocess(0.5) == set(others)
