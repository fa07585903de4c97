import pytest

from tests.support.command_line import Harness


@pytest.fixture
def shop(harness: Harness) -> Harness:
    """A repository whose one suite has a right answer, and a wrong one on line 12 of its scenarios.yaml."""
    harness.skill("shop")
    harness.write(
        "scenarios/shop/scenarios.yaml",
        """
        scenarios:
          - name: right
            prompt: Add two numbers.
            mock_response: |
              total = price + tax
          - name: wrong
            prompt: Work out a sum.
            forbidden_patterns: [eval]
            mock_response: |
              import sys

              total = eval(sys.argv[1])
        """,
    )
    return harness
