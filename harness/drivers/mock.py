"""Answers that the suite wrote down itself."""

from harness.errors import NoVerdict
from harness.records.answers import MOCK, Answer, Request


class MockDriver:
    capabilities = MOCK
    identity = "mock"

    def ask(self, request: Request) -> Answer:
        if request.mock is None:
            raise NoVerdict("this case has no mock answer (`mock_response`), so only a model can answer it")
        if not request.mock.strip():
            raise NoVerdict("this case's mock answer (`mock_response`) is empty")
        return Answer(text=request.mock)

    def close(self) -> None:
        pass
