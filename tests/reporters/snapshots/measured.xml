<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="harness" tests="10" failures="2" errors="4" time="61.500">
  <testsuite name="shop (small)" tests="3" failures="1" errors="1" time="0.000">
    <properties>
      <property name="mode" value="copilot" />
      <property name="model" value="small" />
      <property name="run_id" value="20270102-abc" />
      <property name="avg_score" value="91.3" />
    </properties>
    <testcase classname="shop (small)" file="scenarios/shop/scenarios.yaml" name="connect" time="0.000">
      <failure message="`Client` takes `endpoint`, not `url`" type="argument-1a2b3c">FAIL connect  score 82.5
  repeats: 2 of 3 scored, 1 passed; 95% interval of the mean 41 to 100
  without the skill: score 45
  answer:3:17: error: `Client` takes `endpoint`, not `url` [argument-1a2b3c]
    write instead (scenarios/shop/acceptance-criteria.md:12):
      | client = Client(
      |     endpoint=address,
      | )</failure>
    </testcase>
    <testcase classname="shop (small)" file="scenarios/shop/scenarios.yaml" name="connect repeat 3">
      <error message="timed out after 300 s">timed out after 300 s</error>
    </testcase>
    <testcase classname="shop (small)" file="scenarios/shop/scenarios.yaml" name="orders" time="0.000">
      <system-out>PASS orders  score 100</system-out>
    </testcase>
    <system-out>mean 91.3 (95% interval 72 to 100)
1 of 2 scored answers passed</system-out>
  </testsuite>
  <testsuite name="shop (large)" tests="2" failures="0" errors="0" time="0.000">
    <properties>
      <property name="mode" value="copilot" />
      <property name="model" value="large" />
      <property name="run_id" value="20270102-abc" />
      <property name="avg_score" value="100" />
    </properties>
    <testcase classname="shop (large)" file="scenarios/shop/scenarios.yaml" name="connect" time="0.000">
      <system-out>PASS connect  score 100</system-out>
    </testcase>
    <testcase classname="shop (large)" file="scenarios/shop/scenarios.yaml" name="orders" time="0.000">
      <system-out>PASS orders  score 100</system-out>
    </testcase>
  </testsuite>
  <testsuite name="mail (small)" tests="1" failures="0" errors="1" time="0.000">
    <properties>
      <property name="mode" value="copilot" />
      <property name="model" value="small" />
      <property name="run_id" value="20270102-abc" />
      <property name="avg_score" value="n/a" />
    </properties>
    <testcase classname="mail (small)" name="send">
      <error message="timed out after 300 s">timed out after 300 s</error>
    </testcase>
  </testsuite>
  <testsuite name="mail (large)" tests="1" failures="0" errors="0" time="0.000">
    <properties>
      <property name="mode" value="copilot" />
      <property name="model" value="large" />
      <property name="run_id" value="20270102-abc" />
      <property name="avg_score" value="95" />
    </properties>
    <testcase classname="mail (large)" file="scenarios/shop/scenarios.yaml" name="send" time="0.000">
      <system-out>PASS send  score 95
  scenarios/shop/scenarios.yaml:4: warning: missing: close [expected:close]</system-out>
    </testcase>
    <system-out>No acceptance criteria were found.</system-out>
  </testsuite>
  <testsuite name="harness" tests="3" failures="1" errors="2" time="0.000">
    <testcase classname="harness" name="Unreadable">
      <error message="scenarios/cart/scenarios.yaml:3: unknown key `forbiden_patterns`" />
    </testcase>
    <testcase classname="harness" name="Stopped">
      <error message="--max-requests 16 was reached" />
    </testcase>
    <testcase classname="harness" name="shop:connect (small)">
      <failure message="regression: 100 → 82.5, -17.5 (95% interval -30 to -5); new errors: argument-1a2b3c" />
    </testcase>
  </testsuite>
</testsuites>
