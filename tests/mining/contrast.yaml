# Each case: a ❌ example whose heading does not name the mistake, its ✅ twin, and the rules expected of the pair.
# `program` is other code, with «the mistake‖its mending». With the mistake, it has one finding, at `line`.
- name: a string for an enum
  title: Nimbus SDK
  language: python
  right: "client.deploy(app, region=Region.EU)"
  wrong: "client.deploy(app, region=\"eu\")"
  rules: ["error: sets `region` of `client.deploy()` to a string"]
  program: "from nimbus import Nimbus, Region, Job\ndef go(a):\n    n = Nimbus(api_key=os.getenv(\"K\"))\n    n.deploy(a, region=«\"us\"‖Region.US»)"
  line: 4
- name: an invented attribute, beside that of another module
  title: Nimbus SDK
  language: python
  right: "from nimbus import Nimbus, Region\nclient = Nimbus(api_key=os.environ[\"NIMBUS_KEY\"])\njob = client.run(\"build\")\nprint(job.output)"
  wrong: "job = client.run(\"build\")\nprint(job.stdout)"
  rules: ["error: uses `run().stdout`"]
  program: "from nimbus import Nimbus, Region, Job\nimport subprocess\ndef go(n: Nimbus):\n    p = subprocess.run([\"ls\"])\n    j = n.run(\"x\")\n    return p.stdout, j.«stdout‖output»"
  line: 6
- name: a wrong dictionary key
  title: Nimbus SDK
  language: python
  right: "stats = client.stats()\ntotal = stats[\"total_count\"]"
  wrong: "stats = client.stats()\ntotal = stats[\"total\"]"
  rules: ["error: uses `client.stats().total`"]
  program: "from nimbus import Nimbus, Region, Job\ndef go(n: Nimbus, d):\n    s = n.stats()\n    return d[\"total\"] + s[«\"total\"‖\"total_count\"»]"
  line: 4
- name: an object that is not closed
  title: Nimbus SDK
  language: python
  right: "with client.tail(\"web\") as logs:\n    for line in logs:\n        print(line)"
  wrong: "logs = client.tail(\"web\")\nfor line in logs:\n    print(line)"
  rules: ["error: never closes what `client.tail()` makes"]
  program: "from nimbus import Nimbus, Region, Job\ndef go(n: Nimbus):\n    «t = n.tail(\"db\")\n    if True:‖with n.tail(\"db\") as t:»\n        for x in t:\n            print(x)"
  line: 3
- name: an argument by position
  title: Nimbus SDK
  language: python
  right: "client.scale(\"web\", replicas=3)"
  wrong: "client.scale(\"web\", 3)"
  rules: ["error: gives `client.scale()` 2 or more arguments by position"]
  program: "from nimbus import Nimbus, Region, Job\ndef go(n: Nimbus, k):\n    n.scale(\"db\", «k‖replicas=k»)"
  line: 3
- name: a method read as a property
  title: Nimbus SDK
  language: python
  right: "if client.is_healthy():\n    print(\"up\")"
  wrong: "if client.is_healthy:\n    print(\"up\")"
  rules: ["error: uses `.is_healthy` without calling it"]
  program: "from nimbus import Nimbus, Region, Job\ndef go(n: Nimbus):\n    return 1 if n.is_healthy«‖()» else 0"
  line: 3
- name: a property that is called
  title: Nimbus SDK
  language: python
  right: "print(client.version)"
  wrong: "print(client.version())"
  rules: ["error: uses `client.version()`"]
  program: "from nimbus import Nimbus, Region, Job\ndef go(n: Nimbus):\n    return n.version«()‖»"
  line: 3
- name: the wrong exception
  title: Nimbus SDK
  language: python
  right: "try:\n    client.fetch(\"web\")\nexcept NotFoundError:\n    print(\"none\")"
  wrong: "try:\n    client.fetch(\"web\")\nexcept KeyError:\n    print(\"none\")"
  rules: ["error: catches `KeyError` from `client.fetch()`"]
  program: "from nimbus import Nimbus, Region, Job\ndef go(n: Nimbus):\n    try:\n        return n.fetch(\"db\")\n    except «KeyError‖NotFoundError»:\n        return None"
  line: 5
- name: a wrong field
  title: Nimbus SDK
  language: python
  right: "client.config.timeout_seconds = 30"
  wrong: "client.config.timeout = 30"
  rules: ["error: uses `config.timeout`"]
  program: "from nimbus import Nimbus, Region, Job\ndef go(n: Nimbus):\n    n.config.«timeout‖timeout_seconds» = 5"
  line: 3
- name: an invented option
  title: Relay messaging
  language: typescript
  heading: That is what the other broker calls it, ours ignores it
  right: "await relay.createTopic({ name: \"a\", retentionDays: 7 });"
  wrong: "await relay.createTopic({ name: \"a\", ttl: 7 });"
  rules: ["error: sets `ttl` of `createTopic()`"]
  program: "import { Relay } from \"@relay/sdk\";\nexport async function f(r: Relay) { const o = { name: \"z\", «ttl‖retentionDays»: 1 }; await r.createTopic(o); }"
  line: 2
- name: wrong order
  title: Relay messaging
  language: typescript
  heading: The socket is not there yet when you start to talk
  right: "await relay.connect();\nawait relay.ping();"
  wrong: "await relay.ping();\nawait relay.connect();"
  rules: ["error: uses `connect` after `relay.ping()`"]
  program: "import { Relay } from \"@relay/sdk\";\nexport async function f() { const r = new Relay({}); «await r.ping(); await r.connect();‖await r.connect(); await r.ping();» }"
  line: 2
- name: an option that is switched off
  title: Relay messaging
  language: typescript
  heading: Anyone in the middle can read along with this switched off
  right: "const r = new Relay({ token });"
  wrong: "const r = new Relay({ token, tls: false });"
  rules: ["error: sets `tls` of `Relay()` to `false`"]
  program: "import { Relay } from \"@relay/sdk\";\nconst r = new Relay({ token: process.env.T«, tls: false‖» });"
  line: 2
- name: a constructor for a factory
  title: Vault4j
  language: java
  right: "Policy p = Policy.of(\"read\");"
  wrong: "Policy p = new Policy(\"read\");"
  rules: ["error: uses `Policy()`"]
  program: "import io.vault4j.*;\nclass A { Policy f() { return «new Policy‖Policy.of»(\"w\"); } }"
  line: 2
- name: a missing null check
  title: Vault4j
  language: java
  right: "Secret s = safe.find(\"a\");\nif (s != null) { use(s.value()); }"
  wrong: "Secret s = safe.find(\"a\");\nuse(s.value());"
  rules: ["error: uses `safe.find()` and reads the result without a test"]
  program: "import io.vault4j.*;\nclass A { String f(Safe x) { var s = x.find(\"z\"); «‖if (s == null) return \"\";» return s.value(); } }"
  line: 2
- name: a secret in an initializer
  title: Orbit.Client
  language: csharp
  right: "var client = new OrbitClient(new OrbitOptions { ApiKey = config[\"Orbit:Key\"] });"
  wrong: "var client = new OrbitClient(new OrbitOptions { ApiKey = \"abc\" });"
  rules: ["error: has a literal secret in `ApiKey` of `OrbitOptions()` or wherever a key, token or password goes"]
  program: "using Orbit.Client;\nvar o = new OrbitOptions(); o.ApiKey = «\"zzz9\"‖Environment.GetEnvironmentVariable(\"K\")»; var c = new OrbitClient(o);"
  line: 2
- name: a missing await
  title: Orbit.Client
  language: csharp
  right: "var s = await client.GetSatelliteAsync(id);"
  wrong: "var s = client.GetSatellite(id);"
  rules: ["error: calls an async method without `await`"]
  program: "using Orbit.Client;\nclass A { async Task F(OrbitClient c) { var x = «c.GetSatellite(1)‖await c.GetSatelliteAsync(1)»; } }"
  line: 2
- name: too few arguments
  title: Orbit.Client
  language: csharp
  right: "await client.TrackAsync(id, cancellationToken);"
  wrong: "await client.TrackAsync(id);"
  rules: ["error: gives `client.TrackAsync()` fewer than 2 arguments"]
  program: "using Orbit.Client;\nclass A { async Task F(OrbitClient c, CancellationToken t) { await c.TrackAsync(1«‖, t»); } }"
  line: 2
- name: a plain loop over an async stream
  title: Orbit.Client
  language: csharp
  right: "await foreach (var p in client.ListPassesAsync()) { Use(p); }"
  wrong: "foreach (var p in client.ListPassesAsync()) { Use(p); }"
  rules: ["error: uses `ListPassesAsync()` in a plain `for` loop"]
  program: "using Orbit.Client;\nclass A { async Task F(OrbitClient c) { «‖await »foreach (var q in c.ListPassesAsync()) Console.WriteLine(q); } }"
  line: 2
- name: a missing attribute
  title: Orbit.Client
  language: csharp
  right: "[OrbitHandler]\npublic void OnPass(PassEvent e) { Use(e); }"
  wrong: "public void OnPass(PassEvent e) { Use(e); }"
  rules: ["error: leaves `OrbitHandler` off a definition that goes with `PassEvent`"]
  program: "using Orbit.Client;\nclass A { «‖[OrbitHandler]» public void Seen(PassEvent p) { Console.WriteLine(p); } void Other() {} }"
  line: 2
- name: an unwrapped result
  title: ferrite
  language: rust
  right: "let v = store.get(\"k\")?;"
  wrong: "let v = store.get(\"k\").unwrap();"
  rules: ["error: uses `store.get()` and unwraps the result"]
  program: "use ferrite::{Store, Config};\nfn f(s: &Store) -> Result<(), E> { let n = \"1\".parse::<u8>().unwrap(); let v = s.get(\"z\")«.unwrap()‖?»; Ok(()) }"
  line: 2
- name: an invented method, beside that of a map
  title: ferrite
  language: rust
  right: "use ferrite::{Store, Config};\nlet store = Store::open(path)?;\nstore.put(\"k\", b\"v\")?;"
  wrong: "store.insert(\"k\", b\"v\")?;"
  rules: ["error: uses `Store.insert()`"]
  program: "use ferrite::{Store, Config};\nuse std::collections::HashMap;\nfn f(s: &Store) -> Result<(), E> { let mut m = HashMap::new(); m.insert(1, 2); s.«insert‖put»(\"z\", b\"1\")?; Ok(()) }"
  line: 3
- name: three mistakes in one block
  title: Pixel
  language: typescript
  right: "const c = createCanvas({ width: 1, height: 1 });\nc.drawLine(a, b);\nawait c.encode({ format: \"png\" });"
  wrong: "const c = createCanvas({ w: 1, height: 1 });\nc.line(a, b);\nawait c.encode({ type: \"png\" });"
  rules: ["error: uses `createCanvas().line()`", "error: sets `w` of `createCanvas()`", "error: sets `type` of `createCanvas().encode()`"]
  program: "import { createCanvas } from \"pixelkit\";\nconst k = createCanvas({ width: 1, height: 2 }); await k.encode({ «type‖format»: \"jpg\" });"
  line: 2
- name: a missing check
  title: Pixel
  language: typescript
  right: "const layer = canvas.addLayer();\nif (layer.ok) { layer.value.show(); }"
  wrong: "const layer = canvas.addLayer();\nlayer.value.show();"
  rules: ["error: uses `canvas.addLayer().value` but nowhere `ok`"]
  program: "import { createCanvas } from \"pixelkit\";\nconst k = createCanvas({ width: 1, height: 2 }); const l = k.addLayer(); «‖if (l.ok)» l.value.show();"
  line: 2
- name: require for import
  title: Pixel
  language: typescript
  right: "import { loadFont } from \"pixelkit\";\nawait loadFont(path);"
  wrong: "const { loadFont } = require(\"pixelkit\");"
  rules: ["error: imports `pixelkit` with `require`, outside javascript", "warning: imports `pixelkit` with `require`"]
  program: "import { createCanvas } from \"pixelkit\";\n«const { loadFont } = require(\"pixelkit\")‖import { loadFont } from \"pixelkit\"»;"
  line: 2
- name: the same function from another module
  title: Working with Redis from our workers
  language: python
  heading: Unpickling what somebody else wrote runs their code
  right: "data = json.loads(raw)"
  wrong: "data = pickle.loads(raw)"
  rules: ["error: has `pickle . loads`"]
  program: "import redis, os, json\nimport pickle\ndef f(b):\n    return «pickle‖json».loads(b)"
  line: 4
- name: a switch, on a type that no example names
  title: pandas
  language: python
  right: "df = df.dropna()"
  wrong: "df.dropna(inplace=True)"
  rules: ["error: sets `inplace` of `df.dropna()` to `True`"]
  program: "import pandas as pd\ndef f(t: pd.DataFrame):\n    «t.dropna(inplace=True)‖t = t.dropna()»\n    return t"
  line: 3
- name: a result that is thrown away
  title: pandas
  language: python
  right: "df = df.sort_values(\"a\")\nprint(df)"
  wrong: "df.sort_values(\"a\")\nprint(df)"
  rules: ["error: uses `sort_values()` and ignores the result"]
  program: "import pandas as pd\ndef f(t: pd.DataFrame):\n    «‖t = »t.sort_values(\"z\")\n    return t"
  line: 3
- name: a method on an untyped parameter
  title: pandas
  language: python
  right: "for row in df.itertuples():\n    print(row)"
  wrong: "for _, row in df.iterrows():\n    print(row)"
  rules: ["error: uses `df.iterrows()`"]
  program: "import pandas as pd\ndef f(t):\n    return [r for r in t.«iterrows‖itertuples»()]"
  line: 3
- name: the sync twin of a class in async code
  title: Anthropic-like Muse SDK
  language: python
  right: "async def ask():\n    c = AsyncMuse()\n    await c.ping()"
  wrong: "async def ask():\n    c = Muse()\n    c.ping()"
  rules: ["error: uses `Muse()` in an async function"]
  program: "from muse import Muse, AsyncMuse, tool\nasync def go():\n    «Muse().ping()‖await AsyncMuse().ping()»"
  line: 3
- name: a wrong prop
  title: Next UI kit
  language: tsx
  right: "<Button variant=\"primary\">Go</Button>"
  wrong: "<Button type=\"primary\">Go</Button>"
  rules: ["error: sets `type` of `<Button>`"]
  program: "import { Button, Modal, useToast } from \"@kit/ui\";\nexport const A = () => <form><input type=\"text\" /><Button «type‖variant»=\"ghost\">x</Button></form>;"
  line: 2
- name: a surplus call
  title: Jackson
  language: java
  heading: Lets the sender pick which class we instantiate
  right: "ObjectMapper mapper = new ObjectMapper();"
  wrong: "ObjectMapper mapper = new ObjectMapper();\nmapper.enableDefaultTyping();"
  rules: ["error: uses `enableDefaultTyping()`"]
  program: "import com.fasterxml.jackson.databind.*;\nclass A { void f() { var m = new ObjectMapper(); «m.enableDefaultTyping();‖» } }"
  line: 2
- name: a missing builder step
  title: Jackson
  language: java
  heading: Can hang until the end of time
  right: "HttpRequest req = HttpRequest.newBuilder(uri).timeout(Duration.ofSeconds(5)).build();"
  wrong: "HttpRequest req = HttpRequest.newBuilder(uri).build();"
  rules: ["error: gives `HttpRequest.newBuilder()` no `timeout`"]
  program: "import com.fasterxml.jackson.databind.*;\nclass A { HttpRequest f(java.net.URI u) { return HttpRequest.newBuilder(u).GET()«‖.timeout(null)».build(); } }"
  line: 2
- name: an argument that only a transaction needs
  title: Dapper
  language: csharp
  right: "using var tx = conn.BeginTransaction();\nconn.Execute(sql, args, transaction: tx);\ntx.Commit();"
  wrong: "using var tx = conn.BeginTransaction();\nconn.Execute(sql, args);\ntx.Commit();"
  rules: ["error: gives `conn.Execute()` no `transaction`, after `BeginTransaction()`"]
  program: "using Dapper;\nclass A { void F(SqlConnection c) { using var t = c.BeginTransaction(); c.Execute(\"x\", null«‖, transaction: t»); t.Commit(); } }"
  line: 2
- name: the name of a setting
  title: Foo SDK
  language: python
  right: "key = os.environ[\"FOO_API_KEY\"]"
  wrong: "key = os.environ[\"FOO_KEY\"]"
  rules: ["error: has `FOO_KEY`"]
  program: "import os\nk = os.environ[\"«FOO_KEY‖FOO_API_KEY»\"]"
  line: 2
- name: return for raise
  title: FastAPI service
  language: python
  right: "raise HTTPException(status_code=404, detail=\"x\")"
  wrong: "return HTTPException(status_code=404, detail=\"x\")"
  rules: ["error: has `return HTTPException`"]
  program: "from fastapi import FastAPI, Depends, HTTPException\napp = FastAPI()\ndef f():\n    «return‖raise» HTTPException(status_code=400, detail=\"y\")"
  line: 4
- name: a wrong entry in a list
  title: FastAPI service
  language: python
  right: "app.add_middleware(CORSMiddleware, allow_origins=[\"https://a.example\"])"
  wrong: "app.add_middleware(CORSMiddleware, allow_origins=[\"*\"])"
  rules: ["error: sets `allow_origins` of `add_middleware()` to `*`"]
  program: "app = FastAPI()\napp.add_middleware(CORSMiddleware, allow_origins=[\"«*‖https://b.example»\"])"
  line: 2
- name: a missing annotation on a parameter
  title: Spring
  language: java
  right: "public void save(@Valid @RequestBody Order o) { repo.save(o); }"
  wrong: "public void save(@RequestBody Order o) { repo.save(o); }"
  rules: ["error: leaves `Valid` off a definition that goes with `RequestBody`"]
  program: "import org.springframework.web.bind.annotation.*;\nclass A { public void add(«‖@Valid »@RequestBody Pet p) { } }"
  line: 2
- name: an annotation on a field
  title: Spring
  language: java
  right: "class S { private final Repo repo; S(Repo repo) { this.repo = repo; } }"
  wrong: "class S { @Autowired private Repo repo; }"
  rules: ["error: uses `Autowired()`"]
  program: "import org.springframework.web.bind.annotation.*;\nclass A { «@Autowired‖» private Pets pets; }"
  line: 2
- name: a wrong literal
  title: Spring
  language: java
  right: "MessageDigest.getInstance(\"SHA-256\");"
  wrong: "MessageDigest.getInstance(\"MD5\");"
  rules: ["error: sets argument 1 of `MessageDigest.getInstance()` to `MD5`"]
  program: "import org.springframework.web.bind.annotation.*;\nimport java.security.MessageDigest;\nclass A { void f() throws Exception { MessageDigest.getInstance(\"«MD5‖SHA-256»\"); } }"
  line: 3
- name: a switch that a constant selects
  title: Mapper
  language: java
  right: "mapper.configure(Feature.STRICT, false);"
  wrong: "mapper.configure(Feature.STRICT, true);"
  rules: ["error: sets argument 2 of `mapper.configure()` for `STRICT` to `true`"]
  program: "class A { void f(Mapper m) {\nm.configure(Feature.INDENT, true);\nm.configure(Feature.STRICT, «true‖false»); } }"
  line: 3
- name: the sync twin of a class, in async code only
  title: Kiln
  language: python
  right: "from kiln.aio import Client\nasync with Client() as client:\n    await client.jobs()"
  wrong: "from kiln import Client\nasync with Client() as client:\n    await client.jobs()"
  rules: ["error: uses a client from the sync module `kiln` in async code"]
  program: "from kiln import Client\n«async ‖»def f():\n    «async ‖»with Client() as kiln:\n        «await ‖»kiln.jobs()"
  line: 1
- name: a connection string, but not a string handed in
  title: Store
  heading: Connection string
  language: csharp
  right: "var conn = new DbLink(config.GetConnectionString(\"App\"));"
  wrong: "var conn = new DbLink(\"Server=db;User Id=sa;Password=secret\");"
  rules: ["error: has a literal connection string in an argument of `DbLink()`"]
  program: "class A { void F(string dsn) {\nvar db = new DbLink(«\"Server=a;Password=b\"‖dsn»); } }"
  line: 2
- name: a function, but not a method of that name
  title: Voice
  language: typescript
  right: "const session = await client.startSession(model);"
  wrong: "const session = await connect(endpoint, model);"
  heading: connect does not exist
  rules: ["error: uses `connect()`"]
  program: "const source = audio.createSource(stream);\nsource.connect(speaker);\nconst s = await «connect‖client.startSession»(model);"
  line: 3
- name: a value import for a type import
  title: Relay
  language: typescript
  right: "import type { AppRoutes } from '../server/routes'"
  wrong: "import { AppRoutes } from '../server/routes'"
  rules: ["error: imports `AppRoutes` without `type`"]
  program: "import { «‖type »AppRoutes } from '@/api/root'"
  line: 1
- name: a missing type argument
  title: Relay
  language: typescript
  right: "const api = createRelay<Routes>({ url })"
  wrong: "const api = createRelay({ url })"
  rules: ["error: gives `createRelay()` no type argument"]
  program: "export const remote = createRelay«‖<Api>»(options)"
  line: 1
- name: a wrong type argument
  title: Relay
  language: csharp
  right: "services.AddRelay<PooledSender>();"
  wrong: "services.AddRelay<PlainSender>();"
  rules: ["error: gives `AddRelay()` the type argument `PlainSender`"]
  program: "builder.Services.AddRelay<«PlainSender‖OwnSender»>();"
  line: 1
- name: a result that is kept only in the twin
  title: Frames
  language: python
  right: "table = table.with_columns(a)"
  wrong: "table.with_columns(a)"
  rules: ["error: uses `with_columns()` and ignores the result"]
  program: "def f(t):\n    «‖t = »t.with_columns(b)\n    return t"
  line: 2
- name: an entry that is assigned
  title: Frames
  language: python
  right: "table = table.with_columns(b=1)"
  wrong: "table['b'] = table['a']"
  rules: ["error: assigns to an entry of `table` by subscript"]
  program: "import frames\nt = frames.read(p)\nseen = {}\nseen['a'] = 1\n«t['c'] = 2‖print(t['c'])»"
  line: 5
- name: an operator, only inside the same call
  title: Frames
  language: python
  right: "table.keep_rows((a > 1) & (b > 1))"
  wrong: "table.keep_rows((a > 1) and (b > 1))"
  rules: ["error: has `and` inside `keep_rows()`"]
  program: "if x and y:\n    t.keep_rows(p «and‖&» q)"
  line: 2
