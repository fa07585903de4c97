# Each case: a criteria file of one ✅ and one ❌ example, the rules expected of it, and other code to judge.
# In `bad`, the line of the one finding ends in `<<`. Every program in `good` must come out clean.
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
  rules: ["error: has text with the word `bg-white`"]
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
- name: optional and required at once
  language: python
  right: "class Letter(Model):\n    note: Optional[str] = Field(None)"
  heading: Optional with Field(...) is contradictory
  wrong: "class Letter(Model):\n    note: Optional[str] = Field(...)  # Should be Field(None)"
  rules: ["error: has a field that is both optional and required"]
  bad: ["class Box(Model):\n    size: int | None = Field(..., gt=0) <<"]
  good: ["class Box(Model):\n    size: int = Field(..., gt=0)"]
- name: wrong base
  language: python
  right: "class LetterUpdate(Model): ..."
  heading: Inheriting from Create
  wrong: "class LetterUpdate(LetterCreate): ..."
  rules: ["warning: derives a class named like `…update` from one named like `…create`"]
  bad: ["class BoxUpdate(BoxCreate): ... <<"]
  good: ["class BoxInStore(BoxCreate): ..."]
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
- name: unchecked member
  language: python
  right: "if letter.sender:\n    print(letter.sender.name)"
  heading: Not checking sender for None
  wrong: print(letter.sender.name)
  rules: ["warning: reads `.sender` without checking that it is there"]
  bad: ["who = mail.sender.address <<"]
  good: ["who = mail.sender and mail.sender.address"]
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
