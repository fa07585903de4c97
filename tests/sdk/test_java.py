"""Java against a jar from a local repository, with the real Maven and javac."""

import shutil

import pytest

from tests.support.feeds import (
    api_findings,
    assert_lint_finds_the_marks,
    judge_replies,
    marked_findings,
    maven_feed,
    ralph_repairs,
)

SOURCES = {
    "ShopClient.java": """
        package com.acme.shop;
        import com.acme.shop.models.*;
        public class ShopClient {
            public ShopClient(String key) {}
            public PlacedOrder placeOrder(String item, int count) { return null; }
            public java.util.List<PlacedOrder> listOrders() { return null; }
            public Carts getCarts() { return null; }
            @Deprecated public void buy(String item) {}
            void reset() {}
            public static class Carts { public void createCart() {} }
        }""",
    "PlacedOrder.java": """
        package com.acme.shop.models;
        public class PlacedOrder { public enum State { OPEN, PAID } public String getId() { return ""; } }""",
    "Stocked.java": "package com.acme.shop; public @interface Stocked { int count() default 0; }",
}
START = 'import com.acme.shop.ShopClient; ShopClient shop = new ShopClient("key");'
REPLIES = {
    "whole file": """
        package org.example;
        import com.acme.shop.*;
        import com.acme.shop.Basket; // error: Basket
        import com.acme.shop.PlacedOrder; // error: PlacedOrder
        import com.acme.shop.batch.Batch; // warning: com.acme.shop.batch
        import static com.acme.shop.ShopClient.connect; // error: connect
        import com.acme.billing.Invoice;
        import org.example.util.Helper;
        @Stocked(amount = 1) // error: amount
        public class App {
            public static void main(String[] args) {
                new ShopClient(Helper.key())
                    .submitOrder("tea", 1); // error: submitOrder
            }
        }
    """,
    "statements": f"""
        {START}
        shop.placeOrder("tea"); // error: count
        shop.listOrders(1); // error: listOrders
        new ShopClient(); // error: key
        shop.listOrders().forEach(order -> order.getTotal()); // error: getTotal
        shop.listOrders().stream().map(PlacedOrder::getName); // error: getName
        Object state = PlacedOrder.State.CLOSED; // error: CLOSED
        shop.createCart(); // error: createCart
        shop.reset(); // error: reset
        shop.buy("tea"); // warning: buy
    """,
    "a class that may be the reader's": """
        import com.acme.shop.*;
        new ShopAsyncClient(new MyOwnThing()); // warning: ShopAsyncClient
    """,
    "not the package's fault": f"""
        {START}
        int id = shop.placeOrder(1, "tea").getId();
        shop.placeOrder(itemDefinedElsewhere, 1).getId();
        shop.placeOrder(/* ... */);
        shop.listOrders().getFirstInANewerJava();
        unknown.anything(new MyOwnThing().anything());
    """,
    "two files": """
        ```java
        package org.example.models;
        public record Item(String name) {}
        ```
        ```java
        package org.example;
        import com.acme.shop.ShopClient;
        public class Orders { void run(ShopClient shop) { shop.cancel(); } } // error: cancel
        ```
    """,
    "members alone": """
        import com.acme.shop.ShopClient;
        private final ShopClient shop;
        public Orders(ShopClient shop) {
            this.shop = shop;
            shop.open(); // error: open
        }
        public void run() {
            helper(shop.cancel()); // error: cancel
        }
    """,
}
DOCUMENT = f"""
    ```java
    {START}
    var order = shop.placeOrder("tea", 1);
    ```
    ```java
    void close(ShopClient other) {{ other.close(); }} // error: close
    order.getTotal(); // error: getTotal
    String order = "";
    ```
    ```java
    order.getId();
    shop.cancel(); // error: cancel
    ```
"""


@pytest.fixture(scope="module")
def feed(tmp_path_factory):
    return maven_feed(tmp_path_factory.mktemp("maven"), SOURCES)


def test_findings_are_exactly_the_marked_ones_and_nothing_runs(tmp_path, feed):
    results = judge_replies(tmp_path, feed, ["com.acme:shop:1.2.0"], "java", REPLIES)

    found = {name: api_findings(results[name]) for name in REPLIES}
    assert found == {name: marked_findings(reply) for name, reply in REPLIES.items()}
    said = {each["api"]["name"]: each for result in results.values() for each in result["findings"] if each.get("api")}
    assert "`submitOrder` is not a member of `ShopClient` in com.acme:shop 1.2.0" in said["submitOrder"]["message"]
    assert said["createCart"]["api"]["nearest"] == "getCarts().createCart"
    assert "import com.acme.shop.models.PlacedOrder;" in said["PlacedOrder"]["suggestion"]
    assert not feed.trace.exists()


def test_install_pins_the_newest_stable_release_and_names_one_that_is_absent(harness, feed):
    scenarios = [{"name": "a", "prompt": "Go."}]
    harness.skill("shop", scenarios, packages=["com.acme:shop"])
    assert harness("install", "shop", **feed.environment).status == 0
    assert "com.acme:shop:1.2.0" in (harness.root / "harness.lock").read_text()

    harness.skill("shop", scenarios, packages=["com.acme:shop:9.9"])
    ran = harness("install", "shop", **feed.environment, MAVEN_ARGS="--offline")
    assert ran.status != 0
    assert "com.acme:shop:jar:9.9" in ran.stdout + ran.stderr


def test_without_a_jdk_the_result_says_so(harness, feed, tmp_path):
    harness.skill("shop", [{"name": "a", "prompt": "Go.", "mock_response": START}], packages=["com.acme:shop:1.2.0"])
    assert harness("install", "shop", **feed.environment).status == 0
    assert shutil.which("javac", path=tmp_path) is None

    ran = harness("shop", "--mock", "--output", "json", **feed.environment, PATH=str(tmp_path))

    assert ran.json["results"][0]["api_checked"] is False
    assert "`javac` is not installed" in ran.stdout


def test_the_blocks_of_a_skill_continue_one_another(harness, feed):
    assert_lint_finds_the_marks(harness, feed, "com.acme:shop:1.2.0", DOCUMENT)


def test_ralph_repairs_an_invented_method(harness, model, feed):
    wrong, right = (f'{START}\nshop.{method}("tea", 1);' for method in ("submitOrder", "placeOrder"))
    feedback = ralph_repairs(harness, model, feed, "com.acme:shop:1.2.0", "java", wrong, right)
    assert "PlacedOrder placeOrder(String item, int count)" in feedback
