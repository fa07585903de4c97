"""TypeScript and JavaScript against a package from a local registry, with the real npm and tsc."""

import json

import pytest

from tests.support.feeds import (
    api_findings,
    assert_lint_finds_the_marks,
    judge_replies,
    marked_findings,
    npm_feed,
    ralph_repairs,
)

SHOP = """
import { Page } from "@acme/core";
export interface OrderOptions { express?: boolean; address?: { street: string }; lines?: { sku: string }[] }
export interface Order { id: string; total: number }
export interface Event { kind: string }
export interface Shipped extends Event { kind: "shipped"; carrier: string }
export type Payment = { method: "card"; digits: string } | { method: "cash"; change: number };
export declare class Carts { create(owner: string): Order }
export declare class Shop {
  constructor(key: string, options?: { retries?: number });
  carts: Carts;
  placeOrder(item: string, options?: OrderOptions): Promise<Order>;
  listOrders(): Page<Order>;
  search(query: { text: string; stream: true }): { next(): string };
  search(query: { text: string; limit?: number }): { hits: string[] };
  track(): Event;
  pay(payment?: Payment): Payment;
  tag(labels: Record<string, string>): void;
  /** @deprecated Use placeOrder. */
  buy(item: string): void;
}
export declare class AdminShop extends Shop { purge(): void }
type Extras<T> = T extends string ? { note?: string } : {};
export declare function quote<T>(options: { item: T; maxPrice?: number } & Extras<T>): void;
declare global { namespace Acme { interface Till {} } }
export interface Till extends Acme.Till { open(): void }
export declare const till: Till;
export declare function Badge(props: { label: string }): any;
"""
PACKAGES = {
    "@acme/shop": {
        "index.d.ts": SHOP,
        "legacy.d.mts": "export default class Client { static open(pool: Pool): void } export class Pool {}",
        "client.d.mts": "export declare class Client {}",
        "package.json": json.dumps(
            {
                "dependencies": {"@acme/core": "1"},
                "exports": {".": "./index.js", "./models": "./index.js", "./*": "./*.mjs"},
            }
        ),
    },
    "@acme/core": {"index.d.ts": "export interface Page<T> { byPage(): T[] }"},
    "@acme/untyped": {},
}
START = 'import { Shop } from "@acme/shop"; const shop = new Shop(process.env.KEY);'
REPLIES = {
    "imports": """
        import { Shop, Basket } from "@acme/shop"; // error: Basket
        import { Order } from "@acme/shop/models";
        import { Line } from "@acme/shop/lines"; // error: @acme/shop/lines
        import Client from "@acme/shop/client"; // error: Client
        import * as acme from "@acme/shop";
        acme.connect(); // error: connect
        let line: acme.OrderLine; // error: OrderLine
        new Order(); // error: Order
    """,
    "members": f"""
        {START}
        const order = await shop.placeOrder("tea");
        await shop.submitOrder("tea"); // error: submitOrder
        console.log("é😀", order.price); // error: price
        const {{ id, status }} = order; // error: status
        shop.listOrders().pages(); // error: pages
        shop.purge(); // error: purge
        shop.createCart("ann"); // error: createCart
        shop.buy("tea"); // warning: buy
    """,
    "arguments": f"""
        {START}
        shop.placeOrder(); // error: item
        shop.placeOrder(5, {{
          fast: true, // error: fast
          address: {{ street: "a", zip: 1 }}, // error: zip
          lines: [{{ sku: "a", count: 2 }}], // error: count
        }});
        shop.search({{ text: "a", top: 3 }}); // error: top
        shop.search({{ limit: 3 }}); // error: text
        shop.pay({{ method: "cash", change: 1, digits: "1" }}); // error: digits
        shop.track(1); // error: track
    """,
    "generic options and plugins": """
        import { quote, till } from "@acme/shop";
        quote({ item: "tea", note: "hot", limit: 3 }); // error: limit
        console.log(till.cashier as Acme.Cashier);
        till.shut(); // warning: shut
    """,
    "typing niceties": f"""
        {START}
        const total: string = (await shop.placeOrder(5, {{ express: "yes" }})).total;
        console.log(shop.pay().digits, shop.track().carrier, window.Chat, [1].missing);
        shop.tag({{ anything: "goes" }});
        shop.placeOrder(/* ... */);
        shop.search(notDefinedHere).hits;
    """,
    "other code": """
        import { helper } from "./helper";
        import { Nothing } from "@acme/core";
        import { nothing } from "left-pad";
        import { readAll } from "node:fs";
        import { Shop } from "@acme/shop";
        class Mine extends Shop { run() { this.elsewhere(); } }
        helper(client.anything, new Mine("key"));
    """,
    "declared twice": f"""
        {START}
        const result = shop.track();
        const result = await shop.placeOrder("tea");
        console.log(result.total, result.kind); // error: kind
    """,
    "methods alone": """
        import { Shop } from "@acme/shop";
        private shop = new Shop("key");
        async run(): Promise<void> {
          await this.shop.cancel(); // error: cancel
        }
    """,
    "jsx": """
        import { Badge } from "@acme/shop";
        export const App = () => <Badge key="a" label="a" tone="red" data-id="1" />; // error: tone
    """,
    "javascript": """
        ```js
        const { Shop } = require("@acme/shop");
        const shop = new Shop("key", { timeout: 5 }); // warning: timeout
        shop.cancel(); // error: cancel
        console.log(shop.region); // warning: region
        shop.mine = 1;
        console.log(shop.mine.toFixed());
        ```
    """,
    "required class": """
        ```js
        const Client = require("@acme/shop/legacy");
        new Client().close(); // error: close
        Client.open(new Client.Pool());
        ```
    """,
    "changes the types": f"""
        {START}
        declare module "@acme/shop" {{ interface Shop {{ cancel(): void }} }}
        shop.cancel();
    """,
    "turns the check off": f"""
        // @ts-nocheck
        {START}
        shop.cancel(); // error: cancel
    """,
}
DOCUMENT = f"""
    ```ts
    {START}
    const order = await shop.placeOrder("tea");
    ```
    Then:
    ```ts
    const order = shop.track();
    order.total; // error: total
    shop.cancel(); // error: cancel
    ```
    ```ts
    console.log(order.total, order.kind);
    ```
"""


@pytest.fixture(scope="module")
def feed(tmp_path_factory):
    with npm_feed(tmp_path_factory.mktemp("npm"), PACKAGES) as feed:
        yield feed


@pytest.fixture(scope="module")
def results(feed, tmp_path_factory):
    others = {"broken": "const = ;", "untyped": 'import { a } from "@acme/untyped";\na();'}
    packages = ["@acme/shop@1.2.0", "@acme/untyped@1.2.0"]
    return judge_replies(tmp_path_factory.mktemp("run"), feed, packages, "typescript", REPLIES | others)


def test_findings_are_exactly_the_marked_ones(results):
    found = {name: api_findings(results[name]) for name in REPLIES}
    assert found == {name: marked_findings(reply) for name, reply in REPLIES.items()}

    said = {each["api"]["name"]: each for each in results["members"]["findings"] if each["kind"] == "api"}
    assert "`submitOrder` is not a member of `Shop` in @acme/shop 1.2.0" in said["submitOrder"]["message"]
    assert "placeOrder(item: string, options?: OrderOptions): Promise<Order>" in said["submitOrder"]["suggestion"]
    assert said["createCart"]["api"]["nearest"] == "carts.create"
    assert said["buy"]["message"].endswith("Use placeOrder.")
    assert results["untyped"]["api_checked"] is False


def test_nothing_runs_from_a_package_or_the_repository(harness, feed):
    trap = f"#!/bin/sh\ntouch {feed.trace}\n"
    harness.write("node_modules/.bin/tsc", trap).chmod(0o755)
    harness.write(".npmrc", "ignore-scripts=false\n@acme:registry=file:///absent\n")
    harness.write("tsconfig.json", '{"compilerOptions": {"noCheck": true}}')
    harness.write("package.json", json.dumps({"scripts": {"preinstall": f"touch {feed.trace}"}, "workspaces": ["**"]}))
    scenario = {"name": "a", "prompt": "Go.", "mock_response": f"{START}\nshop.cancel();"}
    harness.skill("shop", [scenario], body="```bash\nnpm install @acme/shop\n```", language="typescript")
    environment = feed.environment | {"HARNESS_CACHE_DIR": str(harness.root / "cache")}

    assert harness("install", "shop", **environment).status == 0
    (result,) = harness.json("shop", "--mock", **environment)["results"]

    assert api_findings(result) == {(2, "error", "cancel")}
    assert "@acme/core@1.2.0" in (harness.root / "harness.lock").read_text()
    assert not feed.trace.exists()


def test_a_package_without_types_gets_them_from_definitely_typed(tmp_path, feed):
    reply = 'import { Pool } from "pg";\nnew Pool().execute("select 1"); // error: execute'
    result = judge_replies(tmp_path, feed, ["pg@8.13.1"], "typescript", {"pool": reply})["pool"]
    assert api_findings(result) == marked_findings(reply)
    assert "in pg 8.13.1" in result["findings"][0]["message"]


def test_the_blocks_of_a_skill_continue_one_another(harness, feed):
    assert_lint_finds_the_marks(harness, feed, "@acme/shop@1.2.0", DOCUMENT)


def test_ralph_repairs_an_invented_method(harness, model, feed):
    wrong, right = (f'{START}\nawait shop.{method}("tea");' for method in ("submitOrder", "placeOrder"))
    feedback = ralph_repairs(harness, model, feed, "@acme/shop@1.2.0", "typescript", wrong, right)
    assert "placeOrder(item: string, options?: OrderOptions)" in feedback
