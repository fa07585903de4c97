# Each case: a criteria file of one ✅ and one ❌ example, the rules expected of it, and other code to judge.
# In `bad`, the line of the one finding ends in `<<`. Every program in `good` must come out clean.
# With `shared`, the heading stands over both examples.
- name: name from the wrong module
  language: python
  right: from acme.mail.models import Draft
  heading: Draft is not in the package root
  wrong: from acme.mail import Draft
  rules: ["error: imports `Draft` from `acme.mail`"]
  bad:
    - "from acme.mail import Outbox, Draft as D <<"
    - "import acme.mail as mail\nletter = mail.Draft() <<"
  good:
    - "from acme.mail import Outbox\nfrom acme.mail.models import Draft\n# from acme.mail import Draft"
- name: old package
  language: java
  right: import com.acme.mail.Mailer;
  heading: Old package
  wrong: import com.acme.post.Mailer;
  rules: ["error: imports `com.acme.post`"]
  bad:
    - "import com.acme.post.models.*; <<"
    - "var box = new com.acme.post.Outbox(); <<"
  good: ["import com.acme.poster.Mailer;"]
- name: require
  language: typescript
  right: import { Mailer } from "@acme/mail";
  heading: CommonJS require
  wrong: const { Mailer } = require("@acme/mail");
  rules:
    - "error: imports `@acme/mail` with `require`, outside javascript"
    - "warning: imports `@acme/mail` with `require`"
  bad: ["const mail = require('@acme/mail'); <<"]
  good: ["const fs = require('fs');"]
- name: sync credential with async client
  language: python
  right: "from acme.auth.aio import TokenCredential\nfrom acme.mail.aio import MailClient"
  heading: Sync credential with async client
  wrong: "from acme.auth import TokenCredential\nfrom acme.mail.aio import MailClient"
  rules: ["error: uses a credential from `acme.auth` (sync) with a client from `acme.mail.aio` (async)"]
  bad: ["from acme.mail.aio import InboxClient\nfrom acme.auth import KeyCredential <<"]
  good:
    - "from acme.auth import TokenCredential\nfrom acme.mail import MailClient"
    - "from acme.auth import Scopes\nfrom acme.mail.aio import MailClient"
- name: invented method
  language: python
  right: "from acme.mail import Mailer\nmailer = Mailer()\nmailer.send_message(Draft())"
  heading: send() does not exist
  wrong: mailer.send(draft)
  rules: ["error: uses `Mailer.send()`"]
  bad:
    - "def notify(out):\n    out.send(Draft()) <<"
    - "from acme.mail import Mailer\ndef notify(out: Mailer):\n    out.send(1) <<"
    - "from acme.mail import Mailer\nclass A:\n    def __init__(self):\n        self.out = Mailer()\n    def go(self):\n        self.out.send(1) <<"
  good:
    - "def notify(pipe, data):\n    pipe.send(data)"
    - "import socket\nmailer = socket.socket()\nmailer.send(b'')"
    - "class FakeMailer:\n    def send(self, x): pass\nFakeMailer().send(1)"
- name: wrong base class
  language: csharp
  right: "public class Bot : AgentApplication { }"
  heading: ActivityHandler is not used any more
  wrong: "public class Bot : ActivityHandler { }"
  rules: ["error: uses `ActivityHandler`"]
  bad: ["sealed class Helper(int size) : ActivityHandler, IDisposable { } <<"]
  good: ["class ActivityHandler { }\nclass Helper : ActivityHandler { }"]
- name: wrong option name
  language: typescript
  right: "new Mailer({ host, timeoutMs: 5 });"
  heading: The option is timeoutMs, not timeout
  wrong: "new Mailer({ host, timeout: 5 });"
  rules: ["error: sets `timeout` of `Mailer()`"]
  bad: ["const options = {\n  timeout: 9, <<\n};\nnew Mailer(options);"]
  good: ["new Mailer({ timeoutMs: 9 });\nfetch(url, { timeout: 9 });"]
- name: both of two options
  language: csharp
  right: "var a = new SendOptions { QueueId = id };\nvar b = new SendOptions { QueueKey = key };"
  heading: Cannot use both QueueId and QueueKey
  wrong: "var options = new SendOptions { QueueId = id, QueueKey = key };"
  rules: ["error: gives `SendOptions()` both `QueueId` and `QueueKey`"]
  bad: ["SendOptions o = new() { QueueKey = k }; <<\no.QueueId = i;"]
  good: ["var o = new SendOptions { QueueKey = k, QueueId = null };"]
- name: missing keyword argument
  language: python
  right: box.read_letter(letter=one, folder=inbox)
  heading: Missing folder
  wrong: box.read_letter(letter=one)
  rules: ["error: gives `read_letter()` no `folder`"]
  bad:
    - "def f(b, x):\n    return b.read_letter(x) <<"
    - "which = dict(letter=x)\nb.read_letter(**which) <<"
  good: ["b.read_letter(x, y)", "b.read_letter(x, **rest)", "o = {'letter': x}\no.update(more)\nb.read_letter(**o)"]
- name: missing builder step
  language: java
  right: Mailer m = new MailerBuilder().host(host).port(port).buildClient();
  heading: Missing port
  wrong: Mailer m = new MailerBuilder().host(host).buildClient();
  rules: ["error: gives `MailerBuilder()` no `port`"]
  bad: ["var b = new MailerBuilder(); <<\nb.host(h);\nb.buildClient();"]
  good:
    - "var b = new MailerBuilder().host(h);\nb.port(p);\nb.buildClient();"
    - "MailerBuilder base() { return new MailerBuilder().host(h); }"
- name: too few arguments
  language: rust
  right: mailbox.read_letter("inbox", id, None).await?;
  heading: The folder is required
  wrong: mailbox.read_letter(id, None).await?;
  rules: ["error: gives `read_letter()` fewer than 3 arguments"]
  bad: ["async fn f(b: &Mailbox) {\n    b.read_letter(&x, None).await.unwrap(); <<\n}"]
  good: ["b.read_letter(f, x, None).await?;"]
- name: string for an enum
  language: java
  right: mailer.setPriority(Priority.HIGH);
  heading: String instead of enum
  wrong: mailer.setPriority("high");
  rules: ["error: sets argument 1 of `setPriority()` to a string"]
  bad: ["String level = \"low\";\nm.setPriority(level); <<"]
  good: ["void f(Priority level) { m.setPriority(level); }"]
- name: old version
  language: csharp
  right: var data = new ServerData { MinimumTls = TlsVersion.Tls1_2 };
  heading: Always use TLS 1.2 minimum
  wrong: var data = new ServerData { MinimumTls = TlsVersion.Tls1_0 };
  rules: ["error: sets `MinimumTls` to a version before `Tls1_2`"]
  bad: ["patch.MinimumTls = TlsVersion.Tls1_1; <<"]
  good: ["patch.MinimumTls = TlsVersion.Tls1_3;"]
- name: required prefix
  language: python
  right: FolderKey(path="/inbox")
  heading: The path must start with '/'
  wrong: FolderKey(path="inbox")
  rules: ["error: sets `path` of `FolderKey()` to text that does not start with `/`"]
  bad: ["FolderKey(path='sent') <<", "def key(where='sent'):\n    return FolderKey(path=where) <<"]
  good: ["FolderKey(path='/sent')", "FolderKey(path=where)"]
- name: class token
  language: tsx
  right: <div className="bg-dark p-2" />
  heading: Light background
  wrong: <div className="bg-white p-2" />
  rules: ["warning: has text with the word `bg-white`"]
  bad: ["const Card = () => <p className={cn('m-1 bg-white', extra)} />; <<"]
  good: ["const Card = () => <p className='bg-white/5'>bg-white</p>;"]
- name: spliced query
  language: typescript
  right: db.query("SELECT * FROM t WHERE id = $1", [id]);
  heading: SQL injection
  wrong: db.query(`SELECT * FROM t WHERE id = ${id}`);
  rules: ["error: has SQL with a value spliced in"]
  bad: ["const sql = \"DELETE FROM t WHERE name = '\" + name + \"'\"; <<"]
  good: ["const LIMIT = 5;\ndb.query(`SELECT * FROM t WHERE n < ${LIMIT}`);"]
- name: hard-coded key and endpoint
  language: csharp
  right: var mailer = new Mailer(new Uri(endpoint), new KeyCredential(key));
  heading: Hardcoded credentials
  wrong: var mailer = new Mailer(new Uri("https://shop.mail.acme.com"), new KeyCredential("abc"));
  rules:
    - "error: has a literal URL in an argument of `Mailer()` or under `mail.acme.com`"
    - "error: has a literal secret in argument 1 of `KeyCredential()` or wherever a key, token or password goes"
  bad:
    - "class A {\n    const string Value = \"9f8e7d\"; <<\n    object F() => new KeyCredential(Value);\n}"
    - "Mailer m = new(new Uri(\"https://other.example.org\"), credential); <<"
  good:
    - "new KeyCredential(Environment.GetEnvironmentVariable(\"MAIL_KEY\"));"
    - "new Mailer(new Uri($\"https://{name}.mail.acme.com\"), new KeyCredential(\"<your key>\"));"
    - "Console.WriteLine(\"https://shop.mail.acme.com\");"
- name: missing await
  language: python
  right: "from acme.mail.aio import Mailer\nasync with Mailer() as m:\n    await m.send_message(x)\n    await m.empty_bin()"
  heading: Missing await
  wrong: "async def f():\n    receipt = m.send_message(x)"
  rules: ["error: calls an async method without `await`"]
  bad: ["from acme.mail.aio import Mailer\nasync def f(out: Mailer):\n    out.empty_bin() <<"]
  good:
    - "from acme.mail import Mailer\nasync def f(out: Mailer):\n    out.empty_bin()"
    - "from acme.mail.aio import Mailer\nawait gather(*[Mailer().send_message(x) for x in xs])"
- name: plain for over an async result
  language: python
  right: "async for letter in box.list_letters():\n    print(letter)"
  heading: Not using async iteration
  wrong: "for letter in box.list_letters():\n    print(letter)"
  rules: ["error: iterates an async result with a plain `for`"]
  bad: ["from acme.mail.aio import Box\nall = Box().list_letters()\nnames = [each for each in all] <<"]
  good: ["from acme.mail import Box\nfor each in Box().list_letters(): pass"]
- name: blocking on a task
  language: csharp
  right: var receipt = await mailer.SendAsync(draft);
  heading: Blocking on async
  wrong: var receipt = mailer.SendAsync(draft).Result;
  rules: ["error: blocks on an async call with `GetAwaiter`, `Result` or `Wait`"]
  bad: ["var task = box.ReadAsync();\nreturn task.Result; <<"]
  good: ["var value = (await box.ReadAsync()).Result;"]
- name: missing new
  language: typescript
  right: const mailer = new Mailer(host);
  heading: Missing 'new' keyword
  wrong: const mailer = Mailer(host);
  rules: ["error: uses `Mailer()` without `new`"]
  bad: ["import { Mailer as M } from 'mail';\nM(h); <<"]
  good: ["new Mailer(h);"]
- name: never closed
  language: python
  right: "with Mailer(host) as mailer:\n    mailer.send_message(x)"
  heading: Not using a context manager
  wrong: "mailer = Mailer(host)\nmailer.send_message(x)"
  rules: ["error: never closes what `Mailer()` makes"]
  bad: ["def make():\n    return Mailer(h) <<\nmake().send_message(x)\nother.close()"]
  good:
    - "m = Mailer(h)\ntry:\n    m.send_message(x)\nfinally:\n    m.close()"
    - "def make():\n    m = Mailer(h)\n    m.send_message(x)\n    return m"
- name: result not awaited
  language: python
  right: "box.begin_export(x).result()\nbox.begin_import(x).result()"
  heading: Missing .result()
  wrong: export = box.begin_export(x)
  rules: ["error: does not use `result` on the result of `begin_export()`, or of one like it"]
  bad: ["job = b.begin_import(y) <<\nprint(job.name)"]
  good: ["job = b.begin_import(y)\nprint(job.result().name)", "jobs = [b.begin_import(y) for y in ys]"]
- name: missing companion
  language: csharp
  right: "inbox.OnLetterAsync += Read;\ninbox.OnErrorAsync += Report;"
  heading: Always register OnErrorAsync
  wrong: inbox.OnLetterAsync += Read;
  rules: ["error: uses `.OnLetterAsync` but nowhere `OnErrorAsync`"]
  bad: ["box.OnLetterAsync += e => Task.CompletedTask; <<"]
  good: ["box.OnErrorAsync += Log;\nbox.OnLetterAsync += Show;"]
- name: wrong order
  language: typescript
  right: "const inbox = new Inbox();\ninbox.on('letter', read);\nawait inbox.start();"
  heading: Handlers registered after start
  wrong: "await inbox.start();\ninbox.on('letter', read);"
  rules: ["error: uses `on` after `Inbox.start()`"]
  bad: ["const b = new Inbox();\nawait b.start();\nb.on('error', log); <<"]
  good: ["const b = new Inbox();\nawait b.start();\nprocess.on('exit', stop);"]
- name: empty handler
  language: java
  right: "try { mailer.sendMessage(x); } catch (MailException e) { log(e); }"
  heading: Swallowing exceptions
  wrong: "try { mailer.sendMessage(x); } catch (Exception e) { }"
  rules:
    - "error: catches every exception and does nothing"
    - "warning: catches `MailException` or every exception and does nothing"
  bad: ["try {\n    m.sendMessage(y);\n} catch (Exception ignored) { <<\n    // later\n}"]
  good: ["try { m.sendMessage(y); } catch (AlreadySentException ignored) { }"]
- name: catch-all
  language: csharp
  right: "try { mailer.SendMessage(x); } catch (MailException e) { Report(e.Status); }"
  heading: Generic exception handling
  wrong: "try { mailer.SendMessage(x); } catch (Exception e) { Console.WriteLine(e.Message); }"
  rules: ["error: catches every exception alike, and drops its details", "warning: catches every exception alike"]
  bad: ["try { m.SendMessage(y); }\ncatch { return false; } <<"]
  good:
    - "try { m.SendMessage(y); } catch (MailException) { Retry(); } catch (Exception) { Stop(); }"
    - "try { m.SendMessage(y); } catch (Exception) { Undo(); throw; }"
- name: untyped parameter
  language: python
  right: "@server.tool()\ndef search(query: str): ..."
  heading: Missing type hints
  wrong: "@server.tool()\ndef search(query): ..."
  rules: ["error: gives `tool` a function that has a parameter without a type"]
  bad: ["@app.tool(name='x')\nasync def find(a: int, b=2): ... <<"]
  good: ["def helper(a): ...\n@app.tool()\ndef find(a: int): ..."]
- name: missing wrapper
  language: tsx
  right: "export const Step = memo(function Step(props: StepNodeProps) { return <p />; });"
  heading: Not using memo
  wrong: "export function Step(props: StepNodeProps) { return <p />; }"
  rules: ["error: leaves `memo` off a definition that goes with `NodeProps`"]
  bad: ["const Task = ({ id }: NodeProps<Job>) => <p />; <<"]
  good: ["function Task({ id }: NodeProps) { return <p />; }\nexport default memo(Task);"]
- name: a name with a placeholder in it
  language: typescript
  right: const count = useMyStore((state) => state.count);
  heading: Destructuring the entire store
  wrong: const { count } = useMyStore();
  rules: ["error: uses `useMyStore()` and destructures the result"]
  bad: ["const { items, total } = useCartStore(); <<"]
  good: ["const { id } = useParams();"]
- name: logged secret
  language: csharp
  right: var keys = await box.GetKeysAsync();
  heading: Never log secrets
  wrong: logger.LogInformation($"Key {keys.PrimaryKey}");
  rules: ["error: logs or prints a key, token or password"]
  bad: ["Console.WriteLine(settings.ClientSecret); <<"]
  good: ["Console.WriteLine(row.PartitionKey);"]
- name: settings that are not code
  language: typescript
  right: "connect({ ssl: true });"
  heading: SSL turned off
  wrong: sslmode=disable
  rules: ["error: matches the pattern `sslmode=disable`"]
  bad: ["connect('db://host?sslmode=disable'); <<"]
  good: ["connect('db://host?sslmode=require'); // not sslmode=disable"]
- name: a preference only warns
  language: java
  right: mailer.sendBatch(drafts);
  heading: Inefficient sending in a loop
  wrong: "for (Draft d : drafts) { mailer.sendMessage(d); }"
  rules: ["warning: uses `sendMessage()` in a loop"]
  bad: ["while (more()) m.sendMessage(next()); <<"]
  good: ["m.sendMessage(one);"]
- name: a contradicted rule only warns
  language: python
  right: "with Mailer(host) as a:\n    a.send_message(x)\nb = Mailer(host)\nb.send_message(x)"
  heading: Not closing the client
  wrong: "mailer = Mailer(host)\nmailer.send_message(x)"
  rules: ["warning: never closes what `Mailer()` makes"]
  bad: ["Mailer(h).send_message(y) <<"]
  good: ["with Mailer(h) as m:\n    m.send_message(y)"]
- name: incidental differences make no rule
  language: python
  right: "mailer.send_message('Hello')"
  heading: Rude wording
  wrong: "out = mailer\nout.send_message('Go away')\nprint('sent')"
  rules: []
  bad: []
  good: ["m.send_message('Go away')"]
- name: a consequence in the heading is no hedge
  language: python
  right: "import subprocess\nsubprocess.run(a)"
  heading: subprocess.call crashes in production
  wrong: "import subprocess\nsubprocess.call(a)"
  rules: ["error: uses `subprocess.call()`"]
  bad: ["import subprocess as s\ns.call(b) <<"]
  good: ["mock.call(b)"]
- name: a common method keeps its loop
  language: typescript
  right: "const byId = new Map(users.map((u) => [u.id, u]))\norders.map((o) => byId.get(o.id))"
  heading: Repeated find
  wrong: "orders.map((o) => users.find((u) => u.id === o.id))"
  rules: ["warning: uses `find()` in a loop"]
  bad: ["rows.forEach((r) =>\n  tags.find((t) => t === r)) <<", "for (const r of rows) {\n  use(tags.find(f)) <<\n}"]
  good: ["const one = tags.find(f)\nrows.map(g)"]
- name: a sample name stands for any parameter
  language: typescript
  right: "function List(users: User[]) { return users.toSorted(byName) }"
  heading: sort() mutates its input
  wrong: "function List(users: User[]) { return users.sort(byName) }"
  rules: ["warning: uses `sort()` on a parameter"]
  bad: ["function f({ rows }) {\n  return rows.sort(g) <<\n}"]
  good: ["function f(rows) { return [...rows].sort(g) }", "const own = load()\nown.sort()"]
- name: advice bans a common call only where the example makes it, and only warns
  language: tsx
  right: "function Feed() {\n  const { data } = useQuery('/api/feed')\n}"
  heading: Use a query hook, so that two lists share one request
  wrong: "function Feed() {\n  useEffect(() => {\n    fetch('/api/feed').then(show)\n  }, [])\n}"
  shared: true
  rules: ["warning: uses `fetch()` inside `useEffect()`"]
  bad: ["useEffect(() => {\n  fetch(url) <<\n}, [url])"]
  good: ["export async function GET() { return fetch('/api/feed') }"]
- name: a sample class name stands for any
  language: typescript
  right: MyServer.serve("/rpc")
  heading: serveEvents is deprecated
  wrong: MyServer.serveEvents("/rpc")
  rules: ["error: uses `serveEvents()`"]
  bad: ["import { Weather } from './w'\nWeather.serveEvents(path) <<"]
  good: ["Weather.serve(path)"]
- name: a key, whatever its sample value
  language: python
  right: frame.sort("a", descending=True)
  heading: ascending=
  wrong: frame.sort("a", ascending=False)
  rules: ["error: sets `ascending` of `frame.sort()`"]
  bad: ["frame.sort(key, ascending=True) <<"]
  good: ["frame.sort(key, descending=False)"]
- name: a wrapper that is wrong only as this argument
  language: typescript
  right: 'server.tool("add", { a: z.number() }, handler)'
  heading: Do not wrap the shape in z.object
  wrong: 'server.tool("add", z.object({ a: z.number() }), handler)'
  rules: ["error: uses `z.object()` as an argument of `tool()`"]
  bad: ["const shape = z.object({ b }) <<\nserver.tool(name, shape, f)"]
  good: ["server.tool(name, { at: z.object({ b }) }, f)"]
- name: a step between two calls
  language: python
  right: "rows = db.scan_table(t).collect()\nrows.write_file(p)"
  heading: Forgot collect()
  wrong: "rows = db.scan_table(t)\nrows.write_file(p)"
  rules: ["error: does not use `collect` between `scan_table()` and `write_file()`"]
  bad: ["db.scan_table(u).head(3).write_file(q) <<"]
  good: ["db.scan_table(u).stream_to(q)"]
- name: an import alias that the example takes for granted
  language: python
  right: "import frames as fr\nt.agg(fr.size())"
  heading: fr.count() is deprecated
  wrong: t.agg(fr.count())
  rules: ["error: uses `fr.count()`"]
  bad: ["import frames\nframes.count() <<"]
  good: ["import frames as fr\nfr.col(a).count()"]
- name: a dummy secret in a test
  language: python
  right: Client(api_key=os.environ["KEY"])
  heading: Hardcoded key
  wrong: Client(api_key="abc123")
  rules: ["error: has a literal secret in `api_key` of `Client()` or wherever a key, token or password goes"]
  bad: ["def test_login():\n    Client(api_key='k3j4h5g6f7d8s9a0q1') <<"]
  good: ["def test_login():\n    Client(api_key='dummy')", "fail({'errors': {'password': 'wrongPassword'}})"]
- name: a file that is never closed
  language: python
  right: "with open(path) as f:\n    text = f.read()"
  heading: File never closed
  wrong: "f = open(path)\ntext = f.read()"
  rules: ["error: never closes what `open()` makes"]
  bad: ["import json\nh = open(p) <<\nrows = json.load(h)"]
  good: ["def f(p):\n    return open(p)", "import webbrowser\nb = webbrowser.open(u)\nb.real"]
- name: a keyword
  language: typescript
  right: "const Side = { Left: 1 } as const"
  heading: An enum
  wrong: "enum Side { Left }"
  rules: ["error: has `enum`"]
  bad: ["export enum Size { Big } <<"]
  good: ["const text = 'enum'"]
- name: async void
  language: csharp
  right: "async Task Save() { await Put(); }"
  heading: async void
  wrong: "async void Save() { await Put(); }"
  rules: ["error: has a function that is `async void`"]
  bad: ["class A { async void Go() { await B(); } } <<"]
  good: ["class A { async void Clicked(object s, EventArgs e) { await B(); } }", "class A { override async void Go() { } }"]
- name: awaited twice
  language: csharp
  right: "int a = await ReadAsync();"
  heading: Awaited twice
  wrong: "ValueTask<int> t = ReadAsync();\nint a = await t;\nint b = await t;"
  rules: ["error: awaits one `ValueTask` twice"]
  bad: ["ValueTask v = s.FlushAsync(); <<\nawait v;\nawait v;"]
  good: ["Task v = s.FlushAsync();\nawait v;\nawait v;"]
- name: sequential requests
  language: typescript
  right: "const [a, b] = await Promise.all([one(), two()])"
  heading: Sequential requests
  wrong: "const a = await one()\nconst b = await two()"
  rules: ["warning: awaits independent calls one after another"]
  bad: ["const x = await load(1)\nconst y = await load(2) <<"]
  good: ["const x = await load(1)\nconst y = await load(x.id)"]
- name: requests one by one
  language: typescript
  right: "await Promise.all(ids.map(load))"
  heading: Requests one by one
  wrong: "for (const id of ids) { await load(id) }"
  rules: ["warning: awaits a call in a loop"]
  bad: ["while (more) {\n  await save(row) <<\n}"]
  good: ["await save(row)"]
- name: string concatenation
  language: python
  right: "text = ''.join(parts)"
  heading: String concatenation
  wrong: "text = ''\nfor part in parts:\n    text += part"
  rules: ["warning: adds to a string in a loop"]
  bad: ["out = 'a' <<\nfor x in xs:\n    out += x"]
  good: ["n = 0\nfor x in xs:\n    n += x"]
- name: mutable default
  language: python
  right: "def add(a, to=None): pass"
  heading: Mutable default
  wrong: "def add(a, to=[]): pass"
  rules: ["error: has a parameter whose default is a list, set or dictionary"]
  bad: ["def f(seen: dict = {}): pass <<"]
  good: ["def f(seen=()): pass"]
- name: mutates its argument
  language: typescript
  right: "function fill(o) { return { ...o, size: 1 } }"
  heading: Mutates its argument
  wrong: "function fill(o) { o.size = 1 }"
  rules: ["warning: assigns to a member of a parameter"]
  bad: ["function f(row) {\n  row.done = true <<\n}"]
  good: ["function f() { const row = {}; row.done = true }"]
- name: using any
  language: typescript
  right: "function f(a: unknown) {}"
  heading: Using any
  wrong: "function f(a: any) {}"
  rules: ["error: uses the type `any`"]
  bad: ["let rows: any[] = [] <<"]
  good: ["const any = 1"]
- name: a cast
  language: typescript
  right: "const row = parse(text)"
  heading: A cast
  wrong: "const row = parse(text) as Row"
  rules: ["warning: casts the result of a call with `as`"]
  bad: ["const a = load() as B <<"]
  good: ["const a = [1] as const"]
- name: non-null assertion
  language: typescript
  right: "const n = row?.size"
  heading: Non-null assertion
  wrong: "const n = row!.size"
  rules: ["warning: asserts with `!` that a value is there"]
  bad: ["use(map.get(k)!) <<"]
  good: ["use(!a)"]
- name: falsy values are shown
  language: tsx
  right: "const a = <p>{count > 0 && <B />}</p>"
  heading: Falsy values are shown
  wrong: "const a = <p>{count && <B />}</p>"
  rules: ["warning: renders an element after a count and `&&`"]
  bad: ["const a = <p>{rows.length && <B />}</p> <<"]
  good: ["const a = <p>{isOpen && <B />}</p>"]
- name: nested component
  language: tsx
  right: "function Row() { return <i /> }\nfunction List() { return <Row /> }"
  heading: Nested component
  wrong: "function List() {\n  function Row() { return <i /> }\n  return <Row />\n}"
  rules: ["warning: defines a component inside another"]
  bad: ["function Page() {\n  const Top = () => <b /> <<\n  return <Top />\n}"]
  good: ["function Page() { const draw = () => <b />; return draw() }"]
- name: wildcard
  language: python
  right: "from os import sep"
  heading: Wildcard
  wrong: "from os import *"
  rules: ["error: imports everything with `*`"]
  bad: ["from math import * <<"]
  good: ["a = 2 * 3"]
- name: not readonly
  language: csharp
  right: "class A { static readonly B b = new B(); }"
  heading: Not readonly
  wrong: "class A { static B b = new B(); }"
  rules: ["warning: has a `static` field that can be reassigned"]
  bad: ["class C { private static D d = Make(); } <<"]
  good: ["class C { static int Size() => 1; }"]
- name: catastrophic backtracking
  language: python
  right: "check(r'^\\w+$')"
  heading: Catastrophic backtracking
  wrong: "check(r'^(\\w+)+$')"
  rules: ["warning: has a regex with a quantifier inside a quantifier"]
  bad: ["p = '([a-z]*)*x' <<"]
  good: ["p = '(ab)+'"]
- name: no types
  language: python
  right: "def area(r: float): pass"
  heading: No types
  wrong: "def area(r): pass"
  rules: ["warning: has a public function with a parameter that has no type"]
  bad: ["def scale(a, b: int): pass <<"]
  good: ["def _scale(a): pass"]
- name: a class without new
  language: typescript
  right: "const a = new Outbox(url, { retries: 3 })\nlog.open_span(name).set_tag(key, level).finish_span()\nmetrics.add_sample(unit).flush_all()"
  heading: Outbox is a class, so it takes the new keyword
  wrong: "const b = Outbox(x)"
  rules: ["error: uses `Outbox()` without `new`"]
  bad: ["const c = Outbox(y) <<"]
  good: ["const c = new Outbox(y)"]
- name: a blocking call in async code
  language: python
  right: "async def a():\n    await pool.run_later(job)"
  heading: Blocking the event loop with requests
  wrong: "import requests\nasync def b():\n    requests.get(url)"
  rules: ["error: uses `requests.get()` in an async function"]
  bad: ["import requests\nasync def f():\n    requests.get(u) <<"]
  good: ["import requests\ndef f():\n    requests.get(u)"]
- name: an import that the words blame
  language: python
  right: "from acme.mail import Outbox\nbox = Outbox(url)\nlog.open_span(name).set_tag(key, level).finish_span()\nmetrics.add_sample(unit).flush_all()"
  heading: This package was the first generation and is kept for legacy users
  wrong: "from oldmail import Sender\nSender(a).go(b).wait(c)"
  rules: ["error: imports `oldmail`"]
  bad: ["import oldmail <<"]
  good: ["import acme.mail"]
- name: never closed, with no twin
  language: python
  right: "send_all(letters)"
  heading: The connection is never closed
  wrong: "link = Link(url)\nlink.ping_host()"
  rules: ["error: never closes what `Link()` makes"]
  bad: ["c = Link(u) <<\nc.ping_host()"]
  good: ["with Link(u) as c:\n    c.ping_host()"]
- name: injection, with no twin
  language: java
  right: "int n = 1;"
  heading: SQL injection through the rawQuery method
  wrong: "db.rawQuery(\"SELECT a FROM t WHERE b = \" + name);"
  rules: ["error: has SQL with a value spliced in"]
  bad: ["go(\"DELETE FROM u WHERE id = \" + id); <<"]
  good: ["go(\"DELETE FROM u WHERE id = ?\", id);"]
- name: by position, as the words say
  language: python
  right: "client.scale_app(name=a, replicas=3, zone=z)\nlog.open_span(name).set_tag(key, level).finish_span()\nmetrics.add_sample(unit).flush_all()"
  heading: These are positional, but only keywords are accepted
  wrong: "client.scale_app(a, 3)"
  rules: ["warning: gives `scale_app()` 2 or more arguments by position"]
  bad: ["client.scale_app(b, 1) <<"]
  good: ["client.scale_app(name=b)"]
- name: an order that the words give
  language: python
  right: "link.ping_host()"
  heading: Writing after the stream has ended loses the data
  wrong: "stream.end_stream()\nstream.put_bytes(a)"
  rules: ["warning: uses `put_bytes` after `end_stream()`"]
  bad: ["s.end_stream()\ns.put_bytes(b) <<"]
  good: ["s.put_bytes(b)\ns.end_stream()"]
- name: the key that the words name, of several
  language: python
  right: "make_queue(name=a, place=Place(region=r), owner=o, size=1)\nlog.open_span(name).set_tag(key, level).finish_span()\nmetrics.add_sample(unit).flush_all()"
  heading: The region is required for every new queue
  wrong: "make_queue(name=a)"
  rules: ["error: gives `make_queue()` no `place`"]
  bad: ["make_queue(name=b, size=2) <<"]
  good: ["make_queue(name=b, place=p)"]
- name: a result that the words call for
  language: python
  right: "job = client.begin_scan(a)\nreport = job.result()\nlog.open_span(name).set_tag(key, level).finish_span()\nmetrics.add_sample(unit).flush_all()"
  heading: Missing the final .result() call, so the scan may be unfinished
  wrong: "client.begin_scan(b)"
  rules: ["warning: does not use `result` on the result of `begin_scan()`"]
  bad: ["client.begin_scan(c) <<"]
  good: ["client.begin_scan(c).result()"]
- name: text without a part
  language: python
  right: "connect(\"host=a;sslmode=require\")"
  heading: Missing sslmode
  wrong: "connect(\"host=a;port=1\")"
  rules: ["error: has text that has `host=` and lacks `sslmode`"]
  bad: ["text = \"host=b;user=c\" <<"]
  good: ["text = \"host=b;sslmode=verify\""]
- name: too few, as the words say
  language: java
  right: "client.putItem(item, partition);\nlog.open_span(name).set_tag(key, level).finish_span();\nmetrics.add_sample(unit).flush_all();"
  heading: Missing the value that tells the service where the thing belongs
  wrong: "client.putItem(item);"
  rules: ["error: gives `putItem()` fewer than 2 arguments"]
  bad: ["client.putItem(row); <<"]
  good: ["client.putItem(row, key);"]
- name: a call for which a better one is named
  language: python
  right: "link.ping_host()"
  heading: Deadlines are ignored here; use send_with_deadline for every request
  wrong: "link.send_now(a)"
  rules: ["warning: uses `send_now()`"]
  bad: ["link.send_now(b) <<"]
  good: ["link.send_with_deadline(b)"]
- name: a companion that the words name
  language: python
  right: "tracing.start_tracing(a)\nexporter.flush_spans()\nlog.open_span(name).set_tag(key, level).finish_span()\nmetrics.add_sample(unit).flush_all()"
  heading: Spans are lost; you must always call flush_spans before exit
  wrong: "tracing.start_tracing(a)"
  rules: ["error: uses `start_tracing()` but nowhere `flush_spans`"]
  bad: ["tracing.start_tracing(b) <<"]
  good: ["tracing.start_tracing(b)\ne.flush_spans()"]
- name: a name that no right example has
  language: python
  right: "client.list_letters(a)\nlog.open_span(name).set_tag(key, level).finish_span()\nmetrics.add_sample(unit).flush_all()"
  heading: That method was made up by somebody reading another library
  wrong: "box.open_lid(a).fetch_everything(b, c)\ncart.drop_everything(d, e)"
  rules: ["error: uses `open_lid()`", "error: uses `drop_everything()`"]
  bad: ["client.drop_everything(b) <<"]
  good: ["client.list_letters(b)"]
- name: a value spliced into a query
  language: python
  right: "db.run_query(\"name = ?\", name)"
  heading: Bad
  wrong: "db.run_query(f\"name = {name}\")"
  rules: ["error: sets argument 1 of `run_query()` to text with a value spliced in"]
  bad: ["db.run_query(f\"id = {n}\") <<"]
  good: ["db.run_query(\"id = ?\", n)"]
- name: made in a loop
  language: python
  right: "link = Link(url)\nfor row in rows:\n    link.put_row(row)"
  heading: Bad
  wrong: "for row in rows:\n    link = Link(url)\n    link.put_row(row)"
  rules: ["error: uses `Link()` in a loop"]
  bad: ["while more:\n    Link(u).put_row(r) <<"]
  good: ["c = Link(u)"]
- name: no handler
  language: python
  right: "try:\n    shop.take_payment(a)\nexcept Declined:\n    retry()"
  heading: Bad
  wrong: "shop.take_payment(a)"
  rules: ["error: calls `take_payment()` with no error handling"]
  bad: ["shop.take_payment(b) <<"]
  good: ["try:\n    shop.take_payment(b)\nexcept Declined:\n    stop()"]
- name: the same calls, one inside the other
  language: typescript
  right: "user.clickOn(b)\nawait waitUntil(() => check(b))"
  heading: Bad
  wrong: "await waitUntil(() => { user.clickOn(b); check(b) })"
  rules: ["error: uses `clickOn()` inside `waitUntil()`"]
  bad: ["waitUntil(() => {\n  user.clickOn(c) <<\n})"]
  good: ["user.clickOn(c)\nwaitUntil(f)"]
- name: unchecked member
  language: python
  right: "if letter.sender:\n    print(letter.sender.name)"
  heading: Not checking sender for None
  wrong: print(letter.sender.name)
  rules: ["warning: reads `.sender` without checking that it is there"]
  bad: ["who = mail.sender.address <<"]
  good: ["who = mail.sender and mail.sender.address"]
- name: nested iteration
  language: typescript
  right: "const byId = index(rows)"
  heading: Nested iteration
  wrong: "for (const a of users) { use(rows.filter(f)) }"
  rules: ["warning: searches a list in a loop"]
  bad: ["for (const a of b) {\n  use(tags.includes(a)) <<\n}"]
  good: ["for (const a of b) { use(a.tags.includes(c)) }"]
- name: the regex is built for each line
  language: python
  right: "import re\np = re.compile(t)"
  heading: A regex is built again
  wrong: "import re\nfor a in b:\n    re.compile(t)"
  rules: ["warning: builds a regex in a loop"]
  bad: ["import re\nwhile more:\n    p = re.compile(x) <<"]
  good: ["import re\np = re.compile(x)"]
- name: a handler in a tight loop
  language: typescript
  right: "try { for (const a of b) { use(a) } } catch (e) { stop(e) }"
  heading: A handler in a tight loop
  wrong: "for (const a of b) { try { use(a) } catch (e) { stop(e) } }"
  rules: ["warning: has a `try` in a loop"]
  bad: ["while (more) {\n  try { go() } catch (e) { stop(e) } <<\n}"]
  good: ["try { go() } catch (e) { stop(e) }"]
- name: spread
  language: typescript
  right: "for (const a of b) { all[a] = 1 }"
  heading: Spread
  wrong: "for (const a of b) { all = { ...all, a } }"
  rules: ["warning: copies an object or array with a spread in a loop"]
  bad: ["rows.reduce((sum, r) =>\n  [...sum, r], []) <<"]
  good: ["const c = { ...a }"]
- name: unbounded
  language: python
  right: "for _ in range(9):\n    step()"
  heading: Unbounded
  wrong: "while True:\n    step()"
  rules: ["warning: has a loop with no bound"]
  bad: ["while True: <<\n    go()"]
  good: ["while more:\n    go()"]
- name: synchronous reads
  language: typescript
  right: "async function load(p) { return await disk.read(p) }"
  heading: Synchronous reads
  wrong: "function load(p) { return readFileSync(p) }"
  rules: ["warning: calls a `…Sync()` function inside a function"]
  bad: ["function f() {\n  fs.statSync(p) <<\n}"]
  good: ["const t = fs.readFileSync(p)"]
- name: a new function for each row
  language: tsx
  right: "const a = rows.map((r) => <Row onPick={pick} />)"
  heading: A new function for each row
  wrong: "const a = rows.map((r) => <Row onPick={() => pick(r)} />)"
  rules: ["warning: gives each element of a list a new function"]
  bad: ["const b = c.map((d) =>\n  <i onClick={() => go(d)} />) <<"]
  good: ["const b = <i onClick={() => go(d)} />"]
- name: read at module scope
  language: typescript
  right: "function f() { return process.env.KEY }"
  heading: Read at module scope
  wrong: "const key = process.env.KEY"
  rules: ["warning: reads an environment variable as the module loads"]
  bad: ["const url = process.env.URL <<"]
  good: ["const f = () => process.env.URL"]
- name: derived state
  language: typescript
  right: "const total = a + b"
  heading: Derived state
  wrong: "useEffect(() => { setTotal(a + b) }, [a, b])"
  rules: ["warning: has a callback that only copies a value into state"]
  bad: ["useEffect(() => { <<\n  setName(first);\n}, [first])"]
  good: ["useEffect(() => { setReady(true) }, [])"]
- name: a plain method on a variable that only the right example defines
  language: python
  right: "from courier import Courier\nclient = Courier(url)\nclient.find(parcel_name=a)"
  heading: The parameter is parcel_name, not name
  wrong: client.find(name=a)
  rules: ["error: sets `name` of `Courier.find()`"]
  bad: ["from courier import Courier\nCourier(u).find(name=b) <<"]
  good: ["from soup import Soup\nSoup(page).find(name=b)"]
- name: an alias whose import the examples leave out
  language: python
  right: "import time\nif ui.switch():\n    ui.draw()"
  heading: ui.fold() does not exist
  wrong: ui.fold("More")
  rules: ["error: uses `ui.fold()`"]
  bad: ["import panels as ui\nui.fold('All') <<"]
  good: ["import paper\npaper.fold('All')"]
- name: a missing await says nothing of the language's own methods
  language: typescript
  right: "const body = await request.payload()\nconst hit = await store.find(body)"
  heading: Missing await
  wrong: const body = request.payload()
  rules: ["error: calls an async method without `await`"]
  bad: ["const sent = request.payload() <<"]
  good: ["const first = rows.find(isOpen)"]
- name: a stand-in that is not awaited is any async function
  language: python
  right: total = await compute_level()
  heading: Forgetting await
  wrong: total = compute_level()
  shared: true
  rules: ["error: calls an async method without `await`"]
  bad: ["async def level(): return 1\nasync def show():\n    n = level() <<\n    print(n)"]
  good: ["def level(): return 1\nasync def show():\n    n = level()\n    print(n)"]
- name: an empty handler around a stand-in is one around any call
  language: csharp
  right: "using Acme;\ntry { Save(); } catch (IOException e) { log.Write(e); }"
  heading: Swallowed errors
  wrong: try { Save(); } catch (Exception) { }
  rules:
    - "error: catches every exception and does nothing"
    - "warning: catches `IOException` or every exception and does nothing"
  bad: ["void F(Door door) { door.Ring();\ntry { door.Shut(); } catch (Exception) { } } <<"]
  good: ["void F(Door door) { try { door.Shut(); } catch (TimeoutException) { } }"]
- name: a tagged template takes its values beside the text
  language: typescript
  right: db.query("select * from t where id = $1", [id])
  heading: SQL injection
  wrong: db.query(`select * from t where id = ${id}`)
  rules: ["error: has SQL with a value spliced in"]
  bad: ["sql.raw(`delete from u where n = ${n}`) <<"]
  good: ["pg.sql`delete from u where n = ${n}`"]
- name: ids and signs are no secrets
  language: typescript
  right: "connect({ password: process.env.PASSWORD })"
  heading: Hardcoded secret
  wrong: 'connect({ password: "hunter22" })'
  rules: ["error: has a literal secret in `password` of `connect()` or wherever a key, token or password goes"]
  bad: ['login({ password: "opal-9" }) <<']
  good: ['const labels = { password: "form.password" }', 'const SPLIT_CREDENTIALS = ":"']
- name: an order that right code keeps is no mistake
  language: python
  right: "Flow().add_step(a).add_route(b)"
  heading: Add a step before its route
  wrong: "flow.add_step(a)\nflow.add_route(b)"
  rules: []
  bad: []
  good: ["flow.add_step(x)\nflow.add_route(y)"]
- name: a call inside a decorated function
  language: python
  right: "@ui.cache_data\ndef rows(word):\n    return find(word)\nrows(ui.text_box())"
  heading: text_box inside cache_data
  wrong: "@ui.cache_data\ndef rows():\n    word = ui.text_box()\n    return find(word)"
  shared: true
  rules: ["error: uses `text_box()` inside `cache_data()`"]
  bad: ["@ui.cache_data\ndef towns():\n    return ui.text_box() <<"]
  good: ["def towns():\n    return ui.text_box()"]
- name: a handler on its own
  language: csharp
  right: catch (IOException e) { Undo(); throw; }
  heading: Rethrowing loses the stack trace
  wrong: catch (IOException e) { Undo(); throw e; }
  shared: true
  rules: ["warning: rethrows with `throw ex`, which resets the stack trace"]
  bad: ["try { F(); } catch (Exception fault) { throw fault; } <<"]
  good: ["try { F(); } catch (Exception) { throw; }"]
- name: an opening tag on its own
  language: tsx
  right: <Sheet side="left">
  heading: Incorrect
  wrong: <Sheet edge="left">
  rules: ["error: sets `edge` of `<Sheet>`"]
  bad: ['const a = <Sheet edge="top" /> <<']
  good: ['const a = <Sheet side="top" />']
- name: a heading that is not in English
  language: js
  right: "const kind = KINDS[size]"
  heading: 三元の連鎖
  wrong: "const kind = small ? 1 : large ? 2 : 3"
  shared: true
  rules: ["warning: has a conditional expression inside another"]
  bad: ["const n = a ? 4 : b ? 5 : 6 <<"]
  good: ["const n = a ? 4 : 5"]
- name: an import that is only unused here
  language: python
  right: "import json\njson.loads(text)"
  heading: Unused imports
  wrong: "import json\nfrom typing import Optional\njson.loads(text)"
  rules: []
  bad: []
  good: ["from typing import Optional\nsize: Optional[int] = None"]
- name: a bare handler around a standard call is one around any call
  language: python
  right: "import acme\ntry:\n    open(path)\nexcept OSError:\n    raise"
  heading: Bare except
  wrong: "try:\n    open(path)\nexcept:\n    text = None"
  rules: ["error: catches every exception alike, and drops its details", "warning: catches every exception alike"]
  bad: ["import gzip\ntry:\n    gzip.decompress(gzip.compress(b))\nexcept: <<\n    n = 0"]
  good: ["try:\n    n = int(text)\nexcept ValueError:\n    n = 0"]
- name: a method that the twin hands over is no property
  language: java
  right: "var sum = parts.stream().reduce(Money::add);"
  heading: Mixed levels of abstraction
  wrong: "var sum = first.add(second);"
  shared: true
  rules: []
  bad: []
  good: ["names.add(name);"]
- name: a name from a standard module is right in other code
  language: rust
  right: "use tokio::sync::Mutex;\nfn f() { Mutex::new(1); }"
  heading: Incorrect
  wrong: "use std::sync::Mutex;\nfn f() { Mutex::new(1); }"
  rules: ["warning: imports `Mutex` from `std.sync`"]
  bad: ["use std::sync::Mutex; <<"]
  good: ["use std::sync::Arc;"]
- name: a name of the platform is right in other code
  language: csharp
  right: var id = Ids.Next();
  heading: NewGuid fragments the index
  wrong: var id = Guid.NewGuid();
  shared: true
  rules: ["warning: uses `Guid.NewGuid()`"]
  bad: ["var key = Guid.NewGuid(); <<"]
  good: ["var key = Guid.Empty;"]
- name: an option that only the heading's case needs
  language: typescript
  right: "await stage.start({ spareBuffer: true })"
  heading: Fancy blending modes draw black without spareBuffer
  wrong: "await stage.start({})"
  shared: true
  rules: ["warning: gives `stage.start()` no `spareBuffer`"]
  bad: ["await stage.start({ width: 2 }) <<"]
  good: ["await stage.start({ spareBuffer: true })"]
- name: an async form is not the standard method
  language: csharp
  right: await rows.ToListAsync(stop);
  heading: Missing token
  wrong: await rows.ToListAsync();
  rules: ["error: gives `ToListAsync()` no arguments"]
  bad: ["await towns.ToListAsync(); <<"]
  good: ["towns.ToList();"]
- name: a class may inherit its attribute
  language: csharp
  right: '[ApiHandler] [Route("a")] class A { }'
  heading: Missing ApiHandler
  wrong: '[Route("a")] class A { }'
  rules: ["warning: leaves `ApiHandler` off a definition that goes with `Route`"]
  bad: ['[Route("b")] class B : Shared { } <<']
  good: ['[ApiHandler] [Route("b")] class B { }']
