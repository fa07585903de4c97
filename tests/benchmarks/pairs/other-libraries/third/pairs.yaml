# Model-labelled, written without sight of the rule engine. Syntax-checked, never run.
- skill: httpx-py
  line: 17
  language: python
  kind: api
  mistake: get is given allow_redirects.
  trap: false
  bad: |
    import httpx


    def expand(short_links: list[str]) -> dict[str, str]:
        targets = {}
        with httpx.Client(timeout=5.0) as web:
            for link in short_links:
                landed = web.get(link, allow_redirects=True)
                targets[link] = str(landed.url)
        return targets
  good: |
    import httpx


    def expand(short_links: list[str]) -> dict[str, str]:
        targets = {}
        with httpx.Client(timeout=5.0) as web:
            for link in short_links:
                landed = web.get(link, follow_redirects=True)
                targets[link] = str(landed.url)
        return targets
- skill: httpx-py
  line: 26
  language: python
  kind: absence
  mistake: The async client's get is not awaited.
  trap: true
  bad: |
    from httpx import AsyncClient


    async def avatar(profile: dict) -> bytes:
        location = profile.get("avatar_url")
        if not location:
            return b""
        async with AsyncClient(timeout=4.0) as web:
            picture = web.get(location)
        return picture.content
  good: |
    from httpx import AsyncClient


    async def avatar(profile: dict) -> bytes:
        location = profile.get("avatar_url")
        if not location:
            return b""
        async with AsyncClient(timeout=4.0) as web:
            picture = await web.get(location)
        return picture.content
- skill: httpx-py
  line: 35
  language: python
  kind: literal
  mistake: The timeout is disabled.
  trap: false
  bad: |
    import os
    import httpx as hx


    def export_report(year: int) -> str:
        root = os.environ["REPORTS_URL"]
        with hx.Client(base_url=root, timeout=None) as reports:
            page = reports.get(f"/annual/{year}")
            page.raise_for_status()
            return page.text
  good: |
    import os
    import httpx as hx


    def export_report(year: int) -> str:
        root = os.environ["REPORTS_URL"]
        with hx.Client(base_url=root, timeout=120.0) as reports:
            page = reports.get(f"/annual/{year}")
            page.raise_for_status()
            return page.text
- skill: httpx-py
  line: 42
  language: python
  kind: absence
  mistake: An async stream is read with a plain for over iter_bytes.
  trap: false
  bad: |
    import hashlib
    import httpx


    async def checksum(source: str) -> str:
        digest = hashlib.sha256()
        async with httpx.AsyncClient() as web:
            async with web.stream("GET", source) as body:
                for block in body.iter_bytes():
                    digest.update(block)
        return digest.hexdigest()
  good: |
    import hashlib
    import httpx


    async def checksum(source: str) -> str:
        digest = hashlib.sha256()
        async with httpx.AsyncClient() as web:
            async with web.stream("GET", source) as body:
                async for block in body.aiter_bytes():
                    digest.update(block)
        return digest.hexdigest()
- skill: httpx-py
  line: 57
  language: python
  kind: import
  mistake: The error class comes from httpx.exceptions.
  trap: false
  bad: |
    import httpx
    from httpx.exceptions import HTTPStatusError as BadStatus


    def alive(address: str) -> bool:
        with httpx.Client(timeout=2.0) as web:
            try:
                web.head(address).raise_for_status()
            except BadStatus:
                return False
        return True
  good: |
    import httpx
    from httpx import HTTPStatusError as BadStatus


    def alive(address: str) -> bool:
        with httpx.Client(timeout=2.0) as web:
            try:
                web.head(address).raise_for_status()
            except BadStatus:
                return False
        return True
- skill: stripe-py
  line: 9
  language: python
  kind: literal
  mistake: The API key is a hard-coded constant.
  trap: false
  bad: |
    import os
    import stripe

    BILLING_KEY = "sk_test_madeUp7Qw2"
    stripe.api_key = BILLING_KEY


    def enrol(email: str) -> str:
        person = stripe.Customer.create(email=email, metadata={"site": os.getenv("SITE", "main")})
        return person.id
  good: |
    import os
    import stripe

    BILLING_KEY = os.environ["BILLING_KEY"]
    stripe.api_key = BILLING_KEY


    def enrol(email: str) -> str:
        person = stripe.Customer.create(email=email, metadata={"site": os.getenv("SITE", "main")})
        return person.id
- skill: stripe-py
  line: 19
  language: python
  kind: api
  mistake: The legacy Charge.create is used.
  trap: true
  bad: |
    import stripe


    def donate(email: str, cents: int, card: str) -> str:
        donor = stripe.Customer.create(email=email)
        gift = stripe.Charge.create(
            customer=donor.id,
            currency="eur",
            amount=cents,
            source=card,
        )
        return gift.id
  good: |
    import stripe


    def donate(email: str, cents: int, card: str) -> str:
        donor = stripe.Customer.create(email=email)
        gift = stripe.PaymentIntent.create(
            customer=donor.id,
            currency="eur",
            amount=cents,
            payment_method=card,
        )
        return gift.id
- skill: stripe-py
  line: 29
  language: python
  kind: api
  mistake: The amount is a decimal number of dollars.
  trap: false
  bad: |
    from stripe import PaymentIntent


    def sell_day_pass(visitor: str) -> str:
        intent = PaymentIntent.create(
            currency="cad",
            customer=visitor,
            amount=12.50,
        )
        return intent.client_secret
  good: |
    from stripe import PaymentIntent


    def sell_day_pass(visitor: str) -> str:
        intent = PaymentIntent.create(
            currency="cad",
            customer=visitor,
            amount=1250,
        )
        return intent.client_secret
- skill: stripe-py
  line: 43
  language: python
  kind: literal
  mistake: The checkout mode is recurring.
  trap: false
  bad: |
    import stripe


    def upgrade_link(plan: str, seats: int, back_to: str) -> str:
        basket = [{"price": plan, "quantity": seats}]
        page = stripe.checkout.Session.create(
            success_url=back_to,
            line_items=basket,
            mode='recurring',
        )
        return page.url
  good: |
    import stripe


    def upgrade_link(plan: str, seats: int, back_to: str) -> str:
        basket = [{"price": plan, "quantity": seats}]
        page = stripe.checkout.Session.create(
            success_url=back_to,
            line_items=basket,
            mode='subscription',
        )
        return page.url
- skill: stripe-py
  line: 60
  language: python
  kind: absence
  mistake: A bad webhook signature is not handled.
  trap: false
  bad: |
    import os
    import stripe
    from django.http import HttpResponse


    def receive(request):
        header = request.headers["Stripe-Signature"]
        notice = stripe.Webhook.construct_event(request.body, header, os.environ["HOOK_SECRET"])
        print(notice.type)
        return HttpResponse(status=200)
  good: |
    import os
    import stripe
    from django.http import HttpResponse


    def receive(request):
        header = request.headers["Stripe-Signature"]
        try:
            notice = stripe.Webhook.construct_event(request.body, header, os.environ["HOOK_SECRET"])
        except stripe.SignatureVerificationError:
            return HttpResponse(status=400)
        print(notice.type)
        return HttpResponse(status=200)
- skill: ops-scripts-py
  line: 8
  language: python
  kind: api
  mistake: The command is run through the shell.
  trap: false
  bad: |
    import subprocess as sp
    from pathlib import Path


    def compress_logs(folder: Path) -> int:
        done = 0
        for log in folder.glob("*.log"):
            sp.run(f"gzip -9 {log}", shell=True, check=True)
            done += 1
        return done
  good: |
    import subprocess as sp
    from pathlib import Path


    def compress_logs(folder: Path) -> int:
        done = 0
        for log in folder.glob("*.log"):
            sp.run(["gzip", "-9", str(log)], check=True)
            done += 1
        return done
- skill: ops-scripts-py
  line: 19
  language: python
  kind: absence
  mistake: subprocess.run has no check=True.
  trap: true
  bad: |
    import asyncio
    import subprocess

    from alerts import notify


    def reload_proxy() -> None:
        command = ["systemctl", "reload", "nginx"]
        subprocess.run(command, timeout=30)
        asyncio.run(notify("proxy reloaded"))
  good: |
    import asyncio
    import subprocess

    from alerts import notify


    def reload_proxy() -> None:
        command = ["systemctl", "reload", "nginx"]
        subprocess.run(command, timeout=30, check=True)
        asyncio.run(notify("proxy reloaded"))
- skill: ops-scripts-py
  line: 30
  language: python
  kind: absence
  mistake: read_text has no encoding.
  trap: false
  bad: |
    from pathlib import Path


    def host_names(inventory: str) -> list[str]:
        source = Path(inventory)
        names = []
        for row in source.read_text().splitlines():
            if row and not row.startswith("#"):
                names.append(row.split()[0])
        return names
  good: |
    from pathlib import Path


    def host_names(inventory: str) -> list[str]:
        source = Path(inventory)
        names = []
        for row in source.read_text(encoding="utf-8").splitlines():
            if row and not row.startswith("#"):
                names.append(row.split()[0])
        return names
- skill: ops-scripts-py
  line: 41
  language: python
  kind: api
  mistake: The insecure mktemp is used.
  trap: true
  bad: |
    import os
    from tempfile import mktemp


    def stage(blob: bytes) -> str:
        spot = mktemp(suffix=".tar")
        with open(spot, "wb") as out:
            out.write(blob)
        os.chmod(spot, 0o600)
        return spot
  good: |
    import os
    from tempfile import mkstemp


    def stage(blob: bytes) -> str:
        fd, spot = mkstemp(suffix=".tar")
        with os.fdopen(fd, "wb") as out:
            out.write(blob)
        os.chmod(spot, 0o600)
        return spot
- skill: ops-scripts-py
  line: 59
  language: python
  kind: semantic
  mistake: wait is called before the pipe is read.
  trap: false
  bad: |
    from subprocess import PIPE, Popen


    def journal(unit: str) -> bytes:
        child = Popen(["journalctl", "-u", unit], stdout=PIPE)
        code = child.wait()
        dump = child.stdout.read()
        if code != 0:
            raise RuntimeError(unit)
        return dump
  good: |
    from subprocess import PIPE, Popen


    def journal(unit: str) -> bytes:
        child = Popen(["journalctl", "-u", unit], stdout=PIPE)
        dump = child.stdout.read()
        code = child.wait()
        if code != 0:
            raise RuntimeError(unit)
        return dump
- skill: openai-py
  line: 5
  language: python
  kind: api
  mistake: The removed ChatCompletion.create is called.
  trap: true
  bad: |
    import openai


    def headline(article: str) -> str:
        turns = [
            {"role": "system", "content": "Write one headline."},
            {"role": "user", "content": article},
        ]
        out = openai.ChatCompletion.create(messages=turns, model="gpt-4o-mini")
        return out.choices[0].message.content
  good: |
    import openai


    def headline(article: str) -> str:
        """Ported from openai.ChatCompletion.create(...)."""
        turns = [
            {"role": "system", "content": "Write one headline."},
            {"role": "user", "content": article},
        ]
        llm = openai.OpenAI()
        out = llm.chat.completions.create(messages=turns, model="gpt-4o-mini")
        return out.choices[0].message.content
- skill: openai-py
  line: 20
  language: python
  kind: api
  mistake: The completion is indexed like a dictionary.
  trap: false
  bad: |
    from openai import OpenAI

    llm = OpenAI()


    def translate(phrase: str) -> str:
        ask = [{"role": "user", "content": f"In French: {phrase}"}]
        completion = llm.chat.completions.create(model="gpt-4o", messages=ask)
        best = completion["choices"][0]
        return best["message"]["content"]
  good: |
    from openai import OpenAI

    llm = OpenAI()


    def translate(phrase: str) -> str:
        ask = [{"role": "user", "content": f"In French: {phrase}"}]
        completion = llm.chat.completions.create(model="gpt-4o", messages=ask)
        best = completion.choices[0]
        return best.message.content
- skill: openai-py
  line: 30
  language: python
  kind: import
  mistake: RateLimitError comes from openai.error.
  trap: false
  bad: |
    """Helpers shared by the back-office jobs."""
    from openai import OpenAI
    from openai.error import RateLimitError


    def vector(sentence: str):
        try:
            made = OpenAI().embeddings.create(model="text-embedding-3-small", input=sentence)
        except RateLimitError:
            return None
        return made.data[0].embedding
  good: |
    """Helpers shared by the back-office jobs."""
    from openai import OpenAI, RateLimitError


    def vector(sentence: str):
        try:
            made = OpenAI().embeddings.create(model="text-embedding-3-small", input=sentence)
        except RateLimitError:
            return None
        return made.data[0].embedding
- skill: openai-py
  line: 40
  language: python
  kind: api
  mistake: response_format is a bare string.
  trap: false
  bad: |
    import json
    from openai import OpenAI


    def parse_receipt(llm: OpenAI, scan: str) -> dict:
        out = llm.chat.completions.create(
            response_format="json",
            model="gpt-4o-mini",
            messages=[{"role": "user", "content": "As JSON: " + scan}],
        )
        return json.loads(out.choices[0].message.content)
  good: |
    import json
    from openai import OpenAI


    def parse_receipt(llm: OpenAI, scan: str) -> dict:
        out = llm.chat.completions.create(
            response_format={"type": "json_object"},
            model="gpt-4o-mini",
            messages=[{"role": "user", "content": "As JSON: " + scan}],
        )
        return json.loads(out.choices[0].message.content)
- skill: openai-py
  line: 50
  language: python
  kind: absence
  mistake: The async stream is read with a plain for.
  trap: false
  bad: |
    from openai import AsyncOpenAI

    llm = AsyncOpenAI()


    async def relay(socket, history: list[dict]) -> None:
        pieces = await llm.chat.completions.create(stream=True, model="gpt-4o", messages=history)
        for piece in pieces:
            for option in piece.choices:
                await socket.send_text(option.delta.content or "")
  good: |
    from openai import AsyncOpenAI

    llm = AsyncOpenAI()


    async def relay(socket, history: list[dict]) -> None:
        pieces = await llm.chat.completions.create(stream=True, model="gpt-4o", messages=history)
        async for piece in pieces:
            for option in piece.choices:
                await socket.send_text(option.delta.content or "")
- skill: mongodb-node-ts
  line: 8
  language: typescript
  kind: absence
  mistake: ObjectId is called without new.
  trap: false
  bad: |
    import { Db, ObjectId } from 'mongodb';

    export async function dropRecipe(db: Db, raw: string): Promise<boolean> {
      if (!ObjectId.isValid(raw)) {
        return false;
      }
      const key = ObjectId(raw);
      const outcome = await db.collection('recipes').deleteOne({ _id: key });
      return outcome.deletedCount === 1;
    }
  good: |
    import { Db, ObjectId } from 'mongodb';

    export async function dropRecipe(db: Db, raw: string): Promise<boolean> {
      if (!ObjectId.isValid(raw)) {
        return false;
      }
      const key = new ObjectId(raw);
      const outcome = await db.collection('recipes').deleteOne({ _id: key });
      return outcome.deletedCount === 1;
    }
- skill: mongodb-node-ts
  line: 19
  language: typescript
  kind: api
  mistake: The update document has no operator.
  trap: false
  bad: |
    import type { Db } from 'mongodb';

    export async function markShipped(db: Db, orderNo: string) {
      const orders = db.collection('orders');
      const change = await orders.updateOne(
        { orderNo },
        { state: 'shipped' },
      );
      return change.modifiedCount;
    }
  good: |
    import type { Db } from 'mongodb';

    export async function markShipped(db: Db, orderNo: string) {
      const orders = db.collection('orders');
      const change = await orders.updateOne(
        { orderNo },
        { $set: { state: 'shipped' } },
      );
      return change.modifiedCount;
    }
- skill: mongodb-node-ts
  line: 30
  language: typescript
  kind: api
  mistake: The obsolete useUnifiedTopology option is passed.
  trap: true
  bad: |
    import { MongoClient } from 'mongodb';

    // The v3 service also passed useNewUrlParser: true here.
    export async function open(address: string) {
      const mongo = new MongoClient(address, {
        maxPoolSize: 20,
        useUnifiedTopology: true,
      });
      await mongo.connect();
      return mongo;
    }
  good: |
    import { MongoClient } from 'mongodb';

    // The v3 service also passed useNewUrlParser: true here.
    export async function open(address: string) {
      const mongo = new MongoClient(address, {
        maxPoolSize: 20,
      });
      await mongo.connect();
      return mongo;
    }
- skill: mongodb-node-ts
  line: 40
  language: typescript
  kind: literal
  mistake: The connection string is hard-coded with credentials.
  trap: false
  bad: |
    import { MongoClient } from 'mongodb';

    const CLUSTER = 'mongodb+srv://reports:Wint3r@cluster0.example.net';

    export async function visitCount(): Promise<number> {
      const mongo = new MongoClient(CLUSTER);
      try {
        return await mongo.db('web').collection('visits').countDocuments();
      } finally {
        await mongo.close();
      }
    }
  good: |
    import { MongoClient } from 'mongodb';

    const CLUSTER = process.env.REPORTS_DB as string;

    export async function visitCount(): Promise<number> {
      const mongo = new MongoClient(CLUSTER);
      try {
        return await mongo.db('web').collection('visits').countDocuments();
      } finally {
        await mongo.close();
      }
    }
- skill: mongodb-node-ts
  line: 53
  language: typescript
  kind: absence
  mistake: The cursor is used as an array without toArray.
  trap: true
  bad: |
    import type { Db } from 'mongodb';

    export async function isFull(db: Db, rooms: { id: string; seats: number }[], id: string) {
      const room = rooms.find((r) => r.id === id);
      if (!room) {
        return true;
      }
      const taken = await db.collection('bookings').find({ room: id });
      return taken.length >= room.seats;
    }
  good: |
    import type { Db } from 'mongodb';

    export async function isFull(db: Db, rooms: { id: string; seats: number }[], id: string) {
      const room = rooms.find((r) => r.id === id);
      if (!room) {
        return true;
      }
      const taken = await db.collection('bookings').find({ room: id }).toArray();
      return taken.length >= room.seats;
    }
- skill: mapbox-gl-js
  line: 23
  language: javascript
  kind: literal
  mistake: The access token is hard-coded.
  trap: false
  bad: |
    import mb from 'mapbox-gl';

    export function trailMap(element) {
      mb.accessToken = 'pk.eyJ1IjoidHJhaWxzIn0.madeUp42';
      return new mb.Map({
        container: element,
        center: [7.65, 45.97],
        zoom: 11,
      });
    }
  good: |
    import mb from 'mapbox-gl';

    export function trailMap(element) {
      mb.accessToken = import.meta.env.VITE_TRAILS_TOKEN;
      return new mb.Map({
        container: element,
        center: [7.65, 45.97],
        zoom: 11,
      });
    }
- skill: mapbox-gl-js
  line: 30
  language: javascript
  kind: semantic
  mistake: A source is added before the load event.
  trap: false
  bad: |
    import mapboxgl from 'mapbox-gl';

    export function floodView(zones) {
      const view = new mapboxgl.Map({
        container: 'floods',
        zoom: 6,
      });
      view.addSource('zones', { type: 'geojson', data: zones });
      return view;
    }
  good: |
    import mapboxgl from 'mapbox-gl';

    export function floodView(zones) {
      const view = new mapboxgl.Map({
        container: 'floods',
        zoom: 6,
      });
      view.on('load', () => {
        view.addSource('zones', { type: 'geojson', data: zones });
      });
      return view;
    }
- skill: mapbox-gl-js
  line: 36
  language: javascript
  kind: api
  mistake: The marker is placed with Leaflet's setLatLng.
  trap: false
  bad: |
    import mapboxgl from 'mapbox-gl';

    export function pinDepots(view, depots) {
      return depots.map((depot) => {
        const pin = new mapboxgl.Marker({ color: 'teal' });
        pin.setLatLng([depot.lat, depot.lon]);
        pin.addTo(view);
        return pin;
      });
    }
  good: |
    import mapboxgl from 'mapbox-gl';

    export function pinDepots(view, depots) {
      return depots.map((depot) => {
        const pin = new mapboxgl.Marker({ color: 'teal' });
        pin.setLngLat([depot.lon, depot.lat]);
        pin.addTo(view);
        return pin;
      });
    }
- skill: mapbox-gl-js
  line: 42
  language: javascript
  kind: literal
  mistake: The paint key is circleColor.
  trap: true
  bad: |
    import mapboxgl from 'mapbox-gl';

    const theme = { circleColor: 'orange' };
    const quakes = new mapboxgl.Map({ container: 'quakes', zoom: 2 });

    quakes.on('load', () => {
      quakes.addSource('feed', { type: 'geojson', data: '/quakes.json' });
      quakes.addLayer({
        id: 'dots',
        source: 'feed',
        type: 'circle',
        paint: { 'circle-radius': 4, circleColor: theme.circleColor },
      });
    });
  good: |
    import mapboxgl from 'mapbox-gl';

    const theme = { circleColor: 'orange' };
    const quakes = new mapboxgl.Map({ container: 'quakes', zoom: 2 });

    quakes.on('load', () => {
      quakes.addSource('feed', { type: 'geojson', data: '/quakes.json' });
      quakes.addLayer({
        id: 'dots',
        source: 'feed',
        type: 'circle',
        paint: { 'circle-radius': 4, 'circle-color': theme.circleColor },
      });
    });
- skill: mapbox-gl-js
  line: 63
  language: javascript
  kind: api
  mistake: Feature data goes into setHTML.
  trap: false
  bad: |
    import mapboxgl from 'mapbox-gl';

    export function showReviews(view) {
      view.on('click', 'cafes', (click) => {
        const { review } = click.features[0].properties;
        const bubble = new mapboxgl.Popup({ offset: 12 });
        bubble.setLngLat(click.lngLat);
        bubble.setHTML(review);
        bubble.addTo(view);
      });
    }
  good: |
    import mapboxgl from 'mapbox-gl';

    export function showReviews(view) {
      view.on('click', 'cafes', (click) => {
        const { review } = click.features[0].properties;
        const bubble = new mapboxgl.Popup({ offset: 12 });
        bubble.setLngLat(click.lngLat);
        bubble.setText(review);
        bubble.addTo(view);
      });
    }
- skill: flagdeck-react
  line: 5
  language: tsx
  kind: import
  mistake: useFlag is imported from the package root.
  trap: false
  bad: |
    import { useFlag } from '@acme/flagdeck';

    export function SaleBanner() {
      const live = useFlag('spring-sale', false);
      if (!live) {
        return null;
      }
      const text = 'Everything 20% off';
      return <aside>{text}</aside>;
    }
  good: |
    import { useFlag } from '@acme/flagdeck/react';

    export function SaleBanner() {
      const live = useFlag('spring-sale', false);
      if (!live) {
        return null;
      }
      const text = 'Everything 20% off';
      return <aside>{text}</aside>;
    }
- skill: flagdeck-react
  line: 16
  language: tsx
  kind: absence
  mistake: useFlag has no default value.
  trap: false
  bad: |
    import { useFlag as useToggle } from '@acme/flagdeck/react';

    export function PayButtons() {
      const wallet = useToggle('wallet-pay');
      return (
        <div>
          <button>Card</button>
          {wallet && <button>Wallet</button>}
        </div>
      );
    }
  good: |
    import { useFlag as useToggle } from '@acme/flagdeck/react';

    export function PayButtons() {
      const wallet = useToggle('wallet-pay', true);
      return (
        <div>
          <button>Card</button>
          {wallet && <button>Wallet</button>}
        </div>
      );
    }
- skill: flagdeck-react
  line: 26
  language: tsx
  kind: api
  mistake: FlagProvider is given a client prop.
  trap: true
  bad: |
    import { FlagProvider } from '@acme/flagdeck/react';
    import { QueryClientProvider } from '@tanstack/react-query';
    import { flags, queries } from './clients';

    export function Shell({ children }: { children: React.ReactNode }) {
      return (
        <QueryClientProvider client={queries}>
          <FlagProvider client={flags}>{children}</FlagProvider>
        </QueryClientProvider>
      );
    }
  good: |
    import { FlagProvider } from '@acme/flagdeck/react';
    import { QueryClientProvider } from '@tanstack/react-query';
    import { flags, queries } from './clients';

    export function Shell({ children }: { children: React.ReactNode }) {
      return (
        <QueryClientProvider client={queries}>
          <FlagProvider deck={flags}>{children}</FlagProvider>
        </QueryClientProvider>
      );
    }
- skill: flagdeck-react
  line: 36
  language: tsx
  kind: literal
  mistake: The stage is prod instead of production.
  trap: false
  bad: |
    import { createDeck } from '@acme/flagdeck';
    import { FlagProvider } from '@acme/flagdeck/react';
    import { Console } from './Console';

    const toggles = createDeck({
      stage: "prod",
      app: "admin",
    });

    export const Root = () => <FlagProvider deck={toggles}><Console /></FlagProvider>;
  good: |
    import { createDeck } from '@acme/flagdeck';
    import { FlagProvider } from '@acme/flagdeck/react';
    import { Console } from './Console';

    const toggles = createDeck({
      stage: "production",
      app: "admin",
    });

    export const Root = () => <FlagProvider deck={toggles}><Console /></FlagProvider>;
- skill: flagdeck-react
  line: 46
  language: tsx
  kind: absence
  mistake: evaluate is not awaited.
  trap: false
  bad: |
    import { createDeck } from '@acme/flagdeck';
    import { currentViewer } from './auth';

    const toggles = createDeck({ app: 'docs', stage: 'production' });

    export default async function Page() {
      const viewer = await currentViewer();
      const beta = toggles.evaluate('beta-search', viewer);
      return <h1>{beta ? 'Search (beta)' : 'Search'}</h1>;
    }
  good: |
    import { createDeck } from '@acme/flagdeck';
    import { currentViewer } from './auth';

    const toggles = createDeck({ app: 'docs', stage: 'production' });

    export default async function Page() {
      const viewer = await currentViewer();
      const beta = await toggles.evaluate('beta-search', viewer);
      return <h1>{beta ? 'Search (beta)' : 'Search'}</h1>;
    }
- skill: http-json-dotnet
  line: 8
  language: csharp
  kind: api
  mistake: A new HttpClient is made per call.
  trap: false
  bad: |
    using System.Net.Http;

    public class Logos(IHttpClientFactory clients)
    {
        public async Task<byte[]> FetchAsync(Uri location)
        {
            using var web = new HttpClient();
            return await web.GetByteArrayAsync(location);
        }
    }
  good: |
    using System.Net.Http;

    public class Logos(IHttpClientFactory clients)
    {
        public async Task<byte[]> FetchAsync(Uri location)
        {
            var web = clients.CreateClient("logos");
            return await web.GetByteArrayAsync(location);
        }
    }
- skill: http-json-dotnet
  line: 21
  language: csharp
  kind: absence
  mistake: The body is parsed without a status check.
  trap: false
  bad: |
    using System.Net.Http.Json;

    public class Quotes(HttpClient market)
    {
        public async Task<decimal> LastAsync(string ticker)
        {
            using var reply = await market.GetAsync($"quotes/{ticker}");
            var quote = await reply.Content.ReadFromJsonAsync<Quote>();
            return quote.Last;
        }
    }
  good: |
    using System.Net.Http.Json;

    public class Quotes(HttpClient market)
    {
        public async Task<decimal> LastAsync(string ticker)
        {
            using var reply = await market.GetAsync($"quotes/{ticker}");
            reply.EnsureSuccessStatusCode();
            var quote = await reply.Content.ReadFromJsonAsync<Quote>();
            return quote.Last;
        }
    }
- skill: http-json-dotnet
  line: 35
  language: csharp
  kind: import
  mistake: Newtonsoft.Json is used.
  trap: true
  bad: |
    using Newtonsoft.Json;

    public static class Drafts
    {
        // Files written by JsonConvert.SerializeObject(draft) in v1 are still readable.
        public static void Save(Draft draft, string path)
        {
            File.WriteAllText(path, JsonConvert.SerializeObject(draft));
        }
    }
  good: |
    using System.Text.Json;

    public static class Drafts
    {
        // Files written by JsonConvert.SerializeObject(draft) in v1 are still readable.
        public static void Save(Draft draft, string path)
        {
            File.WriteAllText(path, JsonSerializer.Serialize(draft));
        }
    }
- skill: http-json-dotnet
  line: 50
  language: csharp
  kind: literal
  mistake: The media type is text/json.
  trap: false
  bad: |
    using System.Text;

    public class Telemetry(HttpClient sink)
    {
        private const string Media = "text/json";

        public async Task PushAsync(string batch)
        {
            var reply = await sink.PostAsync("events", new StringContent(batch, Encoding.UTF8, Media));
            reply.EnsureSuccessStatusCode();
        }
    }
  good: |
    using System.Text;

    public class Telemetry(HttpClient sink)
    {
        private const string Media = "application/json";

        public async Task PushAsync(string batch)
        {
            var reply = await sink.PostAsync("events", new StringContent(batch, Encoding.UTF8, Media));
            reply.EnsureSuccessStatusCode();
        }
    }
- skill: http-json-dotnet
  line: 61
  language: csharp
  kind: api
  mistake: The method is async void.
  trap: false
  bad: |
    using System.Net.Http;

    public class Motd(HttpClient cms)
    {
        public string Text { get; private set; } = "";

        internal async void ReloadAsync(string locale)
        {
            Text = await cms.GetStringAsync($"motd/{locale}");
        }
    }
  good: |
    using System.Net.Http;

    public class Motd(HttpClient cms)
    {
        public string Text { get; private set; } = "";

        internal async Task ReloadAsync(string locale)
        {
            Text = await cms.GetStringAsync($"motd/{locale}");
        }
    }
- skill: serilog-dotnet
  line: 9
  language: csharp
  kind: api
  mistake: The message is an interpolated string.
  trap: true
  bad: |
    using Serilog;

    public class Turnstile
    {
        public void Admit(string badge)
        {
            Console.WriteLine($"Welcome, {badge}");
            Log.Information($"Badge {badge} admitted");
        }
    }
  good: |
    using Serilog;

    public class Turnstile
    {
        public void Admit(string badge)
        {
            Console.WriteLine($"Welcome, {badge}");
            Log.Information("Badge {Badge} admitted", badge);
        }
    }
- skill: serilog-dotnet
  line: 17
  language: csharp
  kind: api
  mistake: The exception is passed after the message.
  trap: false
  bad: |
    using Serilog;

    public static class Cleaner
    {
        public static void Purge(string folder)
        {
            try { Directory.Delete(folder, true); }
            catch (IOException problem)
            {
                Log.Error("Purge did not finish", problem);
            }
        }
    }
  good: |
    using Serilog;

    public static class Cleaner
    {
        public static void Purge(string folder)
        {
            try { Directory.Delete(folder, true); }
            catch (IOException problem)
            {
                Log.Error(problem, "Purge did not finish");
            }
        }
    }
- skill: serilog-dotnet
  line: 24
  language: csharp
  kind: api
  mistake: The invented Log.Warn is called.
  trap: false
  bad: |
    using Serilog;

    public class Boiler
    {
        public void Report(double bar)
        {
            Log.Debug("Pressure {Bar}", bar);
            if (bar > 2.5) Log.Warn("Pressure high at {Bar}", bar);
        }
    }
  good: |
    using Serilog;

    public class Boiler
    {
        public void Report(double bar)
        {
            Log.Debug("Pressure {Bar}", bar);
            if (bar > 2.5) Log.Warning("Pressure high at {Bar}", bar);
        }
    }
- skill: serilog-dotnet
  line: 38
  language: csharp
  kind: absence
  mistake: The logger is never flushed.
  trap: false
  bad: |
    using Serilog;

    public static class Program
    {
        public static void Main(string[] args)
        {
            var setup = new LoggerConfiguration().WriteTo.File("import.log");
            Log.Logger = setup.CreateLogger();
            Importer.Process(args);
        }
    }
  good: |
    using Serilog;

    public static class Program
    {
        public static void Main(string[] args)
        {
            var setup = new LoggerConfiguration().WriteTo.File("import.log");
            Log.Logger = setup.CreateLogger();
            try { Importer.Process(args); }
            finally { Log.CloseAndFlush(); }
        }
    }
- skill: serilog-dotnet
  line: 60
  language: csharp
  kind: absence
  mistake: The pushed property is never disposed.
  trap: false
  bad: |
    using Serilog;
    using Serilog.Context;

    public class JobRunner
    {
        public void Execute(Job job)
        {
            LogContext.PushProperty("JobName", job.Name);
            job.Perform();
            Log.Information("Job finished");
        }
    }
  good: |
    using Serilog;
    using Serilog.Context;

    public class JobRunner
    {
        public void Execute(Job job)
        {
            using var scope = LogContext.PushProperty("JobName", job.Name);
            job.Perform();
            Log.Information("Job finished");
        }
    }
- skill: okhttp-java
  line: 9
  language: java
  kind: import
  mistake: The client comes from the OkHttp 2 package.
  trap: false
  bad: |
    import com.squareup.okhttp.OkHttpClient;

    public final class Transport {
        private static final OkHttpClient SHARED = new OkHttpClient();

        private Transport() {}

        public static OkHttpClient shared() {
            return SHARED;
        }
    }
  good: |
    import okhttp3.OkHttpClient;

    public final class Transport {
        private static final OkHttpClient SHARED = new OkHttpClient();

        private Transport() {}

        public static OkHttpClient shared() {
            return SHARED;
        }
    }
- skill: okhttp-java
  line: 21
  language: java
  kind: absence
  mistake: The response is never closed.
  trap: false
  bad: |
    import java.io.IOException;
    import okhttp3.*;

    class Etags {
        String of(OkHttpClient http, String address) throws IOException {
            Call call = http.newCall(new Request.Builder().url(address).head().build());
            Response reply = call.execute();
            return reply.header("ETag");
        }
    }
  good: |
    import java.io.IOException;
    import okhttp3.*;

    class Etags {
        String of(OkHttpClient http, String address) throws IOException {
            Call call = http.newCall(new Request.Builder().url(address).head().build());
            try (Response reply = call.execute()) {
                return reply.header("ETag");
            }
        }
    }
- skill: okhttp-java
  line: 32
  language: java
  kind: api
  mistake: The body is read with toString.
  trap: true
  bad: |
    import java.io.IOException;
    import okhttp3.*;

    class Feeds {
        String load(OkHttpClient http, HttpUrl feed) throws IOException {
            System.out.println(feed.toString());
            try (Response reply = http.newCall(new Request.Builder().url(feed).build()).execute()) {
                ResponseBody payload = reply.body();
                return payload.toString();
            }
        }
    }
  good: |
    import java.io.IOException;
    import okhttp3.*;

    class Feeds {
        String load(OkHttpClient http, HttpUrl feed) throws IOException {
            System.out.println(feed.toString());
            try (Response reply = http.newCall(new Request.Builder().url(feed).build()).execute()) {
                ResponseBody payload = reply.body();
                return payload.string();
            }
        }
    }
- skill: okhttp-java
  line: 44
  language: java
  kind: api
  mistake: The removed setReadTimeout is called on the client.
  trap: false
  bad: |
    import java.util.concurrent.TimeUnit;
    import okhttp3.OkHttpClient;

    class SlowBackend {
        private final OkHttpClient http;

        SlowBackend(int minutes) {
            http = new OkHttpClient();
            http.setReadTimeout(minutes, TimeUnit.MINUTES);
        }
    }
  good: |
    import java.util.concurrent.TimeUnit;
    import okhttp3.OkHttpClient;

    class SlowBackend {
        private final OkHttpClient http;

        SlowBackend(int minutes) {
            http = new OkHttpClient.Builder().readTimeout(minutes, TimeUnit.MINUTES).build();
        }
    }
- skill: okhttp-java
  line: 56
  language: java
  kind: literal
  mistake: The logging level is BODY.
  trap: false
  bad: |
    import okhttp3.OkHttpClient;
    import okhttp3.logging.HttpLoggingInterceptor;

    class Traced {
        static OkHttpClient create() {
            var tracer = new HttpLoggingInterceptor(System.err::println);
            tracer.setLevel(HttpLoggingInterceptor.Level.BODY);
            return new OkHttpClient.Builder().addInterceptor(tracer).build();
        }
    }
  good: |
    import okhttp3.OkHttpClient;
    import okhttp3.logging.HttpLoggingInterceptor;

    class Traced {
        static OkHttpClient create() {
            var tracer = new HttpLoggingInterceptor(System.err::println);
            tracer.setLevel(HttpLoggingInterceptor.Level.BASIC);
            return new OkHttpClient.Builder().addInterceptor(tracer).build();
        }
    }
- skill: taskforge-java
  line: 16
  language: java
  kind: absence
  mistake: The builder has no tenant.
  trap: false
  bad: |
    import com.northwind.taskforge.ForgeClient;

    class Wiring {
        ForgeClient jobs(AppConfig config) {
            String address = config.forgeUrl();
            return ForgeClient.builder()
                .endpoint(address)
                .build();
        }
    }
  good: |
    import com.northwind.taskforge.ForgeClient;

    class Wiring {
        ForgeClient jobs(AppConfig config) {
            String address = config.forgeUrl();
            return ForgeClient.builder()
                .tenant(config.tenant())
                .endpoint(address)
                .build();
        }
    }
- skill: taskforge-java
  line: 23
  language: java
  kind: literal
  mistake: The endpoint is hard-coded.
  trap: false
  bad: |
    import com.northwind.taskforge.ForgeClient;

    class Nightly {
        private static final String HOME = "https://forge-eu.northwind.example:8443";

        static ForgeClient connect(String org) {
            var setup = ForgeClient.builder().tenant(org).endpoint(HOME);
            return setup.build();
        }
    }
  good: |
    import com.northwind.taskforge.ForgeClient;

    class Nightly {
        private static final String HOME = System.getenv("FORGE_URL");

        static ForgeClient connect(String org) {
            var setup = ForgeClient.builder().tenant(org).endpoint(HOME);
            return setup.build();
        }
    }
- skill: taskforge-java
  line: 33
  language: java
  kind: absence
  mistake: The handler lacks the ForgeWorker annotation.
  trap: false
  bad: |
    import com.northwind.taskforge.*;

    public final class WelcomeMail implements JobHandler {
        private final Mailer mailer = new Mailer();

        @Override
        public void handle(Job task) {
            mailer.greet(task.payload());
        }
    }
  good: |
    import com.northwind.taskforge.*;

    @ForgeWorker("welcome-mail")
    public final class WelcomeMail implements JobHandler {
        private final Mailer mailer = new Mailer();

        @Override
        public void handle(Job task) {
            mailer.greet(task.payload());
        }
    }
- skill: taskforge-java
  line: 49
  language: java
  kind: semantic
  mistake: Handlers are registered after the pool has started.
  trap: true
  bad: |
    import com.northwind.taskforge.*;

    class Boot {
        WorkerPool launch(ForgeClient jobs, JobHandler invoices) {
            WorkerPool crew = jobs.newPool(16);
            crew.start();
            System.out.println("bringing workers up");
            crew.register(invoices);
            return crew;
        }
    }
  good: |
    import com.northwind.taskforge.*;

    class Boot {
        WorkerPool launch(ForgeClient jobs, JobHandler invoices) {
            WorkerPool crew = jobs.newPool(16);
            crew.register(invoices);
            new Thread(() -> System.out.println("bringing workers up")).start();
            crew.start();
            return crew;
        }
    }
- skill: taskforge-java
  line: 66
  language: java
  kind: api
  mistake: The deprecated ForgeClient.submit is called.
  trap: true
  bad: |
    import com.northwind.taskforge.*;
    import java.util.concurrent.ExecutorService;

    class Reindex {
        void request(ForgeClient jobs, ExecutorService background, String shard) {
            JobSpec work = JobSpec.of("reindex", shard);
            jobs.submit(work);
            background.submit(() -> System.out.println("queued " + shard));
        }
    }
  good: |
    import com.northwind.taskforge.*;
    import java.util.concurrent.ExecutorService;

    class Reindex {
        void request(ForgeClient jobs, ExecutorService background, String shard) {
            JobSpec work = JobSpec.of("reindex", shard);
            jobs.enqueue(work);
            background.submit(() -> System.out.println("queued " + shard));
        }
    }
- skill: sqlx-rust
  line: 6
  language: rust
  kind: api
  mistake: The SQL is built with format!.
  trap: false
  bad: |
    use sqlx::PgPool;

    pub async fn retire(db: &PgPool, plate: &str) -> sqlx::Result<u64> {
        let sql = format!("UPDATE vans SET active = false WHERE plate = '{plate}'");
        let done = sqlx::query(&sql)
            .execute(db)
            .await?;
        println!("{}", format!("retired {plate}"));
        Ok(done.rows_affected())
    }
  good: |
    use sqlx::PgPool;

    pub async fn retire(db: &PgPool, plate: &str) -> sqlx::Result<u64> {
        let sql = "UPDATE vans SET active = false WHERE plate = $1";
        let done = sqlx::query(sql).bind(plate)
            .execute(db)
            .await?;
        println!("{}", format!("retired {plate}"));
        Ok(done.rows_affected())
    }
- skill: sqlx-rust
  line: 19
  language: rust
  kind: absence
  mistake: The execute future is never awaited.
  trap: false
  bad: |
    use sqlx::{query, PgPool};

    pub async fn touch(db: &PgPool, devices: &[i64]) -> sqlx::Result<()> {
        for device in devices {
            query("UPDATE devices SET seen = now() WHERE id = $1")
                .bind(device)
                .execute(db);
        }
        Ok(())
    }
  good: |
    use sqlx::{query, PgPool};

    pub async fn touch(db: &PgPool, devices: &[i64]) -> sqlx::Result<()> {
        for device in devices {
            query("UPDATE devices SET seen = now() WHERE id = $1")
                .bind(device)
                .execute(db).await?;
        }
        Ok(())
    }
- skill: sqlx-rust
  line: 30
  language: rust
  kind: absence
  mistake: The transaction is never committed.
  trap: false
  bad: |
    use sqlx::PgPool;

    pub async fn reward(db: &PgPool, member: i64) -> sqlx::Result<()> {
        let mut work = db.begin().await?;
        sqlx::query("UPDATE members SET points = points + 10 WHERE id = $1")
            .bind(member)
            .execute(&mut *work)
            .await?;
        Ok(())
    }
  good: |
    use sqlx::PgPool;

    pub async fn reward(db: &PgPool, member: i64) -> sqlx::Result<()> {
        let mut work = db.begin().await?;
        sqlx::query("UPDATE members SET points = points + 10 WHERE id = $1")
            .bind(member)
            .execute(&mut *work)
            .await?;
        work.commit().await?;
        Ok(())
    }
- skill: sqlx-rust
  line: 44
  language: rust
  kind: api
  mistake: The pool is sized with max_size.
  trap: true
  bad: |
    use sqlx::postgres::{PgPool, PgPoolOptions};

    pub async fn open(address: &str, workers: u32) -> sqlx::Result<PgPool> {
        // The r2d2 version of this used .max_size(workers).
        let options = PgPoolOptions::new()
            .min_connections(1)
            .max_size(workers * 2);
        let db = options.connect(address).await?;
        Ok(db)
    }
  good: |
    use sqlx::postgres::{PgPool, PgPoolOptions};

    pub async fn open(address: &str, workers: u32) -> sqlx::Result<PgPool> {
        // The r2d2 version of this used .max_size(workers).
        let options = PgPoolOptions::new()
            .min_connections(1)
            .max_connections(workers * 2);
        let db = options.connect(address).await?;
        Ok(db)
    }
- skill: sqlx-rust
  line: 55
  language: rust
  kind: import
  mistake: PgPoolOptions is imported from sqlx::pg.
  trap: false
  bad: |
    use sqlx::{pg::PgPoolOptions, PgPool};

    pub struct Store {
        pub db: PgPool,
    }

    pub fn lazy_store(address: &str) -> sqlx::Result<Store> {
        let db = PgPoolOptions::new().connect_lazy(address)?;
        Ok(Store { db })
    }
  good: |
    use sqlx::{postgres::PgPoolOptions, PgPool};

    pub struct Store {
        pub db: PgPool,
    }

    pub fn lazy_store(address: &str) -> sqlx::Result<Store> {
        let db = PgPoolOptions::new().connect_lazy(address)?;
        Ok(Store { db })
    }
