# Each case: a rule, and code in which the lines that it must find end in `<<`.
- in: python
  rule: "find: {import: acme.models, names: [Client]}"
  code: "from acme.models import Client as C <<\nfrom acme import Client\nfrom acme.models import Row"
- in: python
  rule: "find: {use: get_balance, on: Bank}"
  code: "from acme import Bank, Shop\nb = Bank()\nb.get_balance() <<\nShop().get_balance()\ndef f(bank):\n    bank.get_balance() <<"
- in: python
  rule: "find: {arg: api_key, of: Client}, if: [is: secret]"
  code: "Client(api_key='abc') <<\nClient(api_key=os.environ['K'])\nOther(api_key='abc')"
- in: csharp
  rule: "find: {use: BotData}, unless: [has: Properties]"
  code: "var a = new BotData(x); <<\nvar b = new BotData(x) { Properties = p };"
- in: python
  rule: "find: {call: send}, unless: [has: timeout]"
  code: "send(a) <<\nsend(a, timeout=1)\nsend(a, **options)"
- in: python
  rule: "find: {use: begin_analyze}, unless: [then: result, is: handed-on]"
  code: "c.begin_analyze(a) <<\np = c.begin_analyze(b)\np.result()\ndef f():\n    return c.begin_analyze(d)"
- in: typescript
  rule: "find: {use: find}, if: [inside: {use: map}]"
  code: "rows.map((r) =>\n  users.find((u) => u.id === r.id)) <<\nusers.find(f).map(g)"
- in: typescript
  rule: "find: {syntax: {pattern: 'JSON.parse($$$) as $T'}}"
  code: "const é = JSON.parse(a)\nconst b = JSON.parse(a) as Row <<\n// JSON.parse(a) as Row"
- in: tsx
  rule: "find: {syntax: {kind: jsx_attribute, regex: ^style}, inside: {call: List}}"
  code: "const a = <List>\n  <Row style={s} /> <<\n</List>\nconst b = <Row style={s} />"
- in: python
  rule: "find: {syntax: '$A.get($$$)', is: in-loop}"
  code: "a.get(1)\nfor k in ks:\n    a.get(k) <<"
- in: python
  rule: "find: {call: get}, if: [syntax: '$A.get($K, None)']"
  code: "a.get(1)\na.get(1, None) <<"
- in: python
  rule: "find: {call: requests.get, lacks: timeout}"
  code: "import requests as r\nr.get('u') <<\nr.get('u', timeout=1)\ncache.get('u')"
- in: python
  rule: "find: {arg: 1, of: sleep, at-least: 60}"
  code: "LONG = 600\nsleep(LONG) <<\nsleep(5)"
- in: typescript
  rule: "find: {call: fetch, has: {arg: 1, matches: ^/api/rpc}}"
  code: "fetch(`/api/rpc/${id}`) <<\nfetch('/about')"
- in: typescript
  rule: "find: {call: 'create*', type-args: any}"
  code: "createClient<any>(a) <<\ncreateClient<Router>(a)"
- in: typescript
  rule: "find: {import: '*/router', style: named}, unless: [is: type-only]"
  code: "import { A } from '../router' <<\nimport type { B } from './router'\nimport { type C } from './router'"
- in: python
  rule: "find: {call: write, after: close}"
  code: "f.write(a)\nf.close()\ng.write(b)\nf.write(c) <<"
- in: python
  rule: "find: {call: connect, times: 2}"
  code: "def a():\n    connect()\n    connect() <<\ndef b():\n    connect()"
- in: python
  rule: "find: {call: begin}, unless: [near: commit]"
  code: "def a():\n    db.begin() <<\ndef b():\n    db.begin()\n    db.commit()"
- in: python
  rule: "find: {function: '*', role: route, is: async, contains: time.sleep}"
  code: "@app.route('/')\nasync def a(): <<\n    time.sleep(1)\nasync def b():\n    time.sleep(1)"
- in: java
  rule: "find: {class: '*Job'}, unless: [extends: Job]"
  code: "class MailJob {} <<\nclass LogJob extends Job {}"
- in: python
  rule: "find: {catch: KeyError, is: empty}"
  code: "try: a()\nexcept KeyError: pass <<\nexcept OSError: pass"
- in: csharp
  rule: "find: {call: Where, from: ToList}"
  code: "var a = rows.ToList().Take(3).Where(f); <<\nvar b = rows.Where(f).ToList();"
- in: python
  rule: "find: {any: [{call: dumps, given-to: publish}, {member: debug, is: assigned}]}"
  code: "text = dumps(a) <<\npublish(text)\nsave(dumps(a))\napp.debug = True <<"
- in: go
  rule: "find: {syntax: 'ioutil.ReadAll($$$)'}"
  code: "package a\nfunc f() {\n  b, _ := ioutil.ReadAll(r) <<\n  c, _ := io.ReadAll(r)\n  ioutil.ReadAll(r) // harness: ignore\n}"
- in: swift
  rule: "find: {syntax: 'try! $X'}"
  code: "let a = try! load() <<\nlet b = try load()"
- in: yml
  rule: "find: {syntax: 'privileged: true'}"
  code: "a:\n  privileged: true <<\nb:\n  privileged: false\n# privileged: true"
- in: shell
  rule: "find: {syntax: {pattern: 'chmod $MODE $$$', constraints: {MODE: {regex: '777'}}}}"
  code: "chmod 644 a\nchmod 777 b <<"
- in: bash
  rule: "find: {pattern: --no-verify}"
  code: "# git push --no-verify\ngit push --no-verify <<"
