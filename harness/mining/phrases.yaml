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
  require: "require|commonjs|esm"

cleanup:
  about: "clos|context manager|cleanup|dispos|async with"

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
  positional: "positional|keyword"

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
  many_mistakes: '(?i)patterns|mistakes|pitfalls|^$'

# Single words, separated by spaces.
words:
  filler: "wrong incorrect bad anti pattern common mistak a an the is are it of on in to as and with for from"
  vague: "name type key id client value data async"
  any_title: >-
    acceptance criteria sdk api client library guide notes checklist review rules the and for with from how our python
    java typescript javascript rust net node http data service services
  # What authors call their sample tables, models and helpers. Other code has other names there.
  tables: "user post blog todo person article book product foo"
  samples: >-
    user post blog todo person article book product foo bar baz my your some something item data order comment profile
    customer thing stuff example sample custom list arr array name number value row input text
  # Ways to see a long-running operation through, and to block on a task.
  waiters: "wait done cancel add_done_callback continuation_token HasCompleted UpdateStatus"
  blockers: "Result Wait GetAwaiter block blockFirst blockLast"
  # What every program of some platform imports or reads.
  platform: "fs path os http https crypto window document localStorage navigator sys re time System"
  keywords: "return if for while await async new const let var public private"
  bannable: "enum lock implicit stackalloc goto dynamic synchronized global nonlocal unsafe volatile namespace"

# Ready rules, in the language of rules.yaml, each with the phrases that call for it. One that is `evident` is an error
# however the author words it, and one with a `doubt` is a warning.
stock:
  async_void:
    says: async void
    in: csharp
    kind: function
    message: has a function that is `async void`
    evident: true
    find:
      function: "?*"
      is: async
      unless:
        - any: [typed: "*", has: {typed: "*EventArgs"}, function: On*, args: 2, is: passed]
        - syntax: {kind: method_declaration, has: {kind: modifier, regex: override}}
  awaited_twice:
    says: "twice|multiple times|more than once"
    kind: await
    message: awaits one `ValueTask` twice
    find: {call: "*", typed: ValueTask, is: awaited-twice}
  logged_secret:
    says: "log |logs |logging|print"
    kind: use
    message: "logs or prints a key, token or password"
    evident: true
    find: {member: "*", is: [secret-name, logged]}
  waterfall:
    says: "sequential|waterfall|parallel|one after"
    kind: use
    message: awaits independent calls one after another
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
  await_in_loop:
    says: "sequential|parallel|n 1|in a loop|in loop|one by one"
    kind: use
    message: awaits a call in a loop
    doubt: a loop may have a good reason to
    find: {call: "*", is: [awaited, in-loop], unless: [{call: [sleep, Delay]}, {is: tested}]}
  joined_in_loop:
    says: "concatenat|string|o n"
    kind: use
    message: adds to a string in a loop
    doubt: the loop may be short
    find: {is: grown}
  mutable_default:
    says: "mutable|default"
    in: python
    kind: function
    message: "has a parameter whose default is a list, set or dictionary"
    evident: true
    find:
      syntax:
        any: [{kind: default_parameter}, {kind: typed_default_parameter}]
        has: {field: value, regex: "^(\\[|\\{|(list|dict|set)\\(\\)$)"}
  mutated_parameter:
    says: mutat
    kind: use
    message: assigns to a member of a parameter
    doubt: the function may be meant to change it
    find: {member: "*", is: assigned, receiver: {is: parameter}, unless: [{member: current}]}
  any:
    says: "any "
    in: typescript
    kind: wording
    message: uses the type `any`
    find: {syntax: {kind: predefined_type, regex: "^any$"}}
  cast:
    says: "cast|assertion"
    in: typescript
    kind: wording
    message: casts the result of a call with `as`
    doubt: some results have no better type
    find: {syntax: {kind: as_expression, has: {kind: call_expression}, not: {regex: "as const$"}}}
  non_null:
    says: non null
    in: typescript
    kind: wording
    message: "asserts with `!` that a value is there"
    find: {syntax: {kind: non_null_expression}}
  falsy_element:
    says: "falsy|renders 0|conditional render"
    in: typescript
    kind: wording
    message: "renders an element after a count and `&&`"
    doubt: the value may never be 0
    find:
      syntax:
        pattern: "$A && $B"
        inside: {kind: jsx_expression}
        constraints: {A: {regex: "(?i)^[\\w.?]*(count|length|total|size|amount|num\\w*)$"}}
  inner_component:
    says: "inside|nested|inner"
    in: typescript
    kind: function
    message: defines a component inside another
    find: {function: "[A-Z]*", contains: {is: element}, inside: {function: "[A-Z]*"}}
  star_import:
    says: "wildcard|star import|import "
    in: python java rust
    kind: import-form
    message: "imports everything with `*`"
    find:
      pattern: "^(?:from \\S+ import |import [\\w.]+\\.|use (?!super)[\\w:]+::)\\*"
      pattern-is: regex
  static_field:
    says: "readonly|final "
    in: csharp java
    kind: wording
    message: has a `static` field that can be reassigned
    doubt: the field may have to change
    find:
      pattern: "\\bstatic (?!readonly |final |const )[\\w<>,.?\\[\\] ]{1,80} \\w+ =(?!>)"
      pattern-is: regex
  nested_quantifier:
    says: "quantifier|backtrack|redos"
    kind: value
    message: has a regex with a quantifier inside a quantifier
    find:
      pattern: "\\((?:\\?:)?(?:\\\\?[\\w.]|\\[[^\\]\\n]{1,40}\\])[+*](?:\\\\?\\w\\?)?\\)[+*]"
      pattern-is: regex
  untyped:
    says: "untyped|type hint|no types"
    in: python
    kind: function
    message: has a public function with a parameter that has no type
    doubt: not all code needs types
    find: {function: "[!_]*", is: untyped, unless: [{is: in-test}, {is: in-function}]}
  search_in_loop:
    says: "o n|nested iteration|nested loop|quadratic|linear search|repeated lookup"
    kind: use
    message: searches a list in a loop
    doubt: the list may be short
    find:
      call: [find, findIndex, filter, includes, indexOf, index, First, FirstOrDefault, Any]
      any: [is: in-loop, inside: {function: "*", role: [map, forEach, filter, flatMap, reduce, Select]}]
      unless: [from: {is: item}, receiver: {is: string}]
  regex_in_loop:
    says: "regex|regular expression"
    kind: use
    message: builds a regex in a loop
    doubt: the pattern may differ each time
    find: {call: [RegExp, Regex, re.compile, Pattern.compile], is: in-loop}
  try_in_loop:
    says: "tight loop|error handling in loop|try catch in"
    kind: use
    message: has a `try` in a loop
    doubt: each item may need its own handler
    find: {catch: "*", is: in-loop}
  spread_in_loop:
    says: "spread"
    in: typescript
    kind: use
    message: copies an object or array with a spread in a loop
    doubt: the copies may be small
    find: {any: [is: object, is: list], is: open, if: [any: [is: in-loop, inside: {function: "*", role: reduce}]]}
  endless_loop:
    says: "unbounded|infinite|endless"
    kind: wording
    message: has a loop with no bound
    doubt: it may end in another way
    find: {pattern: '\bwhile ?\(?(?:true|True)\b', pattern-is: regex}
  sync_io:
    says: "sync |synchronous|blocking"
    in: typescript
    kind: use
    message: calls a `…Sync()` function inside a function
    doubt: the function may run only at start-up
    find: {call: "*Sync", is: in-function, unless: [is: in-test]}
  inline_callback:
    says: "new function|inline function|inline arrow|new callback"
    in: typescript
    kind: use
    message: gives each element of a list a new function
    doubt: the element may not be memoised
    find: {arg: "*", of: {is: element}, is: [function, in-function], inside: {function: "*", role: map}, unless: [is: in-variable]}
  module_environment:
    says: "module scope|module level|module load|import time"
    kind: use
    message: reads an environment variable as the module loads
    doubt: the value may be known by then
    find: {member: "*", receiver: {member: [env, environ]}, unless: [is: in-function]}
  mirrored_state:
    says: "derived|derive |redundant state"
    in: typescript
    kind: use
    message: has a callback that only copies a value into state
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
