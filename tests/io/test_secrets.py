import sys

import pytest

from harness.io.secrets import environment_without_secrets, redact

SECRETS = {
    "OPENAI_API_KEY_2": "sk-madeup-second-key",
    "AWS_BEARER_TOKEN_BEDROCK": "madeup-bearer-token",
    "DB_PASS": "madeup-db-password",
    "STORAGE_CONNECTION_STRING": "AccountName=shop;AccountKey=madeup/account+key==",
    "ConnectionStrings__Default": "Server=db;User Id=sa;Password=madeup-sql-1",
    "SERVICE_BUS": "Endpoint=sb://bus/;SharedAccessKeyName=Root;SharedAccessKey=madeup-bus-key=",
    "DATABASE_URL": "postgres://app:madeup%40pg1@db/shop",
    "REDIS_URL": "redis://:madeup@cache:6379",
    "BLOB_URL": "https://shop.invalid/a?sv=2024&sig=madeup%2Bsignature",
}


@pytest.mark.parametrize("name", SECRETS)
def test_a_secret_is_redacted(monkeypatch, name):
    monkeypatch.setenv(name, SECRETS[name])
    assert "madeup" not in redact(f"failed with {SECRETS[name]}.")


def test_a_password_is_redacted_apart_from_its_url_or_connection_string(monkeypatch):
    for name, value in SECRETS.items():
        monkeypatch.setenv(name, value)
    assert redact("madeup@pg1 madeup/account+key== madeup-sql-1") == "[redacted] [redacted] [redacted]"


@pytest.mark.parametrize(
    ("name", "value", "text"),
    [
        ("AZURE_KEY_VAULT_URL", "https://shop.vault.invalid/", None),
        ("TOKEN_FILE", "/run/secrets/token", None),
        ("GIT_CONFIG_KEY_0", "safe.directory", None),
        ("TOKENIZERS_PARALLELISM", "a-long-enough-value", None),
        ("DATABASE_URL", "postgres://postgres:postgres@db/shop", "import postgres"),
    ],
)
def test_what_is_no_secret_is_left_alone(monkeypatch, name, value, text):
    monkeypatch.setenv(name, value)
    assert redact(text or value) == (text or value)
    assert name in environment_without_secrets()


def test_none_reaches_a_report_or_the_store(harness):
    harness.skill("demo", [{"name": "one", "prompt": "Show the settings."}])
    command = f"{sys.executable} -c 'import os; print(dict(os.environ))'"
    ran = harness("demo", "--driver-cmd", command, "--output=json", "--output=html=report.html", **SECRETS)
    assert "[redacted]" in ran.json["results"][0]["answer"]
    files = [harness.root / "report.html", *harness.root.glob(".harness/runs.sqlite*")]
    assert b"madeup" not in b"".join(file.read_bytes() for file in files) + (ran.stdout + ran.stderr).encode()
