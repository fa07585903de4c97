# The English by which authors say what is wrong. Phrases are separated by `|`, and match from the start of a word,
# whatever the letter case and punctuation. One that ends in a space must end with a word too.

tone:
  preference: "prefer|not recommended|consider |inefficient|wasteful|fragile|okay|ideally|for efficiency|performance|\
    not ideal"
  condition: "when |if |may |might |unless |production"
  failure: "fails in production|fail in production|breaks in production|crashes in production|throws in production|\
    leaks in production|never "
  speed: "alloc|faster|slower|slow |hot path|overhead|re render|rerender|every render|each render|perf |performance|\
    latency|throughput|round trip|bundle|optimiz|expensive|o n |efficien|unnecessar|gc |waterfall|memoiz|readab|\
    cleaner|simpler|verbose|idiomatic"
  gone: "not exist|doesnt exist|dont exist|non existent|nonexistent|deprecated|obsolete|removed|renamed|no such|\
    no longer|there is no |invented|made up|hallucinat|was dropped|is gone|retired|legacy|invalid"
  flat: "wrong|destructur|incorrect|missing|requir|must|should|cannot|cant |not |no |without|instead|forg|never|\
    expects|needs|doesnt|dont|fails|throws|error|crash"
  refused: "not accept|not support|not allowed|unsupported|forbidden|banned|never use|do not use|dont use"
  demand: "missing|requir|must|always|never|not handling"
  insists: "always|not checking"

hardcoded:
  literal: "hardcod|hard cod"
  source: "hardcod|hard cod|environment variable|from environment|in code|in source|in the source|secure configuration"
  secret: "secret|key|credential|password|token"
  enum: "enum"

handlers:
  broad: "generic|specific|broad|all exception|bare|catch all"
  message: "message"
  empty: "empty|silent|swallow"
  swallowed: "empty|silent|swallow|ignor|bare|suppress|hid|handl|exception|error"

async:
  any: "sync |synchronous|async"
  sync: "sync |synchronous|aio"
  sync_only: "sync "
  blocks: "block"
  code: "async|event loop"
  iterates: "async|sync iterat"
  not_iterable: "not async iterat"
  not_awaited: "missing await|to await|no await|always await|without await|forgetting await|be awaited|require await|\
    use await|not awaited"
  not_awaitable: "await with sync|await with a sync|not awaitable|is synchronous"

imports:
  missing: "not imported|missing import|missing using"
  about: "import|package|namespace|module|sdk|deprecated|legacy|old |library|outdated|credential class"
  whole: "package|old |legacy|deprecated|no such|typo|sdk|library|framework|module does not|module doesnt"
  elsewhere: "not in|is in|are in|not under|not be imported"
  other_matter: "hardcod|async"
  unused: "unused import"
  require: "require|commonjs|esm"

cleanup:
  about: "close|closing|context manager|cleanup|dispos|async with"

names:
  no_such: "exist|method|instead|not |deprecated|removed|renamed"
  absence: "not checking|without checking|not converting|assuming|is required|not imported"
  about: "method|exist|deprecated|old |obsolete|legacy|instead|api|direct|hierarchy|builder|should use|must use|sdk|\
    propert|attribute|cannot|does not have|doesnt have|lowercase|not a |wrong client|are on|is on|removed|renamed|\
    invented|made up|hallucinat|no such|no longer|was dropped|is gone|retired"
  omitted: "missing|should call|must call"
  instead: "instead"
  wrapped: "wrap"

arguments:
  exclusive: "both|only one|mixing|mutually|conflict|not applicable|not support|pick one"
  required: "required"
  omitted: "missing|required"
  wrong: "name|exist|valid|support|accept|remov|renam|deprecated|old |instead|not |should|expects|field|option|\
    casing|doesnt|dont"
  key: "parameter name|argument name|field name|attribute name|header name|casing"
  refused: "valid|support|accept"
  outdated: "old |deprecated|structure|syntax|wont work|exist"
  deprecated: "deprecated"
  positional: "positional|keyword arg|keyword only|keyword param|as keyword|by keyword|use keyword"

missing:
  key: "missing|requir|without|omit|must provide|must specify|must have|need|no |not using|not passing|always|\
    default|should include"
  should_be: "should be"
  choice: "must provide|either|one of"
  or: "or "
  and: "and "
  both: "both"
  several: "multi"
  argument: "missing|requir|without|must provide|need"
  plainly: "missing|without"
  other_matter: "error handling|await"

values:
  kind: "enum|string|list|object|dict|array|instance|type|must be|constant|wrap|none |null|empty|batch|order|without|\
    required"
  any_kind: "enum|batch"
  must_be: "must be"
  other_kind: "instance|without|instead of"
  list_content: "string|dict|empty|at least|without"
  inline: "inline"
  order: "order"
  exists: "exist"
  wrong: "invalid|wrong|legacy|old |deprecated|format|must|should"
  other_matter: "missing|method|exist|instead"
  never_right: "exist|deprecated|invalid|removed|renamed|is not|should be|must be|insecure|obsolete|no such"
  too_much: "too |unrealistic|expensive|milliseconds|large|exceed|long "
  too_old: "minimum|at least|weak|insecure|or later|or higher"
  injection: "injection|concatenat|interpolat|parameteri"
  shape: "format|unit|suffix"
  unknown: "unknown"
  address: "endpoint|url|scope|domain"
  in_address: "token|path|permission"

follow_ups:
  absent: "missing|not |no |never|without|must |should |forg|skipping|ignor|always|doesnt|assuming|require|need"
  demanded: "missing|always|must |should "
  unfinished: "without waiting|not waiting|immediately|not ready"
  error_check: "error check|check for error|error handling"
  check: "check"
  nothing: "none |null |undefined|getattr|optional|exist"
  assumed: "check|assum|getattr|may |might"
  unchecked: "not checking|without checking"

usage:
  new: "new keyword|missing new|using new|not a class|is a class|factory function"
  ignored: "ignor|return value|unchecked|thrown away|discard"
  result: "return|result"
  destructured: "destructur"
  iterated: "iterat|stream|not a list"
  async_iterated: "async iterat|async for"

placement:
  each_time: "per |each |every |reuse|inside|inline"
  made: "creat|construct|reuse|new "
  once: "reus|once|redundant|twice"
  loop: "loop |batch|per |each |individually"
  other_matter: "limit|more than|status|event loop"
  order: "after |before "
  missing: "missing"

definitions:
  any_type: "any type"
  variadic: "kwargs|args "
  untyped: "untyped|type hint|type annotation|no types"
  undocumented: "docstring|no description"
  not_async: "async def|should be async"
  camel_case: "camelcase"
  new_object: "new object"
  lacks: "not using|missing|must|should|without"
  wrong_base: "inheriting|should inherit"

# Regular expressions.
patterns:
  stock: '(?i)\b(?:parameter|method|property|argument|class|field|attribute|package|module|function|credential|client) (?:name|type)s?\b|\b(?:wrong|incorrect)\b|\bparameters?\b(?! *[=:])'
  remedy: '(?i)\b(?:uses?|renamed to|should be|must be|should call|must call|method is|parameter is|field is|expects|prefer|need) (?:the |an? )?[`''"@.]*([\w.]+)'
  no_remedy: '(?i)(?:n''t|not|never) use'
  missing_line: '(?i)missing: (.*)'
  missing_part: '(?im)(?:missing|include):? +(<[\w-]+|[A-Za-z][\w ]{1,20}?(?==|$))'
  wanted_part: '(?i)(?:should|must) (?:include|contain) (\w+)'
  about_value: ' (?:must|should|needs|expects|requires|is required) '
  denied: '\W* does(?: not|n''t) exist'
  wrong_path: '(?:with|includes?) (/[\w/]+)'
  is_async: '^(?!.*(?:\bsync client|missing: await)).*(?:async|await|sync iterat)'
  tip: '(?i)(?:[\w ()-]{1,24}: )?(?:use|prefer|avoid|try|consider|favou?r|reserve|keep) '
  platform: '(?:Type|Value|Key|Runtime|Argument\w*|InvalidOperation|NotSupported|Illegal\w+)(?:Error|Exception)$'
  many_mistakes: '(?i)patterns|mistakes|pitfalls|^$'

# Single words, separated by spaces.
words:
  filler: "wrong incorrect bad anti pattern common mistak a an the is are it of on in to as and with for from"
  vague: "name type key id client value data async"
  any_title: >-
    acceptance criteria sdk api client library guide notes checklist review rules the and for with from how our python
    java typescript javascript rust net node http data service services
  # What authors call their sample tables, models and helpers. Other code has other names there.
  tables: "user post blog todo person article book product order customer foo"
  samples: >-
    user post blog todo person article book product foo bar baz my your some something item data order comment profile
    customer thing stuff example sample custom list arr array name number value row input text
  # Ways to see a long-running operation through, and to block on a task.
  waiters: "wait done cancel add_done_callback continuation_token HasCompleted UpdateStatus"
  blockers: "Result Wait GetAwaiter block blockFirst blockLast"
  # What every program of some platform imports or reads.
  platform: >-
    fs path os http https crypto window document localStorage navigator sys re time dataclasses gzip
    System std fetch open it test describe Math JSON getElementById querySelector Guid File Thread Task HttpClient
    HttpRequestMessage JsonSerializer IList IEnumerable AddSingleton AddScoped AddTransient Option Result Arc Box f32 f64
  keywords: "return if for while await async new const let var public private void"

# Ready rules for the well-known mistakes of each language: the message, the phrases that call for it, and what to find
# in the language of rules.yaml. One that is `evident` is an error however the author words it. One whose `doubt` is
# empty may earn an error. The others are warnings.
stock:
  every:
    awaits one `ValueTask` twice:
      says: "twice|multiple times|more than once"
      kind: await
      doubt: ""
      find: {call: "*", typed: ValueTask, is: awaited-twice}
    logs or prints a key, token or password:
      says: "log |logs |logging|print"
      kind: use
      evident: true
      find: {member: "*", is: [secret-name, logged]}
    logs a variable that is named like a secret:
      says: "log |logs |logging|sensitive"
      find: {pattern: '(?i)\b(?:log\w*|console)\.\w+\([^;\n]*[,+] ?\w*(?:password|token|secret|api_?key)[,)]', pattern-is: regex}
    awaits independent calls one after another:
      says: "sequential|waterfall|parallel|one after"
      kind: use
      doubt: the calls may depend on each other in ways that do not show
      find:
        call: "*"
        is: [awaited, in-variable]
        times: 2
        unless:
          - {has: {any: [{is: awaited}, {from: {is: awaited}}], nested: true}}
          - {from: {is: awaited}}
          - {near: [all, allSettled, gather, WhenAll]}
          - {is: tested}
    awaits a call in a loop:
      says: "sequential|parallel|n 1|in a loop|in loop|one by one"
      kind: use
      doubt: a loop may have a good reason to
      find: {call: "*", is: [awaited, in-loop], unless: [{call: [sleep, Delay]}, {is: tested}]}
    adds to a string in a loop:
      says: "concatenat|string|o n"
      kind: use
      doubt: the loop may be short
      find: {is: grown}
    assigns to a member of a parameter:
      says: mutat
      kind: use
      doubt: the function may be meant to change it
      find: {member: "*", is: assigned, receiver: {is: parameter}, unless: [{member: current}]}
    imports everything with `*`:
      says: "wildcard|star import|import "
      kind: import-form
      doubt: ""
      find:
        pattern: "^(?:from \\S+ import |import [\\w.]+\\.|use (?!super)[\\w:]+::)\\*"
        pattern-is: regex
    has a `static` field that can be reassigned:
      says: "readonly|final "
      doubt: the field may have to change
      find:
        pattern: "\\bstatic (?!readonly |final |const )[\\w<>,.?\\[\\] ]{1,80} \\w+ =(?!>)"
        pattern-is: regex
    has a regex with a quantifier inside a quantifier:
      says: "quantifier|backtrack|redos"
      kind: value
      doubt: ""
      find:
        pattern: "\\((?:\\?:)?(?:\\\\?[\\w.]|\\[[^\\]\\n]{1,40}\\])[+*](?:\\\\?\\w\\?)?\\)[+*]"
        pattern-is: regex
    searches a list in a loop:
      says: "o n|nested iteration|nested loop|quadratic|linear search|repeated lookup"
      kind: use
      doubt: the list may be short
      find:
        call: [find, findIndex, filter, includes, indexOf, index, First, FirstOrDefault, Any]
        any: [is: in-loop, inside: {function: "*", role: [map, forEach, filter, flatMap, reduce, Select]}]
        unless: [from: {is: item}, receiver: {is: string}]
    builds a regex in a loop:
      says: "regex|regular expression"
      kind: use
      doubt: the pattern may differ each time
      find: {call: [RegExp, Regex, re.compile, Pattern.compile], is: in-loop}
    has a `try` in a loop:
      says: "tight loop|error handling in loop|try catch in"
      kind: use
      doubt: each item may need its own handler
      find: {catch: "*", is: in-loop}
    has a loop with no bound:
      says: "unbounded|infinite|endless"
      doubt: it may end in another way
      find: {pattern: '\bwhile ?\(?(?:true|True)\b', pattern-is: regex}
    reads an environment variable as the module loads:
      says: "module scope|module level|module load|import time"
      kind: use
      doubt: the value may be known by then
      find: {member: "*", receiver: {member: [env, environ]}, unless: [is: in-function]}
    calls an async function and drops what it returns:
      says: "missing await|to await|without await|not await|never await|unawaited|floating|not polled|forget"
      find:
        is: [discarded, pending]
        any: [is: own-async, {call: "fetch?*", is: [undefined, in-async]}]
        unless: [is: used, inside: {call: useEffect}]
    compares with, or waits for, a number that has no name:
      says: magic
      find: {pattern: '(?: [<>]=? | ===? |[sS]leep\(|Delay\(|setTimeout\(\w+, )(?:[3-9]|\d\d)', pattern-is: regex}
    has a function with five or more parameters:
      says: "too many param|too many arg|long param|parameter object|parameter list|options object"
      find: {function: "?*", args: 5+}
    passes booleans by position:
      says: "boolean|flag"
      find: {pattern: '(?i)[(,] ?(?:true|false), (?:true|false)[,)]', pattern-is: regex}
    prints where it could log:
      says: "print|console|stdout|system out|logging|logger"
      find: {call: [print, console.log, out.println, printStackTrace, Console.WriteLine, println], unless: [is: in-test]}
    splices a value into a log message:
      says: "structured|interpolat|concatenat|lazy|parameteri|template|f string|placeholder"
      find: {call: [debug, info, warn, warning, error, Debug, Information, "Log[DIWE]*"], has: {arg: 1, is: template}}
    has `SELECT *`:
      says: "select|column|fields|over fetch"
      find: {is: text, matches: '(?i)^\s*select \* from'}
    splices a value into a shell command:
      says: "injection|shell|command"
      find:
        call: [exec, execSync, system, popen, run, call]
        has: {arg: 1, is: template}
        any: [call: ["exec*", system, popen], has: shell]
        unless: [is: in-test, has: {is: spliced-sql}]
    evaluates text as code:
      says: "eval|injection|code execution|arbitrary"
      find: {call: [eval, Function], is: undefined}
    uses MD5 or SHA-1:
      says: "md5|sha|hash|weak"
      find: {pattern: '(?i)\b(?:md5|sha-?1)(?:hex)?\b', pattern-is: regex}
    throws an exception of no particular type:
      says: "generic|specific|custom|base exception|domain exception"
      find: {pattern: '\b(?:raise|throw new) (?:Exception|RuntimeException)\(', pattern-is: regex}
    loops over the indexes of a collection:
      says: "index|enumerate|iterat|range|for of|for each|foreach|c style"
      find: {pattern: '\bin range\(len\(|\bin 0\.\.[\w.]+\.len\(\)|\bfor \(\w+ (\w+) = 0; \1 < [\w.]+\.(?:length|size\(\)|Count|Length); \1\+\+', pattern-is: regex}
    has a loop that only fills a list:
      says: "comprehension|imperative|manual loop|manual iteration|accumulat|iterator|declarative|functional|streams|linq"
      find: {pattern: '(?:\[\]|::new\(\)|<\w*>\(\));?\s+for(?:each)?\b.*[:{]\s+(?:if\b.*[:{]\s+)?\w+\.(?:append|push|add|Add)\(', pattern-is: regex}
    looks a key up and then sets it:
      says: "race|atomic|check then|lookup|absent|entry|defaultdict|setdefault"
      find: {pattern: 'if \(?!([\w.]+)\.(?:containsKey|ContainsKey|contains_key)\(.*?\s*\{?\s*\1(?:\.(?:put|Add|insert)\(|\[)|if \w+ not in ([\w.]+):\s+\2\[', pattern-is: regex}
    counts the items to learn whether there are any:
      says: "empty|any|existence|count|truth"
      find: {pattern: '(?:\blen\([\w.]+\)|\.(?:Count|count|size|len)\(\)|\)\.length) (?:>|===?|!=) 0\b', pattern-is: regex}
    returns null:
      says: "return null|returning null|returns null|null return|null instead"
      find: {pattern: "return null;"}
    waits for a fixed time in a test:
      says: "sleep|flaky|hard wait|arbitrary|fixed"
      find: {call: [sleep, Sleep, Delay, waitForTimeout], is: in-test}
    makes a secret from a predictable random number:
      says: "random|predictable|secure"
      find: {call: ["random.*", Math.random, Random], inside: {function: ["*[tT]oken*", "*[sS]ecret*", "*[pP]assword*"]}}
    asks a repository or a database in a loop:
      says: "n 1|in a loop|in loop|batch|each item|one query"
      find: {call: ["find*By*", "Find*", findOne, findUnique, findById, query, execute, "Save*", save, fetch], is: in-loop}
    changes a collection in a loop over it:
      says: "while iterating|during iteration|modif|mutat"
      find: {pattern: '\bfor(?:each)?\b[^\n]*(?: in | : | of )([\w.]+)[:)](?:[^\n]*\n){1,4}?[^\n]*\b\1\.(?:remove|Remove|splice|pop)\(', pattern-is: regex}
    tests one value in a chain of three branches:
      says: "polymorph|open closed|if else|elif|grow|strategy|dispatch"
      find: {pattern: '\bif \(?([\w.]+) (?:===?|is|instanceof) (?:(?:[^\n]*\n){1,4}?[^\n]*\b(?:elif|else if) \(?\1 ){2}', pattern-is: regex}
    reaches through a chain of objects:
      says: "demeter|train wreck|reaching|one dot"
      find: {pattern: '\b(?!self\b|this\b)[a-z]\w*(?:\.[a-zA-Z_]\w*(?:\(\))?){3}', pattern-is: regex}
    compares a secret with `==`:
      says: "timing|constant time"
      find: {pattern: '(?i)(?:token|secret|signature|key|hash|digest)\w* [=!]==? (?![''"\d]|null|none|undefined)', pattern-is: regex}
    compares a value with `true` or `false`:
      says: "boolean|bool|redundant"
      find: {pattern: ' ===? (?:true|false)\b', pattern-is: regex}
    skips a test:
      says: "skip|ignor|disabl"
      find: {pattern: '@(?:Disabled|Ignore)\b|\[Ignore\b|\b(?:it|test|mark)\.skip\b|\bSkip = "', pattern-is: regex}
    allows any origin:
      says: "cors|origin"
      find: {pattern: '(?i)origins?\W{1,5}\*[''"]|\bAllowAnyOrigin\b', pattern-is: regex}
    runs a query in which nothing limits the rows:
      says: "unbounded|paginat|all records|all rows|entire table|no limit"
      find: {call: [findAll, findMany, collect], args: 0, unless: [from: [take, limit, stream, iter]]}
  python:
    nests conditions three deep: &nests
      says: "nest|guard clause|early return|arrow"
      find:
        syntax:
          kind: if_statement
          inside: {inside: {kind: if_statement, field: consequence, inside: {inside: {kind: if_statement, field: consequence}}}}
    has a conditional expression inside another: &conditional
      says: "ternar|nested conditional"
      find: {syntax: {kind: conditional_expression, has: {kind: conditional_expression}}}
    throws a new error from a handler, without the one it caught:
      says: "stack|trace|error context|cause|chaining|original|inner|losing|loses|lost"
      find:
        syntax:
          kind: raise_statement
          has: {kind: call}
          not: {has: {field: cause, pattern: $_}}
          inside: {kind: except_clause, stopBy: end}
    tests for a key and then reads it:
      says: "lbyl|look before|eafp|dict get|dict default|double lookup"
      find: {pattern: '\bif (\S+) in ([\w.]+):\s+[^\n]*\2\[\1\]', pattern-is: regex}
    has a comprehension with several loops or conditions:
      says: "complex|nested"
      find: {syntax: {kind: list_comprehension, has: {nthChild: 4}}}
    has `global`:
      says: global
      find: {syntax: {kind: global_statement}}
    compares with a literal by `is`:
      says: "identity|compar"
      find: {pattern: ' is (?:not )?[''"\d]', pattern-is: regex}
    gives a default with `or`:
      says: "truth|fals"
      find: {syntax: {pattern: $A or $B, has: {field: right, any: [kind: integer, kind: float]}}}
    assigns through two subscripts:
      says: "chained"
      find: {syntax: {kind: assignment, has: {field: left, kind: subscript, has: {field: value, kind: subscript}}}}
    has a class attribute that is a list, set or dictionary:
      says: "class attribute|class variable|shared"
      find: {syntax: {kind: assignment, regex: '^[a-z]\w* = (?:\[\]|\{\}|set\(\))$', inside: {inside: {inside: {kind: class_definition}}}}}
    loads data with `pickle` or a full YAML loader:
      says: "deserial|untrusted|unsafe|arbitrary"
      find: {call: [pickle.load, pickle.loads, yaml.load]}
    reads the clock with no time zone:
      says: "naive|timezone|time zone|utc|aware"
      find: {call: [datetime.now, datetime.utcnow], args: 0}
    checks input with `assert`:
      says: assert
      find: {syntax: {kind: assert_statement, inside: {kind: function_definition, stopBy: end}}, unless: [is: in-test]}
    has a parameter whose default is a list, set or dictionary:
      says: "mutable|default arg|default param|default value"
      kind: function
      evident: true
      find:
        syntax:
          any: [{kind: default_parameter}, {kind: typed_default_parameter}]
          has: {field: value, regex: "^(\\[|\\{|(list|dict|set)\\(\\)$)"}
    has a public function with a parameter that has no type:
      says: "untyped|type hint|no types"
      kind: function
      doubt: not all code needs types
      find: {function: "[!_]*", is: untyped, unless: [{is: in-test}, {is: in-function}]}
    compares with `None`, `True` or a type by `==`:
      says: "is none|compar|isinstance|type check|equal|identity"
      find: {pattern: '[=!]= (?:None|True|False)\b|\btype\(\w+\) (?:==|is) ', pattern-is: regex}
    formats text with `%` or `.format()`:
      says: "format|f string"
      find: {syntax: {any: [{kind: binary_operator, regex: '^["''].*["''] % '}, {kind: attribute, regex: '^["''].*["'']\.format$'}]}}
    annotates a collection without the type of its items:
      says: "generic|typed|type |types |bare|untyped|vague"
      find: {syntax: {kind: type, regex: '^(?:list|dict|set|tuple|List|Dict)$'}}
    uses the type `Any`:
      says: "any "
      find: {syntax: {kind: type, regex: ^Any$, not: {inside: {kind: type, stopBy: end}}}}
    uses an old form from `typing`:
      says: "union|old |legacy|modern|built in|builtin|syntax"
      find: {syntax: {kind: type, regex: '^(?:\w+\.)?(?:Optional|Union|List|Dict|Set|Tuple)\['}}
    has a public function with no return type:
      says: "return type|type hint|annotation"
      find: {syntax: {kind: function_definition, regex: '^(?:async )?def [a-z]', not: {has: {field: return_type, pattern: $_}}}, unless: [is: in-test]}
    imports inside a function:
      says: "inline import|import inside|imports inside|local import|module level|top of"
      find: {syntax: {any: [kind: import_statement, kind: import_from_statement], inside: {kind: function_definition, stopBy: end}}}
  typescript:
    nests conditions three deep: *nests
    has a conditional expression inside another: &ternary
      says: "ternar|nested conditional"
      find: {syntax: {kind: ternary_expression, has: {kind: ternary_expression}}}
    throws a new error from a handler, without the one it caught: &rethrows
      says: "stack|trace|error context|cause|chaining|original|inner|losing|loses|lost"
      find:
        syntax:
          kind: throw_statement
          regex: ^throw new
          not: {regex: '[(,:]\s*(?:e|ex|err|error|t|\w*[eE]xception|cause)\s*[,)}]'}
          inside: {kind: catch_clause, stopBy: end}
    uses the type `any`:
      says: "any "
      doubt: ""
      find: {syntax: {kind: predefined_type, regex: "^any$"}}
    casts the result of a call with `as`:
      says: "cast|assertion"
      doubt: some results have no better type
      find: {syntax: {kind: as_expression, has: {kind: call_expression}, not: {regex: "as const$"}}}
    asserts with `!` that a value is there:
      says: non null
      doubt: ""
      find: {syntax: {kind: non_null_expression}}
    renders an element after a count and `&&`:
      says: "falsy|renders 0|conditional render"
      doubt: the value may never be 0
      find:
        syntax:
          pattern: "$A && $B"
          inside: {regex: '^\{'}
          constraints: {A: {regex: "(?i)^[\\w.?]*(count|length|total|size|amount|num\\w*)$"}}
    defines a component inside another:
      says: "inside|nested|inner"
      kind: function
      doubt: ""
      find: {function: "[A-Z]*", contains: {is: element}, inside: {function: "[A-Z]*"}}
    copies an object or array with a spread in a loop:
      says: "spread"
      kind: use
      doubt: the copies may be small
      find: {any: [is: object, is: list], is: open, if: [any: [is: in-loop, inside: {function: "*", role: reduce}]]}
    calls a `…Sync()` function inside a function:
      says: "sync |synchronous|blocking"
      kind: use
      doubt: the function may run only at start-up
      find: {call: "*Sync", is: in-function, unless: [is: in-test]}
    gives each element of a list a new function:
      says: "new function|inline function|inline arrow|new callback"
      kind: use
      doubt: the element may not be memoised
      find: {arg: "*", of: {is: element}, is: [function, in-function], inside: {function: "*", role: map}, unless: [is: in-variable]}
    has a callback that only copies a value into state:
      says: "derived|derive |redundant state"
      kind: use
      doubt: the state may have to lag behind
      find:
        syntax:
          all:
            - has: {field: function, regex: Effect$}
            - has:
                field: arguments
                all:
                  - has: {kind: array, regex: '\w'}
                  - has:
                      kind: arrow_function
                      has:
                        kind: statement_block
                        has:
                          kind: expression_statement
                          regex: '^set[A-Z]\w*\('
                          not:
                            any:
                              - follows: {stopBy: end, regex: '^[^/{]'}
                              - precedes: {stopBy: end, regex: '^[^/}]'}
          kind: call_expression
    declares a variable with `var`:
      says: "var |const|scop"
      find: {syntax: {kind: variable_declaration}}
    compares with `==`:
      says: "equality|coerc|loose|strict"
      find: {syntax: {any: [pattern: $A == $B, pattern: $A != $B], not: {regex: null$}}}
    gives a default with `||`:
      says: "nullish|falsy"
      find: {syntax: {pattern: $A || $B, has: {field: right, any: [kind: number, kind: string, kind: "true"]}}}
    exports a function with no return type:
      says: "return type"
      find: {syntax: {kind: function_declaration, regex: 'function [a-z]\w*[(<]', inside: {kind: export_statement}, not: {has: {field: return_type, pattern: $_}}}}
    chains `.then()` calls:
      says: "then|chain|async await|callback"
      find: {call: then, receiver: {call: then}}
    re-exports everything with `*`:
      says: "barrel|re export|wildcard|tree shak"
      find: {pattern: '^export \* from', pattern-is: regex}
    switches the type checker off:
      says: "ts ignore|suppress|as any|as unknown|double"
      find: {pattern: '@ts-ignore|\bas (?:any|unknown as)\b', pattern-is: regex}
    writes a value into the page as HTML:
      says: "xss|sanitiz|innerhtml|dangerously|escap"
      find: {pattern: '(?:__html:|\.innerHTML \+?=) *+(?![''"]|.*(?:[sS]anitiz|stringify))', pattern-is: regex}
    uses an index as a key:
      says: "index|key"
      find: {pattern: '\bkey=\{(?:i|idx|index)\}', pattern-is: regex}
    has `enum`:
      says: enum
      doubt: ""
      find: {words: enum}
    has `namespace`:
      says: namespace
      find: {syntax: {kind: internal_module}}
    waits for a fixed time:
      says: "arbitrary|sleep|flaky|race condition"
      find: {call: setTimeout, inside: {call: Promise, is: awaited}}
    gives an element an object written in place:
      says: "inline object|inline style|inline prop|new object|object literal"
      find: {arg: "*", of: {call: "[A-Z]*", is: element}, is: object, unless: [is: in-variable]}
    gives an element a function written in place:
      says: "anonymous|inline|recreated"
      find: {arg: "*", of: {call: "[A-Z]*", is: element}, is: function, unless: [is: in-variable]}
    sets state in a loop:
      says: "loop|multiple re render"
      find: {call: "set[A-Z]*", is: free, any: [is: in-loop, inside: {function: "*", role: [forEach, map]}]}
    builds class names in a template:
      says: "cn |clsx|conditional class|dynamic class"
      find: {arg: className, is: template}
    annotates the result of a hook:
      says: "annotation|infer"
      find: {syntax: {kind: variable_declarator, all: [has: {field: type, pattern: $_}, has: {field: value, regex: '^use[A-Z]'}]}}
    reads the clock or a random number as it renders:
      says: "hydrat|server vs client|impure|non deterministic"
      find: {call: [Date, Date.now, Math.random], inside: {call: "*", is: element}, unless: [inside: {function: "*", is: passed}]}
    handles clicks on an element that is no button:
      says: "button|accessib|semantic|keyboard|div"
      find: {call: [div, span], is: element, has: onClick, lacks: role}
    has an image with no `alt`:
      says: "alt "
      find: {call: [img, Image], is: element, lacks: alt}
    has an image with no size:
      says: "dimension|layout shift|cls |width"
      find: {call: img, is: element, lacks: [width, height, style, className]}
    writes a colour or a length into a class name:
      says: "arbitrary|hardcod|hard cod|token|semantic|magic|raw "
      find: {is: text, matches: '\b[a-z]+-\[(?:#|rgb|hsl|var\(--color|\d+px)'}
    calls a hook in a loop or under a condition:
      says: "hook|conditional"
      find: {syntax: {kind: call_expression, regex: '^use[A-Z]\w*[(<]', inside: {any: [kind: if_statement, kind: for_statement, kind: for_in_statement, pattern: $_.map($_)], stopBy: end}}}
    fetches data in an effect:
      says: "fetch|waterfall|client side"
      find: {call: ["fetch*", axios.get], inside: {call: useEffect}}
    starts something in an effect and never stops it:
      says: "clean|leak"
      find: {call: useEffect, contains: [addEventListener, setInterval, subscribe], unless: [contains: [removeEventListener, clearInterval, "unsub*", abort], contains: {function: "*", is: returned}]}
    has an effect with no list of dependencies:
      says: "dependenc|deps|every render|infinite"
      find: {call: useEffect, args: 1}
    sets state from its own last value:
      says: "stale|functional|updater|previous"
      find: {pattern: '(?i)\bset(\w+)\((?:\[?\.\.\.\1\b|\{ ?\.\.\.\1\b|\1 [-+]|!\1\b)', pattern-is: regex}
    throws something that is no `Error`:
      says: "throw|string"
      find: {syntax: {kind: throw_statement, has: {any: [kind: string, kind: template_string, kind: object]}}}
    copies a value by way of JSON:
      says: "clon|cop"
      find: {syntax: JSON.parse(JSON.stringify($_))}
    changes state in place:
      says: "mutat|immutab"
      find: {call: [push, pop, splice, sort, reverse, shift, unshift], receiver: {is: item, receiver: {call: useState}}}
    has an async function that awaits nothing:
      says: "unnecessary async|without await|no await|needless async"
      find: {function: "?*", is: async, unless: [contains: {is: awaited}]}
  csharp:
    nests conditions three deep: *nests
    has a conditional expression inside another: *conditional
    throws a new error from a handler, without the one it caught: *rethrows
    queries the database synchronously:
      says: "async|block|sync"
      find: {pattern: '\b_?(?:db|\w*[cC]ontext)\.(?:SaveChanges|[A-Z]\w+s\b[^;]*\.(?:ToList|FirstOrDefault))\(', pattern-is: regex}
    changes the case of text to compare it:
      says: "comparison|tolower|case|ordinal"
      find: {pattern: '\.To(?:Lower|Upper)\w*\(\)(?: [=!]=|\.(?:Contains|Equals|StartsWith|EndsWith)\()', pattern-is: regex}
    has a function that is `async void`:
      says: async void
      kind: function
      evident: true
      find:
        function: "?*"
        is: async
        unless:
          - any: [typed: "*", has: {typed: "*EventArgs"}, function: On*, {args: 2, has: {typed: object}}, is: passed]
          - syntax: {kind: method_declaration, has: {kind: modifier, regex: override}}
    has a public async method that takes no `CancellationToken`:
      says: cancel
      find: {syntax: {kind: method_declaration, regex: '^public (?:\w+ )?async ', not: {any: [regex: '^public override', has: {field: parameters, regex: Cancellation|Context}]}}}
    has a class that is not `sealed`:
      says: "seal|unseal"
      find: {pattern: '\b(?:public|internal) class\b', pattern-is: regex}
    has a struct that is not `readonly`:
      says: "readonly|mutable struct"
      find: {pattern: '\b(?:public|internal) (?:record )?struct\b', pattern-is: regex}
    has a property with a public setter:
      says: "mutable|immutab|setter|anemic|encapsulat"
      find: {pattern: '\bpublic [^\n(]+\{ get; set; \}', pattern-is: regex}
    rethrows with `throw ex`, which resets the stack trace:
      says: "stack|rethrow|re throw"
      find: {syntax: {kind: throw_statement, has: {kind: identifier}, inside: {kind: catch_clause, stopBy: end}}}
    returns a `List` from a public member:
      says: "mutable|readonly|read only|return list|expos"
      find: {pattern: '\bpublic (?:async )?(?:Task<)?List<[^\n=(]*> \w+(?:\(| \{| =>)', pattern-is: regex}
    passes `CancellationToken.None`:
      says: cancel
      find: {member: CancellationToken.None}
    has `stackalloc` in a loop:
      says: stackalloc
      find: {words: stackalloc, is: in-loop}
    has an implicit conversion:
      says: implicit
      find: {words: implicit operator}
    has an abstract class:
      says: "inherit|abstract|composition"
      find: {words: abstract class}
    has `dynamic`:
      says: dynamic
      find: {words: dynamic}
    casts a value:
      says: "cast"
      find: {syntax: {kind: cast_expression, regex: '^\([A-Z]'}}
    silences a null warning with `!`:
      says: "null"
      find: {syntax: {kind: postfix_unary_expression, regex: '!$'}}
    locks on `this`, a type or a string:
      says: lock
      find: {pattern: '\block ?\((?:this\)|typeof|")', pattern-is: regex}
    reads the system clock:
      says: "datetime|clock|timeprovider|time provider"
      find: {member: [DateTime.Now, DateTimeOffset.Now]}
  java:
    nests conditions three deep: *nests
    has a conditional expression inside another: *ternary
    throws a new error from a handler, without the one it caught: *rethrows
    injects into a field:
      says: "field injection|autowired|constructor injection"
      find: {syntax: {kind: field_declaration, regex: '^@(?:Autowired|Inject)\b'}, unless: [is: in-test]}
    gets from an `Optional` without a test:
      says: "optional|nosuchelement|orelse"
      find: {call: get, args: 0, receiver: {call: ["find*"], unless: [then: [isPresent, isEmpty]]}}
    keeps an `Optional` in a field or a parameter:
      says: optional
      find: {syntax: {any: [kind: field_declaration, kind: formal_parameter], has: {field: type, regex: ^Optional<}}}
    uses an old class for dates:
      says: "date|thread safe|legacy"
      find: {call: [SimpleDateFormat, Date, Calendar.getInstance]}
    has `synchronized`:
      says: synchronized
      find: {words: synchronized}
    puts `@Data` on an entity:
      says: "entit|jpa|lombok"
      find: {class: "*", role: Data, if: [role: Entity]}
    starts a thread of its own:
      says: "thread|executor"
      find: {call: Thread, is: new}
    compares text with `==`:
      says: "equal|compar|reference"
      find: {syntax: {kind: binary_expression, regex: '[=!]= "|" [=!]=', has: {kind: string_literal}}}
    uses a collection without the type of its items:
      says: "raw |generic"
      find: {syntax: {kind: type_identifier, regex: '^(?:List|Map|Set|ArrayList|HashMap)$', not: {inside: {kind: generic_type}}}}
    makes a `BigDecimal` from a `double`:
      says: "precision|double|float|decimal"
      find: {syntax: {pattern: new BigDecimal($N), constraints: {N: {kind: decimal_floating_point_literal}}}}
  rust:
    panics:
      says: panic
      find: {syntax: {kind: macro_invocation, regex: ^panic!, not: {inside: {kind: mod_item, stopBy: end}}}, unless: [is: in-test]}
    has an `unsafe` block with no `SAFETY` comment:
      says: "safety|justif|undocumented"
      find:
        syntax:
          kind: unsafe_block
          not: {inside: {stopBy: end, kind: block, has: {kind: line_comment, regex: "(?i)safety"}}}
    takes a `String` or a `Vec` that it only reads:
      says: "owner|borrow|str |alloc|slice"
      find: {syntax: {kind: function_item, all: [has: {field: parameters, has: {regex: '^\w+: (?:String$|Vec<)', has: {field: pattern, pattern: $P}}}, not: {has: {stopBy: end, pattern: $P, not: {inside: {any: [kind: parameter, kind: token_tree, kind: reference_expression, {kind: field_expression, not: {regex: '\.into'}}]}}}}]}}
    takes a `&String` or a `&Vec`:
      says: "slice|str |vec|flexib|borrow"
      find: {syntax: {kind: parameter, regex: ': &(?:String$|Vec<)'}}
    spawns a task for each item, with nothing to bound them:
      says: "unbounded|back pressure|limit"
      find: {call: spawn, is: in-loop, unless: [file: ["acquire*", buffer_unordered]]}
    joins a string to itself with `+`:
      says: "concatenat|string|o n"
      find: {pattern: '\b(\w+) = \1 \+ &', pattern-is: regex}
    clones a value only to lend it:
      says: "clon"
      find: {pattern: '&[\w.]+\.clone\(\)|\blet (\w+) = [\w.]+\.clone\(\);[^;]*&\1\b', pattern-is: regex}
    unwraps a result:
      says: "unwrap|panic|crash"
      find: {syntax: {pattern: $_.unwrap(), not: {any: [regex: 'lock\(\)', inside: {kind: mod_item, stopBy: end}]}}, unless: [is: in-test]}
    throws a result away with `let _`:
      says: "ignor|silent|discard|swallow"
      find: {syntax: {kind: let_declaration, regex: '^let _ = .*\('}}
    has a `_` arm that does nothing:
      says: "wildcard|exhaustive|catch all|variant"
      find: {syntax: {kind: match_arm, regex: '^_ => (?:\{\s*\}|\(\))'}}
    holds a lock across an `.await`:
      says: "across|held|holding"
      find: {syntax: {kind: let_declaration, regex: '\.lock\(\)(?:\.await|\.unwrap\(\)|\?)?;$', precedes: {regex: '\.await', stopBy: {regex: '^drop\('}}}}
    collects items only to count them or loop over them:
      says: "collect|intermediate"
      find: {pattern: '\.collect::<Vec<_>>\(\)\s*\.(?:len|iter|into_iter)\(|let (\w+): Vec<_> = [^;]*collect\(\);\s*(?:for \w+ in \1\b|.*\b\1\.len\(\))', pattern-is: regex}
    has an error type that callers cannot match on:
      says: "stringly|string error|dyn error|match on|typed error|thiserror|opaque"
      find: {pattern: '-> Result<.*, (?:String|Box<dyn [\w:]*Error.*>)> \{', pattern-is: regex}
