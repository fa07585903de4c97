"""C# against the base library and a package from a local feed, with the real .NET SDK."""

import pytest

from tests.support.feeds import (
    api_findings,
    assert_lint_finds_the_marks,
    judge_replies,
    marked_findings,
    nuget_feed,
    ralph_repairs,
)

SHOP = """
namespace Acme.Shop {
    public class ShopOptions { public int Retries { get; set; } }
    public class PlacedOrder { public string Id => ""; }
    public enum State { Open, Paid }
    public class Carts { public void CreateCart() {} }
    public class ShopClient {
        public ShopClient(string key, ShopOptions options = null) {}
        public Carts Carts => null;
        public System.Threading.Tasks.Task<PlacedOrder> PlaceOrderAsync(string item, int count = 1) => null;
        [System.Obsolete("Use PlaceOrderAsync.")] public void Buy(string item) {}
    }
}
namespace Acme.Shop.Extras { public static class Extensions { public static void Audit(this ShopClient shop) {} } }
"""
START = 'using Acme.Shop; var shop = new ShopClient("key");'
REPLIES = {
    "whole file": """
        using Acme.Shop;
        namespace Example;
        public class Orders(ShopClient shop, MyOwnLog log)
        {
            Acme.Shop.Basket basket; // error: Basket
            public async Task Run() => await shop
                .SubmitOrderAsync("tea"); // error: SubmitOrderAsync
        }
    """,
    "statements": f"""
        {START}
        var order = await shop.PlaceOrderAsync("tea", amount: 2); // error: amount
        await shop.PlaceOrderAsync(); // error: item
        await shop.PlaceOrderAsync("tea", 1, 2); // error: PlaceOrderAsync
        Console.WriteLine((await shop.PlaceOrderAsync("tea"))?.Total); // error: Total
        var options = new ShopOptions {{ Retries = 1, Timeout = 5 }}; // error: Timeout
        var other = new ShopClient(); // error: key
        var state = State.Closed; // error: Closed
        shop.CreateCart(); // error: CreateCart
        shop.Buy("tea"); // warning: Buy
        var retry = new ShopRetryOptions(); // warning: ShopRetryOptions
    """,
    "not the package's fault": f"""
        {START}
        int id = (await shop.PlaceOrderAsync(1, "tea")).Id;
        await shop.PlaceOrderAsync(/* ... */);
        shop.Audit();
        shop.Mine();
        new List<int>().AddInANewerDotnet(unknown.Anything, new MyOwnThing());
        static class Own {{ public static void Mine(this ShopClient shop) {{}} }}
    """,
    "another package may extend it": """
        using Acme.Shop;
        using Acme.Billing;
        using Acme.Shop.Batch; // warning: Batch
        new ShopClient("key").AsBiller(); // warning: AsBiller
        new ShopOptions().Timeout = 1; // error: Timeout
    """,
    "two files": """
        ```csharp
        namespace Example;
        public record Item(string Name);
        ```
        ```csharp
        using Acme.Shop;
        namespace Example;
        public class Orders { public void Run(ShopClient shop) => shop.Cancel(); } // error: Cancel
        ```
    """,
    "members alone, without usings": """
        private readonly ShopClient _shop;
        public Orders(ShopClient shop) { _shop = shop; }
        public void Run()
        {
            _shop.Cancel(); // error: Cancel
        }
    """,
}
BASE_LIBRARY = """
    using System.Text.Json;
    var names = new List<string>();
    names.AddAll(["a"]); // error: AddAll
    Console.WriteLine(JsonSerializer.Stringify(names)); // error: Stringify
    Console.WriteLine(names.Where(name => name.Length > 1).ToListAsync());
    Thing? thing = null;
    Console.WriteLine(thing.Id);
"""
DOCUMENT = f"""
    ```csharp
    {START}
    var order = await shop.PlaceOrderAsync("tea");
    ```
    ```csharp
    Console.WriteLine(order.Total); // error: Total
    ```
    ```csharp
    var order = new ShopOptions();
    var order = shop.Carts;
    Console.WriteLine(order.Retries); // error: Retries
    ```
    ```csharp
    Console.WriteLine(order.Id);
    ```
"""


@pytest.fixture(scope="module")
def feed(tmp_path_factory):
    return nuget_feed(tmp_path_factory.mktemp("nuget"), SHOP)


def test_findings_are_exactly_the_marked_ones_and_nothing_runs(tmp_path, feed):
    results = judge_replies(tmp_path, feed, ["Acme.Shop@1.2.0"], "csharp", REPLIES)

    found = {name: api_findings(results[name]) for name in REPLIES}
    expected = {name: marked_findings(reply) for name, reply in REPLIES.items()}
    assert found == expected
    said = {each["api"]["name"]: each for each in results["statements"]["findings"] if each.get("api")}
    assert "`amount` is not a parameter of `PlaceOrderAsync` in Acme.Shop 1.2.0" in said["amount"]["message"]
    assert said["CreateCart"]["api"]["nearest"] == "Carts.CreateCart"
    assert not feed.trace.exists()


def test_a_skill_that_names_no_package_is_checked_against_the_base_library(tmp_path, feed):
    result = judge_replies(tmp_path, feed, [], "csharp", {"base": BASE_LIBRARY})["base"]
    assert api_findings(result) == marked_findings(BASE_LIBRARY)


def test_the_blocks_of_a_skill_continue_one_another(harness, feed):
    assert_lint_finds_the_marks(harness, feed, "Acme.Shop@1.2.0", DOCUMENT)


def test_ralph_repairs_an_invented_method(harness, model, feed):
    wrong, right = (f'{START}\nawait shop.{method}("tea");' for method in ("SubmitOrderAsync", "PlaceOrderAsync"))
    feedback = ralph_repairs(harness, model, feed, "Acme.Shop@1.2.0", "csharp", wrong, right)
    assert "Task<PlacedOrder> PlaceOrderAsync(string item, int count = 1)" in feedback
