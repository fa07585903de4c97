"""A made-up SDK, with criteria and answers that many tests share."""

CRITERIA = """\
# Parcels acceptance criteria

## Imports

### ✅ CORRECT: The client comes from the package
```python
from parcels import Courier
```

### ❌ INCORRECT: The client is not a model
```python
from parcels.models import Courier
```

## Creating a client

### ✅ CORRECT: Name the endpoint
```python
from parcels import Courier

courier = Courier(endpoint=address)
courier.send(parcel)
```

### ❌ INCORRECT: There is no url parameter
```python
courier = Courier(url=address)
```

## Tracking

### ✅ CORRECT: Track by id
```python
courier.track(parcel_id)
```

### ❌ INCORRECT: follow() does not exist
```python
courier.follow(parcel_id)
```
"""

RIGHT = "from parcels import Courier\n\ncourier = Courier(endpoint=address)\ncourier.send(box)\n"
ONE_MISTAKE = RIGHT.replace("endpoint=", "url=")
TWO_MISTAKES = ONE_MISTAKE.replace("from parcels ", "from parcels.models ")
BROKEN = RIGHT.replace("(box)", "(box")


def scenario(mock: str | list[str] | None = RIGHT, name: str = "send", **keys: object) -> dict:
    return {"name": name, "prompt": "Send a box with the parcels SDK.", "mock_response": mock, **keys}


def rules(result: dict) -> list[tuple[str, str]]:
    """Each finding's severity and rule; a mined rule is named `criteria`, since its id is a hash."""
    return [(f["severity"], "criteria" if f["kind"] == "criteria" else f["rule"]) for f in result["findings"]]
