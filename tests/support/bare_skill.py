"""A skill with worked examples and no tests."""

SKILL = """\
---
name: parcels
description: Ship goods with the Parcels SDK. Use when sending a parcel, or tracking a shipment. Not for sending email.
---
# Parcels

## Quick start

```python
from parcels import Courier, Label

courier = Courier(endpoint=address)
```

## Send a parcel with a label

Every parcel needs a label.

```python
sticker = Label(text="Fragile, this side up")
receipt = courier.send_parcel(box, label=sticker)
```

## Cancel a shipment and ask for a refund

```python
def undo_order(number: str) -> float:
    \"\"\"Give back what was paid.\"\"\"
    courier.cancel_shipment(number)
    return courier.ask_refund(number).amount
```

See [tracking](rules/tracking.md).
"""

TRACKING = """\
# Tracking

## Track a shipment

**Incorrect (follow_parcel() does not exist):**

```python
def whereabouts(number):
    return courier.follow_parcel(number).location_name()
```

**Correct:**

```python
def whereabouts(number):
    return courier.track_shipment(number).location_name()
```
"""


def write_skill(harness, name="parcels"):
    harness.write(f"skills/{name}/SKILL.md", SKILL.replace("name: parcels", f"name: {name}"))
    harness.write(f"skills/{name}/rules/tracking.md", TRACKING)
