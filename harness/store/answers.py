"""The stored answers, and which runs use them."""

from collections.abc import Iterable

from msgspec import Struct

from harness.errors import NoVerdict
from harness.records.answers import Answer, Request, Slot, Unfinished
from harness.store.database import Database
from harness.store.encoding import decode, digest, encode
from harness.store.fingerprints import fingerprint


class RequestKey(Struct, frozen=True, kw_only=True):
    """What was asked of whom. All but the slot are digests."""

    request: str
    source: str
    slot: Slot
    prompt: str

    @staticmethod
    def of(request: Request, *source: str) -> "RequestKey":
        return RequestKey(
            request=fingerprint(request), source=digest(*source), slot=request.slot, prompt=digest(request.prompt)
        )


class Stored(Struct, frozen=True, kw_only=True):
    number: int
    key: RequestKey
    reusable: bool


class Answers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, run: str, key: RequestKey, reply: Answer | NoVerdict) -> int:
        answer: str | None
        if isinstance(reply, Answer):
            answer, error = encode(reply), None
        else:
            answer, error = encode(reply.answer) if isinstance(reply, Unfinished) else None, encode(str(reply))
        values = (key.request, key.source, encode(key.slot), key.prompt, error is None, answer, error)
        with self._database.transaction():
            self._database.rows("INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", *values)
            number: int = self._database.rows("SELECT last_insert_rowid()")[0][0]
            self.use(run, number)
        return number

    def use(self, run: str, number: int) -> None:
        if run:
            self._database.rows("INSERT OR IGNORE INTO uses VALUES (?, ?)", run, number)

    def reusable(self, key: RequestKey, horizon: int) -> int | None:
        """The latest good answer to the same request from the same source."""
        query = "SELECT max(number) FROM answers WHERE request = ? AND source = ? AND reusable AND number > ?"
        number: int | None = self._database.rows(query, key.request, key.source, horizon)[0][0]
        return number

    def reply(self, number: int) -> Answer:
        """Raises the error that was stored in its place."""
        for answer, error in self._database.rows("SELECT answer, error FROM answers WHERE number = ?", number):
            if error is None:
                return decode(answer, Answer, self._database)
            cause = decode(error, str, self._database)
            raise Unfinished(cause, decode(answer, Answer, self._database)) if answer else NoVerdict(cause)
        raise NoVerdict("the stored answer was pruned meanwhile")

    def retire(self, numbers: Iterable[int]) -> None:
        """They stay for `grade`, but --resume asks for them again."""
        with self._database.transaction():
            for number in numbers:
                self._database.rows("UPDATE answers SET reusable = 0 WHERE number = ?", number)

    def of_run(self, run: str) -> list[Stored]:
        query = """SELECT number, request, source, slot, prompt, reusable FROM answers
            JOIN uses ON uses.answer = number WHERE run = ? ORDER BY number"""
        return [
            Stored(
                number=number,
                key=RequestKey(request=request, source=source, slot=decode(slot, Slot, self._database), prompt=prompt),
                reusable=bool(reusable),
            )
            for number, request, source, slot, prompt, reusable in self._database.rows(query, run)
        ]
