"""All that is at hand while one program is checked."""

import ast
from pathlib import Path

from harness.records.findings import Finding
from harness.sdk.findings import Mistake, api_finding
from harness.sdk.python.distributions import Distribution
from harness.sdk.python.functions import Function
from harness.sdk.python.index import Definition, SdkIndex
from harness.sdk.python.origins import Origins
from harness.sdk.python.programs import PythonProgram
from harness.sdk.python.ty_server import TyServer


class Inquiry:
    def __init__(self, program: PythonProgram, index: SdkIndex, ty: TyServer, number: int) -> None:
        """`number` is the program's among those that `ty` has open."""
        self.program, self.index, self.ty = program, index, ty
        self.origins = Origins(program.tree, index)
        self._proposals = set(ty.turn_to(number))
        self._ends = {(rule, end) for rule, _, end in self._proposals}

    def proposes(self, node: ast.expr | ast.keyword, *rules: str) -> bool:
        """Whether the type checker reports one of these on exactly that node."""
        span = (node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset)
        return any((rule, *span) in self._proposals for rule in rules)

    def proposes_at_end(self, node: ast.expr | ast.alias, rule: str) -> bool:
        return (rule, (node.end_lineno, node.end_col_offset)) in self._ends

    def definition(self, place: tuple[Path, int]) -> Definition | None:
        """None for a place outside the SDK."""
        path = self.index.path_of(place[0])
        return self.index.at(path, place[1]) if path else None

    def responsible(self, path: str, value: ast.expr) -> Distribution | None:
        """A dependency answers only for values that came out of a package which the skill names."""
        owner = self.index.owner_of(path)
        return owner if owner in self.index.named or self.origins.of(value) else None

    def finding(
        self,
        mistake: Mistake,
        name: str,
        package: Distribution,
        node: ast.AST,
        may_run: bool = False,
        /,
        **details: str | None,
    ) -> Finding:
        line, column = self.program.place_of(node)
        return api_finding(mistake, name, package.package, line, column=column, may_run=may_run, **details)

    def signature(self, definition: Definition | None) -> str | None:
        if definition is None or not definition.symbol.spans:
            return definition.title if definition and definition.owner else None
        function = Function(definition, self.index)
        is_enum = any("Enum" in base for base in definition.symbol.bases)
        return None if is_enum else function.signature()
