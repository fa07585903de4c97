# Names that mean the same in any code. Each list is separated by spaces.

# From the languages themselves, and never the mistake in an example.
everyday: >-
  print println printf log warn error info debug Console WriteLine Write System out err console logger len str int float
  bool dict list set tuple range enumerate isinstance format super self String string Object Exception Error Task
  Promise List ArrayList Arrays asList of Map HashMap Optional ToString toString equals Equals getMessage Message
  environ getenv env process GetEnvironmentVariable Uri URL JSON Math os json asyncio None Some Ok Err Default
  LogInformation Delay sleep exit ___ () _ __
# Everyday names that are a library's own class wherever they are called, or its own method on its objects.
also_classes: "Message Task"
also_methods: "list set error env dict json range Map List"
# Members so common that they say nothing about the object that has them.
of_any_object: >-
  get set put add pop push append insert extend remove delete clear update copy count index keys values items find
  filter map sort reverse join split replace slice has size length name id type value data text status read write open
  close flush send start stop run wait on
# The standard libraries' working vocabulary. Right code is full of these, so only their context can be wrong.
standard: >-
  open sorted sum min max any all zip next iter type getattr hasattr strip lower upper startswith endswith loads dumps
  load dump append extend items keys values join split replace pop find filter map reduce forEach some every includes
  indexOf findIndex concat slice splice push shift sort reverse flat flatMap trim toLowerCase toUpperCase substring
  match test parse stringify entries assign then catch finally fetch setTimeout setInterval Date RegExp Set Array Number
  Boolean parseInt length now addEventListener querySelector getItem setItem style classList Add AddRange Remove
  Contains ContainsKey TryGetValue Count Length Any All Where Select SelectMany First FirstOrDefault Single
  SingleOrDefault Last OrderBy GroupBy Sum ToList ToArray ToDictionary Dictionary HashSet Substring IndexOf Replace
  Split Trim ToLower ToUpper StartsWith EndsWith Format Join Concat Parse Match Matches IsMatch Regex GetBytes Run Now
  Append StringBuilder add put contains containsKey size isEmpty stream collect valueOf AsSpan ToCharArray clone collect
  to_string to_owned iter into_iter insert push_str expect Vec
# Those of them that are functions. A method of the same name is somebody's own.
standard_functions: "open fetch sorted sum min max zip type"
# Methods that run their callback once for each item.
iterators: "map forEach filter flatMap reduce some every find ForEach Select Where for_each"
mutators: "sort reverse splice push pop shift append extend insert remove clear"
# Too vague to say what an object is. Beside other names in `on`, they match only an undefined variable.
any_object: "client result"
collectors: "append push add Add gather submit"
logging: "log logger logging print println console"
makers: "get create build from new"
closers: "close aclose Close CloseAsync Dispose DisposeAsync dispose __aexit__"
# Where Python packages keep the async twins of their classes.
async_modules: "aio asyncio"
environment: "environ getenv env GetEnvironmentVariable"
catch_all: "Exception BaseException Throwable RuntimeException"
error_text: "message Message getMessage printStackTrace stack StackTrace ToString"
# Functions that start with one of these words run once.
sets_up: "main init setup configure constructor initialize initialise start"
test_calls: "test it describe beforeEach beforeAll"
test_decorators: "Test Fact Theory TestMethod TestCase ParameterizedTest test fixture"

secrets: "secret password passwd pwd token credential credentials apikey authorization"
secret_keys: "api account access subscription secret primary master private shared admin auth"
credential_kinds: "key secret sas password"
harmless_tokens: "continuation page next sync cancellation lock skip stop"
token_starts: "eyJ sk-"
addresses: "endpoint url uri host address namespace server base"
url_types: "Uri URI URL Url"
