import pytest

from argraft_core.errors import BadInput
from argraft_core.settings import ServiceSettings


def test_a_setting_comes_from_a_file_that_must_be_text(tmp_path, monkeypatch):
    monkeypatch.setenv("ARGRAFT_SERVICE_TOKEN_FILE", str(tmp_path / "token"))
    (tmp_path / "token").write_text("secret\n")
    assert ServiceSettings().service_token.get_secret_value() == "secret"
    (tmp_path / "token").write_bytes(b"\xff\x00")
    with pytest.raises(BadInput, match=r"ARGRAFT_SERVICE_TOKEN_FILE: .* is not UTF-8"):
        ServiceSettings()
