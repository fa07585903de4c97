# Model-labelled, written without sight of the rule engine. Syntax-checked, never run.
- skill: requests-py
  line: 9
  language: python
  kind: absence
  mistake: The GET has no timeout.
  trap: true
  bad: |
    import requests


    def exchange_rate(api: str, currency: str, overrides: dict) -> float:
        pinned = overrides.get(currency)
        if pinned is not None:
            return pinned
        reply = requests.get(f"{api}/rates", params={"base": currency})
        reply.raise_for_status()
        return reply.json()["rate"]
  good: |
    import requests


    def exchange_rate(api: str, currency: str, overrides: dict) -> float:
        pinned = overrides.get(currency)
        if pinned is not None:
            return pinned
        reply = requests.get(f"{api}/rates", params={"base": currency}, timeout=5)
        reply.raise_for_status()
        return reply.json()["rate"]
- skill: requests-py
  line: 19
  language: python
  kind: literal
  mistake: Certificate verification is switched off.
  trap: true
  bad: |
    import requests as rq


    def printer_status(address: str) -> str:
        page = rq.get(
            f"{address}/status",
            verify=False,
            timeout=3,
        )
        page.raise_for_status()
        return page.text
  good: |
    import requests as rq


    def printer_status(address: str) -> str:
        # Do not go back to verify=False: the office CA signs these.
        page = rq.get(
            f"{address}/status",
            verify="/etc/ssl/office-ca.pem",
            timeout=3,
        )
        page.raise_for_status()
        return page.text
- skill: requests-py
  line: 31
  language: python
  kind: absence
  mistake: The JSON body is read without checking the status.
  trap: false
  bad: |
    import requests


    def open_tickets(base: str, team: str) -> list[str]:
        answer = requests.get(f"{base}/tickets", params={"team": team}, timeout=20)
        titles = []
        for ticket in answer.json()["items"]:
            if ticket["state"] == "open":
                titles.append(ticket["title"])
        return titles
  good: |
    import requests


    def open_tickets(base: str, team: str) -> list[str]:
        answer = requests.get(f"{base}/tickets", params={"team": team}, timeout=20)
        answer.raise_for_status()
        titles = []
        for ticket in answer.json()["items"]:
            if ticket["state"] == "open":
                titles.append(ticket["title"])
        return titles
- skill: requests-py
  line: 43
  language: python
  kind: import
  mistake: Retry comes from the vendored requests.packages path.
  trap: false
  bad: |
    import requests
    from requests.packages.urllib3.util.retry import Retry as Backoff
    from requests.adapters import HTTPAdapter


    def patient_session(attempts: int) -> requests.Session:
        policy = Backoff(total=attempts, backoff_factor=0.5)
        http = requests.Session()
        http.mount("https://", HTTPAdapter(max_retries=policy))
        return http
  good: |
    import requests
    from urllib3.util.retry import Retry as Backoff
    from requests.adapters import HTTPAdapter


    def patient_session(attempts: int) -> requests.Session:
        policy = Backoff(total=attempts, backoff_factor=0.5)
        http = requests.Session()
        http.mount("https://", HTTPAdapter(max_retries=policy))
        return http
- skill: requests-py
  line: 54
  language: python
  kind: api
  mistake: The body is serialised by hand and sent as data.
  trap: false
  bad: |
    """Helpers shared by the back-office jobs."""
    import json
    import os
    import requests


    def announce(version: str) -> None:
        hook = os.environ["RELEASE_HOOK"]
        note = {"text": f"Released {version}"}
        encoded = json.dumps(note)
        sent = requests.post(hook, timeout=8, data=encoded)
        sent.raise_for_status()
  good: |
    """Helpers shared by the back-office jobs."""
    import os
    import requests


    def announce(version: str) -> None:
        hook = os.environ["RELEASE_HOOK"]
        note = {"text": f"Released {version}"}
        sent = requests.post(hook, timeout=8, json=note)
        sent.raise_for_status()
- skill: boto3-storage-py
  line: 10
  language: python
  kind: literal
  mistake: Access keys are hard-coded constants.
  trap: false
  bad: |
    """Helpers shared by the back-office jobs."""
    import boto3

    KEY_ID = "AKIAI44QH8DHBEXAMPLE"
    SECRET = "je7MtGbClwBF/2Zp9Utk/h3yCo8nvbEXAMPLEKEY"
    REGION = "eu-west-1"


    def archive(path: str, bucket: str) -> None:
        store = boto3.client("s3", region_name=REGION, aws_access_key_id=KEY_ID, aws_secret_access_key=SECRET)
        name = path.rsplit("/", 1)[-1]
        store.upload_file(path, bucket, f"archive/{name}")
  good: |
    """Helpers shared by the back-office jobs."""
    import boto3

    REGION = "eu-west-1"


    def archive(path: str, bucket: str) -> None:
        store = boto3.client("s3", region_name=REGION)
        name = path.rsplit("/", 1)[-1]
        store.upload_file(path, bucket, f"archive/{name}")
- skill: boto3-storage-py
  line: 25
  language: python
  kind: api
  mistake: One list_objects call is used instead of a paginator.
  trap: false
  bad: |
    import boto3


    def bytes_under(bucket: str, prefix: str) -> int:
        store = boto3.client("s3")
        total = 0
        listing = store.list_objects(Bucket=bucket, Prefix=prefix)
        for entry in listing.get("Contents", []):
            total += entry["Size"]
        return total
  good: |
    import boto3


    def bytes_under(bucket: str, prefix: str) -> int:
        store = boto3.client("s3")
        total = 0
        pager = store.get_paginator("list_objects_v2")
        for listing in pager.paginate(Bucket=bucket, Prefix=prefix):
            total += sum(entry["Size"] for entry in listing.get("Contents", []))
        return total
- skill: boto3-storage-py
  line: 41
  language: python
  kind: api
  mistake: put_object is given lower-case argument names.
  trap: false
  bad: |
    import json
    import boto3


    class Snapshots:
        def __init__(self, bucket: str):
            self.bucket = bucket
            self.store = boto3.client("s3")

        def save(self, day: str, rows: list) -> None:
            self.store.put_object(bucket=self.bucket, key=day, body=json.dumps(rows))
  good: |
    import json
    import boto3


    class Snapshots:
        def __init__(self, bucket: str):
            self.bucket = bucket
            self.store = boto3.client("s3")

        def save(self, day: str, rows: list) -> None:
            self.store.put_object(Bucket=self.bucket, Key=day, Body=json.dumps(rows))
- skill: boto3-storage-py
  line: 54
  language: python
  kind: import
  mistake: ClientError is imported from boto3.exceptions.
  trap: true
  bad: |
    import boto3
    from boto3.exceptions import S3UploadFailedError, ClientError


    def try_upload(path: str, bucket: str) -> bool:
        try:
            boto3.client("s3").upload_file(path, bucket, path)
        except (ClientError, S3UploadFailedError):
            return False
        return True
  good: |
    import boto3
    from boto3.exceptions import S3UploadFailedError
    from botocore.exceptions import ClientError


    def try_upload(path: str, bucket: str) -> bool:
        try:
            boto3.client("s3").upload_file(path, bucket, path)
        except (ClientError, S3UploadFailedError):
            return False
        return True
- skill: boto3-storage-py
  line: 65
  language: python
  kind: literal
  mistake: The stream is read from the key Content instead of Body.
  trap: false
  bad: |
    import csv
    import boto3


    def price_rows(bucket: str) -> list[dict]:
        store = boto3.client("s3")
        download = store.get_object(Bucket=bucket, Key="prices.csv")
        stream = download['Content']
        lines = stream.read().decode().splitlines()
        return list(csv.DictReader(lines))
  good: |
    import csv
    import boto3


    def price_rows(bucket: str) -> list[dict]:
        store = boto3.client("s3")
        download = store.get_object(Bucket=bucket, Key="prices.csv")
        stream = download['Body']
        lines = stream.read().decode().splitlines()
        return list(csv.DictReader(lines))
- skill: sqlalchemy-py
  line: 30
  language: python
  kind: api
  mistake: execute is called on the engine.
  trap: false
  bad: |
    import os
    import sqlalchemy as sa

    warehouse = sa.create_engine(os.environ["WAREHOUSE_URL"])


    def order_count() -> int:
        query = sa.text("SELECT count(*) FROM orders")
        found = warehouse.execute(query)
        return found.scalar_one()
  good: |
    import os
    import sqlalchemy as sa

    warehouse = sa.create_engine(os.environ["WAREHOUSE_URL"])


    def order_count() -> int:
        query = sa.text("SELECT count(*) FROM orders")
        with warehouse.connect() as link:
            return link.execute(query).scalar_one()
- skill: sqlalchemy-py
  line: 41
  language: python
  kind: api
  mistake: select is given a list of columns.
  trap: false
  bad: |
    from sqlalchemy import select
    from sqlalchemy.orm import Session

    from shop.models import Product


    def cheap(engine, limit: int):
        wanted = select([Product.sku, Product.price]).where(Product.price < limit)
        with Session(engine) as db:
            return db.execute(wanted).all()
  good: |
    from sqlalchemy import select
    from sqlalchemy.orm import Session

    from shop.models import Product


    def cheap(engine, limit: int):
        wanted = select(Product.sku, Product.price).where(Product.price < limit)
        with Session(engine) as db:
            return db.execute(wanted).all()
- skill: sqlalchemy-py
  line: 53
  language: python
  kind: absence
  mistake: Rows are added and never committed.
  trap: false
  bad: |
    from sqlalchemy.orm import Session

    from blog.models import Tag


    def import_tags(engine, labels: list[str]) -> int:
        with Session(engine) as db:
            for label in labels:
                db.add(Tag(label=label))
        return len(labels)
  good: |
    from sqlalchemy.orm import Session

    from blog.models import Tag


    def import_tags(engine, labels: list[str]) -> int:
        with Session(engine) as db:
            for label in labels:
                db.add(Tag(label=label))
            db.commit()
        return len(labels)
- skill: sqlalchemy-py
  line: 60
  language: python
  kind: api
  mistake: A value is interpolated into text() with an f-string.
  trap: false
  bad: |
    from sqlalchemy import text


    def shipments_to(engine, city: str):
        sql = f"SELECT id, eta FROM shipments WHERE city = '{city}'"
        with engine.connect() as link:
            rows = link.execute(text(sql)).all()
        if not rows:
            print(f"nothing for {city}")
        return rows
  good: |
    from sqlalchemy import text


    def shipments_to(engine, city: str):
        sql = "SELECT id, eta FROM shipments WHERE city = :city"
        with engine.connect() as link:
            rows = link.execute(text(sql), {"city": city}).all()
        if not rows:
            print(f"nothing for {city}")
        return rows
- skill: sqlalchemy-py
  line: 78
  language: python
  kind: absence
  mistake: AsyncSession.execute is not awaited.
  trap: true
  bad: |
    from sqlalchemy import select
    from sqlalchemy.ext.asyncio import AsyncSession
    from sqlalchemy.orm import Session
    from hr.models import Employee


    def staff_blocking(engine):
        with Session(engine) as plain:
            return plain.execute(select(Employee)).scalars().all()


    async def staff(engine):
        async with AsyncSession(engine) as db:
            found = db.execute(select(Employee))
            return found.scalars().all()
  good: |
    from sqlalchemy import select
    from sqlalchemy.ext.asyncio import AsyncSession
    from sqlalchemy.orm import Session
    from hr.models import Employee


    def staff_blocking(engine):
        with Session(engine) as plain:
            return plain.execute(select(Employee)).scalars().all()


    async def staff(engine):
        async with AsyncSession(engine) as db:
            found = await db.execute(select(Employee))
            return found.scalars().all()
- skill: ledgerline-py
  line: 18
  language: python
  kind: api
  mistake: Money is built from a float.
  trap: false
  bad: |
    from ledgerline import Ledger, Money


    def charge_late_fees(accounts: list[str]) -> int:
        books = Ledger.from_env()
        fee = Money(7.5, "GBP")
        for overdue in accounts:
            books.post(overdue, fee)
        print("fees posted")
        return len(accounts)
  good: |
    from ledgerline import Ledger, Money


    def charge_late_fees(accounts: list[str]) -> int:
        books = Ledger.from_env()
        fee = Money("7.50", "GBP")
        for overdue in accounts:
            books.post(overdue, fee)
        print("fees posted")
        return len(accounts)
- skill: ledgerline-py
  line: 32
  language: python
  kind: semantic
  mistake: The batch is submitted before it is sealed.
  trap: false
  bad: |
    import ledgerline


    def run_payroll(slips) -> None:
        books = ledgerline.Ledger.from_env()
        payroll = books.open_batch()
        for slip in slips:
            payroll.add(slip.as_entry())
        payroll.submit()
        payroll.seal()
  good: |
    import ledgerline


    def run_payroll(slips) -> None:
        books = ledgerline.Ledger.from_env()
        payroll = books.open_batch()
        for slip in slips:
            payroll.add(slip.as_entry())
        payroll.seal()
        payroll.submit()
- skill: ledgerline-py
  line: 52
  language: python
  kind: absence
  mistake: The async client's entries are walked with a plain for.
  trap: false
  bad: |
    from ledgerline.aio import AsyncLedger


    async def memos(account_id: str) -> list[str]:
        found = []
        async with AsyncLedger.from_env() as books:
            history = books.entries(account_id)
            for line in history:
                found.append(line.memo)
        return found
  good: |
    from ledgerline.aio import AsyncLedger


    async def memos(account_id: str) -> list[str]:
        found = []
        async with AsyncLedger.from_env() as books:
            history = books.entries(account_id)
            async for line in history:
                found.append(line.memo)
        return found
- skill: ledgerline-py
  line: 71
  language: python
  kind: absence
  mistake: The settlement handler lacks the subscriber decorator.
  trap: false
  bad: |
    import logging

    from ledgerline.hooks import Settlement

    log = logging.getLogger(__name__)


    def record_payout(payout: Settlement) -> None:
        who = payout.account
        log.info("settled %s", who)
  good: |
    import logging

    from ledgerline.hooks import Settlement, subscriber

    log = logging.getLogger(__name__)


    @subscriber("settlement")
    def record_payout(payout: Settlement) -> None:
        who = payout.account
        log.info("settled %s", who)
- skill: ledgerline-py
  line: 87
  language: python
  kind: api
  mistake: The invented Ledger.delete is called.
  trap: true
  bad: |
    import redis
    from ledgerline import Ledger

    cache = redis.Redis()


    def undo(posting: str) -> None:
        books = Ledger.from_env()
        books.delete(posting)
        cache.delete(f"posting:{posting}")
  good: |
    import redis
    from ledgerline import Ledger

    cache = redis.Redis()


    def undo(posting: str) -> None:
        books = Ledger.from_env()
        books.reverse(posting, reason="customer request")
        cache.delete(f"posting:{posting}")
- skill: express-js
  line: 5
  language: javascript
  kind: import
  mistake: body-parser is used instead of express.json.
  trap: false
  bad: |
    import express from 'express';
    import parser from 'body-parser';

    const api = express();
    const notes = [];
    api.use(parser.json({ limit: '1mb' }));
    api.post('/notes', (request, reply) => {
      notes.push(request.body);
      reply.status(201).json({ count: notes.length });
    });
    api.listen(8080);
  good: |
    import express from 'express';

    const api = express();
    const notes = [];
    api.use(express.json({ limit: '1mb' }));
    api.post('/notes', (request, reply) => {
      notes.push(request.body);
      reply.status(201).json({ count: notes.length });
    });
    api.listen(8080);
- skill: express-js
  line: 16
  language: javascript
  kind: api
  mistake: The status is passed as the first argument of json.
  trap: false
  bad: |
    const express = require('express');
    const shop = express();

    shop.get('/search', (request, reply) => {
      if (!request.query.q) {
        return reply.json(400, { message: 'q is required' });
      }
      reply.json({ hits: [] });
    });
    shop.listen(4000);
  good: |
    const express = require('express');
    const shop = express();

    shop.get('/search', (request, reply) => {
      if (!request.query.q) {
        return reply.status(400).json({ message: 'q is required' });
      }
      reply.json({ hits: [] });
    });
    shop.listen(4000);
- skill: express-js
  line: 30
  language: javascript
  kind: absence
  mistake: The error handler takes three parameters.
  trap: false
  bad: |
    const express = require('express');
    const routes = require('./routes');

    const server = express();
    server.use('/v1', routes);
    server.use(function (error, request, response) {
      console.error(error.stack);
      response.status(500).send('Something broke');
    });
    module.exports = server;
  good: |
    const express = require('express');
    const routes = require('./routes');

    const server = express();
    server.use('/v1', routes);
    server.use(function (error, request, response, _next) {
      console.error(error.stack);
      response.status(500).send('Something broke');
    });
    module.exports = server;
- skill: express-js
  line: 44
  language: javascript
  kind: literal
  mistake: The session secret is hard-coded.
  trap: false
  bad: |
    const express = require('express');
    const sessions = require('express-session');

    const portal = express();
    const options = {
      resave: false,
      saveUninitialized: false,
      secret: 'p0rtal-signing-2f9a',
    };
    portal.use(sessions(options));
    portal.listen(3000);
  good: |
    const express = require('express');
    const sessions = require('express-session');

    const portal = express();
    const options = {
      resave: false,
      saveUninitialized: false,
      secret: process.env.PORTAL_SECRET,
    };
    portal.use(sessions(options));
    portal.listen(3000);
- skill: express-js
  line: 54
  language: javascript
  kind: api
  mistake: The removed app.del registers the route.
  trap: true
  bad: |
    const express = require('express');
    const Redis = require('ioredis');

    const api = express();
    const cache = new Redis();
    api.del('/carts/:cart', async (req, res) => {
      await cache.del(`cart:${req.params.cart}`);
      res.sendStatus(204);
    });
    api.listen(5000);
  good: |
    const express = require('express');
    const Redis = require('ioredis');

    const api = express();
    const cache = new Redis();
    api.delete('/carts/:cart', async (req, res) => {
      await cache.del(`cart:${req.params.cart}`);
      res.sendStatus(204);
    });
    api.listen(5000);
- skill: prisma-ts
  line: 8
  language: typescript
  kind: absence
  mistake: PrismaClient is called without new.
  trap: false
  bad: |
    import { PrismaClient } from '@prisma/client';

    export const db = PrismaClient({ log: ['warn', 'error'] });

    export async function invoiceCount(): Promise<number> {
      return await db.invoice.count();
    }

    export async function shutdown(): Promise<void> {
      await db.$disconnect();
    }
  good: |
    import { PrismaClient } from '@prisma/client';

    export const db = new PrismaClient({ log: ['warn', 'error'] });

    export async function invoiceCount(): Promise<number> {
      return await db.invoice.count();
    }

    export async function shutdown(): Promise<void> {
      await db.$disconnect();
    }
- skill: prisma-ts
  line: 18
  language: typescript
  kind: api
  mistake: The removed findOne is called on a model.
  trap: true
  bad: |
    import { PrismaClient } from '@prisma/client';
    import { MongoClient } from 'mongodb';

    const db = new PrismaClient();
    const reviews = new MongoClient(process.env.MONGO_URL!).db().collection('reviews');

    export async function bookPage(isbn: string) {
      const book = await db.book.findOne({ where: { isbn } });
      const review = await reviews.findOne({ isbn });
      return { book, review };
    }
  good: |
    import { PrismaClient } from '@prisma/client';
    import { MongoClient } from 'mongodb';

    const db = new PrismaClient();
    const reviews = new MongoClient(process.env.MONGO_URL!).db().collection('reviews');

    export async function bookPage(isbn: string) {
      const book = await db.book.findUnique({ where: { isbn } });
      const review = await reviews.findOne({ isbn });
      return { book, review };
    }
- skill: prisma-ts
  line: 27
  language: typescript
  kind: literal
  mistake: The sort direction is upper case.
  trap: false
  bad: |
    import { PrismaClient } from '@prisma/client';

    const db = new PrismaClient();

    export async function leaderboard(season: number) {
      const top = await db.player.findMany({
        orderBy: { points: "DESC" },
        where: { season },
      });
      return top.map((p) => p.nickname);
    }
  good: |
    import { PrismaClient } from '@prisma/client';

    const db = new PrismaClient();

    export async function leaderboard(season: number) {
      const top = await db.player.findMany({
        orderBy: { points: "desc" },
        where: { season },
      });
      return top.map((p) => p.nickname);
    }
- skill: prisma-ts
  line: 58
  language: typescript
  kind: api
  mistake: create is given fields without the data wrapper.
  trap: false
  bad: |
    import { PrismaClient } from '@prisma/client';

    export class Projects {
      private readonly db = new PrismaClient();

      async start(title: string, ownerId: number) {
        const made = await this.db.project.create({ title, ownerId });
        return made.id;
      }
    }
  good: |
    import { PrismaClient } from '@prisma/client';

    export class Projects {
      private readonly db = new PrismaClient();

      async start(title: string, ownerId: number) {
        const made = await this.db.project.create({ data: { title, ownerId } });
        return made.id;
      }
    }
- skill: prisma-ts
  line: 70
  language: typescript
  kind: semantic
  mistake: create is called once per row in a loop.
  trap: false
  bad: |
    // Shared by the back-office app.
    import { PrismaClient } from '@prisma/client';

    const db = new PrismaClient();

    export async function seedCities(names: string[]) {
      const cities = names.map((name) => ({ name }));
      for (const city of cities) {
        await db.city.create({ data: city });
      }
      await db.seedRun.create({ data: { size: cities.length } });
    }
  good: |
    // Shared by the back-office app.
    import { PrismaClient } from '@prisma/client';

    const db = new PrismaClient();

    export async function seedCities(names: string[]) {
      const cities = names.map((name) => ({ name }));
      await db.city.createMany({ data: cities });
      await db.seedRun.create({ data: { size: cities.length } });
    }
- skill: react-components
  line: 6
  language: tsx
  kind: api
  mistake: The app is mounted with the legacy render of react-dom.
  trap: false
  bad: |
    import { StrictMode } from 'react';
    import { render } from 'react-dom';
    import { Dashboard } from './Dashboard';

    const host = document.querySelector('#dashboard')!;
    const tree = (
      <StrictMode>
        <Dashboard />
      </StrictMode>
    );
    render(tree, host);
  good: |
    import { StrictMode } from 'react';
    import { createRoot } from 'react-dom/client';
    import { Dashboard } from './Dashboard';

    const host = document.querySelector('#dashboard')!;
    const tree = (
      <StrictMode>
        <Dashboard />
      </StrictMode>
    );
    createRoot(host).render(tree);
- skill: react-components
  line: 23
  language: tsx
  kind: absence
  mistake: Mapped rows have no key.
  trap: false
  bad: |
    type Flight = { code: string; gate: string };

    export function Departures({ flights }: { flights: Flight[] }) {
      return (
        <tbody>
          {flights.map((f) => (
            <tr>
              <td>{f.gate}</td>
            </tr>
          ))}
        </tbody>
      );
    }
  good: |
    type Flight = { code: string; gate: string };

    export function Departures({ flights }: { flights: Flight[] }) {
      return (
        <tbody>
          {flights.map((f) => (
            <tr key={f.code}>
              <td>{f.gate}</td>
            </tr>
          ))}
        </tbody>
      );
    }
- skill: react-components
  line: 34
  language: tsx
  kind: absence
  mistake: The effect's interval is never cleared.
  trap: false
  bad: |
    // Shared by the back-office app.
    import { useEffect, useState } from 'react';

    export function Countdown({ from }: { from: number }) {
      const [left, setLeft] = useState(from);
      useEffect(() => {
        const timer = setInterval(() => setLeft((n) => n - 1), 500);
      }, [from]);
      return <output>{left}</output>;
    }
  good: |
    // Shared by the back-office app.
    import { useEffect, useState } from 'react';

    export function Countdown({ from }: { from: number }) {
      const [left, setLeft] = useState(from);
      useEffect(() => {
        const timer = setInterval(() => setLeft((n) => n - 1), 500);
        return () => {
          clearInterval(timer);
        };
      }, [from]);
      return <output>{left}</output>;
    }
- skill: react-components
  line: 50
  language: tsx
  kind: api
  mistake: The effect callback is async.
  trap: false
  bad: |
    import React from 'react';
    import { forecast } from './weather';

    export function Weather({ city }: { city: string }) {
      const [summary, setSummary] = React.useState('');
      React.useEffect(async () => {
        setSummary(await forecast(city));
      }, [city]);
      return <p>{summary}</p>;
    }
  good: |
    import React from 'react';
    import { forecast } from './weather';

    export function Weather({ city }: { city: string }) {
      const [summary, setSummary] = React.useState('');
      React.useEffect(() => {
        forecast(city).then(setSummary);
      }, [city]);
      return <p>{summary}</p>;
    }
- skill: react-components
  line: 68
  language: tsx
  kind: api
  mistake: A JSX element uses class instead of className.
  trap: true
  bad: |
    const SAMPLE = '<div class="card">Hello</div>';

    export function EmbedHelp({ title }: { title: string }) {
      return (
        <section class="help-panel">
          <h2>{title}</h2>
          <pre>{SAMPLE}</pre>
        </section>
      );
    }
  good: |
    const SAMPLE = '<div class="card">Hello</div>';

    export function EmbedHelp({ title }: { title: string }) {
      return (
        <section className="help-panel">
          <h2>{title}</h2>
          <pre>{SAMPLE}</pre>
        </section>
      );
    }
- skill: efcore-dotnet
  line: 5
  language: csharp
  kind: import
  mistake: The EF6 namespace is imported.
  trap: true
  bad: |
    using System.Data;
    using System.Data.Entity;

    namespace Clinic;

    public class ClinicContext : DbContext
    {
        public const IsolationLevel Isolation = IsolationLevel.Serializable;
        public DbSet<Patient> Patients { get; set; }
    }
  good: |
    using System.Data;
    using Microsoft.EntityFrameworkCore;

    namespace Clinic;

    public class ClinicContext : DbContext
    {
        public const IsolationLevel Isolation = IsolationLevel.Serializable;
        public DbSet<Patient> Patients { get; set; }
    }
- skill: efcore-dotnet
  line: 15
  language: csharp
  kind: absence
  mistake: SaveChangesAsync is not awaited.
  trap: false
  bad: |
    using Microsoft.EntityFrameworkCore;

    public class Loans(LibraryContext library)
    {
        public async Task ReturnAsync(int id, CancellationToken ct)
        {
            var loan = await library.Loans.SingleAsync(l => l.Id == id, ct);
            loan.Returned = true;
            library.SaveChangesAsync(ct);
        }
    }
  good: |
    using Microsoft.EntityFrameworkCore;

    public class Loans(LibraryContext library)
    {
        public async Task ReturnAsync(int id, CancellationToken ct)
        {
            var loan = await library.Loans.SingleAsync(l => l.Id == id, ct);
            loan.Returned = true;
            await library.SaveChangesAsync(ct);
        }
    }
- skill: efcore-dotnet
  line: 27
  language: csharp
  kind: api
  mistake: An interpolated string is passed to FromSqlRaw.
  trap: true
  bad: |
    using Microsoft.EntityFrameworkCore;

    public class PartSearch(StockContext stock)
    {
        public async Task<List<Part>> InBinAsync(int bin)
        {
            var query = stock.Parts.FromSqlRaw($"SELECT * FROM parts WHERE bin = {bin}");
            return await query.AsNoTracking().ToListAsync();
        }
    }
  good: |
    using Microsoft.EntityFrameworkCore;

    public class PartSearch(StockContext stock)
    {
        public async Task<List<Part>> InBinAsync(int bin)
        {
            Console.WriteLine("bin search no longer uses FromSqlRaw()");
            var query = stock.Parts.FromSql($"SELECT * FROM parts WHERE bin = {bin}");
            return await query.AsNoTracking().ToListAsync();
        }
    }
- skill: efcore-dotnet
  line: 37
  language: csharp
  kind: literal
  mistake: The connection string is hard-coded with its password.
  trap: false
  bad: |
    using Microsoft.EntityFrameworkCore;

    public static class Storage
    {
        public static void AddFleet(IServiceCollection services, IConfiguration settings)
        {
            var target = "Host=pg.fleet.example;Database=fleet;Username=svc;Password=Tr4ck!ng";
            services.AddDbContext<FleetContext>(o => o.UseNpgsql(target));
        }
    }
  good: |
    using Microsoft.EntityFrameworkCore;

    public static class Storage
    {
        public static void AddFleet(IServiceCollection services, IConfiguration settings)
        {
            var target = settings.GetConnectionString("Fleet");
            services.AddDbContext<FleetContext>(o => o.UseNpgsql(target));
        }
    }
- skill: efcore-dotnet
  line: 47
  language: csharp
  kind: absence
  mistake: The context from the factory is never disposed.
  trap: false
  bad: |
    using Microsoft.EntityFrameworkCore;

    public class Rooms(IDbContextFactory<HotelContext> contexts)
    {
        public async Task<bool> AnyFreeAsync()
        {
            var hotel = contexts.CreateDbContext();
            return await hotel.Rooms.AnyAsync(r => r.Free);
        }
    }
  good: |
    using Microsoft.EntityFrameworkCore;

    public class Rooms(IDbContextFactory<HotelContext> contexts)
    {
        public async Task<bool> AnyFreeAsync()
        {
            await using var hotel = contexts.CreateDbContext();
            return await hotel.Rooms.AnyAsync(r => r.Free);
        }
    }
- skill: parcelhub-dotnet
  line: 24
  language: csharp
  kind: literal
  mistake: The service URL is hard-coded.
  trap: false
  bad: |
    using ParcelHub.Client;

    public static class ShippingSetup
    {
        public static ParcelClient Connect()
        {
            var home = new Uri("https://parcels-eu.corp.example/api");
            return new ParcelClient(home);
        }
    }
  good: |
    using ParcelHub.Client;

    public static class ShippingSetup
    {
        public static ParcelClient Connect()
        {
            var home = new Uri(Environment.GetEnvironmentVariable("PARCELHUB_URL"));
            return new ParcelClient(home);
        }
    }
- skill: parcelhub-dotnet
  line: 30
  language: csharp
  kind: api
  mistake: The request sets the invented WeightKg property.
  trap: true
  bad: |
    using ParcelHub.Client;

    public record Crate(double WeightKg, Address Destination);

    public static class Packing
    {
        public static ShipmentRequest For(Crate crate) => new ShipmentRequest
        {
            Service = ServiceLevel.Express,
            WeightKg = crate.WeightKg,
            Recipient = crate.Destination,
        };
    }
  good: |
    using ParcelHub.Client;

    public record Crate(double WeightKg, Address Destination);

    public static class Packing
    {
        public static ShipmentRequest For(Crate crate) => new ShipmentRequest
        {
            Service = ServiceLevel.Express,
            WeightGrams = (int)(crate.WeightKg * 1000),
            Recipient = crate.Destination,
        };
    }
- skill: parcelhub-dotnet
  line: 41
  language: csharp
  kind: absence
  mistake: Value is read without checking Succeeded.
  trap: false
  bad: |
    using ParcelHub.Client;

    public class Dispatcher(ParcelClient hub)
    {
        public async Task<string> SendAsync(ShipmentRequest parcel)
        {
            var outcome = await hub.CreateShipmentAsync(parcel);
            return outcome.Value.TrackingCode;
        }
    }
  good: |
    using ParcelHub.Client;

    public class Dispatcher(ParcelClient hub)
    {
        public async Task<string> SendAsync(ShipmentRequest parcel)
        {
            var outcome = await hub.CreateShipmentAsync(parcel);
            if (!outcome.Succeeded) throw new ApplicationException(outcome.Error);
            return outcome.Value.TrackingCode;
        }
    }
- skill: parcelhub-dotnet
  line: 48
  language: csharp
  kind: absence
  mistake: TrackAsync is blocked on with Result.
  trap: false
  bad: |
    using ParcelHub.Client;

    public class TrackingPage(ParcelClient hub)
    {
        public async Task RenderAsync(string number, TextWriter page)
        {
            var pending = hub.TrackAsync(number);
            var where = pending.Result;
            await page.WriteLineAsync($"{number}: {where}");
        }
    }
  good: |
    using ParcelHub.Client;

    public class TrackingPage(ParcelClient hub)
    {
        public async Task RenderAsync(string number, TextWriter page)
        {
            var pending = hub.TrackAsync(number);
            var where = await pending;
            await page.WriteLineAsync($"{number}: {where}");
        }
    }
- skill: parcelhub-dotnet
  line: 56
  language: csharp
  kind: api
  mistake: The removed LabelPrinter class is used.
  trap: false
  bad: |
    using ParcelHub.Client;

    public class LabelArchive(ParcelClient hub)
    {
        public async Task StoreAsync(string number)
        {
            var printer = new LabelPrinter(hub);
            byte[] pdf = printer.Print(number);
            await File.WriteAllBytesAsync(number + ".pdf", pdf);
        }
    }
  good: |
    using ParcelHub.Client;

    public class LabelArchive(ParcelClient hub)
    {
        public async Task StoreAsync(string number)
        {
            byte[] pdf = await hub.GetLabelAsync(number, LabelFormat.Pdf);
            await File.WriteAllBytesAsync(number + ".pdf", pdf);
        }
    }
- skill: jdbc-java
  line: 6
  language: java
  kind: api
  mistake: Input is concatenated into the SQL of a Statement.
  trap: false
  bad: |
    import java.sql.*;

    class Coupons {
        boolean exists(Connection db, String code) throws SQLException {
            String sql = "SELECT 1 FROM coupons WHERE code = '" + code + "'";
            try (Statement lookup = db.createStatement()) {
                return lookup.executeQuery(sql).next();
            }
        }
    }
  good: |
    import java.sql.*;

    class Coupons {
        boolean exists(Connection db, String code) throws SQLException {
            try (PreparedStatement lookup = db.prepareStatement("SELECT 1 FROM coupons WHERE code = ?")) {
                lookup.setString(1, code);
                return lookup.executeQuery().next();
            }
        }
    }
- skill: jdbc-java
  line: 21
  language: java
  kind: literal
  mistake: The parameter index starts at 0.
  trap: true
  bad: |
    import java.sql.*;

    class Tokens {
        int revoke(Connection db, String owner) throws SQLException {
            try (PreparedStatement wipe = db.prepareStatement("DELETE FROM tokens WHERE owner = ?")) {
                wipe.setString(0, owner);
                return wipe.executeUpdate();
            }
        }
    }
  good: |
    import java.sql.*;

    class Tokens {
        int revoke(Connection db, String owner) throws SQLException {
            try (PreparedStatement wipe = db.prepareStatement("DELETE FROM tokens WHERE owner = ?")) {
                wipe.setString(1, owner);
                wipe.setQueryTimeout(0);
                return wipe.executeUpdate();
            }
        }
    }
- skill: jdbc-java
  line: 35
  language: java
  kind: absence
  mistake: The connection is never closed.
  trap: false
  bad: |
    import java.sql.Connection;
    import java.sql.SQLException;
    import javax.sql.DataSource;

    class Health {
        boolean reachable(DataSource pool) throws SQLException {
            Connection link = pool.getConnection();
            return link.isValid(2);
        }
    }
  good: |
    import java.sql.Connection;
    import java.sql.SQLException;
    import javax.sql.DataSource;

    class Health {
        boolean reachable(DataSource pool) throws SQLException {
            try (Connection link = pool.getConnection()) {
                return link.isValid(2);
            }
        }
    }
- skill: jdbc-java
  line: 49
  language: java
  kind: absence
  mistake: A column is read before next().
  trap: false
  bad: |
    import java.sql.*;

    class Settings {
        String theme(Connection db) throws SQLException {
            try (PreparedStatement q = db.prepareStatement("SELECT theme FROM settings");
                 ResultSet row = q.executeQuery()) {
                return row.getString("theme");
            }
        }
    }
  good: |
    import java.sql.*;

    class Settings {
        String theme(Connection db) throws SQLException {
            try (PreparedStatement q = db.prepareStatement("SELECT theme FROM settings");
                 ResultSet row = q.executeQuery()) {
                if (!row.next()) return "light";
                return row.getString("theme");
            }
        }
    }
- skill: jdbc-java
  line: 64
  language: java
  kind: import
  mistake: Connection is imported from the MySQL driver.
  trap: true
  bad: |
    import com.mysql.jdbc.Connection;
    import java.sql.SQLException;

    // Older releases of this class had: import com.mysql.jdbc.Connection;
    class Replica {
        static void prepare(Connection link) throws SQLException {
            link.setReadOnly(true);
            link.setAutoCommit(false);
        }
    }
  good: |
    import java.sql.Connection;
    import java.sql.SQLException;

    // Older releases of this class had: import com.mysql.jdbc.Connection;
    class Replica {
        static void prepare(Connection link) throws SQLException {
            link.setReadOnly(true);
            link.setAutoCommit(false);
        }
    }
- skill: kafka-clients-java
  line: 19
  language: java
  kind: literal
  mistake: acks is set to 0.
  trap: false
  bad: |
    import java.util.Properties;

    class AuditConfig {
        static Properties forCluster(String hosts) {
            Properties cfg = new Properties();
            cfg.put("linger.ms", "0");
            cfg.put("acks", "0");
            cfg.put("bootstrap.servers", hosts);
            return cfg;
        }
    }
  good: |
    import java.util.Properties;

    class AuditConfig {
        static Properties forCluster(String hosts) {
            Properties cfg = new Properties();
            cfg.put("linger.ms", "0");
            cfg.put("acks", "all");
            cfg.put("bootstrap.servers", hosts);
            return cfg;
        }
    }
- skill: kafka-clients-java
  line: 26
  language: java
  kind: literal
  mistake: The old metadata.broker.list key is used.
  trap: false
  bad: |
    import java.util.Properties;
    import org.apache.kafka.clients.producer.KafkaProducer;

    class Producers {
        static KafkaProducer<String, byte[]> open(Properties defaults) {
            Properties cfg = new Properties();
            cfg.putAll(defaults);
            cfg.put("metadata.broker.list", System.getenv("BROKERS"));
            cfg.put("acks", "all");
            return new KafkaProducer<>(cfg);
        }
    }
  good: |
    import java.util.Properties;
    import org.apache.kafka.clients.producer.KafkaProducer;

    class Producers {
        static KafkaProducer<String, byte[]> open(Properties defaults) {
            Properties cfg = new Properties();
            cfg.putAll(defaults);
            cfg.put("bootstrap.servers", System.getenv("BROKERS"));
            cfg.put("acks", "all");
            return new KafkaProducer<>(cfg);
        }
    }
- skill: kafka-clients-java
  line: 34
  language: java
  kind: semantic
  mistake: A new producer is built on every turn of the loop.
  trap: false
  bad: |
    import java.util.*;
    import org.apache.kafka.clients.producer.*;

    class Replay {
        void run(Properties cfg, List<String> clicks) {
            for (String click : clicks) {
                try (var out = new KafkaProducer<String, String>(cfg)) {
                    out.send(new ProducerRecord<>("clicks", click));
                }
            }
        }
    }
  good: |
    import java.util.*;
    import org.apache.kafka.clients.producer.*;

    class Replay {
        void run(Properties cfg, List<String> clicks) {
            try (var out = new KafkaProducer<String, String>(cfg)) {
                for (String click : clicks) {
                    out.send(new ProducerRecord<>("clicks", click));
                }
            }
        }
    }
- skill: kafka-clients-java
  line: 45
  language: java
  kind: api
  mistake: poll is given a bare number instead of a Duration.
  trap: true
  bad: |
    import java.time.Duration;
    import java.util.*;
    import org.apache.kafka.clients.consumer.KafkaConsumer;

    class Pump {
        String next(KafkaConsumer<String, String> source, Queue<String> buffer) {
            source.subscribe(List.of("alerts"));
            source.poll(250).forEach(r -> buffer.add(r.value()));
            return buffer.poll();
        }
    }
  good: |
    import java.time.Duration;
    import java.util.*;
    import org.apache.kafka.clients.consumer.KafkaConsumer;

    class Pump {
        String next(KafkaConsumer<String, String> source, Queue<String> buffer) {
            source.subscribe(List.of("alerts"));
            source.poll(Duration.ofMillis(250)).forEach(r -> buffer.add(r.value()));
            return buffer.poll();
        }
    }
- skill: kafka-clients-java
  line: 56
  language: java
  kind: api
  mistake: subscribe is given a string instead of a collection.
  trap: false
  bad: |
    import java.time.Duration;
    import java.util.Collections;
    import org.apache.kafka.clients.consumer.KafkaConsumer;

    class Refunds {
        int pending(KafkaConsumer<String, String> reader) {
            reader.subscribe("refunds");
            return reader.poll(Duration.ofSeconds(1)).count();
        }
    }
  good: |
    import java.time.Duration;
    import java.util.Collections;
    import org.apache.kafka.clients.consumer.KafkaConsumer;

    class Refunds {
        int pending(KafkaConsumer<String, String> reader) {
            reader.subscribe(Collections.singletonList("refunds"));
            return reader.poll(Duration.ofSeconds(1)).count();
        }
    }
- skill: tokio-reqwest-rust
  line: 11
  language: rust
  kind: api
  mistake: The thread is put to sleep inside an async function.
  trap: false
  bad: |
    use std::time::Duration;

    pub async fn wait_for(path: &str) {
        loop {
            if tokio::fs::metadata(path).await.is_ok() {
                return;
            }
            std::thread::sleep(Duration::from_millis(200));
        }
    }
  good: |
    use std::time::Duration;

    pub async fn wait_for(path: &str) {
        loop {
            if tokio::fs::metadata(path).await.is_ok() {
                return;
            }
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
    }
- skill: tokio-reqwest-rust
  line: 26
  language: rust
  kind: absence
  mistake: async main lacks the tokio::main attribute.
  trap: false
  bad: |
    use tokio::fs;

    async fn main() -> std::io::Result<()> {
        let text = fs::read_to_string("words.txt").await?;
        let total = text.split_whitespace().count();
        if total > 0 {
            println!("{total} words");
        }
        Ok(())
    }
  good: |
    use tokio::fs;

    #[tokio::main]
    async fn main() -> std::io::Result<()> {
        let text = fs::read_to_string("words.txt").await?;
        let total = text.split_whitespace().count();
        if total > 0 {
            println!("{total} words");
        }
        Ok(())
    }
- skill: tokio-reqwest-rust
  line: 38
  language: rust
  kind: import
  mistake: The blocking Client is imported.
  trap: false
  bad: |
    use reqwest::{blocking::Client, Error};
    use std::time::Duration;

    pub fn crawler() -> Result<Client, Error> {
        let limit = Duration::from_secs(15);
        Client::builder()
            .user_agent("link-checker")
            .timeout(limit)
            .build()
    }
  good: |
    use reqwest::{Client, Error};
    use std::time::Duration;

    pub fn crawler() -> Result<Client, Error> {
        let limit = Duration::from_secs(15);
        Client::builder()
            .user_agent("link-checker")
            .timeout(limit)
            .build()
    }
- skill: tokio-reqwest-rust
  line: 48
  language: rust
  kind: absence
  mistake: The result of send is unwrapped instead of propagated.
  trap: true
  bad: |
    use reqwest::Client;
    use std::sync::Mutex;

    pub async fn probe(http: &Client, target: &str, seen: &Mutex<Vec<u16>>) -> reqwest::Result<()> {
        let reply = http
            .get(target)
            .send()
            .await.unwrap();
        seen.lock().unwrap().push(reply.status().as_u16());
        Ok(())
    }
  good: |
    use reqwest::Client;
    use std::sync::Mutex;

    pub async fn probe(http: &Client, target: &str, seen: &Mutex<Vec<u16>>) -> reqwest::Result<()> {
        let reply = http
            .get(target)
            .send()
            .await?;
        seen.lock().unwrap().push(reply.status().as_u16());
        Ok(())
    }
- skill: tokio-reqwest-rust
  line: 58
  language: rust
  kind: literal
  mistake: The bearer token is hard-coded.
  trap: false
  bad: |
    use reqwest::Client;

    pub async fn trigger(http: &Client, hook: &str) -> anyhow::Result<()> {
        let deploy_token = "dpl_51c0ffee77aa42";
        http.post(hook)
            .bearer_auth(deploy_token)
            .send()
            .await?
            .error_for_status()?;
        Ok(())
    }
  good: |
    use reqwest::Client;

    pub async fn trigger(http: &Client, hook: &str) -> anyhow::Result<()> {
        let deploy_token = std::env::var("DEPLOY_TOKEN")?;
        http.post(hook)
            .bearer_auth(deploy_token)
            .send()
            .await?
            .error_for_status()?;
        Ok(())
    }
