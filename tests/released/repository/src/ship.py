from parcels import Courier

courier = Courier(url="https://example.com")
courier.send("box")
