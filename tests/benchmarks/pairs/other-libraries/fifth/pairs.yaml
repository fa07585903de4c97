# Model-labelled, written without sight of the rule engine. Syntax-checked, never run.
- skill: psycopg-py
  line: 13
  language: python
  kind: import
  mistake: The pool is imported from psycopg.pool instead of psycopg_pool.
  trap: false
  bad: |
    import os
    from psycopg.pool import ConnectionPool as Pool


    def count_members():
        with Pool(os.environ["CLUB_DSN"], max_size=4) as shared:
            with shared.connection() as db:
                row = db.execute("SELECT count(*) FROM members").fetchone()
        print("members:", row[0])
        return row[0]
  good: |
    import os
    from psycopg_pool import ConnectionPool as Pool


    def count_members():
        with Pool(os.environ["CLUB_DSN"], max_size=4) as shared:
            with shared.connection() as db:
                row = db.execute("SELECT count(*) FROM members").fetchone()
        print("members:", row[0])
        return row[0]
- skill: psycopg-py
  line: 28
  language: python
  kind: literal
  mistake: The connection string, with its password, is a hard-coded constant.
  trap: false
  bad: |
    import os
    import psycopg

    WAREHOUSE = "postgresql://etl:Tr0ub4dor@10.4.2.18:5432/warehouse"


    def refresh_views():
        with psycopg.connect(WAREHOUSE) as db:
            db.execute("REFRESH MATERIALIZED VIEW daily_sales")
            db.execute("REFRESH MATERIALIZED VIEW daily_returns")
  good: |
    import os
    import psycopg

    WAREHOUSE = os.environ["WAREHOUSE_DSN"]


    def refresh_views():
        with psycopg.connect(WAREHOUSE) as db:
            db.execute("REFRESH MATERIALIZED VIEW daily_sales")
            db.execute("REFRESH MATERIALIZED VIEW daily_returns")
- skill: psycopg-py
  line: 44
  language: python
  kind: api
  mistake: A value is put into the SQL with an f-string instead of a bound parameter.
  trap: false
  bad: |
    import psycopg


    class Loans:
        def __init__(self, db: psycopg.Connection):
            self.db = db

        def for_branch(self, branch):
            with self.db.cursor() as c:
                query = f"SELECT isbn FROM loans WHERE branch = '{branch}'"
                c.execute(query)
                return c.fetchall()
  good: |
    import psycopg


    class Loans:
        def __init__(self, db: psycopg.Connection):
            self.db = db

        def for_branch(self, branch):
            with self.db.cursor() as c:
                query = "SELECT isbn FROM loans WHERE branch = %s"
                c.execute(query, (branch,))
                return c.fetchall()
- skill: psycopg-py
  line: 61
  language: python
  kind: api
  mistake: cursor() is given psycopg2's cursor_factory instead of row_factory.
  trap: true
  bad: |
    import psycopg
    from psycopg.rows import dict_row


    def open_tickets(db: psycopg.Connection):
        with db.cursor(cursor_factory=dict_row) as rows:
            rows.execute("SELECT id, title FROM tickets WHERE NOT closed")
            found = rows.fetchall()
        titles = {r["id"]: r["title"] for r in found}
        return titles
  good: |
    import psycopg
    from psycopg.rows import dict_row


    def open_tickets(db: psycopg.Connection):
        # before the upgrade: db.cursor(cursor_factory=dict_row)
        with db.cursor(row_factory=dict_row) as rows:
            rows.execute("SELECT id, title FROM tickets WHERE NOT closed")
            found = rows.fetchall()
        titles = {r["id"]: r["title"] for r in found}
        return titles
- skill: psycopg-py
  line: 77
  language: python
  kind: absence
  mistake: execute on an async cursor is not awaited.
  trap: true
  bad: |
    from psycopg import AsyncConnection


    async def expire_holds(dsn: str, days: int) -> int:
        statement = "DELETE FROM holds WHERE age_days > %s"
        async with await AsyncConnection.connect(dsn) as link:
            async with link.cursor() as work:
                work.execute(statement, (days,))
                removed = work.rowcount
        return removed
  good: |
    from psycopg import AsyncConnection


    async def expire_holds(dsn: str, days: int) -> int:
        statement = "DELETE FROM holds WHERE age_days > %s"
        async with await AsyncConnection.connect(dsn) as link:
            async with link.cursor() as work:
                # a bare work.execute(statement, (days,)) would never run
                await work.execute(statement, (days,))
                removed = work.rowcount
        return removed
- skill: psycopg-py
  line: 93
  language: python
  kind: api
  mistake: One parameter is passed bare instead of in a tuple.
  trap: false
  bad: |
    import os
    import psycopg


    def failed_jobs():
        with psycopg.connect(os.environ["JOBS_DSN"]) as db:
            with db.cursor() as reader:
                reader.execute("SELECT id FROM jobs WHERE state = %s", "failed")
                ids = [r[0] for r in reader]
        return ids
  good: |
    import os
    import psycopg


    def failed_jobs():
        with psycopg.connect(os.environ["JOBS_DSN"]) as db:
            with db.cursor() as reader:
                reader.execute("SELECT id FROM jobs WHERE state = %s", ["failed"])
                ids = [r[0] for r in reader]
        return ids
- skill: pillow-py
  line: 9
  language: python
  kind: import
  mistake: Image is imported from pillow instead of PIL.
  trap: false
  bad: |
    from pathlib import Path
    from pillow import Image, ImageOps


    def greyscale_folder(folder: Path):
        for scan in folder.glob("*.png"):
            with Image.open(scan) as page:
                grey = ImageOps.grayscale(page)
                grey.save(scan.with_suffix(".tif"))
        print("done")
  good: |
    from pathlib import Path
    from PIL import Image, ImageOps


    def greyscale_folder(folder: Path):
        for scan in folder.glob("*.png"):
            with Image.open(scan) as page:
                grey = ImageOps.grayscale(page)
                grey.save(scan.with_suffix(".tif"))
        print("done")
- skill: pillow-py
  line: 23
  language: python
  kind: api
  mistake: The removed Image.ANTIALIAS constant is used.
  trap: true
  bad: |
    from PIL import Image as Img


    def halve(source, target):
        smoothing = Img.ANTIALIAS
        with Img.open(source) as photo:
            w, h = photo.size
            reduced = photo.resize((w // 2, h // 2), smoothing)
            reduced.save(target)
        return target
  good: |
    from PIL import Image as Img


    def halve(source, target):
        """Same quality as Image.ANTIALIAS gave on old releases."""
        smoothing = Img.Resampling.LANCZOS
        with Img.open(source) as photo:
            w, h = photo.size
            reduced = photo.resize((w // 2, h // 2), smoothing)
            reduced.save(target)
        return target
- skill: pillow-py
  line: 39
  language: python
  kind: api
  mistake: Image.new is given width and height as separate arguments.
  trap: false
  bad: |
    from PIL import Image


    def contact_sheet(tiles, cell=128):
        width = cell * len(tiles)
        sheet = Image.new("RGBA", width, cell)
        for index, tile in enumerate(tiles):
            offset = (index * cell, 0)
            sheet.paste(tile, offset)
        return sheet
  good: |
    from PIL import Image


    def contact_sheet(tiles, cell=128):
        width = cell * len(tiles)
        sheet = Image.new("RGBA", (width, cell))
        for index, tile in enumerate(tiles):
            offset = (index * cell, 0)
            sheet.paste(tile, offset)
        return sheet
- skill: pillow-py
  line: 53
  language: python
  kind: literal
  mistake: The save format is JPG instead of JPEG.
  trap: false
  bad: |
    import io
    from PIL import Image


    def avatar_bytes(upload) -> bytes:
        out = io.BytesIO()
        with Image.open(upload) as raw:
            flat = raw.convert("RGB")
            flat.save(out, optimize=True, format='JPG')
        return out.getvalue()
  good: |
    import io
    from PIL import Image


    def avatar_bytes(upload) -> bytes:
        out = io.BytesIO()
        with Image.open(upload) as raw:
            flat = raw.convert("RGB")
            flat.save(out, optimize=True, format='JPEG')
        return out.getvalue()
- skill: pillow-py
  line: 67
  language: python
  kind: api
  mistake: The removed ImageDraw.textsize is called.
  trap: true
  bad: |
    from PIL import ImageDraw, ImageFont
    from branding import Theme


    def stamp(picture, caption: str, theme: Theme):
        face = ImageFont.load_default(size=18)
        pen = ImageDraw.Draw(picture)
        wide = pen.textsize(caption, font=face)[0]
        pen.text((picture.width - wide - 8, 8), caption, font=face)
        return picture
  good: |
    from PIL import ImageDraw, ImageFont
    from branding import Theme


    def stamp(picture, caption: str, theme: Theme):
        face = ImageFont.load_default(size=theme.textsize("caption"))
        pen = ImageDraw.Draw(picture)
        wide = pen.textbbox((0, 0), caption, font=face)[2]
        pen.text((picture.width - wide - 8, 8), caption, font=face)
        return picture
- skill: pillow-py
  line: 83
  language: python
  kind: absence
  mistake: Images are opened in a loop and never closed.
  trap: false
  bad: |
    from pathlib import Path
    from PIL import Image


    def portraits(album: Path):
        tall = []
        for entry in sorted(album.glob("*.jpg")):
            shot = Image.open(entry)
            w, h = shot.size
            if h > w:
                tall.append(entry.name)
        return tall
  good: |
    from pathlib import Path
    from PIL import Image


    def portraits(album: Path):
        tall = []
        for entry in sorted(album.glob("*.jpg")):
            with Image.open(entry) as shot:
                w, h = shot.size
            if h > w:
                tall.append(entry.name)
        return tall
- skill: celery-py
  line: 58
  language: python
  kind: import
  mistake: The task decorator comes from the removed celery.decorators module.
  trap: false
  bad: |
    import shutil
    from celery.decorators import task


    @task(ignore_result=True)
    def clear_exports(folders):
        for folder in folders:
            shutil.rmtree(folder, ignore_errors=True)
        print("cleared", len(folders))
        return None
  good: |
    import shutil
    from celery import shared_task


    @shared_task(ignore_result=True)
    def clear_exports(folders):
        for folder in folders:
            shutil.rmtree(folder, ignore_errors=True)
        print("cleared", len(folders))
        return None
- skill: celery-py
  line: 68
  language: python
  kind: literal
  mistake: The broker URL with credentials is hard-coded.
  trap: false
  bad: |
    import os
    import celery


    def make_worker():
        url = "amqp://billing:Zx81kQp@mq.prod.corp:5672/billing"
        worker = celery.Celery("billing", broker=url)
        worker.conf.timezone = "UTC"
        worker.autodiscover_tasks(["billing"])
        return worker
  good: |
    import os
    import celery


    def make_worker():
        url = os.environ["BILLING_BROKER"]
        worker = celery.Celery("billing", broker=url)
        worker.conf.timezone = "UTC"
        worker.autodiscover_tasks(["billing"])
        return worker
- skill: celery-py
  line: 74
  language: python
  kind: api
  mistake: countdown is passed to delay, which hands it to the task.
  trap: false
  bad: |
    from celery import shared_task


    @shared_task
    def nudge(cart_id):
        print("reminding", cart_id)


    def on_abandoned(cart):
        nudge.delay(cart.id, countdown=3600)
  good: |
    from celery import shared_task


    @shared_task
    def nudge(cart_id):
        print("reminding", cart_id)


    def on_abandoned(cart):
        nudge.apply_async(args=[cart.id], countdown=3600)
- skill: celery-py
  line: 80
  language: python
  kind: absence
  mistake: A task that uses self.retry is declared without bind=True.
  trap: false
  bad: |
    from celery import shared_task
    from erp import push_invoice


    @shared_task(max_retries=8, acks_late=True)
    def sync_invoice(self, number):
        try:
            push_invoice(number)
        except TimeoutError as problem:
            raise self.retry(exc=problem, countdown=30)
  good: |
    from celery import shared_task
    from erp import push_invoice


    @shared_task(max_retries=8, acks_late=True, bind=True)
    def sync_invoice(self, number):
        try:
            push_invoice(number)
        except TimeoutError as problem:
            raise self.retry(exc=problem, countdown=30)
- skill: celery-py
  line: 91
  language: python
  kind: literal
  mistake: The task serializer is set to pickle.
  trap: true
  bad: |
    import os
    from celery import Celery

    reports = Celery("reports", broker=os.environ["REPORTS_BROKER"])
    reports.conf.update(
        timezone="Europe/Oslo",
        task_serializer="pickle",
        worker_prefetch_multiplier=1,
        accept_content=["json"],
    )
  good: |
    import os
    from celery import Celery

    reports = Celery("reports", broker=os.environ["REPORTS_BROKER"])
    # task_serializer="pickle" was dropped after the audit
    reports.conf.update(
        timezone="Europe/Oslo",
        task_serializer="json",
        worker_prefetch_multiplier=1,
        accept_content=["json"],
    )
- skill: celery-py
  line: 97
  language: python
  kind: semantic
  mistake: A task blocks on another task's result with get().
  trap: false
  bad: |
    from celery import chain, shared_task
    from media.tasks import publish, transcode


    @shared_task
    def release_clip(clip_id):
        print("releasing", clip_id)
        pending = transcode.delay(clip_id)
        path = pending.get(timeout=600)
        publish.delay(path)
  good: |
    from celery import chain, shared_task
    from media.tasks import publish, transcode


    @shared_task
    def release_clip(clip_id):
        print("releasing", clip_id)
        steps = [transcode.s(clip_id), publish.s()]
        flow = chain(*steps)
        flow.delay()
- skill: docker-py
  line: 15
  language: python
  kind: api
  mistake: The removed docker.Client class is used.
  trap: true
  bad: |
    import docker as dk


    def daemon_summary():
        engine = dk.Client()
        try:
            facts = engine.info()
        finally:
            engine.close()
        return facts["ServerVersion"], facts["Containers"]
  good: |
    import docker as dk


    def daemon_summary():
        print("docker.Client() is gone; reading DOCKER_HOST instead")
        engine = dk.from_env()
        try:
            facts = engine.info()
        finally:
            engine.close()
        return facts["ServerVersion"], facts["Containers"]
- skill: docker-py
  line: 31
  language: python
  kind: import
  mistake: NotFound is imported from docker.exceptions instead of docker.errors.
  trap: false
  bad: |
    import docker
    from docker.exceptions import NotFound


    def exists(engine: docker.DockerClient, name: str) -> bool:
        try:
            engine.containers.get(name)
        except NotFound:
            return False
        return True
  good: |
    import docker
    from docker.errors import NotFound


    def exists(engine: docker.DockerClient, name: str) -> bool:
        try:
            engine.containers.get(name)
        except NotFound:
            return False
        return True
- skill: docker-py
  line: 45
  language: python
  kind: api
  mistake: ports is a list of strings instead of a dictionary.
  trap: false
  bad: |
    import docker


    class Sandbox:
        def __init__(self):
            self.engine = docker.from_env()

        def start_cache(self):
            published = ["11311:11211"]
            return self.engine.containers.run("memcached:1.6", ports=published, detach=True)
  good: |
    import docker


    class Sandbox:
        def __init__(self):
            self.engine = docker.from_env()

        def start_cache(self):
            published = {"11211/tcp": 11311}
            return self.engine.containers.run("memcached:1.6", ports=published, detach=True)
- skill: docker-py
  line: 60
  language: python
  kind: literal
  mistake: The result of wait() is read with the key ExitCode instead of StatusCode.
  trap: true
  bad: |
    import docker


    def run_migrations(image):
        engine = docker.from_env()
        job = engine.containers.run(image, "migrate", detach=True)
        outcome = job.wait(timeout=300)
        summary = {"image": image}
        summary["code"] = outcome["ExitCode"]
        job.remove()
        return summary
  good: |
    import docker


    def run_migrations(image):
        engine = docker.from_env()
        job = engine.containers.run(image, "migrate", detach=True)
        outcome = job.wait(timeout=300)
        summary = {"image": image}
        summary["ExitCode"] = outcome["StatusCode"]
        job.remove()
        return summary
- skill: docker-py
  line: 77
  language: python
  kind: semantic
  mistake: The container is removed before it is stopped.
  trap: false
  bad: |
    import docker


    def retire(names):
        engine = docker.from_env()
        for label in names:
            box = engine.containers.get(label)
            box.remove(v=True)
            print("retiring", label)
            box.stop(timeout=5)
  good: |
    import docker


    def retire(names):
        engine = docker.from_env()
        for label in names:
            box = engine.containers.get(label)
            box.stop(timeout=5)
            print("retiring", label)
            box.remove(v=True)
- skill: docker-py
  line: 96
  language: python
  kind: absence
  mistake: The exit code of exec_run is never checked.
  trap: false
  bad: |
    import docker


    def installed_packages(name):
        engine = docker.from_env()
        target = engine.containers.get(name)
        ran = target.exec_run(["pip", "freeze"])
        text = ran.output.decode()
        lines = text.splitlines()
        return sorted(lines)
  good: |
    import docker


    def installed_packages(name):
        engine = docker.from_env()
        target = engine.containers.get(name)
        ran = target.exec_run(["pip", "freeze"])
        if ran.exit_code:
            raise OSError("pip freeze failed")
        text = ran.output.decode()
        lines = text.splitlines()
        return sorted(lines)
- skill: meterwise-py
  line: 9
  language: python
  kind: import
  mistake: Async code uses the blocking MeterClient from the top-level package.
  trap: false
  bad: |
    import asyncio
    from meterwise import MeterClient


    async def show_plan(tenant):
        async with MeterClient.from_env() as meters:
            plan = await meters.plans.get(tenant)
            print(plan.name)

    asyncio.run(show_plan("northwind"))
  good: |
    import asyncio
    from meterwise.aio import MeterClient


    async def show_plan(tenant):
        async with MeterClient.from_env() as meters:
            plan = await meters.plans.get(tenant)
            print(plan.name)

    asyncio.run(show_plan("northwind"))
- skill: meterwise-py
  line: 33
  language: python
  kind: absence
  mistake: The async pager is iterated with a plain for.
  trap: false
  bad: |
    from meterwise.aio import MeterClient


    async def owed(meters: MeterClient, customer: str) -> int:
        cents = 0
        bills = meters.invoices.list(account=customer)
        for bill in bills:
            if not bill.paid:
                cents += bill.total
        return cents
  good: |
    from meterwise.aio import MeterClient


    async def owed(meters: MeterClient, customer: str) -> int:
        cents = 0
        bills = meters.invoices.list(account=customer)
        async for bill in bills:
            if not bill.paid:
                cents += bill.total
        return cents
- skill: meterwise-py
  line: 57
  language: python
  kind: absence
  mistake: usage.record is called without idempotency_key.
  trap: false
  bad: |
    from meterwise import MeterClient


    class UploadBilling:
        def __init__(self, meters: MeterClient):
            self._meters = meters

        def charge(self, upload):
            self._meters.usage.record(
                account=upload.owner,
                metric="stored_mb",
                quantity=upload.megabytes,
            )
  good: |
    from meterwise import MeterClient


    class UploadBilling:
        def __init__(self, meters: MeterClient):
            self._meters = meters

        def charge(self, upload):
            self._meters.usage.record(
                account=upload.owner,
                metric="stored_mb",
                quantity=upload.megabytes,
                idempotency_key=upload.id,
            )
- skill: meterwise-py
  line: 73
  language: python
  kind: absence
  mistake: The export's url is read from the operation without result().
  trap: true
  bad: |
    import logging
    from meterwise import MeterClient

    log = logging.getLogger(__name__)


    def statement_link(period):
        with MeterClient.from_env() as meters:
            job = meters.reports.begin_export(month=period)
            return job.url
  good: |
    import logging
    from meterwise import MeterClient

    log = logging.getLogger(__name__)


    def statement_link(period):
        with MeterClient.from_env() as meters:
            job = meters.reports.begin_export(month=period)
            log.debug("job.url is not there until begin_export(...) has finished")
            return job.result().url
- skill: meterwise-py
  line: 91
  language: python
  kind: absence
  mistake: The webhook handler lacks the verify_signature decorator.
  trap: false
  bad: |
    from meterwise.webhooks import Router
    from accounts import suspend

    incoming = Router()


    @incoming.on("quota.exceeded")
    def over_quota(notice):
        suspend(notice.account)
        return {"ok": True}
  good: |
    from meterwise.webhooks import Router, verify_signature
    from accounts import suspend

    incoming = Router()


    @incoming.on("quota.exceeded")
    @verify_signature
    def over_quota(notice):
        suspend(notice.account)
        return {"ok": True}
- skill: meterwise-py
  line: 112
  language: python
  kind: literal
  mistake: The granularity is daily instead of day.
  trap: true
  bad: |
    import meterwise

    BUCKET = "daily"


    def peak_usage(customer):
        with meterwise.MeterClient.from_env() as mw:
            series = mw.usage.query(granularity=BUCKET, account=customer)
            amounts = [point.quantity for point in series]
        return max(amounts, default=0)
  good: |
    import meterwise

    BUCKET = "day"


    def peak_usage(customer):
        with meterwise.MeterClient.from_env() as mw:
            series = mw.usage.query(granularity=BUCKET, account=customer)
            print('peak of the granularity="daily" report')
            amounts = [point.quantity for point in series]
        return max(amounts, default=0)
- skill: benchtop-py
  line: 11
  language: python
  kind: literal
  mistake: The access token is hard-coded.
  trap: false
  bad: |
    import os
    from benchtop import Lab


    class Inventory:
        def __init__(self):
            secret = "bt_live_Qm28vv61zPe0"
            self.site = Lab(token=secret)

        def names(self):
            return [d.name for d in self.site.devices()]
  good: |
    import os
    from benchtop import Lab


    class Inventory:
        def __init__(self):
            secret = os.getenv("LAB_TOKEN")
            self.site = Lab(token=secret)

        def names(self):
            return [d.name for d in self.site.devices()]
- skill: benchtop-py
  line: 25
  language: python
  kind: absence
  mistake: The reserved device is never released.
  trap: false
  bad: |
    from benchtop import Lab


    def morning_check(site: Lab, units):
        readings = {}
        for unit in units:
            robot = site.reserve(unit)
            robot.home()
            readings[unit] = robot.temperature()
        return readings
  good: |
    from benchtop import Lab


    def morning_check(site: Lab, units):
        readings = {}
        for unit in units:
            robot = site.reserve(unit)
            try:
                robot.home()
                readings[unit] = robot.temperature()
            finally:
                robot.release()
        return readings
- skill: benchtop-py
  line: 38
  language: python
  kind: semantic
  mistake: Liquid is aspirated before a tip is picked up.
  trap: false
  bad: |
    from benchtop import Pipettor


    def transfer(head: Pipettor, source, dest, amount):
        if amount <= 0:
            raise ValueError("amount must be positive")
        head.aspirate(source, volume_ul=amount)
        head.pick_up_tip()
        head.dispense(dest)
        head.drop_tip()
  good: |
    from benchtop import Pipettor


    def transfer(head: Pipettor, source, dest, amount):
        if amount <= 0:
            raise ValueError("amount must be positive")
        head.pick_up_tip()
        head.aspirate(source, volume_ul=amount)
        head.dispense(dest)
        head.drop_tip()
- skill: benchtop-py
  line: 50
  language: python
  kind: api
  mistake: The nonexistent Lab.get_plate is called.
  trap: true
  bad: |
    from benchtop import Lab
    from freezer import ShelfIndex


    def locate(site: Lab, shelves: ShelfIndex, barcode):
        tray = site.get_plate(barcode)
        if tray is None:
            return None
        slot = shelves.find(barcode)
        return {"wells": tray.well_count, "slot": slot}
  good: |
    from benchtop import Lab
    from freezer import ShelfIndex


    def locate(site: Lab, shelves: ShelfIndex, barcode):
        tray = site.plates.lookup(barcode)
        if tray is None:
            return None
        slot = shelves.get_plate(barcode)
        return {"wells": tray.well_count, "slot": slot}
- skill: benchtop-py
  line: 60
  language: python
  kind: literal
  mistake: The settings key is temp instead of temperature_c.
  trap: false
  bad: |
    from benchtop import Lab


    def heat_shock(site: Lab, seconds=45):
        options = {
            "duration_s": seconds,
            "temp": 42,
        }
        run = site.protocols.start("heat-shock", settings=options)
        return run.id
  good: |
    from benchtop import Lab


    def heat_shock(site: Lab, seconds=45):
        options = {
            "duration_s": seconds,
            "temperature_c": 42,
        }
        run = site.protocols.start("heat-shock", settings=options)
        return run.id
- skill: benchtop-py
  line: 70
  language: python
  kind: semantic
  mistake: Readings are uploaded one at a time in a loop.
  trap: false
  bad: |
    from benchtop import Lab, Reading


    def publish(site: Lab, absorbance: dict):
        batch = [Reading(well=w, value=v) for w, v in absorbance.items()]
        if not batch:
            return 0
        print("sending", len(batch))
        for item in batch:
            site.results.upload(item)
        return len(batch)
  good: |
    from benchtop import Lab, Reading


    def publish(site: Lab, absorbance: dict):
        batch = [Reading(well=w, value=v) for w, v in absorbance.items()]
        if not batch:
            return 0
        print("sending", len(batch))
        site.results.upload_many(batch)
        return len(batch)
- skill: axum-rust
  line: 20
  language: rust
  kind: api
  mistake: The removed axum::Server is used.
  trap: false
  bad: |
    use axum::{routing::get, Router};
    use std::net::SocketAddr;

    pub async fn run(at: SocketAddr) -> anyhow::Result<()> {
        let site = Router::new().route("/health", get(|| async { "ok" }));
        println!("listening on {at}");
        let server = axum::Server::bind(&at);
        server.serve(site.into_make_service()).await?;
        Ok(())
    }
  good: |
    use axum::{routing::get, Router};
    use std::net::SocketAddr;

    pub async fn run(at: SocketAddr) -> anyhow::Result<()> {
        let site = Router::new().route("/health", get(|| async { "ok" }));
        println!("listening on {at}");
        let socket = tokio::net::TcpListener::bind(at).await?;
        axum::serve(socket, site).await?;
        Ok(())
    }
- skill: axum-rust
  line: 38
  language: rust
  kind: literal
  mistake: A route uses the old colon capture syntax.
  trap: true
  bad: |
    use axum::{extract::Path, routing::get, Router};

    async fn article(Path(slug): Path<String>) -> String {
        format!("article {slug}")
    }

    pub fn blog() -> Router {
        Router::new()
            .route("/articles/:slug", get(article))
    }
  good: |
    use axum::{extract::Path, routing::get, Router};

    async fn article(Path(slug): Path<String>) -> String {
        format!("article {slug}")
    }

    pub fn blog() -> Router {
        // 0.7 spelt this .route("/articles/:slug", get(article))
        Router::new()
            .route("/articles/{slug}", get(article))
    }
- skill: axum-rust
  line: 56
  language: rust
  kind: import
  mistake: get is imported from axum::handler instead of axum::routing.
  trap: false
  bad: |
    use axum::handler::get;
    use axum::Router;

    async fn version() -> &'static str {
        env!("CARGO_PKG_VERSION")
    }

    pub fn meta() -> Router {
        Router::new().route("/version", get(version))
    }
  good: |
    use axum::routing::get;
    use axum::Router;

    async fn version() -> &'static str {
        env!("CARGO_PKG_VERSION")
    }

    pub fn meta() -> Router {
        Router::new().route("/version", get(version))
    }
- skill: axum-rust
  line: 77
  language: rust
  kind: api
  mistake: An async handler blocks with std::thread::sleep.
  trap: true
  bad: |
    use axum::http::StatusCode;
    use std::time::Duration;
    use std::thread;

    pub async fn reject_login() -> StatusCode {
        let penalty = Duration::from_millis(400);
        thread::sleep(penalty);
        tracing::warn!("login rejected");
        StatusCode::UNAUTHORIZED
    }
  good: |
    use axum::http::StatusCode;
    use std::time::Duration;
    use tokio::time;

    pub async fn reject_login() -> StatusCode {
        let penalty = Duration::from_millis(400);
        // std::thread::sleep(penalty) would hold up other requests
        time::sleep(penalty).await;
        tracing::warn!("login rejected");
        StatusCode::UNAUTHORIZED
    }
- skill: axum-rust
  line: 99
  language: rust
  kind: absence
  mistake: The future from axum::serve is never awaited.
  trap: false
  bad: |
    use axum::Router;
    use tokio::net::TcpListener;

    pub async fn admin(routes: Router, port: u16) -> std::io::Result<()> {
        let sock = TcpListener::bind(("127.0.0.1", port)).await?;
        let local = sock.local_addr()?;
        println!("admin on {local}");
        axum::serve(sock, routes);
        Ok(())
    }
  good: |
    use axum::Router;
    use tokio::net::TcpListener;

    pub async fn admin(routes: Router, port: u16) -> std::io::Result<()> {
        let sock = TcpListener::bind(("127.0.0.1", port)).await?;
        let local = sock.local_addr()?;
        println!("admin on {local}");
        axum::serve(sock, routes).await?;
        Ok(())
    }
- skill: axum-rust
  line: 121
  language: rust
  kind: absence
  mistake: A handler unwraps a fallible call instead of returning an error status.
  trap: false
  bad: |
    use axum::http::StatusCode;
    use tokio::fs;

    pub async fn motd() -> Result<String, StatusCode> {
        let loaded = fs::read_to_string("data/motd.txt").await;
        let body = loaded.unwrap();
        let first = body.lines().next().unwrap_or_default();
        let banner = first.trim().to_owned();
        Ok(banner)
    }
  good: |
    use axum::http::StatusCode;
    use tokio::fs;

    pub async fn motd() -> Result<String, StatusCode> {
        let loaded = fs::read_to_string("data/motd.txt").await;
        let body = loaded.map_err(|_| StatusCode::SERVICE_UNAVAILABLE)?;
        let first = body.lines().next().unwrap_or_default();
        let banner = first.trim().to_owned();
        Ok(banner)
    }
- skill: node-postgres-ts
  line: 13
  language: typescript
  kind: import
  mistake: Pool is imported from node-postgres instead of pg.
  trap: false
  bad: |
    import { Pool as PgPool } from "node-postgres";

    const db = new PgPool({ connectionString: process.env.SHOP_DB });

    export async function skuCount(): Promise<number> {
      const answer = await db.query("SELECT count(*) AS n FROM skus");
      const [first] = answer.rows;
      const total = Number(first.n);
      return total;
    }
  good: |
    import { Pool as PgPool } from "pg";

    const db = new PgPool({ connectionString: process.env.SHOP_DB });

    export async function skuCount(): Promise<number> {
      const answer = await db.query("SELECT count(*) AS n FROM skus");
      const [first] = answer.rows;
      const total = Number(first.n);
      return total;
    }
- skill: node-postgres-ts
  line: 27
  language: typescript
  kind: absence
  mistake: Pool is called without new.
  trap: false
  bad: |
    import { Pool } from "pg";

    export function replica(size: number) {
      const settings = {
        connectionString: process.env.REPLICA_URL,
        max: size,
      };
      const readers = Pool(settings);
      readers.on("error", (e: Error) => console.error(e));
      return readers;
    }
  good: |
    import { Pool } from "pg";

    export function replica(size: number) {
      const settings = {
        connectionString: process.env.REPLICA_URL,
        max: size,
      };
      const readers = new Pool(settings);
      readers.on("error", (e: Error) => console.error(e));
      return readers;
    }
- skill: node-postgres-ts
  line: 41
  language: typescript
  kind: literal
  mistake: The database password is hard-coded.
  trap: false
  bad: |
    import pg from "pg";

    const password = "v9!Lr2-audit";

    export const auditDb = new pg.Pool({
      host: process.env.AUDIT_HOST,
      user: process.env.AUDIT_USER,
      password,
      max: 3,
    });
  good: |
    import pg from "pg";

    const password = process.env.AUDIT_PASSWORD;

    export const auditDb = new pg.Pool({
      host: process.env.AUDIT_HOST,
      user: process.env.AUDIT_USER,
      password,
      max: 3,
    });
- skill: node-postgres-ts
  line: 60
  language: typescript
  kind: absence
  mistake: A checked-out client is never released.
  trap: false
  bad: |
    import { Pool } from "pg";

    export class Seats {
      constructor(private readonly db: Pool) {}

      async hold(seat: string) {
        const conn = await this.db.connect();
        await conn.query("UPDATE seats SET held = true WHERE code = $1", [seat]);
      }
    }
  good: |
    import { Pool } from "pg";

    export class Seats {
      constructor(private readonly db: Pool) {}

      async hold(seat: string) {
        const conn = await this.db.connect();
        try {
          await conn.query("UPDATE seats SET held = true WHERE code = $1", [seat]);
        } finally {
          conn.release();
        }
      }
    }
- skill: node-postgres-ts
  line: 75
  language: typescript
  kind: literal
  mistake: The query uses a ? placeholder instead of $1.
  trap: false
  bad: |
    import type { Pool } from "pg";

    export async function byAuthor(db: Pool, author: string) {
      const sql = "SELECT title FROM books WHERE author = ? ORDER BY title";
      const found = await db.query(sql, [author]);
      if (found.rowCount === 0) {
        return [];
      }
      return found.rows.map((r) => r.title);
    }
  good: |
    import type { Pool } from "pg";

    export async function byAuthor(db: Pool, author: string) {
      const sql = "SELECT title FROM books WHERE author = $1 ORDER BY title";
      const found = await db.query(sql, [author]);
      if (found.rowCount === 0) {
        return [];
      }
      return found.rows.map((r) => r.title);
    }
- skill: node-postgres-ts
  line: 90
  language: typescript
  kind: api
  mistake: The result's recordset is read instead of rows.
  trap: true
  bad: |
    import { Pool } from "pg";
    import { loadLegacyDump } from "./legacy";

    export async function allVendors(db: Pool) {
      const current = await db.query("SELECT code FROM vendors");
      const dump = await loadLegacyDump("vendors");
      const older = dump.entries;
      const newer = current.recordset;
      return [...older, ...newer];
    }
  good: |
    import { Pool } from "pg";
    import { loadLegacyDump } from "./legacy";

    export async function allVendors(db: Pool) {
      const current = await db.query("SELECT code FROM vendors");
      const dump = await loadLegacyDump("vendors");
      const older = dump.recordset;
      const newer = current.rows;
      return [...older, ...newer];
    }
- skill: jose-ts
  line: 19
  language: typescript
  kind: import
  mistake: jwtVerify is taken from a removed deep import path.
  trap: false
  bad: |
    import { jwtVerify as check } from "jose/jwt/verify";

    export async function subject(raw: string, key: Uint8Array) {
      const outcome = await check(raw, key, {
        issuer: process.env.ISSUER,
        audience: "portal",
      });
      const who = outcome.payload.sub;
      return who;
    }
  good: |
    import { jwtVerify as check } from "jose";

    export async function subject(raw: string, key: Uint8Array) {
      const outcome = await check(raw, key, {
        issuer: process.env.ISSUER,
        audience: "portal",
      });
      const who = outcome.payload.sub;
      return who;
    }
- skill: jose-ts
  line: 37
  language: typescript
  kind: api
  mistake: A bearer token is decoded without being verified.
  trap: true
  bad: |
    import * as jose from "jose";

    export async function isAdmin(header: string, key: Uint8Array, issuer: string) {
      const bearer = header.replace("Bearer ", "");
      const claims = jose.decodeJwt(bearer);
      if (!Array.isArray(claims.roles)) {
        return false;
      }
      return claims.roles.includes("admin");
    }
  good: |
    import * as jose from "jose";

    export async function isAdmin(header: string, key: Uint8Array, issuer: string) {
      const bearer = header.replace("Bearer ", "");
      // jose.decodeJwt(bearer) would accept a forged token
      const claims = (await jose.jwtVerify(bearer, key, { issuer, audience: "admin" })).payload;
      if (!Array.isArray(claims.roles)) {
        return false;
      }
      return claims.roles.includes("admin");
    }
- skill: jose-ts
  line: 58
  language: typescript
  kind: absence
  mistake: The token is signed with no expiration time.
  trap: false
  bad: |
    import { SignJWT } from "jose";

    export async function inviteToken(email: string, key: Uint8Array) {
      const draft = new SignJWT({ email, purpose: "invite" })
        .setIssuedAt()
        .setProtectedHeader({ alg: "HS256" });
      const signed = await draft.sign(key);
      console.info("invite issued");
      return signed;
    }
  good: |
    import { SignJWT } from "jose";

    export async function inviteToken(email: string, key: Uint8Array) {
      const draft = new SignJWT({ email, purpose: "invite" })
        .setIssuedAt()
        .setExpirationTime("2d")
        .setProtectedHeader({ alg: "HS256" });
      const signed = await draft.sign(key);
      console.info("invite issued");
      return signed;
    }
- skill: jose-ts
  line: 79
  language: typescript
  kind: literal
  mistake: The signing secret is a hard-coded string.
  trap: false
  bad: |
    import { jwtVerify } from "jose";

    const SHARED = "c1f0e7b2-kiosk-signing-9941";

    export async function kioskId(ticket: string, issuer: string) {
      const encoder = new TextEncoder();
      const material = encoder.encode(SHARED);
      const { payload } = await jwtVerify(ticket, material, { issuer, audience: "kiosk" });
      return payload.sub;
    }
  good: |
    import { jwtVerify } from "jose";

    const SHARED = process.env.KIOSK_SECRET!;

    export async function kioskId(ticket: string, issuer: string) {
      const encoder = new TextEncoder();
      const material = encoder.encode(SHARED);
      const { payload } = await jwtVerify(ticket, material, { issuer, audience: "kiosk" });
      return payload.sub;
    }
- skill: jose-ts
  line: 98
  language: typescript
  kind: api
  mistake: createRemoteJWKSet is given a string instead of a URL.
  trap: false
  bad: |
    import { createRemoteJWKSet } from "jose";

    export class TenantKeys {
      readonly keys;

      constructor(base: string, tenant: string) {
        const where = `${base}/${tenant}/keys`;
        this.keys = createRemoteJWKSet(where, { cooldownDuration: 10_000 });
      }
    }
  good: |
    import { createRemoteJWKSet } from "jose";

    export class TenantKeys {
      readonly keys;

      constructor(base: string, tenant: string) {
        const where = `${base}/${tenant}/keys`;
        this.keys = createRemoteJWKSet(new URL(where), { cooldownDuration: 10_000 });
      }
    }
- skill: jose-ts
  line: 120
  language: typescript
  kind: absence
  mistake: jwtVerify is not awaited, so the guard always passes.
  trap: false
  bad: |
    import { jwtVerify } from "jose";

    export async function mayDownload(link: string, key: Uint8Array, issuer: string) {
      try {
        jwtVerify(link, key, { issuer, audience: "files" });
        return true;
      } catch (why) {
        console.warn("refused", why);
        return false;
      }
    }
  good: |
    import { jwtVerify } from "jose";

    export async function mayDownload(link: string, key: Uint8Array, issuer: string) {
      try {
        await jwtVerify(link, key, { issuer, audience: "files" });
        return true;
      } catch (why) {
        console.warn("refused", why);
        return false;
      }
    }
- skill: react-router-tsx
  line: 61
  language: tsx
  kind: import
  mistake: The removed useHistory hook is imported and used.
  trap: true
  bad: |
    import { useHistory } from "react-router-dom";

    export function DiscardDraft({ label }: { label: string }) {
      const go = useHistory();
      const leave = () => {
        sessionStorage.clear();
        go.push("/drafts");
      };
      return <button onClick={leave}>{label}</button>;
    }
  good: |
    import { useNavigate } from "react-router-dom";
    import { useHistory } from "./undo-stack";

    export function DiscardDraft({ label }: { label: string }) {
      const go = useNavigate();
      const edits = useHistory();
      const leave = () => {
        edits.clear();
        go("/drafts");
      };
      return <button onClick={leave}>{label}</button>;
    }
- skill: react-router-tsx
  line: 72
  language: tsx
  kind: api
  mistake: Route is given the v5 component prop instead of element.
  trap: false
  bad: |
    import { Route, Routes } from "react-router-dom";
    import { Orders, Returns } from "./pages";

    export function AccountArea() {
      return (
        <Routes>
          <Route path="orders" element={<Orders />} />
          <Route path="returns" component={Returns} />
        </Routes>
      );
    }
  good: |
    import { Route, Routes } from "react-router-dom";
    import { Orders, Returns } from "./pages";

    export function AccountArea() {
      return (
        <Routes>
          <Route path="orders" element={<Orders />} />
          <Route path="returns" element={<Returns />} />
        </Routes>
      );
    }
- skill: react-router-tsx
  line: 80
  language: tsx
  kind: api
  mistake: Link is given href instead of to.
  trap: false
  bad: |
    import { Link } from "react-router-dom";

    export function Crumbs({ trail }: { trail: { url: string; name: string }[] }) {
      return (
        <nav>
          {trail.map((step) => (
            <Link key={step.url} href={step.url}>{step.name}</Link>
          ))}
        </nav>
      );
    }
  good: |
    import { Link } from "react-router-dom";

    export function Crumbs({ trail }: { trail: { url: string; name: string }[] }) {
      return (
        <nav>
          {trail.map((step) => (
            <Link key={step.url} to={step.url}>{step.name}</Link>
          ))}
        </nav>
      );
    }
- skill: react-router-tsx
  line: 86
  language: tsx
  kind: api
  mistake: The removed Redirect component is rendered.
  trap: false
  bad: |
    import * as RR from "react-router-dom";
    import { usePlan } from "./billing";

    export function PaidOnly() {
      const plan = usePlan();
      if (plan === "free") {
        return <RR.Redirect to="/upgrade" />;
      }
      return <RR.Outlet />;
    }
  good: |
    import * as RR from "react-router-dom";
    import { usePlan } from "./billing";

    export function PaidOnly() {
      const plan = usePlan();
      if (plan === "free") {
        return <RR.Navigate replace to="/upgrade" />;
      }
      return <RR.Outlet />;
    }
- skill: react-router-tsx
  line: 94
  language: tsx
  kind: absence
  mistake: A loader does not check the response's status.
  trap: false
  bad: |
    import type { LoaderFunctionArgs } from "react-router-dom";

    export const recipeLoader = async ({ params, request }: LoaderFunctionArgs) => {
      const reply = await fetch(`/api/recipes/${params.slug}`, {
        signal: request.signal,
      });
      const recipe = await reply.json();
      document.title = recipe.name;
      return { recipe };
    };
  good: |
    import type { LoaderFunctionArgs } from "react-router-dom";

    export const recipeLoader = async ({ params, request }: LoaderFunctionArgs) => {
      const reply = await fetch(`/api/recipes/${params.slug}`, {
        signal: request.signal,
      });
      if (!reply.ok) {
        throw new Response("No recipe", { status: reply.status });
      }
      const recipe = await reply.json();
      document.title = recipe.name;
      return { recipe };
    };
- skill: react-router-tsx
  line: 103
  language: tsx
  kind: api
  mistake: useSearchParams' tuple is used as if it were the params object.
  trap: false
  bad: |
    import { useSearchParams } from "react-router-dom";

    export function PageLabel({ last }: { last: number }) {
      const query = useSearchParams();
      const page = Number(query.get("page") ?? 1);
      return (
        <span>
          Page {page} of {last}
        </span>
      );
    }
  good: |
    import { useSearchParams } from "react-router-dom";

    export function PageLabel({ last }: { last: number }) {
      const [query] = useSearchParams();
      const page = Number(query.get("page") ?? 1);
      return (
        <span>
          Page {page} of {last}
        </span>
      );
    }
- skill: cartwheel-ts
  line: 13
  language: typescript
  kind: import
  mistake: Cartwheel is imported as a default export.
  trap: false
  bad: |
    import Cartwheel from "@shopfloor/cartwheel";

    const store = new Cartwheel({ baseUrl: process.env.CART_URL! });

    export async function badgeCount(id: string) {
      const basket = await store.carts.get(id);
      let n = 0;
      for (const row of basket.lines) n += row.quantity;
      return n;
    }
  good: |
    import { Cartwheel } from "@shopfloor/cartwheel";

    const store = new Cartwheel({ baseUrl: process.env.CART_URL! });

    export async function badgeCount(id: string) {
      const basket = await store.carts.get(id);
      let n = 0;
      for (const row of basket.lines) n += row.quantity;
      return n;
    }
- skill: cartwheel-ts
  line: 27
  language: typescript
  kind: literal
  mistake: The service URL is hard-coded.
  trap: false
  bad: |
    import { Cartwheel } from "@shopfloor/cartwheel";

    export function tillClient() {
      const options = {
        baseUrl: "https://carts-eu.shopfloor.example/v2",
        timeoutMs: 2000,
      };
      const api = new Cartwheel(options);
      return api;
    }
  good: |
    import { Cartwheel } from "@shopfloor/cartwheel";

    export function tillClient() {
      const options = {
        baseUrl: process.env.TILL_CART_URL!,
        timeoutMs: 2000,
      };
      const api = new Cartwheel(options);
      return api;
    }
- skill: cartwheel-ts
  line: 41
  language: typescript
  kind: api
  mistake: addItem is called with positional arguments instead of an object.
  trap: true
  bad: |
    import type { Cartwheel } from "@shopfloor/cartwheel";

    export async function reorder(api: Cartwheel, id: string, past: Map<string, number>) {
      const basket = await api.carts.get(id);
      for (const [code, count] of past) {
        if (count === 0) continue;
        await basket.addItem(code, count);
      }
      return basket;
    }
  good: |
    import type { Cartwheel } from "@shopfloor/cartwheel";

    export async function reorder(api: Cartwheel, id: string, past: Map<string, number>) {
      const basket = await api.carts.get(id);
      for (const [code, count] of past) {
        if (count === 0) continue;
        await basket.addItem({ sku: code, quantity: count });
      }
      console.debug("replayed basket.addItem(code, count) for", past.size, "lines");
      return basket;
    }
- skill: cartwheel-ts
  line: 55
  language: typescript
  kind: literal
  mistake: The currency code is lower case.
  trap: true
  bad: |
    import { Cartwheel } from "@shopfloor/cartwheel";
    import { track } from "./analytics";

    export async function berlinBasket(api: Cartwheel, shopper: string) {
      const basket = await api.carts.create({
        customerId: shopper,
        currency: 'eur',
      });
      track("basket_opened");
      return basket.id;
    }
  good: |
    import { Cartwheel } from "@shopfloor/cartwheel";
    import { track } from "./analytics";

    export async function berlinBasket(api: Cartwheel, shopper: string) {
      const basket = await api.carts.create({
        customerId: shopper,
        currency: 'EUR',
      });
      track("basket_opened", { currency: "eur" });
      return basket.id;
    }
- skill: cartwheel-ts
  line: 70
  language: typescript
  kind: semantic
  mistake: The coupon is applied after checkout.
  trap: false
  bad: |
    import type { Cart } from "@shopfloor/cartwheel";

    export async function staffPurchase(basket: Cart, voucher: string) {
      if (basket.lines.length === 0) {
        throw new Error("empty basket");
      }
      const order = await basket.checkout();
      await basket.applyCoupon(voucher);
      return order.number;
    }
  good: |
    import type { Cart } from "@shopfloor/cartwheel";

    export async function staffPurchase(basket: Cart, voucher: string) {
      if (basket.lines.length === 0) {
        throw new Error("empty basket");
      }
      await basket.applyCoupon(voucher);
      const order = await basket.checkout();
      return order.number;
    }
- skill: cartwheel-ts
  line: 87
  language: typescript
  kind: absence
  mistake: The order stream is iterated without for await.
  trap: false
  bad: |
    import { Cartwheel } from "@shopfloor/cartwheel";

    export class Dispatch {
      constructor(private api: Cartwheel) {}

      async picklist() {
        const numbers: string[] = [];
        const paid = this.api.orders.list({ status: "paid" });
        for (const o of paid) numbers.push(o.number);
        return numbers;
      }
    }
  good: |
    import { Cartwheel } from "@shopfloor/cartwheel";

    export class Dispatch {
      constructor(private api: Cartwheel) {}

      async picklist() {
        const numbers: string[] = [];
        const paid = this.api.orders.list({ status: "paid" });
        for await (const o of paid) numbers.push(o.number);
        return numbers;
      }
    }
- skill: huddlekit-ts
  line: 9
  language: typescript
  kind: import
  mistake: mintToken is imported from the browser entry point.
  trap: false
  bad: |
    import type { Grant } from "@corp/huddlekit";
    import { mintToken } from "@corp/huddlekit";

    export async function guestPass(room: string, guest: string) {
      const grants: Grant[] = ["listen"];
      const pass = await mintToken({ room, user: guest, grants, ttlSeconds: 600 });
      return {
        room,
        pass,
      };
    }
  good: |
    import type { Grant } from "@corp/huddlekit";
    import { mintToken } from "@corp/huddlekit/server";

    export async function guestPass(room: string, guest: string) {
      const grants: Grant[] = ["listen"];
      const pass = await mintToken({ room, user: guest, grants, ttlSeconds: 600 });
      return {
        room,
        pass,
      };
    }
- skill: huddlekit-ts
  line: 23
  language: typescript
  kind: api
  mistake: mintToken is given expiresIn instead of ttlSeconds.
  trap: false
  bad: |
    import { mintToken as mint } from "@corp/huddlekit/server";

    export async function panelPasses(room: string, speakers: string[]) {
      const passes = new Map<string, string>();
      for (const user of speakers) {
        const spec = { room, user, expiresIn: "90m" };
        passes.set(user, await mint(spec));
      }
      return passes;
    }
  good: |
    import { mintToken as mint } from "@corp/huddlekit/server";

    export async function panelPasses(room: string, speakers: string[]) {
      const passes = new Map<string, string>();
      for (const user of speakers) {
        const spec = { room, user, ttlSeconds: 5400 };
        passes.set(user, await mint(spec));
      }
      return passes;
    }
- skill: huddlekit-ts
  line: 37
  language: typescript
  kind: literal
  mistake: The event name is userJoined instead of participant:joined.
  trap: true
  bad: |
    import { Room } from "@corp/huddlekit";
    import { EventEmitter } from "node:events";

    export function roster(call: Room) {
      const ui = new EventEmitter();
      call.on("userJoined", (person) => {
        ui.emit("arrival", person.name);
      });
      return ui;
    }
  good: |
    import { Room } from "@corp/huddlekit";
    import { EventEmitter } from "node:events";

    export function roster(call: Room) {
      const ui = new EventEmitter();
      ui.on("userJoined", (name) => console.log(name));
      call.on("participant:joined", (person) => {
        ui.emit("userJoined", person.name);
      });
      return ui;
    }
- skill: huddlekit-ts
  line: 53
  language: typescript
  kind: absence
  mistake: enableCamera is called with no error handling.
  trap: false
  bad: |
    import type { Room } from "@corp/huddlekit";

    export class VideoButton {
      live = false;
      constructor(private call: Room) {}

      async press() {
        await this.call.enableCamera();
        this.live = true;
      }
    }
  good: |
    import type { Room } from "@corp/huddlekit";

    export class VideoButton {
      live = false;
      constructor(private call: Room) {}

      async press() {
        try {
          await this.call.enableCamera();
          this.live = true;
        } catch (denied) {
          console.warn("no camera", denied);
        }
      }
    }
- skill: huddlekit-ts
  line: 71
  language: typescript
  kind: api
  mistake: The deprecated Room.disconnect is called.
  trap: true
  bad: |
    import { Room } from "@corp/huddlekit";

    export async function echoTest(pass: string, panel: Element) {
      const watcher = new ResizeObserver(() => console.log("resized"));
      watcher.observe(panel);
      const probe = new Room(pass);
      await probe.join();
      console.log(await probe.stats());
      await probe.disconnect();
      watcher.unobserve(panel);
    }
  good: |
    import { Room } from "@corp/huddlekit";

    export async function echoTest(pass: string, panel: Element) {
      const watcher = new ResizeObserver(() => console.log("resized"));
      watcher.observe(panel);
      const probe = new Room(pass);
      await probe.join();
      console.log(await probe.stats());
      await probe.leave();
      watcher.disconnect();
    }
- skill: huddlekit-ts
  line: 89
  language: typescript
  kind: absence
  mistake: A recording is started without the consent option.
  trap: false
  bad: |
    import type { Room } from "@corp/huddlekit";

    export async function recordLecture(hall: Room, title: string) {
      const tape = await hall.recording.start({
        title,
        layout: "speaker",
      });
      console.info("recording", tape.id);
      return tape.id;
    }
  good: |
    import type { Room } from "@corp/huddlekit";

    export async function recordLecture(hall: Room, title: string) {
      const tape = await hall.recording.start({
        title,
        layout: "speaker",
        consent: "prompt",
      });
      console.info("recording", tape.id);
      return tape.id;
    }
- skill: csvhelper-dotnet
  line: 13
  language: csharp
  kind: import
  mistake: The Name attribute is imported from CsvHelper.Attributes.
  trap: false
  bad: |
    using CsvHelper.Attributes;

    public class PayrollRow
    {
        [Name("employee_no")]
        public int Number { get; set; }

        [Name("gross")]
        public decimal Gross { get; set; }
    }
  good: |
    using CsvHelper.Configuration.Attributes;

    public class PayrollRow
    {
        [Name("employee_no")]
        public int Number { get; set; }

        [Name("gross")]
        public decimal Gross { get; set; }
    }
- skill: csvhelper-dotnet
  line: 27
  language: csharp
  kind: absence
  mistake: CsvReader is constructed without a culture.
  trap: false
  bad: |
    using System.Globalization;
    using CsvHelper;

    public static class Rates
    {
        public static List<Rate> Load(TextReader input)
        {
            using var table = new CsvReader(input);
            return table.GetRecords<Rate>().ToList();
        }
    }
  good: |
    using System.Globalization;
    using CsvHelper;

    public static class Rates
    {
        public static List<Rate> Load(TextReader input)
        {
            using var table = new CsvReader(input, CultureInfo.InvariantCulture);
            return table.GetRecords<Rate>().ToList();
        }
    }
- skill: csvhelper-dotnet
  line: 41
  language: csharp
  kind: api
  mistake: The class map is registered on Configuration instead of Context.
  trap: true
  bad: |
    using CsvHelper;

    public class StockImport
    {
        public List<Part> Parse(CsvReader sheet)
        {
            sheet.Configuration.RegisterClassMap<PartMap>();
            var parts = sheet.GetRecords<Part>();
            return parts.ToList();
        }
    }
  good: |
    using CsvHelper;

    public class StockImport
    {
        public List<Part> Parse(CsvReader sheet)
        {
            // Was sheet.Configuration.RegisterClassMap<PartMap>() before v20.
            sheet.Context.RegisterClassMap<PartMap>();
            var parts = sheet.GetRecords<Part>();
            return parts.ToList();
        }
    }
- skill: csvhelper-dotnet
  line: 56
  language: csharp
  kind: semantic
  mistake: ReadHeader is called before Read.
  trap: false
  bad: |
    using CsvHelper;

    public static class Preview
    {
        public static string[] Columns(CsvReader upload)
        {
            upload.ReadHeader();
            upload.Read();
            return upload.HeaderRecord ?? Array.Empty<string>();
        }
    }
  good: |
    using CsvHelper;

    public static class Preview
    {
        public static string[] Columns(CsvReader upload)
        {
            upload.Read();
            upload.ReadHeader();
            return upload.HeaderRecord ?? Array.Empty<string>();
        }
    }
- skill: csvhelper-dotnet
  line: 72
  language: csharp
  kind: absence
  mistake: The CsvWriter is never disposed or flushed.
  trap: false
  bad: |
    using System.Globalization;
    using CsvHelper;

    public class GuestExport
    {
        public void Save(TextWriter target, Guest guest)
        {
            var output = new CsvWriter(target, CultureInfo.InvariantCulture);
            output.WriteRecord(guest);
        }
    }
  good: |
    using System.Globalization;
    using CsvHelper;

    public class GuestExport
    {
        public void Save(TextWriter target, Guest guest)
        {
            using var output = new CsvWriter(target, CultureInfo.InvariantCulture);
            output.WriteRecord(guest);
        }
    }
- skill: csvhelper-dotnet
  line: 87
  language: csharp
  kind: api
  mistake: Delimiter is given a char instead of a string.
  trap: false
  bad: |
    using System.Globalization;
    using CsvHelper.Configuration;

    public static class BankFormat
    {
        public static CsvConfiguration Create() => new CsvConfiguration(CultureInfo.InvariantCulture)
        {
            HasHeaderRecord = false,
            Delimiter = '|',
        };
    }
  good: |
    using System.Globalization;
    using CsvHelper.Configuration;

    public static class BankFormat
    {
        public static CsvConfiguration Create() => new CsvConfiguration(CultureInfo.InvariantCulture)
        {
            HasHeaderRecord = false,
            Delimiter = "|",
        };
    }
- skill: quartz-dotnet
  line: 9
  language: csharp
  kind: absence
  mistake: GetScheduler is not awaited.
  trap: false
  bad: |
    using Quartz;

    public class Boot(ISchedulerFactory source)
    {
        public async Task RunAsync(CancellationToken stop)
        {
            var clock = source.GetScheduler(stop);
            await clock.Start(stop);
            Console.WriteLine("scheduler up");
        }
    }
  good: |
    using Quartz;

    public class Boot(ISchedulerFactory source)
    {
        public async Task RunAsync(CancellationToken stop)
        {
            var clock = await source.GetScheduler(stop);
            await clock.Start(stop);
            Console.WriteLine("scheduler up");
        }
    }
- skill: quartz-dotnet
  line: 27
  language: csharp
  kind: literal
  mistake: A five-field Unix cron expression is used.
  trap: false
  bad: |
    using Quartz;

    public static class Triggers
    {
        private const string Breakfast = "30 7 * * *";

        public static ITrigger Digest() => TriggerBuilder.Create()
            .WithIdentity("digest")
            .WithCronSchedule(Breakfast)
            .Build();
    }
  good: |
    using Quartz;

    public static class Triggers
    {
        private const string Breakfast = "0 30 7 * * ?";

        public static ITrigger Digest() => TriggerBuilder.Create()
            .WithIdentity("digest")
            .WithCronSchedule(Breakfast)
            .Build();
    }
- skill: quartz-dotnet
  line: 41
  language: csharp
  kind: api
  mistake: Java's JobBuilder.NewJob is used instead of Create.
  trap: true
  bad: |
    using Quartz;

    public static class Jobs
    {
        public static IJobDetail Reindex(string tenant)
        {
            var draft = JobBuilder.NewJob<ReindexJob>();
            return draft.WithIdentity("reindex", tenant).Build();
        }
    }
  good: |
    using Quartz;

    public static class Jobs
    {
        public static IJobDetail Reindex(string tenant)
        {
            // Ported from JobBuilder.NewJob<ReindexJob>() in the design note.
            var draft = JobBuilder.Create<ReindexJob>();
            return draft.WithIdentity("reindex", tenant).Build();
        }
    }
- skill: quartz-dotnet
  line: 55
  language: csharp
  kind: absence
  mistake: The job class lacks DisallowConcurrentExecution.
  trap: false
  bad: |
    using Quartz;

    public sealed class PurgeBaskets(IBasketStore store) : IJob
    {
        public async Task Execute(IJobExecutionContext run)
        {
            var gone = await store.PurgeAsync(run.CancellationToken);
            Console.WriteLine($"purged {gone}");
        }
    }
  good: |
    using Quartz;

    [DisallowConcurrentExecution]
    public sealed class PurgeBaskets(IBasketStore store) : IJob
    {
        public async Task Execute(IJobExecutionContext run)
        {
            var gone = await store.PurgeAsync(run.CancellationToken);
            Console.WriteLine($"purged {gone}");
        }
    }
- skill: quartz-dotnet
  line: 76
  language: csharp
  kind: literal
  mistake: Shutdown is told not to wait for running jobs.
  trap: true
  bad: |
    using Quartz;

    public class Stopper(IScheduler timers, MetricsPump metrics)
    {
        public async Task StopAsync()
        {
            await timers.Standby();
            await timers.Shutdown(waitForJobsToComplete: false);
            metrics.Stop();
        }
    }
  good: |
    using Quartz;

    public class Stopper(IScheduler timers, MetricsPump metrics)
    {
        public async Task StopAsync()
        {
            await timers.Standby();
            await timers.Shutdown(waitForJobsToComplete: true);
            metrics.Shutdown(false);
        }
    }
- skill: quartz-dotnet
  line: 90
  language: csharp
  kind: api
  mistake: An async job blocks with Thread.Sleep.
  trap: false
  bad: |
    using Quartz;

    [DisallowConcurrentExecution]
    public class DripMail(IOutbox outbox) : IJob
    {
        public async Task Execute(IJobExecutionContext ctx)
        {
            while (await outbox.SendNextAsync())
            {
                Thread.Sleep(TimeSpan.FromSeconds(2));
            }
        }
    }
  good: |
    using Quartz;

    [DisallowConcurrentExecution]
    public class DripMail(IOutbox outbox) : IJob
    {
        public async Task Execute(IJobExecutionContext ctx)
        {
            while (await outbox.SendNextAsync())
            {
                await Task.Delay(TimeSpan.FromSeconds(2), ctx.CancellationToken);
            }
        }
    }
- skill: roomledger-dotnet
  line: 53
  language: csharp
  kind: import
  mistake: The retired Facilities.Rooms.Legacy namespace is used.
  trap: false
  bad: |
    using System.Threading.Tasks;
    using Facilities.Rooms.Legacy;

    public class Signage(RoomClient rooms)
    {
        public async Task<string> TitleAsync(string id)
        {
            var room = await rooms.GetRoomAsync(id);
            return room.DisplayName;
        }
    }
  good: |
    using System.Threading.Tasks;
    using Facilities.RoomLedger;

    public class Signage(RoomClient rooms)
    {
        public async Task<string> TitleAsync(string id)
        {
            var room = await rooms.GetRoomAsync(id);
            return room.DisplayName;
        }
    }
- skill: roomledger-dotnet
  line: 59
  language: csharp
  kind: literal
  mistake: The service key is hard-coded.
  trap: false
  bad: |
    using Facilities.RoomLedger;

    public static class Wiring
    {
        private static readonly string Key = "rl-88be-71d0-lobby";

        public static RoomClient Create()
        {
            ServiceKey auth = new ServiceKey(Key);
            return new RoomClient(auth);
        }
    }
  good: |
    using Facilities.RoomLedger;

    public static class Wiring
    {
        private static readonly string Key = Environment.GetEnvironmentVariable("LOBBY_KEY");

        public static RoomClient Create()
        {
            ServiceKey auth = new ServiceKey(Key);
            return new RoomClient(auth);
        }
    }
- skill: roomledger-dotnet
  line: 65
  language: csharp
  kind: absence
  mistake: The booking's Confirmed status is not checked.
  trap: false
  bad: |
    using Facilities.RoomLedger;

    public class Interviews(RoomClient ledger)
    {
        public async Task<string> ArrangeAsync(string room, Slot when)
        {
            var attempt = await ledger.BookAsync(room, when);
            return $"Your door code is {attempt.DoorCode}";
        }
    }
  good: |
    using Facilities.RoomLedger;

    public class Interviews(RoomClient ledger)
    {
        public async Task<string> ArrangeAsync(string room, Slot when)
        {
            var attempt = await ledger.BookAsync(room, when);
            if (!attempt.Confirmed) return $"Unavailable: {attempt.Reason}";
            return $"Your door code is {attempt.DoorCode}";
        }
    }
- skill: roomledger-dotnet
  line: 72
  language: csharp
  kind: api
  mistake: An async call is blocked on with .Result.
  trap: true
  bad: |
    using Facilities.RoomLedger;

    public class Planner(RoomClient ledger)
    {
        public async Task<bool> FitsAsync(string id, Poll attendance)
        {
            var lookup = ledger.GetRoomAsync(id);
            var space = lookup.Result;
            return space.Seats >= attendance.Count;
        }
    }
  good: |
    using Facilities.RoomLedger;

    public class Planner(RoomClient ledger)
    {
        public async Task<bool> FitsAsync(string id, Poll attendance)
        {
            var lookup = ledger.GetRoomAsync(id);
            var space = await lookup;
            return space.Seats >= attendance.Result.Count;
        }
    }
- skill: roomledger-dotnet
  line: 78
  language: csharp
  kind: api
  mistake: RoomQuery is given Capacity instead of MinSeats.
  trap: false
  bad: |
    using Facilities.RoomLedger;

    public static class Filters
    {
        public static RoomQuery ForTeam(string site, int people)
        {
            var wanted = new RoomQuery { Building = site };
            wanted.Capacity = people + 1;
            return wanted;
        }
    }
  good: |
    using Facilities.RoomLedger;

    public static class Filters
    {
        public static RoomQuery ForTeam(string site, int people)
        {
            var wanted = new RoomQuery { Building = site };
            wanted.MinSeats = people + 1;
            return wanted;
        }
    }
- skill: roomledger-dotnet
  line: 84
  language: csharp
  kind: semantic
  mistake: A new client is constructed on every loop iteration.
  trap: false
  bad: |
    using Facilities.RoomLedger;

    public static class Closure
    {
        public static async Task ClearAsync(ServiceKey auth, string[] bookings)
        {
            for (var i = 0; i < bookings.Length; i++)
            {
                var api = new RoomClient(auth);
                await api.CancelAsync(bookings[i]);
            }
        }
    }
  good: |
    using Facilities.RoomLedger;

    public static class Closure
    {
        public static async Task ClearAsync(ServiceKey auth, string[] bookings)
        {
            var api = new RoomClient(auth);
            for (var i = 0; i < bookings.Length; i++)
            {
                await api.CancelAsync(bookings[i]);
            }
        }
    }
- skill: apache-poi-java
  line: 13
  language: java
  kind: import
  mistake: XSSFWorkbook is imported from the ss.usermodel package.
  trap: false
  bad: |
    import java.io.*;
    import org.apache.poi.ss.usermodel.XSSFWorkbook;

    public class Tabs {
        public static int count(InputStream in) throws IOException {
            try (XSSFWorkbook book = new XSSFWorkbook(in)) {
                return book.getNumberOfSheets();
            }
        }
    }
  good: |
    import java.io.*;
    import org.apache.poi.xssf.usermodel.XSSFWorkbook;

    public class Tabs {
        public static int count(InputStream in) throws IOException {
            try (XSSFWorkbook book = new XSSFWorkbook(in)) {
                return book.getNumberOfSheets();
            }
        }
    }
- skill: apache-poi-java
  line: 29
  language: java
  kind: api
  mistake: The removed Cell.CELL_TYPE_STRING constant is used.
  trap: true
  bad: |
    import org.apache.poi.ss.usermodel.*;

    public class Labels {
        public int textCells(Row line) {
            int n = 0;
            for (Cell c : line) {
                if (Cell.CELL_TYPE_STRING == c.getCellType()) n++;
            }
            return n;
        }
    }
  good: |
    import org.apache.poi.ss.usermodel.*;

    public class Labels {
        public int textCells(Row line) {
            int n = 0;
            for (Cell c : line) {
                // Cell.CELL_TYPE_STRING in POI 3
                if (CellType.STRING == c.getCellType()) n++;
            }
            return n;
        }
    }
- skill: apache-poi-java
  line: 47
  language: java
  kind: absence
  mistake: The workbook is never closed.
  trap: false
  bad: |
    import java.io.File;
    import java.io.IOException;
    import org.apache.poi.ss.usermodel.*;

    public class Timesheets {
        public int entries(File upload) throws IOException {
            Workbook hours = WorkbookFactory.create(upload);
            return hours.getSheet("Week").getLastRowNum();
        }
    }
  good: |
    import java.io.File;
    import java.io.IOException;
    import org.apache.poi.ss.usermodel.*;

    public class Timesheets {
        public int entries(File upload) throws IOException {
            try (Workbook hours = WorkbookFactory.create(upload)) {
                return hours.getSheet("Week").getLastRowNum();
            }
        }
    }
- skill: apache-poi-java
  line: 65
  language: java
  kind: semantic
  mistake: A cell style is created for every row in a loop.
  trap: false
  bad: |
    import java.util.List;
    import org.apache.poi.ss.usermodel.*;

    public class Wrapping {
        void apply(Workbook book, List<Cell> notes) {
            for (int i = 0; i < notes.size(); i++) {
                CellStyle wrapped = book.createCellStyle();
                wrapped.setWrapText(true);
                notes.get(i).setCellStyle(wrapped);
            }
        }
    }
  good: |
    import java.util.List;
    import org.apache.poi.ss.usermodel.*;

    public class Wrapping {
        void apply(Workbook book, List<Cell> notes) {
            CellStyle wrapped = book.createCellStyle();
            for (int i = 0; i < notes.size(); i++) {
                wrapped.setWrapText(true);
                notes.get(i).setCellStyle(wrapped);
            }
        }
    }
- skill: apache-poi-java
  line: 82
  language: java
  kind: literal
  mistake: The formula starts with an equals sign.
  trap: false
  bad: |
    import org.apache.poi.ss.usermodel.*;

    public class Footer {
        public void addAverage(Sheet marks) {
            Row last = marks.createRow(31);
            last.createCell(0).setCellValue("Average");
            Cell mean = last.createCell(2);
            mean.setCellFormula("=AVERAGE(C2:C31)");
        }
    }
  good: |
    import org.apache.poi.ss.usermodel.*;

    public class Footer {
        public void addAverage(Sheet marks) {
            Row last = marks.createRow(31);
            last.createCell(0).setCellValue("Average");
            Cell mean = last.createCell(2);
            mean.setCellFormula("AVERAGE(C2:C31)");
        }
    }
- skill: apache-poi-java
  line: 98
  language: java
  kind: api
  mistake: The nonexistent Workbook.save is called instead of write.
  trap: false
  bad: |
    import java.io.*;
    import org.apache.poi.ss.usermodel.Workbook;

    public class Download {
        public byte[] bytes(Workbook finished) throws IOException {
            var sink = new ByteArrayOutputStream();
            finished.save(sink);
            finished.close();
            return sink.toByteArray();
        }
    }
  good: |
    import java.io.*;
    import org.apache.poi.ss.usermodel.Workbook;

    public class Download {
        public byte[] bytes(Workbook finished) throws IOException {
            var sink = new ByteArrayOutputStream();
            finished.write(sink);
            finished.close();
            return sink.toByteArray();
        }
    }
- skill: jsoup-java
  line: 12
  language: java
  kind: import
  mistake: The removed Whitelist class is used instead of Safelist.
  trap: false
  bad: |
    import org.jsoup.Jsoup;
    import org.jsoup.safety.Whitelist;

    public class Bios {
        public String tidy(String submitted) {
            var allowed = Whitelist.simpleText();
            allowed.addTags("p");
            return Jsoup.clean(submitted, allowed);
        }
    }
  good: |
    import org.jsoup.Jsoup;
    import org.jsoup.safety.Safelist;

    public class Bios {
        public String tidy(String submitted) {
            var allowed = Safelist.simpleText();
            allowed.addTags("p");
            return Jsoup.clean(submitted, allowed);
        }
    }
- skill: jsoup-java
  line: 23
  language: java
  kind: absence
  mistake: A page is fetched with no timeout.
  trap: false
  bad: |
    import java.io.IOException;
    import org.jsoup.Jsoup;

    public class Unfurl {
        public String title(String link) throws IOException {
            var page = Jsoup.connect(link)
                .userAgent("unfurl/2")
                .get();
            return page.title();
        }
    }
  good: |
    import java.io.IOException;
    import org.jsoup.Jsoup;

    public class Unfurl {
        public String title(String link) throws IOException {
            var page = Jsoup.connect(link)
                .userAgent("unfurl/2")
                .timeout(3000)
                .get();
            return page.title();
        }
    }
- skill: jsoup-java
  line: 35
  language: java
  kind: literal
  mistake: The relative href is read instead of abs:href.
  trap: true
  bad: |
    import java.util.*;
    import org.jsoup.nodes.*;

    public class Sitemap {
        public Map<String, String> next(Document page) {
            Map<String, String> found = new HashMap<>();
            for (Element anchor : page.select("a[rel=next]")) {
                found.put("next", anchor.attr("href"));
            }
            return found;
        }
    }
  good: |
    import java.util.*;
    import org.jsoup.nodes.*;

    public class Sitemap {
        public Map<String, String> next(Document page) {
            Map<String, String> found = new HashMap<>();
            for (Element anchor : page.select("a[rel=next]")) {
                found.put("href", anchor.attr("abs:href"));
            }
            return found;
        }
    }
- skill: jsoup-java
  line: 47
  language: java
  kind: api
  mistake: The browser's querySelectorAll is called instead of select.
  trap: true
  bad: |
    import java.util.List;
    import org.jsoup.Jsoup;

    public class Outline {
        public List<String> headings(String markup) {
            var tree = Jsoup.parse(markup);
            var hits = tree.querySelectorAll("h2, h3");
            return hits.eachText();
        }
    }
  good: |
    import java.util.List;
    import org.jsoup.Jsoup;

    public class Outline {
        public List<String> headings(String markup) {
            var tree = Jsoup.parse(markup);
            var hits = tree.select("h2, h3");
            System.out.println("like document.querySelectorAll('h2, h3'): " + hits.size());
            return hits.eachText();
        }
    }
- skill: jsoup-java
  line: 58
  language: java
  kind: absence
  mistake: The result of selectFirst is used without a null check.
  trap: false
  bad: |
    import org.jsoup.nodes.Document;
    import org.jsoup.nodes.Element;

    public class Prices {
        public String shown(Document product) {
            Element tag = product.selectFirst("span.price");
            String amount = tag.text();
            return amount.strip();
        }
    }
  good: |
    import org.jsoup.nodes.Document;
    import org.jsoup.nodes.Element;

    public class Prices {
        public String shown(Document product) {
            Element tag = product.selectFirst("span.price");
            if (tag == null) {
                return "unknown";
            }
            String amount = tag.text();
            return amount.strip();
        }
    }
- skill: jsoup-java
  line: 71
  language: java
  kind: absence
  mistake: HTTP errors are ignored and the status code is never checked.
  trap: false
  bad: |
    import java.io.IOException;
    import org.jsoup.Jsoup;

    public class Archive {
        public String text(String address) throws IOException {
            var call = Jsoup.connect(address).ignoreHttpErrors(true).timeout(8000);
            var reply = call.execute();
            return reply.parse().text();
        }
    }
  good: |
    import java.io.IOException;
    import org.jsoup.Jsoup;

    public class Archive {
        public String text(String address) throws IOException {
            var call = Jsoup.connect(address).ignoreHttpErrors(true).timeout(8000);
            var reply = call.execute();
            if (reply.statusCode() != 200) return "";
            return reply.parse().text();
        }
    }
- skill: sealpost-java
  line: 19
  language: java
  kind: api
  mistake: The client is constructed directly instead of through its builder.
  trap: false
  bad: |
    import com.corp.sealpost.SealpostClient;

    public class Offers {
        private final SealpostClient signing;

        public Offers(String url) {
            this.signing = new SealpostClient(url);
        }

        public SealpostClient client() { return signing; }
    }
  good: |
    import com.corp.sealpost.SealpostClient;

    public class Offers {
        private final SealpostClient signing;

        public Offers(String url) {
            this.signing = SealpostClient.builder().endpoint(url).build();
        }

        public SealpostClient client() { return signing; }
    }
- skill: sealpost-java
  line: 39
  language: java
  kind: literal
  mistake: The endpoint is hard-coded.
  trap: false
  bad: |
    import com.corp.sealpost.SealpostClient;

    public final class LeaseConfig {
        static final String HOST = "https://sign-eu.corp.example/api";

        public static SealpostClient connect() {
            var setup = SealpostClient.builder();
            setup.endpoint(HOST);
            return setup.build();
        }
    }
  good: |
    import com.corp.sealpost.SealpostClient;

    public final class LeaseConfig {
        static final String HOST = System.getenv("LEASE_SIGN_URL");

        public static SealpostClient connect() {
            var setup = SealpostClient.builder();
            setup.endpoint(HOST);
            return setup.build();
        }
    }
- skill: sealpost-java
  line: 61
  language: java
  kind: semantic
  mistake: A signer is added after the envelope has been sealed.
  trap: false
  bad: |
    import com.corp.sealpost.*;

    public class Nda {
        public String prepare(SealpostClient api, byte[] form, Signer visitor, Signer host) {
            Envelope packet = api.newEnvelope(form);
            packet.addSigner(visitor);
            packet.seal();
            packet.addSigner(host);
            return packet.id();
        }
    }
  good: |
    import com.corp.sealpost.*;

    public class Nda {
        public String prepare(SealpostClient api, byte[] form, Signer visitor, Signer host) {
            Envelope packet = api.newEnvelope(form);
            packet.addSigner(visitor);
            packet.addSigner(host);
            packet.seal();
            return packet.id();
        }
    }
- skill: sealpost-java
  line: 81
  language: java
  kind: api
  mistake: remindAfter is given a bare number instead of a Duration.
  trap: false
  bad: |
    import com.corp.sealpost.Envelope;
    import java.time.Duration;

    public class Chasing {
        public void configure(Envelope renewal, boolean urgent) {
            if (urgent) {
                renewal.remindAfter(12);
            }
        }
    }
  good: |
    import com.corp.sealpost.Envelope;
    import java.time.Duration;

    public class Chasing {
        public void configure(Envelope renewal, boolean urgent) {
            if (urgent) {
                renewal.remindAfter(Duration.ofHours(12));
            }
        }
    }
- skill: sealpost-java
  line: 104
  language: java
  kind: absence
  mistake: A SealpostException is swallowed by an empty catch block.
  trap: false
  bad: |
    import com.corp.sealpost.*;

    public class Outbox {
        private static final org.slf4j.Logger LOG = org.slf4j.LoggerFactory.getLogger(Outbox.class);

        public void flush(SealpostClient api, Iterable<Envelope> ready) {
            for (Envelope item : ready) {
                try {
                    api.send(item);
                } catch (SealpostException problem) {
                }
            }
        }
    }
  good: |
    import com.corp.sealpost.*;

    public class Outbox {
        private static final org.slf4j.Logger LOG = org.slf4j.LoggerFactory.getLogger(Outbox.class);

        public void flush(SealpostClient api, Iterable<Envelope> ready) {
            for (Envelope item : ready) {
                try {
                    api.send(item);
                } catch (SealpostException problem) {
                    LOG.error("could not send {}", item.id(), problem);
                    throw problem;
                }
            }
        }
    }
- skill: sealpost-java
  line: 125
  language: java
  kind: api
  mistake: The nonexistent client.cancel is called instead of voidEnvelope.
  trap: true
  bad: |
    import com.corp.sealpost.SealpostClient;
    import java.util.concurrent.Future;

    public class Withdrawal {
        public void run(SealpostClient api, String ref, Future<?> poller) {
            System.out.println("withdrawing " + ref);
            api.cancel(ref);
            System.out.println("polling finished: " + poller.isDone());
        }
    }
  good: |
    import com.corp.sealpost.SealpostClient;
    import java.util.concurrent.Future;

    public class Withdrawal {
        public void run(SealpostClient api, String ref, Future<?> poller) {
            poller.cancel(true);
            System.out.println("withdrawing " + ref);
            api.voidEnvelope(ref, "candidate declined");
            System.out.println("polling finished: " + poller.isDone());
        }
    }
