<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="harness (mock run)" tests="6" failures="1" errors="3" time="0.240">
  <testsuite name="shop" tests="5" failures="1" errors="2" time="0.000">
    <properties>
      <property name="mode" value="mock" />
      <property name="avg_score" value="86.7" />
    </properties>
    <testcase classname="shop" file="scenarios/shop/scenarios.yaml" name="connect" time="0.000">
      <failure message="`Client` takes `endpoint`, not `url`" type="argument-1a2b3c">FAIL connect  score 65
  scenarios/shop/scenarios.yaml:9: error: `Client` takes `endpoint`, not `url` [argument-1a2b3c]
    write instead (scenarios/shop/acceptance-criteria.md:12):
      | client = Client(
      |     endpoint=address,
      | )</failure>
    </testcase>
    <testcase classname="shop" file="scenarios/shop/scenarios.yaml" name="mended" time="0.000">
      <system-out>PASS mended  score 95
  rounds: 60 → 95, best is round 2; stopped because the score is high enough
  scenarios/shop/scenarios.yaml:4: warning: missing: close [expected:close]</system-out>
    </testcase>
    <testcase classname="shop" file="scenarios/shop/scenarios.yaml" name="config" time="0.000">
      <system-out>PASS config  score 100
Syntax was not checked.</system-out>
    </testcase>
    <testcase classname="shop" name="first">
      <error message="there is no mock_response">there is no mock_response</error>
    </testcase>
    <testcase classname="shop" name="second">
      <error message="there is no mock_response">there is no mock_response</error>
    </testcase>
    <system-out>The suites' own mock answers were judged, so this says nothing about a model. No model could be reached: no token was found
first try 75, after feedback 86.7</system-out>
  </testsuite>
  <testsuite name="harness" tests="1" failures="0" errors="1" time="0.000">
    <testcase classname="harness" name="Mock run">
      <error message="The suites' own mock answers were judged, so this says nothing about a model. No model could be reached: no token was found" />
    </testcase>
  </testsuite>
</testsuites>
