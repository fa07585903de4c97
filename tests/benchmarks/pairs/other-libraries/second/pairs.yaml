# Model-labelled, written without sight of the rule engine. Syntax-checked, never run.
- skill: httpx-py
  line: 17
  language: python
  kind: absence
  mistake: The request has no timeout.
  trap: false
  bad: |
    import httpx as hx

    def rates(feed, currency):
        query = {"base": currency}
        reply = hx.get(feed, params=query)
        reply.raise_for_status()
        table = reply.json()
        return table["rates"]
  good: |
    import httpx as hx

    def rates(feed, currency):
        query = {"base": currency}
        reply = hx.get(feed, params=query, timeout=4)
        reply.raise_for_status()
        table = reply.json()
        return table["rates"]
- skill: httpx-py
  line: 31
  language: python
  kind: api
  mistake: allow_redirects is passed instead of follow_redirects.
  trap: true
  bad: |
    import httpx

    def expand(short_links):
        out = {}
        for s in short_links:
            hop = httpx.get(s, allow_redirects=True, timeout=3)
            hop.raise_for_status()
            out[s] = str(hop.url)
        return out
  good: |
    import httpx

    def expand(short_links):
        out = {}
        for s in short_links:  # not allow_redirects=True
            hop = httpx.get(s, follow_redirects=True, timeout=3)
            hop.raise_for_status()
            out[s] = str(hop.url)
        return out
- skill: httpx-py
  line: 46
  language: python
  kind: absence
  mistake: The async client's get is not awaited.
  trap: false
  bad: |
    import httpx

    class Probe:
        def __init__(self, http: httpx.AsyncClient):
            self.http = http

        async def ping(self, target):
            answer = self.http.get(target, timeout=2)
            answer.raise_for_status()
  good: |
    import httpx

    class Probe:
        def __init__(self, http: httpx.AsyncClient):
            self.http = http

        async def ping(self, target):
            answer = await self.http.get(target, timeout=2)
            answer.raise_for_status()
- skill: httpx-py
  line: 62
  language: python
  kind: absence
  mistake: The body is read without raise_for_status.
  trap: false
  bad: |
    from httpx import get


    def stock(api, sku):
        res = get(f"{api}/stock/{sku}", timeout=8)
        levels = res.json()
        total = sum(x["qty"] for x in levels)
        return total
  good: |
    from httpx import get


    def stock(api, sku):
        res = get(f"{api}/stock/{sku}", timeout=8)
        res.raise_for_status()
        levels = res.json()
        total = sum(x["qty"] for x in levels)
        return total
- skill: httpx-py
  line: 77
  language: python
  kind: literal
  mistake: The client is built with verify=False.
  trap: true
  bad: |
    import httpx

    def upload(dest, archive):
        blob = archive.dump()
        with httpx.Client(http2=True, verify=False) as web:
            done = web.put(dest, content=blob, timeout=30)
            done.raise_for_status()
        return len(blob)
  good: |
    import httpx

    def upload(dest, archive):
        blob = archive.dump(verify=False)
        with httpx.Client(http2=True) as web:
            done = web.put(dest, content=blob, timeout=30)
            done.raise_for_status()
        return len(blob)
- skill: httpx-py
  line: 91
  language: python
  kind: import
  mistake: An error is imported from httpx.exceptions.
  trap: false
  bad: |
    from httpx.exceptions import HTTPStatusError

    def healthy(reply):
        try:
            reply.raise_for_status()
        except HTTPStatusError:
            return False
        return True
  good: |
    from httpx import HTTPStatusError

    def healthy(reply):
        try:
            reply.raise_for_status()
        except HTTPStatusError:
            return False
        return True
- skill: pydantic-py
  line: 43
  language: python
  kind: import
  mistake: BaseSettings is imported from pydantic.
  trap: false
  bad: |
    from pydantic import Field, BaseSettings

    class Env(BaseSettings):
        workers: int = Field(default=2)
        debug: bool = False

    ENV = Env()
    print(ENV.workers)
  good: |
    from pydantic import Field
    from pydantic_settings import BaseSettings

    class Env(BaseSettings):
        workers: int = Field(default=2)
        debug: bool = False

    ENV = Env()
    print(ENV.workers)
- skill: pydantic-py
  line: 49
  language: python
  kind: api
  mistake: The model is dumped with dict().
  trap: true
  bad: |
    from pydantic import BaseModel

    class Trip(BaseModel):
        city: str

    def share(manager, city):
        trip = Trip(city=city)
        return trip.dict()
  good: |
    from pydantic import BaseModel

    class Trip(BaseModel):
        city: str

    def share(manager, city):
        trip = Trip(city=city)
        return manager.dict(trip.model_dump())
- skill: pydantic-py
  line: 55
  language: python
  kind: api
  mistake: parse_obj is used.
  trap: false
  bad: |
    import pydantic

    class Reading(pydantic.BaseModel):
        celsius: float

    def load(rows):
        parsed = [Reading.parse_obj(r) for r in rows]
        return max(p.celsius for p in parsed)
  good: |
    import pydantic

    class Reading(pydantic.BaseModel):
        celsius: float

    def load(rows):
        parsed = [Reading.model_validate(r) for r in rows]
        return max(p.celsius for p in parsed)
- skill: pydantic-py
  line: 61
  language: python
  kind: api
  mistake: Field is given regex.
  trap: true
  bad: |
    from pydantic import BaseModel, Field as F

    class Flight(BaseModel):
        seats: int
        carrier: str = F(max_length=2, regex="^[A-Z0-9]+$")

    def parse(raw):
        return Flight.model_validate(raw)
  good: |
    from pydantic import BaseModel, Field as F

    class Flight(BaseModel):
        seats: int
        carrier: str = F(max_length=2, pattern="^[A-Z]+$")

    def parse(raw):
        return Flight.model_validate(raw)
- skill: pydantic-py
  line: 67
  language: python
  kind: absence
  mistake: The field validator lacks @classmethod.
  trap: false
  bad: |
    from pydantic import BaseModel, field_validator

    class Car(BaseModel):
        plate: str

        @field_validator("plate")
        def tidy(cls, text):
            return text.strip()
  good: |
    from pydantic import BaseModel, field_validator

    class Car(BaseModel):
        plate: str

        @field_validator("plate")
        @classmethod
        def tidy(cls, text):
            return text.strip()
- skill: pydantic-py
  line: 76
  language: python
  kind: literal
  mistake: The validator mode is pre instead of before.
  trap: false
  bad: |
    import pydantic as pd

    class Post(pd.BaseModel):
        tags: list[str]

        @pd.field_validator("tags", mode='pre')
        @classmethod
        def split(cls, raw):
            return raw.split(",")
  good: |
    import pydantic as pd

    class Post(pd.BaseModel):
        tags: list[str]

        @pd.field_validator("tags", mode='before')
        @classmethod
        def split(cls, raw):
            return raw.split(",")
- skill: pymongo-py
  line: 18
  language: python
  kind: literal
  mistake: The connection string is hard-coded.
  trap: false
  bad: |
    import os
    from pymongo import MongoClient

    DSN = "mongodb://etl:p4ss@mongo.example.net/crm"

    def names():
        with MongoClient(DSN) as mongo:
            return mongo.list_database_names()
  good: |
    import os
    from pymongo import MongoClient

    DSN = os.environ["CRM_DSN"]

    def names():
        with MongoClient(DSN) as mongo:
            return mongo.list_database_names()
- skill: pymongo-py
  line: 32
  language: python
  kind: api
  mistake: Collection.insert is used.
  trap: true
  bad: |
    import os
    from pymongo import MongoClient

    def record(mongo: MongoClient, event, recent: list):
        audit = mongo.ops.audit
        entry = {"event": event}
        audit.insert(entry)
        recent.append(entry)
  good: |
    import os
    from pymongo import MongoClient

    def record(mongo: MongoClient, event, recent: list):
        audit = mongo.ops.audit
        entry = {"event": event}
        audit.insert_one(entry)
        recent.insert(0, entry)
- skill: pymongo-py
  line: 46
  language: python
  kind: api
  mistake: Cursor.count is used.
  trap: false
  bad: |
    import os
    from pymongo import MongoClient

    def backlog(mongo: MongoClient):
        tickets = mongo.desk.tickets
        pending = {"state": "open"}
        size = tickets.find(pending).count()
        return size
  good: |
    import os
    from pymongo import MongoClient

    def backlog(mongo: MongoClient):
        tickets = mongo.desk.tickets
        pending = {"state": "open"}
        size = tickets.count_documents(pending)
        return size
- skill: pymongo-py
  line: 60
  language: python
  kind: literal
  mistake: The update has no $set operator.
  trap: false
  bad: |
    import os
    from pymongo import MongoClient

    def ship(mongo: MongoClient, ref):
        orders = mongo.shop.orders
        change = {"shipped": True}
        outcome = orders.update_one({"ref": ref}, change)
        return outcome.modified_count
  good: |
    import os
    from pymongo import MongoClient

    def ship(mongo: MongoClient, ref):
        orders = mongo.shop.orders
        change = {"$set": {"shipped": True}}
        outcome = orders.update_one({"ref": ref}, change)
        return outcome.modified_count
- skill: pymongo-py
  line: 74
  language: python
  kind: import
  mistake: ObjectId is imported from pymongo.
  trap: true
  bad: |
    from pymongo import DESCENDING, ObjectId


    def replies(comments, parent):
        key = ObjectId(parent)
        cursor = comments.find({"parent": key})
        ordered = cursor.sort("at", DESCENDING)
        return list(ordered)
  good: |
    from pymongo import DESCENDING
    from bson import ObjectId


    def replies(comments, parent):
        key = ObjectId(parent)
        cursor = comments.find({"parent": key})
        ordered = cursor.sort("at", DESCENDING)
        return list(ordered)
- skill: pymongo-py
  line: 88
  language: python
  kind: api
  mistake: insert_many gets a dict instead of a list.
  trap: false
  bad: |
    import os
    from pymongo import MongoClient

    def seed(mongo: MongoClient):
        plans = mongo.billing.plans
        made = plans.insert_many({"tier": "free"})
        print("seeded")
        return made.inserted_ids
  good: |
    import os
    from pymongo import MongoClient

    def seed(mongo: MongoClient):
        plans = mongo.billing.plans
        made = plans.insert_many([{"tier": "free"}])
        print("seeded")
        return made.inserted_ids
- skill: openai-py
  line: 16
  language: python
  kind: literal
  mistake: The API key is a literal.
  trap: true
  bad: |
    import os
    import openai

    class Catalog:
        def __init__(self):
            key = "sk-proj-madeup77"
            self.llm = openai.OpenAI(api_key=key)
            self.models = self.llm.models.list()
  good: |
    import os
    import openai

    class Catalog:
        def __init__(self):
            key = os.getenv("LLM_KEY")  # looks like api_key="sk-abc123"
            self.llm = openai.OpenAI(api_key=key)
            self.models = self.llm.models.list()
- skill: openai-py
  line: 28
  language: python
  kind: api
  mistake: ChatCompletion.create is used.
  trap: false
  bad: |
    import openai

    def title(text):
        turns = [{"role": "user", "content": text}]
        out = openai.ChatCompletion.create(
            model="gpt-4o-mini", messages=turns
        )
        return out.choices[0].message.content
  good: |
    import openai

    def title(text):
        turns = [{"role": "user", "content": text}]
        out = openai.OpenAI().chat.completions.create(
            model="gpt-4o-mini", messages=turns
        )
        return out.choices[0].message.content
- skill: openai-py
  line: 40
  language: python
  kind: api
  mistake: The response is subscripted.
  trap: true
  bad: |
    from openai import OpenAI, AsyncOpenAI

    def quiz(ai: OpenAI, question: dict):
        text = question["text"]
        turns = [{"role": "user", "content": text}]
        got = ai.chat.completions.create(model="gpt-4o", messages=turns)
        first = got["choices"][0]
        return first
  good: |
    from openai import OpenAI, AsyncOpenAI

    def quiz(ai: OpenAI, question: dict):
        text = question["text"] + str(question["choices"])
        turns = [{"role": "user", "content": text}]
        got = ai.chat.completions.create(model="gpt-4o", messages=turns)
        first = got.choices[0]
        return first
- skill: openai-py
  line: 56
  language: python
  kind: absence
  mistake: An async stream is iterated with for.
  trap: false
  bad: |
    from openai import OpenAI, AsyncOpenAI

    async def relay(turns, sink):
        async with AsyncOpenAI() as ai:
            feed = await ai.chat.completions.create(stream=True, model="gpt-4o", messages=turns)
            for part in feed:
                sink.write(part.choices[0].delta.content or "")
        sink.flush()
  good: |
    from openai import OpenAI, AsyncOpenAI

    async def relay(turns, sink):
        async with AsyncOpenAI() as ai:
            feed = await ai.chat.completions.create(stream=True, model="gpt-4o", messages=turns)
            async for part in feed:
                sink.write(part.choices[0].delta.content or "")
        sink.flush()
- skill: openai-py
  line: 71
  language: python
  kind: absence
  mistake: embeddings.create has no model.
  trap: false
  bad: |
    from openai import OpenAI, AsyncOpenAI

    def vectors(ai: OpenAI, docs):
        found = []
        for d in docs:
            res = ai.embeddings.create(input=d.body)
            found.append(res.data[0].embedding)
        return found
  good: |
    from openai import OpenAI, AsyncOpenAI

    def vectors(ai: OpenAI, docs):
        found = []
        for d in docs:
            res = ai.embeddings.create(input=d.body, model="text-embedding-3-large")
            found.append(res.data[0].embedding)
        return found
- skill: openai-py
  line: 83
  language: python
  kind: literal
  mistake: response_format type is json.
  trap: false
  bad: |
    from openai import OpenAI, AsyncOpenAI

    def extract(turns):
        ai = OpenAI()
        shape = {"type": "json"}
        out = ai.chat.completions.create(model="gpt-4.1", response_format=shape, messages=turns)
        choice = out.choices[0]
        return choice.message.content
  good: |
    from openai import OpenAI, AsyncOpenAI

    def extract(turns):
        ai = OpenAI()
        shape = {"type": "json_object"}
        out = ai.chat.completions.create(model="gpt-4.1", response_format=shape, messages=turns)
        choice = out.choices[0]
        return choice.message.content
- skill: widgets-py
  line: 16
  language: python
  kind: import
  mistake: The client comes from widgets.client.
  trap: false
  bad: |
    from widgets.client import WidgetClient as WC

    def main():
        shop = WC()
        for w in shop.list_widgets():
            print(w.name)

    main()
  good: |
    from widgets import WidgetClient as WC

    def main():
        shop = WC()
        for w in shop.list_widgets():
            print(w.name)

    main()
- skill: widgets-py
  line: 30
  language: python
  kind: api
  mistake: make_widget is called.
  trap: false
  bad: |
    from widgets import WidgetClient

    class Factory:
        def __init__(self):
            self._api = WidgetClient()

        def run(self, labels):
            return [self._api.make_widget(name=x) for x in labels]
  good: |
    from widgets import WidgetClient

    class Factory:
        def __init__(self):
            self._api = WidgetClient()

        def run(self, labels):
            return [self._api.create_widget(name=x) for x in labels]
- skill: widgets-py
  line: 44
  language: python
  kind: api
  mistake: list_widgets is given max.
  trap: true
  bad: |
    from widgets import WidgetClient

    def preview(api: WidgetClient, bar):
        bar.configure()
        page = api.list_widgets(max=3)
        for item in page:
            print(item.name)
            bar.step()
  good: |
    from widgets import WidgetClient

    def preview(api: WidgetClient, bar):
        bar.configure(max=10)
        page = api.list_widgets(limit=10)
        for item in page:
            print(item.name)
            bar.step()
- skill: widgets-py
  line: 59
  language: python
  kind: absence
  mistake: The export poller's result() is not taken.
  trap: false
  bad: |
    from widgets import WidgetClient

    def links(ids):
        api = WidgetClient()
        urls = []
        for wid in ids:
            archive = api.begin_export(wid)
            urls.append(archive.url)
        return urls
  good: |
    from widgets import WidgetClient

    def links(ids):
        api = WidgetClient()
        urls = []
        for wid in ids:
            archive = api.begin_export(wid).result()
            urls.append(archive.url)
        return urls
- skill: widgets-py
  line: 74
  language: python
  kind: literal
  mistake: The size is big rather than large.
  trap: true
  bad: |
    from widgets import WidgetClient

    def promote(wid, banner):
        api = WidgetClient()
        api.resize(wid, size="big")
        banner.show()
        print("promoted", wid)
        return wid
  good: |
    from widgets import WidgetClient

    def promote(wid, banner):
        api = WidgetClient()
        api.resize(wid, size="large")
        banner.resize("w1", size="big")
        print("promoted", wid)
        return wid
- skill: widgets-py
  line: 92
  language: python
  kind: absence
  mistake: The session is never closed.
  trap: false
  bad: |
    from widgets import WidgetClient

    def announce(api: WidgetClient, lines):
        chan = api.open_session()
        try:
            for line in lines:
                chan.send(line)
        finally:
            print("done")
  good: |
    from widgets import WidgetClient

    def announce(api: WidgetClient, lines):
        chan = api.open_session()
        try:
            for line in lines:
                chan.send(line)
        finally:
            chan.close()
- skill: acme-pay-py
  line: 17
  language: python
  kind: literal
  mistake: The base URL is a literal.
  trap: false
  bad: |
    import os
    import acme_pay

    HOST = "https://eu.billing.example/v2"

    def funds():
        gateway = acme_pay.Client(base_url=HOST)
        return gateway.balance()
  good: |
    import os
    import acme_pay

    HOST = os.environ["BILLING_URL"]

    def funds():
        gateway = acme_pay.Client(base_url=HOST)
        return gateway.balance()
- skill: acme-pay-py
  line: 29
  language: python
  kind: api
  mistake: get_balance is called.
  trap: true
  bad: |
    import os
    from acme_pay import Client, CardDeclined

    def drift(pay: Client, books):
        remote = pay.get_balance()
        local = books.total()
        gap = remote - local
        return abs(gap)
  good: |
    import os
    from acme_pay import Client, CardDeclined

    def drift(pay: Client, books):
        remote = pay.balance()
        local = books.get_balance()
        gap = remote - local
        return abs(gap)
- skill: acme-pay-py
  line: 44
  language: python
  kind: absence
  mistake: charge is not wrapped in a CardDeclined handler.
  trap: false
  bad: |
    import os
    from acme_pay import Client, CardDeclined

    def renew(pay: Client, member):
        cents = member.plan.cents
        pay.charge(member.card, amount=cents)
        member.extend(30)
        return True
  good: |
    import os
    from acme_pay import Client, CardDeclined

    def renew(pay: Client, member):
        cents = member.plan.cents
        try:
            pay.charge(member.card, amount=cents)
        except CardDeclined:
            return False
        member.extend(30)
        return True
- skill: acme-pay-py
  line: 56
  language: python
  kind: absence
  mistake: refund lacks idempotency_key.
  trap: false
  bad: |
    import os
    from acme_pay import Client, CardDeclined

    def cancel(pay: Client, event):
        for t in event.tickets:
            if t.paid:
                pay.refund(t.charge)
        event.cancelled = True
  good: |
    import os
    from acme_pay import Client, CardDeclined

    def cancel(pay: Client, event):
        for t in event.tickets:
            if t.paid:
                pay.refund(t.charge, idempotency_key=t.uuid)
        event.cancelled = True
- skill: acme-pay-py
  line: 70
  language: python
  kind: semantic
  mistake: The invoice is sent before it is finalized.
  trap: false
  bad: |
    import os
    from acme_pay import Client, CardDeclined

    def bill(pay: Client, tenant):
        doc = pay.new_invoice(tenant.id)
        doc.send()
        print("billing", tenant.name)
        doc.finalize()
  good: |
    import os
    from acme_pay import Client, CardDeclined

    def bill(pay: Client, tenant):
        doc = pay.new_invoice(tenant.id)
        doc.finalize()
        print("billing", tenant.name)
        doc.send()
- skill: acme-pay-py
  line: 84
  language: python
  kind: literal
  mistake: The address uses zip instead of postal_code.
  trap: true
  bad: |
    import os
    from acme_pay import Client, CardDeclined

    def signup(pay: Client, form):
        code = form["code"]
        where = {"city": form["city"], "zip": code}
        person = pay.create_customer(address=where)
        return person.id
  good: |
    import os
    from acme_pay import Client, CardDeclined

    def signup(pay: Client, form):
        code = form["zip"]
        where = {"city": form["city"], "postal_code": code}
        person = pay.create_customer(address=where)
        return person.id
- skill: tinyqueue-py
  line: 39
  language: python
  kind: import
  mistake: AsyncQueue is imported from tinyqueue.
  trap: true
  bad: |
    from tinyqueue import AsyncQueue

    async def emit(hit):
        clicks = AsyncQueue("clicks")
        try:
            await clicks.publish(hit)
        except RuntimeError:
            print("dropped")
  good: |
    from tinyqueue import QueueFull
    from tinyqueue.aio import AsyncQueue

    async def emit(hit):
        clicks = AsyncQueue("clicks")
        try:
            await clicks.publish(hit)
        except QueueFull:
            print("dropped")
- skill: tinyqueue-py
  line: 45
  language: python
  kind: absence
  mistake: An async publish is not awaited.
  trap: false
  bad: |
    from tinyqueue.aio import AsyncQueue

    class Outbox:
        def __init__(self):
            self.out = AsyncQueue("outbox")

        async def add(self, note):
            self.out.publish({"note": note})
  good: |
    from tinyqueue.aio import AsyncQueue

    class Outbox:
        def __init__(self):
            self.out = AsyncQueue("outbox")

        async def add(self, note):
            await self.out.publish({"note": note})
- skill: tinyqueue-py
  line: 61
  language: python
  kind: absence
  mistake: The message is never acknowledged.
  trap: false
  bad: |
    from tinyqueue import Queue


    def drain(render):
        thumbs = Queue("thumbs")
        for job in thumbs.receive():
            render(job.body)
        print("drained")
  good: |
    from tinyqueue import Queue


    def drain(render):
        thumbs = Queue("thumbs")
        for job in thumbs.receive():
            render(job.body)
            job.ack()
        print("drained")
- skill: tinyqueue-py
  line: 76
  language: python
  kind: semantic
  mistake: A Queue is built inside the loop.
  trap: false
  bad: |
    import tinyqueue

    def replay(rows):
        sent = 0
        for row in rows:
            target = tinyqueue.Queue("replay")
            target.publish(row)
            sent += 1
        return sent
  good: |
    import tinyqueue

    def replay(rows):
        sent = 0
        target = tinyqueue.Queue("replay")
        for row in rows:
            target.publish(row)
            sent += 1
        return sent
- skill: tinyqueue-py
  line: 84
  language: python
  kind: api
  mistake: Queue.size is read.
  trap: true
  bad: |
    from tinyqueue import Queue

    def busy(batch):
        work = Queue("work")
        waiting = work.size
        incoming = len(batch)
        load = waiting + incoming
        return load > 100
  good: |
    from tinyqueue import Queue

    def busy(batch):
        work = Queue("work")
        waiting = work.depth
        incoming = batch.size
        load = waiting + incoming
        return load > 100
- skill: tinyqueue-py
  line: 90
  language: python
  kind: absence
  mistake: The subscribed function lacks @handler.
  trap: false
  bad: |
    from tinyqueue import Queue, handler

    def page_oncall(alert):
        print(alert.body)
        alert.ack()

    alerts = Queue("alerts")
    alerts.subscribe(page_oncall)
  good: |
    from tinyqueue import Queue, handler

    @handler
    def page_oncall(alert):
        print(alert.body)
        alert.ack()

    alerts = Queue("alerts")
    alerts.subscribe(page_oncall)
- skill: skycast-py
  line: 32
  language: python
  kind: api
  mistake: SkycastClient is used.
  trap: false
  bad: |
    import os
    import skycast

    def outside(place):
        secret = os.environ["WX"]
        wx = skycast.SkycastClient(token=secret)
        obs = wx.current(place)
        return obs.temperature
  good: |
    import os
    import skycast

    def outside(place):
        secret = os.environ["WX"]
        wx = skycast.Skycast(token=secret)
        obs = wx.current(place)
        return obs.temperature
- skill: skycast-py
  line: 39
  language: python
  kind: literal
  mistake: The token is hard-coded.
  trap: false
  bad: |
    import os
    from skycast import Skycast

    class Station:
        TOKEN = "wx_91d0c4e7aa"

        def __init__(self):
            self.api = Skycast(token=self.TOKEN)
  good: |
    import os
    from skycast import Skycast

    class Station:
        TOKEN = os.environ["WX_TOKEN"]

        def __init__(self):
            self.api = Skycast(token=self.TOKEN)
- skill: skycast-py
  line: 45
  language: python
  kind: api
  mistake: A tuple is passed instead of a Location.
  trap: false
  bad: |
    from skycast import Skycast, Location

    def survey(api: Skycast, farms):
        seen = {}
        for f in farms:
            spot = (f.y, f.x)
            seen[f.name] = api.current(spot)
        return seen
  good: |
    from skycast import Skycast, Location

    def survey(api: Skycast, farms):
        seen = {}
        for f in farms:
            spot = Location(lat=f.y, lon=f.x)
            seen[f.name] = api.current(spot)
        return seen
- skill: skycast-py
  line: 51
  language: python
  kind: literal
  mistake: units is celsius instead of metric.
  trap: true
  bad: |
    from skycast import Skycast

    def weekend(api: Skycast, town, chart):
        outlook = api.forecast(town, units="celsius", days=2)
        chart.axis()
        for day in outlook:
            chart.add(day)
        return chart
  good: |
    from skycast import Skycast

    def weekend(api: Skycast, town, chart):
        outlook = api.forecast(town, units="metric", days=3)
        chart.axis(units="celsius")
        for day in outlook:
            chart.add(day)
        return chart
- skill: skycast-py
  line: 57
  language: python
  kind: api
  mistake: The observation's temp is read.
  trap: true
  bad: |
    from skycast import Skycast

    def heat(api: Skycast, home, thermostat):
        outdoors = api.current(home)
        degrees = outdoors.temp
        if degrees < 15:
            thermostat.start()
        return degrees
  good: |
    from skycast import Skycast

    def heat(api: Skycast, home, thermostat):
        outdoors = api.current(home)
        degrees = outdoors.temperature
        if degrees < thermostat.temp:
            thermostat.start()
        return degrees
- skill: skycast-py
  line: 64
  language: python
  kind: absence
  mistake: The report's data is used without checking its status.
  trap: false
  bad: |
    from skycast import Skycast

    def rainfall(api: Skycast, site):
        past = api.history(site)
        total = 0
        for day in past.data:
            total += day.rain
        return total
  good: |
    from skycast import Skycast

    def rainfall(api: Skycast, site):
        past = api.history(site)
        if past.status != "ready":
            return None
        total = 0
        for day in past.data:
            total += day.rain
        return total
- skill: mongoose-ts
  line: 16
  language: typescript
  kind: literal
  mistake: The URI is hard-coded.
  trap: false
  bad: |
    import mongoose, { Schema } from "mongoose";

    const uri = "mongodb://blog:t0p@data.example.net/blog";

    export async function boot() {
      await mongoose.connect(uri);
      console.log("up");
    }
  good: |
    import mongoose, { Schema } from "mongoose";

    const uri = process.env.BLOG_DB!;

    export async function boot() {
      await mongoose.connect(uri);
      console.log("up");
    }
- skill: mongoose-ts
  line: 30
  language: typescript
  kind: api
  mistake: useNewUrlParser is passed.
  trap: true
  bad: |
    import mongoose, { Schema } from "mongoose";

    export async function open(dsn: string) {
      const opts = {
        maxPoolSize: 4,
        useNewUrlParser: true,
      };
      await mongoose.connect(dsn, opts);
    }
  good: |
    import mongoose, { Schema } from "mongoose";

    export async function open(dsn: string) {
      const opts = {
        maxPoolSize: 4,
        // removed: useNewUrlParser: true,
      };
      await mongoose.connect(dsn, opts);
    }
- skill: mongoose-ts
  line: 46
  language: typescript
  kind: absence
  mistake: save is not awaited.
  trap: false
  bad: |
    import mongoose, { Schema } from "mongoose";

    const Note = mongoose.model("Note", new Schema({ text: String }));

    export async function jot(text: string) {
      const note = new Note({ text });
      note.save();
      return note.id;
    }
  good: |
    import mongoose, { Schema } from "mongoose";

    const Note = mongoose.model("Note", new Schema({ text: String }));

    export async function jot(text: string) {
      const note = new Note({ text });
      await note.save();
      return note.id;
    }
- skill: mongoose-ts
  line: 61
  language: typescript
  kind: api
  mistake: findByIdAndRemove is used.
  trap: false
  bad: |
    import mongoose, { Schema } from "mongoose";

    const Cart = mongoose.model("Cart", new Schema({ total: Number }));

    export async function purge(ids: string[]) {
      for (const key of ids) {
        await Cart.findByIdAndRemove(key);
      }
    }
  good: |
    import mongoose, { Schema } from "mongoose";

    const Cart = mongoose.model("Cart", new Schema({ total: Number }));

    export async function purge(ids: string[]) {
      for (const key of ids) {
        await Cart.findByIdAndDelete(key);
      }
    }
- skill: mongoose-ts
  line: 75
  language: typescript
  kind: api
  mistake: Model.count is used.
  trap: true
  bad: |
    import mongoose, { Schema } from "mongoose";

    const Vote = mongoose.model("Vote", new Schema({ poll: String }));

    export async function tally(poll: string) {
      console.log("tally");
      const votes = await Vote.count({ poll });
      return votes;
    }
  good: |
    import mongoose, { Schema } from "mongoose";

    const Vote = mongoose.model("Vote", new Schema({ poll: String }));

    export async function tally(poll: string) {
      console.count("tally");
      const votes = await Vote.countDocuments({ poll });
      return votes;
    }
- skill: mongoose-ts
  line: 89
  language: typescript
  kind: absence
  mistake: ObjectId is called without new.
  trap: false
  bad: |
    import { Types } from "mongoose";

    export function ownerFilter(owners: string[]) {
      const keys = owners.map((o) => Types.ObjectId(o));
      return {
        owner: { $in: keys },
      };
    }
  good: |
    import { Types } from "mongoose";

    export function ownerFilter(owners: string[]) {
      const keys = owners.map((o) => new Types.ObjectId(o));
      return {
        owner: { $in: keys },
      };
    }
- skill: tanstack-query-tsx
  line: 14
  language: tsx
  kind: import
  mistake: The import is from react-query.
  trap: false
  bad: |
    import { useIsFetching } from "react-query";

    export function Spinner() {
      const active = useIsFetching();
      if (!active) return null;
      const label = `${active} loading`;
      return <span>{label}</span>;
    }
  good: |
    import { useIsFetching } from "@tanstack/react-query";

    export function Spinner() {
      const active = useIsFetching();
      if (!active) return null;
      const label = `${active} loading`;
      return <span>{label}</span>;
    }
- skill: tanstack-query-tsx
  line: 26
  language: tsx
  kind: api
  mistake: useQuery gets positional arguments.
  trap: false
  bad: |
    import { useQuery, useQueryClient, QueryClient } from "@tanstack/react-query";

    import { loadTeam } from "./api";

    export function Team() {
      const team = useQuery(["team"], loadTeam);
      if (team.isPending) return <p>Wait</p>;
      return <h1>{team.data?.name}</h1>;
    }
  good: |
    import { useQuery, useQueryClient, QueryClient } from "@tanstack/react-query";

    import { loadTeam } from "./api";

    export function Team() {
      const team = useQuery({ queryKey: ["team"], queryFn: loadTeam });
      if (team.isPending) return <p>Wait</p>;
      return <h1>{team.data?.name}</h1>;
    }
- skill: tanstack-query-tsx
  line: 38
  language: tsx
  kind: api
  mistake: cacheTime is passed.
  trap: true
  bad: |
    import { useQuery, useQueryClient, QueryClient } from "@tanstack/react-query";

    export function Price({ load, prefs }: any) {
      const quote = useQuery({
        queryKey: ["price"],
        queryFn: load,
        cacheTime: 5000,
      });
      return <b>{String(quote.data)}</b>;
    }
  good: |
    import { useQuery, useQueryClient, QueryClient } from "@tanstack/react-query";

    export function Price({ load, prefs }: any) {
      const quote = useQuery({
        queryKey: ["price"],
        queryFn: load,
        gcTime: prefs.cacheTime,
      });
      return <b>{String(quote.data)}</b>;
    }
- skill: tanstack-query-tsx
  line: 50
  language: tsx
  kind: api
  mistake: queryKey is a string.
  trap: false
  bad: |
    import { useQuery, useQueryClient, QueryClient } from "@tanstack/react-query";

    export function Inbox({ load }: any) {
      const mail = useQuery({
        queryFn: load,
        queryKey: "inbox",
      });
      return <p>{String(mail.data)}</p>;
    }
  good: |
    import { useQuery, useQueryClient, QueryClient } from "@tanstack/react-query";

    export function Inbox({ load }: any) {
      const mail = useQuery({
        queryFn: load,
        queryKey: ["inbox"],
      });
      return <p>{String(mail.data)}</p>;
    }
- skill: tanstack-query-tsx
  line: 65
  language: tsx
  kind: semantic
  mistake: QueryClient is built in the component.
  trap: false
  bad: |
    import { QueryClient, QueryClientProvider } from "@tanstack/react-query";

    export function Shell({ children }: any) {
      const cache = new QueryClient();
      return (
        <QueryClientProvider client={cache}>{children}</QueryClientProvider>
      );
    }
  good: |
    import { QueryClient, QueryClientProvider } from "@tanstack/react-query";

    const cache = new QueryClient();
    export function Shell({ children }: any) {
      return (
        <QueryClientProvider client={cache}>{children}</QueryClientProvider>
      );
    }
- skill: tanstack-query-tsx
  line: 81
  language: tsx
  kind: literal
  mistake: status is compared with loading.
  trap: true
  bad: |
    import { useQuery, useQueryClient, QueryClient } from "@tanstack/react-query";

    export function Avatar({ load }: any) {
      const me = useQuery({ queryKey: ["me"], queryFn: load });
      if (me.status === "loading") {
        return <i>wait</i>;
      }
      return <img src={String(me.data)} />;
    }
  good: |
    import { useQuery, useQueryClient, QueryClient } from "@tanstack/react-query";

    export function Avatar({ load, image }: any) {
      const me = useQuery({ queryKey: ["me"], queryFn: load });
      if (me.status === "pending") {
        return <i>wait</i>;
      }
      if (image.status === "loading") return null;
      return <img src={String(me.data)} />;
    }
- skill: acme-mail-ts
  line: 35
  language: typescript
  kind: import
  mistake: Mailer is imported as the default.
  trap: true
  bad: |
    import Mailer from "@acme/mail";

    export async function ready() {
      const apiKey = process.env.MAIL_KEY;
      const post = new Mailer({ apiKey });
      await post.verify();
      return post;
    }
  good: |
    import { Mailer, type Receipt } from "@acme/mail";

    export type Sent = Receipt;
    export async function ready() {
      const apiKey = process.env.MAIL_KEY;
      const post = new Mailer({ apiKey });
      await post.verify();
      return post;
    }
- skill: acme-mail-ts
  line: 41
  language: typescript
  kind: literal
  mistake: The API key is a literal.
  trap: false
  bad: |
    import { Mailer, MailError } from "@acme/mail";

    const mailer = new Mailer({ apiKey: process.env.ACME_KEY });

    const KEY = "am_live_55c0de";

    export class Notifier {
      private post = new Mailer({ apiKey: KEY });
      region() { return this.post.region; }
    }
  good: |
    import { Mailer, MailError } from "@acme/mail";

    const mailer = new Mailer({ apiKey: process.env.ACME_KEY });

    const KEY = process.env.MAIL_KEY;

    export class Notifier {
      private post = new Mailer({ apiKey: KEY });
      region() { return this.post.region; }
    }
- skill: acme-mail-ts
  line: 47
  language: typescript
  kind: api
  mistake: sendMail is called.
  trap: true
  bad: |
    import { Mailer, MailError } from "@acme/mail";

    const mailer = new Mailer({ apiKey: process.env.ACME_KEY });

    export async function remind(post: Mailer, who: string[], smtp: any) {
      const letter = { to: who, subject: "Due soon" };
      await post.sendMail(letter);
      await smtp.close();
      console.log("reminded");
      return who.length;
    }
  good: |
    import { Mailer, MailError } from "@acme/mail";

    const mailer = new Mailer({ apiKey: process.env.ACME_KEY });

    export async function remind(post: Mailer, who: string[], smtp: any) {
      const letter = { to: who, subject: "Due soon" };
      await post.send(letter);
      await smtp.sendMail(letter);
      console.log("reminded");
      return who.length;
    }
- skill: acme-mail-ts
  line: 53
  language: typescript
  kind: api
  mistake: to is a string instead of an array.
  trap: false
  bad: |
    import { Mailer, MailError } from "@acme/mail";

    const mailer = new Mailer({ apiKey: process.env.ACME_KEY });

    export async function alarm(post: Mailer, what: string) {
      await post.send({
        subject: what,
        to: "ops@example.org",
      });
    }
  good: |
    import { Mailer, MailError } from "@acme/mail";

    const mailer = new Mailer({ apiKey: process.env.ACME_KEY });

    export async function alarm(post: Mailer, what: string) {
      await post.send({
        subject: what,
        to: ["ops@example.org"],
      });
    }
- skill: acme-mail-ts
  line: 59
  language: typescript
  kind: absence
  mistake: bounces() is iterated without for await.
  trap: false
  bad: |
    import { Mailer, MailError } from "@acme/mail";

    const mailer = new Mailer({ apiKey: process.env.ACME_KEY });

    export async function dead(post: Mailer) {
      const all = new Set<string>();
      const feed = post.bounces();
      for (const item of feed) {
        all.add(item.address);
      }
      return all;
    }
  good: |
    import { Mailer, MailError } from "@acme/mail";

    const mailer = new Mailer({ apiKey: process.env.ACME_KEY });

    export async function dead(post: Mailer) {
      const all = new Set<string>();
      const feed = post.bounces();
      for await (const item of feed) {
        all.add(item.address);
      }
      return all;
    }
- skill: acme-mail-ts
  line: 73
  language: typescript
  kind: absence
  mistake: importContacts has no try/catch.
  trap: false
  bad: |
    import { Mailer, MailError } from "@acme/mail";

    const mailer = new Mailer({ apiKey: process.env.ACME_KEY });

    export async function sync(post: Mailer, people: any[]) {
      const opted = people.filter((p) => p.optIn);
      await post.importContacts(opted);
      console.log("synced");
      return opted.length;
    }
  good: |
    import { Mailer, MailError } from "@acme/mail";

    const mailer = new Mailer({ apiKey: process.env.ACME_KEY });

    export async function sync(post: Mailer, people: any[]) {
      const opted = people.filter((p) => p.optIn);
      try {
        await post.importContacts(opted);
      } catch (e) {
        if (e instanceof MailError) return 0;
        throw e;
      }
      console.log("synced");
      return opted.length;
    }
- skill: flagpole-ts
  line: 16
  language: typescript
  kind: absence
  mistake: FlagClient is called without new.
  trap: false
  bad: |
    import { FlagClient as Flags } from "flagpole";

    export async function start(env: string) {
      const toggles = Flags({ env });
      await toggles.init();
      console.log("ready");
      return toggles;
    }
  good: |
    import { FlagClient as Flags } from "flagpole";

    export async function start(env: string) {
      const toggles = new Flags({ env });
      await toggles.init();
      console.log("ready");
      return toggles;
    }
- skill: flagpole-ts
  line: 30
  language: typescript
  kind: literal
  mistake: env is prod instead of production.
  trap: true
  bad: |
    import { FlagClient } from "flagpole";

    export async function boot(log: any) {
      log.tag("boot");
      const ff = new FlagClient({ pollMs: 500, env: 'prod' });
      await ff.init();
      return ff;
    }
  good: |
    import { FlagClient } from "flagpole";

    export async function boot(log: any) {
      log.tag({ env: "prod" });
      const ff = new FlagClient({ pollMs: 500, env: 'production' });
      await ff.init();
      return ff;
    }
- skill: flagpole-ts
  line: 45
  language: typescript
  kind: semantic
  mistake: A flag is read before init.
  trap: false
  bad: |
    import { FlagClient } from "flagpole";

    export async function theme(env: string) {
      const ff = new FlagClient({ env });
      const dark = ff.isEnabled("dark", true);
      await ff.init();
      return dark ? "night" : "day";
    }
  good: |
    import { FlagClient } from "flagpole";

    export async function theme(env: string) {
      const ff = new FlagClient({ env });
      await ff.init();
      const dark = ff.isEnabled("dark", true);
      return dark ? "night" : "day";
    }
- skill: flagpole-ts
  line: 60
  language: typescript
  kind: absence
  mistake: variant has no default value.
  trap: false
  bad: |
    import { FlagClient } from "flagpole";

    export function headline(ff: FlagClient) {
      const arm = ff.variant("hero");
      if (arm === "long") {
        return "Welcome to the shop";
      }
      return "Welcome";
    }
  good: |
    import { FlagClient } from "flagpole";

    export function headline(ff: FlagClient) {
      const arm = ff.variant("hero", "short");
      if (arm === "long") {
        return "Welcome to the shop";
      }
      return "Welcome";
    }
- skill: flagpole-ts
  line: 74
  language: typescript
  kind: import
  mistake: The mock is imported from dist.
  trap: false
  bad: |
    import { MockFlags } from "flagpole/dist/testing";

    export function fixture() {
      const values = { beta: true };
      const fake = new MockFlags(values);
      console.log("using fake flags");
      return fake;
    }
  good: |
    import { MockFlags } from "flagpole/testing";

    export function fixture() {
      const values = { beta: true };
      const fake = new MockFlags(values);
      console.log("using fake flags");
      return fake;
    }
- skill: flagpole-ts
  line: 88
  language: typescript
  kind: api
  mistake: on is used instead of subscribe.
  trap: true
  bad: |
    import { FlagClient } from "flagpole";

    export class Watcher {
      constructor(private ff: FlagClient) {}
      watch(redraw: () => void) {
        this.ff.on("change", redraw);
      }
    }
  good: |
    import { FlagClient } from "flagpole";

    export class Watcher {
      constructor(private ff: FlagClient) {}
      watch(redraw: () => void, files: any) {
        this.ff.subscribe(redraw);
        files.on("change", redraw);
      }
    }
- skill: playwright-ts
  line: 14
  language: typescript
  kind: import
  mistake: test is imported from playwright.
  trap: false
  bad: |
    import { expect, test as it } from "playwright";

    it.describe("home", () => {
      it("has a title", async ({ page }) => {
        await page.goto("/");
        await expect(page).toHaveTitle(/Shop/);
      });
    });
  good: |
    import { expect, test as it } from "@playwright/test";

    it.describe("home", () => {
      it("has a title", async ({ page }) => {
        await page.goto("/");
        await expect(page).toHaveTitle(/Shop/);
      });
    });
- skill: playwright-ts
  line: 27
  language: typescript
  kind: api
  mistake: waitForTimeout is used.
  trap: true
  bad: |
    import { test, expect, chromium, type Page } from "@playwright/test";

    export async function checkout(tab: Page) {
      await tab.getByText("Pay").click();
      await tab.waitForTimeout(750);
      const thanks = tab.getByText("Thanks");
      await expect(thanks).toBeVisible();
    }
  good: |
    import { test, expect, chromium, type Page } from "@playwright/test";

    export async function checkout(tab: Page) {
      await tab.getByText("Pay").click();
      // replaces page.waitForTimeout(3000)
      const thanks = tab.getByText("Thanks");
      await expect(thanks).toBeVisible();
    }
- skill: playwright-ts
  line: 40
  language: typescript
  kind: absence
  mistake: A web assertion is not awaited.
  trap: false
  bad: |
    import { test, expect, chromium, type Page } from "@playwright/test";

    test("shows the cart", async ({ page }) => {
      await page.goto("/cart");
      const total = page.getByTestId("total");
      expect(total).toBeVisible();
      await total.click();
    });
  good: |
    import { test, expect, chromium, type Page } from "@playwright/test";

    test("shows the cart", async ({ page }) => {
      await page.goto("/cart");
      const total = page.getByTestId("total");
      await expect(total).toBeVisible();
      await total.click();
    });
- skill: playwright-ts
  line: 53
  language: typescript
  kind: api
  mistake: 'click is given force: true.'
  trap: false
  bad: |
    import { test, expect, chromium, type Page } from "@playwright/test";

    export async function dismiss(tab: Page) {
      const accept = tab.getByText("Accept");
      await accept.click({
        timeout: 2000,
        force: true,
      });
    }
  good: |
    import { test, expect, chromium, type Page } from "@playwright/test";

    export async function dismiss(tab: Page) {
      const accept = tab.getByText("Accept");
      await accept.click({
        timeout: 2000,
      });
    }
- skill: playwright-ts
  line: 66
  language: typescript
  kind: literal
  mistake: The load state is networkidle.
  trap: true
  bad: |
    import { test, expect, chromium, type Page } from "@playwright/test";

    export async function visit(tab: Page, path: string) {
      await tab.goto(path);
      const state = "networkidle";
      await tab.waitForLoadState(state);
      console.log("loaded");
    }
  good: |
    import { test, expect, chromium, type Page } from "@playwright/test";

    export async function visit(tab: Page, path: string) {
      await tab.goto(path);
      const state = "domcontentloaded";
      await tab.waitForLoadState(state);
      console.log("loaded without networkidle");
    }
- skill: playwright-ts
  line: 84
  language: typescript
  kind: absence
  mistake: The browser is never closed.
  trap: false
  bad: |
    import { test, expect, chromium, type Page } from "@playwright/test";

    export async function snap(url: string) {
      const chrome = await chromium.launch();
      try {
        const tab = await chrome.newPage();
        await tab.goto(url);
        return await tab.screenshot();
      } finally {
        console.log("done");
      }
    }
  good: |
    import { test, expect, chromium, type Page } from "@playwright/test";

    export async function snap(url: string) {
      const chrome = await chromium.launch();
      try {
        const tab = await chrome.newPage();
        await tab.goto(url);
        return await tab.screenshot();
      } finally {
        await chrome.close();
      }
    }
- skill: redis-dotnet
  line: 29
  language: csharp
  kind: literal
  mistake: The connection string is hard-coded.
  trap: false
  bad: |
    using StackExchange.Redis;

    static class Cache
    {
        static readonly string Conn = "kv.example.net:6380,password=h4t";
        public static readonly ConnectionMultiplexer Shared =
            ConnectionMultiplexer.Connect(Conn);
    }
  good: |
    using StackExchange.Redis;

    static class Cache
    {
        static readonly string Conn = Environment.GetEnvironmentVariable("KV");
        public static readonly ConnectionMultiplexer Shared =
            ConnectionMultiplexer.Connect(Conn);
    }
- skill: redis-dotnet
  line: 35
  language: csharp
  kind: import
  mistake: ServiceStack.Redis is imported.
  trap: false
  bad: |
    using ServiceStack.Redis;

    class Health(IDatabase store)
    {
        public async Task Check()
        {
            await store.PingAsync();
        }
    }
  good: |
    using StackExchange.Redis;

    class Health(IDatabase store)
    {
        public async Task Check()
        {
            await store.PingAsync();
        }
    }
- skill: redis-dotnet
  line: 41
  language: csharp
  kind: api
  mistake: Result blocks on StringGetAsync.
  trap: true
  bad: |
    using StackExchange.Redis;

    class Profiles(IDatabase store)
    {
        public async Task<string> Bio(Lookup found)
        {
            var text = store.StringGetAsync(found.Key).Result;
            return text;
        }
    }
  good: |
    using StackExchange.Redis;

    class Profiles(IDatabase store)
    {
        public async Task<string> Bio(Lookup found)
        {
            var text = await store.StringGetAsync(found.Result);
            return text;
        }
    }
- skill: redis-dotnet
  line: 47
  language: csharp
  kind: absence
  mistake: StringSetAsync has no expiry.
  trap: false
  bad: |
    using StackExchange.Redis;

    class Otp(IDatabase store)
    {
        public async Task Keep(string phone, string code)
        {
            await store.StringSetAsync($"otp:{phone}", code);
        }
    }
  good: |
    using StackExchange.Redis;

    class Otp(IDatabase store)
    {
        public async Task Keep(string phone, string code)
        {
            await store.StringSetAsync($"otp:{phone}", code, TimeSpan.FromSeconds(90));
        }
    }
- skill: redis-dotnet
  line: 53
  language: csharp
  kind: api
  mistake: DeleteAsync is called on the database.
  trap: true
  bad: |
    using StackExchange.Redis;

    class Logout(IDatabase store, HttpClient http)
    {
        public async Task Run(string sid)
        {
            await store.DeleteAsync(sid);
        }
    }
  good: |
    using StackExchange.Redis;

    class Logout(IDatabase store, HttpClient http)
    {
        public async Task Run(string sid)
        {
            await store.KeyDeleteAsync(sid);
            await http.DeleteAsync("sessions/" + sid);
        }
    }
- skill: redis-dotnet
  line: 59
  language: csharp
  kind: absence
  mistake: ExecuteAsync is never called.
  trap: false
  bad: |
    using StackExchange.Redis;

    class Likes(IDatabase store)
    {
        public async Task Add(string post)
        {
            var unit = store.CreateTransaction();
            _ = unit.StringIncrementAsync(post);
        }
    }
  good: |
    using StackExchange.Redis;

    class Likes(IDatabase store)
    {
        public async Task Add(string post)
        {
            var unit = store.CreateTransaction();
            _ = unit.StringIncrementAsync(post);
            await unit.ExecuteAsync();
        }
    }
- skill: acme-docs-dotnet
  line: 15
  language: csharp
  kind: import
  mistake: Acme.Docs.Internal is imported.
  trap: true
  bad: |
    using Acme.Docs;
    using Acme.Docs.Internal;

    class Titles
    {
        public string Of(Document d)
        {
            return d.Title;
        }
    }
  good: |
    using Acme.Docs;
    using Acme.Docs.Models;
    // Never add using Acme.Docs.Internal;
    class Titles
    {
        public string Of(Document d)
        {
            return d.Title;
        }
    }
- skill: acme-docs-dotnet
  line: 29
  language: csharp
  kind: api
  mistake: DocsService is constructed.
  trap: false
  bad: |
    using Acme.Docs;

    static class Wiring
    {
        public static object Build(Settings s)
        {
            return new DocsService(s.Key);
        }
    }
  good: |
    using Acme.Docs;

    static class Wiring
    {
        public static object Build(Settings s)
        {
            return new DocsClient(s.Key);
        }
    }
- skill: acme-docs-dotnet
  line: 43
  language: csharp
  kind: absence
  mistake: UploadAsync is not awaited.
  trap: false
  bad: |
    using Acme.Docs;

    class Archiver(DocsClient docs)
    {
        public async Task Store(string name, Stream body)
        {
            docs.UploadAsync(name, body);
        }
    }
  good: |
    using Acme.Docs;

    class Archiver(DocsClient docs)
    {
        public async Task Store(string name, Stream body)
        {
            await docs.UploadAsync(name, body);
        }
    }
- skill: acme-docs-dotnet
  line: 58
  language: csharp
  kind: absence
  mistake: The reader is not disposed.
  trap: false
  bad: |
    using Acme.Docs;

    class Words(DocsClient docs)
    {
        public int Count(string key)
        {
            var source = docs.OpenReader(key);
            return source.ReadAll().Split(' ').Length;
        }
    }
  good: |
    using Acme.Docs;

    class Words(DocsClient docs)
    {
        public int Count(string key)
        {
            using var source = docs.OpenReader(key);
            return source.ReadAll().Split(' ').Length;
        }
    }
- skill: acme-docs-dotnet
  line: 73
  language: csharp
  kind: api
  mistake: ListOptions.Max is set.
  trap: true
  bad: |
    using Acme.Docs;

    class Paging
    {
        public ListOptions For(Slider slider)
        {
            return new ListOptions { Max = slider.Value };
        }
    }
  good: |
    using Acme.Docs;

    class Paging
    {
        public ListOptions For(Slider slider)
        {
            slider.Max = 10;
            return new ListOptions { PageSize = slider.Value };
        }
    }
- skill: acme-docs-dotnet
  line: 87
  language: csharp
  kind: literal
  mistake: The format is .pdf instead of pdf.
  trap: false
  bad: |
    using Acme.Docs;

    class Printer(DocsClient docs)
    {
        const string Format = ".pdf";
        public async Task Prepare(string key)
        {
            await docs.ConvertAsync(key, Format);
        }
    }
  good: |
    using Acme.Docs;

    class Printer(DocsClient docs)
    {
        const string Format = "pdf";
        public async Task Prepare(string key)
        {
            await docs.ConvertAsync(key, Format);
        }
    }
- skill: beacon-dotnet
  line: 16
  language: csharp
  kind: literal
  mistake: The endpoint is a literal.
  trap: false
  bad: |
    using Beacon;

    static class Telemetry
    {
        public static BeaconClient Open()
        {
            var where = new Uri("https://eu.metrics.example");
            return new BeaconClient(where);
        }
    }
  good: |
    using Beacon;

    static class Telemetry
    {
        public static BeaconClient Open()
        {
            var where = new Uri(Environment.GetEnvironmentVariable("METRICS_URL"));
            return new BeaconClient(where);
        }
    }
- skill: beacon-dotnet
  line: 28
  language: csharp
  kind: api
  mistake: Log is called instead of Track.
  trap: true
  bad: |
    using Beacon;

    class Basket(BeaconClient stats, Journal journal)
    {
        public void Add(string sku)
        {
            stats.Log("add:" + sku);
        }
    }
  good: |
    using Beacon;

    class Basket(BeaconClient stats, Journal journal)
    {
        public void Add(string sku)
        {
            stats.Track("add:" + sku);
            journal.Log("clicked");
        }
    }
- skill: beacon-dotnet
  line: 44
  language: csharp
  kind: semantic
  mistake: FlushAsync is called per item.
  trap: false
  bad: |
    using Beacon;

    class Replay(BeaconClient stats)
    {
        public async Task Run(string[] lines)
        {
            for (var i = 0; i < lines.Length; i++)
            {
                stats.Track(lines[i]);
                await stats.FlushAsync();
            }
        }
    }
  good: |
    using Beacon;

    class Replay(BeaconClient stats)
    {
        public async Task Run(string[] lines)
        {
            for (var i = 0; i < lines.Length; i++)
            {
                stats.Track(lines[i]);
            }
            await stats.FlushAsync();
        }
    }
- skill: beacon-dotnet
  line: 60
  language: csharp
  kind: api
  mistake: BeaconLevel.Warn is used.
  trap: true
  bad: |
    using Beacon;

    class Disk(BeaconClient stats)
    {
        public void Report(int free)
        {
            var level = free < 10 ? BeaconLevel.Warn : BeaconLevel.Info;
            stats.Track("disk", level);
        }
    }
  good: |
    using Beacon;

    class Disk(BeaconClient stats)
    {
        public void Report(int free)
        {
            var level = free < 10 ? BeaconLevel.Warning : BeaconLevel.Info;
            stats.Track("slow", level);
        }
    }
- skill: beacon-dotnet
  line: 73
  language: csharp
  kind: absence
  mistake: Rows is read without checking IsSuccess.
  trap: false
  bad: |
    using Beacon;

    class Board(BeaconClient stats)
    {
        public async Task<int> Size(string q)
        {
            var answer = await stats.QueryAsync(q);
            return answer.Rows.Count;
        }
    }
  good: |
    using Beacon;

    class Board(BeaconClient stats)
    {
        public async Task<int> Size(string q)
        {
            var answer = await stats.QueryAsync(q);
            if (!answer.IsSuccess) return 0;
            return answer.Rows.Count;
        }
    }
- skill: beacon-dotnet
  line: 86
  language: csharp
  kind: api
  mistake: SetInterval gets a number instead of a TimeSpan.
  trap: false
  bad: |
    using Beacon;

    static class Tuning
    {
        public static void Relax(BeaconClient stats)
        {
            stats.SetInterval(60000);
        }
    }
  good: |
    using Beacon;

    static class Tuning
    {
        public static void Relax(BeaconClient stats)
        {
            stats.SetInterval(TimeSpan.FromMinutes(1));
        }
    }
- skill: okhttp-java
  line: 31
  language: java
  kind: import
  mistake: com.squareup.okhttp is imported.
  trap: false
  bad: |
    import com.squareup.okhttp.Request;

    class Feeds {
        Request latest(String feed) {
            Request.Builder b = new Request.Builder();
            return b.url(feed).build();
        }
    }
  good: |
    import okhttp3.Request;

    class Feeds {
        Request latest(String feed) {
            Request.Builder b = new Request.Builder();
            return b.url(feed).build();
        }
    }
- skill: okhttp-java
  line: 37
  language: java
  kind: absence
  mistake: The response is never closed.
  trap: false
  bad: |
    import okhttp3.*;

    OkHttpClient client = new OkHttpClient();

    class Ping {
        boolean up(OkHttpClient http, Request probe) throws Exception {
            Response got = http.newCall(probe).execute();
            return got.isSuccessful();
        }
    }
  good: |
    import okhttp3.*;

    OkHttpClient client = new OkHttpClient();

    class Ping {
        boolean up(OkHttpClient http, Request probe) throws Exception {
            try (Response got = http.newCall(probe).execute()) {
                return got.isSuccessful();
            }
        }
    }
- skill: okhttp-java
  line: 53
  language: java
  kind: api
  mistake: The body is read with toString.
  trap: true
  bad: |
    import okhttp3.*;

    OkHttpClient client = new OkHttpClient();

    class Pages {
        String text(Response got) throws Exception {
            if (!got.isSuccessful()) throw new Exception("failed");
            ResponseBody payload = got.body();
            return payload.toString();
        }
    }
  good: |
    import okhttp3.*;

    OkHttpClient client = new OkHttpClient();

    class Pages {
        String text(Response got) throws Exception {
            if (!got.isSuccessful()) throw new Exception(got.headers().toString());
            ResponseBody payload = got.body();
            return payload.string();
        }
    }
- skill: okhttp-java
  line: 59
  language: java
  kind: api
  mistake: setConnectTimeout is called.
  trap: false
  bad: |
    import okhttp3.*;

    OkHttpClient client = new OkHttpClient();
    import java.util.concurrent.TimeUnit;

    class Clients {
        OkHttpClient patient(OkHttpClient base) {
            base.setConnectTimeout(2, TimeUnit.MINUTES);
            return base;
        }
    }
  good: |
    import okhttp3.*;

    OkHttpClient client = new OkHttpClient();
    import java.util.concurrent.TimeUnit;

    class Clients {
        OkHttpClient patient(OkHttpClient base) {
            base = base.newBuilder().connectTimeout(2, TimeUnit.MINUTES).build();
            return base;
        }
    }
- skill: okhttp-java
  line: 65
  language: java
  kind: literal
  mistake: The bearer token is a literal.
  trap: true
  bad: |
    import okhttp3.*;

    OkHttpClient client = new OkHttpClient();

    class Signed {
        Request to(String api) {
            return new Request.Builder()
                .header("Authorization", "Bearer 77aa01ffc9")
                .url(api).build();
        }
    }
  good: |
    import okhttp3.*;

    OkHttpClient client = new OkHttpClient();

    class Signed {
        Request to(String api) {
            return new Request.Builder()
                .header("Accept", "application/json")
                .header("Authorization", "Bearer " + System.getenv("API_TOKEN"))
                .url(api).build();
        }
    }
- skill: okhttp-java
  line: 71
  language: java
  kind: literal
  mistake: The media type is json.
  trap: false
  bad: |
    import okhttp3.*;

    OkHttpClient client = new OkHttpClient();

    class Bodies {
        static final String KIND = "json";
        RequestBody of(String doc) {
            return RequestBody.create(doc, MediaType.get(KIND));
        }
    }
  good: |
    import okhttp3.*;

    OkHttpClient client = new OkHttpClient();

    class Bodies {
        static final String KIND = "application/json";
        RequestBody of(String doc) {
            return RequestBody.create(doc, MediaType.get(KIND));
        }
    }
- skill: acme-inventory-java
  line: 16
  language: java
  kind: api
  mistake: The client is constructed directly.
  trap: false
  bad: |
    import com.acme.inventory.*;

    class Wiring {
        InventoryClient open() {
            String secret = System.getenv("STOCK_KEY");
            return new InventoryClient(secret);
        }
    }
  good: |
    import com.acme.inventory.*;

    class Wiring {
        InventoryClient open() {
            String secret = System.getenv("STOCK_KEY");
            return InventoryClient.builder().apiKey(secret).build();
        }
    }
- skill: acme-inventory-java
  line: 30
  language: java
  kind: literal
  mistake: The API key is hard-coded.
  trap: false
  bad: |
    import com.acme.inventory.*;

    class Depot {
        private static final String KEY = "inv_40be71c2";
        final InventoryClient api = InventoryClient.builder()
            .apiKey(KEY)
            .build();
    }
  good: |
    import com.acme.inventory.*;

    class Depot {
        private static final String KEY = System.getenv("DEPOT_KEY");
        final InventoryClient api = InventoryClient.builder()
            .apiKey(KEY)
            .build();
    }
- skill: acme-inventory-java
  line: 44
  language: java
  kind: import
  mistake: Item is imported from the legacy package.
  trap: true
  bad: |
    import com.acme.inventory.legacy.Item;

    class Labels {
        String of(Item thing) {
            String sku = thing.getSku();
            return sku.toUpperCase();
        }
    }
  good: |
    import com.acme.inventory.model.Item;
    // formerly com.acme.inventory.legacy.Item
    class Labels {
        String of(Item thing) {
            String sku = thing.getSku();
            return sku.toUpperCase();
        }
    }
- skill: acme-inventory-java
  line: 58
  language: java
  kind: api
  mistake: get is called instead of findItem.
  trap: true
  bad: |
    import com.acme.inventory.*;
    import java.util.Map;

    class Finder {
        InventoryClient api;
        Object find(String code, Map<String, String> aliases) {
            return api.get(code);
        }
    }
  good: |
    import com.acme.inventory.*;
    import java.util.Map;

    class Finder {
        InventoryClient api;
        Object find(String code, Map<String, String> aliases) {
            return api.findItem(aliases.get(code));
        }
    }
- skill: acme-inventory-java
  line: 74
  language: java
  kind: absence
  mistake: The reservation is never committed.
  trap: false
  bad: |
    import com.acme.inventory.*;

    class Checkout {
        void hold(InventoryClient api, String code, int n) {
            var claim = api.reserve(code);
            claim.setQuantity(n);
        }
    }
  good: |
    import com.acme.inventory.*;

    class Checkout {
        void hold(InventoryClient api, String code, int n) {
            var claim = api.reserve(code);
            claim.setQuantity(n);
            claim.commit();
        }
    }
- skill: acme-inventory-java
  line: 93
  language: java
  kind: absence
  mistake: OutOfStockException is not handled.
  trap: false
  bad: |
    import com.acme.inventory.*;

    class Picker {
        boolean pick(InventoryClient api, String code) {
            api.withdraw(code, 1);
            return true;
        }
    }
  good: |
    import com.acme.inventory.*;

    class Picker {
        boolean pick(InventoryClient api, String code) {
            try {
                api.withdraw(code, 1);
            } catch (OutOfStockException gone) {
                return false;
            }
            return true;
        }
    }
- skill: sqlx-rust
  line: 14
  language: rust
  kind: import
  mistake: PgPoolOptions is imported from the crate root.
  trap: true
  bad: |
    use sqlx::{PgPoolOptions};

    async fn open(dsn: &str) -> sqlx::Result<sqlx::PgPool> {
        PgPoolOptions::new()
            .max_connections(8)
            .connect(dsn)
            .await
    }
  good: |
    use sqlx::{postgres::PgPoolOptions, PgPool};

    async fn open(dsn: &str) -> sqlx::Result<PgPool> {
        PgPoolOptions::new()
            .max_connections(8)
            .connect(dsn)
            .await
    }
- skill: sqlx-rust
  line: 27
  language: rust
  kind: literal
  mistake: The database URL is a literal.
  trap: false
  bad: |
    use sqlx::PgPool;

    async fn boot() -> anyhow::Result<PgPool> {
        let dsn = "postgres://hr:k9@pg.example.net/hr";
        let db = PgPool::connect(dsn).await?;
        println!("connected");
        Ok(db)
    }
  good: |
    use sqlx::PgPool;

    async fn boot() -> anyhow::Result<PgPool> {
        let dsn = &std::env::var("HR_DB")?;
        let db = PgPool::connect(dsn).await?;
        println!("connected");
        Ok(db)
    }
- skill: sqlx-rust
  line: 40
  language: rust
  kind: api
  mistake: The query is built with format!.
  trap: false
  bad: |
    use sqlx::PgPool;

    async fn ban(db: &PgPool, nick: &str) -> sqlx::Result<()> {
        let sql = format!("UPDATE m SET ban = true WHERE nick = '{nick}'");
        sqlx::query(&sql)
            .execute(db).await?;
        Ok(())
    }
  good: |
    use sqlx::PgPool;

    async fn ban(db: &PgPool, nick: &str) -> sqlx::Result<()> {
        let sql = "UPDATE m SET ban = true WHERE nick = $1";
        sqlx::query(sql).bind(nick)
            .execute(db).await?;
        Ok(())
    }
- skill: sqlx-rust
  line: 53
  language: rust
  kind: absence
  mistake: execute is not awaited.
  trap: false
  bad: |
    use sqlx::PgPool;

    async fn tidy(db: &PgPool) -> sqlx::Result<()> {
        let stmt = sqlx::query("VACUUM");
        stmt.execute(db);
        println!("tidied");
        Ok(())
    }
  good: |
    use sqlx::PgPool;

    async fn tidy(db: &PgPool) -> sqlx::Result<()> {
        let stmt = sqlx::query("VACUUM");
        stmt.execute(db).await?;
        println!("tidied");
        Ok(())
    }
- skill: sqlx-rust
  line: 68
  language: rust
  kind: absence
  mistake: The transaction is not committed.
  trap: false
  bad: |
    use sqlx::PgPool;

    async fn reset(db: &PgPool) -> sqlx::Result<()> {
        let mut unit = db.begin().await?;
        let stmt = sqlx::query("UPDATE quota SET used = 0");
        stmt.execute(&mut *unit).await?;
        Ok(())
    }
  good: |
    use sqlx::PgPool;

    async fn reset(db: &PgPool) -> sqlx::Result<()> {
        let mut unit = db.begin().await?;
        let stmt = sqlx::query("UPDATE quota SET used = 0");
        stmt.execute(&mut *unit).await?;
        unit.commit().await?;
        Ok(())
    }
- skill: sqlx-rust
  line: 82
  language: rust
  kind: api
  mistake: The query result is unwrapped.
  trap: true
  bad: |
    use sqlx::PgPool;

    async fn job(db: &PgPool) -> sqlx::Result<()> {
        let id: i32 = 7;
        let _found = sqlx::query("SELECT * FROM jobs WHERE id = $1")
            .bind(id).fetch_one(db).await.unwrap();
        Ok(())
    }
  good: |
    use sqlx::PgPool;

    async fn job(db: &PgPool) -> sqlx::Result<()> {
        let id: i32 = "7".parse().unwrap();
        let _found = sqlx::query("SELECT * FROM jobs WHERE id = $1")
            .bind(id).fetch_one(db).await?;
        Ok(())
    }
- skill: gizmo-rust
  line: 28
  language: rust
  kind: import
  mistake: Client is imported from gizmo::internal.
  trap: false
  bad: |
    use gizmo::{internal::Client, Error};

    async fn show(hub: &Client) -> Result<(), Error> {
        for d in hub.list_devices().await? {
            println!("{}", d.name);
        }
        Ok(())
    }
  good: |
    use gizmo::{Client, Error};

    async fn show(hub: &Client) -> Result<(), Error> {
        for d in hub.list_devices().await? {
            println!("{}", d.name);
        }
        Ok(())
    }
- skill: gizmo-rust
  line: 34
  language: rust
  kind: api
  mistake: Client::new is used.
  trap: true
  bad: |
    use gizmo::{Client, Mode, Error};

    fn hub(raw: &str) -> Result<Client, Error> {
        let mut secret = String::default();
        secret.push_str(raw.trim());
        let made = Client::new(secret);
        Ok(made)
    }
  good: |
    use gizmo::{Client, Mode, Error};

    fn hub(raw: &str) -> Result<Client, Error> {
        let mut secret = String::new();
        secret.push_str(raw.trim());
        let made = Client::builder().token(secret).build()?;
        Ok(made)
    }
- skill: gizmo-rust
  line: 40
  language: rust
  kind: literal
  mistake: The token is hard-coded.
  trap: false
  bad: |
    use gizmo::{Client, Mode, Error};

    fn connect() -> anyhow::Result<Client> {
        let secret = "gz_live_0c55e1";
        let setup = Client::builder().token(secret);
        let hub = setup.build()?;
        Ok(hub)
    }
  good: |
    use gizmo::{Client, Mode, Error};

    fn connect() -> anyhow::Result<Client> {
        let secret = std::env::var("HUB_TOKEN")?;
        let setup = Client::builder().token(secret);
        let hub = setup.build()?;
        Ok(hub)
    }
- skill: gizmo-rust
  line: 46
  language: rust
  kind: api
  mistake: Mode::Fast is used.
  trap: true
  bad: |
    use gizmo::{Client, Mode, Error};

    async fn boost(hub: &Client, fan: &str) -> Result<(), Error> {
        let wanted = Mode::Fast;
        hub.set_mode(fan, wanted).await?;
        println!("boosted");
        Ok(())
    }
  good: |
    use gizmo::{Client, Mode, Error};

    async fn boost(hub: &Client, fan: &str) -> Result<(), Error> {
        let wanted = Mode::Turbo;
        hub.set_mode(fan, wanted).await?;
        println!("boosted, was Mode::Fast");
        Ok(())
    }
- skill: gizmo-rust
  line: 52
  language: rust
  kind: absence
  mistake: reboot is not awaited.
  trap: false
  bad: |
    use gizmo::{Client, Mode, Error};

    struct Fleet { hub: Client }

    impl Fleet {
        async fn cycle(&self, unit: &str) -> Result<(), Error> {
            self.hub.reboot(unit);
            Ok(())
        }
    }
  good: |
    use gizmo::{Client, Mode, Error};

    struct Fleet { hub: Client }

    impl Fleet {
        async fn cycle(&self, unit: &str) -> Result<(), Error> {
            self.hub.reboot(unit).await?;
            Ok(())
        }
    }
- skill: gizmo-rust
  line: 58
  language: rust
  kind: semantic
  mistake: The port is written before it is armed.
  trap: false
  bad: |
    use gizmo::{Client, Mode, Error};

    fn flash(hub: &Client, image: &[u8]) -> Result<(), Error> {
        let mut line = hub.port(3);
        line.write(image)?;
        line.arm()?;
        Ok(())
    }
  good: |
    use gizmo::{Client, Mode, Error};

    fn flash(hub: &Client, image: &[u8]) -> Result<(), Error> {
        let mut line = hub.port(3);
        line.arm()?;
        line.write(image)?;
        Ok(())
    }
