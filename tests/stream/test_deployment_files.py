"""No Docker engine or Kubernetes starts these files here, so their own tools and our settings check them."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import kubernetes_validate
import pytest
import yaml

from argraft_cli.commands import serve
from argraft_cli.main import argraft
from argraft_cli.ports import PORTS
from argraft_maps.settings import MapsSettings
from deploy.local.tools import tool

ROOT = Path(__file__).parents[2]
# The reference is written from the code, and another test holds it current.
SETTINGS = set(re.findall(r"^\| `(ARGRAFT_\w+)`", (ROOT / "docs/reference/settings.md").read_text(), re.M))
DOCKERFILE = (ROOT / "deploy" / "Dockerfile").read_text()


def run(program, *arguments):
    done = subprocess.run([program, *arguments], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def composed(folder, env):
    """The services, in a copy of the repository whose .env is this."""
    (folder / ".env").write_text(env)
    (folder / "deploy").symlink_to(ROOT / "deploy")
    file = shutil.copy(ROOT / "docker-compose.yml", folder)
    config = run(tool("docker-compose"), "--file", file, "--profile", "*", "config", "--format", "json")
    return json.loads(config)["services"]


@pytest.fixture(scope="module")
def compose(tmp_path_factory):
    return composed(tmp_path_factory.mktemp("compose"), run("bash", "deploy/make-env.sh"))


@pytest.fixture(scope="module")
def manifests():
    return list(yaml.safe_load_all(run(tool("kustomize"), "build", "deploy/kubernetes")))


@pytest.fixture(scope="module")
def pods(manifests):
    return [
        manifest["spec"]["template"]["spec"] for manifest in manifests if manifest["kind"] == "Deployment"
    ]


def test_the_alert_rules_pass_promtool():
    run(tool("promtool"), "check", "config", "deploy/prometheus/prometheus.yml")
    run(tool("promtool"), "test", "rules", "deploy/prometheus/alerts.test.yml")
    rules, tests = (
        (ROOT / "deploy/prometheus" / name).read_text() for name in ("alerts.yml", "alerts.test.yml")
    )
    assert set(re.findall(r"alert: (\w+)", rules)) == set(re.findall(r"alertname: (\w+)", tests))


def test_every_image_is_pinned_checked_and_published_on_loopback_only(compose):
    for name, service in compose.items():
        assert re.search(r":v?\d+\.\d+", service["image"]), name
        assert service["healthcheck"]["test"], name
        assert all(port["host_ip"] == "127.0.0.1" for port in service.get("ports", [])), name
        assert all(Path(v["source"]).exists() for v in service["volumes"] if v["type"] == "bind"), name


def test_the_etcd_inside_milvus_compacts_itself(compose):
    milvus = compose["milvus"]
    (file,) = (
        v["source"] for v in milvus["volumes"] if v["target"] == milvus["environment"]["ETCD_CONFIG_PATH"]
    )
    assert {"auto-compaction-mode", "quota-backend-bytes"} <= yaml.safe_load(Path(file).read_text()).keys()


def test_the_manifests_fit_the_kubernetes_schema(manifests):
    assert len(manifests) > len(PORTS)
    for manifest in manifests:
        kubernetes_validate.validate(manifest, "1.33", strict=True)


def test_nothing_runs_as_root(pods):
    [user] = re.findall(r"^USER (\d+)", DOCKERFILE, re.MULTILINE)
    assert user != "0"
    assert {pod["securityContext"]["runAsUser"] for pod in pods} == {int(user)}


def test_every_service_is_deployed_with_a_command_that_exists(compose, pods):
    in_compose = [
        service["command"] for service in compose.values() if service["image"].startswith("argraft:")
    ]
    in_kubernetes = [pod["containers"][0]["args"] for pod in pods]
    for commands in (in_compose, in_kubernetes):
        assert {command[0] for command in commands} == {"serve"}
        names = {serve.command.make_context("serve", command[1:]).params["name"] for command in commands}
        assert names == set(PORTS)
    [default] = json.loads(re.findall(r"^CMD (.*)", DOCKERFILE, re.MULTILINE)[0])
    assert default in argraft.list_commands(None)


def test_the_deployed_ports_are_those_that_the_services_use(pods):
    scraped = yaml.safe_load((ROOT / "deploy/prometheus/prometheus.yml").read_text())["scrape_configs"]
    assert {job["job_name"]: job["dns_sd_configs"][0]["port"] for job in scraped} == {
        f"argraft-{name}": ports[1] for name, ports in PORTS.items()
    }
    for container in (pod["containers"][0] for pod in pods):
        used = {port for port in PORTS[container["args"][1]] if port}
        assert {port["containerPort"] for port in container["ports"]} == used


def test_every_setting_that_is_deployed_or_documented_exists(compose, manifests):
    text = json.dumps([compose, manifests]) + DOCKERFILE + (ROOT / "docs" / "operator.md").read_text()
    used = {name.removesuffix("_FILE") for name in re.findall(r"ARGRAFT_(?!NAME)[A-Z_]+[A-Z]", text)}
    assert used - SETTINGS == set()


def test_every_setting_in_the_env_file_reaches_the_containers(tmp_path):
    given = {*SETTINGS, "ARGRAFT_NOT_YET_WRITTEN", "FORWARDED_ALLOW_IPS"}
    env = run("bash", "deploy/make-env.sh") + "".join(f"{name}='{{\"*\": 1}}'\n" for name in given)
    services = composed(tmp_path, env)
    addresses = {f"ARGRAFT_{name}_ADDRESS" for name in ("MINER", "PLACER", "MAPS", "READER")} | {
        "ARGRAFT_KAFKA_BROKERS"
    }
    wired = {"placer": "MILVUS_URI", "maps": "DATABASE_URL", "console": "URL", "miner-gpu": "DEVICE"}
    for name in [*PORTS, "miner-gpu"]:
        missing = {each for each in given if services[name]["environment"].get(each) != '{"*": 1}'}
        withheld = set() if name == "maps" else {"ARGRAFT_SECRETS_KEY"}
        assert missing <= {*addresses, *withheld, f"ARGRAFT_{wired.get(name)}"}, name


def test_a_container_gets_only_the_made_secrets_that_it_needs(tmp_path):
    env = run("bash", "deploy/make-env.sh")
    services, made = composed(tmp_path, env), dict(line.split("=") for line in env.splitlines())
    holders = {
        name: {each for each, service in services.items() if secret in str(service.get("environment"))}
        for name, secret in made.items()
    }
    assert holders == {
        "SERVICE_TOKEN": set(),
        "ADMIN_TOKEN": set(),
        "POSTGRES_PASSWORD": {"maps", "postgres"},
        "GRAFANA_PASSWORD": {"grafana"},
        "ARGRAFT_SECRETS_KEY": {"maps"},
    }
    assert MapsSettings(secrets_key=made["ARGRAFT_SECRETS_KEY"]).secrets_key


def test_the_manifests_upgrade_maps_first_and_never_mix_releases_of_maps_or_streams(manifests):
    deployments = {
        each["metadata"]["name"]: each["spec"] for each in manifests if each["kind"] == "Deployment"
    }
    one_at_a_time = {"type": "RollingUpdate", "rollingUpdate": {"maxSurge": 1, "maxUnavailable": 0}}
    for name, spec in deployments.items():
        together = name in ("argraft-maps", "argraft-stream")
        assert spec.get("strategy") == ({"type": "Recreate"} if together else one_at_a_time), name
    label, value = re.search(r"--selector (\w+)=(\w+)", (ROOT / "docs/operator.md").read_text()).groups()
    first = {each["kind"]: each for each in manifests if each["metadata"]["labels"].get(label) == value}
    assert first.keys() == {"ConfigMap", "Deployment"}
    assert first["Deployment"]["spec"] == deployments["argraft-maps"]
    assert "ARGRAFT_SECRETS_KEY" in json.dumps(first["Deployment"])
