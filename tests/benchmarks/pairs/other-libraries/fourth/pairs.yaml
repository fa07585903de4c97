# Model-labelled, written without sight of the rule engine. Syntax-checked, never run.
- skill: paramiko-py
  line: 10
  language: python
  kind: import
  mistake: The exception is imported from paramiko.exceptions, which does not exist.
  trap: false
  bad: |
    from paramiko import SSHClient
    from paramiko.exceptions import AuthenticationException as Denied


    def can_log_in(conn: SSHClient, box: str, account: str) -> bool:
        try:
            conn.connect(box, username=account)
            return True
        except Denied:
            return False
        finally:
            conn.close()
  good: |
    from paramiko import SSHClient
    from paramiko.ssh_exception import AuthenticationException as Denied


    def can_log_in(conn: SSHClient, box: str, account: str) -> bool:
        try:
            conn.connect(box, username=account)
            return True
        except Denied:
            return False
        finally:
            conn.close()
- skill: paramiko-py
  line: 22
  language: python
  kind: api
  mistake: Unknown host keys are accepted with AutoAddPolicy.
  trap: true
  bad: |
    import paramiko as pk


    def kernel_of(box):
        policy = pk.AutoAddPolicy()
        with pk.SSHClient() as ssh:
            ssh.load_system_host_keys()
            ssh.set_missing_host_key_policy(policy)
            ssh.connect(box, username="audit")
            return ssh.exec_command("uname -r")[1].read().decode()
  good: |
    import paramiko as pk


    def kernel_of(box):
        # set_missing_host_key_policy(pk.AutoAddPolicy()) would trust anyone
        policy = pk.RejectPolicy()
        with pk.SSHClient() as ssh:
            ssh.load_system_host_keys()
            ssh.set_missing_host_key_policy(policy)
            ssh.connect(box, username="audit")
            return ssh.exec_command("uname -r")[1].read().decode()
- skill: paramiko-py
  line: 33
  language: python
  kind: literal
  mistake: The SSH password is a hard-coded constant.
  trap: false
  bad: |
    import os
    import paramiko

    SWITCH_PASS = "c0re-Sw1tch!9"


    def running_config():
        with paramiko.SSHClient() as link:
            link.load_system_host_keys()
            link.connect(os.environ["SWITCH"], username="netops", password=SWITCH_PASS)
            return link.exec_command("show running-config")[1].read()
  good: |
    import os
    import paramiko

    SWITCH_PASS = os.environ["SWITCH_PASS"]


    def running_config():
        with paramiko.SSHClient() as link:
            link.load_system_host_keys()
            link.connect(os.environ["SWITCH"], username="netops", password=SWITCH_PASS)
            return link.exec_command("show running-config")[1].read()
- skill: paramiko-py
  line: 43
  language: python
  kind: api
  mistake: exec_command is given a list instead of a string.
  trap: false
  bad: |
    from paramiko import SSHClient


    class DiskProbe:
        def __init__(self, ssh: SSHClient):
            self._ssh = ssh

        def usage(self):
            cmd = ["df", "-h", "/var"]
            _, out, _ = self._ssh.exec_command(cmd)
            return out.read().decode().splitlines()[1:]
  good: |
    from paramiko import SSHClient


    class DiskProbe:
        def __init__(self, ssh: SSHClient):
            self._ssh = ssh

        def usage(self):
            cmd = "df -h /var"
            _, out, _ = self._ssh.exec_command(cmd)
            return out.read().decode().splitlines()[1:]
- skill: paramiko-py
  line: 54
  language: python
  kind: api
  mistake: The SFTP client has no upload method; it is put.
  trap: true
  bad: |
    from pathlib import Path
    from paramiko import SSHClient
    from archive import ColdStore


    def ship(conn: SSHClient, folder: Path):
        cold = ColdStore()
        with conn.open_sftp() as files:
            for report in folder.glob("*.csv"):
                files.upload(str(report), f"/incoming/{report.name}")
                cold.keep(report, "reports")
  good: |
    from pathlib import Path
    from paramiko import SSHClient
    from archive import ColdStore


    def ship(conn: SSHClient, folder: Path):
        cold = ColdStore()
        with conn.open_sftp() as files:
            for report in folder.glob("*.csv"):
                files.put(str(report), f"/incoming/{report.name}")
                cold.upload(report, "reports")
- skill: paramiko-py
  line: 71
  language: python
  kind: absence
  mistake: The SSH client is never closed.
  trap: false
  bad: |
    from paramiko import SSHClient


    def load_averages(machines):
        found = {}
        for name in machines:
            shell = SSHClient()
            shell.load_system_host_keys()
            shell.connect(name, username="monitor")
            found[name] = shell.exec_command("cat /proc/loadavg")[1].read()
        return found
  good: |
    from paramiko import SSHClient


    def load_averages(machines):
        found = {}
        for name in machines:
            shell = SSHClient()
            try:
                shell.load_system_host_keys()
                shell.connect(name, username="monitor")
                found[name] = shell.exec_command("cat /proc/loadavg")[1].read()
            finally:
                shell.close()
        return found
- skill: aiohttp-py
  line: 6
  language: python
  kind: absence
  mistake: The response's json() is not awaited.
  trap: false
  bad: |
    import aiohttp


    class Tides:
        def __init__(self, http: aiohttp.ClientSession):
            self.http = http

        async def next_high(self, port):
            async with self.http.get(f"/tides/{port}") as reply:
                reply.raise_for_status()
                table = reply.json()
            return table["high"][0]
  good: |
    import aiohttp


    class Tides:
        def __init__(self, http: aiohttp.ClientSession):
            self.http = http

        async def next_high(self, port):
            async with self.http.get(f"/tides/{port}") as reply:
                reply.raise_for_status()
                table = await reply.json()
            return table["high"][0]
- skill: aiohttp-py
  line: 20
  language: python
  kind: api
  mistake: The response is asked for status_code instead of status.
  trap: true
  bad: |
    from aiohttp import ClientSession


    async def dead_links(links):
        dead = []
        async with ClientSession() as browser:
            for link in links:
                async with browser.get(link) as page:
                    code = page.status_code
                    if code >= 400:
                        dead.append(f"{link}: HTTP {code}")
        return dead
  good: |
    from aiohttp import ClientSession


    async def dead_links(links):
        dead = []
        async with ClientSession() as browser:
            for link in links:
                async with browser.get(link) as page:
                    code = page.status
                    if code >= 400:
                        dead.append(f"{link}: resp.status_code == {code}")
        return dead
- skill: aiohttp-py
  line: 35
  language: python
  kind: semantic
  mistake: A new ClientSession is opened for every item of a loop.
  trap: false
  bad: |
    from aiohttp import ClientSession


    async def notify(hooks, event):
        sent = 0
        for hook in hooks:
            async with ClientSession() as http:
                async with http.post(hook.url, json=event) as answer:
                    answer.raise_for_status()
                    sent += 1
        return sent
  good: |
    from aiohttp import ClientSession


    async def notify(hooks, event):
        sent = 0
        async with ClientSession() as http:
            for hook in hooks:
                async with http.post(hook.url, json=event) as answer:
                    answer.raise_for_status()
                    sent += 1
        return sent
- skill: aiohttp-py
  line: 49
  language: python
  kind: absence
  mistake: The chunk stream is iterated with for instead of async for.
  trap: false
  bad: |
    import hashlib
    import aiohttp


    async def checksum(http: aiohttp.ClientSession, artifact):
        digest = hashlib.sha256()
        async with http.get(artifact) as download:
            download.raise_for_status()
            pieces = download.content.iter_chunked(65536)
            for piece in pieces:
                digest.update(piece)
        return digest.hexdigest()
  good: |
    import hashlib
    import aiohttp


    async def checksum(http: aiohttp.ClientSession, artifact):
        digest = hashlib.sha256()
        async with http.get(artifact) as download:
            download.raise_for_status()
            pieces = download.content.iter_chunked(65536)
            async for piece in pieces:
                digest.update(piece)
        return digest.hexdigest()
- skill: aiohttp-py
  line: 61
  language: python
  kind: literal
  mistake: Certificate checking is switched off with ssl=False.
  trap: false
  bad: |
    import ssl
    from aiohttp import ClientSession, TCPConnector


    async def printer_state(address, bundle):
        pool = TCPConnector(limit=4, ssl=False)
        async with ClientSession(connector=pool) as http:
            async with http.get(address) as r:
                r.raise_for_status()
                return await r.text()
  good: |
    import ssl
    from aiohttp import ClientSession, TCPConnector


    async def printer_state(address, bundle):
        pool = TCPConnector(limit=4, ssl=ssl.create_default_context(cafile=bundle))
        async with ClientSession(connector=pool) as http:
            async with http.get(address) as r:
                r.raise_for_status()
                return await r.text()
- skill: aiohttp-py
  line: 72
  language: python
  kind: semantic
  mistake: time.sleep is called inside an async handler.
  trap: false
  bad: |
    import asyncio
    import time
    from aiohttp import web


    async def long_poll(req):
        deadline = time.monotonic() + 20
        while not req.app["inbox"] and time.monotonic() < deadline:
            time.sleep(0.25)
        return web.json_response(list(req.app["inbox"]))
  good: |
    import asyncio
    import time
    from aiohttp import web


    async def long_poll(req):
        deadline = time.monotonic() + 20
        while not req.app["inbox"] and time.monotonic() < deadline:
            await asyncio.sleep(0.25)
        return web.json_response(list(req.app["inbox"]))
- skill: pandas-py
  line: 7
  language: python
  kind: api
  mistake: Rows are added with the removed DataFrame.append.
  trap: true
  bad: |
    import pandas as pd


    def with_late_orders(main_file, late_file):
        seen = []
        orders = pd.read_csv(main_file)
        late = pd.read_csv(late_file)
        everything = orders.append(late, ignore_index=True)
        seen += [late_file]
        return everything, seen
  good: |
    import pandas as pd


    def with_late_orders(main_file, late_file):
        seen = []
        orders = pd.read_csv(main_file)
        late = pd.read_csv(late_file)
        everything = pd.concat([orders, late], ignore_index=True)
        seen.append(late_file)
        return everything, seen
- skill: pandas-py
  line: 19
  language: python
  kind: api
  mistake: concat is given the frames as separate arguments.
  trap: false
  bad: |
    import pandas


    def half_year(folder):
        q1 = pandas.read_parquet(folder / "q1.parquet")
        q2 = pandas.read_parquet(folder / "q2.parquet")
        sales = pandas.concat(q1, q2, ignore_index=True)
        totals = sales.groupby("region")["net"].sum()
        print(f"{len(sales)} rows")
        return totals.sort_values()
  good: |
    import pandas


    def half_year(folder):
        q1 = pandas.read_parquet(folder / "q1.parquet")
        q2 = pandas.read_parquet(folder / "q2.parquet")
        sales = pandas.concat([q1, q2], ignore_index=True)
        totals = sales.groupby("region")["net"].sum()
        print(f"{len(sales)} rows")
        return totals.sort_values()
- skill: pandas-py
  line: 29
  language: python
  kind: api
  mistake: read_csv is given the removed error_bad_lines argument.
  trap: true
  bad: |
    from pandas import read_csv


    def meter_readings(dump):
        table = read_csv(
            dump,
            sep=";",
            error_bad_lines=False,
        )
        return table.dropna(subset=["kwh"])
  good: |
    from pandas import read_csv


    def meter_readings(dump):
        # error_bad_lines=False stopped working in pandas 2
        table = read_csv(
            dump,
            sep=";",
            on_bad_lines="skip",
        )
        return table.dropna(subset=["kwh"])
- skill: pandas-py
  line: 39
  language: python
  kind: literal
  mistake: The join type is "full" instead of "outer".
  trap: false
  bad: |
    import pandas as pd

    JOIN = "full"


    def unmatched(bank_file, books_file):
        bank = pd.read_csv(bank_file)
        books = pd.read_csv(books_file)
        paired = pd.merge(bank, books, how=JOIN, on="ref", indicator=True)
        return paired[paired["_merge"] != "both"]
  good: |
    import pandas as pd

    JOIN = "outer"


    def unmatched(bank_file, books_file):
        bank = pd.read_csv(bank_file)
        books = pd.read_csv(books_file)
        paired = pd.merge(bank, books, how=JOIN, on="ref", indicator=True)
        return paired[paired["_merge"] != "both"]
- skill: pandas-py
  line: 49
  language: python
  kind: import
  mistake: json_normalize is imported from pandas.io.json.
  trap: false
  bad: |
    import json
    from pandas.io.json import json_normalize as flatten


    def line_items(path):
        with open(path) as handle:
            invoices = json.load(handle)
        items = flatten(invoices, record_path="lines", meta=["number"])
        items["total"] = items["qty"] * items["price"]
        return items
  good: |
    import json
    from pandas import json_normalize as flatten


    def line_items(path):
        with open(path) as handle:
            invoices = json.load(handle)
        items = flatten(invoices, record_path="lines", meta=["number"])
        items["total"] = items["qty"] * items["price"]
        return items
- skill: pandas-py
  line: 59
  language: python
  kind: absence
  mistake: to_csv is called without index.
  trap: false
  bad: |
    import pandas as pd


    class Roster:
        def __init__(self, rows):
            self.frame = pd.DataFrame(rows)

        def export(self, target):
            ordered = self.frame.sort_values("surname")
            ordered.to_csv(target, encoding="utf-8")
  good: |
    import pandas as pd


    class Roster:
        def __init__(self, rows):
            self.frame = pd.DataFrame(rows)

        def export(self, target):
            ordered = self.frame.sort_values("surname")
            ordered.to_csv(target, encoding="utf-8", index=False)
- skill: pika-py
  line: 27
  language: python
  kind: literal
  mistake: The broker URL and password are hard-coded.
  trap: false
  bad: |
    import os
    from pika import BlockingConnection, URLParameters

    BROKER = "amqps://billing:Zx81kq@mq.corp.example/prod"


    def announce(text):
        with BlockingConnection(URLParameters(BROKER)) as conn:
            ch = conn.channel()
            ch.basic_publish(exchange="", routing_key=os.environ["QUEUE"], body=text)
  good: |
    import os
    from pika import BlockingConnection, URLParameters

    BROKER = os.environ["BILLING_BROKER"]


    def announce(text):
        with BlockingConnection(URLParameters(BROKER)) as conn:
            ch = conn.channel()
            ch.basic_publish(exchange="", routing_key=os.environ["QUEUE"], body=text)
- skill: pika-py
  line: 32
  language: python
  kind: api
  mistake: basic_consume is given no_ack instead of auto_ack.
  trap: true
  bad: |
    import pika


    def show(ch, method, props, body):
        print(body.decode())
        ch.basic_ack(method.delivery_tag)


    def tail(conn: pika.BlockingConnection):
        feed = conn.channel()
        feed.basic_consume("audit", show, no_ack=False)
        feed.start_consuming()
  good: |
    import pika


    def show(ch, method, props, body):
        print(body.decode())
        ch.basic_ack(method.delivery_tag)


    def tail(conn: pika.BlockingConnection):
        feed = conn.channel()
        # was: feed.basic_consume("audit", show, no_ack=True)
        feed.basic_consume("audit", show, auto_ack=False)
        feed.start_consuming()
- skill: pika-py
  line: 37
  language: python
  kind: api
  mistake: The message body is a dict rather than a string or bytes.
  trap: false
  bad: |
    import json
    import pika


    class Thumbnails:
        def __init__(self, conn: pika.BlockingConnection):
            self.ch = conn.channel()

        def request(self, image, sizes):
            task = {"image": image, "sizes": json.loads(sizes)}
            self.ch.basic_publish(exchange="", routing_key="thumbs", body=task)
  good: |
    import json
    import pika


    class Thumbnails:
        def __init__(self, conn: pika.BlockingConnection):
            self.ch = conn.channel()

        def request(self, image, sizes):
            task = {"image": image, "sizes": json.loads(sizes)}
            self.ch.basic_publish(exchange="", routing_key="thumbs", body=json.dumps(task))
- skill: pika-py
  line: 42
  language: python
  kind: literal
  mistake: The queue argument key lacks its x- prefix.
  trap: false
  bad: |
    import pika


    def declare_otp_queue(conn: pika.BlockingConnection):
        limits = {
            "x-max-length": 5000,
            "message-ttl": 90_000,
        }
        setup = conn.channel()
        setup.queue_declare("otp", durable=True, arguments=limits)
  good: |
    import pika


    def declare_otp_queue(conn: pika.BlockingConnection):
        limits = {
            "x-max-length": 5000,
            "x-message-ttl": 90_000,
        }
        setup = conn.channel()
        setup.queue_declare("otp", durable=True, arguments=limits)
- skill: pika-py
  line: 47
  language: python
  kind: semantic
  mistake: start_consuming is called before basic_consume.
  trap: false
  bad: |
    import pika


    def serve(settings, on_order):
        with pika.BlockingConnection(settings) as link:
            orders = link.channel()
            orders.queue_declare(queue="orders", durable=True)
            orders.basic_qos(prefetch_count=8)
            orders.start_consuming()
            orders.basic_consume(queue="orders", on_message_callback=on_order)
            print("stopped")
  good: |
    import pika


    def serve(settings, on_order):
        with pika.BlockingConnection(settings) as link:
            orders = link.channel()
            orders.queue_declare(queue="orders", durable=True)
            orders.basic_qos(prefetch_count=8)
            orders.basic_consume(queue="orders", on_message_callback=on_order)
            orders.start_consuming()
            print("stopped")
- skill: pika-py
  line: 53
  language: python
  kind: literal
  mistake: The exchange type is "broadcast" instead of "fanout".
  trap: true
  bad: |
    import pika


    def wire_alerts(conn: pika.BlockingConnection, teams):
        ch = conn.channel()
        hub = "alerts"
        ch.exchange_declare(exchange=hub, exchange_type="broadcast", durable=True)
        for team in teams:
            ch.queue_declare(queue=team, durable=True)
            ch.queue_bind(queue=team, exchange=hub)
  good: |
    import pika


    def wire_alerts(conn: pika.BlockingConnection, teams):
        ch = conn.channel()
        hub = "broadcast"
        ch.exchange_declare(exchange=hub, exchange_type="fanout", durable=True)
        for team in teams:
            ch.queue_declare(queue=team, durable=True)
            ch.queue_bind(queue=team, exchange=hub)
- skill: kilnworks-py
  line: 5
  language: python
  kind: import
  mistake: The sync client is used with async with and await.
  trap: false
  bad: |
    import asyncio
    from kilnworks import Client as Kiln


    async def backlog():
        async with Kiln() as kiln:
            jobs = await kiln.jobs.list()
        return len(jobs)

    print(asyncio.run(backlog()))
  good: |
    import asyncio
    from kilnworks.aio import Client as Kiln


    async def backlog():
        async with Kiln() as kiln:
            jobs = await kiln.jobs.list()
        return len(jobs)

    print(asyncio.run(backlog()))
- skill: kilnworks-py
  line: 21
  language: python
  kind: absence
  mistake: The poller from begin_build is used without result().
  trap: false
  bad: |
    from kilnworks import Client


    class Releaser:
        def __init__(self):
            self.kiln = Client()

        def pin(self, service):
            built = self.kiln.images.begin_build(service)
            return f"{service}@{built.digest}"
  good: |
    from kilnworks import Client


    class Releaser:
        def __init__(self):
            self.kiln = Client()

        def pin(self, service):
            built = self.kiln.images.begin_build(service).result()
            return f"{service}@{built.digest}"
- skill: kilnworks-py
  line: 33
  language: python
  kind: absence
  mistake: A pipeline step lacks the @step decorator.
  trap: false
  bad: |
    from kilnworks import Pipeline, step


    @step
    def lint(job):
        job.run("ruff check .")


    def unit_tests(job):
        job.run("pytest -q")


    checks = Pipeline(steps=[lint, unit_tests])
  good: |
    from kilnworks import Pipeline, step


    @step
    def lint(job):
        job.run("ruff check .")


    @step
    def unit_tests(job):
        job.run("pytest -q")


    checks = Pipeline(steps=[lint, unit_tests])
- skill: kilnworks-py
  line: 54
  language: python
  kind: absence
  mistake: jobs.submit is called without project.
  trap: true
  bad: |
    from kilnworks import Client


    def rerun(kiln: Client, names):
        queued = []
        for name in sorted(names):
            ticket = kiln.jobs.submit(name)
            queued.append(ticket.id)
        print(queued)
        return queued
  good: |
    from concurrent.futures import ThreadPoolExecutor
    from kilnworks import Client


    def rerun(kiln: Client, names):
        queued = []
        for name in sorted(names):
            ticket = kiln.jobs.submit(name, project="data")
            queued.append(ticket.id)
        with ThreadPoolExecutor() as jobs:
            jobs.submit(print, queued)
        return queued
- skill: kilnworks-py
  line: 64
  language: python
  kind: literal
  mistake: The resources key is "cpus" instead of "cpu".
  trap: false
  bad: |
    import kilnworks


    def train(large):
        shape = {
            "memory": "32Gi" if large else "8Gi",
            "cpus": 16 if large else 4,
        }
        api = kilnworks.Client()
        return api.jobs.submit("ranker", resources=shape, project="search")
  good: |
    import kilnworks


    def train(large):
        shape = {
            "memory": "32Gi" if large else "8Gi",
            "cpu": 16 if large else 4,
        }
        api = kilnworks.Client()
        return api.jobs.submit("ranker", resources=shape, project="search")
- skill: kilnworks-py
  line: 74
  language: python
  kind: absence
  mistake: Artifacts are read without checking the job's state.
  trap: false
  bad: |
    from kilnworks import Client


    def wheel_names(run_id):
        kiln = Client()
        finished = kiln.jobs.wait(run_id)
        names = []
        for item in finished.artifacts:
            names.append(item.name)
        return names
  good: |
    from kilnworks import Client


    def wheel_names(run_id):
        kiln = Client()
        finished = kiln.jobs.wait(run_id)
        if finished.state != "succeeded":
            raise SystemExit(finished.error)
        names = []
        for item in finished.artifacts:
            names.append(item.name)
        return names
- skill: lockbox-py
  line: 12
  language: python
  kind: literal
  mistake: The vault URL is hard-coded.
  trap: false
  bad: |
    import os
    import lockbox


    class Settings:
        def __init__(self):
            self.stage = os.getenv("STAGE", "dev")
            address = "https://secrets.eu1.example.net:8200"
            self.store = lockbox.Vault(url=address)
            self.cache = {}
  good: |
    import os
    import lockbox


    class Settings:
        def __init__(self):
            self.stage = os.getenv("STAGE", "dev")
            address = os.environ["LOCKBOX_URL"]
            self.store = lockbox.Vault(url=address)
            self.cache = {}
- skill: lockbox-py
  line: 16
  language: python
  kind: api
  mistake: The retired LegacyVault class is used.
  trap: true
  bad: |
    import functools
    import os
    import lockbox as lb


    @functools.cache
    def shared_store():
        """One store per process."""
        where = os.environ["LOCKBOX_URL"]
        return lb.LegacyVault(url=where)
  good: |
    import functools
    import os
    import lockbox as lb


    @functools.cache
    def shared_store():
        """One store per process. Replaces LegacyVault(url=...)."""
        where = os.environ["LOCKBOX_URL"]
        return lb.Vault(url=where)
- skill: lockbox-py
  line: 35
  language: python
  kind: absence
  mistake: read is not guarded against SecretNotFound.
  trap: false
  bad: |
    from lockbox import Vault


    def smtp_login(store: Vault, tenant: str):
        key = f"mail/{tenant}"
        entry = store.read(key)
        raw = entry.reveal()
        user, _, word = raw.partition(":")
        login = {"user": user, "word": word}
        return login
  good: |
    from lockbox import Vault
    from lockbox.errors import SecretNotFound


    def smtp_login(store: Vault, tenant: str):
        key = f"mail/{tenant}"
        try:
            entry = store.read(key)
        except SecretNotFound:
            return None
        raw = entry.reveal()
        user, _, word = raw.partition(":")
        login = {"user": user, "word": word}
        return login
- skill: lockbox-py
  line: 40
  language: python
  kind: api
  mistake: The secret's invented plaintext attribute is read instead of reveal().
  trap: false
  bad: |
    import hmac
    from lockbox import Vault
    from lockbox.errors import SecretNotFound


    def sign(box: Vault, payload: bytes):
        try:
            key = box.read("hooks/signing")
        except SecretNotFound as err:
            raise RuntimeError("no signing key") from err
        return hmac.digest(key.plaintext.encode(), payload, "sha256")
  good: |
    import hmac
    from lockbox import Vault
    from lockbox.errors import SecretNotFound


    def sign(box: Vault, payload: bytes):
        try:
            key = box.read("hooks/signing")
        except SecretNotFound as err:
            raise RuntimeError("no signing key") from err
        return hmac.digest(key.reveal().encode(), payload, "sha256")
- skill: lockbox-py
  line: 59
  language: python
  kind: api
  mistake: The lease TTL is a number rather than a timedelta.
  trap: false
  bad: |
    from lockbox import Vault
    from schema import migrate

    WINDOW = 900


    def upgrade(box: Vault, revision):
        with box.lease("db/admin", ttl=WINDOW) as grant:
            applied = migrate(grant.dsn, revision)
        return len(applied)
  good: |
    from datetime import timedelta
    from lockbox import Vault
    from schema import migrate

    WINDOW = timedelta(minutes=15)


    def upgrade(box: Vault, revision):
        with box.lease("db/admin", ttl=WINDOW) as grant:
            applied = migrate(grant.dsn, revision)
        return len(applied)
- skill: lockbox-py
  line: 64
  language: python
  kind: absence
  mistake: The lease is never revoked.
  trap: false
  bad: |
    from datetime import timedelta
    from lockbox import Vault
    from backups import dump


    class Nightly:
        def __init__(self, box: Vault):
            self.box = box

        def run(self, target):
            access = self.box.lease("db/backup", ttl=timedelta(hours=1))
            dump(access.dsn, target)
  good: |
    from datetime import timedelta
    from lockbox import Vault
    from backups import dump


    class Nightly:
        def __init__(self, box: Vault):
            self.box = box

        def run(self, target):
            access = self.box.lease("db/backup", ttl=timedelta(hours=1))
            try:
                dump(access.dsn, target)
            finally:
                access.revoke()
- skill: fastify-ts
  line: 9
  language: typescript
  kind: import
  mistake: The CORS plugin is imported from the deprecated unscoped package.
  trap: false
  bad: |
    import Fastify from "fastify";
    import crossOrigin from 'fastify-cors';

    export async function build(origins: string[]) {
      const server = Fastify({ logger: true });
      await server.register(crossOrigin, { origin: origins });
      server.get("/version", async () => ({ version: 4 }));

      return server;
    }
  good: |
    import Fastify from "fastify";
    import crossOrigin from '@fastify/cors';

    export async function build(origins: string[]) {
      const server = Fastify({ logger: true });
      await server.register(crossOrigin, { origin: origins });
      server.get("/version", async () => ({ version: 4 }));

      return server;
    }
- skill: fastify-ts
  line: 20
  language: typescript
  kind: api
  mistake: listen is given a bare port instead of an options object.
  trap: true
  bad: |
    import type { FastifyInstance } from "fastify";

    export class Gateway {
      constructor(private readonly http: FastifyInstance) {}

      async start(): Promise<void> {
        await this.http.listen(8081);
        this.http.log.info("gateway is up");
      }
    }
  good: |
    import type { FastifyInstance } from "fastify";

    export class Gateway {
      constructor(private readonly http: FastifyInstance) {}

      async start(): Promise<void> {
        // app.listen(3000) was the old signature
        await this.http.listen({ port: 8081 });
        this.http.log.info("gateway is up");
      }
    }
- skill: fastify-ts
  line: 31
  language: typescript
  kind: api
  mistake: The handler calls reply.json, which Fastify lacks.
  trap: true
  bad: |
    import Fastify from "fastify";

    const api = Fastify();

    api.get("/rates", async (_req, res) => {
      const upstream = await fetch(process.env.RATES_URL!);
      const rates = JSON.parse(await upstream.text());
      return res.json({ rates });
    });

    export default api;
  good: |
    import Fastify from "fastify";

    const api = Fastify();

    api.get("/rates", async (_req, res) => {
      const upstream = await fetch(process.env.RATES_URL!);
      const rates = await upstream.json();
      return res.send({ rates });
    });

    export default api;
- skill: fastify-ts
  line: 41
  language: typescript
  kind: literal
  mistake: The hook is named beforeHandler instead of preHandler.
  trap: false
  bad: |
    import type { FastifyInstance } from "fastify";

    export async function tenantGuard(scope: FastifyInstance) {
      scope.addHook('beforeHandler', async (req, res) => {
        const tenant = req.headers["x-tenant"];
        if (!tenant) {
          return res.code(400).send({ error: "tenant required" });
        }
      });
    }
  good: |
    import type { FastifyInstance } from "fastify";

    export async function tenantGuard(scope: FastifyInstance) {
      scope.addHook('preHandler', async (req, res) => {
        const tenant = req.headers["x-tenant"];
        if (!tenant) {
          return res.code(400).send({ error: "tenant required" });
        }
      });
    }
- skill: fastify-ts
  line: 51
  language: typescript
  kind: literal
  mistake: The JWT secret is hard-coded.
  trap: false
  bad: |
    import Fastify from "fastify";
    import fastifyJwt from "@fastify/jwt";

    const signingKey = "b7f1-orchard-93ka-22";

    export async function authServer() {
      const srv = Fastify();
      await srv.register(fastifyJwt, { sign: { expiresIn: "10m" }, secret: signingKey });
      return srv;
    }
  good: |
    import Fastify from "fastify";
    import fastifyJwt from "@fastify/jwt";

    const signingKey = process.env.SIGNING_KEY!;

    export async function authServer() {
      const srv = Fastify();
      await srv.register(fastifyJwt, { sign: { expiresIn: "10m" }, secret: signingKey });
      return srv;
    }
- skill: fastify-ts
  line: 62
  language: typescript
  kind: semantic
  mistake: A plugin is registered after listen.
  trap: false
  bad: |
    import fastify from "fastify";
    import { metrics } from "./metrics";

    async function main() {
      const edge = fastify({ logger: true });
      const where = await edge.listen({ port: 9100 });
      edge.log.info(where);
      await edge.register(metrics, { prefix: "/metrics" });
    }

    void main();
  good: |
    import fastify from "fastify";
    import { metrics } from "./metrics";

    async function main() {
      const edge = fastify({ logger: true });
      await edge.register(metrics, { prefix: "/metrics" });
      const where = await edge.listen({ port: 9100 });
      edge.log.info(where);
    }

    void main();
- skill: react-hook-form-tsx
  line: 5
  language: tsx
  kind: api
  mistake: register is passed as a ref.
  trap: false
  bad: |
    import { useForm } from "react-hook-form";

    export function Coupon({ apply }: { apply: (v: object) => void }) {
      const { register, handleSubmit } = useForm();
      return (
        <form onSubmit={handleSubmit(apply)}>
          <input placeholder="Code" name="code" ref={register} />
          <button>Apply</button>
        </form>
      );
    }
  good: |
    import { useForm } from "react-hook-form";

    export function Coupon({ apply }: { apply: (v: object) => void }) {
      const { register, handleSubmit } = useForm();
      return (
        <form onSubmit={handleSubmit(apply)}>
          <input placeholder="Code" {...register("code")} />
          <button>Apply</button>
        </form>
      );
    }
- skill: react-hook-form-tsx
  line: 17
  language: tsx
  kind: api
  mistake: errors is destructured directly from useForm.
  trap: true
  bad: |
    import { useForm } from "react-hook-form";

    export function Nickname() {
      const { errors: problems, register } = useForm();
      return (
        <label>
          <input {...register("nick", { required: true })} />
          {problems.nick && <span>Required</span>}
        </label>
      );
    }
  good: |
    import { useForm } from "react-hook-form";
    import { useUploads } from "./uploads";

    export function Nickname() {
      const { formState: { errors: problems }, register } = useForm();
      const { errors } = useUploads();
      return (
        <label>
          <input {...register("nick", { required: true })} />
          {problems.nick && <span>Required</span>}
          <small>{errors.length} failed uploads</small>
        </label>
      );
    }
- skill: react-hook-form-tsx
  line: 27
  language: tsx
  kind: import
  mistake: zodResolver is imported from the package root.
  trap: false
  bad: |
    import { useForm } from "react-hook-form";
    import { zodResolver as viaZod } from "@hookform/resolvers";
    import { addressSchema } from "./schemas";

    export function Postcode() {
      const address = useForm({ resolver: viaZod(addressSchema) });
      return (
        <input {...address.register("postcode")} />
      );
    }
  good: |
    import { useForm } from "react-hook-form";
    import { zodResolver as viaZod } from "@hookform/resolvers/zod";
    import { addressSchema } from "./schemas";

    export function Postcode() {
      const address = useForm({ resolver: viaZod(addressSchema) });
      return (
        <input {...address.register("postcode")} />
      );
    }
- skill: react-hook-form-tsx
  line: 37
  language: tsx
  kind: api
  mistake: useForm is given initialValues instead of defaultValues.
  trap: false
  bad: |
    import { useForm } from "react-hook-form";

    export function Bio({ text }: { text: string }) {
      const options = {
        initialValues: { bio: text },
        shouldFocusError: true,
      };
      const editor = useForm(options);
      return <textarea {...editor.register("bio")} />;
    }
  good: |
    import { useForm } from "react-hook-form";

    export function Bio({ text }: { text: string }) {
      const options = {
        defaultValues: { bio: text },
        shouldFocusError: true,
      };
      const editor = useForm(options);
      return <textarea {...editor.register("bio")} />;
    }
- skill: react-hook-form-tsx
  line: 47
  language: tsx
  kind: literal
  mistake: The validation mode is "blur" instead of "onBlur".
  trap: true
  bad: |
    import { useForm } from "react-hook-form";

    type Fields = { seats: number };

    export const Seats = () => {
      const booking = useForm<Fields>({
        defaultValues: { seats: 1 },
        mode: 'blur',
      });
      return <input type="number" {...booking.register("seats", { min: 1 })} />;
    };
  good: |
    import { useForm } from "react-hook-form";

    type Fields = { seats: number };

    export const Seats = () => {
      // careful: useForm({ mode: "blur" }) does nothing
      const booking = useForm<Fields>({
        defaultValues: { seats: 1 },
        mode: 'onBlur',
      });
      return <input type="number" {...booking.register("seats", { min: 1 })} />;
    };
- skill: react-hook-form-tsx
  line: 57
  language: tsx
  kind: absence
  mistake: The result of trigger is tested without await.
  trap: false
  bad: |
    import { useForm } from "react-hook-form";

    export function StepOne({ advance }: { advance: () => void }) {
      const wizard = useForm();
      const proceed = async () => {
        const passed = wizard.trigger("company");
        if (passed) advance();
      };
      return <input {...wizard.register("company")} onKeyUp={proceed} />;
    }
  good: |
    import { useForm } from "react-hook-form";

    export function StepOne({ advance }: { advance: () => void }) {
      const wizard = useForm();
      const proceed = async () => {
        const passed = await wizard.trigger("company");
        if (passed) advance();
      };
      return <input {...wizard.register("company")} onKeyUp={proceed} />;
    }
- skill: puppeteer-ts
  line: 8
  language: typescript
  kind: literal
  mistake: headless is set to the removed value "new".
  trap: false
  bad: |
    import pptr from "puppeteer";

    export async function chromeVersion() {
      const chrome = await pptr.launch({ timeout: 9000, headless: 'new' });
      try {
        return await chrome.version();
      } finally {
        await chrome.close();
      }
    }
  good: |
    import pptr from "puppeteer";

    export async function chromeVersion() {
      const chrome = await pptr.launch({ timeout: 9000, headless: true });
      try {
        return await chrome.version();
      } finally {
        await chrome.close();
      }
    }
- skill: puppeteer-ts
  line: 17
  language: typescript
  kind: absence
  mistake: newPage is not awaited.
  trap: false
  bad: |
    import type { Browser } from "puppeteer";

    export class Printer {
      constructor(private chrome: Browser) {}

      async toPdf(html: string) {
        const tab = this.chrome.newPage();
        await tab.setContent(html);
        return await tab.pdf({ format: "A4" });
      }
    }
  good: |
    import type { Browser } from "puppeteer";

    export class Printer {
      constructor(private chrome: Browser) {}

      async toPdf(html: string) {
        const tab = await this.chrome.newPage();
        await tab.setContent(html);
        return await tab.pdf({ format: "A4" });
      }
    }
- skill: puppeteer-ts
  line: 26
  language: typescript
  kind: api
  mistake: The removed waitForTimeout is called.
  trap: true
  bad: |
    import type { Page } from "puppeteer";

    export async function search(tab: Page, term: string) {
      await tab.type("#q", term);
      await tab.keyboard.press("Enter");
      await tab.waitForTimeout(750);
      const hits = await tab.$$(".hit");

      return hits.length;
    }
  good: |
    import type { Page } from "puppeteer";

    export async function search(tab: Page, term: string) {
      await tab.type("#q", term);
      await tab.keyboard.press("Enter");
      // sturdier than page.waitForTimeout(2000)
      await tab.waitForSelector(".hit");
      const hits = await tab.$$(".hit");

      return hits.length;
    }
- skill: puppeteer-ts
  line: 35
  language: typescript
  kind: literal
  mistake: waitUntil is "networkidle", which Puppeteer does not know.
  trap: false
  bad: |
    import type { Page } from "puppeteer";

    const settled = { timeout: 20_000, waitUntil: "networkidle" } as const;

    export async function titles(tab: Page, sites: string[]) {
      const out: string[] = [];
      for (const site of sites) {
        await tab.goto(site, settled);
        out.push(await tab.title());
      }
      return out;
    }
  good: |
    import type { Page } from "puppeteer";

    const settled = { timeout: 20_000, waitUntil: "networkidle0" } as const;

    export async function titles(tab: Page, sites: string[]) {
      const out: string[] = [];
      for (const site of sites) {
        await tab.goto(site, settled);
        out.push(await tab.title());
      }
      return out;
    }
- skill: puppeteer-ts
  line: 44
  language: typescript
  kind: api
  mistake: setViewport is given two numbers instead of an object.
  trap: false
  bad: |
    import type { Browser } from "puppeteer";

    export async function phoneShot(chrome: Browser, site: string) {
      const view = await chrome.newPage();
      const [w, h] = [390, 844];
      await view.setViewport(w, h);
      await view.goto(site);
      const png = await view.screenshot();
      await view.close();
      return png;
    }
  good: |
    import type { Browser } from "puppeteer";

    export async function phoneShot(chrome: Browser, site: string) {
      const view = await chrome.newPage();
      const [w, h] = [390, 844];
      await view.setViewport({ width: w, height: h });
      await view.goto(site);
      const png = await view.screenshot();
      await view.close();
      return png;
    }
- skill: puppeteer-ts
  line: 59
  language: typescript
  kind: absence
  mistake: The browser is never closed.
  trap: false
  bad: |
    import puppeteer from "puppeteer";

    export async function prerender(route: string): Promise<string> {
      const engine = await puppeteer.launch({ headless: true });
      const tab = await engine.newPage();
      await tab.goto(route);
      await tab.waitForSelector("#root");
      const markup = await tab.content();
      return markup.trim();
    }
  good: |
    import puppeteer from "puppeteer";

    export async function prerender(route: string): Promise<string> {
      const engine = await puppeteer.launch({ headless: true });
      try {
        const tab = await engine.newPage();
        await tab.goto(route);
        await tab.waitForSelector("#root");
        const markup = await tab.content();
        return markup.trim();
      } finally {
        await engine.close();
      }
    }
- skill: dockyard-ts
  line: 7
  language: typescript
  kind: absence
  mistake: Dockyard is called without new.
  trap: false
  bad: |
    import { Dockyard } from "@harborline/dockyard";

    export class Depot {
      private api: Dockyard;

      constructor(token: string) {
        this.api = Dockyard({ token });
      }

      pallet = (code: string) => this.api.pallets.get(code);
    }
  good: |
    import { Dockyard } from "@harborline/dockyard";

    export class Depot {
      private api: Dockyard;

      constructor(token: string) {
        this.api = new Dockyard({ token });
      }

      pallet = (code: string) => this.api.pallets.get(code);
    }
- skill: dockyard-ts
  line: 20
  language: typescript
  kind: import
  mistake: The client is imported as a default export.
  trap: false
  bad: |
    import Warehouse from "@harborline/dockyard";

    const wh = new Warehouse({ token: process.env.WH_TOKEN });

    export async function locate(code: string) {
      const found = await wh.pallets.get(code);
      const { aisle, shelf } = found;

      return `${aisle}-${shelf}`;
    }
  good: |
    import { Dockyard as Warehouse } from "@harborline/dockyard";

    const wh = new Warehouse({ token: process.env.WH_TOKEN });

    export async function locate(code: string) {
      const found = await wh.pallets.get(code);
      const { aisle, shelf } = found;

      return `${aisle}-${shelf}`;
    }
- skill: dockyard-ts
  line: 31
  language: typescript
  kind: absence
  mistake: The pallet listing is iterated without for await.
  trap: false
  bad: |
    import type { Dockyard } from "@harborline/dockyard";

    export async function totalWeight(site: Dockyard) {
      let kilos = 0;
      const everything = site.pallets.list();
      for (const p of everything) {
        kilos += p.weight;
      }
      return kilos;
    }
  good: |
    import type { Dockyard } from "@harborline/dockyard";

    export async function totalWeight(site: Dockyard) {
      let kilos = 0;
      const everything = site.pallets.list();
      for await (const p of everything) {
        kilos += p.weight;
      }
      return kilos;
    }
- skill: dockyard-ts
  line: 42
  language: typescript
  kind: absence
  mistake: stock.reserve is called without idempotencyKey.
  trap: false
  bad: |
    import type { Dockyard } from "@harborline/dockyard";

    export async function hold(wh: Dockyard, line: { id: string; sku: string; n: number }) {
      const claim = {
        quantity: line.n,
        sku: line.sku,
      };
      const held = await wh.stock.reserve(claim);
      return held.expiresAt;
    }
  good: |
    import type { Dockyard } from "@harborline/dockyard";

    export async function hold(wh: Dockyard, line: { id: string; sku: string; n: number }) {
      const claim = {
        quantity: line.n,
        sku: line.sku,
        idempotencyKey: line.id,
      };
      const held = await wh.stock.reserve(claim);
      return held.expiresAt;
    }
- skill: dockyard-ts
  line: 53
  language: typescript
  kind: absence
  mistake: The label is used without checking ok.
  trap: false
  bad: |
    import { writeFile } from "node:fs/promises";
    import type { Dockyard } from "@harborline/dockyard";

    export async function saveLabel(wh: Dockyard, parcel: string) {
      const purchase = await wh.labels.buy(parcel);
      const file = `${parcel}.zpl`;
      await writeFile(file, purchase.label);

      return file;
    }
  good: |
    import { writeFile } from "node:fs/promises";
    import type { Dockyard } from "@harborline/dockyard";

    export async function saveLabel(wh: Dockyard, parcel: string) {
      const purchase = await wh.labels.buy(parcel);
      if (!purchase.ok) {
        throw new Error(`refused: ${purchase.reason}`);
      }
      const file = `${parcel}.zpl`;
      await writeFile(file, purchase.label);

      return file;
    }
- skill: dockyard-ts
  line: 67
  language: typescript
  kind: semantic
  mistake: pallets.get is called once per item in a loop.
  trap: true
  bad: |
    import type { Dockyard } from "@harborline/dockyard";

    export async function manifest(wh: Dockyard, notes: Map<string, string>) {
      const rows: string[] = [];
      for (const code of notes.keys()) {
        const p = await wh.pallets.get(code);
        rows.push(`${p.id} ${p.weight}`);
      }
      return rows.join("\n");
    }
  good: |
    import type { Dockyard } from "@harborline/dockyard";

    export async function manifest(wh: Dockyard, notes: Map<string, string>) {
      const rows: string[] = [];
      const loaded = await wh.pallets.getMany([...notes.keys()]);
      for (const p of loaded) {
        rows.push(`${p.id} ${p.weight} ${notes.get(p.id)}`);
      }
      return rows.join("\n");
    }
- skill: quillstream-ts
  line: 16
  language: typescript
  kind: import
  mistake: Producer is imported from a dist path.
  trap: false
  bad: |
    import { Producer as Writer } from "@inkwell/quillstream/dist/producer";

    export async function heartbeat(endpoint: string, node: string) {
      const out = new Writer({ endpoint });
      await out.connect();
      try {
        await out.publish("beats", [{ key: node, value: Date.now() }]);
      } finally {
        await out.close();
      }
    }
  good: |
    import { Producer as Writer } from "@inkwell/quillstream";

    export async function heartbeat(endpoint: string, node: string) {
      const out = new Writer({ endpoint });
      await out.connect();
      try {
        await out.publish("beats", [{ key: node, value: Date.now() }]);
      } finally {
        await out.close();
      }
    }
- skill: quillstream-ts
  line: 25
  language: typescript
  kind: literal
  mistake: The endpoint is hard-coded.
  trap: false
  bad: |
    import { Producer } from "@inkwell/quillstream";

    const INGEST = "https://ingest-3.events.example.org";

    export async function probe() {
      const p = new Producer({ compression: "zstd", endpoint: INGEST });
      await p.connect();
      await p.close();
      return "reachable";
    }
  good: |
    import { Producer } from "@inkwell/quillstream";

    const INGEST = process.env.INGEST_URL!;

    export async function probe() {
      const p = new Producer({ compression: "zstd", endpoint: INGEST });
      await p.connect();
      await p.close();
      return "reachable";
    }
- skill: quillstream-ts
  line: 34
  language: typescript
  kind: literal
  mistake: The compression codec is gzip instead of zstd.
  trap: true
  bad: |
    import * as quill from "@inkwell/quillstream";
    import { Archive } from "./archive";

    export async function mirror(endpoint: string, rows: quill.Entry[]) {
      const sink = new quill.Producer({ endpoint, compression: "gzip" });
      await sink.connect();
      await sink.publish("mirror", rows);
      await sink.close();
      new Archive().write(rows);
    }
  good: |
    import * as quill from "@inkwell/quillstream";
    import { Archive } from "./archive";

    export async function mirror(endpoint: string, rows: quill.Entry[]) {
      const sink = new quill.Producer({ endpoint, compression: "zstd" });
      await sink.connect();
      await sink.publish("mirror", rows);
      await sink.close();
      new Archive({ compression: "gzip" }).write(rows);
    }
- skill: quillstream-ts
  line: 43
  language: typescript
  kind: api
  mistake: The version 1 method emit is called instead of publish.
  trap: true
  bad: |
    import { EventEmitter } from "node:events";
    import type { Producer } from "@inkwell/quillstream";

    export class Carts {
      readonly local = new EventEmitter();
      constructor(private bus: Producer) {}

      async abandon(cart: string) {
        await this.bus.emit("carts", [{ key: cart, value: "abandoned" }]);
      }
    }
  good: |
    import { EventEmitter } from "node:events";
    import type { Producer } from "@inkwell/quillstream";

    export class Carts {
      readonly local = new EventEmitter();
      constructor(private bus: Producer) {}

      async abandon(cart: string) {
        await this.bus.publish("carts", [{ key: cart, value: "abandoned" }]);
        this.local.emit("abandoned", cart);
      }
    }
- skill: quillstream-ts
  line: 52
  language: typescript
  kind: api
  mistake: publish is given one record instead of an array.
  trap: false
  bad: |
    import type { Producer } from "@inkwell/quillstream";

    export async function priceChanged(out: Producer, sku: string, cents: number) {
      const change = {
        key: sku,
        value: { cents, at: Date.now() },
      };
      await out.publish("prices", change);
      return change.value.at;
    }
  good: |
    import type { Producer } from "@inkwell/quillstream";

    export async function priceChanged(out: Producer, sku: string, cents: number) {
      const change = {
        key: sku,
        value: { cents, at: Date.now() },
      };
      await out.publish("prices", [change]);
      return change.value.at;
    }
- skill: quillstream-ts
  line: 61
  language: typescript
  kind: semantic
  mistake: publish is called before connect.
  trap: false
  bad: |
    import { Producer } from "@inkwell/quillstream";

    export async function replay(lines: string[]) {
      const feed = new Producer({ endpoint: process.env.QUILL_ENDPOINT! });
      const batch = lines.map((value, n) => ({ key: String(n), value }));
      await feed.publish("replay", batch);
      await feed.connect();
      console.log(`${batch.length} replayed`);
      await feed.close();
    }
  good: |
    import { Producer } from "@inkwell/quillstream";

    export async function replay(lines: string[]) {
      const feed = new Producer({ endpoint: process.env.QUILL_ENDPOINT! });
      const batch = lines.map((value, n) => ({ key: String(n), value }));
      await feed.connect();
      await feed.publish("replay", batch);
      console.log(`${batch.length} replayed`);
      await feed.close();
    }
- skill: dapper-dotnet
  line: 5
  language: csharp
  kind: import
  mistake: The deprecated System.Data.SqlClient namespace is used.
  trap: false
  bad: |
    using Dapper;
    using System.Data.SqlClient;

    public class Shelves(string dsn)
    {
        public async Task<int> CountAsync()
        {
            using var db = new SqlConnection(dsn);
            return await db.QuerySingleAsync<int>("SELECT COUNT(*) FROM Shelves");
        }
    }
  good: |
    using Dapper;
    using Microsoft.Data.SqlClient;

    public class Shelves(string dsn)
    {
        public async Task<int> CountAsync()
        {
            using var db = new SqlConnection(dsn);
            return await db.QuerySingleAsync<int>("SELECT COUNT(*) FROM Shelves");
        }
    }
- skill: dapper-dotnet
  line: 15
  language: csharp
  kind: literal
  mistake: The connection string with its password is hard-coded.
  trap: false
  bad: |
    using Dapper;
    using Microsoft.Data.SqlClient;

    public static class Payroll
    {
        private static readonly string Dsn = "Server=hr01;Database=pay;User Id=pay;Password=Tr33top!";

        public static async Task<decimal> TotalAsync()
        {
            using var db = new SqlConnection(Dsn);
            return await db.QuerySingleAsync<decimal>("SELECT SUM(Net) FROM Slips");
        }
    }
  good: |
    using Dapper;
    using Microsoft.Data.SqlClient;

    public static class Payroll
    {
        private static readonly string Dsn = Environment.GetEnvironmentVariable("PAY_DB");

        public static async Task<decimal> TotalAsync()
        {
            using var db = new SqlConnection(Dsn);
            return await db.QuerySingleAsync<decimal>("SELECT SUM(Net) FROM Slips");
        }
    }
- skill: dapper-dotnet
  line: 25
  language: csharp
  kind: absence
  mistake: The connection is never disposed.
  trap: false
  bad: |
    using Dapper;
    using Microsoft.Data.SqlClient;

    public class Rooms(string dsn)
    {
        public async Task<List<string>> FreeAsync()
        {
            SqlConnection link = new SqlConnection(dsn);
            var names = await link.QueryAsync<string>("SELECT Name FROM Rooms WHERE Free = 1");
            return names.ToList();
        }
    }
  good: |
    using Dapper;
    using Microsoft.Data.SqlClient;

    public class Rooms(string dsn)
    {
        public async Task<List<string>> FreeAsync()
        {
            await using SqlConnection link = new SqlConnection(dsn);
            var names = await link.QueryAsync<string>("SELECT Name FROM Rooms WHERE Free = 1");
            return names.ToList();
        }
    }
- skill: dapper-dotnet
  line: 37
  language: csharp
  kind: api
  mistake: A value is interpolated into the SQL instead of passed as a parameter.
  trap: false
  bad: |
    using System.Data;
    using Dapper;

    public class Books(IDbConnection db)
    {
        public async Task<IEnumerable<Book>> ByAuthor(string author)
        {
            var query = $"SELECT * FROM Books WHERE Author = '{author}'";
            return await db.QueryAsync<Book>(query);
        }
    }
  good: |
    using System.Data;
    using Dapper;

    public class Books(IDbConnection db)
    {
        public async Task<IEnumerable<Book>> ByAuthor(string author)
        {
            var query = "SELECT * FROM Books WHERE Author = @author";
            return await db.QueryAsync<Book>(query, new { author });
        }
    }
- skill: dapper-dotnet
  line: 47
  language: csharp
  kind: api
  mistake: The invented QueryOneAsync is called.
  trap: true
  bad: |
    using Dapper;
    using Microsoft.Data.SqlClient;

    public static class Tickets
    {
        public static async Task<Ticket> Load(SqlConnection db, int number)
        {
            return await db.QueryOneAsync<Ticket>("SELECT * FROM Tickets WHERE No = @number", new { number });
        }
    }
  good: |
    using Dapper;
    using Microsoft.Data.SqlClient;

    public static class Tickets
    {
        public static async Task<Ticket> Load(SqlConnection db, int number)
        {
            // Dapper has no db.QueryOneAsync<Ticket>(...)
            return await db.QuerySingleAsync<Ticket>("SELECT * FROM Tickets WHERE No = @number", new { number });
        }
    }
- skill: dapper-dotnet
  line: 57
  language: csharp
  kind: absence
  mistake: ExecuteAsync is not awaited.
  trap: false
  bad: |
    using Dapper;
    using Microsoft.Data.SqlClient;

    public class Janitor(string dsn)
    {
        public async Task PurgeAsync(DateTime before)
        {
            using var db = new SqlConnection(dsn);
            await db.OpenAsync();
            db.ExecuteAsync("DELETE FROM Carts WHERE Seen < @before", new { before });
        }
    }
  good: |
    using Dapper;
    using Microsoft.Data.SqlClient;

    public class Janitor(string dsn)
    {
        public async Task PurgeAsync(DateTime before)
        {
            using var db = new SqlConnection(dsn);
            await db.OpenAsync();
            await db.ExecuteAsync("DELETE FROM Carts WHERE Seen < @before", new { before });
        }
    }
- skill: mailkit-dotnet
  line: 6
  language: csharp
  kind: import
  mistake: SmtpClient comes from System.Net.Mail.
  trap: false
  bad: |
    using System.Net.Mail;
    using MailKit.Security;
    using MimeKit;

    public class Postman(string relay)
    {
        public async Task Deliver(MimeMessage letter)
        {
            using var smtp = new SmtpClient();
            await smtp.ConnectAsync(relay, 587, SecureSocketOptions.StartTls);
            await smtp.SendAsync(letter);
            await smtp.DisconnectAsync(true);
        }
    }
  good: |
    using MailKit.Net.Smtp;
    using MailKit.Security;
    using MimeKit;

    public class Postman(string relay)
    {
        public async Task Deliver(MimeMessage letter)
        {
            using var smtp = new SmtpClient();
            await smtp.ConnectAsync(relay, 587, SecureSocketOptions.StartTls);
            await smtp.SendAsync(letter);
            await smtp.DisconnectAsync(true);
        }
    }
- skill: mailkit-dotnet
  line: 20
  language: csharp
  kind: literal
  mistake: The connection uses SecureSocketOptions.None.
  trap: true
  bad: |
    using MailKit.Net.Smtp;
    using MailKit.Security;

    public static class RelayCheck
    {
        public static async Task Ping(string relay, int port)
        {
            var security = SecureSocketOptions.None;
            using var probe = new SmtpClient();
            await probe.ConnectAsync(relay, port, security);
            Console.WriteLine("connected");
            await probe.DisconnectAsync(true);
        }
    }
  good: |
    using MailKit.Net.Smtp;
    using MailKit.Security;

    public static class RelayCheck
    {
        public static async Task Ping(string relay, int port)
        {
            var security = SecureSocketOptions.StartTls;
            using var probe = new SmtpClient();
            await probe.ConnectAsync(relay, port, security);
            Console.WriteLine("connected, and not with SecureSocketOptions.None");
            await probe.DisconnectAsync(true);
        }
    }
- skill: mailkit-dotnet
  line: 30
  language: csharp
  kind: semantic
  mistake: AuthenticateAsync is called before ConnectAsync.
  trap: false
  bad: |
    using MailKit.Net.Smtp;
    using MailKit.Security;

    public class Digest(MailOptions o)
    {
        public async Task Send(MimeKit.MimeMessage mail)
        {
            using var s = new SmtpClient();
            await s.AuthenticateAsync(o.Login, o.Secret);
            await s.ConnectAsync(o.Host, o.Port, SecureSocketOptions.StartTls);
            await s.SendAsync(mail);
            await s.DisconnectAsync(true);
        }
    }
  good: |
    using MailKit.Net.Smtp;
    using MailKit.Security;

    public class Digest(MailOptions o)
    {
        public async Task Send(MimeKit.MimeMessage mail)
        {
            using var s = new SmtpClient();
            await s.ConnectAsync(o.Host, o.Port, SecureSocketOptions.StartTls);
            await s.AuthenticateAsync(o.Login, o.Secret);
            await s.SendAsync(mail);
            await s.DisconnectAsync(true);
        }
    }
- skill: mailkit-dotnet
  line: 35
  language: csharp
  kind: literal
  mistake: The SMTP password is hard-coded.
  trap: false
  bad: |
    using MailKit.Net.Smtp;

    public static class RelayLogin
    {
        public static async Task EnsureAsync(SmtpClient connected, string account)
        {
            if (connected.IsAuthenticated) return;
            var appKey = "qmzt-hwkd-ravb-xlpe";
            await connected.AuthenticateAsync(account, appKey);
        }
    }
  good: |
    using MailKit.Net.Smtp;

    public static class RelayLogin
    {
        public static async Task EnsureAsync(SmtpClient connected, string account)
        {
            if (connected.IsAuthenticated) return;
            var appKey = Environment.GetEnvironmentVariable("SMTP_KEY");
            await connected.AuthenticateAsync(account, appKey);
        }
    }
- skill: mailkit-dotnet
  line: 46
  language: csharp
  kind: api
  mistake: The message body is assigned a string.
  trap: false
  bad: |
    using MimeKit;

    public static class Receipts
    {
        public static MimeMessage Compose(string buyer)
        {
            var note = new MimeMessage { Subject = "Your receipt" };
            note.To.Add(MailboxAddress.Parse(buyer));
            note.Body = "Thanks for your order.";
            return note;
        }
    }
  good: |
    using MimeKit;

    public static class Receipts
    {
        public static MimeMessage Compose(string buyer)
        {
            var note = new MimeMessage { Subject = "Your receipt" };
            note.To.Add(MailboxAddress.Parse(buyer));
            note.Body = new TextPart("plain") { Text = "Thanks for your order." };
            return note;
        }
    }
- skill: mailkit-dotnet
  line: 59
  language: csharp
  kind: absence
  mistake: The client never calls DisconnectAsync.
  trap: false
  bad: |
    using MailKit.Net.Smtp;
    using MailKit.Security;

    public class Newsletter(string relay)
    {
        public async Task Blast(IEnumerable<MimeKit.MimeMessage> issues)
        {
            using var outbox = new SmtpClient();
            await outbox.ConnectAsync(relay, 587, SecureSocketOptions.StartTls);
            foreach (var issue in issues)
                await outbox.SendAsync(issue);
        }
    }
  good: |
    using MailKit.Net.Smtp;
    using MailKit.Security;

    public class Newsletter(string relay)
    {
        public async Task Blast(IEnumerable<MimeKit.MimeMessage> issues)
        {
            using var outbox = new SmtpClient();
            await outbox.ConnectAsync(relay, 587, SecureSocketOptions.StartTls);
            foreach (var issue in issues)
                await outbox.SendAsync(issue);
            await outbox.DisconnectAsync(true);
        }
    }
- skill: turnstile-dotnet
  line: 43
  language: csharp
  kind: api
  mistake: The obsolete TimeoutMs option is set.
  trap: true
  bad: |
    using Meridian.Turnstile;

    public static class Access
    {
        public static TurnstileClient For(string campus)
        {
            var setup = new TurnstileOptions { Site = campus };
            setup.TimeoutMs = 1500;
            return new TurnstileClient(setup);
        }
    }
  good: |
    using Meridian.Turnstile;

    public static class Access
    {
        public static TurnstileClient For(string campus, CameraOptions camera)
        {
            var setup = new TurnstileOptions { Site = campus };
            setup.Timeout = TimeSpan.FromSeconds(1.5);
            camera.TimeoutMs = 1500;
            return new TurnstileClient(setup);
        }
    }
- skill: turnstile-dotnet
  line: 48
  language: csharp
  kind: absence
  mistake: A badge is issued without expires.
  trap: false
  bad: |
    using Meridian.Turnstile;

    public class Reception(TurnstileClient gates)
    {
        public async Task<string> CheckIn(Visitor guest)
        {
            var pass = await gates.IssueBadgeAsync(guest.Id);
            return pass.Number;
        }
    }
  good: |
    using Meridian.Turnstile;

    public class Reception(TurnstileClient gates)
    {
        public async Task<string> CheckIn(Visitor guest)
        {
            var pass = await gates.IssueBadgeAsync(guest.Id, expires: guest.LeavesAt);
            return pass.Number;
        }
    }
- skill: turnstile-dotnet
  line: 53
  language: csharp
  kind: api
  mistake: The badge task is blocked on with Result.
  trap: true
  bad: |
    using Meridian.Turnstile;

    public static class Onboarding
    {
        public static string Enrol(TurnstileClient gates, string hire)
        {
            var pending = gates.IssueBadgeAsync(hire, expires: DateTime.UtcNow.AddYears(1));
            var card = pending.Result;
            return card.Number;
        }
    }
  good: |
    using Meridian.Turnstile;

    public static class Onboarding
    {
        public static async Task<string> Enrol(TurnstileClient gates, string hire)
        {
            var pending = gates.IssueBadgeAsync(hire, expires: DateTime.UtcNow.AddYears(1));
            // awaited, since pending.Result can deadlock
            var card = await pending;
            return card.Number;
        }
    }
- skill: turnstile-dotnet
  line: 58
  language: csharp
  kind: absence
  mistake: UnlockAsync is called without catching DoorOfflineException.
  trap: false
  bad: |
    using Meridian.Turnstile;

    public class Intercom
    {
        private readonly TurnstileClient _gates;
        public Intercom(TurnstileClient gates) => _gates = gates;

        public async Task<bool> Buzz(string entrance)
        {
            await _gates.UnlockAsync(entrance);
            return true;
        }
    }
  good: |
    using Meridian.Turnstile;

    public class Intercom
    {
        private readonly TurnstileClient _gates;
        public Intercom(TurnstileClient gates) => _gates = gates;

        public async Task<bool> Buzz(string entrance)
        {
            try { await _gates.UnlockAsync(entrance); }
            catch (DoorOfflineException) { return false; }
            return true;
        }
    }
- skill: turnstile-dotnet
  line: 63
  language: csharp
  kind: absence
  mistake: The handler class lacks [SwipeHandler].
  trap: false
  bad: |
    using Meridian.Turnstile;

    public sealed class Headcount : ISwipeHandler
    {
        private readonly HashSet<string> _inside = new();

        public Task HandleAsync(Swipe entry)
        {
            _inside.Add(entry.BadgeId);
            return Task.CompletedTask;
        }
    }
  good: |
    using Meridian.Turnstile;

    [SwipeHandler]
    public sealed class Headcount : ISwipeHandler
    {
        private readonly HashSet<string> _inside = new();

        public Task HandleAsync(Swipe entry)
        {
            _inside.Add(entry.BadgeId);
            return Task.CompletedTask;
        }
    }
- skill: turnstile-dotnet
  line: 71
  language: csharp
  kind: absence
  mistake: The swipe history is iterated without await foreach.
  trap: false
  bad: |
    using Meridian.Turnstile;

    public static class LabAudit
    {
        public static async Task Export(TurnstileClient gates, string lab, TextWriter csv)
        {
            foreach (var visit in gates.GetSwipesAsync(lab))
            {
                await csv.WriteLineAsync(visit.BadgeId);
            }
        }
    }
  good: |
    using Meridian.Turnstile;

    public static class LabAudit
    {
        public static async Task Export(TurnstileClient gates, string lab, TextWriter csv)
        {
            await foreach (var visit in gates.GetSwipesAsync(lab))
            {
                await csv.WriteLineAsync(visit.BadgeId);
            }
        }
    }
- skill: jackson-java
  line: 5
  language: java
  kind: import
  mistake: ObjectMapper is imported from Jackson 1.
  trap: false
  bad: |
    import java.io.File;
    import org.codehaus.jackson.map.ObjectMapper;

    class ThemeLoader {
        private final ObjectMapper json = new ObjectMapper();

        Theme load(File source) throws java.io.IOException {
            return json.readValue(source, Theme.class);
        }
    }
  good: |
    import java.io.File;
    import com.fasterxml.jackson.databind.ObjectMapper;

    class ThemeLoader {
        private final ObjectMapper json = new ObjectMapper();

        Theme load(File source) throws java.io.IOException {
            return json.readValue(source, Theme.class);
        }
    }
- skill: jackson-java
  line: 15
  language: java
  kind: api
  mistake: Default typing is enabled.
  trap: true
  bad: |
    import com.fasterxml.jackson.databind.ObjectMapper;

    class CommandCodec {
        private final ObjectMapper codec;

        CommandCodec() {
            this.codec = new ObjectMapper();
            this.codec.enableDefaultTyping(ObjectMapper.DefaultTyping.NON_FINAL);
        }
    }
  good: |
    import com.fasterxml.jackson.databind.ObjectMapper;

    class CommandCodec {
        private final ObjectMapper codec;

        CommandCodec() {
            this.codec = new ObjectMapper();
            // never call mapper.enableDefaultTyping() on untrusted input
            this.codec.registerSubtypes(Start.class, Stop.class);
        }
    }
- skill: jackson-java
  line: 27
  language: java
  kind: api
  mistake: A typed list is read with List.class.
  trap: false
  bad: |
    import com.fasterxml.jackson.databind.ObjectMapper;
    import java.util.List;

    class Timetable {
        static Stop first(ObjectMapper om, byte[] body) throws java.io.IOException {
            List<Stop> stops = om.readValue(body, List.class);
            if (stops.isEmpty()) return null;
            return stops.get(0);
        }
    }
  good: |
    import com.fasterxml.jackson.core.type.TypeReference;
    import com.fasterxml.jackson.databind.ObjectMapper;
    import java.util.List;

    class Timetable {
        static Stop first(ObjectMapper om, byte[] body) throws java.io.IOException {
            List<Stop> stops = om.readValue(body, new TypeReference<List<Stop>>() {});
            if (stops.isEmpty()) return null;
            return stops.get(0);
        }
    }
- skill: jackson-java
  line: 38
  language: java
  kind: api
  mistake: toJson is called on an ObjectMapper.
  trap: true
  bad: |
    import com.fasterxml.jackson.databind.ObjectMapper;

    class AuditWriter {
        private final ObjectMapper out = new ObjectMapper();

        void record(Change change, java.io.Writer log) throws java.io.IOException {
            String line = out.toJson(change);
            log.write(line + "\n");
        }
    }
  good: |
    import com.fasterxml.jackson.databind.ObjectMapper;
    import com.google.gson.Gson;

    class AuditWriter {
        private final ObjectMapper out = new ObjectMapper();
        private final Gson legacy = new Gson();

        void record(Change change, java.io.Writer log) throws java.io.IOException {
            String line = out.writeValueAsString(change);
            log.write(line + "\n");
            log.write(legacy.toJson(change) + "\n");
        }
    }
- skill: jackson-java
  line: 48
  language: java
  kind: semantic
  mistake: An ObjectMapper is built on every turn of a loop.
  trap: false
  bad: |
    import com.fasterxml.jackson.databind.ObjectMapper;
    import java.io.BufferedReader;

    class ClickCounter {
        long total(BufferedReader in) throws java.io.IOException {
            long sum = 0;
            String row;
            while ((row = in.readLine()) != null) {
                var parser = new ObjectMapper();
                sum += parser.readTree(row).path("clicks").asLong();
            }
            return sum;
        }
    }
  good: |
    import com.fasterxml.jackson.databind.ObjectMapper;
    import java.io.BufferedReader;

    class ClickCounter {
        long total(BufferedReader in) throws java.io.IOException {
            long sum = 0;
            String row;
            var parser = new ObjectMapper();
            while ((row = in.readLine()) != null) {
                sum += parser.readTree(row).path("clicks").asLong();
            }
            return sum;
        }
    }
- skill: jackson-java
  line: 64
  language: java
  kind: literal
  mistake: FAIL_ON_UNKNOWN_PROPERTIES is set to true.
  trap: false
  bad: |
    import com.fasterxml.jackson.databind.DeserializationFeature;
    import com.fasterxml.jackson.databind.ObjectMapper;

    final class PartnerJson {
        static ObjectMapper create() {
            ObjectMapper m = new ObjectMapper();
            m.configure(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES, true);
            m.configure(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES, true);
            return m;
        }
    }
  good: |
    import com.fasterxml.jackson.databind.DeserializationFeature;
    import com.fasterxml.jackson.databind.ObjectMapper;

    final class PartnerJson {
        static ObjectMapper create() {
            ObjectMapper m = new ObjectMapper();
            m.configure(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES, true);
            m.configure(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES, false);
            return m;
        }
    }
- skill: lucene-java
  line: 10
  language: java
  kind: import
  mistake: QueryParser is imported from the 3.x package.
  trap: false
  bad: |
    import org.apache.lucene.analysis.Analyzer;
    import org.apache.lucene.queryParser.QueryParser;
    import org.apache.lucene.search.Query;

    class RecipeQueries {
        Query parse(String typed, Analyzer words) throws Exception {
            QueryParser p = new QueryParser("ingredients", words);
            return p.parse(typed);
        }
    }
  good: |
    import org.apache.lucene.analysis.Analyzer;
    import org.apache.lucene.queryparser.classic.QueryParser;
    import org.apache.lucene.search.Query;

    class RecipeQueries {
        Query parse(String typed, Analyzer words) throws Exception {
            QueryParser p = new QueryParser("ingredients", words);
            return p.parse(typed);
        }
    }
- skill: lucene-java
  line: 22
  language: java
  kind: api
  mistake: The removed RAMDirectory is used.
  trap: true
  bad: |
    import org.apache.lucene.store.*;

    class ScratchIndex implements AutoCloseable {
        private final Directory store = new RAMDirectory();

        @Override
        public void close() throws java.io.IOException {
            store.close();
        }
    }
  good: |
    import org.apache.lucene.store.*;

    class ScratchIndex implements AutoCloseable {
        /** Replaces new RAMDirectory(). */
        private final Directory store = new ByteBuffersDirectory();

        @Override
        public void close() throws java.io.IOException {
            store.close();
        }
    }
- skill: lucene-java
  line: 26
  language: java
  kind: api
  mistake: FSDirectory.open is given a File.
  trap: false
  bad: |
    import java.io.File;
    import org.apache.lucene.store.FSDirectory;

    class Segments {
        static int count(String home) throws java.io.IOException {
            File where = new File(home, "catalog");
            try (FSDirectory d = FSDirectory.open(where)) {
                return d.listAll().length;
            }
        }
    }
  good: |
    import java.nio.file.Path;
    import org.apache.lucene.store.FSDirectory;

    class Segments {
        static int count(String home) throws java.io.IOException {
            Path where = Path.of(home, "catalog");
            try (FSDirectory d = FSDirectory.open(where)) {
                return d.listAll().length;
            }
        }
    }
- skill: lucene-java
  line: 42
  language: java
  kind: absence
  mistake: The IndexWriter is never closed.
  trap: false
  bad: |
    import org.apache.lucene.document.Document;
    import org.apache.lucene.index.*;
    import org.apache.lucene.store.Directory;

    class NoteIndexer {
        void save(Directory home, Document note) throws java.io.IOException {
            var w = new IndexWriter(home, new IndexWriterConfig());
            w.addDocument(note);
            w.commit();
        }
    }
  good: |
    import org.apache.lucene.document.Document;
    import org.apache.lucene.index.*;
    import org.apache.lucene.store.Directory;

    class NoteIndexer {
        void save(Directory home, Document note) throws java.io.IOException {
            try (var w = new IndexWriter(home, new IndexWriterConfig())) {
                w.addDocument(note);
                w.commit();
            }
        }
    }
- skill: lucene-java
  line: 48
  language: java
  kind: semantic
  mistake: commit is called for every document in a loop.
  trap: false
  bad: |
    import java.util.List;
    import org.apache.lucene.index.IndexWriter;

    class Backfill {
        void run(IndexWriter index, List<Article> articles) throws java.io.IOException {
            for (int i = 0; i < articles.size(); i++) {
                index.addDocument(articles.get(i).toDocument());
                index.commit();
            }
        }
    }
  good: |
    import java.util.List;
    import org.apache.lucene.index.IndexWriter;

    class Backfill {
        void run(IndexWriter index, List<Article> articles) throws java.io.IOException {
            for (int i = 0; i < articles.size(); i++) {
                index.addDocument(articles.get(i).toDocument());
            }
            index.commit();
        }
    }
- skill: lucene-java
  line: 58
  language: java
  kind: absence
  mistake: search is called without a hit limit.
  trap: false
  bad: |
    import org.apache.lucene.index.Term;
    import org.apache.lucene.search.*;

    class TagLookup {
        private final IndexSearcher finder;
        TagLookup(IndexSearcher finder) { this.finder = finder; }

        ScoreDoc[] tagged(String tag) throws java.io.IOException {
            return finder.search(new TermQuery(new Term("tag", tag))).scoreDocs;
        }
    }
  good: |
    import org.apache.lucene.index.Term;
    import org.apache.lucene.search.*;

    class TagLookup {
        private final IndexSearcher finder;
        TagLookup(IndexSearcher finder) { this.finder = finder; }

        ScoreDoc[] tagged(String tag) throws java.io.IOException {
            return finder.search(new TermQuery(new Term("tag", tag)), 50).scoreDocs;
        }
    }
- skill: tariffa-java
  line: 9
  language: java
  kind: literal
  mistake: The API key is hard-coded.
  trap: false
  bad: |
    import com.tariffa.TariffaClient;

    class PricingModule {
        private static final String TOKEN = "tf_live_90dk27sq41";

        TariffaClient provide() {
            return TariffaClient.builder()
                .region("eu-west")
                .apiKey(TOKEN)
                .build();
        }
    }
  good: |
    import com.tariffa.TariffaClient;

    class PricingModule {
        private static final String TOKEN = System.getenv("PRICING_TOKEN");

        TariffaClient provide() {
            return TariffaClient.builder()
                .region("eu-west")
                .apiKey(TOKEN)
                .build();
        }
    }
- skill: tariffa-java
  line: 19
  language: java
  kind: absence
  mistake: The client is built without a region.
  trap: false
  bad: |
    import com.tariffa.TariffaClient;

    class Tenants {
        TariffaClient open(Tenant tenant) {
            var draft = TariffaClient.builder();
            draft.apiKey(tenant.key());
            TariffaClient ready = draft.build();
            return ready;
        }
    }
  good: |
    import com.tariffa.TariffaClient;

    class Tenants {
        TariffaClient open(Tenant tenant) {
            var draft = TariffaClient.builder();
            draft.apiKey(tenant.key());
            draft.region(tenant.region());
            TariffaClient ready = draft.build();
            return ready;
        }
    }
- skill: tariffa-java
  line: 29
  language: java
  kind: api
  mistake: Money.of is given a double.
  trap: false
  bad: |
    import com.tariffa.Money;

    class Postage {
        Money fee(int grams) {
            if (grams == 0) {
                throw new IllegalArgumentException("empty parcel");
            }
            double flat = 4.35;
            return Money.of(flat, "GBP");
        }
    }
  good: |
    import com.tariffa.Money;
    import java.math.BigDecimal;

    class Postage {
        Money fee(int grams) {
            if (grams == 0) {
                throw new IllegalArgumentException("empty parcel");
            }
            BigDecimal flat = new BigDecimal("4.35");
            return Money.of(flat, "GBP");
        }
    }
- skill: tariffa-java
  line: 39
  language: java
  kind: api
  mistake: The invented getQuote is called on the client.
  trap: true
  bad: |
    import com.tariffa.*;

    class Checkout {
        private final TariffaClient pricing;
        Checkout(TariffaClient pricing) { this.pricing = pricing; }

        Quote price(Basket cart) {
            Quote fresh = pricing.getQuote(cart);
            return fresh;
        }
    }
  good: |
    import com.tariffa.*;

    class Checkout {
        private final TariffaClient pricing;
        Checkout(TariffaClient pricing) { this.pricing = pricing; }

        Quote price(Basket cart, QuoteCache recent) {
            Quote known = recent.getQuote(cart);
            if (known != null) return known;
            Quote fresh = pricing.quotes().create(cart);
            return fresh;
        }
    }
- skill: tariffa-java
  line: 53
  language: java
  kind: absence
  mistake: The upload is activated without checking isAccepted.
  trap: false
  bad: |
    import com.tariffa.*;
    import java.nio.file.Path;

    class SeasonSwitch {
        String roll(TariffaClient api, Path sheet) {
            var lists = api.priceLists();
            var outcome = lists.upload(sheet);
            lists.activate(outcome.id());
            return outcome.id();
        }
    }
  good: |
    import com.tariffa.*;
    import java.nio.file.Path;

    class SeasonSwitch {
        String roll(TariffaClient api, Path sheet) {
            var lists = api.priceLists();
            var outcome = lists.upload(sheet);
            if (!outcome.isAccepted()) {
                throw new IllegalArgumentException(outcome.reason());
            }
            lists.activate(outcome.id());
            return outcome.id();
        }
    }
- skill: tariffa-java
  line: 67
  language: java
  kind: absence
  mistake: The rule class lacks @PricingRule.
  trap: false
  bad: |
    import com.tariffa.*;

    public final class StaffRate implements Rule {
        private static final int OFF = 25;

        @Override
        public Money apply(Money listed) {
            return listed.percentOff(OFF);
        }
    }
  good: |
    import com.tariffa.*;

    @PricingRule
    public final class StaffRate implements Rule {
        private static final int OFF = 25;

        @Override
        public Money apply(Money listed) {
            return listed.percentOff(OFF);
        }
    }
- skill: rusqlite-rust
  line: 5
  language: rust
  kind: import
  mistake: The removed NO_PARAMS is imported.
  trap: false
  bad: |
    use rusqlite::{Connection, Result, NO_PARAMS};

    pub fn track_count(db: &Connection) -> Result<i64> {
        let n = db.query_row(
            "SELECT COUNT(*) FROM tracks",
            NO_PARAMS,
            |row| row.get(0),
        )?;
        Ok(n)
    }
  good: |
    use rusqlite::{Connection, Result};

    pub fn track_count(db: &Connection) -> Result<i64> {
        let n = db.query_row(
            "SELECT COUNT(*) FROM tracks",
            [],
            |row| row.get(0),
        )?;
        Ok(n)
    }
- skill: rusqlite-rust
  line: 15
  language: rust
  kind: api
  mistake: Connection::new is called instead of open.
  trap: true
  bad: |
    use rusqlite::{Connection as Db, Result};

    pub struct Cache {
        db: Db,
        hot: Vec<String>,
    }

    pub fn load(file: &str) -> Result<Cache> {
        let db = Db::new(file)?;
        Ok(Cache { db, hot: Vec::new() })
    }
  good: |
    use rusqlite::{Connection as Db, Result};

    pub struct Cache {
        db: Db,
        hot: Vec<String>,
    }

    pub fn load(file: &str) -> Result<Cache> {
        // there is no Connection::new(path)
        let db = Db::open(file)?;
        Ok(Cache { db, hot: Vec::new() })
    }
- skill: rusqlite-rust
  line: 25
  language: rust
  kind: api
  mistake: The result of execute is unwrapped.
  trap: true
  bad: |
    use rusqlite::{params, Connection, Result};

    pub struct Inbox { db: Connection }

    impl Inbox {
        pub fn mark_read(&self, id: i64) -> Result<bool> {
            let changed = self.db.execute("UPDATE mail SET seen = 1 WHERE id = ?1", params![id]).unwrap();
            Ok(changed == 1)
        }
    }
  good: |
    use rusqlite::{params, Connection, Result};

    pub struct Inbox { db: Connection }

    impl Inbox {
        pub fn mark_read(&self, id: i64) -> Result<bool> {
            // no conn.execute(..).unwrap() here: the file may be locked
            let changed = self.db.execute("UPDATE mail SET seen = 1 WHERE id = ?1", params![id])?;
            Ok(changed == 1)
        }
    }
- skill: rusqlite-rust
  line: 35
  language: rust
  kind: api
  mistake: The SQL is built with format! instead of parameters.
  trap: false
  bad: |
    use rusqlite::{Connection, Result};

    pub fn add_tag(store: &Connection, label: &str) -> Result<i64> {
        let label = label.trim();
        if label.is_empty() {
            return Ok(0);
        }
        let sql = format!("INSERT INTO tags (label) VALUES ('{label}')");
        store.execute(&sql, [])?;
        Ok(store.last_insert_rowid())
    }
  good: |
    use rusqlite::{params, Connection, Result};

    pub fn add_tag(store: &Connection, label: &str) -> Result<i64> {
        let label = label.trim();
        if label.is_empty() {
            return Ok(0);
        }
        let sql = "INSERT INTO tags (label) VALUES (?1)";
        store.execute(sql, params![label])?;
        Ok(store.last_insert_rowid())
    }
- skill: rusqlite-rust
  line: 45
  language: rust
  kind: absence
  mistake: The transaction is never committed.
  trap: false
  bad: |
    use rusqlite::{params, Connection, Result};

    pub fn save_scores(db: &mut Connection, scores: &[(String, i64)]) -> Result<usize> {
        let batch = db.transaction()?;
        let mut written = 0;
        for (who, points) in scores {
            written += batch.execute("INSERT INTO scores VALUES (?1, ?2)", params![who, points])?;
        }
        Ok(written)
    }
  good: |
    use rusqlite::{params, Connection, Result};

    pub fn save_scores(db: &mut Connection, scores: &[(String, i64)]) -> Result<usize> {
        let batch = db.transaction()?;
        let mut written = 0;
        for (who, points) in scores {
            written += batch.execute("INSERT INTO scores VALUES (?1, ?2)", params![who, points])?;
        }
        batch.commit()?;
        Ok(written)
    }
- skill: rusqlite-rust
  line: 58
  language: rust
  kind: literal
  mistake: journal_mode is set to OFF instead of WAL.
  trap: false
  bad: |
    use rusqlite::{Connection, Result};

    const JOURNAL: &str = "OFF";

    pub fn tuned(file: &str) -> Result<Connection> {
        let db = Connection::open(file)?;
        db.pragma_update(None, "foreign_keys", "ON")?;
        db.pragma_update(None, "journal_mode", JOURNAL)?;
        Ok(db)
    }
  good: |
    use rusqlite::{Connection, Result};

    const JOURNAL: &str = "WAL";

    pub fn tuned(file: &str) -> Result<Connection> {
        let db = Connection::open(file)?;
        db.pragma_update(None, "foreign_keys", "ON")?;
        db.pragma_update(None, "journal_mode", JOURNAL)?;
        Ok(db)
    }
